"""A set of cards, seats or actions is an integer with one bit a member.

Each function is one machine instruction in compiled code, and works in plain Python too.
"""

from typing import Any

from numba import types
from numba.extending import lower_builtin, overload_method, type_callable


def count(members: int) -> int:
    return int(members).bit_count()


def first(members: int) -> int:
    """The number of the lowest member of a set that is not empty."""
    return last(members & -members)


def last(members: int) -> int:
    """The number of the highest member, or -1 for an empty set."""
    return int(members).bit_length() - 1


def _instruction(function: Any, emit: Any) -> None:
    type_callable(function)(lambda context: lambda members: types.int64(types.int64))
    lower_builtin(function, types.int64)(
        lambda context, builder, signature, args: emit(
            builder, args[0], context.get_constant(types.boolean, False)
        )
    )


_instruction(count, lambda builder, members, no: builder.ctpop(members))
_instruction(first, lambda builder, members, no: builder.cttz(members, no))
_instruction(
    last, lambda builder, members, no: builder.sub(members.type(63), builder.ctlz(members, no))
)
# For functions that `club` runs as plain Python, and so cannot import this.
overload_method(types.Integer, "bit_count")(lambda members: lambda members: count(members))
overload_method(types.Integer, "bit_length")(lambda members: lambda members: last(members) + 1)
