"""People who keep playing whatever happens, and remember all that they were shown."""

import asyncio
import contextlib
import hashlib
import random
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import msgspec
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import WebSocketException

from tests.rig.processes import HOST, Site
from tests.rig.sockets import Frame, act, open_socket, read_frame

THINKING = (0.1, 0.8)
RECONNECT_AFTER = 0.2


class Shown(NamedTuple):
    at: float
    seq: int
    # Someone who was gone when a rematch began watches it until they have their seat back.
    watching: bool
    digest: str


@dataclass
class Visit:
    """One socket's life, by the wall clock, which the servers' logs share."""

    opened: float
    port: int
    closed: float = float("inf")
    states: list[Shown] = field(default_factory=list)
    # When it was told that the table was waiting for the database.
    stalls: list[float] = field(default_factory=list)


@dataclass
class Diary:
    code: str
    seat: int
    visits: list[Visit] = field(default_factory=list)
    # Each action with the `seq` it answered.
    sent: set[tuple[int, str]] = field(default_factory=set)
    # The `seq` of each result at which they asked to play again.
    asked_again: set[int] = field(default_factory=set)


def digest(view: bytes) -> str:
    return hashlib.sha256(
        msgspec.json.encode(msgspec.json.decode(view), order="sorted")
    ).hexdigest()[:16]


class Player:
    def __init__(self, diary: Diary, cookie: str, *, dozes: bool) -> None:
        self.diary, self.cookie = diary, cookie
        # One who dozes lets the clock run out now and then.
        self.dozes = dozes
        self.rng = random.Random(f"{diary.code} {diary.seat}")
        # They stay seated even so: a friend's rematch may already be on its way.
        self.done = False

    async def play(self, sites: Sequence[Site], last_match: asyncio.Event) -> None:
        """Until cancelled. Once `last_match` is set, they ask for no other."""
        while True:
            port = self.rng.choice(sites).port
            url = f"ws://{HOST}:{port}/ws/t/{self.diary.code}/"
            with contextlib.suppress(OSError, WebSocketException):
                async with await open_socket(url, self.cookie) as link:
                    self.diary.visits.append(visit := Visit(time.time(), port))
                    try:
                        await self._sit(link, visit, last_match)
                    finally:
                        visit.closed = time.time()
            await asyncio.sleep(RECONNECT_AFTER)

    async def _sit(self, link: ClientConnection, visit: Visit, last_match: asyncio.Event) -> None:
        state: Frame | None = None
        answer_at: float | None = None
        while True:
            try:
                async with asyncio.timeout(answer_at and answer_at - time.time()):
                    frame = read_frame(await link.recv())
            except TimeoutError:
                assert state
                if state.winners and last_match.is_set():
                    self.done, answer_at = True, None
                    continue
                await self._answer(link, state)
                # Like a person, who taps again when nothing seems to happen.
                answer_at = time.time() + 2
                continue
            if frame.type == "stalled" and frame.stalled:
                visit.stalls.append(time.time())
            elif frame.type == "state":
                state, now, self.done = frame, time.time(), False
                view = digest(bytes(state.view))
                visit.states.append(Shown(now, state.seq, state.seat is None, view))
                answer_at = now + self._thinking() if state.legal or state.winners else None

    def _thinking(self) -> float:
        return 7 if self.dozes and self.rng.random() < 0.1 else self.rng.uniform(*THINKING)

    async def _answer(self, link: ClientConnection, state: Frame) -> None:
        if state.winners:
            self.diary.asked_again.add(state.seq)
            await link.send('{"type":"rematch"}')
            return
        action = self.rng.choice(state.legal)
        self.diary.sent.add((state.seq, action))
        # Sent twice, as by a double tap.
        for _ in range(2):
            await link.send(act(state.seq, action))
