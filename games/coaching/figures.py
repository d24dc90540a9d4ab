"""What one hand says of a player. People and bots are measured by this same code."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple, Self

from games.bots.mistakes import SKILLS
from games.engine.actions import Action, verb_of
from games.engine.decisions import Decision
from games.engine.result import Result

# A margin is this many standard errors, which holds the truth 19 times in 20.
MARGIN = 1.96


class Graded(NamedTuple):
    skill: str
    # Nothing, unless it was a clear mistake.
    loss: float
    played: Action
    # What the expert would have done.
    best: Action


@dataclass(frozen=True, slots=True)
class HandFigures:
    losses: dict[str, float]
    # Turns at which the seat could take the bid or pass; and how often it, or the expert, took it.
    chances: int
    taken: int
    expert_takes: int
    maker: bool
    made: bool
    alone: bool

    @classmethod
    def of(cls, grades: Sequence[tuple[Decision, Graded]], result: Result, seat: int) -> Self:
        chances = [grade for decision, grade in grades if _is_a_chance(decision.view.legal)]
        maker = result.maker == seat
        return cls(
            losses={
                skill: round(sum(one.loss for _, one in grades if one.skill == skill), 3)
                for skill in SKILLS
            },
            chances=len(chances),
            taken=sum(_takes_the_bid(one.played) for one in chances),
            expert_takes=sum(_takes_the_bid(one.best) for one in chances),
            maker=maker,
            made=maker and result.made,
            alone=maker and result.alone,
        )

    def loss(self, skill: str | None = None) -> float:
        return self.losses[skill] if skill else sum(self.losses.values())


class Mean(NamedTuple):
    value: float
    margin: float

    @classmethod
    def of(cls, values: Sequence[float]) -> Self:
        return cls(fmean(values), MARGIN * stdev(values) / sqrt(len(values)))

    def is_clearly_below(self, other: "Mean") -> bool:
        return other.value - self.value > sqrt(self.margin**2 + other.margin**2)


def _takes_the_bid(action: Action) -> bool:
    return verb_of(action) in ("order", "call", "pick")


def _is_a_chance(legal: Sequence[Action]) -> bool:
    return "pass" in legal and any(map(_takes_the_bid, legal))
