"""Reads a protobuf file while stepping over its weights.

Only the outer wire format is walked here, and only inside large fields. What is left is small, and
goes to protobuf's own parser.
"""

from collections.abc import Collection, Iterator
from functools import cache
from typing import Any, NamedTuple

from google.protobuf.message import Message
from google.protobuf.unknown_fields import UnknownFieldSet

from schemagraph.exceptions import FormatError, LimitError
from schemagraph.formats.source import LARGE_BYTES, Source
from schemagraph.limits import MAX_GRAPH_DEPTH
from schemagraph.wire.common_pb2 import Skipped

SKIPPED_FIELD = 536_870_003
"""The field that holds a `Skipped`. Its number is far from any that a format or an extension would choose."""

ALL = slice(None)
"""Slicing a repeated field is cheaper than iterating over it, which ends in an exception."""

_WHOLE_FILE_BYTES = 2 * 2**20  # Below this, parsing the weights takes less time than stepping over them.
_WINDOW_BYTES = 4096
_HEADER_BYTES = 20  # A tag and a length, each a varint.
_MAX_DEPTH = 3 * MAX_GRAPH_DEPTH + 8
_VARINT, _DELIMITED, _GROUP_START, _GROUP_END = 0, 2, 3, 4
_FIXED_BYTES = {1: 8, 5: 4}
_NO_FIELD = 0  # The number given to the end tag of a group.
_DAMAGED = "it is damaged, or is binary data of no known model format"


class Plan:
    """Where a type of message may hold weights, by field number.

    `submessages` lead to weights, and `weights` are the fields that hold them. `merged` are the singular
    submessages on the way to a tensor: protobuf merges their occurrences into one.
    """

    def __init__(
        self,
        submessages: "dict[int, Plan] | None" = None,
        *,
        weights: Collection[int] = (),
        merged: Collection[int] = (),
    ) -> None:
        self.submessages = submessages or {}
        self.weights = weights
        self.merged = merged
        self.is_plain_tag = [False] * 256
        """By a tag's first byte: whether it is all of the tag of a delimited field that may repeat freely."""
        for number in range(16):
            self.is_plain_tag[number << 3 | _DELIMITED] = number not in weights and number not in merged


def skim(source: Source, plan: Plan) -> bytes:
    """The message in `source`, with each large weights field replaced by a `Skipped` that locates it.

    A tensor whose values come in several fields is left whole, for protobuf to join or choose among them.
    """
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


_SKIPPED_TAG = varint(SKIPPED_FIELD << 3 | _DELIMITED)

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


def merged_submessage(message: bytes, number: int) -> bytes:
    """A singular submessage of a serialised message. Joining its occurrences is how protobuf merges them."""
    spans = [field.span for field in fields(Source(message), range(len(message))) if field.number == number]
    return b"".join(message[span.start : span.stop] for span in spans if span)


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
        seen = set()
        while (position := self._past_small_fields(position, message.stop, plan)) < message.stop:
            number, _, span, end = self.field(position, message.stop)
            is_weights = number in plan.weights
            if is_weights or number in plan.merged:
                # A tensor's fields of weights are alternatives, so they count as one.
                if (part := None if is_weights else number) in seen:
                    return self._bytes(message.start, message.stop)
                seen.add(part)
            if span and len(span) > LARGE_BYTES and (is_weights or number in plan.submessages):
                pieces.append(self._bytes(kept_from, position))
                if is_weights:
                    body = Skipped(field=number, offset=span.start, length=len(span)).SerializeToString()
                    pieces += _SKIPPED_TAG, varint(len(body)), body
                else:
                    body = self.skim(span, plan.submessages[number], depth + 1)
                    pieces += field_header(number, len(body)), body
                kept_from = end
            position = end
        pieces.append(self._bytes(kept_from, message.stop))
        return b"".join(pieces)

    def _past_small_fields(self, position: int, end: int, plan: Plan) -> int:
        """Nearly every field is a short string or submessage. Protobuf's parser will check those."""
        window, at, is_plain_tag = self._window, position - self._base, plan.is_plain_tag
        stop = min(end - self._base, len(window) - 2)
        while at < stop and is_plain_tag[window[at]]:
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

    def field(self, position: int, end: int, depth: int = 0) -> Field:
        """The field at `position`, in a message that stops at `end`, inside `depth` groups."""
        at = position - self._base
        if at + _HEADER_BYTES > len(self._window):
            self._window = self._source.read(position, min(_WINDOW_BYTES, self._source.size - position))
            self._base, at = position, 0
        tag, at = self._varint(at)
        number, wire_type = divmod(tag, 8)
        value = span = None
        if not number:
            raise FormatError(_DAMAGED)
        if wire_type == _DELIMITED:
            length, at = self._varint(at)
            span = range(self._base + at, stop := self._base + at + length)
        elif wire_type == _VARINT:
            value, at = self._varint(at)
            stop = self._base + at
        elif wire_type in _FIXED_BYTES:
            stop = self._base + at + _FIXED_BYTES[wire_type]
        elif wire_type == _GROUP_START and depth < _MAX_DEPTH:
            stop = self._past_group(self._base + at, end, depth + 1)
        elif wire_type == _GROUP_END and depth:
            number, stop = _NO_FIELD, self._base + at
        else:
            raise FormatError(_DAMAGED)
        if stop > end:
            raise FormatError("it is cut short: its contents run past its end")
        return tuple.__new__(Field, (number, value, span, stop))

    def _past_group(self, position: int, end: int, depth: int) -> int:
        """A group is a submessage with an end tag and no length. Only an unknown field can be one."""
        while (field := self.field(position, end, depth)).number != _NO_FIELD:
            position = field.end
        return field.end

    def _varint(self, at: int) -> tuple[int, int]:
        value = shift = 0
        for byte in self._window[at : at + 10]:
            at += 1
            if byte < 0x80:
                return value | byte << shift, at
            value |= (byte & 0x7F) << shift
            shift += 7
        raise FormatError("it is cut short, or is not a protobuf message")
