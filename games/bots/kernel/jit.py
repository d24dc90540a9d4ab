"""The kinds of compiled function."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core.caching import UserProvidedCacheLocator
from numpy.typing import NDArray

from games.bots.compiler import cache_folder

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Function = TypeVar("Function", bound=Callable[..., Any])

_LOCATORS = "CACHE_LOCATOR_CLASSES"
_jit = partial(cast(Any, numba.njit), no_cfunc_wrapper=True, error_model="numpy")


class KernelLocator(UserProvidedCacheLocator):
    """Keeps a game's compiled code in the folder that is named after its sources."""

    def __init__(self, function: Callable[..., Any], file: str) -> None:
        super().__init__(function, file)  # type: ignore[no-untyped-call]
        self._folder = cache_folder(function.__module__.partition(".kernel")[0])

    def get_cache_path(self) -> str:
        return str(self._folder)

    def get_source_stamp(self) -> str:
        return self._folder.name

    @classmethod
    def from_function(cls, function: Callable[..., Any], file: str) -> "KernelLocator":
        return cls(function, file)


def inner(function: Function) -> Function:
    """Called by other compiled code. It cannot allocate, and so counts no references to arrays."""
    return cast(Function, _jit(function, _nrt=False))


def allocating(function: Function) -> Function:
    """Like `inner`, but it may make arrays."""
    return cast(Function, _jit(function))


def entry(signature: str) -> Callable[[Function], Function]:
    """Called from Python, without the GIL. Compiled, or loaded from the cache, on import."""

    def compiled(function: Function) -> Function:
        config = vars(numba.config)
        usual, config[_LOCATORS] = config[_LOCATORS], f"{__name__}.KernelLocator"
        try:
            return cast(Function, _jit(signature, cache=True, nogil=True)(function))
        finally:
            config[_LOCATORS] = usual

    return compiled
