"""Conditions on integer expressions. One that is evidently true or false is a plain `bool`."""

from __future__ import annotations

import math
from collections.abc import Iterable
from enum import StrEnum
from typing import Any, NoReturn, TypeAlias

from schemagraph.limits import MAX_EXPRESSION_LENGTH
from schemagraph.symbolic.expr import (
    UNKNOWN,
    Atom,
    Dim,
    Expr,
    as_dim,
    common_factor,
    composite,
    floordiv,
    from_terms,
    key_of,
    range_of,
    split,
    symbols_of,
)
from schemagraph.symbolic.interning import intern, memoised
from schemagraph.symbolic.intervals import Kind
from schemagraph.symbolic.printing import render_comparison


class Relation(StrEnum):
    """The first three compare one expression with zero; the others join conditions."""

    NONNEGATIVE = ">="
    ZERO = "=="
    NONZERO = "!="
    ALL = "and"
    ANY = "or"


class Condition:
    """An interned condition with no negation in it. Combine them with `all_of`, `any_of` and `negate`."""

    __slots__ = ("__weakref__", "args", "key", "relation", "symbols")

    def __init__(self, key: str, relation: Relation, args: tuple[Any, ...]) -> None:
        self.key, self.relation, self.args = key, relation, args
        self.symbols: frozenset[Atom] = frozenset().union(*map(symbols_of, args))

    @property
    def is_comparison(self) -> bool:
        return self.relation is not Relation.ALL and self.relation is not Relation.ANY

    def __bool__(self) -> NoReturn:
        raise TypeError(f"`{self}` depends on sizes: decide it, require it, or `choose` by it")

    def __repr__(self) -> str:
        if self is UNDECIDED:
            return "?"
        if self.is_comparison:
            return render_comparison(self.args[0], self.relation)
        texts = [str(part) if part.is_comparison else f"({part})" for part in self.args]
        return f" {self.relation} ".join(sorted(texts, key=lambda text: (len(text), text)))


Truth: TypeAlias = bool | Condition

UNDECIDED = Condition("?", Relation.ZERO, (UNKNOWN,))
"""A condition of which nothing is known, because it involves `UNKNOWN` or a tensor's data."""


def _condition(relation: Relation, *args: Any) -> Condition:
    key = f"{relation}({','.join(map(key_of, args))})"
    if UNKNOWN in args or len(key) > MAX_EXPRESSION_LENGTH:
        return UNDECIDED
    return intern(Condition, key, relation, args)


def at_least(left: Dim, right: Dim) -> Truth:
    """`left >= right`."""
    if isinstance(right, int):
        if isinstance(left, int):
            return left >= right
        if left.low >= right:
            return True
    elif isinstance(left, int) and left < right.low:
        return False
    return _nonnegative(left - right)


def at_most(left: Dim, right: Dim) -> Truth:
    """`left <= right`."""
    return at_least(right, left)


def greater(left: Dim, right: Dim) -> Truth:
    """`left > right`."""
    return at_least(left, right + 1)


def less(left: Dim, right: Dim) -> Truth:
    """`left < right`."""
    return at_least(right, left + 1)


def equal(left: Dim, right: Dim) -> Truth:
    """`left == right`."""
    if isinstance(right, int):
        if isinstance(left, int):
            return left == right
        if left.low > right:
            return False
    return (left is right and left is not UNKNOWN) or _zero(left - right)


def unequal(left: Dim, right: Dim) -> Truth:
    """`left != right`."""
    return negate(equal(left, right))


def divisible(dividend: Dim, divisor: Dim) -> Truth:
    """`dividend % divisor == 0`."""
    return equal(dividend % divisor, 0) if divisor != 0 else False


@memoised
def _nonnegative(value: Dim) -> Truth:
    low, high = range_of(value)
    if isinstance(value, int) or low >= 0 or high < 0:
        return low >= 0
    if value is UNKNOWN:
        return UNDECIDED
    if (common := math.gcd(*value.terms.values())) > 1:
        return _nonnegative(floordiv(value, common))
    if (factor := _positive_factor(value)) != 1:
        return _nonnegative(floordiv(value, factor))
    ((atom, *others), sign), *more = value.terms.items()
    if not more and not others:
        if atom.kind is Kind.FLOORDIV and isinstance(divisor := atom.args[1], int):
            return _nonnegative(sign * atom.args[0] + value.constant * divisor + (sign < 0) * (divisor - 1))
        if atom.kind in (Kind.MIN, Kind.MAX):
            parts = [_nonnegative(sign * operand + value.constant) for operand in atom.args]
            return all_of(parts) if (atom.kind is Kind.MIN) == (sign > 0) else any_of(parts)
    return _condition(Relation.NONNEGATIVE, value)


@memoised
def _zero(value: Dim) -> Truth:
    low, high = range_of(value)
    if isinstance(value, int) or low > 0 or high < 0:
        return value == 0
    if value is UNKNOWN:
        return UNDECIDED
    if value.constant % math.gcd(*value.terms.values()):
        return False
    if (factor := _positive_factor(value)) != 1:
        return _zero(floordiv(value, factor))
    if next(iter(value.terms.values())) < 0:
        return _zero(-value)
    for (atom, *others), sign in value.terms.items():
        if abs(sign) == 1 and not others and atom.kind in (Kind.MIN, Kind.MAX):
            target = as_dim(atom) - sign * value
            if target in atom.args or isinstance(target, int):  # min(a, b) == a says a <= b.
                compare = at_most if atom.kind is Kind.MIN else at_least
                if atom.kind is Kind.MAX and all(at_least(each, target) is True for each in atom.args):
                    return all_of(equal(target, operand) for operand in atom.args)
                reached = any_of(equal(target, operand) for operand in atom.args)
                return all_of([reached, *(compare(target, operand) for operand in atom.args)])
    if len(value.terms) == 1 and not others and atom.kind is Kind.IF:
        factor, rest = split(value, atom)
        test, then, otherwise = atom.args
        return choose_truth(test, _zero(factor * then + rest), _zero(factor * otherwise + rest))
    return _condition(Relation.ZERO, value)


def _positive_factor(value: Expr) -> Dim:
    """The part of the terms' common factor that cannot be zero or negative."""
    factor = math.gcd(value.constant, *value.terms.values()) if value.constant else common_factor(value)
    if isinstance(factor, int):
        return factor
    [(monomial, coefficient)] = factor.terms.items()
    return from_terms({tuple(atom for atom in monomial if atom.low > 0): coefficient})


def negate(truth: Truth) -> Truth:
    """`not truth`."""
    if isinstance(truth, bool):
        return not truth
    match truth.relation:
        case Relation.NONNEGATIVE:
            return _nonnegative(-1 - truth.args[0])
        case Relation.ZERO:
            return _condition(Relation.NONZERO, *truth.args)
        case Relation.NONZERO:
            return _condition(Relation.ZERO, *truth.args)
        case Relation.ALL:
            return any_of(map(negate, truth.args))
        case Relation.ANY:
            return all_of(map(negate, truth.args))


def all_of(truths: Iterable[Truth]) -> Truth:
    """True when every one is."""
    return _join(Relation.ALL, truths, decisive=False)


def any_of(truths: Iterable[Truth]) -> Truth:
    """True when at least one is."""
    return _join(Relation.ANY, truths, decisive=True)


def _join(relation: Relation, truths: Iterable[Truth], decisive: bool) -> Truth:
    parts: set[Condition] = set()
    for truth in truths:
        if truth is decisive:
            return decisive
        if isinstance(truth, Condition):
            parts.update(truth.args if truth.relation is relation else (truth,))
    if UNDECIDED in parts:
        return UNDECIDED
    if len(parts) < 2:
        return parts.pop() if parts else not decisive
    return _condition(relation, *sorted(parts, key=key_of))


def follows_from_inputs(value: Dim | Truth) -> bool:
    """True for a dim or a condition that the inputs' sizes settle: not unknown, and not dependent on data."""
    return value is not UNKNOWN and value is not UNDECIDED and all(each.low > 0 for each in symbols_of(value))


def conjuncts(condition: Condition) -> tuple[Condition, ...]:
    """The conditions that must all hold for this one to."""
    return condition.args if condition.relation is Relation.ALL else (condition,)


def choose(test: Truth, then: Dim, otherwise: Dim) -> Dim:
    """`then if test else otherwise`."""
    if isinstance(test, bool):
        return then if test else otherwise
    then, otherwise = _given(test, then, 1), _given(test, otherwise, 2)
    if then == otherwise:
        return then
    if test is UNDECIDED or then is UNKNOWN or otherwise is UNKNOWN:
        return UNKNOWN
    if test.relation is Relation.NONZERO:
        return choose(negate(test), otherwise, then)
    if equal(then, otherwise) is test:
        return otherwise
    return composite(Kind.IF, test, then, otherwise)


def _given(test: Condition, dim: Dim, branch: int) -> Dim:
    """`dim`, or one branch of it if it is itself a choice by `test`."""
    atom = dim.atom if isinstance(dim, Expr) else None
    return atom.args[branch] if atom and atom.kind is Kind.IF and atom.args[0] is test else dim


def choose_truth(test: Truth, then: Truth, otherwise: Truth) -> Truth:
    """`then if test else otherwise`, among conditions."""
    if then is otherwise:
        return then
    return any_of([all_of([test, then]), all_of([negate(test), otherwise])])
