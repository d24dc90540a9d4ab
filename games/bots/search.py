"""The expert of any game: try every action on deals that explain the hand so far."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from games.bots import dominance
from games.bots.compiled_game import CompiledGame, solver_memory
from games.bots.encoding import open_opening, plans_of
from games.bots.kernel import playout
from games.bots.kernel.memory import Ints
from games.bots.others import STRANGERS, Others
from games.bots.trials import Trials
from games.engine.actions import Action
from games.engine.hand import PLAY
from games.engine.view import View

# An action is dropped once, by so many standard errors, it cannot be better by more than a trifle.
CLEAR, TRIFLE = 2.8, 0.015
# The most playouts in a batch, which a bury of four cards would otherwise pass.
PLAYOUTS_A_BATCH = 6000
# Positions that the solver may look at for one decision's hindsight.
HINDSIGHT_WORK = 24_000_000


class Effort(NamedTuple):
    """A batch draws so many deals and keeps about so many of the likeliest."""

    drawn: int
    kept: int
    most_batches: int
    most_playouts: int


@dataclass(eq=False)
class Search(CompiledGame):
    for_a_card: Effort
    for_a_bid: Effort

    def appraise(self, view: View, seed: int, others: Others = STRANGERS) -> Trials:
        """Work is counted in deals and never in time, so a seed always gives the same answer."""
        effort = self.for_a_card if view.phase == PLAY else self.for_a_bid
        trials, running = Trials(self, view, seed, others), np.arange(len(view.legal))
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
        plans, memory = plans_of(self.encoding, view), solver_memory(2**17)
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
        return dominance.undominated(self, view, action, preferred)
