"""The queue on real servers."""

import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from socket import create_connection

import psycopg
import pytest
from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from tests.rig.processes import HOST

QUEUE = "/ws/queue/euchre/"


def waiting(server, **fields):
    client = server.client()
    assert client.post("/queue/euchre/", wait="true", **fields).status == 302
    return client


def test_a_closed_tab_leaves_the_queue_and_a_reopened_one_is_back(server):
    ann, bo = (waiting(server, preset="canadian") for _ in range(2))
    with ann.socket(QUEUE) as watching:
        with bo.socket(QUEUE) as tab:
            tab.until("waiting")
            watching.until("waiting", lambda news: news["found"] == 2)
        watching.until("waiting", lambda news: news["found"] == 1)
        with bo.socket(QUEUE) as tab:
            watching.until("waiting", lambda news: news["found"] == 2)
            bo.post("/queue/euchre/cancel/")
            tab.until("left")
            assert tab.close_code() == 1000
        ann.post("/queue/euchre/cancel/")


@pytest.mark.usefixtures("public_tables_closed_after")
def test_someone_matched_before_their_socket_opens_is_told_when_it_does(server):
    clients = [waiting(server, preset="league") for _ in range(4)]
    sockets = [client.socket(QUEUE) for client in clients]
    (url,) = {socket.until("matched")["url"] for socket in sockets}
    with clients[0].socket(QUEUE) as late:
        assert late.receive() == {"type": "matched", "url": url}
    for client, socket in zip(clients, sockets, strict=True):
        socket.close()
        assert client.post(f"{url}leave/").status == 302


def test_a_socket_with_no_place_is_told_so(server):
    with server.client().socket(QUEUE) as stranger:
        assert stranger.receive() == {"type": "left"}
    with server.client().socket("/ws/queue/bridge/") as lost:
        assert lost.close_code() == 4004


def test_a_slow_client_has_time_to_read_the_last_message(server):
    with create_connection((HOST, server.port), timeout=60) as link:
        handshake = ClientProtocol(parse_uri(server.client().socket_url(QUEUE)))
        handshake.send_request(handshake.connect())
        link.sendall(b"".join(handshake.data_to_send()))
        while not handshake.close_rcvd:
            handshake.receive_data(link.recv(4096))
        # The close goes unanswered. A reset now would cost a slow client what it had not yet read.
        link.settimeout(2.5)
        with pytest.raises(TimeoutError):
            link.recv(1)


def join_at_once(servers, count):
    """Each posts to one server and listens on the next. Returns the tables they were told of."""
    clients = [servers[number % len(servers)].client() for number in range(count)]
    token = servers[0].client()
    token.get("/")
    together = threading.Barrier(count)

    def join(number):
        client = clients[number]
        client.cookies |= token.cookies
        together.wait(60)
        assert client.post("/queue/sheepshead/", wait="true", name=f"P{number}").status == 302
        client.url = servers[(number + 1) % len(servers)].url
        with client.socket("/ws/queue/sheepshead/") as socket:
            return socket.until("matched")["url"].split("/")[2]

    with ThreadPoolExecutor(count) as crowd:
        return clients, list(crowd.map(join, range(count)))


@pytest.mark.slow
def test_200_joins_at_once_over_two_processes_seat_everyone_exactly_once(two_servers):
    _, codes = join_at_once(two_servers, 200)
    with psycopg.connect(two_servers[0].environment["DATABASE_URL"]) as database:
        seats = database.execute(
            "SELECT p.name, t.code FROM tables_seat s"
            " JOIN tables_table t ON t.id = s.table_id JOIN accounts_player p ON p.id = s.player_id"
            " WHERE p.name ~ '^P[0-9]+$'"
        ).fetchall()
    assert sorted(seats) == sorted((f"P{number}", code) for number, code in enumerate(codes))
    assert list(Counter(codes).values()) == [5] * 40
    for server in two_servers:
        assert "Traceback" not in server.log


@pytest.mark.slow
@pytest.mark.usefixtures("public_tables_closed_after")
def test_joins_at_once_on_the_default_database_seat_everyone_exactly_once(server):
    clients, codes = join_at_once([server], 20)
    assert list(Counter(codes).values()) == [5] * 4
    for client, code in zip(clients, codes, strict=True):
        assert client.get("/").text.count('href="/t/') == 1
        client.post(f"/t/{code}/leave/")
