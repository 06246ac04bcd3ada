"""Convolutions and pools with SAME or VALID padding, whether the channels come first or last."""

from collections.abc import Sequence
from typing import NamedTuple

from schemagraph.ops import Code, Dims, Op, TensorType
from schemagraph.ops.kernels.window import Window, require_groups, slide
from schemagraph.symbolic import Dim, all_of, at_least, divisible, floordiv


class Feature(NamedTuple):
    """The axes of a feature map, by what they mean."""

    batch: Dim
    spatial: Sequence[Dim]
    channels: Dim
    channels_first: bool = False

    @classmethod
    def of(cls, dims: Sequence[Dim], channels_first: bool = False) -> "Feature":
        """Read a shape, or any list that has an entry for each axis."""
        if channels_first:
            return cls(dims[0], dims[2:], dims[1], True)
        return cls(dims[0], dims[1:-1], dims[-1])

    @property
    def dims(self) -> Dims:
        """The shape, in the order in which it was read."""
        if self.channels_first:
            return (self.batch, self.channels, *self.spatial)
        return (self.batch, *self.spatial, self.channels)


def window(
    kernel: Sequence[Dim], strides: Sequence[int], dilations: Sequence[int] | None, *, same: bool
) -> Window:
    """A window with SAME padding, or else with none."""
    return Window(kernel, strides, dilations or (1,) * len(kernel), None if same else [(0, 0)] * len(kernel))


def slid(op: Op, feature: Feature, over: Window, channels: Dim | None = None) -> Dims:
    """The shape after a window slides over `feature`. The channels pass through unless they are given."""
    depth = feature.channels if channels is None else channels
    return Feature(feature.batch, slide(op, feature.spatial, over), depth, feature.channels_first).dims


def require_grouped(
    op: Op, x: TensorType, channels: Dim, weights: TensorType, depth: Dim, filters: Dim
) -> None:
    """For a convolution that has as many groups as its filters' depth goes into its input's channels."""
    if channels != depth:
        fits = all_of(
            [at_least(depth, 1), at_least(channels, depth), depth != 0 and divisible(channels, depth)]
        )
        message = "{} expects {} channels or a multiple, but {} has {}"
        op.require(fits, Code.CHANNEL_MISMATCH, message, weights, depth, x, channels)
        require_groups(op, weights, filters, floordiv(channels, depth))
