"""Proves that an expression is not negative, by eliminating one atom at a time."""

import operator
from collections.abc import Callable, Mapping, Sequence

from schemagraph.symbolic.expr import UNKNOWN, Atom, Dim, Expr, range_of, split, symbols_of
from schemagraph.symbolic.intervals import Bound, Kind, composite_range, sum_range

_STEPS = 120  # Case splits multiply, so a proof that is not found soon is given up.
_LEMMAS = 8  # For each symbol, only the latest known inequalities are tried.
_FAR = 720720 * 1024  # A multiple of the usual periods, so that a far value has the least one's remainders.
_ARITHMETIC: dict[Kind, Callable[..., int]] = {
    Kind.FLOORDIV: operator.floordiv,
    Kind.MOD: operator.mod,
    Kind.MIN: min,
    Kind.MAX: max,
}


class _Sample:
    """A value for each symbol: its least, or a far one. One counterexample saves looking for a proof."""

    def __init__(
        self,
        ranges: Mapping[Atom, tuple[Bound, Bound]],
        nonnegatives: Mapping[Atom, Sequence[Expr]],
        far: bool,
    ) -> None:
        self._ranges, self._nonnegatives, self._far = ranges, nonnegatives, far
        self._values: dict[Atom, int] = {}

    def difference(self, left: Dim, right: Dim) -> int | None:
        """`left - right` here. None if something that a proof could use rules this point out."""
        try:
            for symbol in (symbols_of(left) | symbols_of(right)) if self._nonnegatives else ():
                for known in self._nonnegatives.get(symbol, ())[-_LEMMAS:]:
                    if self._value(known) < 0:
                        return None
            return self._value(left) - self._value(right)
        except (ZeroDivisionError, KeyError):  # The point is not a legal one, or a choice is in the way.
            return None

    def _value(self, dim: Dim) -> int:
        if isinstance(dim, int):
            return dim
        values, total = self._values, dim.constant
        for monomial, term in dim.terms.items():
            for atom in monomial:
                if atom not in values:
                    values[atom] = self._atom(atom)
                term *= values[atom]
            total += term
        return total

    def _atom(self, atom: Atom) -> int:
        if atom.kind is not Kind.SYMBOL:
            return _ARITHMETIC[atom.kind](*map(self._value, atom.args))
        low, high = self._ranges.get(atom) or (atom.low, atom.high)
        return int(min(high, low + _FAR * sum(atom.key.encode())) if self._far else low)


class Prover:
    """Sound but incomplete: False means only that no proof was found."""

    def __init__(
        self, ranges: Mapping[Atom, tuple[Bound, Bound]], nonnegatives: Mapping[Atom, Sequence[Expr]]
    ) -> None:
        """`ranges` narrows symbols. `nonnegatives` lists, by symbol, expressions known to be at least 0."""
        self._ranges = ranges
        self._nonnegatives = nonnegatives
        self._proofs: dict[tuple[Dim, Dim], bool] = {}
        self._steps = 0
        self._samples = _Sample(ranges, nonnegatives, far=False), _Sample(ranges, nonnegatives, far=True)

    def range(self, dim: Dim) -> tuple[Bound, Bound]:
        """Bounds by interval arithmetic."""
        if isinstance(dim, int):
            return dim, dim
        if self._ranges.keys().isdisjoint(dim.symbols):
            return dim.low, dim.high
        return sum_range(dim.terms, dim.constant, self.atom_range)

    def atom_range(self, atom: Atom) -> tuple[Bound, Bound]:
        """Bounds on one atom."""
        if atom.kind is Kind.SYMBOL:
            return self._ranges.get(atom) or (atom.low, atom.high)
        return composite_range(atom.kind, [self.range(arg) for arg in atom.args[atom.kind is Kind.IF :]])

    def is_at_least(self, left: Dim, right: Dim) -> bool:
        """True when `left >= right` is proved."""
        if range_of(left)[0] >= range_of(right)[1]:
            return True
        key = left, right
        if key not in self._proofs:
            self._steps = _STEPS
            self._proofs[key] = not self._is_refuted(left, right) and self._prove(left - right, lemmas=2)
        return self._proofs[key]

    def _is_refuted(self, left: Dim, right: Dim) -> bool:
        if left is UNKNOWN or right is UNKNOWN:
            return True
        least, far = self._samples
        return (least.difference(left, right) or 0) < 0 or (far.difference(left, right) or 0) < 0

    def _prove(self, dim: Dim, lemmas: int) -> bool:
        low, high = self.range(dim)
        self._steps -= 1
        if isinstance(dim, int) or low >= 0 or high < 0 or dim is UNKNOWN or self._steps < 0:
            return low >= 0
        if self._is_refuted(dim, 0):
            return False
        known = self._lemmas(dim) if lemmas and self._nonnegatives else []
        if any(self.range(dim - lemma)[0] >= 0 for lemma in known):
            return True
        return self._eliminate(dim, lemmas) or any(self._prove(dim - lemma, lemmas - 1) for lemma in known)

    def _lemmas(self, dim: Expr) -> list[Expr]:
        """The known inequalities that would cancel a term of `dim`, in the same order on every run."""
        found = {
            lemma.key: lemma
            for symbol in dim.symbols
            for lemma in self._nonnegatives.get(symbol, ())[-_LEMMAS:]
            if any(factor * dim.terms.get(term, 0) > 0 for term, factor in lemma.terms.items())
        }
        return [found[key] for key in sorted(found)]

    def _eliminate(self, dim: Expr, lemmas: int) -> bool:
        """Write `dim` as `factor * atom + rest`, and put a bound in place of the atom."""
        # Interval arithmetic is already exact for a symbol on its own.
        atoms = [atom for term in dim.terms for atom in term if len(term) > 1 or atom.kind is not Kind.SYMBOL]
        if not atoms or len(dim.terms) == 1:
            return False
        atom = max(atoms, key=lambda atom: len(atom.key))
        factor, rest = split(dim, atom)

        def holds_at(value: Dim) -> bool:
            return self._prove(factor * value + rest, lemmas)

        if atom.kind is Kind.IF:
            return all(map(holds_at, atom.args[1:]))
        rising = self._prove(factor, 0)
        signed = rising or self._prove(-factor, 0)
        if atom.kind in (Kind.MIN, Kind.MAX):
            one_will_do = signed and rising == (atom.kind is Kind.MAX)
            return (any if one_will_do else all)(map(holds_at, atom.args))
        if not signed:
            return False
        if atom.kind is Kind.FLOORDIV and isinstance(divisor := atom.args[1], int):
            # a - b + 1 <= b * (a // b) <= a, and an integer above -1 is at least 0.
            scaled = atom.args[0] - (divisor - 1) * rising
            if self._prove(factor * scaled + rest * divisor + (divisor - 1), lemmas):
                return True
        elif atom.kind is not Kind.SYMBOL and not rising and self._prove(atom.args[1], 0):
            dividend, divisor = atom.args
            if atom.kind is Kind.MOD and holds_at(divisor - 1):
                return True
            if self._prove(dividend, 0) and holds_at(dividend):
                return True
        bound = self.atom_range(atom)[not rising]
        return isinstance(bound, int) and holds_at(bound)
