"""The bots' own figures, as `python -m benchmarks.levels` measured them."""

from functools import cache
from pathlib import Path

import msgspec

from games.coaching.figures import Mean

FILE = Path(__file__).with_suffix(".json")
# The expert does the grading, so its own loss would say only how well it agrees with itself.
COMPARED = ("beginner", "club")


class Level(msgspec.Struct):
    total: Mean
    by_skill: dict[str, float]


class Bidding(msgspec.Struct):
    hands: int
    maker: int
    made: int
    alone: int


class Measured(msgspec.Struct):
    """One game, at its usual size and under its standard rules."""

    hands: int
    levels: dict[str, Level]
    expert: Bidding


class Measurements(msgspec.Struct):
    version: int
    seed: int
    games: dict[str, Measured]


@cache
def measurements() -> Measurements:
    return msgspec.json.decode(FILE.read_bytes(), type=Measurements)
