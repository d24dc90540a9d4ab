"""Times history's pages and the admin's lists with many stored matches, and with a tenth as many.

Exits 1 if a page takes another number of queries at the larger size, or over twice the time.
With --hands, times one hand of a long match instead, and exits 1 at 3 times that of a short one.
"""

import argparse
import multiprocessing
import statistics
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from tqdm import tqdm

from benchmarks.history import worker
from tests.rig.processes import Postgres

MOST_RATIO = 2
PAGES = (
    "/history/",
    "/history/?game=euchre",
    "/history/?game=sheepshead",
    "/history/?against=bots",
    "/history/?page=20",
    "/players/{player}/",
    "/leaderboard/",
    "/admin/",
    "/admin/accounts/player/",
    "/admin/accounts/player/?q={name}",
    "/admin/tables/table/",
    "/admin/tables/table/?player={player}",
    "/admin/tables/table/?status=finished",
    "/admin/tables/table/?status=waiting",
    "/admin/tables/table/?q={name}",
    "/admin/tables/table/?q=Player",
    "/admin/tables/chatreport/",
    "/admin/history/matchresult/",
    "/admin/history/matchresult/?player={player}",
    "/admin/history/matchresult/?game=euchre",
    "/admin/history/matchresult/?status=abandoned",
    "/admin/history/matchresult/?q={code}",
    "/admin/history/matchresult/?q={name}",
    "/admin/history/matchresult/?q=Player",
)


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.history", description=__doc__)
    parser.add_argument("--matches", type=int, default=100_000, help="at least 1,000")
    parser.add_argument("--rounds", type=int, default=21, help="visits to each page")
    parser.add_argument("--postgres", action="store_true", help="instead of SQLite")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="reuse the SQLite files here")
    parser.add_argument("--hands", action="store_true", help="time one hand, on SQLite")
    args = parser.parse_args(argv)
    if args.matches < 1000 or args.rounds < 1:
        parser.error("give at least 1,000 matches and 1 round")
    if args.hands:
        with tempfile.TemporaryDirectory() as data:
            sys.exit(0 if worker.compare_hands({"CARDSITE_DATA": data}, args.rounds) else 1)
    with ExitStack() as stack:
        folder = args.keep or Path(stack.enter_context(tempfile.TemporaryDirectory()))
        postgres = stack.enter_context(Postgres()) if args.postgres else None
        sites = []
        for matches in (args.matches // 10, args.matches):
            settings = {"CARDSITE_DATA": str(folder / str(matches))}
            if postgres:
                settings["DATABASE_URL"] = postgres.new_database()
            spawn = multiprocessing.get_context("spawn")
            site = stack.enter_context(ProcessPoolExecutor(1, spawn))
            print(f"Storing {matches:,} matches…", file=sys.stderr)
            stored, regulars = site.submit(worker.open_site, settings, matches).result()
            print(f"{stored:,} matches, {regulars:,} of them one player's")
            sites.append(site)
        passed = _compare(sites, args.rounds, by_clock=args.postgres)
    sys.exit(0 if passed else 1)


def _compare(sites: list[ProcessPoolExecutor], rounds: int, *, by_clock: bool) -> bool:
    rows, passed = [], True
    for page in tqdm(PAGES, unit="page", leave=False, disable=None):
        few, many = (site.submit(worker.ask, "queries", page).result() for site in sites)
        # Turn and turn about, so that whatever else the machine does falls on both alike.
        turns = [
            [site.submit(worker.ask, "seconds", page).result() for site in sites]
            for _ in range(rounds)
        ]
        small, large = (
            # PostgreSQL works in other processes, which only the clock sees.
            min(clock for _, clock in times) if by_clock else statistics.median(c for c, _ in times)
            for times in zip(*turns, strict=True)
        )
        met = many == few and large <= small * MOST_RATIO
        passed &= met
        figures = f"{few:>4}{many:>4}{small * 1000:>8.1f}{large * 1000:>7.1f}{large / small:>7.2f}"
        rows.append(f"{page:<46}{figures}{'' if met else '  MISSED'}")
    times = "least ms" if by_clock else "median CPU ms"
    print(f"{'':<46}{'queries':>8}{times:>15}{'ratio':>7}", *rows, sep="\n")
    return passed


if __name__ == "__main__":
    main()
