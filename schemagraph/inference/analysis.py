"""The analysed graph, which every verb that needs shapes starts from."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from schemagraph.bulk import collection_paused
from schemagraph.inference.annotations import annotated_scopes, check_annotations
from schemagraph.inference.claims import follow_claims
from schemagraph.inference.constraints import (
    binding_limits,
    essential,
    illegal_sizes,
)
from schemagraph.inference.domains import RoleFinder
from schemagraph.inference.engine import Pass, run_pass
from schemagraph.inference.inputs import Inputs, Shapes, Sizes
from schemagraph.inference.result import InferenceResult
from schemagraph.inference.state import Definition, Requirement, Scope
from schemagraph.inference.tensors import Roles
from schemagraph.inference.to_result import make_result
from schemagraph.ir.codes import Code
from schemagraph.ir.errors import OpError
from schemagraph.ir.findings import Finding, Findings, by_node
from schemagraph.ir.graph import Graph, Node
from schemagraph.ops.types import TensorType
from schemagraph.ops.view import View
from schemagraph.symbolic import Facts


class Analysis:
    """A graph with each tensor's type and known values, and each node's view, in every scope that runs.

    Dims are expression objects here, and text in a `result`. A `scope` is one of `scopes`, and by default
    the outermost graph.
    """

    @collection_paused
    def __init__(self, graph: Graph, dims: Sizes | None = None, shapes: Shapes | None = None) -> None:
        self.graph = graph
        self.inputs = Inputs(graph, dims, shapes)
        self.given = dict(dims or {}), dict(shapes or {})
        self._pass = run_pass(
            graph, self.inputs, lambda model, frame: Pass(model, Facts(self.inputs.symbol_order), frame)
        )
        self.facts = self._pass.facts
        """What may be assumed of the symbols. It simplifies dims and decides conditions."""
        self.findings = self._pass.findings
        self.findings.warnings[:0] = self._newer_opsets()
        for scope in annotated_scopes(graph, self.scopes):
            check_annotations(scope, graph.framework, self.type_of, self.findings)
        self._proved = follow_claims(self._pass, self.inputs)
        """The proved type of each tensor that the file's claims say more of."""
        if self._proved:  # A declaration that contradicts only another one is no error.
            check_annotations(
                self.scopes[-1], graph.framework, self.type_of, Findings([], self.findings.warnings)
            )
        self.requirements: list[Requirement] = essential(self.findings.requirements)
        """The conditions that input sizes must meet, each with the node that needs it."""
        self.limits = binding_limits(self._pass.model.exact_while, self.facts)
        """The conditions on sizes outside which the formulas may be wrong."""

    @property
    def scopes(self) -> list[Scope]:
        """The outermost graph, last, and before it the nested graphs and function calls that were visited."""
        return self.findings.scopes

    def type_of(self, name: str, scope: Scope | None = None) -> TensorType:
        """A tensor's type. Nothing is known of one that the scope lacks."""
        number = (scope.tensors if scope else self._pass.frame.tensors).get(name)
        return self._pass.simplified(self._pass.model.table.types[number]) if number else TensorType()

    def proved_type_of(self, name: str, scope: Scope | None = None) -> TensorType:
        """`type_of`, without what rests on the file's claims behind an op with no rule."""
        if name in self._proved and not (scope and scope.path):
            return self._pass.model.table.types[self._proved[name]]
        return self.type_of(name, scope)

    def is_declared(self, name: str) -> bool:
        """Whether the type of a tensor in the outermost graph rests on the file's claims."""
        return name in self._proved

    def values_of(self, name: str, scope: Scope | None = None) -> tuple[Any, ...] | None:
        """A small tensor's elements in row-major order, as numbers or formulas. None if unknown."""
        return self.type_of(name, scope).values

    def view_of(self, node: Node | str, scope: Scope | None = None) -> View | None:
        """What one of a scope's `nodes`, or the one with this id, computes. None if it has no view."""
        scope = scope or self.scopes[-1]
        return scope.view_of(scope.node(node) if isinstance(node, str) else node)

    def definition_of(self, node: Node) -> Definition:
        """The rule and signature, or the model's function, that a node's op stands for."""
        return self._pass.model.definition(node)

    def roles(self, scope: Scope | None = None) -> Roles:
        """The domain and layout of each tensor that has a role."""
        return self._role_finder.roles(scope or self.scopes[-1])

    @cached_property
    def _role_finder(self) -> RoleFinder:
        return RoleFinder(self._pass.model.dialect, self._pass.model.table.types)

    def _newer_opsets(self) -> Iterator[Finding]:
        newest = self._pass.model.dialect.implied_versions
        for domain, version in self.graph.opsets:
            if version > newest.get(domain, version):
                name = f"opset {version} of {domain}" if domain else f"opset {version}"
                reason = f"{name} is newer than {newest[domain]}, the newest known, and is analysed as that"
                yield self._pass.graph_info(), (), OpError(Code.NEWER_OPSET, reason)

    @collection_paused
    def result(self) -> InferenceResult:
        """What `infer_shapes` returns: the outermost graph's tensors, with expressions as text."""
        infer_again = partial(_infer_with_more, self.graph, *self.given)
        result = make_result(
            self._pass, self.inputs, self._proved, self.requirements, self.limits, infer_again
        )
        if result.errors and any(self.given):
            general = self.general()
            sizes = general.inputs.sizes_in(self.inputs)
            # A fault that the given sizes cause is clearer as the constraint that they break.
            if illegal := illegal_sizes(general.requirements, general.limits, sizes):
                return replace(result, errors=(*by_node(general.findings.errors), *illegal))
        return result

    def general(self) -> "Analysis":
        """The analysis of the same graph without the `dims` and `shapes` that were given."""
        return self._general if any(self.given) else self

    @cached_property
    def _general(self) -> "Analysis":
        return Analysis(self.graph)

    def __repr__(self) -> str:
        return f"<Analysis of {self.graph!r}>"


@collection_paused
def infer_shapes(graph: Graph, dims: Sizes | None = None, shapes: Shapes | None = None) -> InferenceResult:
    """The type of every tensor. `dims` gives sizes to named dims, and `shapes` gives inputs their shapes."""
    return Analysis(graph, dims, shapes).result()


def _infer_with_more(graph: Graph, dims: Sizes, shapes: Shapes, more: Mapping[str, int]) -> InferenceResult:
    return infer_shapes(graph, {**dims, **more}, shapes)
