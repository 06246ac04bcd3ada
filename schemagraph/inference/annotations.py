"""Checks the types that a file declares for its tensors against the inferred ones."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

from schemagraph.inference.declared import from_claim, to_shape
from schemagraph.inference.state import Scope
from schemagraph.ir.codes import Code
from schemagraph.ir.errors import Framework, OpError, OpInfo, PortFault
from schemagraph.ir.findings import Findings
from schemagraph.ir.graph import Graph
from schemagraph.ir.types import Container, TensorInfo, format_shape
from schemagraph.ops.dialect import dialect
from schemagraph.ops.types import TensorType
from schemagraph.symbolic import UNKNOWN, follows_from_inputs

TypeOf = Callable[[str, Scope], TensorType]


def annotated_scopes(model: Graph, scopes: Sequence[Scope]) -> list[Scope]:
    """The scopes whose declarations runtimes read: all but the functions' own bodies."""
    bodies = {id(function.body) for function in model.functions}
    return [scope for scope in scopes if id(scope.graph) not in bodies]


def check_annotations(scope: Scope, framework: Framework, type_of: TypeOf, findings: Findings) -> None:
    """Report the declarations in one graph that contradict what was inferred."""
    graph = scope.graph
    read_by_onnxruntime = cache(lambda: _read_by_onnxruntime(scope))

    def is_enforced(info: TensorInfo, inferred: TensorType) -> bool:
        """True when the runtime refuses a model in which this declaration has the wrong dtype."""
        if refuses := dialect(framework).refuses_wrong_dtype:
            source = graph.connectivity.sources.get(info.name)
            return bool(
                source and info.dtype and inferred.dtype and refuses(source.node, info.dtype, inferred.dtype)
            )
        if framework is not Framework.ONNX:
            return info in graph.outputs
        return info is read_by_onnxruntime().get(info.name)

    for info, inferred in contradicted(scope, type_of):
        if stated := _other_type(info, inferred):
            actual, is_error = str(inferred.type_name), is_enforced(info, inferred)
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
            finding = OpInfo(graph.name, "Graph", Framework.INTERNAL, "", scope.path), (), error
        (findings.errors if is_error else findings.warnings).append(finding)


def contradicted(scope: Scope, type_of: TypeOf) -> Iterator[tuple[TensorInfo, TensorType]]:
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


def _read_by_onnxruntime(scope: Scope) -> dict[str, TensorInfo]:
    """By tensor, the declaration whose dtype onnxruntime checks. A constant has none: its own type counts."""
    graph, constants = scope.graph, _constant_names(scope.graph)
    # Of several declarations of one tensor, it takes an input's, or else an output's, or else the last.
    return {
        info.name: info
        for info in (*graph.annotations, *reversed(graph.outputs), *reversed(graph.inputs))
        if info.name not in constants and (scope.path or info.name in graph.connectivity.sources)
    }


def _constant_names(graph: Graph) -> set[str]:
    nodes = [node for node in graph.nodes if node.op == "Constant" and not node.domain]
    return {name for node in nodes for name in node.outputs}.union(each.name for each in graph.constants)
