"""Constants, and references to the ones that stay on disk."""

import math
import os
import re
import struct
from collections.abc import Iterator
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Any, NamedTuple

from google.protobuf.message import DecodeError

from schemagraph.exceptions import FileError, FormatError
from schemagraph.ir.types import FLOATS, DataType, TensorInfo
from schemagraph.wire.common_pb2 import Strings, Varints

if TYPE_CHECKING:
    from numpy.typing import NDArray

_CHUNK_BYTES = 4 * 2**20

STRUCT_CODES = {
    DataType.BOOL: "?",
    DataType.INT8: "b",
    DataType.INT16: "h",
    DataType.INT32: "i",
    DataType.INT64: "q",
    DataType.UINT8: "B",
    DataType.UINT16: "H",
    DataType.UINT32: "I",
    DataType.UINT64: "Q",
    DataType.FLOAT16: "e",
    DataType.FLOAT32: "f",
    DataType.FLOAT64: "d",
}


class Encoding(StrEnum):
    """How a constant's bytes encode its elements."""

    RAW = auto()
    VARINT = auto()
    STRINGS = auto()


def stamp_of(status: os.stat_result) -> str:
    """What changes when a file is replaced or written to."""
    return f"{status.st_ino}:{status.st_size}:{status.st_mtime_ns}"


def portable_path(path: str) -> str:
    """`path` as valid Unicode, for messages. A byte that is not UTF-8 becomes NUL and two hex digits."""
    if path.isascii():  # Compiling the pattern would be a tenth of a small model's load.
        return path
    return re.sub("[\udc80-\udcff]", lambda found: f"\0{ord(found[0]) & 0xFF:x}", path)


def native_path(path: str) -> str:
    """The inverse of `portable_path`."""
    if "\0" not in path:
        return path
    return re.sub("\0([89a-f][0-9a-f])", lambda found: chr(0xDC00 | int(found[1], 16)), path)


def _open_without_waiting(path: str, flags: int) -> int:
    """Opening a pipe that has taken a file's place would otherwise block."""
    return os.open(path, flags | getattr(os, "O_NONBLOCK", 0))


class FileSpan(NamedTuple):
    """A run of bytes in a file. Without a stamp the file was not found, and is never opened.

    `path` is as `portable_path` gives it.
    """

    path: str = ""
    offset: int = 0
    length: int = 0
    stamp: str = ""

    def chunks(self) -> Iterator[bytes]:
        """The bytes, a few megabytes at a time. Refuses if the file has changed since it was loaded."""
        path = native_path(self.path)
        if not self.stamp:
            raise FileError(f"the weights in {path!r} were not available when the model was loaded")

        def require_unchanged(descriptor: int) -> None:
            if stamp_of(os.fstat(descriptor)) != self.stamp:
                raise FileError(f"{path!r} has changed since it was loaded; load it again")

        try:
            with open(path, "rb", buffering=0, opener=_open_without_waiting) as file:
                require_unchanged(file.fileno())
                file.seek(self.offset)
                left = self.length
                while left > 0:
                    chunk = file.read(min(left, _CHUNK_BYTES))
                    require_unchanged(file.fileno())
                    if not chunk:
                        raise FileError(f"{path!r} ends before its weights do")
                    left -= len(chunk)
                    yield chunk
        except OSError as error:
            raise FileError(f"cannot read weights from {path!r}: {error.strerror}") from error


class Constant(NamedTuple):
    """A tensor whose values are part of the model: in `data`, behind `reference`, or left out."""

    name: str = ""
    dtype: DataType | None = None
    shape: tuple[int, ...] = ()
    data: bytes | None = None
    reference: FileSpan | None = None
    encoding: Encoding = Encoding.RAW
    repeats_last: bool = False
    indices: "Constant | None" = None
    extra: bytes = b""

    @property
    def size(self) -> int:
        """The number of elements."""
        return math.prod(self.shape)

    @property
    def stored_bytes(self) -> int:
        """The length of the stored form, wherever it is."""
        return len(self.data) if self.data is not None else self.reference.length if self.reference else 0

    def fits(self, info: TensorInfo) -> bool:
        """Whether it is of the type that `info` declares, as an input's default value must be."""
        declared = self.shape if info.shape is None else info.shape
        return (
            (info.dtype or self.dtype) is self.dtype
            and len(declared) == len(self.shape)
            and not any(isinstance(dim, int) and dim != size for dim, size in zip(declared, self.shape))
        )

    def chunks(self) -> Iterator[bytes]:
        """The stored bytes, in pieces."""
        if self.data is not None:
            return iter([self.data])
        if self.reference is None:
            raise FileError(f"the values of {self.name!r} were left out of this graph")
        return self.reference.chunks()

    def read(self) -> bytes:
        """The stored bytes."""
        return b"".join(self.chunks())

    def numpy(self) -> "NDArray[Any]":
        """The values as a dense array. Reads them from disk if need be."""
        from schemagraph.ir import decoding

        data = self.read()
        try:
            if self.encoding is Encoding.STRINGS:
                values = decoding.from_strings(Strings.FromString(data).values[:])
            elif self.dtype is None or self.dtype.bits is None:
                raise FormatError(f"{self.name!r} is of a type that has no array form")
            elif self.encoding is Encoding.VARINT:
                values = decoding.from_integers(unpack_varints(data), self.dtype, self.size)
            else:
                values = decoding.from_raw(data, self.dtype, self.size)
            if self.indices is not None:
                return decoding.scattered(values, self.indices.numpy(), self.shape)
            return (
                decoding.with_last_repeated(values, self.shape)
                if self.repeats_last
                else values.reshape(self.shape)
            )
        except (ValueError, IndexError, DecodeError) as error:
            raise FormatError(f"the bytes of {self.name!r} do not fit its type and shape") from error

    def elements(self) -> tuple[Any, ...] | None:
        """The values as a flat tuple, if they are in memory and of a type that Python has."""
        _, dtype, shape, data, _, encoding, repeats_last, indices, _ = self
        if data is None or encoding != "raw":
            return None
        if dtype == "bfloat16":  # A float32's top half.
            widened = b"".join(b"\0\0" + data[at : at + 2] for at in range(0, len(data), 2))
            return self._replace(dtype=DataType.FLOAT32, data=widened).elements()
        if dtype not in STRUCT_CODES:
            return None
        code, size = STRUCT_CODES[dtype], math.prod(shape)
        stored, spare = divmod(len(data), struct.calcsize(code))
        values = () if spare else struct.unpack(f"<{stored}{code}", data)
        if indices is not None:
            return self._scatter(values, indices.elements())
        if repeats_last:
            values += (values[-1:] or struct.unpack(f"<{code}", bytes(struct.calcsize(code)))) * (
                size - len(values)
            )
        return values if len(values) == size else None

    def _scatter(self, values: tuple[Any, ...], indices: tuple[int, ...] | None) -> tuple[Any, ...] | None:
        if indices is None:
            return None
        axes = self.shape if len(indices) != len(values) else (self.size,)
        if len(indices) != len(values) * len(axes):
            return None
        strides = [math.prod(axes[axis + 1 :]) for axis in range(len(axes))]
        stored = {
            sum(index * stride for index, stride in zip(indices[at * len(axes) :], strides)): value
            for at, value in enumerate(values)
        }
        zero = 0.0 if self.dtype in FLOATS else False if self.dtype is DataType.BOOL else 0
        return tuple(stored.get(position, zero) for position in range(self.size))


def pack_integers(values: Any, dtype: DataType) -> bytes:
    """Raw bytes for integers that each hold the bits of one element, or one byte of a packed type."""
    bits = max(dtype.bits or 8, 8)
    code = {8: "B", 16: "H", 32: "I"}.get(bits, "Q")
    mask = (1 << min(bits, 64)) - 1
    return struct.pack(f"<{len(values)}{code}", *[value & mask for value in values])


def unpack_varints(data: bytes) -> Any:
    """The unsigned integers in a packed run of varints, as a sequence."""
    return Varints.FromString(Strings(values=[data]).SerializeToString()).values
