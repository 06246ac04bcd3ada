"""Faults in a graph's wiring. The pass meets these as it goes, so a sound graph pays nothing for them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from schemagraph.analysis.state import UNTYPED
from schemagraph.ir.codes import Code
from schemagraph.ir.errors import Framework, OpError, PortFault
from schemagraph.ir.graph import Node
from schemagraph.ir.topology import schedule

if TYPE_CHECKING:
    from schemagraph.analysis.engine import Pass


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
    order, cycles = schedule(nodes, tensors)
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
    if early is not None and owner.shared.framework is Framework.ONNX:
        reason = "it comes before a node that it reads from; nodes should be in topological order"
        owner.warn(nodes[early], OpError(Code.UNSORTED_NODES, reason))
    return [nodes[position] for position in order]


def check_outputs(owner: Pass) -> None:
    """Report the graph's outputs that nothing defines."""
    for index, info in enumerate(owner.frame.graph.outputs):
        if info.name not in owner.frame.tensors:
            reason = f"output {index} {info.name!r} is not defined by any node, input or constant"
            error = OpError(Code.DANGLING_OUTPUT, reason, output=PortFault(index, info.name))
            owner.particulars += 1
            owner.findings.errors.append((owner.graph_info(), (), error))
