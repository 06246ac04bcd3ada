"""The values of a TFLite file's constants."""

import struct
from itertools import pairwise

from schemagraph.exceptions import FormatError, LimitError
from schemagraph.formats.source import LARGE_BYTES, Source
from schemagraph.formats.tflite.flatbuffer import FlatBuffer
from schemagraph.ir.constant import Constant, Encoding, FileSpan
from schemagraph.ops.tflite.schema import WRITTEN_AT_RUN_TIME, fields_of
from schemagraph.wire.common_pb2 import Strings

Stored = tuple[bytes | None, FileSpan | None]
"""A constant's `data` and `reference`."""


class Buffers:
    """Bytes inside the FlatBuffer, after it (as in files over 2 GiB), or in files beside it."""

    def __init__(self, source: Source, file: FlatBuffer, buffers: int, groups: int, external: int) -> None:
        self._source, self._file = source, file
        self._positions = file.tables(buffers)
        self._buffer = file.table_reader(fields_of("Buffer", "data offset size"))
        self._runs: dict[tuple[int, int], Stored] = {}
        self._copied = 0
        group = file.table_reader(fields_of("ExternalBufferGroup", "name"))
        entry = file.table_reader(fields_of("ExternalBuffer", "id group offset length"))
        self._files = [file.string(group(position)[0]) for position in file.tables(groups)]
        self._external = {fields[0]: fields[1:] for fields in map(entry, file.tables(external))}

    def of_tensor(self, index: int, external_id: int) -> Stored | None:
        """None for a tensor that has no values of its own."""
        if external_id:
            if external_id not in self._external or self._external[external_id][0] >= len(self._files):
                raise FormatError(f"a tensor is in external buffer {external_id}, which it does not define")
            group, offset, length = self._external[external_id]
            return None, self._source.beside(self._files[group], offset, length)
        if not index:
            return None
        if index >= len(self._positions):
            raise FormatError(f"a tensor is in buffer {index}, but there are {len(self._positions)}")
        return self.inside_or_after(*self._buffer(self._positions[index]))

    def inside_or_after(self, vector: int, offset: int, length: int) -> Stored | None:
        """The bytes in a vector, or else at an offset in the file. Offsets 0 and 1 mean none."""
        if vector and (count := self._file.length(vector)):
            offset, length = vector + 4, count
        elif offset <= 1 or not length:
            return None
        if (offset, length) not in self._runs:
            data, _ = self._runs[offset, length] = self._source.weights(offset, length)
            self._copied += len(data or b"")
            if self._copied > 2 * self._source.size:
                raise LimitError("its buffers overlap, and together are more than twice its size")
        return self._runs[offset, length]


def needs_no_values(constant: Constant) -> bool:
    """Whether a constant without values is a variable, scratch, or too small to have been left out."""
    bits = constant.dtype and constant.dtype.bits
    may_be_weights = constant.reference or not bits or constant.size * bits > 8 * LARGE_BYTES
    return constant.extra == WRITTEN_AT_RUN_TIME or not may_be_weights


def with_strings_decoded(constant: Constant) -> Constant:
    """TFLite stores a count, the offset of each string and of the end, then the strings.

    The IR cannot refer to strings in that form, so they are read however long they are.
    """
    data = constant.read() if constant.reference and constant.reference.stamp else constant.data or b""
    count = int.from_bytes(data[:4], "little")
    if len(data) < 4 * (count + 2):
        return constant._replace(data=None, reference=None)
    bounds = list(pairwise(struct.unpack_from(f"<{count + 1}I", data, 4)))
    if not all(start <= end <= len(data) for start, end in bounds):
        raise FormatError(f"the strings of {constant.name!r} overlap or run past their buffer")
    strings = Strings(values=[data[start:end] for start, end in bounds])
    return constant._replace(data=strings.SerializeToString(), reference=None, encoding=Encoding.STRINGS)
