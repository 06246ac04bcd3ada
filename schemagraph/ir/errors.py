"""Faults in a model, as data."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from schemagraph.exceptions import SchemaGraphError


class Framework(StrEnum):
    """Whose ops a graph is made of."""

    ONNX = auto()
    TENSORFLOW = auto()
    TFLITE = auto()
    INTERNAL = auto()

    @property
    def label(self) -> str:
        """The name as people write it."""
        return {"onnx": "ONNX", "tensorflow": "TensorFlow", "tflite": "TFLite"}.get(self, self)


class OpInfo(NamedTuple):
    """Identifies a node. `path` leads into nested graphs: a node id, then its attribute or function."""

    node_id: str = ""
    op: str = ""
    framework: Framework = Framework.INTERNAL
    domain: str = ""
    path: tuple[str, ...] = ()

    def __str__(self) -> str:
        inside = f" in {' > '.join(map(repr, self.path))}" if self.path else ""
        return f"{qualified(self.domain, self.op)} {self.node_id!r} ({self.framework.label}){inside}"


def qualified(domain: str, op: str) -> str:
    """An op's name, after its domain if it has one."""
    return f"{domain}.{op}" if domain else op


class ParameterFault(NamedTuple):
    """An attribute at fault."""

    name: str = ""
    value: str = ""
    supported: str = ""


class PortFault(NamedTuple):
    """An input or output at fault."""

    index: int = 0  # type: ignore[assignment]
    name: str = ""
    value: str = ""
    supported: str = ""


class CountFault(NamedTuple):
    """A wrong number of inputs or outputs."""

    expected: int = 0
    actual: int = 0


class UnsupportedOp(NamedTuple):
    """An op that cannot be analysed or run."""

    op: str = ""


class OpError(NamedTuple):
    """One fault: a stable code, a sentence for people, and at most one of the other fields."""

    code: str = ""
    reason: str = ""
    parameter: ParameterFault | None = None
    input: PortFault | None = None
    output: PortFault | None = None
    input_count: CountFault | None = None
    output_count: CountFault | None = None
    unsupported_op: UnsupportedOp | None = None


class OpErrors(NamedTuple):
    """The faults of one node. `origin` lists the ops that a transform made it from."""

    op: OpInfo = OpInfo()
    origin: tuple[OpInfo, ...] = ()
    errors: tuple[OpError, ...] = ()

    def __str__(self) -> str:
        origin = f", made from {', '.join(map(str, self.origin))}" if self.origin else ""
        return "\n".join(f"[{error.code}] {self.op}{origin}: {error.reason}" for error in self.errors)


class InvalidGraphError(SchemaGraphError):
    """All of a graph's faults in one exception."""

    def __init__(self, errors: Sequence[OpErrors]) -> None:
        super().__init__(tuple(errors))
        self.errors = tuple(errors)

    def __str__(self) -> str:
        return "\n".join(map(str, self.errors))
