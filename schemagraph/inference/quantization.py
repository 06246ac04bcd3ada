"""Finds the scales and zero points of quantised tensors.

A format either records them on the tensor, or passes them to the ops that read and write it.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import cycle, islice
from typing import Any

from schemagraph.exceptions import SchemaGraphError
from schemagraph.inference.state import Scope
from schemagraph.ir.constant import Constant
from schemagraph.ir.graph import Graph, Node
from schemagraph.ir.types import INTEGERS, Quantization
from schemagraph.ops.constness import constant_held_by
from schemagraph.ops.dialect import Dialect
from schemagraph.ops.types import NOTHING_KNOWN, TensorType
from schemagraph.ops.view import Scaled, counted_from_front

Statement = tuple[str, Quantization | None]
"""A tensor, and the parameters that one op reads or writes it with. None if they are not constants."""


def recorded_quantizations(graph: Graph) -> dict[str, Quantization]:
    """The parameters that a graph records, by tensor."""
    infos = (*graph.annotations, *graph.inputs, *graph.outputs)
    return {info.name: info.quantization for info in infos if info.quantization}


def find_quantizations(
    scope: Scope, types: Sequence[TensorType], dialect: Dialect
) -> dict[str, Quantization]:
    """The parameters of each quantised tensor in the outermost scope. `types` are by number."""
    stating = [(node, view.scaled) for node in scope.nodes if (view := scope.view_of(node)) and view.scaled]
    if not stating:
        return recorded_quantizations(scope.graph)
    stored = {constant.name: constant for constant in scope.graph.constants}
    for node in scope.nodes:
        if constant := constant_held_by(node, dialect):
            stored[node.outputs[0]] = constant
        elif dialect.kind_of(node) == "identity":
            stored |= {new: stored[old] for old, new in zip(node.inputs, node.outputs) if old in stored}
    reader = ParameterReader({name: types[number] for name, number in scope.tensors.items()}, stored.get)
    statements = (each for node, scaled in stating for each in reader.statements(node, scaled))
    return agreed(statements) | recorded_quantizations(scope.graph)


def agreed(statements: Iterable[Statement]) -> dict[str, Quantization]:
    """The parameters of the tensors on which all ops agree."""
    found: dict[str, Quantization | None] = {}
    for name, quantization in statements:
        if found.setdefault(name, quantization) != quantization:
            found[name] = None
    return {name: quantization for name, quantization in found.items() if quantization}


class ParameterReader:
    """Reads the parameters that ops take as inputs. `stored` gives the constant behind a tensor, if any."""

    def __init__(self, types: Mapping[str, TensorType], stored: Callable[[str], Constant | None]) -> None:
        self._types, self._stored = types, stored
        self._numbers = cache(self._read_numbers)

    def statements(self, node: Node, scaled: Iterable[Scaled]) -> Iterator[Statement]:
        """What a node's view says of each of its quantised tensors."""
        for each in scaled:
            if name := node.outputs[0] if each.tensor is None else _input(node, each.tensor):
                yield name, self._parameters(node, each, self._types.get(name, NOTHING_KNOWN))

    def _parameters(self, node: Node, scaled: Scaled, x: TensorType) -> Quantization | None:
        factors = [self._numbers(_input(node, position)) for position in scaled.scales]
        zero_point = _input(node, scaled.zero_point)
        zero_points = self._numbers(zero_point) if zero_point else (0,)
        if x.dtype not in INTEGERS or not all((*factors, zero_points)):
            return None
        if all(len(each) == 1 for each in (*factors, zero_points)):
            return Quantization((math.prod(each[0] for each in factors),), (int(zero_points[0]),))
        count = max(map(len, (*factors, zero_points)))
        axes = counted_from_front([scaled.axis], x)
        if not axes or (x.shape is not None and x.shape[axes[0] : axes[0] + 1] != (count,)):
            return None
        scales = map(math.prod, zip(*(islice(cycle(each), count) for each in factors)))
        return Quantization(tuple(scales), tuple(map(int, islice(cycle(zero_points), count))), axes[0])

    def _read_numbers(self, name: str) -> Sequence[Any]:
        """The elements of a scalar or a vector; none if they are not at hand."""
        x = self._types.get(name, NOTHING_KNOWN)
        if x.shape is None or len(x.shape) > 1:
            return ()
        if x.values and all(isinstance(value, int | float) for value in x.values):
            return x.values
        if not (constant := self._stored(name)):
            return ()
        try:
            constant = constant._replace(data=constant.read())
            return constant.elements() or constant.numpy().ravel().tolist()
        except SchemaGraphError:  # The weights are absent.
            return ()


def _input(node: Node, position: int | None) -> str:
    return node.inputs[position] if position is not None and position < len(node.inputs) else ""
