"""Conventions that many ONNX ops share."""

from typing import Any

from schemagraph.ir.onnx_dtypes import ONNX_DTYPES
from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Op, TensorType

MICROSOFT = "com.microsoft"


def dtype_attribute(op: Op, name: str, default: DataType | None = None) -> DataType | None:
    """An attribute that holds a type's number. Absent or 0, it is `default`."""
    number = op.get(name)
    if not number and default:
        return default
    if number is not None and number not in ONNX_DTYPES:
        op.fail(Code.BAD_ATTRIBUTE, "{!r} is {}, which is no data type", name, number, attribute=name)
    return ONNX_DTYPES.get(number)


def attribute_or_input(op: Op, name: str, given: TensorType | None) -> tuple[Any, ...] | None:
    """A list of numbers that is an attribute in older opsets and an input in newer ones."""
    numbers: tuple[Any, ...] | None = op.get(name) if given is None else op.numbers_in(given)
    return numbers
