"""What a first start makes, kept from run to run for as long as its sources stay the same."""

import hashlib
import shutil
import sys
import time
from functools import cache
from importlib import metadata
from pathlib import Path

from filelock import FileLock

from cardsite import datafolder
from tests.rig.processes import ROOT, Site

KEPT_IN = ROOT / ".pytest_cache" / "prepared"
KEEP_SECONDS = 24 * 3600
PACKAGES = ("cardsite", "games/*", "rules", "help")


@cache
def sqlite_database():
    """A file that every migration has been run on."""
    migrations = [f"{package}/migrations/*.py" for package in PACKAGES]
    return _prepared("migrate", [*migrations, "cardsite/settings.py"]) / "cardsite.sqlite3"


@cache
def static_files():
    """A data folder's `static`."""
    sources = [f"{top}/**/*.*" for top in datafolder.STATIC_SOURCES]
    return _prepared("collect_static", [*sources, "games/web/static_files.py"]) / "static"


@cache
def postgres_database(postgres):
    """The name of a migrated database, to be the template of others."""
    site = Site(DATABASE_URL=(url := postgres.new_database()))
    try:
        _take_step(site, "migrate")
    finally:
        site.__exit__()
    return url.rpartition("/")[2]


def _prepared(step, patterns):
    versions = [metadata.version(name) for name in ("django", "django-allauth", "servestatic")]
    digest = hashlib.sha256(repr((sys.version, versions)).encode())
    for pattern in ("cardsite/startup.py", *patterns):
        for path in sorted(ROOT.glob(pattern)):
            digest.update(bytes(path) + path.read_bytes())
    folder = KEPT_IN / f"{step}-{digest.hexdigest()[:16]}"
    KEPT_IN.mkdir(parents=True, exist_ok=True)
    with FileLock(KEPT_IN / f"{step}.lock"):
        if not (folder / "whole").exists():
            shutil.rmtree(folder, ignore_errors=True)
            site = Site()
            try:
                _take_step(site, step)
                shutil.move(Path(site.environment["CARDSITE_DATA"]), folder)
            finally:
                site.__exit__()
        (folder / "whole").touch()
        for used in KEPT_IN.glob(f"{step}-*/whole"):
            if time.time() - used.stat().st_mtime > KEEP_SECONDS:
                shutil.rmtree(used.parent)
    return folder


def _take_step(site, step):
    command = f"from cardsite import startup; startup.{step}()"
    done = site.manage("shell", "--no-imports", "--command", command)
    assert done.returncode == 0, done.stderr
