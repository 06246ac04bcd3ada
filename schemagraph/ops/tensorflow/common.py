"""Registers rules with the checks that every TensorFlow op needs, so that a rule deals only in shapes."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial, wraps
from typing import Any

from schemagraph.exceptions import suggest
from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Dims, GiveUp, Op, Signature, TensorType, rule, tensor
from schemagraph.ops.registry import RuleT, kinds_of
from schemagraph.ops.roles import RoleRule, feature_map
from schemagraph.ops.tensorflow.definitions import Argument, Definition, definition
from schemagraph.ops.tensorflow.guards import run_guarded
from schemagraph.ops.tensorflow.operands import operand_checks
from schemagraph.symbolic import UNKNOWN, Dim, equal, product

SCALAR = TensorType(None, ())
UNRANKED = TensorType()

IMAGE_ROLES = partial(feature_map, layout="N*C")
"""For an op with no view whose first input and output are images."""


def tf_rule(
    ops: str | Iterable[str],
    *,
    reads_values: bool = False,
    routes: bool = False,
    kind: str = "",
    roles: RoleRule | None = None,
    pure: bool = True,
) -> Callable[[RuleT], RuleT]:
    """`rule`, for ops as `kinds_of` takes them. The outputs get the dtypes that the node states.

    A rule that `routes` tensors into or out of TensorFlow 1's branches and loops sets their guards itself.
    """

    def register(function: RuleT) -> RuleT:
        for name, own_kind in kinds_of(ops, kind).items():
            known = definition(name)
            assert known, name
            signature = _with_feedback(known.signature) if name.endswith("Merge") else known.signature
            declare = rule(
                "tensorflow",
                name,
                reads_values=reads_values,
                signature=signature,
                kind=own_kind,
                roles=roles,
                pure=pure,
            )
            declare(_checked(function, name, known, routes))
        return function

    return register


def _with_feedback(signature: Signature) -> Signature:
    """What comes round a loop is absent on the first pass."""
    return signature._replace(inputs=(signature.inputs[0]._replace(arity="optional"),))


def _checked(function: Callable[..., Any], name: str, known: Definition, routes: bool) -> Callable[..., Any]:
    checks = operand_checks().get(name)

    def run(op: Op) -> Sequence[TensorType]:
        if checks:
            for x, argument in zip(op.inputs, known.per_tensor(known.inputs, op.node)):
                for check in checks.get(argument.name, ()):
                    check(op, x or UNRANKED)
        return op.resolve(function(op, *op.inputs))

    @wraps(function, assigned=("__module__", "__doc__"))
    def checked(op: Op, *inputs: TensorType | None) -> Sequence[TensorType]:
        _check_attributes(op, known)
        _check_inputs(op, known)
        dtypes = _dtypes(op, known.outputs, op.output_count, Code.OUTPUT_COUNT, "outputs")
        guarded = not routes and [x for x in inputs if x and x.guards]
        try:
            outputs = run_guarded(op, run) if guarded else run(op)
        except GiveUp as reason:
            reason.outputs = [TensorType(dtype) for dtype in dtypes]
            raise
        return [
            x if x.dtype is dtype else x._replace(dtype=dtype, values=None, span=None)
            for x, dtype in zip(outputs, dtypes)
        ]

    return checked


def _check_attributes(op: Op, known: Definition) -> None:
    for name, allowed, minimum in known.ranges:
        value = op[name]
        is_list = type(value) is tuple
        if minimum is not None and (len(value) if is_list else value) < minimum:
            message = "attribute {!r} is {}, but must " + (
                "have {} or more items" if is_list else "be at least {}"
            )
            op.fail(Code.BAD_ATTRIBUTE, message, name, value, minimum, attribute=name)
        for item in (value if is_list else (value,)) if allowed else ():
            if allowed and item not in allowed:
                code = Code.DTYPE_MISMATCH if isinstance(item, DataType) else Code.BAD_ATTRIBUTE
                message = "attribute {!r} is {}, but {} takes {}"
                op.fail(code, message, name, item, op.name, ", ".join(allowed), attribute=name)
    for attribute in op.node.attributes:
        if (name := attribute.name) not in known.attributes and not name.startswith("_") and "." not in name:
            hint = suggest(name, known.attributes)
            op.warn(
                Code.UNKNOWN_ATTRIBUTE, "{} ignores the attribute {!r}{}", op.name, name, hint, attribute=name
            )


def _check_inputs(op: Op, known: Definition) -> None:
    for x, dtype in zip(op.inputs, _dtypes(op, known.inputs, len(op.inputs), Code.INPUT_COUNT, "inputs")):
        if x and x.dtype and x.dtype is not dtype:
            op.fail(Code.DTYPE_MISMATCH, "{} is {}, but this {} takes {}", x, x.dtype, op.name, dtype)


def _dtypes(
    op: Op, arguments: Sequence[Argument], count: int, code: Code, noun: str
) -> list[DataType | None]:
    get = op.get
    singles = [each.dtype or get(each.type_attribute) for each in arguments if not each.is_list]
    if len(singles) == len(arguments):  # The signature has counted these.
        return singles
    stated = sum([each.length(get) or 0 for each in arguments])
    if stated != count:
        op.fail(code, "its attributes call for {} {}, but it has {}", stated, noun, count)
    return [dtype for each in arguments for dtype in each.dtypes(get)]


def shaped(dims: Iterable[Dim] | None) -> TensorType:
    """An output of this shape."""
    return tensor(None, dims)


def is_complex(x: TensorType) -> bool:
    """True unless `x` is known to be real."""
    return x.dtype in (None, DataType.COMPLEX64, DataType.COMPLEX128)


def stated_dims(shape: Iterable[Any] | None) -> Dims | None:
    """A shape attribute's dims. One that it leaves open may be of any size."""
    return None if shape is None else tuple([dim if isinstance(dim, int) else UNKNOWN for dim in shape])


def check_partial_shape(op: Op, x: TensorType) -> None:
    """An input that states a part of a shape may be a scalar only to say, with -1, that any rank will do."""
    if x.shape == ():
        op.require(equal(op.value_of(x), -1), Code.BAD_VALUE, "{} must be a vector, or the scalar -1", x)


def flattened(x: TensorType) -> TensorType:
    """An input as a kernel sees it that reads its elements in order, whatever its rank."""
    return x.with_shape(None if x.shape is None else [product(x.shape)])


def named(op: Op, size: Dim) -> Dim:
    """`size`, or a new symbol if it is unknown."""
    return op.fresh() if size is UNKNOWN else size


def conformed(op: Op, x: TensorType, shape: Dims | None) -> Dims | None:
    """The shape of `x`, which must fit `shape`, with what either knows."""
    return x.shape if shape is None else op.expect(x, shape)
