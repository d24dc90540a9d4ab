"""Whatever a socket sends, it gets an answer and the table stays as it was."""

import json
import socket as sockets
from urllib.parse import urlsplit

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus

from games.catalog import GAMES
from games.engine.record import write_deal
from games.tables.live.consumer import SOCKETS_A_PLAYER
from games.tables.live.sockets import BURST
from tests.rig.processes import wait_until


@pytest.fixture
def table(server):
    """A host and a friend, with the deal's first turn waiting for one of them."""
    host, friend = server.client(), server.client()
    code = host.invite()
    friend.sit(code)
    host.post(f"/t/{code}/start/")
    with host.table(code) as first, friend.table(code) as second:
        while (state := first.until("state"))["to_act"] not in (0, 1):
            first.next("state")
        second.until("state", lambda seen: seen["seq"] == state["seq"])
        mover, other = (first, second) if state["to_act"] == 0 else (second, first)
        yield code, mover, other, state["seq"]
        assert mover.act()["seq"] == state["seq"] + 1, "something else changed the table"


def refusal(socket, text):
    socket.link.send(text if isinstance(text, str | bytes) else json.dumps(text))
    error = socket.next("error")
    assert error["message"]
    return error["code"]


def test_illegal_stale_and_out_of_turn_actions_are_refused(server, table):
    code, mover, other, seq = table
    legal = mover.last["state"]["legal"][0]
    for action in ("play 7H", "shuffle", "continue", ""):
        assert refusal(mover, {"type": "act", "seq": seq, "action": action}) == "illegal"
    for wrong in (seq - 1, seq + 1, -1, 10**18):
        assert refusal(mover, {"type": "act", "seq": wrong, "action": legal}) == "stale"
    for_another = {"type": "act", "seq": seq, "action": legal, "seat": mover.last["state"]["seat"]}
    assert refusal(other, for_another) == "illegal"
    with server.client().table(code) as watcher:
        assert refusal(watcher, for_another) == "illegal"
    assert refusal(other, {"type": "rematch"}) == "illegal"
    assert refusal(mover, {"type": "hint", "seq": seq}) == "illegal"


def test_malformed_messages_are_refused(table):
    _, mover, _, seq = table
    for text in (
        *("", "{", "null", "[]", "7", b"\xff\x00", '{"type": 3}', '{"type": "dance"}'),
        *({}, {"type": "act"}, {"type": "act", "seq": "1", "action": "pass"}),
        *(
            {"type": "act", "seq": True, "action": "pass"},
            {"type": "act", "seq": seq, "action": []},
        ),
        '{"type": "say", "text": "\\ud800"}',
        '{"x": ' + "[" * 7000 + "]" * 7000 + "}",
        '{"type": "act", "action": "pass", "seq": ' + "9" * 9000 + "}",
    ):
        assert refusal(mover, text) == "invalid", text


DEAL = write_deal(GAMES["euchre"].deal_out(GAMES["euchre"].pack)) | {"actions": []}
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=20),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3)
    ),
    max_leaves=4,
)
kinds = [
    "act",
    "hint",
    "pace",
    "rematch",
    "stand_in",
    *("swap", "size", "make_host", "answer", "nudge", "hold", "pause", "last", "start_anyway"),
    "say",
    "report",
    "sit",
    "add_bot",
    "remove",
    "open",
    "start",
    "state",
]
fields = dict.fromkeys(("seq", "seat", "id", "seats"), st.integers(-2, 9) | values)
fields |= dict.fromkeys(("action", "text", "pace", "open"), st.text(max_size=20) | values)


@pytest.mark.slow
def test_fuzzed_messages_from_a_player_out_of_turn_change_nothing(server):
    host, friend = server.client(), server.client()
    code = host.invite()
    friend.sit(code)

    @settings(
        max_examples=12, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck)
    )
    @given(
        st.lists(
            st.fixed_dictionaries({"type": st.sampled_from(kinds), **fields}),
            min_size=20,
            max_size=30,
        )
    )
    def send_all(messages):
        # A new turn each time, since a long one may rightly be nudged or passed over.
        seq = server.rig(code, {"dealer": 3, "hands": [DEAL]})
        with host.table(code) as waiting, friend.table(code) as socket:
            before = waiting.until("state", lambda state: state["seq"] == seq)
            for message in messages:
                socket.link.send(json.dumps(message))
            socket.send("ping")
            socket.next("pong")
        with host.table(code) as afterwards:
            assert afterwards.until("state") == before

    send_all()


def test_a_flood_is_slowed_and_then_closed(server, table):
    with server.client().table(table[0]) as flooder:
        with pytest.raises(ConnectionClosed):  # noqa: PT012 - either call may meet the close
            for _ in range(BURST * 20):
                flooder.send("ping")
            flooder.next("never")
        assert flooder.close_code() == 4008
    assert flooder.last["error"]["code"] == "slow_down"


def test_an_oversized_message_closes_its_socket(server, table):
    with server.client().table(table[0]) as sender:
        sender.until("presence")
        sender.send("say", text="x" * 20_000)
        assert sender.close_code() == 1009


def test_a_player_may_hold_only_so_many_sockets(server):
    player = server.client()
    code = player.play()
    held = [player.table(code) for _ in range(SOCKETS_A_PLAYER)]
    for socket in held:
        socket.until("state")
    with player.table(code) as extra:
        assert extra.close_code() == 4008
        assert "Close a tab" in extra.last["error"]["message"]
    for socket in held:
        socket.close()


@pytest.mark.run_once
@pytest.mark.slow
def test_a_client_that_stops_reading_is_dropped_while_the_table_plays_on(server):
    player = server.client()
    code = player.play("sheepshead", hands=100)
    address = urlsplit(server.url)
    with sockets.socket() as deaf, player.table(code) as socket:
        deaf.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 2048)
        deaf.connect((address.hostname, address.port))
        deaf.sendall(
            f"GET /ws/t/{code}/ HTTP/1.1\r\nHost: {address.netloc}\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )

        def dropped():
            for _ in range(20):
                socket.act()
            return deaf.getsockopt(sockets.SOL_SOCKET, sockets.SO_ERROR)

        wait_until(dropped, "the server to drop the client")
        assert not socket.act()["winners"]


@pytest.mark.parametrize(
    "origin", ["http://elsewhere.example", "null", "http://127.0.0.1:1", "http://["]
)
def test_a_socket_from_another_origin_is_refused(server, origin):
    player = server.client()
    with pytest.raises(InvalidStatus, match=r"40[03]"):
        player.socket(f"/ws/t/{player.play()}/", origin)


def test_a_socket_to_no_table_is_closed(server):
    with server.client().table("nosuchtable") as socket:
        assert socket.close_code() == 4004
    with pytest.raises(InvalidStatus, match="403"):
        server.client().socket("/ws/nothing/")
