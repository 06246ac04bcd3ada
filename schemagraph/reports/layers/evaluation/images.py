"""Ops on feature maps."""

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from schemagraph.ops.roles import is_channels_first, lettered_axes
from schemagraph.reports.layers.evaluation.kernel import Array, Call, Kernels, along, centred

_NEAR_HALF = 1e-6  # A position this close to a half is taken for one that float32 has missed.


def _channels_last(x: Array, layout: str) -> Array:
    return np.moveaxis(x, 1, -1) if is_channels_first(layout) else x


def _laid_out(x: Array, layout: str) -> Array:
    """The inverse of `_channels_last`."""
    return np.moveaxis(x, -1, 1) if is_channels_first(layout) else x


def _spatial_first(weights: Array, layout: str, *letters: str) -> Array:
    """A filter with its spatial axes in front, and then the two that `letters` name."""
    axes = dict(lettered_axes(layout))
    return np.moveaxis(weights, [axes[letter] for letter in letters], [-2, -1])


def _taps(window: Any, positions: Sequence[int]) -> Iterator[tuple[tuple[int, ...], tuple[slice, ...]]]:
    """Each element of a window, with the index of what lies under it at all the window's positions."""
    for tap in np.ndindex(*window.kernel):
        axes = zip(tap, window.dilations, window.strides, positions)
        cuts = (
            slice(at * gap, at * gap + (count - 1) * stride + 1, stride) for at, gap, stride, count in axes
        )
        yield tap, (slice(None), *cuts)


def _padded(x: Array, before: Sequence[int], after: Sequence[int], value: float = 0) -> Array:
    return np.pad(x, [(0, 0), *zip(before, after), (0, 0)], constant_values=value)


def _positions(window: Any, padded: Array) -> list[int]:
    axes = zip(padded.shape[1:], window.kernel, window.dilations, window.strides)
    return [(size - gap * (kernel - 1) - 1) // stride + 1 for size, kernel, gap, stride in axes]


def conv(
    call: Call, x: Array, weights: Array, bias: Array | None = None, *zero_points: Array | None
) -> Array:
    op, (x_zero, weight_zero) = call.op, (*zero_points, None, None)[:2]
    x = _padded(centred(_channels_last(x, op.layout), x_zero), op.window.pads_before, op.window.pads_after)
    letters = "CM" if "M" in op.filter_layout else "1O" if "1" in op.filter_layout else "IO"
    weights = centred(_spatial_first(weights, op.filter_layout, *letters), weight_zero)
    depth = x.shape[-1] // op.groups
    weights = weights.reshape(*op.window.kernel, depth, op.groups, -1)
    x = x.reshape(*x.shape[:-1], op.groups, depth)
    products = (
        np.einsum("...gi,igo->...go", x[under], weights[tap], optimize=True)
        for tap, under in _taps(op.window, _positions(op.window, x))
    )
    total: Any = sum(products)
    total = total.reshape(*total.shape[:-2], math.prod(total.shape[-2:]))
    return _laid_out(total if bias is None else total + bias, op.layout)


def conv_transpose(call: Call, x: Array, weights: Array, bias: Array | None = None) -> Array:
    op, window, x = call.op, call.op.window, _channels_last(x, call.op.layout)
    weights = _spatial_first(weights, op.filter_layout, "I", "O")
    weights = weights.reshape(*window.kernel, op.groups, -1, weights.shape[-1])
    batch, *positions, _ = x.shape
    axes = zip(positions, window.strides, window.dilations, window.kernel)
    sizes = [(count - 1) * stride + gap * (kernel - 1) + 1 for count, stride, gap, kernel in axes]
    total = np.zeros([batch, *sizes, op.groups, weights.shape[-1]], x.dtype)
    for tap, under in _taps(window, positions):
        total[under] += np.einsum(
            "...gi,gio->...go", x.reshape(*x.shape[:-1], *weights.shape[-3:-1]), weights[tap]
        )
    total = total.reshape(batch, *sizes, math.prod(total.shape[-2:]))
    added = [[max(-pad, 0) for pad in side] for side in (window.pads_before, window.pads_after)]
    total = _padded(total, added[0], added[1])
    cuts = zip(total.shape[1:], window.pads_before, window.pads_after)
    total = total[:, *(slice(max(before, 0), size - max(after, 0)) for size, before, after in cuts)]
    return _laid_out(total if bias is None else total + bias, op.layout)


_POOLS: dict[str, Callable[[Any, Array, tuple[int, ...], Any], Any]] = {
    "average": lambda op, values, axes, count: values.sum(axes) / count,
    "lp": lambda op, values, axes, count: (np.abs(values) ** op.p).sum(axes) ** (1 / op.p),
    "max": lambda op, values, axes, count: values.max(axes),
    "root_mean_square": lambda op, values, axes, count: np.sqrt(np.square(values).sum(axes) / count),
}


def pool(call: Call, x: Array) -> Array:
    op, window, x = call.op, call.op.window, _channels_last(x, call.op.layout).astype(np.float64)
    counted = np.ones((1, *x.shape[1:-1], 1))
    if op.counts_padding:
        own = np.subtract(window.pads_after, op.overhang).tolist()
        counted = _padded(_padded(counted, window.pads_before, own, 1), [0] * len(own), op.overhang)
    else:
        counted = _padded(counted, window.pads_before, window.pads_after)
    x = _padded(x, window.pads_before, window.pads_after, -np.inf if op.function == "max" else 0)
    taps = [under for _, under in _taps(window, _positions(window, x))]
    count = np.maximum(sum(counted[under] for under in taps), 1)
    return _laid_out(_POOLS[op.function](op, np.stack([x[under] for under in taps]), (0,), count), op.layout)


def global_pool(call: Call, x: Array) -> Array:
    x = _channels_last(x, call.op.layout)
    spatial = tuple(range(1, x.ndim - 1))
    pooled: Array = _POOLS[call.op.function](call.op, x, spatial, math.prod(x.shape[1:-1]))
    return _laid_out(np.expand_dims(pooled, spatial), call.op.layout) if call.op.keeps_axes else pooled


def depth_to_space(call: Call, x: Array) -> Array:
    op, x = call.op, _channels_last(x, call.op.layout)
    batch, height, width, channels = x.shape
    depth = channels // op.block**2
    if op.channels_outermost:
        x = np.moveaxis(x.reshape(batch, height, width, depth, op.block, op.block), 3, -1)
    blocks = x.reshape(batch, height, width, op.block, op.block, depth).swapaxes(2, 3)
    return _laid_out(blocks.reshape(batch, height * op.block, width * op.block, depth), op.layout)


def space_to_depth(call: Call, x: Array) -> Array:
    op, x = call.op, _channels_last(x, call.op.layout)
    batch, rows, columns, depth = x.shape[0], x.shape[1] // op.block, x.shape[2] // op.block, x.shape[3]
    blocks = x.reshape(batch, rows, op.block, columns, op.block, depth).swapaxes(2, 3)
    blocks = np.moveaxis(blocks, -1, 3) if op.channels_outermost else blocks
    return _laid_out(blocks.reshape(batch, rows, columns, depth * op.block**2), op.layout)


def space_to_batch(call: Call, x: Array) -> Array:
    op = call.op
    x = np.pad(x, [(0, 0), *zip(op.before, op.after), *[(0, 0)] * (x.ndim - 1 - len(op.block))])
    return np.concatenate([x[under] for under in _block_positions(op.block)])


def batch_to_space(call: Call, x: Array) -> Array:
    op, parts = call.op, np.split(x, math.prod(call.op.block))
    sizes = np.multiply(x.shape[1 : 1 + len(op.block)], op.block)
    whole = np.empty((len(parts[0]), *sizes, *x.shape[1 + len(op.block) :]), x.dtype)
    for under, part in zip(_block_positions(op.block), parts):
        whole[under] = part
    return whole[:, *(slice(before, size - after) for size, before, after in zip(sizes, op.before, op.after))]


def _block_positions(block: Sequence[int]) -> Iterator[tuple[slice, ...]]:
    for position in np.ndindex(*block):
        yield slice(None), *(slice(at, None, size) for at, size in zip(position, block))


def resize(call: Call, x: Array) -> Array:
    for axis, (old, new) in enumerate(zip(x.shape, call.shape)):
        scale = np.float32(call.op.scales[axis] if call.op.scales else new / (old or 1))
        if old != new or scale != 1:
            x = _resampled(call.op, x, axis, _coordinates(call.op.coordinates, old, new, scale), scale)
    return x


def _coordinates(mode: str, old: int, new: int, scale: np.float32) -> Any:
    """Where in the input each position of the output lies. Runtimes work this out in float32."""
    positions = np.arange(new, dtype=np.float32)
    if new == 1 and mode in ("align_corners", "half_pixel_unless_single"):
        return positions
    if mode == "align_corners":
        return positions * (old - 1) / (new - 1)
    if mode == "asymmetric":
        return positions / scale
    if mode == "half_pixel_symmetric":
        shift = old / 2 * (1 - new / (scale * old))
        return (shift + (positions.astype(np.float64) + 0.5) / scale - 0.5).astype(np.float32)
    return (positions + 0.5) / scale - (0 if mode == "pixel_end" else 0.5)


def _resampled(op: Any, x: Array, axis: int, at: Array, scale: np.float32) -> Any:
    size = x.shape[axis]
    if op.mode == "nearest":
        rounded = {
            "floor": np.floor(at),
            "ceil": np.ceil(at),
            "round_prefer_floor": np.ceil(at.astype(np.float64) - 0.5 - _NEAR_HALF),
            "round_prefer_ceil": np.floor(at.astype(np.float64) + 0.5 + _NEAR_HALF),
        }[op.rounding]
        return x.take(rounded.astype(np.int64), axis, mode="clip")
    narrowing = min(float(scale), 1) if op.antialias else 1
    reach = math.ceil((1 if op.mode == "linear" else 2) / narrowing)
    sources = np.floor(at).astype(np.int64) + np.arange(1 - reach, reach + 1)[:, None]
    weights = _interpolation_kernel(op.mode, op.cubic_coefficient, np.abs(sources - at) * narrowing)
    weights = weights * ((sources >= 0) & (sources < size)) if op.excludes_outside else weights
    weights /= weights.sum(0)
    return sum(
        x.take(own, axis, mode="clip") * along(weight, axis, x.ndim) for own, weight in zip(sources, weights)
    )


def _interpolation_kernel(mode: str, a: float, distance: Array) -> Any:
    """An element's weight, where `a` is the coefficient of a cubic kernel."""
    if mode == "linear":
        return np.maximum(1 - distance, 0)
    near, far = np.polyval([a + 2, -a - 3, 0, 1], distance), a * np.polyval([1, -5, 8, -4], distance)
    return np.select([distance <= 1, distance < 2], [near, far])


def grid_sample(call: Call, x: Array, grid: Array) -> Any:
    taps = [_samples(call.op, grid[..., -1 - axis], size) for axis, size in enumerate(x.shape[2:])]
    entries, x = along(np.arange(len(x)), 0, grid.ndim - 1), np.moveaxis(x, 1, -1)
    total: Any = 0
    for corner in itertools.product(*taps):
        sources, weights = zip(*corner)
        total += x[entries, *sources] * np.expand_dims(math.prod(weights), -1)
    return np.moveaxis(total, -1, 1)


def _samples(op: Any, coordinates: Array, size: int) -> list[tuple[Array, Array]]:
    """Along one axis, the elements that the points read, each with its weights."""
    at = (coordinates + 1) / 2 * (size - 1) if op.aligns_corners else ((coordinates + 1) * size - 1) / 2
    if op.mode == "nearest":
        taps = [(np.rint(at), np.ones_like(at))]
    else:
        near = [np.floor(at) + step for step in (range(2) if op.mode == "linear" else range(-1, 3))]
        taps = [(each, _interpolation_kernel(op.mode, -0.75, np.abs(each - at))) for each in near]
    if op.padding in ("reflect", "symmetric"):
        period = np.pad(
            np.arange(size), (0, size if op.padding == "symmetric" else max(size - 2, 0)), op.padding
        )
        return [(period.take(each.astype(np.int64), mode="wrap"), weights) for each, weights in taps]
    is_edge = op.padding == "edge"
    return [
        (each.clip(0, size - 1).astype(np.int64), weights * (is_edge | ((each >= 0) & (each < size))))
        for each, weights in taps
    ]


KERNELS: Kernels = {
    each.__name__: each
    for each in (
        conv, conv_transpose, pool, global_pool, resize, grid_sample,
        depth_to_space, space_to_depth, space_to_batch, batch_to_space,
    )
}  # fmt: skip
