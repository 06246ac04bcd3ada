"""Cuts a graph to given inputs and outputs."""

from collections.abc import Iterable, Mapping, Sequence

from schemagraph.bulk import collection_paused
from schemagraph.exceptions import GraphError, SizeError, suggest
from schemagraph.ir.graph import Graph, Node
from schemagraph.ir.info import Dim, InfoDef
from schemagraph.ir.reach import functions_called
from schemagraph.ir.types import TensorInfo, format_shape
from schemagraph.ops.dialect import dialect
from schemagraph.ops.liveness import needs
from schemagraph.transform.boundary import typed_inputs, with_typed_outputs
from schemagraph.transform.pin import pin_unchecked


@collection_paused
def cut(graph: Graph, info: InfoDef) -> Graph:
    """The part of `graph` between the inputs and outputs of `info`, with the hinted axes pinned."""
    tensors = _tensor_names(graph)
    hints = {_resolve(graph, each.name, tensors): each.dim for each in info.input}
    outputs = [_resolve(graph, each.name, tensors) for each in info.output]
    if len({*hints, *outputs}) < len(info.signatures):
        raise GraphError("a tensor is listed twice, with and without its output index")
    # The graph's own inputs are pinned first, so that the inner tensors' types follow from them.
    own = graph.connectivity.required_inputs
    graph = _hinted(graph, {name: dims for name, dims in hints.items() if name in own})
    return with_typed_outputs(_hinted(_between(graph, list(hints), outputs), hints), graph)


@collection_paused
def subgraph(graph: Graph, inputs: Sequence[str], outputs: Sequence[str]) -> Graph:
    """The part of `graph` that computes `outputs` from `inputs`, or with none, from the graph's own."""
    return with_typed_outputs(_between(graph, inputs, outputs), graph)


def _tensor_names(graph: Graph) -> set[str]:
    names = {name for node in graph.nodes for name in node.outputs if name}
    return names.union([each.name for each in graph.inputs], [each.name for each in graph.constants])


def _resolve(graph: Graph, name: str, tensors: set[str]) -> str:
    for spelling in dialect(graph.framework).editing.spellings(name):
        if spelling in tensors:
            return spelling
    node = next((node for node in graph.nodes if node.name == name and any(node.outputs)), None)
    advice = f"; that is a node, whose output is {node.outputs[0]!r}" if node else suggest(name, tensors)
    raise GraphError(f"the graph has no tensor {name!r}{advice}")


def _hinted(graph: Graph, hints: Mapping[str, Iterable[Dim]]) -> Graph:
    """`graph` with the input axes that an InfoDef gives sizes to pinned."""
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
    return pin_unchecked(graph, dims, shapes)


def _between(graph: Graph, inputs: Sequence[str], outputs: Sequence[str]) -> Graph:
    inside_loops = dialect(graph.framework).editing.inside_loops(graph)
    for name in (*inputs, *outputs):
        if name in inside_loops:
            raise GraphError(f"{name!r} is inside a while loop; cut before the loop or after it")
    given = set(inputs)
    nodes, leaves = needs(graph, outputs, given)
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
        inputs=(*typed_inputs(graph, inputs), *unlisted),
        outputs=[claims.get(name, TensorInfo(name)) for name in outputs],
        constants=constants,
        nodes=_detached(graph, nodes, given),
        annotations=[info for info in graph.annotations if info.name in inner],
        functions=functions_called(graph, nodes),
    )


def _detached(graph: Graph, nodes: Sequence[Node], given: set[str]) -> list[Node]:
    """`nodes`, without the outputs that are now fed, or control inputs from nodes that are gone."""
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
