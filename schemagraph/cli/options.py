"""The options that several commands share."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

CommandT = TypeVar("CommandT", bound=Callable[..., Any])
Dims = dict[str, int]
Shapes = dict[str, list[int | str | None]]


def _assignments(values: tuple[str, ...], form: str, read: Callable[[str], Any]) -> dict[str, Any]:
    parsed: dict[str, Any] = {}
    for value in values:
        name, equals, text = (part.strip() for part in value.rpartition("="))
        try:
            if not name or not equals:
                raise ValueError
            item = read(text)
        except ValueError:
            raise click.BadParameter(f"{value!r} is not of the form {form}") from None
        if parsed.setdefault(name, item) != item:
            raise click.BadParameter(f"{name!r} is given twice, with different values")
    return parsed


def _shape(text: str) -> list[int | str | None]:
    if text[:1] + text[-1:] in ("[]", "()"):
        text = text[1:-1].strip().removesuffix(",")
    return [_dim(part.strip()) for part in text.split(",")] if text else []


def _dim(text: str) -> int | str | None:
    if text.lower() in ("?", "-1", "none"):
        return None
    return text if text.isidentifier() else int(text)


def _dims(context: click.Context, option: click.Parameter, values: tuple[str, ...]) -> Dims:
    return _assignments(values, "NAME=N", int)


def _shapes(context: click.Context, option: click.Parameter, values: tuple[str, ...]) -> Shapes:
    return _assignments(values, "INPUT=1,3,224,224", _shape)


def load_options(command: CommandT) -> CommandT:
    """Adds the `info` and `signature` arguments of `load`."""
    command = click.option("--signature", metavar="NAME", help="The SavedModel or TFLite signature to use.")(
        command
    )
    return click.option("--info", metavar="FILE", help="An InfoDef to cut the graph by.")(command)


def size_options(command: CommandT) -> CommandT:
    """Adds the `dims` and `shapes` arguments of `infer_shapes`."""
    shape_help = "An input's shape: sizes, names, or ? to leave an axis as it is. Repeatable."
    dim_help = "The size of a named dim. Repeatable."
    shapes = click.option(
        "--shape", "shapes", metavar="INPUT=1,3,h,w", multiple=True, callback=_shapes, help=shape_help
    )
    dims = click.option("--dim", "dims", metavar="NAME=N", multiple=True, callback=_dims, help=dim_help)
    return dims(shapes(command))


format_option = click.option(
    "--format",
    "output_format",
    type=click.Choice(["text", "json"], case_sensitive=False),
    default="text",
    help="Text for people, or the RPC's response as JSON.",
)

fuse_option = click.option(
    "--fuse/--no-fuse",
    default=True,
    help="Let layers absorb padding, biases, activations and quantize nodes (the default).",
)
