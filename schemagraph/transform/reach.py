"""Finds what some tensors depend on: nodes, the tensors that no node makes, and functions."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from schemagraph.ir.errors import Framework
from schemagraph.ir.graph import Attribute, AttributeKind, Function, Graph, Node

_TFLITE_STATE = frozenset({"VAR_HANDLE", "HASHTABLE"})


class Needs(NamedTuple):
    """What it takes to compute some tensors."""

    nodes: tuple[Node, ...]
    """In the graph's order."""
    leaves: dict[str, str]
    """Each tensor that is read but not made, and the id of a node that reads it, if one does."""


def needed_for(graph: Graph, outputs: Iterable[str], given: Container[str] = ()) -> Needs:
    """Search back from `outputs` as far as the tensors in `given`.

    Control inputs, the tensors that nested graphs capture, and loops' feedback edges are followed too.
    """
    nodes = graph.nodes
    producers = {name: position for position, node in enumerate(nodes) for name in node.outputs}
    waited_for = {name for node in nodes for name in node.control_inputs}
    named = {node.name: at for at, node in enumerate(nodes) if node.name in waited_for} if waited_for else {}
    writers = _state_writers(graph)
    kept: set[int] = set()
    waiting: list[int] = []
    leaves: dict[str, str] = {}

    def need(tensor: str, reader: str) -> None:
        if tensor in producers and tensor not in given:
            waiting.append(producers[tensor])
        else:
            leaves.setdefault(tensor, reader)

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
            if name not in named:  # Placeholders and constants are tensors here, not nodes.
                need(f"{name}:0", node.id)
            elif not any(output in given for output in nodes[named[name]].outputs):
                waiting.append(named[name])
        waiting += writers.get(position, ())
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


def _state_writers(graph: Graph) -> dict[int, list[int]]:
    """For each node that opens a variable or a table, the nodes that set it.

    TFLite has no control inputs: such nodes have no outputs, and take effect by their place in the order.
    """
    if graph.framework is not Framework.TFLITE:
        return {}
    by_handle: dict[str, list[int]] = {}
    for position, node in enumerate(graph.nodes):
        if not node.outputs:
            by_handle.setdefault(node.inputs[0] if node.inputs else "", []).append(position)
    return {
        position: [writer for handle in ("", *node.outputs) for writer in by_handle.get(handle, ())]
        for position, node in enumerate(graph.nodes)
        if node.op in _TFLITE_STATE
    }
