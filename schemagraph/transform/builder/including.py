"""Copies a finished graph's nodes into one that is being built."""

from collections.abc import Sequence

from schemagraph.exceptions import GraphError
from schemagraph.inference.inputs import Inputs
from schemagraph.ir.graph import Graph
from schemagraph.symbolic import Dim, Expr
from schemagraph.transform.builder.draft import Draft, describe
from schemagraph.transform.naming import names_in, renamed


def bind_inputs(draft: Draft, graph: Graph, tensors: Sequence[str]) -> dict[str, Dim]:
    """Refuse tensors that cannot be the inputs of `graph`. Returns what its dims' symbols then stand for."""
    wanted = Inputs(graph).types
    if len(tensors) != len(wanted):
        raise GraphError(f"{graph.name!r} takes {len(wanted)} inputs, but is given {len(tensors)}")
    sizes: dict[str, Dim] = {}
    for (name, declared), tensor in zip(wanted.items(), tensors):
        given = draft.inference.type_of(tensor)
        fits = len({declared.type_name, given.type_name} - {None}) < 2
        if declared.shape is not None and given.shape is not None:
            fits &= len(declared.shape) == len(given.shape)
            for dim, size in zip(declared.shape, given.shape):
                meant = sizes.setdefault(str(dim), size) if isinstance(dim, Expr) else dim
                fits &= draft.inference.same_size(meant, size) is not False
        if not fits:
            expected = f"input {name!r} of {graph.name!r} is {describe(declared)}"
            raise GraphError(f"{expected}, but {tensor!r} is {describe(given)}")
    return sizes


def inline(draft: Draft, graph: Graph, tensors: Sequence[str]) -> list[str]:
    """Add the nodes of `graph` under the present prefix, reading `tensors`. Returns its outputs."""
    sizes = bind_inputs(draft, graph, tensors)
    if undefined := graph.captures():
        raise GraphError(f"{graph.name!r} reads {undefined[0]!r}, which it does not define")
    draft.import_from(graph)
    inputs = Inputs(graph)
    sizes |= {declared: sizes[symbol] for declared, symbol in inputs.names.items() if symbol in sizes}
    names = {name: draft.node_name(name) for name in dict.fromkeys(names_in(graph)) if name}
    new_tensors = dict(names)
    if draft.editing.names_tensors_after_nodes:
        for node in graph.nodes:
            new_tensors |= {name: f"{names.get(node.name)}:{at}" for at, name in enumerate(node.outputs)}
    original = graph.replace(nodes=graph.topological_order(), inputs=())
    copy = renamed(original, new_tensors | dict(zip(inputs.types, tensors)), names, deep=True)
    claims = {info.name: info for info in (*copy.outputs, *copy.annotations) if info.dtype or info.container}
    for constant in copy.constants:
        draft.add_constant(constant)
    for node, was in zip(draft.editing.inlined(copy.nodes), original.nodes):
        name = node.name or draft.node_name(node.op.lower())
        draft.add_node(node._replace(name=name, origin=was.origin or (was.info(graph.framework),)))
        for tensor in filter(claims.__contains__, node.outputs):
            if not draft.inference.type_of(tensor).is_whole and not draft.inference.has_rule(node):
                draft.declare(tensor, draft.inference.declared_type(claims[tensor], sizes))
    quantised = [info for info in copy.annotations if info.quantization and info.name not in tensors]
    draft.blocks[-1].annotations[:0] = [info._replace(shape=None) for info in quantised]
    return [info.name for info in copy.outputs]
