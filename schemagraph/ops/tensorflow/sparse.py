"""Sparse and ragged tensors, each of which travels as several dense ones."""

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Dims, Op, TensorType
from schemagraph.ops.inherited import sizes_in
from schemagraph.ops.kernels.broadcast import broadcast_shapes, require_stretches_to
from schemagraph.ops.kernels.matmul import matrix_product
from schemagraph.ops.kernels.reshape import reshape
from schemagraph.ops.tensorflow.common import check_partial_shape, flattened, named, shaped, tf_rule
from schemagraph.ops.tensorflow.operands import expect_on_import, has_shape
from schemagraph.ops.types import vector
from schemagraph.symbolic import (
    UNKNOWN,
    Dim,
    any_of,
    at_least,
    choose,
    equal,
    less,
    maximum,
    minimum,
    product,
)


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


@tf_rule("SparseSoftmax SparseDenseCwiseAdd SparseDenseCwiseDiv SparseDenseCwiseMul", reads_values=True)
def each_entry(
    op: Op, indices: TensorType, values: TensorType, shape: TensorType, *dense: TensorType
) -> TensorType:
    count, _ = _entries(op, indices, values, shape)
    if dense and shape.values is not None:
        require_stretches_to(op, dense[0], shape.values)
    return shaped([count])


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
    sizes = [rows for rows, _ in columns]
    for indices, values, shape in (inputs[at : 3 * sparse : sparse] for at in range(sparse)):
        op.expect(shape, [2])
        _entries(op, indices, values, shape)
        sizes.append(op.dims_in(shape)[0])
    batch = sizes[0] if sizes else 0
    for size in sizes:
        batch = op.same(
            batch, size, Code.SHAPE_MISMATCH, "the columns have batches of {} and {}", batch, size
        )
    if op.name == "SparseCrossHashed":
        op.expect(flattened(inputs[-1]), [2])
    if sparse:
        return sparse_outputs(op.fresh(), (named(op, batch), op.fresh()))
    width = product(width for _, width in columns)
    return sparse_outputs(batch * width, (batch, choose(at_least(batch, 1), width, 0)))


@tf_rule("Bincount DenseBincount RaggedBincount SparseBincount", reads_values=True)
def bincount(op: Op, x: TensorType, *inputs: TensorType) -> TensorType:
    """Each row of a matrix is counted apart, except by the first of these."""
    *_, size, weights = inputs
    rows: Dims = ()
    if op.name == "RaggedBincount":
        rows = (product(op.shape(x, at_least=1)) - 1,)
    elif op.name == "SparseBincount":
        _entries(op, x, *inputs[:2])
        rows = op.dims_in(inputs[1])[:-1]
    else:
        [count], counted = op.shape(flattened(weights), 1), op.shape(flattened(x), 1)[0]
        rows = op.shape(x)[:-1] if op.name == "DenseBincount" else ()
        matches = has_shape(weights, op.shape(x)) if op.name == "DenseBincount" else equal(count, counted)
        message = "{} must be empty, or have the shape of {}"
        op.require(any_of([matches, equal(count, 0)]), Code.SHAPE_MISMATCH, message, weights, x)
    op.require(len(rows) < 2, Code.RANK_MISMATCH, "{} has more than 2 axes", x)
    return shaped([*rows, op.size(op.value_of(size))])


@tf_rule("RaggedTensorToTensor", reads_values=True)
def pad_ragged(
    op: Op, shape: TensorType, values: TensorType, default: TensorType, *partitions: TensorType
) -> TensorType:
    """A size of -1, or a scalar for them all, is the least that fits. The items' own axes are kept whole."""
    kinds, item = op["row_partition_types"], op.shape(values, at_least=1)[1:]
    if counted := kinds[:1] == ("FIRST_DIM_SIZE",):
        expect_on_import(op, partitions[0], ())
        rows = op.value_of(partitions[0])
    else:
        expect_on_import(op, partitions[0], (UNKNOWN,))
        rows = op.shape(partitions[0], at_least=1)[0] - 1
    if default.shape:  # The kernel lines it up with an item from the front, and then from the back.
        require_stretches_to(op, default, item[: len(default.shape)])
        broadcast_shapes(op, default.shape, item)
    outer = [rows, *[UNKNOWN] * (len(kinds) - counted)]
    check_partial_shape(op, shape)
    if op.shape(shape):
        op.expect(shape, [len(outer) + len(item)])
        sizes = op.dims_in(shape)
        for size, own in zip(sizes[len(outer) :], item):
            message = "{} asks for a size of {}, but the items have {}"
            op.require(
                any_of([less(size, 0), equal(size, own)]), Code.SHAPE_MISMATCH, message, shape, size, own
            )
        outer = [choose(at_least(size, 0), size, fit) for size, fit in zip(sizes, outer)]
    return shaped([named(op, size) for size in (*outer, *item)])


@tf_rule("RaggedTensorToSparse")
def ragged_to_sparse(op: Op, *inputs: TensorType) -> list[TensorType]:
    *splits, values = inputs
    count, *item = op.shape(values, at_least=1)
    dims = (product(op.shape(splits[0], at_least=1)) - 1, *[op.fresh() for _ in splits], *item)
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
    splits, *_, values, indices = inputs
    picks, levels = op.shape(indices), op.output_count - 1
    made, message = len(picks) + op["PARAMS_RAGGED_RANK"] - 1, "{} calls for {} partitions, but there are {}"
    op.require(made == levels, Code.OUTPUT_COUNT, message, indices, made, levels)
    has_rows = at_least(op.shape(splits, at_least=1)[0], 2)
    op.require(
        any_of([has_rows, equal(product(picks), 0)]), Code.INDEX_OUT_OF_RANGE, "{} has no rows", splits
    )
    counts = [product(picks[: at + 1]) if at < len(picks) else op.fresh() for at in range(levels)]
    return [
        *[shaped([count + 1]) for count in counts],
        shaped([op.fresh(), *op.shape(values, at_least=1)[1:]]),
    ]
