import json
import shutil
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest
from django.apps import apps
from django.db import connection

from cardsite.backups import archive, sqlite
from cardsite.backups.contents import BackupError
from games.accounts.models import Player
from tests.admin.staff import guest, run


def every_row():
    models = apps.get_models(include_auto_created=True)
    rows = {one._meta.label: {row.pk: row for row in one._base_manager.all()} for one in models}
    connection.close()
    return {
        (label, pk): {field.name: field.value_from_object(row) for field in row._meta.fields}
        for label, found in rows.items()
        for pk, row in found.items()
    }


def add_a_guest(name, *, and_delete=False):
    player = guest(name)
    pk = player.pk
    if and_delete:
        player.delete()
    connection.close()
    return pk


@contextmanager
def unstarted(site):
    try:
        yield site
    finally:
        site.__exit__()


def data_folder(site):
    return Path(site.environment["CARDSITE_DATA"])


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
@pytest.mark.run_once
@pytest.mark.slow
def test_a_backup_made_during_play_is_a_whole_site(database, request, new_server, tmp_path):
    if database == "sqlite":
        site, settings = request.getfixturevalue("server"), {}
    else:
        site = request.getfixturevalue("two_servers")[0]
        settings = {
            "DATABASE_URL": request.getfixturevalue("postgres").new_database(),
            "SECRET_KEY": site.environment["SECRET_KEY"],
        }
    player, file = site.client(), tmp_path / "site.zip"
    earlier = player.play(hands=1)
    with player.table(earlier) as table:
        table.play_to_the_end()
    record = player.get(f"/t/{earlier}/record.json").json()
    push_key = player.get("/notifications/key.json").json()
    code = player.play("sheepshead")

    with player.table(code) as table, ThreadPoolExecutor() as pool:
        before = table.act()["seq"]
        backing_up = pool.submit(site.manage, "backup", str(file))
        while not (backing_up.done() or table.my_turn()["winners"]):
            table.act()
        assert "Backed up" in backing_up.result().stdout, backing_up.result().stderr

    with unstarted(new_server(**settings)) as copy:
        assert copy.call(run, "restore", file).startswith("Restored")
        copy.start()
        player.url = copy.url
        assert player.get(f"/t/{earlier}/record.json").json() == record
        assert earlier in player.get("/history/").text
        assert player.get("/notifications/key.json").json() == push_key
        with player.table(code) as table:
            state = table.until("state")
            assert state["seat"] is not None
            assert state["seq"] >= before
            assert table.my_turn()["winners"] or table.act()["seq"] > state["seq"]
        copy.client().play()
        assert "Stop the site first" in copy.call(run, "restore", file, "--replace")
        assert "Traceback" not in copy.log


@pytest.mark.slow
def test_every_row_survives_a_move_to_postgresql_and_a_restore_undone(
    server, new_server, postgres, tmp_path
):
    with (player := server.client()).table(player.play(hands=1, name="Zoë \\N 'x'")) as table:
        table.play_to_the_end()
    night = player.post("/night/euchre/", where="hall").headers["Location"]
    player.post(f"{night}add/", names="Ann\nBea\nCal\nDot\nEli")
    player.post(f"{night}draw/")
    assert player.post(f"{night}score/", round=1, table=1, scores="7,5,7,5").status == 302
    first, second = tmp_path / "first.zip", tmp_path / "second.zip"
    server.call(run, "backup", first)

    with (
        unstarted(new_server()) as small,
        unstarted(new_server(DATABASE_URL=postgres.new_database(), SECRET_KEY="another")) as large,
    ):
        small.call(run, "restore", first)
        used_id = small.call(add_a_guest, "Gone", and_delete=True)
        small.call(run, "backup", second)
        assert "secret key is not the backup's" in large.call(run, "restore", second)
        assert large.call(every_row) == small.call(every_row)

        for site in (small, large):
            assert site.call(add_a_guest, "Newcomer") > used_id
            rows = site.call(every_row)
            assert "Add --replace" in site.call(run, "restore", first)
            assert "is kept in" in site.call(run, "restore", first, "--replace")
            assert site.call(every_row) != rows
            (kept,) = data_folder(site).glob("backups/before-restore-*.zip")
            site.call(run, "restore", kept, "--replace")
            assert site.call(every_row) == rows


@pytest.fixture
def backup(transactional_db, tmp_path):
    guest("Ada")
    file = tmp_path / "site.zip"
    assert run("backup", file).startswith("Backed up 1 player and 0")
    return file


def rewritten(file, change):
    with zipfile.ZipFile(file) as old, zipfile.ZipFile(file.with_name("changed.zip"), "w") as new:
        for name in old.namelist():
            content = old.read(name)
            if name == "about.json":
                change(about := json.loads(content))
                content = json.dumps(about)
            new.writestr(name, content)
    return Path(new.filename)


def test_a_file_that_cannot_be_restored_is_refused_by_its_cause(backup, tmp_path):
    whole = backup.read_bytes()
    flipped = bytearray(rewritten(backup, dict).read_bytes())
    flipped[flipped.rindex(b"guest-Ada")] ^= 1
    for content, cause in [
        (b"", "not a file that `backup` made"),
        (whole[: len(whole) // 2], "is damaged"),
        (flipped, "fails its checksum"),
        (rewritten(backup, lambda about: about.clear()).read_bytes(), "not a file"),
        (rewritten(backup, lambda about: about.update(version=2)).read_bytes(), "newer version"),
        (
            rewritten(
                backup, lambda about: about["contents"]["migrations"].append(["tables", "9999_x"])
            ).read_bytes(),
            "newer version",
        ),
    ]:
        (file := tmp_path / "bad.zip").write_bytes(content)
        assert cause in run("restore", file, "--replace")
    assert "No such file" in run("restore", tmp_path / "missing.zip")
    assert Player.objects.get().name == "Ada"


@pytest.fixture
def unpacked(backup, tmp_path):
    shutil.unpack_archive(backup, folder := tmp_path / "Downloads/site")
    return folder


def test_a_backup_that_was_unpacked_or_zipped_up_again_is_the_same_backup(backup, unpacked):
    def read(source):
        with archive.opened(source) as (members, _):
            return {name: members.read(name) for name in members.namelist()}

    (unpacked.parent / "__MACOSX/site").mkdir(parents=True)
    again = Path(shutil.make_archive(backup.with_name("again"), "zip", unpacked.parent))
    assert read(unpacked) == read(again) == read(backup)
    assert "not a file that `backup` made" in run("restore", unpacked.parent)


def test_an_unpacked_backup_that_is_not_whole_is_refused(unpacked, tmp_path):
    largest = max(unpacked.rglob("*.*"), key=lambda file: file.stat().st_size)
    if connection.vendor == "sqlite":
        whole = largest.read_bytes()
        for left in (whole[: len(whole) // 2], b""):
            largest.write_bytes(left)
            with (
                archive.opened(unpacked) as (members, _),
                pytest.raises(BackupError, match="database is damaged"),
                sqlite.unpacked(members, tmp_path),
            ):
                pass
    largest.unlink()
    assert "damaged" in run("restore", unpacked, "--replace")
    assert Player.objects.get().name == "Ada"


@pytest.mark.slow
def test_a_damaged_database_is_not_backed_up_but_can_be_restored_over(backup, new_server):
    if connection.vendor != "sqlite":
        pytest.skip("only SQLite is a file of ours")
    with unstarted(new_server()) as site:
        assert "There is no database" in site.call(run, "backup")
        (data_folder(site) / "cardsite.sqlite3").write_bytes(scrawl := b"scrawl" * 1000)
        assert "is damaged" in site.call(run, "backup")
        assert "Add --replace" in site.call(run, "restore", backup)
        assert "Restored 1 player" in site.call(run, "restore", backup, "--replace")
        (kept,) = data_folder(site).glob("backups/*")
        assert (kept / "cardsite.sqlite3").read_bytes() == scrawl


def test_a_backup_is_private_and_overwrites_nothing(backup):
    before = backup.read_bytes()
    assert "exists already" in run("backup", backup)
    assert "Cannot use" in run("backup", backup / "inside.zip")
    assert backup.read_bytes() == before
    assert list(backup.parent.iterdir()) == [backup]
    assert sys.platform == "win32" or backup.stat().st_mode & 0o777 == 0o600


def test_keep_deletes_only_older_backups_that_the_command_named(backup):
    folder = backup.parent
    oldest, older = (folder / f"cardsite-2020010{day}-000000-000.zip" for day in (1, 2))
    for file in (oldest, older, mine := folder / "cardsite-2019.zip"):
        file.touch()

    assert "--keep needs" in run("backup", folder, "--keep", 0)
    assert f"Deleted {oldest}" in run("backup", folder, "--keep", 2)
    (newest,) = set(folder.iterdir()) - {backup, mine, older}
    assert zipfile.is_zipfile(newest)
    assert all(file.exists() for file in (backup, mine, older))
