"""Lists every graph in a model, with the path that faults in it are reported under."""

from typing import NamedTuple

from schemagraph.ir.constant import Constant
from schemagraph.ir.errors import Framework, OpError
from schemagraph.ir.findings import Finding, constant_info, graph_info
from schemagraph.ir.graph import Graph, Node


class Subgraph(NamedTuple):
    """The outermost graph, a function's body or a nested graph. A body's path is its function's name."""

    path: tuple[str, ...]
    graph: Graph
    framework: Framework
    holders: list[tuple[int, Node]]
    """The nodes that have constants or graphs among their attributes, with their positions."""
    outer: "tuple[Subgraph, int] | None" = None
    """For a nested graph, the graph around it and the position there of the node that holds it."""

    def blame(self, culprit: Node | Constant | None, error: OpError) -> Finding:
        """A fault of a node, of a constant, or with None, of the graph itself."""
        if isinstance(culprit, Node):
            return culprit.info(self.framework, self.path), culprit.origin, error
        if culprit is None:
            return graph_info(self.graph.name, self.path), (), error
        return constant_info(culprit.name, self.path), (), error


def starts_in_function(path: tuple[str, ...]) -> bool:
    """Whether a path starts with a function's name. The rest is pairs: a node's id, and a body's label."""
    return len(path) % 2 == 1


def subgraphs_of(model: Graph) -> list[Subgraph]:
    """The outermost graph, its functions, and every graph nested in those."""
    subgraphs = [_subgraph((), model, model.framework)]
    subgraphs += [_subgraph((each.name,), each.body, model.framework) for each in model.functions]
    for subgraph in subgraphs:  # The list grows as it is read.
        subgraphs += [
            _subgraph((*subgraph.path, node.id, attribute.name), graph, model.framework, (subgraph, position))
            for position, node in subgraph.holders
            for attribute in node.attributes
            for graph in attribute.graphs
        ]
    return subgraphs


def _subgraph(
    path: tuple[str, ...], graph: Graph, framework: Framework, outer: tuple[Subgraph, int] | None = None
) -> Subgraph:
    holders = []
    for position, node in enumerate(graph.nodes):
        for attribute in node.attributes:
            if attribute.tensors or attribute.graphs:
                holders.append((position, node))
                break
    return Subgraph(path, graph, framework, holders, outer)
