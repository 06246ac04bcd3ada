"""Makes up names that a graph does not have, and renames tensors and nodes."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TypeVar

from schemagraph.ir.constant import Constant
from schemagraph.ir.graph import Graph, Node
from schemagraph.ir.names import Names
from schemagraph.ir.types import TensorInfo
from schemagraph.ops.dialect import dialect

NamedT = TypeVar("NamedT", TensorInfo, Constant)


def snake_case(name: str, unsplit_words: Iterable[str]) -> str:
    """`MatMulInteger` becomes `mat_mul_integer`, and `LSTM` becomes `lstm`."""
    for word in unsplit_words:
        name = name.replace(word, word.capitalize())
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name).lower()


def names_in(graph: Graph) -> Iterator[str]:
    """The names of the tensors and nodes that a graph defines, at any depth."""
    for each in graph.walk():
        yield from (info.name for info in each.inputs)
        yield from (constant.name for constant in each.constants)
        for node in each.nodes:
            yield node.name
            yield from node.outputs


def names_of(graph: Graph) -> Names:
    """A source of names that are new to `graph`."""
    return Names([*names_in(graph), *dialect(graph.framework).editing.reserved_names(graph)])


def reading(node: Node, rename: Callable[[str], str]) -> Node:
    """`node`, reading other tensors: directly, and in its nested graphs."""
    if all(rename(name) == name for name in node.reads()):
        return node
    node = node._replace(inputs=tuple(map(rename, node.inputs)))
    return node.with_nested(lambda graph: renamed(graph, {name: rename(name) for name in graph.captures()}))


def renamed(
    graph: Graph, tensors: Mapping[str, str], nodes: Mapping[str, str] | None = None, *, deep: bool = False
) -> Graph:
    """`graph` with some tensors and nodes renamed. With `deep`, also those that nested graphs define."""
    node_names = nodes or {}

    def tensor(name: str) -> str:
        return tensors.get(name, name)

    def records(listed: tuple[NamedT, ...]) -> list[NamedT]:
        return [each._replace(name=tensors[each.name]) if each.name in tensors else each for each in listed]

    def changed(node: Node) -> Node:
        if deep:
            node = node.with_nested(lambda nested: renamed(nested, tensors, nodes, deep=True))
            node = node._replace(inputs=tuple(map(tensor, node.inputs)))
        else:
            node = reading(node, tensor)
        if node.control_inputs or node.name in node_names or any(name in tensors for name in node.outputs):
            return node._replace(
                name=node_names.get(node.name, node.name),
                outputs=tuple(map(tensor, node.outputs)),
                control_inputs=tuple(node_names.get(name, name) for name in node.control_inputs),
            )
        return node

    return graph.replace(
        inputs=records(graph.inputs),
        outputs=records(graph.outputs),
        constants=records(graph.constants),
        annotations=records(graph.annotations),
        nodes=list(map(changed, graph.nodes)),
    )
