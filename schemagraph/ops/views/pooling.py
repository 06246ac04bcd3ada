"""Pools."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from schemagraph.ops import Op, TensorType, roles
from schemagraph.ops.kernels.features import Feature, slid
from schemagraph.ops.roles import Uses, is_channels_first, spelled_out
from schemagraph.ops.view import View, view_class
from schemagraph.ops.views.windowed import Windowed
from schemagraph.symbolic import Dim


@view_class
class Pool(Windowed):
    """Reduces each window of each channel to one value."""

    function: str
    """Such as `max` or `average`."""
    counts_padding: bool = False
    """Whether an average counts the padding, as zeros."""
    p: int = 0
    """The power in an `lp` pool."""
    overhang: Sequence[Dim] = ()
    """Set by `explicit`: the part of the padding after each axis that even `counts_padding` leaves out."""

    def outputs(self, op: Op, x: TensorType) -> TensorType:
        return x.with_shape(slid(op, self.feature(op, x), self.window))

    def roles(self, uses: Uses) -> None:
        roles.feature_map(uses, self.layout)

    def explicit(self, operands: Sequence[TensorType | None], results: Sequence[TensorType]) -> Self:
        window = self.window.explicit(self.spatial_sizes(operands[0]), self.spatial_sizes(results[0]))
        stated = self.window.pads or window.pads or ()
        overhang = [after - own for after, (_, own) in zip(window.pads_after, stated)]
        counts_padding = self.counts_padding and any(pair != (0, 0) for pair in stated)
        return replace(
            self,
            window=window,
            layout=spelled_out(self.layout, len(window.kernel)),
            counts_padding=counts_padding,
            overhang=overhang if counts_padding else (),
        )

    @property
    def kind(self) -> str:
        return "lp_pool" if self.function == "root_mean_square" else f"{self.function}_pool"


@view_class
class GlobalPool(View):
    """Reduces all the spatial positions of each channel to one value."""

    layout: str
    function: str
    p: int = 0
    keeps_axes: bool = True
    """Whether the result has the spatial axes, with size 1."""
    spatial_axes: Sequence[int] | None = None
    """Set by `explicit`."""

    def outputs(self, op: Op, x: TensorType) -> TensorType:
        feature = Feature.of(op.shape(x, at_least=3), is_channels_first(self.layout))
        return x.with_shape(feature._replace(spatial=[1] * len(feature.spatial) * self.keeps_axes).dims)

    def roles(self, uses: Uses) -> None:
        roles.feature_map(uses, self.layout)

    def explicit(self, operands: Sequence[TensorType | None], results: Sequence[TensorType]) -> Self:
        if not (x := operands[0]) or x.shape is None:
            return replace(self, is_partial=True)
        count, first = len(x.shape) - 2, 1 + is_channels_first(self.layout)
        return replace(self, layout=spelled_out(self.layout, count), spatial_axes=range(first, first + count))

    @property
    def kind(self) -> str:
        return {"max": "reduce_max", "average": "mean"}.get(self.function, "")

    @property
    def working_axes(self) -> Sequence[int] | None:
        return self.spatial_axes
