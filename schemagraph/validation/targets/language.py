"""A profile's conditions, such as `stride in (1, 2)`. They are parsed, never evaluated by Python."""

import ast
import operator
import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from schemagraph.exceptions import FormatError, suggest
from schemagraph.symbolic import UNDECIDED, UNKNOWN, Dim, Expr, Truth, any_of
from schemagraph.symbolic.parsing import COMPARISONS, MALFORMED, Comparison, Grammar, joined
from schemagraph.validation.targets.terms import Path, Sort, Span, Term, term_for

MAX_CONDITION_LENGTH = 1000

Values = Mapping[Path, Any]
"""Each term's value: a `Dim`, a float, a text or a flag. Whatever is not known is `UNKNOWN`."""

_Test = Callable[[Values], Truth]
_EQUAL, _UNEQUAL = COMPARISONS[ast.Eq], COMPARISONS[ast.NotEq]
_GRAMMAR = (
    "a condition has terms, numbers, 'text', + - * // %, min, max, comparisons, `in (a, b)`, "
    "`and`, `or` and `not`"
)


class _Operand(NamedTuple):
    """One side of a comparison."""

    term: Term
    value: Callable[[Values], Any]
    literal: Any = None


class Predicate(Grammar[Values]):
    """A parsed condition. Raises `FormatError` for one that is malformed, or that could never make sense."""

    def __init__(self, text: str) -> None:
        self.text = " ".join(text.split())
        self.terms: dict[Path, Term] = {}
        if len(self.text) > MAX_CONDITION_LENGTH:
            raise FormatError(f"a condition is longer than {MAX_CONDITION_LENGTH} characters")
        try:
            # Python would drop what follows a `#`, and print warnings about the others.
            if re.search(r"[\\#]|\b\d+(?!e-?\d)[^\W\d_]", re.sub(r"'\w*'", "", self.text)):
                raise ValueError
            self.holds: _Test = self.condition(ast.parse(self.text, mode="eval").body)
        except MALFORMED:
            raise FormatError(f"cannot read {self.text[:80]!r}: {_GRAMMAR}") from None

    def other_condition(self, tree: ast.expr) -> _Test:
        """`x in (a, b)`, `x not in (a, b)`, or a flag on its own."""
        match tree:
            case ast.Compare(left, [ast.In()], [listed]):
                items = listed.elts if isinstance(listed, ast.Tuple | ast.List | ast.Set) else [listed]
                return joined(any_of, (self.comparison(_EQUAL, left, item) for item in items))
            case ast.Compare(left, [ast.NotIn()], others):
                return self.condition(ast.UnaryOp(ast.Not(), ast.Compare(left, [ast.In()], others)))
        term, value, _ = self._operand(tree)
        if term.sort not in (Sort.FLAG, Sort.ANY):
            raise FormatError(f"{term.text} is neither true nor false; compare it with something")
        return lambda values: _compare(_UNEQUAL, value(values), 0)

    def comparison(self, how: Comparison, *sides: ast.expr) -> _Test:
        """A comparison of numbers, texts or flags."""
        left, right = map(self._operand, sides)
        sorts = {left.term.sort, right.term.sort} - {Sort.ANY}
        if Sort.TEXT in sorts and (len(sorts) > 1 or how not in (_EQUAL, _UNEQUAL)):
            raise FormatError(f"{left.term.text} {how.sign} {right.term.text} treats text as a number")
        for (term, _, _), (_, _, literal) in ((left, right), (right, left)):
            if term.choices and literal is not None and literal not in term.choices:
                hint = suggest(literal.lower(), map(str, term.choices))
                raise FormatError(f"{term.text} is never {literal!r}{hint}")
        return lambda values: _compare(how, left.value(values), right.value(values))

    def _operand(self, tree: ast.expr) -> _Operand:
        text = ast.unparse(tree)
        if words := _words(tree):
            term = self._term(text, words)
            return _Operand(term, operator.itemgetter(term.path))
        if isinstance(literal := _literal(tree), int | float | str):
            return _Operand(
                Term(text, (), Sort.TEXT if isinstance(literal, str) else Sort.NUMBER),
                lambda _: literal,
                literal,
            )
        return _Operand(Term(text, ()), self.number(tree))

    def number(self, tree: ast.expr) -> Callable[[Values], Dim]:
        """Arithmetic on terms. One that is not an integer makes the result unknown."""
        if not (words := _words(tree)):
            return super().number(tree)
        term = self._term(ast.unparse(tree), words)
        if term.sort is Sort.TEXT:
            raise FormatError(f"{term.text} is text, not a number")
        return lambda values: value if isinstance(value := values[term.path], int | Expr) else UNKNOWN

    def _term(self, text: str, words: Path) -> Term:
        term = term_for(text, words)
        return self.terms.setdefault(term.path, term)


def _words(tree: ast.expr | None) -> Path:
    """The names and indices in `a.b[0]`; none if `tree` is not of that form."""
    match tree:
        case ast.Name(name):
            return (name,)
        case ast.Attribute(owner, name) if words := _words(owner):
            return (*words, name)
        case ast.Subscript(owner, ast.Slice(start, stop, None)) if words := _words(owner):
            return (*words, Span(*(_index(end) if end else None for end in (start, stop))))
        case ast.Subscript(owner, index) if words := _words(owner):
            return (*words, _index(index))
    return ()


def _literal(tree: ast.expr) -> Any:
    match tree:
        case ast.Constant(value):
            return value
        case ast.UnaryOp(ast.USub(), ast.Constant(int(value) | float(value))):
            return -value
    return None


def _index(tree: ast.expr) -> int:
    if type(index := _literal(tree)) is not int:
        raise ValueError
    return index


def _compare(how: Comparison, left: Any, right: Any) -> Truth:
    if isinstance(left, Expr) or isinstance(right, Expr):
        if isinstance(left, int | Expr) and isinstance(right, int | Expr):
            return how.of_dims(left, right)
        return UNDECIDED
    if isinstance(left, float) or isinstance(right, float):
        # Models hold 32-bit floats, in which 0.1 is not quite the 0.1 of a profile.
        left, right = (float(f"{x:.7g}") if isinstance(x, float) else x for x in (left, right))
    if isinstance(left, str) != isinstance(right, str):
        return how is _UNEQUAL
    return how.of_values(left, right)
