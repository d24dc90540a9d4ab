"""Fixed pairs, once someone has come or gone and the chart no longer fits.

A round that repeats nobody can still leave none that does, so the rest of the night is played out
several times by chance, and the first round of the best is taken.
"""

from collections import Counter
from itertools import combinations
from random import Random

from games.clubs.draw import charts
from games.clubs.draw.seating import Seat, Seating, Seats, Turnout

# With more pairs than this, a night ends long before all have met.
MOST_PAIRS = 14
TRIES = 150

# Whom each has still to meet.
Unmet = dict[Seat, set[Seat]]


def next_round(turnout: Turnout, rng: Random) -> Seating | None:
    """Each of the turnout's people stands for a pair. None leaves it to the usual search."""
    if not turnout.past or not 2 < len(turnout.people) <= MOST_PAIRS:
        return None
    pairs: list[Seat] = [*turnout.people, *[None] * (turnout.bots and len(turnout.people) % 2)]
    met = Counter(frozenset(table) for one in turnout.past for table in one.tables)
    least = min(met[frozenset(two)] for two in combinations(pairs, 2))
    unmet = {a: {b for b in pairs if a != b and met[frozenset((a, b))] == least} for a in pairs}
    byes: dict[Seat, float] = {}
    byes.update(turnout.turns_out().items())
    plans = sorted((_played_out(unmet, byes, rng) for _ in range(TRIES)), key=lambda one: one[0])
    for _, first in plans:
        if tables := charts.placed(first, turnout):
            seated = {seat for table in tables for seat in table}
            return Seating(tables, tuple(one for one in turnout.people if one not in seated))
    return None


def _played_out(
    unmet: Unmet, byes: dict[Seat, float], rng: Random
) -> tuple[tuple[list[bool], int], list[Seats]]:
    """How well it went, the less the better, and its first round."""
    unmet, byes = {one: {*others} for one, others in unmet.items()}, {**byes}
    rounds, early_repeats = list[list[Seats]](), list[bool]()
    while any(unmet.values()) and len(rounds) < 2 * len(unmet):
        order = rng.sample([*unmet], len(unmet))
        if len(order) % 2:
            out = min(order, key=lambda one: byes[one])
            order.remove(out)
            byes[out] += 1
        repeats = 0
        while (tables := _matched(order, unmet, 2 * repeats, [])) is None:
            repeats += 1
        for a, b in tables:
            unmet[a].discard(b)
            unmet[b].discard(a)
        rounds.append(tables)
        early_repeats.append(repeats > 0 and any(unmet.values()))
    early_repeats += [False] * (2 * len(unmet) - len(rounds))
    return (early_repeats, len(rounds)), rounds[0]


def _matched(
    pairs: list[Seat], unmet: Unmet, spare: int, left_over: list[Seat]
) -> list[Seats] | None:
    """Tables of pairs who have not met, but for `spare` more who are left over."""
    if not pairs:
        return [*zip(left_over[::2], left_over[1::2], strict=True)]
    first = min(pairs, key=lambda one: len(unmet[one].intersection(pairs)))
    rest = [one for one in pairs if one != first]
    for other in (one for one in rest if one in unmet[first]):
        tables = _matched([one for one in rest if one != other], unmet, spare, left_over)
        if tables is not None:
            return [(first, other), *tables]
    return _matched(rest, unmet, spare - 1, [*left_over, first]) if spare else None
