"""Tells a file's format from its content, or says what the file is when it is no model."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto
from itertools import islice

from schemagraph.exceptions import FormatError, LimitError
from schemagraph.formats.source import Source
from schemagraph.formats.text import is_text
from schemagraph.formats.wire import Field, fields

MAX_TEXT_MODEL_BYTES = 2**30
"""A model in any text format, which has to be parsed whole."""

_HEAD_BYTES = 4096
_MAX_FIELDS = 100_000  # Of one message, in search of those that tell its format.
_ENOUGH_NODES = 4  # Other data may start like a node by chance, but not like several.
_EXPORT = "export the model to ONNX"


class Format(Enum):
    """The formats that can be read."""

    ONNX = auto()
    ONNX_TEXT = auto()
    GRAPH_DEF = auto()
    GRAPH_DEF_TEXT = auto()
    SAVED_MODEL = auto()
    TFLITE = auto()
    STORED = auto()
    STORED_TEXT = auto()
    STORED_JSON = auto()


# Patterns for the start of a file. They are compiled only when a file is not plainly a model.
_BINARY_FILES = {
    rb"PK\x03\x04.*(data\.pkl|constants\.pkl|\.format_version)": f"a PyTorch archive; {_EXPORT}",
    rb"PK\x03\x04.*(metadata|config)\.json": "a Keras archive; export the model as a SavedModel",
    rb"PK\x03\x04.*\.npy": "a NumPy archive of arrays",
    rb"PK(\x03\x04|\x05\x06)": "a zip archive; unpack it first",
    rb".{4}\0{4}\{": "a safetensors file, which holds weights but no graph",
    rb"\x80[\x02-\x05]": f"a Python pickle, such as a PyTorch checkpoint; {_EXPORT}",
    rb"\x89HDF\r\n": "an HDF5 file, such as a Keras model; export the model as a SavedModel",
    rb"GGUF": "a GGUF file, which holds weights but no graph",
    rb"\x93NUMPY": "a NumPy array",
    rb".\0\0\0ORTM": "in onnxruntime's own format; use the ONNX model that it was made from",
    rb".\0\0\0ET\d\d": f"an ExecuTorch program; {_EXPORT}",
    rb"\x1f\x8b": "compressed with gzip; unpack it first",
    rb"\xfd7zXZ": "compressed with xz; unpack it first",
    rb"BZh\d": "compressed with bzip2; unpack it first",
    rb"\x28\xb5\x2f\xfd": "compressed with zstd; unpack it first",
    rb"7z\xbc\xaf|Rar!|.{257}ustar[ \0]": "an archive; unpack it first",
    rb"\x89PNG|\xff\xd8\xff|GIF8": "an image",
    rb"%PDF": "a PDF document",
    rb"\x7fELF": "a program or a shared library",
    rb"\xff\xfe|\xfe\xff": "UTF-16 text; save it as UTF-8",
    rb"\x00+\Z": "all zeros at its start, like an unfinished download",
}
_TEXT_FILES: dict[bytes, Format | str] = {
    rb"version https://git-lfs": "a Git LFS pointer; fetch the model with `git lfs pull`",
    rb"(?i)<(!doctype html|html|head|body|!--)": "an HTML page; download the file itself",
    rb"<(\?xml|net\b)": "an XML document",
    rb"\{": Format.STORED_JSON,
    rb"(schemagraph_format|weights_digest)\s*:": Format.STORED_TEXT,
    rb"<\s*\w+\s*:|\w+\s*\([^{]*\)\s*=>": Format.ONNX_TEXT,
    rb"(node|library|versions)\s*:?\s*[{<\[]": Format.GRAPH_DEF_TEXT,
    rb"(input|output)\s*(:?\s*\{|,)": "an info file; give it as the info of a model",
    rb"ir_version\s*:": "an ONNX model in protobuf's text format; save it as binary with `onnx.save`",
    rb"saved_model_schema_version|meta_graphs": "a SavedModel in text format; save it as binary",
    rb"\Z": "empty but for spaces and comments",
}

# The outermost fields of each protobuf format, and those of a SavedModel's MetaGraphDef and of a NodeDef.
_STORED_VERSION, _STORED_GRAPH = 101, 103
_ONNX_GRAPH = 7
_NODE, _LIBRARY, _VERSIONS = 1, 2, 4
_META_GRAPH = _GRAPH_DEF = _OP = 2


def detect(source: Source) -> Format:
    """The format of a model. Raises a `FormatError` that says what anything else is."""
    head = source.read(0, min(source.size, _HEAD_BYTES))
    if not head:
        raise FormatError("it is empty")
    if head[4:8] == b"TFL3":
        return Format.TFLITE
    has_version = head[0] == 0x08 and b"\0\0" not in head[:8]  # In field 1; not a little-endian length.
    looks_like_text = is_text(head) and head[0] < 0xFE
    if looks_like_text and (found := _text_format(source)):
        return found
    try:
        return _protobuf_format(source)
    except FormatError:
        if looks_like_text:
            raise FormatError("it is text of no known model format") from None
        if not has_version and (description := _binary_description(head)):
            raise FormatError(f"it is {description}") from None
        if has_version or head[0] in b"\x0a\xa8":  # The others start a GraphDef and a stored graph.
            raise
        raise FormatError("it is binary data of no known model format") from None


def stored_version(source: Source) -> int:
    """The format version of a binary stored graph, whatever its other fields have become."""
    stated = [field.value for field in _fields(source, range(source.size)) if field.number == _STORED_VERSION]
    return next((version for version in reversed(stated) if version is not None), 0)


def _binary_description(head: bytes) -> str | None:
    return next(
        (found for pattern, found in _BINARY_FILES.items() if re.match(pattern, head, re.DOTALL)), None
    )


def _text_format(source: Source) -> Format | None:
    """None for other text, and for a protobuf message that starts with a long string."""
    head = source.read(0, min(source.size, 16 * _HEAD_BYTES)).removeprefix(codecs.BOM_UTF8)
    start = re.sub(rb"\A(\s+|#[^\n]*)*", b"", head)
    found = next((found for pattern, found in _TEXT_FILES.items() if re.match(pattern, start)), None)
    if isinstance(found, str):
        raise FormatError(f"it is {found}")
    if found and source.size > MAX_TEXT_MODEL_BYTES:
        raise LimitError(f"it is text of more than {MAX_TEXT_MODEL_BYTES // 2**30} GiB; save it as binary")
    return found


def _protobuf_format(source: Source) -> Format:
    """Goes by which fields the message has, since they may come in any order, among unknown ones."""
    numbers: set[int] = set()
    spans: dict[int, list[range]] = {}
    for number, value, span, _ in _fields(source, range(source.size)):
        if value is not None:
            numbers.add(number)
        elif span is not None:
            spans.setdefault(number, []).append(span)
            if len(spans.get(_NODE, ())) == _ENOUGH_NODES:
                break
    if _STORED_VERSION in numbers and _STORED_GRAPH in spans:
        return Format.STORED
    if _NODE in spans:
        if _has_op(source, spans[_NODE][0]):
            return Format.GRAPH_DEF
        raise FormatError("it is a protobuf message but no model, such as a checkpoint's MetaGraphDef")
    if not numbers and spans.keys() - {_LIBRARY} == {_VERSIONS}:
        return Format.GRAPH_DEF  # It has no nodes.
    if any(_is_meta_graph(source, span) for span in spans.get(_META_GRAPH, ())):
        return Format.SAVED_MODEL
    if _ONNX_GRAPH in spans:
        return Format.ONNX
    if _STORED_VERSION in numbers:
        return Format.STORED  # Of a later version, or cut short.
    raise FormatError("it is a protobuf message that holds no graph: either not a model, or cut short")


def _has_op(source: Source, node: range) -> bool:
    """Whether a message's second field is a name, as a NodeDef's is."""
    for number, _, span, _ in _fields(source, node):
        if number == _OP:
            return span is not None and is_text(source.read(span.start, min(len(span), _HEAD_BYTES)))
    return True


def _is_meta_graph(source: Source, message: range) -> bool:
    """In the same field, ONNX has its producer's name."""
    with suppress(FormatError):
        return any(
            field.number == _GRAPH_DEF and field.span is not None for field in _fields(source, message)
        )
    return False


def _fields(source: Source, message: range) -> Iterator[Field]:
    return islice(fields(source, message), _MAX_FIELDS)
