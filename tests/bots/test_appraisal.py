"""How the expert settles on an action, and what an appraisal can tell a review."""

import pytest

from games.bots.appraisal import Custom, Outcome, settle
from games.bots.euchre import BOTS
from games.engine.cards import without
from tests.bots.euchre.positions import position
from tests.bots.positions import bots_of, choices, every_size, hands, view_of


def best(usual, odd, noise, frowned_on=(), opinion=0.0, hoped_for=()):
    values, opinions = {"usual": usual, "odd": odd}, {"usual": 0, "odd": opinion}
    custom = Custom("usual", frowned_on, hoped_for)
    return settle(values, lambda one, other: noise * (one != other), opinions, 1, custom)


def test_within_noise_the_networks_opinion_decides():
    assert best(0.50, 0.53, noise=0.06, opinion=-0.1) == "usual"
    assert best(0.50, 0.49, noise=0.06, opinion=0.1) == "odd"


def test_no_opinion_outweighs_a_clear_gain():
    assert best(0.50, 0.70, noise=0.06, opinion=-5) == "odd"


def test_a_sure_trifle_is_not_worth_surprising_a_partner_for():
    assert best(0.500, 0.502, noise=0, opinion=1) == "usual"


def test_an_action_that_partners_frown_on_needs_a_measurable_gain():
    assert best(0.50, 0.60, noise=0.04, frowned_on={"odd"}) == "usual"
    assert best(0.50, 0.52, noise=0, frowned_on={"odd"}) == "usual"
    assert best(0.50, 0.63, noise=0.04, frowned_on={"odd"}) == "odd"


def test_a_large_gain_need_not_be_as_sure():
    assert best(0.50, 1.10, noise=0.22, frowned_on={"odd"}) == "odd"
    assert best(0.50, 0.80, noise=0.22, frowned_on={"odd"}) == "usual"


def test_what_a_partner_hopes_for_is_done_when_it_is_level_and_not_frowned_on():
    assert best(0.50, 0.46, noise=0, hoped_for={"odd"}) == "odd"
    assert best(0.50, 0.44, noise=0, hoped_for={"odd"}) == "usual"
    assert best(0.50, 0.50, noise=0, hoped_for={"odd"}, frowned_on={"odd"}) == "usual"


def test_when_every_action_is_frowned_on_the_best_is_taken():
    assert best(0.50, 0.60, noise=0.04, frowned_on={"usual", "odd"}) == "odd"


def test_luck_that_two_actions_share_is_no_noise_between_them():
    found = BOTS.expert.appraise(
        position("second", "9S TS JS QC 9D", "QH", "order, discard TD, AS"), 0
    )
    assert len(found.outcomes("play 9S")) > 1
    assert found.noise("play 9S", "play TS") < 0.01


def test_a_further_search_has_less_noise_and_leaves_the_first_as_it_was():
    found = BOTS.expert.appraise(position("first", "JH 9H AS KC TD", "QH"), 0)
    before, pair = dict(found.values), ("order", "order alone")
    more = found.further(*pair).further(*pair)
    assert more.noise(*pair) == pytest.approx(more.noise(*pair[::-1]))
    assert 0 < more.noise(*pair) < 0.6 * found.noise(*pair)
    assert found.values == before != more.values == found.further(*pair).further(*pair).values


def test_outcomes_say_how_a_sure_loner_ends():
    found = BOTS.expert.appraise(position("dealer", "JH JD AH KH 9C", "QH", "pass, pass, pass"), 0)
    assert found.outcomes("order alone") == {Outcome("march", True, 4): 1}
    assert found.layout("order", "order alone") is None
    assert found.layout("order alone", "order").worse == Outcome("march", True, 2)


@every_size
def test_outcomes_add_up_to_the_value_and_a_layout_fits_the_view(game):
    shown = 0
    for match in [match for match in choices(hands(game, 40)) if match.hand.trick][:160:16]:
        view = view_of(match)
        found = bots_of(game).expert.appraise(view, 0).further(*view.legal)
        worse, *_, better = sorted(view.legal, key=found.values.get)
        shares = found.outcomes(worse)
        assert sum(shares.values()) == pytest.approx(1)
        if len(view.teams) != 2:
            mean = sum(outcome.gain * share for outcome, share in shares.items())
            assert mean == pytest.approx(found.values[worse])
        if layout := found.layout(better, worse):
            shown += 1
            assert layout.better.gain > layout.worse.gain
            assert tuple(map(len, layout.hands)) == view.counts
            assert set(layout.hands[view.seat]) == set(view.holding)
            cards = (*sum(layout.hands, ()), *layout.aside)
            assert without(cards, *(play.card for play in view.trick)) == cards
            assert len(set(cards)) == len(cards)
    assert shown
