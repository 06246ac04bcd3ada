"""The dead-code search, with what a graph's framework adds to it."""

from collections.abc import Container, Iterable

from schemagraph.ir.graph import Graph, Node
from schemagraph.ir.reach import Needs, needed_for
from schemagraph.ops.dialect import dialect


def needs(graph: Graph, outputs: Iterable[str], given: Container[str] = ()) -> Needs[Node]:
    """What it takes to compute `outputs` from the tensors `given`, side effects included."""
    framework = dialect(graph.framework)
    effects = framework.editing.side_effects(graph.nodes)
    return needed_for(
        graph.nodes, outputs, given, effects=effects, tensor_of=framework.conventions.full_tensor_name
    )
