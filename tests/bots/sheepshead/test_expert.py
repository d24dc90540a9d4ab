"""The expert's answers: legal, repeatable, blind to hidden cards, and aimed at the session."""

from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from random import Random

import numpy as np
import pytest

from games.bots import review
from games.bots.players import LEVELS
from games.bots.sheepshead import BOTS, stakes
from games.bots.sheepshead.manners import frowned_on
from games.bots.sheepshead.position import Position
from games.engine.cards import Deal
from games.engine.decisions import decisions
from games.engine.errors import Illegal
from games.engine.sheepshead.options import SheepsheadOptions
from tests.bots.sheepshead.positions import after, every_kind_of_hand, match_after, views

PICKED = "pass, pick, bury TC TS, call AH"


def test_every_legal_action_is_valued_under_any_rules():
    choices = [view for view in views(every_kind_of_hand(24, seed=5)) if len(view.legal) > 1]
    bids = [view for view in choices if view.phase != "play"]
    for view in Random(0).sample(choices, 50) + Random(0).sample(bids, 25):
        appraisal = BOTS.expert.appraise(view, 0)
        assert sorted(appraisal.values) == list(view.legal)
        assert np.isfinite(list(appraisal.values.values())).all()


def test_a_seed_gives_one_answer_and_another_seed_a_close_one():
    view = after("pass", {1: "QS JH 9D 7D 7C AS"})
    first, again, other = (BOTS.expert.appraise(view, seed) for seed in (1, 1, 2))
    assert first.values == again.values != other.values
    gains = [found.values["pick"] - found.values["pass"] for found in (first, other)]
    assert gains[0] == pytest.approx(gains[1], abs=6 * first.noise("pick", "pass"))


def with_unseen_cards_moved(match, rng):
    """The same actions on a deal in which two other seats have traded an unplayed card."""
    hand = match.hand
    others = [seat for seat in range(5) if seat != hand.to_act]
    movable = [
        (seat, card)
        for seat in others
        for card in hand.held[seat]
        if card in hand.deal.hands[seat] and card not in (hand.called, hand.under)
    ]
    trades = [(a, b) for (one, a), (other, b) in combinations(movable, 2) if one != other]
    for a, b in rng.sample(trades, len(trades)):
        dealt = tuple(tuple({a: b, b: a}.get(c, c) for c in cards) for cards in hand.deal.hands)
        moved = replace(match, hands=()).deal(Deal(dealt, hand.deal.rest))
        with suppress(Illegal):
            for turn in hand.turns:
                moved = moved.act(turn.action)
            return moved
    return None


def answers(match):
    seat, view = match.to_act, match.view(match.to_act)
    *_, decision = decisions(match.act(view.legal[0]), seat)
    grade = review.grade(BOTS, decision)
    hints = [BOTS.hint(level, view, 3) for level in LEVELS]
    return (hints, replace(grade, hindsight={})), grade.hindsight


def test_moving_unseen_cards_changes_no_answer_hint_or_grade():
    rng, changed_in_hindsight = Random(1), []
    for positions in every_kind_of_hand(14, seed=8):
        choices = [match for match in positions[:-1] if len(match.legal()) > 1]
        for match in (choices[0], rng.choice(choices)):
            if moved := with_unseen_cards_moved(match, rng):
                (told, hindsight), (told_again, other_hindsight) = answers(match), answers(moved)
                assert told == told_again
                changed_in_hindsight.append(hindsight != other_hindsight)
    assert len(changed_in_hindsight) > 25
    assert any(changed_in_hindsight)


@pytest.mark.parametrize(("played", "flagged"), [("play JD", False), ("play 7C", True)])
def test_a_review_flags_letting_the_called_ace_walk(played, flagged):
    hands = {0: "KH", 1: "TC TS 8H", 2: "AH", 3: "TH", 4: "JD 7C 8C 9C 7S 9S"}
    match = match_after(f"{PICKED}, KH, 8H, AH, TH, {played}", hands)
    (decision,) = decisions(match, 4)
    grade = review.grade(BOTS, decision)
    assert (grade.best, grade.clear, grade.loss > 1) == ("play JD", flagged, flagged)
    assert grade.why == "The called ace is on this trick, and the jack of diamonds trumps it."


def test_a_doubler_on_the_last_hand_does_not_end_the_session():
    view = after("pass," * 4, {}, all_pass="doubler", hands=1, start=(0, 0, 0, -1, 1))
    worth = stakes.worth(view, 4)
    assert worth[-1] < worth[stakes.chips(view)[:, 4] == 1].max() - 1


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
    racing = stakes.winning_chances(SheepsheadOptions(), scores, 5)
    assert 0.4 < racing[0, 0] < 0.5
    assert racing[1].tolist() == [1, 0, 0, 0, 0]
    fixed = stakes.winning_chances(SheepsheadOptions(hands=5), scores, 5)
    assert fixed[0].tolist() == [1, 1, 0, 0, 0]


@pytest.mark.parametrize(
    ("actions", "hands", "frowned"),
    [
        ("", {0: "QC AC AS AH 7C 8S"}, {"pick"}),
        ("", {0: "JD 8D 7C KC 9S 8H"}, {"pick"}),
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
    assert set(frowned_on(Position.of(after(actions, hands)))) == frowned
