"""Resizes, and the moves of spatial blocks into the batch and back by which dilation is often written."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, Self

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Dims, Op, TensorType
from schemagraph.ops.inherited.operands import margins_in, sides
from schemagraph.ops.kernels.reals import rounded
from schemagraph.ops.views import BatchToSpace, Resize, SpaceToBatch
from schemagraph.symbolic import at_least, divisible, floordiv, product

_MAX_CHECKED_SIZE = 2**13


class _Nearest(Resize):
    """The kernels find positions in float32, and TFLite's for uint8 in 16-bit fixed point.

    At fixed sizes for which rounding makes either pick another element, the view is partial.
    """

    def explicit(self, operands: Sequence[TensorType | None], results: Sequence[TensorType]) -> Self:
        x = operands[0] or TensorType()
        axes = list(zip(x.shape or (), results[0].shape or ()))[1:3]
        sizes = [(old, new) for old, new in axes if isinstance(old, int) and isinstance(new, int)]
        is_exact = all(self._picks_exactly(old, new, x.dtype) for old, new in sizes)
        return self if is_exact else replace(self, is_partial=True)

    def _picks_exactly(self, old: int, new: int, dtype: DataType | None) -> bool:
        aligns = self.coordinates == "align_corners"
        up, down = (old - 1, new - 1) if aligns else (old, new)
        if max(old, new) > _MAX_CHECKED_SIZE or down < 1:
            return down < 1
        scale, shift = rounded(up / down, DataType.FLOAT32), self.coordinates == "pixel_end"
        for at in range(new):
            exact = ((2 * at + shift) * up + aligns * down) // (2 * down)
            found = {math.floor(rounded((at + shift / 2) * scale, DataType.FLOAT32) + aligns / 2)}
            if dtype is DataType.UINT8 and not (aligns or shift):
                found.add(at * ((old << 16) // new + 1) >> 16)
            if {min(each, old - 1) for each in found} != {exact}:
                return False
        return True


def resize(op: Op, mode: Literal["nearest", "linear", "cubic"], result: TensorType) -> Resize:
    """Reads the attributes `align_corners` and `half_pixel_centers`. No mode describes the two together."""
    corners, centers = op.get("align_corners", False), op.get("half_pixel_centers", False)
    if mode != "nearest":
        view = Resize(mode, "align_corners" if corners else "half_pixel" if centers else "asymmetric")
    elif corners:
        view = _Nearest(mode, "align_corners", "round_prefer_ceil")
    else:
        view = _Nearest(mode, "pixel_end" if centers else "asymmetric", "floor")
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
