"""`schemagraph layers`."""

import click

from schemagraph.cli.options import Dims, Shapes, format_option, fuse_option, load_options, size_options
from schemagraph.cli.terminal import echo_json


@click.command()
@click.argument("model")
@load_options
@size_options
@fuse_option
@format_option
def command(
    model: str,
    info: str | None,
    signature: str | None,
    dims: Dims,
    shapes: Shapes,
    fuse: bool,
    output_format: str,
) -> None:
    """List a model as framework-neutral layers, as a backend wants it."""
    from schemagraph.api import load
    from schemagraph.cli.layers import layer_lines, layers_or_exit

    layers = layers_or_exit(load(model, info, signature=signature), dims, shapes, fuse)
    if output_format == "json":
        echo_json(layers.to_proto())
    else:
        click.echo("\n".join(layer_lines(layers)))
