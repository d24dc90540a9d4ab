"""Who pays whom at the end of an evening. Sums are whole cents, and players are indexes."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations
from math import floor
from typing import NamedTuple

# With more players than this, groups that could settle among themselves are not looked for.
MOST_SEARCHED = 14


class Payment(NamedTuple):
    payer: int
    payee: int
    cents: int


def balances(chips: Sequence[Fraction | int], cents_a_chip: int) -> list[int]:
    """They come to nothing: any chips left over are shared out equally, and so are odd cents."""
    left_over = Fraction(sum(chips), len(chips))
    exact = [(own - left_over) * cents_a_chip for own in chips]
    cents = [floor(own) for own in exact]
    nearest_first = sorted(range(len(chips)), key=lambda one: cents[one] - exact[one])
    for one in nearest_first[: -sum(cents)]:
        cents[one] += 1
    return cents


def settle(owed: Sequence[int]) -> list[Payment]:
    """Each group whose balances cancel settles in at most one payment fewer than its size."""
    left, payments = list(owed), []
    for group in _groups(owed):
        while left[payee := max(group, key=left.__getitem__)] > 0:
            payer = min(group, key=left.__getitem__)
            cents = min(left[payee], -left[payer])
            left[payer] += cents
            left[payee] -= cents
            payments.append(Payment(payer, payee, cents))
    return sorted(payments)


def _groups(owed: Sequence[int]) -> Iterator[Sequence[int]]:
    """The smallest first."""
    unsettled = [player for player, cents in enumerate(owed) if cents]
    while unsettled:
        sizes = range(2, len(unsettled) // 2 + 1) if len(unsettled) <= MOST_SEARCHED else ()
        groups = (group for size in sizes for group in combinations(unsettled, size))
        found = next((one for one in groups if not sum(owed[n] for n in one)), unsettled)
        yield found
        unsettled = [player for player in unsettled if player not in found]
