"""Ops that make, rearrange, cut and join tensors."""

import numpy as np
import tensorflow as tf

from tests.runtime.tensorflow_cases.building import case, const, raw

case("Const HostConst")(lambda d, op: op(value=tf.make_tensor_proto(1.0, shape=d.shape(0)), dtype=tf.float32))
case("Placeholder")(lambda d, op: d.x())
case("PlaceholderWithDefault")(lambda d, op: op(d.x(shape := d.shape()), shape=[None, *shape[1:]]))
case("Fill")(lambda d, op: op(const(d.shape(0)), d.x([])))
case("Empty RandomUniform RandomStandardNormal TruncatedNormal")(
    lambda d, op: op(const(d.shape(0)), dtype=tf.float32)
)
case("RandomUniformInt")(lambda d, op: op(const(d.shape(0)), 0, 5))
case("ParameterizedTruncatedNormal")(
    lambda d, op: op(shape := d.shape(), *d.xs(*[d.choice([[], shape[:1]])] * 2), -9.0, 9.0)
)
case("Multinomial")(lambda d, op: op(d.x(d.exactly(2)), d.size()))
case("StatelessMultinomial")(lambda d, op: op(d.x(d.exactly(2)), d.size(), d.x([2], tf.int32)))
case("StatelessRandomGetAlg Timestamp OptionalNone NoOp ControlTrigger")(lambda d, op: op())
case("StatelessRandomGetKeyCounter StatelessRandomGetKeyCounterAlg")(lambda d, op: op(d.x([2], tf.int32)))


@case("""StatelessRandomNormal StatelessRandomNormalV2 StatelessRandomUniform StatelessRandomUniformV2
    StatelessRandomUniformFullInt StatelessRandomUniformFullIntV2 StatelessRandomUniformInt
    StatelessRandomUniformIntV2 StatelessTruncatedNormal StatelessTruncatedNormalV2""")
def stateless(d, op):
    keyed = op.name.endswith("V2")
    seed = [d.x([1], tf.uint64), d.x([2], tf.uint64), 1] if keyed else [d.x([2], tf.int32)]
    return op(const(d.shape(0)), *seed, *[0, 5] * ("UniformInt" in op.name))


case("Range")(lambda d, op: op(d.randint(-3, 3), d.size(), d.choice([1, 1, 2, 3, 0, -1])))
case("Range")(lambda d, op: op(d.randint(-3, 3) / 2, float(d.size()), d.choice([0.1, 0.7, 0.3, 0.0, -1.0])))
case("Range")(lambda d, op: op(d.randint(-3, 3), tf.shape(d.x(d.shape()))[0], d.randint(-2, 3)))
case("LinSpace")(lambda d, op: op(d.x([]), d.x([]), d.size()))
case("BroadcastArgs")(
    lambda d, op: (sizes := op(shape := d.shape(), const(d.stretchable(shape))), tf.zeros(sizes))
)
case("BroadcastTo")(lambda d, op: op(d.x(d.stretchable(shape := d.shape())), shape))
case("ExpandDims")(lambda d, op: op(d.x(shape := d.shape(0)), d.axis(len(shape) + 1)))
case("Squeeze")(
    lambda d, op: op(d.x([1, d.size(), 1]), squeeze_dims=d.sample([0, -1, 2, 1], d.randint(1, 2)))
)
case("Squeeze", exact=False)(lambda d, op: op(d.x(d.ints(3, 1, 2))))
case("Unpack")(lambda d, op: op(d.x([2, d.size(), 2]), num=2, axis=d.choice([0, -1, 2, 3])))
case("Split")(lambda d, op: op(d.axis(2), d.x([2 * n for n in d.exactly(2)]), num_split=d.randint(1, 3)))
case("Tile")(lambda d, op: op(d.x(shape := d.shape(0)), const(d.exactly(len(shape)))))
case("ReverseV2")(lambda d, op: op(d.x(d.exactly(3)), const([d.axis(3) for _ in range(d.randint(0, 2))])))
case("Roll")(lambda d, op: op(d.x(d.exactly(2)), *d.choice([(1, d.axis(2)), ([1, 2], [0, d.axis(2)])])))
case("InvertPermutation")(lambda d, op: op(const(d.sample(range(count := d.size()), count))))
case("Slice")(lambda d, op: op(d.x(d.exactly(2)), d.ints(2, 0, 1), d.ints(2, -1, 2)))
case("XlaDynamicSlice")(lambda d, op: op(d.x(d.exactly(2)), d.x([2], tf.int32), d.ints(2, 1, 2)))
case("XlaDynamicUpdateSlice")(lambda d, op: op(d.x(d.exactly(2)), d.x(d.ints(2, 1, 2)), d.x([2], tf.int32)))


@case("Transpose ConjugateTranspose")
def transpose(d, op):
    shape = d.shape(0)
    order = d.sample(range(len(shape)), len(shape))
    return op(d.x(shape), const([axis - len(shape) * (d.random() < 0.1) for axis in order]))


@case("Reshape")
def reshape(d, op):
    shape = d.shape()
    target = d.sample(shape, len(shape))
    target[d.randrange(len(target))] = d.choice([-1, -1, 2])
    return op(d.x(shape), target)


@case()
def reshapes_of_an_empty_batch(d):
    x = d.x([0, *d.exactly(2)])
    return raw.Reshape(x, d.choice([[0, -1], [-1, 0], [0, 2, -1], [-1, 2]])), tf.reshape(
        x, [tf.shape(x)[0], -1]
    )


@case("Concat ConcatV2")
def concat(d, op):
    shape = d.shape()
    parts, axis = [d.x([d.size(), *shape[1:]]) for _ in range(2)], d.choice([0, 0, -len(shape), 1])
    return op(axis, parts) if op.name == "Concat" else op(parts, axis)


@case("SplitV")
def split_sizes(d, op):
    sizes = d.choice([[1, -1, 3], [2, 0, 3], [-1, 2, 2], [-1]])
    return op(d.x([d.size(), 5]), sizes, d.choice([1, -1]), num_split=len(sizes))


def subscript(d):
    """The three lists and the masks of a strided slice."""
    count = d.randint(1, 3)
    names = ["begin", "end", "new_axis", "shrink_axis"]
    masks = {f"{name}_mask": d.getrandbits(count) & d.getrandbits(count) for name in names}
    masks["ellipsis_mask"] = d.choice([0, 1 << d.randrange(count)])
    strides = [d.choice([1, 1, 2, 3, -1, -2]) for _ in range(count)]
    return [d.ints(count, -4, 4), d.ints(count, -6, 6), strides], masks


@case("StridedSlice " * 4)
def strided_slice(d, op):
    lists, masks = subscript(d)
    return op(d.x(d.shape(2, 4)), *lists, **masks)


@case("TensorStridedSliceUpdate")
def assign_slice(d, op):
    shape = d.shape(2)
    return op(d.x(shape), [0], [2], [1], d.x(d.choice([[2, *shape[1:]], d.stretchable(shape[1:])])))


@case()
def strided_slice_of_sizes(d):
    sizes = tf.reshape(tf.concat([tf.shape(d.x(d.exactly(4))), [1, 2, 3, 1]], 0), [2, -1])
    lists, masks = subscript(d)
    return tf.zeros(tf.reshape(raw.StridedSlice(sizes, *lists, **masks), [-1])[:4])


@case("Pad PadV2 MirrorPad")
def pad(d, op):
    shape, value = d.shape(0, 2), [d.x([])] if op.name == "PadV2" else []
    paddings = const(np.reshape(d.ints(2 * len(shape), 0, 2), [-1, 2]))
    return op(d.x(shape), paddings, *value, **op.having(mode=d.choice(["REFLECT", "SYMMETRIC"])))


@case("SpaceToBatchND BatchToSpaceND SpaceToBatch BatchToSpace")
def blocks(d, op):
    block = d.ints(d.randint(1, 2), 1, 2) if op.name.endswith("ND") else [2, 2]
    x = d.x([4 * d.size(), 2 * d.size(), 2 * d.size(), d.size()])
    margins = [d.choice([[0, 0], [1, 1], [0, 2]]) for _ in block]
    return op(x, block, margins) if op.name.endswith("ND") else op(x, margins, block_size=2)


@case("ReverseSequence")
def reverse_sequence(d, op):
    shape, (batch, along) = d.shape(2), d.choice([(0, 1), (0, 1), (1, 0), (0, -1), (0, 2)])
    return op(d.x(shape), d.indices([shape[batch]]), seq_dim=along, batch_dim=batch)


@case()
def one_size_changed(d):
    return tf.zeros(tf.tensor_scatter_nd_update(tf.shape(d.x(d.shape())), [[d.randint(0, 1)]], [7]))


@case()
def sizes_sorted_and_padded(d):
    sizes = tf.pad(tf.shape(d.x(d.shape(2))), [d.ints(2, 0, 1)], constant_values=2)
    return tf.zeros(sizes), tf.zeros(tf.sort(d.shape(2)))


@case()
def sizes_rearranged(d):
    sizes, settings = tf.shape(d.x(d.exactly(3))), {"exclusive": d.flag(), "reverse": d.flag()}
    changed = [
        tf.cumsum(sizes, **settings),
        tf.math.cumprod(sizes, **settings),
        tf.roll(sizes, d.randint(-4, 4), 0),
        tf.gather_nd(sizes, [[d.randint(0, 2)], [0]]),
        tf.gather(sizes, tf.where([d.flag() for _ in range(3)])[:, 0]),
        tf.dynamic_stitch([[0, 1, 2], [d.randint(0, 3)]], [sizes, [1]]),
    ]
    return [tf.fill(each, False) for each in changed]
