"""Reads a GraphDef without its weights."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from google.protobuf.message import DecodeError

from schemagraph.exceptions import FormatError, LimitError
from schemagraph.formats.source import Source
from schemagraph.formats.tensorflow.nodes import NodeReader
from schemagraph.formats.tensorflow.tensors import DATA_FIELDS, dtype_of
from schemagraph.formats.wire import Plan, skim
from schemagraph.ir.errors import Framework
from schemagraph.ir.graph import AttributeKind, Function, Graph, Node
from schemagraph.ir.types import TensorInfo
from schemagraph.wire.tensorflow_pb2 import TfGraph, TfNode
from schemagraph.wire.tensorflow_views_pb2 import TfFunctionView, TfGraphView

_TENSOR = Plan(weights=DATA_FIELDS)
_VALUE = Plan({8: _TENSOR, 1: Plan({8: _TENSOR})}, merged=(8,))
_NODE = Plan({5: Plan({2: _VALUE}, merged=(2,))})
GRAPH_PLAN = Plan({1: _NODE, 2: Plan({1: Plan({3: _NODE})})})

MAX_TEXT_GRAPH_BYTES = 256 * 2**20
"""A GraphDef in text, which has to be parsed whole."""

SCALAR_PLACEHOLDERS_SINCE = 22
"""Before this version of GraphDef, a Placeholder with no dims is of unknown rank."""

_PLACEHOLDERS = ("Placeholder", "PlaceholderV2")
# Left unread, these are what a graph was built with, and not what it was built for.
_NO_RESULTS = frozenset({"Const", "Assign", "Switch", "Exit", "NextIteration", "VariableV2", "VarHandleOp"})


def read_graph_def(source: Source) -> Graph:
    """The binary GraphDef in `source`. Its outputs are those of the nodes that nothing reads."""
    with decoding():
        file = GraphFile(skim(source, GRAPH_PLAN), source)
        inputs, nodes = file.split_inputs(file.nodes)
        return file.graph(inputs, _unread(nodes), nodes, file.function_names)


def read_graph_def_text(source: Source) -> Graph:
    """The GraphDef in `source`, in protobuf's text format."""
    from schemagraph.formats.text import decode, parse_text

    if source.size > MAX_TEXT_GRAPH_BYTES:
        raise LimitError(f"it is text of more than {MAX_TEXT_GRAPH_BYTES // 2**20} MiB; save it as binary")
    message = parse_text(decode(source.read(0, source.size)), TfGraph)
    return read_graph_def(Source(message.SerializeToString()))


@contextmanager
def decoding() -> Iterator[None]:
    """Reports bytes that protobuf cannot parse."""
    try:
        yield
    except DecodeError as error:
        raise FormatError("it is cut short, or is not a protobuf message") from error


class GraphFile:
    """A GraphDef whose nodes are read, and whose functions are read on request."""

    def __init__(self, data: bytes, source: Source) -> None:
        message = TfGraphView.FromString(data)
        functions = map(TfFunctionView.FromString, message.library.function[:])
        self._functions = {each.signature.name: each for each in functions}
        self._read: dict[str, Function] = {}
        self._reader = NodeReader(source, {name: each.signature for name, each in self._functions.items()})
        self.function_names = self._functions.keys()
        self.nodes = self._reader.in_graph(message.node)
        message.ClearField("node")
        message.library.ClearField("function")
        self._rest = message.SerializeToString()
        self._producer = TfGraph.FromString(self._rest).versions.producer

    def graph(
        self,
        inputs: Iterable[TensorInfo],
        outputs: Iterable[TensorInfo],
        nodes: Iterable[Node],
        functions: Iterable[str],
    ) -> Graph:
        """A graph of the given parts of this file."""
        return Graph.trusted(
            framework=Framework.TENSORFLOW,
            inputs=tuple(inputs),
            outputs=tuple(outputs),
            nodes=tuple(nodes),
            functions=tuple(map(self.function, functions)),
            file_extra=self._rest,
        )

    def split_inputs(self, nodes: Sequence[Node]) -> tuple[list[TensorInfo], list[Node]]:
        """The placeholders as graph inputs, and the other nodes. A malformed one stays, to be reported."""
        inputs, others = [], []
        for node in nodes:
            if node.op in _PLACEHOLDERS and (info := self._input(node)):
                inputs.append(info)
            else:
                others.append(node)
        return inputs, others

    def _input(self, node: Node) -> TensorInfo | None:
        kinds = {each.name: None if each.is_list else each.kind for each in node.attributes}
        if node.inputs or {"shape": "shape"} | kinds != {
            "dtype": AttributeKind.DTYPE,
            "shape": AttributeKind.SHAPE,
        }:
            return None
        shape = node.attribute("shape")
        if shape == () and node.op == "Placeholder" and self._producer < SCALAR_PLACEHOLDERS_SINCE:
            shape = None
        waits = TfNode(input=[f"^{name}" for name in node.control_inputs]).SerializeToString()
        return TensorInfo(node.outputs[0], node.attribute("dtype"), shape, extra=node.extra + waits)

    def function(self, name: str) -> Function:
        """A function of the library. Its body's `extra` is the FunctionDef without nodes and results."""
        if name not in self._read:
            message = self._functions[name]
            signature, results = message.signature, {each.key: each.value for each in message.ret}
            returned = [results.get(each.name, each.name) for each in signature.output_arg]
            nodes, outputs = self._reader.in_function(message.node_def, returned)
            message.ClearField("node_def")
            message.ClearField("ret")
            body = Graph.trusted(
                name=name,
                framework=Framework.TENSORFLOW,
                inputs=tuple(
                    TensorInfo(f"{each.name}:0", dtype_of(each.type)) for each in signature.input_arg
                ),
                outputs=tuple(
                    TensorInfo(name, dtype_of(each.type)) for name, each in zip(outputs, signature.output_arg)
                ),
                nodes=tuple(nodes),
                extra=message.SerializeToString(),
            )
            self._read[name] = Function(
                name, body=body, parameters=tuple(each.name for each in signature.attr)
            )
        return self._read[name]


def _unread(nodes: Sequence[Node]) -> list[TensorInfo]:
    read = {name for node in nodes for name in node.inputs}
    awaited = {name for node in nodes for name in node.control_inputs}
    last = [node for node in nodes if read.isdisjoint(node.outputs) and node.name not in awaited]
    if not (results := [node for node in last if node.op not in _NO_RESULTS]):
        results = last
    return [TensorInfo(name) for name in dict.fromkeys(name for node in results for name in node.outputs)]
