"""Validation: every fault in a graph, in one run."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from schemagraph.analysis.infer import Analysis, result_of
from schemagraph.analysis.inputs import Shapes, Sizes
from schemagraph.ir.base import Model
from schemagraph.ir.codes import Code
from schemagraph.ir.errors import InvalidGraphError, OpErrors
from schemagraph.ir.graph import Graph
from schemagraph.ir.inference import Constraint, OpCount

if TYPE_CHECKING:
    from schemagraph.v1 import validation_pb2


class ValidationReport(Model):
    """What is wrong with a graph. The verdict holds for input sizes that meet `constraints`."""

    errors: tuple[OpErrors, ...] = ()
    warnings: tuple[OpErrors, ...] = ()
    constraints: tuple[Constraint, ...] = ()
    unsupported_ops: tuple[OpCount, ...] = ()
    unchecked_nodes: int = 0
    target: None = None

    @property
    def ok(self) -> bool:
        """True when there are no errors. There may be warnings."""
        return not self.errors

    def raise_for_errors(self) -> None:
        """Raise all the errors, if there are any, in one `InvalidGraphError`."""
        if self.errors:
            raise InvalidGraphError(self.errors)

    def to_proto(self) -> validation_pb2.ValidateResponse:
        """This report as the message that the server sends."""
        from schemagraph.ir.codec import to_proto
        from schemagraph.v1 import validation_pb2

        return to_proto(self, validation_pb2.ValidateResponse)

    @staticmethod
    def from_proto(message: validation_pb2.ValidateResponse) -> ValidationReport:
        """The report that a message holds."""
        from schemagraph.ir.codec import from_proto

        return from_proto(message, ValidationReport)


def validate(graph: Graph, dims: Sizes | None = None, shapes: Shapes | None = None) -> ValidationReport:
    """Check a graph's structure, signatures and shapes."""
    result = result_of(Analysis(graph, dims, shapes))
    found = [error for errors in (*result.errors, *result.warnings) for error in errors.errors]
    unsupported = Counter(error.unsupported_op.op for error in found if error.unsupported_op)
    return ValidationReport.trusted(
        errors=result.errors,
        warnings=result.warnings,
        constraints=result.constraints,
        unsupported_ops=tuple(map(OpCount._make, sorted(unsupported.items()))),
        unchecked_nodes=sum(error.code in (Code.UNCHECKED_OP, Code.RULE_FAILED) for error in found),
    )
