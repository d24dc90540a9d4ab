"""Where players part from the network."""

from games.bots.kernel.bits import first
from games.bots.kernel.jit import inner
from games.bots.kernel.memory import Floats, Ints
from games.bots.kernel.state import HELD, MAKER, NOBODY, ON_TABLE, PHASE, PLAYING, SEATS, TO_ACT
from games.bots.sheepshead.cards import JACKS, QUEENS, TRUMP, count
from games.bots.sheepshead.kernel.rules import ACCEPT, AWAITED, CALLED, SUSPECTS, TO_PICK

# People count their trump, with queens twice and jacks a little more, and pick above these marks
# with three, four and five seats. That has this share of the say, at so many chips a trump.
MARKS = (7.9, 6.4, 5.0)
A_JACK = 0.3
COUNTING, CHIPS_A_TRUMP = 0.8, 0.5
# What custom adds to a lead: trump on the picker's side; trump and the called suit on defence.
DRAWING_TRUMP, TRUMP_ON_DEFENCE, CALLED_SUIT = 0.15, -0.25, 0.1


@inner
def adjust(state: Ints, legal: int, scores: Floats) -> None:
    """The network is told all that matters."""


@inner
def add_habits(state: Ints, legal: int, scores: Floats) -> None:
    seat = state[TO_ACT]
    hand = state[HELD + seat]
    if state[PHASE] == TO_PICK:
        counted = count(hand & TRUMP) + count(hand & QUEENS) + A_JACK * count(hand & JACKS)
        shift = COUNTING * (CHIPS_A_TRUMP * (counted - MARKS[state[SEATS] - 3]) - scores[ACCEPT])
        for times in range(3):
            if legal >> ACCEPT + times & 1:
                scores[ACCEPT + times] += shift * (2 if times else 1)
    elif state[PHASE] == PLAYING and not state[ON_TABLE] and state[MAKER] != NOBODY:
        attacks = seat == state[MAKER] or hand & state[CALLED] != 0 or state[SUSPECTS] == 1 << seat
        while legal:
            if TRUMP >> first(legal) & 1:
                scores[first(legal)] += DRAWING_TRUMP if attacks else TRUMP_ON_DEFENCE
            elif state[AWAITED] >> first(legal) & 1 and not attacks:
                scores[first(legal)] += CALLED_SUIT
            legal &= legal - 1
