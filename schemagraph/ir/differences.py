"""How the interface of one graph differs from that of another, as data."""

from __future__ import annotations

from enum import StrEnum, auto
from typing import TYPE_CHECKING

from schemagraph.ir.base import Model

if TYPE_CHECKING:
    from schemagraph.v1 import diff_pb2


class Compatibility(StrEnum):
    """What changing from graph A to graph B does to A's callers. Later members are worse."""

    COMPATIBLE = auto()
    UNKNOWN = auto()
    BREAKING = auto()


class Aspect(StrEnum):
    """What two graphs differ in."""

    PRESENCE = auto()
    ORDER = auto()
    DTYPE = auto()
    QUANTIZATION = auto()
    SHAPE = auto()
    SIZES = auto()
    VALIDITY = auto()


class Difference(Model):
    """One way in which B differs from A. `example` gives input sizes that show it, by A's names."""

    aspect: Aspect | None = None
    effect: Compatibility = Compatibility.UNKNOWN
    tensor: str = ""
    a: str = ""
    b: str = ""
    reason: str = ""
    example: dict[str, int] = {}  # noqa: RUF012 (pydantic copies defaults)


class GraphDiff(Model):
    """The differences between two graphs' interfaces, the worst first."""

    verdict: Compatibility = Compatibility.UNKNOWN
    differences: tuple[Difference, ...] = ()
    next_page_token: str = ""

    @property
    def ok(self) -> bool:
        """True when it is proved that B can replace A."""
        return self.verdict is Compatibility.COMPATIBLE

    def to_proto(self) -> diff_pb2.DiffResponse:
        """This diff as the message that the server sends."""
        from schemagraph.ir.codec import to_proto
        from schemagraph.v1 import diff_pb2

        return to_proto(self, diff_pb2.DiffResponse)

    @staticmethod
    def from_proto(message: diff_pb2.DiffResponse) -> GraphDiff:
        """The diff that a message holds."""
        from schemagraph.ir.codec import from_proto

        return from_proto(message, GraphDiff)
