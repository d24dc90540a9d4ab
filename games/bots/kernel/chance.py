"""Random numbers that depend on the seed alone, whichever thread draws them (SplitMix64)."""

import numpy as np
from numpy.typing import NDArray

from games.bots.kernel.bits import count, first
from games.bots.kernel.jit import inner
from games.bots.kernel.memory import Floats

Dice = NDArray[np.uint64]


def dice_from(seed: int) -> Dice:
    """For Python only. An entry spells the type `uint64[::1]`."""
    return np.array([seed % 2**64], dtype=np.uint64)


@inner
def uniform(dice: Dice) -> float:
    """From 0 up to, but not including, 1."""
    dice[0] += np.uint64(0x9E3779B97F4A7C15)
    bits = dice[0]
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return float(np.int64((bits ^ (bits >> np.uint64(31))) >> np.uint64(11))) * 2.0**-53


@inner
def any_of(members: int, dice: Dice) -> int:
    """The number of one member of a set that is not empty."""
    for _ in range(int(uniform(dice) * count(members))):
        members &= members - 1
    return first(members)


@inner
def share_of(members: int, chances: Floats) -> float:
    total = 0.0
    while members:
        total += chances[first(members)]
        members &= members - 1
    return total


@inner
def one_by_chance(members: int, chances: Floats, dice: Dice) -> int:
    """One member, each as often as its share of their chances."""
    left = uniform(dice) * share_of(members, chances)
    while members & members - 1 and left >= chances[first(members)]:
        left -= chances[first(members)]
        members &= members - 1
    return first(members)
