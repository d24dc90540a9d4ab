"""`club`, `beginner` and the arena's rival, which need no kernel."""

from random import Random

import pytest

from benchmarks.arena import sheepshead_rival
from games.bots.sheepshead import BOTS, beginner
from games.engine.game import Match
from games.engine.sheepshead import SHEEPSHEAD
from tests.bots.positions import choices, view_of
from tests.bots.sheepshead.positions import after, every_kind_of_hand
from tests.playing import random_deal


def test_they_act_legally_under_any_rules():
    for view in map(view_of, choices(every_kind_of_hand())[::2]):
        assert {BOTS.club(view), BOTS.beginner(view)} <= set(view.legal)
        assert view.options.seats != 5 or sheepshead_rival.play(view, 0) in view.legal


def test_club_picks_about_as_often_as_a_sound_tavern_player():
    rng, club, tavern = Random(1), 0, 0
    for _ in range(150):
        match = Match.new(SHEEPSHEAD).deal(random_deal(SHEEPSHEAD, rng))
        for _ in range(4):
            club += BOTS.club(view_of(match)) == "pick"
            tavern += sheepshead_rival.play(view_of(match), 0) == "pick"
            match = match.act("pass")
    assert club == pytest.approx(tavern, rel=0.15)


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
