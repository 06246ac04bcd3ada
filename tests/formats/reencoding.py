"""Writes a protobuf message in a random one of the many encodings that parse to it."""

import struct
from itertools import pairwise

from google.protobuf.descriptor import FieldDescriptor

from schemagraph.formats.wire import varint

FIXED = {FieldDescriptor.TYPE_FLOAT: ("<f", 5), FieldDescriptor.TYPE_DOUBLE: ("<d", 1)}
STRINGS = (FieldDescriptor.TYPE_STRING, FieldDescriptor.TYPE_BYTES)


class Reencoder:
    """`nested` gives the types of the submessages that a schema declares as bytes, by the field's full name."""

    def __init__(self, chance, nested=None):
        self._chance, self._nested = chance, nested or {}

    def encode(self, message):
        return b"".join(self._records(message))

    def _records(self, message):
        """Fields interleave in any way, and the records of one keep their order."""
        queues = [list(self._field(field, value)) for field, value in message.ListFields()]
        if self._sometimes() and not message.DESCRIPTOR.GetOptions().map_entry:
            queues.append([self._unknown()])
        turns = [iter(queue) for queue in queues]
        turns = [turn for turn, queue in zip(turns, queues) for _ in queue]
        self._chance.shuffle(turns)
        return [next(turn) for turn in turns]

    def _field(self, field, value):
        if inner := self._nested.get(field.full_name):
            yield from self._in_parts(field.number, inner.FromString(b"".join(value)))
        elif field.message_type and not field.is_repeated:
            yield from self._in_parts(field.number, value)
        elif field.message_type:
            if field.message_type.GetOptions().map_entry:
                value = [value.GetEntryClass()(key=key, value=value[key]) for key in sorted(value)]
            yield from (self._delimited(field.number, self.encode(item)) for item in value)
        elif not field.is_repeated:
            if self._sometimes():
                yield self._scalar(field, self._decoy(field, value))
            yield self._scalar(field, value)
        else:
            for run in self._runs(value[:]):
                if field.type in STRINGS or (len(run) < 50 and self._sometimes()):
                    yield from (self._scalar(field, item) for item in run)
                else:
                    yield self._delimited(field.number, b"".join(self._number(field, item) for item in run))

    def _in_parts(self, number, message):
        return [self._delimited(number, b"".join(run)) for run in self._runs(self._records(message))]

    def _runs(self, items):
        places = [0, min(3, len(items)), len(items) // 2, max(len(items) - 1, 0), len(items)]
        cuts = sorted(self._chance.choices(places, k=self._chance.choice([0, 0, 1, 2])))
        return [items[start:end] for start, end in pairwise([0, *cuts, len(items)])]

    def _decoy(self, field, value):
        """A value for the real one to override."""
        if field.type == FieldDescriptor.TYPE_BYTES:
            return bytes(self._chance.choice([0, 4, 9000]))
        return "decoy" if isinstance(value, str) else value if field.enum_type else 1

    def _scalar(self, field, value):
        if field.type in STRINGS:
            return self._delimited(field.number, value.encode() if isinstance(value, str) else value)
        wire_type = FIXED[field.type][1] if field.type in FIXED else 0
        return varint(field.number << 3 | wire_type) + self._number(field, value)

    def _number(self, field, value):
        return struct.pack(FIXED[field.type][0], value) if field.type in FIXED else varint(value % 2**64)

    def _delimited(self, number, data):
        return self._padded(number << 3 | 2) + self._padded(len(data)) + data

    def _padded(self, value):
        """A varint may have more bytes than it needs."""
        short = varint(value)
        return short[:-1] + bytes([short[-1] | 0x80, 0]) if self._sometimes() else short

    def _unknown(self):
        number = self._chance.choice([32, 99, 1000])
        text = self._delimited(number, b"text " * self._chance.choice([0, 2, 2000]))
        group = varint(number << 3 | 3) + b"\x0a\x01x\x13\x14" + varint(number << 3 | 4)
        return self._chance.choice(
            [text, group, varint(number << 3) + b"\7", varint(number << 3 | 5) + bytes(4)]
        )

    def _sometimes(self):
        return self._chance.random() < 0.25
