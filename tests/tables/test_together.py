"""Several people at one table, over real sockets."""

import contextlib
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from games.accounts.models import Player
from games.catalog import GAMES
from games.engine import record
from games.tables.live.presence import LEASE
from tests import prepared
from tests.programs import program
from tests.rig.processes import Postgres


@contextlib.contextmanager
def seated(servers, count, game="euchre", **fields):
    """`count` people at a started table, dealt round the servers in turn."""
    people = [servers[number % len(servers)].client() for number in range(count)]
    code = people[0].invite(game, **fields)
    for person in people[1:]:
        person.sit(code)
    with contextlib.ExitStack() as stack:
        sockets = [stack.enter_context(person.table(code)) for person in people]
        for socket in sockets:
            socket.until("presence", lambda presence: len(presence["connected"]) == count)
        sockets[0].send("start")
        yield code, people, sockets


def ban(name):
    player = Player.objects.get(name=name)
    player.is_active = False
    player.save()


@pytest.mark.slow
def test_matches_finish_with_the_seats_split_between_two_processes(two_servers):
    idle_owner = two_servers[0].client()
    idle_code = idle_owner.play()
    elsewhere = two_servers[1].client()
    elsewhere.cookies = idle_owner.cookies
    with idle_owner.table(idle_code) as idle, elsewhere.table(idle_code) as active:
        waiting = idle.my_turn()
        for game in GAMES.values():
            with seated(two_servers, game.seats, game.slug, hands=3) as (code, people, sockets):
                with ThreadPoolExecutor(game.seats) as pool:
                    ends = list(pool.map(lambda socket: socket.play_to_the_end(), sockets))
                match = record.replay(game, people[1].get(f"/t/{code}/record.json").json())
                assert [end["scores"] for end in ends] == [list(match.scores)] * game.seats
                assert [end["seat"] for end in ends] == list(range(game.seats))
        # Long enough for an idle Redis connection to time out, were it going to.
        with pytest.raises(TimeoutError):  # noqa: PT012 - presence may come before the silence
            while idle.receive(10)["type"] == "presence":
                pass
        active.act()
        assert idle.next("state")["seq"] > waiting["seq"]


@pytest.mark.slow
def test_a_rematch_asked_on_arriving_waits_for_a_friend_on_another_process(two_servers):
    with seated(two_servers[:1], 2, hands=1) as (code, people, sockets):
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(lambda socket: socket.play_to_the_end(), sockets))
        # So that the first process has written the host's lease.
        time.sleep(1)
        moved = two_servers[1].client()
        moved.cookies = people[1].cookies
        with moved.table(code) as socket:
            socket.send("rematch")
            socket.next("room")
            room = socket.next("room")
            assert (room["status"], room["seats"][room["you"]]["ready"]) == ("finished", True)


@pytest.mark.slow
@pytest.mark.run_once
def test_nobody_is_taken_for_gone_because_the_database_was(new_server, redis):
    program("initdb")
    with Postgres() as postgres:
        shared = {"DATABASE_URL": prepared.postgres_database(postgres), "REDIS_URL": redis.url}
        with (
            new_server(**shared, SECRET_KEY="one") as first,
            new_server(**shared, SECRET_KEY="one") as second,
            seated([first, second], 2) as (_, _, sockets),
        ):
            for socket in sockets:
                socket.until("state")
                socket.heard.clear()
            postgres.stop()
            time.sleep(LEASE.seconds + 1)
            postgres.start()
            for socket in sockets:
                socket.next("stalled", lambda told: not told["stalled"])
            time.sleep(LEASE.seconds / 2)
            for socket in sockets:
                socket.send("ping")
                socket.next("pong")
                assert [one for one in socket.heard if one["type"] == "presence"] == []


@pytest.mark.slow
def test_chat_and_presence_cross_processes(two_servers):
    with seated(two_servers, 2) as (code, people, (ann, bo)):
        ann.send("say", text="  <b>nice</b>\n\u202ehand ")
        line = bo.next("chat")
        assert (line["text"], line["seat"], line["old"]) == ("<b>nice</b> hand", 0, False)
        bo.send("report", id=line["id"])
        assert bo.next("reported")["id"] == line["id"]
        bo.close()
        ann.until("presence", lambda presence: presence["connected"] == [0])
        ann.send("stand_in", seat=1)
        ann.until("room", lambda room: room["seats"][1]["status"] == "away")
        with people[1].table(code) as again:
            assert again.next("chat")["old"]
            ann.until("room", lambda room: room["seats"][1]["status"] == "here")


@pytest.mark.slow
def test_logging_out_closes_the_socket_on_another_process(two_servers):
    player = two_servers[0].client()
    player.post("/accounts/signup/", username="Wanda", password1="a long pass phrase")
    with player.table(player.play()) as socket:
        socket.until("state")
        player.url = two_servers[1].url
        assert player.post("/accounts/logout/").status == 302
        assert socket.close_code() == 4001


def test_a_ban_closes_the_socket_and_a_bot_stands_in(server):
    host, rude = server.client(), server.client()
    code = host.invite()
    rude.sit(code, name="Rude Rudy")
    host.post(f"/t/{code}/start/")
    with host.table(code) as stays, rude.table(code) as goes:
        goes.until("state")
        server.call(ban, "Rude Rudy")
        assert goes.close_code() == 4001
        stays.until("room", lambda room: room["seats"][1]["bot"])
    assert rude.get(f"/t/{code}/").status == 403


def test_a_watcher_sees_no_hand_and_gets_no_record(server):
    with seated([server], 4) as (code, _, sockets):
        sockets[0].until("state")
        visitor = server.client()
        assert visitor.post(f"/t/{code}/sit/").status == 409
        with visitor.table(code) as watcher:
            state = watcher.until("state")
        assert (state["seat"], state["legal"], state["view"]["cards"]) == (None, [], [])
        assert visitor.get(f"/t/{code}/record.json").status == 403


def test_a_link_preview_takes_no_seat_and_the_short_code_finds_the_table(server):
    host, preview = server.client(), server.client()
    code = host.invite()
    assert preview.get(f"/t/{code}/").status == 200
    assert "sessionid" not in preview.cookies
    with host.table(code) as socket:
        room = socket.until("room")
    assert [seat["status"] for seat in room["seats"]] == ["here", "empty", "empty", "empty"]
    spoken = f"{room['short_code'][:3]}-{room['short_code'][3:]}".lower()
    assert preview.get(f"/join/?code={spoken}").headers["Location"] == f"/t/{code}/"
    assert preview.get("/join/?code=").status == 404


@pytest.mark.slow
def test_when_the_clock_runs_out_a_bot_stands_in_until_the_player_is_back(server):
    with seated([server], 1, clock=5, pace="fast") as (_, _, (socket,)):
        turn = socket.my_turn()
        assert 0 < turn["clock"] <= 5
        socket.until("room", lambda room: room["seats"][0]["status"] == "away")
        socket.next("state", lambda state: state["to_act"] != 0)
        socket.send("back")
        socket.until("room", lambda room: room["seats"][0]["status"] == "here")


def test_someone_removed_no_longer_gets_the_chat(server):
    with seated([server], 2, clock=600) as (code, people, (ann, bo)):
        ann.send("remove", seat=1, for_good=False)
        assert bo.until("room", lambda room: room["you"] is None)["removed"] == "match"
        ann.send("say", text="Now we can talk")
        ann.next("chat")
        with people[1].table(code) as again:
            for socket in (bo, again):
                socket.send("ping")
                socket.next("pong")
                assert "chat" not in socket.last
