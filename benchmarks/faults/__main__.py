"""python -m benchmarks.faults [--short]"""

import argparse
import sys
from contextlib import ExitStack

from benchmarks.faults.havoc import Havoc
from benchmarks.faults.run import run
from tests.rig.processes import Missing, Postgres, Redis, Site


def three_processes(stack: ExitStack) -> Havoc:
    postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
    shared = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url, "SECRET_KEY": "one"}
    return Havoc([stack.enter_context(Site(**shared)) for _ in range(3)], postgres, redis)


def one_process(stack: ExitStack) -> Havoc:
    return Havoc([stack.enter_context(Site())])


parser = argparse.ArgumentParser(prog="python -m benchmarks.faults")
parser.add_argument(
    "--short", action="store_true", help="10 tables and 4 kills; timings are shown but not judged"
)
short = parser.parse_args().short
tables, kills, hands = (10, 4, 1) if short else (50, 50, 2)

passed = True
for title, set_up in (
    ("Three processes on PostgreSQL and Redis", three_processes),
    ("One process on SQLite", one_process),
):
    print(f"{title}: {tables} tables, {kills} kills", flush=True)
    try:
        with ExitStack() as running:
            found = run(set_up(running), tables, kills, hands)
    except Missing as missing:
        sys.exit(f"This run needs {missing}, which is not installed.")
    print(found, flush=True)
    passed &= not found.wrongs and (short or found.in_time)
sys.exit(0 if passed else 1)
