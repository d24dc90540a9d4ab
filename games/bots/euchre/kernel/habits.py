"""Where players part from the network."""

from games.bots.euchre.kernel.cards import trump_cards
from games.bots.euchre.kernel.rules import (
    ALONE,
    FIRST_ROUND,
    GOING_ALONE,
    MAKE,
    SECOND_ROUND,
    UPCARD,
    dealer_of,
)
from games.bots.kernel.bits import count
from games.bots.kernel.jit import inner
from games.bots.kernel.memory import Floats, Ints
from games.bots.kernel.state import HELD, HOUSE_RULES, PHASE, RULE_BITS, TO_ACT

# How much less than making with a partner a loner is taken to be worth, when a march would do.
NEEDLESS_LONER = 0.3
# The points by which each of the first three trump makes a bid look better than it is.
LURE_OF_TRUMP = 0.5


@inner
def adjust(state: Ints, legal: int, scores: Floats) -> None:
    if not state[HOUSE_RULES] >> RULE_BITS + (state[TO_ACT] & 1) & 1:
        return
    if state[PHASE] == GOING_ALONE:
        scores[ALONE] = min(scores[ALONE], -NEEDLESS_LONER)
    elif state[PHASE] <= SECOND_ROUND:
        for make in range(MAKE, ALONE, 2):
            if legal >> make & 3 == 3:
                scores[make + 1] = min(scores[make + 1], scores[make] - NEEDLESS_LONER)


@inner
def add_habits(state: Ints, legal: int, scores: Floats) -> None:
    """Players bid on the trump they count, more than on what the bid gains over a pass."""
    if state[PHASE] > SECOND_ROUND:
        return
    picks_up = state[TO_ACT] == dealer_of(state) and state[PHASE] == FIRST_ROUND
    held = state[HELD + state[TO_ACT]] | picks_up << state[UPCARD]
    for bid in range(8):
        if legal >> MAKE + bid & 1:
            trumps = count(held & trump_cards(bid >> 1))
            scores[MAKE + bid] += LURE_OF_TRUMP * (min(trumps, 3) - 2.5)
