"""`schemagraph diff`."""

import click

from schemagraph.cli.options import format_option, load_options
from schemagraph.cli.terminal import FAULTS_FOUND, echo_json, printable

CANNOT_TELL = 3

# For each effect: its label, its colour, and as a verdict its wording and exit status.
_EFFECTS = {
    "compatible": ("harmless", "green", "B can replace A", 0),
    "unknown": ("cannot tell", "yellow", "cannot tell whether B can replace A", CANNOT_TELL),
    "breaking": ("breaking", "red", "B cannot replace A", FAULTS_FOUND),
}


@click.command()
@click.argument("a")
@click.argument("b")
@load_options
@click.option("--by-position", is_flag=True, help="Pair inputs and outputs by their order, not their names.")
@format_option
def command(
    a: str, b: str, info: str | None, signature: str | None, by_position: bool, output_format: str
) -> None:
    """Tell whether model B can replace model A for A's callers.

    Exit status: 0 if it can, 1 if it cannot, 3 if that cannot be told.
    """
    from schemagraph.api import load
    from schemagraph.reports.diff import diff

    result = diff(*(load(model, info, signature=signature) for model in (a, b)), by_position=by_position)
    _, _, verdict, status = _EFFECTS[result.verdict]
    if output_format == "json":
        echo_json(result.to_proto())
    else:
        for difference in result.differences:
            label, colour, _, _ = _EFFECTS[difference.effect]
            click.echo(f"{click.style(f'{label}:', fg=colour, bold=True)} {printable(difference.reason)}")
        click.echo(verdict)
    raise SystemExit(status)
