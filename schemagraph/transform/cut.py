"""Cuts a graph to given inputs and outputs, and pins its dims."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from schemagraph.bulk import collection_paused
from schemagraph.exceptions import GraphError, SizeError, suggest
from schemagraph.inference.analysis import Analysis, infer_shapes
from schemagraph.inference.binding import refuse_new_faults
from schemagraph.inference.declared import to_dim
from schemagraph.inference.inputs import Inputs, Shapes, Sizes
from schemagraph.inference.unconditional import Unconditional
from schemagraph.ir.errors import Framework
from schemagraph.ir.graph import Graph, Node
from schemagraph.ir.info import Dim, InfoDef
from schemagraph.ir.reach import Needs, functions_called, needed_for
from schemagraph.ir.types import TensorInfo, format_shape
from schemagraph.symbolic import UNKNOWN, identifier
from schemagraph.transform.annotate import without_stale_shapes

_LOOP_DEPTH_CHANGE = {"Enter": 1, "RefEnter": 1, "Exit": -1, "RefExit": -1}


@collection_paused
def cut(graph: Graph, info: InfoDef) -> Graph:
    """The part of `graph` between the inputs and outputs of `info`, with the hinted axes pinned."""
    tensors = _tensor_names(graph)
    hints = {_resolve(graph, each.name, tensors): each.dim for each in info.input}
    outputs = [_resolve(graph, each.name, tensors) for each in info.output]
    if len({*hints, *outputs}) < len(info.signatures):
        raise GraphError("a tensor is listed twice, with and without its output index")
    # The graph's own inputs are pinned first, so that the inner tensors' types follow from them.
    own = {each.name for each in graph.inputs} - {constant.name for constant in graph.constants}
    graph = _hinted(graph, {name: dims for name, dims in hints.items() if name in own})
    return _with_typed_outputs(_hinted(_between(graph, list(hints), outputs), hints), graph)


@collection_paused
def subgraph(graph: Graph, inputs: Sequence[str], outputs: Sequence[str]) -> Graph:
    """The part of `graph` that computes `outputs` from `inputs`, or with none, from the graph's own."""
    return _with_typed_outputs(_between(graph, inputs, outputs), graph)


def pin(graph: Graph, dims: Sizes | None = None, shapes: Shapes | None = None) -> Graph:
    """`graph` with sizes written into it, given as to `infer_shapes`. Refuses any that break a constraint."""
    if not dims and not shapes:
        return graph
    if faults := infer_shapes(graph, dims, shapes).errors:
        refuse_new_faults(infer_shapes(graph).errors, faults)
    return _pinned(graph, dims, shapes)


def _pinned(graph: Graph, dims: Sizes | None, shapes: Shapes | None) -> Graph:
    if not dims and not shapes:
        return graph
    inputs = Inputs(graph, dims, shapes)
    declared_as = {symbol: name for name, symbol in inputs.names.items()}

    def pinned_input(info: TensorInfo) -> TensorInfo:
        sizes = inputs.types[info.name].shape
        if info.shape is None or sizes is None or info.container:
            return info
        return info._replace(
            shape=tuple(size if isinstance(size, int) else dim for dim, size in zip(info.shape, sizes))
        )

    def pinned_dim(dim: int | str | None) -> int | str | None:
        size = inputs.size_named(dim) if isinstance(dim, str) else UNKNOWN
        return dim if size is UNKNOWN else size if isinstance(size, int) else declared_as[str(size)]

    def pinned_claims(infos: tuple[TensorInfo, ...]) -> list[TensorInfo]:
        return [info._replace(shape=info.shape and tuple(map(pinned_dim, info.shape))) for info in infos]

    fed = {info.name: pinned_input(info) for info in inputs.infos}
    _refuse_unfit_defaults(graph, fed)
    pinned = graph.replace(
        inputs=[fed.get(info.name, info) for info in graph.inputs],
        outputs=pinned_claims(graph.outputs),
        annotations=pinned_claims(graph.annotations),
    )
    # A dim name that was untrue did no harm, but runtimes believe a number.
    return without_stale_shapes(Analysis(pinned)) if graph.framework is Framework.ONNX else pinned


def _refuse_unfit_defaults(graph: Graph, inputs: Mapping[str, TensorInfo]) -> None:
    for default in graph.constants:
        if default.name in inputs and not default.fits(inputs[default.name]):
            wanted, own = format_shape(inputs[default.name].shape), format_shape(default.shape)
            raise SizeError(
                f"input {default.name!r} cannot be {wanted}, since its default value is {own}; "
                "list it as an input in an InfoDef to drop that value"
            )


def _tensor_names(graph: Graph) -> set[str]:
    names = {name for node in graph.nodes for name in node.outputs if name}
    return names.union([each.name for each in graph.inputs], [each.name for each in graph.constants])


def _resolve(graph: Graph, name: str, tensors: set[str]) -> str:
    # A SavedModel's inputs and outputs have no index, and every other TensorFlow tensor has one.
    spellings = (f"{name}:0", name.removesuffix(":0")) if graph.framework is Framework.TENSORFLOW else ()
    for spelling in (name, *spellings):
        if spelling in tensors:
            return spelling
    node = next((node for node in graph.nodes if node.name == name and any(node.outputs)), None)
    advice = f"; that is a node, whose output is {node.outputs[0]!r}" if node else suggest(name, tensors)
    raise GraphError(f"the graph has no tensor {name!r}{advice}")


def _hinted(graph: Graph, hints: Mapping[str, Iterable[Dim]]) -> Graph:
    dims: dict[str, int] = {}
    shapes: dict[str, list[int | None]] = {}
    for info in graph.inputs:
        for axis, size in hints.get(info.name, ()):
            if info.shape is None:
                raise SizeError(
                    f"the rank of input {info.name!r} is unknown, so axis {axis} cannot be pinned; "
                    "leave out its hints and give its whole shape, with `shapes` or --shape"
                )
            if axis >= len(info.shape):
                raise SizeError(
                    f"input {info.name!r} is {format_shape(info.shape)}, so it has no axis {axis}"
                )
            if not isinstance(name := info.shape[axis], str):
                shapes.setdefault(info.name, [None] * len(info.shape))[axis] = size
            elif dims.setdefault(name, size) != size:
                raise SizeError(
                    f"axis {axis} of input {info.name!r} is {name!r}, which another hint pins to "
                    f"{dims[name]}, so it cannot be {size}"
                )
    return _pinned(graph, dims, shapes)


def _between(graph: Graph, inputs: Sequence[str], outputs: Sequence[str]) -> Graph:
    _refuse_inside_loops(graph, [*inputs, *outputs])
    given = set(inputs)
    nodes, leaves = _needs(graph, outputs, given)
    constants = tuple(each for each in graph.constants if each.name in leaves and each.name not in given)
    unlisted = [info for info in graph.inputs if info.name in leaves and info.name not in given]
    has_value = {constant.name for constant in constants}
    if inputs and (missing := [info.name for info in unlisted if info.name not in has_value]):
        reader = f"node {leaves[missing[0]]!r} reads it" if leaves[missing[0]] else "it is an output"
        others = f" (and so are {', '.join(map(repr, missing[1:9]))})" if missing[1:] else ""
        raise GraphError(f"input {missing[0]!r} is needed but not listed{others}: {reader}")
    claims = {info.name: info for info in (*graph.annotations, *graph.inputs, *graph.outputs)}
    made = {name for node in nodes for name in node.outputs} if graph.annotations else set()
    inner = made.union(has_value).difference(inputs, outputs)
    return graph.replace(
        inputs=(*_typed_inputs(graph, inputs), *unlisted),
        outputs=[claims.get(name, TensorInfo(name)) for name in outputs],
        constants=constants,
        nodes=_detached(graph, nodes, given),
        annotations=[info for info in graph.annotations if info.name in inner],
        functions=functions_called(graph, nodes),
    )


def _needs(graph: Graph, outputs: Iterable[str], given: Collection[str] = ()) -> Needs[Node]:
    return needed_for(graph.nodes, outputs, given, effects=_state_writers(graph), tensor_of="{}:0".format)


def _state_writers(graph: Graph) -> dict[int, list[int]]:
    """For each node that opens a variable or a table, the nodes that set it.

    TFLite has no control inputs: such nodes have no outputs, and take effect by their place in the order.
    """
    if graph.framework is not Framework.TFLITE:
        return {}
    by_handle: dict[str, list[int]] = {}
    for position, node in enumerate(graph.nodes):
        if not node.outputs:
            by_handle.setdefault(node.inputs[0] if node.inputs else "", []).append(position)
    return {
        position: [writer for handle in ("", *node.outputs) for writer in by_handle.get(handle, ())]
        for position, node in enumerate(graph.nodes)
        if node.op in ("VAR_HANDLE", "HASHTABLE")
    }


def _detached(graph: Graph, nodes: Sequence[Node], given: set[str]) -> list[Node]:
    """`nodes`, no longer making the tensors that are now fed, nor waiting for nodes that are gone."""
    waits = any(node.control_inputs for node in nodes)
    gone = {node.name for node in graph.nodes}.difference(node.name for node in nodes) if waits else set()
    taken = _tensor_names(graph) if given else set()

    def unused(name: str) -> str:
        while name in taken:
            name += "_unused"
        taken.add(name)
        return name

    return [
        node._replace(
            outputs=tuple(unused(name) if name in given else name for name in node.outputs),
            control_inputs=tuple(name for name in node.control_inputs if name not in gone),
        )
        if node.control_inputs or not given.isdisjoint(node.outputs)
        else node
        for node in nodes
    ]


def _typed_inputs(graph: Graph, names: Sequence[str]) -> list[TensorInfo]:
    """The declarations of the tensors to feed. An inner tensor has its inferred type.

    A dim that is an expression becomes a symbol of its own, since what it was computed from may be gone.
    """
    own = {info.name: info for info in graph.inputs}
    inner = [name for name in names if name not in own]
    if not inner:
        return [own[name] for name in names]
    ends = _Ends(graph.replace(nodes=_needs(graph, inner).nodes))
    result = ends.result
    claims = {info.name: info for info in (*graph.annotations, *graph.outputs, *graph.inputs)}
    kept = {each.declared_as or each.name for each in result.symbols if not each.node_id}
    taken = {dim for info in claims.values() for dim in info.shape or () if isinstance(dim, str)}
    taken.update(each.name for each in result.symbols)
    symbols: dict[object, str] = {}

    def declared_dim(name: str, axis: int, dim: int | str | None) -> int | str | None:
        if dim is None or dim in kept or (isinstance(dim, int) and ends.is_certain(name, axis)):
            return dim
        meaning = dim if isinstance(dim, str) else (name, axis)
        if meaning not in symbols:
            symbols[meaning] = identifier(f"{name}_{axis}", taken)
            taken.add(symbols[meaning])
        return symbols[meaning]

    def declared(name: str) -> TensorInfo:
        if name in own and name not in result.inputs:
            return own[name]  # It may be fed another shape than its default value has.
        info = ends.typed(claims.get(name, TensorInfo(name)))
        shape = info.shape and tuple(declared_dim(name, *each) for each in enumerate(info.shape))
        return info._replace(shape=shape)

    return list(map(declared, names))


class _Ends:
    """The types of the inner tensors that become a part's inputs and outputs."""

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


def _with_typed_outputs(part: Graph, whole: Graph) -> Graph:
    """The outputs that were inner tensors get their inferred types."""
    declared = {info.name for info in whole.outputs if info.dtype or info.container}
    if all(info.name in declared for info in part.outputs):
        return part
    ends = _Ends(part)
    names = {each.declared_as or each.name for each in ends.result.symbols}

    def typed(claim: TensorInfo) -> TensorInfo:
        info = ends.typed(claim)
        shape = info.shape and tuple(
            dim if dim in names or ends.is_certain(info.name, axis) else None
            for axis, dim in enumerate(info.shape)
        )
        return info._replace(shape=shape if info.dtype else None)

    return part.replace(outputs=[info if info.name in declared else typed(info) for info in part.outputs])


def _refuse_inside_loops(graph: Graph, names: Collection[str]) -> None:
    """A tensor between a TensorFlow 1 loop's Enter and Exit has a value for each iteration."""
    if graph.framework is not Framework.TENSORFLOW or not any(
        n.op in _LOOP_DEPTH_CHANGE for n in graph.nodes
    ):
        return
    depths: dict[str, int] = {}
    for node in graph.topological_order():
        around = max((depths.get(name, 0) for name in (*node.inputs, *node.control_inputs)), default=0)
        depths.update(dict.fromkeys((node.name, *node.outputs), around + _LOOP_DEPTH_CHANGE.get(node.op, 0)))
    for name in names:
        if depths.get(name, 0) > 0:
            raise GraphError(f"{name!r} is inside a while loop; cut before the loop or after it")
