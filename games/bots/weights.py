"""A game's networks, as they are shipped and as the kernel wants them."""

from importlib.resources import files
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.bots.kernel.memory import CACHE_LINE, Floats
from games.bots.kernel.simd import WIDTH

# A shipped weight is a whole number of these, which compresses well.
STEP = 2.0**-10


def file_of(package: str) -> Path:
    return Path(str(files(package) / "policy.npz"))


def load(path: Path, kernel: Any) -> Floats:
    """Compiled code checks no index, so weights of another shape would be read as nonsense."""
    with np.load(path) as file:
        steps = file["weights"]
    if steps.shape != (wanted := (kernel.NETWORKS * kernel.ROWS, WIDTH)):
        raise ValueError(
            f"{path} has weights of shape {steps.shape}, and its kernel reads {wanted}. "
            "Train them again."
        )
    return aligned(steps * np.float32(STEP))


def save(path: Path, weights: Floats) -> None:
    np.savez_compressed(path, weights=np.round(weights / STEP).astype(np.int16))


def aligned(weights: NDArray[Any]) -> Floats:
    """A copy whose rows start on a cache line, which halves the loads that reading one takes."""
    room = np.empty(weights.size + CACHE_LINE, np.float32)
    start = -room.ctypes.data % CACHE_LINE // room.itemsize
    copy = room[start : start + weights.size].reshape(weights.shape)
    copy[:] = weights
    return copy
