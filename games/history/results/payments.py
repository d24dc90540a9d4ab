"""Who pays whom at the end of an evening. Sums are whole cents, and players are indexes."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

# With more players than this, groups that could settle among themselves are not looked for.
MOST_SEARCHED = 14


class Payment(NamedTuple):
    payer: int
    payee: int
    cents: int


def balances(chips: Sequence[int], cents_a_chip: int) -> list[int]:
    """Bots neither pay nor collect: what they won or lost is shared out equally."""
    share, odd_cents = divmod(-sum(chips) * cents_a_chip, len(chips))
    return [own * cents_a_chip + share + (place < odd_cents) for place, own in enumerate(chips)]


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
