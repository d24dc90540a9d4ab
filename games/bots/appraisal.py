"""What a search found, and how the expert settles on an action."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from games.engine.actions import Action
from games.engine.cards import Cards

# Standard errors by which an action that partners frown on must beat every other; and the fewer
# that will do when the gain is so large.
MEASURABLE = 3.0
LIKELY, LARGE_GAIN = 1.5, 0.15
# Gains too small to be worth surprising a partner for, however sure they are.
TRIFLE = 0.008
FROWNED_ON_TRIFLE = 0.03
# Actions this close, in points or chips, are level: the gap is not worth a player's attention.
LEVEL_WITHIN = 0.05
# How far off the network's own opinion of a gain usually is, in its units; and the most standard
# errors by which that opinion may move what the playouts found.
OPINION_ERROR = 0.12
MOST_SWAY = 2.0

Noise = Callable[[Action, Action], float]


@dataclass(frozen=True, slots=True)
class Outcome:
    """One way for the hand to end."""

    # How the maker's side did, or "leaster" or "thrown in".
    name: str
    # Whether the seat is on that side; None when there is none.
    makers: bool | None
    # The seat's chips; or in Euchre its points, less the mean of its opponents'.
    gain: float


@dataclass(frozen=True, slots=True)
class LikelyDeal:
    """A deal on which one action does better than another."""

    # What each seat of the table holds, and the cards out of play.
    hands: tuple[Cards, ...]
    aside: Cards
    better: Outcome
    worse: Outcome


class Custom(NamedTuple):
    """What `club` would do; what annoys a human partner; and what one hopes for."""

    conventional: Action
    frowned_on: Collection[Action] = ()
    hoped_for: Collection[Action] = ()


class Appraisal(Protocol):
    # What the seat can expect from every legal action, in points or chips.
    values: Mapping[Action, float]
    # What `club` would do, and the actions that annoy a human partner unless they are right.
    conventional: Action
    frowned_on: Collection[Action]

    @property
    def best(self) -> Action:
        """What the expert does. Within noise, that need not be the action worth most."""

    def noise(self, action: Action, other: Action) -> float:
        """The standard error of the difference between two values, tried on the same deals."""

    def further(self, *actions: Action) -> "Appraisal":
        """With twice the deals, on all of which these actions and the top one are tried."""

    def outcomes(self, action: Action) -> dict[Outcome, float]:
        """The share of deals that end each way."""

    def layout(self, better: Action, worse: Action) -> LikelyDeal | None:
        """A likely deal that shows the usual difference between the two, if any deal does."""


def settle(
    values: Mapping[Action, float],
    noise: Noise,
    opinions: Mapping[Action, float],
    unit: float,
    custom: Custom,
) -> Action:
    """The action worth most. The noisier a gain, the more the network's opinion of it counts."""

    def edge(action: Action, other: Action) -> float:
        found, error = values[action] - values[other], noise(action, other)
        doubt = error**2 / (error**2 + (OPINION_ERROR * unit) ** 2)
        sway = doubt * ((opinions[action] - opinions[other]) * unit - found)
        return found + max(-MOST_SWAY * error, min(sway, MOST_SWAY * error))

    conventional, frowned_on, hoped_for = custom
    accepted = [action for action in values if action not in frowned_on] or list(values)
    top, leader = max(values, key=values.__getitem__), max(accepted, key=values.__getitem__)
    gain, error = values[top] - values[leader], noise(top, leader)
    if gain > min(max(MEASURABLE * error, FROWNED_ON_TRIFLE), max(LIKELY * error, LARGE_GAIN)):
        return top
    level = [one for one in accepted if values[leader] - values[one] <= LEVEL_WITHIN]
    if any(action in hoped_for for action in level):
        accepted = [action for action in accepted if action in hoped_for]
    choice = max(accepted, key=lambda action: edge(action, leader))
    if conventional in accepted and edge(choice, conventional) <= TRIFLE * unit:
        return conventional
    return choice
