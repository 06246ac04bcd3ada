"""What is known to hold, and what follows from it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from copy import copy as shallow_copy
from typing import Self

from schemagraph.symbolic import solver
from schemagraph.symbolic.conditions import (
    UNDECIDED,
    Condition,
    Relation,
    Truth,
    all_of,
    at_least,
    at_most,
    choose,
    conjuncts,
    negate,
)
from schemagraph.symbolic.expr import (
    UNKNOWN,
    Atom,
    Dim,
    Expr,
    as_dim,
    from_terms,
    split,
    symbols_of,
    total,
    without,
)
from schemagraph.symbolic.extrema import extremum
from schemagraph.symbolic.intervals import INF, Bound, Kind
from schemagraph.symbolic.prover import Prover
from schemagraph.symbolic.rewriting import COMPARISONS, JOINS, OPERATIONS, map_atoms, substitute

_MAX_PER_SYMBOL = 64  # Assumptions kept. Dropping older ones loses some proofs, but is sound.


class Facts:
    """A growing set of assumptions. Every answer is proved from them; what cannot be is left as it was."""

    def __init__(self, symbol_order: Mapping[Atom, int] | None = None) -> None:
        """Of two equal symbols, the earlier in `symbol_order` is kept. Unlisted ones come last."""
        self._symbol_order = symbol_order or {}
        self.revision = 0
        """Grows with each new assumption."""
        self._reset()

    def _reset(self) -> None:
        self._history: list[Truth] = []
        self._ranges: dict[Atom, tuple[Bound, Bound]] = {}
        self._nonnegatives: dict[Atom, tuple[Expr, ...]] = {}
        self._definitions: dict[Atom, Dim] = {}
        self._defined_using: dict[Atom, dict[Atom, None]] = {}
        self._exact_divisions: dict[Atom, None] = {}
        self._conditions: dict[Atom, tuple[Condition, ...]] = {}
        """By symbol, every assumption that its range does not capture."""
        self._rewritten: set[Atom] = set()
        """The symbols in which even a branch-free expression may now simplify."""
        self._clear_caches()

    def _clear_caches(self) -> None:
        self._prover = Prover(self._ranges, self._nonnegatives)
        self._simplified: dict[Expr, Dim] = {}
        self._reduced: dict[Condition, Truth] = {}

    def fork(self) -> Self:
        """A copy whose further assumptions stay its own."""
        copy = shallow_copy(self)
        copy._reset()
        copy._history += self._history
        copy._ranges.update(self._ranges)
        copy._nonnegatives.update(self._nonnegatives)
        copy._definitions.update(self._definitions)
        copy._defined_using = {symbol: dict(users) for symbol, users in self._defined_using.items()}
        copy._exact_divisions.update(self._exact_divisions)
        copy._conditions.update(self._conditions)
        copy._rewritten.update(self._rewritten)
        return copy

    def range(self, dim: Dim) -> tuple[Bound, Bound]:
        """Bounds on `dim`; not always the tightest."""
        return self._prover.range(self.simplify(dim))

    def symbol_range(self, symbol: Atom) -> tuple[Bound, Bound]:
        """The least and greatest value that a symbol may have."""
        return self._prover.atom_range(symbol)

    def simplify(self, dim: Dim) -> Dim:
        """An equal dim, as simple as the facts allow."""
        if isinstance(dim, int) or (dim.branch_free and self._rewritten.isdisjoint(dim.symbols)):
            return dim
        simplified = self._simplified.get(dim)
        if simplified is None:
            simplified = map_atoms(dim, self._simplify_atom)
            for atom in self._exact_divisions:
                simplified = _cancel_division(simplified, atom)
            self._simplified[dim] = simplified
        return simplified

    def _simplify_atom(self, atom: Atom) -> Dim:
        if atom in self._definitions:
            return self.simplify(self._definitions[atom])
        if atom.kind is Kind.SYMBOL:
            return as_dim(atom)
        if atom.kind is Kind.IF:
            return choose(self.reduce(atom.args[0]), *map(self.simplify, atom.args[1:]))
        operands = tuple(map(self.simplify, atom.args))
        if atom.kind in (Kind.MIN, Kind.MAX):
            return extremum(atom.kind, operands, self._prover.is_at_least)
        rebuilt = as_dim(atom) if operands == atom.args else OPERATIONS[atom.kind](*operands)
        low, high = self._prover.range(rebuilt)
        return int(low) if low == high else rebuilt

    def decide(self, truth: Truth) -> bool | None:
        """True if proved, False if refuted, otherwise None."""
        reduced = self.reduce(truth)
        return reduced if isinstance(reduced, bool) else None

    def reduce(self, truth: Truth) -> Truth:
        """An equivalent condition, without the parts that the facts settle."""
        if isinstance(truth, bool) or truth is UNDECIDED:
            return truth
        reduced = self._reduced.get(truth)
        if reduced is None:
            if truth.is_comparison:
                simplified = self.simplify(truth.args[0])
                if simplified is truth.args[0]:
                    reduced = self._compare(truth)
                else:
                    self._reduced[truth] = truth  # Two forms may each simplify to the other.
                    reduced = self.reduce(COMPARISONS[truth.relation](simplified, 0))
            else:
                reduced = JOINS[truth.relation](map(self.reduce, truth.args))
            if isinstance(reduced, Condition) and reduced.symbols:
                reduced = self._look_up(reduced)
            self._reduced[truth] = reduced
        return reduced

    def _compare(self, comparison: Condition) -> Truth:
        [value] = comparison.args
        if _is_linear_in_one(value) and value.symbols.isdisjoint(self._nonnegatives):
            low, high = self._prover.range(value)  # These are tight, so there is nothing more to prove.
            if comparison.relation is Relation.NONNEGATIVE:
                return low >= 0 or (high >= 0 and comparison)
            return comparison if low <= 0 <= high else comparison.relation is Relation.NONZERO
        is_at_least = self._prover.is_at_least
        if comparison.relation is Relation.NONNEGATIVE:
            return is_at_least(value, 0) or (not is_at_least(-1, value) and comparison)
        if is_at_least(value, 1) or is_at_least(-1, value):
            return comparison.relation is Relation.NONZERO
        if is_at_least(value, 0) and is_at_least(0, value):
            return comparison.relation is Relation.ZERO
        return comparison

    def _look_up(self, condition: Condition) -> Truth:
        """Settle a condition that was assumed as it stands, or that is on one symbol."""
        symbol, *others = sorted(condition.symbols, key=lambda each: (each.low, each.key))
        assumed = self._conditions.get(symbol, ())
        if condition in assumed:
            return True
        if assumed and negate(condition) in assumed:
            return False
        if others or (not assumed and condition.is_comparison and _is_linear_in_one(condition.args[0])):
            return condition
        low, high = self._prover.atom_range(symbol)
        known = self._assumed_of_only(symbol)
        for verdict, counterexample in ((False, condition), (True, negate(condition))):
            if solver.is_impossible(all_of([known, counterexample]), int(low), high):
                return verdict
        return condition

    def _assumed_of_only(self, symbol: Atom) -> Truth:
        return all_of(known for known in self._conditions.get(symbol, ()) if len(known.symbols) == 1)

    def assume(self, truth: Truth) -> bool:
        """Take `truth` to hold from now on. If it contradicts the other facts, return False and do not."""
        revision = self.revision
        consistent = self._assume(truth)
        if self.revision != revision and consistent:
            self._history.append(truth)
        elif self.revision != revision:  # Rare, so replaying is cheaper than keeping a copy to go back to.
            history = self._history
            self._reset()
            self._history = [each for each in history if self._assume(each)]
        return consistent

    def limit(self, new_symbol: Expr, at_most: Dim) -> None:
        """A faster `assume`, for an upper bound on a symbol that no other assumption mentions."""
        bound = at_least(self.simplify(at_most), new_symbol)
        if isinstance(bound, Condition) and bound.is_comparison and len(bound.symbols) > 1:
            self._history.append(bound)
            self._record(bound)
        else:
            self.assume(bound)

    def _assume(self, truth: Truth) -> bool:
        reduced = self.reduce(truth)
        if isinstance(reduced, bool) or reduced is UNDECIDED:
            return reduced is not False
        if reduced.relation is Relation.ALL:
            return all(map(self._assume, conjuncts(reduced)))
        self.revision += 1
        if not is_bound(reduced):
            self._record(reduced)
        consistent = self._narrow(reduced) if len(reduced.symbols) == 1 else True
        self._clear_caches()
        if reduced.relation is Relation.ZERO:
            return consistent and self._equate(reduced.args[0])
        return consistent

    def _record(self, condition: Condition) -> None:
        # A condition on a size that depends on data does not constrain the input sizes that it mentions.
        for symbol in [each for each in condition.symbols if each.low < 1] or condition.symbols:
            self._conditions[symbol] = (*self._conditions.get(symbol, ())[-_MAX_PER_SYMBOL:], condition)
            if condition.relation in (Relation.NONNEGATIVE, Relation.ZERO):
                [value] = condition.args
                signs = (value, -value) if condition.relation is Relation.ZERO else (value,)
                self._nonnegatives[symbol] = (*self._nonnegatives.get(symbol, ())[-_MAX_PER_SYMBOL:], *signs)

    def _narrow(self, condition: Condition) -> bool:
        """Shrink the range of the condition's one symbol."""
        [symbol] = condition.symbols
        low, high = self._prover.atom_range(symbol)
        if symbol not in self._conditions:  # So the condition is a bound, and only bounds came before.
            [value] = condition.args
            rising = value.terms[symbol,] > 0
            low, high = (-value.constant, high) if rising else (low, value.constant)
        else:
            combined = all_of([condition, self._assumed_of_only(symbol)])
            found = solver.solutions(combined, int(low), high) if isinstance(combined, Condition) else None
            if found is None:
                found = solver.solutions(condition, int(low), high)
            if not found:
                return found is None
            low, high = min(run.first for run in found), max(run.last for run in found)
        self._ranges[symbol] = (low, high)
        if high != INF:
            self._rewritten.add(symbol)
        return low != high or self._define(symbol, int(low))

    def _equate(self, zero: Expr) -> bool:
        """Use `zero == 0` to write one of its atoms in terms of the others."""
        if self.simplify(zero) is not zero:
            return True
        candidates = []
        for (atom, *others), coefficient in zero.terms.items():
            if others:
                continue
            rest = zero - coefficient * as_dim(atom)
            if atom.kind is Kind.FLOORDIV and as_dim(atom) * atom.args[1] - atom.args[0] in (zero, -zero):
                self._exact_divisions[atom] = None
                self._rewritten.update(atom.symbols)
                self._clear_caches()
                return True
            if abs(coefficient) == 1 and self._may_define(atom, rest):
                value = -coefficient * rest
                is_sum = isinstance(value, int) or min(value.terms.values()) > 0
                rank = self._symbol_order.get(atom, len(self._symbol_order))
                candidates.append(((atom.low < 1, is_sum, rank, len(atom.key), atom.key), atom, value))
        return not candidates or self._define(*max(candidates, key=lambda each: each[0])[1:])

    def _may_define(self, atom: Atom, rest: Dim) -> bool:
        if isinstance(rest, int):
            return True
        if rest is UNKNOWN or (self._are_inputs(atom.symbols) and not self._are_inputs(rest.symbols)):
            return False
        if atom.kind is Kind.SYMBOL:
            return atom not in rest.symbols
        # Only ever replacing an atom by shorter ones keeps rewriting from going round in circles.
        return all(len(other.key) < len(atom.key) for term in rest.terms for other in term)

    def _are_inputs(self, symbols: Iterable[Atom]) -> bool:
        return all(symbol.low >= 1 for symbol in symbols)

    def _define(self, atom: Atom, value: Dim) -> bool:
        """Replace `atom` by `value` from now on, and carry over what was known of it."""
        low, high = self._prover.atom_range(atom)
        carried: list[Truth] = [
            not isinstance(low, int) or at_least(value, low),
            not isinstance(high, int) or at_most(value, high),
        ]
        if atom.kind is Kind.SYMBOL:
            carried += self._conditions.pop(atom, ())
            for other in self._defined_using.pop(atom, ()):
                if other.kind is Kind.SYMBOL:  # Rewriting it now keeps chains of definitions one link long.
                    self._note_definition(other, substitute(self._definitions[other], {atom.args[0]: value}))
                else:  # It could now lead back to itself.
                    self._definitions.pop(other, None)
        self._note_definition(atom, value)
        self._rewritten.update(atom.symbols)
        self._clear_caches()
        return all(map(self._assume, carried))

    def _note_definition(self, atom: Atom, value: Dim) -> None:
        self._definitions[atom] = value
        for symbol in (atom.symbols | symbols_of(value)) - {atom}:
            self._defined_using.setdefault(symbol, {})[atom] = None


def _cancel_division(dim: Dim, quotient: Atom) -> Dim:
    """Turn `b * (a // b)` into `a`, given that `b` divides `a`."""
    dividend, divisor = quotient.args
    if isinstance(dim, int) or not isinstance(divisor, int) or not quotient.symbols <= dim.symbols:
        return dim
    factor, rest = split(dim, quotient)
    if factor == 0:
        return dim
    parts = [rest]
    for monomial, coefficient in dim.terms.items():
        if (others := without(monomial, (quotient,))) is not None:
            whole = not coefficient % divisor
            parts.append(
                from_terms({others: coefficient // divisor}) * dividend
                if whole
                else from_terms({monomial: coefficient})
            )
    return total(parts)


def is_bound(condition: Condition) -> bool:
    """True for `x >= 3` or `x <= 512`, which a symbol's range captures."""
    return condition.relation is Relation.NONNEGATIVE and _is_linear_in_one(condition.args[0])


def _is_linear_in_one(expr: Expr) -> bool:
    return len(expr.terms) == len(expr.symbols) == 1 and tuple(expr.symbols) in expr.terms
