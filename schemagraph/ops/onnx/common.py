"""Conventions that many ONNX ops share."""

from collections.abc import Sequence
from typing import Any

from schemagraph.ir.onnx_dtypes import ONNX_DTYPES
from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Op, TensorType
from schemagraph.symbolic import UNKNOWN, Dim, equal

MICROSOFT = "com.microsoft"

Given = TensorType | None
"""An optional input."""


def dtype_attribute(op: Op, name: str, default: DataType | None = None) -> DataType | None:
    """An attribute that holds a type's number. Absent, it is `default`; so is an `output_dtype` of 0."""
    number = op.get(name)
    if number is None or (number == 0 and name == "output_dtype"):
        return default
    require_attribute(op, name, number in ONNX_DTYPES, "the number of a data type")
    return ONNX_DTYPES[number]


def attribute_or_input(op: Op, name: str, given: Given) -> tuple[Any, ...] | None:
    """A list of numbers that is an attribute in older opsets and an input in newer ones."""
    numbers: tuple[Any, ...] | None = op.get(name) if given is None else op.numbers_in(given)
    return numbers


def require_attribute(op: Op, name: str, holds: bool, expectation: str, *args: Any) -> None:
    """A fault of an attribute unless it `holds`. `expectation` is a template that follows "must be"."""
    if not holds:
        message = f"{{!r}} is {{}}, but must be {expectation}"
        op.fail(Code.BAD_ATTRIBUTE, message, name, op.get(name, "absent"), *args, attribute=name)


def per_axis(op: Op, name: str, count: int, default: int, least: int = 1) -> Sequence[int]:
    """An attribute of `count` numbers, none of them below `least`."""
    numbers: Sequence[int] | None = op.get(name)
    if not numbers:
        return (default,) * count
    valid = len(numbers) == count and min(numbers) >= least
    require_attribute(op, name, valid, "{} numbers of at least {}", count, least)
    return numbers


def require_scalars(op: Op, *inputs: Given) -> None:
    """Require that each input that is present has one element."""
    for x in inputs:
        if x is not None and x.shape:
            op.value_of(x)
            op.shape(x, 1)


def size_in(op: Op, x: TensorType) -> Dim:
    """The size that a scalar input gives, which is a new symbol if it is data."""
    value = op.value_of(x)
    return op.fresh() if value is UNKNOWN else op.size(value)


def undisputed(op: Op, by_spec: Dim, by_runtime: Dim, cause: str) -> Dim:
    """A size on which the specification and onnxruntime agree. Where they may not, it stays unknown."""
    if by_spec == by_runtime or op.decide(equal(by_spec, by_runtime)):
        return by_spec
    message = "with {}, the specification gives a size of {} and onnxruntime gives {}"
    op.warn(Code.RUNTIME_DIFFERS, message, cause, by_spec, by_runtime)
    return UNKNOWN
