"""A layer of 64 floats as one value, which the processor keeps in its vector registers.

A plain loop would load and store the running sum for every row added to it. Every operation here
rounds alike on every processor.
"""

from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.extending import models, register_model

from games.bots.kernel.memory import instruction

WIDTH = 64
_FLOATS = ir.VectorType(ir.FloatType(), WIDTH)
_INDEX = ir.IntType(32)


class _Vector(types.Type):
    def __init__(self) -> None:
        super().__init__(name="Vector")


@register_model(_Vector)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, vector: Any) -> None:
        super().__init__(manager, vector, _FLOATS)  # type: ignore[no-untyped-call]


_VECTOR = _Vector()
_MATRIX = types.CPointer(types.float32)


def _address(builder: Any, matrix: Any, index: Any) -> Any:
    start = builder.gep(matrix, [builder.mul(index, index.type(WIDTH))])
    return builder.bitcast(start, _FLOATS.as_pointer())


def _lanes(builder: Any, vector: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(_INDEX, len(lanes))(lanes))


@instruction
def zeros(typing: Any) -> Any:
    return _VECTOR(), lambda context, builder, signature, args: _FLOATS(None)


@instruction
def row(typing: Any, matrix: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_address(builder, *args), align=4)

    return _VECTOR(_MATRIX, types.int64), emit


@instruction
def put_row(typing: Any, matrix: Any, index: Any, vector: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        builder.store(args[2], _address(builder, *args[:2]), align=4)
        return context.get_dummy_value()

    return types.void(_MATRIX, types.int64, _VECTOR), emit


@instruction
def plus(typing: Any, total: Any, vector: Any, times: Any) -> Any:
    """`total + vector * times`."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        first = builder.insert_element(_FLOATS(ir.Undefined), args[2], _INDEX(0))
        return builder.fadd(args[0], builder.fmul(args[1], _lanes(builder, first, [0] * WIDTH)))

    return _VECTOR(_VECTOR, _VECTOR, types.float32), emit


@instruction
def dot(typing: Any, one: Any, other: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        sums = builder.fmul(*args)
        while half := sums.type.count // 2:
            lower, upper = list(range(half)), list(range(half, 2 * half))
            sums = builder.fadd(_lanes(builder, sums, lower), _lanes(builder, sums, upper))
        return builder.extract_element(sums, _INDEX(0))

    return types.float32(_VECTOR, _VECTOR), emit


@instruction
def positive(typing: Any, vector: Any) -> Any:
    """The set of lanes above zero, a bit each."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.bitcast(builder.fcmp_ordered(">", args[0], _FLOATS(None)), ir.IntType(64))

    return types.int64(_VECTOR), emit


@instruction
def where_positive(typing: Any, gate: Any, vector: Any) -> Any:
    """`vector` in the lanes where `gate` is above zero, and zero in the rest."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        above = builder.fcmp_ordered(">", args[0], _FLOATS(None))
        return builder.select(above, args[1], _FLOATS(None))

    return _VECTOR(_VECTOR, _VECTOR), emit
