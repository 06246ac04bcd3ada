"""`min` and `max` of expressions."""

from collections.abc import Callable, Iterable

from schemagraph.symbolic.expr import UNKNOWN, Dim, Expr, composite, key_of, range_of, symbols_of
from schemagraph.symbolic.intervals import Kind

_MAX_OPERANDS = 12  # Of a `min` or `max`. Simplifying one compares every pair.


def minimum(*dims: Dim) -> Dim:
    """The least of `dims`."""
    return extremum(Kind.MIN, dims, _is_evidently_at_least)


def maximum(*dims: Dim) -> Dim:
    """The greatest of `dims`."""
    return extremum(Kind.MAX, dims, _is_evidently_at_least)


def _is_evidently_at_least(left: Dim, right: Dim) -> bool:
    """True when interval arithmetic alone shows it."""
    if symbols_of(left).isdisjoint(symbols_of(right)):
        return range_of(left)[0] >= range_of(right)[1]
    return range_of(left - right)[0] >= 0


def extremum(kind: Kind, dims: Iterable[Dim], is_at_least: Callable[[Dim, Dim], bool]) -> Dim:
    """A flat `min` or `max`, without the operands that another provably beats."""

    def beats(one: Dim, other: Dim) -> bool:
        return is_at_least(one, other) if kind is Kind.MAX else is_at_least(other, one)

    kept: list[Dim] = []
    for dim in dims:
        if dim is UNKNOWN:
            return UNKNOWN
        nested = isinstance(dim, Expr) and dim.atom
        for operand in nested.args if nested and nested.kind is kind else (dim,):
            if not any(beats(other, operand) for other in kept):
                kept = [*(other for other in kept if not beats(operand, other)), operand]
        if len(kept) > _MAX_OPERANDS:
            return UNKNOWN
    if len(kept) == 1:
        return kept[0]
    return composite(kind, *sorted(kept, key=lambda dim: (isinstance(dim, int), key_of(dim))))
