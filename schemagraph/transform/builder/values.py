"""The tensors that builder calls take and give."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NoReturn, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from schemagraph.exceptions import GraphError, SizeError, suggest
from schemagraph.inference.declared import to_shape
from schemagraph.inference.inputs import checked_size
from schemagraph.ir.types import DataType, Shape, TensorInfo, format_shape
from schemagraph.ops.types import TensorType

if TYPE_CHECKING:
    from schemagraph.transform.builder.builder import Builder
    from schemagraph.transform.builder.draft import Block


def as_dtype(dtype: DTypeLike) -> DataType:
    """A data type from its name, or from a NumPy type."""
    try:
        return DataType(dtype if isinstance(dtype, str) else np.dtype(dtype).name)
    except (ValueError, TypeError):
        raise GraphError(
            f"there is no data type {dtype!r}{suggest(str(dtype), map(str, DataType))}"
        ) from None


def spec(shape: Sequence[int | str | None] | None, dtype: DTypeLike = "float32") -> TensorInfo:
    """A tensor's type. A dim is a size, a name, or None for a size of its own."""
    if isinstance(shape, str | int):
        raise SizeError(f"a shape must be a list of sizes and names, not {shape!r}")

    def dim(given: int | str | None) -> int | str | None:
        if given is None or given in (-1, "?", ""):
            return None
        return given if isinstance(given, str) else checked_size(given, "a dim")

    return TensorInfo(dtype=as_dtype(dtype), shape=None if shape is None else tuple(map(dim, shape)))


class Value:
    """A tensor of a graph that is being built. Its type is known from the moment that it is made."""

    __slots__ = ("block", "builder", "name")
    __array_ufunc__ = None  # So that `array + value` comes to `__radd__`.

    def __init__(self, name: str, builder: Builder, block: Block) -> None:
        self.name = name
        self.builder = builder
        self.block = block

    @property
    def type(self) -> TensorType:
        """Its type as shape rules see it, with expressions and any known elements."""
        return self.builder.draft.inference.type_of(self.name)

    @property
    def dtype(self) -> DataType | None:
        """None when unknown."""
        return self.type.dtype

    @property
    def shape(self) -> Shape | None:
        """Each dim is a size, an expression or None. None itself when the rank is unknown."""
        return to_shape(self.type.shape)

    def __repr__(self) -> str:
        return f"<Value {self.name!r} {describe(self.type)}>"

    def __bool__(self) -> NoReturn:
        raise GraphError(f"{self.name!r} has no value until the graph runs; use `cond` or `while_loop`")

    def __add__(self, other: Operand) -> Value:
        return self.builder.add(self, other)

    def __radd__(self, other: Operand) -> Value:
        return self.builder.add(other, self)

    def __sub__(self, other: Operand) -> Value:
        return self.builder.sub(self, other)

    def __rsub__(self, other: Operand) -> Value:
        return self.builder.sub(other, self)

    def __mul__(self, other: Operand) -> Value:
        return self.builder.mul(self, other)

    def __rmul__(self, other: Operand) -> Value:
        return self.builder.mul(other, self)

    def __truediv__(self, other: Operand) -> Value:
        return self.builder.div(self, other)

    def __rtruediv__(self, other: Operand) -> Value:
        return self.builder.div(other, self)

    def __matmul__(self, other: Operand) -> Value:
        return self.builder.mat_mul(self, other)

    def __rmatmul__(self, other: Operand) -> Value:
        return self.builder.mat_mul(other, self)

    def __pow__(self, other: Operand) -> Value:
        return self.builder.pow(self, other)

    def __neg__(self) -> Value:
        return self.builder.neg(self)

    def __lt__(self, other: Operand) -> Value:
        return self.builder.less(self, other)

    def __le__(self, other: Operand) -> Value:
        return self.builder.less_or_equal(self, other)

    def __gt__(self, other: Operand) -> Value:
        return self.builder.greater(self, other)

    def __ge__(self, other: Operand) -> Value:
        return self.builder.greater_or_equal(self, other)


Operand: TypeAlias = "Value | ArrayLike | Sequence[Operand]"
"""A value, or what becomes one: a Python or NumPy constant, or a list with values among its items."""


def describe(type_: TensorType) -> str:
    """Such as `float32 [batch, 3]`."""
    return (
        type_.type_name or "?"
        if type_.contents
        else f"{type_.dtype or '?'} {format_shape(to_shape(type_.shape))}"
    )
