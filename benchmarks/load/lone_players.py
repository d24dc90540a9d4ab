"""One person and bots at each table: how many a process holds, and whether it leaks."""

import asyncio
import itertools
import random
from collections import Counter
from pathlib import Path
from typing import Never

from prometheus_client.parser import text_string_to_metric_families
from tqdm import tqdm

from benchmarks.load.grading import Grading
from tests.rig.processes import Site
from tests.rig.sockets import act, open_socket, read_frame
from tests.rig.visitor import Visitor

GAMES = ("euchre", "sheepshead")
TOKEN = "benchmark"
THINKING = (1.0, 5.0)
# A process holds its tables while all but this share of bot moves are the expert's, and on time.
TOLERANCE = 0.01
ON_TIME = "0.5"


def hold_experts(checkout: Path, sizes: range, seconds: float, *, grading: bool) -> None:
    with Site(checkout, RATE_LIMITS="off", METRICS_TOKEN=TOKEN) as site:
        site.settle()
        asyncio.run(_ramp(site, sizes, seconds, Grading(site) if grading else None))


def watch_memory(matches: int) -> None:
    with Site(RATE_LIMITS="off") as site:
        site.settle()
        asyncio.run(_churn(site, matches))


async def _ramp(site: Site, sizes: range, seconds: float, grading: Grading | None) -> None:
    rng = random.Random(0)
    tables: list[asyncio.Task[None]] = []

    async def sit_all_evening(game: str) -> None:
        visitor = Visitor(site.url)
        await asyncio.sleep(rng.uniform(0, seconds / 2))
        while True:
            await _play(visitor, game, rng, THINKING)

    print("tables   CPU  club moved instead  over 0.5 s late  hands graded")
    for size in sizes:
        if grading:
            await asyncio.to_thread(grading.keep_busy_for, 1.5 * seconds)
        tables += [
            asyncio.create_task(sit_all_evening(GAMES[n % 2])) for n in range(len(tables), size)
        ]
        await asyncio.sleep(seconds / 2)
        graded_before = grading.hands_done() if grading else 0
        before, cpu = _metrics(site), site.cpu_seconds
        await asyncio.sleep(seconds)
        counts, busy = _metrics(site) - before, (site.cpu_seconds - cpu) / seconds
        graded = grading.hands_done() - graded_before if grading else 0
        for table in tables:
            if table.done():
                table.result()
        fallbacks = counts["cardsite_bot_fallbacks_total"]
        instead = fallbacks / (fallbacks + counts["cardsite_searches_total"])
        late = 1 - counts[ON_TIME] / counts["cardsite_lateness_seconds_count"]
        print(f"{len(tables):6} {busy:5.0%} {instead:19.1%} {late:16.1%} {graded:13}", flush=True)
        if max(instead, late) > TOLERANCE:
            print(f"One process holds fewer than {size} tables.")
            return


async def _churn(site: Site, matches: int) -> None:
    rng, numbers = random.Random(0), itertools.count(1)

    async def come_and_go(progress: "tqdm[Never]") -> None:
        while (number := next(numbers)) <= matches:
            game = GAMES[number % 2]
            await _play(Visitor(site.url), game, rng, (0, 0), pace="instant", level="club", hands=1)
            progress.update()
            if number % max(matches // 10, 1) == 0:
                progress.write(f"{number:6} matches  {site.memory / 2**20:6.1f} MB")

    with tqdm(total=matches, unit="match") as progress:
        await asyncio.gather(*(come_and_go(progress) for _ in range(10)))


async def _play(
    visitor: Visitor, game: str, rng: random.Random, thinking: tuple[float, float], **form: object
) -> None:
    code = await asyncio.to_thread(visitor.open_table, f"/play/{game}/", **form)
    link = await open_socket(visitor.socket_url(f"/ws/t/{code}/"), visitor.cookie_header)
    async with link:
        while not (frame := read_frame(await link.recv())).winners:
            if frame.legal:
                await asyncio.sleep(rng.uniform(*thinking))
                action = "pass" if "pass" in frame.legal else rng.choice(frame.legal)
                await link.send(act(frame.seq, action))


def _metrics(site: Site) -> Counter[str]:
    """Totals by name, and a histogram's buckets by their bound."""
    page = Visitor(site.url).get("/metrics", {"Authorization": f"Bearer {TOKEN}"}).text
    totals: Counter[str] = Counter()
    for family in text_string_to_metric_families(page):
        for sample in family.samples:
            totals[sample.labels.get("le", sample.name)] += int(sample.value)
    return totals
