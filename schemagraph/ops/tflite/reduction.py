"""Ops that collapse axes or segments."""

from itertools import pairwise

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Op, TensorType, inherited
from schemagraph.ops.inherited import number_in
from schemagraph.ops.kernels import arithmetic
from schemagraph.ops.kernels.reduction import reduced, reduced_somewhere, top_k
from schemagraph.ops.kernels.window import Window, slide
from schemagraph.ops.tflite.common import builtin, require_elements, unscaled
from schemagraph.ops.tflite.unchecked import read_with_shape
from schemagraph.symbolic import all_of, at_least, at_most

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


@builtin("MEAN", "input:Number axes:int32 -> output:Number", reads_values=True)
@builtin("REDUCE_MAX REDUCE_MIN REDUCE_PROD SUM", "input:Any axes:int32 -> output:Any", reads_values=True)
@builtin("REDUCE_ALL REDUCE_ANY", "input:Bool axes:int32 -> output:Bool", reads_values=True)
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
    along = op.axis(number_in(op, axis), len(x.shape))
    require_elements(op, x, x.shape[along])
    return reduced(op, x, [along], False).with_dtype(dtype)


@builtin("TOPK_V2", "input:Number k:index -> values:Number indices:index", reads_values=True)
def top_k_v2(op: Op, x: TensorType, k: TensorType) -> list[TensorType]:
    values = x.with_shape(None) if x.shape is None else top_k(op, x, op.value_of(k), -1)
    return [values, values.with_dtype(op.get("output_dtype", DataType.INT32))]


@builtin(
    "REDUCE_WINDOW",
    "input:Any/<=6 initial:Any window:int64 strides:int64 dilations:int64 -> output:Any",
    reads_values=True,
)
def reduce_window(op: Op, x: TensorType, initial: TensorType, *geometry: TensorType) -> TensorType:
    op.choice("reduce_function", "ADD", "MUL", "MINIMUM", "MAXIMUM", "ALL", "ANY")
    rank = len(op.shape(x, at_least=1))
    for each in geometry:
        read_with_shape(op, each, [rank])
    kernel, strides, dilations = (op.numbers_in(each)[:rank] for each in geometry)
    return x.with_shape(slide(op, op.shape(x), Window(kernel, strides, dilations, [(0, 0)] * rank)))


@builtin("SEGMENT_SUM", "data:Number ids:int32 -> output:Number", reads_values=True)
def segment_sum(op: Op, data: TensorType, ids: TensorType) -> TensorType:
    """The ids start at 0, and skip no number."""
    for index, (previous, own) in enumerate(pairwise((0, *(ids.values or ())))):
        follows = all_of([at_least(own, previous), at_most(own, previous + min(index, 1))])
        op.require(follows, Code.BAD_VALUE, "{} must count up from 0, but holds {} at {}", ids, own, index)
    return inherited.sorted_segments(op, data, ids)


@builtin(
    "UNSORTED_SEGMENT_MAX UNSORTED_SEGMENT_MIN UNSORTED_SEGMENT_PROD UNSORTED_SEGMENT_SUM",
    "data:Number ids:int32 num_segments:int32 -> output:Number",
    reads_values=True,
)
def unsorted_segments(op: Op, data: TensorType, ids: TensorType, segments: TensorType) -> TensorType:
    return inherited.unsorted_segments(op, unscaled(data), ids, segments, _operation(op))
