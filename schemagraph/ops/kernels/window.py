"""Windows that slide over spatial axes: convolutions and pools."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from schemagraph.ops import Code, Op, TensorType
from schemagraph.symbolic import Dim, Expr, at_least, ceildiv, divisible, floordiv, maximum, minimum


class Window(NamedTuple):
    """Each sequence has an entry for each spatial axis."""

    kernel: Sequence[Dim]
    strides: Sequence[int]
    dilations: Sequence[int]
    pads: Sequence[tuple[Dim, Dim]] | None
    """Before and after. None pads as much as makes the output `ceil(input / stride)`."""
    ceil: bool = False
    """Keep a last window that overhangs, provided that it starts inside the input or its front padding."""
    pads_front_more: bool = False
    """Where `pads` is None and the total is odd, whether the spare one goes before and not after."""

    @property
    def pads_before(self) -> list[Dim]:
        return [before for before, _ in self.pads or ()]

    @property
    def pads_after(self) -> list[Dim]:
        return [after for _, after in self.pads or ()]

    def reach(self, axis: int, positions: Dim) -> Dim:
        """How many elements of an axis lie under the window's first `positions`."""
        return (positions - 1) * self.strides[axis] + (self.kernel[axis] - 1) * self.dilations[axis] + 1

    def shared_out(self, padding: Dim) -> tuple[Dim, Dim]:
        """A total of padding, as the amounts before and after."""
        half = floordiv(padding, 2)
        return (padding - half, half) if self.pads_front_more else (half, padding - half)

    def explicit(self, sizes: Sequence[Dim], positions: Sequence[Dim]) -> "Window":
        """The same window with `pads` alone deciding that it takes `positions` along axes of `sizes`."""
        if self.pads is not None and not self.ceil:
            return self
        needed = [self.reach(axis, count) - size for axis, (size, count) in enumerate(zip(sizes, positions))]
        if self.pads is None:
            pads = [self.shared_out(maximum(total, 0)) for total in needed]
        else:
            pads = [
                (before, maximum(after, total - before)) for total, (before, after) in zip(needed, self.pads)
            ]
        return self._replace(pads=pads, ceil=False)


def _check(op: Op, rank: int, window: Window) -> None:
    values: Any
    for name, values in zip(("kernel", "strides", "dilations"), window):
        if len(values) != rank or (Expr not in map(type, values) and min(values, default=1) < 1):
            message = "the {} must be {} positive numbers, not {}"
            op.fail(Code.BAD_ATTRIBUTE, message, name, rank, values, attribute=name if op.get(name) else "")


def slide(op: Op, sizes: Sequence[Dim], window: Window) -> list[Dim]:
    """How many positions the window takes along each axis."""
    _check(op, len(sizes), window)
    if window.pads is None:
        return [ceildiv(size, stride) for size, stride in zip(sizes, window.strides)]
    counts = []
    for size, kernel, stride, dilation, (before, after) in zip(sizes, *window[:3], window.pads):
        extent = (kernel - 1) * dilation + 1
        slack = before + after - extent + stride + (stride - 1 if window.ceil else 0)
        count = size + slack if stride == 1 else floordiv(size + slack, stride)
        if (fits := at_least(count, 1)) is not True:
            message = "a window of {} does not fit a size of {} with padding of {} and {}"
            op.require(fits, Code.WINDOW_TOO_LARGE, message, extent, size, before, after)
        counts.append(minimum(count, ceildiv(size + before, stride)) if window.ceil else count)
    return counts


def unslide(
    op: Op, sizes: Sequence[Dim], window: Window, output_padding: Sequence[int] | None = None
) -> list[Dim]:
    """The spatial sizes after a transposed convolution."""
    _check(op, len(sizes), window)
    if window.pads is None:
        return [size * stride for size, stride in zip(sizes, window.strides)]
    results = []
    axes = zip(
        sizes,
        window.kernel,
        window.strides,
        window.dilations,
        window.pads,
        output_padding or [0] * len(sizes),
    )
    for size, kernel, stride, dilation, (before, after), extra in axes:
        result = (size - 1) * stride + ((kernel - 1) * dilation + 1 + extra - before - after)
        message = "padding of {} and {} leaves nothing of a size of {}"
        op.require(at_least(result, 1), Code.WINDOW_TOO_LARGE, message, before, after, size)
        results.append(result)
    return results


def require_channels(op: Op, x: TensorType, channels: Dim, weights: TensorType, expected: Dim) -> None:
    """Require that an input has the channels that its weights are for."""
    if channels != expected:
        message = "{} expects {} channels, but {} has {}"
        op.same(channels, expected, Code.CHANNEL_MISMATCH, message, weights, expected, x, channels)


def require_groups(op: Op, weights: TensorType, count: Dim, groups: Dim) -> None:
    """Require that `count` filters or channels are shared evenly among the groups."""
    if groups != 1:
        message = "{} has {} filters, which do not divide into {} groups"
        op.require(divisible(count, groups), Code.CHANNEL_MISMATCH, message, weights, count, groups)


def require_bias(op: Op, bias: TensorType | None, length: Dim) -> None:
    """Require that a bias, if present, has one value for each output channel."""
    op.expect(bias, [length], Code.BIAS_MISMATCH)
