"""Turns what nodes require into a short list of constraints, and checks sizes against it."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from schemagraph.inference.state import Requirement
from schemagraph.ir.codes import Code
from schemagraph.ir.errors import OpError, OpErrors, OpInfo
from schemagraph.ir.inference import Constraint
from schemagraph.limits import MAX_ORDINARY_SIZE, MAX_SYMBOLIC_SIZE
from schemagraph.symbolic import (
    UNDECIDED,
    Condition,
    Facts,
    Truth,
    all_of,
    at_most,
    follows_from_inputs,
    negate,
    solver,
    substitute_in,
    symbols_of,
)
from schemagraph.symbolic.conditions import Relation
from schemagraph.symbolic.expr import as_dim
from schemagraph.symbolic.facts import is_bound

_MAX_COMPARED = 48  # Each is tried against this many of the latest others that share a symbol with it.
_SEARCH_RADIUS = 2048


def essential(requirements: Iterable[Requirement]) -> list[Requirement]:
    """The requirements on input sizes alone, without those that the others imply."""
    latest: dict[object, Requirement] = {}
    for requirement in requirements:
        condition = requirement.condition
        if follows_from_inputs(condition):
            # A bound is required only when it is tighter than the last on that side.
            latest[_side_of(condition) if is_bound(condition) else condition] = requirement
    kept = {requirement.condition: requirement for requirement in latest.values()}
    by_symbol: dict[object, list[Condition]] = {}
    for condition in kept:
        for symbol in sorted(condition.symbols, key=repr):
            by_symbol.setdefault(symbol, []).append(condition)
    for condition in list(kept):
        if any(len(by_symbol[symbol]) == 1 for symbol in condition.symbols):
            continue  # No other condition mentions one of its symbols.
        related = [
            each
            for symbol in sorted(condition.symbols, key=repr)
            for each in by_symbol[symbol][-_MAX_COMPARED:]
        ]
        others = [other for other in dict.fromkeys(related) if other is not condition and other in kept]
        if others and _implied(condition, others):
            del kept[condition]
    return list(kept.values())


def binding_limits(limits: Mapping[Condition, OpInfo], facts: Facts) -> list[Requirement]:
    """Those of `limits` that legal sizes can break, and of several bounds on one symbol, the tightest."""
    if not limits:
        return []
    facts = facts.fork()
    kept: dict[object, Requirement] = {}
    for condition, op in limits.items():
        if isinstance(reduced := facts.reduce(condition), Condition) and reduced is not UNDECIDED:
            if not is_bound(reduced):
                kept[reduced] = Requirement(reduced, op)
            elif reduced.args[0].constant < MAX_SYMBOLIC_SIZE and facts.assume(reduced):
                kept[_side_of(reduced)] = Requirement(reduced, op)
    return list(kept.values())


def holds_at_ordinary_sizes(limit: Truth) -> bool:
    """True for a limit on a formula that only an axis longer than `MAX_ORDINARY_SIZE` can break."""
    facts = Facts()
    facts.assume(all_of(at_most(as_dim(each), MAX_ORDINARY_SIZE) for each in symbols_of(limit)))
    return bool(facts.decide(limit))


def _side_of(bound: Condition) -> object:
    """A key that is the same for all upper bounds of one symbol, and another for all its lower bounds."""
    return tuple(bound.args[0].terms.items())


def as_constraints(requirements: Iterable[Requirement]) -> tuple[Constraint, ...]:
    """Requirements as results give them."""
    return tuple(Constraint(str(condition), op.node_id) for condition, op in requirements)


def _implied(condition: Condition, others: list[Condition]) -> bool:
    if all(len(each.symbols) == 1 for each in (condition, *others)):
        return solver.is_impossible(all_of([*others, negate(condition)]), 1, math.inf)
    facts = Facts()
    for other in others:
        facts.assume(other)
    if facts.decide(condition):
        return True
    choices = [other for other in others if other.relation is Relation.ANY]
    return any(all(_holds_given(facts, case, condition) for case in choice.args) for choice in choices[:8])


def _holds_given(facts: Facts, case: Truth, condition: Condition) -> bool:
    supposed = facts.fork()
    return not supposed.assume(case) or bool(supposed.decide(condition))


class Violation(NamedTuple):
    """A constraint that given sizes break."""

    position: int
    reason: str


def violations(conditions: Sequence[Truth], sizes: Mapping[str, int]) -> Iterator[Violation]:
    """The conditions that `sizes` break, each with the nearest sizes that would meet them all."""
    for position, condition in enumerate(conditions):
        if isinstance(condition, Condition) and substitute_in(condition, sizes) is False:
            names = sorted(name for symbol in condition.symbols if (name := symbol.args[0]) in sizes)
            given = ", ".join(f"{name} = {sizes[name]}" for name in names)
            legal = [(name, _nearest(conditions, sizes, name)) for name in names]
            advice = ", or ".join(f"{name} = {' or '.join(map(str, near))}" for name, near in legal if near)
            yield Violation(
                position,
                f"it needs {condition}, but {given}" + (f"; nearest legal: {advice}" if advice else ""),
            )


def illegal_sizes(
    requirements: Sequence[Requirement], limits: Sequence[Requirement], sizes: Mapping[str, int]
) -> list[OpErrors]:
    """A fault for each requirement that `sizes` break. Formulas say nothing at 0, nor past their `limits`."""
    if 0 in sizes.values() or any(violations([each.condition for each in limits], sizes)):
        return []
    return [
        OpErrors(requirements[position].op, (), (OpError(Code.ILLEGAL_SIZE, reason),))
        for position, reason in violations([each.condition for each in requirements], sizes)
    ]


def _nearest(conditions: Sequence[Truth], sizes: Mapping[str, int], name: str) -> list[int]:
    """The closest legal sizes for `name`, with the other sizes as given."""
    others = {other: size for other, size in sizes.items() if other != name}
    about = [
        each
        for each in conditions
        if isinstance(each, Condition) and any(s.args[0] == name for s in each.symbols)
    ]
    partly = [substitute_in(each, others) for each in about]
    combined = all_of(each for each in partly if isinstance(each, bool) or len(each.symbols) == 1)
    if isinstance(combined, bool):
        return []
    if found := solver.nearest(combined, sizes[name], 1):
        return found
    sides = range(sizes[name] - 1, 0, -1), range(sizes[name] + 1, 2**63)
    tries = (
        (size for size in side[:_SEARCH_RADIUS] if substitute_in(combined, {name: size}) is True)
        for side in sides
    )
    return [size for side in tries if (size := next(side, None))]
