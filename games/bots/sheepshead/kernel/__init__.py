"""The compiled search. Importing it teaches Numba the plain functions of `sense`."""

from inspect import getmembers, isfunction

from numba import types
from numba.extending import overload_method, register_jitable

from games.bots.kernel import bits
from games.bots.sheepshead.sense import bidding, cards, counting, leaster, play, table

overload_method(types.Integer, "bit_count")(lambda mask: lambda mask: bits.count(mask))
overload_method(types.Integer, "bit_length")(lambda mask: lambda mask: bits.highest(mask) + 1)

for module in (cards, table, counting, leaster, play, bidding):
    for _, function in getmembers(module, isfunction):
        if function.__module__ == module.__name__:
            register_jitable(_nrt=False, error_model="numpy")(function)
