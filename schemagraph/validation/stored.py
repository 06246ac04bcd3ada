"""Faults that only a graph's own framework can see, such as in the scales that TFLite stores on tensors."""

from collections.abc import Sequence
from functools import partial

from schemagraph.inference.analysis import Analysis
from schemagraph.inference.annotations import check_annotations
from schemagraph.ir.codes import Code
from schemagraph.ir.findings import Findings
from schemagraph.ir.subgraphs import Subgraph
from schemagraph.ops.dialect import dialect
from schemagraph.ops.types import NOTHING_KNOWN


def check_stored(analysis: Analysis, subgraphs: Sequence[Subgraph], findings: Findings) -> None:
    """Report what the dialect's `stored_faults` finds in each graph, visited or not."""
    framework = analysis.graph.framework
    if not (stored_faults := dialect(framework).stored_faults):
        return
    scopes = {id(scope.graph): scope for scope in analysis.scopes}
    # What a kernel demands depends on its dtypes, so there is no more to say of a node with wrong ones.
    mistyped = {op for op, _, error in findings.errors if error.code == Code.DTYPE_MISMATCH}
    for subgraph in subgraphs:
        scope = scopes.get(id(subgraph.graph))
        inferred = partial(analysis.type_of, scope=scope) if scope else lambda _: NOTHING_KNOWN
        for node, error in stored_faults(subgraph.graph, inferred):
            finding = subgraph.blame(node, error)
            if error.code == Code.SPEC_VIOLATION:
                findings.warnings.append(finding)
            elif finding[0] not in mistyped:
                findings.errors.append(finding)
        if scope and scope.path:  # Inference checks the stored dtypes of the outermost graph alone.
            check_annotations(scope, framework, analysis.type_of, Findings(errors=findings.errors))
