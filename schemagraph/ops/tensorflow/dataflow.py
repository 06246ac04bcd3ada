"""TensorFlow 1's branches and loops. The pass itself takes tensors round a loop, from each NextIteration."""

from schemagraph.ir.errors import OpError
from schemagraph.ops import Code, Op, TensorType, roles
from schemagraph.ops.kernels.arithmetic import truth_of
from schemagraph.ops.kernels.joining import by_test, join
from schemagraph.ops.op import Fault
from schemagraph.ops.tensorflow.common import SCALAR, tf_rule
from schemagraph.ops.tensorflow.control import case_tests
from schemagraph.ops.tensorflow.guards import excused, innermost, when_reached
from schemagraph.symbolic import UNDECIDED, Truth, negate


@tf_rule("Enter RefEnter", reads_values=True, routes=True, kind="loop", roles=roles.through)
def enter(op: Op, x: TensorType) -> TensorType:
    return x if op["is_constant"] else x._replace(guards=(*x.guards, None))


@tf_rule("LoopCond", routes=True, kind="loop")
def loop_condition(op: Op, x: TensorType) -> TensorType:
    return TensorType(x.dtype, op.shape(x, 0), guards=(*x.guards, None))


@tf_rule("Switch RefSwitch", reads_values=True, routes=True, kind="branch", roles=roles.parted)
def switch(op: Op, x: TensorType, predicate: TensorType) -> list[TensorType]:
    if predicate.guards and predicate.guards[-1] is None:
        return [x, x]
    test = truth_of(op, predicate)
    return _branches(op, x, [negate(test), test])


@tf_rule("_SwitchN", reads_values=True, routes=True, kind="branch")
def switch_among(op: Op, x: TensorType, index: TensorType) -> list[TensorType]:
    return _branches(op, x, case_tests(op, index, op.output_count))


def _branches(op: Op, x: TensorType, tests: list[Truth]) -> list[TensorType]:
    around = innermost(op.inputs)
    return [x._replace(guards=(*around, test)) for test in tests]


@tf_rule("Merge RefMerge", reads_values=True, routes=True, kind="branch", roles=roles.joined)
def merge(op: Op, *inputs: TensorType | None) -> tuple[TensorType, TensorType]:
    """Whichever input arrives. A branch made only of constants has no guard, and is what the others leave."""
    guards = innermost(inputs)

    def test_of(x: TensorType) -> Truth:
        test = x.guards[-1] if x.guards and len(x.guards) == len(guards) else None
        return UNDECIDED if test is None else op.context.facts.reduce(test)

    arrivals = [(test_of(x), x) for x in sorted(filter(None, inputs), key=lambda x: len(x.guards))]
    certain = [each for each in arrivals if each[0] is True]
    possible = [each for each in arrivals if each[0] is not False]
    if len(arrivals) > 1 and not possible and op.decide(when_reached(guards[:-1])) is not False:
        fault = Fault(OpError(Code.UNSATISFIABLE, "none of the branches that it merges can run"))
        guards = (*excused(op, guards[:-1], fault), False)
    (_, merged), *others = certain or possible or [(UNDECIDED, TensorType())]
    for test, x in others:
        merged = join(x, merged, by_test(test))
    return merged._replace(guards=guards[:-1]), SCALAR._replace(guards=guards[:-1])
