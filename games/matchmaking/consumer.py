"""The waiting page's socket. It only listens; staying connected is what keeps the place."""

from django.db import Error

from games.accounts.guests import Banned
from games.catalog import GAMES
from games.matchmaking.news import NOT_QUEUED, Frame
from games.matchmaking.queue_loop import Place, queue_loop
from games.tables import frames
from games.tables.live.identity import identify
from games.tables.live.sockets import (
    NO_SUCH_TABLE,
    RESTARTING,
    TOO_MUCH,
    WHO_CHANGED,
    Socket,
    TokenBucket,
)

SOCKETS_A_PLAYER = 8
DONE = 1000


class QueueConsumer(Socket):
    told: Frame | None = None

    async def connect(self) -> None:
        self.bucket = TokenBucket()
        await self.accept()
        game = self.scope["url_route"]["kwargs"]["game"]
        if game not in GAMES:
            return await self.hang_up(NO_SUCH_TABLE)
        try:
            identity = await self.scope["tables"].services.database.read(identify, self.cookies)
        except Banned:
            return await self.hang_up(WHO_CHANGED)
        except Error:
            return await self.hang_up(RESTARTING)
        if identity is None:
            return await self.report(NOT_QUEUED)
        place = Place(game, identity.player)
        if queue_loop.sockets_at(place) >= SOCKETS_A_PLAYER:
            return await self.hang_up(TOO_MUCH)
        return queue_loop.arrive(self, place)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self.bucket.spend():
            queue_loop.depart(self)
            await self.hang_up(TOO_MUCH)

    async def disconnect(self, code: int) -> None:
        self.hung_up = True
        queue_loop.depart(self)

    async def report(self, frame: Frame) -> None:
        if frame != self.told:
            self.told = frame
            await self.tell(frames.encode(frame))
        if frame["type"] != "waiting":
            queue_loop.depart(self)
            await self.hang_up(DONE)
