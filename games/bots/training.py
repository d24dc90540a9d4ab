"""Makes a game's `policy.npz` from nothing, by self-play: `python -m games.bots.training GAME`.

At every decision of a random deal, the legal actions are played out by the network as it stands,
and it learns to predict which did better. The same seed and steps make the same weights.
"""

import argparse
import random
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np
from tqdm import trange

from games.bots import encoding, weights
from games.bots.kernel import learning
from games.bots.kernel.chance import dice_from
from games.bots.kernel.jit import compiled
from games.bots.kernel.memory import Floats, Ints
from games.bots.kernel.network import NOTHING
from games.bots.kernel.simd import WIDTH
from games.bots.players import Recipe
from games.engine.errors import RulesError
from games.engine.game import Game, Match

DEALS_A_STEP = 200
LEARNING_RATE = 0.004
WARM_UP_STEPS = 100
# From the first step to the last: the blur that decides which actions' errors count, and the share
# of a card's reward that a game may take from something smoother than the score.
FOCUS = (0.3, 0.08)
SMOOTHING = (0.8, 0.15)
# The mix of tables: how many there are to draw from, how many are short of seats, and how often
# each house rule is changed from a preset.
TABLES, SHORT_HANDED, HOUSE_RULE_CHANCE = 2000, 0.12, 0.12
STEPS_A_CHECKPOINT = 500


def train(slug: str, steps: int, seed: int, checkpoint: Path | None = None) -> Floats:
    game, _, ordinary_share, _ = _recipe(slug)
    kernel = import_module(f"{__package__}.{slug}.kernel")
    self_play, adam = compiled(learning.self_play, kernel), compiled(learning.adam, kernel)
    openings = _openings(game, random.Random(seed))
    start = _random_weights(kernel, seed)
    # The weights, Adam's two running means, and the gradient.
    arrays = weights.aligned(np.stack([start, *np.zeros((3, *start.shape))]))
    network, mean, spread, gradient = arrays
    run, first = np.array([steps, seed, kernel.ROWS]), 0
    if checkpoint and checkpoint.exists():
        with np.load(checkpoint) as kept:
            if not np.array_equal(kept["run"], run):
                raise ValueError(f"{checkpoint} is from a run with another game, seed or length.")
            arrays[:3], first = kept["arrays"], int(kept["done"])
    for step in trange(first, steps, initial=first, total=steps, mininterval=1, disable=None):
        done, rng = step / steps, np.random.default_rng([seed, step])
        focus, smoothing = (np.interp(done, (0, 1), ends) for ends in (FOCUS, SMOOTHING))
        tables, dice = rng.choice(openings, DEALS_A_STEP), dice_from(int(rng.integers(2**63)))
        network[NOTHING :: kernel.ROWS] = 0
        self_play(network, tables, ordinary_share, focus, smoothing, dice, gradient)
        rate = LEARNING_RATE * min((step + 1) / WARM_UP_STEPS, 1 - done)
        flat = (array.ravel() for array in (network, gradient, mean, spread))
        adam(*flat, np.float32(rate), np.float32(1 / (1 - 0.999 ** (step + 1))))
        if checkpoint and (step + 1) % STEPS_A_CHECKPOINT == 0:
            part = checkpoint.with_suffix(".part.npz")
            np.savez(part, arrays=arrays[:3], done=step + 1, run=run)
            part.replace(checkpoint)
    # Inputs that never came up would otherwise ship their random start.
    network[spread == 0] = network[NOTHING :: kernel.ROWS] = 0
    return np.asarray(network)


def _trainable() -> list[str]:
    return sorted(kernel.parent.name for kernel in Path(__file__).parent.glob("*/kernel"))


def _recipe(slug: str) -> Recipe:
    recipe: Recipe = import_module(f"{__package__}.{slug}").RECIPE
    return recipe


def _random_weights(kernel: Any, seed: int) -> Floats:
    """The rows kept for future house rules start at zero, and use up none of the seed's numbers."""
    used = np.tile([row not in kernel.SPARE_ROWS for row in range(kernel.ROWS)], kernel.NETWORKS)
    start = np.zeros((len(used), WIDTH), np.float32)
    start[used] = np.random.default_rng(seed).normal(0, 0.08, (used.sum(), WIDTH))
    return start


def _openings(game: Game, rng: random.Random) -> Ints:
    codes: Any = import_module(f"{__package__}.{game.slug}.encoding")
    states: list[Ints] = []
    while len(states) < TABLES:
        # Some house rules cannot be had together.
        with suppress(RulesError):
            match = Match.new(game, _any_options(game, rng))
            match = match.deal(match.deal_out(rng.sample(match.game.pack, len(match.game.pack))))
            states.append(encoding.open_opening(codes, match.view(0, open_cards=True)))
    return np.array(states)


def _any_options(game: Game, rng: random.Random) -> dict[str, Any]:
    presets = list(game.presets.values())
    chosen = rng.choice([presets[0], *presets]).options.changed()
    for name, rule in game.options.rules().items():
        if not rule.span and name != "seats" and rng.random() < HOUSE_RULE_CHANCE:
            chosen[name] = rng.choice(list(rule.choices or [True]))
    if rng.random() < SHORT_HANDED:
        chosen["seats"] = rng.choice([size for size in game.sizes if size < game.seats])
    for share, rules in _recipe(game.slug).rare_rules:
        if rng.random() < share:
            chosen |= rules
    return dict(game.options.fitted(chosen).changed())


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Train a game's networks by self-play.")
    parser.add_argument("game", choices=_trainable())
    parser.add_argument("--steps", type=int, help=f"of {DEALS_A_STEP} deals each")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--checkpoint", type=Path, help="keeps the run, and carries on from it")
    parser.add_argument("--output", type=Path, help="instead of the shipped weights")
    args = parser.parse_args(argv)
    try:
        network = train(
            args.game, args.steps or _recipe(args.game).steps, args.seed, args.checkpoint
        )
        weights.save(args.output or weights.file_of(f"{__package__}.{args.game}"), network)
    except (ValueError, OSError) as error:
        sys.exit(f"training: {error}")


if __name__ == "__main__":
    main()
