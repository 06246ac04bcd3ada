"""Raises an ONNX graph's opset, and finds the lowest at which a node means what it does at the newest.

onnx's own converter is not used: it drops a model's functions and its nodes' metadata.
"""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

from schemagraph.exceptions import GraphError
from schemagraph.inference.analysis import Analysis
from schemagraph.inference.signatures import check_outputs, check_signature
from schemagraph.ir.errors import Framework
from schemagraph.ir.findings import by_node
from schemagraph.ir.graph import Graph, Node, Opset
from schemagraph.ir.names import Names
from schemagraph.ops.dialect import dialect
from schemagraph.ops.onnx.dialect.editing import standard_signatures
from schemagraph.ops.types import TensorType
from schemagraph.transform.naming import names_of
from schemagraph.transform.onnx.adapters import ADAPTERS, OLDEST_OPSET, Upgrade
from schemagraph.transform.opsets import Versioning

BASE_OPSET = 11
"""The oldest that a new graph gets. It gave most ops negative axes and indices, which no signature shows."""

# What later opsets added without a change of signature: by op and attribute value, the first to have it.
_ADDED_VALUES: dict[tuple[str, str, object], int] = {
    ("Pad", "mode", "wrap"): 19,
    ("Resize", "coordinate_transformation_mode", "half_pixel_symmetric"): 19,
    **{(op, "reduction", kind): 18 for op in ("ScatterElements", "ScatterND") for kind in ("min", "max")},
    # The last window may not start in the padding.
    **{(op, "ceil_mode", 1): 22 for op in ("AveragePool", "LpPool", "MaxPool")},
}
_PER_AXIS_SINCE = {"QuantizeLinear": 13, "DequantizeLinear": 13}
_FLOAT_REMAINDER_SINCE = 28


class OnnxVersioning(Versioning):
    def check(self, graph: Graph, opset: int) -> None:
        own = dict(graph.opsets).get("", 0)
        lowest, newest = max(own, OLDEST_OPSET), dialect(Framework.ONNX).complete_domains[""]
        if opset != own and not (isinstance(opset, int) and lowest <= opset <= newest):
            never_lowered = f"; {graph.name!r} is at {own}, and an opset is never lowered" if own else ""
            raise GraphError(f"the opset must be from {lowest} to {newest}, not {opset!r}{never_lowered}")

    def initial_opsets(self, graph: Graph, opset: int | None) -> dict[str, int]:
        opsets = super().initial_opsets(graph, opset)
        return opsets | {"": opset or opsets.get("") or BASE_OPSET}

    def call_version(self, framework: Framework, domain: str, opsets: Mapping[str, int]) -> int:
        """The newest."""
        return max(opsets.get(domain, 1), dialect(framework).complete_domains.get(domain, 1))

    def admit(self, node: Node, opsets: dict[str, int], type_of: Callable[[str], TensorType]) -> None:
        opsets[node.domain] = _lowest_opset(node, type_of, opsets.get(node.domain, 1))

    def restate(self, graph: Graph, opsets: Mapping[str, int]) -> Graph:
        return _at_opsets(graph, opsets)


def _lowest_opset(node: Node, type_of: Callable[[str], TensorType], floor: int) -> int:
    """The lowest opset from `floor` up that suits a node which is valid at the newest."""
    signatures = standard_signatures(node.domain, node.op)
    if not signatures or signatures[-1].since <= floor:
        return floor
    names = [type_of(name).type_name if name else "" for name in node.inputs]
    outputs = list(map(type_of, node.outputs))
    floor = max(floor, _first_with_features(node, outputs))
    for newer, older in pairwise(reversed(signatures)):
        if (
            newer.since <= max(floor, BASE_OPSET)
            or older.removed
            or check_signature(node, older, names)
            or check_outputs(node, older, outputs)
            or _means_otherwise_before(node, newer.since)
        ):
            return max(floor, newer.since)
    return max(floor, signatures[0].since)


def _first_with_features(node: Node, outputs: Sequence[TensorType]) -> int:
    if node.op == "Mod" and not node.attribute("fmod") and "float" in (outputs[0].dtype or ""):
        return _FLOAT_REMAINDER_SINCE
    added = [
        _ADDED_VALUES.get((node.op, each.name, each.value), 0) for each in node.attributes if not each.graphs
    ]
    return max([_PER_AXIS_SINCE.get(node.op, 0), *added])


def _means_otherwise_before(node: Node, opset: int) -> bool:
    step = Upgrade(node, opset, _untyped, str)
    try:
        ADAPTERS.get((node.op, opset), id)(step)
    except GraphError:
        return True
    return step.node != node


def _untyped(tensor: str) -> TensorType:
    return TensorType()


def _at_opsets(graph: Graph, versions: Mapping[str, int]) -> Graph:
    """`graph` with these imports. Older nodes are restated; newer ones must suit the version as they are."""
    is_raised = any(
        node.version < versions.get(node.domain, 0) for each in graph.walk() for node in each.nodes
    )
    before = Analysis(graph) if is_raised else None
    names = names_of(graph if is_raised else Graph.trusted())

    def restated(body: Graph, type_of: Callable[[str], TensorType] = _untyped) -> Graph:
        nodes: list[Node] = []
        for node in body.nodes:
            target = versions.get(node.domain, node.version)
            nodes += _restated(node.with_nested(restated), target, type_of, names)
        opsets = [Opset(domain, versions.get(domain, version)) for domain, version in body.opsets]
        return body.replace(nodes=nodes, opsets=opsets)

    changed = restated(graph, before.type_of if before else _untyped).replace(
        opsets=[Opset(*each) for each in versions.items()],
        functions=[function._replace(body=restated(function.body)) for function in graph.functions],
    )
    if before:
        faulty = {op for op, _, _ in before.findings.errors}
        if faults := [each for each in Analysis(changed).findings.errors if each[0] not in faulty]:
            raise GraphError(f"the graph is not valid at the later opset: {by_node(faults)[0]}")
    return changed


def _restated(node: Node, target: int, type_of: Callable[[str], TensorType], names: Names) -> list[Node]:
    if node.version == target:
        return [node]
    if node.domain or node.version > target:
        return [node._replace(version=target)]
    step = Upgrade(node, target, type_of, names.unique)
    if node.version < OLDEST_OPSET:
        step.refuse(f"only graphs of opset {OLDEST_OPSET} and later can be raised")
    for opset in range(node.version + 1, target + 1):
        if adapter := ADAPTERS.get((step.node.op, opset)):
            if not (node.inputs and node.outputs):
                step.refuse("it has no inputs, or no outputs")
            adapter(step)
    origin = node.origin or (node.info(Framework.ONNX),)
    before, after = ([each._replace(origin=origin) for each in added] for added in (step.before, step.after))
    kept = node.origin if step.node.op == node.op else origin
    return [*before, step.node._replace(version=target, origin=kept), *after]
