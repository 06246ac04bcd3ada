"""Checks the types that a file declares for its tensors against the inferred ones."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

from schemagraph.inference.declared import from_claim, to_shape
from schemagraph.inference.state import Scope
from schemagraph.ir.codes import Code
from schemagraph.ir.errors import Framework, OpError, PortFault
from schemagraph.ir.findings import Findings, graph_info
from schemagraph.ir.graph import Graph
from schemagraph.ir.types import Container, TensorInfo, format_shape
from schemagraph.ops.dialect import dialect
from schemagraph.ops.types import TensorType
from schemagraph.symbolic import UNKNOWN, follows_from_inputs

ScopedTypeOf = Callable[[str, Scope], TensorType]


def annotated_scopes(model: Graph, scopes: Sequence[Scope]) -> list[Scope]:
    """The scopes whose declarations inference checks: all but the bodies of functions."""
    bodies = {id(function.body) for function in model.functions}
    return [scope for scope in scopes if id(scope.graph) not in bodies]


def check_annotations(scope: Scope, framework: Framework, type_of: ScopedTypeOf, findings: Findings) -> None:
    """Report the declarations in one graph that contradict what was inferred."""
    graph = scope.graph
    dtype_test = cache(lambda: dialect(framework).semantics.dtype_test(graph, not scope.path))
    for info, inferred in contradicted(scope, type_of):
        if stated := _other_type(info, inferred):
            actual, is_error = str(inferred.type_name), dtype_test()(info, inferred)
        else:
            stated, actual, is_error = format_shape(info.shape), format_shape(to_shape(inferred.shape)), False
        source = graph.connectivity.sources.get(info.name)
        error = OpError(
            Code.OUTPUT_TYPE_MISMATCH if is_error else Code.STALE_ANNOTATION,
            f"the file says that {info.name!r} is {stated}, but it is {actual}",
            output=PortFault(source.index if source else 0, info.name, stated, actual),
        )
        if source:
            finding = source.node.info(framework, scope.path), source.node.origin, error
        else:
            finding = graph_info(graph.name, scope.path), (), error
        (findings.errors if is_error else findings.warnings).append(finding)


def contradicted(scope: Scope, type_of: ScopedTypeOf) -> Iterator[tuple[TensorInfo, TensorType]]:
    """The declarations in one graph that are wrong, each with the inferred type."""
    graph, agreeing = scope.graph, set()
    for info in (*graph.annotations, *graph.outputs, *(graph.inputs if scope.path else ())):
        number = scope.tensors.get(info.name)
        key = (number, info.dtype, info.shape, info.element)
        if number and key not in agreeing:
            inferred = type_of(info.name, scope)
            if _other_type(info, inferred) or _has_other_shape(info, inferred):
                yield info, inferred
            else:
                agreeing.add(key)


def _other_type(info: TensorInfo, inferred: TensorType) -> str | None:
    """The declared type's name, if it is not the inferred one's."""
    if info.container is Container.SPARSE:  # Ops see a sparse constant as a dense one.
        return None
    stated = from_claim(info, lambda name: UNKNOWN).type_name if info.container else info.dtype
    return stated if inferred.type_name not in (None, stated) else None


def _has_other_shape(info: TensorInfo, inferred: TensorType) -> bool:
    """True when the declared rank, or a declared size, is wrong at some legal input size."""
    if info.shape is None or inferred.shape is None:
        return False
    return len(info.shape) != len(inferred.shape) or any(
        isinstance(stated, int) and stated != dim and follows_from_inputs(dim)
        for stated, dim in zip(info.shape, inferred.shape)
    )
