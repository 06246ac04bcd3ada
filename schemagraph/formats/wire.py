"""Reads a protobuf file while stepping over its weights.

Only the outer wire format is walked here, and only inside large fields. What is left is small, and
goes to protobuf's own parser.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple, TypeAlias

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
"""Slicing a repeated field is cheaper than iterating over it, which ends in an exception."""

_WHOLE_FILE_BYTES = 2 * 2**20  # Below this, parsing the weights takes less time than stepping over them.
_WINDOW_BYTES = 4096
_HEADER_BYTES = 20  # A tag and a length, each a varint.
_MAX_DEPTH = 3 * MAX_GRAPH_DEPTH + 8
_VARINT, _DELIMITED = 0, 2
_FIXED_BYTES = {1: 8, 5: 4}
_WIRE_TYPES = (_VARINT, _DELIMITED, *_FIXED_BYTES)


def skim(source: Source, plan: Plan) -> bytes:
    """The message in `source`, with each large weights field replaced by a `Skipped` that locates it."""
    if source.size <= _WHOLE_FILE_BYTES:
        return source.read(0, source.size)
    return _Walker(source).skim(range(source.size), plan, 0)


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


class Field(NamedTuple):
    """One field of a message."""

    number: int
    value: int | None
    """Set for a varint."""
    span: range | None
    """Where the bytes of a string, a submessage or a packed list are."""
    end: int


def fields(source: Source, message: range) -> Iterator[Field]:
    """The fields of the message at `message`, without reading what is inside them."""
    walker, position = _Walker(source), message.start
    while position < message.stop:
        yield (field := walker.field(position, message.stop))
        position = field.end


class _Walker:
    """Steps from field to field, through a small window onto the file."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._window = b""
        self._base = 0

    def skim(self, message: range, plan: Plan, depth: int) -> bytes:
        if depth > _MAX_DEPTH:
            raise LimitError(f"graphs are nested more than {MAX_GRAPH_DEPTH} deep")
        pieces: list[bytes] = []
        kept_from = position = message.start
        while (position := self._past_small_fields(position, message.stop)) < message.stop:
            number, _, span, end = self.field(position, message.stop)
            if span and len(span) > LARGE_BYTES and number in plan:
                pieces.append(self._bytes(kept_from, position))
                if (inner := plan[number]) is None:
                    body = Skipped(field=number, offset=span.start, length=len(span)).SerializeToString()
                    number = SKIPPED_FIELD
                else:
                    body = self.skim(span, inner, depth + 1)
                pieces += field_header(number, len(body)), body
                kept_from = end
            position = end
        pieces.append(self._bytes(kept_from, message.stop))
        return b"".join(pieces)

    def _past_small_fields(self, position: int, end: int) -> int:
        """Nearly every field is a short string or submessage. Protobuf's parser will check those."""
        window, at = self._window, position - self._base
        stop = min(end - self._base, len(window) - 2)
        while at < stop and window[at] & 0x87 == _DELIMITED:
            if (low := window[at + 1]) < 0x80:
                at += 2 + low
            elif (high := window[at + 2]) < LARGE_BYTES >> 7:
                at += 3 + (high << 7 | low & 0x7F)
            else:
                break
        return self._base + at

    def _bytes(self, start: int, end: int) -> bytes:
        if self._base <= start and end <= self._base + len(self._window):
            return self._window[start - self._base : end - self._base]
        return self._source.read(start, end - start)

    def field(self, position: int, end: int) -> Field:
        """The field at `position`, in a message that stops at `end`."""
        at = position - self._base
        if at + _HEADER_BYTES > len(self._window):
            self._window = self._source.read(position, min(_WINDOW_BYTES, self._source.size - position))
            self._base, at = position, 0
        tag, at = self._varint(at)
        number, wire_type = divmod(tag, 8)
        if not number or wire_type not in _WIRE_TYPES:
            raise FormatError("it is damaged, or is binary data of no known model format")
        value, at = (_FIXED_BYTES[wire_type], at) if wire_type in _FIXED_BYTES else self._varint(at)
        start = self._base + at
        stop = start if wire_type == _VARINT else start + value
        if stop > end:
            raise FormatError("it is cut short: its contents run past its end")
        span = range(start, stop) if wire_type == _DELIMITED else None
        return Field(number, value if wire_type == _VARINT else None, span, stop)

    def _varint(self, at: int) -> tuple[int, int]:
        value = shift = 0
        for byte in self._window[at : at + 10]:
            at += 1
            if byte < 0x80:
                return value | byte << shift, at
            value |= (byte & 0x7F) << shift
            shift += 7
        raise FormatError("it is cut short, or is not a protobuf message")
