"""Decodes stored elements into NumPy arrays. Imported on demand, since analysis does without NumPy."""

import math
from collections.abc import Sequence
from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

from schemagraph.ir.types import DataType

Array = NDArray[Any]


def numpy_dtype(dtype: DataType) -> np.dtype[Any]:
    """The NumPy type that holds one element of `dtype`."""
    if dtype.bits is None:
        return np.dtype(object)
    name = dtype.removeprefix("q")
    return np.dtype(getattr(ml_dtypes, name, name))


def from_strings(strings: Sequence[bytes]) -> Array:
    """A flat array of byte strings."""
    return np.array(strings, dtype=object)


def from_raw(data: bytes, dtype: DataType, count: int) -> Array:
    """Little-endian elements. Those of under a byte are packed, and any beyond `count` are padding."""
    if (bits := dtype.bits or 8) >= 8:
        return np.frombuffer(data, numpy_dtype(dtype))
    stream = np.unpackbits(np.frombuffer(data, np.uint8), bitorder="little")
    fields = stream[: min(len(stream) // bits, count) * bits].reshape(-1, bits)
    return np.packbits(fields, axis=1, bitorder="little").reshape(-1).view(numpy_dtype(dtype))


def from_integers(numbers: Sequence[int], dtype: DataType, count: int) -> Array:
    """Elements from integers that each hold the bits of one element, or one byte of a packed type."""
    data = np.array(numbers, np.uint64).astype(f"<u{numpy_dtype(dtype).itemsize}").tobytes()
    if dtype.bits == 6:  # These are packed only in the raw encoding.
        return np.frombuffer(data, numpy_dtype(dtype))
    return from_raw(data, dtype, count)


def scattered(values: Array, indices: Array, shape: tuple[int, ...]) -> Array:
    """A dense array with `values` at `indices`, which are flat or have a row for each value."""
    dense = np.zeros(shape, values.dtype)
    flat = indices if indices.ndim == 1 else np.ravel_multi_index(tuple(indices.T), shape)
    dense.flat[flat] = values[: len(flat)]
    return dense


def with_last_repeated(values: Array, shape: tuple[int, ...]) -> Array:
    """An array of `shape` that starts with `values`, and goes on with the last of them, or with zeros."""
    if len(values) < (size := math.prod(shape)):
        last = values[-1:] if len(values) else np.zeros(1, values.dtype)
        values = np.concatenate([values, last.repeat(size - len(values))])
    return values[:size].reshape(shape)
