"""The tables this process has in hand. Any process may hold any table; the log decides."""

import asyncio
from collections.abc import Coroutine
from typing import Any, ClassVar

from django.db import Error
from django.utils import timezone

from games.bots import runner
from games.catalog import CATALOG
from games.tables import faults, metrics, store
from games.tables.database import Database
from games.tables.live import LiveTable
from games.tables.presence import Presence
from games.tables.relay import Relay
from games.tables.state import Refused
from games.tables.sweeper import sweep_forever

# Loading the experts holds the GIL, so after a restart the returning players go first.
EXPERTS_AFTER = 2.0


class Hall:
    running: ClassVar["Hall | None"] = None

    def __init__(self) -> None:
        self.loop = asyncio.get_running_loop()
        self.database = Database()
        self.tables: dict[int, LiveTable] = {}
        self.presence = Presence(self)
        self.relay = Relay(self._heard)
        # Since when this process has been able to take moves without a break.
        self.serving_since = timezone.now()
        self.stalled = False
        self._loading: dict[int, asyncio.Task[LiveTable]] = {}
        self._tasks: set[asyncio.Task[Any]] = set()

    @classmethod
    def open(cls) -> "Hall":
        """The running event loop's hall, opened on first use."""
        if cls.running is None or cls.running.loop is not asyncio.get_running_loop():
            cls.running = hall = cls()
            hall.spawn(sweep_forever(hall))
            hall.spawn(hall.relay.run())
            metrics.TABLES.set_function(lambda: len(hall.tables))
            runner.warm_up((entry.bots for entry in CATALOG.values()), EXPERTS_AFTER)
        return cls.running

    @classmethod
    def hear(cls, table_id: int | None) -> None:
        """From any thread: a table was changed, or with None, somebody's right to a socket was."""
        if (hall := cls.running) and not hall.loop.is_closed():
            hall.loop.call_soon_threadsafe(hall._heard_here, table_id)

    @property
    def waiting_for_database(self) -> bool:
        return self.stalled or any(live.retrying for live in list(self.tables.values()))

    async def table(self, table_id: int) -> LiveTable:
        if live := self.tables.get(table_id):
            return live
        if table_id not in self._loading:
            self._loading[table_id] = self.loop.create_task(self._load(table_id))
        live = await asyncio.shield(self._loading[table_id])
        # A sweep may have found it idle while this caller waited its turn.
        return self.tables.setdefault(table_id, live)

    async def mind(self, table_id: int, seq: int | None = None) -> None:
        """Bring a table up to date, and take its deadline in hand."""
        live = await self.table(table_id)
        await live.refresh(seq, mind=True)
        self.relay.tell(table_id, live.state.seq)

    def release_idle(self) -> None:
        for table_id in [table_id for table_id, live in self.tables.items() if live.idle]:
            del self.tables[table_id]
            self.relay.unfollow(table_id)

    async def set_stalled(self, stalled: bool) -> None:
        if stalled or self.stalled:
            self.serving_since = timezone.now()
        if stalled != self.stalled:
            self.stalled = stalled
            for live in list(self.tables.values()):
                await live.show_stall()

    def spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        """Run in the background. Whatever fails there is left for the next sweep to pick up."""
        task = self.loop.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, Refused):
            if isinstance(error, Error):
                metrics.DATABASE_ERRORS.inc()
            faults.report("A table's task", error)

    async def _load(self, table_id: int) -> LiveTable:
        try:
            return LiveTable(self, await self.database.read(store.load, table_id))
        finally:
            del self._loading[table_id]

    def _heard_here(self, table_id: int | None) -> None:
        if table_id is None:
            self.presence.recheck_soon()
            self.relay.tell(None)
        else:
            self.spawn(self.mind(table_id))

    def _heard(self, table_id: int | None, seq: int | None) -> None:
        """Another process has news: a move, or with no `seq`, chat or a coming or going."""
        if table_id is None:
            self.presence.recheck_soon()
        elif live := self.tables.get(table_id):
            if seq is None:
                self.spawn(live.hear_chat())
                self.spawn(self.presence.look([live]))
            elif seq > live.state.seq:
                self.spawn(live.refresh(seq))
