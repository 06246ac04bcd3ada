"""Sparse and ragged tensors."""

import numpy as np
import tensorflow as tf

from tests.runtime.tensorflow_cases.building import case, const, raw


def sparse(d, shape=None, dtype=tf.float32):
    """The indices, values and dense shape of a tensor that has about half of its entries."""
    shape = shape or d.exactly(2)
    indices = np.argwhere(np.ones(shape))[::2]
    return d.fed(indices, tf.int64), d.x([len(indices)], dtype), const(shape, tf.int64)


def splits(d, total):
    return d.fed(sorted([0, *d.ints(d.size(), 0, total), total]), tf.int64)


case("SparseReorder SparseSoftmax")(lambda d, op: op(*sparse(d, d.shape(2))))
case("SparseFillEmptyRows", exact=False)(lambda d, op: op(*sparse(d), d.x([])))
case("SparseDenseCwiseAdd SparseDenseCwiseDiv SparseDenseCwiseMul")(
    lambda d, op: op(*sparse(d, shape := d.shape()), d.x(d.stretchable(shape)))
)
case("SparseTensorDenseAdd")(lambda d, op: op(*sparse(d, shape := d.shape()), d.x(shape)))
case("SparseReshape")(lambda d, op: op(*sparse(d)[::2], [d.randint(1, 2), -1, 1]))
case("SparseSlice", exact=False)(lambda d, op: op(*sparse(d), d.ints(2, 0, 3), d.exactly(2)))


@case("SparseTensorDenseMatMul")
def multiply_by_dense(d, op):
    shape, adjoint = d.exactly(2), d.flag()
    return op(*sparse(d, shape), d.x([shape[not adjoint], d.size()]), adjoint_a=adjoint)


@case()
def sparse_made_dense(d):
    indices, values, shape = raw.SparseSlice(*sparse(d), d.ints(2, 0, 1), d.exactly(2))
    indices, shape = raw.SparseReshape(indices, shape, [1, -1])
    return raw.SparseToDense(indices, shape, values, 0.0)


@case("SparseCross SparseCrossHashed SparseCrossV2", exact=False)
def cross(d, op):
    batch = d.size()
    columns = [[each] for each in sparse(d, [batch, d.size()], tf.string)] if d.flag() else [[], [], []]
    dense = [d.x([batch, d.size()], tf.string) for _ in range(2)]
    more = {"SparseCrossV2": ["_"], "SparseCrossHashed": [5, False, [1, 2]]}.get(op.name, [])
    settings = op.having(
        hashed_output=False, num_buckets=0, hash_key=0, out_type=tf.string, internal_type=tf.string
    )
    indices, values, shape = op(*columns, dense, *more, **settings)
    return indices, values, shape, tf.zeros(shape)


def weights(d, shape):
    return d.x(d.choice([shape, [0]]))


case("Bincount")(lambda d, op: op(d.indices(shape := d.shape(0)), d.size(), weights(d, shape)))
case("DenseBincount")(lambda d, op: op(d.indices(shape := d.shape(1, 2)), d.size(), weights(d, shape)))
case("SparseBincount")(lambda d, op: op(*sparse(d, d.shape(1, 2), tf.int32), d.size(), d.x([0])))
case("RaggedBincount")(lambda d, op: op(splits(d, 6), d.indices([6]), d.size(), weights(d, [6])))
case("RaggedTensorToSparse", exact=False)(lambda d, op: op([splits(d, 6)], d.x([6, *d.batch()])))
case("RaggedRange", exact=False)(lambda d, op: op(*d.xs(shape := d.shape(0, 1), d.choice([shape, []]), [])))
case("RaggedGather", exact=False)(
    lambda d, op: op(
        [splits(d, 6)], d.x([6, *d.batch()]), d.indices(shape := d.shape(0, 2)), OUTPUT_RAGGED_RANK=len(shape)
    )
)


@case("RaggedTensorToTensor " * 2, exact=False)
def padded(d, op):
    shape = const(d.choice([-1, [-1, 4, 2], [7, -1, -1], [2, 2, 2]]), tf.int64)
    default = d.x(d.choice([[], [2]]))
    if d.flag():
        rows = tf.reshape(splits(d, 6), [-1])  # Given a scalar, the kernel takes its size from stray memory.
        return op(shape, d.x([6, 2]), default, [rows], row_partition_types=["ROW_SPLITS"])
    rows = [const(d.size() + 2, tf.int64), d.fed([0, 0, 1], tf.int64)]
    return op(shape, d.x([3, 2]), default, rows, row_partition_types=["FIRST_DIM_SIZE", "VALUE_ROWIDS"])
