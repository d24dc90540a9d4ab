"""One site, played on while it is broken in every way that it can be."""

import asyncio
import time
from collections.abc import Sequence
from typing import NamedTuple

from tqdm import tqdm

from benchmarks.faults.findings import Findings
from benchmarks.faults.injected_faults import InjectedFaults
from benchmarks.faults.players import Diary, Player
from benchmarks.faults.site_under_test import SiteUnderTest
from tests.rig.processes import Site
from tests.rig.visitor import Visitor

GAMES = ("euchre", "sheepshead")
SECONDS_TO_FINISH = 300


class Size(NamedTuple):
    tables: int
    kills: int
    hands: int
    # Seconds without PostgreSQL.
    long_outage: float


def run(under_test: SiteUnderTest, size: Size) -> Findings:
    sites = under_test.servers
    so_far = Findings()
    for site in sites:
        site.settle()
    players = asyncio.run(_play(InjectedFaults(under_test, so_far, size.long_outage), size))
    for site in sites:
        site.stop()
    diaries = [player.diary for player in players]
    found: Findings = sites[0].inside(
        "benchmarks.faults.audit:audit", diaries, under_test.outages, so_far
    )
    for site in sites:
        if "Traceback" in site.log or " failed:\n" in site.log:
            found.wrongs.append(f"A server logged a fault of its own:\n{site.log[-3000:]}")
    return found


async def _play(faults: InjectedFaults, size: Size) -> list[Player]:
    sites = faults.site.servers
    players, playing, last_match = [], [], asyncio.Event()
    async with asyncio.TaskGroup() as tasks:
        for number in range(size.tables):
            for player in await asyncio.to_thread(_seat_two, sites[0], number, size.hands):
                players.append(player)
                playing.append(tasks.create_task(player.play(sites, last_match)))
        for fault in tqdm(faults.schedule(size.kills), unit="fault", leave=False, disable=None):
            await asyncio.to_thread(faults.rest)
            faults.outages.faults.append((time.time(), fault.__name__.replace("_", " ")))
            await asyncio.to_thread(fault)
        last_match.set()
        # The audit names any match that is still unfinished after this.
        for _ in range(SECONDS_TO_FINISH):
            if all(player.done for player in players):
                break
            await asyncio.sleep(1)
        for task in playing:
            task.cancel()
    return players


def _seat_two(site: Site, number: int, hands: int) -> Sequence[Player]:
    """Two people and bots. Every third table has a clock, and someone who dozes."""
    host, friend, clock = Visitor(site.url), Visitor(site.url), number % 3 == 0
    setup = {"hands": hands, "level": "club", "pace": "fast", "clock": 5 if clock else ""}
    code = host.open_table(f"/invite/{GAMES[number % 2]}/", **setup)
    friend.open_table(f"/t/{code}/sit/")
    host.open_table(f"/t/{code}/start/")
    return [
        Player(Diary(code, 0), host.cookie_header, dozes=False),
        Player(Diary(code, 1), friend.cookie_header, dozes=clock),
    ]
