"""Playing "until we stop", and calling the last hand, the last round, or time."""

import random

import pytest

from games.engine import record
from games.engine.errors import Illegal
from games.engine.euchre import EUCHRE
from games.engine.game import Match
from games.engine.sheepshead import SHEEPSHEAD
from tests.playing import random_deal

RNG = random.Random(1)


def deal(match):
    return match.deal(random_deal(match.game, RNG, match.next_dealer))


def play(match, hands=1, *, thrown_in=False):
    for _ in range(hands):
        match = deal(match) if match.needs_deal else match
        while match.to_act is not None:
            match = match.act("pass" if thrown_in else min(match.legal(), key="pass".__eq__))
    return match


def evening(seats=5):
    options = {"seats": seats, "target": 5, "all_pass": "doubler"}
    return Match.new(SHEEPSHEAD, options, open_ended=True)


def assert_ended_as_an_ordinary_record(match, hands):
    written = record.write(match)
    again = record.replay(match.game, written)
    assert match.winners
    assert written["options"]["hands"] == hands
    assert (again.scores, again.winners) == (match.scores, match.winners)


def test_an_evening_runs_past_the_target_until_the_last_hand_is_called():
    match = deal(play(evening(), 8))
    assert max(match.scores) >= 5
    assert (match.view(0).open_ended, match.view(0).hands_left) == (True, None)
    called = match.last_hand()
    assert (called.view(0).open_ended, called.view(0).hands_left) == (False, 1)
    assert_ended_as_an_ordinary_record(play(called), 9)


def test_called_between_hands_the_next_is_the_last():
    called = play(evening(), 2).last_hand()
    assert not called.winners
    assert_ended_as_an_ordinary_record(play(called), 3)


def test_a_last_hand_that_is_thrown_in_is_dealt_again():
    match = play(deal(evening()).last_hand(), thrown_in=True)
    assert match.hands_left == 1
    assert_ended_as_an_ordinary_record(play(match), 1)


@pytest.mark.parametrize("seats", [3, 6])
def test_after_the_last_round_everyone_has_dealt_equally_often_thrown_in_hands_included(seats):
    match = play(play(evening(seats), thrown_in=True), seats - 1)
    match = deal(match).last_round()
    assert match.hands_left == seats
    match = play(play(match, thrown_in=True), seats - 1)
    assert sorted(hand.dealer for hand in match.hands) == sorted([*range(seats)] * 2)
    assert_ended_as_an_ordinary_record(match, 2 * seats - 2)
    assert [*match.positions(len(match.hands) - 1)][-1].winners == match.winners


def test_a_later_call_can_bring_the_end_nearer_but_not_put_it_off():
    match = deal(evening())
    assert match.last_round().last_round().hands_left == 5
    assert match.last_round().last_hand().hands_left == 1
    assert match.last_hand().last_round().hands_left == 1
    assert deal(Match.new(SHEEPSHEAD, {"hands": 2})).last_round().hands_left == 2


def test_time_is_called_after_the_hand_in_play_or_at_once_between_hands():
    match = play(Match.new(EUCHRE, {"hands": 8}), 2)
    assert_ended_as_an_ordinary_record(match.call_time(), 2)
    assert_ended_as_an_ordinary_record(play(deal(match).call_time()), 3)
    assert_ended_as_an_ordinary_record(play(play(match, thrown_in=True).call_time()), 3)
    with pytest.raises(Illegal, match="already over"):
        match.call_time().last_hand()


def test_an_evening_stops_by_itself_at_the_most_hands_that_a_record_may_name():
    assert_ended_as_an_ordinary_record(play(Match.new(EUCHRE, open_ended=True), 48), 48)
