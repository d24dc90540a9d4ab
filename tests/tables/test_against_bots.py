import pytest

from games.catalog import GAMES
from games.engine import record
from games.engine.seal import seal_of


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_match_is_played_and_its_record_replays(server, game):
    player = server.client()
    code = player.play(game, target=5)
    with player.table(code) as socket:
        end = socket.play_to_the_end()
    written = player.get(f"/t/{code}/record.json").json()
    match = record.replay(GAMES[game], written)
    assert (list(match.scores), list(match.winners)) == (end["scores"], end["winners"])
    seqs = [message["seq"] for message in socket.heard if message["type"] == "state"]
    assert seqs == sorted(set(seqs))


def test_a_second_tab_sits_in_the_same_seat_and_follows_the_play(server):
    player = server.client()
    code = player.play()
    with player.table(code) as first, player.table(code) as second:
        assert first.my_turn() == second.my_turn()
        after = first.act()
        assert second.until("state", lambda state: state["seq"] == after["seq"]) == after


def test_the_summary_waits_for_a_lone_player_and_continue_is_not_recorded(server):
    player = server.client()
    code = player.play("sheepshead", target=100)
    with player.table(code) as socket:
        while (state := socket.my_turn())["legal"] != ["continue"]:
            assert player.get(f"/t/{code}/record.json").json()["hands"] == []
            socket.act()
        assert (state["to_act"], state["clock"]) == (None, None)
        assert socket.act("continue")["view"]["hand"] == 1
    (hand,) = player.get(f"/t/{code}/record.json").json()["hands"]
    assert "continue" not in hand["actions"]


def test_the_secret_is_shown_only_when_the_match_is_over(server):
    player = server.client()
    with player.table(player.play(hands=1)) as socket:
        sealed = socket.until("room")
        socket.play_to_the_end()
        secret = socket.until("room", lambda room: room["secret"])["secret"]
    assert sealed["secret"] is None
    assert seal_of(bytes.fromhex(secret)) == sealed["seal"]


def test_a_new_match_can_start_at_any_time_and_the_old_record_stays(server):
    player = server.client()
    code = player.play(hands=1)
    with player.table(code) as socket:
        socket.play_to_the_end()
        first = player.get(f"/t/{code}/record.json").json()
        for number in (2, 3):
            socket.send("rematch")
            assert (
                socket.next("state", lambda state, n=number: state["match"] == n)["scores"]
                == [0] * 4
            )
    assert player.get(f"/t/{code}/record.json?match=1").json() == first
    assert player.get(f"/t/{code}/record.json?match=4").status == 404


def test_a_hint_is_a_legal_action_and_changes_nothing(server):
    player = server.client()
    with player.table(player.play()) as socket:
        while (state := socket.my_turn())["to_act"] is None:
            socket.act()
        socket.send("hint", seq=state["seq"])
        hint = socket.next("hint")
        assert hint["action"] in state["legal"]
        assert hint["why"].endswith(".")
        assert socket.act(hint["action"])["seq"] == state["seq"] + 1


def test_the_home_page_offers_an_unfinished_match_until_it_is_left(server):
    player = server.client()
    code = player.play()
    assert f"/t/{code}/" in player.get("/").text
    player.post(f"/t/{code}/leave/")
    assert f"/t/{code}/" not in player.get("/").text
    assert player.get(f"/t/{code}/").status == 410
