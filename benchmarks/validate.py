"""What `validate` costs beside `infer_shapes`, on the same loaded graphs.

usage: python benchmarks/validate.py
"""

import time
from collections.abc import Callable

import numpy as np
from onnx import ModelProto, NodeProto, TensorProto, helper, numpy_helper

import schemagraph as sg

LAYERS = 1000
REPEATS = 15


def model_of(nodes: list[NodeProto], weights: list[TensorProto], shape: list[int | str]) -> ModelProto:
    x, y = (helper.make_tensor_value_info(name, TensorProto.FLOAT, shape) for name in ("x0", f"x{LAYERS}"))
    graph = helper.make_graph(nodes, "layers", [x], [y], weights)
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 21)], ir_version=10)


def node(op: str, inputs: list[str], name: str, **attributes: object) -> NodeProto:
    return helper.make_node(op, inputs, [name], name, **attributes)


def convolutions() -> ModelProto:
    """Many weights for few nodes."""
    nodes, weights = [], []
    for at in range(LAYERS):
        weights += [
            numpy_helper.from_array(np.full(shape, at, np.float32), f"{name}{at}")
            for name, shape in (("w", (8, 8, 3, 3)), ("b", (8,)))
        ]
        nodes += [
            node("Conv", [f"x{at}", f"w{at}", f"b{at}"], f"conv{at}", pads=[1] * 4),
            node("Relu", [f"conv{at}"], f"relu{at}"),
            node("Add", [f"x{at}", f"relu{at}"], f"x{at + 1}"),
        ]
    return model_of(nodes, weights, ["n", 8, "h", "w"])


def shape_arithmetic() -> ModelProto:
    """Many Constant nodes, as exporters write them."""
    nodes = []
    for at in range(LAYERS):
        first, rest = (numpy_helper.from_array(np.array([value])) for value in (0, -1))
        nodes += [
            node("Shape", [f"x{at}"], f"shape{at}"),
            node("Constant", [], f"first{at}", value=first),
            node("Gather", [f"shape{at}", f"first{at}"], f"batch{at}"),
            node("Constant", [], f"rest{at}", value=rest),
            node("Concat", [f"batch{at}", f"rest{at}"], f"sizes{at}", axis=0),
            node("Reshape", [f"x{at}", f"sizes{at}"], f"x{at + 1}"),
        ]
    return model_of(nodes, [], ["n", 64])


def cpu_seconds(work: Callable[[sg.Graph], object], graph: sg.Graph) -> float:
    start = time.process_time()
    work(graph)
    return time.process_time() - start


def main() -> None:
    print(f"CPU time on a loaded graph, best of {REPEATS}")
    for make in (convolutions, shape_arithmetic):
        graph = sg.load(make().SerializeToString())
        assert sg.validate(graph).ok
        runs = [[cpu_seconds(work, graph) for work in (sg.infer_shapes, sg.validate)] for _ in range(REPEATS)]
        inferring, validating = map(min, zip(*runs))
        print(
            f"  {make.__name__:17} {len(graph.nodes):6,} nodes  infer_shapes {inferring * 1e3:5.1f} ms  "
            f"validate {validating * 1e3:5.1f} ms  {validating / inferring:.2f}x"
        )


if __name__ == "__main__":
    main()
