"""Adding up a night, and a season of nights. Pure."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from itertools import groupby, pairwise
from typing import TypeVar

from games.clubs.draw.seating import Seats

# What parts level totals: the greater is the better, and the first that differs decides.
Marks = tuple[float, ...]
Merit = TypeVar("Merit", float, Marks)


@dataclass(frozen=True, slots=True)
class TableResult:
    seats: Seats
    # One a seat, once they are in.
    scores: Sequence[float] | None = None
    loners: Sequence[int] | None = None


# A round's tables, and who had a bye.
RoundResult = tuple[Sequence[TableResult], Sequence[int]]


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
    # As many of their marks as it took to part them from others on the same total.
    parted_by: Marks = ()


class Counting(StrEnum):
    TOTAL = auto()
    AVERAGE = auto()
    BEST = auto()


class TieBreak(StrEnum):
    NONE = auto()
    WINS = auto()
    LONERS = auto()
    COUNTBACK = auto()


def of_night(people: Iterable[int], rounds: Iterable[RoundResult]) -> list[Standing]:
    """A bye earns the person's average for the night, once any table of its round is in."""
    scores = defaultdict[int | None, list[float]](list)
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


def part_ties(rows: Sequence[Standing], marks: Mapping[int, Marks]) -> list[Standing]:
    """The rows of a night, with level totals put in the order of their marks."""
    placed = [row for row in rows if row.place]
    place = places({row.person: (row.total, *marks[row.person]) for row in placed})
    needed = Counter[tuple[float, Marks]]()
    for total, level in groupby(placed, lambda row: row.total):
        for one, other in pairwise(sorted({marks[row.person] for row in level})):
            alike = next(n for n, (a, b) in enumerate(zip(one, other, strict=True)) if a != b)
            needed |= Counter({(total, one): alike + 1, (total, other): alike + 1})

    def parted(row: Standing) -> Standing:
        own = marks[row.person]
        return replace(row, place=place[row.person], parted_by=own[: needed[row.total, own]])

    return sorted(
        (parted(row) if row.place else row for row in rows),
        key=lambda row: (-row.total, row.place is None, row.place),
    )


def wins(
    rows: Iterable[Standing], rounds: Iterable[RoundResult], *, partners: bool
) -> dict[int, Marks]:
    """A round is won with more than every opponent. A bye is no win."""
    won = Counter[int | None]()
    for table in (table for tables, _ in rounds for table in tables):
        best = max(table.scores or (), default=0)
        scored = zip(table.seats, table.scores or (), strict=False)
        top = [one for one, score in scored if score == best]
        if len(top) == 1 + partners:
            won.update(top)
    return {row.person: (won[row.person],) for row in rows}


def loners_made(rows: Sequence[Standing], partner: Mapping[int, int]) -> dict[int, Marks]:
    """Fixed partners count theirs together, so that they are not parted from each other."""
    made: dict[int | None, int] = {row.person: row.loners for row in rows}
    return {row.person: (row.loners + made.get(partner.get(row.person), 0),) for row in rows}


def countback(rows: Sequence[Standing], rounds: Sequence[RoundResult]) -> dict[int, Marks]:
    """What each round earned them, the last first. Rounds with no score yet are left out."""
    average = {row.person: round(row.total / (row.played + row.byes or 1), 2) for row in rows}
    earned: list[dict[int | None, float]] = []
    for tables, sitting_out in reversed(rounds):
        scored = {
            one: score
            for table in tables
            for one, score in zip(table.seats, table.scores or (), strict=False)
        }
        if scored:
            earned.append(scored | {one: average[one] for one in sitting_out if one in average})
    return {one: tuple(each.get(one, 0) for each in earned) for one in average}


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


def places(totals: Mapping[int, Merit]) -> dict[int, int]:
    """Level totals share a place, and the next is as far down as there are people above it."""
    first: dict[Merit, int] = {}
    for place, total in enumerate(sorted(totals.values(), reverse=True), 1):
        first.setdefault(total, place)
    return {person: first[total] for person, total in totals.items()}


def _counted(totals: list[float], counting: str, number: int) -> float:
    if counting == Counting.AVERAGE:
        return _mean(totals)
    return sum(sorted(totals, reverse=True)[: number if counting == Counting.BEST else None])


def _mean(numbers: Sequence[float]) -> float:
    return sum(numbers) / len(numbers) if numbers else 0.0
