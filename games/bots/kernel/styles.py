"""How each seat is taken to play. Each style is a whole set of networks, one after the other."""

from games.bots.kernel.jit import inner
from games.bots.kernel.memory import Ints
from games.bots.kernel.state import STYLES, TO_ACT

# A strong player among strong ones; an ordinary player, as rule players have shown one; and a
# strong player who has learnt to play among ordinary ones.
STRONG, ORDINARY, ADAPTED, STYLE_COUNT = range(4)
# Where each set of seats starts in a state's STYLES. The rest are strong. EXPERTS are our own,
# who keep their manners, and LUCK is a number that decides an ordinary player's close choices.
ORDINARY_SEATS, ADAPTED_SEATS, EXPERTS, LUCK = 0, 8, 16, 24
# By how much an ordinary player's scores are blurred, in the sense of `network.soften`.
ORDINARY_BLUR = 0.1


@inner
def seats_at(state: Ints, start: int) -> int:
    return int(state[STYLES] >> start & 0xFF)


@inner
def style_of(state: Ints) -> int:
    """That of the seat to act."""
    own = state[STYLES] >> state[TO_ACT]
    return int((own >> ORDINARY_SEATS & 1) * ORDINARY + (own >> ADAPTED_SEATS & 1) * ADAPTED)
