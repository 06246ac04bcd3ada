"""Faults in the graphs that inference never enters: branches that are not taken, and uncalled functions.

Runtimes check these when they load a model, but with no sizes to go by. So each gets a pass over dtypes
alone, of which only the faults in wiring and signatures count.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence

from schemagraph.analysis.engine import Frame, Pass
from schemagraph.analysis.infer import Analysis
from schemagraph.analysis.places import Place
from schemagraph.analysis.state import Findings, Scope, Shared
from schemagraph.exceptions import LimitError
from schemagraph.ir.codes import Code
from schemagraph.ir.errors import Framework
from schemagraph.ir.graph import AttributeKind, Graph
from schemagraph.limits import MAX_CALL_DEPTH
from schemagraph.ops.types import TensorType
from schemagraph.symbolic import Facts

_REFUSED_IF_UNCALLED = {Code.INPUT_COUNT, Code.OUTPUT_COUNT, Code.DANGLING_OUTPUT, Code.CYCLE}
"""All that onnxruntime looks for in a function that nothing calls."""

_OF_WIRING = _REFUSED_IF_UNCALLED | {
    Code.DANGLING_INPUT, Code.DUPLICATE_PRODUCER, Code.MISSING_INPUT, Code.UNKNOWN_OP, Code.OPSET_MISMATCH,
}  # fmt: skip
_OF_ATTRIBUTES = {Code.DTYPE_MISMATCH, Code.MISSING_ATTRIBUTE, Code.UNKNOWN_ATTRIBUTE, Code.BAD_ATTRIBUTE}


def check_unvisited(analysis: Analysis, places: Sequence[Place], findings: Findings) -> None:
    """Report the faults in each of `places` that the analysis has no scope for."""
    seen = {id(scope.graph) for scope in analysis.scopes}
    if all(id(place.graph) in seen for place in places):
        return
    search = _Search(analysis.graph, places, seen, findings)
    search.enter_bodies(analysis.scopes, analysis.type_of)
    for function in analysis.graph.functions if analysis.graph.framework is Framework.ONNX else ():
        if id(function.body) not in seen:
            search.enter(Frame(function.body, (function.name,)), {})


class _Search:
    def __init__(self, model: Graph, places: Sequence[Place], seen: set[int], findings: Findings) -> None:
        self._shared = Shared(model, {})
        self._pass = Pass(self._shared, Facts(), Frame(model))  # One for all, since branches are much alike.
        self._nested: dict[int, list[Place]] = {}
        for place in places:
            if place.outer:
                self._nested.setdefault(id(place.outer[0].graph), []).append(place)
        self._seen = seen
        self._findings = findings

    def enter_bodies(self, scopes: Sequence[Scope], type_of: Callable[[str, Scope], TensorType]) -> None:
        for scope in scopes:
            for path, graph, is_nested in self._bodies(scope):
                if id(graph) not in self._seen:
                    captures = self._shared.captures(graph) if is_nested else ()
                    outside = {name: type_of(name, scope) for name in captures if name in scope.tensors}
                    self.enter(Frame(graph, path, scope.arguments if is_nested else None), outside)

    def enter(self, frame: Frame, outside: Mapping[str, TensorType]) -> None:
        if len(frame.path) > 2 * MAX_CALL_DEPTH:
            raise LimitError(f"functions and nested graphs go more than {MAX_CALL_DEPTH} deep")
        inputs = {name: TensorType(None if each.contents else each.dtype) for name, each in outside.items()}
        inputs |= {
            info.name: TensorType(None if info.container else info.dtype) for info in frame.graph.inputs
        }
        found, types = Findings(), self._shared.table.types
        self._pass.frame, self._pass.findings = frame, found
        self._pass.run(inputs)
        # Without a caller, a function's attributes have no values to judge.
        is_uncalled = len(frame.path) % 2
        for finding in found.errors:
            if (code := finding[2].code) in _OF_WIRING or (code in _OF_ATTRIBUTES and not is_uncalled):
                is_tolerated = is_uncalled and code not in _REFUSED_IF_UNCALLED
                (self._findings.warnings if is_tolerated else self._findings.errors).append(finding)
        self._seen.update(id(scope.graph) for scope in found.scopes)
        self.enter_bodies(found.scopes, lambda name, scope: types[scope.tensors[name]])

    def _bodies(self, scope: Scope) -> Iterator[tuple[tuple[str, ...], Graph, bool]]:
        """The path of each graph that a scope's nodes hold or name, the graph, and whether it is nested."""
        for place in self._nested.get(id(scope.graph), ()):
            yield (*scope.path, *place.path[-2:]), place.graph, True
        for node in scope.nodes if self._shared.framework is not Framework.ONNX else ():
            for attribute in node.attributes:
                for name in attribute.strings if attribute.kind is AttributeKind.FUNCTION else ():
                    if function := self._shared.functions.get(("", name, "")):
                        yield (*scope.path, node.id, name), function.body, False
