"""Four sockets at each of many tables, moving flat out or at a set rate."""

import asyncio
import contextlib
import random
import time

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosedOK

from benchmarks.load.contestants import SEATS, Contestant

JOINING_AT_ONCE = 25


class Table:
    def __init__(self, contestant: Contestant, number: int) -> None:
        self.contestant, self.number = contestant, number
        self.links: list[ClientConnection] = []
        self.frames = self.bytes = 0
        self._seen = [-1] * SEATS
        self._next: tuple[int, int, str] | None = None
        # Set while every seat has seen the latest state, and one of them has a move.
        self._ready = asyncio.Event()
        self._turn = asyncio.Lock()
        self._sent: tuple[int, float] | None = None
        self._took = 0.0

    async def join(self, tasks: asyncio.TaskGroup) -> None:
        for seat in range(SEATS):
            self.links.append(await self.contestant.join(self.number, seat))
            tasks.create_task(self._listen(seat))
        await self._ready.wait()

    async def move(self) -> float:
        """Seconds from sending a move until the last seat has seen it."""
        async with self._turn:
            assert self._next
            (seq, seat, text), self._next = self._next, None
            self._ready.clear()
            self._sent = seq, time.perf_counter()
            await self.links[seat].send(text)
            await self._ready.wait()
            return self._took

    async def _listen(self, seat: int) -> None:
        async for text in self.links[seat]:
            assert isinstance(text, str)
            sight = self.contestant.read(text, self.number, seat)
            if sight.reply:
                # A ping may cross our own goodbye.
                with contextlib.suppress(ConnectionClosedOK):
                    await self.links[seat].send(sight.reply)
            if sight.seq is None:
                continue
            self._seen[seat] = sight.seq
            if sight.move:
                self._next = sight.seq, seat, sight.move
            if self._sent:
                self.frames, self.bytes = self.frames + 1, self.bytes + len(text)
                if min(self._seen) > self._sent[0]:
                    self._took, self._sent = time.perf_counter() - self._sent[1], None
            if self._next and min(self._seen) == self._next[0]:
                self._ready.set()


class Crowd:
    def __init__(self, contestant: Contestant, count: int) -> None:
        self.tables = [Table(contestant, number) for number in range(count)]

    @property
    def frame_size(self) -> float:
        return sum(table.bytes for table in self.tables) / sum(
            table.frames for table in self.tables
        )

    async def join(self, tasks: asyncio.TaskGroup) -> None:
        waiting = iter(self.tables)

        async def join_in_turn() -> None:
            for table in waiting:
                await table.join(tasks)

        await asyncio.gather(*(join_in_turn() for _ in range(JOINING_AT_ONCE)))

    async def leave(self) -> None:
        await asyncio.gather(*(link.close() for table in self.tables for link in table.links))

    async def flat_out(self, moves: int) -> int:
        """Every table moves again as soon as it can. Returns the number of moves made."""
        each = max(moves // len(self.tables), 1)

        async def play(table: Table) -> None:
            for _ in range(each):
                await table.move()

        await asyncio.gather(*map(play, self.tables))
        return each * len(self.tables)

    async def paced(self, rate: float, seconds: float) -> list[float]:
        """Moves arrive at random moments, whether or not the server is keeping up."""
        rng, at, moves = random.Random(0), time.perf_counter(), []
        for number in range(int(rate * seconds)):
            at += rng.expovariate(rate)
            await asyncio.sleep(at - time.perf_counter())
            moves.append(asyncio.create_task(self.tables[number % len(self.tables)].move()))
        return await asyncio.gather(*moves)
