"""Output that is safe for a terminal, whatever a model's names hold."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from google.protobuf.message import Message

FAULTS_FOUND = 1
CANNOT_RUN = 2
INTERRUPTED = 130  # As shells report a program that SIGINT ended.


def printable(text: str, *, lines: bool = False) -> str:
    """`text` with control characters spelled out. With `lines`, line breaks stay."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or (lines and c == "\n") else ascii(c)[1:-1] for c in text)


def heading(text: str) -> str:
    return click.style(printable(text), bold=True)


def table(rows: Iterable[Sequence[str]], indent: int = 2) -> list[str]:
    """Lines with the cells in columns. One very long cell does not push the other rows out."""
    cells = [list(map(printable, row)) for row in rows]
    widths = [max((len(cell) for cell in column if len(cell) <= 60), default=0) for column in zip(*cells)]
    used = [any(column) for column in zip(*cells)]
    return [
        " " * indent
        + "  ".join(cell.ljust(width) for cell, width, keep in zip(row, widths, used) if keep).rstrip()
        for row in cells
    ]


def counted(count: int, noun: str) -> str:
    """Such as `1 error` or `1,200 nodes`."""
    return f"{count:,} {noun}{'s' * (count != 1)}"


def note_weights(model: str, out: str, absent: int, unused: Iterable[str]) -> None:
    """After a save, say how many constants have no values, and which weights files were left unused."""
    notes = [f"{out} no longer uses {path}, which was not deleted" for path in unused]
    if absent:
        notes.append(f"{model} lacks the values of {counted(absent, 'constant')}, and so does {out}")
    for note in notes:
        click.echo(printable(f"note: {note}"), err=True)


def as_json(message: Message) -> str:
    """A message in protobuf's JSON mapping."""
    from google.protobuf.json_format import MessageToJson

    return MessageToJson(message)


def echo_json(message: Message) -> None:
    click.echo(as_json(message))
