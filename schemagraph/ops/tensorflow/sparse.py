"""Sparse and ragged tensors, each of which travels as several dense ones."""

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Dims, Op, TensorType
from schemagraph.ops.kernels.inherited import sizes_in
from schemagraph.ops.kernels.matmul import matrix_product
from schemagraph.ops.kernels.reshape import reshape
from schemagraph.ops.tensorflow.common import named, shaped, tf_rule
from schemagraph.ops.types import vector
from schemagraph.symbolic import UNKNOWN, Dim, at_least, choose, maximum, minimum, product


def sparse_outputs(count: Dim, dims: Dims) -> list[TensorType]:
    """The indices, values and dense shape of a sparse tensor that has `count` entries."""
    return [shaped([count, len(dims)]), shaped([count]), vector(DataType.INT64, dims)]


def _entries(op: Op, indices: TensorType, values: TensorType, shape: TensorType) -> Dims:
    """The number of a sparse tensor's entries, and its rank."""
    return op.expect(indices, [*op.shape(values, 1), *op.shape(shape, 1)])


@tf_rule("SparseReorder")
def reorder(op: Op, indices: TensorType, values: TensorType, shape: TensorType) -> list[TensorType]:
    count, rank = _entries(op, indices, values, shape)
    return [shaped([count, rank]), shaped([count])]


@tf_rule("SparseSoftmax SparseDenseCwiseAdd SparseDenseCwiseDiv SparseDenseCwiseMul")
def each_entry(
    op: Op, indices: TensorType, values: TensorType, shape: TensorType, *dense: TensorType
) -> TensorType:
    return shaped(_entries(op, indices, values, shape)[:1])


@tf_rule("SparseReshape", reads_values=True)
def reshape_sparse(op: Op, indices: TensorType, shape: TensorType, target: TensorType) -> list[TensorType]:
    count, _ = op.expect(indices, [UNKNOWN, *op.shape(shape, 1)])
    dense = shaped(shape.values)
    dims = op.shape(reshape(op, dense, op.dims_in(target)))
    return [shaped([count, len(dims)]), vector(shape.dtype, dims)]


@tf_rule("SparseSlice", reads_values=True)
def slice_sparse(
    op: Op, indices: TensorType, values: TensorType, shape: TensorType, start: TensorType, size: TensorType
) -> list[TensorType]:
    count, rank = _entries(op, indices, values, shape)
    op.expect(start, [rank]), op.expect(size, [rank])
    axes = zip(*map(op.dims_in, (shape, start, size)))
    dims = [maximum(minimum(whole - first, most), 0) for whole, first, most in axes]
    return sparse_outputs(op.fresh(count), tuple(dims))


@tf_rule("SparseFillEmptyRows", reads_values=True)
def fill_empty_rows(
    op: Op, indices: TensorType, values: TensorType, shape: TensorType, default: TensorType
) -> list[TensorType]:
    (count, rank), filled = _entries(op, indices, values, shape), op.fresh()
    rows = shape.values[0] if shape.values else UNKNOWN
    return [shaped([filled, rank]), shaped([filled]), shaped([named(op, rows)]), shaped([count])]


@tf_rule("SparseTensorDenseMatMul", reads_values=True)
def multiply_by_dense(
    op: Op, indices: TensorType, values: TensorType, shape: TensorType, dense: TensorType
) -> TensorType:
    op.expect(shape, [2])
    _entries(op, indices, values, shape)
    return shaped(matrix_product(op, shaped(shape.values), dense, op["adjoint_a"], op["adjoint_b"]))


@tf_rule("SparseTensorDenseAdd", reads_values=True)
def add_to_dense(
    op: Op, indices: TensorType, values: TensorType, shape: TensorType, dense: TensorType
) -> TensorType:
    _entries(op, indices, values, shape)
    return shaped(op.expect(dense, sizes_in(op, shape)))


@tf_rule("SparseCross SparseCrossHashed SparseCrossV2", reads_values=True)
def cross(op: Op, *inputs: TensorType) -> list[TensorType]:
    """Each row has an entry for every way to pick one from each column."""
    sparse = op["N"]
    message = "N is {}, but sparse_types must have as many items"
    op.require(sparse == len(op["sparse_types"]), Code.BAD_ATTRIBUTE, message, sparse, attribute="N")
    columns = [op.shape(x, 2) for x in inputs[3 * sparse :][: len(op["dense_types"])]]
    if sparse:
        shape = inputs[2 * sparse]
        op.expect(shape, [2])
        batch = named(op, op.dims_in(shape)[0])
        return sparse_outputs(op.fresh(), (batch, op.fresh()))
    batch, width = columns[0][0] if columns else 0, product(width for _, width in columns)
    return sparse_outputs(batch * width, (batch, choose(at_least(batch, 1), width, 0)))


@tf_rule("Bincount DenseBincount RaggedBincount SparseBincount", reads_values=True)
def bincount(op: Op, x: TensorType, *inputs: TensorType) -> TensorType:
    """Each row of a matrix is counted apart, except by the first of these."""
    rows: Dims = ()
    if op.name == "RaggedBincount":
        rows = (op.shape(x, 1)[0] - 1,)
    elif op.name != "Bincount":
        rows = (op.shape(x) if op.name == "DenseBincount" else op.dims_in(inputs[1]))[:-1]
    op.require(len(rows) < 2, Code.RANK_MISMATCH, "{} has more than 2 axes", x)
    return shaped([*rows, op.size(op.value_of(inputs[-2]))])


@tf_rule("RaggedTensorToTensor", reads_values=True)
def pad_ragged(
    op: Op, shape: TensorType, values: TensorType, default: TensorType, *partitions: TensorType
) -> TensorType:
    """A size of -1, or a scalar for them all, is the least that fits."""
    kinds, (_, *item) = op["row_partition_types"], op.shape(values, at_least=1)
    if counted := kinds[:1] == ("FIRST_DIM_SIZE",):
        rows = op.value_of(partitions[0])
    else:
        rows = op.shape(partitions[0], 1)[0] - 1
    least = [rows, *[UNKNOWN] * (len(kinds) - counted), *item]
    if op.shape(shape):
        op.expect(shape, [len(least)])
        least = [choose(at_least(size, 0), size, fit) for size, fit in zip(op.dims_in(shape), least)]
    return shaped([named(op, size) for size in least])


@tf_rule("RaggedTensorToSparse")
def ragged_to_sparse(op: Op, *inputs: TensorType) -> list[TensorType]:
    *splits, values = inputs
    count, *item = op.shape(values, at_least=1)
    dims = (op.shape(splits[0], 1)[0] - 1, *[op.fresh() for _ in splits], *item)
    return sparse_outputs(count * product(item), dims)


@tf_rule("RaggedRange")
def ragged_range(op: Op, *bounds: TensorType) -> list[TensorType]:
    """Scalars stand for every row."""
    shape = None
    for x in bounds:
        shape = op.expect(x, shape or [UNKNOWN]) if op.shape(x) else shape
    return [shaped([(shape[0] if shape else 1) + 1]), shaped([op.fresh()])]


@tf_rule("RaggedGather")
def gather_ragged(op: Op, *inputs: TensorType) -> list[TensorType]:
    """The indices' axes become the outer partitions."""
    *_, values, indices = inputs
    picks, levels = op.shape(indices), op.output_count - 1
    counts = [product(picks[: at + 1]) if at < len(picks) else op.fresh() for at in range(levels)]
    return [
        *[shaped([count + 1]) for count in counts],
        shaped([op.fresh(), *op.shape(values, at_least=1)[1:]]),
    ]
