"""Reads the small files that people type: protobuf's text format, and JSON.

Errors name the file and, where the fault has one, the line.
"""

import codecs
import io
import os
import re
from typing import Any, TypeVar

from google.protobuf.message import Message

from schemagraph.exceptions import FormatError, LimitError
from schemagraph.formats.source import open_source
from schemagraph.limits import MAX_TEXT_BYTES

MessageT = TypeVar("MessageT", bound=Message)

_CONTROL_BYTE = re.compile(rb"[\x00-\x08\x0e-\x1f]")
_MAX_MESSAGE_DEPTH = 100  # As in protobuf's binary parser.


def read_text(path: str | os.PathLike[str]) -> str:
    """The text of a small file."""
    return decode(read_small(path), os.fspath(path))


def read_small(path: str | os.PathLike[str]) -> bytes:
    """The bytes of a file that may not be large."""
    with open_source(path) as source:
        if source.size > MAX_TEXT_BYTES:
            raise LimitError(f"{os.fspath(path)}: it is larger than {MAX_TEXT_BYTES // 2**20} MiB")
        return source.read(0, source.size)


def is_text(data: bytes) -> bool:
    """Tells text from a binary message, whose tags and lengths are control characters."""
    return data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or not _CONTROL_BYTE.search(data)


def decode(data: bytes, name: str = "") -> str:
    """`data` as text. `name` is what errors call the file."""
    try:
        return io.TextIOWrapper(io.BytesIO(data), "utf-8-sig").read()
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise located(name, line, "it is not UTF-8 text; save it as UTF-8") from None


def located(name: str, line: int | None, reason: str) -> FormatError:
    """An error such as `model.info, line 3: reason`."""
    place = ", ".join(filter(None, [name, f"line {line}" if line else ""]))
    return FormatError(f"{place}: {reason}" if place else reason)


def parse_message(text: str, message_type: type[MessageT], name: str = "") -> MessageT:
    """The message in protobuf text, or in JSON if it starts with a brace. Unknown fields are refused."""
    if re.match(r"\s*\{", text):
        return from_json(parse_json(text, name), message_type, name, text)
    return parse_text(text, message_type, name)


def parse_text(text: str, message_type: type[MessageT], name: str = "") -> MessageT:
    """The message in protobuf's text format."""
    from google.protobuf import text_format

    try:
        return text_format.Parse(text, message_type(), max_recursion_depth=_MAX_MESSAGE_DEPTH)
    except text_format.ParseError as error:
        # The parser puts the position and the whole line before the reason.
        reason = re.sub(r"^\d+(:\d+)? : ('.*?': )?", "", str(error), flags=re.DOTALL)
        raise located(name, error.GetLine(), _one_line(reason)) from None
    except (ValueError, TypeError) as error:
        raise located(name, None, _one_line(str(error))) from None


def parse_json(text: str, name: str = "") -> Any:
    """The value in JSON text. A key that an object repeats is refused, since one value would be lost."""
    import json

    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        members: dict[str, Any] = {}
        for key, value in pairs:
            if key in members:
                raise ValueError(f"the key {key!r} is given twice in one object")
            members[key] = value
        return members

    try:
        return json.loads(text, object_pairs_hook=unique)
    except json.JSONDecodeError as error:
        raise located(name, error.lineno, f"it is not valid JSON: {error.msg}") from None
    except RecursionError:
        raise located(name, None, "its JSON is nested too deeply") from None
    except ValueError as error:
        raise located(name, None, _one_line(str(error))) from None


def from_json(value: Any, message_type: type[MessageT], name: str = "", text: str = "") -> MessageT:
    """The message in parsed JSON. With `text`, an unknown field's error has its line."""
    from google.protobuf import json_format

    try:
        return json_format.ParseDict(value, message_type(), max_recursion_depth=_MAX_MESSAGE_DEPTH)
    except (json_format.ParseError, ValueError, TypeError, OverflowError) as error:
        reason = re.sub(r"^(Failed to parse \w+ field: )+", "", str(error))
        unknown = re.search(r'no field named ("[^"]*")', reason)
        key = unknown and re.search(re.escape(unknown[1]) + r"\s*:", text)
        line = text.count("\n", 0, key.start()) + 1 if key else None
        raise located(name, line, _one_line(reason)) from None


def _one_line(reason: str) -> str:
    return reason.partition("\n")[0][:300].rstrip(". ")
