"""The network that plays every seat in a playout, and judges how likely a seen action was.

There is one for each kind of decision, with two hidden layers. All their weights are rows of one
matrix. `games.bots.euchre.training` makes it.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.bots.euchre.kernel import features, rules
from games.bots.euchre.kernel.features import ALONE, DEFENDING_ALONE, INPUTS, MAKING, MOST_INPUTS
from games.bots.euchre.kernel.lanes import WIDTH, plus, positive, put_row, row
from games.bots.euchre.kernel.rules import ACTIONS, MAKE, PASS, PHASE
from games.bots.kernel.bits import lowest
from games.bots.kernel.jit import Floats, Ints, allocating, inner

Matrix = NDArray[np.float32]

ORDERING, CALLING, PREPARING, LEADING, FOLLOWING = range(5)
NETWORKS = 5
# A network's rows: the inputs, then for each further layer its bias and a row for each unit below.
HIDDEN, OUTPUT, ROWS = INPUTS, INPUTS + WIDTH + 1, INPUTS + 2 * (WIDTH + 1)
OUTPUTS_A_POINT = 4.0
# How much less than making with a partner a loner is taken to be worth, when a march would do.
NEEDLESS_LONER = 0.3


class Mind(NamedTuple):
    """The weights, and room to think in."""

    weights: Matrix
    inputs: Ints
    layers: Matrix
    # By action: how many points better than the others it looks, and the outputs that say so.
    scores: Floats
    outputs: Ints


@allocating
def new_mind(weights: Matrix) -> Mind:
    return Mind(
        weights,
        np.empty(MOST_INPUTS, np.int64),
        np.empty((3, WIDTH), np.float32),
        np.empty(ACTIONS, np.float64),
        np.empty(ACTIONS, np.int64),
    )


@inner
def first_row(hand: Ints) -> int:
    """Where the network for this decision starts."""
    if hand[PHASE] == rules.PLAYING:
        return ROWS * (FOLLOWING if hand[rules.ON_TABLE] else LEADING)
    return ROWS * min(int(hand[PHASE]), PREPARING)


@inner
def choices_in(hand: Ints, legal: int, trump: int) -> int:
    """The legal actions that are judged with this suit as trump. A pass always scores zero."""
    if hand[PHASE] <= rules.SECOND_ROUND:
        return legal & 0b11 << MAKE + 2 * trump
    return legal & ~(1 << PASS) if trump == hand[rules.TRUMP] else 0


@inner
def think(hand: Ints, choices: int, trump: int, mind: Mind) -> int:
    """Score `choices`. Returns how many inputs were on, for the trainer."""
    weights, layers, start = mind.weights, mind.layers, first_row(hand)
    held, live, slots = features.sight(hand, trump)
    on = features.describe(hand, trump, held, live, slots, mind.inputs)
    total = row(weights, start + mind.inputs[0])
    for index in range(1, on):
        total = plus(total, row(weights, start + mind.inputs[index]), 1.0)
    for layer in range(2):
        put_row(layers, layer, total)
        bias, firing = start + HIDDEN + layer * (WIDTH + 1), positive(total)
        total = row(weights, bias)
        while firing:
            unit = lowest(firing)
            total = plus(total, row(weights, bias + 1 + unit), layers[layer, unit])
            firing &= firing - 1
    put_row(layers, 2, total)
    while choices:
        action = lowest(choices)
        choices &= choices - 1
        if action < PASS:
            outputs = features.card_outputs(hand, action, trump, held, live, slots)
        elif action == rules.DEFEND_ALONE:
            outputs = 1 << DEFENDING_ALONE
        else:
            outputs = 1 << MAKING | ((action - MAKE) & 1) << ALONE
        mind.outputs[action], score = outputs, 0.0
        while outputs:
            score += layers[2, lowest(outputs)]
            outputs &= outputs - 1
        mind.scores[action] = score / OUTPUTS_A_POINT
    return on


@inner
def judge(hand: Ints, legal: int, mind: Mind) -> int:
    """Score every legal action, and return the best."""
    scores = mind.scores
    scores[PASS] = 0.0
    if hand[PHASE] > rules.SECOND_ROUND:
        think(hand, legal & ~(1 << PASS), hand[rules.TRUMP], mind)
    else:
        march_would_do = hand[rules.HOUSE_RULES] >> rules.RULE_BITS + (hand[rules.TO_ACT] & 1) & 1
        for trump in range(4):
            choices, make = choices_in(hand, legal, trump), MAKE + 2 * trump
            if choices:
                think(hand, choices, trump, mind)
            if march_would_do and choices >> make & 1:
                scores[make + 1] = min(scores[make + 1], scores[make] - NEEDLESS_LONER)
    best = lowest(legal)
    while legal:
        best = lowest(legal) if scores[lowest(legal)] > scores[best] else best
        legal &= legal - 1
    return best


@inner
def choose(hand: Ints, mind: Mind) -> int:
    legal = rules.legal(hand)
    return judge(hand, legal, mind) if legal & legal - 1 else lowest(legal)


@inner
def soften(legal: int, best: int, blur: float, scores: Floats, chances: Floats) -> None:
    """How often each action is chosen by a player who misjudges by about `blur` points."""
    total, left = 0.0, legal
    while left:
        chances[lowest(left)] = np.exp((scores[lowest(left)] - scores[best]) / blur)
        total += chances[lowest(left)]
        left &= left - 1
    while legal:
        chances[lowest(legal)] /= total
        legal &= legal - 1


@inner
def play_out(hand: Ints, seat: int, mind: Mind) -> int:
    """The seat's points when everyone plays on by the network, each seeing only their own cards."""
    while not rules.is_settled(hand):
        rules.act(hand, choose(hand, mind))
    return rules.points(hand, seat)
