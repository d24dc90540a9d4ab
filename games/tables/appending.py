"""The three statements that store a batch of moves, however many tables it holds.

They are plain SQL, since building them with the ORM costs more than running them.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache

from django.db import connection

from games.tables.flow.state import TableState
from games.tables.models import Move, Table
from games.web.rows import run_for_rows, update_rows

_TABLES = Table._meta.db_table
_APPEND = (
    f"INSERT INTO {Move._meta.db_table} (table_id, seq, kind, at, seat, action, by_bot, data) "
    "VALUES {}"
)


def lock(seqs: Mapping[int, int]) -> set[int]:
    """Hold these tables until the transaction ends. Gives those not held, or not at that `seq`.

    It asks for the few that fail, since each row that is read gives up the GIL.
    """
    ids = ", ".join(f"{table_id:d}" for table_id in seqs)
    pairs = ", ".join(f"({table_id:d}, {seq:d})" for table_id, seq in seqs.items())
    # A row that a frozen process holds must not keep the rest of the batch waiting.
    holding = "FOR NO KEY UPDATE SKIP LOCKED" if connection.vendor == "postgresql" else ""
    held = f"SELECT id, seq FROM {_TABLES} WHERE id IN ({ids}) AND parked IS NULL {holding}"
    with connection.cursor() as cursor:
        cursor.execute(
            f"SELECT * FROM (VALUES {pairs}) AS wanted EXCEPT SELECT * FROM ({held}) AS held"
        )
        return {table_id for table_id, _ in cursor.fetchall()}


def append(tables: Sequence[TableState]) -> None:
    # A move's time goes in both statements.
    stamp = cache(connection.ops.adapt_datetimefield_value)
    advances = [
        (table.id, table.seq, stamp(table.due_at), stamp(table.unsaved[-1][0].at))
        for table in tables
    ]
    entries = [
        (table.id, seq, kind, stamp(at), seat, action, by_bot, data and json.dumps(data))
        for table in tables
        for (seq, kind, at, seat, action, by_bot, data), _ in table.unsaved
    ]
    update_rows(Table, ("seq", "due_at", "updated_at"), advances)
    run_for_rows(_APPEND, entries)
