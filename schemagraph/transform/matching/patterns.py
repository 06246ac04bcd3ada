"""Writes patterns as Python expressions.

x = tensor("x")
swish = rule("Swish", x * op("Sigmoid", x))
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from types import EllipsisType
from typing import Any

from schemagraph.exceptions import FormatError
from schemagraph.formats.match_config import attributes_of
from schemagraph.ir.codec import validated
from schemagraph.ir.errors import Framework
from schemagraph.ir.match import MatchKind, MatchRule, Pattern, Term
from schemagraph.ops.dialect import dialect
from schemagraph.ops.views.elementwise import COMMUTATIVE


@cache
def ops_for(kind: str) -> tuple[str, ...]:
    """Every framework's standard ops of a kind, such as `add`."""
    rules = (each for framework in Framework for each in dialect(framework).rules.items())
    return tuple(dict.fromkeys(name for (domain, name), rule in rules if rule.kind == kind and not domain))


@dataclass(frozen=True, eq=False)
class Sketch:
    """A term, with the terms below it. To use one sketch twice is to mean the same tensor twice."""

    term: Term
    parts: tuple[Sketch, ...] = ()
    """Its inputs, or its alternatives."""

    def named(self, name: str) -> Sketch:
        """The same, captured under `name`."""
        return Sketch(self.term._replace(name=name), self.parts)

    def where(self, *, dtype: str | None = None, shape: Sequence[int | str | None] | None = None) -> Sketch:
        """The same, for a tensor of this type only. A dim's name stands for one size throughout."""
        conditions = validated({"dtype": dtype, "shape": shape}, Term)
        changes: dict[str, Any] = {"dtype": conditions.dtype} if dtype else {}
        changes |= {} if shape is None else {"shape": conditions.shape}
        return Sketch(self.term._replace(**changes), self.parts)

    def __add__(self, other: Operand) -> Sketch:
        return op(ops_for("add"), self, other)

    def __sub__(self, other: Operand) -> Sketch:
        return op(ops_for("subtract"), self, other)

    def __rsub__(self, other: Operand) -> Sketch:
        return op(ops_for("subtract"), other, self)

    def __mul__(self, other: Operand) -> Sketch:
        return op(ops_for("multiply"), self, other)

    def __truediv__(self, other: Operand) -> Sketch:
        return op(ops_for("divide"), self, other)

    def __rtruediv__(self, other: Operand) -> Sketch:
        return op(ops_for("divide"), other, self)

    __radd__, __rmul__ = __add__, __mul__


Operand = Sketch | float | Sequence[float]
"""A number, or a list of them, is a constant with those elements."""


def tensor(
    name: str = "", *, dtype: str | None = None, shape: Sequence[int | str | None] | None = None
) -> Sketch:
    """Any tensor. Its producer is not part of the match."""
    return Sketch(Term(name)).where(dtype=dtype, shape=shape)


def constant(name: str = "", values: float | Sequence[float] = ()) -> Sketch:
    """A weight or literal, with these elements if any are given."""
    elements = values if isinstance(values, Sequence) else [values]
    return Sketch(validated({"name": name, "constant": True, "values": elements}, Term))


def op(
    ops: str | Sequence[str],
    /,
    *inputs: Operand | EllipsisType,
    commutative: bool | None = None,
    port: int = 0,
    **attributes: Any,
) -> Sketch:
    """An output of a node of one of `ops`, with these attributes. A last input of `...` allows any more."""
    names = (ops,) if isinstance(ops, str) else tuple(ops)
    more_inputs = bool(inputs) and inputs[-1] is ...
    if commutative is None:
        commutative = all(any(name in ops_for(kind) for kind in COMMUTATIVE) for name in names)
    term = Term("", names, (), more_inputs, commutative, port, attributes_of(attributes))
    return Sketch(term, tuple(map(_sketch, inputs[: len(inputs) - more_inputs])))


def one_of(*alternatives: Operand) -> Sketch:
    """A tensor that fits any of the alternatives. The first that leads to a match is taken."""
    return Sketch(Term(), tuple(map(_sketch, alternatives)))


def _sketch(operand: Operand | EllipsisType) -> Sketch:
    if isinstance(operand, EllipsisType | str):
        raise FormatError(f"an operand must be a term or a number, not {operand!r}; `...` may only come last")
    return operand if isinstance(operand, Sketch) else constant(values=operand)


def pattern(output: Sketch, inputs: Sequence[str] = (), attributes: Sequence[str] = ()) -> Pattern:
    """The pattern that ends in `output`. `inputs` and `attributes` name what a replacement is given."""
    names: dict[Sketch, str] = {}
    terms: dict[str, Term] = {}
    pending = [output]
    while pending:
        sketch = pending[-1]
        if waiting := [part for part in reversed(sketch.parts) if part not in names]:
            pending += waiting
            continue
        name = names.setdefault(pending.pop(), sketch.term.name or f"_{len(names)}")
        parts: dict[str, Any] = {
            "inputs" if sketch.term.ops else "one_of": tuple(map(names.get, sketch.parts))
        }
        term = sketch.term._replace(name=name, **parts)
        if terms.setdefault(name, term) != term:
            raise FormatError(f"two different terms are called {name!r}")
    return Pattern(tuple(terms.values()), tuple(inputs), tuple(attributes))


def rule(
    id: str, structure: Sketch | Pattern, *, op: str = "", domain: str = "", **attributes: Any
) -> MatchRule:
    """A rule that finds `structure`. `op` with `attributes` is what `replace` puts in its place."""
    return MatchRule.trusted(
        id=id,
        match_kind=MatchKind.PATTERN,
        op=op,
        domain=domain,
        custom_attributes_json=json.dumps(attributes) if attributes else "",
        pattern=pattern(structure) if isinstance(structure, Sketch) else structure,
    )
