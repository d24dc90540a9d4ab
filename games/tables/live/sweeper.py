"""Twice a second, every process looks for what a crash or a lost message has left undone."""

import asyncio
from datetime import timedelta
from itertools import count

from django.db.models import Q
from django.utils import timezone

from games.tables import endings, signals
from games.tables.flow import deadlines
from games.tables.live import faults, metrics
from games.tables.live.health import OUTAGES
from games.tables.live.registry import TableRegistry
from games.tables.models import Table
from games.tables.upkeep import close_abandoned

INTERVAL = 0.5
# Time for the process that set a deadline to meet it, before any other steps in.
GRACE = timedelta(seconds=0.5)
SWEEPS_BETWEEN_CLOSINGS = 120
SWEEPS_BETWEEN_CLOCK_CHECKS = 4
SWEEPS_BETWEEN_SIGNALS = 4
LONGEST_PAUSE = deadlines.BETWEEN_HANDS * max(deadlines.PACES.values())


async def sweep_forever(registry: TableRegistry) -> None:
    spawn, database = registry.services.tasks.spawn, registry.services.database
    renewing: asyncio.Task[None] | None = None
    announcing: asyncio.Task[None] | None = None
    signalling: asyncio.Task[object] | None = None
    for sweeps in count():
        try:
            await _sweep(registry)
            if sweeps % SWEEPS_BETWEEN_CLOCK_CHECKS == 0:
                for table_id, seq in await database.read(_due_too_far_ahead):
                    spawn(registry.correct_deadline(table_id, seq))
        except Exception as error:
            faults.report("Sweeping the tables", error)
            if isinstance(error, OUTAGES):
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
            if sweeps % SWEEPS_BETWEEN_SIGNALS == 0 and (signalling is None or signalling.done()):
                signalling = spawn(database.aside(signals.swept.send, Table))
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
    for table_id, seq, said, parked in pulses:
        if live := registry.tables.get(table_id):
            if (parked or seq > live.state.seq) and not live.busy:
                spawn(live.refresh(None if parked else seq))
            if said > live.said and live.watchers:
                spawn(live.hear_chat())


def _look(cached: list[int]) -> tuple[list[tuple[int, int]], list[tuple[int, int, int, bool]]]:
    late = Table.objects.filter(due_at__lt=timezone.now() - GRACE)
    overdue = list(late.order_by("due_at").values_list("pk", "seq")[:500])
    pulses = Table.objects.filter(pk__in=cached).values_list("pk", "seq", "said", "parked")
    return overdue, [(pk, seq, said, parked is not None) for pk, seq, said, parked in pulses]


def _due_too_far_ahead() -> list[tuple[int, int]]:
    """The tables whose deadlines may have been set before the clock was put back."""
    now = timezone.now() + timedelta(seconds=deadlines.CLOCKS_DIFFER_BY)
    suspect = Q(updated_at__gt=now) | Q(due_at__gt=now + timedelta(seconds=LONGEST_PAUSE))
    rows = Table.objects.filter(suspect, due_at__gt=now)
    return [
        (table_id, seq)
        for table_id, seq, clock, due_at, updated_at in rows.values_list(
            "pk", "seq", "clock", "due_at", "updated_at"
        )
        if updated_at > now or (due_at and due_at > now + timedelta(seconds=clock or 0))
    ]
