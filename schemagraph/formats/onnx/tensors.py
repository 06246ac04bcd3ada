"""Decodes ONNX's tensors and types."""

import math
import os
import struct
from contextlib import suppress
from functools import lru_cache
from typing import Any

from schemagraph.exceptions import FileError, FormatError
from schemagraph.formats.source import LARGE_BYTES, Source
from schemagraph.formats.wire import ALL, field_header, has_unmodelled, unmodelled, varint
from schemagraph.ir.constant import Constant, Encoding, FileSpan, pack_integers, portable_path
from schemagraph.ir.types import INTEGERS, Container, DataType, Shape, TensorInfo
from schemagraph.limits import MAX_RANK, MAX_SIZE
from schemagraph.ops.onnx.dialect.dtypes import ONNX_DTYPES
from schemagraph.wire import onnx_pb2
from schemagraph.wire.common_pb2 import Strings

INT32_DATA, INT64_DATA, RAW_DATA, UINT64_DATA = 5, 7, 9, 11
DATA_FIELDS = (4, INT32_DATA, INT64_DATA, RAW_DATA, 10, UINT64_DATA)  # 4 and 10 hold floats and doubles.
EXTERNAL = 1

_RAW = Encoding.RAW
_MAX_SCALE_BYTES = 64  # The floats that decide a shape are a few scales.


def read_tensor(tensor: onnx_pb2.OnnxTensor, source: Source) -> Constant:
    """A dense constant. Only a small one's bytes are read."""
    name, number, shape = tensor.name, tensor.data_type, tuple(tensor.dims[ALL])
    dtype = ONNX_DTYPES.get(number)
    data: bytes | None
    reference, encoding = None, _RAW
    if tensor.data_location == EXTERNAL:
        data, reference = _external(tensor, dtype, source)
    elif not (data := tensor.raw_data):
        if tensor.HasField("skipped"):
            skipped = tensor.skipped
            data, reference = source.weights(skipped.offset, skipped.length)
            encoding = Encoding.VARINT if skipped.field in (INT32_DATA, INT64_DATA, UINT64_DATA) else _RAW
        else:
            data, encoding = _typed_data(tensor, dtype)
    extra = unmodelled(tensor) if has_unmodelled(tensor) else b""
    if not dtype and number > 0:  # A type that is newer than we are is kept as the field that it came in.
        extra = b"\x10" + varint(number) + extra
    return tuple.__new__(Constant, (name, dtype, shape, data, reference, encoding, False, None, extra))


def read_sparse_tensor(tensor: onnx_pb2.OnnxSparseTensor, source: Source) -> Constant:
    """A sparse constant, which ops see as a dense one."""
    indices = read_tensor(tensor.indices, source)
    return read_tensor(tensor.values, source)._replace(shape=tuple(tensor.dims), indices=indices)


def _external(
    tensor: onnx_pb2.OnnxTensor, dtype: DataType | None, source: Source
) -> tuple[bytes | None, FileSpan | None]:
    entries = {}
    for entry in tensor.external_data[ALL]:
        entries[entry.key] = entry.value
    try:
        offset = int(entries.get("offset", 0))
        length = int(entries.get("length", 0))
        if not (0 <= offset <= MAX_SIZE and 0 <= length <= MAX_SIZE):
            raise ValueError
    except ValueError:
        raise FormatError(f"the external data of {tensor.name!r} has a bad offset or length") from None
    span = source.beside(_location(entries.get("location", b"")), offset, length or None)
    if not length and dtype and dtype.bits:  # Runtimes then read only as much as the tensor takes.
        needed = -(-math.prod(tensor.dims[: MAX_RANK + 1]) * dtype.bits // 8)
        span = span._replace(length=min(span.length, max(needed, 0)))
    if span.stamp and span.length <= (LARGE_BYTES if dtype in INTEGERS else _MAX_SCALE_BYTES):
        with suppress(FileError):  # Validation reports a file that is cut short.
            return b"".join(span.chunks()), None
    return None, span


@lru_cache(maxsize=1)
def _location(name: bytes) -> str:
    """Most models name one file, for every tensor."""
    return portable_path(os.fsdecode(name))


def _typed_data(tensor: onnx_pb2.OnnxTensor, dtype: DataType | None) -> tuple[bytes, Encoding]:
    if dtype is DataType.STRING:
        return Strings(values=tensor.string_data).SerializeToString(), Encoding.STRINGS
    for code, numbers in (("f", tensor.float_data), ("d", tensor.double_data)):
        if numbers:
            return struct.pack(f"<{len(numbers)}{code}", *numbers[:]), Encoding.RAW
    integers = tensor.int64_data[:] or tensor.int32_data[:] or tensor.uint64_data[:]
    # Six-bit floats come one to an entry. Each is below 128, so its byte is also its varint.
    encoding = Encoding.VARINT if dtype and dtype.bits == 6 else Encoding.RAW
    return pack_integers(integers, dtype or DataType.INT64), encoding


def read_type(data: bytes) -> TensorInfo:
    """A serialised TypeProto, as a `TensorInfo` with no name.

    One that says more than the IR can, such as a denotation, is also kept whole in `extra`.
    """
    message = onnx_pb2.OnnxType.FromString(data)
    info = _type(message)
    whole_bytes = message.ByteSize()
    message.DiscardUnknownFields()
    if not data or (info.dtype and not info.container and message.ByteSize() == whole_bytes):
        return info
    return info._replace(extra=field_header(2, len(data)) + data)


def _type(message: onnx_pb2.OnnxType) -> TensorInfo:
    match message.WhichOneof("value"):
        case "tensor_type":
            return _tensor_type(message.tensor_type)
        case "sparse_tensor_type":
            return TensorInfo(container=Container.SPARSE, element=_tensor_type(message.sparse_tensor_type))
        case "sequence_type":
            return TensorInfo(container=Container.SEQUENCE, element=_type(message.sequence_type.elem_type))
        case "optional_type":
            return TensorInfo(container=Container.OPTIONAL, element=_type(message.optional_type.elem_type))
        case "map_type":
            keys, values = ONNX_DTYPES.get(message.map_type.key_type), _type(message.map_type.value_type)
            return TensorInfo(dtype=keys, container=Container.MAP, element=values)
        case "opaque_type":
            return TensorInfo(container=Container.OPAQUE)
    return TensorInfo()


def _tensor_type(message: Any) -> TensorInfo:
    shape: Shape | None = None
    if message.HasField("shape"):
        shape = tuple([_dim(dim) for dim in message.shape.dim[:]])
    return TensorInfo("", ONNX_DTYPES.get(message.elem_type), shape)


def _dim(dim: Any) -> int | str | None:
    """Exporters write an unknown size as nothing, as -1, or as a name such as `?`."""
    if dim.HasField("dim_value"):
        return size if (size := dim.dim_value) >= 0 else None
    name: str = dim.dim_param
    return None if name.strip() in ("", "?", "-1", "None", "none", "*") else name
