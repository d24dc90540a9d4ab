"""One table in this process: its cached state, the sockets that watch it, and its timer."""

import asyncio
import random
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Protocol

from django.db import Error
from django.utils import timezone

from games.bots import runner
from games.catalog import CATALOG
from games.tables import chat, frames, store
from games.tables.flow import deadlines, play
from games.tables.flow.deadlines import Due
from games.tables.flow.state import Change, Refused, TableState
from games.tables.live import faults, metrics
from games.tables.live.health import OUTAGES
from games.tables.live.identity import Identity
from games.tables.live.services import Services

# A bot starts thinking this long before it is due, so that a hard choice takes no longer to show.
THINK_AHEAD = 0.8
RETRY_AFTER = 0.3
GIVE_UP_AFTER = 60


class Watcher(Protocol):
    identity: Identity | None
    player: int | None

    async def tell(self, text: str) -> None: ...

    async def hang_up(self, code: int) -> None: ...


class LiveTable:
    def __init__(
        self, services: Services, state: TableState, on_room_change: Callable[["LiveTable"], None]
    ) -> None:
        self._services = services
        self._on_room_change = on_room_change
        self.state = state
        self.watchers: set[Watcher] = set()
        # Players with a socket on some other process.
        self.elsewhere: frozenset[int] = frozenset()
        self.said = 0
        self._lock = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None
        # The `seq` whose deadline this process has scheduled.
        self._scheduled: int | None = None
        self._presence: list[int] = []
        self._stalled = False

    @property
    def here(self) -> set[int]:
        return {watcher.player for watcher in self.watchers if watcher.player is not None}

    @property
    def connected(self) -> list[int]:
        players = self.here | self.elsewhere
        return [seat for seat, sitter in enumerate(self.state.seats) if sitter.player in players]

    @property
    def busy(self) -> bool:
        return self._lock.locked()

    @property
    def retrying(self) -> bool:
        return self.state.id in self._services.health.retrying

    @property
    def idle(self) -> bool:
        return not (self.watchers or self.busy or self._scheduled is not None)

    async def admit(self, watcher: Watcher, seq: int, said: int) -> None:
        """Show a newcomer the table, at `seq` or later, with at least `said` lines of chat."""
        async with self._lock:
            if seq > self.state.seq:
                await self._catch_up()
            lines = []
            if said or self.said:
                lines = await self._services.database.read(chat.lines_after, self.state.id, 0)
            await self.show_presence(arriving=watcher)
            self.watchers.add(watcher)
            await self._show([watcher], room=True)
            await watcher.tell(frames.encode({"type": "presence", "connected": self._presence}))
            if self._stalled:
                await watcher.tell(frames.encode({"type": "stalled", "stalled": True}))
            if len(self.watchers) == 1 and lines:
                self.said = lines[-1]["id"]
            for line in lines:
                if line["id"] <= self.said:
                    await watcher.tell(frames.encode(line | {"old": True}))

    async def change(self, wanted: Change, seq: int = 0) -> None:
        """The way of every move: apply it, store it, and only then show it.

        `seq` is what the asker has seen, perhaps through another process.
        """
        async with self._lock:
            behind, give_up_at = seq > self.state.seq, time.monotonic() + GIVE_UP_AFTER
            try:
                while True:
                    try:
                        if behind:
                            await self._catch_up()
                        if await self._try(wanted):
                            return
                        metrics.CONFLICTS.inc()
                    except OUTAGES as error:
                        await self._wait_out(error, give_up_at)
                    behind = True
            finally:
                if self.retrying:
                    self._services.health.retrying.discard(self.state.id)
                    # The failed write may have landed, with nobody left to schedule what follows.
                    self.schedule_deadline()
                    await self.show_stall()

    async def refresh(self, seq: int | None = None) -> None:
        """Catch up with the log, unless this process has already seen `seq`."""
        async with self._lock:
            if seq is None or seq > self.state.seq:
                await self._catch_up()

    async def hear_chat(self) -> None:
        lines = await self._services.database.read(chat.lines_after, self.state.id, self.said)
        for line in lines:
            if line["id"] > self.said:
                self.said = line["id"]
                await self._tell_all(line)

    async def rename(self, player: int, name: str) -> None:
        async with self._lock:
            if (seat := self.state.seat_of(player)) is not None:
                self.state = self.state.with_seat(seat, replace(self.state.seats[seat], name=name))
                await self._show(list(self.watchers), room=True, state=False)

    async def show_presence(self, arriving: Watcher | None = None) -> None:
        seat = self.state.seat_of(arriving.player) if arriving else None
        connected = sorted({*self.connected, *([] if seat is None else [seat])})
        if connected != self._presence:
            self._presence = connected
            await self._tell_all({"type": "presence", "connected": connected})

    async def show_stall(self) -> None:
        if self._stalled != (stalled := self.retrying or self._services.health.stalled):
            self._stalled = stalled
            await self._tell_all({"type": "stalled", "stalled": stalled})

    def schedule_deadline(self) -> None:
        table = self.state
        if table.due_at is None or self._scheduled == table.seq:
            return
        self._scheduled = table.seq
        wait = (table.due_at - timezone.now()).total_seconds()
        if deadlines.waiting_for(table) == Due.BOT:
            wait -= THINK_AHEAD
        self._timer = self._services.tasks.loop.call_later(
            max(wait, 0), lambda: self._services.tasks.spawn(self._when_due(table))
        )

    async def _try(self, wanted: Change) -> bool:
        new = deadlines.apply(self.state, wanted, store.moment())
        if new is self.state:
            return True
        if not await self._services.database.commit(self.state, new):
            return False
        metrics.CHANGES.inc()
        await self._replace_state(replace(new, unsaved=()))
        self.schedule_deadline()
        self._services.relay.tell(new.id, new.seq)
        return True

    async def _catch_up(self) -> None:
        stored = await self._services.database.read(store.catch_up, self.state)
        if stored.seq > self.state.seq:
            await self._replace_state(stored)

    async def _replace_state(self, new: TableState) -> None:
        old, self.state = self.state, new
        if self._timer:
            self._timer.cancel()
        self._timer = self._scheduled = None
        room = frames.room_changed(old, new)
        await self._show(list(self.watchers), room=room)
        if room:
            await self.show_presence()
            self._on_room_change(self)

    async def _wait_out(self, error: Error, give_up_at: float) -> None:
        metrics.DATABASE_ERRORS.inc()
        faults.report("Storing a move", error)
        self._services.health.retrying.add(self.state.id)
        self._services.health.interrupted()
        await self.show_stall()
        if time.monotonic() > give_up_at:
            raise Refused("The table cannot be saved just now. Try again shortly.", "slow_down")
        await asyncio.sleep(RETRY_AFTER)

    async def _when_due(self, table: TableState) -> None:
        assert table.due_at is not None
        try:
            due = await self._what_is_due(table)
            if (wait := (table.due_at - timezone.now()).total_seconds()) > 0:
                await asyncio.sleep(wait)
            await self.change(lambda now: due(now) if now.seq == table.seq else now)
            metrics.LATENESS.observe((timezone.now() - table.due_at).total_seconds())
        finally:
            if self._scheduled == table.seq:
                self._scheduled = None

    async def _what_is_due(self, table: TableState) -> Change:
        due, seat = deadlines.waiting_for(table), table.match.to_act
        if due == Due.CLOCK:
            return lambda now: deadlines.clock_ran_out(now, self._services.health.serving_since)
        if seat is None:
            return play.deal
        assert table.played is not None
        steady = table.kind.steady_bots
        action = await runner.move(
            CATALOG[table.game.slug].bots,
            table.seats[seat].bot_level(table.setup.level),
            play.bots_view(table, seat),
            play.steady_seed(table.played.secret, table.match)
            if steady
            else random.getrandbits(32),
            patient=steady,
        )
        return partial(play.move, action=action, by_bot=True)

    async def _show(self, watchers: list[Watcher], *, room: bool, state: bool = True) -> None:
        table = self.state
        states: dict[int | None, str | None] = {}
        for watcher in watchers:
            if room:
                await watcher.tell(frames.encode(frames.room(table, table.seat_of(watcher.player))))
            seat = table.cards_of(watcher.player)
            if state and seat not in states:
                frame = frames.state(table, seat)
                states[seat] = frames.encode(frame) if frame else None
            if text := states.get(seat):
                await watcher.tell(text)

    async def _tell_all(self, frame: frames.Frame) -> None:
        text = frames.encode(frame)
        for watcher in list(self.watchers):
            await watcher.tell(text)
