"""Makes constants of NumPy arrays. Imported on demand, since analysis does without NumPy."""

import numpy as np
from numpy.typing import ArrayLike

from schemagraph.exceptions import FormatError
from schemagraph.ir.constant import Constant, Encoding
from schemagraph.ir.decoding import numpy_dtype
from schemagraph.ir.types import DataType
from schemagraph.wire.common_pb2 import Strings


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
