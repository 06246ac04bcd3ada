"""Ops that pick elements by index or by value."""

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Op, TensorType, rule, tensor
from schemagraph.ops.kernels import indexing
from schemagraph.ops.kernels.reduction import top_k
from schemagraph.symbolic import UNKNOWN, maximum, minimum, product


@rule("onnx", "Gather", reads_values=True)
def gather(op: Op, data: TensorType, indices: TensorType) -> TensorType:
    return indexing.gather(op, data, indices, op["axis"])


@rule("onnx", "GatherElements", reads_values=True)
def gather_elements(op: Op, data: TensorType, indices: TensorType) -> TensorType:
    return indexing.gather_elements(op, data, indices, op["axis"])


@rule("onnx", "GatherND", reads_values=True)
def gather_nd(op: Op, data: TensorType, indices: TensorType) -> TensorType:
    return indexing.gather_nd(op, data, indices, op.get("batch_dims", 0))


@rule("onnx", "ScatterND", reads_values=True)
def scatter_nd(op: Op, data: TensorType, indices: TensorType, updates: TensorType) -> TensorType:
    return indexing.scatter_nd(op, data, indices, updates)


@rule("onnx", "Scatter", "ScatterElements", reads_values=True)
def scatter_elements(op: Op, data: TensorType, indices: TensorType, updates: TensorType) -> TensorType:
    if (picked := indexing.gather_elements(op, data, indices, op["axis"]).shape) is not None:
        op.expect(updates, picked)
    return data.with_shape(data.shape)


@rule("onnx", "TopK", reads_values=True)
def top(op: Op, x: TensorType, k: TensorType | None = None) -> tuple[TensorType, TensorType]:
    values = top_k(op, x, op["k"] if k is None else op.value_of(k), op["axis"])
    return values, values.with_dtype(DataType.INT64)


@rule("onnx", "NonZero", reads_values=True)
def non_zero(op: Op, x: TensorType) -> TensorType:
    # The spec gives a scalar no rows, and onnxruntime gives it one.
    return tensor(DataType.INT64, [len(x.shape) if x.shape else UNKNOWN, indexing.count_nonzero(op, x)])


@rule("onnx", "Unique")
def unique(op: Op, x: TensorType) -> list[TensorType]:
    dims = [UNKNOWN if x.shape is None else product(x.shape)] if op.get("axis") is None else list(op.shape(x))
    axis = op.axis(op.get("axis", 0), len(dims))
    length, dims[axis] = dims[axis], op.fresh(dims[axis])
    return [
        x.with_shape(dims),
        *(tensor(DataType.INT64, [size]) for size in (dims[axis], length, dims[axis])),
    ]


@rule("onnx", "NonMaxSuppression", reads_values=True)
def non_max_suppression(
    op: Op,
    boxes: TensorType,
    scores: TensorType,
    per_class: TensorType | None = None,
    *thresholds: TensorType | None,
) -> TensorType:
    batch, count, _ = op.expect(boxes, [UNKNOWN, UNKNOWN, 4])
    batch, classes, count = op.expect(scores, [batch, UNKNOWN, count], Code.SHAPE_MISMATCH)
    most = 0 if per_class is None else maximum(op.value_of(per_class), 0)
    return tensor(
        DataType.INT64, [op.fresh(batch * classes * (count if most is UNKNOWN else minimum(count, most))), 3]
    )
