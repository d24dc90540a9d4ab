"""One table in this process: its cached state, the sockets that watch it, and its timer."""

import asyncio
import logging
import time
from collections.abc import Callable
from itertools import count
from typing import Any, Protocol

from games.tables import chat, frames, parking, store
from games.tables.flow import deadlines, names, people, watching
from games.tables.flow.state import Change, TableState
from games.tables.live import faults, metrics
from games.tables.live.database import NotStored
from games.tables.live.health import OUTAGES
from games.tables.live.identity import Identity
from games.tables.live.services import Services
from games.tables.live.sockets import NO_SUCH_TABLE, PARKED, WHO_CHANGED
from games.tables.live.timer import DeadlineTimer
from games.web.refused import Refused

FIRST_RETRY, LONGEST_RETRY = 0.004, 0.3
# Seconds that a change may wait: before the players are told, before a fault that is the table's
# own parks it, and before the player is asked to try again.
STALLED_AFTER, PARK_AFTER, GIVE_UP_AFTER = 1, 10, 60

logger = logging.getLogger("games.tables")


class Watcher(Protocol):
    identity: Identity | None
    player: int | None
    browser: str
    # The latest list of watchers that a host was sent.
    watchers_shown: list[dict[str, Any]]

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
        self._timer = DeadlineTimer(services, self.change)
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
        return not (self.watchers or self.busy or self._timer.running)

    async def admit(self, watcher: Watcher, seq: int, said: int) -> None:
        """Show a newcomer the table, at `seq` or later, with at least `said` lines of chat."""
        async with self._lock:
            if seq > self.state.seq:
                await self._catch_up()
            if watching.is_shut_out(self.state, watcher.player, watcher.browser):
                return await watcher.hang_up(WHO_CHANGED)
            lines = []
            if said or self.said:
                lines = await self._services.database.read(chat.lines_after, self.state, 0)
            await self.show_presence(arriving=watcher)
            self.watchers.add(watcher)
            await self._show([watcher], room=True)
            await watcher.tell(frames.encode({"type": "presence", "connected": self._presence}))
            if self._stalled:
                await watcher.tell(frames.encode({"type": "stalled", "stalled": True}))
            if len(self.watchers) == 1 and lines:
                self.said = lines[-1].number
            return await self._tell_lines(lines, [watcher], old=True)

    async def change(self, wanted: Change, seq: int = 0) -> None:
        """The way of every move: apply it, store it, and only then show it.

        `seq` is what the asker has seen, perhaps through another process.
        """
        async with self._lock:
            began = time.monotonic()
            try:
                for tries in count():
                    fault = None
                    try:
                        if tries or seq > self.state.seq:
                            await self._catch_up()
                        if await self._try(wanted, alone=tries > 1):
                            return
                    except (*OUTAGES, NotStored) as error:
                        fault = error
                    await self._before_retry(fault, time.monotonic() - began)
                    await asyncio.sleep(min(FIRST_RETRY * tries**2, LONGEST_RETRY))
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
        lines = await self._services.database.read(chat.lines_after, self.state, self.said)
        for line in lines:
            if line.number > self.said:
                self.said = line.number
                await self._tell_lines([line], list(self.watchers), old=False)

    async def rename(self, player: int, name: str) -> None:
        async with self._lock:
            if (seat := self.state.seat_of(player)) is not None:
                everyone = people.changing(self.state.everyone, player, name=name)
                self.state = self.state.changing(everyone=everyone).changing_seat(seat, name=name)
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
        self._timer.schedule(self.state)

    async def _try(self, wanted: Change, *, alone: bool) -> bool:
        new = deadlines.apply(self.state, wanted, store.moment())
        if new is self.state:
            return True
        if not await self._services.database.commit(self.state, new, alone=alone):
            metrics.CONFLICTS.inc()
            return False
        metrics.CHANGES.inc()
        await self._replace_state(new.changing(unsaved=()))
        self.schedule_deadline()
        self._services.relay.tell(new.id, new.seq)
        return True

    async def _catch_up(self) -> None:
        try:
            stored = await self._services.database.read(store.catch_up, self.state)
        except parking.Parked as refusal:
            self._timer.cancel()
            await self._tell_all(frames.error(refusal.code, str(refusal)))
            for watcher in list(self.watchers):
                await watcher.hang_up(PARKED)
            raise
        if stored.seq > self.state.seq:
            await self._replace_state(stored)

    async def _replace_state(self, new: TableState) -> None:
        old, self.state = self.state, new
        self._timer.cancel()
        room = frames.room_changed(old, new)
        if room:
            await self._see_off(link_changed=old.code != new.code)
        await self._show(list(self.watchers), room=room)
        if room:
            await self.show_presence()
            self._on_room_change(self)
            if new.arranged.sent_to != old.arranged.sent_to:
                for watcher in list(self.watchers):
                    if url := frames.matched(new, watcher.player):
                        await watcher.tell(frames.encode({"type": "matched", "url": url}))
            if self.said and names.changed(old, new):
                self._services.tasks.spawn(self._repeat_chat())

    async def _see_off(self, *, link_changed: bool) -> None:
        """Those who may watch no longer."""
        for watcher in list(self.watchers):
            if watching.is_shut_out(self.state, watcher.player, watcher.browser):
                await watcher.hang_up(WHO_CHANGED)
            elif link_changed and self.state.seat_of(watcher.player) is None:
                await watcher.hang_up(NO_SUCH_TABLE)

    async def _repeat_chat(self) -> None:
        """Under the names that its speakers now have."""
        lines = await self._services.database.read(chat.lines_after, self.state, 0)
        await self._tell_lines(lines, list(self.watchers), old=True)

    async def _tell_lines(self, lines: list[chat.Line], to: list[Watcher], *, old: bool) -> None:
        for line in (line for line in lines if line.number <= self.said):
            for watcher in to:
                if text := line.told_to(self.state, watcher.player, old=old):
                    await watcher.tell(text)

    async def _before_retry(self, fault: Exception | None, waited: float) -> None:
        """With no fault, another process got there first, or holds the table's rows."""
        health = self._services.health
        if fault:
            metrics.DATABASE_ERRORS.inc()
        if isinstance(fault, OUTAGES):
            faults.report("Storing a move", fault)
            health.interrupted()
        elif fault and waited > PARK_AFTER:
            faults.report(f"Storing a move at table {self.state.code}", fault.__cause__ or fault)
            await self._services.database.write(
                parking.park, self.state.id, "Its moves cannot be stored."
            )
        if not self.retrying and (fault or waited > STALLED_AFTER):
            if not fault:
                logger.warning("Table %s is locked by another process.", self.state.code)
            health.retrying.add(self.state.id)
            await self.show_stall()
        if waited > GIVE_UP_AFTER:
            raise Refused("The table cannot be saved just now. Try again shortly.", "slow_down")

    async def _show(self, watchers: list[Watcher], *, room: bool, state: bool = True) -> None:
        table = self.state
        by_seat: dict[int | None, str | None] = {}
        states = frames.States(table) if state and watchers and frames.has_state(table) else None
        # All are built before any is sent: a send leaves the processor's caches cold.
        texts: list[tuple[Watcher, str]] = []
        for watcher in watchers:
            if room:
                own_room = frames.room(table, table.seat_of(watcher.player), watcher.player)
                texts.append((watcher, frames.encode(own_room)))
            seat = table.cards_of(watcher.player)
            if states and seat not in by_seat:
                by_seat[seat] = states.text(seat)
            if text := by_seat.get(seat):
                texts.append((watcher, text))
        for watcher, text in texts:
            await watcher.tell(text)

    async def _tell_all(self, frame: frames.Frame) -> None:
        text = frames.encode(frame)
        for watcher in list(self.watchers):
            await watcher.tell(text)
