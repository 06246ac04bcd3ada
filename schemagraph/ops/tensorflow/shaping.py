"""Ops that rearrange, cut and join tensors."""

from schemagraph.ops import Code, Op, TensorType, inherited
from schemagraph.ops.inherited import Masks, number_in, sized_slice, strided_slice, unstack
from schemagraph.ops.kernels import reshape, slicing
from schemagraph.ops.kernels.broadcast import require_stretches_to, tile
from schemagraph.ops.tensorflow.common import is_complex, shaped, tf_rule
from schemagraph.ops.tensorflow.operands import require_nonempty
from schemagraph.ops.tensorflow.variables import variable_in
from schemagraph.ops.types import vector
from schemagraph.ops.views import Concat, Reshape, Split, Tile, View


@tf_rule("Reshape", reads_values=True, kind="reshape")
def reshape_to(op: Op, x: TensorType, shape: TensorType) -> Reshape:
    if shape.shape:
        op.shape(shape, 1)
    return Reshape().giving(reshape.reshape(op, x, op.dims_in(shape)))


@tf_rule("Squeeze", reads_values=True, kind="reshape")
def squeeze(op: Op, x: TensorType) -> Reshape:
    return Reshape().giving(reshape.squeeze(op, x, op["squeeze_dims"] or None))


@tf_rule("ExpandDims", reads_values=True, kind="reshape")
def expand_dims(op: Op, x: TensorType, axis: TensorType) -> Reshape:
    return Reshape().giving(reshape.unsqueeze(op, x, [number_in(op, axis)]))


@tf_rule("Transpose ConjugateTranspose", reads_values=True, kind="transpose")
def transpose(op: Op, x: TensorType, permutation: TensorType) -> View:
    op.shape(permutation, 1)
    view = inherited.transpose(op, x, permutation)
    view.is_partial |= op.name == "ConjugateTranspose" and is_complex(x)
    return view


@tf_rule("InvertPermutation", reads_values=True)
def invert_permutation(op: Op, x: TensorType) -> TensorType:
    if x.values is None:
        return shaped(op.shape(x, 1))
    order = op.axes(op.numbers_in(x), len(x.values))
    return vector(x.dtype, sorted(range(len(order)), key=order.__getitem__))


@tf_rule("BroadcastTo", reads_values=True)
def broadcast_to(op: Op, x: TensorType, shape: TensorType) -> View:
    return inherited.broadcast_to(op, x, shape)


@tf_rule("Tile", reads_values=True)
def tile_by(op: Op, x: TensorType, repeats: TensorType) -> Tile:
    op.shape(repeats, 1)
    return Tile().giving(tile(op, x, op.dims_in(repeats)))


@tf_rule("Concat ConcatV2", reads_values=True, kind="concat")
def concat(op: Op, *inputs: TensorType) -> Concat:
    axis, first = (inputs[0], 1) if op.name == "Concat" else (inputs[-1], 0)
    return Concat(number_in(op, axis), operands=range(first, first + op["N"]))


@tf_rule("Pack", reads_values=True)
def pack(op: Op, *parts: TensorType) -> View:
    return inherited.stack(op, parts, op["axis"])


@tf_rule("Unpack", reads_values=True)
def unpack(op: Op, x: TensorType) -> View:
    return unstack(op, x, op["axis"], op["num"])


@tf_rule("Split", reads_values=True, kind="split")
def split(op: Op, axis: TensorType, x: TensorType) -> Split:
    along = number_in(op, axis)
    return Split(along, slicing.even_pieces(op, x, along, op["num_split"]), operands=(1,))


@tf_rule("SplitV", reads_values=True, kind="split")
def split_sizes(op: Op, x: TensorType, pieces: TensorType, along: TensorType) -> View:
    op.require(pieces.values != (-1,), Code.BAD_VALUE, "{} must give the size of the only piece", pieces)
    return inherited.split_sizes(op, x, pieces, along)


@tf_rule("Slice", reads_values=True, kind="slice")
def slice_of(op: Op, x: TensorType, begin: TensorType, sizes: TensorType) -> View:
    return sized_slice(op, x, op.dims_in(begin), op.dims_in(sizes))


@tf_rule("StridedSlice", reads_values=True, kind="slice")
def subscript(op: Op, x: TensorType, begin: TensorType, end: TensorType, strides: TensorType) -> View:
    masks = Masks(*[op[f"{name}_mask"] for name in Masks._fields])
    return strided_slice(op, x, op.dims_in(begin), op.dims_in(end), op.dims_in(strides), masks)


@tf_rule("TensorStridedSliceUpdate", reads_values=True)
@tf_rule("ResourceStridedSliceAssign", reads_values=True, pure=False)
def assign_subscript(op: Op, x: TensorType, *inputs: TensorType) -> TensorType:
    """The value may have more axes than the slice, if they are of size 1."""
    x, value = variable_in(op, x) if op.name.startswith("Resource") else x, inputs[-1]
    part = op.shape(subscript(op, x, *inputs[:-1]).result)
    if 0 not in part:
        require_stretches_to(op, value, (1,) * (len(value.shape or ()) - len(part)) + part)
    return shaped(x.shape)


@tf_rule("XlaDynamicSlice", reads_values=True)
def clamped_slice(op: Op, x: TensorType, begin: TensorType, sizes: TensorType) -> TensorType:
    """The start is moved so that the slice fits."""
    dims = op.dims_in(sizes)
    op.expect(begin, [len(dims), *[1] * (len(begin.shape or ()) - 1)])
    return shaped(sized_slice(op, x, (0,) * len(dims), dims).sizes)


@tf_rule("XlaDynamicUpdateSlice")
def assign_clamped_slice(op: Op, x: TensorType, update: TensorType, begin: TensorType) -> TensorType:
    op.shape(begin, 1)
    clamped_slice(op, x, begin, vector(None, op.shape(update, len(op.shape(x)))))
    return x


@tf_rule("Pad PadV2 MirrorPad", reads_values=True, kind="pad")
def pad(op: Op, x: TensorType, paddings: TensorType, value: TensorType | None = None) -> View:
    if op.get("mode") == "REFLECT":
        require_nonempty(op, x)
    return inherited.pad(op, x, paddings, value, op.get("mode", ""))


@tf_rule("SpaceToBatchND BatchToSpaceND", reads_values=True)
def move_blocks(op: Op, x: TensorType, block: TensorType, margins: TensorType) -> View:
    move = inherited.space_to_batch if op.name.startswith("Space") else inherited.batch_to_space
    return move(op, x, op.dims_in(block), margins)


@tf_rule("SpaceToBatch BatchToSpace", reads_values=True)
def move_square_blocks(op: Op, x: TensorType, margins: TensorType) -> View:
    op.shape(x, 4)
    return move_blocks(op, x, vector(None, [op["block_size"]] * 2), margins)
