"""Writing a backup's file, and reading it back."""

import errno
import os
import shutil
import sqlite3
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import msgspec
from django.conf import settings
from django.core.management.base import CommandError
from django.db import Error, connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone
from django.utils.crypto import salted_hmac

from cardsite.backups import postgresql, sqlite
from cardsite.backups.contents import VERSION, About, BackupError, Contents, DiskFull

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
    with ExitStack() as files:
        try:
            archive = _as_written(source, files)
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
        database = sqlite if about.database == "sqlite" else postgresql
        if missing := set(database.members(about.contents)) - set(archive.namelist()):
            raise BackupError(f"{source} is damaged: it has no {min(missing)}.")
        if not set(about.contents.migrations) <= set(MigrationLoader(None).disk_migrations):
            raise _too_new(source)
        yield archive, about


@contextmanager
def in_plain_words() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        what = error.filename or "the disk"
        kind = DiskFull if error.errno in (errno.ENOSPC, errno.EDQUOT) else BackupError
        raise kind(f"Cannot use {what}: {error.strerror}.") from None
    except (Error, sqlite3.Error) as error:
        full = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
        raise (DiskFull if full else BackupError)(f"Cannot use the database: {error}") from None


@contextmanager
def explaining_failure() -> Iterator[None]:
    try:
        with in_plain_words():
            yield
    except BackupError as refusal:
        raise CommandError(refusal) from None


def _as_written(source: Path, files: ExitStack) -> ZipFile:
    """Safari unpacks a zip file as it downloads it, and people then zip that folder up again."""
    folder: Path | zipfile.Path = source
    if not source.is_dir():
        archive = ZipFile(files.enter_context(source.open("rb")))
        if ABOUT in archive.namelist():
            return archive
        top = zipfile.Path(archive)
        folder = next((one for one in top.iterdir() if (one / ABOUT).exists()), top)
    if not (folder / ABOUT).exists():
        raise KeyError(ABOUT)
    packed = files.enter_context(TemporaryFile())  # noqa: SIM115
    with ZipFile(packed, "w") as archive:
        _pack(folder, archive)
    return ZipFile(packed)


def _pack(folder: Path | zipfile.Path, archive: ZipFile, prefix: str = "") -> None:
    for one in folder.iterdir():
        if one.is_dir():
            _pack(one, archive, f"{prefix}{one.name}/")
            continue
        with one.open("rb") as file, archive.open(prefix + one.name, "w", force_zip64=True) as to:
            shutil.copyfileobj(file, to)


class _Versioned(msgspec.Struct):
    version: int


def _too_new(source: Path) -> BackupError:
    return BackupError(
        f"{source} was made by a newer version of cardsite. Upgrade, then restore it."
    )
