"""Model Optimizer's two ways to select nodes by name: scopes, and start and end points."""

from collections.abc import Callable, Container, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from schemagraph.exceptions import GraphError
from schemagraph.ir.connectivity import Connectivity
from schemagraph.ir.graph import Node
from schemagraph.ir.match import MatchRule, NodePort
from schemagraph.transform.matching.regexes import Deadline, find
from schemagraph.transform.matching.result import NoMatch, only_hit, within


class Selection(NamedTuple):
    """Nodes by position, and the tensors at their boundary."""

    members: set[int]
    operands: list[str]
    outputs: list[str]


class Scopes:
    """The instances of one scope rule."""

    def __init__(
        self, index: Connectivity[Node], constants: Container[str], rule: MatchRule, deadline: Deadline
    ) -> None:
        self._index, self._rule, self._deadline = index, rule, deadline
        self._constants = constants
        self._hits = dict(zip(rule.scopes, find(rule.scopes, index.ids, deadline)))
        self._occurs = cache(lambda pattern: bool(find([f".*{pattern}"], index.ids, deadline)[0]))

    def select(self, scope: str) -> Selection:
        index, rule, members = self._index, self._rule, self._hits[scope]
        if not members:
            raise NoMatch("no node's name starts with a match of this regular expression")
        names = [index.ids[position] for position in members]
        ports = [*(port for group in rule.inputs for port in group.consumers), *rule.outputs]
        found = find([within(scope, port.node) for port in ports], names, self._deadline) if ports else []
        hits = dict(zip(ports, found))

        def tensor(port: NodePort, side: str) -> str:
            node = index.nodes[members[only_hit(port.node, hits[port], names, NoMatch)]]
            tensors = node.inputs if side == "input" else node.outputs
            if not 0 <= port.port < len(tensors) or not tensors[port.port]:
                raise NoMatch(f"{node.id!r} has no {side} {port.port}")
            return tensors[port.port]

        entering, operands = set(index.entering(members)), []
        for number, group in enumerate(rule.inputs):
            # As in Model Optimizer, an instance may lack a consumer that the graph has elsewhere.
            present = [port for port in group.consumers if hits[port] or not self._occurs(port.node)]
            read = sorted({tensor(port, "input") for port in present or group.consumers})
            if len(read) != 1:
                raise NoMatch(f"the consumers of input {number} must read one tensor, but read {read}")
            if read[0] not in entering and read[0] not in self._constants:
                raise NoMatch(f"input {number} is {read[0]!r}, which is computed inside the scope")
            operands += read
        return Selection(
            set(members),
            operands or _derived_operands(index, members),
            [tensor(port, "output") for port in rule.outputs]
            or _derived_outputs(index, self._constants, members),
        )


def _derived_operands(index: Connectivity[Node], members: list[int]) -> list[str]:
    """Every tensor that enters, in Model Optimizer's order: by its consumers' patterns and ports."""
    consumers: dict[str, list[tuple[str, int]]] = {name: [] for name in index.entering(members)}
    for position in members:
        for port, name in enumerate(index.nodes[position].inputs):
            if name in consumers:
                consumers[name].append((f"{index.ids[position]}$", port))
    return sorted(consumers, key=lambda name: (not consumers[name], consumers[name]))


def _derived_outputs(index: Connectivity[Node], constants: Container[str], members: list[int]) -> list[str]:
    """What is read outside, and the first output of each dead end. A constant is no output."""
    inside, outputs = set(members), []
    for position in sorted(members, key=lambda position: f"{index.ids[position]}$"):
        written = [name for name in index.nodes[position].outputs if name and name not in constants]
        is_dead_end = not any(name in index.consumers for name in written)
        outputs += [name for name in written if index.is_used_outside(name, inside)] or written[
            : int(is_dead_end)
        ]
    return outputs


def between_points(index: Connectivity[Node], constants: Container[str], rule: MatchRule) -> Selection:
    """The nodes that a flood from the start points reaches without passing a start or an end point."""
    starts, operands = _starts(index, rule)
    ends, outputs = _ends(index, constants, rule)

    def following(position: int) -> Iterator[int]:
        for name in index.nodes[position].outputs:
            yield from index.consumers.get(name, ())

    def neighbours(position: int) -> Iterator[int]:
        if position not in ends:
            yield from following(position)
        if position not in starts:
            for name in index.nodes[position].reads():
                if name in index.required_inputs:
                    reader = index.ids[position]
                    raise NoMatch(f"{reader!r} reads the graph input {name!r}; a start point may be missing")
                if name in index.producers:
                    yield index.producers[name]

    if unreached := ends - _flood(starts, following):
        raise NoMatch(f"there is no path from the start points to {index.ids[min(unreached)]!r}")
    members = _flood(starts, neighbours)
    if unreached := ends - members:
        raise NoMatch(f"the only paths to {index.ids[min(unreached)]!r} pass another end point")
    # A start point may be fed by another, and then that tensor does not enter.
    entering = set(index.entering(members))
    return Selection(members, [name for name in operands if name in entering], outputs)


def _flood(starts: Iterable[int], neighbours: Callable[[int], Iterable[int]]) -> set[int]:
    pending = sorted(starts)
    reached = set(pending)
    while pending:
        for position in neighbours(pending.pop()):
            if position not in reached:
                reached.add(position)
                pending.append(position)
    return reached


def _point(index: Connectivity[Node], name: str) -> int:
    try:
        return index.position(name)
    except GraphError as error:
        raise NoMatch(str(error)) from None


def _starts(index: Connectivity[Node], rule: MatchRule) -> tuple[set[int], list[str]]:
    """The first members, and the tensors that the start points bring in."""
    starts: set[int] = set()
    operands: list[str] = []
    for name in rule.start_points:
        fed = [each for each in (name, f"{name}:0") if each in index.required_inputs]
        if rule.exclude_start_points:
            written = fed or index.nodes[_point(index, name)].outputs
            starts.update(position for each in written for position in index.consumers.get(each, ()))
            operands += written[:1]
        elif fed:
            raise NoMatch(f"{name!r} is a graph input; set `include_inputs_to_sub_graph` to false")
        else:
            starts.add(position := _point(index, name))
            operands += index.nodes[position].inputs[:1]
    return starts, operands


def _ends(
    index: Connectivity[Node], constants: Container[str], rule: MatchRule
) -> tuple[set[int], list[str]]:
    """The last members, and the tensors that they give."""
    outputs: list[str] = []
    for name in rule.end_points:
        node = index.nodes[_point(index, name)]
        if rule.exclude_end_points:
            given = [each for each in node.inputs if each in index.producers and each not in constants]
        else:
            given = [each for each in node.outputs if each][:1]
        if not given:
            raise NoMatch(f"the end point {name!r} gives the match no output")
        outputs += given
    return {index.producers[name] for name in outputs}, outputs
