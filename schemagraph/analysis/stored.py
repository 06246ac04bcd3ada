"""Faults that only a graph's own framework can see, such as in the scales that TFLite stores on tensors."""

from collections.abc import Sequence
from functools import partial

from schemagraph.analysis.infer import Analysis
from schemagraph.analysis.places import Place
from schemagraph.analysis.state import Findings
from schemagraph.ir.codes import Code
from schemagraph.ops.registry import dialect
from schemagraph.ops.types import NOTHING_KNOWN


def check_stored(analysis: Analysis, places: Sequence[Place], findings: Findings) -> None:
    """Report what the dialect's `stored_faults` finds in each graph, visited or not."""
    if not (stored_faults := dialect(analysis.graph.framework).stored_faults):
        return
    scopes = {id(scope.graph): scope for scope in analysis.scopes}
    for place in places:
        scope = scopes.get(id(place.graph))
        inferred = partial(analysis.type_of, scope=scope) if scope else lambda _: NOTHING_KNOWN
        for node, error in stored_faults(place.graph, inferred):
            found = findings.warnings if error.code == Code.SPEC_VIOLATION else findings.errors
            found.append(place.blame(node, error))
