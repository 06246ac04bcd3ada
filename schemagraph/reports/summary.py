"""A model at a glance."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from schemagraph.inference.analysis import infer_shapes
from schemagraph.inference.inputs import Shapes, Sizes
from schemagraph.ir.base import Model
from schemagraph.ir.errors import Framework, qualified
from schemagraph.ir.graph import Graph, Opset
from schemagraph.ir.inference import Constraint, OpCount
from schemagraph.ir.types import TensorInfo
from schemagraph.limits import MAX_SIZE

if TYPE_CHECKING:
    from schemagraph.v1 import summary_pb2


class Summary(Model):
    """What is in a model. Counts include nested graphs, and each function's body once."""

    name: str = ""
    framework: Framework = Graph.model_fields["framework"].default
    opsets: tuple[Opset, ...] = ()
    inputs: tuple[TensorInfo, ...] = ()
    outputs: tuple[TensorInfo, ...] = ()
    constraints: tuple[Constraint, ...] = ()
    ops: tuple[OpCount, ...] = ()
    node_count: int = 0
    function_count: int = 0
    constant_count: int = 0
    element_count: int = 0
    constant_bytes: int = 0
    faulty_nodes: int = 0
    next_page_token: str = ""

    def to_proto(self) -> summary_pb2.InspectResponse:
        """This summary as the message that the server sends."""
        from schemagraph.ir.codec import to_proto
        from schemagraph.v1 import summary_pb2

        return to_proto(self, summary_pb2.InspectResponse)


def inspect(graph: Graph, dims: Sizes | None = None, shapes: Shapes | None = None) -> Summary:
    """A graph's inputs and outputs as inferred, its ops, and how much it weighs."""
    result = infer_shapes(graph, dims, shapes)
    nodes = [node for each in graph.walk() for node in each.nodes]
    constants = list(graph.all_constants())
    ops = Counter(qualified(node.domain, node.op) for node in nodes)

    def infos(names: tuple[str, ...]) -> tuple[TensorInfo, ...]:
        return tuple(
            result.tensors[name].info if name in result.tensors else TensorInfo(name) for name in names
        )

    return Summary.trusted(
        name=graph.name,
        framework=graph.framework,
        opsets=graph.opsets,
        inputs=infos(result.inputs),
        outputs=infos(result.outputs),
        constraints=result.constraints,
        ops=tuple(
            OpCount(op, count) for op, count in sorted(ops.items(), key=lambda item: (-item[1], item[0]))
        ),
        node_count=len(nodes),
        function_count=len(graph.functions),
        constant_count=len(constants),
        element_count=min(sum(max(constant.size, 0) for constant in constants), MAX_SIZE),
        constant_bytes=min(sum(constant.stored_bytes for constant in constants), MAX_SIZE),
        faulty_nodes=len(result.errors),
    )
