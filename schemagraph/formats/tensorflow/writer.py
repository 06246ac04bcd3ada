"""Writes a graph as a GraphDef, in binary or in text, one node at a time."""

from collections.abc import Iterator, Mapping

from google.protobuf import text_format

from schemagraph.exceptions import FormatError, LimitError
from schemagraph.formats.output import Output
from schemagraph.formats.pieces import Pieces, size_of, submessage
from schemagraph.formats.tensorflow.encoding import attribute_entry
from schemagraph.formats.tensorflow.naming import function_nodes, graph_nodes
from schemagraph.formats.tensorflow.reader import SCALAR_PLACEHOLDERS_SINCE, decoding
from schemagraph.ir.errors import Framework
from schemagraph.ir.graph import AttributeKind, Function, Graph, Node
from schemagraph.wire.tensorflow_pb2 import TfFunction, TfGraph, TfLibrary, TfNode, TfOp

_MAX_MESSAGE_BYTES = 2**31 - 1
_STATE_OPS = frozenset({"HashTableV2", "MutableHashTableV2", "VarHandleOp", "Variable", "VariableV2"})


def write_graph_def(graph: Graph, output: Output, *, text: bool) -> None:
    """Write `graph` as a GraphDef, in binary or in protobuf's text format."""
    _require_writable(graph)
    with decoding():
        fields = list(_fields(graph))
        if sum(map(size_of, fields)) > _MAX_MESSAGE_BYTES:
            raise LimitError("a GraphDef holds at most 2 GiB; use .sgpb")
        for field in fields:
            output.write([_as_text(field)] if text else _chunks(field))


def _require_writable(graph: Graph) -> None:
    if graph.framework is not Framework.TENSORFLOW:
        raise FormatError(f"a graph of {graph.framework.label} ops cannot be written as a GraphDef")
    from_saved_model = bool(graph.extra)
    if from_saved_model and (holder := next((node for node in graph.nodes if node.op in _STATE_OPS), None)):
        raise FormatError(
            f"the values of {holder.name!r} are outside the graph, so a GraphDef would lose them; "
            "freeze the model with TensorFlow, or use .sgpb"
        )


def _fields(graph: Graph) -> Iterator[Pieces]:
    """Each node, and then the rest of the file."""
    nodes = _NodeEncoder()
    for node in graph_nodes(graph):
        yield submessage(TfGraph.NODE_FIELD_NUMBER, nodes.encode(node))
    rest = TfGraph.FromString(graph.file_extra)
    if any(info.shape == () for info in graph.inputs):
        rest.versions.producer = max(rest.versions.producer, SCALAR_PLACEHOLDERS_SINCE)
    signatures = {each.name: TfFunction.FromString(each.body.extra).signature for each in graph.functions}
    library = [
        piece
        for function in graph.functions
        for piece in submessage(TfLibrary.FUNCTION_FIELD_NUMBER, _function(function, signatures, nodes))
    ]
    library.append(_gradients(rest.library, signatures).SerializeToString())
    rest.ClearField("library")
    yield [
        *(submessage(TfGraph.LIBRARY_FIELD_NUMBER, library) if size_of(library) else ()),
        rest.SerializeToString(),
    ]


class _NodeEncoder:
    """Encodes each shared tuple of attributes once."""

    def __init__(self) -> None:
        self._attributes: dict[int, tuple[object, Pieces]] = {}

    def encode(self, node: Node) -> Pieces:
        if id(node.attributes) not in self._attributes:
            # A function's arguments are written with the attribute that names it.
            calls = tuple(f"{each.name}." for each in node.attributes if each.kind is AttributeKind.FUNCTION)
            entries = [attribute_entry(each) for each in node.attributes if not each.name.startswith(calls)]
            pieces = [piece for entry in entries for piece in submessage(TfNode.ATTR_FIELD_NUMBER, entry)]
            self._attributes[id(node.attributes)] = node.attributes, pieces  # Kept, so its id is not reused.
        head = TfNode(name=node.name, op=node.op, input=node.inputs).SerializeToString()
        return [head, *self._attributes[id(node.attributes)][1], node.extra]


def _function(function: Function, signatures: Mapping[str, TfOp], encoder: _NodeEncoder) -> Pieces:
    message = TfFunction.FromString(function.body.extra)
    signature = message.signature
    nodes, returned = function_nodes(function.body, signatures)
    if signature.name != function.name or len(signature.output_arg) != len(returned):
        raise FormatError(f"the function {function.name!r} has no TensorFlow signature that fits it")
    for argument, tensor in zip(signature.output_arg, returned):
        message.ret.add(key=argument.name, value=tensor)
    body = (submessage(TfFunction.NODE_DEF_FIELD_NUMBER, encoder.encode(node)) for node in nodes)
    return [message.SerializeToString(), *(piece for pieces in body for piece in pieces)]


def _gradients(library: TfLibrary, kept: Mapping[str, TfOp]) -> TfLibrary:
    """`library` without the gradients of functions that were cut away."""
    for entries in (library.gradient, library.registered_gradients):
        for index in reversed(range(len(entries))):
            named = entries[index].gradient_func, getattr(entries[index], "function_name", None)
            if not all(name in kept for name in named if name):
                del entries[index]
    return library


def _chunks(pieces: Pieces) -> Iterator[bytes]:
    if all(isinstance(piece, bytes) for piece in pieces):
        yield b"".join(pieces)  # type: ignore[arg-type]
        return
    for piece in pieces:
        yield from [piece] if isinstance(piece, bytes) else piece.chunks()


def _as_text(field: Pieces) -> bytes:
    message = TfGraph.FromString(b"".join(_chunks(field)))
    size = message.ByteSize()
    message.DiscardUnknownFields()
    if message.ByteSize() != size:
        raise FormatError("it has fields of a newer TensorFlow, which text would lose; write it as binary")
    return text_format.MessageToBytes(message)
