"""`schemagraph upgrade-info`."""

import click

from schemagraph.cli.terminal import printable


@click.command("upgrade-info")
@click.argument("old")
@click.argument("new", required=False)
def command(old: str, new: str | None) -> None:
    """Turn an info file of the older line format into an InfoDef.

    Writes NEW, which may be OLD itself, or without it prints the InfoDef.
    """
    from schemagraph.formats.output import write_file
    from schemagraph.formats.table import upgrade_info

    text = upgrade_info(old)
    if new is None:
        click.echo(printable(text, lines=True), nl=False)
    else:
        write_file(new, text.encode())
