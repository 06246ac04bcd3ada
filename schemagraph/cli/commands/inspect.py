"""`schemagraph inspect`."""

import click

from schemagraph.cli.options import Dims, Shapes, format_option, load_options, size_options
from schemagraph.cli.terminal import counted, echo_json, printable


@click.command()
@click.argument("model")
@load_options
@size_options
@format_option
def command(
    model: str, info: str | None, signature: str | None, dims: Dims, shapes: Shapes, output_format: str
) -> None:
    """Show a model's inputs, outputs, ops and size."""
    from schemagraph.api import load
    from schemagraph.cli.report import constraint_lines, section, tensor_row
    from schemagraph.reports.summary import inspect

    summary = inspect(load(model, info, signature=signature), dims, shapes)
    if output_format == "json":
        echo_json(summary.to_proto())
        return
    opsets = [f"{domain or 'opset'} {version}" for domain, version in summary.opsets]
    contents = [counted(summary.node_count, "node")]
    contents += [counted(summary.function_count, "function")] if summary.function_count else []
    weight = f"{counted(summary.element_count, 'element')}, {summary.constant_bytes / 2**20:,.2f} MiB"
    lines = [
        printable(", ".join([f"{summary.framework.label} graph {summary.name!r}", *opsets])),
        ", ".join([*contents, f"{counted(summary.constant_count, 'constant')} ({weight})"]),
        *section("inputs", map(tensor_row, summary.inputs)),
        *section("outputs", map(tensor_row, summary.outputs)),
        *constraint_lines(summary.constraints),
        *section("ops", ([op, f"{count:,}"] for op, count in summary.ops)),
    ]
    if summary.faulty_nodes:
        lines.append(f"{counted(summary.faulty_nodes, 'node')} at fault; `schemagraph validate` says why")
    click.echo("\n".join(lines))
