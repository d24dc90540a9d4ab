"""What a regular expects of a partner, from both `club` and `expert`."""

import pytest

from games.bots.sheepshead import BOTS
from games.engine.actions import cards_of
from games.engine.sheepshead.trump import RANKING, points_in
from tests.bots.sheepshead.positions import after

# Seat 0 passes; seat 1 picks and calls hearts.
PICKED = "pass, pick, bury TC TS, call AH"


@pytest.fixture(params=["club", "expert"])
def choices(request):
    """What the bot does on several seeds, since noise must not make it misbehave."""
    return lambda view: {BOTS.choose(request.param, view, seed) for seed in range(2)}


def played(actions):
    return {cards_of(action)[0] for action in actions}


def test_picks_on_trump(choices):
    assert choices(after("pass", {1: "QS QD JH 9D 7C AS"})) == {"pick"}


@pytest.mark.parametrize("passes", range(4))
@pytest.mark.parametrize("hand", ["QC AC AS AH 7C 8S", "QD AC AS AH 7D TS"])
def test_does_not_pick_on_one_queen_and_three_fail_aces(choices, hand, passes):
    assert choices(after("pass," * passes, {passes: hand})) == {"pass"}


def test_buries_points_while_making_a_void(choices):
    view = after("pick", {0: "QC QH JS 9D 7H TC"}, blind="8D TS")
    assert choices(view) == {"bury TC TS"}


def test_keeps_a_hold_card_under_the_strict_call(choices):
    view = after("pick", {0: "QS JH 9D 7D TH AC"}, blind="AS 8D", strict_call=True)
    assert view.lonely_buries
    assert choices(view).isdisjoint(view.lonely_buries)


def test_calls_a_ten_holding_all_three_aces(choices):
    view = after("pick, bury AH AS", {0: "QS JH 9D 7D AH AC"}, blind="AS 8D", strict_call=True)
    assert choices(view) == {"call TC"}


def test_puts_no_good_trump_under(choices):
    view = after("pick, bury AC TC", {0: "QS JH JD 7D 7C AC"}, blind="TC 8D", strict_call=True)
    assert {action.partition(" under ")[2] for action in choices(view)} <= {"7C", "7D", "8D"}


def test_goes_alone_with_the_top_trump(choices):
    assert choices(after("pick, bury TC TS", {0: "QC QS QH QD JC TC"}, blind="JS TS")) == {"alone"}


def test_calls_up_rather_than_play_a_thin_hand_alone(choices):
    hands = {0: "QS JD 9D 7D 8C TC"}
    view = after("pick, bury TC TS", hands, blind="7H TS", partner="jack", call_up=True)
    assert choices(view) == {"call JH"}


@pytest.mark.parametrize(
    ("hand", "action"), [("QC QS QH JC AD 7C", "crack"), ("7D 8C 9C 7S 8S 7H", "pass")]
)
def test_cracks_only_on_a_strong_hand(choices, hand, action):
    assert choices(after(PICKED, {1: "TC TS", 2: hand, 3: "AH"}, cracking=True)) == {action}


@pytest.mark.parametrize(
    ("hand", "action"), [("QS QH QD JC JS JH", "recrack"), ("JD 9D 8D 7D 7H 8C", "pass")]
)
def test_recracks_only_on_a_strong_hand(choices, hand, action):
    view = after(f"{PICKED}, crack", {1: hand, 3: "AH"}, blind="TC TS", cracking=True)
    assert choices(view) == {action}


def test_club_wants_more_to_pick_when_a_loss_is_doubled():
    hands = {2: "JH JD 8D 7D 7C 8S"}
    assert BOTS.club(after("pass, pass", hands)) == "pick"
    assert BOTS.club(after("pass, pass", hands, double_on_the_bump=True)) == "pass"


def test_the_expert_thinks_less_of_a_pick_when_a_loss_is_doubled():
    def gain(**options):
        found = BOTS.expert.appraise(after("pass, pass", {2: "KD 9D 8D 7D 7C 8S"}, **options), 0)
        return found.values["pick"]

    assert gain(double_on_the_bump=True) < gain() - 0.5


@pytest.mark.parametrize("all_pass", ["leaster", "doubler"])
def test_a_dealer_who_may_pass_a_bad_hand_does(choices, all_pass):
    assert choices(after("pass," * 4, {4: "7D 7C 8C 9S KS 8H"}, all_pass=all_pass)) == {"pass"}


def test_does_not_lead_trump_when_only_the_partner_has_any(choices):
    hands = {
        0: "QC QS QH 8D 7H AC",
        1: "JC 7C 8C 9C 8H 7S",
        2: "QD JS AD TD AH KD",
        3: "JH 9D 9H 8S 9S KC",
        4: "JD 7D KH TH KS AS",
    }
    tricks = "7H, 8H, AH, 9H, KH, KD, 9D, 7D, QC, JC, QS, 7C, TD, JH, JD, QH, 8C, AD, 8S, KS"
    view = after(f"pick, bury TC TS, call AH, {tricks}", hands, blind="TC TS")
    assert "play 8D" in view.legal
    assert "play 8D" not in choices(view)


def test_the_partner_leads_trump(choices):
    view = after(PICKED, {0: "QC JD AH 8H 7C 8S", 1: "TC TS"})
    assert all(map(RANKING.is_trump, played(choices(view))))


def test_a_defender_leads_the_called_suit(choices):
    view = after(PICKED, {0: "KH 9H 8H 7H 7D 8S", 1: "TC TS", 3: "AH"})
    assert {card[1] for card in played(choices(view))} == {"H"}


@pytest.mark.parametrize("hand", ["QC JS 9D 7C 8S 9S", "JH 8D 7D AC KS 7H", "QD AD 7C 8C 9C KS"])
def test_a_defender_does_not_lead_trump(choices, hand):
    view = after(PICKED, {0: hand, 1: "TC TS", 3: "AH"})
    assert not any(map(RANKING.is_trump, played(choices(view))))


def test_a_defender_trumps_the_called_ace(choices):
    hands = {0: "7H", 1: "TC TS 8H", 2: "AH", 3: "JD 8D 7C 8C 7S 9S"}
    assert played(choices(after(f"{PICKED}, 7H, 8H, AH", hands))) <= {"JD", "8D"}


def test_a_defender_trumps_before_the_called_ace_falls(choices):
    hands = {0: "7H", 1: "TC TS 8H", 2: "JD 8D 7C 8C 7S 9S", 3: "AH"}
    assert played(choices(after(f"{PICKED}, 7H, 8H", hands))) <= {"JD", "8D"}


def test_the_partner_schmears_to_the_pickers_top_queen(choices):
    hands = {0: "QC TC TS", 1: "7D", 2: "AD 8D AH 7C 8S 9S"}
    assert choices(after("pick, bury TC TS, call AH, QC, 7D", hands)) == {"play AD"}


def test_a_defender_schmears_to_a_friends_sure_trick(choices):
    hands = {0: "7H", 1: "TC TS 8H", 2: "AH", 3: "JD", 4: "TH 9H 7C 8C 7S 9D"}
    assert choices(after(f"{PICKED}, 7H, 8H, AH, JD", hands)) == {"play TH"}


def test_a_defender_gives_the_picker_nothing(choices):
    hands = {0: "QC TC TS", 1: "AC KC 7C 8S KS TH", 2: "AH"}
    view = after("pick, bury TC TS, call AH, QC", hands)
    assert points_in(played(choices(view))) == 0


def test_takes_its_one_trick_cheaply_in_a_leaster(choices):
    hands = {0: "7C", 1: "8C", 2: "9C", 3: "7S", 4: "7D TH AH 8S 9S KS"}
    view = after("pass," * 5 + "7C, 8C, 9C, 7S", hands, all_pass="leaster")
    assert choices(view) == {"play 7D"}


def test_ducks_a_fat_trick_in_a_leaster(choices):
    hands = {0: "AC", 1: "TC", 2: "KC", 3: "TS", 4: "7D JH AH 8S 9S 7H"}
    view = after("pass," * 5 + "AC, TC, KC, TS", hands, all_pass="leaster")
    assert not any(map(RANKING.is_trump, played(choices(view))))
