"""Ops that collapse axes."""

from collections.abc import Sequence
from functools import partial, reduce
from typing import Any

from schemagraph.ir.types import FLOATS, INTEGERS
from schemagraph.ops import Code, Dims, Op, TensorType
from schemagraph.ops.kernels.arithmetic import (
    ADD,
    MAXIMUM,
    MINIMUM,
    MULTIPLY,
    Operation,
    apply,
    unknown_element,
    with_values,
)
from schemagraph.ops.kernels.elements import is_small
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
    if operation and (x.values or x.span) and set(dims) <= {1}:
        return with_values(x.dtype, dims, [_total(op, x, shape, operation)])
    return x.with_shape(dims)


def _total(op: Op, x: TensorType, shape: Dims, operation: Operation) -> Any:
    picks = operation in (MINIMUM, MAXIMUM)
    # A total of three floats depends on the order in which the runtime takes them.
    if x.values and is_small(shape) and (picks or x.dtype not in FLOATS or len(x.values) < 3):
        return reduce(partial(apply, op, operation, x.dtype), x.values)
    if x.span and x.dtype in INTEGERS:
        if picks and op.decide(at_least(product(shape), 1)):
            return x.span[operation is MAXIMUM]
        if operation is ADD and x.span[0] == x.span[1]:
            return apply(op, MULTIPLY, x.dtype, x.span[0], product(shape))
    return unknown_element(x.dtype)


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
