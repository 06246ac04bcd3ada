"""Calls, branches and loops over the functions of the library."""

from collections.abc import Sequence

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Op, TensorType, inherited, scalar
from schemagraph.ops.kernels import control
from schemagraph.ops.kernels.arithmetic import cast, truth_of
from schemagraph.ops.op import Body
from schemagraph.ops.tensorflow.common import shaped, stated_dims, tf_rule
from schemagraph.ops.tensorflow.definitions import argument_prefix
from schemagraph.symbolic import UNDECIDED, Truth, all_of, any_of, at_least, equal, less


@tf_rule("PartitionedCall", reads_values=True, kind="call")
@tf_rule("StatefulPartitionedCall", reads_values=True, kind="call", pure=False)
def call(op: Op, *inputs: TensorType) -> list[TensorType]:
    [body] = _functions(op, "f", op["Tin"], op["Tout"])
    return op.inline(body, inputs)


@tf_rule("StatelessIf", reads_values=True, kind="branch")
@tf_rule("If", reads_values=True, kind="branch", pure=False)
def if_(op: Op, condition: TensorType, *inputs: TensorType) -> list[TensorType]:
    [then], [otherwise] = (
        _functions(op, name, op["Tin"], op["Tout"]) for name in ("then_branch", "else_branch")
    )
    return control.branch(op, _truthiness(op, condition), then, otherwise, inputs)


@tf_rule("StatelessCase", reads_values=True, kind="branch")
@tf_rule("Case", reads_values=True, kind="branch", pure=False)
def case(op: Op, index: TensorType, *inputs: TensorType) -> list[TensorType]:
    bodies = _functions(op, "branches", op["Tin"], op["Tout"])
    return control.cases(op, list(zip(bodies, case_tests(op, index, len(bodies)))), inputs)


def case_tests(op: Op, index: TensorType, count: int) -> list[Truth]:
    """When each of `count` branches is taken. An index that is out of range takes the last."""
    chosen = op.value_of(index)
    tests = [equal(chosen, each) for each in range(count - 1)]
    tests.append(any_of([less(chosen, 0), at_least(chosen, count - 1)]))
    return list(map(op.context.facts.reduce, tests))


@tf_rule("StatelessWhile", reads_values=True, kind="loop")
@tf_rule("While", reads_values=True, kind="loop", pure=False)
def while_(op: Op, *initial: TensorType) -> list[TensorType]:
    [condition], [body] = _functions(op, "cond", op["T"], (None,)), _functions(op, "body", op["T"], op["T"])
    return inherited.while_loop(op, condition, body, initial, _truthiness)


@tf_rule("ToBool", reads_values=True)
def to_bool(op: Op, x: TensorType) -> TensorType:
    return scalar(DataType.BOOL, _truthiness(op, x))


@tf_rule("XlaCallModule", pure=False)
def compiled_module(op: Op, *inputs: TensorType) -> list[TensorType]:
    """The module is opaque, but the node states its results' shapes."""
    return [shaped(stated_dims(shape)) for shape in op["Sout"]]


def _truthiness(op: Op, x: TensorType) -> Truth:
    """A scalar is true unless it is zero, and any other tensor unless it is empty."""
    if x.shape is None:
        return UNDECIDED
    return (
        all_of(at_least(dim, 1) for dim in x.shape) if x.shape else truth_of(op, cast(op, x, DataType.BOOL))
    )


def _functions(
    op: Op, attribute: str, takes: Sequence[DataType | None], gives: Sequence[DataType | None]
) -> list[Body]:
    """The functions in an attribute, which must have the dtypes that the node passes and expects."""
    bodies = op.bodies(attribute)
    for body in bodies:
        sides = (
            ("takes", body.graph.inputs, takes, Code.INPUT_COUNT),
            ("gives", body.graph.outputs, gives, Code.OUTPUT_COUNT),
        )
        for verb, infos, wanted, code in sides:
            message = "the function {!r} {} {} tensors, but the node has {}"
            op.require(len(infos) == len(wanted), code, message, body.label, verb, len(infos), len(wanted))
            for info, dtype in zip(infos, wanted):
                if info.dtype and dtype and info.dtype is not dtype:
                    message = "the function {!r} {} {!r} as {}, but the node has {}"
                    op.fail(Code.DTYPE_MISMATCH, message, body.label, verb, info.name, info.dtype, dtype)
    return [_bound(op, body, argument_prefix(attribute, index)) for index, body in enumerate(bodies)]


def _bound(op: Op, body: Body, prefix: str) -> Body:
    arguments = {
        each.name.removeprefix(prefix): each for each in op.node.attributes if each.name.startswith(prefix)
    }
    return body._replace(arguments=arguments or None)
