"""Finds the tensors on which even a true shape could change what onnxruntime computes."""

from collections.abc import Iterable

from schemagraph.inference.analysis import Analysis
from schemagraph.ir.codes import Code
from schemagraph.ir.graph import Graph, Node
from schemagraph.ir.reach import needed_for
from schemagraph.ir.topology import schedule
from schemagraph.ir.types import Shape
from schemagraph.ops.types import Dims


def fragile_tensors(analysis: Analysis) -> set[str]:
    """The tensors around the nodes for which the runtime's own inference and its kernel disagree.

    What it computes there depends on how much it could infer, so annotations must add nothing to that.
    """
    graph = analysis.graph
    loops = [node for node in graph.nodes if node.attributes and _stacks_unfixed_shapes(node)]
    disputed = _disputed(analysis)
    if not (loops or disputed):
        return set()
    before = needed_for(graph.nodes, [name for node in (*loops, *disputed) for name in node.reads()]).nodes
    return {name for node in before for name in node.outputs} | _following(graph, disputed)


def _stacks_unfixed_shapes(node: Node) -> bool:
    """A Loop that makes no pass shapes its empty stacked outputs by what was inferred of its body's."""
    bodies = [body for attribute in node.attributes for body in attribute.graphs]
    stacked = bodies[0].outputs[len(node.inputs) - 1 :] if node.op == "Loop" and bodies else ()
    inner = (each for body in bodies for each in body.nodes)
    return not all(_is_fixed(info.shape) for info in stacked) or any(map(_stacks_unfixed_shapes, inner))


def _disputed(analysis: Analysis) -> list[Node]:
    """The nodes on fixed sizes where the runtime departs from the spec, by which it computes Shape nodes."""
    warned = {
        op.path[0] if op.path else op.node_id
        for op, _, error in analysis.findings.warnings
        if error.code in (Code.RUNTIME_DIFFERS, Code.SPEC_VIOLATION)
    }
    nodes = [node for node in analysis.graph.nodes if node.id in warned] if warned else []
    return [node for node in nodes if all(_is_fixed(analysis.type_of(name).shape) for name in node.reads())]


def _is_fixed(shape: Shape | Dims | None) -> bool:
    return shape is not None and all(isinstance(dim, int) for dim in shape)


def _following(graph: Graph, starts: Iterable[Node]) -> set[str]:
    """The outputs of `starts`, and every tensor that is computed from those."""
    reached = {name for node in starts for name in node.outputs}
    for position in schedule(graph.nodes, graph.framework).order if reached else ():
        if not reached.isdisjoint(graph.nodes[position].reads()):
            reached.update(graph.nodes[position].outputs)
    return reached
