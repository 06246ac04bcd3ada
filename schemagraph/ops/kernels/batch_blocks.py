"""Moves blocks of the spatial axes into the batch and back, which is how dilation is often written."""

from schemagraph.ops import Code, Dims, Op, TensorType
from schemagraph.symbolic import Dim, at_least, divisible, floordiv, product


def margins_in(op: Op, x: TensorType, count: int) -> list[tuple[Dim, Dim]]:
    """The rows of a `[count, 2]` input: how much goes before and after each axis."""
    op.expect(x, [count, 2])
    amounts = op.dims_in(x if x.values is not None else x.with_shape([2 * count]))
    for amount in amounts:
        op.require(at_least(amount, 0), Code.BAD_VALUE, "{} holds {}, which is negative", x, amount)
    return list(zip(amounts[::2], amounts[1::2]))


def space_to_batch(op: Op, x: TensorType, block: Dims, paddings: TensorType) -> TensorType:
    """Pad the axes after the batch, and make a batch entry of each position within a block."""
    batch, *dims = _checked(op, x, block)
    for axis, (step, (before, after)) in enumerate(zip(block, margins_in(op, paddings, len(block)))):
        padded = op.simplify(dims[axis] + before + after)
        message = "{} is padded to {} on axis {}, which is no multiple of {}"
        op.require(divisible(padded, step), Code.SHAPE_MISMATCH, message, x, padded, axis + 1, step)
        dims[axis] = floordiv(padded, step)
    return x.with_shape([batch * product(block), *dims])


def batch_to_space(op: Op, x: TensorType, block: Dims, crops: TensorType) -> TensorType:
    """The inverse of `space_to_batch`."""
    batch, *dims = _checked(op, x, block)
    count = product(block)
    message = "{} has a batch of {}, which is no multiple of {}"
    op.require(divisible(batch, count), Code.SHAPE_MISMATCH, message, x, batch, count)
    for axis, (step, (before, after)) in enumerate(zip(block, margins_in(op, crops, len(block)))):
        dims[axis] = op.size(dims[axis] * step - before - after)
    return x.with_shape([floordiv(batch, count), *dims])


def _checked(op: Op, x: TensorType, block: Dims) -> Dims:
    for step in block:
        op.require(at_least(step, 1), Code.BAD_VALUE, "a block of {} must be positive", block)
    return op.shape(x, at_least=len(block) + 1)
