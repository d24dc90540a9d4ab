"""What a search found, and how the expert settles on an action."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from games.engine.actions import Action

# Standard errors by which an action must beat the conventional one, and by which an action that
# partners frown on must beat every other.
LEVEL_WITHIN = 1.0
MEASURABLE = 3.0
# Gains too small to be worth surprising a partner for, however sure they are.
TRIFLE = 0.004
FROWNED_ON_TRIFLE = 0.03

Noise = Callable[[Action, Action], float]


@dataclass(frozen=True, slots=True)
class Appraisal:
    # What the seat can expect from every legal action, in points or chips.
    values: Mapping[Action, float]
    # The standard error of the difference between two values, which were tried on the same deals.
    noise: Noise
    conventional: Action
    # Actions that annoy a human partner unless they are right.
    frowned_on: Collection[Action] = ()

    @property
    def best(self) -> Action:
        """The action worth most, or the conventional one when the two are level within noise."""
        accepted = [action for action in self.values if action not in self.frowned_on]
        choice = max(accepted or self.values, key=self.values.__getitem__)
        top = max(self.values, key=self.values.__getitem__)
        if self.beats(top, choice, MEASURABLE, FROWNED_ON_TRIFLE):
            return top
        if self.conventional in accepted and not self.beats(choice, self.conventional):
            return self.conventional
        return choice

    def beats(
        self, action: Action, other: Action, errors: float = LEVEL_WITHIN, by: float = TRIFLE
    ) -> bool:
        gain = self.values[action] - self.values[other]
        return gain > by and gain > errors * self.noise(action, other)
