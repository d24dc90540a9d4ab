"""Plays paired deals between two players, and reports the gain with its 95% interval."""

import argparse
import json
import statistics
import sys
from contextlib import ExitStack, suppress
from typing import Any

from tqdm import tqdm

from benchmarks.arena import players
from benchmarks.arena.duel import Contestant, paired_gain
from games.catalog import CATALOG
from games.engine.errors import RulesError
from games.engine.game import Game


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.arena", description=__doc__)
    parser.add_argument("game", choices=CATALOG)
    parser.add_argument("player", help=players.NAMES)
    parser.add_argument("rival", help="any player")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1, help="chooses the deals")
    parser.add_argument("--preset", default="standard")
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    args = parser.parse_args(argv)
    if args.deals < 2:
        parser.error("an interval needs at least 2 deals")
    entry, gains = CATALOG[args.game], []
    try:
        options = _options(entry.game, args.preset, args.option)
        with ExitStack() as stack:
            both = [
                Contestant(name, *players.seat(name, entry, stack))
                for name in (args.player, args.rival)
            ]
            # Stopping early still reports the deals that were played.
            with (
                suppress(KeyboardInterrupt),
                tqdm(total=args.deals, unit="deal", mininterval=1) as bar,
            ):
                for number in range(args.deals):
                    seed = f"{args.seed}/{number}"
                    gains.append(paired_gain(entry.game, options, both[0], both[1], seed))
                    if number % 20 == 1:
                        bar.set_postfix_str(_interval(gains), refresh=False)
                    bar.update()
    except (players.Forfeit, RulesError) as error:
        sys.exit(f"arena: {error}")
    if len(gains) < 2:
        sys.exit("arena: stopped before two deals were played.")
    print(
        f"{args.player} against {args.rival}: {_interval(gains)} {entry.game.score_word}s a hand "
        f"(95%, {len(gains):,} paired deals, seed {args.seed}, {json.dumps(options)})"
    )
    for contestant in both:
        print(_times(contestant))


def _options(game: Game, preset: str, chosen: list[str]) -> dict[str, Any]:
    if preset not in game.presets:
        raise RulesError(f'Unknown preset "{preset}". Choose from: {", ".join(game.presets)}.')
    # The end of the match is far off, so that nobody plays to the score instead of for points.
    options = game.presets[preset].options.changed() | {"target": 100}
    for name, _, value in (text.partition("=") for text in chosen):
        options[name] = value
        with suppress(ValueError):
            options[name] = json.loads(value)
    game.options.read(options)
    return options


def _interval(gains: list[float]) -> str:
    error = statistics.stdev(gains) / len(gains) ** 0.5
    return f"{statistics.fmean(gains):+.3f} ± {1.96 * error:.3f}"


def _times(contestant: Contestant) -> str:
    kind = "wall time" if contestant.name.startswith("cmd:") else "CPU"
    times = [
        f"{choice} {1000 * statistics.fmean(seconds):.2f} ms, worst {1000 * max(seconds):.1f} ms"
        for choice, seconds in (("a card", contestant.cards), ("a bid", contestant.bids))
        if seconds
    ]
    return f"  {contestant.name}, {kind}: {'; '.join(times)}"


if __name__ == "__main__":
    main()
