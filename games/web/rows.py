"""Many rows in one statement of plain SQL.

Each statement gives up the GIL several times, or crosses to PostgreSQL and back, and `executemany`
does so for every row.
"""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from django.db import connection
from django.db.models import Model

Rows = Sequence[Sequence[Any]]

# Well within the 32,766 values that SQLite takes in a statement.
MOST_ROWS = 500


def run_for_rows(statement: str, rows: Rows) -> list[tuple[Any, ...]]:
    """The statement has `VALUES {}`, whose columns are `column1` and on. Gives what it selects."""
    found: list[tuple[Any, ...]] = []
    with connection.cursor() as cursor:
        for first in range(0, len(rows), MOST_ROWS):
            some = rows[first : first + MOST_ROWS]
            row = f"({','.join(['%s'] * len(some[0]))})"
            cursor.execute(statement.format(",".join([row] * len(some))), [*chain(*some)])
            found += cursor.fetchall() if cursor.description else []
    return found


def update_rows(model: type[Model], names: Sequence[str], rows: Rows) -> None:
    """Each row is an id, and then a value for each name, as the database takes it."""
    values = [f"column{number}" for number in range(2, len(names) + 2)]
    if connection.vendor == "postgresql":
        # It takes a column of strings or nulls for text.
        types = {field.name: field.db_type(connection) for field in model._meta.fields}
        values = [f"{value}::{types[name]}" for name, value in zip(names, values, strict=True)]
    changes = ", ".join(map("{} = {}".format, names, values))
    table = model._meta.db_table
    run_for_rows(f"UPDATE {table} SET {changes} FROM (VALUES {{}}) AS new WHERE id = column1", rows)
