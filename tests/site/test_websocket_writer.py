"""Frames reach a client whole and in order, however little its socket takes at a time."""

import socket

import pytest
from twisted.internet.tcp import Connection
from twisted.internet.testing import MemoryReactor
from websockets.protocol import CLIENT, Protocol

from cardsite.server.websocket_writer import LARGEST_BACKLOG, SocketWriter

# Each side of the sizes at which the header grows, and more than a socket holds.
TEXTS = ["x" * size for size in (1, 125, 126, 65_535, 65_536)] + ["♠" * 50_000, "the last"]


def test_what_a_full_socket_leaves_over_goes_first_when_it_has_room():
    ours, theirs = socket.socketpair()
    with ours, theirs:
        ours.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        theirs.settimeout(60)
        transport = Connection(ours, None, MemoryReactor())
        transport.connected = True
        writer = SocketWriter(transport, overflowed=pytest.fail)
        client, heard = Protocol(CLIENT), []

        def read():
            client.receive_data(theirs.recv(2**20))
            heard.extend(frame.data.decode() for frame in client.events_received())

        for text in TEXTS:
            writer.write_text(text)
            read()
            transport.doWrite()
        assert heard != TEXTS
        while len(heard) < len(TEXTS):
            read()
            transport.doWrite()
        assert heard == TEXTS
        # With the buffer empty again, a frame needs no turn of the event loop.
        writer.write_text("straight")
        read()
        assert heard[-1] == "straight"


def test_a_client_that_stops_reading_is_dropped_at_the_limit_and_not_before():
    ours, theirs = socket.socketpair()
    with ours, theirs:
        ours.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        transport, dropped = Connection(ours, None, MemoryReactor()), []
        transport.connected = True
        writer = SocketWriter(transport, overflowed=lambda: dropped.append(True))
        writer.write_text("x" * (LARGEST_BACKLOG - 100))
        writer.write_text("x")
        assert not dropped
        writer.write_text("x" * 100_000)
        writer.write_text("x")
        assert dropped
