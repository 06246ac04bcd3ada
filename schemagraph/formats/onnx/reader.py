"""Reads an ONNX model without its weights."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from google.protobuf.message import DecodeError

from schemagraph.exceptions import FormatError, LimitError
from schemagraph.formats.onnx.tensors import DATA_FIELDS, read_sparse_tensor, read_tensor, read_type
from schemagraph.formats.source import Source
from schemagraph.formats.wire import ALL, Plan, has_unmodelled, merged_submessage, skim, unmodelled
from schemagraph.ir.errors import Framework
from schemagraph.ir.graph import Attribute, AttributeKind, Function, Graph, Node, Opset
from schemagraph.ir.types import TensorInfo
from schemagraph.limits import MAX_GRAPH_DEPTH, MAX_NODES
from schemagraph.ops.onnx.dialect.versions import NO_IR_VERSION
from schemagraph.wire import onnx_pb2

_TENSOR = Plan(weights=DATA_FIELDS)
_SPARSE = Plan({1: _TENSOR, 2: _TENSOR}, merged=(1, 2))
_GRAPH = Plan({5: _TENSOR, 15: _SPARSE})
_ATTRIBUTE = Plan({5: _TENSOR, 10: _TENSOR, 6: _GRAPH, 11: _GRAPH, 22: _SPARSE, 23: _SPARSE}, merged=(5, 22))
_GRAPH.submessages[1] = _NODE = Plan({5: _ATTRIBUTE})
_MODEL = Plan({7: _GRAPH, 25: Plan({7: _NODE, 11: _ATTRIBUTE})})

ATTRIBUTE_TYPES: dict[int, tuple[str, AttributeKind, bool]] = {
    1: ("f", AttributeKind.FLOAT, False),
    2: ("i", AttributeKind.INT, False),
    3: ("s", AttributeKind.STRING, False),
    4: ("t", AttributeKind.TENSOR, False),
    5: ("g", AttributeKind.GRAPH, False),
    6: ("floats", AttributeKind.FLOAT, True),
    7: ("ints", AttributeKind.INT, True),
    8: ("strings", AttributeKind.STRING, True),
    9: ("tensors", AttributeKind.TENSOR, True),
    10: ("graphs", AttributeKind.GRAPH, True),
    11: ("sparse_tensor", AttributeKind.TENSOR, False),
    12: ("sparse_tensors", AttributeKind.TENSOR, True),
    13: ("tp", AttributeKind.TYPE, False),
    14: ("type_protos", AttributeKind.TYPE, True),
}
"""By AttributeProto.type: the field that holds the value, its kind, and whether it is a list."""

_OLDEST_OPSETS = {"": 1}  # What files from before IR version 3 mean, which name none.

KeyT = TypeVar("KeyT")
ValueT = TypeVar("ValueT")


class _Memo(dict[KeyT, ValueT]):
    """Computes each distinct key's value once. A repeat costs only the dict's own look-up."""

    def __init__(self, compute: Callable[[KeyT], ValueT]) -> None:
        self._compute = compute

    def __missing__(self, key: KeyT) -> ValueT:
        value = self[key] = self._compute(key)
        return value


def read_onnx(source: Source) -> Graph:
    """The model in `source`."""
    try:
        model = onnx_pb2.OnnxModel.FromString(skim(source, _MODEL))
        if not model.HasField("graph"):
            raise FormatError("it holds no graph")
        opsets = _opsets(model.opset_import)
        graph = _Reader(source, opsets, _OLDEST_OPSETS).graph(model.graph)
        functions = tuple(
            _Reader(source, _opsets(each.opset_import), dict(opsets)).function(each)
            for each in model.functions
        )
    except DecodeError as error:
        raise FormatError("it is cut short, or is not a protobuf message") from error
    return graph.replace(functions=functions, opsets=opsets, file_extra=unmodelled(model) or NO_IR_VERSION)


def _opsets(imports: Iterable[onnx_pb2.OnnxOpset]) -> tuple[Opset, ...]:
    return tuple(Opset(_domain(each.domain), each.version) for each in imports)


def _domain(name: str) -> str:
    return "" if name == "ai.onnx" else name


class _Reader:
    """Reads the graphs that share one set of opsets."""

    def __init__(self, source: Source, opsets: tuple[Opset, ...], otherwise: Mapping[str, int]) -> None:
        """`otherwise` gives the nodes' versions if there are no `opsets`."""
        self._source = source
        self._opsets = opsets
        self._depth = 0
        self._versions = dict(opsets or otherwise)
        self._versions["ai.onnx"] = self._versions.get("", 0)
        self._types = _Memo(read_type)
        each = _Memo(self._attribute)
        self._attributes = _Memo[tuple[bytes, ...], tuple[Attribute, ...]](
            lambda raw: tuple([each[one] for one in raw])
        )

    def graph(self, message: onnx_pb2.OnnxGraph) -> Graph:
        self._depth += 1
        if self._depth > MAX_GRAPH_DEPTH + 1:
            raise LimitError(f"graphs are nested more than {MAX_GRAPH_DEPTH} deep")
        constants = [read_tensor(tensor, self._source) for tensor in message.initializer[:]]
        constants += [read_sparse_tensor(tensor, self._source) for tensor in message.sparse_initializer[:]]
        graph = Graph.trusted(
            name=message.name,
            framework=Framework.ONNX,
            inputs=self._infos(message.input),
            outputs=self._infos(message.output),
            constants=tuple(constants),
            nodes=self._nodes(message.node),
            annotations=self._infos(message.value_info),
            extra=unmodelled(message),
        )
        self._depth -= 1
        return graph

    def function(self, message: onnx_pb2.OnnxFunction) -> Function:
        name, domain, overload, parameters = (
            message.name,
            message.domain,
            message.overload,
            tuple(message.attribute),
        )
        defaults = self._attributes[tuple(message.attribute_proto)]
        body = Graph.trusted(
            name=name,
            framework=Framework.ONNX,
            inputs=tuple(map(TensorInfo, message.input)),
            outputs=tuple(map(TensorInfo, message.output)),
            nodes=self._nodes(message.node),
            annotations=self._infos(message.value_info),
            opsets=self._opsets,
            extra=unmodelled(message),
        )
        return Function(name, _domain(domain), overload, body, parameters, defaults)

    def _nodes(self, messages: Any) -> tuple[Node, ...]:
        if len(messages) > MAX_NODES:
            raise LimitError(f"a graph has more than {MAX_NODES:,} nodes")
        # This is most of a load.
        attributes, versions, make = self._attributes, self._versions, tuple.__new__
        nodes = []
        for node in messages:
            fields = (
                node.name,
                node.op_type,
                tuple(node.input[ALL]),
                tuple(node.output[ALL]),
                attributes[tuple(node.attribute[ALL])],
                (domain := node.domain) and _domain(domain),
                versions.get(domain, 0),
                domain and node.overload,
                (),
                (),
                unmodelled(node) if has_unmodelled(node) else b"",
            )
            nodes.append(make(Node, fields))
        return tuple(nodes)

    def _infos(self, messages: Any) -> tuple[TensorInfo, ...]:
        infos = []
        for message in messages[:]:
            name, type_ = message.name, self._types[b"".join(message.type[ALL])]
            extra = type_.extra + unmodelled(message)
            infos.append(tuple.__new__(TensorInfo, (name, *type_[1:-2], extra, type_.alias)))
        return tuple(infos)

    def _attribute(self, data: bytes) -> Attribute:
        message = onnx_pb2.OnnxAttribute.FromString(data)
        name, number, reference = message.name, message.type, message.ref_attr_name
        if number not in ATTRIBUTE_TYPES:  # The oldest files leave the type to be told from the field.
            present = {field.name for field, _ in message.ListFields()}
            number = next((each for each, (field, *_) in ATTRIBUTE_TYPES.items() if field in present), 0)
        if not number:
            return Attribute(name, reference=reference, extra=unmodelled(message))
        field, kind, is_list = ATTRIBUTE_TYPES[number]
        if reference:
            return Attribute(name, kind, is_list, reference=reference, extra=unmodelled(message))
        items = tuple(getattr(message, field)[:]) if is_list else (getattr(message, field),)
        if kind == "tensor":
            read = read_sparse_tensor if field.startswith("sparse") else read_tensor
            items = tuple([read(item, self._source) for item in items])
        elif kind == "graph":
            items = tuple(map(self.graph, items))
        elif kind == "type":
            items = tuple(
                map(read_type, items if is_list else [merged_submessage(data, message.TP_FIELD_NUMBER)])
            )
        elif kind == "string":
            try:
                items = tuple(map(bytes.decode, items))
            except UnicodeDecodeError:
                kind = AttributeKind.BYTES
        return Attribute.holding(name, kind, is_list, items, unmodelled(message))
