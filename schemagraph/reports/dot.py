"""Graphviz's DOT language, and its `dot` program. Whatever a name holds, it stays text."""

import html
import os
import shutil
import subprocess
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from schemagraph.exceptions import FileError, FormatError, LimitError, SchemaGraphError

MAX_LAYOUT_SECONDS = 120

_FORMATS = {".dot": "dot", ".gv": "dot", ".svg": "svg", ".png": "png", ".pdf": "pdf"}


@dataclass(frozen=True, repr=False)
class Drawing:
    """A picture as DOT text. Other formats need Graphviz installed."""

    dot: str

    def svg(self) -> str:
        return self._render("svg").decode()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write it in the format that the suffix names: .dot, .gv, .svg, .png or .pdf."""
        from schemagraph.formats.output import write_file

        if (wanted := _FORMATS.get(Path(path).suffix.lower())) is None:
            raise FormatError(
                f"cannot write {os.fspath(path)!r}: a picture's name ends in {', '.join(_FORMATS)}"
            )
        write_file(path, self.dot.encode() if wanted == "dot" else self._render(wanted))

    def _render(self, wanted: str) -> bytes:
        if (program := shutil.which("dot")) is None:
            raise FileError(
                f"{wanted.upper()} needs Graphviz's `dot` program; install it, or write a .dot file"
            )
        try:
            done = subprocess.run(
                [program, f"-T{wanted}"],
                input=self.dot.encode(),
                capture_output=True,
                timeout=MAX_LAYOUT_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise LimitError(f"Graphviz took more than {MAX_LAYOUT_SECONDS} s; draw fewer boxes") from None
        if done.returncode:
            raise SchemaGraphError(f"Graphviz failed: {done.stderr.decode(errors='replace').strip()[:300]}")
        return done.stdout

    def _repr_svg_(self) -> str | None:
        """Notebooks show this."""
        return self.svg() if shutil.which("dot") else None


def shortened(text: str, most: int) -> str:
    """`text`, less its middle if it is too long."""
    return text if len(text) <= most else f"{text[: most // 3]}…{text[most // 3 + 1 - most :]}"


def _escaped(text: str) -> str:
    """`text` for an HTML-like label, in which Graphviz expands both entities and backslash escapes."""
    spelled = "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)
    return html.escape(spelled, quote=False).replace("\\", "\\\\").replace('"', "&quot;")


def label(title: str, details: Iterable[str] = ()) -> str:
    """A bold line over small ones."""
    lines = [f"<b>{_escaped(title or '?')}</b>"]
    lines += [f'<font point-size="9">{_escaped(line)}</font>' for line in details if line]
    return f"<{'<br/>'.join(lines)}>"


def left_aligned(lines: Iterable[str]) -> str:
    """A label of plain lines."""
    return "<" + "".join(f'{_escaped(line)}<br align="left"/>' for line in lines) + ">"


def statement(subject: str, **attributes: str) -> str:
    """A line for a node or an edge. A value that is not a `label` must be ours, and hold no quote."""
    listed = (f"{key}={value}" if key == "label" else f'{key}="{value}"' for key, value in attributes.items())
    return f"  {subject} [{', '.join(listed)}]"
