"""How TensorFlow reads a graph's inputs and loops."""

from collections.abc import Sequence

from schemagraph.ir.graph import Graph, Node
from schemagraph.ir.types import TensorInfo
from schemagraph.ops.semantics import Semantics
from schemagraph.ops.tensorflow.dialect.loops import WhileFrames


class TensorFlowSemantics(Semantics):
    cyclic_loops = WhileFrames

    def optional_inputs(self, graph: Graph) -> list[TensorInfo]:
        if graph.signature:  # Its callers can feed only what it lists.
            return []
        return [
            TensorInfo(node.outputs[0], node.attribute("dtype"), node.attribute("shape"))
            for node in graph.nodes
            if node.op == "PlaceholderWithDefault" and node.outputs
        ]

    def regions(self, nodes: Sequence[Node]) -> list[list[int]]:
        from schemagraph.ops.tensorflow.dialect.regions import regions

        return regions(nodes)
