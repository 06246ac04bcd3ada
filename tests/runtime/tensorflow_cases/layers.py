"""Convolutions, pools, normalisations and recurrent cells, in floats and quantised."""

import numpy as np
import tensorflow as tf

from tests.runtime.tensorflow_cases.building import case, const
from tests.runtime.tensorflow_cases.linear_algebra import operands

RANGE = 0.0, 2.0


def image(d, rank, channels, dtype=tf.float32):
    return d.x([d.size(), *d.ints(rank, 5, 9), channels], dtype)


def window(d, op, rank=2):
    """The strides, dilations and padding that `op` has."""
    explicit = "EXPLICIT" in str(op.definition.attr)
    padding = d.choice(["SAME", "VALID", *["EXPLICIT"] * explicit])
    pads = {"explicit_paddings": [0, 0, *d.ints(4, 0, 1), 0, 0]} if padding == "EXPLICIT" else {}
    strides = [d.randint(1, 2)] * 2 if "Depthwise" in op.name else d.ints(rank, 1, 3)
    return {"strides": [1, *strides, 1], "padding": padding, **pads}


def rates(d):
    return [1, *d.ints(2, 1, 2), 1]


@case("Conv2D " * 2)
def conv(d, op):
    groups, depth = d.randint(1, 2), d.size()
    x, weights = image(d, 2, groups * depth), d.x([*d.ints(2, 1, 3), depth, groups * d.size()])
    return op(x, weights, dilations=rates(d), **window(d, op))


@case("Conv3D DepthwiseConv2dNative")
def other_conv(d, op):
    rank, depth = 3 if "3D" in op.name else 2, d.size()
    filters = 7 if rank == 3 else d.size()  # No depth divides 7 into groups, which only a GPU runs in 3D.
    return op(image(d, rank, depth), d.x([*d.ints(rank, 1, 3), depth, filters]), **window(d, op, rank))


@case("Conv")
def conv_of_any_rank(d, op):
    rank, depth = d.randint(2, 3), d.size()
    filters = 7 if rank == 3 else d.size()
    over = {"strides": [1, *d.ints(rank, 1, 3), 1], "padding": d.choice(["SAME", "VALID"])}
    return op(image(d, rank, depth), d.x([*d.ints(rank, 1, 3), depth, filters]), **over)


@case("_FusedConv2D")
def fused_conv(d, op):
    depth, filters = d.exactly(2)
    x, weights = image(d, 2, depth), d.x([*d.ints(2, 1, 3), depth, filters])
    fused, count = d.choice([("BiasAdd", 1), ("FusedBatchNorm", 4)])
    vectors = [tf.reshape(d.x([filters]), [-1]) for _ in range(count)]  # Other ranks run only with oneDNN.
    return op(x, weights, vectors, [], num_args=count, fused_ops=[fused], **window(d, op))


@case("Conv2DBackpropInput Conv3DBackpropInputV2 DepthwiseConv2dNativeBackpropInput")
def conv_transpose(d, op):
    rank, (batch, depth, filters) = 3 if "3D" in op.name else 2, d.exactly(3)
    spatial, (padding, extra) = d.ints(rank, 1, 3), d.choice([("SAME", 1), ("VALID", 0)])
    sizes = [batch, *[2 * size + 1 for size in spatial], depth]
    x = d.x([batch, *[size + extra for size in spatial], filters * depth if "Depth" in op.name else filters])
    sizes = sizes[1:3] if op.name == "Conv2DBackpropInput" and d.flag() else sizes
    return op(sizes, d.x([*[3] * rank, depth, filters]), x, strides=[1, *[2] * rank, 1], padding=padding)


@case("FusedPadConv2D FusedResizeAndPadConv2D")
def padded_conv(d, op):
    size = [d.ints(2, 3, 9)] * (op.name != "FusedPadConv2D")
    paddings, depth = [[0, 0], d.ints(2, 0, 2), d.ints(2, 0, 2), [0, 0]], d.size()
    x, weights = image(d, 2, depth), d.x([3, 2, depth, d.size()])
    return op(x, *size, paddings, weights, mode=d.choice(["REFLECT", "SYMMETRIC"]), **window(d, op))


case("Dilation2D")(
    lambda d, op: op(image(d, 2, depth := d.size()), d.x([2, 2, depth]), rates=rates(d), **window(d, op))
)


@case("AvgPool MaxPool MaxPoolWithArgmax AvgPool3D MaxPool3D ExtractImagePatches ExtractVolumePatches")
def pool(d, op):
    rank = 3 if "3D" in op.name or "Volume" in op.name else 2
    kernel = [1, *d.ints(rank, 2, 3), 1]
    settings = op.having(ksize=kernel, ksizes=kernel, rates=rates(d))
    return op(image(d, rank, d.size()), **settings, **window(d, op, rank))


@case("MaxPoolV2")
def pool_by_inputs(d, op):
    over = window(d, op)
    return op(image(d, 2, d.size()), [1, *d.ints(2, 2, 3), 1], over["strides"], padding=over["padding"])


case("MaxPool")(
    lambda d, op: op(image(d, 2, 2 * d.size()), ksize=[1, 1, 1, 2], strides=[1, 1, 1, 2], padding="VALID")
)
case("FractionalAvgPool FractionalMaxPool", exact=False)(
    lambda d, op: op(image(d, 2, d.size()), pooling_ratio=[1.0, d.choice([1.2, 2.5]), 1.4, 1.0])
)
case("LRN")(lambda d, op: op(d.x(d.exactly(4))))
case("DepthToSpace SpaceToDepth")(
    lambda d, op: op(d.x([d.size(), 2 * d.size(), 2 * d.size(), 4 * d.size()]), block_size=2)
)


@case("BiasAdd BiasAddV1")
def bias_add(d, op):
    shape, layout = d.shape(2, 4), op.having(data_format=d.choice(["NHWC", "NCHW"]))
    return op(d.x(shape), d.x([shape[1 if "NCHW" in layout.values() else -1]]), **layout)


@case("FusedBatchNorm FusedBatchNormV2 FusedBatchNormV3 FusedBatchNormV3")
def batch_norm(d, op):
    layout = d.choice(["NHWC", "NCHW", *["NDHWC"] * op.name.endswith("3")])
    shape, training = d.exactly(len(layout)), d.flag()
    channels = [shape[layout.index("C")]]
    running = [0] if training and d.flag() else channels
    inputs = d.xs(shape, channels, channels, running, running)
    factor = d.choice([1.0, 1.0, 0.5])
    return op(*inputs, data_format=layout, is_training=training, exponential_avg_factor=factor)[:5]


@case("BatchNormWithGlobalNormalization", producer=8)
def old_batch_norm(d, op):
    shape = d.exactly(4)
    return op(*d.xs(shape, *[shape[-1:]] * 4), variance_epsilon=0.1, scale_after_normalization=True)


@case("LSTMBlockCell BlockLSTM BlockLSTMV2")
def lstm(d, op):
    steps, (batch, depth, units) = [] if op.name == "LSTMBlockCell" else [d.size()], d.exactly(3)
    shapes = (
        [*steps, batch, depth],
        *[[batch, units]] * 2,
        [depth + units, 4 * units],
        *[[units]] * 3,
        [4 * units],
    )
    return op(*steps, *d.xs(*shapes), use_peephole=d.flag())


@case("GRUBlockCell")
def gru(d, op):
    batch, depth, units = d.exactly(3)
    weights = [depth + units, 2 * units], [depth + units, units]
    return op(*d.xs([batch, depth], [batch, units], *weights, [2 * units], [units]))


def quantized(d, shape, dtype=tf.quint8):
    return d.x(shape, dtype)


def ranges(d, op, shape):
    """The `axis` attribute if `op` has one, and a minimum and a maximum to suit."""
    along = op.having(axis=d.randint(-1, len(shape) - 1))
    each = shape[along["axis"] :][:1] if along.get("axis", -1) >= 0 else []
    return along, [const(np.full(each, bound), tf.float32) for bound in RANGE]


@case("""Dequantize FakeQuantWithMinMaxVars QuantizeAndDequantizeV2 QuantizeAndDequantizeV3
    QuantizeAndDequantizeV4 QuantizeV2""")
def rescale(d, op):
    shape = d.shape(0)
    x, (along, bounds) = d.x(shape, tf.qint8 if op.name == "Dequantize" else tf.float32), ranges(d, op, shape)
    target = {"T": tf.qint8} if op.name == "QuantizeV2" else {}
    # A bug in two of these kernels refuses any range that is given along an axis.
    is_given = d.random() < 0.7 and (along.get("axis") == -1 or op.name.endswith("V3"))
    settings = op.having(mode="SCALED", range_given=is_given)
    return tf.nest.flatten(op(x, *bounds, *[8] * op.name.endswith("V3"), **along, **target, **settings))[0]


@case("QuantizeV2", exact=False)
def quantize_with_ranges(d, op):
    along, bounds = ranges(d, op, shape := d.shape())
    return op(d.x(shape), *bounds, T=tf.qint8, mode="SCALED", **along)


case("FakeQuantWithMinMaxArgs")(lambda d, op: op(d.x()))
case("QuantizeAndDequantize", producer=21)(lambda d, op: op(d.x()))
case("FakeQuantWithMinMaxVarsPerChannel")(
    lambda d, op: op(*d.xs(shape := d.shape(1, 4), shape[-1:], shape[-1:]))
)
case("QuantizedRelu QuantizedRelu6")(lambda d, op: op(quantized(d, d.shape(0)), *RANGE))
case("QuantizedReshape")(lambda d, op: op(quantized(d, shape := d.shape()), shape[::-1], *RANGE))
case("QuantizedResizeBilinear")(lambda d, op: op(quantized(d, d.exactly(4)), d.exactly(2), *RANGE))
case("RequantizationRange QuantizeDownAndShrinkRange")(
    lambda d, op: op(quantized(d, d.shape(0), tf.qint32), *RANGE, **op.having(out_type=tf.quint8))
)
case("Requantize")(lambda d, op: op(quantized(d, d.shape(0), tf.qint32), *RANGE * 2, out_type=tf.quint8))
case("QuantizedAvgPool QuantizedMaxPool")(
    lambda d, op: op(image(d, 2, d.size(), tf.quint8), *RANGE, ksize=[1, 2, 3, 1], **window(d, op))
)


@case("QuantizedConv2D")
def quantized_conv(d, op):
    depth = d.size()
    x, weights = image(d, 2, depth, tf.quint8), quantized(d, [3, 3, depth, d.size()])
    return op(x, weights, *RANGE * 2, strides=[1, 2, 2, 1], padding=d.choice(["SAME", "VALID"]))


@case("QuantizedMatMul")
def quantized_matmul(d, op):
    flag = d.flag()
    return op(*[quantized(d, shape) for shape in operands(d, (False, flag))], *RANGE * 2, transpose_b=flag)


@case("QuantizedAdd QuantizedMul QuantizedBiasAdd")
def quantized_binary(d, op):
    shape = d.exactly(2)
    return op(quantized(d, shape), quantized(d, shape[1:]), *RANGE * 2, **op.having(out_type=tf.qint32))


@case("QuantizedConcat")
def quantized_concat(d, op):
    row = d.batch()
    return op(0, [quantized(d, [d.size(), *row]) for _ in range(2)], [0.0, 0.0], [2.0, 2.0])


@case("UniformDequantize UniformQuantize UniformRequantize")
def uniform(d, op):
    shape = d.shape()
    axis = d.randint(-1, len(shape) - 1)
    each, inputs, settings = [shape[axis]] if axis >= 0 else [], [], {}
    for prefix in ["input_", "output_"] if op.name == "UniformRequantize" else [""]:
        inputs += [d.x(each), d.indices(each)]
        limits = {"axis": axis, "min_val": -128, "max_val": 127}
        settings |= {f"{prefix}quantization_{name}": value for name, value in limits.items()}
    x = d.x(shape, tf.float32 if op.name == "UniformQuantize" else tf.qint8)
    return op(x, *inputs, Tout=tf.float32 if op.name == "UniformDequantize" else tf.qint8, **settings)
