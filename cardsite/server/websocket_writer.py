"""Text on its way out of a websocket.

Twisted buffers every write and asks the event loop when the socket has room, which costs more than
the rules do. A socket nearly always has room, so the frame is offered to it first.
"""

import struct
from typing import Any

# Daphne has no back-pressure: without a limit, a client that stops reading fills the memory.
LARGEST_BACKLOG = 512 * 1024
WHOLE_TEXT = 0x81


def send_text(protocol: Any, text: str) -> None:
    # A socket that is half way through closing must not fail the move being shown.
    if protocol.state != protocol.STATE_OPEN:
        return
    transport, unsent = protocol.transport, frame(text)
    backlog = len(transport.dataBuffer) - transport.offset + transport._tempDataLen
    if backlog > LARGEST_BACKLOG:
        protocol.dropConnection(abort=True)
        return
    # Anything but a count is a lost connection, which Twisted deals with when it tries again.
    if not backlog and isinstance(sent := transport.writeSomeData(unsent), int):
        unsent = unsent[sent:]
    if unsent:
        transport.write(unsent)


def frame(text: str) -> bytes:
    """RFC 6455, section 5.2. Daphne agrees to no compression, and a server never masks."""
    payload = text.encode()
    size = len(payload)
    if size < 126:
        return struct.pack("!BB", WHOLE_TEXT, size) + payload
    if size < 2**16:
        return struct.pack("!BBH", WHOLE_TEXT, 126, size) + payload
    return struct.pack("!BBQ", WHOLE_TEXT, 127, size) + payload
