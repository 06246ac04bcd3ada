"""Reads InfoDef files, text or binary, and upgrades the older line format."""

import os
import re
from collections.abc import Container

from google.protobuf.message import DecodeError

from schemagraph.exceptions import FormatError
from schemagraph.formats.text import decode, is_text, located, parse_message, read_small, read_text
from schemagraph.ir.errors import Framework
from schemagraph.ir.info import InfoDef
from schemagraph.limits import MAX_SIZE
from schemagraph.v1 import info_pb2

_LINE_FORMAT = re.compile(r"^[ \t]*(input|output)[ \t]*,", re.IGNORECASE | re.MULTILINE)
_LINE = re.compile(r"(input|output)\s*,([^,]*),\s*TF_\w+\s*,\s*\[([^\]]*)\]", re.IGNORECASE)


def read_info(
    path: str | os.PathLike[str], framework: Framework | str, exempt: Container[str] = ()
) -> InfoDef:
    """The InfoDef in a file. Its names, but for those in `exempt`, must be ones that `framework` allows."""
    name, data = os.fspath(path), read_small(path)
    if is_text(data):
        text = decode(data, name)
        if _LINE_FORMAT.search(text):
            raise FormatError(
                f"{name}: it is in the older line format (tfinfo v1); "
                "upgrade it with `schemagraph upgrade-info OLD NEW`"
            )
        message = parse_message(text, info_pb2.InfoDef, name)
    else:
        message = _parse_binary(data, name)
    return _checked(message, name, framework, exempt)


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
    _checked(message, name, Framework.TENSORFLOW)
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


def _parse_binary(data: bytes, name: str) -> info_pb2.InfoDef:
    try:
        message = info_pb2.InfoDef.FromString(data)
    except DecodeError:
        raise located(name, None, "it is neither UTF-8 text nor a binary InfoDef") from None
    size = message.ByteSize()
    message.DiscardUnknownFields()
    if message.ByteSize() != size:
        raise located(name, None, "it is a binary message with fields that an InfoDef does not have")
    return message


def _checked(
    message: info_pb2.InfoDef, name: str, framework: Framework | str, exempt: Container[str] = ()
) -> InfoDef:
    try:
        info = InfoDef.from_proto(message)
        info.check_naming(framework, exempt)
    except FormatError as error:
        raise located(name, None, str(error)) from None
    return info
