"""Tensors made from sizes, and sizes read from tensors."""

from collections.abc import Sequence

from schemagraph.ir.types import FLOATS, DataType
from schemagraph.ops import Code, Op, TensorType, scalar, tensor, vector
from schemagraph.ops.kernels import reals
from schemagraph.ops.kernels.broadcast import stretched
from schemagraph.ops.kernels.elements import is_small
from schemagraph.symbolic import UNKNOWN, Dim, at_least, ceildiv, maximum, product, unequal


def shape_of(x: TensorType, dtype: DataType | None, axes: slice = slice(None)) -> TensorType:
    """A vector of the dims of `x`."""
    return tensor(dtype, [UNKNOWN]) if x.shape is None else vector(dtype, x.shape[axes])


def size_of(x: TensorType, dtype: DataType | None) -> TensorType:
    """The number of elements of `x`."""
    return tensor(dtype, ()) if x.shape is None else scalar(dtype, product(x.shape))


def filled(op: Op, shape: Sequence[Dim], value: TensorType) -> TensorType:
    """A tensor of `shape` in which every element is the one in `value`."""
    op.value_of(value)
    return stretched(value, [op.size(dim) for dim in shape])


def arange(
    op: Op, start: TensorType, limit: TensorType, delta: TensorType, *, in_double: bool = True
) -> TensorType:
    """From `start` up to but not including `limit`.

    Steps between floats are counted `in_double`, as onnxruntime does, or else in the operands' own type.
    """
    dtype = start.dtype or limit.dtype or delta.dtype
    first, end, step = map(op.value_of, (start, limit, delta))
    if dtype in FLOATS:
        op.require(step != 0, Code.BAD_VALUE, "{} is zero", delta)
        precision = DataType.FLOAT64 if in_double else dtype
        return tensor(dtype, [_count(op, reals.steps_between(op, first, end, step, precision))])
    op.require(unequal(step, 0), Code.BAD_VALUE, "{} is zero", delta)
    shape = (_count(op, ceildiv(end - first, step)),)
    if is_small(shape):
        return vector(dtype, [first + index * step for index in range(shape[0])])
    ends = first, first + (shape[0] - 1) * step
    rising = op.decide(at_least(step, 0))
    known = rising is not None and UNKNOWN not in (*ends, end)
    return TensorType(dtype, shape, span=(ends if rising else (ends[1], ends[0])) if known else None)


def _count(op: Op, steps: Dim) -> Dim:
    count = op.simplify(maximum(steps, 0))
    return op.fresh() if count is UNKNOWN else count
