"""The servers being compared, and how a client talks to each."""

import json
import os
import random
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import msgspec
from websockets.asyncio.client import ClientConnection

from tests.rig.processes import HOST, ROOT, Process, Redis, Site, program
from tests.rig.sockets import act, open_socket, read_frame

SEATS = 4
BOARDGAME_IO = "boardgame.io@0.50.2"


class Sight(msgspec.Struct):
    """What one message told a seat."""

    seq: int | None = None
    # The move to make when the table is next asked for one, and anything to answer at once.
    move: str | None = None
    reply: str | None = None


class Contestant:
    server: Process
    # The database and Redis, whose CPU counts as the server's.
    behind: Sequence[Process] = ()

    async def join(self, table: int, seat: int) -> ClientConnection:
        raise NotImplementedError

    def read(self, text: str, table: int, seat: int) -> Sight:
        raise NotImplementedError

    @property
    def cpu_seconds(self) -> float:
        return sum(process.cpu_seconds for process in (self.server, *self.behind))


class Ours(Contestant):
    def __init__(self, site: Site, behind: Sequence[Process], tables: int) -> None:
        self.server, self.behind, self.rng = site, behind, random.Random(0)
        # By the site's own checkout, which may be an earlier one.
        seeding = (
            "import json; from cardsite.startup import migrate; migrate(); "
            "from benchmarks.load.seeding import four_handed_tables; "
            f"print(json.dumps(four_handed_tables({tables})))"
        )
        seeded = site.manage("shell", "--no-imports", "--command", seeding)
        seeded.check_returncode()
        self.tables = json.loads(seeded.stdout)

    async def join(self, table: int, seat: int) -> ClientConnection:
        code, cookies = self.tables[table]
        return await open_socket(f"ws://{HOST}:{self.server.port}/ws/t/{code}/", cookies[seat])

    def read(self, text: str, table: int, seat: int) -> Sight:
        frame = read_frame(text)
        if frame.type == "error":
            raise RuntimeError(text)
        if frame.type != "state":
            return Sight()
        if frame.winners and seat == 0:
            return Sight(frame.seq, '{"type":"start"}')
        return Sight(
            frame.seq, act(frame.seq, self.rng.choice(frame.legal)) if frame.legal else None
        )


class Baseline(Process):
    """A server whose frames can be padded to the size of ours."""

    def __init__(self, arguments: Sequence[str], **environment: str) -> None:
        super().__init__()
        self.arguments = arguments
        self.environment = {**os.environ, "PORT": str(self.port), "PADDING": "0", **environment}
        self.spawn_options = {"env": self.environment}

    def command(self) -> Sequence[str]:
        return [argument.format(port=self.port) for argument in self.arguments]


class Echo(Contestant):
    server: Baseline

    def __init__(self, redis: Redis) -> None:
        daphne = [sys.executable, "-m", "daphne", "-v", "0", "-b", HOST, "-p", "{port}"]
        self.behind = [redis]
        self.server = Baseline(
            [*daphne, "benchmarks.load.echo:application"], REDIS_URL=redis.url, PYTHONPATH=str(ROOT)
        )

    async def join(self, table: int, seat: int) -> ClientConnection:
        return await open_socket(f"ws://{HOST}:{self.server.port}/{table}/")

    def read(self, text: str, table: int, seat: int) -> Sight:
        seq = read_frame(text).seq
        return Sight(seq, act(seq, "play 9H") if seq % SEATS == seat else None)


class BoardgameState(msgspec.Struct):
    number: int = msgspec.field(name="_stateID")


class Boardgame(Contestant):
    """Spoken to in Socket.IO's own framing, so that every contestant has the same client."""

    server: Baseline
    EVENT = "42/turns,"
    _read_update = msgspec.json.Decoder(tuple[str, str, BoardgameState, msgspec.Raw]).decode

    def __init__(self) -> None:
        self.server = Baseline([program("node"), str(Path(__file__).with_name("boardgame.cjs"))])
        folder = self.server.folder
        install = [program("npm"), "install", "--silent", "--prefix", str(folder), BOARDGAME_IO]
        subprocess.run(install, check=True)
        self.server.environment |= {
            "NODE_PATH": str(folder / "node_modules"),
            "NODE_ENV": "production",
        }

    async def join(self, table: int, seat: int) -> ClientConnection:
        link = await open_socket(
            f"ws://{HOST}:{self.server.port}/socket.io/?EIO=4&transport=websocket"
        )
        await link.recv()
        await link.send("40/turns,")
        await link.recv()
        await link.send(self.EVENT + json.dumps(["sync", str(table), str(seat), None, SEATS]))
        return link

    def read(self, text: str, table: int, seat: int) -> Sight:
        if text == "2":
            return Sight(reply="3")
        event = text.removeprefix(self.EVENT)
        if event.startswith('["update"'):
            seq = self._read_update(event)[2].number
        elif event.startswith('["sync"'):
            seq = json.loads(event)[2]["state"]["_stateID"]
        else:
            return Sight()
        if seq % SEATS != seat:
            return Sight(seq)
        move = {"type": "MAKE_MOVE", "payload": {"type": "play", "args": [], "playerID": str(seat)}}
        return Sight(seq, self.EVENT + json.dumps(["update", move, seq, str(table), str(seat)]))
