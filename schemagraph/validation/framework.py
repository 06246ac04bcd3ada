"""Runs the checks that belong to a model's own framework: see `ops.checks`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from schemagraph.formats.table import FORMATS
from schemagraph.inference.analysis import Analysis
from schemagraph.inference.annotations import check_annotations
from schemagraph.inference.constraints import essential
from schemagraph.inference.probe import Probe
from schemagraph.ir.codes import Code
from schemagraph.ir.findings import Finding, Findings
from schemagraph.ir.graph import Graph
from schemagraph.ir.subgraphs import Subgraph
from schemagraph.ops.checks import TypeOf
from schemagraph.ops.dialect import dialect
from schemagraph.ops.types import NOTHING_KNOWN, TensorType


def check_graphs(analysis: Analysis, subgraphs: Sequence[Subgraph], findings: Findings) -> None:
    """Report the framework's `graph_faults` in each graph, whether or not inference entered it."""
    framework = analysis.graph.framework
    checks = dialect(framework).checks
    scopes = {id(scope.graph): scope for scope in analysis.scopes}
    # What a kernel demands depends on its dtypes, so there is no more to say of a node with wrong ones.
    mistyped = {op for op, _, error in findings.errors if error.code == Code.DTYPE_MISMATCH}
    for subgraph in subgraphs:
        scope = scopes.get(id(subgraph.graph))
        type_of = partial(analysis.type_of, scope=scope) if scope else lambda _: NOTHING_KNOWN
        for node, error in checks.graph_faults(subgraph.graph, type_of):
            op, _, _ = finding = subgraph.blame(node, error)
            if error.code == Code.SPEC_VIOLATION:
                findings.warnings.append(finding)
            elif op not in mistyped:
                findings.errors.append(finding)
        if scope and scope.path and checks.checks_function_declarations:
            check_annotations(scope, framework, analysis.type_of, Findings(errors=findings.errors))


def check_model(
    analysis: Analysis, subgraphs: Sequence[Subgraph], findings: Findings, suspects: Sequence[Finding]
) -> None:
    """Run the framework's checks of a model as a whole."""
    model = _ModelUnderCheck(analysis, analysis.graph, subgraphs, findings, suspects)
    dialect(analysis.graph.framework).checks.check_model(model)


@dataclass(eq=False, repr=False)
class _ModelUnderCheck:
    """Implements `ops.checks.ModelUnderCheck`."""

    analysis: Analysis
    graph: Graph
    subgraphs: Sequence[Subgraph]
    findings: Findings
    suspects: Sequence[Finding]

    def type_of(self, name: str) -> TensorType:
        return self.analysis.type_of(name)

    def general_type_of(self, name: str) -> TensorType:
        return self.analysis.general().proved_type_of(name)

    def types_assuming(self, assumed: Mapping[str, TensorType]) -> TypeOf:
        nodes = [
            node._replace(outputs=tuple("" if name in assumed else name for name in node.outputs))
            for node in self.graph.nodes
        ]
        inputs = self.analysis.general().inputs
        probe = Probe(self.graph, list(inputs.symbols))
        probed = probe.infer_graph(self.graph.replace(nodes=nodes), {**inputs.types, **assumed})
        return partial(probe.type_of, scope=probed.scopes[-1])

    def check_variant(self, graph: Graph) -> Sequence[Finding]:
        variant = Analysis(graph, *self.analysis.given)
        self.analysis.requirements = essential([*self.analysis.requirements, *variant.requirements])
        return variant.findings.errors

    def encode(self, graph: Graph) -> bytes:
        [encode] = [each.encode for each in FORMATS if each.encode and each.framework is graph.framework]
        return encode(graph, weights=False)
