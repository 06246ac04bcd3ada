"""Rewrites a condition readably: as ranges and remainders of one symbol, or of one sum, at a time."""

from fractions import Fraction

from schemagraph.symbolic import solver
from schemagraph.symbolic.conditions import Condition, Relation, Truth, all_of, at_least, equal
from schemagraph.symbolic.expr import Atom, Dim, Expr, as_dim, product, symbol, symbols_of, total
from schemagraph.symbolic.facts import Facts, is_bound
from schemagraph.symbolic.intervals import INF
from schemagraph.symbolic.rewriting import JOINS, substitute, substitute_in


def restate(facts: Facts, truth: Truth) -> Truth:
    """A condition that is equivalent to `truth` given `facts`, and as easy to read as we can make it."""
    reduced = facts.reduce(truth)
    if isinstance(reduced, bool) or not reduced.symbols or is_bound(reduced):
        return reduced
    if len(reduced.symbols) == 1:
        low, high = facts.symbol_range(*reduced.symbols)
        return solver.describe(reduced, int(low), high)
    if reduced.relation is Relation.ZERO and (parts := _factor_by_factor(facts, reduced.args[0])):
        return all_of(restate(facts, part) for part in parts)
    if not _is_linear(reduced) and (of_sum := _as_one_sum(reduced)) is not None:
        return facts.reduce(of_sum)
    if reduced.is_comparison:
        return reduced
    groups: dict[object, list[Condition]] = {}
    for part in reduced.args:
        groups.setdefault(part.symbols if len(part.symbols) == 1 else part, []).append(part)
    join = JOINS[reduced.relation]
    return join(restate(facts, join(group)) for group in groups.values())


def _is_linear(condition: Condition) -> bool:
    if not condition.is_comparison:
        return all(map(_is_linear, condition.args))
    return all(len(term) == 1 and term[0] in condition.symbols for term in condition.args[0].terms)


def _as_one_sum(condition: Condition) -> Truth | None:
    """Solves a condition whose symbols occur only as their sum, such as `past + sequence`."""
    first, *others = symbols = sorted(condition.symbols, key=lambda each: each.key)
    whole = symbol("+", least := sum(int(each.low) for each in symbols))
    of_sum = substitute_in(condition, {first.args[0]: whole - total(map(as_dim, others))})
    if not isinstance(of_sum, Condition) or of_sum.symbols != whole.symbols:
        return None
    return substitute_in(solver.describe(of_sum, least, INF), {"+": total(map(as_dim, symbols))})


def _factor_by_factor(facts: Facts, zero: Expr) -> list[Truth]:
    """`h * w == 4 * (h // 2) * (w // 2)` needs `h == 2 * (h // 2)`, and the same of `w`.

    Two products of positive factors, of which each on one side is at least its partner, are equal only if
    every pair is. Partners are the factors in the same symbol, scaled to rise at the same rate.
    """
    if zero.constant or len(zero.terms) != 2:
        return []
    (left, left_scale), (right, right_scale) = zero.terms.items()
    if any(len(atom.symbols) != 1 for atom in (*left, *right)):
        return []
    pairs, ratio = [], Fraction(-right_scale, left_scale)
    for each in sorted(zero.symbols, key=lambda each: each.key):
        one, other = (_factors_in(each, side) for side in (left, right))
        rates = [_rate(side, each) for side in (one, other)]
        if min(rates) <= 0:
            return []
        scale = rates[0] / rates[1]
        pairs.append((one * scale.denominator, other * scale.numerator))
        ratio /= scale
    for ordered in (pairs, [pair[::-1] for pair in pairs]) if ratio == 1 else ():
        if all(
            facts.decide(all_of([at_least(larger, smaller), at_least(larger, 1)]))
            for larger, smaller in ordered
        ):
            return [equal(*pair) for pair in pairs]
    return []


def _factors_in(variable: Atom, monomial: tuple[Atom, ...]) -> Dim:
    return product(as_dim(atom) for atom in monomial if variable in atom.symbols)


def _rate(dim: Dim, variable: Atom) -> Fraction:
    """How much `dim` rises over one period. Only a guess at the scale: the comparison is proved."""
    period = solver.period_of(dim) if symbols_of(dim) else 1
    before, after = (substitute(dim, {variable.args[0]: count * period}) for count in (1, 2))
    return (
        Fraction(after - before, period) if isinstance(before, int) and isinstance(after, int) else Fraction()
    )
