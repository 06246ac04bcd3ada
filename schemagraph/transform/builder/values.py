"""The tensors that builder calls take and give."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NoReturn, Protocol, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from schemagraph.exceptions import GraphError, SizeError, suggest
from schemagraph.inference.declared import to_shape
from schemagraph.inference.inputs import checked_size
from schemagraph.ir.types import DataType, Shape, TensorInfo
from schemagraph.ops.types import TensorType
from schemagraph.transform.builder.draft import Block, Draft, describe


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


class Owner(Protocol):
    """What values and calls need of the builder that they belong to."""

    draft: Draft

    def tensor_of(self, value: Value) -> str: ...
    def vector(self, items: Sequence[Any]) -> Value: ...
    def operator(self, kind: str, *operands: Operand) -> Value: ...


class Value:
    """A tensor of a graph that is being built. Its type is known from the moment that it is made."""

    __slots__ = ("block", "builder", "name")
    __array_ufunc__ = None  # So that `array + value` comes to `__radd__`.

    def __init__(self, name: str, builder: Owner, block: Block) -> None:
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
        return self.builder.operator("add", self, other)

    def __radd__(self, other: Operand) -> Value:
        return self.builder.operator("add", other, self)

    def __sub__(self, other: Operand) -> Value:
        return self.builder.operator("subtract", self, other)

    def __rsub__(self, other: Operand) -> Value:
        return self.builder.operator("subtract", other, self)

    def __mul__(self, other: Operand) -> Value:
        return self.builder.operator("multiply", self, other)

    def __rmul__(self, other: Operand) -> Value:
        return self.builder.operator("multiply", other, self)

    def __truediv__(self, other: Operand) -> Value:
        return self.builder.operator("divide", self, other)

    def __rtruediv__(self, other: Operand) -> Value:
        return self.builder.operator("divide", other, self)

    def __matmul__(self, other: Operand) -> Value:
        return self.builder.operator("matmul", self, other)

    def __rmatmul__(self, other: Operand) -> Value:
        return self.builder.operator("matmul", other, self)

    def __pow__(self, other: Operand) -> Value:
        return self.builder.operator("power", self, other)

    def __neg__(self) -> Value:
        return self.builder.operator("negate", self)

    def __lt__(self, other: Operand) -> Value:
        return self.builder.operator("less", self, other)

    def __le__(self, other: Operand) -> Value:
        return self.builder.operator("less_or_equal", self, other)

    def __gt__(self, other: Operand) -> Value:
        return self.builder.operator("greater", self, other)

    def __ge__(self, other: Operand) -> Value:
        return self.builder.operator("greater_or_equal", self, other)


Operand: TypeAlias = "Value | ArrayLike | Sequence[Operand]"
"""A value, or what becomes one: a Python or NumPy constant, or a list with values among its items."""
