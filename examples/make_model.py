"""Write a small image classifier with dynamic batch, height and width.

usage: python make_model.py OUT.onnx
"""

import sys
from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper


def make_model() -> onnx.ModelProto:
    random = np.random.default_rng(0)
    shapes = {"stem/w": (16, 3, 7, 7), "stem/b": (16,), "block/w": (16, 16, 3, 3), "head/w": (16, 10)}
    weights = [
        numpy_helper.from_array(random.normal(0, 0.1, shape).astype(np.float32), name)
        for name, shape in shapes.items()
    ]

    def node(op: str, name: str, *inputs: str, **attributes) -> onnx.NodeProto:
        return helper.make_node(op, inputs, [name], name, **attributes)

    nodes = [
        node("Conv", "stem/conv", "image", "stem/w", "stem/b", strides=[2, 2], pads=[3, 3, 3, 3]),
        node("Relu", "stem/relu", "stem/conv"),
        node("MaxPool", "pool", "stem/relu", kernel_shape=[2, 2], strides=[2, 2]),
        node("Conv", "block/conv", "pool", "block/w", pads=[1, 1, 1, 1]),
        node("Relu", "block/relu", "block/conv"),
        node("Add", "skip", "pool", "block/relu"),
        node("GlobalAveragePool", "gap", "skip"),
        node("Flatten", "flatten", "gap"),
        helper.make_node("MatMul", ["flatten", "head/w"], ["scores"], "head"),
    ]
    image = helper.make_tensor_value_info("image", TensorProto.FLOAT, ["batch", 3, "height", "width"])
    scores = helper.make_tensor_value_info("scores", TensorProto.FLOAT, ["batch", 10])
    graph = helper.make_graph(nodes, "example", [image], [scores], weights)
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 21)], ir_version=10)


if __name__ == "__main__":
    path = Path(sys.argv[1])
    path.parent.mkdir(parents=True, exist_ok=True)
    onnx.save(make_model(), path)
