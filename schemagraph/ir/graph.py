"""Graphs, in their own framework's terms. Any graph can be held, a broken one too."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Any, NamedTuple

from schemagraph.ir.base import Model
from schemagraph.ir.connectivity import Connectivity, Edge, HasTensors, Port
from schemagraph.ir.constant import Constant
from schemagraph.ir.errors import Framework, OpInfo
from schemagraph.ir.topology import sorted_nodes
from schemagraph.ir.types import DataType, TensorInfo

if TYPE_CHECKING:
    from schemagraph.v1 import graph_pb2

GraphMap = Callable[["Graph"], "Graph"]
ConstantMap = Callable[[Constant], Constant]


class AttributeKind(StrEnum):
    """The type of an attribute's value, or of each item of a list."""

    INT = auto()
    FLOAT = auto()
    BOOL = auto()
    STRING = auto()
    BYTES = auto()
    DTYPE = auto()
    SHAPE = auto()
    TYPE = auto()
    TENSOR = auto()
    GRAPH = auto()
    FUNCTION = auto()


_FIELD_OF_KIND: dict[str | None, str] = {
    None: "ints",
    "int": "ints",
    "float": "floats",
    "bool": "bools",
    "string": "strings",
    "function": "strings",
    "bytes": "blobs",
    "dtype": "types",
    "shape": "types",
    "type": "types",
    "tensor": "tensors",
    "graph": "graphs",
}


class Attribute(NamedTuple):
    """A named parameter of a node. Read it through `value`, and make one with `Attribute.of`."""

    name: str = ""
    kind: AttributeKind | None = None
    is_list: bool = False
    ints: tuple[int, ...] = ()
    floats: tuple[float, ...] = ()
    bools: tuple[bool, ...] = ()
    strings: tuple[str, ...] = ()
    blobs: tuple[bytes, ...] = ()
    types: tuple[TensorInfo, ...] = ()
    tensors: tuple[Constant, ...] = ()
    graphs: tuple[Graph, ...] = ()
    reference: str = ""
    extra: bytes = b""

    @property
    def value(self) -> Any:
        """A tuple for a list, otherwise the one item, or None if there is none."""
        items: tuple[Any, ...] = self[_POSITION_OF_KIND[self.kind]]  # type: ignore[assignment]
        if self.kind in ("dtype", "shape"):
            items = tuple(item.dtype if self.kind == "dtype" else item.shape for item in items)
        return items if self.is_list else items[0] if items else None

    @staticmethod
    def of(
        name: str, value: Any, kind: AttributeKind | None = None, is_list: bool | None = None
    ) -> Attribute:
        """An attribute from a Python value, whose type gives `kind` and `is_list` unless they are stated."""
        if is_list is None:
            is_list = type(value) in (list, tuple) and kind is not AttributeKind.SHAPE
        items = tuple(value) if is_list else (value,)
        kind = kind or _kind_of(items)
        if kind is AttributeKind.FLOAT:
            items = tuple(map(float, items))
        elif kind is AttributeKind.INT:
            items = tuple(map(int, items))
        elif kind is AttributeKind.DTYPE:
            items = tuple(TensorInfo(dtype=dtype and DataType(dtype)) for dtype in items)
        elif kind is AttributeKind.SHAPE:
            items = tuple(TensorInfo(shape=None if dims is None else tuple(dims)) for dims in items)
        return Attribute.holding(name, kind, is_list, items)

    @staticmethod
    def holding(
        name: str, kind: AttributeKind, is_list: bool, items: tuple[Any, ...], extra: bytes = b""
    ) -> Attribute:
        """An attribute from items that are already as its kind stores them."""
        fields = [name, kind, is_list, (), (), (), (), (), (), (), (), "", extra]
        fields[_POSITION_OF_KIND[kind]] = items
        return tuple.__new__(Attribute, fields)

    def __repr__(self) -> str:
        return f"Attribute({self.name}={'@' + self.reference if self.reference else repr(self.value)})"


_POSITION_OF_KIND = {kind: Attribute._fields.index(field) for kind, field in _FIELD_OF_KIND.items()}


def _kind_of(items: tuple[Any, ...]) -> AttributeKind:
    if not items:
        return AttributeKind.INT
    kinds: dict[AttributeKind, Any] = {
        AttributeKind.BOOL: bool,
        AttributeKind.INT: int,
        AttributeKind.FLOAT: int | float,
        AttributeKind.DTYPE: DataType,
        AttributeKind.STRING: str,
        AttributeKind.BYTES: bytes,
        AttributeKind.TYPE: TensorInfo,
        AttributeKind.TENSOR: Constant,
        AttributeKind.GRAPH: Graph,
    }
    for kind, python_type in kinds.items():
        if all(isinstance(item, python_type) for item in items):
            return kind
    raise TypeError(f"an attribute cannot hold {items[0]!r}")


class Node(NamedTuple):
    """One use of an op. An empty name among `inputs` or `outputs` skips an optional one."""

    name: str = ""
    op: str = ""
    inputs: tuple[str, ...] = ()
    outputs: tuple[str, ...] = ()
    attributes: tuple[Attribute, ...] = ()
    domain: str = ""
    version: int = 0
    overload: str = ""
    control_inputs: tuple[str, ...] = ()
    origin: tuple[OpInfo, ...] = ()
    extra: bytes = b""

    @property
    def id(self) -> str:
        """The name, or `Op(first output)` for a node that has none."""
        return self.name or f"{self.op}({next(filter(None, self.outputs), '')})"

    def attribute(self, name: str, default: Any = None) -> Any:
        """The value of the attribute called `name`."""
        return next((attribute.value for attribute in self.attributes if attribute.name == name), default)

    def info(self, framework: Framework, path: tuple[str, ...] = ()) -> OpInfo:
        """How errors and origins refer to this node."""
        return OpInfo(self.id, self.op, framework, self.domain, path)

    def reads(self) -> list[str]:
        """The tensors that it needs: its inputs, then those that its nested graphs take from outside."""
        names = [name for name in self.inputs if name]
        for attribute in self.attributes:
            for graph in attribute.graphs:
                names += graph.captures()
        return names

    def with_nested(self, graphs: GraphMap, constants: ConstantMap | None = None) -> Node:
        """This node, with a function applied to each graph that it holds, and perhaps to each constant."""
        if not any(each.graphs or (constants and each.tensors) for each in self.attributes):
            return self
        return self._replace(attributes=_mapped(self.attributes, graphs, constants))


def _mapped(
    attributes: tuple[Attribute, ...], graphs: GraphMap, constants: ConstantMap | None
) -> tuple[Attribute, ...]:
    return tuple(
        each._replace(
            tensors=tuple(map(constants, each.tensors)) if constants else each.tensors,
            graphs=tuple(map(graphs, each.graphs)),
        )
        for each in attributes
    )


class Opset(NamedTuple):
    """The version of an op domain that a graph is written against."""

    domain: str = ""
    version: int = 0


class Graph(Model):
    """A model, a function's body or a nested graph. Derive a changed copy with `replace`."""

    # A slot, so that copies, pickles and comparisons leave the cache behind.
    __slots__ = ("_connectivity_cache",)

    name: str = ""
    framework: Framework = Framework.ONNX
    inputs: tuple[TensorInfo, ...] = ()
    outputs: tuple[TensorInfo, ...] = ()
    constants: tuple[Constant, ...] = ()
    nodes: tuple[Node, ...] = ()
    annotations: tuple[TensorInfo, ...] = ()
    functions: tuple[Function, ...] = ()
    opsets: tuple[Opset, ...] = ()
    extra: bytes = b""
    file_extra: bytes = b""
    signature: str = ""
    other_signatures: tuple[Graph, ...] = ()

    @property
    def connectivity(self) -> Connectivity[Node]:
        """The index behind the look-ups below, built on first use."""
        try:
            index: Connectivity[Node] = object.__getattribute__(self, "_connectivity_cache")
        except AttributeError:
            inputs, outputs = ([info.name for info in infos] for infos in (self.inputs, self.outputs))
            index = Connectivity(self.nodes, inputs, [each.name for each in self.constants], outputs)
            object.__setattr__(self, "_connectivity_cache", index)
        return index

    def node(self, node_id: str) -> Node:
        """The node with this id."""
        return self.connectivity.node(node_id)

    def source(self, tensor: str) -> Port[Node] | None:
        """The node output that produces `tensor`; None for a graph input or a constant."""
        self.connectivity.require_tensor(tensor)
        return self.connectivity.sources.get(tensor)

    def destinations(self, tensor: str) -> tuple[Port[Node], ...]:
        """The node inputs that read `tensor`, in graph order."""
        self.connectivity.require_tensor(tensor)
        return self.connectivity.destinations(tensor)

    def in_edges(self, node: Node | str, shapes: HasTensors | None = None) -> list[Edge]:
        """The edges into a node. They carry shapes when `shapes` is an inference result."""
        return self.connectivity.in_edges(node, shapes)

    def out_edges(self, node: Node | str, shapes: HasTensors | None = None) -> list[Edge]:
        """The edges out of a node, to other nodes and to the graph's outputs."""
        return self.connectivity.out_edges(node, shapes)

    def edges(self, node: Node | str, shapes: HasTensors | None = None) -> list[Edge]:
        """The edges into a node, then those out of it."""
        return self.in_edges(node, shapes) + self.out_edges(node, shapes)

    def topological_order(self) -> list[Node]:
        """The nodes, each after those that it reads from, and otherwise in the file's order."""
        return sorted_nodes(self.nodes, self.framework)

    def captures(self) -> list[str]:
        """The tensors that this graph reads but does not define."""
        defined = {tensor.name for tensor in self.inputs} | {constant.name for constant in self.constants}
        defined.update(name for node in self.nodes for name in node.outputs)
        read = [name for node in self.nodes for name in node.reads()] + [info.name for info in self.outputs]
        return [name for name in dict.fromkeys(read) if name not in defined]

    def walk(self) -> Iterator[Graph]:
        """This graph, then every nested graph and function body inside it."""
        yield self
        for node in self.nodes:
            for attribute in node.attributes:
                for graph in attribute.graphs:
                    yield from graph.walk()
        for function in self.functions:
            yield from function.body.walk()

    def with_nested(self, graphs: GraphMap, constants: ConstantMap | None = None) -> Graph:
        """`Node.with_nested` for every node, and for the functions' bodies and defaults. One level deep."""
        functions = [
            each._replace(body=graphs(each.body), defaults=_mapped(each.defaults, graphs, constants))
            for each in self.functions
        ]
        nodes = [node.with_nested(graphs, constants) for node in self.nodes]
        return self.replace(nodes=nodes, functions=functions)

    def map_constants(self, change: ConstantMap) -> Graph:
        """A copy with `change` applied to every constant at any depth, and to a sparse one's indices."""

        def changed(constant: Constant) -> Constant:
            new = change(constant)
            return new._replace(indices=changed(new.indices)) if new.indices else new

        constants = list(map(changed, self.constants))
        return self.with_nested(lambda graph: graph.map_constants(change), changed).replace(
            constants=constants
        )

    def all_constants(self) -> Iterator[Constant]:
        """The constants of every graph in `walk`, those in attributes too."""
        for graph in self.walk():
            yield from graph.constants
            for node in graph.nodes:
                for attribute in node.attributes:
                    yield from attribute.tensors

    def to_proto(self) -> graph_pb2.Graph:
        """This graph as a message."""
        from schemagraph.ir.codec import to_proto
        from schemagraph.v1 import graph_pb2

        return to_proto(self, graph_pb2.Graph)

    @classmethod
    def from_proto(cls, message: graph_pb2.Graph) -> Graph:
        """The graph that a message holds, validated."""
        from schemagraph.ir.codec import from_proto

        return from_proto(message, cls)

    def __repr__(self) -> str:
        inputs, outputs = ([info.name for info in infos] for infos in (self.inputs, self.outputs))
        return f"<{self.framework.label} graph {self.name!r}: {inputs} -> {outputs}, {len(self.nodes)} nodes>"

    __str__ = __repr__


class Function(NamedTuple):
    """A graph that nodes call by name. `parameters` are its attributes that have no default."""

    name: str = ""
    domain: str = ""
    overload: str = ""
    body: Graph = Graph.model_construct()
    parameters: tuple[str, ...] = ()
    defaults: tuple[Attribute, ...] = ()
