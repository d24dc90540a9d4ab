"""Random numbers that depend on the seed alone, whichever thread draws them (SplitMix64)."""

import numpy as np
from numpy.typing import NDArray

from games.bots.kernel.jit import inner

Dice = NDArray[np.uint64]


def dice_from(seed: int) -> Dice:
    """For Python only. An entry's signature spells the result `uint64[::1]`."""
    return np.array([seed % 2**64], dtype=np.uint64)


@inner
def uniform(dice: Dice) -> float:
    """From 0 up to, but not including, 1."""
    dice[0] += np.uint64(0x9E3779B97F4A7C15)
    bits = dice[0]
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return float(np.int64((bits ^ (bits >> np.uint64(31))) >> np.uint64(11))) * 2.0**-53
