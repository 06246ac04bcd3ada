"""What shape rules take and give."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from schemagraph.ir.constant import Constant
from schemagraph.ir.types import INTEGERS, Container, DataType
from schemagraph.limits import MAX_FOLDED_ELEMENTS, MAX_TRACKED_ELEMENTS
from schemagraph.symbolic import UNKNOWN, Dim, Expr, Truth

Dims = tuple[Dim, ...]

_make = tuple.__new__  # Skips the Python-level `__new__` of a named tuple's class.

# Longer float vectors are weights. Following them would make every layer look different to the memo.
_MAX_TRACKED_FLOATS = 8
_MOST_TRACKED: dict[DataType | None, int] = dict.fromkeys(INTEGERS, MAX_FOLDED_ELEMENTS)
_MOST_TRACKED |= dict.fromkeys([DataType.INT32, DataType.INT64], MAX_TRACKED_ELEMENTS)


class TensorType(NamedTuple):
    """What is known of one value. A dim that is not known is `UNKNOWN`, which arithmetic passes along."""

    dtype: DataType | None = None
    shape: Dims | None = None
    """None when the rank is unknown."""
    values: tuple[Any, ...] | None = None
    """A small tensor's elements in row-major order: each a `Dim`, a `Truth`, a float or a `Real`."""
    span: tuple[Dim, Dim] | None = None
    """An integer tensor's least and greatest element, exactly, provided that it has any.

    A tensor of another type has one only if it is all zeros or all ones.
    """
    contents: Contents | None = None
    """Set for a value that is not a plain tensor."""
    guards: tuple[Truth | None, ...] = ()
    """Where branches are not nested graphs, the test of each branch that it is inside, outermost first."""

    def with_shape(self, shape: Iterable[Dim] | None) -> TensorType:
        """A tensor of the same dtype, whose values are not known."""
        return _make(TensorType, (self.dtype, None if shape is None else tuple(shape), None, None, None, ()))

    def with_dtype(self, dtype: DataType | None) -> TensorType:
        """A tensor of the same shape, whose values are not known."""
        return valued(dtype, self.shape, None)

    @property
    def is_whole(self) -> bool:
        """True when nothing about its shape was lost."""
        return self.contents is not None or (self.shape is not None and UNKNOWN not in self.shape)

    @property
    def has_known_values(self) -> bool:
        """True when every element is known as a number, wherever the model goes."""
        if self.values is None or self.shape is None or self.dtype is None or self.guards:
            return False
        is_numeric = all(isinstance(each, int | float) for each in (*self.values, *self.shape))
        return is_numeric and len(self.values) == math.prod(self.shape)

    @property
    def type_name(self) -> str | None:
        """As signatures write it, such as `float32` or `sequence(int64)`. None when unknown."""
        if self.contents is None or self.dtype in (DataType.RESOURCE, DataType.VARIANT):
            return self.dtype
        element = self.contents.element.type_name
        key = f"{self.dtype}," if self.contents.kind is Container.MAP else ""
        return element and f"{self.contents.kind}({key}{element})"

    def extremes(self) -> tuple[Dim, Dim] | None:
        """`span`, or the same worked out from `values` where they are numbers."""
        values = self.values if self.dtype in INTEGERS else None
        if values and (len(values) == 1 or Expr not in map(type, values)):
            return min(values), max(values)
        return self.span

    def map_dims(self, change: Callable[[Dim], Dim]) -> TensorType:
        """This type with `change` applied to every expression in it."""

        def each(items: Any) -> Any:
            return items and tuple([change(item) if isinstance(item, Expr) else item for item in items])

        contents = self.contents and Contents(
            self.contents.kind,
            self.contents.element.map_dims(change),
            change(self.contents.length),
            self.contents.items and tuple(item.map_dims(change) for item in self.contents.items),
            each(self.contents.split),
        )
        return TensorType(
            self.dtype, each(self.shape), each(self.values), each(self.span), contents, self.guards
        )


class Contents(NamedTuple):
    """What a sequence, optional, map or resource holds."""

    kind: Container
    element: TensorType = TensorType()
    """What is true of every item."""
    length: Dim = UNKNOWN
    """The number of items: 0 or 1 for an optional."""
    items: tuple[TensorType, ...] | None = None
    """Each item's own type, where the length is a number and they are known."""
    split: tuple[int, Dim, Dim] | None = None
    """For a tensor cut into pieces whose last may be smaller: the axis, a piece's size and their total."""


NOTHING_KNOWN = TensorType()


def tensor(dtype: DataType | None, shape: Iterable[Dim] | None) -> TensorType:
    """A tensor whose values are not known."""
    return _make(TensorType, (dtype, None if shape is None else tuple(shape), None, None, None, ()))


def valued(dtype: DataType | None, shape: Dims | None, values: Any, span: Any = None) -> TensorType:
    """A tensor with what is known of its elements. The same as calling the class, but faster."""
    return _make(TensorType, (dtype, shape, values, span, None, ()))


def vector(dtype: DataType | None, values: Iterable[Any]) -> TensorType:
    """A tensor of rank 1 with these elements."""
    elements = tuple(values)
    return valued(dtype, (len(elements),), elements)


def scalar(dtype: DataType | None, value: Any) -> TensorType:
    """A tensor of rank 0 with this element."""
    return valued(dtype, (), (value,))


def is_tracked(dtype: DataType | None, shape: tuple[int, ...]) -> bool:
    """True for a constant whose values may decide a shape."""
    return 0 <= math.prod(shape) <= _MOST_TRACKED.get(dtype, _MAX_TRACKED_FLOATS)


def type_of(constant: Constant) -> TensorType:
    """A constant's type, with its values if they are tracked."""
    _, dtype, shape, data = constant[:4]
    values = constant.elements() if data is not None and is_tracked(dtype, shape) else None
    return _make(TensorType, (dtype, shape, values, None, None, ()))
