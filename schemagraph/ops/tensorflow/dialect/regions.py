"""Finds TensorFlow 1's outermost loops and conditionals.

A node is in one if it does not run exactly once: because it follows an Enter that no Exit has matched, or a
Switch that no Merge has. Control inputs count, since they are what ties a constant to its branch.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from schemagraph.ir.connectivity import Connectivity
from schemagraph.ir.errors import Framework
from schemagraph.ir.graph import Node
from schemagraph.ir.topology import components, schedule
from schemagraph.ops.tensorflow.dialect.conventions import ENTER_OPS, EXIT_OPS, FEEDBACK_OPS

_SWITCH_OPS = frozenset({"Switch", "RefSwitch", "_SwitchN"})
_MERGE_OPS = frozenset({"Merge", "RefMerge"})
_ROUTING_OPS = ENTER_OPS | _SWITCH_OPS | _MERGE_OPS


class _Branch(NamedTuple):
    """One of the ways that a predicate may go."""

    predicate: str
    way: int
    ways: int


class _Place(NamedTuple):
    """The loops and the branches that a tensor is in."""

    loop_depth: int = 0
    branches: frozenset[_Branch] = frozenset()


_OUTSIDE = _Place()


def regions(nodes: Sequence[Node]) -> list[list[int]]:
    """The positions of the nodes of each outermost loop or conditional."""
    if not any(node.op in _ROUTING_OPS for node in nodes):
        return []
    index = Connectivity(nodes)
    places: dict[str, _Place] = {}
    """By the name of a tensor, and after a `^` by that of a node."""
    sources = index.producers | {f"^{node.name}": position for position, node in enumerate(nodes)}
    frames: dict[str, int] = {}
    links = []
    for position in schedule(nodes, Framework.TENSORFLOW).order:
        node = nodes[position]
        awaited = [f"^{name}" for name in node.control_inputs]
        reads = [name for name in (*node.inputs, *awaited) if name in sources]
        feedback = [name for name in reads if nodes[sources[name]].op in FEEDBACK_OPS]
        inner = [name for name in reads if places.get(name, _OUTSIDE) != _OUTSIDE]
        if not inner and node.op not in _ROUTING_OPS:
            continue
        links += [(position, position), *[(position, sources[name]) for name in (*inner, *feedback)]]
        if node.op in ENTER_OPS:
            links.append((position, frames.setdefault(node.attribute("frame_name"), position)))
        arriving = [places.get(name, _OUTSIDE) for name in node.inputs if name not in feedback]
        arriving = [_merged(node, arriving)] if node.op in _MERGE_OPS and arriving else arriving
        place = _within([*arriving, *[places.get(name, _OUTSIDE) for name in awaited]], node)
        places[f"^{node.name}"] = place
        predicate = _predicate(node, index)
        for way, name in enumerate(node.outputs):
            taken = {_Branch(predicate, way, len(node.outputs))} if predicate else set()
            places[name] = place._replace(branches=place.branches | taken)
    return components(links)


def _within(places: Iterable[_Place], node: Node) -> _Place:
    """Where the outputs are of a node that needs a tensor from each of `places`."""
    depths, branches = zip(_OUTSIDE, *places)
    step = (node.op in ENTER_OPS) - (node.op in EXIT_OPS)
    return _Place(max(max(depths) + step, 0), frozenset().union(*branches))


def _merged(merge: Node, arriving: Sequence[_Place]) -> _Place:
    """A Merge leaves the branches of its inputs. Unless one is sure to arrive, it starts one of its own."""
    shared = frozenset.intersection(*[each.branches for each in arriving])
    own = {each.branches - shared for each in arriving}
    is_sure = frozenset() in own or any(
        all(frozenset([branch._replace(way=way)]) in own for way in range(branch.ways))
        for branches in own
        for branch in branches
    )
    depth = max(each.loop_depth for each in arriving)
    return _Place(depth, shared if is_sure else shared | {_Branch(merge.name, 0, 2)})


def _predicate(node: Node, index: Connectivity[Node]) -> str:
    """What a conditional's Switch tests, followed back through copies. Empty for any other node."""
    if node.op not in _SWITCH_OPS:
        return ""
    name = node.inputs[1]
    while (source := index.sources.get(name)) and source.node.op == "Identity":
        name = source.node.inputs[0]
    return "" if source and source.node.op == "LoopCond" else name
