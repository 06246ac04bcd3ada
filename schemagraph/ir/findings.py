"""Faults as they are collected, one at a time, before they are grouped by node."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from schemagraph.ir.errors import Framework, OpError, OpErrors, OpInfo

Finding = tuple[OpInfo, tuple[OpInfo, ...], OpError]
"""The node at fault, the ops that a transform made it from, and the fault."""

# What reports show in place of an op, for a culprit that is no node.
_GRAPH = "Graph"
_CONSTANT = "Constant"


@dataclass
class Findings:
    """The faults found so far."""

    errors: list[Finding] = field(default_factory=list)
    warnings: list[Finding] = field(default_factory=list)


def graph_info(name: str, path: tuple[str, ...] = ()) -> OpInfo:
    """Identifies a graph, for a fault that belongs to none of its nodes."""
    return OpInfo(name, _GRAPH, Framework.INTERNAL, "", path)


def constant_info(name: str, path: tuple[str, ...] = ()) -> OpInfo:
    """Identifies a constant that is at fault."""
    return OpInfo(name, _CONSTANT, Framework.INTERNAL, "", path)


def is_graph(culprit: OpInfo) -> bool:
    """Whether `culprit` came from `graph_info`."""
    return culprit.op == _GRAPH


def by_node(findings: Iterable[Finding]) -> tuple[OpErrors, ...]:
    """Group faults by node, without repeats, in the order in which the nodes first appear."""
    grouped: dict[tuple[OpInfo, tuple[OpInfo, ...]], dict[OpError, None]] = {}
    for op, origin, error in findings:
        grouped.setdefault((op, origin), {})[error] = None
    return tuple(OpErrors(op, origin, tuple(errors)) for (op, origin), errors in grouped.items())


def flattened(grouped: Iterable[OpErrors]) -> Iterator[Finding]:
    """The reverse of `by_node`."""
    return ((op, origin, error) for op, origin, errors in grouped for error in errors)
