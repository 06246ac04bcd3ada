"""The producer and the consumers of each tensor, derived from the nodes' tensor names."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from schemagraph.exceptions import GraphError, suggest
from schemagraph.ir.types import Shape


class Connected(Protocol):
    """The part of a `Node` that says how it is connected."""

    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def op(self) -> str: ...
    @property
    def inputs(self) -> tuple[str, ...]: ...
    @property
    def outputs(self) -> tuple[str, ...]: ...
    @property
    def control_inputs(self) -> tuple[str, ...]: ...
    def reads(self) -> list[str]: ...


NodeT = TypeVar("NodeT", bound=Connected)


class Port(NamedTuple, Generic[NodeT]):
    """One input or output of a node."""

    node: NodeT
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


class Connectivity(Generic[NodeT]):
    """An index over a sequence of nodes, which it refers to by position. Each table is built on first use.

    `inputs`, `constants` and `outputs` name the tensors at the boundary of the graph that the nodes make up.
    """

    def __init__(
        self,
        nodes: Sequence[NodeT],
        inputs: Sequence[str] = (),
        constants: Sequence[str] = (),
        outputs: Sequence[str] = (),
    ) -> None:
        self.nodes = nodes
        self._inputs, self._constants = inputs, constants
        self.outputs: dict[str, list[int]] = _grouped((name, index) for index, name in enumerate(outputs))
        """Each output of the graph, with its places among the outputs."""

    # Nodes

    @cached_property
    def ids(self) -> list[str]:
        """The id of the node at each position."""
        return [node.id for node in self.nodes]

    @cached_property
    def positions(self) -> dict[str, list[int]]:
        """The nodes that have each id. In a valid graph there is one."""
        return _grouped((node_id, position) for position, node_id in enumerate(self.ids))

    def position(self, node_id: str) -> int:
        """The position of the one node with this id."""
        match self.positions.get(node_id, []):
            case [position]:
                return position
            case []:
                raise GraphError(f"there is no node {node_id!r}{suggest(node_id, self.positions)}")
            case several:
                raise GraphError(f"{len(several)} nodes are called {node_id!r}")

    def node(self, node_id: str) -> NodeT:
        return self.nodes[self.position(node_id)]

    # Tensors

    @cached_property
    def producers(self) -> dict[str, int]:
        """The node that outputs each tensor. Of several, the first counts."""
        producers: dict[str, int] = {}
        for position, node in enumerate(self.nodes):
            for name in node.outputs:
                producers.setdefault(name, position)
        producers.pop("", None)
        return producers

    @cached_property
    def consumers(self) -> dict[str, list[int]]:
        """The nodes that read each tensor, as an input or in a nested graph. Unread tensors are absent."""
        return _grouped(
            (name, position)
            for position, node in enumerate(self.nodes)
            for name in dict.fromkeys(node.reads())
        )

    @cached_property
    def sources(self) -> dict[str, Port[NodeT]]:
        """`producers`, as output ports."""
        nodes = self.nodes
        return {name: Port(nodes[at], nodes[at].outputs.index(name)) for name, at in self.producers.items()}

    def destinations(self, tensor: str) -> tuple[Port[NodeT], ...]:
        """The input ports that read `tensor`. A nested graph that captures it has no port."""
        nodes = (self.nodes[position] for position in self.consumers.get(tensor, ()))
        return tuple(
            Port(node, index) for node in nodes for index, name in enumerate(node.inputs) if name == tensor
        )

    @cached_property
    def tensors(self) -> Collection[str]:
        """The graph's inputs and constants, and the inputs and outputs of its nodes."""
        on_nodes = (name for node in self.nodes for name in (*node.inputs, *node.outputs) if name)
        return dict.fromkeys((*self._inputs, *self._constants, *on_nodes))

    @cached_property
    def required_inputs(self) -> set[str]:
        """The inputs that have no default value."""
        return set(self._inputs).difference(self._constants)

    def require_tensor(self, tensor: str) -> None:
        if tensor not in self.tensors:
            raise GraphError(f"there is no tensor {tensor!r}{suggest(tensor, self.tensors)}")

    # Subgraphs

    def entering(self, members: Iterable[int]) -> list[str]:
        """The tensors that `members` read and none of them produces."""
        nodes = [self.nodes[position] for position in members]
        produced = {name for node in nodes for name in node.outputs}
        return [*dict.fromkeys(name for node in nodes for name in node.reads() if name not in produced)]

    def is_used_outside(self, tensor: str, members: Collection[int]) -> bool:
        """Whether `tensor` is an output of the graph, or has a consumer that is not among `members`."""
        return tensor in self.outputs or any(each not in members for each in self.consumers.get(tensor, ()))

    # Edges

    def in_edges(self, node: NodeT | str, shapes: HasTensors | None) -> list[Edge]:
        node = self.node(node) if isinstance(node, str) else node
        return [self._edge(name, node.id, index, shapes) for index, name in enumerate(node.inputs) if name]

    def out_edges(self, node: NodeT | str, shapes: HasTensors | None) -> list[Edge]:
        node = self.node(node) if isinstance(node, str) else node
        edges = []
        for name in filter(None, node.outputs):
            self.require_tensor(name)
            edges += [self._edge(name, port.node.id, port.index, shapes) for port in self.destinations(name)]
            edges += [self._edge(name, "", index, shapes) for index in self.outputs.get(name, ())]
        return edges

    def _edge(self, tensor: str, dest: str, dest_index: int, shapes: HasTensors | None) -> Edge:
        source = self.sources.get(tensor)
        src, src_index = (source.node.id, source.index) if source else ("", 0)
        inferred = shapes.tensors.get(tensor) if shapes else None
        return Edge(src, src_index, dest, dest_index, tensor, inferred.shape if inferred else None)


def _grouped(pairs: Iterable[tuple[str, int]]) -> dict[str, list[int]]:
    groups: dict[str, list[int]] = {}
    for key, value in pairs:
        groups.setdefault(key, []).append(value)
    return groups
