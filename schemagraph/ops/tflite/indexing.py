"""Ops that pick elements by index, or find the indices of elements."""

from schemagraph.ir.types import DataType
from schemagraph.ops import Op, TensorType, tensor
from schemagraph.ops.kernels import indexing
from schemagraph.ops.kernels.inherited import sizes_in
from schemagraph.ops.tflite.common import builtin
from schemagraph.symbolic import UNKNOWN, at_least


@builtin("GATHER", "params:Any indices:index -> output:Any", reads_values=True)
def gather(op: Op, data: TensorType, indices: TensorType) -> TensorType:
    batch_dims = op["batch_dims"]
    if batch_dims < 0:
        batch_dims = op.axis(batch_dims, len(op.shape(indices)), "batch_dims")
    return indexing.gather(op, data, indices, op["axis"], batch_dims, negative=False)


@builtin("GATHER_ND", "params:Any indices:index -> output:Any", reads_values=True)
def gather_nd(op: Op, data: TensorType, indices: TensorType) -> TensorType:
    return indexing.gather_nd(op, data, indices)


@builtin("SCATTER_ND", "indices:Index updates:Any shape:Index/1 -> output:Any", reads_values=True)
def scatter_nd(op: Op, indices: TensorType, updates: TensorType, shape: TensorType) -> TensorType:
    return indexing.scatter_nd(op, updates.with_shape(sizes_in(op, shape)), indices, updates)


@builtin(
    "SPARSE_TO_DENSE", "indices:index shape:index/1 values:Any default:Any -> output:Any", reads_values=True
)
def sparse_to_dense(
    op: Op, indices: TensorType, shape: TensorType, values: TensorType, default: TensorType
) -> TensorType:
    op.value_of(default)
    if indices.shape is not None and len(indices.shape) > 1:
        count, _ = op.expect(indices, [UNKNOWN, *op.shape(shape, 1)])
        op.expect(values if values.shape else None, [count])
    return values.with_shape(sizes_in(op, shape))


@builtin("ONE_HOT", "indices:index depth:int32 on:Any off:Any -> output:Any", reads_values=True)
def one_hot(op: Op, indices: TensorType, depth: TensorType, on: TensorType, off: TensorType) -> TensorType:
    op.value_of(on), op.value_of(off)
    return indexing.one_hot(op, indices, op.value_of(depth), op["axis"], on.dtype)


@builtin("EMBEDDING_LOOKUP", "ids:int32/1 table -> output", reads_values=True)
def embedding_lookup(op: Op, ids: TensorType, table: TensorType) -> TensorType:
    """It dequantises the rows if its output is a float."""
    op.shape(table, at_least=2)
    rows = indexing.gather(op, table, ids, 0, negative=False)
    return rows.with_dtype(op.get("output_dtype", table.dtype))


@builtin(
    "EMBEDDING_LOOKUP_SPARSE",
    "ids:int32 indices:int32 dense_shape:int32/1 weights:float32 table:float32 -> output:float32",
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
    return table.with_shape([*dims[:-1], *op.shape(table, at_least=2)[1:]])


@builtin("HASHTABLE_LOOKUP", "lookups:int32 keys:int32 values:Any -> output:Any hits:uint8")
def hashtable_lookup(op: Op, lookups: TensorType, keys: TensorType, values: TensorType) -> list[TensorType]:
    [count], (rows, *row) = op.shape(lookups, 1), op.shape(values, at_least=1)
    op.expect(keys, [rows])
    return [values.with_shape([count, *row]), tensor(DataType.UINT8, [count])]


@builtin("LSH_PROJECTION", "seeds:float32 input weights:float32? -> output:int32")
def lsh_projection(op: Op, seeds: TensorType, x: TensorType, weights: TensorType | None = None) -> TensorType:
    functions, bits = op.shape(seeds, 2)
    op.expect(weights, op.shape(x, at_least=1)[:1])
    return tensor(
        DataType.INT32, [functions * (bits if op.choice("type", "SPARSE", "DENSE") == "DENSE" else 1)]
    )


@builtin("SKIP_GRAM", "text:string -> grams:string")
def skip_gram(op: Op, text: TensorType) -> TensorType:
    return text.with_shape([op.fresh()])


@builtin("WHERE", "condition -> indices:int64", reads_values=True)
def where(op: Op, condition: TensorType) -> TensorType:
    rank = UNKNOWN if condition.shape is None else len(condition.shape)
    return tensor(DataType.INT64, [indexing.count_nonzero(op, condition), rank])


@builtin("UNIQUE", "input:Any -> values:Any indices:index")
def unique(op: Op, x: TensorType) -> list[TensorType]:
    [count] = op.shape(x, 1)
    distinct = op.fresh(count, 1 if op.decide(at_least(count, 1)) else 0)
    return [x.with_shape([distinct]), tensor(op["idx_out_type"], [count])]


@builtin("MULTINOMIAL", "logits:float samples:int32/0 -> output:index", reads_values=True)
def multinomial(op: Op, logits: TensorType, samples: TensorType) -> TensorType:
    return tensor(op.get("output_dtype"), [op.shape(logits, 2)[0], op.size(op.value_of(samples))])
