"""Ops that make tensors, rearrange their axes, cut them up or join them."""

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, GiveUp, Op, TensorType, inherited, roles, scalar, tensor, vector
from schemagraph.ops.inherited import Masks, number_in, sized_slice, sizes_in, strided_slice, unstack
from schemagraph.ops.kernels import creation, reshape, slicing
from schemagraph.ops.kernels.arithmetic import cast
from schemagraph.ops.kernels.broadcast import broadcast_shapes, tile
from schemagraph.ops.tflite.common import QUANTIZED, builtin, require_dtype, require_elements, unscaled
from schemagraph.ops.tflite.unchecked import read_as, read_with_shape
from schemagraph.ops.views import Broadcast, Concat, Fill, Reshape, Sizes, Slice, Split, Tile, View
from schemagraph.symbolic import UNKNOWN, at_least, at_most, ceildiv, maximum, minimum, unequal


@builtin("SHAPE", "input -> shape:index", ignores_scales=True)
def shape_of(op: Op, x: TensorType) -> Sizes:
    return Sizes().giving(creation.shape_of(x, op.choice("out_type", DataType.INT32, DataType.INT64)))


@builtin("RANK", "input -> rank:int32", ignores_scales=True)
def rank_of(op: Op, x: TensorType) -> Sizes:
    return Sizes().giving(
        tensor(DataType.INT32, ()) if x.shape is None else scalar(DataType.INT32, len(x.shape))
    )


@builtin("FILL", "dims:index/1 value:Any/0 -> output:Any", reads_values=True, ignores_scales=True)
def fill(op: Op, dims: TensorType, value: TensorType) -> View:
    view = Fill.of(value)
    is_plain = not view.is_partial and value.dtype not in QUANTIZED
    return (view if is_plain else Broadcast(operands=(1,))).giving(
        creation.filled(op, op.dims_in(dims), value)
    )


@builtin("RANGE", "start:Number/0 limit:Number/0 delta:Number/0 -> output:Number", reads_values=True)
def arange(op: Op, start: TensorType, limit: TensorType, delta: TensorType) -> View:
    return inherited.arange(op, start, limit, delta)


@builtin(
    "RANDOM_STANDARD_NORMAL RANDOM_UNIFORM",
    "shape:index/1 -> output",
    reads_values=True,
    kind="random",
    pure=False,
)
def random(op: Op, shape: TensorType) -> TensorType:
    has_rank = isinstance(op.shape(shape, 1)[0], int)
    return tensor(op.get("output_dtype", DataType.FLOAT32), sizes_in(op, shape) if has_rank else None)


@builtin("RESHAPE", "input:Any shape? -> output:Any", reads_values=True, kind="reshape", ignores_scales=True)
def reshape_to(op: Op, x: TensorType, shape: TensorType | None = None) -> Reshape:
    """The options give the target unless the second input is an int32 vector. There, `[0]` is a scalar."""
    if shape and (shape.dtype is None or shape.shape is None):
        raise GiveUp("the type of its shape input is not known")
    if shape and shape.dtype is DataType.INT32 and len(op.shape(shape)) == 1:
        return Reshape().giving(reshape.reshape(op, x, op.dims_in(shape)))
    target = op.get("new_shape", ())
    return Reshape().giving(reshape.reshape(op, x, () if target == (0,) else target))


@builtin("SQUEEZE", "input:Any/<=8 -> output:Any", reads_values=True, kind="reshape", ignores_scales=True)
def squeeze(op: Op, x: TensorType) -> Reshape:
    if x.dtype and (stored := op.get("output_dtype", x.dtype)).bits != x.dtype.bits:
        op.fail(Code.DTYPE_MISMATCH, "{} is {}, but the output is {}", x, x.dtype, stored)
    return Reshape().giving(reshape.squeeze(op, x, op.get("squeeze_dims") or None))


@builtin(
    "EXPAND_DIMS",
    "input:Any axis:index -> output:Any",
    reads_values=True,
    kind="reshape",
    ignores_scales=True,
)
def expand_dims(op: Op, x: TensorType, axis: TensorType) -> Reshape:
    return Reshape().giving(reshape.unsqueeze(op, x, [number_in(op, axis)]))


@builtin(
    "TRANSPOSE",
    "input:Any/<=8 perm:int32~/1 -> output:Any",
    reads_values=True,
    kind="transpose",
    ignores_scales=True,
)
def transpose(op: Op, x: TensorType, order: TensorType) -> View:
    return inherited.transpose(op, x, order)


@builtin("BROADCAST_TO", "input:Any shape:index/1 -> output:Any", reads_values=True, ignores_scales=True)
def broadcast_to(op: Op, x: TensorType, shape: TensorType) -> View:
    return inherited.broadcast_to(op, x, shape)


@builtin("BROADCAST_ARGS", "a:Index/1 b:Index/1 -> shape:Index", reads_values=True)
def broadcast_args(op: Op, a: TensorType, b: TensorType) -> Sizes:
    return Sizes().giving(vector(a.dtype, broadcast_shapes(op, op.dims_in(a), op.dims_in(b))))


@builtin("TILE", "input:Any multiples:index -> output:Any", reads_values=True, ignores_scales=True)
def tile_by(op: Op, x: TensorType, multiples: TensorType) -> Tile:
    return Tile().giving(tile(op, x, op.dims_in(multiples)))


@builtin("CONCATENATION", "values:Any+ -> output:Any", reads_values=True, kind="concat")
def concatenation(op: Op, *parts: TensorType) -> Concat:
    """Scalars are joined as if each were a vector of one. Of the others, only uint8's are rescaled."""
    op.choice("fused_activation_function", "NONE")
    if all(part.shape == () for part in parts):
        view = inherited.stack(op, parts, op.choice("axis", 0))
        view.ignores_scales = True
        return view
    view = Concat(op["axis"], ignores_scales=parts[0].dtype is not DataType.UINT8)
    return view if view.ignores_scales else view.giving(unscaled(view.outputs(op, *parts)))


@builtin("PACK", "values:Any+ -> output:Any", reads_values=True, ignores_scales=True)
def pack(op: Op, *parts: TensorType) -> View:
    count = op["values_count"]
    op.require(
        count == len(parts), Code.INPUT_COUNT, "values_count is {}, but there are {}", count, len(parts)
    )
    return inherited.stack(op, parts, op["axis"])


def _piece_count(op: Op, attribute: str) -> int:
    count = op.positive(attribute)
    op.require(
        count == op.output_count, Code.OUTPUT_COUNT, "{} pieces go to {} outputs", count, op.output_count
    )
    return count


def _first(op: Op, axis: TensorType) -> TensorType:
    """The kernels that split read one element of their axis, however many it has."""
    if axis.shape is None or set(axis.shape) <= {1}:
        return axis
    read_with_shape(op, axis, ())
    return TensorType(axis.dtype, (), axis.values and axis.values[:1])


@builtin("UNPACK", "input:Any -> outputs:Any+", reads_values=True, ignores_scales=True)
def unpack(op: Op, x: TensorType) -> View:
    require_elements(op, x, *x.shape or ())
    return unstack(op, x, op["axis"], _piece_count(op, "num"))


@builtin(
    "SPLIT", "axis:int32~ input:Any -> outputs:Any+", reads_values=True, kind="split", ignores_scales=True
)
def split(op: Op, axis: TensorType, x: TensorType) -> Split:
    along = number_in(op, _first(op, axis))
    return Split(along, slicing.even_pieces(op, x, along, _piece_count(op, "num_splits")), operands=(1,))


@builtin(
    "SPLIT_V",
    "input:Any sizes:index axis:int32~ -> outputs:Any+",
    reads_values=True,
    kind="split",
    ignores_scales=True,
)
def split_v(op: Op, x: TensorType, pieces: TensorType, axis: TensorType) -> View:
    _piece_count(op, "num_splits")
    return inherited.split_sizes(op, x, pieces, _first(op, axis))


@builtin(
    "SLICE",
    "input:Any begin:Index/1 size:Index/1 -> output:Any",
    reads_values=True,
    kind="slice",
    ignores_scales=True,
)
def slice_of(op: Op, x: TensorType, begin: TensorType, size: TensorType) -> View:
    return sized_slice(op, x, op.dims_in(begin), op.dims_in(size))


@builtin(
    "STRIDED_SLICE",
    "input:Any begin:int32/1 end:int32/1 strides:int32/1 -> output:Any",
    reads_values=True,
    kind="slice",
    ignores_scales=True,
)
def strided(op: Op, x: TensorType, *subscript: TensorType) -> View:
    begin, end, strides = map(op.dims_in, subscript)
    op.expect(subscript[1], [len(begin)])
    read_with_shape(op, subscript[2], [len(begin)])
    strides = strides[: len(begin)]
    masks = Masks(*(op[f"{name}_mask"] for name in Masks._fields))
    if _is_malformed(masks, len(begin), x):
        op.should(False, "its masks do not describe a subscript of {} entries for {}", len(begin), x)
        raise GiveUp("its subscript is malformed")
    if not op["offset"]:
        # Unlike TensorFlow's, the kernel applies `begin_mask` to a single index too.
        begin = tuple(
            0 if (masks.begin & masks.shrink_axis) >> at & 1 else start for at, start in enumerate(begin)
        )
        return strided_slice(op, x, begin, end, strides, masks)
    if masks.ellipsis or masks.new_axis or len(begin) != len(op.shape(x)):
        raise GiveUp("with `offset`, it needs a start and an end for each axis")
    # Each end is then a distance from its start, and is not clamped.
    kept = [pair for axis, pair in enumerate(zip(end, strides)) if not masks.shrink_axis >> axis & 1]
    for _, stride in kept:
        op.require(unequal(stride, 0), Code.BAD_VALUE, "a slice's step is zero")
    sizes = tuple(maximum(ceildiv(distance, stride), 0) for distance, stride in kept)
    unknown = (UNKNOWN,) * len(begin)
    return Slice(unknown, strides, unknown if masks.shrink_axis else sizes, is_partial=True).giving(
        x.with_shape(sizes)
    )


def _is_malformed(masks: Masks, count: int, x: TensorType) -> bool:
    """True for a subscript of `count` entries that the kernel runs, but does not read as NumPy would.

    The kernel takes an ellipsis for at least one axis, unless it is the last entry.
    """
    axisless = masks.ellipsis | masks.new_axis
    if axisless >> count or masks.ellipsis.bit_count() > 1 or masks.ellipsis & masks.new_axis:
        return True
    has_inner_ellipsis = 0 < masks.ellipsis.bit_length() < count
    return x.shape is not None and count - axisless.bit_count() + has_inner_ellipsis > len(x.shape)


@builtin("DYNAMIC_UPDATE_SLICE", "operand:Any/<=8 update:Any start:index -> output:Any")
def dynamic_update_slice(op: Op, x: TensorType, update: TensorType, start: TensorType) -> TensorType:
    shape = op.shape(x)
    op.expect(start, [len(shape)])
    for size, room in zip(op.shape(update, len(shape)), shape):
        op.require(at_most(size, room), Code.SHAPE_MISMATCH, "{} does not fit inside {}", update, x)
    return x


@builtin(
    "PAD PADV2",
    "input:Any/<=5 paddings value:Any? -> output:Any",
    reads_values=True,
    kind="pad",
    ignores_scales=True,
)
def pad(op: Op, x: TensorType, paddings: TensorType, value: TensorType | None = None) -> View:
    if paddings.dtype is DataType.BOOL:
        paddings = cast(op, paddings, DataType.INT32)
    require_dtype(op, paddings, DataType.INT8, DataType.INT16, DataType.INT32, DataType.INT64)
    view = inherited.pad(op, x, paddings, value)
    return view if value else view.giving(unscaled(view.result))  # It pads with the zero point.


@builtin(
    "MIRROR_PAD",
    "input:Any paddings:index ignored* -> output:Any",
    reads_values=True,
    kind="pad",
    ignores_scales=True,
)
def mirror_pad(op: Op, x: TensorType, paddings: TensorType, *ignored: TensorType) -> View:
    op.should(not ignored, "it takes 2 inputs, and ignores the others")
    return inherited.pad(op, x, paddings, mirror=op.choice("mode", "REFLECT", "SYMMETRIC"))


@builtin(
    "DILATE", "input:Any dilations:int32/1 value:Any -> output:Any", reads_values=True, roles=roles.through
)
def dilate(op: Op, x: TensorType, dilations: TensorType, value: TensorType) -> TensorType:
    steps = op.dims_in(dilations)
    for step in steps:
        op.require(at_least(step, 1), Code.BAD_VALUE, "{} must be positive", dilations)
    return x.with_shape(op.size((dim - 1) * step + 1) for dim, step in zip(op.shape(x, len(steps)), steps))


@builtin("REVERSE_V2", "input:Any/<=8 axes:int32/1 -> output:Any", reads_values=True, ignores_scales=True)
def reverse(op: Op, x: TensorType, axes: TensorType) -> View:
    require_elements(op, axes, *op.shape(axes, 1))
    if x.shape is None or axes.values is None:
        return inherited.reverse(op, x, None)
    return inherited.reverse(op, x, op.axes(op.numbers_in(axes), len(x.shape)))


@builtin("REVERSE_SEQUENCE", "input:Any lengths:index -> output:Any", reads_values=True)
def reverse_sequence(op: Op, x: TensorType, lengths: TensorType) -> TensorType:
    shape = op.shape(x)
    for name in ("seq_dim", "batch_dim"):
        op.require(op[name] >= 0, Code.BAD_AXIS, "{!r} may not be negative", name, attribute=name)
    axis, batch_axis = op.axes([op["seq_dim"], op["batch_dim"]], len(shape), "batch_dim")
    op.expect(lengths, [shape[batch_axis]])
    for length in lengths.values or ():
        message = "{} holds {}, but the sequences have {} steps"
        op.require(at_most(length, shape[axis]), Code.BAD_VALUE, message, lengths, length, shape[axis])
    return x.with_shape(shape)


@builtin("MATRIX_DIAG", "diagonal:Any -> output:Any")
def matrix_diag(op: Op, diagonal: TensorType) -> TensorType:
    shape = op.shape(diagonal, at_least=1)
    return diagonal.with_shape([*shape, shape[-1]])


@builtin("MATRIX_SET_DIAG", "input:Any diagonal -> output:Any")
def matrix_set_diag(op: Op, x: TensorType, diagonal: TensorType) -> TensorType:
    if x.shape is not None:
        *batch, rows, columns = op.shape(x, at_least=2)
        read_with_shape(op, diagonal, [*batch, minimum(rows, columns)])
    read_as(op, diagonal, x.dtype)
    return x


@builtin("BITCAST", "input -> output")
def bitcast(op: Op, x: TensorType) -> TensorType:
    return inherited.bitcast(op, x, op["output_dtype"])


@builtin("RFFT2D", "input:float32 fft_length:int32 -> output:complex64", reads_values=True)
def rfft2d(op: Op, x: TensorType, lengths: TensorType) -> TensorType:
    op.expect(lengths, [2])
    rows, columns = sizes = op.dims_in(lengths)
    for size in sizes:
        if isinstance(size, int) and (size < 1 or size.bit_count() > 1):
            op.fail(Code.BAD_VALUE, "{} holds {}, which is no power of two", lengths, size)
    return tensor(DataType.COMPLEX64, [*op.shape(x, at_least=2)[:-2], rows, columns // 2 + 1])
