"""What a pattern's terms may ask of attributes, types and values."""

import math
from functools import cached_property
from typing import Any

from schemagraph.inference.analysis import Analysis
from schemagraph.inference.declared import to_shape
from schemagraph.inference.signatures import attribute_values
from schemagraph.ir.graph import Graph, Node
from schemagraph.ir.match import Term
from schemagraph.ir.types import DataType, Shape, format_shape
from schemagraph.ops.dialect import dialect
from schemagraph.ops.types import Dims
from schemagraph.symbolic import UNKNOWN
from schemagraph.transform.matching.weights import weights_of

_TOLERANCES: dict[DataType | None, float] = {DataType.FLOAT16: 1e-3, DataType.BFLOAT16: 8e-3}
_TOLERANCE = 1e-6

NamedSizes = dict[str, Dims]


class Conditions:
    """Tests on one graph. Each gives the reason that it fails, or None. Shapes are inferred if one asks."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self.framework = graph.framework
        self._dialect = dialect(graph.framework)
        self.constants = weights_of(graph)

    @cached_property
    def _analysis(self) -> Analysis:
        return Analysis(self._graph)

    def numbers(self, tensor: str) -> tuple[int | float, ...]:
        """A small constant's elements, or none if they are not known."""
        values = self._analysis.type_of(tensor).values or ()
        return values if all(isinstance(value, int | float) for value in values) else ()

    def of_node(self, term: Term, node: Node) -> str | None:
        fused = self._dialect.editing.fused_activation(node)
        if fused and all(wanted.name != fused.name for wanted in term.attributes):
            return f"{node.id!r} also applies {fused.value}, which the term's {fused.name!r} must name"
        if not term.attributes:
            return None
        signature = self._dialect.signature(node.domain, node.op, node.version)
        values = attribute_values(node, signature)
        for wanted in term.attributes:
            if not _agree(actual := values.get(wanted.name), wanted.value, _TOLERANCE):
                return f"{wanted.name!r} of {node.id!r} is {actual!r}, not {wanted.value!r}"
        return None

    def of_tensor(self, term: Term, tensor: str, sizes: NamedSizes) -> str | None:
        """`sizes` holds what the dim names in earlier terms stand for, and gains this term's."""
        if not term.values and not term.dtype and term.shape is None:
            return None
        type_ = self._analysis.type_of(tensor)
        if term.dtype and type_.dtype is not term.dtype:
            return f"{tensor!r} is {type_.dtype or 'of unknown type'}, not {term.dtype}"
        if term.shape is not None and not _fits(type_.shape, term.shape, sizes):
            return f"{tensor!r} is {format_shape(to_shape(type_.shape))}, not {format_shape(term.shape)}"
        tolerance = _TOLERANCES.get(type_.dtype, _TOLERANCE)
        if term.values and not _agree(numbers := self.numbers(tensor), term.values, tolerance):
            return f"{tensor!r} holds {list(numbers) or 'unknown values'}, not {list(term.values)}"
        return None


def _agree(actual: Any, wanted: Any, tolerance: float) -> bool:
    if type(actual) is type(wanted) is tuple:
        return len(actual) == len(wanted) and all(_agree(*pair, tolerance) for pair in zip(actual, wanted))
    if isinstance(actual, float) and isinstance(wanted, int | float):
        return math.isclose(actual, wanted, rel_tol=tolerance)
    return bool(actual == wanted)


def is_starred(dim: int | str | None) -> bool:
    return isinstance(dim, str) and dim.startswith("*")


def _fits(actual: Dims | None, wanted: Shape, sizes: NamedSizes) -> bool:
    """A name's sizes must be provably the same, which unknown ones never are."""
    if actual is None:
        return False
    spare = len(actual) - len(wanted)
    if spare < -1 or (spare and not any(map(is_starred, wanted))):
        return False
    start = 0
    for dim in wanted:
        dims = actual[start : start + (spare + 1 if is_starred(dim) else 1)]
        start += len(dims)
        if isinstance(dim, int) and dims != (dim,):
            return False
        if isinstance(dim, str) and dim != "*":
            if dim in sizes and (sizes[dim] != dims or UNKNOWN in dims):
                return False
            sizes[dim] = dims
    return True
