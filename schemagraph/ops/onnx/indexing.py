"""Ops that pick elements by index or by value."""

from typing import TypeVar

from schemagraph.ir.types import FLOATS, DataType
from schemagraph.ops import Code, Op, TensorType, rule, scalar, tensor, vector
from schemagraph.ops.kernels import indexing
from schemagraph.ops.kernels.creation import arange
from schemagraph.ops.kernels.reals import truncate
from schemagraph.ops.kernels.reduction import top_k
from schemagraph.ops.kernels.reshape import viewed
from schemagraph.ops.onnx.common import (
    MICROSOFT,
    Given,
    as_vector,
    disputed,
    first_in,
    lenient_choice,
    not_negative,
    padded,
    require_attribute,
    require_scalars,
    size_of,
)
from schemagraph.ops.views import (
    Gather,
    GatherElements,
    GatherNd,
    NonZero,
    OneHot,
    ScatterElements,
    ScatterNd,
    TopK,
    UpdateCache,
)
from schemagraph.ops.views.indexing import ScatterFunction
from schemagraph.ops.views.nesting import Nest
from schemagraph.symbolic import UNKNOWN, Dim, all_of, at_least, equal, maximum, minimum, product

Scatter = TypeVar("Scatter", ScatterElements, ScatterNd)

_SCATTERS: dict[str, ScatterFunction] = {
    "none": "replace",
    "add": "add",
    "mul": "multiply",
    "max": "maximum",
    "min": "minimum",
}


def _require_indexable(op: Op, data: TensorType, indices: TensorType, axes: slice) -> None:
    """No index fits an empty axis, whatever its value."""
    if data.shape and 0 in data.shape[axes]:
        message = "{} indexes an empty axis of {}"
        op.require(equal(size_of(indices), 0), Code.INDEX_OUT_OF_RANGE, message, indices, data)


def _along_axis(op: Op) -> slice:
    return slice(op["axis"], op["axis"] + 1 or None)


@rule("onnx", "Gather", reads_values=True, kind="gather")
@rule("onnx", "GatherElements", reads_values=True)
def gather(op: Op, data: TensorType, indices: TensorType) -> Gather | GatherElements:
    _require_indexable(op, data, indices, _along_axis(op))
    return Gather(op["axis"]) if op.name == "Gather" else GatherElements(op["axis"])


@rule("onnx", "GatherND", reads_values=True)
@rule("onnx", "GatherND", domain=MICROSOFT, reads_values=True)
def gather_nd(op: Op, data: TensorType, indices: TensorType) -> GatherNd:
    batch_dims = not_negative(op, "batch_dims")
    op.shape(data, at_least=batch_dims + 1)
    if indices.shape and isinstance(depth := indices.shape[-1], int):
        _require_indexable(op, data, indices, slice(batch_dims, batch_dims + depth))
    batches = zip(*((x.shape or ())[:batch_dims] for x in (data, indices)))  # onnxruntime lets them differ.
    return GatherNd(batch_dims, is_partial=not op.decide(all_of(equal(*pair) for pair in batches)))


def _scattered(op: Op, view: Scatter, data: TensorType, indices: TensorType, updates: TensorType) -> Scatter:
    newer = ("max", "min") * (op.version >= 18) + ("mean",) * (op.version >= 29)
    reduction = lenient_choice(op, "reduction", "none", "add", "mul", *newer)
    view.function, view.is_partial = _SCATTERS.get(reduction, "replace"), reduction not in _SCATTERS
    replaces = reduction == "none"
    return view.giving(
        indexing.overwritten(data, indices, updates) if replaces else data.with_shape(data.shape)
    )


@rule("onnx", "ScatterND", reads_values=True)
def scatter_nd(op: Op, data: TensorType, indices: TensorType, updates: TensorType) -> ScatterNd:
    indexing.scatter_nd(op, data, indices, updates)
    return _scattered(op, ScatterNd(), data, indices, updates)


@rule("onnx", "Scatter", "ScatterElements", reads_values=True)
def scatter_elements(op: Op, data: TensorType, indices: TensorType, updates: TensorType) -> ScatterElements:
    _require_indexable(op, data, indices, _along_axis(op))
    if (picked := indexing.gather_elements(op, data, indices, op["axis"]).shape) is not None:
        op.expect(updates, picked)
    return _scattered(op, ScatterElements(op["axis"]), data, indices, updates)


@rule("onnx", "TopK", reads_values=True)
def top(op: Op, x: TensorType, k: Given = None) -> TopK:
    op.expect(k, [1])
    values = top_k(op, x, op.positive("k") if k is None else op.value_of(k), op["axis"])
    return TopK(op["axis"], op.get("largest", 1) == 1).giving(values, values.with_dtype(DataType.INT64))


@rule("onnx", "NonZero", reads_values=True)
def non_zero(op: Op, x: TensorType) -> NonZero:
    return NonZero(is_partial=not x.shape).giving(_nonzero_type(op, x))


def _nonzero_type(op: Op, x: TensorType) -> TensorType:
    rank = UNKNOWN if x.shape is None else len(x.shape) or disputed(op, 0, 1, "a scalar")
    count = indexing.count_nonzero(op, x)
    if rank == 1 and (found := _nonzero_positions(x)):
        return viewed(found, [1, count])
    if rank == 1 and x.shape == (count,) and count is not UNKNOWN:  # Before Range, this was how to count.
        positions = arange(op, *(scalar(DataType.INT64, each) for each in (0, count, 1)))
        return viewed(positions, [1, count])
    return tensor(DataType.INT64, [rank, count])


def _nonzero_positions(flags: TensorType) -> Given:
    if flags.values is None or not all(isinstance(flag, int | float) for flag in flags.values):
        return None
    return vector(DataType.INT64, [at for at, flag in enumerate(flags.values) if flag])


@rule("onnx", "Compress", reads_values=True)
def compress(op: Op, x: TensorType, condition: TensorType) -> TensorType:
    dims, axis = _along_or_flat(op, x)
    condition = as_vector(op, condition)
    [length] = op.shape(condition, 1)
    if x.shape is not None and op.version >= 11:
        op.shape(x, at_least=1)
    if isinstance(size := dims[axis], int) and condition.values:  # Flags past the end are ignored.
        condition = vector(condition.dtype, condition.values[:size])
    if x.values and (found := _nonzero_positions(condition)):
        return indexing.gather(op, viewed(x, dims), found, axis)
    dims[axis] = indexing.count_nonzero(op, condition, minimum(length, size))
    return x.with_shape(dims)


def _along_or_flat(op: Op, x: TensorType) -> tuple[list[Dim], int]:
    """The dims and the axis that an op works on. With no `axis` attribute, it flattens its input first."""
    if op.get("axis") is None:
        return [UNKNOWN if x.shape is None else product(x.shape)], 0
    shape = op.shape(x)
    return list(shape), op.axis(op["axis"], len(shape))


@rule("onnx", "OneHot", reads_values=True)
def one_hot(op: Op, indices: TensorType, depth: TensorType, values: TensorType) -> OneHot:
    require_scalars(op, depth)
    op.expect(values, [2])
    count = truncate(op, op.value_of(depth)) if depth.dtype in FLOATS else op.value_of(depth)
    op.require(at_least(count, 1), Code.BAD_VALUE, "{} is {}, but must be positive", depth, count)
    off, on = Nest(op).pieces(2, [1, 1])
    view = OneHot(op["axis"], op.fresh() if count is UNKNOWN else count, values.dtype, allows_negative=True)
    view.operands, view.is_partial = (0, on, off), indices.dtype in FLOATS
    return view


@rule("onnx", "ReverseSequence", reads_values=True)
def reverse_sequence(op: Op, x: TensorType, lengths: TensorType) -> TensorType:
    batch_axis, time_axis = lenient_choice(op, "batch_axis", 1, 0), lenient_choice(op, "time_axis", 0, 1)
    require_attribute(op, "batch_axis", batch_axis < 2, "0 or 1")
    require_attribute(op, "time_axis", batch_axis != time_axis < 2, "0 or 1, and not the batch axis")
    time_axis = int(time_axis != 0)
    batch_axis = 1 - time_axis
    shape = op.shape(x, at_least=2)
    op.expect(lengths, [shape[batch_axis]])
    indexing.require_in_range(op, lengths, shape[time_axis] + 1, negative=False)
    return x.with_shape(shape)


@rule("onnx", "TensorScatter", reads_values=True)
def tensor_scatter(op: Op, cache: TensorType, update: TensorType, positions: Given = None) -> UpdateCache:
    wraps = op.choice("mode", "linear", "circular") == "circular"
    shape = op.shape(cache, at_least=2)
    axis = op.axis(op["axis"], len(shape))
    require_attribute(op, "axis", axis > 0, "another than the batch axis")
    view = UpdateCache(axis, operands=(1, 0, 2), is_partial=wraps)
    view.giving(view.outputs(op, update, cache, positions))
    if positions:
        length = op.expect(update, [UNKNOWN] * len(shape))[axis]
        indexing.require_in_range(
            op, positions, UNKNOWN if wraps else shape[axis] - length + 1, negative=False
        )
    return view


@rule("onnx", "Unique")
def unique(op: Op, x: TensorType) -> list[TensorType]:
    dims, axis = _along_or_flat(op, x)
    length, dims[axis] = dims[axis], op.fresh(dims[axis])
    return [
        x.with_shape(dims),
        *(tensor(DataType.INT64, [size]) for size in (dims[axis], length, dims[axis])),
    ]


@rule("onnx", "NonMaxSuppression", reads_values=True)
def non_max_suppression(
    op: Op, boxes: TensorType, scores: TensorType, per_class: Given = None, *thresholds: Given
) -> TensorType:
    op.choice("center_point_box", 0, 1)
    limit, overlap, _ = (x and first_in(op, x) for x in padded((per_class, *thresholds), 3))
    if isinstance(overlap, float) and limit != 0 and per_class:
        op.require(0 <= overlap <= 1, Code.BAD_VALUE, "iou_threshold is {}, but must be from 0 to 1", overlap)
    batch, count, _ = op.expect(boxes, [UNKNOWN, UNKNOWN, 4])
    batch, classes, count = op.expect(scores, [batch, UNKNOWN, count], Code.SHAPE_MISMATCH)
    most = 0 if limit is None else maximum(limit, 0)
    return tensor(
        DataType.INT64, [op.fresh(batch * classes * (count if most is UNKNOWN else minimum(count, most))), 3]
    )
