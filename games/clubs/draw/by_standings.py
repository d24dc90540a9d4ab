"""Seating people of like totals together, the leaders at the first table.

Everyone starts at the table that their place earns, and moves only to save a repeat: of a partner
or, among fixed pairs, of an opponent.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import permutations
from random import Random

from games.clubs.draw import search
from games.clubs.draw.seating import Seat, Seats, Turnout

# Four in order of place can sit three ways. The evenest comes first: the best with the last.
WAYS_TO_SIT = ((0, 1, 3, 2), (0, 1, 2, 3), (0, 2, 1, 3))


def tables(playing: list[int], turnout: Turnout, rng: Random) -> list[Seats]:
    sizes = turnout.people_at_tables()
    groups: search.Groups = [[] for _ in sizes]
    moving = []
    for one in sorted(rng.sample(playing, len(playing)), key=turnout.places.__getitem__):
        number = min(turnout.kept.get(one, -1), len(sizes) - 1)
        if number >= 0 and len(groups[number]) < sizes[number]:
            groups[number].append(one)
        else:
            moving.append(one)
    # Each table's share of `moving`, by position.
    shares: list[range] = []
    for group, count in zip(groups, sizes, strict=True):
        start = shares[-1].stop if shares else 0
        shares.append(range(start, start + count - len(group)))
        group += [*(moving[n] for n in shares[-1]), *[None] * (turnout.size - count)]
    if turnout.partners or turnout.size == 2:
        groups = _without_repeats(groups, moving, shares, turnout, rng)
    return [tuple(rng.sample(group, len(group))) for group in groups]


def _without_repeats(
    groups: search.Groups, moving: list[int], shares: list[range], turnout: Turnout, rng: Random
) -> search.Groups:
    repeats, ways = _repeats(turnout), WAYS_TO_SIT if turnout.partners else ((0, 1),)
    last = {turnout.places[one]: n for n, one in enumerate(moving)}
    first = {turnout.places[one]: n for n, one in reversed([*enumerate(moving)])}
    # Those who are level have an equal right to each other's positions.
    earned: dict[Seat, tuple[int, int]] = {
        one: (first[turnout.places[one]], last[turnout.places[one]]) for one in moving
    }

    def cost(number: int, group: Sequence[Seat]) -> int:
        share, spans = shares[number], (earned[one] for one in group if one in earned)
        out_of_place = sum(max(0, top - share.stop + 1, share.start - low) for top, low in spans)
        fewest = min(repeats([group[n] for n in way]) for way in ways)
        return search.BROKEN_PROMISE * fewest + out_of_place

    return search.cheapest(groups, cost, lambda a, b, *_: a in earned and b in earned, rng)


def partnered(
    groups: list[Seats], turnout: Turnout, mixing: Callable[[Sequence[Seat]], int]
) -> list[Seats]:
    """Each table seated so that it repeats no partner, and then so that it mixes best."""
    repeats = _repeats(turnout)

    def best(group: Seats) -> Seats:
        order = sorted(group, key=lambda one: (one is None, one is None or turnout.places[one]))
        ways = (tuple(order[n] for n in way) for way in WAYS_TO_SIT)
        return min(ways, key=lambda seats: (repeats(seats), mixing(seats)))

    return [best(group) for group in groups]


def _repeats(turnout: Turnout) -> Callable[[Sequence[Seat]], int]:
    """How often those who sit opposite each other at a table have done so before."""

    def opposite(seats: Sequence[Seat]) -> list[tuple[Seat, Seat]]:
        half = len(seats) // 2
        return [*zip(seats[:half], seats[half:], strict=True)]

    before = Counter(
        either_way
        for earlier in turnout.past
        for seats in earlier.tables
        for pair in opposite(seats)
        if None not in pair
        for either_way in permutations(pair)
    )
    return lambda seats: sum(before[pair] for pair in opposite(seats))
