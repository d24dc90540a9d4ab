"""python -m benchmarks.load [compare | experts | memory]"""

import argparse
from pathlib import Path

from benchmarks.load.compare import TIMES_THE_TABLES, Plan, compare
from benchmarks.load.contestants import SEATS
from benchmarks.load.lone_players import hold_experts, watch_memory
from tests.rig.processes import ROOT, Missing
from tests.rig.sockets import allow_many_sockets

SPARE_FILES = 200

parser = argparse.ArgumentParser(prog="python -m benchmarks.load")
parser.add_argument("what", nargs="?", choices=("compare", "experts", "memory"), default="compare")
parser.add_argument("--tables", type=int, default=1000, help="compare: and five times as many")
parser.add_argument("--rounds", type=int, default=5, help="compare: trials of each server")
parser.add_argument("--moves", type=int, default=10_000, help="compare: moves made flat out")
parser.add_argument("--brief", action="store_true", help="compare: SQLite and boardgame.io alone")
parser.add_argument("--seconds", type=float, default=60, help="how long a steady load lasts")
parser.add_argument("--first", type=int, default=20, help="experts: tables to begin with")
parser.add_argument("--step", type=int, default=20, help="experts: tables added at a time")
parser.add_argument("--steps", type=int, default=20, help="experts: the most times that they are")
parser.add_argument("--grading", action="store_true", help="experts: keep coaching at work too")
parser.add_argument("--matches", type=int, default=10_000, help="memory: matches to finish")
parser.add_argument(
    "--against", type=Path, help="compare, experts: another checkout to measure too"
)
asked = parser.parse_args()

most_sockets = allow_many_sockets() - SPARE_FILES
most = most_sockets // (SEATS if asked.brief else TIMES_THE_TABLES * SEATS)
if asked.what == "compare" and asked.tables > most:
    parser.error(f"this machine's limit on open files allows --tables {most} at most")
try:
    if asked.what == "compare":
        compare(
            Plan(asked.tables, asked.rounds, asked.moves, asked.seconds, asked.against, asked.brief)
        )
    elif asked.what == "experts":
        sizes = range(asked.first, asked.first + asked.step * asked.steps, asked.step)
        for checkout in filter(None, (asked.against, ROOT)):
            print(checkout)
            hold_experts(checkout, sizes, asked.seconds, grading=asked.grading and checkout == ROOT)
    else:
        watch_memory(asked.matches)
except Missing as missing:
    parser.exit(1, f"This benchmark needs {missing}, which is not installed.\n")
