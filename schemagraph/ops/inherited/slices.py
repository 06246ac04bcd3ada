"""TensorFlow's and TFLite's ways of cutting a tensor, as plain slices."""

from collections.abc import Sequence
from typing import NamedTuple

from schemagraph.ops import Code, Dims, Op, TensorType
from schemagraph.ops.kernels.reshape import viewed
from schemagraph.ops.kernels.slicing import Cut, sliced, taken
from schemagraph.ops.views import Slice
from schemagraph.symbolic import UNKNOWN, Dim, all_of, at_least, at_most, choose, equal, greater, less


class Masks(NamedTuple):
    """Bit `i` of each speaks of entry `i` of a subscript such as `x[1:, ..., None, 0]`."""

    begin: int = 0
    end: int = 0
    ellipsis: int = 0
    new_axis: int = 0
    shrink_axis: int = 0


def strided_slice(op: Op, x: TensorType, begin: Dims, end: Dims, strides: Dims, masks: Masks) -> Slice:
    """NumPy's basic indexing, with an entry of the subscript in each element of the three lists."""
    count = len(begin)
    op.require(
        count == len(end) == len(strides), Code.SHAPE_MISMATCH, "begin, end and strides differ in length"
    )
    entries = (1 << count) - 1
    ellipses = (masks.ellipsis & entries).bit_count()
    op.require(
        ellipses < 2, Code.BAD_ATTRIBUTE, "a subscript has one ellipsis at most", attribute="ellipsis_mask"
    )
    indexed = count - ((masks.ellipsis | masks.new_axis) & entries).bit_count()
    shape = op.shape(x, at_least=indexed)
    cuts = {}
    kept: list[int | None] = []  # The axis of `x` behind each axis of the result; None for a new one.
    axis = 0
    for entry in range(count):
        from_start, to_end, ellipsis, new_axis, shrink = (mask >> entry & 1 for mask in masks)
        if ellipsis:
            kept += range(axis, axis + len(shape) - indexed)
            axis += len(shape) - indexed
            continue
        if new_axis:
            kept.append(None)
            continue
        if shrink:
            cuts[axis] = _single(op, x, shape[axis], begin[entry], strides[entry])
        else:
            cuts[axis] = Cut(
                None if from_start else begin[entry], None if to_end else end[entry], strides[entry]
            )
            kept.append(axis)
        axis += 1
    kept += range(axis, len(shape))
    view = Slice.of(op, x, cuts)
    return view.giving(
        viewed(view.outputs(op, x), [1 if axis is None else view.sizes[axis] for axis in kept])
    )


def _single(op: Op, x: TensorType, size: Dim, index: Dim, stride: Dim) -> Cut:
    op.require(greater(stride, 0), Code.BAD_VALUE, "a single index cannot have a stride of {}", stride)
    inside = all_of([less(index, size), at_least(index, -size)])
    op.require(inside, Code.INDEX_OUT_OF_RANGE, "{} has size {}, and no index {}", x, size, index)
    return Cut(index, None if index == -1 else index + 1)


def sized_slice(op: Op, x: TensorType, begin: Dims, sizes: Dims) -> Slice:
    """The block of `sizes` at `begin`, which must lie inside `x`. A size of -1 takes the rest of its axis."""
    op.require(len(begin) == len(sizes), Code.SHAPE_MISMATCH, "begin and size differ in length")
    dims = []
    for axis, (dim, start, size) in enumerate(zip(op.shape(x, len(begin)), begin, sizes)):
        length = (
            UNKNOWN
            if size is UNKNOWN
            else choose(op.context.facts.reduce(equal(size, -1)), dim - start, size)
        )
        inside = all_of([at_least(start, 0), at_least(length, 0), at_most(start + length, dim)])
        message = "{} has size {} on axis {}, and no run of {} from {}"
        op.require(inside, Code.INDEX_OUT_OF_RANGE, message, x, dim, axis, size, start)
        dims.append(length)
    view = Slice(begin, (1,) * len(dims), tuple(dims))
    if x.values is None:
        return view.giving(x.with_shape(dims))
    cuts = {axis: Cut(start, start + length) for axis, (start, length) in enumerate(zip(begin, dims))}
    return view.giving(viewed(sliced(op, x, cuts), dims))


def reverse(op: Op, x: TensorType, axes: Sequence[int] | None) -> Slice:
    """Reverses some axes, which count from the front. None if they are not known."""
    shape = x.shape or ()
    if axes is None or x.shape is None:
        unknown = (UNKNOWN,) * len(shape)
        return Slice(unknown, unknown, shape, is_partial=True).giving(x.with_shape(x.shape))
    starts = tuple(size - 1 if axis in axes else 0 for axis, size in enumerate(shape))
    steps = tuple(-1 if axis in axes else 1 for axis in range(len(shape)))
    return Slice(starts, steps, shape).giving(x if x.values is None else taken(x, starts, steps, shape))
