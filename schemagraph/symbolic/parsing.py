"""Reads expressions and conditions from text. They are parsed, never evaluated by Python."""

import ast
import keyword
import operator
import re
import unicodedata
from collections.abc import Callable, Container
from itertools import pairwise
from typing import Any

from schemagraph.exceptions import FormatError, LimitError
from schemagraph.limits import MAX_EXPRESSION_LENGTH
from schemagraph.symbolic import conditions
from schemagraph.symbolic.conditions import Truth
from schemagraph.symbolic.expr import Dim, floordiv, modulo, symbol
from schemagraph.symbolic.extrema import maximum, minimum

Names = Callable[[str], Dim]

_ARITHMETIC: dict[type, Callable[[Any, Any], Dim]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: floordiv,
    ast.Mod: modulo,
}
_COMPARISONS: dict[type, Callable[[Dim, Dim], Truth]] = {
    ast.Eq: conditions.equal,
    ast.NotEq: conditions.unequal,
    ast.Lt: conditions.less,
    ast.LtE: conditions.at_most,
    ast.Gt: conditions.greater,
    ast.GtE: conditions.at_least,
}
_FUNCTIONS = {"min": minimum, "max": maximum}
_OPERATOR_WORDS = str.maketrans({"+": " plus ", "*": " times ", "/": " div ", "%": " mod "})


def parse(text: str, names: Names = symbol) -> Dim:
    """An integer expression. `names` gives each identifier's value; by default a symbol of at least 1."""
    dim: Dim = _read(text, _dim, names)
    return dim


def parse_condition(text: str, names: Names = symbol) -> Truth:
    """A comparison, or several joined by `and` and `or`."""
    truth: Truth = _read(text, _truth, names)
    return truth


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


def _read(text: str, convert: Callable[[ast.expr, Names], Any], names: Names) -> Any:
    if len(text) > 4 * MAX_EXPRESSION_LENGTH:  # Spaces and brackets make text longer than its key.
        raise LimitError(f"an expression is longer than {4 * MAX_EXPRESSION_LENGTH} characters")
    try:
        if re.search(r"""['"\\#]|\d[^\W\d]""", re.sub(r"[^\W\d]\w*", "x", text)):
            raise ValueError  # Python would print warnings about some of these.
        return convert(ast.parse(text.strip(), mode="eval").body, names)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise FormatError(
            f"cannot read {text[:80]!r}: an expression has integers, names, + - * // %, min, max, "
            "comparisons, `and`, `or` and `a if c else b`"
        ) from None


def _dim(tree: ast.expr, names: Names) -> Dim:
    match tree:
        case ast.Constant(value=int(value)) if not isinstance(value, bool):
            return value
        case ast.Name(id=name) if name not in _FUNCTIONS:
            return names(name)
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return -_dim(operand, names)
        case ast.BinOp(left=left, op=operation, right=right) if type(operation) in _ARITHMETIC:
            return _ARITHMETIC[type(operation)](_dim(left, names), _dim(right, names))
        case ast.Call(func=ast.Name(id=name), args=[_, _, *_] as args, keywords=[]) if name in _FUNCTIONS:
            return _FUNCTIONS[name](*[_dim(argument, names) for argument in args])
        case ast.IfExp(test=test, body=then, orelse=otherwise):
            return conditions.choose(_truth(test, names), _dim(then, names), _dim(otherwise, names))
    raise ValueError


def _truth(tree: ast.expr, names: Names) -> Truth:
    match tree:
        case ast.BoolOp(op=operation, values=parts):
            join = conditions.all_of if isinstance(operation, ast.And) else conditions.any_of
            return join([_truth(part, names) for part in parts])
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            return conditions.negate(_truth(operand, names))
        case ast.Compare(left=left, ops=operations, comparators=others) if all(
            type(operation) in _COMPARISONS for operation in operations
        ):
            pairs = pairwise(_dim(operand, names) for operand in (left, *others))
            return conditions.all_of([_COMPARISONS[type(op)](*pair) for op, pair in zip(operations, pairs)])
    raise ValueError
