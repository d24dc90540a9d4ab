"""A table's socket. The session decides the seat; a message never does."""

from collections import Counter
from functools import partial

import msgspec
from django.db import Error
from django.http import parse_cookie

from games.accounts.guests import Banned
from games.bots import runner
from games.catalog import CATALOG
from games.tables import chat, frames, watchers
from games.tables.flow import finishing, play, seating
from games.tables.flow.state import TableState
from games.tables.live import changes, faults, messages, metrics
from games.tables.live.identity import Identity
from games.tables.live.registry import TableRegistry
from games.tables.live.sockets import (
    NO_SUCH_TABLE,
    PARKED,
    RESTARTING,
    TOO_MUCH,
    WHO_CHANGED,
    Socket,
    TokenBucket,
)
from games.tables.live.table import LiveTable
from games.tables.models import Table
from games.tables.parking import Parked
from games.web.refused import Refused

# In one process: for a player, and for all the visitors from one address who have never sat down.
SOCKETS_A_PLAYER = 32
SOCKETS_AN_ADDRESS = 256
WATCHERS_A_TABLE = 100

_open_sockets: Counter[int | str] = Counter()


class TableConsumer(Socket):
    identity: Identity | None = None
    player: int | None = None
    live: LiveTable
    _counted_as: int | str | None = None

    async def connect(self) -> None:
        self.registry: TableRegistry = self.scope["tables"]
        self.services, self.bucket = self.registry.services, TokenBucket()
        await self.accept()
        try:
            await self._join(self.scope["url_route"]["kwargs"]["code"])
        except Table.DoesNotExist:
            await self.hang_up(NO_SUCH_TABLE)
        except Banned:
            await self.hang_up(WHO_CHANGED)
        except Refused as refusal:
            await self._refuse(refusal)
            await self.hang_up(PARKED if isinstance(refusal, Parked) else TOO_MUCH)
        except Error as error:
            faults.report("Opening a socket", error)
            await self.tell(frames.encode({"type": "stalled", "stalled": True}))
            await self.hang_up(RESTARTING)

    async def disconnect(self, code: int) -> None:
        self.hung_up = True
        if self._counted_as is None:
            return
        _open_sockets[self._counted_as] -= 1
        if not _open_sockets[self._counted_as]:
            del _open_sockets[self._counted_as]
        metrics.SOCKETS.dec()
        self.live.watchers.discard(self)
        if self.player is not None and self.player not in self.live.here:
            self.registry.presence.moved(self.live, gone=self.player)
            await self.live.show_presence()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if message := await self._read(text_data):
            # In its own task, so that pings are still answered while a move waits to be stored.
            self.services.tasks.spawn(self._answer(message))

    async def _receive_directly(self, text: str) -> None:
        if message := await self._read(text):
            await self._answer(message)

    async def _read(self, text: str | None) -> messages.Message | None:
        if self.hung_up:
            return None
        if not self.bucket.spend():
            if self.bucket.flooded:
                await self.hang_up(TOO_MUCH)
            await self._refuse(Refused("Too many messages. Wait a moment.", "slow_down"))
            return None
        try:
            return messages.decoder.decode(text or "")
        except (msgspec.DecodeError, RecursionError) as error:
            why = str(error)[:200] if text else "it must be JSON text"
            await self._refuse(Refused(f"That message cannot be read: {why}.", "invalid"))
            return None

    async def _join(self, code: str) -> None:
        table_id, seq, said, self.identity = await self.registry.find((code, self.cookies))
        self.player = self.identity.player if self.identity else None
        self.browser = watchers.browser_of(parse_cookie(self.cookies))
        self.watchers_shown: list[frames.Frame] = []
        self.live = live = await self.registry.table(table_id)
        self._count_in()
        first_here = not live.watchers
        await live.admit(self, seq, said)
        self.services.relay.follow(table_id)
        self.registry.presence.moved(live)
        spawn = self.services.tasks.spawn
        spawn(live.change(partial(seating.come_back, player=self.player)))
        if first_here:
            # Before any message is read, or a quick "Play again" would find the others gone.
            await self.registry.presence.look_at(live)
        if self.direct:
            self.direct.on_text = lambda text: spawn(self._receive_directly(text))

    def _count_in(self) -> None:
        who = self.player or str((self.scope.get("client") or [""])[0])
        if _open_sockets[who] >= (SOCKETS_A_PLAYER if self.player else SOCKETS_AN_ADDRESS):
            raise Refused("You have too many tables open at once. Close a tab.", "slow_down")
        watching = self.live.state.seat_of(self.player) is None
        if watching and len(self.live.watchers) >= WATCHERS_A_TABLE:
            raise Refused("This table has as many watchers as it can hold.", "slow_down")
        _open_sockets[who] += 1
        self._counted_as = who
        metrics.SOCKETS.inc()

    async def _answer(self, message: messages.Message) -> None:
        live, database = self.live, self.services.database
        try:
            match message:
                case messages.Act(seq, action):
                    await live.change(lambda table: play.act(table, self.player, seq, action), seq)
                    # The game itself bounds how fast legal moves can come.
                    self.bucket.refund()
                case messages.Finish(seq):
                    await live.change(partial(finishing.finish, player=self.player, seq=seq), seq)
                case messages.Skip(seq):
                    await live.change(partial(finishing.skip, player=self.player, seq=seq), seq)
                case messages.Ping():
                    await self.tell('{"type":"pong"}')
                case messages.Hint(seq):
                    await self._hint(live.state, seq)
                case messages.Say(text):
                    await database.write(chat.say, live.state, self.player, text)
                    self.services.relay.tell(live.state.id)
                    await live.hear_chat()
                case messages.ReportLine(number):
                    await database.write(chat.report, live.state, self.player, number)
                    await self.tell(frames.encode({"type": "reported", "id": number}))
                case _:
                    await live.change(
                        lambda table: changes.asked_for(message, table, self.player, live.connected)
                    )
        except Refused as refusal:
            await self._refuse(refusal)
        except Error:
            await self._refuse(Refused("That cannot be saved just now. Try again.", "slow_down"))
            raise

    async def _hint(self, table: TableState, seq: int) -> None:
        if not table.setup.hints:
            raise Refused("Hints are off at this table.")
        seat = play.seat_to_answer(table, self.player, seq)
        if seat != table.match.to_act:
            raise Refused("It is not your turn.")
        # A search costs as much as many messages. Asking again gets the same answer.
        self.bucket.spend(10)
        hint = await runner.hint(CATALOG[table.game.slug].bots, play.bots_view(table, seat), seed=0)
        await self.tell(
            frames.encode({"type": "hint", "seq": seq, "action": hint.action, "why": hint.why})
        )

    async def _refuse(self, refusal: Refused) -> None:
        metrics.REFUSALS.labels(refusal.code).inc()
        await self.tell(frames.encode(frames.error(refusal.code, str(refusal))))
