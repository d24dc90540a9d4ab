"""A layer of 64 floats as one value, which the processor keeps in its vector registers.

A plain loop would load and store the running sum for every row added to it.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.extending import intrinsic, models, register_model

WIDTH = 64
_VECTOR = ir.VectorType(ir.FloatType(), WIDTH)


class _Lanes(types.Type):
    def __init__(self) -> None:
        super().__init__(name="Lanes")


@register_model(_Lanes)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, lanes: Any) -> None:
        super().__init__(manager, lanes, _VECTOR)  # type: ignore[no-untyped-call]


# Callers leave out the first argument of each function below, which type checkers cannot follow.
_instruction: Callable[[Callable[..., Any]], Callable[..., Any]] = intrinsic
_LANES = _Lanes()
_MATRIX = types.float32[:, ::1]


def _address(context: Any, builder: Any, matrix: Any, index: Any) -> Any:
    data = context.make_array(_MATRIX)(context, builder, matrix).data
    return builder.bitcast(
        builder.gep(data, [builder.mul(index, index.type(WIDTH))]), _VECTOR.as_pointer()
    )


@_instruction
def row(typing: Any, matrix: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, *args), align=4)

    return _LANES(_MATRIX, types.int64), emit


@_instruction
def put_row(typing: Any, matrix: Any, index: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        builder.store(args[2], _address(context, builder, *args[:2]), align=4)
        return context.get_dummy_value()

    return types.void(_MATRIX, types.int64, _LANES), emit


@_instruction
def plus(typing: Any, total: Any, lanes: Any, times: Any) -> Any:
    """`total + lanes * times`, rounded alike on every processor."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        first = builder.insert_element(_VECTOR(ir.Undefined), args[2], ir.IntType(32)(0))
        spread = builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), WIDTH)(None))
        return builder.fadd(args[0], builder.fmul(args[1], spread))

    return _LANES(_LANES, _LANES, types.float32), emit


@_instruction
def positive(typing: Any, lanes: Any) -> Any:
    """The set of lanes above zero, a bit each."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.bitcast(builder.fcmp_ordered(">", args[0], _VECTOR(None)), ir.IntType(64))

    return types.int64(_LANES), emit
