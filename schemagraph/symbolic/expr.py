"""Integer expressions in one canonical form, and the arithmetic that keeps them so."""

from __future__ import annotations

import math
import operator
from collections.abc import Iterable
from typing import Any, TypeAlias

from schemagraph.limits import MAX_EXPRESSION_LENGTH, MAX_EXPRESSION_PARTS
from schemagraph.symbolic.interning import intern, memoised
from schemagraph.symbolic.intervals import INF, Bound, Kind, composite_range, sum_range
from schemagraph.symbolic.printing import render

Monomial: TypeAlias = "tuple[Atom, ...]"
Terms: TypeAlias = "dict[Monomial, int]"


_NO_SYMBOLS: frozenset[Any] = frozenset()
_MAX_COEFFICIENT = 2**256


class Atom:
    """A factor that sums and products treat as opaque.

    `args` is `(name,)` for a symbol, `(condition, then, otherwise)` for a choice, and otherwise the operands.
    """

    __slots__ = ("__weakref__", "args", "branch_free", "high", "key", "kind", "low", "symbols")

    def __init__(self, key: str, kind: Kind, args: tuple[Any, ...], low: Bound, high: Bound) -> None:
        self.key, self.kind, self.args, self.low, self.high = key, kind, args, low, high
        self.symbols: frozenset[Atom]
        self.branch_free: bool
        """True when it is made of symbols and division by numbers alone, so has no cases to decide."""
        if kind is Kind.SYMBOL:
            self.symbols, self.branch_free = frozenset([self]), True
        elif kind is Kind.FLOORDIV and isinstance(args[1], int):
            self.symbols, self.branch_free = args[0].symbols, args[0].branch_free
        else:
            self.symbols, self.branch_free = _NO_SYMBOLS.union(*map(symbols_of, args)), False

    def __repr__(self) -> str:
        return self.key


class Expr:
    """`constant` plus a sum of integer coefficients times products of atoms.

    Invariants: there is at least one term (constants are plain `int`), no coefficient is zero, and terms
    and factors are sorted by key. Expressions are interned, so `==` is identity: it says that two are
    written alike, not that they are equal. `conditions.equal` and `Facts` answer that.

    `UNKNOWN` is the exception. It stands for any integer, and absorbs whatever it is combined with.
    """

    __slots__ = (
        "__weakref__", "atom", "branch_free", "constant", "high", "key", "low", "symbols", "terms", "text",
    )  # fmt: skip

    def __init__(self, key: str, terms: Terms, constant: int) -> None:
        self.key, self.terms, self.constant = key, terms, constant
        self.text = "" if terms else "?"
        """Caches `repr`."""
        symbols, branch_free = _NO_SYMBOLS, True
        for monomial in terms:
            for factor in monomial:
                symbols = symbols | factor.symbols if symbols else factor.symbols
                branch_free = branch_free and factor.branch_free
        self.symbols: frozenset[Atom] = symbols
        self.branch_free = branch_free
        self.atom: Atom | None = None
        """Set when the expression is just one atom."""
        self.low: Bound
        self.high: Bound
        if not constant and len(terms) == 1 and len(monomial) == 1 and terms[monomial] == 1:
            self.atom, self.low, self.high = factor, factor.low, factor.high
        else:
            self.low, self.high = sum_range(terms, constant, _own_range) if terms else (-INF, INF)

    def __add__(self, other: Dim) -> Dim:
        return _add(self, other, 1) if other else self

    def __sub__(self, other: Dim) -> Dim:
        return _add(self, other, -1) if other else self

    def __rsub__(self, other: int) -> Dim:
        return _add(other, self, -1)

    def __neg__(self) -> Dim:
        return _add(0, self, -1)

    def __mul__(self, other: Dim) -> Dim:
        return _multiply(self, other)

    def __floordiv__(self, other: Dim) -> Dim:
        return floordiv(self, other)

    def __rfloordiv__(self, other: int) -> Dim:
        return floordiv(other, self)

    def __mod__(self, other: Dim) -> Dim:
        return modulo(self, other)

    def __rmod__(self, other: int) -> Dim:
        return modulo(other, self)

    __radd__ = __add__
    __rmul__ = __mul__

    def factorised(self) -> tuple[Dim, Dim] | None:
        """Two factors whose product this sum is, if dividing by the coefficient of one atom finds them."""
        longest = max(self.terms, key=len)
        if len(longest) < 2 or len(self.terms) + bool(self.constant) < 2:
            return None
        for atom in longest:
            factor, _ = split(self, atom)
            if isinstance(factor, Expr) and (quotient := exact_quotient(self, factor)) is not None:
                return factor, quotient
        return None

    def __repr__(self) -> str:
        if not self.text:
            self.text = render(self)
        return self.text


Dim: TypeAlias = int | Expr

UNKNOWN = Expr("?", {}, 0)
"""A size or value of which nothing is known. Two of them need not be equal."""


def symbols_of(value: Any) -> frozenset[Atom]:
    """The symbols in a dim or a condition."""
    return getattr(value, "symbols", _NO_SYMBOLS)


def key_of(value: Any) -> str:
    """Text that identifies a dim or a condition, the same on every run."""
    return str(value) if isinstance(value, int) else value.key


def range_of(dim: Dim) -> tuple[Bound, Bound]:
    """Bounds that follow from the symbols' own ranges."""
    return (dim, dim) if isinstance(dim, int) else (dim.low, dim.high)


_own_range = operator.attrgetter("low", "high")
_key = operator.attrgetter("key")


def from_terms(terms: Terms, constant: int = 0) -> Dim:
    """The canonical form of a sum. The empty monomial counts towards the constant."""
    keyed = []
    for monomial, coefficient in terms.items():
        if not monomial:
            constant += coefficient
        elif abs(coefficient) > _MAX_COEFFICIENT:
            return UNKNOWN
        elif coefficient:
            factors = monomial[0].key if len(monomial) == 1 else "*".join(map(_key, monomial))
            keyed.append((f"{factors}*{coefficient}+", monomial, coefficient))
    if not keyed:
        return constant
    keyed.sort()
    prefix, ordered = "", {}
    for text, monomial, coefficient in keyed:
        prefix += text
        ordered[monomial] = coefficient
    return _expr(prefix, ordered, constant)


def _expr(prefix: str, terms: Terms, constant: int) -> Expr:
    if len(prefix) > MAX_EXPRESSION_LENGTH or abs(constant) > _MAX_COEFFICIENT:
        return UNKNOWN
    return intern(Expr, f"{prefix}{constant}", terms, constant)


def terms_of(dim: Dim) -> Terms:
    """A fresh copy of the terms, with the constant under the empty monomial."""
    if isinstance(dim, int):
        return {(): dim} if dim else {}
    return {**dim.terms, (): dim.constant} if dim.constant else dict(dim.terms)


@memoised
def symbol(name: str, at_least: int = 1) -> Expr:
    """A named size. Inputs' sizes are at least 1, and sizes that depend on data at least 0."""
    made = as_dim(intern(Atom, f"{name}@{at_least}", Kind.SYMBOL, (name,), at_least, INF))
    made.text = made.text if made is UNKNOWN else name
    return made


@memoised
def as_dim(atom: Atom) -> Expr:
    """An atom as an expression."""
    return _expr(f"{atom.key}*1+", {(atom,): 1}, 0)


def composite(kind: Kind, *args: Any) -> Dim:
    """An atom as given. The functions below simplify first, and are the ones to call."""
    low, high = composite_range(kind, [range_of(arg) for arg in args[kind is Kind.IF :]])
    if low == high:
        return int(low)
    key = f"~{kind}({','.join(map(key_of, args))})"
    if key.count("~") > MAX_EXPRESSION_PARTS:
        return UNKNOWN
    return as_dim(intern(Atom, key, kind, args, low, high))


def _sorted(atoms: Iterable[Atom]) -> Monomial:
    return tuple(sorted(atoms, key=_key))


@memoised
def _add(left: Dim, right: Dim, sign: int) -> Dim:
    if left is UNKNOWN or right is UNKNOWN:
        return UNKNOWN
    if isinstance(right, int) and isinstance(left, Expr):
        return _expr(left.key[: left.key.rindex("+") + 1], left.terms, left.constant + sign * right)
    terms = terms_of(left)
    for monomial, coefficient in terms_of(right).items():
        terms[monomial] = terms.get(monomial, 0) + sign * coefficient
    return _as_one_staircase(from_terms(terms))


def _as_one_staircase(dim: Dim) -> Dim:
    """Where a sum of `(x + a) // b` rises in even steps, the one such term that equals it.

    So `h + h % 2` becomes `2 * ((h + 1) // 2)`, and what is computed from it stays short.
    """
    if isinstance(dim, int) or len(dim.terms) < 2 or len(dim.symbols) != 1:
        return dim
    [variable] = dim.symbols
    stairs = []
    for (atom, *others), height in dim.terms.items():
        dividend: Any
        dividend, width = atom.args if atom.kind is Kind.FLOORDIV else (as_dim(atom), 1)
        if others or not isinstance(width, int) or dividend.terms != {(variable,): 1}:
            return dim
        stairs.append((width - dividend.constant, width, height))
    period = math.lcm(*[width for _, width, _ in stairs])
    if period > 1024:
        return dim
    rises: dict[int, int] = {}
    for first, width, height in stairs:
        for point in range(first, period + 1, width):
            rises[point] = rises.get(point, 0) + height
    points = sorted(point for point, height in rises.items() if height)
    if not points:
        return dim.constant
    width, height = period // len(points), rises[points[0]]
    if points != list(range(points[0], period + 1, width)) or period % len(points) or points[0] > width:
        return dim
    if any(rises[point] != height for point in points):
        return dim
    return height * floordiv(as_dim(variable) + (width - points[0]), width) + dim.constant


@memoised
def _multiply(left: Expr, right: Dim) -> Dim:
    if right == 0:
        return 0
    if right == 1:
        return left
    if left is UNKNOWN or right is UNKNOWN:
        return UNKNOWN
    terms: Terms = {}
    others = terms_of(right).items()
    for monomial, coefficient in terms_of(left).items():
        for other, factor in others:
            merged = _sorted(monomial + other) if monomial and other else monomial or other
            terms[merged] = terms.get(merged, 0) + coefficient * factor
    return from_terms(terms)


def product(dims: Iterable[Dim]) -> Dim:
    """The product of `dims`; 1 if there are none."""
    number = 1
    symbolic: Dim = 1
    for dim in dims:
        if isinstance(dim, int):
            number *= dim
        else:
            symbolic = dim * symbolic
    return symbolic * number


def total(dims: Iterable[Dim]) -> Dim:
    """The sum of `dims`, made in one step however many they are."""
    number, symbolic = 0, []
    for dim in dims:
        if isinstance(dim, int):
            number += dim
        else:
            symbolic.append(dim)
    if len(symbolic) < 3:
        return sum(symbolic, number)
    terms: Terms = {}
    for dim in symbolic:
        for monomial, coefficient in terms_of(dim).items():
            terms[monomial] = terms.get(monomial, 0) + coefficient
    return UNKNOWN if UNKNOWN in symbolic else _as_one_staircase(from_terms(terms, number))


def without(monomial: Monomial, factors: Monomial) -> Monomial | None:
    """`monomial` divided by `factors`, if it has them all."""
    left = list(monomial)
    for factor in factors:
        if factor not in left:
            return None
        left.remove(factor)
    return tuple(left)


def split(expr: Expr, atom: Atom) -> tuple[Dim, Dim]:
    """The `factor` and `rest` for which `expr` is `factor * atom + rest`."""
    factor: Terms = {}
    rest: Terms = {}
    for monomial, coefficient in expr.terms.items():
        reduced = without(monomial, (atom,))
        if reduced is None:
            rest[monomial] = coefficient
        else:
            factor[reduced] = coefficient
    return from_terms(factor), from_terms(rest, expr.constant)


@memoised
def exact_quotient(dividend: Dim, divisor: Dim) -> Dim | None:
    """The quotient, when long division of the polynomials leaves nothing over."""
    if dividend is UNKNOWN or divisor is UNKNOWN or divisor == 0:
        return None
    if isinstance(divisor, int):
        coefficients = terms_of(dividend).values()
        return None if math.gcd(*coefficients) % divisor else floordiv(dividend, divisor)

    def rank(monomial: Monomial) -> tuple[int, list[str]]:
        return len(monomial), [atom.key for atom in reversed(monomial)]

    remainder, divisor_terms = terms_of(dividend), terms_of(divisor)
    lead = max(divisor_terms, key=rank)
    quotient: Terms = {}
    while remainder:
        top = max(remainder, key=rank)
        step = without(top, lead)
        factor, left_over = divmod(remainder[top], divisor_terms[lead])
        if step is None or left_over or len(quotient) > 256:
            return None
        quotient[step] = factor
        for monomial, coefficient in divisor_terms.items():
            merged = _sorted(monomial + step)
            remainder[merged] = remainder.get(merged, 0) - factor * coefficient
            if not remainder[merged]:
                del remainder[merged]
    return from_terms(quotient)


@memoised
def floordiv(dividend: Dim, divisor: Dim) -> Dim:
    """Python's `//`. The divisor is taken not to be zero."""
    if dividend is UNKNOWN or divisor is UNKNOWN or divisor == 0:
        return UNKNOWN
    if divisor == 1:
        return dividend
    if range_of(divisor)[1] < 0:
        return floordiv(-dividend, -divisor)
    if isinstance(divisor, int):
        return dividend // divisor if isinstance(dividend, int) else _floordiv_by_number(dividend, divisor)
    if (quotient := exact_quotient(dividend, divisor)) is not None:
        return quotient
    if len(terms_of(divisor)) == 1 and range_of(divisor)[0] > 0:  # (a * b + c) // b is a + c // b.
        multiples = (exact_quotient(from_terms(dict([term])), divisor) for term in terms_of(dividend).items())
        if whole := total(each for each in multiples if each is not None):
            return whole + floordiv(dividend - whole * divisor, divisor)
    common = common_factor(dividend, divisor)
    if common != 1:
        return floordiv(floordiv(dividend, common), floordiv(divisor, common))
    return composite(Kind.FLOORDIV, dividend, divisor)


def common_factor(*dims: Dim) -> Dim:
    """The largest single term that divides every term of `dims`."""
    terms = [term for dim in dims for term in terms_of(dim).items()]
    shared = terms[0][0]
    for monomial, _ in terms[1:]:
        kept: Monomial = ()
        for atom in shared:
            if without(monomial, (*kept, atom)) is not None:
                kept += (atom,)
        shared = kept
    return from_terms({shared: math.gcd(*[coefficient for _, coefficient in terms])})


def _floordiv_by_number(dividend: Expr, divisor: int) -> Dim:
    """Leaves a dividend with no multiple of the divisor, no factor in common, and a constant below it."""
    carried, constant = divmod(dividend.constant, divisor)
    whole = {term: factor // divisor for term, factor in dividend.terms.items() if not factor % divisor}
    rest = {term: factor for term, factor in dividend.terms.items() if term not in whole}
    outside = from_terms(whole, carried)
    if not rest:
        return outside
    common = math.gcd(divisor, *rest.values())
    divisor //= common
    constant //= common
    if common > 1:
        rest = {term: factor // common for term, factor in rest.items()}
    if max(rest.values()) < 0:
        return outside - floordiv(divisor - 1 - from_terms(rest, constant), divisor)
    for monomial, factor in rest.items():
        atom = monomial[0]
        if factor == len(monomial) == 1 and atom.kind is Kind.FLOORDIV and isinstance(atom.args[1], int):
            inner, step = atom.args  # (a // b + c) // d is (a + b * c) // (b * d).
            others = from_terms({**rest, monomial: 0}, constant)
            return outside + floordiv(inner + step * others, step * divisor)
    return outside + composite(Kind.FLOORDIV, from_terms(rest, constant), divisor)


def modulo(dividend: Dim, divisor: Dim) -> Dim:
    """Python's `%`. By a number it is written with `//`, so that padding to a multiple cancels out."""
    quotient = floordiv(dividend, divisor)
    if quotient is UNKNOWN or isinstance(divisor, int) or exact_quotient(dividend, divisor) is not None:
        return dividend - quotient * divisor
    return composite(Kind.MOD, dividend, divisor)


def ceildiv(dividend: Dim, divisor: Dim) -> Dim:
    """Division that rounds up."""
    if range_of(divisor)[0] >= 0:
        return floordiv(dividend + (divisor - 1), divisor)
    return -floordiv(-dividend, divisor)
