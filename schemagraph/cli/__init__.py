"""The `schemagraph` command."""

import importlib
import pkgutil
from typing import Any

import click

from schemagraph.cli import commands
from schemagraph.cli.terminal import CANNOT_RUN, printable
from schemagraph.exceptions import SchemaGraphError


class _Commands(click.Group):
    """Each module in `commands` has one `command`, and imports what it needs only when that runs."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [module.name.replace("_", "-") for module in pkgutil.iter_modules(commands.__path__)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(
            f"{commands.__name__}.{cmd_name.replace('-', '_')}"
        ).command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Each command's whole first sentence, which click would cut short."""
        listed = [(name, self.get_command(ctx, name)) for name in self.list_commands(ctx)]
        with formatter.section("Commands"):
            formatter.write_dl([(name, each.get_short_help_str(200)) for name, each in listed if each])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except SchemaGraphError as error:
            click.echo(
                f"{click.style('error:', fg='red', bold=True)} {printable(str(error), lines=True)}", err=True
            )
            ctx.exit(CANNOT_RUN)


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110}
)
@click.version_option(package_name="schemagraph")
def main() -> None:
    """What is in a neural network, what shape every tensor has, and what is wrong with it.

    Exit status: 0 on success, 1 when faults are found, 2 when the command cannot run, and 3 when
    `diff` cannot tell.
    """
