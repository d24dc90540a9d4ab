"""Grades made without a search, for tests of what is done with them."""

from games.bots.judgement import BEST, LEVEL, MISTAKE
from games.bots.mistakes import skill_of
from games.bots.review import Grade


def plain_grade(decision, loss=0, kind=None):
    """With a loss, the action played is a mistake, and all the others are level."""
    played, legal = decision.played, decision.view.legal
    ranked = sorted(legal, key=lambda action: (action == played) == bool(loss))
    standings = dict.fromkeys(ranked, LEVEL) | {played: MISTAKE} | {ranked[0]: BEST}
    return Grade(
        hand=decision.hand,
        action=decision.action,
        skill=skill_of(decision.view),
        played=played,
        best=ranked[0],
        loss=loss,
        noise=0,
        clear=bool(loss),
        values=dict.fromkeys(ranked, 0) | {played: -loss},
        standings=standings,
        why="It is best.",
        hindsight={},
        kind=kind,
        why_worse="It is worse." if loss else None,
    )
