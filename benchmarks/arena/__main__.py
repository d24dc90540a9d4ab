"""Plays paired deals between two players, and reports the gain with its 95% interval."""

import argparse
import json
import statistics
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from tqdm import tqdm

from benchmarks.arena import journal, players
from benchmarks.arena.duel import Entrant, PairedDeal, play_deal
from games.catalog import CATALOG
from games.engine.errors import RulesError
from games.engine.game import Game


def main(argv: list[str] | None = None) -> None:
    args = _arguments(argv)
    game = CATALOG[args.game].game
    try:
        options = _options(game, args.preset, args.option)
        earlier = journal.read(args.beside, _setting(args, options)) if args.beside else []
        deals = _play(args, options)
    except (players.Forfeit, journal.WrongJournal, RulesError, OSError) as error:
        sys.exit(f"arena: {error}")
    if len(deals) < 2:
        sys.exit("arena: stopped before two deals were played.")
    gain = _interval([deal.gain for deal in deals])
    print(
        f"{args.player} against {args.rival}: {gain} {game.score_word}s a hand "
        f"(95%, {len(deals):,} paired deals, seed {args.seed}, {json.dumps(options)})"
    )
    for side, name in enumerate((args.player, args.rival)):
        print(_times(name, side, deals))
    if len(gains := [new.gain - old.gain for new, old in zip(deals, earlier, strict=False)]) > 1:
        print(f"Beside {args.beside}: {_interval(gains)} on the {len(gains):,} deals of both")


def _arguments(argv: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.arena", description=__doc__)
    parser.add_argument("game", choices=CATALOG)
    parser.add_argument("player", help=players.NAMES)
    parser.add_argument("rival", help="any player")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1, help="chooses the deals")
    parser.add_argument("--preset", default="standard")
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument(
        "--every-seat", action="store_true", help="where there are no teams, play a deal from each"
    )
    parser.add_argument(
        "--journal", type=Path, metavar="FILE", help="keeps each deal, and carries on from them"
    )
    parser.add_argument("--partner", help="where there are teams: the player's, if not itself")
    parser.add_argument(
        "--beside", type=Path, metavar="FILE", help="another player's journal of the same deals"
    )
    args = parser.parse_args(argv)
    if args.deals < 2:
        parser.error("an interval needs at least 2 deals")
    return args


def _setting(args: argparse.Namespace, options: dict[str, Any]) -> dict[str, Any]:
    """All that decides a run's result, but for how many deals it has."""
    names = [args.player, args.rival]
    run = {"game": args.game, "players": names, "options": options, "seed": args.seed}
    return run | {name: value for name in ("every_seat", "partner") if (value := vars(args)[name])}


def _play(args: argparse.Namespace, options: dict[str, Any]) -> list[PairedDeal]:
    entry, names = CATALOG[args.game], (args.player, args.rival)
    deals: list[PairedDeal] = []
    # Stopping early still reports the deals that were played.
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        both = [Entrant(name, *players.seat(name, entry, stack)) for name in names]
        if args.partner:
            partner, _ = players.seat(args.partner, entry, stack)
            both[0] = both[0]._replace(player=players.teamed(both[0].player, partner))
        if args.journal:
            deals += journal.resume(args.journal, _setting(args, options))[: args.deals]
        bar = tqdm(total=args.deals, initial=len(deals), unit="deal", mininterval=1, disable=None)
        stack.enter_context(bar)
        for number in range(len(deals), args.deals):
            seed = f"{args.seed}/{number}"
            deals.append(play_deal(entry.game, options, both, seed, args.every_seat))
            if args.journal:
                journal.add(args.journal, deals[-1])
            if number % 20 == 1:
                bar.set_postfix_str(_interval([deal.gain for deal in deals]), refresh=False)
            bar.update()
    return deals


def _options(game: Game, preset: str, chosen: list[str]) -> dict[str, Any]:
    if preset not in game.presets:
        raise RulesError(f'Unknown preset "{preset}". Choose from: {", ".join(game.presets)}.')
    # The end of the match is far off, so that nobody plays to the score instead of for points.
    options: dict[str, Any] = {"target": 100}
    for name, _, value in (text.partition("=") for text in chosen):
        options[name] = value
        with suppress(ValueError):
            options[name] = json.loads(value)
    # What was asked for by name is refused if it does not apply; a preset's rules are dropped.
    usual = game.presets[preset].options.changed()
    options = game.options.fitted(usual | options).changed() | options
    game.options.read(options)
    return options


def _interval(gains: list[float]) -> str:
    error = statistics.stdev(gains) / len(gains) ** 0.5
    return f"{statistics.fmean(gains):+.3f} ± {1.96 * error:.3f}"


def _times(name: str, side: int, deals: list[PairedDeal]) -> str:
    cards = [seconds for deal in deals for seconds in deal.cards[side]]
    bids = [seconds for deal in deals for seconds in deal.bids[side]]
    times = [
        f"{choice} {1000 * statistics.fmean(seconds):.2f} ms, worst {1000 * max(seconds):.1f} ms"
        for choice, seconds in (("a card", cards), ("a bid", bids))
        if seconds
    ]
    return f"  {name}, {'wall time' if name.startswith('cmd:') else 'CPU'}: {'; '.join(times)}"


if __name__ == "__main__":
    main()
