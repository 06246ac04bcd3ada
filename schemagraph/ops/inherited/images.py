"""Resizes, and the moves of spatial blocks into the batch and back by which dilation is often written."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Literal, Self

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Dims, Op, TensorType
from schemagraph.ops.inherited.operands import margins_in, sides
from schemagraph.ops.kernels.reals import rounded
from schemagraph.ops.views import BatchToSpace, Resize, SpaceToBatch
from schemagraph.symbolic import Dim, at_least, divisible, floordiv, product

_LONGEST_CHECKED_AXIS = 2**14
_single = partial(rounded, dtype=DataType.FLOAT32)


class _Nearest(Resize):
    """At a few sizes, float32 puts a position across a pixel's edge. The view is then partial."""

    def explicit(self, operands: Sequence[TensorType | None], results: Sequence[TensorType]) -> Self:
        before, after = ((x and x.shape) or () for x in (operands[0], results[0]))
        fixed = [
            (old, new) for old, new in zip(before, after) if isinstance(old, int) and isinstance(new, int)
        ]
        is_exact = bool(before) and all(self._is_exact(*sizes) for sizes in zip(before, after))
        if is_exact and results[0].dtype is DataType.UINT8 and self.coordinates == "asymmetric":
            is_exact = all(_is_exact_in_fixed_point(old, new) for old, new in fixed if old != new)
        return self if is_exact else replace(self, is_partial=True)

    def _is_exact(self, old: Dim, new: Dim) -> bool:
        """Whether float32 finds the right pixels, both by multiplying by a ratio and by dividing."""
        corners = self.coordinates == "align_corners"
        if not (isinstance(old, int) and isinstance(new, int)):  # Only a power of two is safe at every size.
            return old == new or (
                not corners and any(new == old * 2**n or old == new * 2**n for n in range(1, 9))
            )
        span, count = old - corners, new - corners
        if span < 1 or count < 1 or span == count:
            return True
        offset, rounding = (self.coordinates == "pixel_end") / 2, corners / 2
        step, scale = _single(span / count), _single(count / span)
        return new <= _LONGEST_CHECKED_AXIS and all(
            math.floor(found + rounding) == math.floor((at + offset) * span / count + rounding)
            for at in range(new)
            for found in (_single((at + offset) * step), _single((at + offset) / scale))
        )


def _is_exact_in_fixed_point(old: int, new: int) -> bool:
    """TFLite's kernel for uint8 steps by a ratio with 16 fractional bits, rounded up."""
    return all(at * ((old << 16) // new + 1) >> 16 == at * old // new for at in range(min(new, 1 << 16)))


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
