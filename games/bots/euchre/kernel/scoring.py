"""What a hand scores, and what a solver needs to know of that."""

from games.bots.euchre.kernel.rules import (
    FOUR_FOR_A_EUCHRE,
    LOST,
    SIDE,
    SITTING_OUT,
    SUPER_EUCHRE,
    TRUMP,
    WON,
    legal,
)
from games.bots.kernel.bits import count, last
from games.bots.kernel.jit import inner
from games.bots.kernel.memory import Ints
from games.bots.kernel.state import HOUSE_RULES, SEATS, THROWN_IN, TO_ACT, left_of

SUPER_EUCHRED, EUCHRED, MADE, MARCH, RESULTS = range(5)


@inner
def _tricks_for(state: Ints, result: int) -> int:
    """The fewest that the makers must take, for any result but the worst."""
    if result == EUCHRED:
        return 1 if state[HOUSE_RULES] & SUPER_EUCHRE else 0
    return 5 if result == MARCH else 3


@inner
def result(state: Ints) -> int:
    if not state[SIDE]:
        return THROWN_IN
    if state[WON] < _tricks_for(state, EUCHRED):
        return SUPER_EUCHRED
    return MARCH if state[WON] == 5 else MADE if state[WON] >= 3 else EUCHRED


@inner
def change(state: Ints, result: int, seat: int) -> int:
    out = count(state[SITTING_OUT])
    if result == THROWN_IN or (result < MADE) == (state[SIDE] >> seat & 1 == 1):
        return 0
    if result == SUPER_EUCHRED:
        return 4
    if result == EUCHRED:
        return 4 if out == 2 or (out and state[HOUSE_RULES] & FOUR_FOR_A_EUCHRE) else 2
    return 1 if result == MADE else 3 if state[SEATS] == 3 else 4 if out else 2


@inner
def unit(state: Ints) -> int:
    return 1


@inner
def reward(before: Ints, after: Ints, smoothing: float) -> float:
    """The seat's points less the mean of its two neighbours', who are its opponents."""
    seat, outcome = before[TO_ACT], result(after)
    right = seat - 1 if seat else after[SEATS] - 1
    theirs = change(after, outcome, left_of(after, seat)) + change(after, outcome, right)
    return change(after, outcome, seat) - theirs / 2


@inner
def needs(state: Ints, side: int, result: int) -> tuple[int, int, int]:
    needed = _tricks_for(state, result) - state[WON]
    return needed, 5 - state[WON] - state[LOST], state[SITTING_OUT] * 8 + state[TRUMP]


@inner
def distinct(state: Ints, result: int) -> int:
    return legal(state)


@inner
def promising(state: Ints, cards: int, side: int) -> int:
    return last(cards)
