"""Makes `policy.npz` by self-play: `python -m games.bots.euchre.training`.

At every decision of a random deal, each legal action is played out by the network as it stands,
and the network learns to predict which did better. Errors count most between the actions it
rates highly, since those are the ones it must tell apart.
"""

import argparse
from pathlib import Path

import numpy as np
from tqdm import trange

from games.bots.euchre.kernel import policy, rules
from games.bots.euchre.kernel.lanes import WIDTH, plus, positive, put_row, row
from games.bots.euchre.kernel.policy import HIDDEN, NETWORKS, OUTPUT, ROWS, Matrix, Mind
from games.bots.euchre.weights import POLICY_FILE, aligned
from games.bots.kernel.bits import count, lowest
from games.bots.kernel.chance import Dice, dice_from, uniform
from games.bots.kernel.jit import Floats, Ints, allocating, inner

DEALS_A_STEP = 500
LEARNING_RATE = 0.004
WEIGHT_DECAY = 0.01
# The blur, in points, that decides which actions' errors count: at the start and at the end.
FOCUS = (0.4, 0.12)
LEAST_ATTENTION = 0.02
# The players who lead up to each decision are sloppy in varying degree, as real ones are.
MOST_BLUR = 0.16
BLUNDERS = 0.01
HOUSE_RULE_CHANCE = 0.1


@inner
def _deal(hand: Ints, dice: Dice) -> None:
    for field in range(rules.FIELDS):
        hand[field] = 0
    pack = rules.WHOLE_PACK
    for dealt in range(21):
        cards = pack
        for _ in range(int(uniform(dice) * count(pack))):
            cards &= cards - 1
        pack ^= 1 << lowest(cards)
        if dealt < 20:
            hand[rules.HELD + dealt % 4] |= 1 << lowest(cards)
        else:
            hand[rules.UPCARD] = lowest(cards)
    for bit in range(rules.RULE_BITS):
        chance = 0.5 if 1 << bit == rules.STICK else HOUSE_RULE_CHANCE
        hand[rules.HOUSE_RULES] |= (uniform(dice) < chance) << bit
    hand[rules.TO_ACT] = 1


@inner
def _draw(legal: int, chances: Floats, dice: Dice) -> int:
    left, evenly = uniform(dice), BLUNDERS / count(legal)
    while legal & legal - 1:
        left -= chances[lowest(legal)] * (1 - BLUNDERS) + evenly
        if left < 0:
            break
        legal &= legal - 1
    return lowest(legal)


@inner
def _add(gradient: Matrix, index: int, errors: Matrix, layer: int, times: float) -> None:
    put_row(gradient, index, plus(row(gradient, index), row(errors, layer), times))


@inner
def _propagate(
    start: int, on: int, mind: Mind, turned: Matrix, errors: Matrix, gradient: Matrix
) -> None:
    """Carry the output errors, in the top row of `errors`, back through the last `think`."""
    for layer in range(1, -1, -1):
        bias, firing = start + HIDDEN + layer * (WIDTH + 1), positive(row(mind.layers, layer))
        _add(gradient, bias, errors, layer + 1, 1.0)
        below = row(errors, 3)
        for unit in range(WIDTH):
            below = plus(below, row(turned, bias + 1 + unit), errors[layer + 1, unit])
        put_row(errors, layer, below)
        for unit in range(WIDTH):
            errors[layer, unit] *= firing >> unit & 1
        while firing:
            unit = lowest(firing)
            _add(gradient, bias + 1 + unit, errors, layer + 1, mind.layers[layer, unit])
            firing &= firing - 1
    for index in range(on):
        _add(gradient, start + mind.inputs[index], errors, 0, 1.0)


@inner
def _learn(
    hand: Ints, misses: Floats, mind: Mind, turned: Matrix, errors: Matrix, gradient: Matrix
) -> None:
    for trump in range(4):
        choices = policy.choices_in(hand, rules.legal(hand), trump)
        if not choices:
            continue
        on = policy.think(hand, choices, trump, mind)
        put_row(errors, 2, row(errors, 3))
        while choices:
            action = lowest(choices)
            outputs = mind.outputs[action]
            while outputs:
                errors[2, lowest(outputs)] += misses[action]
                outputs &= outputs - 1
            choices &= choices - 1
        _propagate(policy.first_row(hand), on, mind, turned, errors, gradient)


@inner
def _misses(hand: Ints, trial: Ints, attention: Floats, misses: Floats, mind: Mind) -> None:
    """Turn each action's score, in `misses`, into how far it is off beside the others."""
    legal, mean, total = rules.legal(hand), 0.0, 0.0
    left = legal
    while left:
        action = lowest(left)
        rules.copy(hand, trial)
        rules.act(trial, action)
        misses[action] -= policy.play_out(trial, hand[rules.TO_ACT], mind)
        attention[action] += LEAST_ATTENTION
        mean += attention[action] * misses[action]
        total += attention[action]
        left &= left - 1
    while legal:
        action = lowest(legal)
        misses[action] = attention[action] * (misses[action] - mean / total)
        legal &= legal - 1


@allocating
def self_play(weights: Matrix, turned: Matrix, focus: float, dice: Dice, gradient: Matrix) -> None:
    mind = policy.new_mind(weights)
    hand, trial = np.empty(rules.FIELDS, np.int64), np.empty(rules.FIELDS, np.int64)
    chances, misses = np.empty(rules.ACTIONS), np.empty(rules.ACTIONS)
    # A row a layer, and one that stays zero.
    errors = np.zeros((4, WIDTH), np.float32)
    for _ in range(DEALS_A_STEP):
        _deal(hand, dice)
        blur = 0.01 + MOST_BLUR * uniform(dice) ** 2
        while not rules.is_settled(hand):
            legal = rules.legal(hand)
            action = lowest(legal)
            if count(legal) > 1:
                best = policy.judge(hand, legal, mind)
                policy.soften(legal, best, blur, mind.scores, chances)
                action = _draw(legal, chances, dice)
                policy.soften(legal, best, focus, mind.scores, chances)
                for each in range(rules.ACTIONS):
                    misses[each] = mind.scores[each]
                _misses(hand, trial, chances, misses, mind)
                _learn(hand, misses, mind, turned, errors, gradient)
            rules.act(hand, action)


def train(steps: int, seed: int) -> Matrix:
    weights = aligned(np.random.default_rng(seed).normal(0, 0.1, (NETWORKS * ROWS, WIDTH)))
    by_network = weights.reshape(NETWORKS, ROWS, WIDTH)
    by_network[:, OUTPUT:] *= 0.1
    turned, gradient, mean, spread = (aligned(np.zeros_like(weights)) for _ in range(4))
    dice = dice_from(seed)
    for step in trange(steps, unit="step", mininterval=1):
        done = step / steps
        for bias in (HIDDEN, OUTPUT):
            layer = np.s_[:, bias + 1 : bias + 1 + WIDTH]
            turned.reshape(by_network.shape)[layer] = by_network[layer].transpose(0, 2, 1)
        self_play(weights, turned, FOCUS[0] + (FOCUS[1] - FOCUS[0]) * done, dice, gradient)
        rate = LEARNING_RATE * min(step / 100, 1 - done)
        _adam(weights.ravel(), gradient.ravel(), mean.ravel(), spread.ravel(), rate, step + 1)
    # Inputs that never came up would otherwise ship their random start.
    weights[spread == 0] = 0
    return weights


@inner
def _adam(
    weights: Matrix, gradient: Matrix, mean: Matrix, spread: Matrix, rate: float, step: int
) -> None:
    warmed = 1 / (1 - 0.999**step)
    for index in range(len(weights)):
        slope, gradient[index] = gradient[index], 0
        # Sums that fade to denormal numbers would slow every later step.
        mean[index] = (0.9 * mean[index] + 0.1 * slope) * (abs(mean[index]) + abs(slope) > 1e-20)
        spread[index] += (
            0.001 * (slope * slope - spread[index]) * (abs(slope) + spread[index] > 1e-20)
        )
        pace = mean[index] / (np.sqrt(spread[index] * warmed) + 0.05)
        weights[index] -= rate * (pace + WEIGHT_DECAY * weights[index])


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the Euchre expert's policy network.")
    parser.add_argument("--steps", type=int, default=6000, help=f"of {DEALS_A_STEP} deals each")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=POLICY_FILE)
    args = parser.parse_args()
    np.savez_compressed(args.output, weights=train(args.steps, args.seed).astype(np.float16))


if __name__ == "__main__":
    main()
