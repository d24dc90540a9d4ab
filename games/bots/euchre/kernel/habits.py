"""Where players part from the network."""

from games.bots.euchre.kernel.rules import (
    ALONE,
    GOING_ALONE,
    MAKE,
    SECOND_ROUND,
)
from games.bots.kernel.jit import inner
from games.bots.kernel.memory import Floats, Ints
from games.bots.kernel.state import HOUSE_RULES, PHASE, RULE_BITS, TO_ACT

# How much less than making with a partner a loner is taken to be worth, when a march would do.
NEEDLESS_LONER = 0.3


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
