"""Our two set-ups and the two baselines, measured in turn, round after round."""

import asyncio
import gc
import statistics
import sys
import time
from collections import defaultdict
from contextlib import ExitStack
from dataclasses import dataclass
from operator import truediv
from pathlib import Path

from tqdm import tqdm

from benchmarks.load.contestants import SEATS, Boardgame, Contestant, Echo, Ours
from benchmarks.load.crowd import Crowd
from tests.rig.processes import Postgres, Redis, Site

MOVES_A_SECOND = 100
LONGEST_TRIAL = 600
TIMES_THE_TABLES = 5
POSTGRES, SQLITE, ECHO, BOARDGAME = "PostgreSQL and Redis", "SQLite", "echo", "boardgame.io"
MORE_TABLES, OTHER = "SQLite, five times the tables", "SQLite, the other checkout"
CPU, RATE, P50, P99, JOINING, MEMORY, FRAME = MEASURES = (
    *("CPU a move, ms", "moves a second", "p50, ms", "p99, ms"),
    *("CPU to join, ms", "memory a socket, KB", "frame, bytes"),
)

Figures = dict[str, float]


@dataclass(frozen=True)
class Plan:
    tables: int
    rounds: int
    moves: int
    seconds: float
    # Another checkout, measured on SQLite beside this one.
    against: Path | None
    # Only SQLite, boardgame.io and the other checkout, and only flat out.
    brief: bool


def compare(plan: Plan) -> None:
    results: dict[str, list[Figures]] = defaultdict(list)
    with ExitStack() as stack:
        contestants = _prepare(stack, plan)
        for name in tqdm([*contestants] * plan.rounds, unit="trial"):
            tables = plan.tables * (TIMES_THE_TABLES if name == MORE_TABLES else 1)
            seconds = plan.seconds if name in (POSTGRES, SQLITE, ECHO) and not plan.brief else 0
            results[name].append(figures := trial(contestants[name], tables, plan.moves, seconds))
            said = "; ".join(f"{measure} {value:.2f}" for measure, value in figures.items())
            tqdm.write(f"{name}: {said}", file=sys.stderr)
    _report(results)


def trial(contestant: Contestant, tables: int, moves: int, seconds: float = 0) -> Figures:
    """On a newly started server."""
    contestant.server.start().settle()
    # The client's own pauses must not be charged to the server.
    gc.disable()
    try:
        return asyncio.run(_measure(contestant, Crowd(contestant, tables), moves, seconds))
    finally:
        gc.enable()
        contestant.server.stop()


async def _measure(contestant: Contestant, crowd: Crowd, moves: int, seconds: float) -> Figures:
    empty, figures = contestant.server.memory, {}
    async with asyncio.timeout(LONGEST_TRIAL + seconds), asyncio.TaskGroup() as tasks:
        cpu, sockets = contestant.cpu_seconds, len(crowd.tables) * SEATS
        await crowd.join(tasks)
        figures[JOINING] = (contestant.cpu_seconds - cpu) / sockets * 1000
        await crowd.flat_out(moves // 5)
        cpu, began = contestant.cpu_seconds, time.perf_counter()
        made = await crowd.flat_out(moves)
        figures[RATE] = made / (time.perf_counter() - began)
        figures[CPU] = (contestant.cpu_seconds - cpu) / made * 1000
        if seconds:
            waits = statistics.quantiles(await crowd.paced(MOVES_A_SECOND, seconds), n=100)
            figures[P50], figures[P99] = waits[49] * 1000, waits[98] * 1000
        figures[MEMORY] = (contestant.server.memory - empty) / sockets / 1024
        await crowd.leave()
    return figures | {FRAME: crowd.frame_size}


def _prepare(stack: ExitStack, plan: Plan) -> dict[str, Contestant]:
    """In the order of their trials, in which those compared most closely are neighbours."""
    tables, sqlite = plan.tables, Ours(stack.push(Site()), [], plan.tables)
    size = trial(sqlite, min(tables, 50), 1000)[FRAME]

    def padded(baseline: Echo | Boardgame) -> Contestant:
        stack.push(baseline.server)
        padding = max(size - trial(baseline, 1, 20)[FRAME], 0)
        baseline.server.environment["PADDING"] = f"{padding:.0f}"
        return baseline

    contestants = {BOARDGAME: padded(Boardgame()), SQLITE: sqlite}
    if plan.against:
        contestants[OTHER] = Ours(stack.push(Site(plan.against)), [], tables)
    if plan.brief:
        return contestants
    postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
    shared = stack.push(Site(DATABASE_URL=postgres.new_database(), REDIS_URL=redis.url))
    return contestants | {
        MORE_TABLES: Ours(stack.push(Site()), [], TIMES_THE_TABLES * tables),
        POSTGRES: Ours(shared, [postgres, redis], tables),
        ECHO: padded(Echo(redis)),
    }


def _report(results: dict[str, list[Figures]]) -> None:
    def taken(name: str, measure: str) -> list[float]:
        return [figures[measure] for figures in results.get(name, []) if measure in figures]

    for name in results:
        print(f"\n{name}: median (least to most)")
        for measure in MEASURES:
            if values := taken(name, measure):
                print(f"  {measure:<22}{_spread(values)}")
    # The machine's speed drifts, so only trials of one round are compared.
    print("\nRatios, round by round: median (least to most)")
    for measure, name, against in (
        (CPU, SQLITE, BOARDGAME),
        (CPU, SQLITE, OTHER),
        (JOINING, SQLITE, OTHER),
        (CPU, MORE_TABLES, SQLITE),
        (CPU, POSTGRES, ECHO),
        *((measure, name, ECHO) for measure in (P99, MEMORY) for name in (POSTGRES, SQLITE)),
    ):
        if ratios := list(map(truediv, taken(name, measure), taken(against, measure))):
            print(f"  {_spread(ratios)}  {measure}: {name} to {against}")


def _spread(values: list[float]) -> str:
    return f"{statistics.median(values):9.2f} ({min(values):.2f} to {max(values):.2f})"
