"""Setting a damaged table aside, so that it holds up nothing else."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from django.db import transaction
from django.utils import timezone

from games.tables import log, signals
from games.tables.flow.entries import RELEASED
from games.tables.flow.statuses import Status
from games.tables.models import Ending, Table
from games.web.refused import Refused

EXPLANATION = (
    "Something is wrong with this table’s stored moves, so it has been set aside and the site’s "
    "operator has been told. The hands you finished are in your history."
)

logger = logging.getLogger("games.tables")


class Parked(Refused):
    def __init__(self) -> None:
        super().__init__(EXPLANATION, title="This table has been set aside")


@transaction.atomic
def park(table_id: int, why: str = "Its log is damaged.") -> None:
    """Once for each table. Its log and its seats are left as they are."""
    table = Table.objects.select_for_update().get(pk=table_id)
    if table.parked:
        return
    table.parked, table.due_at = {"why": why, "status": table.status}, None
    if table.status != Status.CLOSED:
        table.status = Status.PARKED
    table.save(update_fields=["parked", "due_at", "status"])
    logger.error("%s is parked. %s", table, why)
    transaction.on_commit(partial(signals.table_changed.send, Table, table_id=table_id))


@contextmanager
def if_damaged() -> Iterator[None]:
    """Put it outside any transaction of its own, or the parking is rolled back too."""
    try:
        yield
    except log.Damaged as damage:
        park(damage.table_id, str(damage))
        raise Parked from None


@transaction.atomic
def resume(table_id: int) -> None:
    """Unpark a table, with no deadline yet. Raises `Damaged` if its log is still not sound."""
    table = Table.objects.select_for_update().get(pk=table_id)
    if not table.parked:
        return
    for _ in log.steps(table):
        pass
    if table.status == Status.PARKED:
        table.status = table.parked["status"]
    table.parked = None
    table.save(update_fields=["parked", "status"])


@transaction.atomic
def release(table_id: int) -> None:
    """Its duplicate round is over. A parked log takes no entry, so that is noted beside it."""
    table = Table.objects.select_for_update().get(pk=table_id)
    if table.parked:
        table.parked[RELEASED] = True
        table.save(update_fields=["parked"])


@transaction.atomic
def close(table_id: int) -> None:
    """Give a parked table up. Its match ends where its log stops making sense."""
    table = Table.objects.select_for_update().get(pk=table_id, status=Status.PARKED)
    table.status, table.short_code, table.open = Status.CLOSED, None, False
    table.save(update_fields=["status", "short_code", "open"])
    if table.parked and table.parked["status"] == Status.PLAYING:
        Ending.objects.create(table=table, number=table.matches, due_at=timezone.now())
        if played := log.read_match(table):
            signals.match_abandoned.send(Table, table=table, played=played)
