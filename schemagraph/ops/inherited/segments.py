"""Reductions over the rows that share an id."""

from functools import partial, reduce

from schemagraph.ir.types import INTEGERS
from schemagraph.ops import Code, Dims, Op, TensorType
from schemagraph.ops.kernels import arithmetic
from schemagraph.ops.kernels.elements import is_small
from schemagraph.symbolic import (
    UNKNOWN,
    less,
)


def rows(op: Op, data: TensorType, indices: TensorType) -> Dims:
    """The shape of each part of `data`, which has one for each of `indices`."""
    leading = op.shape(indices)
    shape = op.shape(data, at_least=len(leading))
    op.expect(indices, shape[: len(leading)])
    return shape[len(leading) :]


def sorted_segments(op: Op, data: TensorType, ids: TensorType) -> TensorType:
    """A row for each id up to the last."""
    op.shape(ids, 1)
    last = ids.values[-1] if ids.values else UNKNOWN
    return data.with_shape([op.fresh() if last is UNKNOWN else last + 1, *rows(op, data, ids)])


def unsorted_segments(
    op: Op, data: TensorType, ids: TensorType, segments: TensorType, operation: arithmetic.Operation | None
) -> TensorType:
    """Values are followed, since converters multiply dims together this way when they lower an einsum."""
    count, row = op.size(op.value_of(segments)), rows(op, data, ids)
    for own in ids.values or ():
        op.require(less(own, count), Code.INDEX_OUT_OF_RANGE, "{} names segment {} of {}", ids, own, count)
    dims = (count, *row)
    known = ids.values and all(isinstance(own, int) for own in ids.values) and data.dtype in INTEGERS
    if not (known and data.values and ids.values and operation and not row and is_small(dims)):
        return data.with_shape(dims)
    combine = partial(arithmetic.apply, op, operation, data.dtype)
    empty = {arithmetic.ADD: 0, arithmetic.MULTIPLY: 1}.get(operation, UNKNOWN)
    groups = [[value for value, own in zip(data.values, ids.values) if own == at] for at in range(dims[0])]
    return arithmetic.with_values(data.dtype, dims, [reduce(combine, group or [empty]) for group in groups])
