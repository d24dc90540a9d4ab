"""What each ending of a hand is worth to a seat: in chips, or towards winning the session."""

from functools import cache
from itertools import product

import numpy as np

from games.bots.encoding import place_of
from games.bots.kernel.memory import Doubles, Ints
from games.bots.kernel.playout import CHANGES
from games.bots.standings import Race
from games.engine.hand import PLAY
from games.engine.sheepshead.hand import BURY
from games.engine.sheepshead.view import SheepsheadView

# Fitted to sessions among five `club` players.
RACE = Race(past_the_target=8.0, spread_a_hand=1.9)


def gain(view: SheepsheadView, changes: Ints) -> Doubles:
    return changes[..., place_of(view)].astype(float)


def worth(view: SheepsheadView, endings: Ints) -> Doubles:
    """A card is chosen for this hand's chips: to play it for the session would sell a partner."""
    chips = gain(view, endings[..., CHANGES:])
    if view.phase in (PLAY, BURY):
        return chips
    usual = _usual_payments(len(view.dealt_in), view.options.has_partner) * view.multiplier
    return RACE.worth(view, endings, chips, usual, gain(view, usual))


@cache
def _usual_payments(seats: int, has_partner: bool) -> Ints:
    payments = []
    for picker, partner, stake in product(range(seats), range(seats), (-3, -2, -1, 1, 2, 3)):
        changes = [stake if seat == partner and has_partner else -stake for seat in range(seats)]
        changes[picker] -= sum(changes)
        payments.append(changes)
    return np.array(payments)
