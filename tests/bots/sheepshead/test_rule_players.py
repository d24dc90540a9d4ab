"""`club`, `beginner` and the arena's rival, which need no kernel."""

import pytest

from benchmarks.arena import sheepshead_rival
from games.bots.sheepshead import BOTS, beginner
from tests.bots.sheepshead.positions import after, every_kind_of_hand, views


def test_they_act_legally_under_any_rules():
    for view in views(every_kind_of_hand(64, seed=6)):
        assert BOTS.club(view) in view.legal
        assert BOTS.beginner(view) in view.legal
        assert sheepshead_rival.play(view, 0) in view.legal


@pytest.mark.parametrize(
    ("actions", "cards", "mistake"),
    [
        ("", {0: "QC AC AS AH 7D 8S"}, "pick"),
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
