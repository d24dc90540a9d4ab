"""The compiled kernel against the plain engine."""

import random
from collections import Counter

import numpy as np
import pytest

from games.bots.euchre import BOTS, stakes
from games.engine.actions import verb_of
from games.engine.euchre import EUCHRE
from tests.bots.euchre.positions import ALL_PASS, position
from tests.playing import play_through, random_options


@pytest.fixture(scope="module")
def expert():
    """Imported the way the site does, under the lock that lets one process compile."""
    return BOTS.expert


def turns(seed, matches):
    rng = random.Random(seed)
    for _ in range(matches):
        for match in play_through(EUCHRE, rng, random_options(EUCHRE, rng) | {"hands": 1}):
            if match.to_act is not None:
                yield match


def margin(match, seat):
    changes = match.hand.result.changes
    return changes[seat] - changes[seat ^ 1]


def perfect_play(match, seat):
    if match.to_act is None:
        return margin(match, seat)
    best = min if (match.to_act - seat) % 2 else max
    return best(perfect_play(match.act(action), seat) for action in match.legal())


def test_it_agrees_on_who_acts_and_what_is_legal_under_any_rules(expert):
    encoding, rules, phases = expert.encoding, expert.encoding.rules, set()
    for match in turns(1, 250):
        view = match.view(match.to_act, open_cards=True)
        hand, _ = encoding.open_hand(view)
        legal = expert.solver.replay(hand, encoding.history(view))
        assert hand[rules.TO_ACT] == match.to_act
        assert legal == sum(
            1 << encoding.action_number(view, action)
            for action in view.legal
            if verb_of(action) != "swap"
        )
        phases.add(view.phase)
    assert phases == {"order", "call", "discard", "defend", "play"}


def test_it_agrees_on_the_score(expert):
    scores = set()
    for match in turns(2, 300):
        if (after := match.act(match.legal()[0])).hand.result:
            hindsight = expert.hindsight(match.view(match.to_act, open_cards=True))
            assert hindsight[match.legal()[0]] == margin(after, match.to_act)
            scores.add(margin(after, match.to_act))
    assert scores >= {-4, -2, -1, 1, 2, 4}


def test_hindsight_is_perfect_play_with_open_cards(expert):
    choices_that_matter = 0
    for match in turns(3, 60):
        if len(match.hand.tricks) == 2 and len(match.hand.trick) == 1:
            seat = match.to_act
            truth = {action: perfect_play(match.act(action), seat) for action in match.legal()}
            assert expert.hindsight(match.view(seat, open_cards=True)) == truth
            choices_that_matter += len(set(truth.values())) > 1
    assert choices_that_matter >= 3


def test_the_real_deal_is_always_among_those_it_may_draw(expert):
    as_set = expert.encoding.as_set
    for match in turns(4, 100):
        hand, seat = match.hand, match.to_act
        known, allowed, sizes = expert.encoding.piles(match.view(seat))
        real = [*hand.held, hand.swapped or hand.deal.rest[1:], filter(None, [hand.discard])]
        hidden = [as_set(cards) ^ int(sure) for cards, sure in zip(real, known, strict=True)]
        assert hidden.pop(seat) == 0
        assert [cards.bit_count() for cards in hidden] == sizes.tolist()
        assert not (np.array(hidden) & ~allowed).any()


def test_every_deal_that_fits_is_drawn_equally_often(expert):
    # Five cards for piles of two, two and one. The first takes neither card 0 nor 1, and the last
    # only card 0 or 4: that leaves four ways.
    allowed, sizes = np.array([0b11100, 0b11111, 0b10001, 0, 0]), np.array([2, 2, 1, 0, 0])
    known = np.zeros(6, np.int64)
    deals = expert.search.deal_unseen(0, known, allowed, sizes, 8000, expert.dice_from(1))
    drawn = Counter(tuple(deal[1:4]) for deal in deals.tolist())
    assert drawn.keys() == {(12, 18, 1), (20, 10, 1), (24, 6, 1), (12, 3, 16)}
    assert all(1850 < times < 2150 for times in drawn.values())


def test_it_refuses_when_no_deal_fits(expert):
    allowed, sizes = np.array([0b01, 0b01, 0b10, 0, 0]), np.array([1, 1, 0, 0, 0])
    with pytest.raises(ValueError, match="No deal fits"):
        expert.search.deal_unseen(0, np.zeros(6, np.int64), allowed, sizes, 1, expert.dice_from(1))


def test_a_bid_makes_deals_likelier_in_which_the_bidder_has_the_cards(expert):
    def chance_of_the_right_bower(story):
        view, encoding = position("second", "9S TS QC 9C KD", "9H", story), expert.encoding
        dice = expert.dice_from(1)
        deals = expert.search.deal_unseen(0, *encoding.piles(view), 4000, dice)
        told = encoding.opening(view), encoding.history(view), encoding.played(view)
        weights, _ = expert.search.try_actions(
            expert.NETWORK, expert.TRUST, 0, *told, deals, 4000, encoding.as_ints([]), dice
        )
        return np.average(deals[:, 3] & encoding.as_set(["JH"]) > 0, weights=weights)

    # By the cards alone it is 5 in 18.
    assert chance_of_the_right_bower("pass") < 5 / 18
    assert chance_of_the_right_bower("order, discard TD, AC") > 0.4


def test_a_result_is_worth_its_points_early_and_only_the_match_at_the_end():
    def worth(score, **options):
        view = position("first", "9S TS QC 9C KD", "9H", ALL_PASS, score, **options)
        return dict(zip(stakes.POINTS, stakes.worth(view), strict=True))

    assert list(worth((0, 0)).values()) == pytest.approx(list(stakes.POINTS), rel=0.15, abs=0.1)
    assert [worth((9, 9))[points] for points in (-4, -1, 1, 2, 4)] == [-1, -1, 1, 1, 1]
    assert worth((8, 5))[1] < worth((8, 5))[2] == worth((8, 5))[4]
    three_down_on_the_last_hand = worth((0, 3), hands=1)
    assert three_down_on_the_last_hand[-2] == three_down_on_the_last_hand[2]
    assert three_down_on_the_last_hand[4] > three_down_on_the_last_hand[2]
