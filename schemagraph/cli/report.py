"""Results and faults as text for people. Each function gives lines."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import click

from schemagraph.cli.terminal import counted, heading, printable, table
from schemagraph.exceptions import GraphError
from schemagraph.ir.types import Domain, TensorInfo, format_shape

if TYPE_CHECKING:
    from schemagraph.inference.result import InferenceResult
    from schemagraph.ir.errors import OpErrors
    from schemagraph.ir.graph import Graph
    from schemagraph.ir.inference import Constraint

_MOST_LISTED = 20


def type_text(info: TensorInfo) -> str:
    """A dtype, or a container and what it holds."""
    if not info.container:
        return info.dtype or "?"
    return (
        f"{info.container}({type_text(info.element)} {format_shape(info.element.shape)})"
        if info.element
        else info.container
    )


def tensor_row(info: TensorInfo, note: str = "") -> list[str]:
    """The cells that describe a tensor."""
    role = "" if info.domain is Domain.TENSOR else f"{info.domain} {info.layout}".strip()
    shape = "" if info.container else format_shape(info.shape)
    return [info.name, type_text(info), role, shape, note or "as declared" * info.declared]


def section(title: str, rows: Iterable[Sequence[str]], most: int | None = None, more: str = "") -> list[str]:
    """A heading over a table; nothing when there are no rows."""
    listed = list(rows)
    lines = table(listed[:most])
    if len(lines) < len(listed):
        lines.append(f"  and {len(listed) - len(lines):,} more{more}")
    return [heading(title), *lines] if lines else []


def constraint_lines(constraints: Iterable[Constraint], title: str = "constraints") -> list[str]:
    return section(title, ([each.expr, f"at {each.node_id}"] for each in constraints))


def result_lines(
    graph: Graph, result: InferenceResult, tensors: Sequence[str] = (), every: bool = False
) -> list[str]:
    """Inputs, outputs, constraints and what stayed unknown; then the tensors asked for, then the faults."""

    def rows(names: Iterable[str]) -> list[list[str]]:
        return [
            tensor_row(result.tensors[name].info if name in result.tensors else TensorInfo(name))
            for name in names
        ]

    most, more = (None if every else _MOST_LISTED), "; --all lists them"
    from_data = [each for each in result.symbols if each.node_id]
    lost = sum(
        not each.container and (each.shape is None or None in each.shape) for each in result.tensors.values()
    )
    lines = [
        *section("inputs", rows(result.inputs), most, more),
        *section("outputs", rows(result.outputs), most, more),
        *constraint_lines(result.constraints),
        *constraint_lines(result.exact_while, "exact while"),
        *section(
            "sizes that depend on data",
            (
                [each.name, each.at_most and f"at most {each.at_most}", f"at {each.node_id}"]
                for each in from_data
            ),
            most,
            more,
        ),
        *section(
            "unknown",
            (
                [each.tensor, f"at {each.node_id}" if each.node_id else "", each.reason]
                for each in result.unknowns
            ),
            most,
            more,
        ),
        *section(
            "tensors",
            [tensor_row(result.tensors[name].info) for name in tensors or (result.tensors if every else ())],
        ),
        *diagnostics("error", result.errors, graph, result),
        *diagnostics("warning", result.warnings[:most], graph, result),
    ]
    counts = [f"{counted(len(result.tensors), 'tensor')}, {f'{lost:,} not' if lost else 'all'} fully known"]
    for noun, found in (("error", result.errors), ("warning", result.warnings)):
        counts += [counted(sum(len(each.errors) for each in found), noun)] if found else []
    return [*lines, "; ".join(counts)]


def diagnostics(
    severity: str,
    findings: Iterable[OpErrors],
    graph: Graph | None = None,
    result: InferenceResult | None = None,
) -> list[str]:
    """Each fault under its code and node. With a graph and its result, an error lists the node's inputs."""
    lines = []
    for op, origin, errors in findings:
        for error in errors:
            label = click.style(
                f"{severity}[{printable(error.code)}]",
                fg="red" if severity == "error" else "yellow",
                bold=True,
            )
            lines += [f"{label} {printable(str(op))}", f"  {printable(error.reason)}"]
        if origin:
            made_from = ", ".join(map(str, origin[:_MOST_LISTED])) + ", ..." * (len(origin) > _MOST_LISTED)
            lines.append(f"  made from {printable(made_from)}")
        if graph and result and severity == "error" and not op.path:
            lines += table(_input_rows(graph, result, op.node_id)[:_MOST_LISTED], indent=4)
    return lines


def _input_rows(graph: Graph, result: InferenceResult, node_id: str) -> list[list[str]]:
    try:
        node = graph.node(node_id)
    except GraphError:
        return []
    rows = []
    for name in dict.fromkeys(node.inputs):
        if name in result.tensors and ((tensor := result.tensors[name]).dtype or tensor.shape is not None):
            source = graph.source(name)
            origin = "graph input" if name in result.inputs else "constant"
            rows.append(
                tensor_row(tensor.info, f"from {source.node.op} {source.node.id!r}" if source else origin)
            )
    return rows
