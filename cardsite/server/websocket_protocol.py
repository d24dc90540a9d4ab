"""One websocket, with less work for each message than Autobahn does by itself."""

from functools import partial

from daphne.ws_protocol import WebSocketProtocol

from cardsite.server.websocket_writer import SocketWriter


class TableProtocol(WebSocketProtocol):  # type: ignore[misc]
    # Say why a socket is closed, as with 1009 for too large a message. By default it is reset.
    failByDrop = False
    # By default it is reset after a second, and a slow client loses its last message.
    closeHandshakeTimeout = 20
    # Autobahn would copy these options from the factory, and pretty-print them for each socket.
    CONFIG_ATTRS = ()

    def connectionMade(self) -> None:
        for option in WebSocketProtocol.CONFIG_ATTRS:
            if not hasattr(self, option):
                setattr(self, option, getattr(self.factory, option))
        super().connectionMade()
        self.writer = SocketWriter(self.transport, partial(self.dropConnection, abort=True))

    def send_text(self, text: str) -> None:
        # A socket that is half way through closing must not fail the move being shown.
        if self.state == self.STATE_OPEN:
            self.writer.write_text(text)

    def sendData(self, data: bytes, *_: object, **__: object) -> None:
        """The handshake, pings and the close, which text must not overtake."""
        self.writer.buffer(data)
