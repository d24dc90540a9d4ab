"""What every socket on the site does: read its cookie, keep to a rate, and close cleanly."""

import time
from collections.abc import Callable
from typing import Any, Protocol

from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer

# Close codes. docs/interfaces.md says what a client should do about each.
WHO_CHANGED = 4001
NO_SUCH_TABLE = 4004
TOO_MUCH = 4008
PARKED = 4010
RESTARTING = 4012

BURST = 100
MESSAGES_A_SECOND = 20


class TokenBucket:
    """A token bucket that may go into debt: past empty is too fast, past the debt is a flood."""

    __slots__ = ("_at", "_left")

    def __init__(self) -> None:
        self._left, self._at = float(BURST), time.monotonic()

    def spend(self, cost: int = 1) -> bool:
        now = time.monotonic()
        self._left = min(self._left + (now - self._at) * MESSAGES_A_SECOND, BURST) - cost
        self._at = now
        return self._left >= 0

    def refund(self) -> None:
        self._left += 1

    @property
    def flooded(self) -> bool:
        return self._left < -BURST


class Direct(Protocol):
    """What `serve` offers as `scope["direct"]`: text each way, without ASGI's queue."""

    on_text: Callable[[str], object] | None

    def send_text(self, text: str) -> None: ...


class Socket(AsyncWebsocketConsumer):  # type: ignore[misc]
    hung_up = False
    direct: Direct | None

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        # Channels' own loop would open a layer channel for each socket, and hop to the shared
        # database thread for each message, where one slow query stalls every other socket.
        self.scope, self.base_send, self.direct = scope, send, scope.get("direct")
        try:
            while True:
                message = await receive()
                await getattr(self, message["type"].replace(".", "_"))(message)
        except StopConsumer:
            pass
        finally:
            if self.direct:
                self.direct.on_text = None

    @property
    def cookies(self) -> str:
        headers: list[tuple[bytes, bytes]] = self.scope["headers"]
        return b"; ".join(value for name, value in headers if name == b"cookie").decode("latin-1")

    async def tell(self, text: str) -> None:
        if self.hung_up:
            return
        if self.direct:
            self.direct.send_text(text)
        else:
            await self.send(text)

    async def hang_up(self, code: int) -> None:
        if not self.hung_up:
            self.hung_up = True
            await self.close(code)
