"""What is known of a tensor: its element type, its shape and its role."""

import re
from enum import StrEnum, auto
from typing import NamedTuple

Shape = tuple[int | str | None, ...]
"""Each dim is a size, an expression, or None when unknown."""


class DataType(StrEnum):
    """An element type. Each equals its NumPy name: `DataType.FLOAT32 == "float32"`."""

    FLOAT32 = auto()
    FLOAT64 = auto()
    FLOAT16 = auto()
    BFLOAT16 = auto()
    INT8 = auto()
    INT16 = auto()
    INT32 = auto()
    INT64 = auto()
    UINT8 = auto()
    UINT16 = auto()
    UINT32 = auto()
    UINT64 = auto()
    BOOL = auto()
    STRING = auto()
    COMPLEX64 = auto()
    COMPLEX128 = auto()
    FLOAT8_E4M3FN = auto()
    FLOAT8_E4M3FNUZ = auto()
    FLOAT8_E5M2 = auto()
    FLOAT8_E5M2FNUZ = auto()
    FLOAT8_E8M0FNU = auto()
    FLOAT8_E4M3B11FNUZ = auto()
    FLOAT6_E2M3FN = auto()
    FLOAT6_E3M2FN = auto()
    FLOAT4_E2M1FN = auto()
    INT4 = auto()
    UINT4 = auto()
    INT2 = auto()
    UINT2 = auto()
    QINT8 = auto()
    QUINT8 = auto()
    QINT16 = auto()
    QUINT16 = auto()
    QINT32 = auto()
    RESOURCE = auto()
    VARIANT = auto()

    @property
    def bits(self) -> int | None:
        """The width of one element, where it is fixed."""
        return _BITS[self]


_BITS = {dtype: int(digits[0]) if (digits := re.search(r"\d+", dtype)) else None for dtype in DataType}
_BITS[DataType.BOOL] = 8

INTEGERS = frozenset(dtype for dtype in DataType if dtype.startswith(("int", "uint")))
FLOATS = frozenset(dtype for dtype in DataType if "float" in dtype)


class Domain(StrEnum):
    """The role that a tensor plays."""

    TENSOR = auto()
    FEATURE = auto()
    FILTER = auto()
    DEPTHWISE_FILTER = auto()
    BIAS = auto()


class Container(StrEnum):
    """A kind of value that is not a plain tensor."""

    SEQUENCE = auto()
    OPTIONAL = auto()
    MAP = auto()
    SPARSE = auto()
    RESOURCE = auto()
    OPAQUE = auto()


class Quantization(NamedTuple):
    """real = scale * (stored - zero_point), for the whole tensor or along `axis`."""

    scales: tuple[float, ...] = ()
    zero_points: tuple[int, ...] = ()
    axis: int = 0


class TensorInfo(NamedTuple):
    """A named value and its type. `dtype` and `shape` are None when unknown."""

    name: str = ""
    dtype: DataType | None = None
    shape: Shape | None = None
    domain: Domain = Domain.TENSOR
    layout: str = ""
    container: Container | None = None
    element: "TensorInfo | None" = None
    quantization: Quantization | None = None
    declared: bool = False
    extra: bytes = b""
    alias: str = ""
    """The name by which callers know an input or output, where it is not the tensor's own."""


def format_shape(shape: Shape | None) -> str:
    """Such as `[batch, 3, ?]`, or `[...]` when the rank is unknown."""
    if shape is None:
        return "[...]"
    return f"[{', '.join('?' if dim is None else str(dim) for dim in shape)}]"
