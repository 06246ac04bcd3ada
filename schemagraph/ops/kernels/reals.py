"""Sizes that pass through floating point, as in `int(height * 0.75)`.

A ratio of integers is followed for as long as rounding cannot carry it across a whole number, given that
the integers involved stay below 2**23.
"""

import struct
from fractions import Fraction
from typing import Any, NamedTuple

from schemagraph.ir.constant import STRUCT_CODES
from schemagraph.ir.types import DataType
from schemagraph.ops import Op
from schemagraph.symbolic import UNKNOWN, Dim, at_least, ceildiv, choose, floordiv

_PRECISION = {DataType.FLOAT32: 24, DataType.FLOAT64: 53}
_SIMPLE = 1024  # The largest denominator of a constant that is taken for a ratio.


class Real(NamedTuple):
    """A float that is `numerator / denominator`, or that rounded. The denominator is positive."""

    numerator: Dim
    denominator: Dim = 1
    exact: bool = True
    drift: int = 0
    """1 if the float may lie just above a ratio that is whole, -1 if just below, 0 if it cannot."""


def rounded(value: float, dtype: DataType | None) -> Any:
    """`value` as `dtype` would store it."""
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
    return Real(value) if dtype in _PRECISION and value is not UNKNOWN else UNKNOWN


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


def _result(numerator: Dim, denominator: Dim, exact: bool, drift: int) -> Any:
    if numerator is UNKNOWN or denominator is UNKNOWN:
        return UNKNOWN
    dyadic = isinstance(denominator, int) and denominator.bit_count() == 1
    return Real(numerator, denominator, exact and dyadic, drift)


def add(op: Op, left: Any, right: Any, dtype: DataType | None, sign: int = 1) -> Any:
    """`left + sign * right`."""
    one, other = _ratio(left, dtype), _ratio(right, dtype)
    if not one or not other:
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
    # A constant's error is known. That of a quotient of sizes is not.
    if not one or not other or not one.exact or not (other.exact or isinstance(right, float)):
        return UNKNOWN
    top, bottom, drift = other.numerator, other.denominator, other.drift
    if inverse:
        top, bottom, drift = bottom, top, -drift
    if not op.decide(at_least(bottom, 1)) or (drift and not op.decide(at_least(one.numerator, 0))):
        return UNKNOWN
    return _result(one.numerator * top, one.denominator * bottom, other.exact, drift)


def floor(value: Any) -> Dim:
    """A `Real` rounded down."""
    if not isinstance(value, Real) or value.drift < 0:
        return UNKNOWN
    return floordiv(value.numerator, value.denominator)


def ceiling(value: Any) -> Dim:
    """A `Real` rounded up."""
    if not isinstance(value, Real) or value.drift > 0:
        return UNKNOWN
    return ceildiv(value.numerator, value.denominator)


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
    if isinstance(scale, float) and scale.is_integer():
        return size * int(scale)
    if isinstance(size, int) and isinstance(scale, float):
        return truncate(op, rounded(size * scale, DataType.FLOAT32))
    return floor(multiply(op, Real(size), scale, DataType.FLOAT32))
