"""Ops that collapse axes or segments."""

from itertools import pairwise

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Op, TensorType, inherited
from schemagraph.ops.inherited import number_in
from schemagraph.ops.kernels import arithmetic
from schemagraph.ops.kernels.reduction import top_k
from schemagraph.ops.kernels.window import Window, slide
from schemagraph.ops.tflite.common import builtin, require_elements, unscaled
from schemagraph.ops.tflite.unchecked import read_with_shape
from schemagraph.ops.views import Reduce, TopK
from schemagraph.symbolic import all_of, at_least, at_most

_SEGMENT_OPERATIONS = {
    "UNSORTED_SEGMENT_MAX": arithmetic.MAXIMUM,
    "UNSORTED_SEGMENT_MIN": arithmetic.MINIMUM,
    "UNSORTED_SEGMENT_PROD": arithmetic.MULTIPLY,
    "UNSORTED_SEGMENT_SUM": arithmetic.ADD,
}
_REDUCTION = "input:Any axes:int32 -> output:Any"


@builtin("MEAN", "input:Number axes:int32 -> output:Number", reads_values=True, kind="mean")
@builtin({"REDUCE_PROD": "product", "SUM": "sum"}, _REDUCTION, reads_values=True)
@builtin(
    {"REDUCE_MAX": "reduce_max", "REDUCE_MIN": "reduce_min"},
    _REDUCTION,
    reads_values=True,
    ignores_scales=True,
)
@builtin(
    {"REDUCE_ALL": "all", "REDUCE_ANY": "any"}, "input:Bool axes:int32 -> output:Bool", reads_values=True
)
def reduce_axes(op: Op, x: TensorType, axes: TensorType) -> Reduce:
    """A scalar stays as it is, whatever the axes."""
    if x.shape == ():
        return Reduce(op.kind, (), op["keep_dims"]).giving(unscaled(x))
    if axes.values is None and (op["keep_dims"] or axes.shape in ((), (1,))):  # Others may repeat.
        return Reduce.along_unknown_axes(op, x, axes, op["keep_dims"])
    view = Reduce(op.kind, op.numbers_in(axes), op["keep_dims"])
    result = view.outputs(op, unscaled(x))
    # Converters multiply the sizes of a product's free axes, even if there are none.
    is_empty_product = op.kind == "product" and x.shape == (0,) != result.shape and x.dtype is DataType.INT32
    return view.giving(result._replace(values=(1,)) if is_empty_product else result)


@builtin(
    {"ARG_MAX": "arg_max", "ARG_MIN": "arg_min"},
    "input axis:index -> output:index",
    reads_values=True,
    ignores_scales=True,
)
def arg_extreme(op: Op, x: TensorType, axis: TensorType) -> Reduce:
    dtype = op.choice("output_type", DataType.INT32, DataType.INT64)
    if x.shape is None:
        return Reduce(op.kind, None, False, is_partial=True).giving(TensorType(dtype))
    if axis.values is None:
        view = Reduce.along_unknown_axes(op, x, axis, False)
        return view.giving(view.result.with_dtype(dtype))
    along = op.axis(number_in(op, axis), len(x.shape))
    require_elements(op, x, x.shape[along])
    return Reduce(op.kind, [along], False, dtype=dtype)


@builtin(
    "TOPK_V2", "input:Number k:index -> values:Number indices:index", reads_values=True, ignores_scales=True
)
def top_k_v2(op: Op, x: TensorType, k: TensorType) -> TopK:
    values = x.with_shape(None) if x.shape is None else top_k(op, x, op.value_of(k), -1)
    return TopK(-1).giving(values, values.with_dtype(op.get("output_dtype", DataType.INT32)))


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
    " ".join(_SEGMENT_OPERATIONS),
    "data:Number ids:int32 num_segments:int32 -> output:Number",
    reads_values=True,
)
def unsorted_segments(op: Op, data: TensorType, ids: TensorType, segments: TensorType) -> TensorType:
    return inherited.unsorted_segments(op, unscaled(data), ids, segments, _SEGMENT_OPERATIONS[op.name])
