"""Opens and reads a model of any format, and chooses the format to write by a file's suffix."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from google.protobuf.message import Message

from schemagraph.bulk import collection_paused
from schemagraph.exceptions import FileError, FormatError, GraphError, LimitError
from schemagraph.formats.detect import detect
from schemagraph.formats.paths import StrPath
from schemagraph.formats.source import Source, open_source
from schemagraph.formats.table import FORMATS, Format
from schemagraph.ir.errors import Framework
from schemagraph.ir.graph import Graph

MODEL_FILES_IN_FOLDERS = tuple(each.folder_files[0] for each in FORMATS if each.folder_files)
"""The files that are read when a model is given as a folder."""

_BY_SUFFIX = {suffix: each for each in FORMATS for suffix in each.suffixes}


@contextmanager
def open_model(
    model: StrPath | bytes | Message, *, neighbours: bool = True, root: str | None = None
) -> Iterator[tuple[Source, Format]]:
    """A model's bytes and their format. An error in the block about their content gets the file's name."""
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
    if found.has_signatures:
        return found.read(source, signature)
    if signature is not None:
        holders = " and ".join(f"{each.name}s" for each in FORMATS if each.has_signatures)
        raise GraphError(f"there is no signature {signature!r}: only {holders} have them")
    return found.read(source)


def format_named_by(path: StrPath) -> Format | None:
    """The format that the suffix of `path` names, in any case."""
    name = os.fsdecode(path).lower()
    return next((each for suffix, each in _BY_SUFFIX.items() if name.endswith(suffix)), None)


def format_to_write(path: StrPath, framework: Framework) -> Format:
    """The format that a file's suffix asks for, if a graph of `framework` can be written in it."""
    name, wanted = os.path.basename(os.fsdecode(path)).lower(), format_named_by(path)
    if owner := next((each for each in FORMATS if name in each.folder_files[:1]), None):
        reason = f"that name is a {owner.name}'s, and those are only read; use another name"
    elif wanted is None:
        reason = "its suffix names no format"
    elif not wanted.write:
        reason = f"{wanted.name}s are only read"
    elif wanted.framework is None or wanted.framework is framework:
        return wanted
    else:
        suffix, label = wanted.suffixes[0], wanted.framework.label
        reason = f"{suffix} is for {label} graphs, and ops are not translated between frameworks"
    *others, last = (
        suffix for suffix, each in _BY_SUFFIX.items() if each.write and each.framework in (None, framework)
    )
    raise FormatError(
        f"cannot write {os.fspath(path)!r}: {reason}; "
        f"this {framework.label} graph can be saved as {', '.join(others)} or {last}"
    )


def _model_file(path: str) -> str:
    if not os.path.isdir(path):
        return path
    for name in MODEL_FILES_IN_FOLDERS:
        if os.path.lexists(inside := os.path.join(path, name)):
            return inside
    raise FileError(f"cannot load {path!r}: it is a folder with no {' or '.join(MODEL_FILES_IN_FOLDERS)}")
