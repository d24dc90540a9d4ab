"""Meets one table's deadline: a bot's move, a clock that runs out, or the next deal."""

import asyncio
import random
from collections.abc import Awaitable, Callable
from functools import partial

from django.db import Error
from django.utils import timezone

from games.bots import runner
from games.catalog import CATALOG
from games.tables import parking
from games.tables.flow import deadlines, finishing, play
from games.tables.flow.deadlines import Due
from games.tables.flow.state import Change, TableState
from games.tables.live import faults, metrics
from games.tables.live.services import Services
from games.web.refused import Refused

# A bot starts thinking this long before it is due, so that a hard choice takes no longer to show.
THINK_AHEAD = 0.8


class DeadlineTimer:
    def __init__(self, services: Services, change: Callable[[Change], Awaitable[None]]) -> None:
        self._services = services
        self._change = change
        self._handle: asyncio.TimerHandle | None = None
        # The `seq` whose deadline this process has scheduled.
        self._seq: int | None = None

    @property
    def running(self) -> bool:
        return self._seq is not None

    def schedule(self, table: TableState) -> None:
        if table.due_at is None or self._seq == table.seq:
            return
        self._seq, tasks = table.seq, self._services.tasks
        # By the loop's own clock, which nobody can set.
        due = tasks.loop.time() + (table.due_at - timezone.now()).total_seconds()
        ahead = THINK_AHEAD if deadlines.waiting_for(table) == Due.BOT else 0
        self._handle = tasks.loop.call_at(due - ahead, lambda: tasks.spawn(self._meet(table, due)))

    def cancel(self) -> None:
        if self._handle:
            self._handle.cancel()
        self._handle = self._seq = None

    async def _meet(self, table: TableState, due: float) -> None:
        clock = self._services.tasks.loop.time
        try:
            wanted = await self._what_is_due(table)
            if (wait := due - clock()) > 0:
                await asyncio.sleep(wait)
            await self._change(lambda now: wanted(now) if now.seq == table.seq else now)
            metrics.LATENESS.observe(clock() - due)
        except (Refused, Error):
            raise
        except Exception as error:
            # It would fail in the same way at every sweep.
            faults.report(f"The deadline of table {table.code}", error)
            await self._services.database.write(parking.park, table.id, "Its next move fails.")
        finally:
            if self._seq == table.seq:
                self._seq = None

    async def _what_is_due(self, table: TableState) -> Change:
        due, seat = deadlines.waiting_for(table), table.match.to_act
        if due == Due.CLOCK:
            return lambda now: deadlines.clock_ran_out(now, self._services.health.serving_since)
        if seat is None:
            return play.deal
        if claimed := finishing.bots_claim(table):
            return partial(finishing.played_out, seat=seat, claimed=claimed)
        assert table.played is not None
        steady = table.steady_bots
        action = await runner.move(
            CATALOG[table.game.slug].bots,
            table.seats[seat].bot_level(table.setup.level),
            play.bots_view(table, seat),
            play.steady_seed(table.played.secret, table.match)
            if steady
            else random.getrandbits(32),
            play.others_known(table),
            patient=steady,
        )
        return partial(play.move, action=action, by_bot=True)
