"""Faults in the graphs that inference never enters: branches that are not taken, and uncalled functions.

Runtimes check these when they load a model, before they know any input's size. So each is inferred from fixed
sizes alone. Faults in its wiring and signatures are errors. Those in its shapes are only *suspects*, which
the framework's checks may confirm.
"""

from collections.abc import Iterator, Mapping, Sequence

from schemagraph.exceptions import LimitError
from schemagraph.inference.analysis import Analysis
from schemagraph.inference.annotations import ScopedTypeOf, annotated_scopes, check_annotations
from schemagraph.inference.context import in_unfit_branch
from schemagraph.inference.probe import Probe
from schemagraph.inference.state import Scope
from schemagraph.ir.codes import OF_STRUCTURE, OF_WIRING, Code
from schemagraph.ir.errors import OpError, PortFault
from schemagraph.ir.findings import Finding, Findings
from schemagraph.ir.graph import Attribute, AttributeKind, Graph, Node
from schemagraph.ir.subgraphs import Subgraph, starts_in_function
from schemagraph.limits import MAX_CALL_DEPTH
from schemagraph.ops.dialect import dialect
from schemagraph.ops.types import TensorType
from schemagraph.symbolic import UNKNOWN

Path = tuple[str, ...]


def check_unvisited(analysis: Analysis, subgraphs: Sequence[Subgraph], findings: Findings) -> list[Finding]:
    """Report the faults in each of `subgraphs` that the analysis has no scope for. Returns the suspects."""
    seen = {id(scope.graph) for scope in analysis.scopes}
    if all(id(subgraph.graph) in seen for subgraph in subgraphs):
        return []
    search = _Search(analysis.graph, subgraphs, seen, findings)
    search.check_bodies(analysis.scopes, analysis.proved_type_of)
    for function in analysis.graph.functions if search.checks.fatal_in_uncalled_functions else ():
        if id(function.body) not in seen:
            search.check_graph(function.body, (function.name,), {})
    return search.suspects


class _Search:
    def __init__(
        self, model: Graph, subgraphs: Sequence[Subgraph], seen: set[int], findings: Findings
    ) -> None:
        self._model = model
        self.checks = dialect(model.framework).checks
        self._probe = Probe(model)
        self._functions = {
            each.name: each.body for each in model.functions if not (each.domain or each.overload)
        }
        self._nested: dict[int, list[Subgraph]] = {}
        for subgraph in subgraphs:
            if subgraph.outer:
                self._nested.setdefault(id(subgraph.outer[0].graph), []).append(subgraph)
        self._seen = seen
        """The `id` of each graph that has been inferred."""
        self._findings = findings
        self.suspects: list[Finding] = []

    def check_bodies(self, scopes: Sequence[Scope], type_of: ScopedTypeOf) -> None:
        """Check the graphs that the nodes of `scopes` hold or name, and that have not been inferred."""
        for scope in scopes:
            for path, graph, holder in self._bodies(scope):
                if id(graph) not in self._seen:
                    captures = graph.captures() if holder else ()
                    outside = {name: type_of(name, scope) for name in captures if name in scope.tensors}
                    outputs = self.check_graph(graph, path, outside, scope.arguments if holder else None)
                    if holder and not graph.inputs:
                        self._compare_branches(holder, scope, type_of, outputs)

    def check_graph(
        self,
        graph: Graph,
        path: Path,
        outside: Mapping[str, TensorType],
        arguments: Mapping[str, Attribute] | None = None,
    ) -> list[TensorType]:
        """Check one graph and those inside it. Returns its outputs' types."""
        if len(path) > 2 * MAX_CALL_DEPTH:
            raise LimitError(f"functions and nested graphs go more than {MAX_CALL_DEPTH} deep")
        inputs = {name: _without_symbols(each) for name, each in outside.items()}
        inputs |= {info.name: TensorType(None if info.container else info.dtype) for info in graph.inputs}
        outputs, errors, scopes = self._probe.infer_graph(graph, inputs, path, arguments)
        if starts_in_function(path):
            self._report_uncalled(errors)
        else:
            self._report_untaken(errors)
            only_errors = Findings(errors=self._findings.errors)
            for scope in annotated_scopes(self._model, scopes):
                check_annotations(scope, self._model.framework, self._probe.type_of, only_errors)
        self._seen.update(id(scope.graph) for scope in scopes)
        self.check_bodies(scopes, self._probe.type_of)
        return outputs

    def _report_uncalled(self, faults: Sequence[Finding]) -> None:
        """Without a caller a function's attributes have no values, so only its wiring can be judged."""
        for op, origin, error in faults:
            if error.code in OF_WIRING:
                is_fatal = error.code in self.checks.fatal_in_uncalled_functions
                (self._findings.errors if is_fatal else self._findings.warnings).append((op, origin, error))

    def _report_untaken(self, faults: Sequence[Finding]) -> None:
        for finding in faults:
            op, origin, error = finding
            if error.code not in OF_STRUCTURE:
                self.suspects.append(finding)
            elif self.checks.may_drop_untaken_branches and self._probe.is_from_rule(error):
                self.suspects.append(finding)
                self._findings.warnings.append((op, origin, in_unfit_branch(error)))
            else:
                self._findings.errors.append(finding)

    def _compare_branches(
        self, node: Node, scope: Scope, type_of: ScopedTypeOf, untaken: list[TensorType]
    ) -> None:
        """A branch that is not taken must still give the types that the other does."""
        blamed = node.info(self._model.framework, scope.path)
        for index, (name, other) in enumerate(zip(node.outputs, untaken)):
            taken = type_of(name, scope)
            if taken.dtype and other.dtype and taken.dtype is not other.dtype:
                reason = f"output {index} is {taken.dtype} in one branch and {other.dtype} in another"
                error = OpError(Code.DTYPE_MISMATCH, reason, output=PortFault(index, name))
                self._findings.errors.append((blamed, node.origin, error))

    def _bodies(self, scope: Scope) -> Iterator[tuple[Path, Graph, Node | None]]:
        """Each graph that a scope's nodes hold or name: its path, the graph, and the node if it holds it."""
        for subgraph in self._nested.get(id(scope.graph), ()):
            holder = scope.graph.nodes[subgraph.outer[1]] if subgraph.outer else None
            yield (*scope.path, *subgraph.path[-2:]), subgraph.graph, holder
        for node in scope.nodes:
            for attribute in node.attributes:
                for name in attribute.strings if attribute.kind is AttributeKind.FUNCTION else ():
                    if body := self._functions.get(name):
                        yield (*scope.path, node.id, name), body, None


def _without_symbols(x: TensorType) -> TensorType:
    """`x`, with each dim or value that is not a plain number made unknown."""
    if x.contents:
        return TensorType()
    if not x.span and all(isinstance(each, int | float) for each in (*(x.shape or ()), *(x.values or ()))):
        return x
    return x.with_shape(x.shape and [dim if isinstance(dim, int) else UNKNOWN for dim in x.shape])
