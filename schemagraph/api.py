"""The verbs that Python, the CLI and the server share."""

import os

from schemagraph.analysis.infer import infer_shapes
from schemagraph.analysis.validate import validate
from schemagraph.formats.onnx.reader import read_onnx
from schemagraph.formats.source import open_source
from schemagraph.ir.graph import Graph

__all__ = ["infer_shapes", "load", "validate"]


def load(model: str | os.PathLike[str] | bytes) -> Graph:
    """Read a model from a path or from bytes, without its weights."""
    with open_source(model) as source:
        return read_onnx(source)
