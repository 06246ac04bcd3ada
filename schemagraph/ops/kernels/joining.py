"""What can be said of a value that has one of two types, as after a branch."""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any

from schemagraph.ir.types import Container, DataType
from schemagraph.limits import MAX_TRACKED_ELEMENTS
from schemagraph.ops import Contents, TensorType
from schemagraph.ops.kernels.arithmetic import choose_element, with_values
from schemagraph.symbolic import UNDECIDED, Truth, choose

Merge = Callable[[DataType | None, Any, Any], Any]
"""Merges two elements of a dtype, or two sizes when the dtype is None."""


def by_test(test: Truth) -> Merge:
    """The first where `test` holds, otherwise the second."""
    return lambda dtype, one, other: (
        choose_element(dtype, test, one, other) if dtype else choose(test, one, other)
    )


def join(one: TensorType, other: TensorType, merge: Merge = by_test(UNDECIDED)) -> TensorType:  # noqa: B008
    """A type that covers both. By default, what they do not share becomes unknown."""
    dtype = one.dtype if one.dtype is other.dtype else None
    if one.contents and other.contents and one.contents.kind is other.contents.kind:
        shape = one.shape if one.shape == other.shape else None
        return TensorType(dtype, shape, contents=_join_contents(one.contents, other.contents, merge))
    if one.shape is None or other.shape is None or len(one.shape) != len(other.shape):
        return TensorType(None if one.contents or other.contents else dtype)
    dims = tuple([merge(None, *pair) for pair in zip(one.shape, other.shape)])
    if one.values is None or other.values is None or one.shape != other.shape or not dtype:
        return TensorType(dtype, dims)
    return with_values(dtype, dims, [merge(dtype, *pair) for pair in zip(one.values, other.values)])


def _join_contents(one: Contents, other: Contents, merge: Merge) -> Contents:
    # The element type speaks for every item, so no one size can stand for a dim in which they differ.
    occupied = [contents.element for contents in (one, other) if contents.length != 0]
    element = reduce(join, occupied or [one.element, other.element])
    items = None
    if one.items is not None and other.items is not None and len(one.items) == len(other.items):
        items = tuple(join(*pair, merge) for pair in zip(one.items, other.items))
    return Contents(one.kind, element, merge(None, one.length, other.length), items)


def holding(kind: Container, items: Sequence[TensorType], when_empty: TensorType = TensorType()) -> Contents:  # noqa: B008
    """The contents of a container that has exactly these items."""
    element = reduce(join, dict.fromkeys(items)) if items else when_empty
    listed = tuple(items) if len(items) <= MAX_TRACKED_ELEMENTS else None
    return Contents(kind, element._replace(values=None, span=None), len(items), listed)
