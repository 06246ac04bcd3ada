"""The records in the results of inference and validation."""

from typing import NamedTuple


class Constraint(NamedTuple):
    """A condition that the input sizes must meet, and the node that requires it."""

    expr: str = ""
    node_id: str = ""

    def __str__(self) -> str:
        return self.expr


class Symbol(NamedTuple):
    """A name in dims: an input's size, or with a `node_id`, one that depends on data."""

    name: str = ""
    node_id: str = ""
    at_most: str = ""
    declared_as: str = ""


class Unknown(NamedTuple):
    """A place where inference lost track of a shape."""

    tensor: str = ""
    node_id: str = ""
    reason: str = ""


class OpCount(NamedTuple):
    """How often a graph uses an op."""

    op: str = ""
    count: int = 0  # type: ignore[assignment]
