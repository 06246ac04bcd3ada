"""`schemagraph draw`."""

import click

from schemagraph.cli.options import Dims, Shapes, load_options, size_options


@click.command()
@click.argument("model")
@click.argument("out", required=False)
@load_options
@size_options
@click.option("--node", "nodes", metavar="ID", multiple=True, help="Draw only this node. Repeatable.")
@click.option(
    "--around", metavar="NAME", multiple=True, help="Draw what is near a node or tensor. Repeatable."
)
@click.option("--errors", is_flag=True, help="Draw what is near the nodes that have errors.")
@click.option(
    "--radius", type=click.IntRange(min=0), default=2, show_default=True, help="How near, in edges."
)
@click.option("--config", metavar="FILE", help="Draw a match of this subgraph config.")
@click.option(
    "--index", "number", type=click.IntRange(min=0), default=0, metavar="N", help="Which match, from 0."
)
@click.option(
    "--max-boxes", default=32, show_default=True, help="Fold the nodes into at most this many boxes."
)
@click.option("--target", metavar="PROFILE", help="Mark what does not fit this target, too.")
def command(
    model: str,
    out: str | None,
    info: str | None,
    signature: str | None,
    dims: Dims,
    shapes: Shapes,
    nodes: tuple[str, ...],
    around: tuple[str, ...],
    errors: bool,
    radius: int,
    config: str | None,
    number: int,
    max_boxes: int,
    target: str | None,
) -> None:
    """Draw a model, or a part of it, with Graphviz.

    OUT ends in .dot, .svg, .png or .pdf; all but the first need `dot` installed. Without it, DOT is printed.
    """
    from schemagraph.api import load, validate
    from schemagraph.exceptions import GraphError
    from schemagraph.reports.drawing import draw

    graph = load(model, info, signature=signature)
    if config:
        from schemagraph.transform.matching import match

        matches = list(match(graph, config))
        if number >= len(matches):
            raise GraphError(f"there is no match {number}: the config gives {len(matches)}")
        nodes += matches[number].node_ids
    faults = validate(graph, target, dims=dims, shapes=shapes).errors if errors else ()
    if errors and not faults:
        raise GraphError("the model has no errors to draw")
    drawing = draw(
        graph,
        nodes or None,
        around=[*around, *faults] or None,
        radius=radius,
        max_boxes=max_boxes,
        target=target,
        dims=dims,
        shapes=shapes,
    )
    if out:
        drawing.save(out)
    else:
        click.echo(drawing.dot, nl=False)
