"""Dead-code search: the nodes, tensors and functions that some outputs depend on."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from typing import Generic, NamedTuple

from schemagraph.ir.connectivity import Connectivity, NodeT
from schemagraph.ir.graph import Attribute, AttributeKind, Function, Graph, Node


class Needs(NamedTuple, Generic[NodeT]):
    """What it takes to compute some tensors."""

    nodes: tuple[NodeT, ...]
    """In their original order."""
    leaves: dict[str, str]
    """Each tensor that is needed but not computed, with the id of a consumer; empty for an output."""


def needed_for(
    nodes: Sequence[NodeT] | Connectivity[NodeT],
    outputs: Iterable[str],
    given: Container[str] = (),
    *,
    roots: Iterable[int] = (),
    effects: Mapping[int, Iterable[int]] | None = None,
    tensor_of: Callable[[str], str] = str,
) -> Needs[NodeT]:
    """Search back from `outputs`, and from the nodes at the positions `roots`, as far as the tensors `given`.

    It follows inputs, control inputs and the tensors that nested graphs capture. `effects` lists, by
    position, the further nodes whose side effects a node relies on. A control input that names no node
    refers to a graph input or a constant, whose name `tensor_of` gives.
    """
    index = nodes if isinstance(nodes, Connectivity) else Connectivity(nodes)
    nodes, producers = index.nodes, index.producers
    kept: set[int] = set()
    waiting = list(roots)
    leaves: dict[str, str] = {}

    def need(tensor: str, consumer: str) -> None:
        if tensor in producers and tensor not in given:
            waiting.append(producers[tensor])
        else:
            leaves.setdefault(tensor, consumer)

    for name in outputs:
        need(name, "")
    while waiting:
        if (position := waiting.pop()) in kept:
            continue
        kept.add(position)
        node = nodes[position]
        for name in node.reads():
            need(name, node.id)
        for name in node.control_inputs:
            if name not in index.positions:
                need(tensor_of(name), node.id)
            elif not any(output in given for output in nodes[index.positions[name][0]].outputs):
                waiting.append(index.positions[name][0])
        waiting += effects.get(position, ()) if effects else ()
    return Needs(tuple(nodes[position] for position in sorted(kept)), leaves)


def functions_called(graph: Graph, nodes: Iterable[Node]) -> tuple[Function, ...]:
    """The functions of `graph` that `nodes` call, at any depth."""
    unused = {(each.domain, each.name, each.overload): each for each in graph.functions}
    waiting = list(nodes)
    while waiting and unused:
        node = waiting.pop()
        keys = [(node.domain, node.op, node.overload)]
        for attribute in node.attributes:
            keys += _named_functions(attribute)
            waiting += [inner for body in attribute.graphs for inner in body.nodes]
        for key in keys:
            if function := unused.pop(key, None):
                waiting += (*function.body.nodes, Node(attributes=function.defaults))
    return tuple(each for each in graph.functions if (each.domain, each.name, each.overload) not in unused)


def _named_functions(attribute: Attribute) -> list[tuple[str, str, str]]:
    return [("", name, "") for name in attribute.strings if attribute.kind is AttributeKind.FUNCTION]
