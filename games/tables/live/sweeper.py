"""Twice a second, every process looks for what a crash or a lost message has left undone."""

import asyncio
from datetime import timedelta
from itertools import count

from django.db import Error, connection
from django.utils import timezone

from games.tables import endings
from games.tables.live import faults, metrics
from games.tables.live.registry import TableRegistry
from games.tables.models import Table
from games.tables.upkeep import close_abandoned

INTERVAL = 0.5
# Time for the process that set a deadline to meet it, before any other steps in.
GRACE = timedelta(seconds=0.5)
SWEEPS_BETWEEN_CLOSINGS = 120


async def sweep_forever(registry: TableRegistry) -> None:
    spawn, database = registry.services.tasks.spawn, registry.services.database
    renewing: asyncio.Task[None] | None = None
    announcing: asyncio.Task[None] | None = None
    for sweeps in count():
        try:
            await _sweep(registry)
        except Exception as error:
            faults.report("Sweeping the tables", error)
            if isinstance(error, Error):
                metrics.DATABASE_ERRORS.inc()
                await registry.set_stalled(True)
        else:
            await registry.set_stalled(False)
            # These write, so they may wait a long while; the sweep must not wait with them.
            if renewing is None or renewing.done():
                watched = [live for live in registry.tables.values() if live.watchers]
                renewing = spawn(registry.presence.sweep(watched))
            if announcing is None or announcing.done():
                announcing = spawn(database.aside(endings.announce))
            if sweeps % SWEEPS_BETWEEN_CLOSINGS == 0:
                spawn(database.write(close_abandoned))
        await asyncio.sleep(INTERVAL)


async def _sweep(registry: TableRegistry) -> None:
    spawn, database = registry.services.tasks.spawn, registry.services.database
    registry.release_idle()
    overdue, pulses = await database.read(_look, list(registry.tables))
    for table_id, seq in overdue:
        live = registry.tables.get(table_id)
        if live is None or not live.busy:
            spawn(registry.take_over(table_id, seq))
    for table_id, seq, said in pulses:
        if live := registry.tables.get(table_id):
            if seq > live.state.seq and not live.busy:
                spawn(live.refresh(seq))
            if said > live.said and live.watchers:
                spawn(live.hear_chat())


def _look(cached: list[int]) -> tuple[list[tuple[int, int]], list[tuple[int, int, int]]]:
    late = Table.objects.filter(due_at__lt=timezone.now() - GRACE)
    overdue = list(late.order_by("due_at").values_list("pk", "seq")[:500])
    if not cached:
        return overdue, []
    with connection.cursor() as cursor:
        ids = ", ".join(f"{table_id:d}" for table_id in cached)
        cursor.execute(f"SELECT id, seq, said FROM {Table._meta.db_table} WHERE id IN ({ids})")
        return overdue, cursor.fetchall()
