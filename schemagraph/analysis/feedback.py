"""Loops that are cycles in the graph itself, as TensorFlow 1 writes them.

Each cycle is settled before the nodes after it are visited, so they never see a half-finished answer.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from schemagraph.analysis.state import SKIPPED, UNTYPED
from schemagraph.ir.graph import Node
from schemagraph.ir.topology import FEEDBACK_OPS, schedule
from schemagraph.limits import checkpoint
from schemagraph.ops.kernels.joining import join
from schemagraph.symbolic import UNKNOWN, Dim, symbols_of

if TYPE_CHECKING:
    from schemagraph.analysis.engine import Pass


def visit_with_feedback(owner: Pass, ordered: Sequence[Node]) -> None:
    """Visit nodes that are in order but for what comes round a loop."""
    for nodes in _stages(ordered, owner):
        checkpoint()
        if feedback := [node for node in nodes if node.op in FEEDBACK_OPS]:
            nodes = [node for node in nodes if node.op not in FEEDBACK_OPS]
            owner.frame.tensors.update(_settled(owner, nodes, feedback))
        owner.visit(iter(nodes))


def _stages(ordered: Sequence[Node], owner: Pass) -> list[list[Node]]:
    """Each cycle, and each node that is on none, after all that it needs."""
    known = owner.frame.tensors
    alone, cycles = schedule([_wiring([node]) for node in ordered], known)
    groups = [[ordered[at] for at in group] for group in sorted([*cycles, *([at] for at in alone)])]
    return [groups[at] for at in schedule(list(map(_wiring, groups)), known).order]


def _wiring(nodes: Sequence[Node]) -> Node:
    """One node that reads and makes what `nodes` do."""
    made = dict.fromkeys(name for node in nodes for name in node.outputs)
    read = [name for node in nodes for name in node.reads() if name not in made]
    return Node(inputs=tuple(read), outputs=tuple(made))


def _settled(owner: Pass, body: Sequence[Node], feedback: Sequence[Node]) -> dict[str, int]:
    """Types that hold on every iteration for the tensors that come round a cycle."""
    shared, frame, table = owner.shared, owner.frame, owner.shared.table
    outside = {name: frame.tensors.get(name, UNTYPED) for name in _wiring([*body, *feedback]).inputs}
    seeds = {name: SKIPPED for node in feedback for name in node.outputs}
    known = len(shared.fresh)

    def steady(dim: Dim) -> Dim:
        made = (shared.fresh.get(atom) for atom in symbols_of(dim))
        return UNKNOWN if any(each and each.order >= known for each in made) else dim

    while True:
        shared.count_visits(len(body))
        scratch = type(frame)(frame.graph, frame.path, frame.arguments, frame.callers, frame.claims)
        scratch.tensors |= outside | seeds
        trial = type(owner)(shared, owner.facts.fork(), scratch)
        trial.visit(iter(body))
        widened = dict(seeds)
        for node in feedback:
            for source, name in zip(node.inputs, node.outputs):
                arrived = table.types[scratch.tensors.get(source, UNTYPED)].map_dims(steady)
                previous = arrived if seeds[name] == SKIPPED else table.types[seeds[name]]
                widened[name] = table.number(join(previous, arrived))
        if widened == seeds or trial.failed:  # Widening after a fault would hide it.
            return seeds
        seeds = widened
