"""A graph under construction: its new nodes, their names and their types."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from schemagraph.exceptions import GraphError
from schemagraph.inference.incremental import Incremental
from schemagraph.ir.constant import Constant
from schemagraph.ir.errors import Framework, OpInfo
from schemagraph.ir.graph import Attribute, Function, Graph, Node, Opset
from schemagraph.ir.types import TensorInfo
from schemagraph.ops.dialect import dialect
from schemagraph.ops.types import TensorType, type_of
from schemagraph.transform.builder.values import describe
from schemagraph.transform.editing import Edits, Substitution, apply
from schemagraph.transform.naming import Names
from schemagraph.transform.opsets import BASE_OPSET, at_opsets, check_opset, lowest_opset


@dataclass(eq=False)
class Block:
    """What is new in the outermost graph, or all of a nested one."""

    nodes: list[Node] = field(default_factory=list)
    constants: list[Constant] = field(default_factory=list)
    annotations: list[TensorInfo] = field(default_factory=list)
    literals: dict[Constant, str] = field(default_factory=dict)
    """The name of each nameless constant, so that equal ones are stored once."""


class Draft:
    """The state behind a `Builder`. The graph that it was opened on is never changed."""

    def __init__(self, graph: Graph, opset: int | None) -> None:
        self.graph = graph.replace(nodes=graph.topological_order())
        self.framework = graph.framework
        self.dialect = dialect(graph.framework)
        self.index = self.graph.connectivity
        self.inference = Incremental(self.graph)
        self.names = Names(graph)
        self.edits = Edits()
        self.blocks = [Block()]
        """Those that are open, outermost first."""
        self.functions = {(each.domain, each.name, each.overload): each for each in graph.functions}
        self.called: dict[str, Graph] = {}
        """The graph that each function was made from."""
        self.position = len(graph.nodes)
        """New nodes go before the node here."""
        self.prefix = ""
        self.origin: tuple[OpInfo, ...] = ()
        self.waits: tuple[str, ...] = ()
        """The control inputs of new nodes."""
        self.opset = opset
        self.opsets = dict(graph.opsets)
        """The least version of each domain that suits every node so far."""
        self._born: dict[str, int] = {}
        if self.framework is Framework.ONNX:
            if opset is not None:
                check_opset(opset, graph)
            self.opsets[""] = opset or self.opsets.get("") or BASE_OPSET
        elif opset is not None:
            raise GraphError(f"a {self.framework.label} graph has no opset")

    def version(self, domain: str) -> int:
        """The version at which a call is read. With no opset given, that is the newest."""
        if self.framework is not Framework.ONNX:
            return int(self.framework is Framework.TFLITE)
        if self.opset and not domain:
            return self.opset
        return max(self.opsets.get(domain, 1), self.dialect.complete_domains.get(domain, 1))

    def node_name(self, wanted: str) -> str:
        return self.names.unique(self.prefix + wanted)

    def output_names(self, node_name: str, count: int) -> tuple[str, ...]:
        if count == 1 and self.framework is not Framework.TENSORFLOW:
            return (node_name,)
        return tuple(self.names.unique(f"{node_name}:{index}") for index in range(count))

    def add_call(self, node: Node) -> None:
        """Add a node that is written at `version`, and raise the opsets as far as it needs."""
        self.add_node(node)
        if self.framework is Framework.ONNX and (node.domain or not self.opset):
            floor = self.opsets.get(node.domain, 1)
            self.opsets[node.domain] = lowest_opset(node, self.inference.type_of, floor)

    def add_node(self, node: Node) -> None:
        """Infer a node, and unless it is at fault, add it."""
        if self.origin or self.waits:
            node = node._replace(origin=self.origin, control_inputs=(*node.control_inputs, *self.waits))
        self.inference.add_node(node)
        self.blocks[-1].nodes.append(node)
        if len(self.blocks) == 1:
            self.edits.add(self.position, node)
            self._born.update(dict.fromkeys(node.outputs, self.position))

    def add_constant(self, constant: Constant) -> None:
        self.inference.define(constant.name, type_of(constant))
        self.blocks[-1].constants.append(constant)

    def literal(self, constant: Constant, wanted: str) -> str:
        """The tensor that holds a nameless constant's values."""
        if known := next(
            (each.literals[constant] for each in self.blocks if constant in each.literals), None
        ):
            return known
        if self.framework is Framework.TENSORFLOW:  # Its constants are nodes, each in its place.
            return self.named_constant(constant, wanted)
        name = self.blocks[-1].literals[constant] = self.named_constant(constant, wanted)
        return name

    def named_constant(self, constant: Constant, wanted: str) -> str:
        name = self.names.unique(wanted)
        if self.framework is not Framework.TENSORFLOW:
            self.add_constant(constant._replace(name=name))
            return name
        attributes = (Attribute.of("dtype", constant.dtype), Attribute.of("value", constant))
        self.add_node(node := Node(name, "Const", (), self.output_names(name, 1), attributes))
        return node.outputs[0]

    def add_function(self, function: Function) -> None:
        key = function.domain, function.name, function.overload
        if self.functions.setdefault(key, function) != function:
            raise GraphError(f"there are two different functions called {function.name!r}")
        self.inference.add_function(function)

    def import_from(self, graph: Graph) -> None:
        """Make ready for the nodes of another graph: take its functions, and reach its opsets."""
        if graph.framework is not self.framework:
            raise GraphError(
                f"{graph.name!r} has {graph.framework.label} ops, not {self.framework.label} ones"
            )
        for domain, version in graph.opsets:
            if self.opset and not domain:
                check_opset(self.opset, graph)
            own = self.opsets.get(domain, version)
            if own != version and domain not in self.dialect.complete_domains:
                raise GraphError(f"the graphs import versions {own} and {version} of {domain!r}")
            self.opsets[domain] = max(own, version)
        for function in graph.functions:
            self.add_function(function)

    def declare(self, tensor: str, type_: TensorType) -> None:
        """Record the type of a tensor that no rule gives, for this builder and for later analyses."""
        self.inference.define(tensor, type_)
        self.blocks[-1].annotations.append(self.inference.declaration(tensor))

    def substitute(self, old: str, new: str, position: int) -> None:
        """Have the nodes from `position` on, and the graph's outputs, read `new` in place of `old`."""
        was, now = self.inference.type_of(old), self.inference.type_of(new)
        if self.inference.differ(was, now):
            raise GraphError(f"the rewrite would change {old!r} from {describe(was)} to {describe(now)}")
        if new in self._born and not (now.is_whole and now.type_name) and (was.dtype or was.contents):
            self.declare(new, was._replace(values=None, span=None))
        self.edits.add(position, Substitution(old, new, was.dtype))

    def is_ready(self, tensor: str) -> bool:
        """True when a tensor is computed before the place where new nodes go."""
        return max(self._born.get(tensor, 0), self.index.producers.get(tensor, -1) + 1) <= self.position

    @contextmanager
    def nested(self) -> Iterator[Block]:
        """New nodes go into a graph of their own."""
        self.blocks.append(Block())
        try:
            with self.inference.nested():
                yield self.blocks[-1]
        finally:
            self.blocks.pop()

    def finish(self, outputs: tuple[TensorInfo, ...]) -> Graph:
        block, graph = self.blocks[0], self.graph
        read = {name for node in block.nodes for name in node.reads()} | {info.name for info in outputs}
        read.update(
            step.new
            for steps in self.edits.steps.values()
            for step in steps
            if isinstance(step, Substitution)
        )
        graph = graph.replace(
            outputs=outputs,
            constants=(*graph.constants, *(each for each in block.constants if each.name in read)),
            annotations=(*graph.annotations, *block.annotations),
            functions=tuple(self.functions.values()),
            opsets=[Opset(*each) for each in self.opsets.items()],
        )
        graph = apply(graph, self.edits, self.names)
        return at_opsets(graph, self.opsets) if self.framework is Framework.ONNX else graph
