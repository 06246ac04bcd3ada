"""Convolutions: plain, grouped, depthwise and transposed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from schemagraph.ir.types import DataType
from schemagraph.ops import Op, TensorType, roles, tensor
from schemagraph.ops.kernels.features import require_grouped, slid
from schemagraph.ops.kernels.window import require_bias, require_channels, require_groups, unslide
from schemagraph.ops.roles import Uses, lettered_axes, spelled_out
from schemagraph.ops.view import view_class
from schemagraph.ops.views.windowed import Windowed
from schemagraph.symbolic import UNKNOWN, Dim, floordiv, maximum, product


@view_class
class Convolution(Windowed):
    """The operands are a feature map, a filter and an optional bias."""

    filter_layout: str
    """Such as `OI*` or `*IO`; for a depthwise filter, `*CM` or `1*O`. See `ir.views` for the letters."""
    groups: Dim | None = 1
    """None where the shapes imply it."""

    def filter_sizes(self, weights: TensorType | None) -> dict[str, Dim]:
        """The sizes of a filter's axes other than the spatial ones, by their letters."""
        axes = lettered_axes(self.filter_layout)
        if weights is None or weights.shape is None or len(weights.shape) < len(axes):
            return {letter: UNKNOWN for letter, _ in axes}
        return {letter: weights.shape[axis] for letter, axis in axes}

    def _with_letters(self) -> Self:
        rank = len(self.window.kernel)
        return replace(
            self, layout=spelled_out(self.layout, rank), filter_layout=spelled_out(self.filter_layout, rank)
        )


@view_class
class Conv(Convolution):
    """After the bias may come the zero points of the feature map and of the filter."""

    DEFAULT_OPERANDS = (0, 1, 2)

    dtype: DataType | None = None
    """Of the result, where it is not the feature map's."""

    def outputs(
        self, op: Op, x: TensorType, weights: TensorType, bias: TensorType | None = None, *zeros: object
    ) -> TensorType:
        feature = self.feature(op, x)
        op.shape(weights, len(feature.spatial) + 2)
        channels, sizes = feature.channels, self.filter_sizes(weights)
        filters = product([sizes["C"], sizes["M"]]) if "M" in sizes else sizes["O"]
        if "M" in sizes:
            require_channels(op, x, channels, weights, sizes["C"])
        elif "1" in sizes:
            require_groups(op, weights, filters, channels)
        elif self.groups is None:
            require_grouped(op, x, channels, weights, sizes["I"], filters)
        else:
            require_channels(op, x, channels, weights, sizes["I"] * self.groups)
            require_groups(op, weights, filters, self.groups)
        require_bias(op, bias, filters)
        return tensor(self.dtype or x.dtype, slid(op, feature, self.window, filters))

    def roles(self, uses: Uses) -> None:
        groups = self._group_count(uses.input(0), uses.input(1))
        roles.convolution(uses, self.layout, self.filter_layout, groups)

    def explicit(self, operands: Sequence[TensorType | None], results: Sequence[TensorType]) -> Self:
        x, weights = operands[:2]
        window = self.window.explicit(self.spatial_sizes(x), self.spatial_sizes(results[0]))
        return replace(self._with_letters(), window=window, groups=self._group_count(x, weights))

    def _group_count(self, x: TensorType | None, weights: TensorType | None) -> Dim:
        sizes = self.filter_sizes(weights)
        if "I" in sizes and self.groups is not None:
            return self.groups
        if x is None or x.shape is None:
            return sizes.get("C", UNKNOWN)
        channels = x.shape[1 if roles.is_channels_first(self.layout) else -1]
        return sizes.get("C") or floordiv(channels, sizes.get("I", 1))

    @property
    def kind(self) -> str:
        return "conv"


@view_class
class ConvTranspose(Convolution):
    """The filter's `I` axis has the feature map's channels, and its `O` axis one group's results."""

    DEFAULT_OPERANDS = (0, 1, 2)

    output_padding: Sequence[int] | None = None
    """How much is added at the end of each spatial axis."""

    def outputs(
        self, op: Op, x: TensorType, weights: TensorType, bias: TensorType | None = None
    ) -> TensorType:
        feature, channels = self.feature(op, x), self.checked_channels(op, x, weights, bias)
        spatial = unslide(op, feature.spatial, self.window, self.output_padding)
        return x.with_shape(feature._replace(spatial=spatial, channels=channels).dims)

    def checked_channels(self, op: Op, x: TensorType, weights: TensorType, bias: TensorType | None) -> Dim:
        """The result's channels, after checking that the operands agree on them."""
        sizes, groups = self.filter_sizes(weights), self.groups or 1
        require_channels(op, x, self.feature(op, x).channels, weights, sizes["I"])
        require_groups(op, weights, sizes["I"], groups)
        require_bias(op, bias, sizes["O"] * groups)
        return sizes["O"] * groups

    def roles(self, uses: Uses) -> None:
        layout = self.filter_layout
        if self.groups != 1 and self.filter_sizes(uses.input(1)).get("I") == self.groups:
            layout = layout.replace("I", "C").replace("O", "M")
        roles.convolution(uses, self.layout, layout, groups=1)

    def explicit(self, operands: Sequence[TensorType | None], results: Sequence[TensorType]) -> Self:
        """A negative pad adds to the result, which is what `output_padding` becomes."""
        window, pads = self.window, []
        sizes = zip(self.spatial_sizes(operands[0]), self.spatial_sizes(results[0]))
        for axis, (size, result) in enumerate(sizes):
            trimmed = window.reach(axis, size) - result
            if window.pads is None:
                added = self.output_padding[axis] if self.output_padding else 0
                before, _ = window.shared_out(maximum(trimmed + added, 0))
            else:
                before, _ = window.pads[axis]
            pads.append((before, trimmed - before))
        return replace(self._with_letters(), window=window._replace(pads=pads))

    @property
    def kind(self) -> str:
        return "conv_transpose"
