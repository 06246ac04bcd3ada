"""Reads one signature of a SavedModel, as the part of its graph that the signature runs."""

from collections.abc import Iterator, Mapping, Sequence

from schemagraph.exceptions import FormatError, GraphError
from schemagraph.formats.source import Source
from schemagraph.formats.tensorflow.reader import GRAPH_PLAN, GraphFile, decoding
from schemagraph.formats.tensorflow.tensors import dtype_of, read_shape
from schemagraph.formats.wire import Plan, skim
from schemagraph.ir.errors import Framework
from schemagraph.ir.graph import Attribute, AttributeKind, Graph, Node
from schemagraph.ir.types import TensorInfo
from schemagraph.wire.tensorflow_views_pb2 import TfEndpoint, TfMetaGraph, TfSavedModel

_PLAN = Plan({2: Plan({2: GRAPH_PLAN})})
_DEFAULT_SIGNATURE = "serving_default"

Endpoints = dict[str, TensorInfo]
"""The tensors of the graph, by their names in the signature."""


def read_saved_model(source: Source, signature: str | None = None) -> Graph:
    """The `saved_model.pb` in `source`. The graph is named after the signature, which is its `extra`."""
    with decoding():
        offered = _signatures(TfSavedModel.FromString(skim(source, _PLAN)))
        meta_graph = offered[name := _choose(offered, signature)]
        others = [_interface(key, each) for key, each in offered.items() if key != name and not signature]
        chosen = meta_graph.signature_def[name]
        file = GraphFile(b"".join(meta_graph.graph_def), source)
        fed, fetched = dict(_endpoints(chosen.inputs)), dict(_endpoints(chosen.outputs))
        placeholders = {info.name: info for info in file.split_inputs(file.nodes)[0]}
        unlisted, nodes = file.split_inputs(_needed(file.nodes, fed, fetched))
        inputs = [_declared(key, info, placeholders.get(info.name)) for key, info in fed.items()]
        outputs, nodes = _renamed(nodes, fed, fetched, {info.name for info in unlisted})
        graph = file.graph([*inputs, *unlisted], outputs, nodes, _called(file, nodes))
    return graph.replace(
        name=name, extra=chosen.SerializeToString(deterministic=True), signature=name, other_signatures=others
    )


def _signatures(model: TfSavedModel) -> dict[str, TfMetaGraph]:
    """The key of each signature, with the MetaGraph that it is in."""
    offered: dict[str, TfMetaGraph] = {}
    # Of several graphs, the one that is tagged for serving on any hardware comes first.
    for meta_graph in sorted(model.meta_graphs, key=lambda each: each.meta_info_def.tags[:] != ["serve"]):
        for name in sorted(meta_graph.signature_def):
            if not name.startswith("__saved_model_"):
                offered.setdefault(name, meta_graph)
    return offered


def _choose(offered: Mapping[str, TfMetaGraph], wanted: str | None) -> str:
    if not offered:
        raise FormatError("it has no signatures; save the model again with `signatures=`")
    name = wanted or (_DEFAULT_SIGNATURE if len(offered) > 1 else min(offered))
    if name not in offered:
        raise GraphError(
            f"the SavedModel has no signature {name!r}; choose from {', '.join(map(repr, offered))}"
        )
    return name


def _interface(key: str, meta_graph: TfMetaGraph) -> Graph:
    """A graph with no nodes, of the inputs and outputs that a signature declares."""
    declared = meta_graph.signature_def[key]
    inputs, outputs = (
        tuple(info._replace(name=name) for name, info in _endpoints(listed))
        for listed in (declared.inputs, declared.outputs)
    )
    return Graph.trusted(framework=Framework.TENSORFLOW, signature=key, inputs=inputs, outputs=outputs)


def _endpoints(listed: Mapping[str, TfEndpoint]) -> Iterator[tuple[str, TensorInfo]]:
    """A sparse or ragged tensor is several: `name/values` and so on, or `name/0` and so on."""
    for key in sorted(listed):
        endpoint = listed[key]
        dtype = dtype_of(endpoint.dtype)
        match endpoint.WhichOneof("encoding"):
            case "composite_tensor":
                parts = enumerate(endpoint.composite_tensor.components)
                yield from _endpoints({f"{key}/{index}": part for index, part in parts})
            case "coo_sparse":
                for field, name in endpoint.coo_sparse.ListFields():
                    yield f"{key}/{field.name.removesuffix('_tensor_name')}", TensorInfo(name)
            case _:
                name = endpoint.name if ":" in endpoint.name else f"{endpoint.name}:0"
                shape = read_shape(endpoint.tensor_shape) if endpoint.HasField("tensor_shape") else None
                yield key, TensorInfo(name, dtype, shape)


def _declared(key: str, claimed: TensorInfo, placeholder: TensorInfo | None) -> TensorInfo:
    """An input's type. The runtime goes by the placeholder's, where that has one."""
    info = placeholder or claimed
    return info._replace(name=key, shape=claimed.shape if info.shape is None else info.shape)


def _needed(nodes: Sequence[Node], fed: Endpoints, fetched: Endpoints) -> list[Node]:
    """Leaves out the other signatures, and saving, restoring and training."""
    given = {info.name for info in fed.values()}
    by_name = {node.name: node for node in nodes if not (node.outputs and given.issuperset(node.outputs))}
    pending = [info.name.rpartition(":")[0] for info in fetched.values() if info.name not in given]
    needed = set()
    while pending:
        if (name := pending.pop()) not in needed and (node := by_name.get(name)):
            needed.add(name)
            pending += [each.rpartition(":")[0] for each in node.inputs if each not in given]
            pending += node.control_inputs
    return [
        node._replace(control_inputs=tuple(name for name in node.control_inputs if name in needed))
        if node.control_inputs
        else node
        for node in nodes
        if node.name in needed
    ]


def _renamed(
    nodes: Sequence[Node], fed: Endpoints, fetched: Endpoints, unlisted: set[str]
) -> tuple[list[TensorInfo], list[Node]]:
    """The outputs, and the nodes with the signature's names for its tensors."""
    read_as = {info.name: key for key, info in fed.items()}
    made_as: dict[str, str] = {}
    outputs, copies = [], []
    for key, info in fetched.items():
        if key in fed and fed[key].name != info.name:
            key = f"outputs/{key}"
        if info.name not in read_as and info.name not in unlisted:
            read_as[info.name] = made_as[info.name] = key
        elif (first := read_as.get(info.name, info.name)) != key:  # A tensor has only one name.
            dtype = Attribute.of("T", info.dtype, AttributeKind.DTYPE)
            copies.append(Node(f"outputs/{key}", "Identity", (first,), (key,), (dtype,)))
        outputs.append(info._replace(name=key))
    touched = read_as.keys()
    renamed = [
        node
        if touched.isdisjoint(node.inputs) and touched.isdisjoint(node.outputs)
        else node._replace(
            inputs=tuple(read_as.get(name, name) for name in node.inputs),
            outputs=tuple(made_as.get(name, name) for name in node.outputs),
        )
        for node in nodes
    ]
    return outputs, renamed + copies


def _called(file: GraphFile, nodes: Sequence[Node]) -> list[str]:
    called: set[str] = set()
    pending = list(nodes)
    while pending:
        node = pending.pop()
        named = [
            name for each in node.attributes if each.kind is AttributeKind.FUNCTION for name in each.strings
        ]
        for name in (node.op, *named):
            if name in file.function_names and name not in called:
                called.add(name)
                pending += file.function(name).body.nodes
    return [name for name in file.function_names if name in called]
