"""Writes expressions and conditions in Python's syntax, the way a person would."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from schemagraph.symbolic.intervals import Kind


class Factor(Protocol):
    """An `Atom`, as far as printing needs one."""

    kind: Kind
    args: tuple[Any, ...]


class Sum(Protocol):
    """An `Expr`, as far as printing needs one."""

    constant: int

    @property
    def terms(self) -> Mapping[Any, int]: ...
    @property
    def atom(self) -> Factor | None: ...
    def factorised(self) -> tuple[int | Sum, int | Sum] | None: ...


Term = tuple[int, list[tuple[str, bool]]]
"""A coefficient, and each factor's text with whether it needs brackets beside another."""


def render(dim: Sum) -> str:
    """An expression's text. Prefer `str`, which remembers it."""
    if dim.atom and dim.atom.kind is Kind.IF:
        return _factor(dim.atom)[0][1:-1]
    if len(dim.terms) == 1 and dim.constant:
        # `(h + 1) // 2 - 1` is shorter as `(h - 1) // 2`.
        [((atom, *others), coefficient)] = dim.terms.items()
        if coefficient == 1 and not others and _divides_by_number(atom) and atom.args[0].constant:
            return f"({atom.args[0] + dim.constant * atom.args[1]}) // {atom.args[1]}"
    expanded = _sum(*_terms(dim))
    return min(expanded, _factored(dim) or expanded, key=len)


def _factored(expr: Sum) -> str | None:
    """A product of sums as one, such as `(h + 1) * (w + 1)`."""
    if not (factors := expr.factorised()):
        return None
    return " * ".join(map(_multiplicand, sorted(factors, key=lambda part: (_term_count(part), str(part)))))


def _term_count(dim: int | Sum) -> int:
    return int(dim != 0) if isinstance(dim, int) else len(dim.terms) + bool(dim.constant)


def _multiplicand(dim: int | Sum) -> str:
    if isinstance(dim, int) or dim.atom:
        return _operand(dim)
    is_product = _term_count(dim) == 1 or str(dim) == _factored(dim)
    return str(dim) if is_product else f"({dim})"


def render_comparison(expr: Sum, operator: str) -> str:
    """The text of `expr OPERATOR 0`, with the symbols on the left and no minus sign that can be avoided."""
    terms, constant = _terms(expr)
    left = [term for term in terms if term[0] > 0]
    right = [(-coefficient, factors) for coefficient, factors in terms if coefficient < 0]
    if not left:
        left, right, constant = right, left, -constant
        operator = "<=" if operator == ">=" else operator
    if right and constant > 0:
        return f"{_sum(left, constant)} {operator} {_sum(right, 0)}"
    return f"{_sum(left, 0)} {operator} {_sum(right, -constant)}"


def _divides_by_number(atom: Factor) -> bool:
    return atom.kind is Kind.FLOORDIV and isinstance(atom.args[1], int)


def _terms(expr: Sum) -> tuple[list[Term], int]:
    """The terms and the constant, with `a - b * (a // b)` restored to `a % b`."""
    terms = {**expr.terms, (): expr.constant}
    remainders: list[Term] = []
    for monomial, coefficient in expr.terms.items():
        atom = monomial[0]
        if (
            len(monomial) == 1
            and monomial in terms
            and _divides_by_number(atom)
            and not coefficient % atom.args[1]
        ):
            dividend, divisor = atom.args
            times = -coefficient // divisor
            if all(terms.get(term) == times * factor for term, factor in dividend.terms.items()):
                for term in (monomial, *dividend.terms):
                    del terms[term]
                terms[()] = terms[()] - times * dividend.constant
                remainders.append((times, [(f"{_operand(dividend)} % {divisor}", True)]))
    constant = terms.pop(())
    return [(coefficient, _factors(term)) for term, coefficient in terms.items()] + remainders, constant


def _factors(monomial: Sequence[Factor]) -> list[tuple[str, bool]]:
    return list(map(_factor, monomial))


def _factor(atom: Factor) -> tuple[str, bool]:
    match atom.kind:
        case Kind.SYMBOL:
            return atom.args[0], False
        case Kind.MIN | Kind.MAX:
            return f"{atom.kind}({', '.join(map(str, atom.args))})", False
        case Kind.IF:
            test, *branches = atom.args
            then, otherwise = (_operand(dim) if " if " in str(dim) else dim for dim in branches)
            return f"({then} if {test} else {otherwise})", False
        case _:
            operator = "%" if atom.kind is Kind.MOD else "//"
            return f"{_operand(atom.args[0])} {operator} {_operand(atom.args[1])}", True


def _operand(dim: int | Sum) -> str:
    if isinstance(dim, int):
        return str(dim)
    if dim.atom and dim.atom.kind not in (Kind.FLOORDIV, Kind.MOD):
        return _factor(dim.atom)[0]
    return f"({dim})"


def _sum(terms: list[Term], constant: int) -> str:
    signed = []
    for coefficient, factors in terms:
        alone = abs(coefficient) == len(factors) == 1
        texts = [f"({text})" if loose and not alone else text for text, loose in factors]
        text = " * ".join(texts if abs(coefficient) == 1 else [str(abs(coefficient)), *texts])
        signed.append((coefficient < 0, text, alone and factors[0][1]))
    if constant or not terms:
        signed.append((constant < 0, str(abs(constant)), False))
    (negative, text, loose), *others = sorted(signed, key=lambda term: term[0])
    first = text if not negative else f"-({text})" if loose else f"-{text}"
    return first + "".join(f" {'-' if negative else '+'} {text}" for negative, text, _ in others)
