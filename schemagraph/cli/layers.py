"""Layers as a table. An op's text comes from its record's fields, so a new op needs no code here."""

import sys
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import Any

import click

from schemagraph import api
from schemagraph.cli.options import Dims, Shapes
from schemagraph.cli.report import constraint_lines, diagnostics, section, tensor_row, type_text
from schemagraph.cli.terminal import FAULTS_FOUND, counted, printable
from schemagraph.ir.base import Model
from schemagraph.ir.errors import InvalidGraphError, qualified
from schemagraph.ir.graph import Graph
from schemagraph.ir.layer import Dequantize, Elementwise, Foreign, Layer, Quantize, Window
from schemagraph.ir.types import TensorInfo, format_shape
from schemagraph.ir.views import Size
from schemagraph.reports.layers.result import Layers

_USUAL: dict[str, Any] = {"groups": 1, "alpha": 1, "beta": 1}
"""Values that go without saying. So do zeros, but in an optional field or one of `_SAID_IF_ZERO`."""

_SAID_IF_ZERO = ("axis", "axes", "order", "alpha", "beta", "sizes", "values")
_UNLABELLED = ("function", "mode", "layout", "equation")
_LEFT_OUT = ("filter_layout",)


def layers_or_exit(graph: Graph, dims: Dims, shapes: Shapes, fuse: bool) -> Layers:
    """A graph's layers. If it has errors, prints them, and exits."""
    try:
        return api.layers(graph, dims, shapes, fuse)
    except InvalidGraphError as invalid:
        lines = [*diagnostics("error", invalid.errors), "a model with errors has no layers"]
        click.echo("\n".join(lines), err=True)
        sys.exit(FAULTS_FOUND)


def layer_lines(layers: Layers) -> list[str]:
    """The inputs, a row for each layer, the outputs, and the counts."""
    return [
        *section("inputs", [tensor_row(layers.tensor(name)) for name in layers.inputs]),
        *section("layers", _rows(layers)),
        *section("outputs", [tensor_row(layers.tensor(name)) for name in layers.outputs]),
        *constraint_lines(layers.constraints),
        *constraint_lines(layers.exact_while, "exact while"),
        _counts(layers),
    ]


def _rows(layers: Layers) -> Iterator[list[str]]:
    """Each layer's number, op, result types, inputs and result names.

    Names are often long, so an input is its producer's number, as `#3`, or `#3.1` for a second result.
    """
    constants, numbers = set(layers.constants), {"": "_"}
    for number, layer in enumerate(layers.layers):
        words = [*_op_words(layer), *(["+", _function(layer.activation)] if layer.activation else [])]
        operands = (
            ("{%s}" if are_constant else "%s") % ", ".join(numbers.get(name, name) for name in names)
            for are_constant, names in groupby(layer.inputs, constants.__contains__)
        )
        yield [
            f"#{number}",
            " ".join(words),
            ", ".join(_type(layers.tensor(name)) for name in layer.outputs if name),
            ", ".join(operands),
            f"-> {', '.join(name or '_' for name in layer.outputs)}" if layer.outputs else "",
        ]
        for position, name in enumerate(layer.outputs):
            numbers.setdefault(name, f"#{number}.{position}" if position else f"#{number}")


def _type(info: TensorInfo) -> str:
    dtype = type_text(info) + " quantized" * bool(info.quantization)
    return dtype if info.container else f"{dtype} {format_shape(info.shape)}"


def _op_words(layer: Layer) -> Iterator[str]:
    if isinstance(op := layer.op, Elementwise):
        yield _function(op)
    elif isinstance(op, Foreign):
        yield f"foreign {qualified(op.node.domain, op.node.op)}"
    elif isinstance(op, Quantize | Dequantize) and len(layer.inputs) == 1:  # Its fields are about a scale.
        yield layer.kind
    elif op is not None:
        yield layer.kind
        yield from (word for word in _field_words(op) if word != layer.kind)


def _field_words(op: Model) -> Iterator[str]:
    """Each field that has no usual value: a flag as its name, a function or the like as its value."""
    for name, value in sorted(op, key=lambda field: field[0] != "function"):
        is_zero = not any(value) if isinstance(value, tuple) else value == type(op).model_fields[name].default
        is_said = value is not None and value != () and (not is_zero or name in _SAID_IF_ZERO)
        if isinstance(value, Window):
            yield from _window_words(value)
        elif is_said and name not in _LEFT_OUT and value != _USUAL.get(name):
            yield name if value is True else value if name in _UNLABELLED else f"{name}={_text(value)}"


def _window_words(window: Window) -> Iterator[str]:
    yield "x".join(map(_factor, window.kernel))
    for label, sizes in ("stride", window.strides), ("dilation", window.dilations):
        if set(sizes) - {1}:
            yield f"{label}={'x'.join(map(_factor, sizes[:1] if len(set(sizes)) == 1 else sizes))}"
    if len(pads := {*window.pads_before, *window.pads_after}) > 1:
        yield f"pad={_text(window.pads_before)}..{_text(window.pads_after)}"
    elif pads - {0}:
        yield f"pad={_factor(*pads)}"


def _function(op: Elementwise) -> str:
    return f"{op.function}({', '.join(map(_text, op.parameters))})" if op.parameters else op.function


def _factor(size: Size) -> str:
    return f"({size})" if isinstance(size, str) else _text(size)


def _text(value: Any) -> str:
    if isinstance(value, Elementwise):
        return _function(value)
    if isinstance(value, tuple):
        return f"[{','.join(map(_text, value))}]"
    return "?" if value is None else f"{value:.6g}" if isinstance(value, float) else str(value)


def _counts(layers: Layers) -> str:
    nodes = (layer.foreign.node for layer in layers.layers if layer.foreign)
    foreign = Counter(qualified(node.domain, node.op) for node in nodes)
    listed = ", ".join(f"{op} x{count}" if count > 1 else op for op, count in foreign.most_common())
    counts = (
        f"{counted(len(layers.layers), 'layer')}, {counted(len(layers.constants), 'constant')} (in braces)"
    )
    return printable(
        f"{counts}; {foreign.total():,} foreign: {listed}" if foreign else f"{counts}; none foreign"
    )
