"""The expert of any game: try every action on deals that explain the hand so far."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from math import gcd
from typing import Any, NamedTuple, Protocol

import numpy as np

from games.bots import weights
from games.bots.encoding import Encoding, open_opening, plans_of, room_for_ways, story_of
from games.bots.kernel import inference, playout, sampler, solver, story
from games.bots.kernel.chance import dice_from
from games.bots.kernel.jit import compiled
from games.bots.kernel.memory import Doubles, Ints
from games.bots.players import can_be_counted
from games.bots.trials import Trials
from games.engine.actions import Action
from games.engine.hand import PLAY
from games.engine.view import View

# An action is dropped once, by so many standard errors, it cannot be better by more than a trifle.
CLEAR, TRIFLE = 2.8, 0.015
# The most playouts in a batch, which a bury of four cards would otherwise pass.
PLAYOUTS_A_BATCH = 6000
# Positions that the solver may look at: for one decision's hindsight; for a first look at whether
# another card is never worse and sometimes better; and to make sure of one that seems so.
HINDSIGHT_WORK, GLANCE_WORK, PROOF_WORK = 24_000_000, 80_000, 1_200_000
# Where there are too many deals to solve them all, so many without an exception are taken as proof.
ENOUGH_DEALS = 2000


class Effort(NamedTuple):
    """A batch draws so many deals and keeps about so many of the likeliest."""

    drawn: int
    kept: int
    most_batches: int
    most_playouts: int


class Model(NamedTuple):
    """How other players are taken to play, in the order that `kernel.inference` names."""

    ordinary_share: float
    whims: float
    exact_card_blur: float
    exact_bid_blur: float
    ordinary_card_blur: float
    ordinary_bid_blur: float


class Stakes(Protocol):
    def gain(self, view: Any, changes: Ints) -> Doubles:
        """The seat's points or chips from each row of changes, a column a seat dealt in."""

    def worth(self, view: Any, endings: Ints) -> Doubles:
        """What the seat plays for in each ending, on the same scale."""


@dataclass
class Search:
    """Making one loads the game's kernel, compiling it if need be."""

    kernel: Any
    encoding: Encoding
    stakes: Stakes
    club: Callable[[Any], Action]
    frowned_on: Callable[[Any], Collection[Action]]
    players: Model
    for_a_card: Effort
    for_a_bid: Effort

    def __post_init__(self) -> None:
        self.weights = weights.load(weights.file_of(self.kernel.__name__.removesuffix(".kernel")))
        self.model = np.array(self.players)
        self.take_actions = compiled(story.take_actions, self.kernel)
        self.count_deals = compiled(sampler.count_deals, self.kernel)
        self.likely_deals = compiled(inference.likely_deals, self.kernel)
        self.try_plans = compiled(playout.try_plans, self.kernel)
        self.rate_plans = compiled(playout.rate_plans, self.kernel)
        self.with_open_cards = compiled(solver.with_open_cards, self.kernel)
        self.compare_cards = compiled(solver.compare_cards, self.kernel)

    def appraise(self, view: View, seed: int) -> Trials:
        """Work is counted in deals and never in time, so a seed always gives the same answer."""
        effort = self.for_a_card if view.phase == PLAY else self.for_a_bid
        trials, running = Trials(self, view, seed), np.arange(len(view.legal))
        for _ in range(effort.most_batches):
            trials.draw(effort.drawn, min(effort.kept, PLAYOUTS_A_BATCH // len(running)))
            trials.try_out(running)
            in_doubt = trials.behind + TRIFLE < CLEAR * trials.errors
            in_doubt[trials.leader] = True
            running = np.flatnonzero(in_doubt)
            first_look = trials.batches[0][1] * max(len(view.legal) - 8, 0)
            if len(running) == 1 or trials.tried.sum() - first_look >= effort.most_playouts:
                break
        return trials

    def hindsight(self, view: View) -> dict[Action, float]:
        plans, memory = plans_of(self.encoding, view), _memory(2**17)
        endings = np.empty((len(plans), playout.ENDING_FIELDS), np.int64)
        work = HINDSIGHT_WORK // len(plans)
        self.with_open_cards(self.weights, self.true_state(view), plans, work, memory, endings)
        gains = self.stakes.gain(view, endings[:, playout.CHANGES :])
        return dict(zip(view.legal, gains.tolist(), strict=True))

    def true_state(self, view: View) -> Ints:
        """From a view with open cards."""
        state = open_opening(self.encoding, view)
        self.take_actions(state, np.array(self.encoding.history(view), np.int64))
        return state

    def undominated(self, view: View, action: Action, preferred: Sequence[Action]) -> Action:
        if not can_be_counted(view):
            return action
        told = story_of(self.encoding, view)
        ways, memory = room_for_ways(told), _memory(2**10)
        deals = self.count_deals(told, ways)
        # Steps of the golden ratio spread any number of deals evenly, and come to each just once.
        stride = round(deals * 0.6180339887)
        while gcd(stride, deals) != 1:
            stride += 1
        cards = {other: self.encoding.plan(view, other)[0] for other in preferred}

        def compare(card: int, rivals: int, most: int, work: int) -> tuple[int, int]:
            looks = stride, min(deals, most), work, memory, dice_from(0)
            unbeaten, ahead, solved = self.compare_cards(told, ways, card, rivals, *looks)
            return unbeaten & ahead, solved

        while True:
            card = cards.pop(action)
            better, solved = compare(card, sum(1 << n for n in cards.values()), deals, GLANCE_WORK)
            if better and solved < min(deals, ENOUGH_DEALS):
                better, solved = compare(card, better, ENOUGH_DEALS, PROOF_WORK)
            if not better or solved < min(deals, ENOUGH_DEALS):
                return action
            action = next(other for other, rival in cards.items() if better >> rival & 1)


def _memory(slots: int) -> Ints:
    return np.zeros((slots, solver.MEMORY_FIELDS), np.int64)
