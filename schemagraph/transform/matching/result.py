"""What a matcher finds."""

from __future__ import annotations

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, overload

from schemagraph.exceptions import GraphError, suggest
from schemagraph.ir.base import Model
from schemagraph.ir.connectivity import Connectivity
from schemagraph.ir.graph import Attribute, Node
from schemagraph.ir.match import Capture, InputPort, Mismatch, NodePort, OutputPort
from schemagraph.transform.matching.regexes import Deadline, find

if TYPE_CHECKING:
    from schemagraph.v1 import match_pb2


class NoMatch(Exception):
    """An instance does not fit the graph. The message says why."""


class Match(Model):
    """A subgraph that a rule found. It names its nodes, so it also applies to a changed copy of the graph."""

    # A slot, so that messages and comparisons leave the nodes behind.
    __slots__ = ("_nodes",)

    id: str = ""
    node_ids: tuple[str, ...] = ()
    scope: str = ""
    inputs: tuple[InputPort, ...] = ()
    outputs: tuple[OutputPort, ...] = ()
    operands: tuple[str, ...] = ()
    captures: tuple[Capture, ...] = ()
    op: str = ""
    domain: str = ""
    attributes: tuple[Attribute, ...] = ()

    @classmethod
    def of(
        cls,
        index: Connectivity[Node],
        constants: Container[str],
        members: Iterable[int],
        operands: list[str],
        outputs: list[str],
        **fields: Any,
    ) -> Match:
        """The match of these nodes. Data that enters it and is not among `operands` is added to them."""
        positions = sorted(members)
        nodes = tuple(index.nodes[position] for position in positions)
        listed = set(operands)
        unlisted = (name for name in index.entering(positions) if name not in listed)
        operands = [*operands, *(name for name in unlisted if name not in constants)]
        consumers: dict[str, list[NodePort]] = {name: [] for name in operands if name}
        producers = {}
        for node in nodes:
            for port, name in enumerate(node.inputs):
                if name in consumers:
                    consumers[name].append(NodePort(node.id, port))
            producers.update({name: NodePort(node.id, port) for port, name in enumerate(node.outputs)})
        made = cls.trusted(
            node_ids=tuple(node.id for node in nodes),
            inputs=tuple(InputPort(name, tuple(ports)) for name, ports in consumers.items()),
            outputs=tuple(OutputPort(name, producers[name]) for name in dict.fromkeys(outputs)),
            operands=tuple(operands),
            **fields,
        )
        object.__setattr__(made, "_nodes", nodes)
        return made

    @property
    def nodes(self) -> tuple[Node, ...]:
        """The members, in graph order."""
        try:
            nodes: tuple[Node, ...] = object.__getattribute__(self, "_nodes")
        except AttributeError:
            raise GraphError("this match is a copy, and has only ids; use `graph.node(id)`") from None
        return nodes

    def node_id(self, pattern: str) -> str:
        """The one member that a capture's name or a regular expression means.

        The expression is tried straight after the scope, and failing that, anywhere in the members' names.
        """
        for capture in self.captures:
            if capture.name == pattern and capture.node_id:
                return capture.node_id
        tries = [within(self.scope, pattern)] * bool(self.scope) + [f".*(?:{pattern})"]
        hits = next(filter(None, find(tries, self.node_ids, Deadline())), [])
        return self.node_ids[only_hit(pattern, hits, self.node_ids, GraphError)]

    def node(self, pattern: str) -> Node:
        """The member that `node_id` finds."""
        return self.nodes[self.node_ids.index(self.node_id(pattern))]

    def tensor(self, capture: str) -> str:
        """The tensor that a pattern's named term stands for."""
        tensors = {each.name: each.tensor for each in self.captures}
        if capture not in tensors:
            raise GraphError(f"the match has no capture {capture!r}{suggest(capture, tensors)}")
        return tensors[capture]

    def attribute(self, name: str, default: Any = None) -> Any:
        """The value of one of the rule's attributes."""
        return Node(attributes=self.attributes).attribute(name, default)

    def __repr__(self) -> str:
        outputs = [port.tensor for port in self.outputs]
        return f"<Match {self.id!r}: {list(self.operands)} -> {outputs}, {len(self.node_ids)} nodes>"

    __str__ = __repr__


def within(scope: str, pattern: str) -> str:
    """The regular expression for a name that is given relative to a scope."""
    return f"{scope.removesuffix('/')}/{pattern}"


def only_hit(pattern: str, hits: list[int], names: Sequence[str], error: type[Exception]) -> int:
    """The one position that `pattern` hit among the members' `names`."""
    if not hits:
        raise error(f"no member is called {pattern!r}")
    if len(hits) > 1:
        listed = ", ".join(repr(names[hit]) for hit in hits[:4]) + ", ..." * (len(hits) > 4)
        raise error(f"{pattern!r} is ambiguous: it fits {listed}")
    return hits[0]


class MatchResponse(Model):
    """A result, field for field as its message has it."""

    matches: tuple[Match, ...] = ()
    mismatches: tuple[Mismatch, ...] = ()
    next_page_token: str = ""


@dataclass(frozen=True)
class MatchResult(Sequence[Match]):
    """The matches, as a sequence, and the instances that gave none."""

    matches: tuple[Match, ...] = ()
    mismatches: tuple[Mismatch, ...] = ()

    @overload
    def __getitem__(self, index: int) -> Match: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Match]: ...
    def __getitem__(self, index: int | slice) -> Match | Sequence[Match]:
        return self.matches[index]

    def __len__(self) -> int:
        return len(self.matches)

    def only(self, *ids: str) -> MatchResult:
        """What the rules with these ids gave."""
        return MatchResult(
            tuple(each for each in self.matches if each.id in ids),
            tuple(each for each in self.mismatches if each.id in ids),
        )

    def to_proto(self) -> match_pb2.MatchResponse:
        """This result as the message that the server sends."""
        from schemagraph.ir.codec import to_proto
        from schemagraph.v1 import match_pb2

        return to_proto(MatchResponse.trusted(**vars(self)), match_pb2.MatchResponse)

    @staticmethod
    def from_proto(message: match_pb2.MatchResponse) -> MatchResult:
        """The result that a message holds."""
        from schemagraph.ir.codec import from_proto

        response = from_proto(message, MatchResponse)
        return MatchResult(response.matches, response.mismatches)
