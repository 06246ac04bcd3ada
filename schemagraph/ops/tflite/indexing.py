"""Ops that pick elements by index, or find the indices of elements."""

from schemagraph.ir.types import FLOATS, DataType
from schemagraph.ops import Code, Op, TensorType, tensor
from schemagraph.ops.inherited import sizes_in
from schemagraph.ops.kernels import indexing
from schemagraph.ops.tflite.common import builtin, require_elements, require_rank_at_most
from schemagraph.ops.tflite.unchecked import read_as, written_as_stored
from schemagraph.ops.views import Fill, Gather, GatherNd, NonZero, OneHot, ScatterNd, Transpose
from schemagraph.symbolic import UNKNOWN, at_least, at_most


@builtin(
    "GATHER", "params:Any indices:index -> output:Any", reads_values=True, kind="gather", ignores_scales=True
)
def gather(op: Op, data: TensorType, indices: TensorType) -> Gather:
    batch_dims = op["batch_dims"]
    if batch_dims < 0:
        batch_dims = op.axis(batch_dims, len(op.shape(indices)), "batch_dims")
    if data.shape and 0 in data.shape[: op.axis(op["axis"], len(data.shape))]:
        indices = indices.with_shape(indices.shape)  # The kernel never comes to look at them.
    view = Gather(op["axis"], batch_dims, allows_negative=False)
    return view.giving(view.outputs(op, data, indices))


@builtin("GATHER_ND", "params:Any indices:index -> output:Any", reads_values=True, ignores_scales=True)
def gather_nd(op: Op, data: TensorType, indices: TensorType) -> GatherNd:
    _require_no_negative(op, indices)
    if indices.shape:
        require_elements(op, indices, indices.shape[-1], unless_empty=indices.shape[:-1])
    if data.shape and indices.shape:
        require_elements(op, data, *data.shape, unless_empty=indices.shape)
    return GatherNd()


def _require_no_negative(op: Op, indices: TensorType) -> None:
    """Positions do not count from the end of an axis."""
    for index in indices.values or ():
        op.require(at_least(index, 0), Code.INDEX_OUT_OF_RANGE, "{} holds the index {}", indices, index)


@builtin("SCATTER_ND", "indices:Index updates:Any shape:Index/1 -> output:Any", reads_values=True)
def scatter_nd(op: Op, indices: TensorType, updates: TensorType, shape: TensorType) -> ScatterNd:
    """Adds the updates to a tensor of zeros."""
    _require_no_negative(op, indices)
    zeros = Fill(0.0).giving(updates.with_shape(sizes_in(op, shape)))
    view = ScatterNd("add", operands=(zeros, 0, 1))
    return view.giving(indexing.scatter_nd(op, zeros.result, indices, updates))


@builtin(
    "SPARSE_TO_DENSE",
    "indices:index/<=2 shape:index/1 values:Any/<=1 default:Any -> output:Any",
    reads_values=True,
)
def sparse_to_dense(
    op: Op, indices: TensorType, shape: TensorType, values: TensorType, default: TensorType
) -> TensorType:
    """Each row of `indices` is a position. Indices of a lower rank are positions in a vector."""
    op.value_of(default)
    dense = values.with_shape(sizes_in(op, shape))
    if indices.shape is not None:
        count, rank = (*indices.shape, 1, 1)[:2]
        op.expect(shape, [rank])
        op.expect(values if values.shape else None, [count])
        require_rank_at_most(op, dense, 4)
        _require_no_negative(op, indices)
        indexing.gather_nd(op, dense, indices._replace(shape=(count, rank)))
    return dense


@builtin("ONE_HOT", "indices:index depth:int32~ on:Any off:Any -> output:Any", reads_values=True)
def one_hot(op: Op, indices: TensorType, depth: TensorType, on: TensorType, off: TensorType) -> OneHot:
    op.value_of(on), op.value_of(off)
    return OneHot(op["axis"], op.value_of(depth), on.dtype, operands=(0, 2, 3))


@builtin("EMBEDDING_LOOKUP", "ids:int32/1 table -> output", reads_values=True, kind="gather")
def embedding_lookup(op: Op, ids: TensorType, table: TensorType) -> Gather:
    """It dequantises the rows if its output is a float."""
    op.shape(table, at_least=2)
    rows = indexing.gather(op, table, ids, 0, negative=False)
    dtype = op.get("output_dtype", table.dtype)
    dequantizes = dtype in FLOATS and table.dtype in (DataType.INT8, DataType.INT4, DataType.INT2)
    view = Gather(
        0,
        operands=(1, 0),
        ignores_scales=not dequantizes,
        is_partial=not dequantizes and dtype is not table.dtype,
    )
    return view.giving(
        rows.with_dtype(dtype) if dtype in FLOATS else written_as_stored(op, rows.with_shape(rows.shape))
    )


@builtin(
    "EMBEDDING_LOOKUP_SPARSE",
    "ids:int32 indices:int32 dense_shape:int32/1 weights:float32 table:float32~ -> output:float32",
    reads_values=True,
)
def embedding_lookup_sparse(
    op: Op,
    ids: TensorType,
    indices: TensorType,
    dense_shape: TensorType,
    weights: TensorType,
    table: TensorType,
) -> TensorType:
    """The rows along the last axis of a sparse tensor of ids are combined."""
    [count], dims = op.shape(ids, 1), op.dims_in(dense_shape)
    op.expect(indices, [count, len(dims)]), op.expect(weights, [count])
    rows, *row = op.shape(table, at_least=2)
    indexing.require_in_range(op, ids, rows, negative=False)
    return table.with_shape([*dims[:-1], *row])


@builtin("HASHTABLE_LOOKUP", "lookups:int32 keys:int32 values:Any -> output:Any hits:uint8")
def hashtable_lookup(op: Op, lookups: TensorType, keys: TensorType, values: TensorType) -> list[TensorType]:
    [count], (rows, *row) = op.shape(lookups, 1), op.shape(values, at_least=1)
    op.expect(keys, [rows])
    return [values.with_shape([count, *row]), tensor(DataType.UINT8, [count])]


@builtin("LSH_PROJECTION", "seeds:float32~ input weights? -> output")
def lsh_projection(op: Op, seeds: TensorType, x: TensorType, weights: TensorType | None = None) -> TensorType:
    functions, bits = op.shape(seeds, 2)
    op.require(at_most(bits, 32), Code.SHAPE_MISMATCH, "{} has {} seeds for a hash of 32 bits", seeds, bits)
    rows, *_ = op.shape(x, at_least=1)
    require_elements(op, x, rows)
    op.expect(weights and read_as(op, weights, DataType.FLOAT32), [rows])
    return tensor(
        DataType.INT32, [functions * (bits if op.choice("type", "SPARSE", "DENSE") == "DENSE" else 1)]
    )


@builtin("SKIP_GRAM", "text:string -> grams:string")
def skip_gram(op: Op, text: TensorType) -> TensorType:
    require_elements(op, text, *text.shape or ())
    return text.with_shape([op.fresh()])


@builtin("WHERE", "condition -> indices:int64", reads_values=True)
def where(op: Op, condition: TensorType) -> Transpose:
    """It has a row for each element that it finds, where `NonZero` has a column."""
    rank = UNKNOWN if condition.shape is None else len(op.shape(condition, at_least=1))
    count = indexing.count_nonzero(op, condition)
    columns = NonZero(is_partial=condition.shape is None).giving(tensor(DataType.INT64, [rank, count]))
    return Transpose((1, 0), operands=(columns,)).giving(tensor(DataType.INT64, [count, rank]))


@builtin("UNIQUE", "input:Any -> values:Any indices:index")
def unique(op: Op, x: TensorType) -> list[TensorType]:
    [count] = op.shape(x, 1)
    dtype = DataType.INT64 if op["idx_out_type"] is DataType.INT64 else DataType.INT32
    distinct = op.fresh(count, 1 if op.decide(at_least(count, 1)) else 0)
    return [x.with_shape([distinct]), tensor(dtype, [count])]


@builtin(
    "MULTINOMIAL",
    "logits:float samples:int32/0 -> output:index",
    reads_values=True,
    kind="random",
    pure=False,
)
def multinomial(op: Op, logits: TensorType, samples: TensorType) -> TensorType:
    batch, classes = op.shape(logits, 2)
    require_elements(op, logits, classes)
    return tensor(op.get("output_dtype"), [batch, op.size(op.value_of(samples))])
