"""Ops that collapse axes."""

import math
from collections.abc import Sequence
from functools import partial, reduce
from typing import Any

from schemagraph.ir.types import FLOATS, INTEGERS, DataType
from schemagraph.ops import Code, Op, TensorType
from schemagraph.ops.kernels import reals
from schemagraph.ops.kernels.arithmetic import (
    ADD,
    MAXIMUM,
    MINIMUM,
    MULTIPLY,
    Operation,
    apply,
    with_values,
)
from schemagraph.ops.kernels.elements import is_small, take
from schemagraph.symbolic import UNKNOWN, Dim, at_least, at_most, product


def reduced(
    op: Op, x: TensorType, axes: Sequence[int] | None, keep_dims: bool, operation: Operation | None = None
) -> TensorType:
    """`x` collapsed along `axes`; by default all. `operation` gives the value of a small tensor's total."""
    if axes is None and not keep_dims and x.shape is None:
        return x.with_shape(())
    shape = op.shape(x)
    collapsed = range(len(shape)) if axes is None else {op.axis(axis, len(shape), "axes") for axis in axes}
    dims = [1 if at in collapsed else dim for at, dim in enumerate(shape) if keep_dims or at not in collapsed]
    if operation and x.values and is_small(shape):
        collapsed_last = sorted(range(len(shape)), key=collapsed.__contains__)
        values, width = (
            take(x, list(map(range, shape)), collapsed_last),
            math.prod(shape[at] for at in collapsed),
        )
        groups = (values[start : start + width] for start in range(0, len(values), width))
        return with_values(x.dtype, dims, [_total(op, operation, x.dtype, group) for group in groups])
    if x.span and x.dtype in INTEGERS and set(dims) <= {1}:
        if operation in (MINIMUM, MAXIMUM) and op.decide(at_least(product(shape), 1)):
            return with_values(x.dtype, dims, [x.span[operation is MAXIMUM]])
        if operation is ADD and x.span[0] == x.span[1]:
            return with_values(x.dtype, dims, [apply(op, MULTIPLY, x.dtype, x.span[0], product(shape))])
    return x.with_shape(dims)


def _total(op: Op, operation: Operation, dtype: DataType | None, values: Sequence[Any]) -> Any:
    if dtype not in FLOATS or operation in (MINIMUM, MAXIMUM) or len(values) < 3:
        return reduce(partial(apply, op, operation, dtype), values)
    # A total of floats depends on the order in which the runtime takes them, unless nothing is rounded.
    sizes = [reals.as_integer(value) for value in values]
    if not operation.integers or not all(op.decide(at_least(size, 1)) for size in sizes):
        return UNKNOWN
    total = reduce(operation.integers, sizes)
    result = reals.with_limits(reals.from_integer(total, dtype), dtype, values)
    is_exact = not isinstance(total, int) or (total < 2**24 and dtype in (DataType.FLOAT32, DataType.FLOAT64))
    return result if is_exact else UNKNOWN


def reduced_somewhere(op: Op, x: TensorType, axes: TensorType, keep_dims: bool) -> TensorType:
    """`reduced`, along distinct axes that are not known until the model runs."""
    shape = op.shape(x)
    if keep_dims:
        return x.with_shape([1 if dim == 1 else UNKNOWN for dim in shape])
    return x.with_shape([UNKNOWN] * (len(shape) - len(op.dims_in(axes))))


def top_k(op: Op, x: TensorType, count: Dim, axis: int) -> TensorType:
    """`count` of the elements along `axis`."""
    dims = list(op.shape(x, at_least=1))
    axis = op.axis(axis, len(dims))
    op.require(
        at_most(count, dims[axis]), Code.BAD_VALUE, "{} has {} elements, fewer than {}", x, dims[axis], count
    )
    dims[axis] = op.fresh(dims[axis]) if count is UNKNOWN else op.size(count)
    return x.with_shape(dims)
