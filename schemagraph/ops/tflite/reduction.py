"""Ops that collapse axes or segments."""

from schemagraph.ir.types import DataType
from schemagraph.ops import Op, TensorType
from schemagraph.ops.kernels import arithmetic, inherited
from schemagraph.ops.kernels.inherited import number_in
from schemagraph.ops.kernels.reduction import reduced, reduced_somewhere, top_k
from schemagraph.ops.kernels.window import Window, slide
from schemagraph.ops.tflite.common import builtin, unscaled

_OPERATIONS = {
    "ALL": arithmetic.AND,
    "ANY": arithmetic.OR,
    "MAX": arithmetic.MAXIMUM,
    "MIN": arithmetic.MINIMUM,
    "PROD": arithmetic.MULTIPLY,
    "SUM": arithmetic.ADD,
}


def _operation(op: Op) -> arithmetic.Operation | None:
    return _OPERATIONS.get(op.name.rpartition("_")[2])


@builtin("MEAN REDUCE_PROD SUM", "input:Number axes:int32 -> output:Number", reads_values=True)
@builtin("REDUCE_MAX REDUCE_MIN", "input:Any axes:int32 -> output:Any", reads_values=True)
@builtin("REDUCE_ALL REDUCE_ANY", "input:bool axes:int32 -> output:bool", reads_values=True)
def reduce_axes(op: Op, x: TensorType, axes: TensorType) -> TensorType:
    """A scalar stays as it is, whatever the axes."""
    if x.shape == ():
        return unscaled(x)
    if axes.values is None and (op["keep_dims"] or axes.shape in ((), (1,))):  # Others may repeat.
        return reduced_somewhere(op, x, axes, op["keep_dims"])
    result = reduced(op, unscaled(x), op.numbers_in(axes), op["keep_dims"], _operation(op))
    # Converters multiply the sizes of a product's free axes, even if there are none.
    is_empty_product = (
        op.name == "REDUCE_PROD" and x.shape == (0,) != result.shape and x.dtype is DataType.INT32
    )
    return result._replace(values=(1,)) if is_empty_product else result


@builtin("ARG_MAX ARG_MIN", "input axis:index -> output:index", reads_values=True)
def arg_extreme(op: Op, x: TensorType, axis: TensorType) -> TensorType:
    dtype = op.choice("output_type", DataType.INT32, DataType.INT64)
    if x.shape is None:
        return TensorType(dtype)
    if axis.values is None:
        return reduced_somewhere(op, x, axis, False).with_dtype(dtype)
    return reduced(op, x, [number_in(op, axis)], False).with_dtype(dtype)


@builtin("TOPK_V2", "input:Number k:index -> values:Number indices:index", reads_values=True)
def top_k_v2(op: Op, x: TensorType, k: TensorType) -> list[TensorType]:
    values = x.with_shape(None) if x.shape is None else top_k(op, x, op.value_of(k), -1)
    return [values, values.with_dtype(op.get("output_dtype", DataType.INT32))]


@builtin(
    "REDUCE_WINDOW",
    "input:Any initial:Any window:int64 strides:int64 dilations:int64 -> output:Any",
    reads_values=True,
)
def reduce_window(op: Op, x: TensorType, initial: TensorType, *geometry: TensorType) -> TensorType:
    kernel, strides, dilations = map(op.numbers_in, geometry)
    return x.with_shape(slide(op, op.shape(x), Window(kernel, strides, dilations, [(0, 0)] * len(kernel))))


@builtin("SEGMENT_SUM", "data:Number ids:int32 -> output:Number", reads_values=True)
def segment_sum(op: Op, data: TensorType, ids: TensorType) -> TensorType:
    return inherited.sorted_segments(op, data, ids)


@builtin(
    "UNSORTED_SEGMENT_MAX UNSORTED_SEGMENT_MIN UNSORTED_SEGMENT_PROD UNSORTED_SEGMENT_SUM",
    "data:Number ids:int32 num_segments:int32 -> output:Number",
    reads_values=True,
)
def unsorted_segments(op: Op, data: TensorType, ids: TensorType, segments: TensorType) -> TensorType:
    return inherited.unsorted_segments(op, unscaled(data), ids, segments, _operation(op))
