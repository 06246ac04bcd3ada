"""Infers parts of a model on their own, from types that the caller supplies."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from schemagraph.inference.engine import Pass
from schemagraph.inference.state import UNTYPED, Frame, ModelState, PassFindings, Scope
from schemagraph.ir.errors import OpError
from schemagraph.ir.findings import Finding
from schemagraph.ir.graph import Attribute, Graph, Node
from schemagraph.ops.types import TensorType
from schemagraph.symbolic import Facts
from schemagraph.symbolic.expr import Atom


class ProbedGraph(NamedTuple):
    """What a probe found in one graph."""

    outputs: list[TensorType]
    errors: list[Finding]
    scopes: list[Scope]
    """The graph's own is last."""


class Probe:
    """Answers "what if" about one model, without changing its analysis."""

    def __init__(self, model: Graph, taken_symbols: Sequence[str] = ()) -> None:
        self._graph = model
        self._model = ModelState(model, taken_symbols)
        self._model.repeats_constants = self._model.dialect.semantics.constant_nodes_are_initializers
        self._pass = Pass(self._model, Facts(), Frame(model))  # One for all graphs, so they share its cache.

    def infer_graph(
        self,
        graph: Graph,
        types: Mapping[str, TensorType],
        path: tuple[str, ...] = (),
        arguments: Mapping[str, Attribute] | None = None,
    ) -> ProbedGraph:
        """Infer one of the model's graphs. `types` has its inputs, and what it reads from outside."""
        found = PassFindings()
        self._pass.frame, self._pass.findings = Frame(graph, path, arguments), found
        return ProbedGraph(self._pass.run(types), found.errors, found.scopes)

    def infer_node(
        self, node: Node, types: Mapping[str, TensorType], symbols: Sequence[Atom]
    ) -> dict[str, TensorType]:
        """The types of a node's outputs, given those that it reads. Of equal `symbols` the first is kept."""
        frame, table = Frame(self._graph), self._model.table
        frame.tensors.update((name, table.number(type_)) for name, type_ in types.items())
        Pass(self._model, Facts({atom: rank for rank, atom in enumerate(symbols)}), frame).visit(iter([node]))
        return {name: table.types[frame.tensors.get(name, UNTYPED)] for name in node.outputs}

    def type_of(self, name: str, scope: Scope) -> TensorType:
        """A tensor's type in a scope that `infer_graph` returned."""
        return self._model.table.types[scope.tensors[name]]

    def is_from_rule(self, error: OpError) -> bool:
        """Whether an op's rule found this fault, as opposed to the checks of wiring and signatures."""
        return error in self._model.rule_faults
