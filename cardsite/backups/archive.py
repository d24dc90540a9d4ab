"""Writing a backup's file, and reading it back."""

import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import msgspec
from django.conf import settings
from django.core.management.base import CommandError
from django.db import Error, connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone
from django.utils.crypto import salted_hmac

from cardsite.backups import postgresql, sqlite
from cardsite.backups.contents import VERSION, About, BackupError, Contents

ABOUT = "about.json"
KEY = "secret_key"
SCRATCH = ".backup-"
UNREADABLE = (BadZipFile, EOFError, KeyError, RuntimeError, msgspec.DecodeError, zlib.error)


def usual_folder() -> Path:
    return Path(settings.BACKUP_DIR or settings.DATA_DIR / "backups").expanduser()


def stamped(label: str) -> str:
    """In UTC, so that the names sort by age all year."""
    return f"{label}-{timezone.now():%Y%m%d-%H%M%S-%f}"[:-3]


def named(label: str, folder: Path) -> list[Path]:
    """The files whose names `stamped` gave, newest first. No other is ever deleted."""
    stamp = "-".join("[0-9]" * digits for digits in (8, 6, 3))
    return sorted(folder.glob(f"{label}-{stamp}.zip"), reverse=True)


def key_mark(key: str) -> str:
    return salted_hmac("cardsite.backups", "", key, algorithm="sha256").hexdigest()[:16]


def write(target: Path) -> Contents:
    """The file appears whole, and readable by its owner alone, or not at all."""
    if target.exists():
        raise BackupError(f"{target} exists already. Choose another name, or give a folder.")
    target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    on_sqlite, began = connection.vendor == "sqlite", timezone.now()
    save = sqlite.save if on_sqlite else postgresql.save
    with TemporaryDirectory(prefix=SCRATCH, dir=target.parent) as scratch:
        unfinished = Path(scratch, "backup.zip")
        unfinished.touch(mode=0o600)
        with unfinished.open("wb") as file:
            with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
                contents = save(archive, Path(scratch))
                if not contents.tables:
                    raise BackupError(
                        "The database is empty. Check CARDSITE_DATA and DATABASE_URL."
                    )
                about = About(
                    format="cardsite-backup",
                    version=VERSION,
                    made_at=began,
                    database="sqlite" if on_sqlite else "postgresql",
                    key_mark=key_mark(settings.SECRET_KEY),
                    contents=contents,
                )
                archive.writestr(ABOUT, msgspec.json.encode(about))
                # A key given in the environment is the operator's own to keep.
                if not (os.environ.get("SECRET_KEY") or settings.SECRET_KEY_IS_DAMAGED):
                    archive.writestr(KEY, settings.SECRET_KEY)
            file.flush()
            os.fsync(file.fileno())
        unfinished.rename(target)
    return contents


@contextmanager
def opened(source: Path) -> Iterator[tuple[ZipFile, About]]:
    """Only a backup that is whole, and that this version can read."""
    with source.open("rb") as file:
        try:
            archive = ZipFile(file)
            described = archive.read(ABOUT)
            broken = archive.testzip()
            if msgspec.json.decode(described, type=_Versioned).version > VERSION:
                raise _too_new(source)
            about = msgspec.json.decode(described, type=About)
        except UNREADABLE:
            raise BackupError(
                f"{source} is not a file that `backup` made, or is damaged."
            ) from None
        if broken:
            raise BackupError(f"{source} is damaged: {broken} fails its checksum.")
        if not set(about.contents.migrations) <= set(MigrationLoader(None).disk_migrations):
            raise _too_new(source)
        yield archive, about


@contextmanager
def in_plain_words() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        what = error.filename or "the disk"
        raise BackupError(f"Cannot use {what}: {error.strerror}.") from None
    except (Error, sqlite3.Error) as error:
        raise BackupError(f"Cannot use the database: {error}") from None


@contextmanager
def explaining_failure() -> Iterator[None]:
    try:
        with in_plain_words():
            yield
    except BackupError as refusal:
        raise CommandError(refusal) from None


class _Versioned(msgspec.Struct):
    version: int


def _too_new(source: Path) -> BackupError:
    return BackupError(
        f"{source} was made by a newer version of cardsite. Upgrade, then restore it."
    )
