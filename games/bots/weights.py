"""A game's networks, as they are shipped and as the kernel wants them."""

from importlib.resources import files
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.bots.kernel.memory import CACHE_LINE, Floats
from games.bots.kernel.simd import WIDTH
from games.bots.kernel.styles import STRONG, STYLE_COUNT

# The strong player's weights, and how each other style's differ from them, which is by little.
POLICY, STYLES = "policy.npz", "styles.npz"
# A shipped number is a whole number of these, which compresses well.
STEP = {POLICY: 2.0**-10, STYLES: 2.0**-6}


def folder_of(package: str) -> Path:
    return Path(str(files(package)))


def load(folder: Path, kernel: Any) -> Floats:
    """Every style's rows, in turn."""
    strong = load_policy(folder / POLICY, kernel)
    differences = _read(folder / STYLES, STEP[STYLES], (STYLE_COUNT - 1, *strong.shape))
    return aligned(np.concatenate([strong, *(strong + differences)]))


def load_policy(path: Path, kernel: Any) -> Floats:
    return _read(path, STEP[POLICY], (kernel.NETWORKS * kernel.ROWS, WIDTH))


def save(folder: Path, weights: Floats) -> None:
    styles = weights.reshape(STYLE_COUNT, -1, WIDTH)
    for name, numbers in {POLICY: styles[STRONG], STYLES: styles[1:] - styles[STRONG]}.items():
        np.savez_compressed(folder / name, weights=np.round(numbers / STEP[name]).astype(np.int16))


def _read(path: Path, step: float, shape: tuple[int, ...]) -> Floats:
    """Compiled code checks no index, so weights of another shape would be read as nonsense."""
    with np.load(path) as file:
        steps = file["weights"]
    if steps.shape != shape:
        raise ValueError(
            f"{path} has weights of shape {steps.shape}, and its kernel reads {shape}. "
            "Train them again."
        )
    return np.asarray(steps * np.float32(step))


def aligned(weights: NDArray[Any]) -> Floats:
    """A copy whose rows start on a cache line, which halves the loads that reading one takes."""
    room = np.empty(weights.size + CACHE_LINE, np.float32)
    start = -room.ctypes.data % CACHE_LINE // room.itemsize
    copy = room[start : start + weights.size].reshape(weights.shape)
    copy[:] = weights
    return copy
