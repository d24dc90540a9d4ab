"""The network that plays every seat in a playout, and judges how likely a seen action was.

A game has one for each kind of decision, and all their weights are rows of one matrix. The rows of
the inputs that are on add up to a first layer, which feeds a second. A few more rows add up to a
description of each action, and its product with the second layer is the action's score.
"""

import numpy as np

from games.bots.kernel.bits import count, first
from games.bots.kernel.jit import inner
from games.bots.kernel.memory import Floats, Ints, at, new_floats, new_ints
from games.bots.kernel.simd import WIDTH, dot, plus, positive, put_row, row, where_positive
from games.bots.kernel.state import ACTIONS, HELD, PASS, STYLES, TO_ACT, Rules
from games.bots.kernel.styles import LUCK, ORDINARY, ORDINARY_BLUR, style_of

# A network's rows: one for each unit of the first layer, the second layer's bias, a row that stays
# zero, and then the game's own.
BIAS, NOTHING, OWN_ROWS = WIDTH, WIDTH + 1, WIDTH + 2
# A game lists the inputs that are on, and from MOST_INPUTS on, so many rows for each action.
MOST_INPUTS, ROWS_AN_ACTION, MOST_ACTIONS = 64, 6, 12
MOST_ROWS = MOST_INPUTS + ROWS_AN_ACTION * MOST_ACTIONS
LAYERS = 2 * WIDTH
# Keeps the weights near the size that they start at.
OUTPUTS_A_UNIT = 4.0
# Quantiles of Gumbel's distribution. The best score plus one of these is a draw from the scores.
WHIMS = np.round(-np.log(-np.log((np.arange(32) + 0.5) / 32)) * ORDINARY_BLUR, 3).astype(np.float32)


@inner
def weights_for(game: Rules, weights: Floats, state: Ints, style: int) -> Floats:
    start: Floats = at(weights, (style * game.NETWORKS + game.network(state)) * game.ROWS * WIDTH)
    return start


@inner
def think(
    weights: Floats, rows: Ints, inputs: int, actions: int, layers: Floats, scores: Floats
) -> None:
    total = row(weights, rows[0])
    for index in range(1, inputs):
        total = plus(total, row(weights, rows[index]), 1.0)
    put_row(layers, 0, total)
    firing = positive(total)
    total = row(weights, BIAS)
    while firing:
        total = plus(total, row(weights, first(firing)), layers[first(firing)])
        firing &= firing - 1
    second, start = where_positive(total, total), MOST_INPUTS
    put_row(layers, 1, second)
    while actions:
        total = row(weights, rows[start])
        for index in range(1, ROWS_AN_ACTION):
            total = plus(total, row(weights, rows[start + index]), 1.0)
        scores[first(actions)] = dot(total, second) / OUTPUTS_A_UNIT
        start += ROWS_AN_ACTION
        actions &= actions - 1


@inner
def judge_as(
    game: Rules, weights: Floats, state: Ints, legal: int, style: int, styles: int, scores: Floats
) -> None:
    """Score every legal action by how many units better than the others it looks. A pass is 0.

    So many styles from this one on share a look at the hand, and get ACTIONS scores each.
    """
    rows, layers = new_ints(MOST_ROWS), new_floats(LAYERS)
    left = legal & ~(1 << PASS)
    while left:
        actions = game.judged_together(state, left)
        inputs = game.describe(state, actions, rows)
        for next_ in range(styles):
            own = weights_for(game, weights, state, style + next_)
            think(own, rows, inputs, actions, layers, at(scores, next_ * ACTIONS))
        left ^= actions
    for next_ in range(styles):
        scores[next_ * ACTIONS + PASS] = 0.0
        game.adjust(state, legal, at(scores, next_ * ACTIONS))


@inner
def judge(game: Rules, weights: Floats, state: Ints, legal: int, scores: Floats) -> None:
    """In the style of the seat to act."""
    judge_as(game, weights, state, legal, style_of(state), 1, scores)


@inner
def best_of(actions: int, scores: Floats) -> int:
    best = first(actions)
    while actions:
        best = first(actions) if scores[first(actions)] > scores[best] else best
        actions &= actions - 1
    return best


@inner
def choose(game: Rules, weights: Floats, state: Ints) -> int:
    legal, scores = game.legal(state), new_floats(ACTIONS)
    if not legal & legal - 1:
        return first(legal)
    judge(game, weights, state, legal, scores)
    if style_of(state) == ORDINARY:
        _add_whims(state, legal, scores)
    return best_of(legal, scores)


@inner
def _add_whims(state: Ints, legal: int, scores: Floats) -> None:
    """The same in every playout of a deal, so that they are no noise between two plans."""
    turn = (state[STYLES] >> LUCK) + state[TO_ACT] + 8 * count(state[HELD + state[TO_ACT]])
    while legal:
        mixed = (turn << 6 | first(legal)) * 0x1E3779B97F4A7C15
        scores[first(legal)] += WHIMS[(mixed ^ mixed >> 29) * 0x3F58476D1CE4E5B9 >> 40 & 31]
        legal &= legal - 1


@inner
def soften(legal: int, scores: Floats, blur: float, chances: Floats) -> None:
    """How often each action is chosen by a player who misjudges by about `blur` units.

    The chance falls off more slowly than an exponential, since people also blunder.
    """
    best, total, left = scores[best_of(legal, scores)], 0.0, legal
    while left:
        root = 1 / (1 + (best - scores[first(left)]) / (4 * blur))
        chances[first(left)] = root * root * root * root
        total += chances[first(left)]
        left &= left - 1
    while legal:
        chances[first(legal)] /= total
        legal &= legal - 1
