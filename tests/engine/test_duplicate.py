"""A duplicate match is so many deals, whichever of them are thrown in."""

import random

import pytest

from games.catalog import GAMES
from games.engine import record, seal
from games.engine.errors import Illegal
from games.engine.game import Match
from tests.playing import random_action

MAY_BE_THROWN_IN = {"euchre": {}, "sheepshead": {"all_pass": "doubler"}}


def begun(game, hands):
    return Match.new(GAMES[game], MAY_BE_THROWN_IN[game] | {"hands": hands}).as_duplicate()


def after(match, *, thrown_in):
    match, rng = match.deal(seal.next_deal(match, bytes(32))), random.Random(0)
    if not thrown_in:
        match = match.act(next(one for one in match.legal() if one != "pass"))
    while match.to_act is not None:
        match = match.act("pass" if thrown_in else random_action(match, rng))
    return match


@pytest.mark.parametrize("game", MAY_BE_THROWN_IN)
@pytest.mark.parametrize("thrown", ["---", "x--", "-x-", "--x", "xx-", "xxx"])
def test_it_ends_after_its_last_deal_and_its_record_gives_the_same_scores(game, thrown):
    match = begun(game, 3)
    for left, mark in zip((3, 2, 1), thrown, strict=True):
        assert (match.winners, match.hands_left) == ((), left)
        match = after(match, thrown_in=mark == "x")
    assert match.scores[match.winners[0]] == max(match.scores)
    read = record.replay(match.game, record.write(match))
    assert (read.scores, len(read.hands)) == (match.scores, 3)
    assert (read.winners, record.write(read)) == (match.winners, record.write(match))


def test_time_is_up_with_a_hand_that_is_thrown_in():
    between_hands = after(begun("euchre", 3), thrown_in=True)
    assert between_hands.call_time().winners == (0, 1, 2, 3)
    assert after(begun("euchre", 3).call_time(), thrown_in=True).winners == (0, 1, 2, 3)


@pytest.mark.parametrize("thrown", ["-", "x", "x-", "-x"])
def test_the_record_of_a_table_that_ran_out_of_time_is_finished(thrown):
    match = begun("euchre", 4)
    for mark in thrown:
        match = after(match, thrown_in=mark == "x")
    match = match.call_time()
    assert record.replay(match.game, record.write(match)).winners == match.winners != ()


@pytest.mark.parametrize("deals", [0, True, "3", 2.5])
def test_a_record_with_no_number_of_deals_is_refused(deals):
    match = begun("euchre", 3)
    with pytest.raises(record.RecordError, match="whole number"):
        record.replay(match.game, record.write(match) | {"duplicate_deals": deals})


def test_it_cannot_be_played_to_a_target():
    with pytest.raises(Illegal, match="number of hands"):
        Match.new(GAMES["euchre"]).as_duplicate()
