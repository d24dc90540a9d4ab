"""A hand as one row of integers, changed in place, and what a game must supply to be searched.

Seats count from the dealer's left, and take in only those who were dealt cards. A card is the
number of a bit, and so is an action: playing, discarding or calling a card goes by the card's.
"""

from typing import Protocol

from games.bots.kernel.chance import Dice
from games.bots.kernel.jit import inner
from games.bots.kernel.memory import Floats, Ints

# The piles come first, a set of cards each: a hand a seat, the kitty or blind that nobody has
# taken, and what one seat has put aside.
HELD, REST, ASIDE, PILES = 0, 5, 6, 7
# STYLES says how each seat plays, as `kernel.styles` has it. A game's own fields follow.
SEATS, TO_ACT, PHASE, ON_TABLE, HOUSE_RULES, MAKER, STYLES, OWN_FIELDS = range(PILES, PILES + 8)
# HOUSE_RULES has room for so many, and a network has a row for each, used or not. So a new rule
# moves no other input, and the weights still fit.
RULE_BITS = 24
FIELDS = 40

NOBODY = -1
# A game numbers its phases of bidding below these.
PLAYING, OVER = 8, 9
# Actions that name no card start at FIRST_BID.
FIRST_BID, PASS, ACTIONS = 40, 56, 57
# A game's results count up from the makers' worst. These are for a hand that has no makers.
THROWN_IN, NO_SIDES = -1, -2


class Rules(Protocol):
    """A game's `kernel` package. Compiled code is handed the package itself, as `game`."""

    # How many results the makers can have, how many networks there are, and the rows of each.
    RESULTS: int
    NETWORKS: int
    ROWS: int

    def legal(self, state: Ints) -> int:
        """The set of actions. It depends on no other seat's cards."""

    def act(self, state: Ints, action: int) -> None:
        """It checks nothing, and must be safe even for an action that this deal does not allow."""

    def put_back(self, state: Ints, seat: int, dice: Dice) -> None:
        """Before the bidding: of all the cards this seat came to hold, leave it those dealt."""

    def is_over(self, state: Ints) -> bool: ...

    def makers(self, state: Ints) -> int:
        """The set of seats on the maker's side, once the bidding is over."""

    def result(self, state: Ints) -> int: ...

    def change(self, state: Ints, result: int, seat: int) -> int:
        """What the result adds to the seat's score."""

    def needs(self, state: Ints, side: int, result: int) -> tuple[int, int, int]:
        """Between tricks: the makers' need for this result, what is left to take, and a number
        for everything but the hands and the lead that bears on how much they can take."""

    def distinct(self, state: Ints, result: int) -> int:
        """The legal cards, less any that does just what another does when all are open."""

    def promising(self, state: Ints, cards: int, side: int) -> int:
        """The card for a solver to try first."""

    def network(self, state: Ints) -> int: ...

    def judged_together(self, state: Ints, actions: int) -> int:
        """Those of the actions that one look at the hand can score."""

    def describe(self, state: Ints, actions: int, rows: Ints) -> int:
        """Write the rows that `network.think` asks for, from what the seat to act may know."""

    def adjust(self, state: Ints, legal: int, scores: Floats) -> None:
        """Allow for what the network is not told."""

    def unit(self, state: Ints) -> int:
        """The points or chips that a score of 1 stands for."""

    def reward(self, before: Ints, after: Ints, smoothing: float) -> float:
        """What the trainer credits, in units, to the seat that was to act."""


@inner
def copy(state: Ints, into: Ints) -> None:
    for field in range(FIELDS):
        into[field] = state[field]


@inner
def steps_to(state: Ints, other: int) -> int:
    """How many places to the left of the seat to act."""
    steps: int = other - state[TO_ACT]
    return steps if steps >= 0 else steps + int(state[SEATS])


@inner
def left_of(state: Ints, seat: int) -> int:
    return seat + 1 if seat + 1 < state[SEATS] else 0
