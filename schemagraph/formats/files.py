"""Chooses the reader for a model by its content, and the format to write by a file's suffix.

Each format's code is imported when it is first needed.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from google.protobuf.message import Message

from schemagraph.bulk import collection_paused
from schemagraph.exceptions import FileError, FormatError, GraphError, LimitError
from schemagraph.formats.detect import Format, detect
from schemagraph.formats.paths import StrPath
from schemagraph.formats.source import Source, open_source
from schemagraph.ir.errors import Framework
from schemagraph.ir.graph import Graph

STORED_FORMATS = (Format.STORED, Format.STORED_TEXT, Format.STORED_JSON)

_SAVED_MODEL_FILE = "saved_model.pb"
_SUFFIXES: dict[str, tuple[Format, Framework | None]] = {
    ".sgpb": (Format.STORED, None),
    ".sgtxt": (Format.STORED_TEXT, None),
    ".sg.json": (Format.STORED_JSON, None),
    ".onnx": (Format.ONNX, Framework.ONNX),
    ".pb": (Format.GRAPH_DEF, Framework.TENSORFLOW),
    ".pbtxt": (Format.GRAPH_DEF_TEXT, Framework.TENSORFLOW),
}


@contextmanager
def open_model(
    model: StrPath | bytes | Message, *, neighbours: bool = True, root: str | None = None
) -> Iterator[tuple[Source, Format]]:
    """A model's bytes and their format. What the block finds wrong with them is said of the file, by name."""
    if isinstance(model, Message):  # Such as an `onnx.ModelProto`.
        model = model.SerializeToString()
    if isinstance(model, bytes | bytearray | memoryview):
        model, label = bytes(model), "the given bytes as a model"
    elif isinstance(model, str | os.PathLike):
        model = _model_file(os.fsdecode(model))
        label = repr(model)
    else:
        raise FormatError(f"a model is a path, bytes or a message, not {type(model).__name__}")
    with open_source(model, neighbours=neighbours, root=root) as source:
        try:
            yield source, detect(source)
        except (FormatError, LimitError) as error:
            raise type(error)(f"cannot load {label}: {error}") from error


@collection_paused
def read_model(source: Source, found: Format, signature: str | None = None) -> Graph:
    """The graph in `source`, which is of the format `found`."""
    if signature is not None and found not in (Format.SAVED_MODEL, Format.TFLITE):
        raise GraphError(f"there is no signature {signature!r}: only SavedModels and TFLite files have them")
    match found:
        case Format.ONNX:
            from schemagraph.formats.onnx.reader import read_onnx

            return read_onnx(source)
        case Format.ONNX_TEXT:
            from schemagraph.formats.onnx.syntax import read_onnx_text

            return read_onnx_text(source)
        case Format.GRAPH_DEF | Format.GRAPH_DEF_TEXT:
            from schemagraph.formats.tensorflow.reader import read_graph_def, read_graph_def_text

            return read_graph_def(source) if found is Format.GRAPH_DEF else read_graph_def_text(source)
        case Format.SAVED_MODEL:
            from schemagraph.formats.tensorflow.saved_model import read_saved_model

            return read_saved_model(source, signature)
        case Format.TFLITE:
            from schemagraph.formats.tflite.reader import read_tflite

            return read_tflite(source, signature)
    from schemagraph.formats.stored import read_stored

    return read_stored(source, found)


def model_suffix(path: StrPath) -> str | None:
    """The suffix of `path`, in lower case, if it names a format that can be written."""
    return next(filter(os.fsdecode(path).lower().endswith, _SUFFIXES), None)


def format_to_write(path: StrPath, framework: Framework) -> Format:
    """The format that a file's suffix asks for, if a graph of `framework` can be written in it."""
    name = os.path.basename(os.fsdecode(path)).lower()
    allowed = [suffix for suffix, (_, owner) in _SUFFIXES.items() if owner in (None, framework)]
    suffix = model_suffix(name)
    if name == _SAVED_MODEL_FILE:
        reason = "that name is a SavedModel's, and those are only read; use another name"
    elif suffix in allowed:
        return _SUFFIXES[suffix][0]
    elif suffix and (owner := _SUFFIXES[suffix][1]):
        reason = f"{suffix} is for {owner.label} graphs, and ops are not translated between frameworks"
    elif name.endswith(".tflite"):
        reason = "TFLite files are only read"
    else:
        reason = "its suffix names no format"
    raise FormatError(
        f"cannot write {os.fspath(path)!r}: {reason}; "
        f"this {framework.label} graph can be saved as {', '.join(allowed[:-1])} or {allowed[-1]}"
    )


def _model_file(path: str) -> str:
    if not os.path.isdir(path):
        return path
    if not os.path.lexists(inside := os.path.join(path, _SAVED_MODEL_FILE)):
        raise FileError(f"cannot load {path!r}: it is a folder with no {_SAVED_MODEL_FILE}")
    return inside
