"""One loop a process looks after all of its waiting sockets, and rests when there are none."""

import asyncio
import contextlib
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple, Protocol

from django.db import close_old_connections

from games.catalog import GAMES
from games.matchmaking import matcher, news, tickets
from games.tables.live import faults

SECONDS_BETWEEN_ROUNDS = 0.5
# A crowd arriving at once shares a round.
SHORTEST_PAUSE = 0.05
SECONDS_BETWEEN_RENEWALS = tickets.LEASE.total_seconds() / 3

# Its own thread: a slow query here holds up neither the sockets nor the tables' writes.
_thread = ThreadPoolExecutor(1, "matchmaking")
_looking: set[str] = set()


class Place(NamedTuple):
    game: str
    player: int


class Listener(Protocol):
    async def report(self, frame: news.Frame) -> None: ...


class QueueLoop:
    def __init__(self) -> None:
        self.sockets: dict[Listener, Place] = {}
        # The places whose leases this process has been renewing.
        self.held: set[Place] = set()
        self.departed: set[Place] = set()
        self.renewed_at = 0.0
        self.task: asyncio.Task[None] | None = None
        self.changed = asyncio.Event()

    def sockets_at(self, place: Place) -> int:
        return list(self.sockets.values()).count(place)

    def arrive(self, socket: Listener, place: Place) -> None:
        self.sockets[socket] = place
        if self.task is None or self.task.done():
            self.changed = asyncio.Event()
            self.task = asyncio.create_task(self._run())
        self.changed.set()

    def depart(self, socket: Listener) -> None:
        if place := self.sockets.pop(socket, None):
            self.departed.add(place)
            self.changed.set()

    async def _run(self) -> None:
        while self.sockets or self.departed:
            self.changed.clear()
            try:
                await self._make_round()
            except Exception as error:
                faults.report("Matchmaking", error)
                await asyncio.sleep(2)
            await asyncio.sleep(SHORTEST_PAUSE)
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self.changed.wait(), SECONDS_BETWEEN_ROUNDS)

    async def _make_round(self) -> None:
        sockets, departed, self.departed = dict(self.sockets), self.departed, set()
        here = set(sockets.values())
        frames = await asyncio.wrap_future(_thread.submit(self._consult, here, departed - here))
        for socket, place in sockets.items():
            if socket in self.sockets:
                await socket.report(frames.get(place, news.NOT_QUEUED))

    def _consult(self, here: set[Place], departed: set[Place]) -> dict[Place, news.Frame]:
        try:
            self._keep_leases(here, departed)
            frames: dict[Place, news.Frame] = {}
            for slug in {place.game for place in here}:
                matcher.seat_those_ready(GAMES[slug])
                told = news.for_players(GAMES[slug], _players(here, slug))
                frames |= {Place(slug, player): frame for player, frame in told.items()}
            return frames
        finally:
            close_old_connections()

    def _keep_leases(self, here: set[Place], departed: set[Place]) -> None:
        due = time.monotonic() - self.renewed_at > SECONDS_BETWEEN_RENEWALS
        for slug in GAMES:
            tickets.lapse(slug, _players(departed, slug))
            tickets.renew(slug, _players(here if due else here - self.held, slug))
        self.held = here
        if due:
            self.renewed_at = time.monotonic()
            tickets.forget_old()


def look_for_opponents(game: str, **_: Any) -> None:
    """A party has no socket here: its table says, at each sweep, that it is waiting."""
    if game not in _looking:
        _looking.add(game)
        _thread.submit(_look, game)


def _look(game: str) -> None:
    try:
        matcher.seat_those_ready(GAMES[game])
    except Exception as error:
        faults.report("Matchmaking", error)
    finally:
        _looking.discard(game)
        close_old_connections()


def _players(places: set[Place], game: str) -> list[int]:
    return [place.player for place in places if place.game == game]


queue_loop = QueueLoop()
