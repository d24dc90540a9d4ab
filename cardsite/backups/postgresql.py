"""PostgreSQL is kept as each table's COPY text, so no `pg_dump` of the right version is needed."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from django.conf import settings
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from cardsite.backups import sqlite
from cardsite.backups.contents import MIGRATIONS, About, Contents, Layout, survey

CHUNK = 1 << 20


def save(archive: ZipFile, scratch: Path) -> Contents:
    with transaction.atomic():
        _ask("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        take_as_long_as_needed()
        contents = present()
        for table, layout in contents.tables.items():
            with (
                archive.open(_member(table), "w", force_zip64=True) as member,
                _copying(table, layout, "TO STDOUT") as copy,
            ):
                for data in copy:
                    member.write(data)
    return contents


def members(contents: Contents) -> list[str]:
    return [_member(table) for table in contents.tables]


def room_to_save() -> int:
    """In bytes. The archive is compressed, and holds no index, so this is ample."""
    return int(_ask("SELECT pg_database_size(current_database())")[0][0])


def in_use() -> bool:
    """A running site keeps connections open, even when nobody is playing."""
    others = """
        SELECT 1 FROM pg_stat_activity
        WHERE datname = current_database() AND usename = current_user
        AND application_name <> current_setting('application_name')
    """
    # A connection that has just been closed takes a moment to leave the list.
    return all(_ask(others) and _ask("SELECT pg_sleep(0.2)") for _ in range(5))


def present() -> Contents:
    return survey(_ask, connection.introspection.table_names(), _layout)


@transaction.atomic
def load(archive: ZipFile, about: About) -> None:
    """Build the tables as they were when the backup was made, and fill them."""
    tables = about.contents.tables
    take_as_long_as_needed()
    _ask(f"DROP TABLE IF EXISTS {_quoted([MIGRATIONS, *present().tables])} CASCADE")
    executor = MigrationExecutor(connection)
    known = executor.loader.graph.nodes
    latest = {app: name for app, name in sorted(about.contents.migrations) if (app, name) in known}
    executor.migrate(list(latest.items()))
    # A migration may have put in rows of its own.
    _ask(f"TRUNCATE {_quoted(tables)}")
    # Rows may point at tables yet to be filled, and a migration may have made a check immediate.
    _ask("SET CONSTRAINTS ALL DEFERRED")
    if about.database == "sqlite":
        _fill_from_sqlite(archive, tables)
    else:
        _fill(archive, tables)
    for table, layout in tables.items():
        if layout.last_id:
            _ask("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", table, layout.last_id)
    _ask(f"ANALYZE {_quoted(tables)}")


def _fill(archive: ZipFile, tables: dict[str, Layout]) -> None:
    for table, layout in tables.items():
        with archive.open(_member(table)) as member, _copying(table, layout, "FROM STDIN") as copy:
            while data := member.read(CHUNK):
                copy.write(data)


def _fill_from_sqlite(archive: ZipFile, tables: dict[str, Layout]) -> None:
    """SQLite's times, JSON and 0 or 1 are all text that PostgreSQL reads as it should."""
    with sqlite.unpacked(archive, settings.DATA_DIR) as file:
        for table, layout in tables.items():
            query = f"SELECT {_quoted(layout.columns)} FROM {_quoted([table])}"
            with _copying(table, layout, "FROM STDIN") as copy:
                for row in sqlite.rows(file, query):
                    copy.write_row(row)


def _layout(table: str) -> Layout:
    with connection.cursor() as cursor:
        described = connection.introspection.get_table_description(cursor, table)
    columns = [column.name for column in described]
    last = "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, 'id'))"
    return Layout(columns, _ask(last, table)[0][0] if "id" in columns else None)


@contextmanager
def _copying(table: str, layout: Layout, way: str) -> Iterator[Any]:
    statement = f"COPY {_quoted([table])} ({_quoted(layout.columns)}) {way}"
    with (
        connection.wrap_database_errors,
        connection.cursor() as cursor,
        cursor.copy(statement) as copy,
    ):
        yield copy


def _ask(query: str, *values: Any) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(query, values or None)
        return list(cursor.fetchall()) if cursor.description else []


def _quoted(names: Iterable[str]) -> str:
    return ", ".join('"' + name.replace('"', '""') + '"' for name in names)


def _member(table: str) -> str:
    return f"postgresql/{table}.tsv"


def take_as_long_as_needed() -> None:
    """The settings' timeouts are for moves and pages."""
    _ask("SET LOCAL lock_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0")
