"""Folds a graph's nodes into few enough boxes to read: by name scopes, or else by runs of nodes."""

import heapq
from collections import Counter
from collections.abc import Collection, Container, Sequence
from itertools import accumulate, count, pairwise, takewhile
from typing import NamedTuple

from schemagraph.ir.connectivity import Connectivity
from schemagraph.ir.graph import Node

_MOST_PARTS = 18
"""The most boxes that one may open into. More are gathered into runs."""

_MINOR_SHARE = 5
_MOST_SHORTCUTS = 2


class Box(NamedTuple):
    """Some nodes, by their positions. `scope` is the part of their names that they share."""

    members: Sequence[int]
    scope: tuple[str, ...] = ()
    is_run: bool = False
    """True when it is only a stretch of its scope."""


def fold(nodes: Sequence[Node], most: int, marked: Container[int] = ()) -> list[Box]:
    """At most `most` boxes for sorted `nodes`. Those with `marked` positions open first, then the largest."""
    if len(nodes) <= most:
        return [Box([position]) for position in range(len(nodes))]
    folder = _Folder(nodes, max(min(_MOST_PARTS, most), 2))
    queue: list[tuple[bool, int, int, Box]] = []
    numbers = count()

    def add(box: Box) -> None:
        is_plain = not any(member in marked for member in box.members)
        heapq.heappush(queue, (is_plain, -len(box.members), next(numbers), box))

    add(Box(range(len(nodes))))
    boxes: list[Box] = []
    too_large = 0
    while queue:
        is_plain, _, _, box = heapq.heappop(queue)
        # Opening a small box beside a much larger one that stays shut would put detail in the wrong place.
        may_open = len(box.members) > max(1, too_large // 2 if is_plain else 0)
        parts = folder.parts(box) if may_open else []
        # A scope's name says more than runs of its nodes would, unless it is much of the graph.
        if is_plain and len(box.members) * _MINOR_SHARE < len(nodes) and _is_mostly_runs(parts):
            parts = []
        if parts and len(boxes) + len(queue) + len(parts) <= most:
            for part in parts:
                add(part)
        else:
            boxes.append(box)
            too_large = max(too_large, len(box.members) * is_plain)
    return sorted(boxes, key=lambda box: box.members[0])


def _is_mostly_runs(parts: Sequence[Box]) -> bool:
    return sum(len(part.members) * (1 if part.is_run else -1) for part in parts) > 0


class _Folder:
    def __init__(self, nodes: Sequence[Node], most_parts: int) -> None:
        self._most_parts = most_parts
        self._scopes = _scopes(nodes)
        index = Connectivity(nodes)
        changes = [0] * (len(nodes) + 1)
        for name, position in index.producers.items():
            if (last_read := index.consumers.get(name, [0])[-1]) > position:
                changes[position + 1] += 1
                changes[last_read + 1] -= 1
        self._crossing = list(accumulate(changes))
        """How many tensors are made before each position and read from it on."""

    def parts(self, box: Box) -> list[Box]:
        """Two or more boxes that hold the same nodes."""
        scope = self._shared_scope(box.members)
        depth = len(scope)
        inner: dict[str | int, list[int]] = {}
        for member in box.members:
            own = self._scopes[member]
            inner.setdefault(own[depth] if len(own) > depth else member, []).append(member)
        parts = [Box(members, self._shared_scope(members)) for members in inner.values()]
        is_large = len(box.members) > self._most_parts**2
        if len(parts) <= self._most_parts and not is_large:
            return parts
        gathered = self._with_small_ones_gathered(parts, scope, len(box.members))
        return gathered if 1 < len(gathered) <= self._most_parts else self._runs(parts, scope)

    def _shared_scope(self, members: Sequence[int]) -> tuple[str, ...]:
        scopes = [self._scopes[member] for member in members]
        return _common(min(scopes), max(scopes))

    def _with_small_ones_gathered(self, parts: list[Box], scope: tuple[str, ...], total: int) -> list[Box]:
        """The large scopes as they are, with one run for all that lies between two of them."""
        groups: list[list[Box]] = []
        was_small = False
        for part in parts:
            is_small = len(part.members) == 1 or len(part.members) * self._most_parts * 2 < total
            if not (is_small and was_small):
                groups.append([])
            groups[-1].append(part)
            was_small = is_small
        return [_joined(group, scope) for group in groups]

    def _runs(self, parts: list[Box], scope: tuple[str, ...]) -> list[Box]:
        """Runs of about equal length, each ending where the fewest tensors cross."""
        runs = min(self._most_parts // 2 + 1, -(-len(parts) // 6))
        step = len(parts) / max(runs, 2)
        ends = [0]
        for number in range(1, max(runs, 2)):
            middle = round(number * step)
            near = range(
                max(ends[-1] + 1, middle - int(step / 2)), min(len(parts), middle + int(step / 2) + 1)
            )
            ends.append(min(near, key=lambda at: (self._crossing[parts[at].members[0]], abs(at - middle))))
        return [_joined(parts[start:end], scope) for start, end in pairwise([*ends, len(parts)])]


def _joined(parts: Sequence[Box], scope: tuple[str, ...]) -> Box:
    if len(parts) == 1:
        return parts[0]
    return Box(sorted(member for part in parts for member in part.members), scope, is_run=True)


def _scopes(nodes: Sequence[Node]) -> list[tuple[str, ...]]:
    """Each node's scope. Exporters leave some nodes without, and those get what their neighbours share."""
    own = [tuple(filter(None, node.name.split("/")[:-1])) for node in nodes]

    def latest(last: tuple[str, ...], scope: tuple[str, ...]) -> tuple[str, ...]:
        return scope or last

    before, after = accumulate(own, latest), reversed(list(accumulate(reversed(own), latest)))
    return [scope or _common(*around) for scope, *around in zip(own, before, after)]


def _common(one: tuple[str, ...], other: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(part for part, _ in takewhile(lambda pair: pair[0] == pair[1], zip(one, other)))


def shortcuts(edges: Collection[tuple[str, str]]) -> set[tuple[str, str]]:
    """The edges that fan out to, or in from, many boxes that a longer path joins anyway.

    A mask that every layer reads makes these, and they would hide the model's backbone. A lone skip
    connection is kept.
    """
    following: dict[str, list[str]] = {}
    for start, end in edges:
        following.setdefault(start, []).append(end)
    implied = []
    for start, ends in following.items():
        beyond: set[str] = set()
        pending = [further for end in ends for further in following.get(end, ())] if ends[1:] else []
        while pending:
            if (box := pending.pop()) not in beyond and box != start:
                beyond.add(box)
                pending += following.get(box, ())
        implied += [(start, end) for end in ends if end in beyond]
    starts, finishes = (Counter(edge[side] for edge in implied) for side in (0, 1))
    return {(start, end) for start, end in implied if max(starts[start], finishes[end]) > _MOST_SHORTCUTS}
