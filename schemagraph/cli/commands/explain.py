"""`schemagraph explain`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from schemagraph.cli.options import Dims, Shapes, format_option, load_options, size_options
from schemagraph.cli.terminal import echo_json, table

if TYPE_CHECKING:
    from schemagraph.reports.explain import DimStep


@click.command()
@click.argument("model")
@click.argument("tensor")
@load_options
@size_options
@format_option
def command(
    model: str,
    tensor: str,
    info: str | None,
    signature: str | None,
    dims: Dims,
    shapes: Shapes,
    output_format: str,
) -> None:
    """Trace each dim of a tensor to where it was set or lost."""
    from schemagraph.api import load
    from schemagraph.cli.report import section, tensor_row
    from schemagraph.reports.explain import explain

    explanation = explain(load(model, info, signature=signature), tensor, dims, shapes)
    if output_format == "json":
        echo_json(explanation.to_proto())
        return
    lines = table([tensor_row(explanation.tensor)], indent=0)
    for axis, steps in explanation.dims:
        lines += section(
            "rank" if axis is None else f"axis {axis}", ([step.expr or "?", _where(step)] for step in steps)
        )
    click.echo("\n".join(lines))


def _where(step: DimStep) -> str:
    node = f"{step.op.op} {step.op.node_id!r}" if step.op else repr(step.tensor)
    part = "an element" if step.axis is None else f"axis {step.axis}"
    return {
        "input": f"{part} of the input {step.tensor!r}",
        "constant": f"{part} of the constant {step.tensor!r}",
        "computed": f"set by {node}",
        "data": f"depends on the data at {node}",
        "lost": f"lost at {node}: {step.reason}",
    }[step.cause]
