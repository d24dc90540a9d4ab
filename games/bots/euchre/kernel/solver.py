"""Hindsight: how a hand ends when every card is open and everyone plays perfectly."""

import numpy as np

from games.bots.euchre.kernel import policy, rules
from games.bots.euchre.kernel.policy import Matrix
from games.bots.euchre.kernel.rules import FIELDS, TO_ACT
from games.bots.euchre.kernel.search import take_action
from games.bots.kernel.bits import highest
from games.bots.kernel.jit import Ints, entry, inner

# A row of the stack is a hand, the actions not yet tried in it, and the alpha-beta window.
UNTRIED, AT_LEAST, AT_MOST = range(FIELDS, FIELDS + 3)
# A discard, two defenders' choices, twenty cards, and the end.
DEEPEST = 24
MOST_POINTS = 4


@inner
def _solve(stack: Ints, seat: int) -> int:
    """Alpha-beta from the first row. The stack is explicit: Numba cannot cache recursion."""
    depth, entering, points = 0, True, 0
    stack[0, AT_LEAST], stack[0, AT_MOST] = -MOST_POINTS, MOST_POINTS
    while depth >= 0:
        hand = stack[depth]
        if entering and rules.is_settled(hand):
            depth, entering, points = depth - 1, False, rules.points(hand, seat)
            continue
        theirs = (hand[TO_ACT] ^ seat) & 1
        if entering:
            hand[UNTRIED] = rules.legal(hand)
        elif theirs:
            hand[AT_MOST] = min(hand[AT_MOST], points)
        else:
            hand[AT_LEAST] = max(hand[AT_LEAST], points)
        entering = hand[UNTRIED] != 0 and hand[AT_LEAST] < hand[AT_MOST]
        if entering:
            action, depth = highest(hand[UNTRIED]), depth + 1
            hand[UNTRIED] ^= 1 << action
            rules.copy(hand, stack[depth])
            rules.act(stack[depth], action)
            stack[depth, AT_LEAST], stack[depth, AT_MOST] = hand[AT_LEAST], hand[AT_MOST]
        else:
            depth, points = depth - 1, hand[AT_MOST if theirs else AT_LEAST]
    return points


@entry("int64(int64[::1], int64[::1])")
def replay(hand: Ints, history: Ints) -> int:
    """Take the actions, and return the set that is then legal."""
    for step in range(len(history)):
        rules.act(hand, history[step])
    return rules.legal(hand)


@entry("int64(float32[:, ::1], int64[::1], int64, int64)")
def with_open_cards(network: Matrix, hand: Ints, action: int, kitty: int) -> int:
    """The points of the seat to act. Any bidding left is the network's, on its own cards."""
    stack, mind = np.empty((DEEPEST, AT_MOST + 1), np.int64), policy.new_mind(network)
    rules.copy(hand, stack[0])
    take_action(stack[0], action, kitty)
    while stack[0, rules.PHASE] <= rules.SECOND_ROUND:
        rules.act(stack[0], policy.choose(stack[0], mind))
    return _solve(stack, hand[TO_ACT])
