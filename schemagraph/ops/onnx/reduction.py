"""Reductions."""

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Op, TensorType, rule
from schemagraph.ops.kernels import arithmetic
from schemagraph.ops.kernels.reduction import reduced, reduced_somewhere
from schemagraph.ops.onnx.common import Given, attribute_or_input, lenient_choice
from schemagraph.symbolic import UNKNOWN

_TOTALS = {
    "ReduceMax": arithmetic.MAXIMUM,
    "ReduceMin": arithmetic.MINIMUM,
    "ReduceProd": arithmetic.MULTIPLY,
    "ReduceSum": arithmetic.ADD,
}
_OTHERS = ("ReduceL1", "ReduceL2", "ReduceLogSum", "ReduceLogSumExp", "ReduceMean", "ReduceSumSquare")


@rule("onnx", *_TOTALS, *_OTHERS, reads_values=True)
def reduce(op: Op, x: TensorType, axes: Given = None) -> TensorType:
    op.expect(axes, [UNKNOWN], Code.RANK_MISMATCH)
    if axes is not None and axes.values is None and op.dims_in(axes):
        return reduced_somewhere(op, x, axes, _keeps_dims(op))
    along = attribute_or_input(op, "axes", axes) or (() if op.get("noop_with_empty_axes") == 1 else None)
    return reduced(op, x, along, _keeps_dims(op), _TOTALS.get(op.name))


@rule("onnx", "ArgMax", "ArgMin")
def arg_extreme(op: Op, x: TensorType) -> TensorType:
    shape = op.shape(x)
    if not shape and op.version < 11:
        op.should(False, "{} is a scalar, which has no axis", x)
        return x.with_dtype(DataType.INT64)
    axis = op.axis(op["axis"], len(shape))
    op.require(shape[axis] != 0, Code.BAD_VALUE, "axis {} of {} is empty", axis, x)
    return reduced(op, x, [axis], _keeps_dims(op)).with_dtype(DataType.INT64)


def _keeps_dims(op: Op) -> bool:
    return bool(lenient_choice(op, "keepdims", 1, 0) == 1)
