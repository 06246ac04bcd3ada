"""Moves the elements of small tensors about. They are flat tuples in row-major order."""

import math
from collections.abc import Iterable, Sequence
from typing import Any, TypeGuard

from schemagraph.limits import MAX_FOLDED_ELEMENTS
from schemagraph.ops.types import TensorType
from schemagraph.symbolic import Dim


def is_small(shape: Sequence[Dim] | None) -> TypeGuard[Sequence[int]]:
    """True when a tensor of this shape is worth computing."""
    count = 1
    for dim in shape or ():
        if not isinstance(dim, int) or not 0 <= dim <= MAX_FOLDED_ELEMENTS:
            return False
        count *= dim
    return shape is not None and count <= MAX_FOLDED_ELEMENTS


def fixed_shape(x: TensorType) -> tuple[int, ...]:
    """The shape of a tensor whose values are known, which is all numbers."""
    return x.shape  # type: ignore[return-value]


def take(
    x: TensorType, indices: Sequence[Iterable[int]], order: Sequence[int] | None = None
) -> tuple[Any, ...]:
    """The elements at every combination of `indices`, which has a list for each axis, visited in `order`."""
    assert x.values is not None
    shape = fixed_shape(x)
    offsets = [0]
    for axis in range(len(shape)) if order is None else order:
        stride = math.prod(shape[axis + 1 :])
        steps = [index * stride for index in indices[axis]]
        offsets = [offset + step for offset in offsets for step in steps]
    return tuple([x.values[offset] for offset in offsets])


def repeated(x: TensorType, shape: Sequence[int]) -> tuple[Any, ...]:
    """The elements of `x`, broadcast or tiled up to `shape`."""
    assert x.values is not None
    count = math.prod(shape)
    if len(x.values) == count or not count:
        return x.values[:count]
    if len(x.values) == 1:
        return x.values * count
    own = fixed_shape(x)
    trailing = shape[len(shape) - len(own) :]
    block = take(x, [[index % size for index in range(target)] for size, target in zip(own, trailing)])
    return block * (count // len(block))
