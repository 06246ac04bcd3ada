"""A loop whose condition and body are functions."""

from collections.abc import Callable, Sequence

from schemagraph.ops import Code, Op, TensorType
from schemagraph.ops.kernels.control import Iteration, loop
from schemagraph.ops.op import Body
from schemagraph.symbolic import (
    Dim,
    Truth,
)


def while_loop(
    op: Op,
    condition: Body,
    body: Body,
    initial: Sequence[TensorType],
    truth: Callable[[Op, TensorType], Truth],
) -> list[TensorType]:
    """Both bodies take the whole state. `truth` reads the condition's result."""

    def verdict(outputs: Sequence[TensorType]) -> Truth:
        op.require(len(outputs) == 1, Code.OUTPUT_COUNT, "{} must give one result", condition.label)
        return truth(op, outputs[0])

    def step(state: Sequence[TensorType], index: Dim, assuming: Truth) -> Iteration:
        ran = op.trace(body, state, assuming)
        tested = op.trace(condition, ran.outputs, assuming)
        return Iteration([ran, tested], ran.outputs, (), verdict(tested.outputs))

    return loop(op, step, initial, verdict(op.call(condition, initial))).state
