"""Websocket clients light enough that thousands cost less than the server they measure."""

import resource

import msgspec
from websockets.asyncio.client import ClientConnection, connect


class Frame(msgspec.Struct):
    """The parts of a table's messages that a player needs in order to go on."""

    type: str
    seq: int = -1
    seat: int | None = None
    legal: list[str] = []
    winners: list[int] = []
    view: msgspec.Raw = msgspec.Raw(b"")
    code: str = ""
    stalled: bool = False


read_frame = msgspec.json.Decoder(Frame).decode


def act(seq: int, action: str) -> str:
    return msgspec.json.encode({"type": "act", "seq": seq, "action": action}).decode()


async def open_socket(url: str, cookie: str = "", patience: float = 60) -> ClientConnection:
    """It answers the server's pings, and like a browser sends none of its own."""
    return await connect(
        url,
        additional_headers={"Cookie": cookie},
        compression=None,
        ping_interval=None,
        open_timeout=patience,
        proxy=None,
    )


def allow_many_sockets() -> int:
    """Returns the new limit on open files, which the servers started afterwards inherit."""
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    most = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
    return most
