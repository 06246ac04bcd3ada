"""Resizes, and the moves of spatial blocks into the batch and back by which dilation is often written."""

from typing import Literal

from schemagraph.ops import Code, Dims, Op, TensorType
from schemagraph.ops.inherited.operands import margins_in, sides
from schemagraph.ops.views import BatchToSpace, Resize, SpaceToBatch
from schemagraph.symbolic import at_least, divisible, floordiv, product


def resize(op: Op, mode: Literal["nearest", "linear", "cubic"], result: TensorType) -> Resize:
    """Reads the attributes `align_corners` and `half_pixel_centers`. No mode describes the two together."""
    corners, centers = op.get("align_corners", False), op.get("half_pixel_centers", False)
    if mode != "nearest":
        view = Resize(mode, "align_corners" if corners else "half_pixel" if centers else "asymmetric")
    elif corners:
        view = Resize(mode, "align_corners", "round_prefer_ceil")
    else:
        view = Resize(mode, "pixel_end" if centers else "asymmetric", "floor")
    view.layout, view.is_partial = "N*C", bool(corners and centers)
    return view.giving(result)


def space_to_batch(op: Op, x: TensorType, block: Dims, paddings: TensorType) -> SpaceToBatch:
    """Pad the axes after the batch, and make a batch entry of each position within a block."""
    batch, *dims = _checked(op, x, block)
    margins = margins_in(op, paddings, len(block))
    for axis, (step, (before, after)) in enumerate(zip(block, margins)):
        padded = op.simplify(dims[axis] + before + after)
        message = "{} is padded to {} on axis {}, which is no multiple of {}"
        op.require(divisible(padded, step), Code.SHAPE_MISMATCH, message, x, padded, axis + 1, step)
        dims[axis] = floordiv(padded, step)
    return SpaceToBatch(block, *sides(margins)).giving(x.with_shape([batch * product(block), *dims]))


def batch_to_space(op: Op, x: TensorType, block: Dims, crops: TensorType) -> BatchToSpace:
    """The inverse of `space_to_batch`."""
    batch, *dims = _checked(op, x, block)
    count = product(block)
    message = "{} has a batch of {}, which is no multiple of {}"
    op.require(divisible(batch, count), Code.SHAPE_MISMATCH, message, x, batch, count)
    margins = margins_in(op, crops, len(block))
    for axis, (step, (before, after)) in enumerate(zip(block, margins)):
        dims[axis] = op.size(dims[axis] * step - before - after)
    return BatchToSpace(block, *sides(margins)).giving(x.with_shape([floordiv(batch, count), *dims]))


def _checked(op: Op, x: TensorType, block: Dims) -> Dims:
    for step in block:
        op.require(at_least(step, 1), Code.BAD_VALUE, "a block of {} must be positive", block)
    return op.shape(x, at_least=len(block) + 1)
