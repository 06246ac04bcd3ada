"""Operands that a kernel uses without checking them.

A wrong one is a warning as long as the kernel stays inside it, and an error if the kernel runs past its end.
"""

import struct
from collections.abc import Sequence

from schemagraph.ir.constant import STRUCT_CODES
from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Dims, Op, TensorType
from schemagraph.symbolic import Dim, all_of, at_least, equal, product

_OVERRUN = ", and so runs past its end"


def read_as(op: Op, x: TensorType, dtype: DataType | None) -> TensorType:
    """`x` as it is seen by a kernel that takes its bytes for elements of `dtype`."""
    if not x.dtype or not dtype or x.dtype is dtype:
        return x
    message = "{} is {}, but the kernel reads it as {}"
    op.require(_holds(x.dtype, dtype), Code.DTYPE_MISMATCH, message + _OVERRUN, x, x.dtype, dtype)
    op.should(False, message, x, x.dtype, dtype)
    values, stored_code, code = x.values, STRUCT_CODES.get(x.dtype), STRUCT_CODES.get(dtype)
    if not (values and stored_code and code and all(isinstance(each, int | float) for each in values)):
        return x.with_dtype(dtype)
    data = struct.pack(f"<{len(values)}{stored_code}", *values)
    return TensorType(dtype, x.shape, struct.unpack_from(f"<{len(values)}{code}", data))


def written_as_stored(op: Op, result: TensorType) -> TensorType:
    """`result` in the dtype that the file stores for the output, which the kernel leaves as it is."""
    stored = op.get("output_dtype")
    if not stored or stored is result.dtype:
        return result
    if result.dtype:
        message = "its output is {}, but the kernel writes {}"
        op.require(
            _holds(stored, result.dtype), Code.DTYPE_MISMATCH, message + _OVERRUN, stored, result.dtype
        )
        op.should(False, message, stored, result.dtype)
    return result.with_dtype(stored)


def _holds(stored: DataType, used: DataType) -> bool:
    return bool(stored.bits and used.bits and stored.bits >= used.bits)


def read_with_shape(op: Op, x: TensorType, shape: Sequence[Dim]) -> None:
    """For a kernel that reads `x` as if it had `shape`."""
    if x.shape is not None and x.shape != tuple(shape):
        message = "{} has shape {}, but the kernel reads it as {}"
        enough = at_least(product(x.shape), product(shape))
        op.require(enough, Code.SHAPE_MISMATCH, message + _OVERRUN, x, x.shape, shape)
        op.should(
            len(x.shape) == len(shape) and all_of(map(equal, x.shape, shape)), message, x, x.shape, shape
        )


def leading_dims(op: Op, x: TensorType, rank: int) -> Dims:
    """The dims of an input that should be of `rank`, for a kernel that ignores any further axes."""
    if x.shape is None or len(x.shape) <= rank:
        return op.shape(x, rank)
    read_with_shape(op, x, x.shape[:rank])
    return x.shape[:rank]
