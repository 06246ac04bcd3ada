"""Reads expressions and conditions from text. They are parsed, never evaluated by Python."""

import ast
import keyword
import operator
import re
import unicodedata
from collections.abc import Callable, Container, Iterable
from itertools import pairwise
from typing import Any, Generic, NamedTuple, TypeVar

from schemagraph.exceptions import FormatError, LimitError
from schemagraph.limits import MAX_EXPRESSION_LENGTH
from schemagraph.symbolic import conditions
from schemagraph.symbolic.conditions import Truth
from schemagraph.symbolic.expr import Dim, floordiv, modulo, symbol
from schemagraph.symbolic.extrema import maximum, minimum

Names = Callable[[str], Dim]
Variables = TypeVar("Variables")
Result = TypeVar("Result")

MALFORMED = (SyntaxError, ValueError, RecursionError, MemoryError)
"""What Python's parser and a `Grammar` raise for text that they cannot read."""


class Comparison(NamedTuple):
    """A comparison operator, on symbolic dims and on plain values."""

    sign: str
    of_dims: Callable[[Dim, Dim], Truth]
    of_values: Callable[[Any, Any], bool]


_ARITHMETIC: dict[type, Callable[[Any, Any], Dim]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: floordiv,
    ast.Mod: modulo,
}
COMPARISONS: dict[type, Comparison] = {
    ast.Eq: Comparison("==", conditions.equal, operator.eq),
    ast.NotEq: Comparison("!=", conditions.unequal, operator.ne),
    ast.Lt: Comparison("<", conditions.less, operator.lt),
    ast.LtE: Comparison("<=", conditions.at_most, operator.le),
    ast.Gt: Comparison(">", conditions.greater, operator.gt),
    ast.GtE: Comparison(">=", conditions.at_least, operator.ge),
}
_FUNCTIONS = {"min": minimum, "max": maximum}
_OPERATOR_WORDS = str.maketrans({"+": " plus ", "*": " times ", "/": " div ", "%": " mod "})


class Grammar(Generic[Variables]):
    """Compiles a syntax tree to a function of its variables. Raises `ValueError` for any other syntax.

    It has integer arithmetic, comparisons, `and`, `or` and `not`. A subclass adds variables, and any other
    forms, by overriding the methods.
    """

    def number(self, tree: ast.expr) -> Callable[[Variables], Dim]:
        """An integer expression."""
        match tree:
            case ast.Constant(value=int(value)) if not isinstance(value, bool):
                return lambda variables: value
            case ast.UnaryOp(ast.USub(), operand):
                return _applied(operator.neg, self.number(operand))
            case ast.BinOp(left, operation, right) if type(operation) in _ARITHMETIC:
                return _applied(_ARITHMETIC[type(operation)], self.number(left), self.number(right))
            case ast.Call(ast.Name(name), [_, _, *_] as arguments, []) if name in _FUNCTIONS:
                return _applied(_FUNCTIONS[name], *map(self.number, arguments))
        raise ValueError

    def condition(self, tree: ast.expr) -> Callable[[Variables], Truth]:
        """Comparisons, perhaps chained, joined by `and`, `or` and `not`."""
        match tree:
            case ast.BoolOp(operation, parts):
                join = conditions.all_of if isinstance(operation, ast.And) else conditions.any_of
                return joined(join, map(self.condition, parts))
            case ast.UnaryOp(ast.Not(), operand):
                return _applied(_negated, self.condition(operand))
            case ast.Compare(left, operations, others) if all(type(op) in COMPARISONS for op in operations):
                pairs = zip(operations, pairwise([left, *others]))
                tests = (self.comparison(COMPARISONS[type(op)], *sides) for op, sides in pairs)
                return joined(conditions.all_of, tests)
        return self.other_condition(tree)

    def comparison(self, how: Comparison, left: ast.expr, right: ast.expr) -> Callable[[Variables], Truth]:
        """One comparison of two operands."""
        return _applied(how.of_dims, self.number(left), self.number(right))

    def other_condition(self, tree: ast.expr) -> Callable[[Variables], Truth]:
        """A condition that is neither a comparison nor made of other conditions."""
        raise ValueError


def joined(
    join: Callable[[list[Truth]], Truth], tests: Iterable[Callable[[Variables], Truth]]
) -> Callable[[Variables], Truth]:
    """The test that `all_of` or `any_of` makes of several."""
    return _applied(lambda *truths: join(list(truths)), *tests)


def _applied(
    function: Callable[..., Result], *operands: Callable[[Variables], Any]
) -> Callable[[Variables], Result]:
    return lambda variables: function(*[operand(variables) for operand in operands])


def _negated(truth: Truth) -> Truth:
    return truth if truth is conditions.UNDECIDED else conditions.negate(truth)


class _Sizes(Grammar[Names]):
    """The language that results are written in. It adds symbols, and `a if c else b`."""

    def number(self, tree: ast.expr) -> Callable[[Names], Dim]:
        match tree:
            case ast.Name(name) if name not in _FUNCTIONS:
                return lambda names: names(name)
            case ast.IfExp(test, then, otherwise):
                return _applied(conditions.choose, self.condition(test), *map(self.number, (then, otherwise)))
        return super().number(tree)


def parse(text: str, names: Names = symbol) -> Dim:
    """An integer expression. `names` gives each identifier's value; by default a symbol of at least 1."""
    return _read(text, _Sizes().number, names)


def parse_condition(text: str, names: Names = symbol) -> Truth:
    """A comparison, or several joined by `and` and `or`."""
    return _read(text, _Sizes().condition, names)


def identifier(name: str, taken: Container[str] = ()) -> str:
    """`name` if it can stand in an expression, otherwise a likeness that can. Never one of `taken`."""
    if not is_identifier(name):
        spelled = unicodedata.normalize("NFKD", name).replace(" - ", " minus ").translate(_OPERATOR_WORDS)
        name = "_".join(re.findall(r"[A-Za-z0-9_]+", spelled))[:80]
        name = name if is_identifier(name) else f"dim_{name}"
    unique, number = name, 1
    while unique in taken:
        number += 1
        unique = f"{name}_{number}"
    return unique


def is_identifier(name: str) -> bool:
    """True when Python reads `name` back as itself, and as a variable."""
    reserved = keyword.iskeyword(name) or name in _FUNCTIONS or len(name) > 200
    return name.isidentifier() and not reserved and unicodedata.is_normalized("NFKC", name)


def _read(text: str, read: Callable[[ast.expr], Callable[[Names], Result]], names: Names) -> Result:
    if len(text) > 4 * MAX_EXPRESSION_LENGTH:  # Spaces and brackets make text longer than its key.
        raise LimitError(f"an expression is longer than {4 * MAX_EXPRESSION_LENGTH} characters")
    try:
        if re.search(r"""['"\\#]|\d[^\W\d]""", re.sub(r"[^\W\d]\w*", "x", text)):
            raise ValueError  # Python would print warnings about some of these.
        return read(ast.parse(text.strip(), mode="eval").body)(names)
    except MALFORMED:
        raise FormatError(
            f"cannot read {text[:80]!r}: an expression has integers, names, + - * // %, min, max, "
            "comparisons, `and`, `or` and `a if c else b`"
        ) from None
