"""Where our own experts part from the network."""

from games.bots.kernel.jit import inner
from games.bots.kernel.memory import Floats, Ints
from games.bots.kernel.state import HELD, PASS, PHASE, TO_ACT
from games.bots.kernel.styles import EXPERTS, seats_at
from games.bots.sheepshead.cards import BLACK_QUEENS, TRUMP, count
from games.bots.sheepshead.kernel.rules import TO_PICK

OUT_OF_THE_QUESTION = 10.0


@inner
def adjust(state: Ints, legal: int, scores: Floats) -> None:
    """They pass whatever is too thin to pick."""
    if state[PHASE] == TO_PICK and seats_at(state, EXPERTS) >> state[TO_ACT] & 1:
        hand = state[HELD + state[TO_ACT]]
        if count(hand & TRUMP) <= 2 and hand & BLACK_QUEENS != BLACK_QUEENS:
            scores[PASS] = OUT_OF_THE_QUESTION
