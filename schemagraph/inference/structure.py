"""Faults in a graph's wiring. The pass meets these as it goes, so a sound graph pays nothing for them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from schemagraph.inference.state import UNTYPED
from schemagraph.ir.codes import Code
from schemagraph.ir.errors import Framework, OpError, PortFault
from schemagraph.ir.graph import Node
from schemagraph.ir.topology import schedule

if TYPE_CHECKING:
    from schemagraph.inference.engine import Pass


def define_outputs(owner: Pass, node: Node, types: Sequence[int]) -> None:
    """Record a node's outputs, blaming it for any that is already defined."""
    tensors = owner.frame.tensors
    for index, (name, number) in enumerate(zip(node.outputs, types)):
        if name and name in tensors:
            source = owner.frame.graph.connectivity.sources.get(name)
            first = repr(source.node.id) if source and source.node is not node else "the graph"
            reason = f"output {index} {name!r} is already defined by {first}"
            owner.error(node, OpError(Code.DUPLICATE_PRODUCER, reason, output=PortFault(index, name)))
            tensors[name] = number if number == tensors[name] else UNTYPED
        elif name:
            tensors[name] = number
        elif _is_required_output(owner, node, index):
            reason = f"output {index} is required, but is left empty"
            owner.error(node, OpError(Code.OUTPUT_COUNT, reason, output=PortFault(index)))


def _is_required_output(owner: Pass, node: Node, index: int) -> bool:
    signature = owner.model.definition(node).signature
    outputs = signature.outputs if signature and owner.model.framework is Framework.ONNX else ()
    return index < len(outputs) and outputs[index].arity == "single"


def without_replaced_constants(owner: Pass, nodes: Sequence[Node]) -> list[Node]:
    """`nodes`, with one definition for each constant.

    onnxruntime turns a Constant node into an initializer. So it replaces an earlier constant of its name and
    type, and beside an input of its name it is only the default value.
    """
    graph, tensors = owner.frame.graph, owner.frame.tensors
    definers: dict[str, list[Node]] = {}
    for node in nodes:
        if node.op == "Constant" and not node.domain and len(node.outputs) == 1:
            definers.setdefault(node.outputs[0], []).append(node)
    initializers = {each.name for each in graph.constants}
    fed = {each.name for each in graph.inputs} - initializers
    stand_ins: dict[int, Node | None] = {}
    for name, group in definers.items():
        if len(group) == 1 and name not in fed and name not in initializers:
            continue
        types = [_type_given(owner, node) for node in group] + [tensors.get(name, UNTYPED)] * (
            name not in fed
        )
        if len({owner.model.table.valueless[number] for number in types} - {UNTYPED}) > 1:
            continue  # The pass reports the second definition.
        reason = (
            f"{name!r} is defined more than once, and {'the input' if name in fed else 'this one'} counts"
        )
        owner.warn(group[-1], OpError(Code.DUPLICATE_NAME, reason, output=PortFault(0, name)))
        stand_ins |= dict.fromkeys(map(id, group))
        if name not in fed:
            stand_ins[id(group[0])] = group[-1]
            tensors.pop(name, None)
    return list(filter(None, (stand_ins.get(id(node), node) for node in nodes)))


def _type_given(owner: Pass, constant: Node) -> int:
    """The number of a Constant node's type, found in a pass of its own."""
    scratch = type(owner)(owner.model, owner.facts, type(owner.frame)(owner.frame.graph))
    scratch.visit(iter([constant]))
    return scratch.frame.tensors[constant.outputs[0]]


def repair_order(owner: Pass, nodes: list[Node]) -> list[Node]:
    """`nodes` in an order that can be visited, after reporting dangling inputs and cycles."""
    tensors = owner.frame.tensors
    produced = {name for node in nodes for name in node.outputs}
    dangling = set()
    for node in nodes:
        for index, name in enumerate(node.inputs):
            if name not in tensors and name not in produced:
                reason = f"input {index} {name!r} is not defined by any node, input or constant"
                owner.error(node, OpError(Code.DANGLING_INPUT, reason, input=PortFault(index, name)))
                dangling.add(name)
    order, cycles = schedule(nodes, owner.model.framework, tensors)
    for cycle in cycles:
        members = ", ".join(repr(nodes[position].id) for position in cycle[:6]) + ", ..." * (len(cycle) > 6)
        for position in cycle:
            owner.error(
                nodes[position], OpError(Code.CYCLE, f"it depends on its own output, through {members}")
            )
            dangling.update(name for name in nodes[position].outputs if name not in tensors)
    tensors.update(dict.fromkeys(sorted(dangling), UNTYPED))
    # Only ONNX asks for sorted nodes, and its runtimes do not insist.
    early = next((at for at, then in zip(order[1:], order) if at < then), None)
    if early is not None and owner.model.framework is Framework.ONNX:
        reason = "it comes before a node that it reads from; nodes should be in topological order"
        owner.warn(nodes[early], OpError(Code.UNSORTED_NODES, reason))
    return [nodes[position] for position in order]


def check_outputs(owner: Pass) -> None:
    """Report the graph's outputs that nothing defines."""
    for index, info in enumerate(owner.frame.graph.outputs):
        if info.name not in owner.frame.tensors:
            reason = f"output {index} {info.name!r} is not defined by any node, input or constant"
            error = OpError(Code.DANGLING_OUTPUT, reason, output=PortFault(index, info.name))
            owner.node_specific_events += 1
            owner.findings.errors.append((owner.graph_info(), (), error))
