"""Adding up a night, and a season of nights. Pure."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from games.clubs.draw.seating import Seats


@dataclass(frozen=True, slots=True)
class TableResult:
    seats: Seats
    # One a seat, once they are in.
    scores: tuple[int, ...] | None = None
    loners: tuple[int, ...] | None = None


@dataclass(frozen=True, slots=True)
class Standing:
    person: int
    total: float
    # Rounds of a night, or nights of a season.
    played: int
    # None for someone who has not played enough to have one.
    place: int | None
    byes: int = 0
    loners: int = 0


class Counting(StrEnum):
    TOTAL = auto()
    AVERAGE = auto()
    BEST = auto()


def of_night(
    people: Iterable[int], rounds: Iterable[tuple[Sequence[TableResult], Sequence[int]]]
) -> list[Standing]:
    """A bye earns the person's average for the night, once any table of its round is in."""
    scores = defaultdict[int | None, list[int]](list)
    byes, loners = Counter[int](), Counter[int | None]()
    for tables, sitting_out in rounds:
        for table in tables:
            for person, score in zip(table.seats, table.scores or (), strict=False):
                scores[person].append(score)
            for person, made in zip(table.seats, table.loners or (), strict=False):
                loners[person] += made
        if any(table.scores for table in tables):
            byes.update(sitting_out)
    totals = {one: round(sum(scores[one]) + byes[one] * _mean(scores[one]), 2) for one in people}
    place = places({one: total for one, total in totals.items() if scores[one]})
    rows = [
        Standing(one, total, len(scores[one]), place.get(one), byes[one], loners[one])
        for one, total in totals.items()
    ]
    return sorted(rows, key=lambda row: (-row.total, row.place is None))


def of_season(
    nights: Iterable[tuple[int, float, int]], counting: str, number: int
) -> list[Standing]:
    """From each person's total and loners for each night.

    `number` is the least nights for an average to be placed, or how many of the best count.
    """
    played, loners = defaultdict[int, list[float]](list), Counter[int]()
    for person, total, made in nights:
        played[person].append(total)
        loners[person] += made
    totals = {one: round(_counted(each, counting, number), 2) for one, each in played.items()}
    least = number if counting == Counting.AVERAGE else 1
    place = places({one: total for one, total in totals.items() if len(played[one]) >= least})
    rows = [
        Standing(one, total, len(played[one]), place.get(one), loners=loners[one])
        for one, total in totals.items()
    ]
    return sorted(rows, key=lambda row: (row.place is None, -row.total))


def places(totals: Mapping[int, float]) -> dict[int, int]:
    """Level totals share a place, and the next is as far down as there are people above it."""
    first: dict[float, int] = {}
    for place, total in enumerate(sorted(totals.values(), reverse=True), 1):
        first.setdefault(total, place)
    return {person: first[total] for person, total in totals.items()}


def _counted(totals: list[float], counting: str, number: int) -> float:
    if counting == Counting.AVERAGE:
        return _mean(totals)
    return sum(sorted(totals, reverse=True)[: number if counting == Counting.BEST else None])


def _mean(numbers: Sequence[float]) -> float:
    return sum(numbers) / len(numbers) if numbers else 0.0
