"""The waiting page's socket. It only listens; staying connected is what keeps the place."""

from django.db import Error

from games.catalog import GAMES
from games.matchmaking.news import NOT_QUEUED, Frame
from games.matchmaking.usher import Place, usher
from games.tables import frames
from games.tables.hall import Hall
from games.tables.identity import Banned, identify
from games.tables.sockets import NO_SUCH_TABLE, RESTARTING, TOO_MUCH, WHO_CHANGED, Allowance, Socket

SOCKETS_A_PLAYER = 8
DONE = 1000


class QueueConsumer(Socket):
    told: Frame | None = None

    async def connect(self) -> None:
        self.allowance = Allowance()
        await self.accept()
        game = self.scope["url_route"]["kwargs"]["game"]
        if game not in GAMES:
            return await self.hang_up(NO_SUCH_TABLE)
        try:
            identity = await Hall.open().database.read(identify, self.cookies)
        except Banned:
            return await self.hang_up(WHO_CHANGED)
        except Error:
            return await self.hang_up(RESTARTING)
        if identity is None:
            return await self.report(NOT_QUEUED)
        place = Place(game, identity.player)
        if usher.sockets_at(place) >= SOCKETS_A_PLAYER:
            return await self.hang_up(TOO_MUCH)
        return usher.arrive(self, place)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self.allowance.spend():
            usher.depart(self)
            await self.hang_up(TOO_MUCH)

    async def disconnect(self, code: int) -> None:
        self.hung_up = True
        usher.depart(self)

    async def report(self, frame: Frame) -> None:
        if frame != self.told:
            self.told = frame
            await self.tell(frames.encode(frame))
        if frame["type"] != "waiting":
            usher.depart(self)
            await self.hang_up(DONE)
