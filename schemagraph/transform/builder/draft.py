"""A graph under construction: its new nodes, their names and their types."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from schemagraph.exceptions import GraphError
from schemagraph.inference.declared import to_shape
from schemagraph.inference.incremental import Incremental
from schemagraph.ir.constant import Constant
from schemagraph.ir.errors import OpInfo
from schemagraph.ir.graph import Function, Graph, Node, Opset
from schemagraph.ir.types import TensorInfo, format_shape
from schemagraph.ops.dialect import dialect
from schemagraph.ops.types import TensorType, type_of
from schemagraph.transform.editing import Edits, Substitution, apply
from schemagraph.transform.naming import names_of
from schemagraph.transform.opsets import versioning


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
        self.editing = self.dialect.editing
        self.index = self.graph.connectivity
        self.inference = Incremental(self.graph)
        self.names = names_of(graph)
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
        self.control_inputs: tuple[str, ...] = ()
        """Those of every new node."""
        self.opset = opset
        self._versioning = versioning(graph.framework)
        self.opsets = self._versioning.initial_opsets(graph, opset)
        """The least version of each domain that suits every node so far."""
        self._inserted_at: dict[str, int] = {}
        """The position at which each new node's output is computed."""

    def version(self, domain: str) -> int:
        """The version at which a call is read."""
        if self.opset and not domain:
            return self.opset
        return self._versioning.call_version(self.framework, domain, self.opsets)

    def node_name(self, wanted: str) -> str:
        return self.names.unique(self.prefix + wanted)

    def output_names(self, node_name: str, count: int) -> tuple[str, ...]:
        if count == 1 and not self.editing.names_tensors_after_nodes:
            return (node_name,)
        return tuple(self.names.unique(f"{node_name}:{index}") for index in range(count))

    def add_call(self, node: Node) -> None:
        """Add a node that is written at `version`, and raise the opsets as far as it needs."""
        self.add_node(node)
        if node.domain or not self.opset:
            self._versioning.admit(node, self.opsets, self.inference.type_of)

    def add_node(self, node: Node) -> None:
        """Infer a node, and unless it is at fault, add it."""
        if self.origin or self.control_inputs:
            node = node._replace(
                origin=self.origin, control_inputs=(*node.control_inputs, *self.control_inputs)
            )
        self.inference.add_node(node)
        self.blocks[-1].nodes.append(node)
        if len(self.blocks) == 1:
            self.edits.add(self.position, node)
            self._inserted_at.update(dict.fromkeys(node.outputs, self.position))

    def add_constant(self, constant: Constant) -> None:
        self.inference.define(constant.name, type_of(constant))
        self.blocks[-1].constants.append(constant)

    def literal(self, constant: Constant, wanted: str) -> str:
        """The tensor that holds a nameless constant's values."""
        if known := next(
            (each.literals[constant] for each in self.blocks if constant in each.literals), None
        ):
            return known
        name = self.named_constant(constant, wanted)
        if not self.editing.constant_node(constant):  # A node serves only what follows it.
            self.blocks[-1].literals[constant] = name
        return name

    def named_constant(self, constant: Constant, wanted: str) -> str:
        """Add a constant, under the name `wanted` or one like it. Returns its tensor."""
        name = self.names.unique(wanted)
        if node := self.editing.constant_node(constant):
            self.add_node(node := node._replace(name=name, outputs=self.output_names(name, 1)))
            return node.outputs[0]
        self.add_constant(constant._replace(name=name))
        return name

    def add_function(self, function: Function) -> None:
        key = function.domain, function.name, function.overload
        if self.functions.setdefault(key, function) != function:
            raise GraphError(f"there are two different functions called {function.name!r}")
        self.inference.add_function(function)

    def import_from(self, graph: Graph) -> None:
        """Prepare for the nodes of another graph: take its functions, and reach its opsets."""
        if graph.framework is not self.framework:
            raise GraphError(
                f"{graph.name!r} has {graph.framework.label} ops, not {self.framework.label} ones"
            )
        for domain, version in graph.opsets:
            if self.opset and not domain:
                self._versioning.check(graph, self.opset)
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
        if new in self._inserted_at and not (now.is_whole and now.type_name) and (was.dtype or was.contents):
            self.declare(new, was._replace(values=None, span=None))
        self.edits.add(position, Substitution(old, new, was.dtype))

    def is_ready(self, tensor: str) -> bool:
        """True when a tensor is computed before the place where new nodes go."""
        return (
            max(self._inserted_at.get(tensor, 0), self.index.producers.get(tensor, -1) + 1) <= self.position
        )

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
        return self._versioning.restate(apply(graph, self.edits, self.names), self.opsets)


def describe(type_: TensorType) -> str:
    """Such as `float32 [batch, 3]`."""
    return (
        type_.type_name or "?"
        if type_.contents
        else f"{type_.dtype or '?'} {format_shape(to_shape(type_.shape))}"
    )
