"""Runs a rule for a node that is inside a TensorFlow 1 branch.

Such a branch is no nested graph: it is whatever follows one output of a Switch. So each tensor carries the
tests of the branches around it as its `guards`, and a node requires things only of the sizes that reach it.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from schemagraph.ir.codes import OF_STRUCTURE, Code
from schemagraph.ir.graph import Node
from schemagraph.ops import GiveUp, Op, TensorType
from schemagraph.ops.op import Body, Context, Fault, Trace
from schemagraph.symbolic import UNDECIDED, Truth, all_of, any_of, negate

Guards = tuple[Truth | None, ...]
"""None marks a tensor on its way from a loop's Enter to its Merge, or from its LoopCond to a Switch."""


def innermost(inputs: Iterable[TensorType | None]) -> Guards:
    """The guards of a node, which are those of its most deeply nested input, or of one that never arrives."""
    return max((x.guards for x in inputs if x), key=lambda each: (len(each), False in each), default=())


def when_reached(guards: Guards) -> Truth:
    """The condition under which a node with these guards runs."""
    return all_of(test for test in guards if test is not None)


def excused(op: Op, guards: Guards, fault: Fault) -> Guards:
    """The guards after a fault that the model avoids by not taking this branch. Any other fault is raised."""
    test = when_reached(guards)
    if fault.error.code in OF_STRUCTURE or not op.context.require(negate(test), op.node):
        raise fault
    reason = f"the model fails if it takes this branch: {fault.error.reason}"
    op.context.warn(op.node, fault.error._replace(code=Code.UNFIT_BRANCH, reason=reason))
    return (*guards[:-1], False)


def run_guarded(op: Op, run: Callable[[Op], Sequence[TensorType]]) -> list[TensorType]:
    """The node's outputs, inside the same branches as its inputs."""
    guards, outside = innermost(op.inputs), op.context
    op.context = branch = _Branch(outside, when_reached(guards))
    op.inputs = [x and x._replace(guards=()) for x in op.inputs]
    try:
        outputs = run(op)
    except (Fault, GiveUp) as stop:
        if branch.is_reached and isinstance(stop, Fault):
            op.context = outside
            guards = excused(op, guards, stop)
        outputs = [TensorType()] * op.output_count
    return [x._replace(guards=guards) for x in outputs]


class _Branch:
    """A `Context` in which `test` holds."""

    def __init__(self, outside: Context, test: Truth) -> None:
        self._outside = outside
        self._test = test
        facts = outside.facts.fork()
        self.is_reached = facts.assume(test)
        self.facts = facts if self.is_reached else outside.facts.fork()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._outside, name)

    def require(self, truth: Truth, node: Node) -> bool:
        if not self.is_reached:
            return True
        if not self.facts.fork().assume(truth):  # Then no size may take this branch.
            return self._test is not UNDECIDED and self._outside.require(negate(self._test), node)
        self.facts.assume(truth)
        return self._outside.require(any_of([negate(self._test), truth]), node)

    def call(self, node: Node, body: Body, inputs: Sequence[TensorType]) -> list[TensorType]:
        trace = self.trace(node, body, inputs, True)
        self.adopt(trace, True)
        return trace.outputs

    def trace(self, node: Node, body: Body, inputs: Sequence[TensorType], assuming: Truth) -> Trace:
        return self._outside.trace(node, body, inputs, all_of([self._test, assuming]))

    def adopt(self, trace: Trace, when: Truth) -> None:
        if self.is_reached:
            self._outside.adopt(trace, all_of([self._test, when]))
