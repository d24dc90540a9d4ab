"""Frames go each way whole and in order, however little a socket takes at a time."""

import socket

import pytest
from twisted.internet.tcp import Connection
from twisted.internet.testing import MemoryReactor
from websockets.frames import Frame, Opcode
from websockets.protocol import CLIENT, Protocol

from cardsite.server.websocket_protocol import short_text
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


@pytest.mark.parametrize("size", [1, 2, 3, 4, 5, 124, 125])
def test_a_short_text_is_read_only_when_it_is_whole_and_alone(size):
    text = ('{"type":"act"}' * 9)[:size].encode()
    sent = Frame(Opcode.TEXT, text).serialize(mask=True)
    assert short_text(sent) == text
    others = [
        *(sent[:cut] for cut in range(len(sent))),
        sent + sent,
        Frame(Opcode.TEXT, text).serialize(mask=False),
        Frame(Opcode.TEXT, text, fin=False).serialize(mask=True),
        *(Frame(kind, text).serialize(mask=True) for kind in (Opcode.BINARY, Opcode.PING)),
        *(Frame(Opcode.TEXT, odd).serialize(mask=True) for odd in (b"\xff", b"x" * 126)),
    ]
    assert not any(map(short_text, others))


def test_messages_that_come_in_pieces_or_together_are_all_answered(server):
    player = server.client()
    with player.table(player.invite()) as table:
        table.until("room")
        table.link.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        ping = Frame(Opcode.TEXT, b'{"type":"ping"}').serialize(mask=True)
        begun = Frame(Opcode.TEXT, b'{"type":', fin=False).serialize(mask=True)
        ended = Frame(Opcode.CONT, b'"ping"}').serialize(mask=True)
        for piece in (ping, ping + ping[:9], ping[9:] + begun, ended, ping + begun):
            table.link.socket.sendall(piece)
            table.next("pong")
        # A new message may not begin inside another.
        table.link.socket.sendall(ping)
        assert table.close_code() == 1002
