"""Reads ONNX's text syntax, through the parser of the `onnx` package."""

import re

import onnx.parser

from schemagraph.exceptions import FormatError, LimitError
from schemagraph.formats.onnx.reader import read_onnx
from schemagraph.formats.source import Source
from schemagraph.formats.text import decode, located
from schemagraph.ir.graph import Graph

_MAX_BRACKET_DEPTH = 128


def read_onnx_text(source: Source) -> Graph:
    """The model in `source`."""
    text = decode(source.read(0, source.size))
    _check_depth(text)
    try:
        data = onnx.parser.parse_model(text).SerializeToString()
    except onnx.parser.ParseError as error:
        report = error.args[0].decode(errors="replace") if isinstance(error.args[0], bytes) else str(error)
        line = re.search(r"line: (\d+)", report)
        raise located("", line and int(line[1]), report.strip().splitlines()[-1][:300]) from None
    except Exception as error:  # The parser lets through whatever its C++ conversions throw.
        raise FormatError(f"it is not valid ONNX text: {error}") from error
    return read_onnx(Source(data))


def _check_depth(text: str) -> None:
    """The parser recurses in C++, where running out of stack ends the process."""
    depth = 0
    for token in re.finditer(r'"(?:[^"\\]++|\\.)*+"?|#.*|([({])|([)}])', text):
        depth = max(depth + bool(token[1]) - bool(token[2]), 0)
        if depth > _MAX_BRACKET_DEPTH:
            raise LimitError(f"its brackets are nested more than {_MAX_BRACKET_DEPTH} deep")
