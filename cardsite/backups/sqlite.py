"""SQLite is kept as a copy of its file, made by SQLite itself."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZipFile

from django.conf import settings
from django.db import connection

from cardsite.backups.contents import About, BackupError, Contents, Layout, survey

MEMBER = "cardsite.sqlite3"


class DamagedFile(BackupError):
    pass


def damaged(error: Exception) -> DamagedFile:
    return DamagedFile(f"The database at {_file()} is damaged: {error}.")


def save(archive: ZipFile, scratch: Path) -> Contents:
    if not _file().exists():
        raise BackupError(f"There is no database at {_file()}. Check CARDSITE_DATA.")
    copy = scratch / MEMBER
    with _opened(_readable(scratch)) as live, closing(sqlite3.connect(copy)) as link:
        # In one step, so that it is one reader's snapshot: writers neither wait nor restart it.
        live.backup(link)
        _check(link)
        contents = _survey(link)
    archive.write(copy, MEMBER)
    return contents


def members(contents: Contents) -> list[str]:
    return [MEMBER]


def room_to_save() -> int:
    """In bytes, at most: the copy, and the archive made from it."""
    return 2 * sum(file.stat().st_size for file in _with_journal())


def in_use() -> bool:
    """Every connection to a WAL database holds a shared lock, even an idle one."""
    connection.close()
    try:
        with closing(sqlite3.connect(_file(), timeout=1)) as link:
            link.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
    except sqlite3.DatabaseError as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


def present() -> Contents:
    with _opened(_file()) as link:
        return _survey(link)


def set_aside(folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True)
    for file in _with_journal():
        shutil.move(file, folder)


def load(archive: ZipFile, about: About) -> None:
    with unpacked(archive, _file().parent) as copy:
        with copy.open("r+b") as written:
            os.fsync(written.fileno())
        # A journal left by the old database would be replayed into the new one.
        for file in _with_journal():
            if file != _file():
                file.unlink()
        copy.replace(_file())


@contextmanager
def unpacked(archive: ZipFile, beside: Path) -> Iterator[Path]:
    with TemporaryDirectory(prefix=".restore-", dir=beside) as scratch:
        file = Path(archive.extract(MEMBER, scratch))
        # A backup that was kept unpacked has lost its checksums.
        try:
            with closing(sqlite3.connect(file)) as link:
                _check(link)
                if not _survey(link).tables:
                    raise sqlite3.DatabaseError("it is empty")
        except sqlite3.DatabaseError as error:
            raise BackupError(f"The backup's database is damaged: {error}.") from None
        yield file


def rows(file: Path, query: str) -> Iterator[Any]:
    with closing(sqlite3.connect(file)) as link:
        yield from link.execute(query)


def _file() -> Path:
    return Path(settings.DATABASES["default"]["NAME"]).resolve()


def _readable(scratch: Path) -> Path:
    """SQLite cannot read without its index of the journal, which a read-only folder cannot take.

    Where there is no index no site is running, so a plain copy is whole.
    """
    files = _with_journal()
    if os.access(_file().parent, os.W_OK) or Path(f"{_file()}-shm") in files:
        return _file()
    (folder := scratch / "stopped").mkdir()
    changed_at = _file().stat().st_mtime_ns
    for file in files:
        shutil.copyfile(file, folder / file.name)
    if (files, changed_at) != (_with_journal(), _file().stat().st_mtime_ns):
        raise BackupError("The site started while its database was being copied. Try again.")
    return folder / _file().name


def _with_journal() -> list[Path]:
    return [file for end in ("", "-wal", "-shm") if (file := Path(f"{_file()}{end}")).exists()]


@contextmanager
def _opened(file: Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(file, timeout=20)) as link:
            yield link
    except sqlite3.DatabaseError as error:
        # The subclasses are for full disks, locks and the like.
        if type(error) is sqlite3.DatabaseError:
            raise damaged(error) from None
        raise


def _check(link: sqlite3.Connection) -> None:
    (verdict,) = link.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(verdict.splitlines()[-1])


def _survey(link: sqlite3.Connection) -> Contents:
    def ask(query: str, *values: str) -> list[Any]:
        return link.execute(query, values).fetchall()

    def layout(table: str) -> Layout:
        columns = ask("SELECT name FROM pragma_table_info(?)", table)
        last = ask("SELECT MAX(seq) FROM sqlite_sequence WHERE name = ?", table)
        return Layout([name for (name,) in columns], last[0][0])

    tables = ask("SELECT name FROM sqlite_master WHERE type = 'table'")
    return survey(ask, [name for (name,) in tables], layout)
