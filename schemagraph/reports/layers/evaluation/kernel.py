"""What the NumPy kernels have in common."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from schemagraph.ir.types import TensorInfo

Array = NDArray[Any]


class Call(NamedTuple):
    """A kernel's first argument. The layer's inputs follow it."""

    op: Any
    """The record from `ir.layer`."""
    result: TensorInfo

    @property
    def shape(self) -> Any:
        return self.result.shape


Kernels = dict[str, Callable[..., Any]]
"""By the name of the op's field in `Layer`. One with several results returns a list."""


def along(vector: Array | Sequence[float], axis: int, rank: int) -> Array:
    """A vector, shaped to broadcast along one axis of a tensor. A single element broadcasts along all."""
    return np.reshape(vector, [-1 if at == axis else 1 for at in range(rank)])


def centred(x: Array, zero_point: Array | None) -> Array:
    """Integers widened for a sum of products, less their zero point. Floats stay as they are."""
    wide = x.astype(np.int64) if x.dtype.kind in "iu" else x
    return wide if zero_point is None else wide - zero_point
