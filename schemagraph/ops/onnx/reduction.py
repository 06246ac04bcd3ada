"""Reductions and matrix products."""

from schemagraph.ir.types import DataType
from schemagraph.ops import Op, TensorType, rule
from schemagraph.ops.kernels import arithmetic
from schemagraph.ops.kernels.broadcast import require_stretches_to
from schemagraph.ops.kernels.matmul import matmul, matrix_product
from schemagraph.ops.kernels.reduction import reduced, reduced_somewhere
from schemagraph.ops.onnx.common import attribute_or_input

_TOTALS = {
    "ReduceMax": arithmetic.MAXIMUM,
    "ReduceMin": arithmetic.MINIMUM,
    "ReduceProd": arithmetic.MULTIPLY,
    "ReduceSum": arithmetic.ADD,
}
_OTHERS = ("ReduceL1", "ReduceL2", "ReduceLogSum", "ReduceLogSumExp", "ReduceMean", "ReduceSumSquare")


@rule("onnx", *_TOTALS, *_OTHERS, reads_values=True)
def reduce(op: Op, x: TensorType, axes: TensorType | None = None) -> TensorType:
    if axes is not None and axes.values is None and op.dims_in(axes):
        return reduced_somewhere(op, x, axes, op["keepdims"])
    along = attribute_or_input(op, "axes", axes) or (() if op.get("noop_with_empty_axes") else None)
    return reduced(op, x, along, op["keepdims"], _TOTALS.get(op.name))


@rule("onnx", "ArgMax", "ArgMin")
def arg_extreme(op: Op, x: TensorType) -> TensorType:
    axis = op.axis(op["axis"], len(op.shape(x)))
    return reduced(op, x, [axis], op["keepdims"]).with_dtype(DataType.INT64)


@rule("onnx", "MatMul")
def product(op: Op, a: TensorType, b: TensorType) -> TensorType:
    return a.with_shape(matmul(op, a, b))


@rule("onnx", "Gemm")
def gemm(op: Op, a: TensorType, b: TensorType, c: TensorType | None = None) -> TensorType:
    shape = matrix_product(op, a, b, op["transA"], op["transB"])
    require_stretches_to(op, c, shape)
    return a.with_shape(shape)
