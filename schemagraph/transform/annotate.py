"""Writes inferred types into a graph, in place of the ones that its file claimed."""

from collections.abc import Callable

from schemagraph.analysis.declared import to_info
from schemagraph.analysis.infer import Analysis
from schemagraph.analysis.result import InferenceResult
from schemagraph.ir.graph import Graph, Node
from schemagraph.ir.types import Shape, TensorInfo


def annotate(graph: Graph) -> Graph:
    """`graph` with a type on every output and inner tensor that has a known one.

    A claim survives only where it says more than inference does, and nothing that inference contradicts.
    """
    analysis = Analysis(graph)
    typed = typing_by(analysis.result())
    claims = {info.name: info for info in graph.annotations}
    names = [each.name for each in graph.constants if each.name in claims and each.indices is None]
    names += [name for node in graph.nodes for name in node.outputs if name]
    at_ends = {info.name for info in (*graph.inputs, *graph.outputs)}
    inner = [
        typed(claims.get(name) or TensorInfo(name)) for name in dict.fromkeys(names) if name not in at_ends
    ]
    outputs = [typed(info) for info in graph.outputs]
    return _without_stale(graph, _stale_claims(analysis)).replace(
        # An output of another dtype than it states is a fault, which stays for validation to report.
        outputs=[ours._replace(dtype=info.dtype or ours.dtype) for ours, info in zip(outputs, graph.outputs)],
        annotations=[info for info in inner if info.dtype or info.container or info.name in claims],
    )


def typing_by(result: InferenceResult) -> Callable[[TensorInfo], TensorInfo]:
    """A function that gives a claim its tensor's type in `result`, in the file's own dim names."""
    as_declared: dict[object, str] = {
        each.name: each.declared_as for each in result.symbols if each.declared_as
    }

    def typed(claim: TensorInfo) -> TensorInfo:
        if claim.name not in result.tensors:
            return claim
        inferred = result.tensors[claim.name].info
        shape = inferred.shape and tuple([as_declared.get(dim, dim) for dim in inferred.shape])
        return _merged(claim, inferred._replace(shape=shape))

    return typed


def _merged(claim: TensorInfo, inferred: TensorInfo) -> TensorInfo:
    """`claim`, with its doc string or quantisation, given the inferred type."""
    shape = inferred.shape
    if shape is None:
        shape = claim.shape
    elif claim.shape is not None and not _contradicts(claim.shape, shape):
        shape = tuple([theirs if ours is None else ours for ours, theirs in zip(shape, claim.shape)])
    return claim._replace(
        dtype=inferred.dtype or claim.dtype,
        shape=shape,
        container=inferred.container or claim.container,
        element=_merged(claim.element or TensorInfo(), inferred.element)
        if inferred.element
        else claim.element,
    )


def _contradicts(claimed: Shape, inferred: Shape) -> bool:
    return len(claimed) != len(inferred) or any(
        isinstance(theirs, int) and ours not in (None, theirs) for theirs, ours in zip(claimed, inferred)
    )


def _stale_claims(analysis: Analysis) -> dict[int, set[str]]:
    """By the `id` of each nested graph and function body, the tensors whose claimed shape is wrong."""
    stale: dict[int, set[str]] = {}
    for scope in analysis.scopes[:-1]:
        for claim in (*scope.graph.annotations, *scope.graph.outputs):
            inferred = to_info(analysis.type_of(claim.name, scope)).shape
            if claim.shape is not None and inferred is not None and _contradicts(claim.shape, inferred):
                stale.setdefault(id(scope.graph), set()).add(claim.name)
    return stale


def _without_stale(graph: Graph, stale: dict[int, set[str]]) -> Graph:
    """A nested graph may run at many shapes, so its wrong claims are dropped, not replaced."""
    if not stale:
        return graph

    def cleaned(infos: tuple[TensorInfo, ...]) -> list[TensorInfo]:
        return [
            info._replace(shape=None) if info.name in stale.get(id(graph), ()) else info for info in infos
        ]

    def with_clean_graphs(node: Node) -> Node:
        attributes = [
            each._replace(graphs=tuple([_without_stale(nested, stale) for nested in each.graphs]))
            for each in node.attributes
        ]
        return node._replace(attributes=tuple(attributes))

    return graph.replace(
        outputs=cleaned(graph.outputs),
        annotations=cleaned(graph.annotations),
        nodes=[with_clean_graphs(node) for node in graph.nodes],
        functions=[each._replace(body=_without_stale(each.body, stale)) for each in graph.functions],
    )
