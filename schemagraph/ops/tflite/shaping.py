"""Ops that make tensors, rearrange their axes, cut them up or join them."""

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, GiveUp, Op, TensorType, scalar, tensor, vector
from schemagraph.ops.kernels import creation, inherited, reshape, slicing
from schemagraph.ops.kernels.broadcast import broadcast_shapes, tile
from schemagraph.ops.kernels.inherited import number_in, sizes_in
from schemagraph.ops.kernels.slicing import Slice
from schemagraph.ops.kernels.strided_slice import Masks, sized_slice, strided_slice, unstack
from schemagraph.ops.tflite.common import builtin
from schemagraph.symbolic import at_least, at_most, ceildiv, maximum, unequal


@builtin("SHAPE", "input -> shape:index")
def shape_of(op: Op, x: TensorType) -> TensorType:
    return creation.shape_of(x, op.choice("out_type", DataType.INT32, DataType.INT64))


@builtin("RANK", "input -> rank:int32")
def rank_of(op: Op, x: TensorType) -> TensorType:
    return tensor(DataType.INT32, ()) if x.shape is None else scalar(DataType.INT32, len(x.shape))


@builtin("FILL", "dims:index/1 value:Any/0 -> output:Any", reads_values=True)
def fill(op: Op, dims: TensorType, value: TensorType) -> TensorType:
    return creation.filled(op, op.dims_in(dims), value)


@builtin("RANGE", "start:Number/0 limit:Number/0 delta:Number/0 -> output:Number", reads_values=True)
def arange(op: Op, start: TensorType, limit: TensorType, delta: TensorType) -> TensorType:
    return inherited.arange(op, start, limit, delta)


@builtin("RANDOM_STANDARD_NORMAL RANDOM_UNIFORM", "shape:index/1 -> output", reads_values=True)
def random(op: Op, shape: TensorType) -> TensorType:
    return tensor(op.get("output_dtype", DataType.FLOAT32), sizes_in(op, shape))


@builtin("RESHAPE", "input:Any shape? -> output:Any", reads_values=True)
def reshape_to(op: Op, x: TensorType, shape: TensorType | None = None) -> TensorType:
    """The options give the target unless the second input is an int32 vector. There, `[0]` is a scalar."""
    if shape and (shape.dtype is None or shape.shape is None):
        raise GiveUp("the type of its shape input is not known")
    if shape and shape.dtype is DataType.INT32 and len(op.shape(shape)) == 1:
        return inherited.reshape_to(op, x, op.dims_in(shape))
    target = op.get("new_shape", ())
    return inherited.reshape_to(op, x, () if target == (0,) else target)


@builtin("SQUEEZE", "input:Any -> output:Any", reads_values=True)
def squeeze(op: Op, x: TensorType) -> TensorType:
    return reshape.squeeze(op, x, op.get("squeeze_dims") or None)


@builtin("EXPAND_DIMS", "input:Any axis:index -> output:Any", reads_values=True)
def expand_dims(op: Op, x: TensorType, axis: TensorType) -> TensorType:
    return reshape.unsqueeze(op, x, [number_in(op, axis)])


@builtin("TRANSPOSE", "input:Any perm:int32/1 -> output:Any", reads_values=True)
def transpose(op: Op, x: TensorType, order: TensorType) -> TensorType:
    return inherited.transpose(op, x, order)


@builtin("BROADCAST_TO", "input:Any shape:index/1 -> output:Any", reads_values=True)
def broadcast_to(op: Op, x: TensorType, shape: TensorType) -> TensorType:
    return inherited.broadcast_to(op, x, shape)


@builtin("BROADCAST_ARGS", "a:Index/1 b:Index/1 -> shape:Index", reads_values=True)
def broadcast_args(op: Op, a: TensorType, b: TensorType) -> TensorType:
    return vector(a.dtype, broadcast_shapes(op, op.dims_in(a), op.dims_in(b)))


@builtin("TILE", "input:Any multiples:index -> output:Any", reads_values=True)
def tile_by(op: Op, x: TensorType, multiples: TensorType) -> TensorType:
    return tile(op, x, op.dims_in(multiples))


@builtin("CONCATENATION", "values:Any+ -> output:Any", reads_values=True)
def concatenation(op: Op, *parts: TensorType) -> TensorType:
    """Scalars are joined as if each were a vector of one."""
    if all(part.shape == () for part in parts):
        return slicing.stack(op, parts, op.choice("axis", 0))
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
    return slicing.split_evenly(op, x, number_in(op, axis), _piece_count(op, "num_splits"))


@builtin("SPLIT_V", "input:Any sizes:index axis:int32 -> outputs:Any+", reads_values=True)
def split_v(op: Op, x: TensorType, pieces: TensorType, axis: TensorType) -> list[TensorType]:
    _piece_count(op, "num_splits")
    return inherited.split_sizes(op, x, pieces, axis)


@builtin("SLICE", "input:Any begin:index/1 size:index/1 -> output:Any", reads_values=True)
def slice_of(op: Op, x: TensorType, begin: TensorType, size: TensorType) -> TensorType:
    return sized_slice(op, x, op.dims_in(begin), op.dims_in(size))


@builtin(
    "STRIDED_SLICE", "input:Any begin:int32/1 end:int32/1 strides:int32/1 -> output:Any", reads_values=True
)
def strided(op: Op, x: TensorType, *subscript: TensorType) -> TensorType:
    begin, end, strides = map(op.dims_in, subscript)
    masks = Masks(*(op[f"{name}_mask"] for name in Masks._fields))
    if not op["offset"]:
        return strided_slice(op, x, begin, end, strides, masks)
    if masks.ellipsis or masks.new_axis or not len(begin) == len(end) == len(op.shape(x)):
        raise GiveUp("with `offset`, it needs a start and an end for each axis")
    # Each end is then a distance from its start, and is not clamped.
    kept = [pair for axis, pair in enumerate(zip(end, strides)) if not masks.shrink_axis >> axis & 1]
    for _, stride in kept:
        op.require(unequal(stride, 0), Code.BAD_VALUE, "a slice's step is zero")
    return x.with_shape(maximum(ceildiv(distance, stride), 0) for distance, stride in kept)


@builtin("DYNAMIC_UPDATE_SLICE", "operand:Any update:Any start:index -> output:Any")
def dynamic_update_slice(op: Op, x: TensorType, update: TensorType, start: TensorType) -> TensorType:
    shape = op.shape(x)
    op.expect(start, [len(shape)])
    for size, room in zip(op.shape(update, len(shape)), shape):
        op.require(at_most(size, room), Code.SHAPE_MISMATCH, "{} does not fit inside {}", update, x)
    return x


@builtin("PAD PADV2", "input:Any paddings:integer value:Any? -> output:Any", reads_values=True)
def pad(op: Op, x: TensorType, paddings: TensorType, value: TensorType | None = None) -> TensorType:
    return inherited.pad(op, x, paddings, filler=op.value_of(value) if value else 0)


@builtin("MIRROR_PAD", "input:Any paddings:index -> output:Any", reads_values=True)
def mirror_pad(op: Op, x: TensorType, paddings: TensorType) -> TensorType:
    return inherited.pad(op, x, paddings, op.choice("mode", "REFLECT", "SYMMETRIC"))


@builtin("DILATE", "input:Any dilations:int32/1 value:Any -> output:Any", reads_values=True)
def dilate(op: Op, x: TensorType, dilations: TensorType, value: TensorType) -> TensorType:
    steps = op.dims_in(dilations)
    for step in steps:
        op.require(at_least(step, 1), Code.BAD_VALUE, "{} must be positive", dilations)
    return x.with_shape(op.size((dim - 1) * step + 1) for dim, step in zip(op.shape(x, len(steps)), steps))


@builtin("REVERSE_V2", "input:Any axes:int32/1 -> output:Any", reads_values=True)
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
    return inherited.bitcast(op, x, op["output_dtype"])


@builtin("RFFT2D", "input:float32 fft_length:int32 -> output:complex64", reads_values=True)
def rfft2d(op: Op, x: TensorType, lengths: TensorType) -> TensorType:
    op.expect(lengths, [2])
    rows, columns = sizes = op.dims_in(lengths)
    for size in sizes:
        if isinstance(size, int) and (size < 1 or size.bit_count() > 1):
            op.fail(Code.BAD_VALUE, "{} holds {}, which is no power of two", lengths, size)
    return tensor(DataType.COMPLEX64, [*op.shape(x, at_least=2)[:-2], rows, columns // 2 + 1])
