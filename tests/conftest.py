"""Real parts for the tests. Each starts on first use, on loopback, and stops with the run."""

import asyncio
import contextlib
import gc
import os
import shutil

import pytest
from django.conf import settings
from django.core.cache import cache

from tests.programs import missing, program

ON_POSTGRES = os.environ.get("TEST_DATABASE") == "postgresql"
# The shell comes first: the full browser draws a toolbar of its own for every new visitor.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
# With no memory for tiles, pages are laid out and painted, but never turned into pixels.
NO_PIXELS = ["--force-gpu-mem-available-mb=0"] if os.environ.get("CI") else []
# A test taps faster than any person, and the page would take that for a double tap.
A_SECOND_BETWEEN_TAPS = """{
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  let later = 0;
  addEventListener("pointerdown", () => { later += 1000; }, { capture: true });
  try { sessionStorage.removeItem("last tap"); } catch {}
  Object.defineProperty(Event.prototype, "timeStamp", { get() { return get.call(this) + later; } });
}"""


def pytest_collection_modifyitems(config, items):
    """A run on PostgreSQL is of the tests to which the database can make a difference."""
    if ON_POSTGRES:
        config.hook.pytest_deselected(items=[item for item in items if not _stores(item)])
        items[:] = filter(_stores, items)


def pytest_collection_finish():
    # All that is imported by now stays, and each full collection would take half a second over it.
    gc.freeze()


def _stores(item):
    fixtures = set(item.fixturenames)
    if "postgres" in fixtures or item.get_closest_marker("run_once"):
        return False
    # A browser only draws what is stored.
    if "browser" in fixtures or item.path.parent.name == "browser":
        return False
    return bool(
        item.get_closest_marker("django_db") or fixtures & {"db", "transactional_db", "new_server"}
    )


@pytest.fixture(scope="session")
def redis():
    from tests.rig.processes import Redis

    program("redis-server", "valkey-server")
    with Redis() as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    from tests.rig.processes import Postgres

    program("initdb")
    with Postgres(waits_for_the_disk=False) as running:
        yield running


@pytest.fixture(scope="session")
def django_db_modify_db_settings(request):
    """The test database begins as a copy of a migrated one."""
    from tests import prepared

    database = settings.DATABASES["default"]
    if ON_POSTGRES:
        postgres = request.getfixturevalue("postgres")
        database["PORT"] = postgres.port
        database["TEST"]["TEMPLATE"] = prepared.postgres_template(postgres)
        # A pool would go on connecting after PostgreSQL has stopped.
        del database["OPTIONS"]["pool"]
    else:
        shutil.copyfile(prepared.sqlite_database(), database["TEST"]["NAME"])


@pytest.fixture(scope="session")
def django_db_keepdb():
    return True


@pytest.fixture(scope="session")
def new_server(request):
    """Makes a `Server`, not yet started, with a database of its own. Use it in a `with`."""
    try:
        from tests import prepared
        from tests.servers import PreparedServer
    except ImportError as error:
        missing(error.name)

    def make(**environment):
        if ON_POSTGRES and "DATABASE_URL" not in environment:
            postgres = request.getfixturevalue("postgres")
            environment["DATABASE_URL"] = prepared.postgres_database(postgres)
        return PreparedServer(**environment)

    return make


@pytest.fixture(scope="session")
def server(new_server):
    """One `serve` for the whole run. Its database is not the one that the `db` fixture opens."""
    with new_server(RATE_LIMITS="off") as running:
        yield running
        assert "Traceback" not in running.log, running.log
        assert " failed:\n" not in running.log, running.log


@pytest.fixture
def public_tables_closed_after(server):
    """Or experts would play out their matches beside the rest of the tests."""
    from tests.rigging import close_public_tables

    yield
    server.call(close_public_tables)


@pytest.fixture(scope="module")
def two_servers(new_server, redis, postgres):
    """One site on two processes, sharing Redis and PostgreSQL. Idling costs more than starting."""
    from tests import prepared

    shared = {
        "DATABASE_URL": prepared.postgres_database(postgres),
        "REDIS_URL": redis.url,
        "SECRET_KEY": "the same key for both",
    }
    with contextlib.ExitStack() as stack:
        servers = [new_server(**shared) for _ in range(2)]
        for one in servers:
            stack.push(one.spawn())
        yield [one.wait() for one in servers]


@pytest.fixture(scope="session")
def browser():
    chosen = os.environ.get("CHROMIUM")
    path = chosen or program(*CHROMIUMS)
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        missing("playwright")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=NO_PIXELS)
        yield chromium
        chromium.close()


@pytest.fixture(autouse=True)
def _fresh_counts():
    """Or the tests that came before would use up a limit."""
    from games.accounts import limits

    limits.counter.cache_clear()
    cache.clear()


@pytest.fixture(autouse=True)
def _no_loop_without_a_browser(request):
    """Playwright leaves its event loop running in this thread, where it would block any other."""
    if "browser" in request.fixturenames:
        yield
        return
    playwrights = asyncio._get_running_loop()
    asyncio._set_running_loop(None)
    yield
    asyncio._set_running_loop(playwrights)


@pytest.fixture
def new_page(browser, server):
    """Makes a page with cookies of its own: a phone, unless given other context options.

    Each tap counts as a deliberate one, however quick, unless `double_taps`.
    The test fails if the page's `errors` holds anything when it ends.
    """
    pages = []

    def make(*, double_taps=False, **options):
        phone = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
        # Each visitor would install the worker anew, and `page.route` cannot see past it.
        options.setdefault("service_workers", "block")
        page = browser.new_context(**{"base_url": server.url, **phone, **options}).new_page()
        page.set_default_timeout(60_000)
        if not double_taps:
            page.context.add_init_script(A_SECOND_BETWEEN_TAPS)
        page.errors = []
        page.on("pageerror", lambda error: page.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and page.errors.append(line.text))
        pages.append(page)
        return page

    yield make
    errors = [error for page in pages for error in page.errors]
    for page in pages:
        page.context.close()
    assert errors == []


@pytest.fixture
def page(new_page):
    return new_page()
