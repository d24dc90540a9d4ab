"""One judgement behind the verdict, the badge and the table."""

import random
from dataclasses import replace
from types import SimpleNamespace

import pytest

from games.bots import review
from games.bots.euchre import BOTS
from games.bots.judgement import BEST, LEVEL, MISTAKE, UNSURE
from games.engine.decisions import Decision
from tests.bots.euchre.positions import position

VIEW = position("first", "JH AH KH 9S AC", "9H", "order, discard 9C")


def found(values, noise, best=None):
    """What a search might find."""
    return SimpleNamespace(
        values=values,
        noise=lambda one, other: 0 if one == other else noise[other],
        best=best or max(values, key=values.get),
    )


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
    assert grade.clear == (standings[grade.played] == MISTAKE)
    assert grade.clear == (grade.loss > 0.05 and grade.loss > 3 * grade.noise)
    for action, standing in standings.items():
        # So no choice, here or in any other decision, is level while losing more than a mistake.
        assert (standing in (BEST, LEVEL)) == (values[grade.best] - values[action] < 0.0505)
    assert grade.clear or not grade.kind


def test_verdict_badge_and_table_agree_whatever_the_search_finds():
    rng, verdicts = random.Random(0), set()
    for _ in range(500):
        values = {action: rng.choice([0, 0.05, 0.0504, rng.gauss(0, 0.2)]) for action in VIEW.legal}
        noise = {action: rng.choice([0, rng.random() / 10]) for action in VIEW.legal}
        grade = graded(found(values, noise, rng.choice(VIEW.legal)), rng.choice(VIEW.legal))
        check_agreement(grade)
        verdicts.add(grade.standings[grade.played])
    assert verdicts == {BEST, LEVEL, UNSURE, MISTAKE}
