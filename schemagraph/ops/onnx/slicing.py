"""Ops that cut tensors up, join them and pad them."""

from schemagraph.ir.types import DataType
from schemagraph.limits import MAX_RANK
from schemagraph.ops import Code, Dims, Op, TensorType, rule, scalar
from schemagraph.ops.kernels import slicing
from schemagraph.ops.kernels.arithmetic import cast
from schemagraph.ops.kernels.broadcast import stretched
from schemagraph.ops.kernels.elements import is_small
from schemagraph.ops.kernels.slicing import Cut
from schemagraph.ops.onnx.common import (
    Given,
    as_vector,
    disputed,
    implemented_if,
    implemented_unless_empty,
    require_attribute,
    require_scalars,
)
from schemagraph.ops.views import Concat, Pad, Slice, Split
from schemagraph.symbolic import UNKNOWN, Dim, any_of, at_least, ceildiv, less, maximum, minimum

_LARGEST_INTEGERS = (2**31 - 1, 2**63 - 1)


@rule("onnx", "Concat", reads_values=True, kind="concat")
def concat(op: Op, *parts: TensorType) -> Concat:
    return Concat(op.get("axis", 1))


@rule("onnx", "Split", reads_values=True, kind="split")
def split(op: Op, x: TensorType, pieces: Given = None) -> Split:
    axis, count = op.get("axis", 0), op.output_count
    stated = op.get("num_outputs")
    op.expect(pieces, [UNKNOWN])
    if sizes := op.get("split") if pieces is None else op.dims_in(pieces):
        require_attribute(op, "num_outputs", stated is None, "absent when the pieces are given")
        op.require(len(sizes) == count, Code.OUTPUT_COUNT, "{} pieces go to {} outputs", len(sizes), count)
        return Split(axis, sizes)
    if op.version < 18 or stated is None:
        op.should(op.version < 18, "either split or num_outputs should be given")
        return Split(axis, slicing.even_pieces(op, x, axis, count))
    op.require(stated == count, Code.OUTPUT_COUNT, "{} pieces go to {} outputs", stated, count)
    shape = op.shape(x, at_least=1)
    size = shape[op.axis(axis, len(shape))]
    each = ceildiv(size, count)  # Only the last piece is smaller.
    last = size - each * (count - 1)
    message = "{} has size {} on axis {}, too small for {} pieces of {} and a last one"
    op.require(at_least(last, 0), Code.SHAPE_MISMATCH, message, x, size, axis, count - 1, each)
    return Split(axis, (*[each] * (count - 1), last))


@rule("onnx", "Slice", reads_values=True, kind="slice")
def slice_of(
    op: Op,
    x: TensorType,
    starts: Given = None,
    ends: Given = None,
    axes: Given = None,
    steps: Given = None,
) -> Slice:
    lengths = [op.shape(control, 1)[0] for control in filter(None, (starts, ends, axes, steps))]
    count = next((length for length in lengths or [0] if isinstance(length, int)), UNKNOWN)
    shape = op.shape(x, at_least=1)
    rank = len(shape)
    if (axes and axes.values is None) or not isinstance(count, int) or count > MAX_RANK:
        return Slice.unknown(x, rank)
    first, last = (
        (_entries(starts, count), _entries(ends, count)) if starts and ends else (op["starts"], op["ends"])
    )
    along = op.get("axes", range(len(first))) if axes is None else op.numbers_in(axes) or range(len(first))
    strides = (steps and _entries(steps, count)) or (1,) * len(first)
    alike = len(first) == len(last) == len(along) == len(strides)
    op.require(alike, Code.SHAPE_MISMATCH, "starts, ends, axes and steps differ in length")
    cuts = dict(zip(op.axes(along, rank), map(Cut, first, last, strides)))
    for axis, cut in cuts.items():
        if cut.stop in _LARGEST_INTEGERS and op.decide(less(cut.step, 0)):
            _, to_the_front = slicing.positions(op, shape[axis], cut._replace(stop=None), lowest_start=0)
            disputed(op, 0, to_the_front, "the largest integer as a backward slice's end")
            cuts[axis] = cut._replace(stop=None)
    return Slice.of(op, x, cuts, lowest_start=0)


def _entries(control: TensorType, count: int) -> Dims:
    """The elements of a vector, of which there are `count` unless its shape gives another number."""
    [length] = control.shape or [UNKNOWN]
    return control.values or (UNKNOWN,) * (min(length, MAX_RANK + 1) if isinstance(length, int) else count)


@rule("onnx", "Pad", reads_values=True, kind="pad")
def pad(
    op: Op,
    x: TensorType,
    pads: Given = None,
    value: Given = None,
    axes: Given = None,
) -> Pad:
    mode = op.choice("mode", "constant", "reflect", "edge", "wrap")
    op.should(mode != "wrap" or op.version >= 19, "wrap mode needs opset 19", attribute="mode")
    require_scalars(op, value)
    for control in filter(None, (pads, axes)):
        op.shape(control, 1)
    if axes and axes.values is not None:
        implemented_if(op, axes.dtype is not DataType.INT32, "constant axes of int32")
    shape = op.shape(x)
    rank = len(shape)
    if (axes and axes.values is None) or (pads and not isinstance(op.shape(pads, 1)[0], int)):
        return Pad((UNKNOWN,) * rank, (UNKNOWN,) * rank, mode)
    along = range(rank) if axes is None else op.axes(op.numbers_in(axes), rank)
    amounts: tuple[Dim, ...] = op.dims_in(pads) if pads else op.get("paddings") or op["pads"]
    message = "there are {} pads, but {} axes need two each"
    op.require(len(amounts) == 2 * len(along), Code.SHAPE_MISMATCH, message, len(amounts), len(along))
    padding = dict(zip(along, zip(amounts, amounts[len(along) :])))
    if mode == "wrap":
        implemented_unless_empty(op, *shape)
    if mode != "constant":
        for axis, (before, after) in padding.items():
            _require_source(
                op, x, shape[axis] + minimum(before, 0) + minimum(after, 0), maximum(before, after)
            )
    margins = [padding.get(axis, (0, 0)) for axis in range(rank)]
    view = Pad(
        [pair[0] for pair in margins],
        [pair[1] for pair in margins],
        mode,
        op.get("value", 0.0),
        operands=(0, 2),
    )
    result = view.outputs(op, x)
    only_adds = all(isinstance(amount, int) and amount >= 0 for amount in amounts)
    if not (x.values and mode == "constant" and only_adds and is_small(result.shape)):
        return view.giving(result)
    fill = value or cast(op, scalar(DataType.FLOAT32, op.get("value", 0.0)), x.dtype)
    for axis, pair in padding.items():
        dims = op.shape(x)
        front, back = (stretched(fill, [*dims[:axis], size, *dims[axis + 1 :]]) for size in pair)
        x = slicing.concat(op, [front, x, back], axis)
    return view.giving(x)


def _require_source(op: Op, x: TensorType, size: Dim, added: Dim) -> None:
    """Require that an axis has the elements that are to be copied into its padding."""
    needed = added + 1 if op["mode"] == "reflect" else 1
    message = "{} has {} elements on an axis, too few to pad it by {} in {} mode"
    enough = any_of([less(added, 1), at_least(size, needed)])
    op.require(enough, Code.SHAPE_MISMATCH, message, x, size, added, op["mode"])


@rule("onnx", "CenterCropPad", reads_values=True)
def center_crop_pad(op: Op, x: TensorType, shape: TensorType) -> TensorType:
    dims = list(op.shape(x))
    axes = op.axes(op.get("axes") or range(len(dims)), len(dims))
    op.expect(as_vector(op, shape) if shape.shape == () else shape, [len(axes)])
    implemented_if(op, shape.dtype is not DataType.INT32, "a shape of int32")
    for axis, size in zip(axes, shape.values or (UNKNOWN,) * len(axes)):
        dims[axis] = op.size(size)
    return x.with_shape(dims)
