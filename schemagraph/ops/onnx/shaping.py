"""Ops that rearrange or repeat a tensor's axes."""

from schemagraph.ops import Code, Op, TensorType, rule
from schemagraph.ops.kernels import blocks, reshape
from schemagraph.ops.kernels.broadcast import broadcast_shapes, stretched, tile
from schemagraph.ops.onnx.common import (
    MICROSOFT,
    Given,
    as_vector,
    attribute_or_input,
    implemented_if,
    lenient_choice,
    not_negative,
    require_attribute,
)
from schemagraph.symbolic import UNKNOWN, equal, product


@rule("onnx", "Reshape", reads_values=True)
def reshape_to(op: Op, x: TensorType, shape: Given = None) -> TensorType:
    if shape is not None:
        op.shape(shape, 1)
    target = op["shape"] if shape is None else op.dims_in(shape)
    zero_copies = lenient_choice(op, "allowzero", 0, 1) != 1
    if not zero_copies and 0 in target and -1 in target:
        message = "with allowzero, the target {} cannot hold 0 and -1"
        op.require(x.shape is None or equal(product(x.shape), 0), Code.BAD_VALUE, message, target)
        op.should(False, message, target)
    return reshape.reshape(op, x, target, zero_copies=zero_copies)


@rule("onnx", "Flatten", reads_values=True)
def flatten(op: Op, x: TensorType) -> TensorType:
    if op.version < 11:
        not_negative(op, "axis")
    return x.with_shape([UNKNOWN] * 2) if x.shape is None else reshape.flatten(op, x, op["axis"])


@rule("onnx", "Squeeze", reads_values=True)
def squeeze(op: Op, x: TensorType, axes: Given = None) -> TensorType:
    implemented_if(op, axes is not None or len(op.inputs) == 1, "axes that are named but left empty")
    if axes is not None and op.shape(axes, 1) and axes.values is None and (count := len(op.dims_in(axes))):
        return x.with_shape([UNKNOWN] * (len(op.shape(x, at_least=count)) - count))
    return reshape.squeeze(op, x, attribute_or_input(op, "axes", axes) or None)


@rule("onnx", "Unsqueeze", reads_values=True)
@rule("onnx", "ExpandDims", domain=MICROSOFT, reads_values=True)
def unsqueeze(op: Op, x: TensorType, axes: Given = None) -> TensorType:
    if axes is not None and axes.shape != ():
        op.shape(axes, 1)
    if axes is not None and axes.values is None and (count := len(op.dims_in(axes))):
        return x.with_shape([UNKNOWN] * (len(op.shape(x)) + count))
    return reshape.unsqueeze(op, x, attribute_or_input(op, "axes", axes) or ())


@rule("onnx", "Transpose", reads_values=True)
def transpose(op: Op, x: TensorType) -> TensorType:
    if (order := op.get("perm")) is not None:
        rank = len(order) if x.shape is None else len(x.shape)
        require_attribute(op, "perm", sorted(order) == list(range(rank)), "an order of {} axes", rank)
    return reshape.transpose(op, x, order)


@rule("onnx", "Expand", reads_values=True)
def expand(op: Op, x: TensorType, shape: TensorType) -> TensorType:
    if op.version < 13:
        op.shape(shape, 1)
    elif shape.shape:
        shape = as_vector(op, shape)
    return stretched(x, broadcast_shapes(op, op.shape(x), tuple(map(op.size, op.dims_in(shape)))))


@rule("onnx", "Tile", reads_values=True)
def tile_by(op: Op, x: TensorType, repeats: TensorType) -> TensorType:
    op.shape(repeats, 1)
    if repeats.values is None and x.shape is not None:
        op.expect(repeats, [len(x.shape)])
        return x.with_shape([UNKNOWN] * len(x.shape))
    return tile(op, x, op.dims_in(repeats))


@rule("onnx", "DepthToSpace", "SpaceToDepth")
def move_blocks(op: Op, x: TensorType) -> TensorType:
    op.choice("mode", "DCR", "CRD")
    batch, depth, height, width = op.shape(x, 4)
    move = blocks.depth_to_space if op.name == "DepthToSpace" else blocks.space_to_depth
    image = move(op, x, op.positive("blocksize"), height=height, width=width, depth=depth)
    return x.with_shape([batch, image.depth, image.height, image.width])
