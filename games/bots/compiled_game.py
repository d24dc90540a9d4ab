"""All that the search needs of one game, with its kernel loaded."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

import numpy as np

from games.bots import weights
from games.bots.encoding import Encoding
from games.bots.kernel import inference, playout, sampler, solver, story
from games.bots.kernel.jit import compiled
from games.bots.kernel.memory import Doubles, Ints
from games.engine.actions import Action


class Model(NamedTuple):
    """How other players are taken to play, in the order that `kernel.inference` names."""

    ordinary_tables: float
    alike: float
    independence: float
    strong_slips: float
    ordinary_slips: float
    strong_card_blur: float
    strong_bid_blur: float
    ordinary_card_blur: float
    ordinary_bid_blur: float


class Stakes(Protocol):
    def gain(self, view: Any, changes: Ints) -> Doubles:
        """The seat's points or chips from each row of changes, a column a seat dealt in."""

    def worth(self, view: Any, endings: Ints) -> Doubles:
        """What the seat plays for in each ending, on the same scale."""


class Conventions(Protocol):
    """What a human partner hopes for, as sets of the legal actions."""

    def barred(self, view: Any) -> Collection[Action]:
        """Never taken, whatever they gain."""

    def frowned_on(self, view: Any) -> Collection[Action]:
        """Taken only for a gain that is measurable."""

    def hoped_for(self, view: Any) -> Collection[Action]:
        """Taken when one is level with the best."""


@dataclass(eq=False)
class CompiledGame:
    """Making one loads the game's kernel, compiling it if need be."""

    kernel: Any
    encoding: Encoding
    stakes: Stakes
    club: Callable[[Any], Action]
    conventions: Conventions
    players: Model

    def __post_init__(self) -> None:
        folder = weights.folder_of(self.kernel.__name__.removesuffix(".kernel"))
        self.weights = weights.load(folder, self.kernel)
        self.model = np.array(self.players)
        self.take_actions = compiled(story.take_actions, self.kernel)
        self.count_deals = compiled(sampler.count_deals, self.kernel)
        self.likely_deals = compiled(inference.likely_deals, self.kernel)
        self.styles_shown = compiled(inference.styles_shown, self.kernel)
        self.try_plans = compiled(playout.try_plans, self.kernel)
        self.rate_plans = compiled(playout.rate_plans, self.kernel)
        self.with_open_cards = compiled(solver.with_open_cards, self.kernel)
        self.compare_cards = compiled(solver.compare_cards, self.kernel)


def solver_memory(slots: int) -> Ints:
    return np.zeros((slots, solver.MEMORY_FIELDS), np.int64)
