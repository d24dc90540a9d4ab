"""The tables that this process has cached. Any process may hold any table; the log decides."""

import asyncio

from games.tables import store
from games.tables.flow import deadlines
from games.tables.flow.state import TableState
from games.tables.live import arrivals
from games.tables.live.database import Database
from games.tables.live.health import Health
from games.tables.live.presence import Presence
from games.tables.live.relay import Relay
from games.tables.live.services import Services
from games.tables.live.shared_read import SharedRead
from games.tables.live.table import LiveTable
from games.tables.live.tasks import Tasks


class TableRegistry:
    def __init__(self) -> None:
        database, tasks = Database(), Tasks()
        self.services = Services(database, Health(), Relay(self._changed_elsewhere), tasks)
        self.find = SharedRead(database, tasks, arrivals.find_all)
        self._read = SharedRead(database, tasks, store.load_all)
        self.presence = Presence(self.services)
        self.tables: dict[int, LiveTable] = {}
        self._loading: dict[int, asyncio.Task[LiveTable]] = {}

    async def table(self, table_id: int) -> LiveTable:
        if live := self.tables.get(table_id):
            return live
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
        live = await asyncio.shield(self._loading[table_id])
        # A sweep may have found it idle while this caller waited its turn.
        return self.tables.setdefault(table_id, live)

    async def take_over(self, table_id: int, seq: int | None = None) -> None:
        """Bring a table up to date, and schedule its deadline in this process."""
        live = await self.table(table_id)
        await live.refresh(seq)
        live.schedule_deadline()
        self.services.relay.tell(table_id, live.state.seq)

    async def correct_deadline(self, table_id: int, seq: int) -> None:
        await (await self.table(table_id)).change(deadlines.restart_if_too_far, seq)

    def release_idle(self) -> None:
        for table_id in [table_id for table_id, live in self.tables.items() if live.idle]:
            del self.tables[table_id]
            self.services.relay.unfollow(table_id)

    async def set_stalled(self, stalled: bool) -> None:
        health = self.services.health
        if stalled or health.stalled:
            health.interrupted()
        if stalled != health.stalled:
            health.stalled = stalled
            for live in list(self.tables.values()):
                await live.show_stall()

    def changed_here(self, table_id: int, state: TableState | None) -> None:
        """A page or a command in this process changed the table. Its `state` saves reading it."""
        seq = None
        if state and table_id not in self.tables and table_id not in self._loading:
            self.tables[table_id] = LiveTable(self.services, state, self.presence.moved)
            seq = state.seq
        self.services.tasks.spawn(self.take_over(table_id, seq))

    def recheck_identities(self) -> None:
        self.presence.recheck_soon()
        self.services.relay.tell(None)

    async def _load(self, table_id: int) -> LiveTable:
        try:
            return LiveTable(self.services, await self._read(table_id), self.presence.moved)
        finally:
            del self._loading[table_id]

    def _changed_elsewhere(self, table_id: int | None, seq: int | None) -> None:
        """Another process has news: a move, or with no `seq`, chat or a coming or going."""
        spawn = self.services.tasks.spawn
        if table_id is None:
            self.presence.recheck_soon()
        elif live := self.tables.get(table_id):
            if seq is None:
                spawn(live.hear_chat())
                spawn(self.presence.look_at(live))
            elif seq > live.state.seq:
                spawn(live.refresh(seq))
