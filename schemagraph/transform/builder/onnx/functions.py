"""Turns a graph into an ONNX function."""

from schemagraph.inference.inputs import Inputs
from schemagraph.ir.constant import Constant
from schemagraph.ir.graph import Attribute, Function, Graph, Node
from schemagraph.ir.types import TensorInfo
from schemagraph.transform.naming import names_in

FUNCTION_DOMAIN = "local"


def as_function(graph: Graph) -> Function:
    """An ONNX graph as a function, which has no initializers and a node of its own for each output."""
    version = dict(graph.opsets).get("", 0)
    taken = set(names_in(graph))

    def holding(constant: Constant) -> Node:
        value = Attribute.of("sparse_value" if constant.indices else "value", constant)
        return Node("", "Constant", (), (constant.name,), (value,), version=version)

    nodes = [*map(holding, graph.constants), *graph.topological_order()]
    unclaimed = {name for node in nodes for name in node.outputs}
    outputs = []
    for info in graph.outputs:
        name = info.name
        if name not in unclaimed:
            while name in taken:
                name += "_copy"
            taken.add(name)
            nodes.append(Node("", "Identity", (info.name,), (name,), version=version))
        unclaimed.discard(name)
        outputs.append(TensorInfo(name))
    body = Graph.trusted(
        name=graph.name,
        inputs=tuple(map(TensorInfo, Inputs(graph).types)),
        outputs=tuple(outputs),
        nodes=tuple(nodes),
        opsets=graph.opsets,
    )
    return Function(graph.name or "function", FUNCTION_DOMAIN, body=body)
