"""Puts sizes into a symbolic result, without visiting the graph again."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar

from schemagraph.exceptions import SizeError, suggest
from schemagraph.inference.constraints import violations
from schemagraph.inference.declared import to_dim
from schemagraph.inference.inputs import checked_size
from schemagraph.inference.tensors import Tensors
from schemagraph.ir.errors import OpErrors
from schemagraph.ir.inference import Constraint, Symbol, Unknown
from schemagraph.ir.types import TensorInfo
from schemagraph.limits import MAX_SIZE, MAX_SYMBOLIC_SIZE
from schemagraph.symbolic import (
    Condition,
    Dim,
    Facts,
    parse,
    parse_condition,
    restate,
    substitute,
    substitute_in,
    symbol,
)


@dataclass(frozen=True, repr=False)
class SymbolicShapes:
    """The data of an `InferenceResult`."""

    tensors: Tensors
    constraints: tuple[Constraint, ...] = ()
    errors: tuple[OpErrors, ...] = ()
    warnings: tuple[OpErrors, ...] = ()
    symbols: tuple[Symbol, ...] = ()
    unknowns: tuple[Unknown, ...] = ()
    inputs: tuple[str, ...] = ()
    outputs: tuple[str, ...] = ()
    exact_while: tuple[Constraint, ...] = ()
    """Where sizes pass through float32, the conditions outside which the formulas may be wrong."""
    infer_again: Callable[[Mapping[str, int]], Any] | None = field(default=None, compare=False, repr=False)
    """Gives the result for the same graph with more dims given. None when the graph is not at hand."""


ShapesT = TypeVar("ShapesT", bound=SymbolicShapes)


class _BoundDims(dict[int | str | None, int | str | None]):
    """Each dim with sizes put in, worked out on first use."""

    def __init__(self, meaning: Callable[[str], Dim], sizes: Mapping[str, int], facts: Facts) -> None:
        self._meaning, self._sizes, self._facts = meaning, sizes, facts
        self.largest = 0
        """The greatest number that an expression has come to."""

    def __missing__(self, dim: int | str | None) -> int | str | None:
        if not isinstance(dim, str):
            return self.setdefault(dim, dim)
        value = self._facts.simplify(substitute(self._meaning(dim), self._sizes))
        self.largest = max(self.largest, value if isinstance(value, int) else 0)
        if self.largest > MAX_SIZE:
            raise SizeError(f"{dim} would be more than 2**63 at these sizes")
        return self.setdefault(dim, to_dim(value))

    def table(self, infos: Mapping[int, TensorInfo]) -> dict[int, TensorInfo]:
        bound, of_dim = dict(infos), self.__getitem__
        for number, info in infos.items():
            if info.element:
                bound[number] = info._replace(element=self.table({0: info.element})[0])
            elif str in map(type, info.shape or ()):
                fields: list[Any] = list(info)
                fields[2] = tuple(map(of_dim, fields[2]))
                bound[number] = tuple.__new__(TensorInfo, fields)
        return bound


class Binder:
    """Results hold expressions as text. This remembers what each text means, parsing it at most once."""

    def __init__(self, parsed: dict[str, Any] | None = None) -> None:
        self._parsed = parsed or {}

    def __reduce__(self) -> tuple[type[Binder], tuple[()]]:
        return Binder, ()

    def bind(self, result: ShapesT, dims: Mapping[str, int]) -> ShapesT:
        sizes = _sizes(result, dims)
        limits = [
            substitute_in(self._meaning(result, each.expr, parse_condition), sizes)
            for each in result.exact_while
        ]
        if False in limits or not all(0 < size <= MAX_SYMBOLIC_SIZE for size in sizes.values()):
            return _infer_again(result, sizes)
        conditions = [self._meaning(result, each.expr, parse_condition) for each in result.constraints]
        for position, reason in violations(conditions, sizes):
            raise SizeError(f"node {result.constraints[position].node_id!r} refuses these sizes: {reason}")
        if result.infer_again and _has_gaps(result):
            return _infer_again(result, sizes)
        facts = Facts()
        constraints = []
        for condition, constraint in zip(conditions, result.constraints):
            left = restate(facts, substitute_in(condition, sizes))
            if not facts.assume(left):
                raise SizeError(f"node {constraint.node_id!r} needs {constraint}, which these sizes rule out")
            if isinstance(left, Condition):
                constraints.append(Constraint(str(left), constraint.node_id))
        bound = _BoundDims(lambda text: self._meaning(result, text, parse), sizes, facts)
        # Inputs keep their own symbols, even those that the constraints now settle.
        bound.update(
            (each.name, sizes.get(each.name, each.name)) for each in result.symbols if not each.node_id
        )
        symbols = [
            each._replace(at_most="" if (most := bound[each.at_most]) is None else str(most))
            if each.at_most
            else each
            for each in result.symbols
            if each.name not in sizes
        ]
        table = bound.table(result.tensors.table)
        if result.infer_again and bound.largest > MAX_SYMBOLIC_SIZE:
            return _infer_again(result, sizes)
        return replace(
            result,
            tensors=result.tensors.with_table(table),
            exact_while=tuple(
                each._replace(expr=str(left))
                for each, left in zip(result.exact_while, limits)
                if left is not True
            ),
            constraints=tuple(constraints),
            symbols=tuple(symbols),
            infer_again=result.infer_again and partial(_with_sizes, result.infer_again, sizes),
        )

    def _meaning(
        self, result: SymbolicShapes, text: str, read: Callable[[str, Callable[[str], Dim]], Any]
    ) -> Any:
        if text not in self._parsed:
            from_data = {each.name for each in result.symbols if each.node_id}
            self._parsed[text] = read(text, lambda name: symbol(name, 0 if name in from_data else 1))
        return self._parsed[text]


def _has_gaps(result: SymbolicShapes) -> bool:
    """True when sizes may settle something that the result has no formula for."""
    return bool(
        result.unknowns
        or any(each.node_id for each in result.symbols)
        or any(info.declared for info in result.tensors.table.values())
    )


def _sizes(result: SymbolicShapes, dims: Mapping[str, int]) -> dict[str, int]:
    names = {each.declared_as: each.name for each in result.symbols if each.declared_as}
    names |= {each.name: each.name for each in result.symbols if not each.node_id}
    for name in dims:
        if name not in names:
            raise SizeError(f"no input has a dim called {name!r}{suggest(str(name), names)}")
    return {names[name]: checked_size(size, f"the size of {name!r}") for name, size in dims.items()}


def _with_sizes(infer: Callable[..., ShapesT], given: dict[str, int], more: Mapping[str, int]) -> ShapesT:
    return infer({**given, **more})


def _infer_again(result: ShapesT, sizes: dict[str, int]) -> ShapesT:
    if result.infer_again is None:
        raise SizeError(
            "the formulas do not hold at these sizes, and this result lacks its graph; "
            "give the sizes to infer_shapes as `dims`"
        )
    again: ShapesT = result.infer_again(sizes)
    refuse_new_faults(result.errors, again.errors)
    return again


def refuse_new_faults(before: Sequence[OpErrors], after: Sequence[OpErrors]) -> None:
    """Raise a `SizeError` if giving sizes has put a node at fault that was not."""
    at_fault_already = {errors.op for errors in before}
    for errors in after:
        if errors.op not in at_fault_already:
            raise SizeError(f"node {errors.op.node_id!r} refuses these sizes: {errors.errors[0].reason}")
