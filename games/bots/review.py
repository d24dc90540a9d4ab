"""Grading a seat's decisions by what it could see at the time."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from games.bots import explaining
from games.bots.appraisal import Appraisal
from games.bots.judgement import MISTAKE, UNSURE, Judgement
from games.bots.mistakes import skill_of
from games.bots.players import Bots
from games.engine.actions import Action
from games.engine.cards import Cards, card_names
from games.engine.decisions import Decision
from games.engine.view import View

SEED = 0
# How often the deals may be doubled while a loss is still noise; and when the loss is a large one.
DOUBLINGS, DOUBLINGS_IF_LARGE, LARGE_GAP = 2, 4, 0.1
# Other actions that stay in the running meanwhile.
MOST_RIVALS = 4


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
    guessed: bool = False
    # The rest are for clear mistakes alone.
    kind: str | None = None
    kind_name: str | None = None
    why_worse: str | None = None
    layout: explaining.ShownLayout | None = None


def ungraded(decision: Decision, guessed: Cards) -> Grade | None:
    """What stands in for a grade, if the seat is shown a card that it may never have held."""
    played, doubtful = decision.played, [one for one in decision.view.holding if one in guessed]
    if not doubtful:
        return None
    return Grade(
        hand=decision.hand,
        action=decision.action,
        skill=skill_of(decision.view),
        played=played,
        best=played,
        loss=0.0,
        noise=0.0,
        clear=False,
        values={played: 0.0},
        standings={played: UNSURE},
        why=f"The file does not say that this seat held {card_names(doubtful)}.",
        hindsight={played: 0.0},
        guessed=True,
    )


def grade(bots: Bots, decision: Decision, pause: Callable[[], None] = lambda: None) -> Grade:
    """Searches in the calling thread, with a `pause` between. A server calls `runner.grade`."""
    view, played = decision.view, decision.played
    judgement, appraisal = judge(bots, view, played, pause)
    best, mistakes = judgement.best, bots.mistakes
    pause()
    hindsight = bots.expert.hindsight(decision.open_cards)
    ranked = sorted(hindsight, key=hindsight.__getitem__, reverse=True)
    graded = Grade(
        hand=decision.hand,
        action=decision.action,
        skill=skill_of(view),
        played=played,
        best=best,
        loss=judgement.loss(played),
        noise=judgement.noises[played],
        clear=judgement.verdict == MISTAKE,
        values=judgement.values,
        standings={action: judgement.standing(action) for action in judgement.values},
        why=explaining.why_best(bots, view, judgement),
        hindsight={action: round(float(hindsight[action]), 3) for action in ranked},
    )
    if not graded.clear:
        return graded
    kind = mistakes.kind_of(view, played, best)
    return replace(
        graded,
        kind=kind,
        kind_name=mistakes.names[kind] if kind else None,
        why_worse=explaining.why_worse(mistakes, view, appraisal, played, best),
        layout=explaining.layout(mistakes, view, appraisal, played, best),
    )


def judge(
    bots: Bots, view: View, played: Action, pause: Callable[[], None] = lambda: None
) -> tuple[Judgement, Appraisal]:
    """Any loss is looked at a second time, and one that may be noise until it is settled."""
    appraisal = bots.expert.appraise(view, SEED)
    customary = bots.mistakes.customary(view)
    judgement = Judgement.of(appraisal, played, customary)
    for doubled in range(DOUBLINGS_IF_LARGE):
        most = DOUBLINGS_IF_LARGE if judgement.loss(played) > LARGE_GAP else DOUBLINGS
        doubtful = (UNSURE,) if doubled else (UNSURE, MISTAKE)
        if judgement.verdict not in doubtful or doubled >= most:
            break
        rivals = [one for one in judgement.values if judgement.standing(one) != MISTAKE]
        pause()
        appraisal = appraisal.further(played, *rivals[:MOST_RIVALS])
        judgement = Judgement.of(appraisal, played, customary)
    return judgement, appraisal
