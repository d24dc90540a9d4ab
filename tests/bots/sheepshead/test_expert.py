"""The expert's answers: repeatable, and in the bidding aimed at the session."""

import numpy as np
import pytest

from games.bots.sheepshead import BOTS, stakes
from games.bots.sheepshead.conventions import frowned_on
from games.engine.sheepshead.options import SheepsheadOptions
from tests.bots.sheepshead.positions import after
from tests.engine.test_views import positions

PICKED = "pass, pick, bury TC TS, call AH"


def test_a_seed_gives_one_answer_and_another_seed_a_close_one():
    view = after("pass", {1: "QS JH 9D 7D 7C AS"})
    first, again, other = (BOTS.expert.appraise(view, seed) for seed in (1, 1, 2))
    assert first.values == again.values != other.values
    gains = [found.values["pick"] - found.values["pass"] for found in (first, other)]
    assert gains[0] == pytest.approx(gains[1], abs=6 * first.noise("pick", "pass"))


@pytest.mark.parametrize(
    "name",
    [
        "moster: every trick wins",
        "moster: a tie pays nothing",
        "schwanzer: a tie goes against the best trump",
    ],
)
def test_the_kernel_scores_endings_that_random_play_seldom_reaches(name):
    *_, before, end = positions(name)
    gains = BOTS.expert.hindsight(before.view(before.to_act, open_cards=True))
    assert gains[end.hand.turns[-1].action] == end.hand.result.changes[before.to_act]


def test_a_doubler_on_the_last_hand_does_not_end_the_session():
    view = after("pass," * 4, {}, all_pass="doubler", hands=1, start=(0, 0, 0, -1, 1))
    # The sole leader has the hand thrown in, or wins a chip as a defender.
    thrown_in, won = stakes.worth(view, np.array([[-1, 0, *[0] * 5], [2, 3, -2, -1, 1, 1, 1]]))
    assert thrown_in < won - 1


def test_the_last_hand_of_a_session_is_played_to_win_it():
    """Five chips behind, a plain win catches the leader only if it is won alone."""
    hands, said = {0: "QS QH JC JD AD TC"}, "pick, bury TC TS"
    level = after(said, hands, blind="7H TS")
    behind = after(said, hands, blind="7H TS", hands=1, start=(-1, 4, -1, -1, -1))
    assert BOTS.choose("expert", level, 0) != "alone"
    assert BOTS.choose("expert", behind, 0) == "alone"


def test_a_sure_session_is_not_risked_on_a_loner():
    hands, said = {0: "QC QS QD JC JS TC"}, "pick, bury TC TS"
    level = after(said, hands, blind="AD TS")
    ahead = after(said, hands, blind="AD TS", target=10, start=(8, 7, -5, -5, -5))
    gains = [
        found.values["alone"] - max(found.values[f"call A{suit}"] for suit in "CHS")
        for found in (BOTS.expert.appraise(view, 0) for view in (level, ahead))
    ]
    assert gains[0] > 1 > gains[1]


def test_level_leaders_play_on_but_share_a_session_of_fixed_length():
    scores = np.array([[10.0, 10, -5, -5, -10], [11, 9, -5, -5, -10]])
    racing = stakes.RACE.chances(SheepsheadOptions(), scores, 5)
    assert 0.4 < racing[0, 0] < 0.5
    assert racing[1].tolist() == [1, 0, 0, 0, 0]
    fixed = stakes.RACE.chances(SheepsheadOptions(hands=5), scores, 5)
    assert fixed[0].tolist() == [1, 1, 0, 0, 0]


@pytest.mark.parametrize(
    ("actions", "hands", "frowned"),
    [
        ("", {0: "QC AC AS AH 7C 8S"}, {"pick"}),
        ("", {0: "QC QS AC AS AH 8D"}, set()),
        (PICKED, {0: "QC JS 7C 8S 9S 7H", 1: "TC TS"}, {"play QC", "play JS"}),
        (PICKED, {0: "QC JS 7C 8S 9S AH", 1: "TC TS"}, set()),
        (
            f"{PICKED}, 7H, 8H, AH",
            {0: "7H", 1: "TC TS 8H", 2: "AH", 3: "JD 8D QS JS 7C 9S"},
            {"play 7C", "play 9S"},
        ),
        (
            f"{PICKED}, 7H, 8H, AH, JD",
            {0: "7H", 1: "TC TS 8H", 2: "AH", 3: "JD", 4: "TH 9H 7C 8C 7S 9D"},
            {"play 9H"},
        ),
    ],
)
def test_what_needs_a_measurable_gain(actions, hands, frowned):
    assert set(frowned_on(after(actions, hands))) == frowned
