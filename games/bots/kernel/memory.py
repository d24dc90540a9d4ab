"""Compiled code passes bare pointers, which index like arrays but have no references to count.

Only an entry holds arrays, and Python keeps those alive. Nothing checks an index.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numba import types
from numba.extending import intrinsic
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]

CACHE_LINE = 64

# Callers leave out an instruction's first argument, which type checkers cannot follow.
instruction: Callable[[Callable[..., Any]], Callable[..., Any]] = intrinsic(prefer_literal=True)


@instruction
def pointer(typing: Any, array: Any) -> Any:
    """To the first number of a contiguous array."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return context.make_array(array)(context, builder, args[0]).data

    return types.CPointer(array.dtype)(array), emit


@instruction
def at(typing: Any, start: Any, offset: Any) -> Any:
    """A pointer so many numbers further on."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.gep(args[0], [args[1]])

    return start(start, types.int64), emit


def _on_the_stack(kind: Any) -> Callable[..., Any]:
    @instruction
    def room(typing: Any, size: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            with builder.goto_entry_block():
                start = builder.alloca(context.get_value_type(kind), size.literal_value)
            start.align = CACHE_LINE
            return start

        return (types.CPointer(kind)(size), emit) if hasattr(size, "literal_value") else None

    return room


# Room for a constant number of numbers. It is not zeroed, and is gone when its function returns.
new_ints = _on_the_stack(types.int64)
new_floats = _on_the_stack(types.float32)
