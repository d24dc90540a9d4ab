"""What each ending of a hand is worth to a seat: in chips, and towards winning the session."""

from functools import lru_cache
from itertools import product

import numpy as np

from games.bots.kernel.jit import Floats
from games.engine.sheepshead import scoring
from games.engine.sheepshead.options import SheepsheadOptions
from games.engine.sheepshead.view import SheepsheadView

# Points and tricks that stand for each result, from no trick to every trick.
RESULTS = ((0, 0), (20, 1), (50, 2), (70, 4), (100, 5), (120, 6))

# Fitted to sessions among `club` players. Racing to a target, a seat's chance goes as a power of
# its distance from a point just past it; with hands left, as an exponential of its chips.
PAST_THE_TARGET = 8.0
RACE_POWER = 3.0
SPREAD_A_HAND = 1.9
# Chips still count for something in a session that is as good as won or lost.
CHIPS_COUNT = 0.15


def chips(view: SheepsheadView) -> Floats:
    """Every seat's gain (a column) from each ending (a row), in the kernel's order."""
    return _payments(view.options, any(factor.name == "doubler" for factor in view.raised))


def worth(view: SheepsheadView, seat: int) -> Floats:
    """The chance of winning the session after each ending, rescaled to read as chips."""
    gains = chips(view)
    scores = gains + view.scores
    chances = winning_chances(view.options, scores, view.hands_scored + 1)[:, seat]
    if view.options.all_pass == "doubler":
        # A hand thrown in brings the end of the session no nearer.
        chances[-1] = winning_chances(view.options, scores[-1:], view.hands_scored)[0, seat]
    own = gains[:, seat]
    # The scale comes from the endings with no crack: the same spread in both.
    usual = slice(5 * 5 * len(RESULTS))
    spread = chances[usual].std()
    if spread < 1e-9:
        return own
    bent = (chances - chances[usual].mean()) * own[usual].std() / spread
    return np.asarray((1 - CHIPS_COUNT) * bent + CHIPS_COUNT * own)


def winning_chances(options: SheepsheadOptions, scores: Floats, hands_scored: int) -> Floats:
    """Each seat's chance, for each row of scores."""
    top = scores.max(axis=1, keepdims=True)
    leads = scores == top
    if options.hands:
        left = options.hands - hands_scored
        if left <= 0:
            return np.asarray(leads, dtype=float)
        claims = np.exp((scores - top) / (SPREAD_A_HAND * left**0.5))
    else:
        claims = (np.maximum(options.target - scores, 0) + PAST_THE_TARGET) ** -RACE_POWER
        over = (top >= options.target) & (leads.sum(axis=1, keepdims=True) == 1)
        claims = np.where(over, leads, claims)
    return np.asarray(claims / claims.sum(axis=1, keepdims=True))


@lru_cache(maxsize=256)
def _payments(options: SheepsheadOptions, doubled: bool) -> Floats:
    rows = [
        scoring.score(
            options,
            picker=picker,
            partner=None if partner == picker else partner,
            called=None,
            bury=(),
            points=tuple(points * (seat == picker) for seat in range(5)),
            taken=tuple(tricks * (seat == picker) for seat in range(5)),
            raised=(),
        ).changes
        for picker, partner, (points, tricks) in product(range(5), range(5), RESULTS)
    ]
    picked = np.array(rows, dtype=float) * (2 if doubled else 1)
    leasters = 5 * np.eye(5) - 1
    return np.vstack([picked, 2 * picked, 4 * picked, leasters, np.zeros((1, 5))])
