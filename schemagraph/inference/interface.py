"""What callers see of a graph: the inputs that they may leave out, and the names that they go by."""

from collections.abc import Collection, Sequence

from schemagraph.formats.onnx.versions import has_overridable_defaults
from schemagraph.ir.errors import Framework
from schemagraph.ir.graph import Graph, Node
from schemagraph.ir.types import TensorInfo

Pairs = list[tuple[TensorInfo, TensorInfo]]


def optional_inputs(graph: Graph) -> list[str]:
    """The inputs that have a default value, which a caller may override."""
    if has_overridable_defaults(graph):
        has_value = {constant.name for constant in graph.constants}
        return [info.name for info in graph.inputs if info.name in has_value]
    return [node.outputs[0] for node in graph.nodes if _is_optional_placeholder(node, graph)]


def feeding(graph: Graph, names: Collection[str]) -> Graph:
    """`graph` as it runs when a caller feeds those of its optional inputs that are in `names`."""
    if not (fed := set(optional_inputs(graph)).intersection(names)):
        return graph
    placeholders = [node for node in graph.nodes if not fed.isdisjoint(node.outputs)]
    declared = [
        TensorInfo(node.outputs[0], node.attribute("dtype"), node.attribute("shape")) for node in placeholders
    ]
    return graph.replace(
        inputs=[*graph.inputs, *declared],
        constants=[each for each in graph.constants if each.name not in fed],
        nodes=[node for node in graph.nodes if fed.isdisjoint(node.outputs)],
    )


def _is_optional_placeholder(node: Node, graph: Graph) -> bool:
    """A signature's callers can feed only what it lists."""
    is_graph_def = graph.framework is Framework.TENSORFLOW and not graph.signature
    return is_graph_def and node.op == "PlaceholderWithDefault" and bool(node.outputs)


def known_as(info: TensorInfo) -> str:
    """The name that callers use for an input or an output."""
    return info.alias or info.name


def paired_by_name(olds: Sequence[TensorInfo], news: Sequence[TensorInfo]) -> Pairs:
    """Two graphs' inputs, or outputs, that are the same to a caller.

    A signature's names come first. Where only one side has those, the tensors' own names may match instead.
    """
    by_name = {known_as(info): info for info in news}
    if not (any(info.alias for info in olds) and any(info.alias for info in news)):
        by_name = {info.name: info for info in news} | by_name
        return [(old, new) for old in olds if (new := by_name.get(known_as(old)) or by_name.get(old.name))]
    return [(old, by_name[known_as(old)]) for old in olds if known_as(old) in by_name]


def declares_alike(old: Graph, new: Graph) -> bool:
    """True when `new` declares the inputs that `old` does, and at least its outputs."""
    return set(old.inputs) == set(new.inputs) and set(old.outputs) <= set(new.outputs)
