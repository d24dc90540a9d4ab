"""A set of cards is an integer with one bit a card.

Each function is one machine instruction in compiled code, and works in plain Python too.
"""

from collections.abc import Iterator
from typing import Any

from numba import types
from numba.extending import lower_builtin, type_callable


def count(cards: int) -> int:
    return int(cards).bit_count()


def lowest(cards: int) -> int:
    """The lowest card of a set that is not empty."""
    return highest(cards & -cards)


def highest(cards: int) -> int:
    """The highest card, or -1 for an empty set."""
    return int(cards).bit_length() - 1


def members(cards: int) -> Iterator[int]:
    """For Python only. Compiled code loops with `lowest` and `cards &= cards - 1`."""
    return (card for card in range(highest(cards) + 1) if cards >> card & 1)


def _instruction(function: Any, emit: Any) -> None:
    type_callable(function)(lambda context: lambda cards: types.int64(types.int64))
    lower_builtin(function, types.int64)(
        lambda context, builder, signature, args: emit(
            builder, args[0], context.get_constant(types.boolean, False)
        )
    )


_instruction(count, lambda builder, cards, no: builder.ctpop(cards))
_instruction(lowest, lambda builder, cards, no: builder.cttz(cards, no))
_instruction(
    highest, lambda builder, cards, no: builder.sub(cards.type(63), builder.ctlz(cards, no))
)
