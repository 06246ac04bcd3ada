"""Runs the pass over a whole graph, and makes a result of what it finds."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from schemagraph.analysis.binding import Binder
from schemagraph.analysis.claims import Claims
from schemagraph.analysis.constraints import essential, violations
from schemagraph.analysis.declared import to_dim, to_info
from schemagraph.analysis.domains import RoleFinder, find_roles
from schemagraph.analysis.engine import Frame, Pass
from schemagraph.analysis.inputs import Inputs, Shapes, Sizes
from schemagraph.analysis.result import InferenceResult
from schemagraph.analysis.state import Requirement, Scope, Shared, by_node
from schemagraph.analysis.tensors import Roles, Tensors, quantizations
from schemagraph.bulk import collection_paused
from schemagraph.exceptions import LimitError
from schemagraph.ir.codes import Code
from schemagraph.ir.errors import OpError, OpErrors
from schemagraph.ir.graph import Graph
from schemagraph.ir.inference import Constraint, Symbol, Unknown
from schemagraph.ir.types import Shape, TensorInfo
from schemagraph.ops.types import Dims, TensorType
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


class Analysis:
    """One finished pass over a graph. Its types keep their expressions and values, unlike a result's."""

    @collection_paused
    def __init__(self, graph: Graph, dims: Sizes | None = None, shapes: Shapes | None = None) -> None:
        self.graph = graph
        self.inputs = Inputs(graph, dims, shapes)
        self.given = dict(dims or {}), dict(shapes or {})
        self._claims = Claims(graph, self.inputs)
        seniority = {each.atom: rank for rank, each in enumerate(self.inputs.symbols.values()) if each.atom}
        self._pass = Pass(
            Shared(graph, self.inputs.symbols), Facts(seniority), Frame(graph, claims=self._claims)
        )
        self._warn_of_newer_opsets()
        try:
            self._pass.run(self.inputs.types)
        except RecursionError:
            raise LimitError("the model's functions and nested graphs go too deep") from None
        self._claims.check(self._pass)
        self.facts = self._pass.facts
        self.findings = self._pass.findings
        self.requirements: list[Requirement] = essential(self.findings.requirements)

    @property
    def scopes(self) -> list[Scope]:
        """The outermost graph, last, and before it the nested graphs and function calls that were visited."""
        return self.findings.scopes

    def type_of(self, name: str, scope: Scope | None = None) -> TensorType:
        """A tensor's type, by default in the outermost graph."""
        number = (scope.tensors if scope else self._pass.frame.tensors).get(name)
        return self._pass.simplified(self._pass.shared.table.types[number]) if number else TensorType()

    def roles(self, scope: Scope | None = None) -> Roles:
        """The domain and layout of each tensor that has a role, by default in the outermost graph."""
        return self._role_finder.roles(scope or self.scopes[-1])

    @cached_property
    def _role_finder(self) -> RoleFinder:
        return RoleFinder(self.scopes, self._pass.shared.table.types)

    def _warn_of_newer_opsets(self) -> None:
        newest = self._pass.shared.dialect.complete_domains
        for domain, version in self.graph.opsets:
            if version > newest.get(domain, version):
                name = f"opset {version} of {domain}" if domain else f"opset {version}"
                reason = f"{name} is newer than {newest[domain]}, the newest known, and is analysed as that"
                self._pass.findings.warnings.append(
                    (self._pass.graph_info(), (), OpError(Code.NEWER_OPSET, reason))
                )

    def result(self) -> InferenceResult:
        """What was found, with expressions as text."""
        parsed: dict[str, Any] = {str(each.condition): each.condition for each in self.requirements}
        unranked = [name for name, type_ in self.inputs.types.items() if not type_.is_whole]
        tensors = self._tensors(parsed)
        return InferenceResult(
            tensors,
            tuple(Constraint(str(condition), op.node_id) for condition, op in self.requirements),
            by_node(self.findings.errors),
            by_node(self.findings.warnings),
            self._symbols({atom for meaning in parsed.values() for atom in meaning.symbols}),
            (
                *(Unknown(name, "", "the model does not give this input's rank") for name in unranked),
                *dict.fromkeys(self.findings.unknowns),
            ),
            tuple(self.inputs.types),
            tuple([info.name for info in self.graph.outputs]),
            partial(_infer_with_more, self.graph, *self.given),
            Binder(parsed),
        )

    def _tensors(self, parsed: dict[str, Any]) -> Tensors:
        table = self._pass.shared.table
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
            for name in self._claims.used
            if name in numbers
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
        for atom, (_, node_id, at_most) in reversed(self._pass.shared.fresh.items()):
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
    if not illegal or 0 in sizes.values():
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
