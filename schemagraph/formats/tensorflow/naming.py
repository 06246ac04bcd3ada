"""Turns a graph into plain TensorFlow nodes, in which a tensor is known only by its node and position."""

import re
from collections.abc import Mapping

from schemagraph.exceptions import FormatError
from schemagraph.formats.tensorflow.nodes import COLOCATION, output_layout
from schemagraph.ir.constant import Constant
from schemagraph.ir.graph import Attribute, AttributeKind, Graph, Node
from schemagraph.ir.names import Names
from schemagraph.ir.types import DataType, TensorInfo
from schemagraph.ops.tensorflow.definitions import definition
from schemagraph.ops.tensorflow.dialect.conventions import LEGAL_NAME, MISSING_PEERS
from schemagraph.wire.tensorflow_pb2 import TfNode, TfOp


class _Names(Names):
    """Hands out node names that are legal and not taken."""

    def fresh(self, wanted: str) -> str:
        return self.unique(re.sub(r"^(?![A-Za-z0-9.])", "n", re.sub(r"[^A-Za-z0-9_.\-/>]", "_", wanted)))


def graph_nodes(graph: Graph) -> list[Node]:
    """The nodes of a GraphDef, with inputs as the file spells them.

    Inputs and outputs keep their names wherever TensorFlow allows: `a:0` and `a` are the node `a`, and `a:1`,
    once its node is gone, is `a_1`. A node that has such a name gives way.
    """
    constants = {each.name for each in graph.constants}
    sources = [_placeholder(info) for info in graph.inputs if info.name not in constants]
    sources += map(_const, graph.constants)
    aliases = _aliases(graph)
    reserved = {node.name for node in (*sources, *aliases)}
    names = _Names({node.name for node in graph.nodes} - reserved)
    sources, aliases = (
        [node._replace(name=names.fresh(node.name)) for node in each] for each in (sources, aliases)
    )
    renamed: dict[str, str] = {}
    inner = []
    for node in graph.nodes:
        keeps = node.name not in reserved and node.name not in renamed and LEGAL_NAME.fullmatch(node.name)
        inner.append(node if keeps else node._replace(name=names.fresh(node.name or node.op)))
        renamed.setdefault(node.name, inner[-1].name)
    nodes = [*sources, *inner, *aliases]
    spelled = {
        tensor: f"{node.name}:{index}" if index else node.name
        for node in reversed(nodes)
        for index, tensor in enumerate(node.outputs)
    }
    present = {node.name: node.name for node in nodes} | renamed
    return [_linked(node, spelled, present) for node in nodes]


def _aliases(graph: Graph) -> list[Node]:
    """An Identity for each output that is not named after its node."""
    sources = graph.connectivity.sources
    claims = {info.name: info.dtype for info in (*graph.annotations, *graph.outputs) if info.dtype}
    aliases = []
    for name in dict.fromkeys(info.name for info in graph.outputs):
        node, stem = sources[name].node if name in sources else None, name.removesuffix(":0")
        if not node or (node.name, node.outputs[0]) == (stem, name) or not LEGAL_NAME.fullmatch(stem):
            continue
        if dtype := claims.get(name) or _output_dtype(node, name):
            aliases.append(Node(stem, "Identity", (name,), (), (Attribute.of("T", dtype),)))
    return aliases


def function_nodes(body: Graph, functions: Mapping[str, TfOp]) -> tuple[list[Node], list[str]]:
    """The nodes of a FunctionDef and what it returns, where a tensor is `node:argument:index`."""
    spelled = {info.name: info.name.removesuffix(":0") for info in body.inputs}
    for node in body.nodes:
        for argument, positions in (output_layout(node, functions) or {}).items():
            for index, tensor in enumerate(node.outputs[positions.start : positions.stop]):
                spelled[tensor] = f"{node.name}:{argument}:{index}"
    present = {name: name for name in (*spelled.values(), *(node.name for node in body.nodes))}
    nodes = [_linked(node, spelled, present) for node in body.nodes]
    return nodes, [spelled.get(info.name, info.name) for info in body.outputs]


def _linked(node: Node, spelled: Mapping[str, str], present: Mapping[str, str]) -> Node:
    """`node` with every input in `inputs`. It no longer waits for, or is placed with, nodes that are gone."""
    extra, waits_for, attributes = node.extra, node.control_inputs, node.attributes
    if attributes and attributes[-1].name == MISSING_PEERS:
        attributes = attributes[:-1]
    if extra and (node.op == "Placeholder" or COLOCATION in extra):
        rest = TfNode.FromString(extra)
        waits_for += tuple(name.removeprefix("^") for name in rest.input)
        rest.ClearField("input")
        for groups in (entry.value.list.s for entry in rest.attr if entry.key == "_class"):
            peers = [each.removeprefix(COLOCATION).decode(errors="replace") for each in groups]
            groups[:] = [COLOCATION + present[name].encode() for name in peers if name in present]
        extra = rest.SerializeToString()
    inputs = [spelled.get(name, name) for name in node.inputs]
    inputs += [f"^{present[name]}" for name in waits_for if name in present]
    return node._replace(inputs=tuple(inputs), attributes=attributes, control_inputs=(), extra=extra)


def _placeholder(info: TensorInfo) -> Node:
    if info.dtype is None:
        raise FormatError(f"the dtype of input {info.name!r} is not known, and a GraphDef needs it")
    attributes = Attribute.of("dtype", info.dtype), Attribute.of("shape", info.shape, AttributeKind.SHAPE)
    return Node(info.name.removesuffix(":0"), "Placeholder", (), (info.name,), attributes, extra=info.extra)


def _const(constant: Constant) -> Node:
    attributes = Attribute.of("dtype", constant.dtype, AttributeKind.DTYPE), Attribute.of("value", constant)
    return Node(constant.name.removesuffix(":0"), "Const", (), (constant.name,), attributes)


def _output_dtype(node: Node, tensor: str) -> DataType | None:
    if not (known := definition(node.op)):
        return None
    dtypes = [dtype for each in known.outputs for dtype in each.dtypes(known.attributes_of(node))]
    found = dict(zip(node.outputs, dtypes)).get(tensor)
    return found if isinstance(found, DataType) else None
