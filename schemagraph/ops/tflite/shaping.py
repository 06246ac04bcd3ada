"""Ops that make tensors, rearrange their axes, cut them up or join them."""

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, GiveUp, Op, TensorType, scalar, tensor, vector
from schemagraph.ops.kernels import creation, reshape, slicing
from schemagraph.ops.kernels.batch_blocks import margins_in
from schemagraph.ops.kernels.broadcast import broadcast_shapes, require_stretches_to, stretched, tile
from schemagraph.ops.kernels.slicing import Slice
from schemagraph.ops.kernels.strided_slice import Masks, sized_slice, strided_slice, unstack
from schemagraph.ops.tflite.common import builtin
from schemagraph.symbolic import UNKNOWN, at_least, at_most, total


def axis_in(op: Op, axis: TensorType) -> int:
    """The one element of an input, which must be known."""
    op.value_of(axis)
    value: int = op.numbers_in(axis)[0]
    return value


@builtin("SHAPE", "input -> shape:index")
def shape_of(op: Op, x: TensorType) -> TensorType:
    return creation.shape_of(x, op.choice("out_type", DataType.INT32, DataType.INT64))


@builtin("RANK", "input -> rank:int32")
def rank_of(op: Op, x: TensorType) -> TensorType:
    return tensor(DataType.INT32, ()) if x.shape is None else scalar(DataType.INT32, len(x.shape))


@builtin("FILL", "dims:index value:Any -> output:Any", reads_values=True)
def fill(op: Op, dims: TensorType, value: TensorType) -> TensorType:
    op.shape(dims, 1), op.shape(value, 0)
    return creation.filled(op, op.dims_in(dims), value)


@builtin("RANGE", "start:Number limit:Number delta:Number -> output:Number", reads_values=True)
def arange(op: Op, start: TensorType, limit: TensorType, delta: TensorType) -> TensorType:
    return creation.arange(op, start, limit, delta)


@builtin("RANDOM_STANDARD_NORMAL RANDOM_UNIFORM", "shape:index -> output", reads_values=True)
def random(op: Op, shape: TensorType) -> TensorType:
    op.shape(shape, 1)
    return tensor(op.get("output_dtype", DataType.FLOAT32), map(op.size, op.dims_in(shape)))


@builtin("RESHAPE", "input:Any shape? -> output:Any", reads_values=True)
def reshape_to(op: Op, x: TensorType, shape: TensorType | None = None) -> TensorType:
    """The options give the target unless the second input is an int32 vector. There, `[0]` is a scalar."""
    if shape and (shape.dtype is None or shape.shape is None):
        raise GiveUp("the type of its shape input is not known")
    if shape and shape.dtype is DataType.INT32 and len(op.shape(shape)) == 1:
        return reshape.reshape(op, x, op.dims_in(shape))
    target = op.get("new_shape", ())
    return reshape.reshape(op, x, () if target == (0,) else target)


@builtin("SQUEEZE", "input:Any -> output:Any", reads_values=True)
def squeeze(op: Op, x: TensorType) -> TensorType:
    return reshape.squeeze(op, x, op.get("squeeze_dims") or None)


@builtin("EXPAND_DIMS", "input:Any axis:index -> output:Any", reads_values=True)
def expand_dims(op: Op, x: TensorType, axis: TensorType) -> TensorType:
    return reshape.unsqueeze(op, x, [axis_in(op, axis)])


@builtin("TRANSPOSE", "input:Any perm:int32 -> output:Any", reads_values=True)
def transpose(op: Op, x: TensorType, order: TensorType) -> TensorType:
    op.shape(order, 1)
    return reshape.transpose(op, x, op.numbers_in(order))


@builtin("BROADCAST_TO", "input:Any shape:index -> output:Any", reads_values=True)
def broadcast_to(op: Op, x: TensorType, shape: TensorType) -> TensorType:
    op.shape(shape, 1)
    target = tuple(map(op.size, op.dims_in(shape)))
    require_stretches_to(op, x, target)
    return stretched(x, target)


@builtin("BROADCAST_ARGS", "a:Index b:Index -> shape:Index", reads_values=True)
def broadcast_args(op: Op, a: TensorType, b: TensorType) -> TensorType:
    return vector(a.dtype, broadcast_shapes(op, op.dims_in(a), op.dims_in(b)))


@builtin("TILE", "input:Any multiples:index -> output:Any", reads_values=True)
def tile_by(op: Op, x: TensorType, multiples: TensorType) -> TensorType:
    return tile(op, x, op.dims_in(multiples))


@builtin("CONCATENATION", "values:Any+ -> output:Any", reads_values=True)
def concatenation(op: Op, *parts: TensorType) -> TensorType:
    """Scalars are joined as if each were a vector of one."""
    if all(part.shape == () for part in parts):
        return slicing.stack(op, parts, op["axis"])
    return slicing.concat(op, parts, op["axis"])


@builtin("PACK", "values:Any+ -> output:Any", reads_values=True)
def pack(op: Op, *parts: TensorType) -> TensorType:
    count = op["values_count"]
    op.require(
        count == len(parts), Code.INPUT_COUNT, "values_count is {}, but there are {}", count, len(parts)
    )
    return slicing.stack(op, parts, op["axis"])


def _piece_count(op: Op, attribute: str) -> int:
    count = op.positive(attribute)
    op.require(
        count == op.output_count, Code.OUTPUT_COUNT, "{} pieces go to {} outputs", count, op.output_count
    )
    return count


@builtin("UNPACK", "input:Any -> outputs:Any+", reads_values=True)
def unpack(op: Op, x: TensorType) -> list[TensorType]:
    return unstack(op, x, op["axis"], _piece_count(op, "num"))


@builtin("SPLIT", "axis:int32 input:Any -> outputs:Any+", reads_values=True)
def split(op: Op, axis: TensorType, x: TensorType) -> list[TensorType]:
    return slicing.split_evenly(op, x, axis_in(op, axis), _piece_count(op, "num_splits"))


@builtin("SPLIT_V", "input:Any sizes:index axis:int32 -> outputs:Any+", reads_values=True)
def split_v(op: Op, x: TensorType, pieces: TensorType, axis: TensorType) -> list[TensorType]:
    """One size may be -1, for what the others leave."""
    op.expect(pieces, [_piece_count(op, "num_splits")])
    shape, sizes = op.shape(x), list(op.dims_in(pieces))
    along = op.axis(axis_in(op, axis), len(shape))
    if -1 in sizes:
        sizes[sizes.index(-1)] = shape[along] - total(sizes) - 1
    return slicing.split(op, x, along, tuple(sizes))


@builtin("SLICE", "input:Any begin:index size:index -> output:Any", reads_values=True)
def slice_of(op: Op, x: TensorType, begin: TensorType, size: TensorType) -> TensorType:
    return sized_slice(op, x, op.dims_in(begin), op.dims_in(size))


@builtin("STRIDED_SLICE", "input:Any begin:int32 end:int32 strides:int32 -> output:Any", reads_values=True)
def strided(op: Op, x: TensorType, *subscript: TensorType) -> TensorType:
    begin, end, strides = map(op.dims_in, subscript)
    masks = Masks(*(op[f"{name}_mask"] for name in Masks._fields))
    if not op["offset"]:
        return strided_slice(op, x, begin, end, strides, masks)
    if masks.ellipsis or masks.new_axis or len(end) != len(op.shape(x)):
        raise GiveUp("with `offset`, an end is needed for each axis")
    # Each end is then a distance from its start, and is not clamped.
    counts = [
        creation.arange(op, *(scalar(DataType.INT32, n) for n in (0, *pair))) for pair in zip(end, strides)
    ]
    return x.with_shape(
        op.shape(count)[0] for axis, count in enumerate(counts) if not masks.shrink_axis >> axis & 1
    )


@builtin("DYNAMIC_UPDATE_SLICE", "operand:Any update:Any start:index -> output:Any")
def dynamic_update_slice(op: Op, x: TensorType, update: TensorType, start: TensorType) -> TensorType:
    shape = op.shape(x)
    op.expect(start, [len(shape)])
    for size, room in zip(op.shape(update, len(shape)), shape):
        op.require(at_most(size, room), Code.SHAPE_MISMATCH, "{} does not fit inside {}", update, x)
    return x


@builtin("PAD PADV2", "input:Any paddings:integer value:Any? -> output:Any", reads_values=True)
def pad(op: Op, x: TensorType, paddings: TensorType, value: TensorType | None = None) -> TensorType:
    if value:
        op.value_of(value)
    return slicing.pad(op, x, dict(enumerate(margins_in(op, paddings, len(op.shape(x))))))


@builtin("MIRROR_PAD", "input:Any paddings:index -> output:Any", reads_values=True)
def mirror_pad(op: Op, x: TensorType, paddings: TensorType) -> TensorType:
    op.choice("mode", "REFLECT", "SYMMETRIC")
    return pad(op, x, paddings)


@builtin("DILATE", "input:Any dilations:int32 value:Any -> output:Any", reads_values=True)
def dilate(op: Op, x: TensorType, dilations: TensorType, value: TensorType) -> TensorType:
    steps = op.dims_in(dilations)
    for step in steps:
        op.require(at_least(step, 1), Code.BAD_VALUE, "{} must be positive", dilations)
    return x.with_shape(op.size((dim - 1) * step + 1) for dim, step in zip(op.shape(x, len(steps)), steps))


@builtin("REVERSE_V2", "input:Any axes:int32 -> output:Any", reads_values=True)
def reverse(op: Op, x: TensorType, axes: TensorType) -> TensorType:
    if x.shape is None or axes.values is None:
        return x.with_shape(x.shape)
    cuts = dict.fromkeys(op.axes(op.numbers_in(axes), len(x.shape)), Slice(step=-1))
    return x if x.values is None else slicing.sliced(op, x, cuts)


@builtin("REVERSE_SEQUENCE", "input:Any lengths:index -> output:Any")
def reverse_sequence(op: Op, x: TensorType, lengths: TensorType) -> TensorType:
    shape = op.shape(x)
    _, batch_axis = op.axes([op["seq_dim"], op["batch_dim"]], len(shape), "batch_dim")
    op.expect(lengths, [shape[batch_axis]])
    return x


@builtin("MATRIX_DIAG", "diagonal:Any -> output:Any")
def matrix_diag(op: Op, diagonal: TensorType) -> TensorType:
    shape = op.shape(diagonal, at_least=1)
    return diagonal.with_shape([*shape, shape[-1]])


@builtin("MATRIX_SET_DIAG", "input:Any diagonal:Any -> output:Any")
def matrix_set_diag(op: Op, x: TensorType, diagonal: TensorType) -> TensorType:
    op.shape(x, at_least=2)
    return x


@builtin("BITCAST", "input -> output")
def bitcast(op: Op, x: TensorType) -> TensorType:
    """A narrower type adds a last axis, and a wider one takes it away."""
    dtype: DataType = op["output_dtype"]
    if x.shape is None or not (x.dtype and x.dtype.bits and dtype.bits):
        return TensorType(dtype)
    if x.dtype.bits < dtype.bits:
        leading = [UNKNOWN] * (len(op.shape(x, at_least=1)) - 1)
        return tensor(dtype, op.expect(x, [*leading, dtype.bits // x.dtype.bits])[:-1])
    return tensor(dtype, x.shape if x.dtype.bits == dtype.bits else (*x.shape, x.dtype.bits // dtype.bits))


@builtin("RFFT2D", "input:float32 fft_length:int32 -> output:complex64", reads_values=True)
def rfft2d(op: Op, x: TensorType, lengths: TensorType) -> TensorType:
    op.expect(lengths, [2])
    rows, columns = sizes = op.dims_in(lengths)
    for size in sizes:
        if isinstance(size, int) and (size < 1 or size.bit_count() > 1):
            op.fail(Code.BAD_VALUE, "{} holds {}, which is no power of two", lengths, size)
    return tensor(DataType.COMPLEX64, [*op.shape(x, at_least=2)[:-2], rows, columns // 2 + 1])
