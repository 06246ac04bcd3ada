"""Validation: every fault in a graph, in one run."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

from schemagraph.bulk import collection_paused
from schemagraph.inference.analysis import Analysis
from schemagraph.inference.constraints import as_constraints
from schemagraph.inference.inputs import Shapes, Sizes
from schemagraph.inference.result import InferenceResult
from schemagraph.ir.base import Model
from schemagraph.ir.codes import Code
from schemagraph.ir.errors import InvalidGraphError, OpErrors
from schemagraph.ir.findings import Findings, by_node, flattened
from schemagraph.ir.fit import TargetFit
from schemagraph.ir.graph import Graph
from schemagraph.ir.inference import Constraint, OpCount
from schemagraph.ir.subgraphs import subgraphs_of
from schemagraph.validation.constants import check_constants
from schemagraph.validation.framework import check_graphs, check_model
from schemagraph.validation.names import check_names
from schemagraph.validation.order import GraphOrder
from schemagraph.validation.unvisited import check_unvisited

if TYPE_CHECKING:
    from schemagraph.v1 import validation_pb2
    from schemagraph.validation.targets.profile import Target


class ValidationReport(Model):
    """What is wrong with a graph. The verdict holds for input sizes that meet `constraints`."""

    errors: tuple[OpErrors, ...] = ()
    warnings: tuple[OpErrors, ...] = ()
    constraints: tuple[Constraint, ...] = ()
    unsupported_ops: tuple[OpCount, ...] = ()
    unchecked_nodes: int = 0
    target: TargetFit | None = None
    next_page_token: str = ""
    exact_while: tuple[Constraint, ...] = ()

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


class Examination(NamedTuple):
    """A report, and the shapes that its verdict went by."""

    report: ValidationReport
    result: InferenceResult
    analysis: Analysis


@collection_paused
def examine(
    graph: Graph, target: Target | None = None, dims: Sizes | None = None, shapes: Shapes | None = None
) -> Examination:
    """Every fault in a graph, in general or for `target`."""
    found = Findings()
    subgraphs = subgraphs_of(graph)
    cleaned = check_constants(subgraphs, found)
    analysis = Analysis(cleaned, dims, shapes)
    result = analysis.result()
    check_names(subgraphs, analysis.scopes, found)
    found.errors += flattened(result.errors)
    found.warnings += flattened(result.warnings)
    analysed = subgraphs if cleaned is graph else subgraphs_of(cleaned)
    suspects = check_unvisited(analysis, analysed, found)
    check_graphs(analysis, analysed, found)
    check_model(analysis, subgraphs, found, suspects)
    constraints, fit = as_constraints(analysis.requirements), None
    if target is not None:
        from schemagraph.validation.targets.check import check_target

        constraints, fit = check_target(analysis, target, found)
    order = GraphOrder(graph)
    errors, warnings = order.sort(by_node(found.errors)), order.sort(by_node(found.warnings))
    faults = list(flattened((*errors, *warnings)))
    unsupported = {(op, error.unsupported_op.op) for op, _, error in faults if error.unsupported_op}
    report = ValidationReport.trusted(
        errors=errors,
        warnings=warnings,
        constraints=constraints,
        unsupported_ops=tuple(map(OpCount._make, sorted(Counter(name for _, name in unsupported).items()))),
        unchecked_nodes=sum(error.code in (Code.UNCHECKED_OP, Code.RULE_FAILED) for _, _, error in faults),
        target=fit,
        exact_while=result.exact_while,
    )
    return Examination(report, result, analysis)
