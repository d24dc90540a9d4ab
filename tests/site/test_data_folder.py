"""The secret key, the static files, and a data folder that is damaged or read-only."""

import gzip
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest
from django.apps import apps
from django.core.exceptions import ImproperlyConfigured

from cardsite import checks, datafolder
from cardsite.backups import sqlite
from games.web.static_files import without_comments
from tests.admin.staff import run
from tests.programs import program
from tests.rig.processes import ROOT, Site
from tests.site.test_release import RELEASES

BACKUP = RELEASES / "1" / "backup-sqlite.zip"


@pytest.fixture
def site(tmp_path):
    unstarted = Site(CARDSITE_DATA=str(tmp_path))
    yield unstarted
    unstarted.__exit__()


def test_the_key_is_made_once_and_kept_private(tmp_path):
    key = datafolder.secret_key(tmp_path)
    assert key == datafolder.secret_key(tmp_path) == (tmp_path / "secret_key").read_text()
    assert sys.platform == "win32" or (tmp_path / "secret_key").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("left", [b"", b"\n", b"\0" * 64, b"cut-short", b"\xff" * 64])
def test_a_damaged_key_is_not_replaced(tmp_path, left):
    (tmp_path / "secret_key").write_bytes(left)
    assert datafolder.secret_key(tmp_path) is None
    assert (tmp_path / "secret_key").read_bytes() == left


def test_only_a_damaged_key_is_put_back(tmp_path, settings):
    settings.DATA_DIR = tmp_path
    assert "holds another key" in run("restore", BACKUP, "--key-only")
    settings.SECRET_KEY_IS_DAMAGED = True
    with pytest.raises(ImproperlyConfigured, match=r"secret_key is empty or damaged.*restore"):
        checks.stop_at_a_fault()
    assert run("restore", BACKUP, "--key-only") == "Restored the secret key.\n"
    assert datafolder.secret_key(tmp_path) == ZipFile(BACKUP).read("secret_key").decode()


@pytest.mark.slow
def test_serve_explains_a_damaged_key_and_then_a_damaged_database(site, tmp_path):
    (tmp_path / "secret_key").touch()
    (tmp_path / "cardsite.sqlite3").write_bytes(b"scrawl" * 1000)
    no_key = site.manage("serve", "--port", "0")
    assert site.manage("restore", str(BACKUP), "--key-only").returncode == 0
    no_database = site.manage("serve", "--port", "0")
    for result, file in ((no_key, "secret_key"), (no_database, "cardsite.sqlite3")):
        assert result.returncode == 1
        assert all(words in result.stderr for words in (str(tmp_path / file), "damaged", "restore"))
        assert "Traceback" not in result.stderr


@pytest.mark.slow
@pytest.mark.parametrize("left", ["stopped", "running", "copied with its journal"])
def test_a_backup_reads_from_a_read_only_folder(site, tmp_path, left):
    source, data = tmp_path / "source", tmp_path / "data"
    ZipFile(RELEASES / "1" / "data-folder.zip").extractall(source)
    link = sqlite3.connect(source / sqlite.MEMBER)
    with closing(link):
        link.execute("UPDATE accounts_player SET name = 'Newest'")
        link.commit()
        if left == "stopped":
            link.close()
        if left == "running":
            data = source
        else:
            shutil.copytree(source, data, ignore=shutil.ignore_patterns("*-shm"))
        for path in (*data.iterdir(), data):
            path.chmod(0o555)
        before = sorted(data.iterdir())
        site.environment = {**site.environment, "CARDSITE_DATA": str(data)}
        result = manage_without_privilege(site, "backup", tmp_path / "safe.zip")
        assert sorted(data.iterdir()) == before
        data.chmod(0o700)
    assert "Backed up 2 players" in result.stdout, result.stderr
    copy = ZipFile(tmp_path / "safe.zip").extract(sqlite.MEMBER, tmp_path)
    assert set(sqlite.rows(copy, "SELECT name FROM accounts_player")) == {("Newest",)}


def manage_without_privilege(site, *arguments):
    """For root no folder is read-only, until it gives up that power."""
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    drop = [program("setpriv"), "--bounding-set=-dac_override"] if as_root else []
    command = [*drop, sys.executable, ROOT / "manage.py", *arguments]
    return subprocess.run(command, env=site.environment, capture_output=True, text=True)


def test_changed_static_files_are_collected_to_another_folder(tmp_path):
    (script := tmp_path / "games/tables/static/tables/table.js").parent.mkdir(parents=True)
    roots = []
    for text in ("one", "two", "one"):
        script.write_text(text)
        roots.append(datafolder.static_root(tmp_path, tmp_path))
    assert roots[0] == roots[2] != roots[1]


def test_every_static_file_of_ours_counts_towards_that_name():
    counted = [folder for pattern in datafolder.STATIC_SOURCES for folder in ROOT.glob(pattern)]
    ours = [Path(app.path, "static") for app in apps.get_app_configs()]
    ours = [folder for folder in ours if folder.is_dir() and "site-packages" not in folder.parts]
    assert set(ours) == set(counted)


def test_static_files_are_served_compressed(server):
    response = server.client().get(path := "/static/web/base.css", {"Accept-Encoding": "gzip"})
    assert response.headers["Content-Encoding"] == "gzip"
    assert response.headers["X-Content-Type-Options"] == "nosniff"
    unchanged = server.client().get(path, {"If-None-Match": response.headers["ETag"]})
    assert (unchanged.status, unchanged.headers["Cache-Control"]) == (304, "max-age=0, public")
    source = ROOT / "games/web/static/web/base.css"
    assert gzip.decompress(response.body) == without_comments(source.read_bytes())
