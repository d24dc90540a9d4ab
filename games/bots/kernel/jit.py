"""The two kinds of compiled function, and where their code is cached."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.extending import register_jitable

from games.bots.compiler import cache_folder

Function = TypeVar("Function", bound=Callable[..., Any])

_LOCATORS = "CACHE_LOCATOR_CLASSES"
_argument_types: dict[Callable[..., Any], str] = {}


class KernelLocator:
    """Keeps a game's compiled code in the folder that is named after its sources."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._folder = cache_folder(function.__module__.removesuffix(".kernel"))

    @classmethod
    def from_function(cls, function: Callable[..., Any], file: str) -> "KernelLocator":
        return cls(function)

    def ensure_cache_path(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)

    def get_cache_path(self) -> str:
        return str(self._folder)

    def get_source_stamp(self) -> str:
        return self._folder.name

    def get_disambiguator(self) -> str:
        return "0"


def inner(function: Function) -> Function:
    """Called by other compiled code."""
    jitable: Function = register_jitable(error_model="numpy")(function)
    return jitable


def entry(argument_types: str) -> Callable[[Function], Function]:
    """Called from Python through `compiled`. It takes a game, and then arguments of these types."""

    def declared(function: Function) -> Function:
        _argument_types[function] = argument_types
        return inner(function)

    return declared


def compiled(function: Callable[..., Any], game: Any) -> Callable[..., Any]:
    """An entry for one game's `kernel` package, from the cache if it is there. It holds no GIL."""

    def call(arguments: Any) -> Any:
        return function(game, *arguments)

    # Numba names the machine code and its file by these, and two games must not share a name.
    call.__module__, call.__qualname__ = game.__name__, function.__name__
    config = vars(numba.config)
    usual, config[_LOCATORS] = config[_LOCATORS], f"{__name__}.KernelLocator"
    try:
        signature = f"(Tuple(({_argument_types[function]},)),)"
        jit = cast(Any, numba.njit)
        machine_code = jit(signature, cache=True, nogil=True, no_cfunc_wrapper=True)(call)
    finally:
        config[_LOCATORS] = usual
    return lambda *arguments: machine_code(arguments)
