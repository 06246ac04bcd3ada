"""Faults in the graphs that inference never enters: branches that are not taken, and uncalled functions.

Runtimes check these when they load a model, before they know any input's size. So each gets a pass that knows
only fixed sizes. Faults in its wiring and signatures are errors, and those in its shapes only suspects.
"""

from collections.abc import Iterator, Mapping, Sequence

from schemagraph.exceptions import LimitError
from schemagraph.inference.analysis import Analysis
from schemagraph.inference.annotations import TypeOf, annotated_scopes, check_annotations
from schemagraph.inference.engine import Frame, Pass, in_unfit_branch
from schemagraph.inference.state import ModelState, PassFindings, Scope
from schemagraph.ir.codes import OF_STRUCTURE, OF_WIRING, Code
from schemagraph.ir.errors import Framework, OpError, PortFault
from schemagraph.ir.findings import Finding, Findings
from schemagraph.ir.graph import AttributeKind, Graph, Node
from schemagraph.ir.subgraphs import Subgraph
from schemagraph.limits import MAX_CALL_DEPTH
from schemagraph.ops.types import TensorType
from schemagraph.symbolic import UNKNOWN, Facts

_REFUSED_IF_UNCALLED = {Code.INPUT_COUNT, Code.OUTPUT_COUNT, Code.DANGLING_OUTPUT, Code.CYCLE}
"""All that onnxruntime looks for in a function that nothing calls."""


def check_unvisited(analysis: Analysis, subgraphs: Sequence[Subgraph], findings: Findings) -> list[Finding]:
    """Report the faults in each of `subgraphs` that the analysis has no scope for. Returns the suspects."""
    seen = {id(scope.graph) for scope in analysis.scopes}
    if all(id(subgraph.graph) in seen for subgraph in subgraphs):
        return []
    search = _Search(analysis.graph, subgraphs, seen, findings)
    search.enter_bodies(analysis.scopes, analysis.proved_type_of)
    for function in analysis.graph.functions if analysis.graph.framework is Framework.ONNX else ():
        if id(function.body) not in seen:
            search.enter(Frame(function.body, (function.name,)), {})
    return search.suspects


class _Search:
    def __init__(
        self, model: Graph, subgraphs: Sequence[Subgraph], seen: set[int], findings: Findings
    ) -> None:
        self._model = model
        self._state = ModelState(model, {})
        self._state.repeats_constants = model.framework is Framework.ONNX
        self._pass = Pass(self._state, Facts(), Frame(model))  # One for all, since branches are much alike.
        self._nested: dict[int, list[Subgraph]] = {}
        for subgraph in subgraphs:
            if subgraph.outer:
                self._nested.setdefault(id(subgraph.outer[0].graph), []).append(subgraph)
        self._seen = seen
        self._findings = findings
        self.suspects: list[Finding] = []

    def enter_bodies(self, scopes: Sequence[Scope], type_of: TypeOf) -> None:
        for scope in scopes:
            for path, graph, holder in self._bodies(scope):
                if id(graph) not in self._seen:
                    captures = self._state.captures(graph) if holder else ()
                    outside = {name: type_of(name, scope) for name in captures if name in scope.tensors}
                    outputs = self.enter(Frame(graph, path, scope.arguments if holder else None), outside)
                    if holder and not graph.inputs:
                        self._compare_branches(holder, scope, type_of, outputs)

    def enter(self, frame: Frame, outside: Mapping[str, TensorType]) -> list[TensorType]:
        """Check one graph and those inside it. Returns its outputs' types."""
        if len(frame.path) > 2 * MAX_CALL_DEPTH:
            raise LimitError(f"functions and nested graphs go more than {MAX_CALL_DEPTH} deep")
        inputs = {name: _without_symbols(each) for name, each in outside.items()}
        inputs |= {
            info.name: TensorType(None if info.container else info.dtype) for info in frame.graph.inputs
        }
        found, types = PassFindings(), self._state.table.types
        self._pass.frame, self._pass.findings = frame, found
        outputs = self._pass.run(inputs)

        def type_of(name: str, scope: Scope) -> TensorType:
            return types[scope.tensors[name]]

        # Without a caller, a function's attributes have no values to judge.
        is_uncalled = len(frame.path) % 2 == 1
        for finding in found.errors:
            self._file(finding, is_uncalled)
        for scope in () if is_uncalled else annotated_scopes(self._model, found.scopes):
            check_annotations(scope, self._model.framework, type_of, Findings(errors=self._findings.errors))
        self._seen.update(id(scope.graph) for scope in found.scopes)
        self.enter_bodies(found.scopes, type_of)
        return outputs

    def _file(self, finding: Finding, is_uncalled: bool) -> None:
        """Put a fault among the errors, the warnings or the suspects."""
        op, origin, error = finding
        if is_uncalled:
            if error.code in OF_WIRING:
                is_refused = error.code in _REFUSED_IF_UNCALLED
                (self._findings.errors if is_refused else self._findings.warnings).append(finding)
        elif error.code not in OF_STRUCTURE:
            self.suspects.append(finding)
        elif self._model.framework is Framework.ONNX and error in self._state.rule_faults:
            # A kernel finds these, and onnxruntime may drop the branch before it makes any.
            self.suspects.append(finding)
            self._findings.warnings.append((op, origin, in_unfit_branch(error)))
        else:
            self._findings.errors.append(finding)

    def _compare_branches(self, node: Node, scope: Scope, type_of: TypeOf, untaken: list[TensorType]) -> None:
        """A branch that is not taken must still give the types that the other does."""
        blamed = node.info(self._model.framework, scope.path)
        for index, (name, other) in enumerate(zip(node.outputs, untaken)):
            taken = type_of(name, scope)
            if taken.dtype and other.dtype and taken.dtype is not other.dtype:
                reason = f"output {index} is {taken.dtype} in one branch and {other.dtype} in another"
                error = OpError(Code.DTYPE_MISMATCH, reason, output=PortFault(index, name))
                self._findings.errors.append((blamed, node.origin, error))

    def _bodies(self, scope: Scope) -> Iterator[tuple[tuple[str, ...], Graph, Node | None]]:
        """Each graph that a scope's nodes hold or name: its path, the graph, and the node if it holds it."""
        for subgraph in self._nested.get(id(scope.graph), ()):
            holder = scope.graph.nodes[subgraph.outer[1]] if subgraph.outer else None
            yield (*scope.path, *subgraph.path[-2:]), subgraph.graph, holder
        for node in scope.nodes if self._state.framework is not Framework.ONNX else ():
            for attribute in node.attributes:
                for name in attribute.strings if attribute.kind is AttributeKind.FUNCTION else ():
                    if function := self._state.functions.get(("", name, "")):
                        yield (*scope.path, node.id, name), function.body, None


def _without_symbols(x: TensorType) -> TensorType:
    """What is known of a tensor in numbers alone."""
    if x.contents:
        return TensorType()
    if not x.span and all(isinstance(each, int | float) for each in (*(x.shape or ()), *(x.values or ()))):
        return x
    return x.with_shape(x.shape and [dim if isinstance(dim, int) else UNKNOWN for dim in x.shape])
