"""What a first start makes, kept from run to run for as long as its sources stay the same."""

import hashlib
import shutil
import subprocess
import sys
import time
from functools import cache, partial
from importlib import metadata

from filelock import FileLock

from cardsite import datafolder
from tests.programs import program
from tests.rig.processes import ROOT, Site

KEPT_IN = ROOT / ".pytest_cache" / "prepared"
KEEP_SECONDS = 24 * 3600
PACKAGES = ("cardsite", "games/*", "rules", "help")
MIGRATIONS = (*(f"{package}/migrations/*.py" for package in PACKAGES), "cardsite/settings.py")


@cache
def sqlite_database():
    """A file that every migration has been run on."""
    return _prepared("migrate", MIGRATIONS, partial(_data_after, "migrate")) / "cardsite.sqlite3"


@cache
def static_files():
    """A data folder's `static`."""
    sources = [f"{top}/**/*.*" for top in datafolder.STATIC_SOURCES]
    sources.append("games/web/static_files.py")
    return _prepared("collect_static", sources, partial(_data_after, "collect_static")) / "static"


@cache
def postgres_template(postgres):
    """The name of a migrated database, to be the template of others."""
    dump = _prepared("postgresql", MIGRATIONS, partial(_dump_migrated, postgres)) / "dump.sql"
    url = postgres.new_database()
    psql = [program("psql"), "--no-psqlrc", "--single-transaction", "--set=ON_ERROR_STOP=1"]
    subprocess.run([*psql, "--file", dump, url], check=True, stdout=subprocess.DEVNULL)
    return url.rpartition("/")[2]


def postgres_database(postgres):
    """The URL of a new database that every migration has been run on."""
    return postgres.new_database(postgres_template(postgres))


def _data_after(step, folder, **settings):
    site = Site(CARDSITE_DATA=str(folder), **settings)
    try:
        command = f"from cardsite import startup; startup.{step}()"
        done = site.manage("shell", "--no-imports", "--command", command)
        assert done.returncode == 0, done.stderr
    finally:
        site.__exit__()


def _dump_migrated(postgres, folder):
    _data_after("migrate", folder, DATABASE_URL=(url := postgres.new_database()))
    subprocess.run([program("pg_dump"), "--file", folder / "dump.sql", url], check=True)


def _prepared(step, patterns, make):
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
            make(folder)
        (folder / "whole").touch()
        for used in KEPT_IN.glob(f"{step}-*/whole"):
            if time.time() - used.stat().st_mtime > KEEP_SECONDS:
                shutil.rmtree(used.parent)
    return folder
