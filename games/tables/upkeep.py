"""Closing the tables that nobody is coming back to."""

from datetime import timedelta
from functools import partial, reduce
from operator import or_

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.tables import store
from games.tables.flow import seating
from games.tables.flow.kinds import KINDS
from games.tables.flow.state import TableState
from games.tables.flow.statuses import Status
from games.tables.models import Table

OPEN = (Status.WAITING, Status.PLAYING, Status.FINISHED)


def abandoned() -> QuerySet[Table]:
    """Those with no move and nobody connected for as long as their kind waits."""
    now = timezone.now()

    def quiet(wait: timedelta) -> Q:
        return Q(updated_at__lt=now - wait) & ~Q(seats__present_until__gt=now - wait)

    by_kind = (
        Q(kind=kind.slug)
        & (quiet(kind.closes_after) | Q(status=Status.FINISHED) & quiet(kind.closes_finished_after))
        for kind in KINDS.values()
    )
    return Table.objects.filter(status__in=OPEN).filter(reduce(or_, by_kind))


def close_abandoned() -> int:
    """A few at a time, since live moves wait behind these writes."""
    tables = list(abandoned().values_list("pk", "seq")[:20])
    for table_id, seq in tables:
        store.change_unless_parked(table_id, partial(_close_if_unchanged, seq=seq))
    return len(tables)


def _close_if_unchanged(table: TableState, seq: int) -> TableState:
    return seating.close(table) if table.seq == seq else table
