"""The exceptions raised for bad input. Faults inside a model are data instead: see `ir.errors`."""

import difflib
from collections.abc import Iterable


class SchemaGraphError(Exception):
    """The base of every exception raised for bad input."""


class FormatError(SchemaGraphError):
    """A file or message is not what it should be."""


class FileError(SchemaGraphError):
    """A file cannot be read or written, or has changed since it was loaded."""


class LimitError(SchemaGraphError):
    """An input is past one of the limits in `schemagraph.limits`."""


class GraphError(SchemaGraphError):
    """A request does not fit the graph, such as one for a tensor that it lacks."""


class SizeError(SchemaGraphError):
    """Given sizes are malformed, or break one of the model's constraints."""


def suggest(name: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown name, offering the closest known ones."""
    matches = difflib.get_close_matches(name[:200], list(known), n=3)
    return f"; did you mean {' or '.join(map(repr, matches))}?" if matches else ""
