"""Today's deals on a real server, played as a program would."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from games.catalog import GAMES
from games.daily import choosing
from games.daily.days import today
from games.daily.models import Attempt, DailySet
from tests.daily.days import zone_where_it_is_noon

pytestmark = pytest.mark.slow


def experts_play(game):
    """What the expert does at each turn of today's set."""
    *_, match = choosing.played_out(
        GAMES[game], DailySet.objects.get(game=game, day=today()).key, "expert"
    )
    return [[(turn.seat, turn.action) for turn in hand.turns] for hand in match.hands]


def figures(code):
    attempt = Attempt.objects.get(table__code=code)
    return attempt.gains, attempt.deals.par, attempt.losses


def play_as(turns, client, code, hands):
    with client.table(code) as socket:
        for hand in turns[hands]:
            if socket.my_turn()["legal"] == ["continue"]:
                socket.act("continue")
            for turn, (seat, action) in enumerate(hand):
                if seat != 0:
                    continue
                if socket.my_turn()["finished"]:
                    # A bot has claimed, and the table chose the rest, so only the score can agree.
                    own = [n for n, (one, _) in enumerate(hand[:turn]) if one == 0]
                    del hand[max(own, default=-1) + 1 :]
                    break
                socket.act(action)
        return socket.my_turn()


def test_playing_as_the_expert_would_makes_par_even_across_a_restart(new_server):
    game = "euchre"
    with new_server(TIME_ZONE=zone_where_it_is_noon()) as server:
        client = server.client()
        client.play()
        with ThreadPoolExecutor(4) as taps:
            codes = taps.map(
                lambda _: client.open_table(f"/daily/{game}/", pace="instant"), range(4)
            )
            (code,) = set(codes)
        turns = server.call(experts_play, game)
        with server.client().table(code) as watcher:
            play_as(turns, client, code, slice(2))
            watcher.send("ping")
            watcher.next("pong")
            assert "state" not in watcher.last
        server.kill()
        server.start()
        assert play_as(turns, client, code, slice(2, None))["winners"]
        played = client.get(f"/t/{code}/record.json").json()["hands"]
        for hand, expected in zip(played, turns, strict=True):
            assert hand["actions"][: len(expected)] == [action for _, action in expected]
        give_up_at = time.monotonic() + 120
        while None in (found := server.call(figures, code)) and time.monotonic() < give_up_at:
            time.sleep(0.2)
        gains, par, losses = found
        assert (gains, len(losses)) == (par, 5)
        assert "Level with par" in client.get("/daily/").text
        assert "Traceback" not in server.log
