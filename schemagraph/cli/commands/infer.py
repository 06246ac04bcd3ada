"""`schemagraph infer`."""

from functools import partial
from typing import Any

import click

from schemagraph.cli.options import Dims, Shapes, format_option, load_options, size_options
from schemagraph.cli.sweep import Printed, jobs_option, sweep
from schemagraph.cli.terminal import as_json


@click.command()
@click.argument("models", metavar="MODEL...", nargs=-1, required=True)
@load_options
@size_options
@click.option("--all", "every", is_flag=True, help="List every tensor.")
@click.option("--tensor", "tensors", metavar="NAME", multiple=True, help="List this tensor. Repeatable.")
@format_option
@jobs_option
def command(models: tuple[str, ...], jobs: int | None, **options: Any) -> None:
    """Infer every tensor's shape, and the input sizes that a model accepts."""
    sweep(partial(_infer, **options), models, options["output_format"] == "json", jobs)


def _infer(
    model: str,
    *,
    info: str | None,
    signature: str | None,
    dims: Dims,
    shapes: Shapes,
    every: bool,
    tensors: tuple[str, ...],
    output_format: str,
) -> Printed:
    from schemagraph.api import infer_shapes, load
    from schemagraph.cli.report import result_lines

    graph = load(model, info, signature=signature)
    result = infer_shapes(graph, dims, shapes)
    if output_format == "json":
        return Printed(as_json((result.only(tensors) if tensors else result).to_proto()), bool(result.errors))
    return Printed("\n".join(result_lines(graph, result, tensors, every)), bool(result.errors))
