"""Where things are in a model: its graphs by their paths, and the order that findings are listed in."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from schemagraph.ir.constant import Constant
from schemagraph.ir.errors import Framework, OpError, OpErrors, OpInfo
from schemagraph.ir.graph import Graph, Node

Finding = tuple[OpInfo, tuple[OpInfo, ...], OpError]
"""The node at fault, the ops that it was made from, and the fault."""


class Place(NamedTuple):
    """One graph of a model. A function's body has the function's name for its path."""

    path: tuple[str, ...]
    graph: Graph
    framework: Framework
    holders: list[tuple[int, Node]]
    """The nodes that have constants or graphs among their attributes, with their positions."""
    outer: "tuple[Place, int] | None" = None
    """For a nested graph, the graph around it and the position there of the node that holds it."""

    def blame(self, culprit: Node | Constant | None, error: OpError) -> Finding:
        """A fault of a node, of a constant, or with None, of the graph itself."""
        if isinstance(culprit, Node):
            return culprit.info(self.framework, self.path), culprit.origin, error
        name, op = (self.graph.name, "Graph") if culprit is None else (culprit.name, "Constant")
        return OpInfo(name, op, Framework.INTERNAL, "", self.path), (), error


def places_in(model: Graph) -> list[Place]:
    """The outermost graph, its functions, and every graph nested in those."""
    places = [_place((), model, model.framework)]
    places += [_place((each.name,), each.body, model.framework) for each in model.functions]
    for place in places:  # The list grows as it is read.
        places += [
            _place((*place.path, node.id, attribute.name), graph, model.framework, (place, position))
            for position, node in place.holders
            for attribute in node.attributes
            for graph in attribute.graphs
        ]
    return places


def _place(
    path: tuple[str, ...], graph: Graph, framework: Framework, outer: tuple[Place, int] | None = None
) -> Place:
    holders = []
    for position, node in enumerate(graph.nodes):
        for attribute in node.attributes:
            if attribute.tensors or attribute.graphs:
                holders.append((position, node))
                break
    return Place(path, graph, framework, holders, outer)


def flattened(findings: Iterable[OpErrors]) -> Iterator[Finding]:
    """One item for each fault."""
    return ((op, origin, error) for op, origin, errors in findings for error in errors)


class GraphOrder:
    """Sorts findings: a graph's own first, then its nodes' as in the file, each before those inside it."""

    def __init__(self, model: Graph) -> None:
        self._model = model
        self._functions = {each.name: (rank, each.body) for rank, each in enumerate(model.functions)}
        self._positions: dict[int, dict[str, int]] = {}

    def sort(self, findings: tuple[OpErrors, ...]) -> tuple[OpErrors, ...]:
        return tuple(sorted(findings, key=lambda each: self._key(each.op))) if findings[1:] else findings

    def _key(self, op: OpInfo) -> list[int]:
        graph, path, key = self._model, op.path, []
        if len(path) % 2:
            rank, graph = self._functions.get(path[0], (0, graph))
            path, key = path[1:], [len(self._model.nodes), rank]
        for node_id, label in zip(path[::2], path[1::2]):
            key.append(position := self._position(graph, node_id))
            attributes = graph.nodes[position].attributes if position >= 0 else ()
            nested = {
                each.name: (rank, each.graphs[0]) for rank, each in enumerate(attributes) if each.graphs
            }
            rank, graph = nested.get(label) or self._functions.get(label, (0, graph))
            key.append(rank)
        return [*key, -1 if op.framework is Framework.INTERNAL else self._position(graph, op.node_id)]

    def _position(self, graph: Graph, node_id: str) -> int:
        if id(graph) not in self._positions:
            self._positions[id(graph)] = {node[0] or node.id: at for at, node in enumerate(graph.nodes)}
        return self._positions[id(graph)].get(node_id, -1)
