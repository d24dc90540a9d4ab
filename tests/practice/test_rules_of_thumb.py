"""Whoever follows a lesson is seldom told by the review that it was a mistake."""

from functools import cache
from itertools import islice
from random import Random

import pytest

from games.bots import review
from games.bots.judgement import MISTAKE
from games.catalog import CATALOG
from games.engine.game import Match
from games.practice.course import lessons
from tests.playing import random_deal
from tests.practice.rules_of_thumb import RULES

TURNS = 20
MOST_MISTAKES = 4
LESSONS = [(game, slug, False) for game in CATALOG for slug in lessons(game)]


@cache
def choices_in(game, number, bump):
    """From a hand that `club` plays."""
    entry, views = CATALOG[game], []
    match = Match.new(entry.game, {"double_on_the_bump": True} if bump else {})
    match = match.deal(random_deal(entry.game, Random(number)))
    while match.to_act is not None:
        views.append(match.view(match.to_act))
        match = match.act(entry.bots.club(views[-1]))
    return [view for view in views if len(view.legal) > 1]


def turns_covered(game, slug, bump):
    """Those at which the rule forbids something, with what it allows."""
    for number in range(5000):
        for view in choices_in(game, number, bump):
            if 0 < len(allowed := RULES[game, slug](view)) < len(view.legal):
                yield view, allowed


def is_a_mistake(game, view, allowed):
    """Where a rule leaves a choice, the player makes the best of it."""
    bots = CATALOG[game].bots
    judgement, _ = review.judge(bots, view, allowed[0])
    best = max(allowed, key=judgement.values.get)
    if best != allowed[0]:
        judgement, _ = review.judge(bots, view, best)
    return judgement.verdict == MISTAKE


@pytest.mark.slow
@pytest.mark.parametrize(("game", "slug", "bump"), [*LESSONS, ("sheepshead", "picking", True)])
def test_following_a_lesson_is_seldom_a_clear_mistake(game, slug, bump):
    turns = list(islice(turns_covered(game, slug, bump), TURNS))
    assert len(turns) == TURNS
    assert sum(is_a_mistake(game, *turn) for turn in turns) <= MOST_MISTAKES
