"""One network's layers from three frameworks, compared apart from names and layout."""

import numpy as np

import schemagraph as sg
from tests.layers.onnx_networks import Net

SIZE = 12
"""The global pool then has 9 elements. An even count gives ties, which int8 runtimes round variously."""


def onnx_twin(weights):
    """`small_cnn` of `tests.runtime.keras_networks` in NCHW, given its Keras weights."""
    net, weights = Net(), iter(weights)

    def conv(x, order=(3, 2, 0, 1), **attributes):
        return net.op("Conv", x, next(weights).transpose(order), next(weights), **attributes)

    x = net.op("Relu", conv("image", strides=[2, 2], auto_pad="SAME_UPPER"))
    x = net.op("Clip", conv(net.op("Pad", x, [0, 0, 2, 1, 0, 0, 0, 1])), 0.0, 6.0)
    y = net.op("Clip", conv(x, (2, 3, 0, 1), group=4, pads=[1] * 4), 0.0, 6.0)
    x = net.op("Relu", net.op("Add", x, conv(y, dilations=[2, 2], pads=[2] * 4)))
    x = net.op("MaxPool", x, kernel_shape=[3, 3], strides=[2, 2], ceil_mode=1)
    x = net.op("Flatten", net.op("GlobalAveragePool", x))
    x = net.op("Relu", net.op("Gemm", x, next(weights).T, next(weights), transB=1))
    net.op("Softmax", net.op("Add", net.op("MatMul", x, next(weights)), next(weights)))
    return net.model(2)


def described(layers):
    """Each layer with numbers for names, channels last, and its constants' values in one layout."""
    numbers, rows = {layers.inputs[0]: -1}, []
    for number, layer in enumerate(layers.layers):
        fields = {
            name: value for name, value in layer.op if name not in ("layout", "filter_layout", "transpose_b")
        }
        operands = [numbers.get(name) for name in layer.inputs]
        for position, name in enumerate(layer.inputs):
            if name in layers.constants:
                values = layers.constant(name, "OHWI" if layer.conv and position == 1 else "")
                is_transposed = layer.mat_mul and layer.mat_mul.transpose_b and position == 1
                operands[position] = np.asarray(values.T if is_transposed else values).tolist()
        (result,) = map(layers.tensor, layer.outputs)
        shape = result.shape
        if len(shape) == 4:
            shape = tuple(shape[result.layout.index(axis)] for axis in "NHWC")
        rows.append((layer.kind, fields, layer.activation, operands, result.dtype, shape))
        numbers[result.name] = number
    assert [numbers[name] for name in layers.outputs] == [len(rows) - 1]
    return rows


def assert_same_layers(graph_def, tflite, weights, batch):
    wanted = described(sg.layers(onnx_twin(weights), shapes={"image": [batch, 3, SIZE, SIZE]}))
    kinds = ["conv"] * 4 + ["elementwise"] * 2 + ["pool", "global_pool", "mat_mul", "mat_mul", "softmax"]
    assert [row[0] for row in wanted] == kinds
    for content in graph_def, tflite:
        for found, row in zip(described(sg.layers(content)), wanted, strict=True):
            assert found == row
