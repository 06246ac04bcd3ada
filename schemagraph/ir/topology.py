"""Orders nodes by their dependencies, and finds the cycles that prevent it. Nothing here recurses."""

from __future__ import annotations

import heapq
from collections.abc import Container, Iterable, Iterator, Sequence
from typing import NamedTuple

from schemagraph.exceptions import GraphError
from schemagraph.ir.connectivity import Connected, NodeT
from schemagraph.ir.conventions import conventions
from schemagraph.ir.errors import Framework


class Schedule(NamedTuple):
    """Positions in a list of nodes."""

    order: list[int]
    """Every node that is on no cycle, after those that it needs."""
    cycles: list[list[int]]
    """The members of each cycle."""


def schedule(nodes: Sequence[Connected], framework: Framework, available: Container[str] = ()) -> Schedule:
    """Sort `nodes`, moving as few as need be. No node waits for `available`, or for a loop's feedback."""
    needs = _dependencies(nodes, available, conventions(framework).feedback_ops)
    users: list[list[int]] = [[] for _ in nodes]
    for position, needed in enumerate(needs):
        for other in needed:
            users[other].append(position)
    order = _sort(needs, users, set())
    if len(order) == len(nodes):
        return Schedule(order, [])
    cycles = sorted(_cycles(needs, users))
    return Schedule(_sort(needs, users, {member for cycle in cycles for member in cycle}), cycles)


def in_order(nodes: Sequence[NodeT], framework: Framework) -> list[NodeT]:
    """`nodes` in topological order, or as they are if they have a cycle."""
    order, cycles = schedule(nodes, framework)
    return list(nodes) if cycles else [nodes[position] for position in order]


def sorted_nodes(nodes: Sequence[NodeT], framework: Framework) -> list[NodeT]:
    """`nodes` in topological order. A cycle is an error."""
    order, cycles = schedule(nodes, framework)
    if cycles:
        members = ", ".join(repr(nodes[position].id) for position in cycles[0][:5])
        raise GraphError(f"the graph has no topological order: there is a cycle through {members}")
    return [nodes[position] for position in order]


def components(links: Iterable[tuple[int, int]]) -> list[list[int]]:
    """The groups of positions that `links` connect, whichever way each points."""
    pairs = list(links)
    neighbours: list[list[int]] = [[] for _ in range(max(map(max, pairs), default=-1) + 1)]
    for one, other in pairs:
        neighbours[one].append(other)
        neighbours[other].append(one)
    seen: set[int] = set()
    return [sorted(group) for start, _ in pairs if (group := _postorder(start, neighbours, seen))]


def _dependencies(
    nodes: Sequence[Connected], available: Container[str], feedback_ops: Container[str]
) -> list[set[int]]:
    producers: dict[str, int] = {}
    named: dict[str, int] = {}
    for position, node in enumerate(nodes):
        if node.op not in feedback_ops:
            named.setdefault(node.name, position)
            for name in node.outputs:
                if name not in available:
                    producers.setdefault(name, position)
    return [
        {producers[name] for name in node.reads() if name in producers}
        | {named[name] for name in node.control_inputs if name in named}
        for node in nodes
    ]


def _sort(needs: list[set[int]], users: list[list[int]], skipped: set[int]) -> list[int]:
    waiting = [len(needed - skipped) for needed in needs]
    ready = [position for position, count in enumerate(waiting) if not count and position not in skipped]
    order = []
    while ready:
        order.append(heapq.heappop(ready))
        for user in users[order[-1]]:
            waiting[user] -= 1
            if not waiting[user] and user not in skipped:
                heapq.heappush(ready, user)
    return order


def _cycles(needs: list[set[int]], users: list[list[int]]) -> Iterator[list[int]]:
    """The strongly connected components that hold a cycle, by Kosaraju's two searches."""
    seen: set[int] = set()
    finished = [position for start in range(len(needs)) for position in _postorder(start, users, seen)]
    seen = set()
    for start in reversed(finished):
        component = _postorder(start, needs, seen)
        if len(component) > 1 or (component and start in needs[start]):
            yield sorted(component)


def _postorder(start: int, neighbours: list[set[int]] | list[list[int]], seen: set[int]) -> list[int]:
    if start in seen:
        return []
    seen.add(start)
    stack, finished = [(start, iter(neighbours[start]))], []
    while stack:
        following = next((other for other in stack[-1][1] if other not in seen), None)
        if following is None:
            finished.append(stack.pop()[0])
        else:
            seen.add(following)
            stack.append((following, iter(neighbours[following])))
    return finished
