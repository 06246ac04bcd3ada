"""How to find parts of a graph, and what was found."""

from __future__ import annotations

import json
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Any, NamedTuple

from schemagraph.ir.base import Model
from schemagraph.ir.graph import Attribute
from schemagraph.ir.types import DataType, Shape

if TYPE_CHECKING:
    from schemagraph.v1 import match_pb2


class MatchKind(StrEnum):
    """How a rule selects nodes."""

    SCOPE = auto()
    POINTS = auto()
    GENERAL = auto()
    PATTERN = auto()


class NodePort(NamedTuple):
    """An input or output of a node. In a rule, `node` is a regex for its name after the scope."""

    node: str = ""
    port: int = 0


class InputPort(NamedTuple):
    """A tensor that enters a subgraph, and the members that read it."""

    tensor: str = ""
    consumers: tuple[NodePort, ...] = ()


class OutputPort(NamedTuple):
    """A tensor that leaves a subgraph, and the member that writes it."""

    tensor: str = ""
    producer: NodePort = NodePort()


class Term(NamedTuple):
    """One tensor of a pattern, and perhaps the node that writes it. Every condition that is set must hold."""

    name: str = ""
    ops: tuple[str, ...] = ()
    inputs: tuple[str, ...] = ()
    more_inputs: bool = False
    commutative: bool = False
    port: int = 0
    attributes: tuple[Attribute, ...] = ()
    one_of: tuple[str, ...] = ()
    dtype: DataType | None = None
    shape: Shape | None = None
    constant: bool = False
    values: tuple[float, ...] = ()


class Pattern(NamedTuple):
    """A structure to look for. Each term comes after those that it names, and the last is the output."""

    terms: tuple[Term, ...] = ()
    inputs: tuple[str, ...] = ()
    attributes: tuple[str, ...] = ()


class MatchRule(Model):
    """What to find, and what may replace it."""

    id: str = ""
    match_kind: MatchKind | None = None
    op: str = ""
    domain: str = ""
    custom_attributes_json: str = ""
    scopes: tuple[str, ...] = ()
    inputs: tuple[InputPort, ...] = ()
    outputs: tuple[NodePort, ...] = ()
    start_points: tuple[str, ...] = ()
    end_points: tuple[str, ...] = ()
    exclude_start_points: bool = False
    exclude_end_points: bool = False
    pattern: Pattern | None = None

    @property
    def custom_attributes(self) -> Any:
        """The config's free-form object, as a dict."""
        return json.loads(self.custom_attributes_json or "{}")


class MatchConfig(Model):
    """Rules to apply, each to the whole graph."""

    rules: tuple[MatchRule, ...] = ()

    def to_proto(self) -> match_pb2.MatchConfig:
        """This config as a message."""
        from schemagraph.ir.codec import to_proto
        from schemagraph.v1 import match_pb2

        return to_proto(self, match_pb2.MatchConfig)

    @classmethod
    def from_proto(cls, message: match_pb2.MatchConfig) -> MatchConfig:
        """The config that a message holds."""
        from schemagraph.ir.codec import from_proto

        return from_proto(message, cls)


class Capture(NamedTuple):
    """What a named term stands for. `node_id` is empty for a tensor from outside the match."""

    name: str = ""
    tensor: str = ""
    node_id: str = ""


class Mismatch(NamedTuple):
    """An instance of a rule that gave no match, and why."""

    id: str = ""
    instance: str = ""
    reason: str = ""

    def __str__(self) -> str:
        return f"{self.id}{f' at {self.instance!r}' if self.instance else ''}: {self.reason}"
