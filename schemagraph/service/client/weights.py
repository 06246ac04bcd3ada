"""Takes the weights out of a graph that is to be sent, and puts them back into one that returns."""

import os

from schemagraph.formats.source import LARGE_BYTES
from schemagraph.ir.constant import Constant, FileSpan
from schemagraph.ir.graph import Graph


class LocalWeights:
    """The weights that stay with the client. Each is replaced by a placeholder reference of its length."""

    def __init__(self) -> None:
        self._held: dict[FileSpan, tuple[bytes | None, FileSpan | None]] = {}
        self._storage_numbers: dict[str | int, int] = {}

    def take(self, graph: Graph) -> Graph:
        return graph.map_constants(self._take)

    def restore(self, graph: Graph) -> Graph:
        """Put the weights back. Other references become absent, so a server cannot make us read a file."""
        return graph.map_constants(self._restore)

    def _take(self, constant: Constant) -> Constant:
        data, span = constant.data, constant.reference
        storage: str | int
        if data is not None and len(data) > LARGE_BYTES:
            storage, span = id(data), FileSpan("", 0, len(data), "in memory")
        elif data is None and span and span.stamp:
            storage = span.path
        else:
            return constant
        # A number replaces the folder. Constants that share a file, or their bytes, get the same one.
        number = self._storage_numbers.setdefault(storage, len(self._storage_numbers))
        placeholder = span._replace(path=f"{number}/{os.path.basename(span.path)}")
        self._held[placeholder] = data, constant.reference
        return constant._replace(data=None, reference=placeholder)

    def _restore(self, constant: Constant) -> Constant:
        if not (span := constant.reference):
            return constant
        data, reference = self._held.get(span, (constant.data, span._replace(stamp="")))
        return constant._replace(data=data, reference=reference)
