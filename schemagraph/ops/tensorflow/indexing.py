"""Ops that pick or place elements by index or by value."""

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Dims, GiveUp, Op, TensorType, inherited
from schemagraph.ops.inherited import number_in, sizes_in
from schemagraph.ops.kernels import arithmetic, indexing
from schemagraph.ops.kernels.reduction import top_k
from schemagraph.ops.tensorflow.common import conformed, named, shaped, tf_rule
from schemagraph.ops.tensorflow.operands import has_shape, require_something_to_index
from schemagraph.ops.tensorflow.variables import variable_in
from schemagraph.ops.types import vector
from schemagraph.ops.views import Fill, Gather, GatherNd, NonZero, OneHot, ScatterNd, TopK, Transpose
from schemagraph.ops.views.indexing import ScatterFunction
from schemagraph.symbolic import UNKNOWN, at_least, at_most, equal, maximum, product

_SCATTERS: dict[str, ScatterFunction] = {
    "TensorScatterAdd": "add",
    "TensorScatterMax": "maximum",
    "TensorScatterMin": "minimum",
    "TensorScatterSub": "subtract",
    "TensorScatterUpdate": "replace",
}


@tf_rule("Gather GatherV2", reads_values=True, kind="gather")
@tf_rule("ResourceGather", reads_values=True, kind="gather", pure=False)
def gather(op: Op, data: TensorType, indices: TensorType, axis: TensorType | None = None) -> Gather:
    batch_dims = op.get("batch_dims", 0)
    if batch_dims < 0:
        batch_dims = op.axis(batch_dims, len(op.shape(indices)), "batch_dims")
    if op.name == "ResourceGather":
        data = variable_in(op, data)
        indices = _batched_like(op, indices, op.shape(data)[:batch_dims]) if batch_dims else indices
    along = batch_dims if axis is None else number_in(op, axis)
    view = Gather(along, batch_dims, allows_negative=False, is_partial=op.name == "ResourceGather")
    result = view.outputs(op, data, indices)
    require_something_to_index(op, [op.shape(data)[along]], op.shape(result))
    return view.giving(result)


def _batched_like(op: Op, indices: TensorType, batch: Dims) -> TensorType:
    """This kernel takes the result's batch from the variable, and may run though the indices' is smaller."""
    shape = op.shape(indices)
    own = shape[: len(batch)]
    if own == batch:
        return indices
    message = "{} has shape {}, but the variable's batch is {}"
    op.require(at_most(product(own), product(batch)), Code.SHAPE_MISMATCH, message, indices, shape, batch)
    op.should(has_shape(shaped(own), batch), message, indices, shape, batch)
    return shaped([*batch, *shape[len(batch) :]])


@tf_rule("GatherNd", reads_values=True)
@tf_rule("ResourceGatherNd", reads_values=True, pure=False)
def gather_nd(op: Op, data: TensorType, indices: TensorType) -> GatherNd:
    data = variable_in(op, data) if op.name == "ResourceGatherNd" else data
    op.shape(data, at_least=1)
    checked = _checked_if_strict(op, indices)
    result = indexing.gather_nd(op, data, checked)
    require_something_to_index(op, op.shape(data), op.shape(indices)[:-1])
    if data.values and checked.values and checked.shape and checked.shape[-1] == 1:
        result = indexing.gather(op, data, checked._replace(shape=checked.shape[:-1]), 0, negative=False)
    return GatherNd(is_partial=op.name == "ResourceGatherNd" or _ignores_bad_indices(op)).giving(result)


@tf_rule("ScatterNd", reads_values=True)
def scatter_into_zeros(op: Op, indices: TensorType, updates: TensorType, shape: TensorType) -> ScatterNd:
    zeros = Fill(0.0).giving(updates.with_shape(sizes_in(op, shape)))
    is_partial = _ignores_bad_indices(op) or indices.shape is None or op["T"] is DataType.STRING
    view = ScatterNd("add", operands=(zeros, 0, 1), is_partial=is_partial)
    return view.giving(_scattered(op, shaped(zeros.result.shape), indices, updates))


@tf_rule(list(_SCATTERS), reads_values=True)
def scatter(op: Op, data: TensorType, indices: TensorType, updates: TensorType) -> ScatterNd:
    view = ScatterNd(_SCATTERS[op.name], is_partial=_ignores_bad_indices(op) or indices.shape is None)
    return view.giving(_scattered(op, data, indices, updates))


def _scattered(op: Op, data: TensorType, indices: TensorType, updates: TensorType) -> TensorType:
    if indices.shape is None or data.shape is None:
        return shaped(data.shape)
    *leading, depth = op.shape(indices, at_least=2)
    if updates.shape is not None:  # Its rank settles how many axes are indexed.
        depth = len(data.shape) + len(leading) - len(updates.shape)
    checked = _checked_if_strict(op, indices)._replace(shape=op.expect(indices, [*leading, depth]))
    require_something_to_index(op, data.shape, leading)
    result = indexing.scatter_nd(op, data, checked, updates)
    # This is how one size in a shape is changed.
    replaces = op.name == "TensorScatterUpdate" and depth == 1
    return indexing.overwritten(data, checked, updates) if replaces else result


@tf_rule("ResourceScatterNdAdd ResourceScatterNdUpdate", reads_values=True, pure=False)
def scatter_into_variable(
    op: Op, handle: TensorType, indices: TensorType, updates: TensorType
) -> list[TensorType]:
    """A vector of indices picks rows."""
    if indices.shape and len(indices.shape) == 1:
        indices = indices._replace(shape=(*indices.shape, 1))
    _scattered(op, variable_in(op, handle), indices, updates)
    return []


@tf_rule("ResourceScatterAdd ResourceScatterUpdate", reads_values=True, pure=False)
def scatter_rows(op: Op, handle: TensorType, indices: TensorType, updates: TensorType) -> list[TensorType]:
    """A scalar stands for every element. The kernel does not check the size of a row."""
    variable, picks = variable_in(op, handle), op.shape(indices)
    rows = op.shape(indexing.gather(op, variable, indices, 0, negative=False))
    require_something_to_index(op, op.shape(variable)[:1], picks)
    if updates.shape:
        op.expect(updates, [*picks, *[UNKNOWN] * (len(rows) - len(picks))])
        op.should(
            has_shape(updates, rows), "{} has shape {}, but the rows have {}", updates, updates.shape, rows
        )
    return []


def _ignores_bad_indices(op: Op) -> bool:
    return bool(op.get("bad_indices_policy") == "IGNORE")


def _checked_if_strict(op: Op, indices: TensorType) -> TensorType:
    """`indices`, none of which may count from the end. Without their values if bad ones are ignored."""
    if _ignores_bad_indices(op):
        return shaped(indices.shape)
    for index in indices.values or ():
        op.require(
            at_least(index, 0), Code.INDEX_OUT_OF_RANGE, "{} holds {}, which is negative", indices, index
        )
    return indices


@tf_rule("SparseToDense", reads_values=True)
def sparse_to_dense(
    op: Op, indices: TensorType, shape: TensorType, values: TensorType, default: TensorType
) -> TensorType:
    """The indices of a vector may be a vector, or a scalar. One value may stand for all."""
    dims = sizes_in(op, shape)
    if indices.shape is not None:
        count, rank, *rest = indices.shape + (1,) * (2 - len(indices.shape))
        message = "{} has shape {}, which does not index {} axes"
        op.require(
            not rest and equal(rank, len(dims)),
            Code.SHAPE_MISMATCH,
            message,
            indices,
            indices.shape,
            len(dims),
        )
        conformed(op, values, (count,) if values.shape else None)
        require_something_to_index(op, dims, [count])
    return shaped(dims)


@tf_rule("OneHot", reads_values=True)
def one_hot(op: Op, indices: TensorType, depth: TensorType, on: TensorType, off: TensorType) -> OneHot:
    op.require(op["axis"] >= -1, Code.BAD_AXIS, "axis {} is below -1", op["axis"], attribute="axis")
    return OneHot(op["axis"], op.value_of(depth), op["T"], operands=(0, 2, 3))


@tf_rule("TopK TopKV2", reads_values=True)
def top(op: Op, x: TensorType, k: TensorType | None = None) -> TopK:
    """Follows a vector's values, since `tf.sort` puts axes in order with this."""
    view = TopK(-1, is_partial=not op["sorted"])
    result = top_k(op, x, op["k"] if k is None else op.value_of(k), -1)
    count, *rest = result.shape or [UNKNOWN]
    numbers = x.values if x.values and all(type(each) is int for each in x.values) else ()
    if rest or not (numbers and op["sorted"] and isinstance(count, int)):
        return view.giving(result, result)
    order = sorted(range(len(numbers)), key=lambda at: -numbers[at])[:count]
    return view.giving(vector(x.dtype, [numbers[at] for at in order]), vector(op.get("index_type"), order))


@tf_rule("NthElement", reads_values=True)
def nth(op: Op, x: TensorType, n: TensorType) -> TensorType:
    return shaped(op.shape(top_k(op, x, op.value_of(n) + 1, -1))[:-1])


@tf_rule("InTopK InTopKV2")
def in_top(op: Op, predictions: TensorType, targets: TensorType, *k: TensorType) -> TensorType:
    return shaped(op.expect(targets, op.shape(predictions, 2)[:1]))


@tf_rule("LowerBound UpperBound")
def search_sorted(op: Op, rows: TensorType, values: TensorType) -> TensorType:
    return shaped(op.expect(values, [op.shape(rows, 2)[0], UNKNOWN]))


@tf_rule("Where", reads_values=True)
def where(op: Op, x: TensorType) -> Transpose:
    """It has a row for each element that it finds, where `NonZero` has a column."""
    found = None
    if x.values and x.shape == (len(x.values),) and all(isinstance(each, int) for each in x.values):
        found = tuple([at for at, value in enumerate(x.values) if value])
    count, rank = indexing.count_nonzero(op, x), UNKNOWN if x.shape is None else len(op.shape(x, at_least=1))
    columns = NonZero(is_partial=x.shape is None).giving(TensorType(DataType.INT64, (rank, count)))
    return Transpose((1, 0), operands=(columns,)).giving(TensorType(DataType.INT64, (count, rank), found))


@tf_rule("Unique UniqueWithCounts")
def unique(op: Op, x: TensorType) -> list[TensorType]:
    [length] = op.shape(x, 1)
    distinct = shaped([op.fresh(length)])
    return [distinct, shaped([length]), distinct]


@tf_rule("ListDiff", reads_values=True)
def difference(op: Op, x: TensorType, removed: TensorType) -> list[TensorType]:
    """`tf.tensordot` finds its free axes with this."""
    [length], _ = op.shape(x, 1), op.shape(removed, 1)
    try:
        values, unwanted = op.numbers_in(x), set(op.numbers_in(removed))
    except GiveUp:
        return [shaped([op.fresh(length)])] * 2
    kept = [index for index, value in enumerate(values) if value not in unwanted]
    return [vector(x.dtype, [values[index] for index in kept]), vector(op["out_idx"], kept)]


@tf_rule("DynamicPartition")
def partition(op: Op, data: TensorType, partitions: TensorType) -> list[TensorType]:
    row = inherited.rows(op, data, partitions)
    return [shaped([op.fresh(), *row]) for _ in range(op.output_count)]


@tf_rule("DynamicStitch ParallelDynamicStitch", reads_values=True)
def stitch(op: Op, *inputs: TensorType) -> TensorType:
    indices, parts = inputs[: op["N"]], inputs[op["N"] :]
    row = None
    for pair in zip(parts, indices):
        row = conformed(op, shaped(inherited.rows(op, *pair)), row)
    listed = [index for x in indices for index in (x.values if x.values is not None else [UNKNOWN])]
    length = maximum(*listed, -1) + 1 if listed else 0
    placed = dict(zip(listed, (value for x in parts for value in x.values or ())))
    if row == () and all(x.values for x in inputs) and placed.keys() == set(range(len(placed))):
        return vector(op["T"], [placed[at] for at in range(len(placed))])
    return shaped([named(op, length), *(row or ())])


@tf_rule("SegmentMax SegmentMean SegmentMin SegmentProd SegmentSum", reads_values=True)
def segments(op: Op, data: TensorType, ids: TensorType) -> TensorType:
    result = inherited.sorted_segments(op, data, ids)
    return shaped([0, *op.shape(result)[1:]]) if ids.shape == (0,) else result


@tf_rule(
    """
    SparseSegmentMean SparseSegmentMeanWithNumSegments SparseSegmentSqrtN SparseSegmentSqrtNWithNumSegments
    SparseSegmentSum SparseSegmentSumWithNumSegments
    """,
    reads_values=True,
)
def sparse_segments(
    op: Op, data: TensorType, indices: TensorType, ids: TensorType, count: TensorType | None = None
) -> TensorType:
    picks, (rows, *row) = op.expect(ids, op.shape(indices, 1)), op.shape(data, at_least=1)
    length = op.size(op.value_of(count)) if count else op.fresh()
    require_something_to_index(op, [rows, length], picks)
    return shaped([length, *row])


@tf_rule("UnsortedSegmentMax UnsortedSegmentMin UnsortedSegmentProd UnsortedSegmentSum", reads_values=True)
def unsorted_segments(op: Op, data: TensorType, ids: TensorType, count: TensorType) -> TensorType:
    operation = {"UnsortedSegmentProd": arithmetic.MULTIPLY, "UnsortedSegmentSum": arithmetic.ADD}.get(
        op.name
    )
    return inherited.unsorted_segments(op, data, ids, count, operation)


@tf_rule("HistogramFixedWidth", reads_values=True)
def histogram(op: Op, x: TensorType, limits: TensorType, bins: TensorType) -> TensorType:
    op.expect(limits, [2])
    return shaped([op.size(op.value_of(bins))])


@tf_rule("UnravelIndex", reads_values=True)
def unravel(op: Op, indices: TensorType, dims: TensorType) -> TensorType:
    require_something_to_index(op, dims.values or (), ())
    return shaped([*op.shape(dims, 1), *op.shape(indices)])


@tf_rule("InplaceAdd InplaceSub InplaceUpdate")
def change_rows(op: Op, data: TensorType, indices: TensorType, updates: TensorType) -> TensorType:
    op.expect(updates, [*op.shape(indices, 1), *op.shape(data, at_least=1)[1:]])
    return data
