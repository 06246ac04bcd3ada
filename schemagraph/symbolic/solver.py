"""Solves conditions on one symbol exactly.

With `x = period * k + residue`, every floor division is linear in `k`, and what remains is linear between
the points where a comparison changes sign. So each residue is a few straight pieces, however large `x` is.
"""

import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from schemagraph.symbolic.conditions import (
    UNDECIDED,
    Condition,
    Relation,
    Truth,
    all_of,
    any_of,
    at_least,
    at_most,
    equal,
)
from schemagraph.symbolic.expr import Atom, Dim, Expr, as_dim
from schemagraph.symbolic.interning import memoised
from schemagraph.symbolic.intervals import INF, Bound, Kind

_MAX_PERIOD = 2048
_MAX_CLAUSES = 8  # A longer description is no easier to read than the condition itself.

Line = tuple[int, int]
"""A value at the current `k`, and its slope."""


class Unsolvable(Exception):
    """The condition is not piecewise linear in its symbol, or its period is too long."""


class Run(NamedTuple):
    """Solutions one period apart, from `first` to `last`."""

    first: int
    last: Bound


@memoised
def period_of(value: Any) -> int:
    """A step in the symbol over which every floor division in a dim or condition advances evenly."""
    if isinstance(value, Expr):
        return math.lcm(*[period_of(atom) for monomial in value.terms for atom in monomial])
    if not isinstance(value, Atom | Condition):
        return 1
    period = math.lcm(*map(period_of, value.args))
    if isinstance(value, Atom) and value.kind is Kind.FLOORDIV and isinstance(value.args[1], int):
        return period * value.args[1]
    return period


class _Piece:
    """Evaluates at one point, and finds for how many more steps the answer stays on the same line."""

    def __init__(self, point: int, period: int) -> None:
        self.symbol = (point, period)
        self.steps: Bound = INF

    def is_nonnegative(self, value: int, slope: int) -> bool:
        if value >= 0 > slope:
            self.steps = min(self.steps, value // -slope)
        elif value < 0 < slope:
            self.steps = min(self.steps, (-value - 1) // slope)
        return value >= 0

    def holds(self, condition: Condition) -> bool:
        if not condition.is_comparison:
            return (all if condition.relation is Relation.ALL else any)(map(self.holds, condition.args))
        value, slope = self.line(condition.args[0])
        if condition.relation is Relation.NONNEGATIVE:
            return self.is_nonnegative(value, slope)
        is_zero = self.is_nonnegative(value, slope) and self.is_nonnegative(-value, -slope)
        return is_zero == (condition.relation is Relation.ZERO)

    def line(self, dim: Dim) -> Line:
        if isinstance(dim, int):
            return dim, 0
        total_value, total_slope = dim.constant, 0
        for monomial, value in dim.terms.items():
            slope = 0
            for atom in monomial:
                factor, factor_slope = self.atom(atom)
                if slope and factor_slope:
                    raise Unsolvable
                value, slope = value * factor, value * factor_slope + slope * factor
            total_value += value
            total_slope += slope
        return total_value, total_slope

    def atom(self, atom: Atom) -> Line:
        if atom.kind is Kind.SYMBOL:
            return self.symbol
        if atom.kind is Kind.IF:
            return self.line(atom.args[1 if self.holds(atom.args[0]) else 2])
        best, *others = map(self.line, atom.args)
        if atom.kind in (Kind.MIN, Kind.MAX):
            for other in others:
                if self.is_nonnegative(other[0] - best[0], other[1] - best[1]) == (atom.kind is Kind.MAX):
                    best = other
            return best
        [(divisor, divisor_slope)] = others
        if divisor_slope or not divisor or best[1] % divisor:
            raise Unsolvable
        return (best[0] % divisor, 0) if atom.kind is Kind.MOD else (best[0] // divisor, best[1] // divisor)


def runs(condition: Condition, low: int, high: Bound) -> Iterator[Run]:
    """The solutions from `low` to `high`, in runs with a step of `period_of(condition)`."""
    period = period_of(condition)
    if period > _MAX_PERIOD:
        raise Unsolvable
    for start in range(low, int(min(low + period, high + 1))):
        first: int | None = None
        point: Bound = start
        while isinstance(point, int) and point <= high:
            piece = _Piece(point, period)
            if piece.holds(condition):
                first = point if first is None else first
            elif first is not None:
                yield Run(first, point - period)
                first = None
            point += (piece.steps + 1) * period
        if first is not None:
            yield Run(first, high if high == INF else high - (high - first) % period)


@memoised
def is_impossible(truth: Truth, low: int, high: Bound) -> bool:
    """True when it is proved that no value from `low` to `high` meets the condition."""
    if isinstance(truth, bool):
        return not truth
    try:
        return next(runs(truth, low, high), None) is None
    except Unsolvable:
        return False


@memoised
def solutions(condition: Condition, low: int, high: Bound) -> tuple[Run, ...] | None:
    """All of `runs`, or None if they cannot be found."""
    try:
        return tuple(runs(condition, low, high))
    except Unsolvable:
        return None


def nearest(condition: Condition, value: int, low: int) -> list[int]:
    """The closest solution on each side of `value`."""
    period = period_of(condition)
    below, above = [], []
    for first, last in solutions(condition, low, INF) or ():
        if first < value:
            below.append(int(min(last, value - 1 - (value - 1 - first) % period)))
        if last > value:
            above.append(max(first, value + 1 + (first - value - 1) % period))
    return sorted(below)[-1:] + sorted(above)[:1]


@memoised
def describe(condition: Condition, low: int, high: Bound) -> Truth:
    """The same condition as ranges and remainders, for a symbol known to lie from `low` to `high`."""
    found = solutions(condition, low, high)
    if found is None:
        return condition
    period = period_of(condition)
    lasting = [run for run in found if run.last + period > high or run.last == INF]
    # If they make no one pattern, a few small sizes may be exceptions to the pattern of the rest.
    for groups in ([found], [lasting, [run for run in found if run not in lasting]]):
        clauses = [_stretches(condition, group, low, high) for group in groups]
        if not any(clause is UNDECIDED for clause in clauses):
            described = any_of(clauses)
            return described if str(described).count(" or ") < _MAX_CLAUSES else condition
    return condition


def _stretches(condition: Condition, found: Sequence[Run], low: int, high: Bound) -> Truth:
    """The runs as stretches, each with a fixed set of remainders. `UNDECIDED` if they are not like that."""
    [symbol] = map(as_dim, condition.symbols)
    period = period_of(condition)
    stretches: list[list[Run]] = []
    end: Bound = -INF
    for run in sorted(found):
        if run.first > end + period:
            stretches.append([])
        stretches[-1].append(run)
        end = max(end, run.last)
    clauses = []
    for inside in stretches:
        start, end = inside[0].first, max(run.last for run in inside)
        residues = frozenset(run.first % period for run in inside)
        if len(inside) != len(residues) or any(
            first - period >= start or (last != INF and last + period <= end) for first, last in inside
        ):
            return UNDECIDED
        if end - start + 1 == len(inside):
            residues = frozenset(range(period))
        clauses.append(_stretch(symbol, start, end, residues, period, low, high))
    return any_of(clauses)


def _stretch(
    symbol: Dim, start: int, end: Bound, residues: frozenset[int], period: int, low: int, high: Bound
) -> Truth:
    if start == end:
        return equal(symbol, start)
    period = next(
        step
        for step in range(1, period + 1)
        if not period % step and all((residue + step) % period in residues for residue in residues)
    )
    allowed = {residue % period for residue in residues}
    spans = []
    for first in sorted(residue for residue in allowed if residue - 1 not in allowed):
        last = next(residue for residue in range(first, period) if residue + 1 not in allowed)
        spans.append(_between(symbol % period, first, last, 0, period - 1))
    # A bound is left out when the remainders already rule out everything beyond it.
    if not any(value % period in allowed for value in range(max(low, start - period), start)):
        start = low
    if end != INF and not any(
        x % period in allowed for x in range(int(end) + 1, int(min(high, end + period)) + 1)
    ):
        end = high
    return all_of([_between(symbol, start, end, low, high), any_of(spans)])


def _between(value: Dim, first: int, last: Bound, low: int, high: Bound) -> Truth:
    if first == last and low != high:
        return equal(value, first)
    return all_of([first == low or at_least(value, first), last == high or at_most(value, int(last))])
