"""Trying it from here, taking back, dealing afresh, and past days."""

import json
import random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from games.catalog import CATALOG, GAMES
from games.engine import record
from games.engine.decisions import decisions
from games.history.models import MatchResult, Tally
from games.practice import opening, redealing
from games.tables import frames, store
from tests.daily.days import TODAY, account, begin, table_at
from tests.playing import SIZED_GAMES, finished_match, random_options
from tests.rigging import new_table, play_on

EVERY_SIZE = pytest.mark.parametrize("game", SIZED_GAMES.values(), ids=SIZED_GAMES)


def uploaded(client, match):
    file = SimpleUploadedFile("match.json", json.dumps(record.write(match)).encode())
    return client.post("/history/upload/", {"file": file})["Location"]


def until_a_choice(table, seat, number):
    def there(now):
        return len(list(decisions(now.match, seat, len(now.match.hands) - 1))) >= number

    return play_on(table, random.Random(2), there)


@EVERY_SIZE
def test_a_table_opens_at_any_decision_of_an_upload(clock, client, game):
    rng = random.Random(game.seats)
    match = finished_match(game, rng, {"seats": game.seats, "hands": 3})
    hand, viewer = len(match.hands) - 1, uploaded(client, match)
    for step, position in list(enumerate(match.positions(hand)))[:-1:7]:
        seat = position.to_act
        table = table_at(client.post(f"{viewer}try/", {"hand": hand, "seat": seat, "step": step}))
        assert (table.match.hand.held, table.match.legal()) == (
            position.hand.held,
            position.legal(),
        )
        assert (table.match.scores, table.match.hands_left) == (position.scores, 1)
        assert (table.present, table.setup.hints) == ([seat], True)
    assert play_on(table, rng).match.winners
    assert not MatchResult.objects.exists()
    assert not Tally.objects.exists()
    assert frames.room(table, seat)["seal"] is None


def test_a_doubled_hand_is_still_doubled_when_tried_from_here(clock, client):
    def two_doublers(match, rng):
        return "pass" if len(match.hands) < 3 else match.legal()[-1]

    options = {"hands": 1, "all_pass": "doubler"}
    match = finished_match(GAMES["sheepshead"], random.Random(1), options, two_doublers)
    table = table_at(client.post(f"{uploaded(client, match)}try/", {"hand": 2, "seat": 0}))
    for again in ({}, {"afresh": "true"}):
        view = table.match.view(0)
        assert (view.multiplier, view.doublers_waiting) == (2, 1)
        table = table_at(client.post(f"/t/{table.code}/again/", again))
    played = play_on(table, random.Random(1)).match
    assert "doubler" in played.hand.result.tags
    assert record.replay(played.game, record.write(played)) == played


def test_a_stranger_tries_a_shared_hand_and_gets_no_other(clock, client):
    ann = account("Ann")
    table = play_on(
        new_table(GAMES["euchre"], [ann.player], options={"hands": 3}), random.Random(1)
    )
    steps = f"/t/{table.code}/match/1/replay/steps.json?hand=1&seat=0"
    link = ann.get(steps).json()["share"]
    tried = table_at(client.post(f"{link}try/", {"seat": 2}))
    assert [hand.deal for hand in tried.match.hands] == [table.match.hands[1].deal]
    assert tried.played.secret != table.played.secret
    assert table.code not in client.get(f"/t/{tried.code}/").text
    for wrong in ({"hand": 0}, {"hand": 2}, {"seat": 4}, {"step": 99}, {"step": "x"}):
        assert client.post(f"{link}try/", wrong).status_code == 400
    assert client.post(f"/t/{table.code}/match/1/replay/try/").status_code == 403


def test_take_back_goes_to_each_earlier_choice_once(clock, client):
    table = table_at(client.post("/practice/euchre/leading-trump/1/", {"play": 1}))
    table, url = until_a_choice(table, 0, 3), f"/t/{table.code}/take-back/"
    assert Client().post(url).status_code == 409
    assert table.code not in client.get("/").text
    for number, choice in enumerate(reversed(list(decisions(table.match, 0))), 1):
        for _ in range(2):
            assert table_at(client.post(url, {"match": number})).match.view(0) == choice.view
    assert "nothing to take back" in client.post(url).text
    assert client.get(f"/t/{table.code}/sheet/").status_code == 200


def test_starting_again_keeps_the_view_and_may_change_the_unseen_cards(clock, client):
    first = table_at(client.post("/practice/sheepshead/schmearing/1/", {"play": 1}))
    play_on(first, random.Random(1), lambda now: now.match.needs_deal or not now.playing)
    assert table_at(client.post(f"/t/{first.code}/again/")).match == first.match
    fresh = table_at(client.post(f"/t/{first.code}/again/", {"afresh": "true"}))
    assert fresh.match.view(0) == first.match.view(0)
    assert fresh.match.hand.deal != first.match.hand.deal
    client.post(f"/t/{first.code}/leave/")
    assert client.post(f"/t/{first.code}/again/").status_code == 409


@EVERY_SIZE
def test_a_fresh_deal_fits_all_that_the_seat_has_seen(game, monkeypatch):
    monkeypatch.setattr(redealing, "STEPS", 30)
    rng, bots, changed = random.Random(5), CATALOG[game.slug].bots, 0
    for _ in range(4):
        played = finished_match(game, rng, random_options(game, rng, game.seats))
        *positions, _ = played.positions(0)
        match = opening.last_hand_alone(rng.choice(positions[:20]))
        seat = match.to_act
        fresh = redealing.afresh(match, seat, bots, rng)
        assert record.replay(game, record.write(fresh)).view(seat) == match.view(seat)
        assert redealing.odd_bids(fresh, seat, bots) <= redealing.odd_bids(match, seat, bots)
        changed += fresh.hand.held != match.hand.held
    assert changed >= 3


def test_a_past_day_is_played_with_its_own_cards_and_counts_for_nothing(clock, client):
    original = begin(account("Ann"))
    clock(days=1)
    table = table_at(client.post(f"{TODAY}practice/"))
    assert (table.match, table.setup.hints) == (original.match, True)
    table = play_on(table, random.Random(1), lambda now: len(now.match.hands) == 3)
    table = until_a_choice(table, 0, 1)
    back = table_at(client.post(f"/t/{table.code}/take-back/"))
    assert back.match.hands[:2] == table.match.hands[:2]
    assert len(play_on(back, random.Random(1)).match.hands) == 5
    assert not Tally.objects.exists()
    assert store.load(table.id).kind.steady_bots
    assert client.post("/daily/euchre/2025-01-01/practice/").status_code == 404
