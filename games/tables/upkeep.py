"""Closing the tables that nobody is coming back to."""

from datetime import timedelta
from functools import partial, reduce
from operator import or_

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.tables import seating, store
from games.tables.models import Kind, Status, Table
from games.tables.state import TableState

OPEN = (Status.WAITING, Status.PLAYING, Status.FINISHED)
# How long a table may go with no move and nobody connected.
PATIENCE = (
    (Q(kind=Kind.PUBLIC), timedelta(minutes=10)),
    (Q(kind=Kind.PRIVATE), timedelta(days=3)),
    (Q(kind=Kind.BOTS, status=Status.FINISHED), timedelta(days=1)),
    (Q(kind=Kind.BOTS), timedelta(days=30)),
)


def abandoned() -> QuerySet[Table]:
    now = timezone.now()
    return Table.objects.filter(status__in=OPEN).filter(
        reduce(
            or_,
            (
                tables & Q(updated_at__lt=now - wait) & ~Q(seats__present_until__gt=now - wait)
                for tables, wait in PATIENCE
            ),
        )
    )


def close_abandoned(most: int | None = 20) -> int:
    """A few at a time by default, since live moves wait behind these writes."""
    tables = list(abandoned().values_list("pk", "seq")[:most])
    for table_id, seq in tables:
        store.change(table_id, partial(_close_if_unchanged, seq=seq))
    return len(tables)


def _close_if_unchanged(table: TableState, seq: int) -> TableState:
    return seating.close(table) if table.seq == seq else table
