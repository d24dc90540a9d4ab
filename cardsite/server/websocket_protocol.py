"""One websocket, with less work for each message than Autobahn does by itself."""

import time
from collections.abc import Callable
from functools import partial

from daphne.ws_protocol import WebSocketProtocol

from cardsite.server.websocket_writer import WHOLE_TEXT, SocketWriter

MASKED = 0x80
# Two bytes and the mask, before a payload whose length fits in the second byte.
HEADER, LONGEST_SHORT = 6, 125


class TableProtocol(WebSocketProtocol):  # type: ignore[misc]
    # Say why a socket is closed, as with 1009 for too large a message. By default it is reset.
    failByDrop = False
    # By default it is reset after a second, and a slow client loses its last message.
    closeHandshakeTimeout = 20
    # Autobahn would copy these options from the factory, and pretty-print them for each socket.
    CONFIG_ATTRS = ()
    # A consumer that is ready sets it, and then gets most messages without Daphne's queue.
    on_text: Callable[[str], object] | None = None

    def connectionMade(self) -> None:
        for option in WebSocketProtocol.CONFIG_ATTRS:
            if not hasattr(self, option):
                setattr(self, option, getattr(self.factory, option))
        super().connectionMade()
        self.writer = SocketWriter(self.transport, partial(self.dropConnection, abort=True))

    def dataReceived(self, data: bytes) -> None:
        """Nearly every message arrives whole and alone. All else is left to Autobahn."""
        between_messages = self.state == self.STATE_OPEN and not (
            self.data or self.current_frame or self.inside_message or self.autoPingPending
        )
        # Nothing may overtake a message that is still in the queue.
        on_text = self.on_text if self.on_text and self.application_queue.empty() else None
        if on_text and between_messages and (payload := short_text(data)):
            self.last_ping = time.time()
            on_text(payload.decode())
        else:
            super().dataReceived(data)

    def send_text(self, text: str) -> None:
        # A socket that is half way through closing must not fail the move being shown.
        if self.state == self.STATE_OPEN:
            self.writer.write_text(text)

    def sendData(self, data: bytes, *_: object, **__: object) -> None:
        """The handshake, pings and the close, which text must not overtake."""
        self.writer.buffer(data)


def short_text(data: bytes) -> bytes | None:
    """The payload, if this is exactly one short message in ASCII. RFC 6455, section 5.2."""
    size = len(data) - HEADER
    if not (0 < size <= LONGEST_SHORT and data[0] == WHOLE_TEXT and data[1] == MASKED | size):
        return None
    mask = (data[2:HEADER] * (size // 4 + 1))[:size]
    payload = (int.from_bytes(data[HEADER:]) ^ int.from_bytes(mask)).to_bytes(size)
    return payload if payload.isascii() else None
