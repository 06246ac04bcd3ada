"""Rebuilds expressions and conditions with their symbols replaced."""

from collections.abc import Callable, Iterable, Mapping

from schemagraph.symbolic.conditions import (
    UNDECIDED,
    Relation,
    Truth,
    all_of,
    any_of,
    at_least,
    choose,
    equal,
    unequal,
)
from schemagraph.symbolic.expr import UNKNOWN, Atom, Dim, Expr, as_dim, floordiv, modulo, product, total
from schemagraph.symbolic.extrema import maximum, minimum
from schemagraph.symbolic.intervals import Kind

OPERATIONS: dict[Kind, Callable[..., Dim]] = {
    Kind.FLOORDIV: floordiv,
    Kind.MOD: modulo,
    Kind.MIN: minimum,
    Kind.MAX: maximum,
}
COMPARISONS: dict[Relation, Callable[[Dim, Dim], Truth]] = {
    Relation.NONNEGATIVE: at_least,
    Relation.ZERO: equal,
    Relation.NONZERO: unequal,
}
JOINS: dict[Relation, Callable[[Iterable[Truth]], Truth]] = {Relation.ALL: all_of, Relation.ANY: any_of}


def map_atoms(expr: Expr, replace: Callable[[Atom], Dim]) -> Dim:
    """`expr` with each of its outermost atoms replaced."""
    if expr.atom:
        return replace(expr.atom)
    replaced = {atom: replace(atom) for monomial in expr.terms for atom in monomial}
    if all(isinstance(new, Expr) and new.atom is atom for atom, new in replaced.items()):
        return expr
    terms = [product([factor, *map(replaced.__getitem__, term)]) for term, factor in expr.terms.items()]
    return total([expr.constant, *terms])


def substitute(dim: Dim, values: Mapping[str, Dim]) -> Dim:
    """`dim` with the named symbols replaced. With a number for each, that evaluates it."""
    if isinstance(dim, int) or dim is UNKNOWN:
        return dim

    def replace(atom: Atom) -> Dim:
        if atom.kind is Kind.SYMBOL:
            return values[atom.args[0]] if atom.args[0] in values else as_dim(atom)
        if atom.kind is Kind.IF:
            test, then, otherwise = atom.args
            return choose(
                substitute_in(test, values), substitute(then, values), substitute(otherwise, values)
            )
        return OPERATIONS[atom.kind](*[substitute(operand, values) for operand in atom.args])

    return map_atoms(dim, replace)


def substitute_in(truth: Truth, values: Mapping[str, Dim]) -> Truth:
    """`substitute`, for a condition."""
    if isinstance(truth, bool) or truth is UNDECIDED:
        return truth
    if truth.is_comparison:
        return COMPARISONS[truth.relation](substitute(truth.args[0], values), 0)
    return JOINS[truth.relation](substitute_in(part, values) for part in truth.args)
