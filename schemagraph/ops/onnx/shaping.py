"""Ops that make tensors, or rearrange their axes."""

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Op, TensorType, rule, scalar, vector
from schemagraph.ops.kernels import creation, reshape, slicing
from schemagraph.ops.kernels.broadcast import broadcast_shapes, stretched, tile
from schemagraph.ops.kernels.slicing import Slice
from schemagraph.ops.onnx.common import attribute_or_input
from schemagraph.ops.types import type_of
from schemagraph.symbolic import UNKNOWN, Dim, ceildiv

_CONSTANT_TYPES = {
    "value_float": DataType.FLOAT32,
    "value_int": DataType.INT64,
    "value_string": DataType.STRING,
}


@rule("onnx", "Constant")
def constant(op: Op) -> TensorType:
    attributes = op.node.attributes
    op.require(len(attributes) == 1, Code.BAD_ATTRIBUTE, "a Constant has one value, not {}", len(attributes))
    [attribute] = attributes
    if attribute.tensors:
        return type_of(attribute.tensors[0])
    dtype = _CONSTANT_TYPES[attribute.name.removesuffix("s")]
    made = (vector if attribute.is_list else scalar)(dtype, attribute.value)
    return made.with_dtype(dtype) if dtype is DataType.STRING else made


@rule("onnx", "ConstantOfShape", reads_values=True)
def constant_of_shape(op: Op, shape: TensorType) -> TensorType:
    value = scalar(DataType.FLOAT32, 0.0) if op.get("value") is None else type_of(op["value"])
    if shape.values is None and not (shape.shape and isinstance(shape.shape[0], int)):
        return value.with_shape(None)
    return creation.filled(op, op.dims_in(shape), value)


@rule("onnx", "Range", reads_values=True)
def arange(op: Op, start: TensorType, limit: TensorType, delta: TensorType) -> TensorType:
    return creation.arange(op, start, limit, delta)


@rule("onnx", "Shape")
def shape_of(op: Op, x: TensorType) -> TensorType:
    return creation.shape_of(x, DataType.INT64, slice(op.get("start"), op.get("end")))


@rule("onnx", "Size")
def size_of(op: Op, x: TensorType) -> TensorType:
    return creation.size_of(x, DataType.INT64)


@rule("onnx", "Reshape", reads_values=True)
def reshape_to(op: Op, x: TensorType, shape: TensorType | None = None) -> TensorType:
    if shape is not None:
        op.shape(shape, 1)
    target = op["shape"] if shape is None else op.dims_in(shape)
    return reshape.reshape(op, x, target, zero_copies=not op.get("allowzero"))


@rule("onnx", "Flatten", reads_values=True)
def flatten(op: Op, x: TensorType) -> TensorType:
    return x.with_shape([UNKNOWN] * 2) if x.shape is None else reshape.flatten(op, x, op["axis"])


@rule("onnx", "Squeeze", reads_values=True)
def squeeze(op: Op, x: TensorType, axes: TensorType | None = None) -> TensorType:
    return reshape.squeeze(op, x, attribute_or_input(op, "axes", axes) or None)


@rule("onnx", "Unsqueeze", reads_values=True)
def unsqueeze(op: Op, x: TensorType, axes: TensorType | None = None) -> TensorType:
    return reshape.unsqueeze(op, x, attribute_or_input(op, "axes", axes) or ())


@rule("onnx", "Transpose", reads_values=True)
def transpose(op: Op, x: TensorType) -> TensorType:
    return reshape.transpose(op, x, op.get("perm"))


@rule("onnx", "Expand", reads_values=True)
def expand(op: Op, x: TensorType, shape: TensorType) -> TensorType:
    return stretched(x, broadcast_shapes(op, op.shape(x), tuple(map(op.size, op.dims_in(shape)))))


@rule("onnx", "Tile", reads_values=True)
def tile_by(op: Op, x: TensorType, repeats: TensorType) -> TensorType:
    return tile(op, x, op.dims_in(repeats))


@rule("onnx", "Concat", reads_values=True)
def concat(op: Op, *parts: TensorType) -> TensorType:
    return slicing.concat(op, parts, op.get("axis", 1))


@rule("onnx", "Split", reads_values=True)
def split(op: Op, x: TensorType, pieces: TensorType | None = None) -> list[TensorType]:
    axis, count = op.get("axis", 0), op.output_count
    if sizes := op.get("split") if pieces is None else op.dims_in(pieces):
        op.require(len(sizes) == count, Code.OUTPUT_COUNT, "{} pieces go to {} outputs", len(sizes), count)
        return slicing.split(op, x, axis, sizes)
    if op.version < 18:
        return slicing.split_evenly(op, x, axis, count)
    op.require(
        op["num_outputs"] == count, Code.OUTPUT_COUNT, "{} pieces go to {} outputs", op["num_outputs"], count
    )
    shape = op.shape(x, at_least=1)
    size = shape[op.axis(axis, len(shape))]
    each = ceildiv(size, count)  # Only the last piece is smaller.
    return slicing.split(op, x, axis, (*[each] * (count - 1), size - each * (count - 1)))


@rule("onnx", "Slice", reads_values=True)
def slice_of(
    op: Op,
    x: TensorType,
    starts: TensorType | None = None,
    ends: TensorType | None = None,
    axes: TensorType | None = None,
    steps: TensorType | None = None,
) -> TensorType:
    rank = len(op.shape(x))
    if axes is not None and axes.values is None:
        return x.with_shape([UNKNOWN] * rank)
    first, last = (op.dims_in(starts), op.dims_in(ends)) if starts and ends else (op["starts"], op["ends"])
    along = attribute_or_input(op, "axes", axes) or range(len(first))
    strides = (steps and op.dims_in(steps)) or (1,) * len(first)
    alike = len(first) == len(last) == len(along) == len(strides)
    op.require(alike, Code.SHAPE_MISMATCH, "starts, ends, axes and steps differ in length")
    cuts = dict(zip(op.axes(along, rank), map(Slice, first, last, strides)))
    return slicing.sliced(op, x, cuts, lowest_start=0)


@rule("onnx", "Pad", reads_values=True)
def pad(
    op: Op,
    x: TensorType,
    pads: TensorType | None = None,
    value: TensorType | None = None,
    axes: TensorType | None = None,
) -> TensorType:
    op.choice("mode", "constant", "reflect", "edge", "wrap")
    rank = len(op.shape(x))
    if axes is not None and axes.values is None:
        return x.with_shape([UNKNOWN] * rank)
    along = range(rank) if axes is None else op.axes(op.numbers_in(axes), rank)
    amounts: tuple[Dim, ...] = op.dims_in(pads) if pads else op.get("paddings") or op["pads"]
    message = "there are {} pads, but {} axes need two each"
    op.require(len(amounts) == 2 * len(along), Code.SHAPE_MISMATCH, message, len(amounts), len(along))
    return slicing.pad(op, x, dict(zip(along, zip(amounts, amounts[len(along) :]))))
