"""What the experts cost in CPU and memory, beside OpenSpiel's search in the same run."""

import argparse
import random
import statistics
import sys
import time
from contextlib import ExitStack

import psutil
from tqdm import trange

from benchmarks.arena import players
from benchmarks.arena.duel import Entrant
from games.bots import compiler, review
from games.catalog import CATALOG, Entry
from games.engine.decisions import decisions
from games.engine.game import Match
from games.engine.hand import PLAY

BASELINE = "euchre", "ismcts"
MEGABYTE = 10**6


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.arena.costs", description=__doc__)
    parser.add_argument("--hands", type=int, default=100, help="of each game")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args(argv)
    if args.hands < 1:
        parser.error("--hands must be at least 1")
    cards: dict[str, list[float]] = {slug: [] for slug in CATALOG}
    reviews: dict[str, list[float]] = {slug: [] for slug in CATALOG}
    baseline: list[float] = []
    rng, process = random.Random(args.seed), psutil.Process()
    with ExitStack() as stack:
        # As in a server: the compiler's own memory stays in a child.
        for entry in CATALOG.values():
            compiler.compile_apart(entry.bots.package)
        before = process.memory_info().rss
        experts = {slug: _seated(slug, "expert", stack) for slug in CATALOG}
        for slug, entry in CATALOG.items():
            _review(entry, _play(entry, experts[slug], rng, []), rng)
        loaded = process.memory_info().rss
        rival = _seated(*BASELINE, stack)
        # By turns, so that a machine that slows down does so for all alike.
        for _ in trange(args.hands, unit="hand", disable=None):
            _play(CATALOG[BASELINE[0]], rival, rng, baseline)
            for slug, entry in CATALOG.items():
                match = _play(entry, experts[slug], rng, cards[slug])
                reviews[slug].append(_review(entry, match, rng))
        at_end = process.memory_info().rss
    unit = statistics.fmean(baseline)
    print(f"{BASELINE[1]}: a card {1000 * unit:.1f} ms ({len(baseline):,} cards)")
    for slug, seconds in cards.items():
        mean, worst = statistics.fmean(seconds), max(seconds)
        print(
            f"{slug}: a card {1000 * mean:.1f} ms ({mean / unit:.2f}×), "
            f"worst {1000 * worst:.0f} ms ({worst / unit:.1f}×) of {len(seconds):,}; "
            f"a review {statistics.fmean(reviews[slug]):.3f} s, worst {max(reviews[slug]):.2f} s"
        )
    print(
        f"memory added: {(loaded - before) / MEGABYTE:.0f} MB after a hand of each game, "
        f"{(at_end - before) / MEGABYTE:.0f} MB at the end, with {BASELINE[1]} loaded too"
    )


def _seated(slug: str, name: str, stack: ExitStack) -> Entrant:
    try:
        return Entrant(name, *players.seat(name, CATALOG[slug], stack))
    except players.Forfeit as error:
        sys.exit(f"costs: {error}")


def _play(entry: Entry, everyone: Entrant, rng: random.Random, cards: list[float]) -> Match:
    game = entry.game
    match = Match.new(game).deal(game.deal_out(rng.sample(game.pack, len(game.pack))))
    while match.to_act is not None:
        match = everyone.act(match, rng.getrandbits(48), cards if match.hand.phase == PLAY else [])
    return match


def _review(entry: Entry, match: Match, rng: random.Random) -> float:
    began = time.process_time()
    for decision in decisions(match, rng.randrange(entry.game.seats)):
        review.grade(entry.bots, decision)
    return time.process_time() - began


if __name__ == "__main__":
    main()
