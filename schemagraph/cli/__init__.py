"""The `schemagraph` command."""

import errno
import importlib
import os
import pkgutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, NoReturn

import click

from schemagraph.cli import commands
from schemagraph.cli.terminal import CANNOT_RUN, INTERRUPTED, printable
from schemagraph.exceptions import SchemaGraphError

_WRITE_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EBADF, errno.EIO)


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

    # Click would exit with 1, which here means faults, from inside `main`. So its two steps are guarded too.
    def main(self, *args: Any, **kwargs: Any) -> Any:
        if sys.stdout is None:  # It is closed, and click would print nothing and succeed. Make writes fail.
            sys.stdout = open(os.open(os.devnull, os.O_RDONLY), "w")  # noqa: SIM115
        with _failures_as_statuses():
            return super().main(*args, **kwargs)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _failures_as_statuses():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _failures_as_statuses():
            return super().invoke(ctx)


@contextmanager
def _failures_as_statuses() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        _exit(INTERRUPTED)
    except BrokenPipeError:  # The reader, such as `head`, has seen enough.
        _exit(CANNOT_RUN)
    except OSError as error:
        is_output = error.errno in _WRITE_ERRORS and error.filename is None
        _exit(CANNOT_RUN, f"cannot write the output: {error.strerror}" if is_output else str(error))
    except SchemaGraphError as error:
        _exit(CANNOT_RUN, str(error))


def _exit(status: int, error: str = "") -> NoReturn:
    if error:
        with suppress(OSError):
            click.echo(
                f"{click.style('error:', fg='red', bold=True)} {printable(error, lines=True)}", err=True
            )
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:  # Python would try again as it exits, complain, and change the status.
            with suppress(OSError):
                stream.close()
    sys.exit(status)


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110}
)
@click.version_option(package_name="schemagraph")
def main() -> None:
    """What is in a neural network, what shape every tensor has, and what is wrong with it.

    Exit status: 0 on success, 1 when faults are found, 2 when the command cannot run, 3 when
    `diff` cannot tell, and 130 after Ctrl-C.
    """
