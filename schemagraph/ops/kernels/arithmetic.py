"""Elementwise ops, with the values of small tensors, which is how exporters compute shapes."""

import math
import operator
from collections.abc import Callable
from functools import partial, reduce
from typing import Any, NamedTuple

from schemagraph import symbolic
from schemagraph.ir.types import FLOATS, INTEGERS, DataType
from schemagraph.ops import Op, TensorType
from schemagraph.ops.kernels import reals
from schemagraph.ops.kernels.broadcast import broadcast
from schemagraph.ops.kernels.elements import is_small, repeated
from schemagraph.ops.types import valued
from schemagraph.symbolic import UNDECIDED, UNKNOWN, Condition, Dim, Expr, Truth, at_least, choose

_NOT_KNOWN = frozenset([UNKNOWN, UNDECIDED])
_SIZE_TYPES = (DataType.INT32, DataType.INT64)  # A size in any narrower type might wrap around.

FLAG_SPANS = ((0, 0), (1, 1))
"""All zeros and all ones, which every type holds exactly. Only these are spans of tensors of any type."""


class Operation(NamedTuple):
    """How one operation acts on each sort of element. None where its result is not followed."""

    integers: Callable[..., Any] | None = None
    """On dims. On floats too if they are whole numbers, unless `reals` is given."""
    floats: Callable[..., Any] | None = None
    """On plain floats."""
    reals: Callable[..., Any] | None = None
    """On `Real`s, given the op first and the dtype last."""
    truths: Callable[..., Truth] | None = None
    compares: bool = False
    scales: bool = False
    """True if scaling all operands scales the result, so that `integers` serves for fractions too."""


def truncated_quotient(dividend: Dim, divisor: Dim) -> Dim:
    """C's division, which rounds towards zero."""
    alike = symbolic.choose_truth(at_least(divisor, 0), at_least(dividend, 0), at_least(0, dividend))
    down = symbolic.floordiv(dividend, divisor)
    return down if alike is True else choose(alike, down, -symbolic.floordiv(-dividend, divisor))


def _power(base: Dim, exponent: Dim) -> Dim:
    return (
        symbolic.product([base] * exponent) if isinstance(exponent, int) and 0 <= exponent < 64 else UNKNOWN
    )


def _rounding(to_integer: Callable[[Any], Dim]) -> Callable[..., Any]:
    return lambda op, value, dtype: reals.from_integer(to_integer(value), dtype)


def _floor_of_quotient(op: Op, dividend: Any, divisor: Any, dtype: DataType | None) -> Any:
    return apply(op, FLOOR, dtype, apply(op, DIVIDE, dtype, dividend, divisor))


def _differ(one: Truth, other: Truth) -> Truth:
    return (
        UNDECIDED if UNDECIDED in (one, other) else symbolic.choose_truth(one, symbolic.negate(other), other)
    )


ADD = Operation(operator.add, operator.add, reals.add)
SUBTRACT = Operation(operator.sub, operator.sub, partial(reals.add, sign=-1))
MULTIPLY = Operation(operator.mul, operator.mul, reals.multiply)
DIVIDE = Operation(truncated_quotient, operator.truediv, partial(reals.multiply, inverse=True))
FLOOR_DIVIDE = Operation(symbolic.floordiv, lambda a, b: math.floor(a / b))
"""Divides floats in double precision, so `5.0 // 0.1` is 49 in float32."""
DIVIDE_THEN_FLOOR = Operation(symbolic.floordiv, None, _floor_of_quotient)
"""Rounds the quotient of floats to their own type first, so `5.0 // 0.1` is 50 in float32."""
FLOOR_MODULO = Operation(symbolic.modulo, operator.mod)
TRUNCATED_MODULO = Operation(lambda a, b: a - b * truncated_quotient(a, b), math.fmod)
POWER = Operation(_power, math.pow)
MINIMUM = Operation(symbolic.minimum, min, scales=True)
MAXIMUM = Operation(symbolic.maximum, max, scales=True)
CLIP = Operation(
    lambda x, low, high: symbolic.minimum(symbolic.maximum(x, low), high),
    lambda x, a, b: min(max(x, a), b),
    scales=True,
)
NEGATE = Operation(operator.neg, operator.neg, lambda op, x, dtype: reals.add(op, 0.0, x, dtype, sign=-1))
ABSOLUTE = Operation(lambda x: symbolic.maximum(x, -x), abs, scales=True)
SIGN = Operation(lambda x: symbolic.minimum(symbolic.maximum(x, -1), 1), lambda x: (x > 0) - (x < 0))
RELU = Operation(lambda x: symbolic.maximum(x, 0), lambda x: max(x, 0.0), scales=True)
FLOOR = Operation(None, math.floor, _rounding(reals.floor))
CEILING = Operation(None, math.ceil, _rounding(reals.ceiling))
ROUND = Operation(None, round, _rounding(reals.nearest))
SQUARE_ROOT = Operation(None, math.sqrt, reals.square_root)
RECIPROCAL = Operation(floats=lambda x: 1 / x)
EQUAL = Operation(
    symbolic.equal, operator.eq, truths=lambda a, b: symbolic.negate(_differ(a, b)), compares=True
)
NOT_EQUAL = Operation(symbolic.unequal, operator.ne, truths=_differ, compares=True)
LESS = Operation(symbolic.less, operator.lt, compares=True)
LESS_OR_EQUAL = Operation(symbolic.at_most, operator.le, compares=True)
GREATER = Operation(symbolic.greater, operator.gt, compares=True)
GREATER_OR_EQUAL = Operation(at_least, operator.ge, compares=True)
AND = Operation(truths=lambda *truths: symbolic.all_of(truths))
OR = Operation(truths=lambda *truths: symbolic.any_of(truths))
XOR = Operation(truths=_differ)
NOT = Operation(truths=symbolic.negate)


def unknown_element(dtype: DataType | None) -> Any:
    """What stands in `values` for an element that is not known."""
    return UNDECIDED if dtype is DataType.BOOL else UNKNOWN


def with_values(dtype: DataType | None, shape: Any, values: list[Any] | tuple[Any, ...]) -> TensorType:
    """A tensor with these elements, or without any if none of them is known."""
    known = not values or not _NOT_KNOWN.issuperset(values)
    return valued(dtype, tuple(shape), tuple(values) if known else None)


def elementwise(op: Op, operation: Operation, *inputs: TensorType) -> TensorType:
    """Broadcast the inputs, and apply `operation` to their values where those are known."""
    operand_type = inputs[0].dtype
    dtype = DataType.BOOL if operation.compares else operand_type
    shape = broadcast(op, *inputs)
    if is_small(shape) and all(x.values is not None and x.dtype is operand_type for x in inputs):
        columns = zip(*[repeated(x, shape) for x in inputs])
        return with_values(dtype, shape, [apply(op, operation, operand_type, *column) for column in columns])
    shifted = dtype in _SIZE_TYPES and (operation is ADD or operation is SUBTRACT)
    return valued(dtype, shape, None, _shifted_span(operation, *inputs) if shifted else None)


def fold(op: Op, operation: Operation, *inputs: TensorType) -> TensorType:
    """`elementwise` over any number of inputs, two at a time."""
    return reduce(partial(elementwise, op, operation), inputs)


def _shifted_span(operation: Operation, left: TensorType, right: TensorType) -> tuple[Dim, Dim] | None:
    one, other = left.extremes(), right.extremes()
    # With two that vary, the extremes need not meet in one element.
    if not one or not other or not any(low == high for low, high in (one, other)):
        return None
    if operation is ADD:
        return one[0] + other[0], one[1] + other[1]
    return one[0] - other[1], one[1] - other[0]


def apply(op: Op, operation: Operation, dtype: DataType | None, *operands: Any) -> Any:
    """`operation` on single elements of type `dtype`."""
    result: Any = None
    if dtype in INTEGERS and operation.integers:
        # Knowing the signs spares writing out the cases of C's division.
        if operation is DIVIDE and all(op.decide(at_least(each, 0)) for each in operands):
            operation = FLOOR_DIVIDE
        result = operation.integers(*operands)  # type: ignore[misc]
        result = result if operation.compares else _wrapped(result, dtype)
    elif dtype is DataType.BOOL and operation.truths:
        result = operation.truths(*operands)
    elif dtype in FLOATS:
        result = _apply_to_floats(op, operation, dtype, operands)
        if isinstance(result, reals.Real):
            return reals.with_limits(result, dtype, operands)
        if result is not None and result not in _NOT_KNOWN and not reals.is_exact(op, *operands):
            result = None
    if result is None:
        return UNDECIDED if operation.compares else unknown_element(dtype)
    return op.context.facts.reduce(result) if isinstance(result, Condition) else result


def _apply_to_floats(op: Op, operation: Operation, dtype: DataType | None, operands: tuple[Any, ...]) -> Any:
    if operation.floats and all(isinstance(operand, float) for operand in operands):
        try:
            result = None if any(map(math.isnan, operands)) else operation.floats(*operands)
        except (ArithmeticError, ValueError):
            return None
        return result if operation.compares or result is None else reals.rounded(float(result), dtype)
    if operation.reals:
        return operation.reals(op, *operands, dtype)
    if not operation.integers:
        return None
    integers = [reals.as_integer(operand) for operand in operands]
    if UNKNOWN in integers and (operation.scales or operation.compares):
        return reals.on_numerators(operation.integers, operands, dtype)
    result = operation.integers(*integers)
    return result if operation.compares else reals.from_integer(result, dtype)


def _wrapped(value: Dim, dtype: DataType | None) -> Dim:
    if isinstance(value, Expr) or not dtype or not dtype.bits:
        is_natural = isinstance(value, Expr) and value.low >= 0
        return value if dtype in _SIZE_TYPES or (is_natural and dtype is DataType.UINT64) else UNKNOWN
    half = 0 if dtype.startswith("u") else 1 << (dtype.bits - 1)
    return (value + half) % (1 << dtype.bits) - half


def cast(op: Op, x: TensorType, dtype: DataType | None) -> TensorType:
    """`x` in another type."""
    if x.dtype is dtype:
        return x
    if x.values is not None and is_small(x.shape):
        return with_values(dtype, x.shape, [_cast(op, value, x.dtype, dtype) for value in x.values])
    if x.span in FLAG_SPANS:
        return TensorType(dtype, x.shape, span=x.span)
    span = x.extremes() if dtype in _SIZE_TYPES else None
    fits = span and all(_wrapped(end, dtype) == end for end in span)
    return TensorType(dtype, x.shape, span=span if fits else None)


def _cast(op: Op, value: Any, source: DataType | None, target: DataType | None) -> Any:
    if source in FLOATS:
        if target in FLOATS:
            return reals.converted(value, target)
        whole = reals.as_integer(value) if target is DataType.BOOL else reals.truncate(op, value)
        value = whole if whole is UNKNOWN or reals.is_exact(op, value) else UNKNOWN
        if target in INTEGERS and _wrapped(value, target) != value:
            return UNKNOWN  # Out of range, the result is undefined.
    elif source is DataType.BOOL:
        value = choose(value, 1, 0)
    if target is DataType.BOOL:
        return symbolic.unequal(value, 0)
    return _wrapped(value, target) if target in INTEGERS else reals.from_integer(value, target)


def select(op: Op, condition: TensorType, then: TensorType, otherwise: TensorType) -> TensorType:
    """Elements from `then` where `condition` holds, and from `otherwise` elsewhere."""
    dtype, shape = then.dtype or otherwise.dtype, broadcast(op, condition, then, otherwise)
    if condition.values is None or not is_small(shape):
        return TensorType(dtype, shape)
    unknown = (unknown_element(dtype),) * math.prod(shape)
    columns = [unknown if x.values is None else repeated(x, shape) for x in (condition, then, otherwise)]
    return with_values(dtype, shape, [choose_element(dtype, *column) for column in zip(*columns)])


def choose_element(dtype: DataType | None, test: Truth, then: Any, otherwise: Any) -> Any:
    """`then if test else otherwise`, for elements of any type."""
    if isinstance(test, bool) or then == otherwise:
        return otherwise if test is False else then
    if dtype is DataType.BOOL:
        return symbolic.choose_truth(test, then, otherwise)
    if dtype in FLOATS:
        chosen = choose(test, reals.as_integer(then), reals.as_integer(otherwise))
        return reals.with_limits(reals.from_integer(chosen, dtype), dtype, [then, otherwise])
    return choose(test, then, otherwise) if dtype in INTEGERS else UNKNOWN


def truth_of(op: Op, x: TensorType) -> Truth:
    """The one element of a condition input."""
    value = op.value_of(x)
    return op.context.facts.reduce(value) if x.dtype is DataType.BOOL and value is not UNKNOWN else UNDECIDED
