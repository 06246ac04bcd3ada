"""The ops that TFLite took from TensorFlow unchanged, where they are more than a call to another kernel."""

from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import Any

from schemagraph.ir.types import INTEGERS, DataType
from schemagraph.ops import Code, Dims, Op, TensorType, tensor
from schemagraph.ops.kernels import arithmetic, creation, reshape, slicing
from schemagraph.ops.kernels.batch_blocks import margins_in
from schemagraph.ops.kernels.broadcast import require_stretches_to, stretched
from schemagraph.ops.kernels.control import Iteration, loop
from schemagraph.ops.kernels.elements import is_small
from schemagraph.ops.op import Body
from schemagraph.symbolic import (
    UNKNOWN,
    Dim,
    Truth,
    any_of,
    at_least,
    at_most,
    equal,
    less,
    total,
)


def sizes_in(op: Op, x: TensorType) -> Dims:
    """The elements of an input that is a shape."""
    return tuple(map(op.size, op.dims_in(x)))


def number_in(op: Op, x: TensorType) -> int:
    """The one element of an input that is an axis. Gives up unless it is known."""
    op.value_of(x)
    number: int = op.numbers_in(x)[0]
    return number


def transpose(op: Op, x: TensorType, permutation: TensorType) -> TensorType:
    """The rank is known even when the order is not."""
    if permutation.values is None:
        return x.with_shape([UNKNOWN] * len(op.dims_in(permutation) if x.shape is None else x.shape))
    return reshape.transpose(op, x, op.numbers_in(permutation))


def broadcast_to(op: Op, x: TensorType, shape: TensorType) -> TensorType:
    """Unlike ONNX's Expand, only `x` stretches."""
    target = sizes_in(op, shape)
    require_stretches_to(op, x, target)
    return stretched(x, target)


def split_sizes(op: Op, x: TensorType, pieces: TensorType, along: TensorType) -> list[TensorType]:
    """A piece for each of the node's outputs. One size may be -1, for what the others leave."""
    op.expect(pieces, [op.output_count])
    shape = op.shape(x, at_least=1)
    axis, sizes = op.axis(number_in(op, along), len(shape)), pieces.values or (UNKNOWN,) * op.output_count
    op.require(sizes.count(-1) < 2, Code.BAD_VALUE, "{} has more than one -1", pieces)
    rest = shape[axis] - total(size for size in sizes if size != -1)
    return slicing.split(op, x, axis, tuple(rest if size == -1 else size for size in sizes))


def pad(op: Op, x: TensorType, paddings: TensorType, mirror: str = "", filler: Any = UNKNOWN) -> TensorType:
    """`mirror` is SYMMETRIC or REFLECT, which leaves out the edge, if the padding is a copy of the inside."""
    rank, _ = op.shape(paddings, 2)
    shape = op.shape(x, rank if x.shape is None and isinstance(rank, int) else None)
    margins = margins_in(op, paddings, len(shape))
    for size, margin in zip(shape, margins) if mirror else ():
        for amount in margin:
            fits = any_of([equal(amount, 0), at_most(amount, size - (mirror == "REFLECT"))])
            op.require(fits, Code.BAD_VALUE, "{} has size {}, too small to mirror {}", x, size, amount)
    padded = slicing.pad(op, x.with_shape(shape), dict(enumerate(margins)))
    if mirror or not (x.values and len(shape) == 1 and x.dtype in INTEGERS and is_small(padded.shape)):
        return padded
    before, after = margins[0]  # A shape is padded with ones to give it a higher rank.
    if not (isinstance(before, int) and isinstance(after, int)):
        return padded
    return padded._replace(values=(*[filler] * before, *x.values, *[filler] * after))


def named_scalar(op: Op, x: TensorType) -> TensorType:
    """Gives an unknown integer a symbol, so that it cancels in `size + (target - size)`, or is clipped."""
    unknown = x.shape == () and x.values is None and x.dtype in (DataType.INT32, DataType.INT64)
    return x._replace(values=(op.fresh(at_least=-(2**63)),)) if unknown else x


def arange(op: Op, start: TensorType, limit: TensorType, delta: TensorType) -> TensorType:
    """Steps that lead away from the limit are a fault, and not an empty range."""
    first, end, step = map(op.value_of, (start, limit, delta))
    if start.dtype in INTEGERS and isinstance(step, int):
        message = "steps of {} lead away from {} when they start at {}"
        op.require(at_least((end - first) * step, 0), Code.BAD_VALUE, message, step, end, first)
    return creation.arange(op, start, limit, delta, in_double=False)


def bitcast(op: Op, x: TensorType, dtype: DataType) -> TensorType:
    """A wider element is a last axis of narrower ones."""
    before, after = x.dtype and x.dtype.bits, dtype.bits
    if x.shape is None or not before or not after:
        return TensorType(dtype)
    if before >= after:
        return tensor(dtype, x.shape if before == after else [*x.shape, before // after])
    *leading, last = op.shape(x, at_least=1)
    message = "{} has a last axis of {}, but one {} takes {}"
    op.same(last, after // before, Code.SHAPE_MISMATCH, message, x, last, dtype, after // before)
    return tensor(dtype, leading)


def select_rows(op: Op, condition: TensorType, then: TensorType, otherwise: TensorType) -> TensorType:
    """Nothing broadcasts, but the condition may be a scalar, or a vector that chooses whole rows."""
    shape = otherwise.shape if then.shape is None else op.expect(otherwise, then.shape)
    if shape and condition.shape and len(condition.shape) == 1 < len(shape):
        return then.with_shape([*op.expect(condition, shape[:1]), *shape[1:]])
    if condition.shape and (shape is not None or len(condition.shape) > 1):
        shape = condition.shape if shape is None else op.expect(condition, shape)
    has_values = then.values or otherwise.values
    return arithmetic.select(op, condition, then, otherwise) if has_values else then.with_shape(shape)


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


def while_loop(
    op: Op,
    condition: Body,
    body: Body,
    initial: Sequence[TensorType],
    truth: Callable[[Op, TensorType], Truth],
) -> list[TensorType]:
    """Both bodies take the whole state. `truth` reads the condition's result."""

    def verdict(outputs: Sequence[TensorType]) -> Truth:
        op.require(len(outputs) == 1, Code.OUTPUT_COUNT, "{} must give one result", condition.label)
        return truth(op, outputs[0])

    def step(state: Sequence[TensorType], index: Dim, assuming: Truth) -> Iteration:
        ran = op.trace(body, state, assuming)
        tested = op.trace(condition, ran.outputs, assuming)
        return Iteration([ran, tested], ran.outputs, (), verdict(tested.outputs))

    return loop(op, step, initial, verdict(op.call(condition, initial))).state
