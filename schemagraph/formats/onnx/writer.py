"""Writes ONNX models. Weights are copied a few megabytes at a time, and never parsed."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from google.protobuf.message import DecodeError

from schemagraph.exceptions import FormatError, LimitError
from schemagraph.formats.onnx.encoding import (
    as_raw,
    dtype_number,
    external_tensor,
    inline_tensor,
    type_proto,
    value_info,
)
from schemagraph.formats.onnx.reader import ATTRIBUTE_TYPES
from schemagraph.formats.output import Output
from schemagraph.formats.pieces import Pieces, size_of, submessage
from schemagraph.formats.source import LARGE_BYTES
from schemagraph.formats.wire import unmodelled, varint
from schemagraph.ir.constant import Constant, Encoding, FileSpan
from schemagraph.ir.errors import Framework
from schemagraph.ir.graph import Attribute, AttributeKind, Function, Graph, Node
from schemagraph.ir.types import TensorInfo
from schemagraph.ops.onnx.dialect.versions import ir_version_to_write
from schemagraph.wire import onnx_pb2
from schemagraph.wire.common_pb2 import Varints

MAX_MESSAGE_BYTES = 2**31 - 2**20
"""Protobuf's parsers stop at 2 GiB, and some a little before."""

LEFT_OUT = "weights-left-out"
"""The external file that a model names when it is written without its weights."""

_ATTRIBUTE_NUMBERS = {field: number for number, (field, *_) in ATTRIBUTE_TYPES.items()}
_ATTRIBUTE_FIELDS = {(kind, is_list): field for field, kind, is_list in reversed(ATTRIBUTE_TYPES.values())}
_STORED_AS: dict[AttributeKind, tuple[AttributeKind, Callable[[Any], Any]]] = {
    AttributeKind.BOOL: (AttributeKind.INT, int),
    AttributeKind.DTYPE: (AttributeKind.INT, dtype_number),
    AttributeKind.STRING: (AttributeKind.STRING, str.encode),
    AttributeKind.BYTES: (AttributeKind.STRING, bytes),
    AttributeKind.TYPE: (AttributeKind.TYPE, type_proto),
}

Placement = Callable[[Constant], FileSpan | None]
"""Where in another file a constant's values are to be, or None to keep them in the model."""


def onnx_bytes(graph: Graph, *, weights: bool = True) -> bytes:
    """A model in memory, with the annotations that `graph` has."""
    pieces = _model(graph, _absent if weights else _left_out)
    if size_of(pieces) > MAX_MESSAGE_BYTES:
        raise LimitError("the model is larger than protobuf's 2 GB; save it to a file instead")
    return b"".join(_chunks(pieces))


def write_onnx(graph: Graph, output: Output, *, weights: bool = True) -> None:
    """Write a model, with external data if it would not fit in one message."""
    pieces = _model(graph, _absent if weights else _left_out)
    if size_of(pieces) > MAX_MESSAGE_BYTES:
        pieces = _with_external_data(graph, output)
    if size_of(pieces) > MAX_MESSAGE_BYTES:
        raise LimitError("the model is larger than protobuf's 2 GB even without its weights")
    output.write(_chunks(pieces))


def _with_external_data(graph: Graph, output: Output) -> Pieces:
    """The data's name follows from its content, so one pass stores it and a second names it."""
    spans: list[FileSpan | None] = []

    def store(constant: Constant) -> FileSpan | None:
        moves = _is_weight(constant) and not _absent(constant)
        spans.append(output.store(as_raw(constant)) if moves else None)
        return spans[-1] or _absent(constant)

    def name(constant: Constant) -> FileSpan | None:
        span = next(stored)
        return span._replace(path=output.sidecar_name) if span else _absent(constant)

    _model(graph, store)
    stored = iter(spans)
    return _model(graph, name)


def _is_weight(constant: Constant) -> bool:
    return constant.stored_bytes > LARGE_BYTES and constant.encoding is not Encoding.STRINGS


def _absent(constant: Constant) -> FileSpan | None:
    """Weights that were missing when the model was loaded keep the name of their file."""
    span = constant.reference
    return span if constant.data is None and span and not span.stamp else None


def _left_out(constant: Constant) -> FileSpan | None:
    has_none = constant.data is None and constant.reference is None
    return FileSpan(LEFT_OUT) if has_none or _absent(constant) or _is_weight(constant) else None


def _chunks(pieces: Pieces) -> Iterator[bytes]:
    for piece in pieces:
        if isinstance(piece, bytes):
            yield piece
        else:
            yield from piece.chunks()


def _model(graph: Graph, place: Placement) -> Pieces:
    if graph.framework is not Framework.ONNX:
        raise FormatError(f"a {graph.framework.label} graph cannot be written as ONNX")
    encoder = _Encoder(place)
    try:
        opset = next((each.version for each in _opsets(graph) if not each.domain), 1)
        return [
            b"\x08" + varint(ir_version_to_write(graph, opset)),
            unmodelled(Varints.FromString(graph.file_extra)),  # All but field 1, the IR version.
            *submessage(7, encoder.graph(graph)),
            onnx_pb2.OnnxModel(opset_import=_opsets(graph)).SerializeToString(),
            *_repeated(25, map(encoder.function, graph.functions)),
        ]
    except (ValueError, TypeError, DecodeError) as error:
        raise FormatError(f"the graph cannot be written as ONNX: {error}") from error


def _opsets(graph: Graph) -> list[onnx_pb2.OnnxOpset]:
    opsets = graph.opsets or {node.domain: node.version for node in graph.nodes if node.version}.items()
    return [onnx_pb2.OnnxOpset(domain=domain, version=version) for domain, version in opsets]


def _repeated(number: int, messages: Iterable[Pieces]) -> Pieces:
    return [piece for message in messages for piece in submessage(number, message)]


def _infos(number: int, infos: Iterable[TensorInfo]) -> Pieces:
    return _repeated(number, ([value_info(info)] for info in infos))


class _Encoder:
    """Each method gives one message. The numbers are those of its fields in onnx.proto."""

    def __init__(self, place: Placement) -> None:
        self._place = place

    def graph(self, graph: Graph) -> Pieces:
        return [
            *_repeated(1, map(self._node, graph.nodes)),
            *submessage(2, [(graph.name or "graph").encode()]),
            *_repeated(5, (self._tensor(each) for each in graph.constants if each.indices is None)),
            *_infos(11, graph.inputs),
            *_infos(12, graph.outputs),
            *_infos(13, graph.annotations),
            *_repeated(15, (self._tensor(each) for each in graph.constants if each.indices is not None)),
            graph.extra,
        ]

    def function(self, function: Function) -> Pieces:
        body = function.body
        header = onnx_pb2.OnnxFunction(
            name=function.name,
            domain=function.domain,
            overload=function.overload,
            input=[info.name for info in body.inputs],
            output=[info.name for info in body.outputs],
            attribute=function.parameters,
            opset_import=_opsets(body),
        )
        # A function has no initializers.
        constants = [
            Node("", "Constant", (), (each.name,), (Attribute.of(_value_name(each), each),))
            for each in body.constants
        ]
        return [
            header.SerializeToString(),
            *_repeated(7, map(self._node, (*constants, *body.nodes))),
            *_repeated(11, map(self._attribute, function.defaults)),
            *_infos(12, body.annotations),
            body.extra,
        ]

    def _node(self, node: Node) -> Pieces:
        header = onnx_pb2.OnnxNode(
            input=node.inputs,
            output=node.outputs,
            name=node.name,
            op_type=node.op,
            domain=node.domain,
            overload=node.overload,
        )
        return [header.SerializeToString(), *_repeated(5, map(self._attribute, node.attributes)), node.extra]

    def _attribute(self, attribute: Attribute) -> Pieces:
        header: dict[str, Any] = {"name": attribute.name, "ref_attr_name": attribute.reference}
        nested: Pieces = []
        if attribute.kind is not None:
            kind, convert = _STORED_AS.get(attribute.kind, (attribute.kind, lambda item: item))
            if (field := _ATTRIBUTE_FIELDS.get((kind, attribute.is_list))) is None:
                raise FormatError(f"attribute {attribute.name!r} is a {kind}, which ONNX cannot hold")
            if any(constant.indices is not None for constant in attribute.tensors):
                field = "sparse_tensors" if attribute.is_list else "sparse_tensor"
            header["type"] = _ATTRIBUTE_NUMBERS[field]
            if attribute.tensors or attribute.graphs:
                number = onnx_pb2.OnnxAttribute.DESCRIPTOR.fields_by_name[field].number
                messages = (*map(self._tensor, attribute.tensors), *map(self.graph, attribute.graphs))
                nested = _repeated(number, messages)
            elif (value := attribute.value) is not None:
                header[field] = list(map(convert, value)) if attribute.is_list else convert(value)
        return [onnx_pb2.OnnxAttribute(**header).SerializeToString(), *nested, attribute.extra]

    def _tensor(self, constant: Constant) -> Pieces:
        """A TensorProto, or a SparseTensorProto if the constant has indices."""
        if (indices := constant.indices) is not None:
            return [
                *submessage(1, self._tensor(constant._replace(shape=indices.shape[:1], indices=None))),
                *submessage(2, self._tensor(indices)),
                onnx_pb2.OnnxSparseTensor(dims=constant.shape).SerializeToString(),
            ]
        span = self._place(constant)
        return inline_tensor(constant) if span is None else external_tensor(constant, span)


def _value_name(constant: Constant) -> str:
    return "value" if constant.indices is None else "sparse_value"
