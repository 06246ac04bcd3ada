"""Well-known image networks in ONNX, with random weights, and onnxruntime as their oracle."""

import math
from types import SimpleNamespace

import numpy as np
import onnx
import onnxruntime
from onnx import helper, numpy_helper


class Net:
    """An NCHW graph in the making, whose input is `image`."""

    def __init__(self):
        self.nodes, self.weights, self.channels = [], [], {"image": 3}
        self.random = np.random.default_rng(0)

    def op(self, op, *inputs, channels=None, **attributes):
        """A node. An operand that is no tensor's name becomes an initializer."""
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        self.nodes.append(helper.make_node(op, names, [name := f"{op}{len(self.nodes)}"], name, **attributes))
        self.channels[name] = channels or self.channels[names[0]]
        return name

    def _constant(self, values):
        values = np.asarray(values)
        values = values.astype("f") if values.dtype.kind == "f" else values
        self.weights.append(numpy_helper.from_array(values, f"constant{len(self.weights)}"))
        return self.weights[-1].name

    def filter(self, *shape):
        return self.random.normal(0, math.prod(shape[1:]) ** -0.5, shape)

    def conv(self, x, channels, kernel=1, stride=1, groups=1, norm=True):
        weights = self.filter(channels, self.channels[x] // groups, kernel, kernel) * 2**0.5
        scale, variance = self.random.uniform(0.7, 1.3, (2, channels))
        bias, mean = self.random.normal(0, 0.1, (2, channels))
        window = {"strides": [stride] * 2, "pads": [kernel // 2] * 4, "group": groups, "channels": channels}
        if not norm:
            return self.op("Conv", x, weights, bias, **window)
        return self.op(
            "BatchNormalization", self.op("Conv", x, weights, **window), scale, bias, mean, variance
        )

    def classify(self, x):
        pooled = self.op("Flatten", self.op("GlobalAveragePool", x))
        self.op("Gemm", pooled, self.filter(100, self.channels[x]), self.random.normal(0, 0.1, 100), transB=1)
        return self.model(2)

    def model(self, rank):
        image = helper.make_tensor_value_info("image", onnx.TensorProto.FLOAT, ["n", 3, "h", "w"])
        output = helper.make_tensor_value_info(
            self.nodes[-1].output[0], onnx.TensorProto.FLOAT, [None] * rank
        )
        graph = helper.make_graph(self.nodes, "net", [image], [output], self.weights)
        model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
        return model.SerializeToString()


def resnet(blocks=(3, 4, 6, 3), width=64, norm=True):
    """By default, ResNet-50."""
    net = Net()
    x = net.op("Relu", net.conv("image", width, 7, 2, norm=norm))
    x = net.op("MaxPool", x, kernel_shape=[3, 3], strides=[2, 2], pads=[1] * 4)
    for stage, count in enumerate(blocks):
        for block in range(count):
            inner, stride = width << stage, 2 if stage and not block else 1
            y = net.op("Relu", net.conv(x, inner, norm=norm))
            y = net.conv(net.op("Relu", net.conv(y, inner, 3, stride, norm=norm)), 4 * inner, norm=norm)
            x = net.op("Relu", net.op("Add", y, x if block else net.conv(x, 4 * inner, 1, stride, norm=norm)))
    return net.classify(x)


MOBILENET_V2 = (16, 1, 1), (24, 2, 2), (32, 3, 2), (64, 4, 2), (96, 3, 1), (160, 3, 2), (320, 1, 1)


def mobilenet(stages=MOBILENET_V2, last=1280, norm=True):
    """Each stage is its channels, its number of blocks and its stride."""
    net = Net()

    def clipped(*arguments):
        return net.op("Clip", net.conv(*arguments, norm=norm), 0.0, 6.0)

    x = clipped("image", 32, 3, 2)
    for stage, (channels, count, stride) in enumerate(stages):
        for block in range(count):
            y = clipped(x, 6 * net.channels[x]) if stage else x
            y = clipped(y, net.channels[y], 3, 1 if block else stride, net.channels[y])
            y = net.conv(y, channels, norm=norm)
            x = net.op("Add", x, y) if block else y
    return net.classify(clipped(x, last))


def unet(width=16):
    """It goes up in each of the three usual ways: transposed convolution, nearest and bilinear."""
    net, x, skips = Net(), "image", []

    def block(x, channels):
        return net.op("Relu", net.conv(net.op("Relu", net.conv(x, channels, 3)), channels, 3))

    for level in range(3):
        skips.append(block(x, width << level))
        x = net.op("MaxPool", skips[-1], kernel_shape=[2, 2], strides=[2, 2])
    x = block(x, width << 3)
    for skip, mode in zip(reversed(skips), ("transposed", "nearest", "linear")):
        channels = net.channels[skip]
        if mode == "transposed":
            window = {"strides": [2, 2], "pads": [1] * 4, "output_padding": [1, 1], "channels": channels}
            x = net.op(
                "ConvTranspose", x, net.filter(2 * channels, channels, 3, 3), net.filter(channels), **window
            )
        else:
            x = net.op("Resize", x, "", [1.0, 1.0, 2.0, 2.0], mode=mode)
        x = block(net.op("Concat", skip, x, axis=1, channels=channels + net.channels[x]), channels)
    net.op("Sigmoid", net.conv(x, 2, norm=False))
    return net.model(4)


def images(count, size, seed=0):
    """NHWC noise over coarse patches, so that images still differ once they are pooled."""
    random = np.random.default_rng(seed)
    patches = random.normal(0, 1, (count, 2, 2, 3)).repeat(size // 2, 1).repeat(size // 2, 2)
    return (patches + random.normal(0, 0.5, patches.shape)).astype("f")


def image_feed(count, size, seed=0):
    return {"image": np.ascontiguousarray(images(count, size, seed).transpose(0, 3, 1, 2))}


def run(content, inputs, optimized=True):
    """The outputs by name, with onnxruntime's default options, or with each node run as it is."""
    options = onnxruntime.SessionOptions()
    if not optimized:
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    session = onnxruntime.InferenceSession(content, options, providers=["CPUExecutionProvider"])
    return dict(zip([each.name for each in session.get_outputs()], session.run(None, inputs)))


def quantized(content, size, folder):
    """A model as onnxruntime's quantizer leaves it: QDQ, int8, with a scale for each channel of a filter."""
    from onnxruntime import quantization

    feeds = iter([image_feed(8, size, seed) for seed in (1, 2)])
    reader = SimpleNamespace(get_next=lambda: next(feeds, None))
    (folder / "float.onnx").write_bytes(content)
    # Without VNNI, onnxruntime's int8 kernels for x86 overflow on weights that use all 8 bits.
    quantization.quantize_static(
        folder / "float.onnx", folder / "int8.onnx", reader, per_channel=True, reduce_range=True
    )
    return (folder / "int8.onnx").read_bytes()


def run_for_integers(content, inputs):
    """The result of every QuantizeLinear."""
    model = onnx.load_from_string(content)
    names = [node.output[0] for node in model.graph.node if node.op_type == "QuantizeLinear"]
    del model.graph.output[:]
    model.graph.output.extend(onnx.ValueInfoProto(name=name) for name in names)
    return run(model.SerializeToString(), inputs)
