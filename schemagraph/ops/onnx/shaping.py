"""Ops that rearrange or repeat a tensor's axes."""

from schemagraph.ops import Code, Op, TensorType, rule
from schemagraph.ops.kernels import reshape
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
from schemagraph.ops.views import Broadcast, DepthToSpace, Reshape, SpaceToDepth, Tile, Transpose
from schemagraph.symbolic import UNKNOWN, equal, product


@rule("onnx", "Reshape", reads_values=True, kind="reshape")
def reshape_to(op: Op, x: TensorType, shape: Given = None) -> Reshape:
    if shape is not None:
        op.shape(shape, 1)
    target = op["shape"] if shape is None else op.dims_in(shape)
    zero_copies = lenient_choice(op, "allowzero", 0, 1) != 1
    if not zero_copies and 0 in target and -1 in target:
        message = "with allowzero, the target {} cannot hold 0 and -1"
        op.require(x.shape is None or equal(product(x.shape), 0), Code.BAD_VALUE, message, target)
        op.should(False, message, target)
    return Reshape().giving(reshape.reshape(op, x, target, zero_copies=zero_copies))


@rule("onnx", "Flatten", reads_values=True, kind="reshape")
def flatten(op: Op, x: TensorType) -> Reshape:
    if op.version < 11:
        not_negative(op, "axis")
    return Reshape().giving(
        x.with_shape([UNKNOWN] * 2) if x.shape is None else reshape.flatten(op, x, op["axis"])
    )


@rule("onnx", "Squeeze", reads_values=True, kind="reshape")
def squeeze(op: Op, x: TensorType, axes: Given = None) -> Reshape:
    implemented_if(op, axes is not None or len(op.inputs) == 1, "axes that are named but left empty")
    if axes is not None and op.shape(axes, 1) and axes.values is None and (count := len(op.dims_in(axes))):
        return Reshape().giving(x.with_shape([UNKNOWN] * (len(op.shape(x, at_least=count)) - count)))
    return Reshape().giving(reshape.squeeze(op, x, attribute_or_input(op, "axes", axes) or None))


@rule("onnx", "Unsqueeze", reads_values=True, kind="reshape")
@rule("onnx", "ExpandDims", domain=MICROSOFT, reads_values=True, kind="reshape")
def unsqueeze(op: Op, x: TensorType, axes: Given = None) -> Reshape:
    if axes is not None and axes.shape != ():
        op.shape(axes, 1)
    if axes is not None and axes.values is None and (count := len(op.dims_in(axes))):
        return Reshape().giving(x.with_shape([UNKNOWN] * (len(op.shape(x)) + count)))
    return Reshape().giving(reshape.unsqueeze(op, x, attribute_or_input(op, "axes", axes) or ()))


@rule("onnx", "Transpose", reads_values=True, kind="transpose")
def transpose(op: Op, x: TensorType) -> Transpose:
    if (order := op.get("perm")) is not None:
        rank = len(order) if x.shape is None else len(x.shape)
        require_attribute(op, "perm", sorted(order) == list(range(rank)), "an order of {} axes", rank)
    return Transpose(order)


@rule("onnx", "Expand", reads_values=True)
def expand(op: Op, x: TensorType, shape: TensorType) -> Broadcast:
    if op.version < 13:
        op.shape(shape, 1)
    elif shape.shape:
        shape = as_vector(op, shape)
    return Broadcast().giving(
        stretched(x, broadcast_shapes(op, op.shape(x), tuple(map(op.size, op.dims_in(shape)))))
    )


@rule("onnx", "Tile", reads_values=True)
def tile_by(op: Op, x: TensorType, repeats: TensorType) -> Tile:
    op.shape(repeats, 1)
    if repeats.values is None and x.shape is not None:
        op.expect(repeats, [len(x.shape)])
        return Tile().giving(x.with_shape([UNKNOWN] * len(x.shape)))
    return Tile().giving(tile(op, x, op.dims_in(repeats)))


@rule("onnx", "DepthToSpace", "SpaceToDepth")
def move_blocks(op: Op, x: TensorType) -> DepthToSpace | SpaceToDepth:
    view = DepthToSpace if op.name == "DepthToSpace" else SpaceToDepth
    return view(op.positive("blocksize"), "NC*", channels_outermost=op.choice("mode", "DCR", "CRD") == "CRD")
