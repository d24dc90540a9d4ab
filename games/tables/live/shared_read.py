"""One read for many who ask at once, as all of a killed server's sockets do."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from games.tables.live.database import Database, settle
from games.tables.live.tasks import Tasks

Question = TypeVar("Question")
Answer = TypeVar("Answer")

# Nobody is answered until all are, so the first must not wait for too many others.
MOST_AT_ONCE = 32


class SharedRead(Generic[Question, Answer]):
    """Whoever asks while a read is under way shares the next. A lone asker waits for nobody."""

    def __init__(
        self,
        database: Database,
        tasks: Tasks,
        query: Callable[[list[Question]], Sequence[Answer | Exception]],
    ) -> None:
        self._database, self._tasks, self._query = database, tasks, query
        self._waiting: list[tuple[Question, asyncio.Future[Answer]]] = []
        self._reading = False

    async def __call__(self, question: Question) -> Answer:
        answer: asyncio.Future[Answer] = self._tasks.loop.create_future()
        self._waiting.append((question, answer))
        if not self._reading:
            self._reading = True
            self._tasks.spawn(self._read_for_all())
        return await answer

    async def _read_for_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:MOST_AT_ONCE], self._waiting[MOST_AT_ONCE:]
            try:
                found = await self._database.read(self._query, [asked for asked, _ in batch])
            except Exception as error:
                found = [error] * len(batch)
            for (_, answer), outcome in zip(batch, found, strict=True):
                settle(answer, outcome)
        self._reading = False
