"""For the few writes that every move or hand makes, where the ORM costs more than the statement."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from django.db import connection

# SQLite takes 32,766 values in a statement.
MOST_VALUES = 30_000


def run_with_rows(statement: str, rows: Sequence[Sequence[Any]], *, marks: str = "") -> None:
    """The rows go in the place of `{}`. `executemany` would give up the GIL for each of them."""
    if not rows:
        return
    width = len(rows[0])
    marks, most = marks or ", ".join(["%s"] * width), MOST_VALUES // width
    with connection.cursor() as cursor:
        for first in range(0, len(rows), most):
            some = rows[first : first + most]
            cursor.execute(statement.format(", ".join([f"({marks})"] * len(some))), [*chain(*some)])
