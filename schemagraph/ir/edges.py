"""Who produces and who reads each tensor. All of it is derived from the nodes' tensor names."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from schemagraph.exceptions import GraphError, suggest
from schemagraph.ir.types import Shape

if TYPE_CHECKING:
    from schemagraph.ir.graph import Graph, Node


class Port(NamedTuple):
    """One input or output of a node."""

    node: Node
    index: int  # type: ignore[assignment]


@dataclass(frozen=True, slots=True)
class Edge:
    """One tensor passing between nodes. Edges compare by connectivity alone, whatever their shapes.

    `src` is empty for a graph input or a constant, and `dest` for a graph output.
    """

    src: str = ""
    src_index: int = 0
    dest: str = ""
    dest_index: int = 0
    tensor: str = field(default="", compare=False)
    shape: Shape | None = field(default=None, compare=False)


class HasTensors(Protocol):
    """An inference result, as far as edges need one."""

    @property
    def tensors(self) -> Mapping[str, Any]: ...


class Connectivity:
    """An index over one graph's nodes. Where a tensor has two producers, the first counts."""

    def __init__(self, graph: Graph) -> None:
        self.sources: dict[str, Port] = {}
        self.readers: dict[str, list[Port]] = {info.name: [] for info in graph.inputs}
        self.readers.update((constant.name, []) for constant in graph.constants)
        self._nodes: dict[str, list[Node]] = {}
        self._output_indices: dict[str, list[int]] = {}
        for node in graph.nodes:
            self._nodes.setdefault(node.id, []).append(node)
            for index, name in enumerate(node.inputs):
                if name:
                    self.readers.setdefault(name, []).append(Port(node, index))
            for index, name in enumerate(node.outputs):
                if name:
                    self.sources.setdefault(name, Port(node, index))
                    self.readers.setdefault(name, [])
        for index, info in enumerate(graph.outputs):
            self._output_indices.setdefault(info.name, []).append(index)

    def node(self, node_id: str) -> Node:
        match self._nodes.get(node_id, []):
            case [node]:
                return node
            case []:
                raise GraphError(f"there is no node {node_id!r}{suggest(node_id, self._nodes)}")
            case several:
                raise GraphError(f"{len(several)} nodes are called {node_id!r}")

    def source(self, tensor: str) -> Port | None:
        self.require_tensor(tensor)
        return self.sources.get(tensor)

    def destinations(self, tensor: str) -> tuple[Port, ...]:
        self.require_tensor(tensor)
        return tuple(self.readers[tensor])

    def require_tensor(self, tensor: str) -> None:
        if tensor not in self.readers:
            raise GraphError(f"there is no tensor {tensor!r}{suggest(tensor, self.readers)}")

    def in_edges(self, node: Node | str, shapes: HasTensors | None) -> list[Edge]:
        node = self.node(node) if isinstance(node, str) else node
        return [self._edge(name, node.id, index, shapes) for index, name in enumerate(node.inputs) if name]

    def out_edges(self, node: Node | str, shapes: HasTensors | None) -> list[Edge]:
        node = self.node(node) if isinstance(node, str) else node
        edges = []
        for name in filter(None, node.outputs):
            edges += [self._edge(name, port.node.id, port.index, shapes) for port in self.destinations(name)]
            edges += [self._edge(name, "", index, shapes) for index in self._output_indices.get(name, ())]
        return edges

    def _edge(self, tensor: str, dest: str, dest_index: int, shapes: HasTensors | None) -> Edge:
        source = self.sources.get(tensor)
        src, src_index = (source.node.id, source.index) if source else ("", 0)
        inferred = shapes.tensors.get(tensor) if shapes else None
        return Edge(src, src_index, dest, dest_index, tensor, inferred.shape if inferred else None)
