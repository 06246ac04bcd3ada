"""Loops that are cycles in the graph itself, as TensorFlow 1 writes them.

Each cycle is settled before the nodes after it are visited, so they never see a half-finished answer.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from schemagraph.inference.state import SKIPPED, UNTYPED
from schemagraph.ir.connectivity import Connectivity
from schemagraph.ir.graph import Node
from schemagraph.ir.topology import schedule
from schemagraph.limits import checkpoint
from schemagraph.ops.kernels.arithmetic import truth_of
from schemagraph.ops.kernels.control import Iteration, loop
from schemagraph.ops.kernels.joining import join
from schemagraph.ops.op import Fault, Op
from schemagraph.ops.types import TensorType
from schemagraph.symbolic import UNKNOWN, Dim, Truth, symbols_of

if TYPE_CHECKING:
    from schemagraph.inference.engine import Pass


def visit_with_feedback(owner: Pass, ordered: Sequence[Node]) -> None:
    """Visit nodes that are in order but for what comes round a loop."""
    known = owner.frame.tensors
    entered = [
        node for node in owner.frame.graph.nodes if node.op == "Enter" and known.keys() >= {*node.outputs}
    ]
    _visit(owner, ordered, entered)


def _visit(owner: Pass, ordered: Sequence[Node], entered: Sequence[Node] = ()) -> None:
    """`entered` are the loops' Enter nodes that have been visited already."""
    wired = [*entered, *ordered]
    producers = Connectivity(wired).producers
    entrances = _entrances(wired)
    for nodes in _stages(ordered, owner):
        checkpoint()
        if feedback := [node for node in nodes if node.op in owner.model.dialect.conventions.feedback_ops]:
            nodes = [node for node in nodes if node.op not in owner.model.dialect.conventions.feedback_ops]
            owner.frame.tensors.update(_settled(owner, nodes, feedback, entrances))
        owner.visit(iter(nodes))
        if len(nodes) == 1 and nodes[0].op == "Exit":
            _count_passes(owner, nodes[0], wired, producers)


def _stages(ordered: Sequence[Node], owner: Pass) -> list[list[Node]]:
    """Each cycle, and each node that is on none, after all that it needs."""
    known = owner.frame.tensors
    alone, cycles = schedule([_wiring([node]) for node in ordered], owner.model.framework, known)
    groups = [[ordered[at] for at in group] for group in sorted([*cycles, *([at] for at in alone)])]
    return [groups[at] for at in schedule(list(map(_wiring, groups)), owner.model.framework, known).order]


def _wiring(nodes: Sequence[Node]) -> Node:
    """One node that reads and makes what `nodes` do."""
    made = dict.fromkeys(name for node in nodes for name in node.outputs)
    read = [name for node in nodes for name in node.reads() if name not in made]
    return Node(inputs=tuple(read), outputs=tuple(made))


def _entrances(nodes: Sequence[Node]) -> dict[str, list[str]]:
    """For each tensor that comes round a loop, all the tensors that enter that loop."""
    frames: dict[str, list[str]] = {}
    siblings: dict[str, list[str]] = {}
    for node in nodes:
        if node.op in ("Enter", "RefEnter"):
            entering = frames.setdefault(str(node.attribute("frame_name")), [])
            entering += node.outputs
            siblings |= dict.fromkeys(node.outputs, entering)
    merges = (node.inputs for node in nodes if node.op in ("Merge", "RefMerge"))
    return {back: siblings[entry] for pair in merges for entry in pair if entry in siblings for back in pair}


def _trial(owner: Pass, nodes: Sequence[Node], tensors: Mapping[str, int]) -> Pass:
    """A pass for `nodes` that knows only `tensors`, and whose findings go nowhere."""
    owner.model.count_visits(len(nodes))
    frame = owner.frame
    scratch = type(frame)(frame.graph, frame.path, frame.arguments, frame.callers, frame.claims)
    scratch.tensors |= tensors
    return type(owner)(owner.model, owner.facts.fork(), scratch)


def _settled(
    owner: Pass, body: Sequence[Node], feedback: Sequence[Node], entrances: Mapping[str, list[str]]
) -> dict[str, int]:
    """Types that hold on every iteration for the tensors that come round a cycle."""
    model, frame, table = owner.model, owner.frame, owner.model.table
    outside = {name: frame.tensors.get(name, UNTYPED) for name in _wiring([*body, *feedback]).inputs}
    seeds = {name: SKIPPED for node in feedback for name in node.outputs}
    known = len(model.fresh)

    def steady(name: str, dim: Dim) -> Dim:
        """A size that depends on data may differ from pass to pass, unless it came from outside the loop."""
        varying = {atom for atom in symbols_of(dim) if atom in model.fresh}

        def discount(entered: Dim) -> Dim:
            older = (
                atom for atom in symbols_of(entered) if atom in varying and model.fresh[atom].order < known
            )
            varying.difference_update(list(older))
            return entered

        for entry in entrances.get(name, ()) if varying else ():
            table.types[trial.frame.tensors.get(entry) or frame.tensors.get(entry, UNTYPED)].map_dims(
                discount
            )
        return UNKNOWN if varying else dim

    while True:
        trial = _trial(owner, body, outside | seeds)
        trial.visit(iter(body))
        widened = dict(seeds)
        for node in feedback:
            for source, name in zip(node.inputs, node.outputs):
                arrived = table.types[trial.frame.tensors.get(source, UNTYPED)].map_dims(
                    partial(steady, name)
                )
                previous = arrived if seeds[name] == SKIPPED else table.types[seeds[name]]
                widened[name] = table.number(join(previous, arrived))
        if widened == seeds or trial.failed:  # Widening after a fault would hide it.
            return seeds
        seeds = widened


class _Loop(NamedTuple):
    """The part of a loop that one of its results depends on."""

    variables: list[tuple[str, str, str]]
    """For each, the tensors that enter, that a pass reads, and that it gives back. The result's is first."""
    test: str
    body: list[Node]


def _loop_before(leaving: Node, ordered: Sequence[Node], producers: Mapping[str, int]) -> _Loop | None:
    """None unless it is wired as TensorFlow wires a loop."""

    def feeding(node: Node | None, port: int, op: str) -> Node | None:
        at = producers.get(node.inputs[port]) if node and port < len(node.inputs) else None
        return ordered[at] if at is not None and ordered[at].op == op and ordered[at].inputs else None

    switch = feeding(leaving, 0, "Switch")
    first, condition = feeding(switch, 0, "Merge"), feeding(switch, 1, "LoopCond")
    if not (first and condition and (entry := feeding(first, 0, "Enter"))):
        return None
    frame, variables, body = entry.attribute("frame_name"), [], []
    pending, seen = [condition.outputs[0], first.outputs[0]], set()
    while pending:
        if (at := producers.get(pending.pop())) is None or at in seen:
            continue
        seen.add(at)
        node = ordered[at]
        entry = feeding(node, 0, "Enter") if node.op == "Merge" else None
        if entry and entry.attribute("frame_name") == frame:
            if len(node.inputs) != 2 or not (back := feeding(node, 1, "NextIteration")):
                return None
            variables.append((entry.inputs[0], node.outputs[0], back.inputs[0]))
            pending.append(back.inputs[0])
        elif node.op != "Enter" or node.attribute("frame_name") != frame:
            body.append(at)
            pending += node.inputs
    return _Loop(variables, condition.inputs[0], [ordered[at] for at in sorted(body)])


def _count_passes(owner: Pass, leaving: Node, ordered: Sequence[Node], producers: Mapping[str, int]) -> None:
    """Give a result whose size changes from pass to pass the formula that a `While` would get."""
    tensors, table = owner.frame.tensors, owner.model.table
    vague = table.types[tensors.get(leaving.outputs[0], UNTYPED) if leaving.outputs else UNTYPED]
    if not _has_lost_size(vague) or not (found := _loop_before(leaving, ordered, producers)):
        return
    entering, current, following = zip(*found.variables)
    needs = _wiring([*found.body, Node(inputs=(*following, found.test), outputs=current)]).inputs
    outside = {name: tensors.get(name, UNTYPED) for name in needs}
    initial = [table.types[tensors.get(name, UNTYPED)] for name in entering]
    if any(x.guards for x in (*initial, *map(table.types.__getitem__, outside.values()))):
        return  # The loop is inside a branch.
    op = Op(owner, leaving, {}, ())

    def run(state: Sequence[TensorType], assuming: Truth) -> tuple[Truth, list[TensorType]]:
        trial = _trial(owner, found.body, outside | dict(zip(current, map(table.number, state))))
        trial.facts.assume(assuming)
        _visit(trial, found.body)
        test, *after = (
            table.types[trial.frame.tensors.get(name, UNTYPED)] for name in (found.test, *following)
        )
        return truth_of(op, test), [trial.simplified(x)._replace(guards=()) for x in after]

    def step(state: Sequence[TensorType], index: Dim, assuming: Truth) -> Iteration:
        _, after = run(state, assuming)
        return Iteration((), after, (), run(after, assuming)[0])

    with suppress(Fault):  # The loop's own nodes have reported it.
        result = owner.simplified(loop(op, step, initial, run(initial, True)[0]).state[0])
        if result.shape is not None and not _has_lost_size(result):
            tensors[leaving.outputs[0]] = table.number(result)


def _has_lost_size(x: TensorType) -> bool:
    return x.contents.length is UNKNOWN if x.contents else UNKNOWN in (x.shape or ())
