"""The models that the benchmarks make, or download by name."""

import math
import random
import shutil
import urllib.request
from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

MINILM = "https://huggingface.co/Xenova/all-MiniLM-L6-v2/resolve/main/onnx/model.onnx"


class Net:
    """An ONNX graph in the making. Its weights are zeros."""

    def __init__(self, **inputs: tuple[int, list[int | str]]) -> None:
        self.inputs = [helper.make_tensor_value_info(name, *type_) for name, type_ in inputs.items()]
        self.nodes: list[onnx.NodeProto] = []
        self.weights: list[TensorProto] = []
        self.scope = ""

    def op(self, op: str, *inputs: object, **attributes: object) -> str:
        """A node. An operand that is no tensor's name becomes a Constant node, as exporters write them."""
        names = [each if isinstance(each, str) else self.constant(each) for each in inputs]
        name = f"{self.scope}/{op}_{len(self.nodes)}"
        self.nodes.append(helper.make_node(op, names, [f"{name}_output_0"], name, **attributes))
        return f"{name}_output_0"

    def constant(self, value: object) -> str:
        array = np.array(value, np.float32 if isinstance(value, float) else np.int64)
        return self.op("Constant", value=numpy_helper.from_array(array))

    def weight(self, *shape: int) -> str:
        name = f"{self.scope}/weight_{len(self.weights)}"
        self.weights.append(TensorProto(name=name, dims=shape, data_type=TensorProto.FLOAT))
        return name

    def write(self, path: Path, weights: str = "absent") -> Path:
        """The matrices are `inline`, `external` (a sparse file) or `absent`."""
        output = helper.make_tensor_value_info(self.nodes[-1].output[0], TensorProto.FLOAT, None)
        graph = helper.make_graph(self.nodes, path.stem, self.inputs, [output], self.weights)
        model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 14)], ir_version=8)
        offset = 0
        for tensor in model.graph.initializer:
            length = 4 * math.prod(tensor.dims)
            if weights == "inline" or len(tensor.dims) == 1:  # onnxruntime's script reads the vectors.
                tensor.raw_data = bytes(length)
                continue
            tensor.data_location = TensorProto.EXTERNAL
            for key, value in ("location", f"{path.name}.data"), ("offset", offset), ("length", length):
                tensor.external_data.add(key=key, value=str(value))
            offset += length
        if weights == "external":
            with open(f"{path}.data", "wb") as file:
                file.truncate(offset)
        path.write_bytes(model.SerializeToString())
        return path


def encoder(layers: int = 12, width: int = 768) -> Net:
    """BERT, with the shape arithmetic and decomposed norms of an export. By default 430 MB."""
    net = Net(ids=(TensorProto.INT64, ["batch", "sequence"]))
    op = net.op

    def dense(x: str, inputs: int, outputs: int) -> str:
        return op("Add", op("MatMul", x, net.weight(inputs, outputs)), net.weight(outputs))

    def reshaped(x: str, like: str, *trailing: int) -> str:
        leading = [op("Unsqueeze", op("Gather", op("Shape", like), axis), [0]) for axis in (0, 1)]
        return op("Reshape", x, op("Concat", *leading, list(trailing), axis=0))

    def norm(x: str) -> str:
        centred = op("Sub", x, op("ReduceMean", x, axes=[-1]))
        deviation = op("Sqrt", op("Add", op("ReduceMean", op("Pow", centred, 2.0), axes=[-1]), 1e-12))
        return op("Add", op("Mul", op("Div", centred, deviation), net.weight(width)), net.weight(width))

    positions = op("Range", 0, op("Gather", op("Shape", "ids"), 1), 1)
    words, places = net.weight(30522, width), net.weight(512, width)
    x = norm(op("Add", op("Gather", words, "ids"), op("Gather", places, positions)))
    for layer in range(layers):
        net.scope = f"/encoder/layer.{layer}"
        query, key, value = (
            op("Transpose", reshaped(dense(x, width, width), x, width // 64, 64), perm=order)
            for order in ([0, 2, 1, 3], [0, 2, 3, 1], [0, 2, 1, 3])
        )
        scores = op("Softmax", op("Div", op("MatMul", query, key), 8.0))
        context = reshaped(op("Transpose", op("MatMul", scores, value), perm=[0, 2, 1, 3]), x, width)
        x = norm(op("Add", dense(context, width, width), x))
        up = dense(x, width, 4 * width)
        gelu = op("Mul", op("Mul", up, op("Add", op("Erf", op("Div", up, 2**0.5)), 1.0)), 0.5)
        x = norm(op("Add", dense(gelu, 4 * width, width), x))
    return net


def residual_network(blocks: tuple[int, ...] = (3, 4, 6, 3)) -> Net:
    """ResNet-50's layers, with dynamic batch, height and width."""
    net = Net(image=(TensorProto.FLOAT, ["batch", 3, "height", "width"]))

    def conv(x: str, inputs: int, outputs: int, kernel: int, stride: int = 1) -> str:
        weights = net.weight(outputs, inputs, kernel, kernel), net.weight(outputs)
        return net.op(
            "Conv", x, *weights, kernel_shape=[kernel] * 2, strides=[stride] * 2, pads=[kernel // 2] * 4
        )

    x, depth = net.op("Relu", conv("image", 3, 64, 7, 2)), 64
    for stage, count in enumerate(blocks):
        for block in range(count):
            net.scope, inner, stride = f"/stage.{stage}/block.{block}", 64 << stage, 1 if block else 2
            y = net.op("Relu", conv(net.op("Relu", conv(x, depth, inner, 1)), inner, inner, 3, stride))
            shortcut = x if block else conv(x, depth, 4 * inner, 1, stride)
            x, depth = net.op("Relu", net.op("Add", conv(y, inner, 4 * inner, 1), shortcut)), 4 * inner
    net.op("Flatten", net.op("GlobalAveragePool", x))
    return net


def irregular(layers: int = 300) -> Net:
    """No two layers alike, so that remembering one does not help with another."""
    net = Net(x=(TensorProto.FLOAT, ["batch", "sequence", 8]))
    choose, x, depth = random.Random(0), "x", 8
    for width in choose.sample(range(9, 9 + layers), layers):
        x = net.op("Add", net.op("MatMul", x, net.weight(depth, width)), net.weight(width))
        x, depth = net.op(choose.choice(["Relu", "Tanh", "Softmax", "Sigmoid"]), x), width
    return net


def frozen_graph_text(blocks: int = 100) -> str:
    """A GraphDef of convolutions, in text."""
    floats = 'attr { key: "T" value { type: DT_FLOAT } }'
    dtype = 'attr { key: "dtype" value { type: DT_FLOAT } }'

    def dims(*sizes: int) -> str:
        return " ".join(f"dim {{ size: {size} }}" for size in sizes)

    shape = f'attr {{ key: "shape" value {{ shape {{ {dims(-1, -1, -1, 16)} }} }} }}'
    filters = f"tensor {{ dtype: DT_FLOAT tensor_shape {{ {dims(3, 3, 16, 16)} }} float_val: 0 }}"
    strides = 'attr { key: "strides" value { list { i: [1, 1, 1, 1] } } }'
    window = strides + ' attr { key: "padding" value { s: "SAME" } }'
    nodes = [f'name: "x0" op: "Placeholder" {dtype} {shape}']
    for at in range(blocks):
        nodes += [
            f'name: "block{at}/w" op: "Const" {dtype} attr {{ key: "value" value {{ {filters} }} }}',
            f'name: "block{at}/conv" op: "Conv2D" input: ["x{at}", "block{at}/w"] {floats} {window}',
            f'name: "block{at}/relu" op: "Relu" input: "block{at}/conv" {floats}',
            f'name: "x{at + 1}" op: "AddV2" input: ["x{at}", "block{at}/relu"] {floats}',
        ]
    return "\n".join(f"node {{ {node} }}" for node in nodes)


def minilm(folder: Path) -> Path | None:
    """all-MiniLM-L6-v2 (Apache-2.0) as Xenova exported it, or None if it cannot be fetched."""
    path = folder / "minilm.onnx"
    if not path.exists():
        try:
            with urllib.request.urlopen(MINILM, timeout=60) as response, open(f"{path}.part", "wb") as file:
                shutil.copyfileobj(response, file)
        except OSError as error:
            print(f"skipping MiniLM: {error}")
            return None
        Path(f"{path}.part").rename(path)
    return path
