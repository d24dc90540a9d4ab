"""One judgement behind the verdict, the badge and the table; and the words that explain it."""

import random
import re
from dataclasses import dataclass, field, replace
from types import SimpleNamespace

import pytest

from games.bots import explaining, review
from games.bots.appraisal import Outcome
from games.bots.euchre import BOTS
from games.bots.judgement import BEST, CUSTOMARY, LEVEL, MISTAKE, UNSURE
from games.catalog import CATALOG
from games.engine.decisions import Decision, decisions
from games.engine.game import Match
from tests.bots.euchre.positions import position
from tests.bots.sheepshead.positions import after
from tests.playing import SIZED_GAMES, random_deal

VIEW = position("first", "JH AH KH 9S AC", "9H", "order, discard 9C")
EUCHRED, MADE, MARCH = (
    Outcome(name, True, gain) for name, gain in (("euchred", -2), ("made", 1), ("march", 2))
)


@dataclass
class Found:
    """What a search might find. Twice the deals leave the values, and lessen the noise."""

    values: dict
    noises: dict
    endings: dict = field(default_factory=dict)
    searches: list = field(default_factory=list)
    conventional: str = "play JH"
    frowned_on: tuple = ()

    def noise(self, one, other):
        return 0 if one == other else self.noises[other]

    def further(self, *actions):
        self.searches.append(actions)
        return replace(self, noises={one: noise / 2**0.5 for one, noise in self.noises.items()})

    def outcomes(self, action):
        return self.endings.get(action, {MADE: 1})

    def layout(self, better, worse):
        return None


def graded(appraisal, played):
    bots = replace(BOTS)
    vars(bots)["expert"] = SimpleNamespace(appraise=lambda *_: appraisal, hindsight=lambda _: {})
    return review.grade(bots, Decision(0, 2, played, VIEW, VIEW))


def check_agreement(grade):
    values, standings = grade.values, grade.standings
    assert list(standings) == list(values) == sorted(values, key=values.get, reverse=True)
    assert grade.best == next(iter(values))
    assert [action for action in standings if standings[action] == BEST] == [grade.best]
    assert grade.loss == pytest.approx(values[grade.best] - values[grade.played])
    assert (grade.best == grade.played) == (grade.loss == 0)
    assert grade.clear == (standings[grade.played] == MISTAKE) == bool(grade.why_worse)
    assert grade.clear == (grade.loss > 0.05 and grade.loss > 3 * grade.noise)
    for action, standing in standings.items():
        # So no choice, here or in any other decision, is level while losing more than a mistake.
        assert (standing in (BEST, LEVEL)) == (values[grade.best] - values[action] < 0.0505)
    assert grade.clear or not (grade.kind or grade.layout)


@pytest.mark.parametrize(
    ("best", "played", "loss", "why"),
    [
        (
            "JH",
            "AC",
            0.02,
            "There is no more than 0.05 of a point between leading the ace of clubs",
        ),
        ("JH", "KH", 0.5, "The other side cannot beat the right bower, but may beat the king"),
        ("AH", "KH", 0.5, "In your hand the ace of hearts and the king of hearts are equals"),
        ("9S", "JH", 0.5, "Leading the nine of spades keeps the right bower, which is a trump."),
    ],
)
def test_the_reason_sets_the_best_choice_against_the_one_made(best, played, loss, why):
    values = {f"play {best}": 0, f"play {played}": -loss}
    assert graded(Found(values, dict.fromkeys(values, 0)), f"play {played}").why.startswith(why)


@pytest.mark.parametrize(
    ("holding", "verdict"),
    [
        ("9D 8D KC KH 7H TS", CUSTOMARY),
        ("QC QS KC KH 7H TS", MISTAKE),
        ("9D 8D 7D KH 7H TS", MISTAKE),
    ],
)
def test_passing_on_two_trump_is_no_mistake_unless_they_are_the_black_queens(holding, verdict):
    view, bots = after("", {0: holding}), replace(CATALOG["sheepshead"].bots)
    found = Found({"pick": 1, "pass": 0}, {"pick": 0, "pass": 0})
    vars(bots)["expert"] = SimpleNamespace(appraise=lambda *_: found, hindsight=lambda _: {})
    grade = review.grade(bots, Decision(0, 0, "pass", view, view))
    assert (grade.standings["pass"], grade.clear) == (verdict, verdict == MISTAKE)
    assert ("came out 1.00 chips ahead" in grade.why) == (verdict == CUSTOMARY)
    picked = review.grade(bots, Decision(0, 0, "pick", view, view))
    assert picked.why.startswith("Passing on two trump or fewer") == (verdict == CUSTOMARY)


def test_verdict_badge_and_table_agree_whatever_the_search_finds():
    rng, verdicts = random.Random(0), set()
    for _ in range(500):
        values = {action: rng.choice([0, 0.05, 0.0504, rng.gauss(0, 0.2)]) for action in VIEW.legal}
        noises = {action: rng.choice([0, rng.random() / 5]) for action in VIEW.legal}
        found = Found(values, noises, conventional=rng.choice(VIEW.legal))
        check_agreement(grade := graded(found, rng.choice(VIEW.legal)))
        verdicts.add(grade.standings[grade.played])
    assert verdicts == {BEST, LEVEL, UNSURE, MISTAKE}


@pytest.mark.parametrize(
    ("loss", "noise", "searches", "verdict"),
    [
        (0.04, 0.1, 0, LEVEL),
        (1, 0.1, 1, MISTAKE),
        (0.18, 0.15, 3, MISTAKE),
        (0.18, 1, 4, UNSURE),
        (0.07, 1, 2, UNSURE),
    ],
)
def test_a_gap_that_may_be_noise_is_searched_further(loss, noise, searches, verdict):
    found = Found({"play JH": 0, "play AC": -loss}, {"play AC": noise, "play JH": 0})
    assert graded(found, "play AC").standings["play AC"] == verdict
    assert len(found.searches) == searches
    assert all("play AC" in actions for actions in found.searches)


@pytest.mark.parametrize(
    ("worse", "better", "told"),
    [
        (
            {EUCHRED: 0.31, MADE: 0.6, MARCH: 0.09},
            {EUCHRED: 0.12, MADE: 0.77, MARCH: 0.11},
            "After leading the ace of clubs, your side is euchred in 31 deals of 100; "
            "after leading the jack of hearts, in 12.",
        ),
        (
            {EUCHRED: 0.01, MADE: 0.89, MARCH: 0.1},
            {EUCHRED: 0.02, MADE: 0.58, MARCH: 0.4},
            "your side takes all five tricks in only 10 deals of 100; after leading",
        ),
        ({MADE: 1}, {MADE: 0.5, Outcome("made", True, 4): 0.5}, "you win 4 points in 0 deals"),
        ({MARCH: 1}, {MADE: 1}, "No one ending stands out"),
    ],
)
def test_the_difference_that_is_told_is_the_one_that_costs_most(worse, better, told):
    found = Found({}, {}, {"play AC": worse, "play JH": better})
    assert told in explaining.why_worse(BOTS.mistakes, VIEW, found, "play AC", "play JH")


@pytest.mark.parametrize("game", SIZED_GAMES.values(), ids=SIZED_GAMES)
def test_real_grades_agree_and_their_layouts_fit_the_view_at_every_size(game):
    rng, bots = random.Random(1), CATALOG[game.slug].bots
    blitz = {"blitz": True} if "blitz" in game.options.rules() else {}
    for _ in range(200):
        match = Match.new(game, {"seats": game.seats, **blitz}).deal(random_deal(game, rng))
        while legal := match.legal():
            match = match.act(next((one for one in legal if "blitz" in one), rng.choice(legal)))
        maker = match.hand.result.maker
        if maker is None or (blitz and not match.hand.blitzes):
            continue
        for decision in decisions(match, maker):
            check_agreement(grade := review.grade(bots, decision))
            if grade.layout:
                view, hands = decision.view, grade.layout.hands
                assert re.match(r"After .* in (only )?\d+ deals? of 100; after ", grade.why_worse)
                assert sorted(hands[maker]) == sorted(view.holding)
                assert tuple(map(len, hands)) == view.counts
                return
    pytest.fail("Nobody made a mistake.")
