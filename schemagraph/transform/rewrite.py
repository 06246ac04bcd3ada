"""Replaces matches, extracts them, and splices one graph into another."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from schemagraph.bulk import collection_paused
from schemagraph.exceptions import GraphError, suggest
from schemagraph.inference.inputs import Inputs
from schemagraph.ir.connectivity import Connectivity
from schemagraph.ir.graph import Graph, Node
from schemagraph.ir.types import TensorInfo
from schemagraph.limits import checkpoint
from schemagraph.symbolic import identifier
from schemagraph.transform.builder import Builder, Value, including
from schemagraph.transform.cut import subgraph
from schemagraph.transform.matching import Match
from schemagraph.transform.matching.weights import weights_of
from schemagraph.transform.naming import names_of

Replacement = Callable[..., Value | Sequence[Value] | None]
"""Takes a builder, a match and a value for each operand. Gives one for each output, or None to decline."""


@collection_paused
def replace(
    graph: Graph,
    matches: Match | Iterable[Match],
    by: str | Replacement | None = None,
    *,
    opset: int | None = None,
) -> Graph:
    """`graph` with each match replaced: by its rule's op, by the op `by`, or by what a callable builds.

    An ONNX graph's opset is raised as far as the new nodes need, or to `opset`. Outputs keep their names and
    types. A member that the rest of the graph still needs is kept.
    """
    builder = Builder(graph, opset=opset)
    draft = builder.draft
    for match in [matches] if isinstance(matches, Match) else matches:
        checkpoint()
        members = _members(draft.index, match)
        if shared := members & draft.edits.replaced:
            raise GraphError(f"two of the matches overlap, at {draft.index.ids[min(shared)]!r}")
        _replace(builder, match, members, by if callable(by) else _one_op(by))
    return builder.finish()


def _members(index: Connectivity[Node], match: Match) -> set[int]:
    """The positions of a match's nodes, if it is a match of this graph."""
    members = set(map(index.position, match.node_ids))
    if not members or not match.outputs:
        raise GraphError(f"the match {match.id!r} has no {'outputs' if members else 'nodes'}")
    for port in match.outputs:
        if index.producers.get(port.tensor) not in members:
            raise GraphError(
                f"no node of the match {match.id!r} writes {port.tensor!r}; match this graph again"
            )
    return members


def _replace(builder: Builder, match: Match, members: set[int], build: Replacement) -> None:
    draft = builder.draft
    nodes = [draft.graph.nodes[position] for position in sorted(members)]
    names = {node.name for node in nodes}
    draft.position = max(members) + 1
    draft.origin = tuple(
        dict.fromkeys(op for each in nodes for op in each.origin or [each.info(draft.framework)])
    )
    draft.control_inputs = tuple(
        dict.fromkeys(name for each in nodes for name in each.control_inputs if name not in names)
    )
    added = draft.blocks[0].nodes
    known = len(added)
    with builder.scope(_common_scope(match.node_ids)):
        built = build(builder, match, *(builder.value(name) if name else None for name in match.operands))
    if built is None:
        if len(added) > known:
            raise GraphError(f"the replacement of {match.id!r} added nodes, but returned nothing")
        return
    values: Sequence[Any] = built if isinstance(built, list | tuple) else [built]
    if len(values) != len(match.outputs) or not all(isinstance(value, Value) for value in values):
        raise GraphError(
            f"the replacement of {match.id!r} must return {len(match.outputs)} of the builder's values"
        )
    for port, value in zip(match.outputs, values):
        draft.substitute(port.tensor, builder.tensor_of(value), draft.index.producers[port.tensor] + 1)
    draft.edits.replaced |= members
    draft.edits.successors |= dict.fromkeys(
        names, tuple(node.name for node in added[known:]) or draft.control_inputs
    )


def _common_scope(node_ids: Sequence[str]) -> str:
    """The part of the members' names, up to a slash, that they all share."""
    first, last = (name.split("/")[:-1] for name in (min(node_ids), max(node_ids)))
    shared = next(
        (at for at, pair in enumerate(zip(first, last)) if pair[0] != pair[1]), min(len(first), len(last))
    )
    return "/".join(first[:shared])


def _one_op(named: str | None) -> Replacement:
    def build(builder: Builder, match: Match, *operands: Value | None) -> Any:
        domain, _, op = (named or match.op).rpartition(".")
        if not op:
            raise GraphError(f"the rule {match.id!r} names no `op`; say what replaces its matches")
        domain = domain or ("" if named else match.domain) or builder.draft.editing.domain_of(op)
        attributes = {attribute.name: attribute for attribute in match.attributes}
        return builder.op(op, *operands, domain=domain, attributes=attributes, outputs=len(match.outputs))

    return build


def extract(graph: Graph, match: Match) -> Graph:
    """A match as a graph of its own. Its weights come along, and its other operands are inputs."""
    index = graph.connectivity
    entering = index.entering(sorted(_members(index, match)))
    data = set(entering) - weights_of(graph)
    inputs = [name for name in dict.fromkeys((*match.operands, *entering)) if name in data]
    return subgraph(graph, inputs, [port.tensor for port in match.outputs]).replace(name=match.id)


def splice(
    graph: Graph,
    other: Graph,
    *,
    prefix: str,
    inputs: Mapping[str, str] | None = None,
    outputs: Mapping[str, str] | None = None,
) -> Graph:
    """`graph` with the nodes of `other` added under `prefix/`.

    `inputs` says which tensor of `graph` feeds each input of `other`, and `outputs` which tensor each of its
    outputs takes the place of. Those that are not listed become inputs and outputs of the result.
    """
    feeds, takes_over = dict(inputs or {}), outputs or {}
    declared, results = Inputs(other).infos, [info.name for info in other.outputs]
    for side, given, known in (
        ("input", feeds, [info.name for info in declared]),
        ("output", takes_over, results),
    ):
        if unknown := [name for name in given if name not in known]:
            raise GraphError(f"{other.name!r} has no {side} {unknown[0]!r}{suggest(unknown[0], known)}")
    unfed = [info for info in declared if info.name not in feeds]
    added = _as_new_inputs(graph, unfed, prefix)
    feeds |= {old.name: new.name for old, new in zip(unfed, added)}
    builder = Builder(graph.replace(inputs=(*graph.inputs, *added)))
    draft = builder.draft
    # With the new nodes first, every old one sees the substitutions. Sorting then puts them in their place.
    draft.position = 0 if takes_over else draft.position
    with builder.scope(prefix):
        tensors = including.inline(draft, other, [builder.value(feeds[info.name]).name for info in declared])
    for name, tensor in zip(results, tensors):
        if name in takes_over:
            draft.substitute(builder.value(takes_over[name]).name, tensor, 0)
    spare = (
        draft.inference.declaration(new) for name, new in zip(results, tensors) if name not in takes_over
    )
    return draft.finish((*graph.outputs, *spare))


def _as_new_inputs(graph: Graph, infos: list[TensorInfo], prefix: str) -> list[TensorInfo]:
    """Inputs for `graph`. Their dims are renamed too: one name in two graphs need not be one size."""
    names, taken = names_of(graph), set(Inputs(graph).symbols)
    dims: dict[int | str | None, str] = {}
    for dim in (dim for info in infos for dim in info.shape or () if isinstance(dim, str)):
        if dim not in dims:
            dims[dim] = identifier(f"{prefix}_{dim}", taken)
            taken.add(dims[dim])
    return [
        info._replace(
            name=names.unique(f"{prefix.removesuffix('/')}/{info.name}"),
            shape=info.shape and tuple(dims.get(dim, dim) for dim in info.shape),
        )
        for info in infos
    ]
