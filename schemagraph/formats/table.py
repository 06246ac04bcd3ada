"""The table of file formats: how each is recognised, read and written, and what it can hold.

Outside the frameworks' own folders, only this module of `formats/` names a framework. A new format is a
reader, perhaps a writer, and a row here.
"""

from collections.abc import Callable
from enum import Enum, auto
from importlib import import_module
from typing import Any, NamedTuple

from schemagraph.formats.neighbours import EXTERNAL_DATA_SUFFIX, SIDECAR_SUFFIX
from schemagraph.formats.outline import Outline
from schemagraph.formats.source import Source
from schemagraph.ir.constant import Constant
from schemagraph.ir.errors import Framework
from schemagraph.ir.graph import Graph


class HeldShapes(Enum):
    """How a format holds inferred shapes."""

    NONE = auto()
    ANNOTATIONS = auto()
    """As the graph's own type annotations. They are written by default."""
    RESULT = auto()
    """As a whole inference result beside the graph. It is written on request."""


class Format(NamedTuple):
    """A file format. It is recognised by one of `has_magic`, `text_start` and `has_fields`."""

    name: str
    """What messages call a file of this format."""
    framework: Framework | None
    """Whose graphs it holds. None if it holds any."""
    read: Callable[..., Graph]
    """Takes a `Source` and, if the format `has_signatures`, a signature's name or None."""
    write: Callable[..., None] | None = None
    """Takes a graph and an `Output`; `weights` if it `can_omit_weights`; and `inference` for a `RESULT`."""
    encode: Callable[..., bytes] | None = None
    """As `write`, but in memory. Validation gives the bytes to a framework's own checker."""
    suffixes: tuple[str, ...] = ()
    folder_files: tuple[str, ...] = ()
    """For a model that is a folder: the files that mark one. The first is the one that is read."""

    has_magic: Callable[[bytes, Source], bool] | None = None
    """Tests a binary file, given its first few thousand bytes and the whole."""
    text_start: bytes = b""
    """A pattern for the start of a text file, after spaces and comments."""
    has_fields: Callable[[Outline], bool] | None = None
    """Tests a protobuf message."""

    has_signatures: bool = False
    shapes: HeldShapes = HeldShapes.NONE
    read_inference: Callable[[Source], Any] | None = None
    """Gives the `InferShapesResponse` in a file, or None."""
    can_omit_weights: bool = False
    find_weights: Callable[[Source], object] | None = None
    """If a model can have weights in other files: looks each of them up in the source's `neighbours`."""
    sidecar_suffix: str = SIDECAR_SUFFIX
    """Of the file in which the writer puts weights, if it does."""


def _lazy(module: str, function: str, **fixed: Any) -> Callable[..., Any]:
    """A function in a module of this package, which is imported at the first call."""

    def call(*args: Any, **kwargs: Any) -> Any:
        return getattr(import_module(f"{__package__}.{module}"), function)(*args, **kwargs, **fixed)

    return call


def _stored(encoding: str, suffix: str, **recognition: Any) -> Format:
    """Our own format, in one of its three encodings."""
    return Format(
        "stored graph",
        None,
        read=_lazy("stored", "read_stored", encoding=encoding),
        write=_lazy("stored", "write_stored", encoding=encoding),
        suffixes=(suffix,),
        shapes=HeldShapes.RESULT,
        read_inference=_lazy("stored", "read_stored_inference", encoding=encoding),
        can_omit_weights=True,
        find_weights=_lazy("stored", "resolved_graph", encoding=encoding),
        **recognition,
    )


STORED_VERSION_FIELD, _STORED_GRAPH_FIELD, _ONNX_GRAPH_FIELD = 101, 103, 7

STORED = _stored(
    "binary",
    ".sgpb",
    has_fields=lambda file: STORED_VERSION_FIELD in file.integers and _STORED_GRAPH_FIELD in file.spans,
)
STORED_TEXT = _stored("text", ".sgtxt", text_start=rb"(schemagraph_format|weights_digest)\s*:")
STORED_JSON = _stored("JSON", ".sg.json", text_start=rb"\{")
GRAPH_DEF = Format(
    "GraphDef",
    Framework.TENSORFLOW,
    read=_lazy("tensorflow.reader", "read_graph_def"),
    write=_lazy("tensorflow.writer", "write_graph_def", text=False),
    suffixes=(".pb",),
    has_fields=_lazy("tensorflow.detect", "is_graph_def"),
)
GRAPH_DEF_TEXT = Format(
    "GraphDef",
    Framework.TENSORFLOW,
    read=_lazy("tensorflow.reader", "read_graph_def_text"),
    write=_lazy("tensorflow.writer", "write_graph_def", text=True),
    suffixes=(".pbtxt",),
    text_start=rb"(node|library|versions)\s*:?\s*[{<\[]",
)
SAVED_MODEL = Format(
    "SavedModel",
    Framework.TENSORFLOW,
    read=_lazy("tensorflow.saved_model", "read_saved_model"),
    folder_files=("saved_model.pb", "saved_model.pbtxt"),
    has_fields=_lazy("tensorflow.detect", "is_saved_model"),
    has_signatures=True,
)
ONNX = Format(
    "ONNX model",
    Framework.ONNX,
    read=_lazy("onnx.reader", "read_onnx"),
    write=_lazy("onnx.writer", "write_onnx"),
    encode=_lazy("onnx.writer", "onnx_bytes"),
    suffixes=(".onnx",),
    has_fields=lambda file: _ONNX_GRAPH_FIELD in file.spans,
    shapes=HeldShapes.ANNOTATIONS,
    can_omit_weights=True,
    find_weights=_lazy("onnx.reader", "read_onnx"),
    sidecar_suffix=EXTERNAL_DATA_SUFFIX,
)
ONNX_TEXT = Format(
    "ONNX text file",
    Framework.ONNX,
    read=_lazy("onnx.syntax", "read_onnx_text"),
    suffixes=(".onnxtxt",),
    text_start=rb"<\s*\w+\s*:|\w+\s*\([^{]*\)\s*=>",
)
TFLITE = Format(
    "TFLite file",
    Framework.TFLITE,
    read=_lazy("tflite.reader", "read_tflite"),
    suffixes=(".tflite",),
    has_magic=lambda head, _: head[4:8] == b"TFL3",
    has_signatures=True,
    find_weights=_lazy("tflite.reader", "read_tflite"),
)

FORMATS = (STORED, STORED_TEXT, STORED_JSON, GRAPH_DEF, GRAPH_DEF_TEXT, SAVED_MODEL, ONNX, ONNX_TEXT, TFLITE)
"""In the order in which they are tried."""

NEEDS_NO_VALUES: dict[Framework, Callable[[Constant], bool]] = {
    Framework.TENSORFLOW: _lazy("tensorflow.tensors", "has_values_in_extra"),
    Framework.TFLITE: _lazy("tflite.buffers", "needs_no_values"),
}
"""For frameworks in which a constant without `data` or a `reference` may be complete: whether one is."""

INFO_FRAMEWORK = Framework.TENSORFLOW
"""Whose tensor names an info file has, unless the caller or a model says otherwise."""

upgrade_info: Callable[[str], str] = _lazy("tensorflow.line_info", "upgrade_info")
"""InfoDef text for an info file in the older line format."""

# What people mistake for a model, by a pattern for the file's start. Each completes "it is ...".
_EXPORT = "export the model to ONNX"
OTHER_BINARY_FILES = {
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
OTHER_TEXT_FILES = {
    rb"version https://git-lfs": "a Git LFS pointer; fetch the model with `git lfs pull`",
    rb"(?i)<(!doctype html|html|head|body|!--)": "an HTML page; download the file itself",
    rb"<(\?xml|net\b)": "an XML document",
    rb"(input|output)\s*(:?\s*\{|,)": "an info file; give it as the info of a model",
    rb"ir_version\s*:": "an ONNX model in protobuf's text format; save it as binary with `onnx.save`",
    rb"(saved_model_schema_version|meta_graphs)(?!\w*\s*\()": (  # Not an ONNX graph of that name.
        "a SavedModel in text format; save it as binary"
    ),
    rb"\Z": "empty but for spaces and comments",
}
