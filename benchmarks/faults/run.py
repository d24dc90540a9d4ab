"""One site, played on while it is broken in every way that it can be."""

import asyncio
from collections.abc import Sequence

from tqdm import tqdm

from benchmarks.faults.findings import Findings
from benchmarks.faults.havoc import Havoc
from benchmarks.faults.players import Diary, Player
from tests.rig.processes import Site
from tests.rig.visitor import Visitor

GAMES = ("euchre", "sheepshead")
SECONDS_TO_FINISH = 300


def run(havoc: Havoc, tables: int, kills: int, hands: int) -> Findings:
    sites = havoc.sites
    for site in sites:
        site.settle()
    players = asyncio.run(_play(havoc, tables, kills, hands))
    for site in sites:
        site.stop()
    diaries = [player.diary for player in players]
    found: Findings = sites[0].inside("benchmarks.faults.audit:audit", diaries, havoc.outages)
    for site in sites:
        if "Traceback" in site.log or " failed:\n" in site.log:
            found.wrongs.append(f"A server logged a fault of its own:\n{site.log[-3000:]}")
    return found


async def _play(havoc: Havoc, tables: int, kills: int, hands: int) -> list[Player]:
    players, playing, last_match = [], [], asyncio.Event()
    async with asyncio.TaskGroup() as tasks:
        for number in range(tables):
            for player in await asyncio.to_thread(_seat_two, havoc.sites[0], number, hands):
                players.append(player)
                playing.append(tasks.create_task(player.play(havoc.sites, last_match)))
        for fault in tqdm(havoc.schedule(kills), unit="fault", leave=False, disable=None):
            await asyncio.to_thread(havoc.rest)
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
