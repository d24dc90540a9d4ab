"""Grading a seat's decisions by what it could see at the time."""

from collections.abc import Iterator
from dataclasses import dataclass

from games.bots.appraisal import MEASURABLE
from games.bots.players import Bots
from games.engine.actions import Action
from games.engine.decisions import Decision
from games.engine.game import Match

# The smallest loss worth a player's attention, in points or chips.
WORTH_FLAGGING = 0.05
SEED = 0


@dataclass(frozen=True, slots=True)
class Grade:
    """Plain data: `dataclasses.asdict` makes it JSON."""

    hand: int
    action: int
    played: Action
    best: Action
    loss: float
    # The loss's standard error, and whether the loss stands clear of it.
    noise: float
    clear: bool
    # What each legal action was worth, highest first; and a sentence in favour of `best`.
    values: dict[Action, float]
    why: str
    # How the hand ends after each action with all cards open. It has no part in the grade.
    hindsight: dict[Action, float]


def decisions(match: Match, seat: int, hand: int | None = None) -> Iterator[Decision]:
    """The seat's decisions in one hand of the match, or in all of them. Nothing is searched."""
    position = Match(match.game, match.options, match.first_dealer, match.start, match.start)
    for number, played in enumerate(match.hands if hand is None else match.hands[: hand + 1]):
        position = position.deal(played.deal)
        for index, turn in enumerate(played.turns):
            if hand in (None, number) and turn.seat == seat and len(position.legal()) > 1:
                open_cards = position.view(seat, open_cards=True)
                yield Decision(number, index, turn.action, position.view(seat), open_cards)
            position = position.act(turn.action)


def grade(bots: Bots, decision: Decision) -> Grade:
    """Searches in the calling thread. A server calls `runner.grade` instead."""
    appraisal, played = bots.expert.appraise(decision.view, SEED), decision.played
    values, best = appraisal.values, appraisal.best
    if values[played] >= values[best]:
        best = played
    return Grade(
        hand=decision.hand,
        action=decision.action,
        played=played,
        best=best,
        loss=round(values[best] - values[played], 3),
        noise=round(appraisal.noise(best, played), 3),
        clear=appraisal.beats(best, played, MEASURABLE, WORTH_FLAGGING),
        values=_highest_first(dict(values)),
        why=bots.why(decision.view, best),
        hindsight=_highest_first(dict(bots.expert.hindsight(decision.open_cards))),
    )


def _highest_first(values: dict[Action, float]) -> dict[Action, float]:
    ranked = sorted(values, key=values.__getitem__, reverse=True)
    return {action: round(float(values[action]), 3) for action in ranked}
