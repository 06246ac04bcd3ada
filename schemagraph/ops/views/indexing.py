"""Ops that pick or place elements by index. A negative index counts from the end."""

from collections.abc import Sequence
from typing import Literal, Self

from schemagraph.ir.types import DataType
from schemagraph.ops import Op, TensorType, tensor
from schemagraph.ops.kernels import indexing
from schemagraph.ops.view import AlongAxis, View, view_class
from schemagraph.symbolic import Dim

ScatterFunction = Literal["replace", "add", "subtract", "multiply", "maximum", "minimum"]


@view_class
class Gather(AlongAxis):
    """Whole slices of the data. The first `batch_axes` of the data and the indices run together."""

    DEFAULT_OPERANDS = (0, 1)

    batch_axes: int = 0
    allows_negative: bool = True

    def outputs(self, op: Op, data: TensorType, indices: TensorType) -> TensorType:
        return indexing.gather(op, data, indices, self.axis, self.batch_axes, negative=self.allows_negative)

    @property
    def kind(self) -> str:
        return "gather"


class GatherElements(AlongAxis):
    """One element of the data for each index, which replaces the position along `axis`."""

    DEFAULT_OPERANDS = (0, 1)

    def outputs(self, op: Op, data: TensorType, indices: TensorType) -> TensorType:
        return indexing.gather_elements(op, data, indices, self.axis)


@view_class
class GatherNd(View):
    """Slices of the data. The last axis of the indices holds positions along its axes after the batch."""

    DEFAULT_OPERANDS = (0, 1)

    batch_axes: int = 0

    def outputs(self, op: Op, data: TensorType, indices: TensorType) -> TensorType:
        return indexing.gather_nd(op, data, indices, self.batch_axes)


@view_class
class ScatterElements(AlongAxis):
    """The data, with the updates combined into the elements that `GatherElements` would pick."""

    DEFAULT_OPERANDS = (0, 1, 2)

    function: ScatterFunction = "replace"


@view_class
class ScatterNd(View):
    """The data, with the updates combined into the slices that `GatherNd` would pick."""

    DEFAULT_OPERANDS = (0, 1, 2)

    function: ScatterFunction = "replace"


class NonZero(View):
    """The positions of the elements that are not zero, with a row for each axis."""

    def outputs(self, op: Op, x: TensorType) -> TensorType:
        return tensor(DataType.INT64, [len(op.shape(x)), indexing.count_nonzero(op, x)])


@view_class
class OneHot(AlongAxis):
    """Each index picks one of `depth` elements along a new axis. The values for on and off may follow."""

    DEFAULT_OPERANDS = (0, 1, 2)

    depth: Dim
    dtype: DataType | None
    """Of the result."""
    allows_negative: bool = False

    def outputs(self, op: Op, indices: TensorType, *values: TensorType | None) -> TensorType:
        return indexing.one_hot(op, indices, self.depth, self.axis, self.dtype)

    def explicit(self, operands: Sequence[TensorType | None], results: Sequence[TensorType]) -> Self:
        return super().explicit(results, results)  # The axis is one of the result's.
