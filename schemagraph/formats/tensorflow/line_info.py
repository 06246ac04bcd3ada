"""Upgrades info files in the older line format (tfinfo v1), which only TensorFlow graphs had."""

import os
import re

from schemagraph.formats.info import checked_info
from schemagraph.formats.text import located, read_text
from schemagraph.ir.errors import Framework
from schemagraph.limits import MAX_SIZE
from schemagraph.v1 import info_pb2

_LINE = re.compile(r"(input|output)\s*,([^,]*),\s*TF_\w+\s*,\s*\[([^\]]*)\]", re.IGNORECASE)


def upgrade_info(path: str | os.PathLike[str]) -> str:
    """InfoDef text for a file of lines such as `input, x:0, TF_FLOAT, [1, 8, 8, 3]`.

    An input's sizes become hints. Dtypes and the outputs' shapes are left to the graph, which has them.
    """
    from google.protobuf.text_encoding import CEscape

    name, message, upgraded = os.fspath(path), info_pb2.InfoDef(), []
    for number, line in enumerate(read_text(path).splitlines(), start=1):
        entry, mark, comment = (part.strip() for part in line.partition("#"))
        pieces = []
        if entry:
            kind, tensor, sizes = _parse_line(entry, name, number)
            getattr(message, kind).add(name=tensor)
            hints = [f"dim {{ axis: {axis} size: {size} }}" for axis, size in enumerate(sizes)]
            pieces = [
                kind,
                "{",
                f'name: "{CEscape(tensor.encode(), False)}"',
                *(hints if kind == "input" else ()),
                "}",
            ]
        upgraded.append(" ".join(filter(None, [*pieces, mark, comment])) + "\n")
    checked_info(message, name, Framework.TENSORFLOW)
    return "".join(upgraded)


def _parse_line(entry: str, name: str, number: int) -> tuple[str, str, list[int]]:
    fields = _LINE.fullmatch(entry)
    if not fields:
        raise located(name, number, "expected a line such as `input, x:0, TF_FLOAT, [1, 8, 8, 3]`")
    listed = fields[3].strip().removesuffix(",")
    sizes = [size.strip() for size in listed.split(",")] if listed else []
    for size in sizes:
        if not re.fullmatch(r"[0-9]{1,19}", size) or int(size) > MAX_SIZE:
            raise located(name, number, f"{size!r} is not a size")
    return fields[1].lower(), fields[2].strip(), list(map(int, sizes))
