"""The things that a person would never forgive in a partner."""

import pytest

from games.bots.euchre import BOTS, conventions, stakes
from tests.bots.euchre.positions import ALL_PASS, position
from tests.bots.euchre.test_conventions import answers, both


@both
@pytest.mark.parametrize("plain", ["AS AD", "QS 9S", "KS KD"])
def test_trump_is_not_led_when_only_the_partner_can_have_any(level, plain):
    story = "order, discard 9D, JH 9C TH 9H, JD TC QH TD"
    view = position("first", f"JH JD KH {plain}", "9H", story)
    assert conventions.frowned_on(view) == {"play KH"}
    assert "play KH" not in answers(level, view)


@both
@pytest.mark.parametrize("score", [(8, 0), (8, 8), (9, 3), (9, 9)])
def test_nobody_goes_alone_when_a_march_would_do(level, score):
    unbeatable = "JH JD AH KH QH"
    assert answers(level, position("dealer", unbeatable, "TH", "pass, pass, pass", score)) == {
        "order"
    }
    assert answers(level, position("first", unbeatable, "9S", ALL_PASS, score)) == {"call H"}


@both
def test_the_end_of_a_match_is_where_its_rules_put_it(level):
    def call(score, **options):
        return answers(level, position("first", "JH JD AH AS KS", "9C", ALL_PASS, score, **options))

    assert call((3, 3), target=5) == {"call H"}
    assert call((7, 7)) == call((8, 8), target=15) == call((8, 8), hands=12) == {"call H alone"}


@both
@pytest.mark.parametrize(("seat", "story"), [("first", ""), ("third", "pass, pass")])
def test_the_right_bower_is_not_ordered_to_an_opponent_alone(level, seat, story):
    assert answers(level, position(seat, "JD AH KH QH TH", "JH", story)) == {"order"}
    assert "order alone" not in answers(level, position(seat, "JD AH KH QH AS", "JH", story))


def test_of_equal_cards_the_expert_plays_the_one_that_club_would():
    view = position("second", "9S TS JS QC 9D", "QH", "order, discard TD, AS")
    assert answers("expert", view) == {BOTS.club(view)} == {"play 9S"}


def test_the_expert_plays_for_the_match_and_not_for_points():
    def bid(score):
        return answers("expert", position("first", "9S TS QC 9C KD", "JH", score=score))

    assert bid((0, 0)) == {"pass"}
    assert bid((9, 6)) == {"order"}


def test_the_expert_trusts_a_partner_who_orders_from_third_seat():
    view = position("first", "JH 9H KS TS 9C", "QH", "pass, pass, order, discard 9D")
    assert BOTS.expert.appraise(view, 0).values["play JH"] > 0.1


def test_a_result_is_worth_its_points_early_and_only_the_match_at_the_end():
    def worth(score, **options):
        view = position("first", "9S TS QC 9C KD", "9H", ALL_PASS, score, **options)
        return dict(zip(stakes.POINTS, stakes.for_the_team(view), strict=True))

    assert list(worth((0, 0)).values()) == pytest.approx(list(stakes.POINTS), rel=0.15, abs=0.1)
    assert [worth((9, 9))[points] for points in (-4, -1, 1, 2, 4)] == [-1, -1, 1, 1, 1]
    assert worth((8, 5))[1] < worth((8, 5))[2] == worth((8, 5))[4]
    three_down_on_the_last_hand = worth((0, 3), hands=1)
    assert three_down_on_the_last_hand[-2] == three_down_on_the_last_hand[2]
    assert three_down_on_the_last_hand[4] > three_down_on_the_last_hand[2]
