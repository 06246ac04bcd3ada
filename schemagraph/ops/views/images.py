"""Ops that resample a feature map, or trade its spatial axes for others."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, Self

from schemagraph.ops import Op, TensorType, roles
from schemagraph.ops.kernels import blocks
from schemagraph.ops.kernels.features import Feature
from schemagraph.ops.roles import Uses, is_channels_first, spelled_out
from schemagraph.ops.view import View, view_class
from schemagraph.symbolic import Dim

Coordinates = Literal[
    "align_corners",
    "asymmetric",
    "half_pixel",
    "half_pixel_symmetric",
    "half_pixel_unless_single",
    "pixel_end",
]
Rounding = Literal["", "ceil", "floor", "round_prefer_ceil", "round_prefer_floor"]


@view_class
class Resize(View):
    """Resamples its operand to the shape that the rule gives."""

    NEEDS_RESULT_SHAPE = True

    mode: Literal["nearest", "linear", "cubic"]
    coordinates: Coordinates
    rounding: Rounding = ""
    """Only in `nearest` mode."""
    scales: Sequence[float] = ()
    """One for each axis, where positions do not follow from the ratio of the sizes."""
    cubic_coefficient: float = 0.0
    excludes_outside: bool = False
    antialias: bool = False
    layout: str = ""
    """Set where the op is only for feature maps."""

    def roles(self, uses: Uses) -> None:
        if self.layout:
            roles.feature_map(uses, self.layout)
        else:
            roles.through(uses)

    def explicit(self, operands: Sequence[TensorType | None], results: Sequence[TensorType]) -> Self:
        """Drops the scales if they are exactly the ratios of the sizes."""
        before, after = (x and x.shape for x in (operands[0], results[0]))
        ratios = [scale.as_integer_ratio() for scale in self.scales]
        if (
            before
            and after
            and all(old * up == new * down for old, new, (up, down) in zip(before, after, ratios))
        ):
            return replace(self, scales=())
        return self

    @property
    def kind(self) -> str:
        return "resize"


@view_class
class _DepthBlocks(View):
    """Trades square blocks of a feature map with two spatial axes for channels."""

    block: int
    layout: str
    channels_outermost: bool = False
    """Whether the deep side's channels run as (channel, row, column), and not as (row, column, channel)."""

    def outputs(self, op: Op, x: TensorType) -> TensorType:
        feature = Feature.of(op.shape(x, 4), is_channels_first(self.layout))
        trade = blocks.depth_to_space if isinstance(self, DepthToSpace) else blocks.space_to_depth
        height, width = feature.spatial
        *spatial, channels = trade(op, x, self.block, height=height, width=width, depth=feature.channels)
        return x.with_shape(feature._replace(spatial=spatial, channels=channels).dims)

    def roles(self, uses: Uses) -> None:
        roles.feature_map(uses, self.layout)

    def explicit(self, operands: Sequence[TensorType | None], results: Sequence[TensorType]) -> Self:
        return replace(self, layout=spelled_out(self.layout, 2))


class DepthToSpace(_DepthBlocks):
    """Each pixel's channels become a block."""


class SpaceToDepth(_DepthBlocks):
    """Each block becomes one pixel's channels."""


@view_class
class _BatchBlocks(View):
    """Trades blocks of the axes after the batch for entries of the batch. The rule gives the type."""

    block: Sequence[Dim]
    before: Sequence[Dim]
    after: Sequence[Dim]

    def roles(self, uses: Uses) -> None:
        roles.through(uses)


class SpaceToBatch(_BatchBlocks):
    """Pads with zeros, then makes an entry of the batch of each position within a block."""


class BatchToSpace(_BatchBlocks):
    """The inverse of `SpaceToBatch`: `before` and `after` are cropped."""
