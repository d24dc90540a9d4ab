"""A local search that swaps two seats at a time. It is bounded by steps, never by time."""

from collections.abc import Callable, Sequence
from random import Random

from games.clubs.draw.seating import Seat

Groups = list[list[Seat]]

# A cost this high breaks a promise of the draw, and is worth a longer search.
BROKEN_PROMISE = 1000
STEPS = 3000
STEPS_A_SEAT = 10
TIMES_LONGER_IF_BROKEN = 8
SWAPS_TO_SHAKE = 3


def cheapest(
    groups: Groups,
    cost: Callable[[int, Sequence[Seat]], int],
    may_move: Callable[[Seat, Seat, int, int], bool],
    rng: Random,
) -> Groups:
    """The groups, rearranged. `may_move` is asked of two people and the two groups they are in."""
    places = [(number, seat) for number, group in enumerate(groups) for seat in range(len(group))]
    costs = [cost(number, group) for number, group in enumerate(groups)]
    total = least = sum(costs)
    best = [group.copy() for group in groups]
    steps, patience = STEPS + STEPS_A_SEAT * len(places), 2 * len(places) ** 2
    fruitless = shakes = 0
    for step in range(steps * TIMES_LONGER_IF_BROKEN):
        if least == 0 or (step >= steps and least < BROKEN_PROMISE):
            break
        while not costs[(first := places[int(rng.random() * len(places))])[0]] and total:
            pass
        (one, here), (other, there) = first, places[int(rng.random() * len(places))]
        a, b = groups[one][here], groups[other][there]
        fruitless += 1
        if a == b or (one != other and not may_move(a, b, one, other)):
            continue
        groups[one][here], groups[other][there] = b, a
        after = {number: cost(number, groups[number]) for number in (one, other)}
        change = sum(after[number] - costs[number] for number in after)
        if change > 0 and not shakes:
            groups[one][here], groups[other][there] = a, b
        else:
            costs[one], costs[other], total = after[one], after[other], total + change
            shakes = max(shakes - 1, 0)
            fruitless = 0 if change else fruitless
            if total < least:
                least, best = total, [group.copy() for group in groups]
        if fruitless > patience:
            fruitless, shakes = 0, SWAPS_TO_SHAKE
    return best
