"""Normalisations and softmax."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, Self

from schemagraph.ops import Op, TensorType, roles
from schemagraph.ops.roles import Uses
from schemagraph.ops.view import AlongAxis, View, counted_from_front, view_class

NORMALIZATIONS = ("batch_norm", "group_norm", "instance_norm", "l1_norm", "l2_norm", "layer_norm", "rms_norm")
"""Each is also a kind of op."""


def _feature_layout(channel_axis: int) -> str:
    return "NC*" if channel_axis == 1 else "N*C"


@view_class
class Normalize(View):
    """One of `NORMALIZATIONS`, with an optional scale and bias. A batch norm then has a mean and variance."""

    DEFAULT_OPERANDS = (0, 1, 2, 3, 4)

    function: str
    epsilon: float
    axes: Sequence[int] | None = ()
    """Those that the statistics are taken over. With a `channel_axis`, `explicit` works them out."""
    channel_axis: int | None = None
    """Set where the other operands are vectors along one axis, and do not broadcast."""
    groups: int = 0

    def outputs(self, op: Op, x: TensorType, *parameters: TensorType | None) -> TensorType:
        return x.with_shape(x.shape)

    def roles(self, uses: Uses) -> None:
        if self.channel_axis is None:
            roles.through(uses, bias=2)
        else:
            roles.feature_map(uses, _feature_layout(self.channel_axis), bias=2)

    def explicit(self, operands: Sequence[TensorType | None], results: Sequence[TensorType]) -> Self:
        if not (x := operands[0]) or x.shape is None:
            return replace(self, axes=None, is_partial=True)
        if self.channel_axis is None:
            return replace(self, axes=counted_from_front(self.axes, x))
        channel_axis = self.channel_axis % len(x.shape)
        spatial = [axis for axis in range(1, len(x.shape)) if axis != channel_axis]
        return replace(self, channel_axis=channel_axis, axes=() if self.function == "batch_norm" else spatial)

    @property
    def kind(self) -> str:
        return self.function

    @property
    def working_axes(self) -> Sequence[int] | None:
        return self.axes


@view_class
class LocalResponseNorm(AlongAxis):
    """`x / (bias + alpha * s) ** beta`, where `s` sums the squares of nearby channels."""

    before: int
    after: int
    bias: float
    alpha: float
    beta: float

    def outputs(self, op: Op, x: TensorType) -> TensorType:
        return x.with_shape(x.shape)

    def roles(self, uses: Uses) -> None:
        roles.feature_map(uses, _feature_layout(self.axis))


@view_class
class Softmax(View):
    """`exp(beta * x)`, divided by its sum over `axes`."""

    axes: Sequence[int] | None
    """None if they are not known."""
    function: Literal["softmax", "log_softmax"] = "softmax"
    beta: float = 1.0

    def outputs(self, op: Op, x: TensorType) -> TensorType:
        if x.shape is not None:
            op.axes(self.axes or (), len(x.shape), "axis")
        return x.with_shape(x.shape)

    def roles(self, uses: Uses) -> None:
        roles.through(uses)

    def explicit(self, operands: Sequence[TensorType | None], results: Sequence[TensorType]) -> Self:
        axes = counted_from_front(self.axes, operands[0])
        return replace(self, axes=axes, is_partial=self.is_partial or axes is None)

    @property
    def kind(self) -> str:
        return self.function

    @property
    def working_axes(self) -> Sequence[int] | None:
        return self.axes
