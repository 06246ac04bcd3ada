"""Ops that rearrange, stretch, join, split and pad tensors."""

from collections.abc import Sequence

from schemagraph.ir.types import INTEGERS, DataType
from schemagraph.ops import Code, Op, TensorType
from schemagraph.ops.inherited.operands import margins_in, number_in, sides, sizes_in
from schemagraph.ops.kernels import reshape, slicing
from schemagraph.ops.kernels.broadcast import require_stretches_to, stretched
from schemagraph.ops.kernels.elements import is_small
from schemagraph.ops.views import Broadcast, Concat, Pad, Reshape, Split, Transpose
from schemagraph.ops.views.movement import PadMode
from schemagraph.symbolic import (
    UNKNOWN,
    any_of,
    at_most,
    equal,
    total,
)

_PAD_MODES: dict[str, PadMode] = {"": "constant", "REFLECT": "reflect", "SYMMETRIC": "symmetric"}


def transpose(op: Op, x: TensorType, permutation: TensorType) -> Transpose:
    """The rank is known even when the order is not."""
    if permutation.values is None:
        rank = len(op.dims_in(permutation) if x.shape is None else x.shape)
        return Transpose(None, is_partial=True).giving(x.with_shape([UNKNOWN] * rank))
    return Transpose(op.numbers_in(permutation))


def broadcast_to(op: Op, x: TensorType, shape: TensorType) -> Broadcast:
    """Unlike ONNX's Expand, only `x` stretches."""
    target = sizes_in(op, shape)
    require_stretches_to(op, x, target)
    return Broadcast().giving(stretched(x, target))


def stack(op: Op, parts: Sequence[TensorType], axis: int) -> Concat:
    """Joins the node's inputs along a new axis, which each is first reshaped to have."""
    result = slicing.stack(op, parts, axis)
    dims = list(op.shape(result))
    dims[axis] = 1
    widened = result.with_shape(dims)
    operands = [Reshape(operands=(at,)).giving(widened) for at in range(len(parts))]
    return Concat(axis, operands=operands).giving(result)


def unstack(op: Op, x: TensorType, axis: int, count: int) -> Split:
    """The `count` slices of `x` along an axis, which they lose."""
    view = Split(axis, (1,) * count)
    if x.shape is None:
        return view.giving(*[x.with_shape(None)] * count)
    shape = op.shape(x, at_least=1)
    axis = op.axis(axis, len(shape))
    message = "{} has size {} on axis {}, but is unstacked into {}"
    op.same(shape[axis], count, Code.SHAPE_MISMATCH, message, x, shape[axis], axis, count)
    dims = (*shape[:axis], *shape[axis + 1 :])
    if x.values is None:
        return view.giving(*[x.with_shape(dims)] * count)
    pieces = [slicing.sliced(op, x, {axis: slicing.Cut(index, index + 1)}) for index in range(count)]
    return view.giving(*[reshape.viewed(piece, dims) for piece in pieces])


def split_sizes(op: Op, x: TensorType, pieces: TensorType, along: TensorType) -> Split:
    """A piece for each of the node's outputs. One size may be -1, for what the others leave."""
    op.expect(pieces, [op.output_count])
    shape = op.shape(x, at_least=1)
    axis, sizes = op.axis(number_in(op, along), len(shape)), pieces.values or (UNKNOWN,) * op.output_count
    op.require(sizes.count(-1) < 2, Code.BAD_VALUE, "{} has more than one -1", pieces)
    rest = shape[axis] - total(size for size in sizes if size != -1)
    return Split(axis, tuple(rest if size == -1 else size for size in sizes))


def pad(
    op: Op, x: TensorType, paddings: TensorType, value: TensorType | None = None, mirror: str = ""
) -> Pad:
    """`value` is input 2. `mirror` is SYMMETRIC or REFLECT, which leaves out the edge, to pad with a copy."""
    filler = op.value_of(value) if value else 0
    rank, _ = op.shape(paddings, 2)
    shape = op.shape(x, rank if x.shape is None and isinstance(rank, int) else None)
    margins = margins_in(op, paddings, len(shape))
    for size, margin in zip(shape, margins) if mirror else ():
        for amount in margin:
            fits = any_of([equal(amount, 0), at_most(amount, size - (mirror == "REFLECT"))])
            op.require(fits, Code.BAD_VALUE, "{} has size {}, too small to mirror {}", x, size, amount)
    padded = slicing.pad(op, x.with_shape(shape), dict(enumerate(margins)))
    if not mirror and x.values and len(shape) == 1 and x.dtype in INTEGERS and is_small(padded.shape):
        before, after = margins[0]  # A shape is padded with ones to give it a higher rank.
        if isinstance(before, int) and isinstance(after, int):
            padded = padded._replace(values=(*[filler] * before, *x.values, *[filler] * after))
    return Pad(
        *sides(margins),
        _PAD_MODES[mirror],
        operands=(0, 2) if value else None,
        is_partial=x.dtype is DataType.STRING and not value,
    ).giving(padded)
