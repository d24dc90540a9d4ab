"""One hand, replayed alone, is the hand that the whole match gives."""

import json
import random

import msgspec
import pytest

from games.accounts import player_data
from games.accounts.models import Player
from games.engine import record
from games.engine.decisions import decisions
from games.engine.euchre import EUCHRE
from games.engine.game import Match
from games.engine.sheepshead import SHEEPSHEAD
from games.history.models import KeptHand, Upload
from games.history.replays import excerpts
from games.tables import frames
from tests.history.tables import into_hand, played
from tests.history.test_uploads import send
from tests.playing import SIZED_GAMES, finished_match, random_action
from tests.rigging import guests, new_table, play_on


def states(match, hand, seat):
    steps = enumerate(match.positions(hand))
    return json.loads(msgspec.json.encode([frames.position(at, seat, seq=n) for n, at in steps]))


@pytest.mark.slow
@pytest.mark.parametrize("game", SIZED_GAMES.values(), ids=SIZED_GAMES)
def test_every_hand_of_a_stored_match(rng, client, game):
    [me] = guests(1)
    client.force_login(me)
    table, seat = played([me], rng, game), game.seats - 1
    for hand in range(len(table.match.hands)):
        url = f"/t/{table.code}/match/1/replay/steps.json?hand={hand}&seat={seat}"
        assert client.get(url).json()["states"] == states(table.match, hand, seat)


def test_doublers_and_scores_carry_into_an_uploads_hand_whenever_it_was_sent(db, client):
    def shy(match, rng):
        return "pass" if len(match.hands) < 3 else random_action(match, rng)

    match = finished_match(SHEEPSHEAD, random.Random(2), {"hands": 3, "all_pass": "doubler"}, shy)
    assert match.hands[3].doublers
    link = send(client, json.dumps(record.write(match))).url
    for _ in range(2):
        for hand in range(len(match.hands)):
            shown = client.get(f"{link}steps.json?hand={hand}&seat=1").json()["states"]
            assert shown == states(match, hand, 1)
            excerpt = excerpts.read({"upload_id": Upload.objects.get().pk}, hand)
            assert excerpt.decisions(1) == list(decisions(match, 1, hand))
        KeptHand.objects.all().delete()


def test_a_match_in_play_gains_its_hands_and_is_otherwise_not_played_through(
    rng, client, monkeypatch
):
    [me], account = guests(1), Player.objects.create(username="Ann", name="Ann")
    client.force_login(me)
    table = play_on(new_table(EUCHRE, [me], options={"hands": 6}), rng, into_hand(2))
    viewer = f"/t/{table.code}/match/1/replay/"
    assert client.get(viewer).text.count("<option") == 1
    play_on(table, rng, into_hand(5))
    link = client.get(f"{viewer}steps.json?hand=3&seat=0").json()["share"]
    player_data.merge(me, account)

    deals, deal = [], Match.deal
    monkeypatch.setattr(Match, "deal", lambda *given: deals.append(1) or deal(*given))
    assert client.get(f"{link}steps.json?hand=3&seat=0").json()["room"]["seats"][0]["name"] == "Ann"
    # This hand, and the last finished one with that in play, to see whether it has ended.
    assert len(deals) == 3
