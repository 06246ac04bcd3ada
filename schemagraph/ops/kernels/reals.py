"""Sizes that pass through floating point, as in `int(height * 0.75)`.

A ratio of integers is followed for as long as rounding cannot carry it across a whole number. In float32
that holds only while the integers involved are small enough, so each value carries those limits, and results
list the ones that an answer rests on.
"""

import math
import struct
from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from schemagraph.ir.constant import STRUCT_CODES
from schemagraph.ir.types import DataType
from schemagraph.ops import Op
from schemagraph.symbolic import (
    UNKNOWN,
    Condition,
    Dim,
    Expr,
    all_of,
    at_least,
    at_most,
    ceildiv,
    choose,
    divisible,
    equal,
    exact_quotient,
    floordiv,
    product,
)
from schemagraph.symbolic.expr import as_dim

_PRECISION = {DataType.FLOAT32: 24, DataType.FLOAT64: 53}
_SIMPLE = 1024  # The largest denominator of a constant that is taken for a ratio.


class Real(NamedTuple):
    """A float that is `numerator / denominator`, or that rounded. The denominator is positive."""

    numerator: Dim
    denominator: Dim = 1
    exact: bool = True
    drift: int | None = 0
    """1 if the float may lie just above a ratio that is whole, -1 if just below, None if either, else 0."""
    limits: frozenset[tuple[Dim, int]] = frozenset()
    """The integers that it was computed from, each with the greatest magnitude at which all this is true."""


def with_limits(result: Any, dtype: DataType | None, operands: Sequence[Any]) -> Any:
    """The result of one operation. If it is a `Real`, it gets its operands' limits and one of its own."""
    if not isinstance(result, Real):
        return result
    limits = _limits_of(operands)
    if dtype is DataType.FLOAT32:
        # A quotient is at least `1 / denominator` from a whole number, and each rounding eats into that.
        ratios = [_ratio(each, dtype) for each in operands]
        spare_bits = 0 if result.exact else 1 if all(each and each.exact for each in ratios) else 3
        limits |= {(result.numerator, 2 ** (_PRECISION[dtype] - spare_bits))}
    return result._replace(limits=limits)


def is_exact(op: Op, *operands: Any) -> bool:
    """Whether an integer or a condition may be taken from these floats. Notes the sizes for which it may."""
    limits = sorted(_limits_of(operands), key=str)
    return op.exact_while(all_of(at_most(sign * size, most) for size, most in limits for sign in (1, -1)))


def _limits_of(operands: Sequence[Any]) -> frozenset[tuple[Dim, int]]:
    return frozenset(limit for each in operands if isinstance(each, Real) for limit in each.limits)


def rounded(value: float, dtype: DataType | None) -> Any:
    """`value` as `dtype` would store it."""
    if dtype is DataType.BFLOAT16:  # The top half of a float32, rounded to even.
        if (single := rounded(value, DataType.FLOAT32)) is UNKNOWN:
            return UNKNOWN
        [bits] = struct.unpack("I", struct.pack("f", single))
        return struct.unpack("f", struct.pack("I", (bits + 0x7FFF + (bits >> 16 & 1)) & 0xFFFF0000))[0]
    if dtype not in STRUCT_CODES:
        return UNKNOWN
    try:
        return struct.unpack(STRUCT_CODES[dtype], struct.pack(STRUCT_CODES[dtype], value))[0]
    except OverflowError:
        return UNKNOWN


def from_integer(value: Dim, dtype: DataType | None) -> Any:
    """An integer cast to a float."""
    if isinstance(value, int):
        return rounded(float(value), dtype)
    return with_limits(Real(value), dtype, ()) if dtype in _PRECISION and value is not UNKNOWN else UNKNOWN


def converted(value: Any, dtype: DataType | None) -> Any:
    """A float or a `Real` cast to another float type."""
    if isinstance(value, float):
        return rounded(value, dtype)
    return with_limits(value, dtype, [value]) if dtype in _PRECISION else UNKNOWN


def _ratio(value: Any, dtype: DataType | None) -> Real | None:
    if isinstance(value, Real):
        return value
    if not isinstance(value, float) or dtype not in _PRECISION or not abs(value) < 2**23:
        return None
    stored = Fraction(value)
    if stored.denominator <= _SIMPLE:
        return Real(stored.numerator, stored.denominator)
    meant = stored.limit_denominator(_SIMPLE)
    error = (stored - meant) / meant * 2 ** _PRECISION[dtype] if meant > 0 else 3
    if abs(error) > 2 or meant.numerator > 4 * _SIMPLE:
        return None
    # Within a quarter of the last place, a product that should be whole rounds back to it.
    return Real(meant.numerator, meant.denominator, False, 0 if abs(error) <= 0.5 else 1 if error > 0 else -1)


def _result(numerator: Dim, denominator: Dim, exact: bool, drift: int | None) -> Any:
    if numerator is UNKNOWN or denominator is UNKNOWN:
        return UNKNOWN
    dyadic = isinstance(denominator, int) and denominator.bit_count() == 1
    return Real(numerator, denominator, exact and dyadic, drift)


def add(op: Op, left: Any, right: Any, dtype: DataType | None, sign: int = 1) -> Any:
    """`left + sign * right`."""
    one, other = _ratio(left, dtype), _ratio(right, dtype)
    if not one or not other or one.drift is None or other.drift is None:
        return UNKNOWN
    whole = any(each.exact and each.denominator == 1 for each in (one, other))
    if not (whole or (one.exact and other.exact)):
        return UNKNOWN
    numerator = one.numerator * other.denominator + sign * other.numerator * one.denominator
    exact = one.exact and other.exact
    return _result(numerator, one.denominator * other.denominator, exact, one.drift + sign * other.drift)


def multiply(op: Op, left: Any, right: Any, dtype: DataType | None, inverse: bool = False) -> Any:
    """`left * right`, or `left / right` with `inverse`."""
    if not inverse and isinstance(left, float):
        left, right = right, left
    one, other = _ratio(left, dtype), _ratio(right, dtype)
    if not one or not other:
        return UNKNOWN
    top, bottom, drift = other.numerator, other.denominator, other.drift
    if inverse:
        top, bottom, drift = bottom, top, drift and -drift
    if not op.decide(at_least(bottom, 1)):
        return UNKNOWN
    numerator, denominator = one.numerator * top, one.denominator * bottom
    exact = one.exact and other.exact
    if exact and (whole := exact_quotient(numerator, denominator)) is not None:
        return _result(whole, 1, True, 0)
    # A constant's error is known. That of a quotient of sizes is not.
    is_known = exact or (one.exact and isinstance(right, float))
    if not is_known or (drift and not op.decide(at_least(one.numerator, 0))):
        drift = None
    return _result(numerator, denominator, exact, drift)


def _is_clear(value: Any, side: int) -> bool:
    """True for a `Real` that cannot lie just to that side of a ratio that is whole."""
    if not isinstance(value, Real):
        return False
    return value.drift in (0, -side) or divisible(value.numerator, value.denominator) is False


def on_numerators(function: Callable[..., Any], operands: Sequence[Any], dtype: DataType | None) -> Any:
    """A function that scales with its operands, or compares them, on floats that have not been rounded."""
    ratios = [ratio for operand in operands if (ratio := _ratio(operand, dtype)) and ratio.exact]
    if len(ratios) < len(operands):
        return None
    common = product(dict.fromkeys(ratio.denominator for ratio in ratios))
    result = function(*[ratio.numerator * floordiv(common, ratio.denominator) for ratio in ratios])
    return result if isinstance(result, bool | Condition) else _result(result, common, True, 0)


def square_root(op: Op, value: Any, dtype: DataType | None) -> Any:
    """The side of a square, as of a grid of patches."""
    square = as_integer(value)
    if not isinstance(square, Expr) or square is UNKNOWN or square.constant or len(square.terms) != 1:
        return UNKNOWN
    [(term, factor)] = square.terms.items()
    halves = [as_dim(atom) for atom, count in Counter(term).items() for _ in range(count // 2)]
    side = product([math.isqrt(abs(factor)), *halves])
    return from_integer(side, dtype) if side * side == square and op.decide(at_least(side, 0)) else UNKNOWN


def floor(value: Any) -> Dim:
    """A `Real` rounded down."""
    return floordiv(value.numerator, value.denominator) if _is_clear(value, -1) else UNKNOWN


def ceiling(value: Any) -> Dim:
    """A `Real` rounded up."""
    return ceildiv(value.numerator, value.denominator) if _is_clear(value, 1) else UNKNOWN


def nearest(value: Any) -> Dim:
    """A `Real` rounded to the nearest integer, with halves going to the even one."""
    if not isinstance(value, Real) or value.drift != 0:
        return UNKNOWN
    numerator, denominator = value[:2]
    if denominator == 1:
        return numerator
    halves_up = floordiv(2 * numerator + denominator, 2 * denominator)
    return choose(equal(2 * numerator % (4 * denominator), denominator), halves_up - 1, halves_up)


def steps_between(op: Op, first: Any, end: Any, step: Any, dtype: DataType | None) -> Dim:
    """`ceil((end - first) / step)`, computed in `dtype`. A `Real` among them must not have been rounded."""
    if all(isinstance(each, float) for each in (first, end, step)):
        length = rounded(end - first, dtype)
        steps = UNKNOWN if length is UNKNOWN else rounded(length / step, dtype)
        return math.ceil(steps) if steps is not UNKNOWN and abs(steps) < 2**63 else UNKNOWN
    distance, stride = add(op, end, first, dtype, sign=-1), _ratio(step, dtype)
    if not isinstance(distance, Real) or not stride or not (distance.exact and stride.exact):
        return UNKNOWN
    top, bottom = distance.numerator * stride.denominator, distance.denominator * stride.numerator
    operands = [with_limits(distance, dtype, [first, end]), step]
    quotient = with_limits(Real(top, bottom, exact=False), dtype, operands)
    return ceildiv(top, bottom) if is_exact(op, quotient) else UNKNOWN


def truncate(op: Op, value: Any) -> Dim:
    """A float or a `Real` rounded towards zero."""
    if isinstance(value, float):
        return int(value) if abs(value) < 2**63 else UNKNOWN
    if not isinstance(value, Real):
        return UNKNOWN
    return choose(op.context.facts.reduce(at_least(value.numerator, 0)), floor(value), ceiling(value))


def as_integer(value: Any) -> Dim:
    """A float or a `Real` that is exactly whole; otherwise `UNKNOWN`."""
    if isinstance(value, float):
        return int(value) if value.is_integer() else UNKNOWN
    return value.numerator if isinstance(value, Real) and value.exact and value.denominator == 1 else UNKNOWN


def scaled(op: Op, size: Dim, scale: Any) -> Dim:
    """`floor(size * scale)` in float32, which is how runtimes resize."""
    if isinstance(size, int) and isinstance(scale, float):
        return truncate(op, rounded(from_integer(size, DataType.FLOAT32) * scale, DataType.FLOAT32))
    operands = [from_integer(size, DataType.FLOAT32), scale]
    scaled_size = with_limits(multiply(op, operands[0], scale, DataType.FLOAT32), DataType.FLOAT32, operands)
    whole = floor(scaled_size)
    return whole if whole is UNKNOWN or is_exact(op, scaled_size) else UNKNOWN
