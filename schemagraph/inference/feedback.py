"""Infers loops that are cycles in the graph itself. The dialect says which ops close one.

A *feedback* tensor goes from one iteration to the next. Each cycle is brought to a fixed point before the
nodes after it are visited, so they never see a half-finished answer.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial

from schemagraph.inference.context import PassContext
from schemagraph.inference.state import SKIPPED, UNTYPED, Frame
from schemagraph.ir.graph import Node
from schemagraph.ir.topology import schedule
from schemagraph.limits import checkpoint
from schemagraph.ops.kernels.arithmetic import truth_of
from schemagraph.ops.kernels.control import Iteration, loop
from schemagraph.ops.kernels.joining import join
from schemagraph.ops.op import Fault, Op
from schemagraph.ops.semantics import CyclicLoops
from schemagraph.ops.types import TensorType
from schemagraph.symbolic import UNKNOWN, Dim, Truth, symbols_of


def visit_with_feedback(context: PassContext, ordered: Sequence[Node]) -> None:
    """Visit nodes that are in topological order, but for their feedback edges."""
    known, entry_ops = context.frame.tensors.keys(), context.model.dialect.conventions.loop_entry_ops
    entered = [
        node for node in context.frame.graph.nodes if node.op in entry_ops and known >= {*node.outputs}
    ]
    _visit(context, ordered, entered)


def _visit(context: PassContext, ordered: Sequence[Node], entered: Sequence[Node] = ()) -> None:
    """`entered` are the loops' entry nodes that have been visited already."""
    dialect = context.model.dialect
    loops, feedback_ops = (
        dialect.semantics.cyclic_loops([*entered, *ordered]),
        dialect.conventions.feedback_ops,
    )
    for nodes in _components(context, ordered):
        checkpoint()
        if feedback := [node for node in nodes if node.op in feedback_ops]:
            nodes = [node for node in nodes if node.op not in feedback_ops]
            context.frame.tensors.update(_fixed_point(context, nodes, feedback, loops))
        context.visit(iter(nodes))
        if len(nodes) == 1:
            _refine_loop_result(context, nodes[0], loops)


def _components(context: PassContext, ordered: Sequence[Node]) -> list[list[Node]]:
    """The strongly connected components, in topological order: each cycle, and each node that is on none."""
    known, framework = context.frame.tensors, context.model.framework
    alone, cycles = schedule([_as_one_node([node]) for node in ordered], framework, known)
    groups = [[ordered[at] for at in group] for group in sorted([*cycles, *([at] for at in alone)])]
    return [groups[at] for at in schedule(list(map(_as_one_node, groups)), framework, known).order]


def _as_one_node(nodes: Sequence[Node]) -> Node:
    """A node with no op that produces what `nodes` do, and reads what they need from elsewhere."""
    produced = dict.fromkeys(name for node in nodes for name in node.outputs)
    read = [name for node in nodes for name in node.reads() if name not in produced]
    return Node(inputs=tuple(read), outputs=tuple(produced))


def _trial(context: PassContext, nodes: Sequence[Node], tensors: Mapping[str, int]) -> PassContext:
    """A pass for `nodes` that knows only `tensors`, and whose findings are thrown away."""
    context.model.count_visits(len(nodes))
    frame = context.frame
    scratch = Frame(frame.graph, frame.path, frame.arguments, frame.callers, frame.claims)
    scratch.tensors |= tensors
    return context.spawn(context.facts.fork(), scratch)


def _fixed_point(
    context: PassContext, body: Sequence[Node], feedback: Sequence[Node], loops: CyclicLoops
) -> dict[str, int]:
    """Types for a cycle's feedback tensors that hold on every iteration, found by widening."""
    fresh, tensors, table = context.model.fresh, context.frame.tensors, context.model.table
    outside = {name: tensors.get(name, UNTYPED) for name in _as_one_node([*body, *feedback]).inputs}
    assumed = {name: SKIPPED for node in feedback for name in node.outputs}
    symbols_before = len(fresh)

    def invariant(name: str, dim: Dim) -> Dim:
        """`dim`, or unknown if it depends on data inside the loop, and so may differ between iterations."""
        varying = {atom for atom in symbols_of(dim) if atom in fresh}

        def exempt(entering: Dim) -> Dim:
            shared = varying & symbols_of(entering)
            varying.difference_update(atom for atom in shared if fresh[atom].order < symbols_before)
            return entering

        for entry in loops.entering(name) if varying else ():
            table.types[trial.frame.tensors.get(entry) or tensors.get(entry, UNTYPED)].map_dims(exempt)
        return UNKNOWN if varying else dim

    while True:
        trial = _trial(context, body, outside | assumed)
        trial.visit(iter(body))
        widened = dict(assumed)
        for node in feedback:
            for source, name in zip(node.inputs, node.outputs):
                arrived = table.types[trial.frame.tensors.get(source, UNTYPED)]
                arrived = arrived.map_dims(partial(invariant, name))
                previous = arrived if assumed[name] == SKIPPED else table.types[assumed[name]]
                widened[name] = table.number(join(previous, arrived))
        if widened == assumed or trial.failed:  # Widening after a fault would hide it.
            return assumed
        assumed = widened


def _refine_loop_result(context: PassContext, node: Node, loops: CyclicLoops) -> None:
    """If `node` outputs a loop's result whose size widening lost, derive the size from the trip count."""
    tensors, table = context.frame.tensors, context.model.table
    widened = table.types[tensors.get(node.outputs[0], UNTYPED) if node.outputs else UNTYPED]
    if not _has_unknown_size(widened) or not (found := loops.left_by(node)):
        return
    entering, current, following = zip(*found.variables)
    needs = _as_one_node([*found.body, Node(inputs=(*following, found.condition), outputs=current)]).inputs
    outside = {name: tensors.get(name, UNTYPED) for name in needs}
    initial = [table.types[tensors.get(name, UNTYPED)] for name in entering]
    if any(x.guards for x in (*initial, *map(table.types.__getitem__, outside.values()))):
        return  # The loop is inside a branch.
    op = Op(context, node, {}, ())

    def run(state: Sequence[TensorType], assuming: Truth) -> tuple[Truth, list[TensorType]]:
        trial = _trial(context, found.body, outside | dict(zip(current, map(table.number, state))))
        trial.facts.assume(assuming)
        _visit(trial, found.body)
        condition, *after = (
            table.types[trial.frame.tensors.get(name, UNTYPED)] for name in (found.condition, *following)
        )
        return truth_of(op, condition), [trial.simplified(x)._replace(guards=()) for x in after]

    def step(state: Sequence[TensorType], index: Dim, assuming: Truth) -> Iteration:
        _, after = run(state, assuming)
        return Iteration((), after, (), run(after, assuming)[0])

    with suppress(Fault):  # The loop's own nodes have reported it.
        result = context.simplified(loop(op, step, initial, run(initial, True)[0]).state[0])
        if result.shape is not None and not _has_unknown_size(result):
            tensors[node.outputs[0]] = table.number(result)


def _has_unknown_size(x: TensorType) -> bool:
    return x.contents.length is UNKNOWN if x.contents else UNKNOWN in (x.shape or ())
