"""Recognises binary GraphDefs and SavedModels by their fields."""

from contextlib import suppress

from schemagraph.exceptions import FormatError
from schemagraph.formats.outline import Outline, first_fields
from schemagraph.formats.source import Source
from schemagraph.formats.text import is_text

_NODE, _LIBRARY, _VERSIONS = 1, 2, 4  # Of a GraphDef.
_OP = 2  # Of a NodeDef.
_META_GRAPH = 2  # Of a SavedModel.
_GRAPH_DEF = 2  # Of a MetaGraphDef.
_MAX_OP_BYTES = 4096


def is_graph_def(file: Outline) -> bool:
    """Raises a `FormatError` if field 1 is a submessage but no node, as it is in no other model."""
    if _NODE not in file.spans:
        return not file.integers and file.spans.keys() - {_LIBRARY} == {_VERSIONS}
    if not _has_op(file.source, file.spans[_NODE][0]):
        raise FormatError("it is a protobuf message but no model, such as a checkpoint's MetaGraphDef")
    return True


def is_saved_model(file: Outline) -> bool:
    return any(_is_meta_graph(file.source, span) for span in file.spans.get(_META_GRAPH, ()))


def _has_op(source: Source, node: range) -> bool:
    """Whether a message's second field is a name, as a NodeDef's is."""
    for number, _, span, _ in first_fields(source, node):
        if number == _OP:
            return span is not None and is_text(source.read(span.start, min(len(span), _MAX_OP_BYTES)))
    return True


def _is_meta_graph(source: Source, message: range) -> bool:
    """In the same field, ONNX has its producer's name."""
    with suppress(FormatError):
        return any(
            field.number == _GRAPH_DEF and field.span is not None for field in first_fields(source, message)
        )
    return False
