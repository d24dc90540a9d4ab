"""python -m benchmarks.faults [--short] [--kills N] [--only DATABASE]"""

import argparse
import sys
from contextlib import ExitStack

from benchmarks.faults.run import Size, run
from benchmarks.faults.site_under_test import SiteUnderTest
from tests.rig.processes import Missing, Postgres, Redis, Site


def three_processes(stack: ExitStack) -> SiteUnderTest:
    postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
    shared = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url, "SECRET_KEY": "one"}
    return SiteUnderTest([stack.enter_context(Site(**shared)) for _ in range(3)], postgres, redis)


def one_process(stack: ExitStack) -> SiteUnderTest:
    return SiteUnderTest([stack.enter_context(Site())])


SET_UPS = {
    "postgresql": ("Three processes on PostgreSQL and Redis", three_processes),
    "sqlite": ("One process on SQLite", one_process),
}

parser = argparse.ArgumentParser(prog="python -m benchmarks.faults")
parser.add_argument(
    "--short", action="store_true", help="10 tables and 4 kills; timings are shown but not judged"
)
parser.add_argument("--kills", type=int, help="50 by default")
parser.add_argument("--only", choices=SET_UPS, help="both by default")
asked = parser.parse_args()
short = asked.short
size = Size(10, 4, 1, 4) if short else Size(50, 50, 2, 84)
size = size if asked.kills is None else size._replace(kills=asked.kills)

passed = True
for title, set_up in [SET_UPS[asked.only]] if asked.only else SET_UPS.values():
    print(f"{title}: {size.tables} tables, {size.kills} kills", flush=True)
    try:
        with ExitStack() as running:
            found = run(set_up(running), size)
    except Missing as missing:
        sys.exit(f"This run needs {missing}, which is not installed.")
    print(found, flush=True)
    passed &= not found.wrongs and (short or found.in_time)
sys.exit(0 if passed else 1)
