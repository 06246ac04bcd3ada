"""Building, matching and replacing take time in proportion to their size.

The peer is `onnx.helper` with one pass of onnx's inference at the end; it gives no shapes along the way.
"""

from typing import Any

import numpy as np
import onnx
from measure import seconds
from onnx import helper

import schemagraph as sg
from schemagraph.transform.matching import builtin

OPS_PER_LAYER = 6
WEIGHTS = np.eye(8, dtype=np.float32)


def build(layers: int) -> sg.Graph:
    @sg.program(x=sg.spec(["batch", 8]))
    def net(b, x):
        for layer in range(layers):
            with b.scope(f"layer_{layer}"):
                x = x @ WEIGHTS
                x = x * (b.erf(x / 2**0.5) + 1) * 0.5
        return x

    return net


def build_with_onnx(graph: sg.Graph) -> onnx.ModelProto:
    nodes = [helper.make_node(node.op, node.inputs, node.outputs, node.name) for node in graph.nodes]
    constants = [onnx.numpy_helper.from_array(each.numpy(), each.name) for each in graph.constants]
    x = helper.make_tensor_value_info("x", onnx.TensorProto.FLOAT, ["batch", 8])
    model = helper.make_model(helper.make_graph(nodes, "net", [x], [], constants))
    return onnx.shape_inference.infer_shapes(model)


def scopes(count: int) -> dict[str, Any]:
    instances = [f".*layer_{layer}/" for layer in range(count)]
    return {"id": "Layer", "match_kind": "scope", "op": "Layer", "instances": instances}


def measure(count: int) -> dict[str, float]:
    """Seconds for `10 * count` ops, or `count` matches."""
    layers = 10 * count // OPS_PER_LAYER
    graph = build(count)
    by_structure, by_name = sg.match(graph, builtin("gelu")), sg.match(graph, scopes(count))
    assert len(by_structure) == len(by_name) == count
    return {
        "build, per 10 ops": seconds(build, layers),
        "  onnx.helper": seconds(build_with_onnx, build(layers)),
        "match a pattern": seconds(sg.match, graph, builtin("gelu")),
        "match scopes": seconds(sg.match, graph, scopes(count)),
        "replace by Gelu": seconds(sg.replace, graph, by_structure),
        "replace by a custom op": seconds(sg.replace, graph, by_name),
        "replace by builder code": seconds(sg.replace, graph, by_structure, lambda b, _, x: x * b.sigmoid(x)),
    }


def main() -> None:
    small, large = measure(250), measure(1000)
    print(f"{'':24} {'250':>9} {'1,000':>9}   growth (4 is linear)")
    for name, few, many in zip(small, small.values(), large.values()):
        print(f"{name:24} {few * 1e3:6.0f} ms {many * 1e3:6.0f} ms   {many / few:.1f}x")


if __name__ == "__main__":
    main()
