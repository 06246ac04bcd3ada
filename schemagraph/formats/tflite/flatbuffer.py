"""Reads a FlatBuffer a page at a time, checking every offset. The `flatbuffers` package does neither."""

import struct
from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Any

from schemagraph.exceptions import FormatError, LimitError
from schemagraph.formats.source import Source
from schemagraph.limits import MAX_NODES
from schemagraph.ops.tflite.schema import Field

_PAGE = 4096
_OVERLAP = 128  # So that a small object can be read from the one page that it starts in.

# Objects may share what they point to, so a small file can describe an endless one. Honest files come close
# to decoding each byte once.
_DECODES_PER_BYTE = 8
_LEAST_TABLE_BYTES = 8

_int32 = struct.Struct("<i").unpack_from
_uint32 = struct.Struct("<I").unpack_from

_Decoder = Callable[[int], tuple[Any, ...]]


class FlatBuffer:
    """Objects by their position in a source. Position 0 stands for an object that is absent."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._pages: dict[int, bytes] = {}
        self._allowance = 0
        self.size = source.size

    @property
    def root(self) -> int:
        return self.length(0)

    def table_reader(self, fields: Sequence[Field]) -> _Decoder:
        """A function from a table's position to the values of `fields`. An offset is given as a position."""
        absent = tuple([field.default for field in fields])
        decoders: dict[int, _Decoder] = {}

        def read(position: int) -> tuple[Any, ...]:
            if not position:
                return absent
            vtable = position - _int32(*self._locate(position, 4, _LEAST_TABLE_BYTES))[0]
            if vtable not in decoders:
                decoders[vtable] = self._decoder(vtable, fields, absent)
            return decoders[vtable](position)

        return read

    def _decoder(self, vtable: int, fields: Sequence[Field], absent: tuple[Any, ...]) -> _Decoder:
        """Tables that share a vtable have their fields in the same places, so one `Struct` reads each."""
        (size,) = struct.unpack_from("<H", *self._locate(vtable, 2))
        count = min(max(size - 4, 0) // 2, 1 + max(field.slot for field in fields))
        places = dict(enumerate(struct.unpack_from(f"<{count}H", *self._locate(vtable + 4, 2 * count))))
        layout, end = "<", 0
        sources = list(range(-len(fields), 0))  # An absent field's value comes from `absent`.
        offsets = []
        present = sorted(
            (places[field.slot], at) for at, field in enumerate(fields) if places.get(field.slot)
        )
        for index, (place, at) in enumerate(present):
            if place < end:
                raise FormatError("it is corrupt: the fields of a table overlap")
            code = fields[at].code.replace("@", "I")
            layout, end = f"{layout}{place - end}x{code}", place + struct.calcsize(code)
            sources[at] = index
            if fields[at].code == "@":
                offsets.append((index, place))
        unpack, locate = struct.Struct(layout).unpack_from, self._locate
        in_order = itemgetter(*sources, 0)  # With one more, it gives a tuple even for one field.

        def decode(position: int) -> tuple[Any, ...]:
            values = [*unpack(*locate(position, end)), *absent]
            for index, place in offsets:
                values[index] += position + place
            return in_order(values)[:-1]  # type: ignore[no-any-return]

        return decode

    def length(self, position: int) -> int:
        """The number of items in the vector at `position`."""
        length: int = _uint32(*self._locate(position, 4))[0]
        return length

    def vector(self, position: int, code: str = "i") -> tuple[Any, ...]:
        """A vector of numbers."""
        if not position:
            return ()
        count, data, start = self._items(position, struct.calcsize(code))
        return struct.unpack_from(f"<{count}{code}", data, start)

    def string(self, position: int) -> str:
        """Bytes that are not UTF-8 are written as escapes."""
        if not position:
            return ""
        length, data, start = self._items(position, 1)
        return data[start : start + length].decode(errors="backslashreplace")

    def tables(self, position: int) -> list[int]:
        """The positions of the tables in a vector."""
        if position and self.length(position) > MAX_NODES:
            self._check(position + 4, 4 * self.length(position))
            raise LimitError(f"a list of ops, tensors or buffers has more than {MAX_NODES:,} entries")
        offsets = self.vector(position, "I")
        return [position + 4 * index + offset for index, offset in enumerate(offsets, 1)]

    def _items(self, position: int, width: int) -> tuple[int, bytes, int]:
        """A vector's length, bytes that hold its items, and where those start."""
        data, start = self._locate(position, 4)
        (count,) = _uint32(data, start)
        if start + 4 + count * width > len(data):
            return count, *self._locate(position + 4, count * width)
        self._allowance -= count * width
        return count, data, start + 4

    def _locate(self, position: int, length: int, least_cost: int = 0) -> tuple[bytes, int]:
        """Bytes that hold the range, and where it starts in them."""
        number, start = divmod(position, _PAGE)
        data = self._pages.get(number)
        if data is None or start + length > len(data):
            self._check(position, length)
            numbers = range(number, (position + length) // _PAGE + 1)
            data = b"".join([self._page(each)[:_PAGE] for each in numbers])
        self._allowance -= least_cost or length
        if self._allowance < 0:
            raise LimitError("its objects are reused far more than any model's are")
        return data, start

    def charge(self, cost: int) -> None:
        """Count work that the file causes without being read again."""
        self._allowance -= cost

    def _page(self, number: int) -> bytes:
        if number not in self._pages:
            start = number * _PAGE
            self._pages[number] = self._source.read(start, min(_PAGE + _OVERLAP, self._source.size - start))
            self._allowance += _DECODES_PER_BYTE * _PAGE
        return self._pages[number]

    def _check(self, position: int, length: int) -> None:
        if position < 0 or position + length > self._source.size:
            raise FormatError("it is cut short or corrupt: an offset points outside it")
