"""Constants as NumPy arrays. Imported on demand, since analysis does without NumPy."""

from typing import Any

import ml_dtypes
import numpy as np
from google.protobuf.message import DecodeError
from numpy.typing import ArrayLike, NDArray

from schemagraph.exceptions import FormatError
from schemagraph.ir.constant import Constant, Encoding, unpack_varints
from schemagraph.ir.types import DataType
from schemagraph.wire.common_pb2 import Strings


def numpy_dtype(dtype: DataType) -> np.dtype[Any]:
    """The NumPy type that holds one element of `dtype`."""
    if dtype.bits is None:
        return np.dtype(object)
    name = dtype.removeprefix("q")
    return np.dtype(getattr(ml_dtypes, name, name))


def to_array(constant: Constant) -> NDArray[Any]:
    """A constant's values as a dense array."""
    try:
        values = _stored_elements(constant)
        if constant.indices is not None:
            dense = np.zeros(constant.shape, values.dtype)
            indices = to_array(constant.indices)
            flat = indices if indices.ndim == 1 else np.ravel_multi_index(tuple(indices.T), constant.shape)
            dense.flat[flat] = values[: len(flat)]
            return dense
        if constant.repeats_last and len(values) < constant.size:
            last = values[-1:] if len(values) else np.zeros(1, values.dtype)
            values = np.concatenate([values, last.repeat(constant.size - len(values))])
        return (values[: constant.size] if constant.repeats_last else values).reshape(constant.shape)
    except (ValueError, IndexError, DecodeError) as error:
        raise FormatError(f"the bytes of {constant.name!r} do not fit its type and shape") from error


def _stored_elements(constant: Constant) -> NDArray[Any]:
    data = constant.read()
    if constant.encoding is Encoding.STRINGS:
        return np.array(Strings.FromString(data).values[:], dtype=object)
    if constant.dtype is None or (bits := constant.dtype.bits) is None:
        raise FormatError(f"{constant.name!r} is of a type that has no array form")
    dtype = numpy_dtype(constant.dtype)
    if constant.encoding is Encoding.VARINT:
        data = np.array(unpack_varints(data), np.uint64).astype(f"<u{dtype.itemsize}").tobytes()
        if bits == 6:  # These are packed only in the raw encoding.
            return np.frombuffer(data, dtype)
    if bits >= 8:
        return np.frombuffer(data, dtype)
    stream = np.unpackbits(np.frombuffer(data, np.uint8), bitorder="little")
    fields = stream[: min(len(stream) // bits, constant.size) * bits].reshape(-1, bits)
    return np.packbits(fields, axis=1, bitorder="little").reshape(-1).view(dtype)


def from_array(values: ArrayLike, name: str = "") -> Constant:
    """A constant that holds a copy of `values`."""
    array = np.asarray(values)
    if array.dtype.kind in "OSU":
        if not all(isinstance(item, str | bytes) for item in array.flat):
            raise FormatError("a constant's elements must be numbers or strings")
        strings = Strings(values=[item.encode() if isinstance(item, str) else item for item in array.flat])
        return Constant(
            name, DataType.STRING, array.shape, strings.SerializeToString(), None, Encoding.STRINGS
        )
    try:
        dtype = DataType(array.dtype.name)
    except ValueError:
        raise FormatError(f"a constant cannot be of type {array.dtype.name}") from None
    data = array.astype(numpy_dtype(dtype), copy=False).tobytes()
    if dtype.bits and dtype.bits < 8:
        fields = np.unpackbits(np.frombuffer(data, np.uint8)[:, None], 1, dtype.bits, "little")
        data = np.packbits(fields, bitorder="little").tobytes()
    return Constant(name, dtype, array.shape, data)
