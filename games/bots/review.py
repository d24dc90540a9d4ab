"""Grading a seat's decisions by what it could see at the time."""

from dataclasses import dataclass

from games.bots.judgement import MISTAKE, Judgement
from games.bots.mistakes import skill_of
from games.bots.players import Bots
from games.engine.actions import Action
from games.engine.decisions import Decision
from games.engine.view import View

SEED = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Grade:
    """Plain data: `dataclasses.asdict` makes it JSON. docs/review.md describes each field."""

    hand: int
    action: int
    skill: str
    played: Action
    best: Action
    loss: float
    noise: float
    clear: bool
    values: dict[Action, float]
    standings: dict[Action, str]
    why: str
    hindsight: dict[Action, float]
    # The rest are for clear mistakes alone.
    kind: str | None = None
    kind_name: str | None = None


def grade(bots: Bots, decision: Decision) -> Grade:
    """Searches in the calling thread. A server calls `runner.grade` instead."""
    view, played = decision.view, decision.played
    judgement = judge(bots, view, played)
    best, clear = judgement.best, judgement.verdict == MISTAKE
    kind = bots.mistakes.kind_of(view, played, best) if clear else None
    hindsight = bots.expert.hindsight(decision.open_cards)
    ranked = sorted(hindsight, key=hindsight.__getitem__, reverse=True)
    return Grade(
        hand=decision.hand,
        action=decision.action,
        skill=skill_of(view),
        played=played,
        best=best,
        loss=judgement.loss(played),
        noise=judgement.noises[played],
        clear=clear,
        values=judgement.values,
        standings={action: judgement.standing(action) for action in judgement.values},
        why=bots.why(view, best),
        hindsight={action: round(float(hindsight[action]), 3) for action in ranked},
        kind=kind,
        kind_name=bots.mistakes.names[kind] if kind else None,
    )


def judge(bots: Bots, view: View, played: Action) -> Judgement:
    return Judgement.of(bots.expert.appraise(view, SEED), played)
