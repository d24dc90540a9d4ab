"""python -m benchmarks.nights [--people 200] [--rounds 8]"""

import argparse
import asyncio
import re
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from tests.rig.processes import Site
from tests.rig.sockets import act, allow_many_sockets, open_socket, read_frame
from tests.rig.visitor import Response, Visitor

SECONDS_BETWEEN_MOVES = 0.02
QUIET_SECONDS = 1.0
# A page of a night of 200 asks for news this often, so that is how a crowd's looks are spread.
LOOKS_OVER_SECONDS = 5.5


class Run:
    def __init__(self, site: Site) -> None:
        self.site, self.phase = site, ""
        self.moves: defaultdict[str, list[float]] = defaultdict(list)
        self.took: defaultdict[str, list[float]] = defaultdict(list)
        self.cpu: defaultdict[str, list[float]] = defaultdict(list)
        self.statuses: Counter[object] = Counter()

    @asynccontextmanager
    async def during(self, phase: str) -> AsyncIterator[None]:
        cpu = self.site.cpu_seconds
        self.phase, began = phase, time.perf_counter()
        yield
        self.took[phase].append(time.perf_counter() - began)
        self.phase = ""
        self.cpu[phase].append(self.site.cpu_seconds - cpu)

    async def get(self, visitor: Visitor, path: str, after: float = 0) -> Response:
        await asyncio.sleep(after)
        response = await asyncio.to_thread(visitor.get, path)
        self.statuses[response.status] += 1
        return response

    async def post(self, visitor: Visitor, path: str, **fields: object) -> Response:
        response = await asyncio.to_thread(lambda: visitor.post(path, **fields))
        self.statuses[response.status] += 1
        return response

    async def bystander(self, visitor: Visitor, code: str) -> None:
        """Times each move from sending it to seeing it, under the phase in which it was sent."""
        link = await open_socket(visitor.socket_url(f"/ws/t/{code}/"), visitor.cookie_header)
        sent: tuple[str, float, int] | None = None
        async for message in link:
            frame = read_frame(message)
            if frame.type != "state" or (sent and frame.seq <= sent[2]):
                continue
            if sent:
                self.moves[sent[0]].append(time.perf_counter() - sent[1])
                sent = None
            if frame.winners:
                await link.send('{"type": "rematch"}')
            elif frame.legal:
                await asyncio.sleep(SECONDS_BETWEEN_MOVES)
                sent = self.phase, time.perf_counter(), frame.seq
                await link.send(act(frame.seq, frame.legal[0]))

    async def night(self, where: str, people: int, rounds: int) -> None:
        """The organiser enters the scores, so that the night's own play is not what is timed."""
        organiser = Visitor(self.site.url)
        url = (await self.post(organiser, "/night/euchre/", where=where)).headers["Location"]
        crowd = await self.gather(organiser, url, people, where)
        for number in range(1, rounds + 1):
            async with self.during("nothing else"):
                await asyncio.sleep(QUIET_SECONDS)
            async with self.during(f"a draw, {where}"):
                await self.post(organiser, f"{url}draw/", round=number)
            tables = (await self.get(organiser, f"{url}night.json")).json()["rounds"][-1]["tables"]
            if number == rounds and crowd:
                async with self.during("everyone looking"):
                    gap = LOOKS_OVER_SECONDS / people
                    looks = (self.get(one, url, n * gap) for n, one in enumerate(crowd))
                    pages = await asyncio.gather(*looks)
                await self.sit_down(crowd, pages)
            for table in range(1, len(tables) + 1):
                await self.post(
                    organiser, f"{url}score/", round=number, table=table, scores="7,5,7,5"
                )

    async def gather(self, organiser: Visitor, url: str, people: int, where: str) -> list[Visitor]:
        names = [f"Player {number}" for number in range(people)]
        if where == "hall":
            await self.post(organiser, f"{url}add/", names="\n".join(names))
            return []
        code = re.findall(r'short-code">(\w+) (\w+)', (await self.get(organiser, url)).text)[0]
        crowd = [Visitor(self.site.url) for _ in names]
        for one, name in zip(crowd, names, strict=True):
            await self.get(
                one, (await self.get(one, f"/join/?code={''.join(code)}")).headers["Location"]
            )
            await self.post(one, f"{url}join/", name=name)
        return crowd

    async def sit_down(self, crowd: list[Visitor], pages: list[Response]) -> None:
        links = []
        for one, page in zip(crowd, pages, strict=True):
            path = re.findall(r'href="(/t/\w+/)" data-my-table', page.text)[0]
            links.append(await open_socket(one.socket_url(f"/ws{path}"), one.cookie_header))
            self.statuses[f"socket: {read_frame(await links[-1].recv()).type}"] += 1
        await asyncio.gather(*(link.close() for link in links))

    def report(self) -> None:
        print(f"{'During':18}{'seconds, median':>16}{'most':>6}{'of CPU':>8}{'moves':>8}", end="")
        print(f"{'ms, median':>12}{'p95':>6}{'most':>6}")
        for phase, took in self.took.items():
            ms = sorted(1000 * one for one in self.moves[phase]) or [float("nan")]
            print(
                f"{phase:18}{statistics.median(took):16.2f}{max(took):6.2f}"
                f"{statistics.median(self.cpu[phase]):8.2f}"
                f"{len(self.moves[phase]):8}{statistics.median(ms):12.1f}"
                f"{ms[int(0.95 * len(ms))]:6.0f}{ms[-1]:6.0f}"
            )
        print("Answers, with rate limits on:", dict(self.statuses))


async def measure(site: Site, people: int, rounds: int) -> None:
    run, four = Run(site), [Visitor(site.url) for _ in range(4)]
    code = four[0].open_table("/invite/euchre/", pace="instant", target=100)
    for one in four[1:]:
        one.post(f"/t/{code}/sit/")
    playing = [asyncio.create_task(run.bystander(one, code)) for one in four]
    await asyncio.sleep(QUIET_SECONDS)
    await run.post(four[0], f"/t/{code}/start/")
    for where in ("hall", "online"):
        await run.night(where, people, rounds)
    for task in playing:
        if task.done():
            task.result()
        task.cancel()
    run.report()


parser = argparse.ArgumentParser(prog="python -m benchmarks.nights")
parser.add_argument("--people", type=int, default=200)
parser.add_argument("--rounds", type=int, default=8)
asked = parser.parse_args()
allow_many_sockets()
with Site() as running:
    running.settle()
    asyncio.run(measure(running, asked.people, asked.rounds))
