"""`club`, `beginner` and the arena's rival, which need no kernel."""

from random import Random

import pytest

from benchmarks.arena import sheepshead_rival
from games.bots.sheepshead import BOTS, beginner, club
from games.engine.game import Match
from games.engine.sheepshead import SHEEPSHEAD
from tests.bots.positions import choices, view_of
from tests.bots.sheepshead.positions import after, every_kind_of_hand
from tests.playing import random_deal


def test_they_act_legally_under_any_rules():
    for view in map(view_of, choices(every_kind_of_hand())[::2]):
        assert {BOTS.club(view), BOTS.beginner(view)} <= set(view.legal)
        if view.options.seats == 5 and view.trump == "D":
            assert sheepshead_rival.play(view, 0) in view.legal


@pytest.mark.parametrize(
    ("actions", "cards", "trump", "thin"),
    [
        ("", "QC QH AC AS AH 7S", "D", True),
        ("", "QC QS AC AS AH 7S", "D", False),
        ("", "QC QH 7D AS AH 7S", "D", False),
        ("", "QC QH 7D AS AH 7S", "C", True),
        ("pass," * 4, "QC QH AC AS AH 7S", "D", False),
    ],
)
def test_nobody_picks_on_two_trump_unless_stuck_or_with_both_black_queens(
    actions, cards, trump, thin
):
    view = after(actions, {actions.count(","): cards}, trump_suit=trump)
    assert club.too_thin_to_pick(view) == thin
    assert (beginner.habit(view) == "pass") == thin
    assert not thin or BOTS.club(view) == "pass"


def test_club_picks_rather_than_pay_a_schwanzer():
    said, cards = "pass," * 4, {4: "QD JD JH AC AS 8H"}
    assert BOTS.club(after(said, cards, all_pass="redeal")) == "pass"
    assert BOTS.club(after(said, cards, all_pass="schwanzer")) == "pick"


def test_club_recracks_as_a_strong_partner_only():
    said, rules = "pick, bury TC TS, call AH, crack, pass", {"cracking": True}
    for cards, answer in {"AH QC QS JD 7D 8S": "recrack", "AH 7D 8S 9S 7C 8C": "pass"}.items():
        view = after(said, {0: "TC TS", 2: cards}, partner_recrack=True, **rules)
        assert BOTS.club(view) == answer


def test_club_picks_about_as_often_as_a_sound_tavern_player():
    rng, ours, tavern = Random(1), 0, 0
    for _ in range(150):
        match = Match.new(SHEEPSHEAD).deal(random_deal(SHEEPSHEAD, rng))
        for _ in range(4):
            ours += BOTS.club(view_of(match)) == "pick"
            tavern += sheepshead_rival.play(view_of(match), 0) == "pick"
            match = match.act("pass")
    assert ours == pytest.approx(tavern, rel=0.15)


@pytest.mark.parametrize(
    ("actions", "cards", "mistake"),
    [
        ("", {0: "JD AC AS AH 7D 8D"}, "pick"),
        ("pick", {0: "QC QH JS TC TS 7H", 5: "8D 8H"}, "bury 7H 8H"),
        ("pass, pick, bury TC TS, call AH", {0: "QC JS 7H 7C 8S 9S", 1: "TC TS"}, "play QC"),
        (
            "pick, bury TC TS, call AH, QC, 7D",
            {0: "QC TC TS", 1: "7D", 2: "AD 8D AH 7C 8S 9S"},
            "play 8D",
        ),
    ],
    ids=["picks on aces", "buries no points", "leads trump on defence", "does not schmear"],
)
def test_a_beginners_mistakes_are_a_learners(actions, cards, mistake):
    view = after(actions, cards, blind=cards.get(5, ""))
    assert beginner.habit(view) == mistake != BOTS.club(view)
