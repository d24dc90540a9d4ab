"""What an ending is worth towards winning a match in which each seat plays for itself."""

from typing import NamedTuple

import numpy as np

from games.bots.kernel.memory import Doubles, Ints
from games.bots.kernel.playout import CHANGES, RESULT
from games.bots.kernel.state import THROWN_IN
from games.engine.options import Options
from games.engine.view import View

# Points still count for something in a match that is as good as won or lost.
POINTS_COUNT = 0.15
RACE_POWER = 3.0


class Race(NamedTuple):
    """Racing to a target, a seat's chance goes as a power of its distance from a point just past
    it; with hands left, as an exponential of its score."""

    past_the_target: float
    spread_a_hand: float

    def chances(self, options: Options, scores: Doubles, hands_scored: int) -> Doubles:
        """Each seat's chance, for each row of scores."""
        top = scores.max(axis=-1, keepdims=True)
        leads = scores == top
        if options.hands:
            left = options.hands - hands_scored
            if left <= 0:
                return np.asarray(leads, dtype=float)
            claims = np.exp((scores - top) / (self.spread_a_hand * left**0.5))
        else:
            claims = (np.maximum(options.target - scores, 0) + self.past_the_target) ** -RACE_POWER
            over = (top >= options.target) & (leads.sum(axis=-1, keepdims=True) == 1)
            claims = np.where(over, leads, claims)
        return np.asarray(claims / claims.sum(axis=-1, keepdims=True))

    def worth(
        self, view: View, endings: Ints, gains: Doubles, usual: Ints, usual_gains: Doubles
    ) -> Doubles:
        """The seat's chance after each ending, rescaled to read like its gain from it.

        The scale gives chances and gains the same spread over some `usual` changes of score.
        """
        typical = self._after(view, usual, 1)
        if typical.std() < 1e-9:
            return gains
        chances = self._after(view, endings[..., CHANGES:], 1)
        # A hand thrown in brings the end of the match no nearer.
        chances[endings[..., RESULT] == THROWN_IN] = self._after(view, 0 * usual[0], 0)
        bent = (chances - typical.mean()) * usual_gains.std() / typical.std()
        return np.asarray((1 - POINTS_COUNT) * bent + POINTS_COUNT * gains)

    def _after(self, view: View, changes: Ints, hands: int) -> Doubles:
        scores = np.zeros((*changes.shape[:-1], len(view.scores))) + view.scores
        scores[..., list(view.dealt_in)] += changes[..., : len(view.dealt_in)]
        return self.chances(view.options, scores, view.hands_scored + hands)[..., view.seat]
