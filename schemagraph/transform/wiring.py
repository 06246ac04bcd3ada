"""A graph's connections by node position, as matching and rewriting need them."""

from collections.abc import Collection, Iterable
from functools import cached_property

from schemagraph.exceptions import GraphError, suggest
from schemagraph.ir.graph import Graph

_CONSTANT_OPS = frozenset({"Constant", "Const", "Variable", "VariableV2", "VarHandleOp"})
# Exporters put these between a weight and its use.
_CARRYING_OPS = frozenset(
    {"Identity", "ReadVariableOp", "Cast", "CAST", "DequantizeLinear", "DEQUANTIZE", "DENSIFY"}
)


class Wiring:
    """Unlike `Graph.connectivity`, it counts a node as reading whatever its nested graphs read."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.nodes = graph.nodes
        self.outputs = {info.name for info in graph.outputs}
        self.writers: dict[str, int] = {}
        self.readers: dict[str, list[int]] = {}
        for position, node in enumerate(graph.nodes):
            for name in dict.fromkeys(node.reads()):
                self.readers.setdefault(name, []).append(position)
            for name in node.outputs:
                if name:
                    self.writers.setdefault(name, position)

    @cached_property
    def ids(self) -> list[str]:
        return [node.id for node in self.nodes]

    @cached_property
    def positions(self) -> dict[str, list[int]]:
        """The nodes that have each id. In a sound graph there is one."""
        positions: dict[str, list[int]] = {}
        for position, node_id in enumerate(self.ids):
            positions.setdefault(node_id, []).append(position)
        return positions

    def position(self, node_id: str) -> int:
        found = self.positions.get(node_id, [])
        if len(found) > 1:
            raise GraphError(f"{len(found)} nodes are called {node_id!r}")
        if not found:
            raise GraphError(f"there is no node {node_id!r}{suggest(node_id, self.positions)}")
        return found[0]

    @cached_property
    def fed(self) -> set[str]:
        """The inputs that a caller must feed."""
        return {info.name for info in self.graph.inputs} - {each.name for each in self.graph.constants}

    @cached_property
    def constants(self) -> set[str]:
        """The weights and literals, also after an Identity, a cast or a dequantisation."""
        pending = [constant.name for constant in self.graph.constants]
        pending += [name for node in self.nodes if node.op in _CONSTANT_OPS for name in node.outputs]
        found = set(pending)
        while pending:
            for position in self.readers.get(pending.pop(), ()):
                node = self.nodes[position]
                if node.op in _CARRYING_OPS and found.issuperset(filter(None, node.inputs)):
                    pending += [name for name in node.outputs if name not in found]
                    found.update(node.outputs)
        return found

    def entering(self, members: Iterable[int]) -> list[str]:
        """The tensors that `members` read and none of them writes."""
        nodes = [self.nodes[position] for position in members]
        written = {name for node in nodes for name in node.outputs}
        return [*dict.fromkeys(name for node in nodes for name in node.reads() if name not in written)]

    def leaves(self, tensor: str, members: Collection[int]) -> bool:
        """True when the graph, or a node that is not among `members`, needs `tensor`."""
        return tensor in self.outputs or any(each not in members for each in self.readers.get(tensor, ()))
