"""Text on its way out of a websocket.

Twisted buffers every write and asks the event loop when the socket has room, which costs more than
the rules do. A socket nearly always has room, so the frame is offered to it first.
"""

import struct
from collections.abc import Callable
from typing import Any

# Daphne has no back-pressure: without a limit, a client that stops reading fills the memory.
LARGEST_BACKLOG = 512 * 1024
WHOLE_TEXT = 0x81


class SocketWriter:
    """All writing to one socket. As a pull producer, it hears when Twisted's buffer is empty."""

    def __init__(self, transport: Any, overflowed: Callable[[], None]) -> None:
        self._transport, self._overflowed = transport, overflowed
        self._socket = transport.getHandle()
        # Bytes buffered since the buffer was last empty.
        self._backlog = 0
        # The HTTP channel that the socket began as.
        transport.unregisterProducer()
        transport.registerProducer(self, False)

    def write_text(self, text: str) -> None:
        unsent = frame(text)
        try:
            sent = 0 if self._backlog else self._socket.send(unsent)
        except OSError:
            # It is full or lost, and Twisted deals with either when it tries again.
            sent = 0
        if sent < len(unsent):
            self.buffer(unsent[sent:])

    def buffer(self, data: bytes) -> None:
        if self._backlog > LARGEST_BACKLOG:
            self._overflowed()
        else:
            self._backlog += len(data)
            self._transport.write(data)

    def resumeProducing(self) -> None:
        self._backlog = 0

    def stopProducing(self) -> None:
        """The connection is lost, and the protocol hears of that itself."""


def frame(text: str) -> bytes:
    """RFC 6455, section 5.2. Daphne agrees to no compression, and a server never masks."""
    payload = text.encode()
    size = len(payload)
    if size < 126:
        return struct.pack("!BB", WHOLE_TEXT, size) + payload
    if size < 2**16:
        return struct.pack("!BBH", WHOLE_TEXT, 126, size) + payload
    return struct.pack("!BBQ", WHOLE_TEXT, 127, size) + payload
