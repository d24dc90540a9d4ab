"""What a regular expects of a partner. `club` does it by rule, and `expert` must agree."""

import pytest

from games.bots.euchre import BOTS
from tests.bots.euchre.positions import ALL_PASS, position

both = pytest.mark.parametrize("level", ["club", "expert"])


def answers(level, view):
    """Under several seeds, so that no test passes by luck."""
    return {BOTS.choose(level, view, seed) for seed in range(2 if level == "expert" else 1)}


def test_club_orders_from_second_seat_what_it_passes_from_third():
    cards = "JD KH 9H TS 9C"
    assert BOTS.club(position("second", cards, "QH", "pass")) == "order"
    assert BOTS.club(position("third", cards, "QH", "pass, pass")) == "pass"


def test_club_bids_with_more_care_when_a_euchre_would_lose_the_match():
    def bid(score):
        return BOTS.club(position("dealer", "AH KH TS 9D 9C", "9H", "pass, pass, pass", score))

    assert (bid((4, 4)), bid((4, 8))) == ("order", "pass")


def test_club_orders_at_the_bridge_to_stop_a_loner():
    def bid(score):
        return BOTS.club(position("first", "9S TS QC 9C KD", "JH", score=score))

    assert (bid((9, 6)), bid((9, 7)), bid((9, 8)), bid((5, 6))) == (
        "order",
        "order",
        "pass",
        "pass",
    )


@both
def test_first_seat_calls_next(level):
    assert answers(level, position("first", "JH QD 9D AS TC", "KH", ALL_PASS)) == {"call D"}


def test_club_calls_next_on_cards_that_it_would_pass_across():
    assert BOTS.club(position("first", "JH TD AS TC 9S", "KH", ALL_PASS)) == "call D"
    assert BOTS.club(position("first", "JS TC AD TH 9D", "KH", ALL_PASS)) == "pass"


@both
def test_a_bower_is_led_to_a_partner_who_made_trump(level):
    view = position("first", "JH AS KS TS 9C", "QH", "pass, pass, order, discard 9D")
    assert answers(level, view) == {"play JH"}


def test_club_leads_even_a_low_trump_to_a_partner_who_made_it():
    view = position("first", "9H AS KS TS 9C", "QH", "pass, pass, order, discard 9D")
    assert BOTS.club(view) == "play 9H"


@both
def test_a_defender_does_not_open_with_trump(level):
    view = position("first", "KH 9H AS TC 9C", "QH", "pass, pass, pass, order, discard 9D")
    assert answers(level, view) == {"play AS"}


@both
def test_a_partners_ace_is_not_trumped(level):
    view = position("third", "KH 9H QC TC 9D", "QH", "pass, pass, pass, order, discard TD, AS 9S")
    assert not answers(level, view) & {"play KH", "play 9H"}


@both
def test_last_to_play_saves_its_trump_when_its_partner_has_the_trick(level):
    view = position("dealer", "KH 9H QC TC 9D", "QH", "order, discard 9D, 9S KS TS")
    assert answers(level, view) <= {"play QC", "play TC"}


@both
def test_last_to_play_trumps_no_higher_than_it_must(level):
    view = position("dealer", "JH 9H QC TC 9D", "AH", "order, discard 9D, AS 9S TS")
    assert answers(level, view) == {"play 9H"}


@both
def test_the_dealer_discards_to_make_a_void(level):
    view = position("dealer", "JH KH AS 9S QC", "9H", "pass, pass, pass, order")
    assert answers(level, view) == {"discard QC"}


@both
def test_a_sure_loner_is_played_alone(level):
    view = position("dealer", "JH JD AH AS 9C", "KH", "pass, pass, pass")
    assert answers(level, view) == {"order alone"}


def test_club_counts_cards_and_leads_a_king_once_its_ace_has_gone():
    bids = "pass, pass, pass, order, discard JS"
    gone = position("second", "KS 9C KC AD QD", "QH", f"{bids}, AC 9C TC QC, 9D AD TD KD")
    assert BOTS.club(gone) == "play KC"
    assert BOTS.club(position("first", "KS 9C KC TS QD", "QH", bids)) != "play KC"


def test_the_beginner_makes_a_learners_mistakes():
    overlooks_the_left_bower = position("first", "JH JD AH AS AC", "9H")
    assert BOTS.beginner(overlooks_the_left_bower) == "pass"
    trumps_a_partners_king = position(
        "dealer", "JH 9H QC TC 9D", "QH", "order, discard 9D, 9S KS TS"
    )
    assert BOTS.beginner(trumps_a_partners_king) == "play JH"
    hoards_trump = position("first", "JH JD AH 9S TC", "9H", "order, discard 9D")
    assert BOTS.beginner(hoards_trump) == "play TC"


@both
def test_a_farmer_swaps_a_worthless_hand_and_keeps_a_good_one(level):
    poor = position("first", "9S TS 9C TD QD", "KH", farmers_hand=True)
    assert {answer[:4] for answer in answers(level, poor)} == {"swap"}
    good = position("dealer", "9H TH JH JD 9S", "AH", "pass, pass, pass", farmers_hand=True)
    assert answers(level, good) <= {"order", "order alone"}


@both
def test_a_defender_goes_alone_only_with_a_euchre_in_hand(level):
    def defence(cards):
        story = "pass, pass, pass, order alone, discard 9D"
        return answers(level, position("first", cards, "KH", story, defend_alone=True))

    assert defence("JH JD AH AS 9C") == {"defend alone"}
    assert defence("9H QS TS AC 9C") == {"pass"}


@both
def test_a_canadian_partner_passes_a_hand_that_needs_help(level):
    def bid(cards, **options):
        return answers(level, position("second", cards, "JH", "pass", **options))

    assert bid("KH TH 9H AS 9C") == {"order"}
    assert bid("KH TH 9H AS 9C", canadian_loner=True) == {"pass"}
    assert bid("JD AH KH QH AS", canadian_loner=True) == {"order alone"}


@both
def test_a_stuck_dealer_names_its_best_suit(level):
    view = position(
        "dealer", "AS KS 9S TD 9C", "9H", f"{ALL_PASS}, pass, pass, pass", stick_the_dealer=True
    )
    assert answers(level, view) == {"call S"}


@both
def test_under_natural_trump_the_left_bower_alone_is_not_called(level):
    view = position("first", "JH AS KS AC QS", "9H", ALL_PASS, natural_trump=True)
    assert answers(level, view) == {"call S"}
