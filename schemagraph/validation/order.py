"""The order in which findings are listed."""

from schemagraph.ir.errors import Framework, OpErrors, OpInfo
from schemagraph.ir.graph import Graph
from schemagraph.ir.subgraphs import starts_in_function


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
        if starts_in_function(path):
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
