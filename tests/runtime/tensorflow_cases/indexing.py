"""Ops that pick or place elements by index or by value."""

import numpy as np
import tensorflow as tf

from tests.runtime.tensorflow_cases.building import case, const

case("Gather")(lambda d, op: op(d.x(d.shape()), d.indices(d.batch())))
case("TopKV2 NthElement")(lambda d, op: op(d.x(d.shape()), d.randint(0, 2)))
case("OneHot")(lambda d, op: op(d.indices(d.batch()), d.size(), *d.xs([], []), axis=d.randint(-1, 1)))
case("InTopK")(lambda d, op: op(d.x(shape := d.exactly(2)), d.indices(shape[:1]), k=1))
case("InTopKV2")(lambda d, op: op(d.x(shape := d.exactly(2)), d.indices(shape[:1]), 1))
case("LowerBound UpperBound")(lambda d, op: op(d.x(shape := d.exactly(2)), d.x([shape[0], d.size()])))
case("Where", exact=False)(lambda d, op: op(d.x(dtype=tf.int32, low=0)))
case("Unique UniqueWithCounts", exact=False)(lambda d, op: op(d.x(d.exactly(1), tf.int32)))
case("ListDiff")(lambda d, op: op(tf.range(tf.rank(d.x())), d.ints(2, 0, 3)))
case("ListDiff", exact=False)(lambda d, op: op(*d.xs(d.exactly(1), d.exactly(1))))
case("UnravelIndex")(lambda d, op: op(d.indices(d.shape(0, 1)), d.shape()))
case("HistogramFixedWidth")(lambda d, op: op(d.x(), d.fed([0, 2]), d.size()))
case("InplaceAdd InplaceSub InplaceUpdate")(
    lambda d, op: op(d.x(shape := d.shape()), d.indices([count := d.size()]), d.x([count, *shape[1:]]))
)


def known_or_not(d, shape, low=0, high=2):
    """Indices that are an input, or a constant which may be out of range."""
    return d.indices(shape) if d.flag() else const(np.full(shape, d.randint(low, high)))


@case("GatherV2 " * 2)
def gather(d, op):
    shape = d.shape()
    batch = d.randint(0, len(shape) - 1)
    indices = known_or_not(d, shape[:batch] + d.batch())
    return op(d.x(shape), indices, d.axis(len(shape)), batch_dims=d.choice([batch, batch, batch, -1]))


case("GatherNd", exact=False)(lambda d, op: op(d.x(d.shape(2)), d.indices([*d.batch(), d.randint(1, 2)])))


@case("GatherNd " * 2)
def gather_nd(d, op):
    shape = d.shape()
    return op(d.x(shape), const(np.full([*d.batch(), d.randint(0, len(shape))], d.randint(-1, 2))))


def scattered(d, shape):
    """The indices and the updates for a tensor of `shape`."""
    leading, depth = d.batch(), d.randint(1, len(shape))
    return known_or_not(d, [*leading, depth], low=-1), d.x([*leading, *shape[depth:]])


case("TensorScatterAdd TensorScatterMax TensorScatterMin TensorScatterSub TensorScatterUpdate")(
    lambda d, op: op(d.x(shape := d.shape()), *scattered(d, shape))
)
case("ScatterNd")(lambda d, op: op(*scattered(d, shape := d.shape()), shape))


@case("SparseToDense")
def sparse_to_dense(d, op):
    shape, count = d.shape(), d.size()
    values = d.x(d.choice([[], [count]]))
    return op(d.indices([count, len(shape)]), shape, values, d.x([]), validate_indices=False)


@case("DynamicPartition", exact=False)
def partition(d, op):
    shape = d.shape(0)
    return op(d.x(shape), d.indices(shape[: d.randint(0, 2)]), num_partitions=2)


@case("DynamicStitch ParallelDynamicStitch")
def stitch(d, op):
    row = d.batch()
    return op([const([0, 2]), const(d.size())], d.xs([2, *row], row))


SEGMENTS = "SegmentMax SegmentMean SegmentMin SegmentProd SegmentSum"
case(SEGMENTS)(lambda d, op: op(d.x(shape := d.shape()), const(sorted(d.ints(shape[0], 0, 3)))))
case("SegmentSum", exact=False)(lambda d, op: op(d.x(shape := d.shape()), d.indices(shape[:1])))


@case("UnsortedSegmentMax UnsortedSegmentMin UnsortedSegmentProd UnsortedSegmentSum")
def unsorted_segments(d, op):
    shape = d.shape()
    return op(d.x(shape), const(np.full(shape[: d.randint(0, 2)], d.randint(-1, 2))), d.size())


def sparse_segments(d, op):
    count = d.size()
    segments = [d.size()] if op.name.endswith("Segments") else []
    return op(d.x(d.shape()), d.indices([count]), d.indices([count]), *segments)


case("SparseSegmentMean SparseSegmentSqrtN SparseSegmentSum", exact=False)(sparse_segments)
case("SparseSegmentMeanWithNumSegments SparseSegmentSqrtNWithNumSegments SparseSegmentSumWithNumSegments")(
    sparse_segments
)
