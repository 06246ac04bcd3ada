"""Removes the declared shapes that inference contradicts."""

from schemagraph.inference.analysis import Analysis
from schemagraph.inference.annotations import contradicted
from schemagraph.ir.graph import Graph
from schemagraph.ir.types import TensorInfo


def without_stale_shapes(analysis: Analysis) -> Graph:
    """The analysed graph, less the declared shapes that are wrong, at any depth."""
    stale: dict[int, set[TensorInfo]] = {}
    for scope in analysis.scopes:
        for info, _ in contradicted(scope, analysis.proved_type_of):
            stale.setdefault(id(scope.graph), set()).add(info)

    def cleaned(graph: Graph) -> Graph:
        def fresh(infos: tuple[TensorInfo, ...]) -> list[TensorInfo]:
            wrong = stale.get(id(graph), ())
            return [info._replace(shape=None) if info in wrong else info for info in infos]

        nested = graph.with_nested(cleaned)
        return nested.replace(outputs=fresh(graph.outputs), annotations=fresh(graph.annotations))

    return cleaned(analysis.graph) if stale else analysis.graph
