"""Attributes and operands that change what an op computes, but not its shapes."""

from functools import partial

import numpy as np
import tensorflow as tf

from tests.runtime.tensorflow_cases import building
from tests.runtime.tensorflow_cases.building import const, raw
from tests.runtime.tensorflow_cases.layers import rates, window

case = partial(building.case, among=building.VALUE_CASES)


def image(d, channels=2, dtype=tf.float32):
    return d.x([d.randint(1, 2), *d.ints(2, 4, 7), channels], dtype)


def weights(d, *shape):
    return const(np.reshape(d.ints(np.prod(shape), -4, 4), shape) / 4, tf.float32)


for _corners, _centers in ((False, False), (True, False), (False, True)):

    @case("ResizeBilinear ResizeNearestNeighbor")
    def resize(d, op, corners=_corners, centers=_centers):
        x = image(d, 1, d.choice([tf.float32, tf.int32]))
        return op(x, d.ints(2, 1, 12), align_corners=corners, half_pixel_centers=centers)


case("AvgPool MaxPool")(
    lambda d, op: op(image(d), ksize=[1, *d.ints(2, 2, 4), 1], strides=rates(d), padding="SAME")
)


@case("Conv2D DepthwiseConv2dNative MaxPool")
def explicit_paddings(d, op):
    over = {
        "strides": [1, 2, 2, 1],
        "padding": "EXPLICIT",
        "explicit_paddings": [0, 0, *d.ints(4, 0, 2), 0, 0],
    }
    kernel = [] if op.name == "MaxPool" else [weights(d, 3, 3, 2, 2)]
    return op(image(d), *kernel, **op.having(ksize=[1, 3, 3, 1]), **over)


@case()
def dilated_by_space_to_batch(d):
    x, rate, padding = image(d), [2, d.randint(1, 2)], d.choice(["SAME", "VALID"])
    x = tf.ensure_shape(x, d.feeds[x.name].shape)
    kernel = weights(d, 2, 2, 2, 3)
    if d.flag():
        return tf.nn.relu(tf.nn.atrous_conv2d(x, kernel, 2, padding) + weights(d, 3))
    convolve = partial(raw.DepthwiseConv2dNative, strides=[1] * 4, padding="VALID")
    return tf.nn.with_space_to_batch(x, rate, padding, lambda x, *_: convolve(x, kernel), [2, 2])


@case()
def padded_conv_with_bias_and_activation(d):
    padded = tf.pad(image(d), [[0, 0], d.ints(2, 0, 2), d.ints(2, 0, 2), [0, 0]])
    convolved = raw.Conv2D(padded, weights(d, 3, 2, 2, 3), **window(d, raw.Conv2D))
    return tf.reduce_mean(raw.Relu6(raw.BiasAdd(convolved, weights(d, 3))), [1, 2], keepdims=d.flag())


@case("Conv2DBackpropInput " * 2)
def conv_transpose(d, op):
    kernel, over = d.ints(2, 1, 4), window(d, op)
    sizes = [1, *d.ints(2, 4, 8), 2]
    forward = raw.Conv2D(tf.zeros(sizes), filters := weights(d, *kernel, 2, 3), **over)
    return op(sizes, filters, d.x(forward.shape.as_list()), **over)


for _activation in ("Relu", "Relu6", "Elu", "LeakyRelu"):

    @case("_FusedConv2D _FusedMatMul")
    def fused(d, op, activation=_activation):
        settings = {"fused_ops": ["BiasAdd", activation], "leakyrelu_alpha": 0.25}
        if op.name == "_FusedMatMul":
            return op(d.x([d.size(), 4]), weights(d, 3, 4), [weights(d, 3)], transpose_b=True, **settings)
        operands = image(d), weights(d, 2, 2, 2, 3), [weights(d, 3)], []
        return op(*operands, num_args=1, **window(d, op), **settings)


@case("FusedPadConv2D FusedResizeAndPadConv2D FusedResizeAndPadConv2D")
def padded_conv(d, op):
    size, paddings = [d.ints(2, 3, 6)] * (op.name != "FusedPadConv2D"), [[0, 0], [1, 2], [2, 0], [0, 0]]
    settings = op.having(resize_align_corners=d.flag(), mode=d.choice(["REFLECT", "SYMMETRIC"]))
    return op(d.x([1, 5, 4, 2]), *size, paddings, weights(d, 2, 2, 2, 1), **settings, **window(d, op))


@case("FusedBatchNorm FusedBatchNormV2 FusedBatchNormV3")
def batch_norm(d, op):
    layout, vectors = d.choice(["NHWC", "NCHW"]), [weights(d, 3) for _ in range(3)]
    x, variance = d.x([d.size(), 3, 3, 3]), const([0.5, 1, 2], tf.float32)
    return op(x, *vectors, variance, epsilon=0.125, data_format=layout, is_training=False)[0]


@case()
def layer_norm_as_batch_norm(d):
    x, nothing = tf.reshape(d.x([6, 4]), [1, 6, 4, 1]), const([], tf.float32)
    return raw.FusedBatchNormV3(x, weights(d, 6), weights(d, 6), nothing, nothing, data_format="NCHW")[0]


@case("LRN")
def local_response_norm(d, op):
    return op(d.x([1, 2, 2, 7]), depth_radius=d.randint(0, 3), bias=2.0, alpha=0.25, beta=0.75)


for _exclusive, _reverse in ((True, False), (False, True), (True, True)):
    case("Cumsum Cumprod")(
        lambda d, op, exclusive=_exclusive, reverse=_reverse: op(
            d.x(d.exactly(2)), d.randint(-2, 1), exclusive=exclusive, reverse=reverse
        )
    )

case("Div FloorDiv FloorMod Mod TruncateDiv TruncateMod")(
    lambda d, op: op(d.x([24], tf.int32), d.x([24], tf.int32))
)
case("FloorDiv")(lambda d, op: op(d.fed([5.0, 1.0, -3.0, 7.0]), const([0.1, 0.2, 0.3, -0.1], tf.float32)))
case("Mean Prod")(lambda d, op: op(d.x([8, 3], tf.int32), 1))
case("Rint Round")(lambda d, op: op(d.fed(np.arange(-6, 7) / 2)))
case("LeakyRelu")(lambda d, op: op(d.x([12]), alpha=d.choice([-0.5, 2.0])))
case("ClipByValue " * 2)(lambda d, op: op(d.x([12]), d.choice([-1.0, 2.0]), 1.0))
case("Cast " * 2)(lambda d, op: op(d.x([12]), DstT=d.choice([tf.int32, tf.bool])))
case("ArgMax ArgMin")(lambda d, op: op(d.fed([[1, 3, 3, 1], [2, 2, 2, 2]]), 1, output_type=tf.int32))
case("TopKV2")(lambda d, op: op(d.fed([[1, 3, 3, 1], [2, 2, 2, 2]]), 3))
case("Select")(lambda d, op: op(d.fed([True, False, True], tf.bool), *d.xs([3, 3], [3, 3])))
case("BiasAdd")(lambda d, op: op(d.x([2, 3, 3, 3]), weights(d, 3), data_format="NCHW"))
case("MatrixBandPart")(lambda d, op: [op(x := d.x([3, 4]), 0, -1), op(x, -1, 0)])
case("ScatterNd")(lambda d, op: op(d.fed([[2], [0], [2]], tf.int32), d.x([3, 2]), [4, 2]))
case("PadV2")(lambda d, op: op(d.x([2, 3]), [[1, 0], [0, 2]], d.choice([1.5, d.x([])])))
case("Fill")(lambda d, op: [op(shape := tf.shape(d.x()), 2.5), op(shape, d.x([]))])
case("IdentityN")(lambda d, op: tf.exp(op([-d.x([3]), d.x([2])])[0]))
case("MaxPoolWithArgmax")(lambda d, op: op(image(d), ksize=[1, 2, 3, 1], **window(d, op))[0])
case("SpaceToDepth")(lambda d, op: op(d.x([1, 4, 6, 2]), block_size=2))
case("SpaceToBatch")(lambda d, op: op(d.x([2, 3, 4, 1]), [[0, 1], [2, 0]], block_size=2))
case("OneHot")(lambda d, op: op(d.fed([[0, 2], [-1, 3]], tf.int32), 3, 2.0, d.x([]), axis=d.randint(-1, 1)))
