"""Faults in a graph's wiring. The pass meets these as it goes, so a sound graph pays nothing for them."""

from __future__ import annotations

from collections.abc import Sequence

from schemagraph.inference.context import PassContext
from schemagraph.inference.state import UNTYPED, Frame
from schemagraph.ir.codes import Code
from schemagraph.ir.errors import OpError, PortFault
from schemagraph.ir.graph import Node
from schemagraph.ir.topology import schedule


def define_outputs(context: PassContext, node: Node, types: Sequence[int]) -> None:
    """Record a node's outputs, blaming it for any that is already defined."""
    tensors = context.frame.tensors
    for index, (name, number) in enumerate(zip(node.outputs, types)):
        if name and name in tensors:
            source = context.frame.graph.connectivity.sources.get(name)
            first = repr(source.node.id) if source and source.node is not node else "the graph"
            reason = f"output {index} {name!r} is already defined by {first}"
            context.error(node, OpError(Code.DUPLICATE_PRODUCER, reason, output=PortFault(index, name)))
            tensors[name] = number if number == tensors[name] else UNTYPED
        elif name:
            tensors[name] = number
        elif _is_required_output(context, node, index):
            reason = f"output {index} is required, but is left empty"
            context.error(node, OpError(Code.OUTPUT_COUNT, reason, output=PortFault(index)))


def _is_required_output(context: PassContext, node: Node, index: int) -> bool:
    signature = context.model.definition(node).signature
    outputs = signature.outputs if signature and context.model.dialect.semantics.requires_output_names else ()
    return index < len(outputs) and outputs[index].arity == "single"


def without_replaced_constants(context: PassContext, nodes: Sequence[Node]) -> list[Node]:
    """`nodes`, with one definition for each constant.

    This is for a runtime that turns a constant node into an initializer. The node then replaces an earlier
    constant of the same name and type, and is only the default value of an input of the same name.
    """
    graph, tensors = context.frame.graph, context.frame.tensors
    kind_of = context.model.dialect.kind_of
    definers: dict[str, list[Node]] = {}
    for node in nodes:
        if len(node.outputs) == 1 and kind_of(node) == "constant":
            definers.setdefault(node.outputs[0], []).append(node)
    initializers = {each.name for each in graph.constants}
    fed = {each.name for each in graph.inputs} - initializers
    replacements: dict[int, Node | None] = {}
    for name, group in definers.items():
        if len(group) == 1 and name not in fed and name not in initializers:
            continue
        types = [_output_type(context, node) for node in group] + [tensors.get(name, UNTYPED)] * (
            name not in fed
        )
        if len({context.model.table.valueless[number] for number in types} - {UNTYPED}) > 1:
            continue  # The pass reports the second definition.
        reason = (
            f"{name!r} is defined more than once, and {'the input' if name in fed else 'this one'} counts"
        )
        context.warn(group[-1], OpError(Code.DUPLICATE_NAME, reason, output=PortFault(0, name)))
        replacements |= dict.fromkeys(map(id, group))
        if name not in fed:
            replacements[id(group[0])] = group[-1]
            tensors.pop(name, None)
    return list(filter(None, (replacements.get(id(node), node) for node in nodes)))


def _output_type(context: PassContext, constant: Node) -> int:
    """The type number of a constant node's output, found in a pass of its own."""
    scratch = context.spawn(context.facts, Frame(context.frame.graph))
    scratch.visit(iter([constant]))
    return scratch.frame.tensors[constant.outputs[0]]


def repair_order(context: PassContext, nodes: list[Node]) -> list[Node]:
    """`nodes` in an order that can be visited, after reporting dangling inputs and cycles."""
    tensors = context.frame.tensors
    produced = {name for node in nodes for name in node.outputs}
    dangling = set()
    for node in nodes:
        for index, name in enumerate(node.inputs):
            if name not in tensors and name not in produced:
                reason = f"input {index} {name!r} is not defined by any node, input or constant"
                context.error(node, OpError(Code.DANGLING_INPUT, reason, input=PortFault(index, name)))
                dangling.add(name)
    order, cycles = schedule(nodes, context.model.framework, tensors)
    for cycle in cycles:
        members = ", ".join(repr(nodes[position].id) for position in cycle[:6]) + ", ..." * (len(cycle) > 6)
        for position in cycle:
            context.error(
                nodes[position], OpError(Code.CYCLE, f"it depends on its own output, through {members}")
            )
            dangling.update(name for name in nodes[position].outputs if name not in tensors)
    tensors.update(dict.fromkeys(sorted(dangling), UNTYPED))
    early = next((at for at, then in zip(order[1:], order) if at < then), None)
    if early is not None and context.model.dialect.semantics.expects_sorted_nodes:
        reason = "it comes before a node that it reads from; nodes should be in topological order"
        context.warn(nodes[early], OpError(Code.UNSORTED_NODES, reason))
    return [nodes[position] for position in order]


def check_outputs(context: PassContext) -> None:
    """Report the graph's outputs that nothing defines."""
    for index, info in enumerate(context.frame.graph.outputs):
        if info.name not in context.frame.tensors:
            reason = f"output {index} {info.name!r} is not defined by any node, input or constant"
            error = OpError(Code.DANGLING_OUTPUT, reason, output=PortFault(index, info.name))
            context.node_specific_events += 1
            context.findings.errors.append((context.graph_info(), (), error))
