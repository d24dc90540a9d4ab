"""Twice a second, every process looks for what a crash or a lost message has left undone."""

import asyncio
from datetime import timedelta
from itertools import count
from typing import TYPE_CHECKING

from django.db import Error, connection
from django.utils import timezone

from games.tables import faults, metrics
from games.tables.models import Table
from games.tables.upkeep import close_abandoned

if TYPE_CHECKING:
    from games.tables.hall import Hall

INTERVAL = 0.5
# Time for the process that set a deadline to meet it, before any other steps in.
GRACE = timedelta(seconds=0.5)
SWEEPS_BETWEEN_CLOSINGS = 120


async def sweep_forever(hall: "Hall") -> None:
    renewing: asyncio.Task[None] | None = None
    for sweeps in count():
        try:
            await _sweep(hall)
        except Exception as error:
            faults.report("Sweeping the tables", error)
            if isinstance(error, Error):
                metrics.DATABASE_ERRORS.inc()
                await hall.set_stalled(True)
        else:
            await hall.set_stalled(False)
            # These write, so they may wait a long while; the sweep must not wait with them.
            if renewing is None or renewing.done():
                watched = [live for live in hall.tables.values() if live.watchers]
                renewing = hall.spawn(hall.presence.sweep(watched))
            if sweeps % SWEEPS_BETWEEN_CLOSINGS == 0:
                hall.spawn(hall.database.write(close_abandoned))
        await asyncio.sleep(INTERVAL)


async def _sweep(hall: "Hall") -> None:
    hall.release_idle()
    overdue, pulses = await hall.database.read(_look, list(hall.tables))
    for table_id, seq in overdue:
        live = hall.tables.get(table_id)
        if live is None or not live.busy:
            hall.spawn(hall.mind(table_id, seq))
    for table_id, seq, said in pulses:
        if live := hall.tables.get(table_id):
            if seq > live.state.seq and not live.busy:
                hall.spawn(live.refresh(seq))
            if said > live.said and live.watchers:
                hall.spawn(live.hear_chat())


def _look(cached: list[int]) -> tuple[list[tuple[int, int]], list[tuple[int, int, int]]]:
    late = Table.objects.filter(due_at__lt=timezone.now() - GRACE)
    overdue = list(late.order_by("due_at").values_list("pk", "seq")[:500])
    if not cached:
        return overdue, []
    with connection.cursor() as cursor:
        ids = ", ".join(f"{table_id:d}" for table_id in cached)
        cursor.execute(f"SELECT id, seq, said FROM {Table._meta.db_table} WHERE id IN ({ids})")
        return overdue, cursor.fetchall()
