"""Which style each seat is taken to have, before the hand in play says anything."""

from functools import lru_cache

import numpy as np

from games.bots.compiled_game import CompiledGame
from games.bots.encoding import open_opening, place_of
from games.bots.kernel.inference import BELIEF_FIELDS, ORDINARY_TABLE
from games.bots.kernel.memory import Doubles
from games.bots.kernel.styles import EXPERTS, ORDINARY_SEATS
from games.bots.others import FinishedHand, Others
from games.engine.view import View

# Nobody plays exactly in either style. So evidence counts for this power of itself, and the hand
# in play can still overturn it.
TRUST, SUREST_ODDS = 0.6, 50.0
# A partner is most often our own expert, and to underrate a partner costs more than a rival.
ODDS_FOR_A_PARTNER = 0.3


def known_styles(view: View, others: Others) -> int:
    """The viewer and our other bots, as a state's STYLES has them."""
    known = 1 << EXPERTS + place_of(view)
    for place, seat in enumerate(view.dealt_in):
        if seat != view.seat and (level := others.levels.get(seat)):
            known |= 1 << (EXPERTS if level == "expert" else ORDINARY_SEATS) + place
    return known


def first_belief(game: CompiledGame, view: View, others: Others) -> Doubles:
    """A row of the kernel's `beliefs`."""
    odds = np.ones(len(view.scores))
    for earlier in others.earlier:
        odds *= _odds_from(game, earlier)
    belief = np.ones(BELIEF_FIELDS)
    tempered = np.clip(odds[[*view.dealt_in]] ** TRUST, 1 / SUREST_ODDS, SUREST_ODDS)
    # Rounded, since a power's last digit depends on the processor.
    belief[: len(view.dealt_in)] = tempered.round(3)
    (team,) = (team for team in view.teams if view.seat in team)
    belief[[view.dealt_in.index(seat) for seat in team if seat != view.seat]] *= ODDS_FOR_A_PARTNER
    belief[ORDINARY_TABLE] = game.players.ordinary_tables
    return belief


@lru_cache(maxsize=4096)
def _odds_from(game: CompiledGame, earlier: FinishedHand) -> Doubles:
    """For each seat, how many times likelier an ordinary player was to play the hand so."""
    view = earlier.view()
    state, actions = open_opening(game.encoding, view), game.encoding.history(view)
    by_place, by_seat = np.ones(len(view.dealt_in)), np.ones(len(view.scores))
    game.styles_shown(game.weights, game.model, state, np.array(actions, np.int64), by_place)
    by_seat[[*view.dealt_in]] = by_place
    return by_seat
