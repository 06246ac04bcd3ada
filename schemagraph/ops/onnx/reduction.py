"""Reductions."""

from schemagraph.ir.types import INTEGERS, DataType
from schemagraph.ops import Code, Op, TensorType, rule
from schemagraph.ops.onnx.common import Given, attribute_or_input, lenient_choice
from schemagraph.ops.views import Reduce
from schemagraph.symbolic import UNKNOWN

_REDUCTIONS = {
    "ReduceL1": "l1", "ReduceL2": "l2", "ReduceLogSum": "log_sum", "ReduceLogSumExp": "log_sum_exp",
    "ReduceMax": "reduce_max", "ReduceMean": "mean", "ReduceMin": "reduce_min", "ReduceProd": "product",
    "ReduceSum": "sum", "ReduceSumSquare": "sum_of_squares",
}  # fmt: skip


@rule("onnx", _REDUCTIONS, reads_values=True)
def reduce(op: Op, x: TensorType, axes: Given = None) -> Reduce:
    op.expect(axes, [UNKNOWN], Code.RANK_MISMATCH)
    if axes is not None and axes.values is None and op.dims_in(axes):
        return Reduce.along_unknown_axes(op, x, axes, _keeps_dims(op))
    along = attribute_or_input(op, "axes", axes) or (() if op.get("noop_with_empty_axes") == 1 else None)
    rounds_terms = op.kind == "log_sum_exp" and x.dtype in INTEGERS  # As onnxruntime does.
    return Reduce(op.kind, along, _keeps_dims(op), is_partial=rounds_terms)


@rule("onnx", {"ArgMax": "arg_max", "ArgMin": "arg_min"})
def arg_extreme(op: Op, x: TensorType) -> Reduce | TensorType:
    shape = op.shape(x)
    if not shape and op.version < 11:
        op.should(False, "{} is a scalar, which has no axis", x)
        return x.with_dtype(DataType.INT64)
    axis = op.axis(op["axis"], len(shape))
    op.require(shape[axis] != 0, Code.BAD_VALUE, "axis {} of {} is empty", axis, x)
    return Reduce(op.kind, [axis], _keeps_dims(op), bool(op.get("select_last_index")), DataType.INT64)


def _keeps_dims(op: Op) -> bool:
    return bool(lenient_choice(op, "keepdims", 1, 0) == 1)
