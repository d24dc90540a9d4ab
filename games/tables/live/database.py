"""The event loop's way to the database: a thread that stores moves, and a few for the rest.

They are apart from the threads that serve pages, so a slow page never holds up a move.
"""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from django.db import Error, connection, transaction
from psycopg.errors import DeadlockDetected, LockNotAvailable

from games.tables import store
from games.tables.flow.state import TableState
from games.tables.live.health import OUTAGES

T = TypeVar("T")
Changes = list[tuple[TableState, TableState]]
Pending = tuple[TableState, TableState, asyncio.Future[bool]]

# Small enough that one batch never keeps the tables in the next waiting long.
LARGEST_BATCH = 256
# On PostgreSQL, a batch waits only this long for a row that another process holds.
BATCH_LOCK_TIMEOUT = "SET LOCAL lock_timeout = '100ms'"


class NotStored(Exception):
    """A fault of the table's own, which is its `__cause__`."""


class Database:
    def __init__(self) -> None:
        # Each thread keeps a connection, and settings.py counts them.
        self._writer = ThreadPoolExecutor(1, "table-writer")
        # SQLite has one lock for everything, so there a second writer could only get in the way.
        self._other_writers = (
            ThreadPoolExecutor(2, "table-other")
            if connection.vendor == "postgresql"
            else self._writer
        )
        self._readers = ThreadPoolExecutor(2, "table-reader")
        self._spare = ThreadPoolExecutor(1, "table-spare")
        self._pending: list[Pending] = []
        self._writing = False

    async def read(self, query: Callable[..., T], *args: Any) -> T:
        return await asyncio.wrap_future(self._readers.submit(_run, query, *args))

    async def write(self, query: Callable[..., T], *args: Any) -> T:
        return await asyncio.wrap_future(self._other_writers.submit(_run, query, *args))

    async def aside(self, work: Callable[..., T], *args: Any) -> T:
        """For work that may be slow, which must hold up neither moves nor reads."""
        return await asyncio.wrap_future(self._spare.submit(_run, work, *args))

    def commit(self, old: TableState, new: TableState, *, alone: bool) -> Awaitable[bool]:
        """Done once the change is on disk; false if another process changed or holds the table.

        Changes that arrive while one transaction is being written share the next. One that has
        failed before goes `alone`, where its waiting delays no other.
        """
        if alone:
            return self.write(_commit_alone, old, new)
        loop = asyncio.get_running_loop()
        stored: asyncio.Future[bool] = loop.create_future()
        self._pending.append((old, new, stored))
        if not self._writing:
            self._writing = True
            loop.call_soon(self._write_batch, loop)
        return stored

    def _write_batch(self, loop: asyncio.AbstractEventLoop) -> None:
        batch, self._pending = self._pending[:LARGEST_BATCH], self._pending[LARGEST_BATCH:]
        self._writer.submit(self._store, loop, batch)

    def _store(self, loop: asyncio.AbstractEventLoop, batch: list[Pending]) -> None:
        outcomes = _commit_each([(old, new) for old, new, _ in batch], _commit_briskly)
        loop.call_soon_threadsafe(self._settle, loop, batch, outcomes)

    def _settle(
        self,
        loop: asyncio.AbstractEventLoop,
        batch: list[Pending],
        outcomes: list[bool | Exception],
    ) -> None:
        for (_, _, stored), outcome in zip(batch, outcomes, strict=True):
            settle(stored, outcome)
        self._writing = bool(self._pending)
        if self._writing:
            self._write_batch(loop)


def settle(waiting: asyncio.Future[T], outcome: T | Exception) -> None:
    """Give one asker in a batch its own outcome, unless it has stopped waiting."""
    if waiting.cancelled():
        return
    if isinstance(outcome, Exception):
        waiting.set_exception(outcome)
    else:
        waiting.set_result(outcome)


def _commit_briskly(changes: Changes) -> list[bool]:
    with transaction.atomic(savepoint=False):
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute(BATCH_LOCK_TIMEOUT)
        return store.commit(changes)


def _commit_each(
    changes: Changes, commit: Callable[[Changes], list[bool]]
) -> list[bool | Exception]:
    try:
        return list(_run(commit, changes))
    except Exception as error:
        locked = _is_locked(error)
        if isinstance(error, OUTAGES) and not locked:
            return [error] * len(changes)
        if len(changes) == 1:
            own = NotStored()
            own.__cause__ = error
            return [False if locked else own]
    # One table's fault must not fail the others that shared its transaction.
    return [outcome for change in changes for outcome in _commit_each([change], commit)]


def _commit_alone(old: TableState, new: TableState) -> bool:
    (outcome,) = _commit_each([(old, new)], store.commit)
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


def _run(query: Callable[..., T], *args: Any) -> T:
    try:
        return query(*args)
    except Error as error:
        # The server may have restarted; the next query connects afresh.
        connection.close()
        # The pool would find its dead connections one by one, and pause for longer after each.
        if not _is_locked(error) and (pool := getattr(connection, "pool", None)):
            pool.check()
        raise


def _is_locked(error: Exception) -> bool:
    return isinstance(error.__cause__, LockNotAvailable | DeadlockDetected)
