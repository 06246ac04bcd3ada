"""The records that inference keeps: for a model, for each graph that it visits, and for each pass."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from schemagraph.exceptions import LimitError
from schemagraph.ir.constant import Constant
from schemagraph.ir.errors import OpError, OpInfo
from schemagraph.ir.findings import Findings
from schemagraph.ir.graph import Attribute, Function, Graph, Node
from schemagraph.ir.inference import Unknown
from schemagraph.limits import MAX_NODE_VISITS, RETRACE_COST
from schemagraph.ops.dialect import Rule, dialect
from schemagraph.ops.registry import load_plugins
from schemagraph.ops.signature import Signature
from schemagraph.ops.types import NOTHING_KNOWN, TensorType, is_tracked, type_of
from schemagraph.ops.view import View
from schemagraph.symbolic import Condition, Dim, Expr, identifier, symbol
from schemagraph.symbolic.expr import Atom

SKIPPED, UNTYPED = 0, 1
"""The type numbers of an input that is left empty, and of a tensor of which nothing is known."""


class TypeTable:
    """Numbers each distinct type, so that a node's inputs make a key that is cheap to hash."""

    def __init__(self) -> None:
        self.types = [NOTHING_KNOWN, NOTHING_KNOWN]
        self.names: list[str | None] = ["", None]
        """Each type's `type_name`."""
        self.valueless = [SKIPPED, UNTYPED]
        """The number of each type with its values left out."""
        self._numbers = {NOTHING_KNOWN: UNTYPED}

    def number(self, type_: TensorType) -> int:
        number = self._numbers.get(type_)
        if number is None:
            dtype, shape, values, span, contents, guards = type_
            bare = None
            if values is not None or span is not None:
                bare = self.number(tuple.__new__(TensorType, (dtype, shape, None, None, contents, guards)))
            number = self._numbers[type_] = len(self.types)
            self.types.append(type_)
            self.names.append(type_.type_name if contents else dtype)
            self.valueless.append(number if bare is None else bare)
        return number

    def number_constants(self, constants: Iterable[Constant], tensors: dict[str, int]) -> None:
        """Enter each constant's type in `tensors`. Most are weights, alike in all but their values."""
        alike: dict[tuple[Any, ...], int] = {}
        key: tuple[Any, ...]
        for constant in constants:
            name, dtype, shape, data, _, _, _, _, _ = constant
            if (number := alike.get(key := (dtype, shape, data is None))) is None:
                if data is not None and is_tracked(dtype, shape):
                    key = constant[1:]
                if (number := alike.get(key)) is None:
                    number = alike[key] = self.number(type_of(constant))
            tensors[name] = number


class Definition(NamedTuple):
    """What an op's name stands for at one version."""

    rule: Rule | None
    signature: Signature | None
    function: Function | None


class FreshSymbol(NamedTuple):
    """A size that depends on data."""

    order: int
    node_id: str
    at_most: Dim


class ModelState:
    """What all the passes over one model share: its functions, the type table, symbols and limits."""

    def __init__(self, graph: Graph, taken_symbols: Iterable[str]) -> None:
        self.framework = graph.framework
        self.dialect = dialect(graph.framework)
        self.functions = {(each.domain, each.name, each.overload): each for each in graph.functions}
        self.table = TypeTable()
        self.fresh: dict[Atom, FreshSymbol] = {}
        """The symbols made for sizes that depend on data."""
        self.unchecked_outputs: set[str] = set()
        """The outputs of the nodes whose op has no rule."""
        self.exact_while: dict[Condition, OpInfo] = {}
        """The conditions outside which some formula may be wrong, each with the node that it comes from."""
        self.rule_faults: set[OpError] = set()
        """The faults that rules found, as opposed to those in wiring and signatures."""
        self.repeats_constants = False
        """Set once the model is known to define a constant twice. Looking for that would slow every pass."""
        self._imported = dict(graph.opsets) if self.dialect.implied_versions else {}
        self._symbol_names = set(taken_symbols)
        self._definitions: dict[tuple[str, str, int, str], Definition] = {}
        self._captures: dict[int, list[str]] = {}
        self._traced: set[int] = set()
        self._visits = 0

    def version(self, node: Node) -> int:
        """A node's version or, if its model does not import its domain, the one that the runtime picks."""
        if node.version or node.domain in self._imported:
            return node.version
        return self.dialect.implied_versions.get(node.domain, 0)

    def inlined(self, node: Node) -> Node:
        """A function's node as it runs: at the model's opset, whatever the function imports."""
        version = self._imported.get(node.domain, node.version)
        return node if version == node.version else node._replace(version=version)

    def definition(self, node: Node) -> Definition:
        key = domain, op, version, overload = node.domain, node.op, self.version(node), node.overload
        if (known := self._definitions.get(key)) is None:
            function = self.functions.get((domain, op, overload))
            if not function and (domain, op) not in self.dialect.rules:
                load_plugins()  # Looking for them is slow, so only an op that we lack does.
            rule = self.dialect.rules.get((domain, op))
            signature = self.dialect.signature(domain, op, version)
            # As in runtimes, a registered op comes before a model's own function of the same name.
            if function and not (rule and (signature or not self.is_standard(node))):
                known = Definition(None, None, function)
            else:
                known = Definition(rule, signature, None)
            self._definitions[key] = known
        return known

    def is_standard(self, node: Node) -> bool:
        """True when we know every op of the node's domain, at its version."""
        return node.version <= self.dialect.complete_domains.get(node.domain, -1)

    def captures(self, graph: Graph) -> list[str]:
        """`graph.captures()`, cached."""
        if id(graph) not in self._captures:
            self._captures[id(graph)] = graph.captures()
        return self._captures[id(graph)]

    def new_symbol(self, node: Node, at_most: Dim, at_least: int) -> Expr:
        name = identifier(f"{node.op.lower()}_{len(self.fresh) + 1}", self._symbol_names)
        self._symbol_names.add(name)
        made = symbol(name, at_least)
        assert made.atom
        self.fresh[made.atom] = FreshSymbol(len(self.fresh), node.id, at_most)
        return made

    def count_trace(self, graph: Graph) -> None:
        """Charge for tracing a body again, so that nested loops cannot take exponential time."""
        self.count_visits(RETRACE_COST if id(graph) in self._traced else 0)
        self._traced.add(id(graph))

    def count_visits(self, count: int) -> None:
        self._visits += count
        if self._visits > MAX_NODE_VISITS:
            raise LimitError(f"the model's functions and loops expand to more than {MAX_NODE_VISITS:,} nodes")


class Requirement(NamedTuple):
    """A condition on sizes, and the node that needs it."""

    condition: Condition
    op: OpInfo


class Frame:
    """A graph that is being visited. It becomes a `Scope` when the visit ends."""

    __slots__ = ("arguments", "callers", "claims", "graph", "path", "tensors", "views")

    def __init__(
        self,
        graph: Graph,
        path: tuple[str, ...] = (),
        arguments: Mapping[str, Attribute] | None = None,
        callers: tuple[int, ...] = (),
        claims: Mapping[str, TensorType] | None = None,
    ) -> None:
        self.graph = graph
        self.path = path
        self.arguments = arguments
        """Inside a function, the attributes that it was called with."""
        self.callers = callers
        """The `id` of each graph that this one runs inside."""
        self.claims = claims
        """The types to take for outputs of ops with no rule, in the pass that follows the file's claims."""
        self.tensors = {"": SKIPPED}
        self.views: dict[tuple[int, tuple[int, ...]], View | None] = {}
        """The views of nodes that are not cached, by the node's `id` and its inputs' type numbers."""


class Scope(NamedTuple):
    """The types in one visit to a graph: the outermost, a nested one, or a function's body at one call."""

    path: tuple[str, ...]
    """Pairs of a node's id and the label of the body that it runs. Empty for the outermost graph."""
    graph: Graph
    tensors: dict[str, int]
    """Each tensor's number in the `TypeTable`. `Analysis.type_of` gives the types."""
    nodes: Sequence[Node]
    """The graph's nodes, with the attributes that a function's caller supplied."""
    arguments: Mapping[str, Attribute] | None
    view_of: Callable[[Node], View | None]
    """The view of one of `nodes`. None if its op has none, or if it could not be decoded."""

    def node(self, node_id: str) -> Node:
        """The member of `nodes` that has this id."""
        stored = self.graph.node(node_id)
        return stored if self.arguments is None else next((n for n in self.nodes if n.id == node_id), stored)


@dataclass
class PassFindings(Findings):
    """What a pass found. A trial pass's findings count only once another pass adopts them."""

    requirements: list[Requirement] = field(default_factory=list)
    unknowns: list[Unknown] = field(default_factory=list)
    scopes: list[Scope] = field(default_factory=list)
