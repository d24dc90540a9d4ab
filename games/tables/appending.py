"""The three statements that store a batch of moves, however many tables it holds.

They are plain SQL, since building them with the ORM costs more than running them. They are few,
since each one gives up the GIL, or crosses to PostgreSQL and back.
"""

import json
from collections.abc import Sequence
from functools import cache

from django.db import connection

from games.tables.flow.state import TableState
from games.tables.models import Move, Table
from games.web.plain_sql import run_with_rows

_TABLES = Table._meta.db_table
# Usually none, and each row fetched would give up the GIL too.
_OVERTAKEN = (
    "SELECT column1, column2 FROM (VALUES {}) AS asked WHERE NOT EXISTS "
    f"(SELECT 1 FROM {_TABLES} WHERE id = column1 AND seq = column2 AND parked IS NULL {{}})"
)
_ADVANCE = (
    f"UPDATE {_TABLES} SET seq = column2, due_at = column3, updated_at = column4 "
    "FROM (VALUES {}) AS moved WHERE id = column1"
)
_APPEND = (
    f"INSERT INTO {Move._meta.db_table} (table_id, seq, kind, at, seat, action, by_bot, data) "
    "VALUES {}"
)


def lock(tables: Sequence[TableState]) -> dict[int, int]:
    """By id, the `seq` of those that are still so stored, now held until the transaction ends."""
    asked = {(table.id, table.seq) for table in tables}
    pairs = ", ".join([f"({table_id:d}, {seq:d})" for table_id, seq in asked])
    # A row that a frozen process holds must not keep the rest of the batch waiting.
    holding = "FOR NO KEY UPDATE SKIP LOCKED" if connection.vendor == "postgresql" else ""
    with connection.cursor() as cursor:
        cursor.execute(_OVERTAKEN.format(pairs, holding))
        return dict(asked.difference(cursor.fetchall()))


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
    run_with_rows(_ADVANCE, advances, marks=f"%s, %s, {due}, %s")
    run_with_rows(_APPEND, entries)
