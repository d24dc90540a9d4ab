"""Other numbers of players, and the blitz."""

import random

import pytest

from games.engine import record
from games.engine.cards import Deal, without
from games.engine.errors import RulesError
from games.engine.euchre import EUCHRE
from games.engine.euchre.egn import EGN
from games.engine.game import Match
from games.engine.sheepshead import SHEEPSHEAD
from tests.playing import finished_match, random_deal, random_options


def dealt(seats, dealer):
    match = Match.new(SHEEPSHEAD, {"seats": seats}, dealer)
    return match.deal(match.deal_out(SHEEPSHEAD.pack))


def test_a_match_knows_its_own_size_and_the_catalog_keeps_the_usual_one():
    three, cutthroat = dealt(3, 0).game, Match.new(EUCHRE, {"seats": 3}).game
    assert (three.seats, three.hand_size, dealt(4, 0).game.hand_size) == (3, 10, 7)
    assert cutthroat.teams == ((0,), (1,), (2,))
    assert (SHEEPSHEAD.seats, SHEEPSHEAD.hand_size, EUCHRE.teams) == (5, 6, ((0, 2), (1, 3)))
    assert Match.new(three).game is SHEEPSHEAD


def test_a_view_says_who_sits_out_and_when_they_are_next_in():
    six, seven = dealt(6, 2).view(2), dealt(7, 0).view(None)
    assert (six.dealt_in, six.sitting_out) == ((3, 4, 5, 0, 1), (2,))
    assert six.next_in == (0, 0, 1, 0, 0, 0)
    assert (seven.sitting_out, seven.next_in) == ((0, 6), (2, 0, 0, 0, 0, 0, 1))


def test_cards_for_a_seat_that_sits_out_are_refused():
    with pytest.raises(RulesError, match="Seat 1 sits out when seat 1 deals"):
        Match.new(SHEEPSHEAD, {"seats": 6}, 1).deal(dealt(6, 0).hand.deal)


@pytest.mark.parametrize("seats", [6, 7])
def test_the_five_who_are_dealt_in_play_the_five_handed_game(seats):
    rng = random.Random(seats)
    for _ in range(40):
        options, dealer = random_options(SHEEPSHEAD, rng, 5), rng.randrange(seats)
        large = Match.new(SHEEPSHEAD, options | {"seats": seats}, dealer)
        deal, five = random_deal(large.game, rng, dealer), large.game.dealt_in(dealer)
        large = large.deal(deal)
        small = Match.new(SHEEPSHEAD, options, 4)
        small = small.deal(Deal(tuple(deal.hands[seat] for seat in five), deal.rest))
        while small.to_act is not None:
            assert (large.to_act, large.legal()) == (five[small.to_act], small.legal())
            action = "pass" if "pass" in small.legal() and rng.random() < 0.6 else None
            action = action or rng.choice(small.legal())
            large, small = large.act(action), small.act(action)
        assert tuple(large.scores[seat] for seat in five) == small.scores


def with_queens(first, second):
    cards = iter(without(SHEEPSHEAD.pack, *first, *second))
    hands = [(*own, *(next(cards) for _ in range(6 - len(own)))) for own in (first, second)]
    hands += [tuple(next(cards) for _ in range(6)) for _ in range(3)]
    match = Match.new(SHEEPSHEAD, {"blitz": True, "cracking": True}, 4)
    return match.deal(Deal(tuple(hands), tuple(cards)))


def test_every_view_says_who_blitzed_and_what_the_stake_has_come_to():
    match = with_queens(("QC", "QS"), ("QH", "QD"))
    assert match.view(None).multiplier == 1
    for action in ("Pick BLITZ black", "bury QC QS", "alone", "crack blitz red", "recrack"):
        match = match.act(action)
    for view in map(match.view, (None, 0, 3)):
        assert [(one.seat, one.cards) for one in view.blitzes] == [
            (0, ("QC", "QS")),
            (1, ("QH", "QD")),
        ]
        assert [factor.name for factor in view.raised] == ["blitz", "crack", "blitz", "recrack"]
        assert view.multiplier == 16


def test_someone_with_all_four_queens_shows_one_pair():
    match = with_queens(("QC", "QS", "QH", "QD"), ())
    assert match.legal() == ("pass", "pick", "pick blitz black", "pick blitz red")
    assert match.act("pick blitz red").view(2).multiplier == 2


def test_a_record_names_a_player_for_every_seat_at_its_size():
    written = record.write(dealt(6, 0), "ABCDE")
    with pytest.raises(RulesError, match='"players" must be 6 names'):
        record.replay(SHEEPSHEAD, written)


def test_egn_says_that_it_cannot_hold_cutthroat():
    match = finished_match(EUCHRE, random.Random(1), {"seats": 3, "hands": 1})
    with pytest.raises(RulesError, match="EGN cannot hold Euchre for three"):
        EGN.write(match, "ABC")
