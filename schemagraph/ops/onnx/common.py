"""Conventions that many ONNX ops share."""

from collections.abc import Sequence
from typing import Any

from schemagraph.ir.onnx_dtypes import ONNX_DTYPES
from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Dims, Op, TensorType
from schemagraph.symbolic import UNKNOWN, Dim, at_least, equal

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


def lenient_choice(op: Op, name: str, *allowed: Any) -> Any:
    """`op.choice`, for an attribute whose other values onnxruntime runs all the same."""
    value = op.get(name, allowed[0])
    op.should(value in allowed, "{!r} is {!r}, but should be one of {}", name, value, allowed, attribute=name)
    return value


def require_together(op: Op, names: str, one: Given, other: Given) -> None:
    """Require that two optional inputs are both present or both absent."""
    op.require((one is None) == (other is None), Code.MISSING_INPUT, "{} must be given together", names)


def require_table(op: Op, x: TensorType) -> Dims:
    """The dims of an input that is one row or a matrix of rows."""
    shape = op.shape(x, at_least=1)
    op.require(
        len(shape) <= 2, Code.RANK_MISMATCH, "{} has rank {}, but must have rank 1 or 2", x, len(shape)
    )
    return shape


def padded(inputs: Sequence[Given], count: int) -> Sequence[Given]:
    """The first `count` inputs, with None for those that are left off."""
    return (*inputs, *[None] * count)[:count]


def per_axis(op: Op, name: str, count: int, default: int, least: int = 1) -> Sequence[int]:
    """An attribute of `count` numbers, none of them below `least`."""
    numbers: Sequence[int] | None = op.get(name)
    if numbers is None:
        return (default,) * count
    valid = len(numbers) == count and min(numbers, default=least) >= least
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


def positive_in(op: Op, x: TensorType) -> Dim:
    """The value of a scalar input, which must be positive."""
    value: Dim = op.value_of(x)
    op.require(at_least(value, 1), Code.BAD_VALUE, "{} is {}, but must be positive", x, value)
    return value


def undisputed(op: Op, by_spec: Dim, by_runtime: Dim, cause: str) -> Dim:
    """A size on which the specification and onnxruntime agree. Where they may not, it stays unknown."""
    if UNKNOWN in (by_spec, by_runtime):
        return UNKNOWN
    if by_spec == by_runtime or op.decide(equal(by_spec, by_runtime)):
        return by_spec
    message = "with {}, the specification gives a size of {} and onnxruntime gives {}"
    op.warn(Code.RUNTIME_DIFFERS, message, cause, by_spec, by_runtime)
    return UNKNOWN
