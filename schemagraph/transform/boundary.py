"""Declares the types of the inner tensors that become a subgraph's inputs and outputs."""

from collections.abc import Sequence

from schemagraph.inference.analysis import infer_shapes
from schemagraph.inference.declared import to_dim
from schemagraph.inference.unconditional import Unconditional
from schemagraph.ir.graph import Graph
from schemagraph.ir.types import TensorInfo
from schemagraph.ops.liveness import needs
from schemagraph.symbolic import identifier


def typed_inputs(graph: Graph, names: Sequence[str]) -> list[TensorInfo]:
    """The declarations of the tensors to feed. An inner tensor has its inferred type.

    A dim that is an expression becomes a symbol of its own, since what it was computed from may be gone.
    """
    own = {info.name: info for info in graph.inputs}
    inner = [name for name in names if name not in own]
    if not inner:
        return [own[name] for name in names]
    types = _InferredTypes(graph.replace(nodes=needs(graph, inner).nodes))
    result = types.result
    claims = {info.name: info for info in (*graph.annotations, *graph.outputs, *graph.inputs)}
    kept = {each.declared_as or each.name for each in result.symbols if not each.node_id}
    taken = {dim for info in claims.values() for dim in info.shape or () if isinstance(dim, str)}
    taken.update(each.name for each in result.symbols)
    symbols: dict[object, str] = {}

    def declared_dim(name: str, axis: int, dim: int | str | None) -> int | str | None:
        if dim is None or dim in kept or (isinstance(dim, int) and types.is_certain(name, axis)):
            return dim
        meaning = dim if isinstance(dim, str) else (name, axis)
        if meaning not in symbols:
            symbols[meaning] = identifier(f"{name}_{axis}", taken)
            taken.add(symbols[meaning])
        return symbols[meaning]

    def declared(name: str) -> TensorInfo:
        if name in own and name not in result.inputs:
            return own[name]  # It may be fed another shape than its default value has.
        info = types.typed(claims.get(name, TensorInfo(name)))
        shape = info.shape and tuple(declared_dim(name, *each) for each in enumerate(info.shape))
        return info._replace(shape=shape)

    return list(map(declared, names))


class _InferredTypes:
    """A graph's inferred types, as declarations, and which of their dims hold at every input."""

    def __init__(self, graph: Graph) -> None:
        self.result = infer_shapes(graph)
        self._certain = Unconditional(graph, share_names=True)
        self._declared_as = {each.name: each.declared_as for each in self.result.symbols if each.declared_as}

    def typed(self, claim: TensorInfo) -> TensorInfo:
        """`claim`, with its doc string or quantization, given the inferred type in the file's dim names."""
        if claim.name not in self.result.tensors:
            return claim
        inferred = self.result.tensors[claim.name]
        shape = inferred.shape and tuple(
            self._declared_as.get(dim, dim) if isinstance(dim, str) else dim for dim in inferred.shape
        )
        return claim._replace(
            dtype=inferred.dtype or claim.dtype,
            shape=shape,
            container=inferred.container or claim.container,
            element=_without_names(inferred.element or claim.element),
        )

    def is_certain(self, name: str, axis: int) -> bool:
        """False for a dim that may be wrong when a size is 0, or when a default value is overridden."""
        inferred, certain = self.result.tensors[name], self._certain.type_of(name).shape
        if inferred.declared or inferred.shape is None:
            return True
        return certain is not None and to_dim(certain[axis]) == inferred.shape[axis]


def _without_names(item: TensorInfo | None) -> TensorInfo | None:
    """The type of a container's items, whose dims can name no input's size."""
    if item is None:
        return None
    shape = item.shape and tuple(dim if isinstance(dim, int) else None for dim in item.shape)
    return item._replace(shape=shape, element=_without_names(item.element))


def with_typed_outputs(part: Graph, whole: Graph) -> Graph:
    """`part`, with the inferred type on each output that was an inner tensor of `whole`."""
    declared = {info.name for info in whole.outputs if info.dtype or info.container}
    if all(info.name in declared for info in part.outputs):
        return part
    types = _InferredTypes(part)
    names = {each.declared_as or each.name for each in types.result.symbols}

    def typed(claim: TensorInfo) -> TensorInfo:
        info = types.typed(claim)
        shape = info.shape and tuple(
            dim if dim in names or types.is_certain(info.name, axis) else None
            for axis, dim in enumerate(info.shape)
        )
        return info._replace(shape=shape if info.dtype else None)

    return part.replace(outputs=[info if info.name in declared else typed(info) for info in part.outputs])
