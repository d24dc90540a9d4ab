"""Frames reach a client whole and in order, however little its socket takes at a time."""

import socket
from types import SimpleNamespace

from twisted.internet.tcp import Connection
from twisted.internet.testing import MemoryReactor
from websockets.protocol import CLIENT, Protocol

from cardsite.server.websocket_writer import send_text

# Each side of the sizes at which the header grows, and more than a socket holds.
TEXTS = ["x" * size for size in (1, 125, 126, 65_535, 65_536)] + ["♠" * 50_000, "the last"]


def test_what_a_full_socket_leaves_over_goes_first_when_it_has_room():
    ours, theirs = socket.socketpair()
    with ours, theirs:
        ours.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        theirs.settimeout(60)
        transport = Connection(ours, None, MemoryReactor())
        transport.connected = True
        protocol = SimpleNamespace(state="open", STATE_OPEN="open", transport=transport)
        client, heard = Protocol(CLIENT), []

        def read():
            client.receive_data(theirs.recv(2**20))
            heard.extend(frame.data.decode() for frame in client.events_received())

        for text in TEXTS:
            send_text(protocol, text)
            read()
            transport.doWrite()
        assert heard != TEXTS
        while len(heard) < len(TEXTS):
            read()
            transport.doWrite()
    assert heard == TEXTS
