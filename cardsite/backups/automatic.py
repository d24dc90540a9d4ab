"""The backups that the site makes itself: each is checked, few are kept, and none fills a disk."""

import shutil
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.template.defaultfilters import filesizeformat

from cardsite.backups import archive, postgresql, sqlite
from cardsite.backups.contents import BackupError, DiskFull

DAILY, BEFORE_UPGRADE, DOWNLOADED = "daily", "before-upgrade", "downloaded"
UPGRADES_KEPT = 3
# What a backup leaves free, for the moves that are still to be stored.
ROOM_FOR_PLAY = 256 * 2**20
# An upgrade cannot be undone without its backup, which may therefore come closer to the end.
ROOM_AFTER_AN_UPGRADE = 16 * 2**20
# These are never given up to make room for another.
NEWEST_SPARED = 2
ABANDONED_AFTER_SECONDS = 6 * 3600


def daily() -> Path:
    return _make(DAILY, settings.BACKUPS_KEPT, archive.usual_folder())


def to_download() -> Path:
    return _make(DOWNLOADED, 1, archive.usual_folder())


def before_upgrade() -> Path:
    make = partial(_make, BEFORE_UPGRADE, UPGRADES_KEPT + 1, leaving=ROOM_AFTER_AN_UPGRADE)
    try:
        made = make(archive.usual_folder())
    except BackupError:
        if not settings.BACKUP_DIR:
            raise
        # That disk may be full, or unplugged.
        made = make(settings.DATA_DIR / "backups")
    # An upgrade that fails at every restart must not push out the backup from before it began.
    for earlier in archive.named(BEFORE_UPGRADE, made.parent):
        with suppress(BackupError, OSError):
            if earlier != made and _migrations(earlier) == _migrations(made):
                earlier.unlink()
    _keep_newest(made, BEFORE_UPGRADE, UPGRADES_KEPT)
    return made


def _make(label: str, kept: int, folder: Path, leaving: int = ROOM_FOR_PLAY) -> Path:
    target = folder / f"{archive.stamped(label)}.zip"
    with archive.in_plain_words():
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        _remove_unfinished(folder)
        _make_room(folder, leaving)
        archive.write(target)
        try:
            _migrations(target)
        except BackupError:
            target.unlink()
            raise
    _keep_newest(target, label, kept)
    return target


def _migrations(file: Path) -> set[tuple[str, str]]:
    """Opening it reads it through, as `restore` would."""
    with archive.opened(file) as (_, about):
        return set(about.contents.migrations)


def _keep_newest(made: Path, label: str, kept: int) -> None:
    others = [one for one in archive.named(label, made.parent) if one != made]
    for old in others[kept - 1 :]:
        # Windows will not delete one that is being downloaded. It goes next time.
        with suppress(OSError):
            old.unlink()


def _make_room(folder: Path, leaving: int) -> None:
    """Gives up the oldest daily backups, but only if that makes enough."""
    database = sqlite if connection.vendor == "sqlite" else postgresql
    needed, free = database.room_to_save() + leaving, shutil.disk_usage(folder).free
    spare = archive.named(DAILY, folder)[NEWEST_SPARED:]
    if free + sum(one.stat().st_size for one in spare) < needed:
        raise DiskFull(
            f"The disk has {filesizeformat(free)} free, and a backup needs "
            f"{filesizeformat(needed)} so as to leave room for play. Free some, or set BACKUP_DIR."
        )
    while free < needed:
        oldest = spare.pop()
        free += oldest.stat().st_size
        oldest.unlink()


def _remove_unfinished(folder: Path) -> None:
    """Left by a process that was stopped in the middle of one."""
    for scratch in folder.glob(f"{archive.SCRATCH}*"):
        with suppress(OSError):
            if time.time() - scratch.stat().st_mtime > ABANDONED_AFTER_SECONDS:
                shutil.rmtree(scratch)
