"""Runs the pass over a whole graph, and makes a result of what it finds."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from schemagraph.bulk import collection_paused
from schemagraph.exceptions import LimitError
from schemagraph.inference.annotations import annotated_scopes, check_annotations
from schemagraph.inference.binding import Binder
from schemagraph.inference.claims import follow_claims
from schemagraph.inference.constraints import as_constraints, binding_limits, essential, violations
from schemagraph.inference.declared import to_dim, to_info
from schemagraph.inference.domains import RoleFinder, find_roles
from schemagraph.inference.engine import Frame, Pass
from schemagraph.inference.inputs import Inputs, Shapes, Sizes
from schemagraph.inference.result import InferenceResult
from schemagraph.inference.state import Definition, ModelState, Requirement, Scope
from schemagraph.inference.tensors import Roles, Tensors, quantizations
from schemagraph.ir.codes import Code
from schemagraph.ir.errors import Framework, OpError, OpErrors
from schemagraph.ir.findings import Finding, Findings, by_node
from schemagraph.ir.graph import Graph, Node
from schemagraph.ir.inference import Symbol, Unknown
from schemagraph.ir.types import Shape, TensorInfo
from schemagraph.ops.types import Dims, TensorType
from schemagraph.ops.view import View
from schemagraph.symbolic import UNKNOWN, Dim, Expr, Facts, symbols_of
from schemagraph.symbolic.expr import Atom


class _Texts(dict[Dim, int | str | None]):
    """Each dim as results give it, noting what each text stands for."""

    def __init__(self, parsed: dict[str, Any]) -> None:
        self._parsed = parsed

    def __missing__(self, dim: Dim) -> int | str | None:
        text = self[dim] = to_dim(dim)
        if isinstance(text, str):
            self._parsed[text] = dim
        return text

    def of(self, dims: Dims | None) -> Shape | None:
        return None if dims is None else tuple(map(self.__getitem__, dims))


def run_pass(graph: Graph, inputs: Inputs, new_pass: Callable[[ModelState, Frame], Pass]) -> Pass:
    """A finished pass over a whole model."""
    for repeats_constants in (False, True):
        done = new_pass(ModelState(graph, inputs.symbols), Frame(graph))
        done.model.repeats_constants = repeats_constants
        try:
            done.run(inputs.types)
        except RecursionError:
            raise LimitError("the model's functions and nested graphs go too deep") from None
        repeats = any(error.code is Code.DUPLICATE_PRODUCER for _, _, error in done.findings.errors)
        if not (repeats and graph.framework is Framework.ONNX):
            break
    return done


class Analysis:
    """One finished pass over a graph. Its types keep their expressions and values, unlike a result's."""

    @collection_paused
    def __init__(self, graph: Graph, dims: Sizes | None = None, shapes: Shapes | None = None) -> None:
        self.graph = graph
        self.inputs = Inputs(graph, dims, shapes)
        self.given = dict(dims or {}), dict(shapes or {})
        self._pass = run_pass(
            graph, self.inputs, lambda model, frame: Pass(model, Facts(self.inputs.seniority), frame)
        )
        self.facts, self.findings = self._pass.facts, self._pass.findings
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
        self.limits = binding_limits(self._pass.model.exact_while, self.facts)
        """The conditions on sizes outside which the formulas may be wrong."""

    @property
    def scopes(self) -> list[Scope]:
        """The outermost graph, last, and before it the nested graphs and function calls that were visited."""
        return self.findings.scopes

    def type_of(self, name: str, scope: Scope | None = None) -> TensorType:
        """A tensor's type, by default in the outermost graph."""
        number = (scope.tensors if scope else self._pass.frame.tensors).get(name)
        return self._pass.simplified(self._pass.model.table.types[number]) if number else TensorType()

    def proved_type_of(self, name: str, scope: Scope | None = None) -> TensorType:
        """`type_of`, without what rests on the file's claims behind an op with no rule."""
        if name in self._proved and not (scope and scope.path):
            return self._pass.model.table.types[self._proved[name]]
        return self.type_of(name, scope)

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
        """The domain and layout of each tensor that has a role, by default in the outermost graph."""
        return self._role_finder.roles(scope or self.scopes[-1])

    @cached_property
    def _role_finder(self) -> RoleFinder:
        return RoleFinder(self.scopes, self._pass.model.table.types)

    def _newer_opsets(self) -> Iterator[Finding]:
        newest = self._pass.model.dialect.implied_versions
        for domain, version in self.graph.opsets:
            if version > newest.get(domain, version):
                name = f"opset {version} of {domain}" if domain else f"opset {version}"
                reason = f"{name} is newer than {newest[domain]}, the newest known, and is analysed as that"
                yield self._pass.graph_info(), (), OpError(Code.NEWER_OPSET, reason)

    def result(self) -> InferenceResult:
        """What was found, with expressions as text."""
        parsed: dict[str, Any] = {str(each.condition): each.condition for each in self.requirements}
        unranked = [name for name, type_ in self.inputs.types.items() if not type_.is_whole]
        tensors = self._tensors(parsed)
        in_use = {atom for meaning in parsed.values() for atom in meaning.symbols}
        limits = [
            each
            for each in self.limits
            if all(atom.low > 0 or atom in in_use for atom in each.condition.symbols)
        ]
        parsed |= {str(each.condition): each.condition for each in limits}
        return InferenceResult(
            tensors,
            as_constraints(self.requirements),
            by_node(self.findings.errors),
            by_node(self.findings.warnings),
            self._symbols(in_use),
            (
                *(Unknown(name, "", "the model does not give this input's rank") for name in unranked),
                *dict.fromkeys(self.findings.unknowns),
            ),
            tuple(self.inputs.types),
            tuple([info.name for info in self.graph.outputs]),
            as_constraints(limits),
            partial(_infer_with_more, self.graph, *self.given),
            Binder(parsed),
        )

    def _tensors(self, parsed: dict[str, Any]) -> Tensors:
        table = self._pass.model.table
        found = self._pass.frame.tensors
        numbers = dict(zip(found, map(table.valueless.__getitem__, found.values())))
        del numbers[""]

        shapes = _Texts(parsed)
        infos = {
            number: to_info(self._pass.simplified(table.types[number]), shapes.of)
            for number in set(numbers.values())
        }
        # Inputs keep their own symbols, even those that constraints settle, so that callers can bind them.
        special = {name: to_info(type_, shapes.of) for name, type_ in self.inputs.types.items()}
        special |= {
            name: infos[numbers[name]]._replace(declared=True)
            for name, proved in self._proved.items()
            if numbers[name] != table.valueless[proved]
        }
        distinct: dict[TensorInfo, int] = {}
        for name, info in special.items():
            numbers[name] = distinct.setdefault(info, -1 - len(distinct))
            infos[numbers[name]] = info
        numbers.pop("", None)
        return Tensors(
            numbers, infos, partial(find_roles, self.scopes, table.types), quantizations(self.graph)
        )

    def _symbols(self, in_use: set[Atom]) -> tuple[Symbol, ...]:
        declared = {name: original for original, name in self.inputs.names.items() if original != name}
        from_data = []
        for atom, (_, node_id, at_most) in reversed(self._pass.model.fresh.items()):
            if atom in in_use:
                at_most = self.facts.simplify(at_most)
                in_use |= symbols_of(at_most)
                from_data.append(Symbol(atom.args[0], node_id, "" if at_most is UNKNOWN else str(at_most)))
        return (
            *(Symbol(name, declared_as=declared.get(name, "")) for name in self.inputs.symbols),
            *from_data[::-1],
        )


@collection_paused
def infer_shapes(graph: Graph, dims: Sizes | None = None, shapes: Shapes | None = None) -> InferenceResult:
    """The type of every tensor. `dims` gives sizes to named dims, and `shapes` gives inputs their shapes."""
    return result_of(Analysis(graph, dims, shapes))


def result_of(analysis: Analysis) -> InferenceResult:
    """An analysis's result. Faults that given sizes cause are restated as the constraints that they break."""
    result = analysis.result()
    if not result.errors or not any(analysis.given):
        return result
    general = Analysis(analysis.graph)
    sizes = _sizes_given(general.inputs, analysis.inputs)
    conditions = [requirement.condition for requirement in general.requirements]
    illegal = [
        OpErrors(general.requirements[position].op, (), (OpError(Code.ILLEGAL_SIZE, reason),))
        for position, reason in violations(conditions, sizes)
    ]
    # The general formulas say nothing of sizes of 0, nor of those past their limits.
    limits = [requirement.condition for requirement in general.limits]
    if not illegal or 0 in sizes.values() or any(violations(limits, sizes)):
        return result
    return replace(result, errors=(*by_node(general.findings.errors), *illegal))


def _sizes_given(general: Inputs, specific: Inputs) -> dict[str, int]:
    sizes = {}
    for name, type_ in general.types.items():
        for dim, size in zip(type_.shape or (), specific.types[name].shape or ()):
            if isinstance(dim, Expr) and isinstance(size, int):
                sizes[str(dim)] = size
    return sizes


def _infer_with_more(graph: Graph, dims: Sizes, shapes: Shapes, more: Mapping[str, int]) -> InferenceResult:
    return infer_shapes(graph, {**dims, **more}, shapes)
