"""Takes the weights out of a graph that is to be sent, and puts them back into one that returns."""

import os
from collections.abc import Iterator
from contextlib import suppress

from schemagraph.exceptions import FileError
from schemagraph.formats.source import LARGE_BYTES
from schemagraph.ir.constant import Constant, FileSpan
from schemagraph.ir.graph import Graph
from schemagraph.ir.types import FLOATS, DataType

_ZERO_POINTS = (DataType.INT8, DataType.UINT8)


class LocalWeights:
    """The weights that stay with the client. Each is replaced by a placeholder reference of its length."""

    def __init__(self) -> None:
        self._held: dict[FileSpan, tuple[bytes | None, FileSpan | None]] = {}
        self._storage_numbers: dict[str | int, int] = {}

    def take(self, graph: Graph) -> Graph:
        """Scales and zero points keep their values, since inference reads them."""
        parameters = {each.reference or id(each.data) for each in _quantization_parameters(graph)}

        def take(constant: Constant) -> Constant:
            if (constant.reference or id(constant.data)) in parameters:
                with suppress(FileError):
                    return self._take(constant)._replace(data=constant.read())
            return self._take(constant)

        return graph.map_constants(take)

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


def _quantization_parameters(graph: Graph) -> Iterator[Constant]:
    """The large vectors that may be scales or zero points, going by their consumers and without inference.

    Those are quantize and dequantize nodes, and quantised ops, which also take a single zero point.
    """
    if not any(map(_is_large_vector, graph.all_constants())):
        return
    from schemagraph.ops.constness import constant_held_by
    from schemagraph.ops.dialect import dialect

    ops = dialect(graph.framework)
    stored = {constant.name: constant for constant in graph.constants}
    for node in graph.nodes:
        if constant := constant_held_by(node, ops):
            stored[node.outputs[0]] = constant
        operands = [stored[name] for name in node.inputs[1:] if name in stored]
        if not (vectors := list(filter(_is_large_vector, operands))):
            continue
        if ops.kind_of(node) in ("quantize", "dequantize"):
            yield from vectors
        elif any(each.size == 1 and each.dtype in _ZERO_POINTS for each in operands):
            yield from (each for each in vectors if each.dtype in (*FLOATS, *_ZERO_POINTS))


def _is_large_vector(constant: Constant) -> bool:
    return len(constant.shape) == 1 and constant.stored_bytes > LARGE_BYTES
