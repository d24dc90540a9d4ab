"""The three statements that store a batch of moves, however many tables it holds.

They are plain SQL, since building them with the ORM costs more than running them. They are few,
since each one gives up the GIL, or crosses to PostgreSQL and back.
"""

import json
from collections.abc import Sequence
from functools import cache
from itertools import chain
from typing import Any

from django.db import connection

from games.tables.flow.state import TableState
from games.tables.models import Move, Table

_TABLES = Table._meta.db_table
_ADVANCE = (
    f"UPDATE {_TABLES} SET seq = column2, due_at = column3, updated_at = column4 "
    "FROM (VALUES {}) AS moved WHERE id = column1"
)
_APPEND = (
    f"INSERT INTO {Move._meta.db_table} (table_id, seq, kind, at, seat, action, by_bot, data) "
    "VALUES {}"
)


def lock(table_ids: Sequence[int]) -> dict[int, int]:
    """Each table's `seq`, held until the transaction ends. On SQLite it holds every table."""
    ids = ", ".join(f"{table_id:d}" for table_id in table_ids)
    # A row that a frozen process holds must not keep the rest of the batch waiting.
    holding = "FOR NO KEY UPDATE SKIP LOCKED" if connection.vendor == "postgresql" else ""
    with connection.cursor() as cursor:
        cursor.execute(
            f"SELECT id, seq FROM {_TABLES} WHERE id IN ({ids}) AND parked IS NULL {holding}"
        )
        return dict(cursor.fetchall())


def append(tables: Sequence[TableState]) -> None:
    # A move's time goes in both statements.
    stamp = cache(connection.ops.adapt_datetimefield_value)
    # PostgreSQL takes a column of nulls for text.
    due = "%s::timestamptz" if connection.vendor == "postgresql" else "%s"
    advances = [
        (table.id, table.seq, stamp(table.due_at), stamp(table.unsaved[-1][0].at))
        for table in tables
    ]
    entries = [
        (table.id, seq, kind, stamp(at), seat, action, by_bot, data and json.dumps(data))
        for table in tables
        for (seq, kind, at, seat, action, by_bot, data), _ in table.unsaved
    ]
    _run(_ADVANCE, f"(%s, %s, {due}, %s)", advances)
    _run(_APPEND, "(%s, %s, %s, %s, %s, %s, %s, %s)", entries)


def _run(statement: str, row: str, rows: Sequence[Sequence[Any]]) -> None:
    with connection.cursor() as cursor:
        cursor.execute(statement.format(", ".join([row] * len(rows))), [*chain(*rows)])
