"""`schemagraph convert`."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from schemagraph.cli.options import Dims, Shapes, load_options, size_options
from schemagraph.cli.terminal import counted, note_weights, printable


@click.command("convert")
@click.argument("model")
@click.argument("out")
@load_options
@size_options
@click.option("--weights/--no-weights", default=True, help="Take the large constants along (the default).")
@click.option(
    "--inferred/--no-inferred", default=None, help="Write the inferred shapes too. The default for .onnx."
)
def command(
    model: str,
    out: str,
    info: str | None,
    signature: str | None,
    dims: Dims,
    shapes: Shapes,
    weights: bool,
    inferred: bool | None,
) -> None:
    """Cut and pin a model, and write it to OUT.

    OUT's suffix gives the format: .sgpb, .sgtxt or .sg.json for any graph, .onnx for an ONNX graph, and
    .pb or .pbtxt for a TensorFlow graph. OUT may be MODEL itself.
    """
    from schemagraph.api import load, save
    from schemagraph.formats.safeguards import without_values
    from schemagraph.ir.findings import by_node
    from schemagraph.transform.pin import pin_and_analyze

    analysis = pin_and_analyze(load(model, info, signature=signature), dims, shapes)
    graph = analysis.graph
    absent = without_values(graph)
    total = sum(each.stored_bytes for each in graph.all_constants()) - sum(
        each.stored_bytes for each in absent
    )
    with _progress_bar(total if weights else 0) as advance:
        unused = save(analysis, out, weights=weights, inferred=inferred, progress=advance)
    click.echo(printable(f"wrote {out}: {counted(len(graph.nodes), 'node')}"))
    if faults := sum(len(each.errors) for each in by_node(analysis.findings.errors)):
        click.echo(f"note: it has {counted(faults, 'error')}; see `schemagraph validate`", err=True)
    note_weights(model, out, len(absent) if weights else 0, unused)


@contextmanager
def _progress_bar(total: int) -> Iterator[Callable[[int], object] | None]:
    if not total or not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

    columns = "writing", BarColumn(), DownloadColumn(), TimeRemainingColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task("", total=total)
        yield lambda count: progress.advance(task, count)
