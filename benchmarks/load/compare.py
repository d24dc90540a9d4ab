"""Our two set-ups and the two baselines, measured in turn, round after round."""

import asyncio
import gc
import statistics
import sys
import time
from collections import defaultdict
from contextlib import ExitStack
from dataclasses import dataclass

from tqdm import tqdm

from benchmarks.load.contestants import SEATS, Boardgame, Contestant, Echo, Ours
from benchmarks.load.crowd import Crowd
from tests.rig.processes import Postgres, Redis, Site

MOVES_A_SECOND = 100
LONGEST_TRIAL = 600
POSTGRES, SQLITE, ECHO, BOARDGAME = "PostgreSQL and Redis", "SQLite", "echo", "boardgame.io"
CPU, RATE, P50, P99, MEMORY, FRAME = MEASURES = (
    *("CPU a move, ms", "moves a second", "p50, ms", "p99, ms"),
    *("memory a socket, KB", "frame, bytes"),
)

Figures = dict[str, float]


@dataclass(frozen=True)
class Plan:
    tables: int
    rounds: int
    moves: int
    seconds: float


def compare(plan: Plan) -> None:
    many, few = plan.tables, max(plan.tables // 10, 1)
    results: dict[tuple[str, int], list[Figures]] = defaultdict(list)
    with ExitStack() as stack:
        contestants = _prepare(stack, many)
        trials = [
            *((name, many, plan.seconds) for name in (POSTGRES, ECHO, SQLITE)),
            *((BOARDGAME, many, 0), (POSTGRES, few, 0), (SQLITE, few, 0)),
        ]
        for name, tables, seconds in tqdm(trials * plan.rounds, unit="trial"):
            figures = trial(contestants[name], tables, plan.moves, seconds)
            results[name, tables].append(figures)
            said = "; ".join(f"{measure} {value:.2f}" for measure, value in figures.items())
            tqdm.write(f"{name}, {tables} tables: {said}", file=sys.stderr)
    _report(results, many, few)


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
        await crowd.join(tasks)
        await crowd.flat_out(moves // 5)
        cpu, began = contestant.cpu_seconds, time.perf_counter()
        made = await crowd.flat_out(moves)
        figures[RATE] = made / (time.perf_counter() - began)
        figures[CPU] = (contestant.cpu_seconds - cpu) / made * 1000
        if seconds:
            waits = statistics.quantiles(await crowd.paced(MOVES_A_SECOND, seconds), n=100)
            figures[P50], figures[P99] = waits[49] * 1000, waits[98] * 1000
        figures[MEMORY] = (contestant.server.memory - empty) / (len(crowd.tables) * SEATS) / 1024
        await crowd.leave()
    return figures | {FRAME: crowd.frame_size}


def _prepare(stack: ExitStack, tables: int) -> dict[str, Contestant]:
    postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
    shared = stack.push(Site(DATABASE_URL=postgres.new_database(), REDIS_URL=redis.url))
    ours = {
        POSTGRES: Ours(shared, [postgres, redis], tables),
        SQLITE: Ours(stack.push(Site()), [], tables),
    }
    baselines: dict[str, Echo | Boardgame] = {ECHO: Echo(redis), BOARDGAME: Boardgame()}
    size = trial(ours[SQLITE], min(tables, 50), 1000)[FRAME]
    for baseline in baselines.values():
        stack.push(baseline.server)
        padding = max(size - trial(baseline, 1, 20)[FRAME], 0)
        baseline.server.environment["PADDING"] = f"{padding:.0f}"
    return {**ours, **baselines}


def _report(results: dict[tuple[str, int], list[Figures]], many: int, few: int) -> None:
    def taken(name: str, tables: int, measure: str) -> list[float]:
        return [figures[measure] for figures in results[name, tables] if measure in figures]

    for name, tables in results:
        print(f"\n{name}, {tables} tables: median (least to most)")
        for measure in MEASURES:
            if values := taken(name, tables, measure):
                spread = f"({min(values):.2f} to {max(values):.2f})"
                print(f"  {measure:<22}{statistics.median(values):9.2f}  {spread}")
    print(f"\nAt {many} tables:")
    for measure, name, against, tables, target in (
        (CPU, POSTGRES, ECHO, many, 1.0),
        (CPU, SQLITE, BOARDGAME, many, 1.5),
        *((P99, name, ECHO, many, 1.0) for name in (POSTGRES, SQLITE)),
        *((CPU, name, name, few, 1.25) for name in (POSTGRES, SQLITE)),
        *((MEMORY, name, ECHO, many, 1.5) for name in (POSTGRES, SQLITE)),
    ):
        ours, theirs = taken(name, many, measure), taken(against, tables, measure)
        if ours:
            ratio = statistics.median(ours) / statistics.median(theirs)
            verdict = f"target {target}× {'met' if ratio <= target else 'MISSED'}"
            print(f"  {measure}: {name} is {ratio:.2f}× {against} at {tables} ({verdict})")
