"""Faults that onnxruntime's own view of shapes causes.

When it loads a model it infers what shapes it can, from the inputs' fixed sizes and from the annotations,
which it believes. It refuses a model in which that fails, even in a branch that is never taken. With its
default options it also computes every Shape node that it can from that view.
"""

import re
from collections.abc import Mapping, Sequence

from schemagraph.exceptions import FormatError
from schemagraph.ir.codes import Code
from schemagraph.ir.constant import Constant
from schemagraph.ir.extra import MALFORMED_EXTRA
from schemagraph.ir.findings import is_graph
from schemagraph.ir.graph import Attribute, Graph, Node
from schemagraph.ir.types import TensorInfo
from schemagraph.ops.checks import ModelUnderCheck
from schemagraph.ops.types import TensorType

_LISTS_SINCE = 12  # The opset from which a Constant may hold a list.


def check_nested_shapes(model: ModelUnderCheck) -> None:
    """Make errors of the shape faults in nested graphs that stop the model from loading.

    The suspects are the faults in branches that are not taken, and a nested graph's wrong declarations of an
    input or of an outer tensor. Which of them the runtime notices depends on how much ONNX's own inference
    knows, so that is run.
    """
    findings, suspects = model.findings, model.suspects
    declarations = [
        (op, origin, error._replace(code=Code.FATAL_ANNOTATION))
        for op, origin, error in findings.warnings
        if error.code is Code.STALE_ANNOTATION and op.path and is_graph(op)
    ]
    if findings.errors or not (suspects or declarations) or not (refusal := _refusal_by_onnx(model)):
        return
    fatal = [each for each in suspects if f"(op_type:{each[0].op}, node name: {each[0].node_id})" in refusal]
    fatal += declarations if re.search("(?i)inferred.* (existing|declared)", refusal) else ()
    blamed = {op for op, _, _ in fatal}
    findings.errors += fatal
    findings.warnings = [each for each in findings.warnings if each[0] not in blamed]


def _refusal_by_onnx(model: ModelUnderCheck) -> str:
    """Why ONNX's strict shape inference refuses a model; empty if it does not."""
    from onnx import shape_inference  # Slow to import, and few models get here.

    encoded = model.encode(_for_strict_inference(model.graph.replace(functions=()), {}))
    try:
        shape_inference.infer_shapes(encoded, strict_mode=True)
    except shape_inference.InferenceError as error:
        return str(error)
    except ValueError as error:
        raise FormatError(MALFORMED_EXTRA) from error
    return ""


def _for_strict_inference(graph: Graph, outer_constants: Mapping[str, Constant]) -> Graph:
    """`graph` as the runtime's inference sees it, with named nodes.

    Unlike ONNX's own, that reads outer graphs' constants, and passes over a wrong shape on a node's output.
    """

    def unshaped(infos: Sequence[TensorInfo]) -> list[TensorInfo]:
        made = graph.connectivity.sources
        return [TensorInfo(info.name) if info.name in made else info for info in infos]

    fed = {info.name for info in graph.inputs}
    constants = [
        *graph.constants,
        *(outer_constants[name] for name in graph.captures() if name in outer_constants),
    ]
    visible = {each.name: each for each in constants if each.name not in fed}
    nodes = graph.with_nested(lambda nested: _for_strict_inference(nested, visible)).nodes
    return graph.replace(
        nodes=[node._replace(name=node.id) for node in nodes],
        constants=constants,
        annotations=unshaped(graph.annotations),
        outputs=unshaped(graph.outputs),
    )


def check_folded_shapes(model: ModelUnderCheck) -> None:
    """Follow what the runtime makes of a stale annotation: report its faults, and add its constraints."""
    graph, findings = model.graph, model.findings
    is_stale = any(error.code is Code.STALE_ANNOTATION and not op.path for op, _, error in findings.warnings)
    if findings.errors or not is_stale or not (folded := _folded_wrongly(model)):
        return
    nodes = [folded.get(id(node), node) for node in graph.nodes]
    for op, origin, error in model.check_variant(graph.replace(nodes=nodes)):
        reason = (
            "onnxruntime computes Shape nodes from the file's stale annotations, and then "
            f"{error.reason}; saving the model again replaces them"
        )
        findings.errors.append((op, origin, error._replace(code=Code.FATAL_ANNOTATION, reason=reason)))


def _folded_wrongly(model: ModelUnderCheck) -> dict[int, Node]:
    """By the `id` of each Shape node that the runtime gets wrong, the Constant that it puts in its place."""
    graph = model.graph
    shape_nodes = [node for node in graph.nodes if node.op == "Shape" and not node.domain]
    if not shape_nodes:
        return {}
    seen = model.types_assuming(_believed_annotations(model))
    folded = {}
    for node in shape_nodes:
        [operand], [result] = node.inputs, node.outputs
        shape = seen(operand).shape
        if shape is not None and all(isinstance(dim, int) for dim in shape):
            sizes = shape[node.attribute("start") : node.attribute("end")]
            if sizes != model.type_of(result).values:
                value = Attribute.of("value_ints", sizes)
                folded[id(node)] = Node(node.id, "Constant", (), (result,), (value,), version=_LISTS_SINCE)
    return folded


def _believed_annotations(model: ModelUnderCheck) -> dict[str, TensorType]:
    """The types of the tensors whose annotation fixes a dynamic size, and contradicts no fixed one."""
    graph, believed = model.graph, {}
    for info in (*graph.annotations, *graph.outputs):
        inferred = model.general_type_of(info.name)
        if info.name not in graph.connectivity.sources or info.shape is None or inferred.shape is None:
            continue
        if len(info.shape) == len(inferred.shape):
            shape = [own if isinstance(own, int) else dim for own, dim in zip(info.shape, inferred.shape)]
            changed = [dim for own, dim in zip(shape, inferred.shape) if own != dim]
            if changed and not any(isinstance(dim, int) for dim in changed):
                believed[info.name] = inferred.with_shape(shape)
    return believed
