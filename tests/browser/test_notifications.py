"""The switches, the service worker and the page for no signal, with a site of their own."""

import pytest
from playwright.sync_api import expect

from tests.browser import inspecting
from tests.browser.gathering import from_menu, host_table, play_out, seated_client
from tests.browser.notifying import put_in_pocket, switch_on, with_push
from tests.notifications.service import PushService

KEPT = """async () => (await Promise.all((await caches.keys()).map(
  async (name) => (await (await caches.open(name)).keys()).map((request) => request.url),
))).flat()"""
# A browser with no window shows no notification, so the worker is handed the events themselves.
PUSH_AND_TAP_STOP = """async (message) => {
  let shown, work;
  registration.showNotification = async (title, options) => { shown = { title, ...options }; };
  const waitUntil = (promise) => { work = promise; };
  const push = new PushEvent("push", { data: JSON.stringify(message) });
  dispatchEvent(Object.assign(push, { waitUntil }));
  const tap = { notification: { ...shown, close() {} }, action: shown.actions[0].action };
  dispatchEvent(Object.assign(new Event("notificationclick"), tap, { waitUntil }));
  await work;
  return [shown.title, shown.body];
}"""


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def site(new_server, service):
    with new_server(RATE_LIMITS="off", PUSH_SERVICES=service.url) as running:
        yield running
        assert " failed:\n" not in running.log, running.log


@pytest.fixture
def server(site):
    return site


def test_a_phone_in_a_pocket_is_told_of_its_turn_while_the_table_plays_on(
    new_page, server, service
):
    page, phone = with_push(new_page, service)
    code = host_table(page, server, name="Ann")
    seated_client(server, code, "Bo")
    from_menu(page, "Notifications")
    dialog = page.get_by_role("dialog")
    switch_on(dialog, "It is my turn")
    with page.expect_response("**/on/"):
        dialog.get_by_label("A game starts").check()
    with page.expect_response("**/off/"):
        dialog.get_by_label("A game starts").uncheck()
    assert inspecting.axe_faults(page) == []
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.locator(".held").first).to_be_visible()
    play_out(server, code, "turn", "Bo")

    put_in_pocket(page)
    service.answering.clear()
    play_out(server, code, "turn", "Ann")
    heard = phone.hears()
    assert (heard["title"], heard["url"]) == ("Your turn", f"/t/{code}/")
    assert heard["signer"] == page.evaluate("localStorage.getItem('subscribed to')")
    # The service has still not answered.
    play_out(server, code, "match")
    expect(page.get_by_role("button", name="Change seats or rules")).to_be_visible(timeout=60_000)
    service.answering.set()

    (worker,) = page.context.service_workers
    assert worker.evaluate(PUSH_AND_TAP_STOP, heard) == ["Your turn", "Euchre with Bo"]
    page.goto("/notifications/")
    expect(page.get_by_text("You are sent nothing.")).to_be_visible()
    assert len(phone.heard) == 1


def test_with_no_signal_there_is_a_page_of_ours_and_no_script_is_ever_old(new_page, server):
    page = new_page(service_workers="allow")
    page.goto("/no-signal/")
    page.evaluate("caches.open('an earlier version').then((cache) => cache.add('/install/'))")
    page.goto("/install/")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    kept = page.evaluate(KEPT)
    assert [one for one in kept if "?kept=" not in one] == [f"{server.url}/no-signal/"]

    server.stop()
    try:
        page.goto("/help/")
        expect(page.get_by_role("heading", name="No signal")).to_be_visible()
        assert (
            page.evaluate("getComputedStyle(document.querySelector('main')).textAlign") == "center"
        )
        assert inspecting.axe_faults(page) == []
    finally:
        server.start()
    expect(page.get_by_role("navigation", name="Site")).to_be_visible(timeout=60_000)
    assert page.url == f"{server.url}/help/"

    scripts = []
    page.on("response", lambda answer: answer.url.endswith(".js") and scripts.append(answer))
    page.goto("/")
    assert scripts
    assert not any(script.from_service_worker for script in scripts)
    assert {script.headers["cache-control"] for script in scripts} == {"max-age=0, public"}
    page.errors[:] = [error for error in page.errors if "ERR_CONNECTION" not in error]
