"""How each choice stands against the best. A review's verdict, badge and table all read this."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Self

from games.bots.appraisal import LEVEL_WITHIN, Appraisal
from games.engine.actions import Action

BEST = "best"
LEVEL = "level"
# Behind by more than a trifle, but perhaps only by the luck of the deals that were tried.
UNSURE = "unsure"
MISTAKE = "mistake"
# Behind by the figures, but what the custom of the game asks for.
CUSTOMARY = "customary"

# The standard errors by which a mistake must stand clear.
CLEAR_BY = 3


@dataclass(frozen=True, slots=True)
class Judgement:
    """Made from rounded figures, so that it agrees with what is shown."""

    played: Action
    # Highest first.
    values: dict[Action, float]
    # The standard error of each action's loss.
    noises: dict[Action, float]
    customary: Collection[Action] = ()

    @classmethod
    def of(cls, appraisal: Appraisal, played: Action, customary: Collection[Action] = ()) -> Self:
        values = {action: round(float(value), 3) for action, value in appraisal.values.items()}
        usual, odd = appraisal.conventional, appraisal.frowned_on
        ranked = sorted(
            values, key=lambda one: (-values[one], one != played, one in odd, one != usual)
        )
        noises = {action: round(appraisal.noise(ranked[0], action), 3) for action in ranked}
        return cls(played, {action: values[action] for action in ranked}, noises, customary)

    @property
    def best(self) -> Action:
        return next(iter(self.values))

    @property
    def verdict(self) -> str:
        return self.standing(self.played)

    def loss(self, action: Action) -> float:
        return round(self.values[self.best] - self.values[action], 3)

    def standing(self, action: Action) -> str:
        if action == self.best:
            return BEST
        if (loss := self.loss(action)) <= LEVEL_WITHIN:
            return LEVEL
        if action in self.customary:
            return CUSTOMARY
        return MISTAKE if loss > CLEAR_BY * self.noises[action] else UNSURE
