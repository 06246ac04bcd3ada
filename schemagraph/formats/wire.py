"""Reads a protobuf file while stepping over its weights.

Only the outer wire format is walked here, and only inside large fields. What is left is small, and
goes to protobuf's own parser.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any, TypeAlias

from google.protobuf.message import Message
from google.protobuf.unknown_fields import UnknownFieldSet

from schemagraph.exceptions import FormatError, LimitError
from schemagraph.formats.source import LARGE_BYTES, Source
from schemagraph.limits import MAX_GRAPH_DEPTH
from schemagraph.wire.common_pb2 import Skipped

Plan: TypeAlias = Mapping[int, "Plan | None"]
"""By field number, the plan of a submessage that may hold weights, or None for the weights themselves."""

SKIPPED_FIELD = 1000
ALL = slice(None)
"""Slicing a repeated field is twice as fast as iterating over it, which ends in an exception."""

_WHOLE_FILE_BYTES = 2 * 2**20  # Below this, parsing the weights takes less time than stepping over them.
_WINDOW_BYTES = 4096
_HEADER_BYTES = 20  # A tag and a length, each a varint.
_MAX_DEPTH = 3 * MAX_GRAPH_DEPTH + 8
_VARINT, _FIXED64, _DELIMITED, _FIXED32 = 0, 1, 2, 5


def skim(source: Source, plan: Plan) -> bytes:
    """The message in `source`, with each large weights field replaced by a `Skipped` that locates it."""
    if source.size <= _WHOLE_FILE_BYTES:
        return source.read(0, source.size)
    return _Skimmer(source).message(0, source.size, plan, 0)


def varint(value: int) -> bytes:
    """A non-negative integer in protobuf's encoding."""
    encoded = bytearray()
    while value > 0x7F:
        encoded.append(value & 0x7F | 0x80)
        value >>= 7
    encoded.append(value)
    return bytes(encoded)


def field_header(number: int, length: int) -> bytes:
    """What precedes the `length` bytes of a string, a submessage or a packed list."""
    return varint(number << 3 | _DELIMITED) + varint(length)


has_unmodelled = UnknownFieldSet
"""Truthy when a message has fields that its narrow schema leaves out."""


def unmodelled(message: Message) -> bytes:
    """The fields that a message's narrow schema leaves out, serialised. Empties the message if it has any."""
    if not has_unmodelled(message):
        return b""
    for name in _field_names(message.DESCRIPTOR):
        message.ClearField(name)
    return message.SerializeToString()


@cache
def _field_names(descriptor: Any) -> tuple[str, ...]:
    return tuple(descriptor.fields_by_name)


class _Skimmer:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._window = b""
        self._base = 0

    def message(self, start: int, end: int, plan: Plan, depth: int) -> bytes:
        if depth > _MAX_DEPTH:
            raise LimitError(f"graphs are nested more than {MAX_GRAPH_DEPTH} deep")
        pieces: list[bytes] = []
        kept_from = position = start
        while position < end:
            field_start = position
            number, position, length = self._field(position)
            if position + length > end:
                raise FormatError("it is cut short: its contents run past its end")
            if length > LARGE_BYTES and number in plan:
                if (inner := plan[number]) is None:
                    body = Skipped(field=number, offset=position, length=length).SerializeToString()
                    number = SKIPPED_FIELD
                else:
                    body = self.message(position, position + length, inner, depth + 1)
                pieces += self._bytes(kept_from, field_start), field_header(number, len(body)), body
                kept_from = position + length
            position += length
        pieces.append(self._bytes(kept_from, end))
        return b"".join(pieces)

    def _bytes(self, start: int, end: int) -> bytes:
        if self._base <= start and end <= self._base + len(self._window):
            return self._window[start - self._base : end - self._base]
        return self._source.read(start, end - start)

    def _field(self, position: int) -> tuple[int, int, int]:
        """The number of the field at `position`, and the offset and length of its payload."""
        at = position - self._base
        if at + _HEADER_BYTES > len(self._window):
            self._window = self._source.read(position, min(_WINDOW_BYTES, self._source.size - position))
            self._base, at = position, 0
        tag, at = self._varint(at)
        wire_type = tag & 7
        if tag < 8 or wire_type not in (_VARINT, _FIXED64, _DELIMITED, _FIXED32):
            raise FormatError("it is not a protobuf message")
        if wire_type in (_FIXED32, _FIXED64):
            return tag >> 3, self._base + at, 4 if wire_type == _FIXED32 else 8
        value, at = self._varint(at)
        return tag >> 3, self._base + at, value if wire_type == _DELIMITED else 0

    def _varint(self, at: int) -> tuple[int, int]:
        value = shift = 0
        for byte in self._window[at : at + 10]:
            at += 1
            if byte < 0x80:
                return value | byte << shift, at
            value |= (byte & 0x7F) << shift
            shift += 7
        raise FormatError("it is cut short, or is not a protobuf message")
