"""Makes one node of each region: a loop or a conditional that is wired from nodes, and not a nested graph."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from schemagraph.ir.connectivity import Connectivity
from schemagraph.ir.graph import Attribute, Graph, Node
from schemagraph.ir.topology import schedule
from schemagraph.ir.types import TensorInfo
from schemagraph.ops.dialect import Dialect

REGION_OP = "Region"
REGION_DOMAIN = "schemagraph"


class Unit(NamedTuple):
    """What runs as a whole: one node, or one region."""

    node: Node
    members: Sequence[Node]
    """The model's own nodes that it stands for."""


def units_in_order(
    nodes: Sequence[Node], outputs: Sequence[str], dialect: Dialect, info_of: Callable[[str], TensorInfo]
) -> list[Unit]:
    """The nodes and the regions of a graph with these `outputs`, in an order in which they can run."""
    framework, regions = dialect.framework, dialect.semantics.regions(nodes)
    if not regions:
        return [Unit(nodes[at], [nodes[at]]) for at in schedule(nodes, framework).order]
    index, enclosed = Connectivity(nodes, outputs=outputs), {at for region in regions for at in region}
    groups = [*regions, *[[at] for at in range(len(nodes)) if at not in enclosed]]
    while True:
        groups.sort()
        units = [
            _region(index, set(group), dialect, info_of)
            if len(group) > 1 or group[0] in enclosed
            else Unit(nodes[group[0]], [nodes[group[0]]])
            for group in groups
        ]
        order, cycles = schedule(_awaiting_units(units), framework)
        if not cycles:
            return [units[at] for at in order]
        # What lies on a path out of a region and back into it joins the region.
        groups = [groups[at] for at in order] + [
            sorted(member for at in cycle for member in groups[at]) for cycle in cycles
        ]


def _awaiting_units(units: Sequence[Unit]) -> list[Node]:
    """Stand-ins for the units, whose control inputs name a region in place of its members."""
    owners = {member.name: unit.node.name for unit in units for member in unit.members}
    return [
        node._replace(control_inputs=tuple(owners.get(name, name) for name in node.control_inputs))
        for node, _ in units
    ]


def _region(
    index: Connectivity[Node], group: Collection[int], dialect: Dialect, info_of: Callable[[str], TensorInfo]
) -> Unit:
    """The region's node takes over its members' control inputs from outside, so its graph stands alone."""
    members = [index.nodes[at] for at in sorted(group)]
    names = {member.name for member in members}
    inputs = tuple(index.entering(sorted(group)))
    outputs = tuple(name for each in members for name in each.outputs if index.is_used_outside(name, group))
    awaited = dict.fromkeys(name for each in members for name in each.control_inputs if name not in names)
    body = Graph(
        framework=dialect.framework,
        inputs=tuple(map(info_of, inputs)),
        outputs=tuple(map(info_of, outputs)),
        nodes=tuple(
            each._replace(control_inputs=tuple(name for name in each.control_inputs if name in names))
            for each in members
        ),
    )
    node = Node(members[0].id, REGION_OP, inputs, outputs, (Attribute.of("body", body),), REGION_DOMAIN)
    return Unit(node._replace(control_inputs=tuple(awaited)), members)
