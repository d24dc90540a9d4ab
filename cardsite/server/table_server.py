"""Daphne, with limits on what it reads, and an orderly stop."""

import asyncio
import contextlib
import gc
import sys
import time
from collections.abc import Callable
from typing import Any

from daphne.http_protocol import HTTPFactory, WebRequest
from daphne.server import Server
from twisted.internet import defer, reactor

from cardsite.server.crowding import Crowding
from cardsite.server.websocket_protocol import TableProtocol
from games.tables.live.sockets import RESTARTING

LARGEST_MESSAGE = 16 * 1024
# Well above the largest upload, so that a file a little too big gets the upload page's own words.
LARGEST_BODY = 8 * 1024 * 1024
SECONDS_TO_DRAIN = 5


class BoundedRequest(WebRequest):  # type: ignore[misc]
    """Daphne keeps a whole body, however large, before the site hears of the request."""

    received = 0

    def handleContentChunk(self, data: bytes) -> None:
        # The rest is read and dropped: a browser that is cut off while sending shows no message.
        self.received += len(data)
        if self.received <= LARGEST_BODY:
            super().handleContentChunk(data)

    def process(self) -> Any:
        if self.received <= LARGEST_BODY:
            return super().process()
        self.request_start = time.time()
        why = f"That is {self.received:,} bytes. An upload may be 1 MB. Go back and choose another."
        return self.basic_error(413, b"Too large", why)


class BoundedFactory(HTTPFactory):  # type: ignore[misc]
    def __init__(self, server: Server) -> None:
        super().__init__(server)
        self._crowding = Crowding(reactor, server.connections)

    def buildProtocol(self, addr: Any) -> Any:
        if not self._crowding.make_room():
            return None
        protocol = super().buildProtocol(addr)
        protocol.requestFactory = BoundedRequest
        return protocol


class TableServer(Server):  # type: ignore[misc]
    def __init__(
        self, application: Any, host: str, port: int, listening: Callable[[int], None]
    ) -> None:
        interface = host.strip("[]").replace(":", r"\:")
        super().__init__(
            application,
            endpoints=[f"tcp:port={port}:interface={interface}:backlog=2048"],
            websocket_max_message_size=LARGEST_MESSAGE,
            websocket_max_frame_size=LARGEST_MESSAGE,
        )
        self._listening = listening
        self._ports: list[Any] = []
        self.failure: str | None = None

    def run(self) -> None:
        _allow_many_sockets()
        # Thousands of sockets make full collections long enough to feel.
        gc.freeze()
        super().run()

    def listen_success(self, port: Any) -> None:
        # Daphne has no setting for its factory.
        port.factory = BoundedFactory(self)
        port.factory.doStart()
        self.ws_factory.protocol = TableProtocol
        self._ports.append(port)
        self._listening(port.getHost().port)

    def listen_error(self, failure: Any) -> None:
        cause = getattr(failure.value, "socketError", failure.value)
        self.failure = getattr(cause, "strerror", None) or str(cause)
        self.stop()

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        if isinstance(protocol, TableProtocol):
            scope["direct"] = protocol
        return super().create_application(protocol, scope)

    def kill_all_applications(self) -> Any:
        return defer.Deferred.fromFuture(asyncio.ensure_future(self._drain()))

    async def _drain(self) -> None:
        """Send sockets elsewhere, and let the pages being served finish."""
        for port in self._ports:
            port.stopListening()
        running = []
        for protocol, details in list(self.connections.items()):
            if isinstance(protocol, TableProtocol) and protocol.state == protocol.STATE_OPEN:
                protocol.sendClose(RESTARTING)
            if instance := details.get("application_instance"):
                running.append(instance)
        if running:
            await asyncio.wait(running, timeout=SECONDS_TO_DRAIN)
        # The last responses are still in Twisted's buffers.
        await asyncio.sleep(0.05)


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS reports no hard limit, yet refuses anything past its own.
        for wanted in (65_536, 10_240):
            with contextlib.suppress(ValueError, OSError):
                most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
                return
