"""The site backs itself up and prunes, daily and before it migrates."""

import errno
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from cardsite import daily_jobs, startup
from cardsite.backups import archive, automatic
from cardsite.models import Job
from games.accounts.models import Player
from tests.admin.staff import guest, run

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def folder(settings, tmp_path):
    settings.BACKUP_DIR = str(tmp_path)
    guest("Ann")
    return tmp_path


def kinds(folder):
    return sorted(file.name.rsplit("-", 3)[0] for file in folder.iterdir())


def a_day_later():
    Job.objects.update(due_at=timezone.now())
    daily_jobs.do_what_is_due()


def disk_has(monkeypatch, free):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=free, total=2**40))


def test_of_several_processes_one_backs_up_and_then_prunes_once_a_day(folder):
    Player.objects.filter(pk=guest("Gone").pk).update(
        date_joined=timezone.now() - timedelta(days=31)
    )

    def look(_):
        daily_jobs.do_what_is_due()
        connection.close()

    with ThreadPoolExecutor(4) as processes:
        list(processes.map(look, range(8)))
    assert kinds(folder) == ["daily"]
    assert [str(one) for one in Player.objects.all()] == ["Ann"]
    a_day_later()
    with archive.opened(archive.named("daily", folder)[0]) as (_, about):
        assert (about.contents.players, kinds(folder)) == (1, ["daily", "daily"])


def test_only_so_many_are_kept_and_the_operators_own_are_left_alone(folder, settings):
    settings.BACKUPS_KEPT = 2
    run("backup")
    (folder / "daily-mine.zip").touch()
    (unfinished := folder / ".backup-killed").mkdir()
    os.utime(unfinished, (0, 0))
    made = [automatic.daily() for _ in range(3)]
    assert archive.named("daily", folder) == [made[2], made[1]]
    assert kinds(folder) == ["cardsite", "daily", "daily", "daily"]


def test_each_can_be_turned_off(folder, settings):
    settings.AUTO_BACKUP = settings.AUTO_PRUNE = False
    Player.objects.update(date_joined=timezone.now() - timedelta(days=31))
    daily_jobs.do_what_is_due()
    assert (kinds(folder), Player.objects.count()) == ([], 1)


def test_a_clock_that_was_years_ahead_does_not_stop_them(folder):
    Job.objects.create(name="backup", due_at=timezone.now() + timedelta(days=900))
    daily_jobs.do_what_is_due()
    assert kinds(folder) == ["daily"]


def test_a_backup_that_does_not_open_pushes_out_no_good_one(folder, settings, monkeypatch, client):
    settings.BACKUPS_KEPT = 1
    good = automatic.daily()
    monkeypatch.setattr(archive, "write", lambda file: file.write_bytes(good.read_bytes()[:-99]))
    daily_jobs.do_what_is_due()
    assert list(folder.iterdir()) == [good]
    assert "The daily backup failed" in client.get("/admin/").text


def test_a_full_disk_is_left_to_play_and_the_admin_is_told(folder, monkeypatch, client):
    before = [automatic.daily() for _ in range(3)]
    disk_has(monkeypatch, automatic.ROOM_FOR_PLAY // 2)
    daily_jobs.do_what_is_due()
    assert sorted(folder.iterdir()) == before
    page = client.get("/admin/").text
    assert "so as to leave room for play" in page
    assert "Only 128.0\xa0MB is free" in page
    assert Job.objects.get(name="backup").due_at < timezone.now() + timedelta(hours=2)
    assert Job.objects.get(name="prune").succeeded_at
    monkeypatch.undo()
    a_day_later()
    assert "failed" not in client.get("/admin/").text


def test_the_oldest_make_way_when_that_is_enough(folder, monkeypatch):
    oldest, *others = [automatic.daily() for _ in range(4)]
    os.truncate(oldest, 2 * automatic.ROOM_FOR_PLAY)
    disk_has(monkeypatch, 0)
    new = automatic.daily()
    assert sorted(folder.iterdir()) == [*others, new]


@pytest.fixture
def one_migration_behind():
    call_command("migrate", "cardsite", "zero", verbosity=0)
    yield
    call_command("migrate", "cardsite", verbosity=0)


def test_a_backup_comes_before_a_migration_and_not_otherwise(folder, one_migration_behind):
    startup.migrate(back_up=True)
    startup.migrate(back_up=True)
    (file,) = archive.named("before-upgrade", folder)
    with archive.opened(file) as (_, about):
        assert Job._meta.db_table not in about.contents.tables
    assert not Job.objects.exists()


def writing_fails(monkeypatch, code):
    def write(file):
        raise OSError(code, os.strerror(code), file)

    monkeypatch.setattr(archive, "write", write)


def test_a_disk_too_full_for_a_daily_backup_still_takes_one_before_a_migration(
    folder, monkeypatch, one_migration_behind
):
    disk_has(monkeypatch, automatic.ROOM_FOR_PLAY // 2)
    startup.migrate(back_up=True)
    assert kinds(folder) == ["before-upgrade"]


def test_with_its_own_disk_unplugged_that_backup_goes_to_the_data_folder(
    folder, settings, one_migration_behind
):
    (folder / "stick").touch()
    settings.BACKUP_DIR, settings.DATA_DIR = str(folder / "stick/backups"), folder
    startup.migrate(back_up=True)
    assert kinds(folder / "backups") == ["before-upgrade"]


def test_nothing_is_migrated_if_that_backup_fails_for_another_cause(
    folder, settings, monkeypatch, one_migration_behind
):
    settings.DATA_DIR = folder
    writing_fails(monkeypatch, errno.EIO)
    with pytest.raises(CommandError, match="AUTO_BACKUP=false"):
        startup.migrate(back_up=True)
    assert Job._meta.db_table not in connection.introspection.table_names()


@pytest.mark.parametrize(("fill", "how"), [(disk_has, 2**20), (writing_fails, errno.ENOSPC)])
def test_a_full_disk_does_not_keep_the_site_from_starting(
    folder, settings, monkeypatch, caplog, one_migration_behind, fill, how
):
    settings.DATA_DIR = folder
    fill(monkeypatch, how)
    startup.migrate(back_up=True)
    assert (list(folder.rglob("*.zip")), Job.objects.count()) == ([], 0)
    assert "Migrating with no backup" in caplog.text


def test_an_upgrade_that_fails_again_and_again_keeps_the_backup_from_before_it(folder):
    recorder = MigrationRecorder(connection)
    recorder.record_unapplied("cardsite", "0001_initial")
    first = automatic.before_upgrade()
    recorder.record_applied("cardsite", "0001_initial")
    *_, last = [automatic.before_upgrade() for _ in range(automatic.UPGRADES_KEPT + 1)]
    assert sorted(folder.iterdir()) == [first, last]
