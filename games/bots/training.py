"""Makes a game's networks from nothing: `python -m games.bots.training GAME`.

The strong style learns by self-play: at every decision of a random deal, the legal actions are
played out by the network as it stands, and it learns to predict which did better. The ordinary
style then learns to copy rule players, and the adapted one learns by playing among it. Both of
those start from the strong one. The same seed and steps make the same weights.
"""

import argparse
import random
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from importlib import import_module
from itertools import islice
from pathlib import Path
from typing import Any
from zlib import crc32

import numpy as np
from tqdm import trange

from games.bots import encoding, weights
from games.bots.kernel import learning
from games.bots.kernel.chance import dice_from
from games.bots.kernel.jit import compiled
from games.bots.kernel.memory import Floats, Ints
from games.bots.kernel.network import NOTHING
from games.bots.kernel.playout import END
from games.bots.kernel.simd import WIDTH
from games.bots.kernel.styles import ORDINARY, STRONG, STYLE_COUNT
from games.bots.others import FinishedHand
from games.bots.players import Recipe
from games.engine.errors import RulesError
from games.engine.game import Game, Match

DEALS_A_STEP, HANDS_A_STEP = 200, 100
# For each style; and the share of its own that the strong one has when it starts from a policy.
LEARNING_RATES, CARRYING_ON = (0.004, 0.003, 0.002), 0.5
# The share of the other seats that are ordinary, while the adapted style learns.
ORDINARY_SEATS = 0.85
WARM_UP_STEPS = 100
# From the first step to the last: the blur that decides which actions' errors count, and the share
# of a card's reward that a game may take from something smoother than the score.
FOCUS = (0.3, 0.08)
SMOOTHING = (0.8, 0.15)
# The mix of tables: how many there are to draw from, how many are short of seats, and how often
# each house rule is changed from a preset.
TABLES, SHORT_HANDED, HOUSE_RULE_CHANCE = 2000, 0.12, 0.12
STEPS_A_CHECKPOINT = 500


def train(
    recipe: Recipe, seed: int, checkpoint: Path | None = None, start: Path | None = None
) -> Floats:
    """Every style's weights. With a `start`, the strong style carries on from that policy."""
    kernel = import_module(f"{__package__}.{recipe.game.slug}.kernel")
    adam, teacher = compiled(learning.adam, kernel), Teacher(recipe, kernel, seed)
    strong = weights.load_policy(start, kernel) if start else _random_weights(kernel, seed)
    # Each style's weights, Adam's two running means, and the gradient.
    arrays = weights.aligned(np.stack([strong, *np.zeros((STYLE_COUNT + 2, *strong.shape))]))
    styles, (mean, spread, gradient) = arrays[:STYLE_COUNT], arrays[STYLE_COUNT:]
    run, first = np.array([*recipe.steps, recipe.hands, seed, crc32(strong.tobytes())]), 0
    if checkpoint and checkpoint.exists():
        with np.load(checkpoint) as kept:
            if not np.array_equal(kept["run"], run):
                raise ValueError(f"{checkpoint} is from a run with another game, seed or length.")
            arrays[:-1], first = kept["arrays"], int(kept["done"])
    plan = [(style, step) for style, steps in enumerate(recipe.steps) for step in range(steps)]
    for index in trange(first, len(plan), initial=first, total=len(plan), disable=None):
        style, step = plan[index]
        network, done = styles[style], step / recipe.steps[style]
        if style != STRONG and not step:
            network[:], mean[:], spread[:] = styles[STRONG], 0, 0
        network[NOTHING :: kernel.ROWS] = 0
        from_nothing = style == STRONG and not start
        rng = np.random.default_rng([seed, index])
        teacher.teach(style, done if from_nothing else 1.0, rng, styles, gradient)
        top = LEARNING_RATES[style] * (CARRYING_ON if style == STRONG and start else 1)
        rate = top * min((step + 1) / WARM_UP_STEPS, 1 - done)
        flat = (array.ravel() for array in (network, gradient, mean, spread))
        adam(*flat, np.float32(rate), np.float32(1 / (1 - 0.999 ** (step + 1))))
        network[NOTHING :: kernel.ROWS] = 0
        if from_nothing and step + 1 == recipe.steps[style]:
            # Inputs that never came up would otherwise ship their random start.
            network[spread == 0] = 0
        if checkpoint and (index + 1) % STEPS_A_CHECKPOINT == 0:
            part = checkpoint.with_suffix(".part.npz")
            np.savez(part, arrays=arrays[:-1], done=index + 1, run=run)
            part.replace(checkpoint)
    return styles.reshape(-1, WIDTH)


class Teacher:
    """Finds a step's gradient."""

    def __init__(self, recipe: Recipe, kernel: Any, seed: int) -> None:
        self.recipe, self.seed = recipe, seed
        self.codes: Any = import_module(f"{__package__}.{recipe.game.slug}.encoding")
        self.self_play = compiled(learning.self_play, kernel)
        self.imitate = compiled(learning.imitate, kernel)

    def teach(
        self, style: int, done: float, rng: np.random.Generator, styles: Floats, gradient: Floats
    ) -> None:
        every_style = styles.reshape(-1, WIDTH)
        if style == ORDINARY:
            self.imitate(every_style, rng.choice(self.ordinary_hands, HANDS_A_STEP), gradient)
            return
        focus, smoothing = (np.interp(done, (0, 1), ends) for ends in (FOCUS, SMOOTHING))
        # Fewer seats learn from a deal among ordinary players.
        share, deals = (ORDINARY_SEATS, 2 * DEALS_A_STEP) if style else (0.0, DEALS_A_STEP)
        tables, dice = rng.choice(self.openings, deals), dice_from(int(rng.integers(2**63)))
        self.self_play(every_style, tables, share, focus, smoothing, dice, gradient)

    @cached_property
    def openings(self) -> Ints:
        deals = islice(_deals(self.recipe.game, random.Random(self.seed)), TABLES)
        views = (match.view(0, open_cards=True) for match in deals)
        return np.array([encoding.open_opening(self.codes, view) for view in views])

    @cached_property
    def ordinary_hands(self) -> Ints:
        """As `learning.imitate` takes them."""
        rng, hands = random.Random(f"ordinary {self.seed}"), []
        for match in islice(_deals(self.recipe.game, rng), self.recipe.hands):
            players = [self.recipe.ordinary_player(rng) for _ in match.scores]
            while (seat := match.to_act) is not None:
                legal = match.legal()
                match = match.act(players[seat](match.view(seat)) if legal[1:] else legal[0])
            view = FinishedHand(match.game, match.options, match.hand).view()
            hands.append([*encoding.open_opening(self.codes, view), *self.codes.history(view)])
        longest = max(map(len, hands))
        return np.array([hand + [END] * (longest - len(hand)) for hand in hands])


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


def _deals(game: Game, rng: random.Random) -> Iterator[Match]:
    while True:
        # Some house rules cannot be had together.
        with suppress(RulesError):
            match = Match.new(game, _any_options(game, rng))
            yield match.deal(match.deal_out(rng.sample(match.game.pack, len(match.game.pack))))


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
    parser = argparse.ArgumentParser(description="Train a game's networks.")
    parser.add_argument("game", choices=_trainable())
    parser.add_argument("--steps", type=int, nargs=STYLE_COUNT, help="for each style")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--checkpoint", type=Path, help="keeps the run, and carries on from it")
    parser.add_argument("--output", type=Path, help="a folder, instead of the game's own")
    parser.add_argument("--start", type=Path, help="a policy.npz to carry on from")
    args = parser.parse_args(argv)
    try:
        recipe = _recipe(args.game)
        recipe = recipe._replace(steps=tuple(args.steps or recipe.steps))
        trained = train(recipe, args.seed, args.checkpoint, args.start)
        weights.save(args.output or weights.folder_of(f"{__package__}.{args.game}"), trained)
    except (ValueError, OSError) as error:
        sys.exit(f"training: {error}")


if __name__ == "__main__":
    main()
