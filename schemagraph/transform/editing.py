"""Applies any number of insertions and substitutions to a graph, in a few passes over it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from schemagraph.exceptions import GraphError
from schemagraph.ir.connectivity import Connectivity
from schemagraph.ir.errors import Framework
from schemagraph.ir.graph import Graph, Node
from schemagraph.ir.names import Names
from schemagraph.ir.reach import needed_for
from schemagraph.ir.topology import schedule
from schemagraph.ir.types import DataType, TensorInfo
from schemagraph.ops.dialect import dialect
from schemagraph.transform.naming import reading, renamed


class Substitution(NamedTuple):
    """The nodes that follow, and the graph's outputs, read `new` in place of `old`."""

    old: str
    new: str
    dtype: DataType | None


@dataclass
class Edits:
    """Changes to a graph whose nodes are in topological order."""

    steps: dict[int, list[Node | Substitution]] = field(default_factory=dict)
    """What happens just before the node at each position, in order."""
    replaced: set[int] = field(default_factory=set)
    """The nodes to drop, unless something still reads them."""
    successors: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """For a replaced node, the control inputs that take its place."""

    def add(self, position: int, step: Node | Substitution) -> None:
        self.steps.setdefault(position, []).append(step)


def apply(graph: Graph, edits: Edits, names: Names) -> Graph:
    """The changed graph. What substitutions leave unused is dropped, and the tensors keep their old names."""
    return _Editor(graph, edits, names).result()


class _Editor:
    def __init__(self, graph: Graph, edits: Edits, names: Names) -> None:
        self._graph, self._edits, self._names = graph, edits, names
        self._editing = dialect(graph.framework).editing
        self._substitutions: dict[str, Substitution] = {}
        self._added: set[str] = set()
        """The names of the new nodes."""

    def result(self) -> Graph:
        graph, index = self._graph, self._graph.connectivity
        nodes: list[Node] = []
        roots = []
        for node, is_root in self._nodes(index):
            roots += [len(nodes)] * is_root
            nodes.append(node)
        if not self._substitutions and not self._edits.replaced:
            return graph.replace(nodes=nodes)
        outputs = [self._current(info.name) for info in graph.outputs]
        nodes = _sorted(needed_for(nodes, outputs, roots=roots).nodes, graph.framework)
        read = {*outputs, *(name for node in nodes for name in node.reads())}
        unused = {each.name for each in graph.constants if each.name in index.consumers} - read
        gone = unused.union(index.producers).difference(name for node in nodes for name in node.outputs)
        # A tensor that takes over a name takes over its annotation too.
        stale = gone.difference(self._substitutions)
        edited = graph.replace(
            nodes=nodes,
            inputs=[info for info in graph.inputs if info.name not in unused],
            constants=[each for each in graph.constants if each.name not in unused],
            annotations=[info for info in graph.annotations if info.name not in stale],
        )
        return self._with_old_names(edited, index, gone)

    def _current(self, tensor: str) -> str:
        while tensor in self._substitutions:
            tensor = self._substitutions[tensor].new
        return tensor

    def _nodes(self, index: Connectivity[Node]) -> Iterator[tuple[Node, bool]]:
        """Every node, old or new, and whether it stays even if nothing needs it."""
        edits, nodes = self._edits, self._graph.nodes
        for position in range(len(nodes) + 1):
            for step in edits.steps.get(position, ()):
                if isinstance(step, Node):
                    self._added.add(step.name)
                    yield self._rewired(step), True
                elif (old := self._current(step.old)) != (new := self._current(step.new)):
                    self._substitutions[old] = step._replace(old=old, new=new)
            if position in edits.replaced:
                yield reading(nodes[position], self._current), False
            elif position < len(nodes):
                used = (name in index.consumers or name in index.outputs for name in nodes[position].outputs)
                yield self._rewired(nodes[position]), not any(used)

    def _rewired(self, node: Node) -> Node:
        if node.control_inputs:
            successors = self._edits.successors
            waits = (each for name in node.control_inputs for each in successors.get(name, (name,)))
            node = node._replace(control_inputs=tuple(dict.fromkeys(waits)))
        return reading(node, self._current) if self._substitutions else node

    def _with_old_names(self, graph: Graph, old: Connectivity[Node], gone: set[str]) -> Graph:
        """Give the new tensors the names of those that they replace. Outputs must keep theirs."""
        renames_nodes = self._editing.names_tensors_after_nodes
        sources = graph.connectivity.sources
        present = {node.name for node in graph.nodes}
        tensors: dict[str, str] = {}
        node_names: dict[str, str] = {}
        copies: list[Node] = []
        for name in sorted(self._substitutions, key=lambda name: name not in old.outputs):
            new, is_output = self._current(name), name in old.outputs
            old_node = old.nodes[old.producers[name]].name if name in old.producers else ""
            if name not in gone and not is_output:
                continue
            if name not in gone:  # The old tensor is still read, so it must give up the output's name.
                if name not in sources:
                    raise GraphError(f"{name!r} is both an input or a constant and an output of the graph")
                tensors[name] = self._names.unique(f"{name}/before")
                if renames_nodes and len(sources[name].node.outputs) == 1:
                    present.discard(old_node)
                    node_names[old_node] = self._names.unique(f"{old_node}/before")
                    tensors[name] = f"{node_names[old_node]}:0"
            is_node_name_free = renames_nodes and old_node and old_node not in present
            source = sources.get(new)
            if source and source.node.name in self._added and new not in tensors and new not in old.outputs:
                if not renames_nodes:
                    tensors[new] = name
                    continue
                if is_node_name_free and (name == f"{old_node}:{source.index}" or ":" not in name):
                    present.add(old_node)
                    node_names[source.node.name] = old_node
                    tensors |= {each: f"{old_node}:{at}" for at, each in enumerate(source.node.outputs)}
                    tensors[new] = name
                    continue
            if is_output and tensors.get(new) != name:
                own = old_node if is_node_name_free else self._names.unique("identity")
                present.add(own)
                copies.append(self._copy(own, new, name))
        named = renamed(graph, tensors, node_names)
        nodes = [*named.nodes, *(reading(copy, lambda name: tensors.get(name, name)) for copy in copies)]
        return named.replace(nodes=nodes, **_declarations(graph, named, nodes))

    def _copy(self, node_name: str, source: str, tensor: str) -> Node:
        """A node that gives a tensor a second name."""
        graph, op = self._graph, self._editing.identity_op
        if not op:
            raise GraphError(
                f"{graph.framework.label} has no identity op, "
                f"so a new node must write the graph's output {tensor!r}"
            )
        attributes = self._editing.identity_attributes(self._substitutions[tensor].dtype)
        return Node(node_name, op, (source,), (tensor,), attributes, version=dict(graph.opsets).get("", 0))


def _declarations(graph: Graph, named: Graph, nodes: list[Node]) -> dict[str, list[TensorInfo]]:
    """The outputs under their own names, and one annotation for each tensor: the later of two."""
    defined = {name for node in nodes for name in node.outputs}
    defined.update([each.name for each in named.inputs], [each.name for each in named.constants])
    annotations: dict[str, TensorInfo] = {}
    for info in named.annotations:
        if info.name in annotations:
            info = retyped(annotations[info.name], info)
        annotations[info.name] = info
    recorded = {new.name for was, new in zip(graph.annotations, named.annotations) if was.name != new.name}
    outputs = [
        retyped(info, annotations[info.name]) if info.name in recorded else info for info in graph.outputs
    ]
    return {
        "outputs": outputs,
        "annotations": [info for info in annotations.values() if info.name in defined],
    }


def retyped(claim: TensorInfo, known: TensorInfo) -> TensorInfo:
    """`claim`, which may carry a quantisation or a doc string, with the type of `known`."""
    shape = claim.shape if known.shape is None else known.shape
    return claim._replace(dtype=known.dtype or claim.dtype, shape=shape)


def _sorted(nodes: Sequence[Node], framework: Framework) -> list[Node]:
    order, cycles = schedule(nodes, framework)
    if cycles:
        members = ", ".join(repr(nodes[position].id) for position in cycles[0][:6])
        raise GraphError(f"the rewrite would make a cycle, through {members}")
    return [nodes[position] for position in order]
