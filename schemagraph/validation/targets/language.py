"""A profile's conditions, such as `stride in (1, 2)`. They are parsed, never evaluated by Python."""

import ast
import operator
import re
from collections.abc import Callable, Mapping
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

from schemagraph.exceptions import FormatError, suggest
from schemagraph.symbolic import (
    UNDECIDED,
    UNKNOWN,
    Expr,
    Truth,
    all_of,
    any_of,
    negate,
    parse,
    parse_condition,
)
from schemagraph.validation.targets.terms import Path, Sort, Span, Term, term_for

MAX_CONDITION_LENGTH = 1000

Values = Mapping[Path, Any]
"""Each term's value: a `Dim`, a float, a text or a flag. Whatever is not known is `UNKNOWN`."""

_Test = Callable[[Values], Truth]
_COMPARISONS: dict[type, tuple[str, Callable[[Any, Any], bool]]] = {
    ast.Eq: ("==", operator.eq),
    ast.NotEq: ("!=", operator.ne),
    ast.Lt: ("<", operator.lt),
    ast.LtE: ("<=", operator.le),
    ast.Gt: (">", operator.gt),
    ast.GtE: (">=", operator.ge),
}
_GRAMMAR = (
    "a condition has terms, numbers, 'text', + - * // %, min, max, comparisons, `in (a, b)`, "
    "`and`, `or` and `not`"
)


class _Operand(NamedTuple):
    """One side of a comparison."""

    term: Term
    value: Callable[[Values], Any]
    literal: Any = None


class Predicate:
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
            self.holds: _Test = self._test(ast.parse(self.text, mode="eval").body)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            raise FormatError(f"cannot read {self.text[:80]!r}: {_GRAMMAR}") from None

    def _test(self, tree: ast.expr) -> _Test:
        match tree:
            case ast.BoolOp(op=operation, values=parts):
                return _joined(
                    all_of if isinstance(operation, ast.And) else any_of, [*map(self._test, parts)]
                )
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return _negated(self._test(operand))
            case ast.Compare(left, [ast.In() | ast.NotIn() as operation], [ast.expr() as listed]):
                items = listed.elts if isinstance(listed, ast.Tuple | ast.List | ast.Set) else [listed]
                test = _joined(any_of, [self._comparison(ast.Eq, left, item) for item in items])
                return test if isinstance(operation, ast.In) else _negated(test)
            case ast.Compare(left, operations, others) if all(type(op) in _COMPARISONS for op in operations):
                pairs = zip(operations, pairwise([left, *others]))
                return _joined(all_of, [self._comparison(type(op), *pair) for op, pair in pairs])
        term, value, _ = self._operand(tree)
        if term.sort not in (Sort.FLAG, Sort.ANY):
            raise FormatError(f"{term.text} is neither true nor false; compare it with something")
        return lambda values: _compare(ast.NotEq, value(values), 0)

    def _comparison(self, kind: type, *sides: ast.expr) -> _Test:
        left, right = map(self._operand, sides)
        sorts = {left.term.sort, right.term.sort} - {Sort.ANY}
        if Sort.TEXT in sorts and (len(sorts) > 1 or kind not in (ast.Eq, ast.NotEq)):
            raise FormatError(
                f"{left.term.text} {_COMPARISONS[kind][0]} {right.term.text} treats text as a number"
            )
        for (term, _, _), (_, _, literal) in ((left, right), (right, left)):
            if term.choices and literal is not None and literal not in term.choices:
                hint = suggest(literal.lower(), map(str, term.choices))
                raise FormatError(f"{term.text} is never {literal!r}{hint}")
        return lambda values: _compare(kind, left.value(values), right.value(values))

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
        paths: dict[str, Path] = {}
        formula = ast.unparse(self._with_variables(ast.parse(text, mode="eval").body, paths))
        try:
            parse(formula, lambda name: UNKNOWN)
        except FormatError:
            raise ValueError from None
        return _Operand(Term(text, ()), partial(_calculate, formula, paths))

    def _with_variables(self, tree: ast.expr, paths: dict[str, Path]) -> ast.expr:
        """Arithmetic with a plain name for each term, as the algebra's parser takes it."""
        if words := _words(tree):
            term = self._term(ast.unparse(tree), words)
            if term.sort is Sort.TEXT:
                raise FormatError(f"{term.text} is text, not a number")
            paths[name := f"x{len(paths)}"] = term.path
            return ast.Name(name)
        match tree:
            case ast.BinOp(left, operation, right):
                return ast.BinOp(
                    self._with_variables(left, paths), operation, self._with_variables(right, paths)
                )
            case ast.UnaryOp(operation, operand):
                return ast.UnaryOp(operation, self._with_variables(operand, paths))
            case ast.Call(function, arguments, []):
                return ast.Call(function, [self._with_variables(each, paths) for each in arguments], [])
            case ast.Constant():
                return tree
        raise ValueError

    def _term(self, text: str, words: Path) -> Term:
        term = term_for(text, words)
        return self.terms.setdefault(term.path, term)


def _joined(join: Callable[[list[Truth]], Truth], tests: list[_Test]) -> _Test:
    return lambda values: join([test(values) for test in tests])


def _negated(test: _Test) -> _Test:
    return lambda values: UNDECIDED if (truth := test(values)) is UNDECIDED else negate(truth)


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


def _calculate(formula: str, paths: Mapping[str, Path], values: Values) -> Any:
    return parse(formula, lambda name: x if isinstance(x := values[paths[name]], int | Expr) else UNKNOWN)


def _compare(kind: type, left: Any, right: Any) -> Truth:
    sign, compare = _COMPARISONS[kind]
    if isinstance(left, Expr) or isinstance(right, Expr):
        if isinstance(left, int | Expr) and isinstance(right, int | Expr):
            return parse_condition(f"a {sign} b", {"a": left, "b": right}.__getitem__)
        return UNDECIDED
    if isinstance(left, float) or isinstance(right, float):
        # Models hold 32-bit floats, in which 0.1 is not quite the 0.1 of a profile.
        left, right = (float(f"{x:.7g}") if isinstance(x, float) else x for x in (left, right))
    if isinstance(left, str) != isinstance(right, str):
        return kind is ast.NotEq
    return compare(left, right)
