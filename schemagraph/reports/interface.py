"""What callers see of a graph: the inputs that they may leave out, and the names that they go by."""

from collections.abc import Collection, Sequence

from schemagraph.ir.graph import Graph
from schemagraph.ir.types import TensorInfo
from schemagraph.ops.dialect import dialect

Pairs = list[tuple[TensorInfo, TensorInfo]]


def optional_inputs(graph: Graph) -> list[str]:
    """The inputs that have a default value, which a caller may override."""
    return [info.name for info in dialect(graph.framework).semantics.optional_inputs(graph)]


def feeding(graph: Graph, names: Collection[str]) -> Graph:
    """`graph` as it runs when a caller feeds those of its optional inputs that are in `names`."""
    optional = dialect(graph.framework).semantics.optional_inputs(graph)
    if not (fed := {info.name: info for info in optional if info.name in names}):
        return graph
    return graph.replace(
        inputs=[*graph.inputs, *(info for info in fed.values() if info not in graph.inputs)],
        constants=[each for each in graph.constants if each.name not in fed],
        nodes=[node for node in graph.nodes if fed.keys().isdisjoint(node.outputs)],
    )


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
