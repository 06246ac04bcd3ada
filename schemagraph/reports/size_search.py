"""Searches for input sizes that meet some conditions. Finding none proves nothing."""

import math
from collections.abc import Iterable, Iterator

from schemagraph.symbolic import UNDECIDED, Condition, Truth, all_of, solver, substitute_in
from schemagraph.symbolic.conditions import conjuncts

_MAX_TRIES = 2000
_PROBES = (1, 2, 3, 4, 7, 32, 64, 224, 1000, 2**16)


def find_sizes(goal: Truth, given: Iterable[Truth]) -> dict[str, int] | None:
    """A size of at least 1 for each symbol in `goal` and `given`, such that they all hold."""
    pending = _open([goal, *given])
    if pending is None or UNDECIDED in pending:
        return None
    names = list(dict.fromkeys(name for each in pending for name in _names(each)))
    # A depth-first search. Each level holds the sizes so far, what they leave open, and what to try next.
    stack: list[tuple[dict[str, int], list[Condition], Iterator[int]]] = []
    sizes: dict[str, int] = {}
    for _ in range(_MAX_TRIES + len(names)):
        if pending is not None:
            if len(sizes) == len(names):
                return None if pending else sizes
            stack.append((sizes, pending, _candidates(names[len(sizes)], pending)))
        while (size := next(stack[-1][2], None)) is None:
            stack.pop()
            if not stack:
                return None
        before, left, _ = stack[-1]
        name = names[len(before)]
        sizes = {**before, name: size}
        pending = _open(substitute_in(each, {name: size}) if name in _names(each) else each for each in left)
    return None


def _open(truths: Iterable[Truth]) -> list[Condition] | None:
    """The conditions that are still to be met; None if one has failed."""
    conditions: list[Condition] = []
    for truth in truths:
        if truth is False:
            return None
        if isinstance(truth, Condition):
            conditions += conjuncts(truth)
    return conditions


def _names(condition: Condition) -> list[str]:
    return sorted(symbol.args[0] for symbol in condition.symbols)


def _candidates(name: str, conditions: list[Condition]) -> Iterator[int]:
    """The legal sizes nearest to each probe, going by the conditions that are on this symbol alone."""
    own = all_of(each for each in conditions if _names(each) == [name])
    if isinstance(own, bool) or solver.solutions(own, 1, math.inf) is None:
        return iter(_PROBES)
    return iter(dict.fromkeys(size for probe in _PROBES for size in solver.nearest(own, probe - 1, 1)))
