"""Learning by trying the actions at each decision of a deal, and by copying a rule player's."""

import numpy as np

from games.bots.kernel.bits import count, first
from games.bots.kernel.chance import Dice, any_of, one_by_chance, share_of, uniform
from games.bots.kernel.jit import entry, inner
from games.bots.kernel.memory import Floats, Ints, at, new_floats, new_ints, pointer
from games.bots.kernel.network import (
    BIAS,
    LAYERS,
    MOST_INPUTS,
    MOST_ROWS,
    ROWS_AN_ACTION,
    best_of,
    choose,
    judge,
    soften,
    think,
    weights_for,
)
from games.bots.kernel.playout import END, play_out
from games.bots.kernel.simd import WIDTH, dot, plus, positive, put_row, row, where_positive, zeros
from games.bots.kernel.state import (
    ACTIONS,
    ASIDE,
    FIELDS,
    NOBODY,
    PASS,
    PHASE,
    PLAYING,
    SEATS,
    STYLES,
    Rules,
    copy,
)
from games.bots.kernel.styles import (
    ADAPTED_SEATS,
    LUCK,
    ORDINARY,
    ORDINARY_BLUR,
    ORDINARY_SEATS,
    STRONG,
    style_of,
)

# Errors count most between the actions that the network rates highly, since those are the ones it
# must tell apart. The others are tried only now and then.
LEAST_ATTENTION = 0.02
SELDOM, ALWAYS_ABOVE = 0.25, 0.1
# The players who lead up to each decision are sloppy in varying degree, as real ones are.
LEAST_BLUR, MOST_BLUR = 0.005, 0.1
BLUNDERS = 0.01
WEIGHT_DECAY = 0.01
ENDS = ACTIONS * FIELDS


@inner
def _shuffle(state: Ints, dice: Dice) -> None:
    pack = 0
    for pile in range(ASIDE):
        pack |= state[pile]
    for pile in range(ASIDE):
        cards = 0
        for _ in range(count(state[pile])):
            cards |= 1 << any_of(pack & ~cards, dice)
        state[pile], pack = cards, pack & ~cards


@inner
def _seat_ordinary_players(state: Ints, share: float, dice: Dice) -> None:
    """One seat, and any that is not drawn to be ordinary, learns to play among them."""
    everyone = (1 << state[SEATS]) - 1
    learners = 1 << any_of(everyone, dice)
    for seat in range(state[SEATS]):
        learners |= (uniform(dice) >= share) << seat
    seated = (everyone ^ learners) << ORDINARY_SEATS | learners << ADAPTED_SEATS
    state[STYLES] = seated | int(uniform(dice) * 2**30) << LUCK


@inner
def _learn(
    game: Rules, weights: Floats, state: Ints, actions: int, misses: Floats, gradient: Floats
) -> None:
    """Carry the misses of actions that are judged together back through their network.

    The gradient is of one style's networks, whichever style that is.
    """
    rows, layers = new_ints(MOST_ROWS), new_floats(LAYERS)
    scores, below = new_floats(ACTIONS), new_floats(WIDTH)
    own = weights_for(game, weights, state, style_of(state))
    slopes = weights_for(game, gradient, state, STRONG)
    inputs = game.describe(state, actions, rows)
    think(own, rows, inputs, actions, layers, scores)
    second, errors, start = row(layers, 1), zeros(), MOST_INPUTS
    while actions:
        for index in range(start, start + ROWS_AN_ACTION):
            miss = misses[first(actions)]
            errors = plus(errors, row(own, rows[index]), miss)
            put_row(slopes, rows[index], plus(row(slopes, rows[index]), second, miss))
        start += ROWS_AN_ACTION
        actions &= actions - 1
    errors, firing = where_positive(second, errors), positive(row(layers, 0))
    put_row(slopes, BIAS, plus(row(slopes, BIAS), errors, 1.0))
    put_row(below, 0, zeros())
    while firing:
        unit = first(firing)
        below[unit] = dot(row(own, unit), errors)
        put_row(slopes, unit, plus(row(slopes, unit), errors, layers[unit]))
        firing &= firing - 1
    for index in range(inputs):
        put_row(slopes, rows[index], plus(row(slopes, rows[index]), row(below, 0), 1.0))


@inner
def _learn_all(
    game: Rules, weights: Floats, state: Ints, tried: int, misses: Floats, gradient: Floats
) -> None:
    tried &= ~(1 << PASS)
    while tried:
        actions = game.judged_together(state, tried)
        _learn(game, weights, state, actions, misses, gradient)
        tried ^= actions


@inner
def _worth_trying(legal: int, attention: Floats, dice: Dice) -> int:
    """Turns the chance of each action into how much its error counts, if it is tried."""
    tried = 0
    while legal:
        action = first(legal)
        often = min(SELDOM + attention[action] / ALWAYS_ABOVE, 1.0)
        attention[action] = (attention[action] + LEAST_ATTENTION) / often
        tried |= (uniform(dice) < often) << action
        legal &= legal - 1
    return tried


@inner
def _try(game: Rules, weights: Floats, state: Ints, actions: int, ends: Ints) -> None:
    """Write the state that each action leads to in the end."""
    while actions:
        trial = at(ends, first(actions) * FIELDS)
        copy(state, trial)
        game.act(trial, first(actions))
        play_out(game, weights, trial)
        actions &= actions - 1


@inner
def _find_misses(
    game: Rules,
    state: Ints,
    tried: int,
    ends: Ints,
    smoothing: float,
    scores: Floats,
    attention: Floats,
    misses: Floats,
) -> None:
    """Write how far each action's score is off, beside the others'."""
    mean, left = 0.0, tried
    while left:
        action = first(left)
        misses[action] = scores[action] - game.reward(state, at(ends, action * FIELDS), smoothing)
        mean += attention[action] * misses[action]
        left &= left - 1
    mean /= share_of(tried, attention)
    while tried:
        misses[first(tried)] = attention[first(tried)] * (misses[first(tried)] - mean)
        tried &= tried - 1


@inner
def _sloppy_choice(legal: int, scores: Floats, blur: float, dice: Dice) -> int:
    if uniform(dice) < BLUNDERS:
        return any_of(legal, dice)
    chances = new_floats(ACTIONS)
    soften(legal, scores, blur, chances)
    return one_by_chance(legal, chances, dice)


@entry("float32[:, ::1], int64[:, ::1], float64, float64, float64, uint64[::1], float32[:, ::1]")
def self_play(
    game: Rules,
    weights: Floats,
    openings: Ints,
    ordinary_share: float,
    focus: float,
    smoothing: float,
    dice: Dice,
    gradient: Floats,
) -> None:
    """Deal each opening afresh and play it, adding to the gradient."""
    weights_, dice_, state = pointer(weights), pointer(dice), new_ints(FIELDS)
    scores, misses, attention = new_floats(ACTIONS), new_floats(ACTIONS), new_floats(ACTIONS)
    ends = new_ints(ENDS)
    for opening in range(len(openings)):
        copy(at(pointer(openings), opening * FIELDS), state)
        _shuffle(state, dice_)
        if ordinary_share:
            _seat_ordinary_players(state, ordinary_share, dice_)
        blur, played = LEAST_BLUR + MOST_BLUR * uniform(dice_) * uniform(dice_), NOBODY
        while not game.is_over(state):
            legal, ended = game.legal(state), 0
            if count(legal) == 1 or style_of(state) == ORDINARY:
                game.act(state, choose(game, weights_, state))
                continue
            judge(game, weights_, state, legal, scores)
            # The playout of the last card went on with the network's favourite here.
            if played != NOBODY:
                ended = 1 << best_of(legal, scores)
                copy(at(ends, played * FIELDS), at(ends, first(ended) * FIELDS))
            soften(legal, scores, focus, attention)
            tried = _worth_trying(legal, attention, dice_)
            if count(tried) > 1:
                _try(game, weights_, state, tried & ~ended, ends)
                _find_misses(game, state, tried, ends, smoothing, scores, attention, misses)
                _learn_all(game, weights_, state, tried, misses, pointer(gradient))
                ended |= tried
            action = _sloppy_choice(legal, scores, blur, dice_)
            played = action if state[PHASE] == PLAYING and ended >> action & 1 else NOBODY
            game.act(state, action)


@entry("float32[:, ::1], int64[:, ::1], float32[:, ::1]")
def imitate(game: Rules, weights: Floats, hands: Ints, gradient: Floats) -> float:
    """Learn to take each action as often as it was taken. Returns the mean chance it was given.

    A hand is its opening state, and then its actions, padded with END.
    """
    weights_, state = pointer(weights), new_ints(FIELDS)
    scores, misses, foreseen, choices = new_floats(ACTIONS), new_floats(ACTIONS), 0.0, 0
    for hand in range(len(hands)):
        copy(at(pointer(hands), hand * hands.shape[1]), state)
        state[STYLES] = (1 << state[SEATS]) - 1 << ORDINARY_SEATS
        for step in range(FIELDS, hands.shape[1]):
            action = hands[hand, step]
            if action == END or game.is_over(state):
                break
            legal = game.legal(state)
            if count(legal) > 1 and legal >> action & 1:
                judge(game, weights_, state, legal, scores)
                soften(legal, scores, ORDINARY_BLUR, misses)
                foreseen, choices = foreseen + misses[action], choices + 1
                misses[action] -= 1
                _learn_all(game, weights_, state, legal, misses, pointer(gradient))
            game.act(state, action)
    return foreseen / max(choices, 1)


@entry("float32[::1], float32[::1], float32[::1], float32[::1], float32, float32")
def adam(
    game: Rules,
    weights: Floats,
    gradient: Floats,
    mean: Floats,
    spread: Floats,
    rate: np.float32,
    warmed: np.float32,
) -> None:
    """One step of AdamW, which also clears the gradient."""
    single = np.float32
    for index in range(len(weights)):
        slope, gradient[index] = gradient[index], 0
        recent = mean[index] + single(0.1) * (slope - mean[index])
        squared = spread[index] + single(0.001) * (slope * slope - spread[index])
        # Sums that fade to denormal numbers would slow every later step.
        mean[index] = recent if abs(recent) > single(1e-15) else single(0)
        spread[index] = squared if squared > single(1e-30) else single(0)
        pace = recent / (np.sqrt(squared * warmed) + single(0.05))
        weights[index] -= rate * (pace + single(WEIGHT_DECAY) * weights[index])
