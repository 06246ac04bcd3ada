"""Ops that pick or place elements by index. A negative index counts from the end."""

from typing import Literal

from schemagraph.ops import Op, TensorType
from schemagraph.ops.kernels import indexing
from schemagraph.ops.view import AlongAxis, View, view_class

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


@view_class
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
