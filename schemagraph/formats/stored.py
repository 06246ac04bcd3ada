"""Reads and writes our own files: a `GraphFile` in binary, in text or in JSON, and a sidecar of weights."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from typing import Any, Literal

from google.protobuf.message import DecodeError, EncodeError
from google.protobuf.unknown_fields import UnknownFieldSet

from schemagraph.exceptions import FormatError, LimitError
from schemagraph.formats import text
from schemagraph.formats.neighbours import DIGEST, SIDECAR_SUFFIX
from schemagraph.formats.outline import first_fields
from schemagraph.formats.output import Output
from schemagraph.formats.source import LARGE_BYTES, Source
from schemagraph.formats.wire import SKIPPED_FIELD, Plan, skim
from schemagraph.ir.constant import Constant, FileSpan, portable_path
from schemagraph.ir.graph import Graph
from schemagraph.limits import MAX_GRAPH_DEPTH, MAX_NODES
from schemagraph.v1 import graph_pb2
from schemagraph.v1.file_pb2 import GraphFile
from schemagraph.v1.inference_pb2 import InferShapesResponse
from schemagraph.wire.common_pb2 import Skipped

FORMAT_VERSION = 1

Encoding = Literal["binary", "text", "JSON"]

_CONSTANT = Plan(weights=(4,), merged=(8,))
_CONSTANT.submessages[8] = _CONSTANT
_GRAPH = Plan({5: _CONSTANT})
_ATTRIBUTE = Plan({10: _CONSTANT, 11: _GRAPH})
_GRAPH.submessages.update({6: Plan({5: _ATTRIBUTE}), 8: Plan({4: _GRAPH, 6: _ATTRIBUTE})})
_FILE = Plan({103: _GRAPH})


def read_stored(source: Source, encoding: Encoding) -> Graph:
    """The graph in a stored file. Its references reach only files in or under that file's folder."""
    return Graph.from_proto(resolved_graph(source, encoding))


def resolved_graph(source: Source, encoding: Encoding) -> graph_pb2.Graph:
    """The message of a stored file's graph, with each reference leading to the file that was found for it."""
    stored = _parse(source, encoding)

    @cache
    def sidecar() -> str:
        return _sidecar_name(source, stored.weights_digest)

    for constant in _constants(stored.graph):
        data, span = None, None
        if skipped := _skipped(constant):
            data, span = source.weights(skipped.offset, skipped.length)
        elif constant.HasField("data"):
            constant.ClearField("reference")
            continue
        elif constant.HasField("reference"):
            named = constant.reference
            if named.offset < 0 or named.length < 0:
                raise FormatError(f"the reference of {constant.name!r} has a negative offset or length")
            span = source.beside(named.path or sidecar(), named.offset, named.length or None)
        _set_values(constant, data, span)
    return stored.graph


def read_stored_inference(source: Source, encoding: Encoding) -> InferShapesResponse | None:
    """The inferred shapes in a stored file, if it has them."""
    stored = _parse(source, encoding)
    return stored.inference if stored.HasField("inference") else None


def write_stored(
    graph: Graph,
    output: Output,
    encoding: Encoding,
    *,
    inference: InferShapesResponse | None = None,
    weights: bool = True,
) -> None:
    """Write `graph`, with its large constants in a sidecar or, without `weights`, left out."""
    stored = GraphFile(schemagraph_format=FORMAT_VERSION, graph=graph.to_proto(), inference=inference)
    for constant in _constants(stored.graph):
        _set_values(constant, *_place(constant, output if weights else None))
    stored.weights_digest = output.digest
    output.write([_serialise(stored, encoding)])


def _place(message: graph_pb2.Constant, output: Output | None) -> tuple[bytes | None, FileSpan | None]:
    """Only a constant's size decides where it goes, so that equal graphs give equal files."""
    named = message.reference
    span = FileSpan(named.path, named.offset, named.length, named.stamp)
    if message.HasField("data"):
        constant = Constant(message.name, data=message.data)
    elif span.stamp:
        constant = Constant(message.name, reference=span)
    else:  # What was absent stays so, and keeps the name of the file that should hold it.
        return None, span if span.path and output else None
    if constant.stored_bytes <= LARGE_BYTES:
        return constant.read(), None
    return None, output.store(constant) if output else None


def _set_values(constant: graph_pb2.Constant, data: bytes | None, span: FileSpan | None) -> None:
    constant.ClearField("data")
    constant.ClearField("reference")
    if data is not None:
        constant.data = data
    elif span is not None:
        constant.reference.CopyFrom(graph_pb2.FileSpan(**span._asdict()))


def _constants(graph: graph_pb2.Graph, depth: int = 0) -> Iterator[graph_pb2.Constant]:
    """Every constant at any depth, in a fixed order."""
    if depth > MAX_GRAPH_DEPTH + 1:
        raise LimitError(f"graphs are nested more than {MAX_GRAPH_DEPTH} deep")
    if len(graph.nodes) > MAX_NODES:
        raise LimitError(f"a graph has more than {MAX_NODES:,} nodes")
    yield from _with_indices(graph.constants)
    attributes = [attribute for node in graph.nodes for attribute in node.attributes]
    for function in graph.functions:
        attributes += function.defaults
        yield from _constants(function.body, depth + 1)
    for attribute in attributes:
        yield from _with_indices(attribute.tensors)
        for nested in attribute.graphs:
            yield from _constants(nested, depth + 1)


def _with_indices(constants: Iterable[graph_pb2.Constant]) -> Iterator[graph_pb2.Constant]:
    for constant in constants:
        yield constant
        if constant.HasField("indices"):
            yield from _with_indices([constant.indices])


def _skipped(constant: graph_pb2.Constant) -> Skipped | None:
    """Where the wire walker stepped over a large `data`, which other writers may put in the file itself."""
    unknown: Any = UnknownFieldSet(constant)
    for field in unknown:
        if field.field_number == SKIPPED_FIELD and isinstance(field.data, bytes):
            with suppress(DecodeError):
                return Skipped.FromString(field.data)
    return None


def _sidecar_name(source: Source, digest: str) -> str:
    if not re.fullmatch(DIGEST, digest):
        raise FormatError("a reference has no path, and the file names no sidecar")
    return portable_path(f"{os.path.basename(source.path)}.{digest}{SIDECAR_SUFFIX}")


def _parse(source: Source, encoding: Encoding) -> GraphFile:
    # The version comes first, since a newer file may hold anything.
    if encoding == "binary":
        _check_version(_stated_version(source))
        try:
            stored = GraphFile.FromString(skim(source, _FILE))
        except DecodeError as error:
            raise FormatError("it is damaged or cut short") from error
    else:
        content = text.decode(source.read(0, source.size))
        stated = re.search(r'(?m)(?:^[ \t]*|")schemagraph(?:_f|F)ormat"?\s*:\s*"?(\d{1,10})', content)
        if not stated:
            raise FormatError(f"it is {encoding} but no stored graph: it has no `schemagraph_format` version")
        _check_version(int(stated[1]))
        stored = text.parse_message(content, GraphFile)
    _check_version(stored.schemagraph_format)
    if not stored.HasField("graph"):
        raise FormatError("it holds no graph, and may be cut short")
    return stored


def _stated_version(source: Source) -> int:
    """The format version of a binary file, whatever its other fields have become."""
    number = GraphFile.SCHEMAGRAPH_FORMAT_FIELD_NUMBER
    stated = [field.value for field in first_fields(source, range(source.size)) if field.number == number]
    return next((version for version in reversed(stated) if version is not None), 0)


def _check_version(version: int) -> None:
    if version > FORMAT_VERSION:
        raise FormatError(
            f"it is in format version {version}, and this schemagraph reads up to version {FORMAT_VERSION}; "
            "upgrade schemagraph"
        )
    if version < 1:
        raise FormatError(f"its format version is {version}, and versions start at 1")


def _serialise(stored: GraphFile, encoding: Encoding) -> bytes:
    from google.protobuf import json_format, text_format

    if encoding == "text":
        return text_format.MessageToString(stored, use_short_repeated_primitives=True).encode()
    if encoding == "JSON":
        return f"{json_format.MessageToJson(stored, ensure_ascii=False)}\n".encode()
    try:
        return stored.SerializeToString(deterministic=True)
    except EncodeError as error:
        raise LimitError("the graph is larger than protobuf's 2 GB even without its weights") from error
