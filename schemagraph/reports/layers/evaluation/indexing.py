"""Ops that make tensors, or move their elements."""

from typing import Any

import numpy as np

from schemagraph.reports.layers.evaluation.kernel import Array, Call, Kernels, along

_COMBINE = {
    "add": np.add,
    "subtract": np.subtract,
    "multiply": np.multiply,
    "maximum": np.maximum,
    "minimum": np.minimum,
}


def slice_of(call: Call, x: Array) -> Array:
    for axis, (start, step, size) in enumerate(zip(call.op.starts, call.op.steps, call.op.sizes)):
        x = x[(slice(None),) * axis + (slice(start, None, step),)][(slice(None),) * axis + (slice(size),)]
    return x


def pad(call: Call, x: Array, value: Array | None = None) -> Array:
    op = call.op
    added = [(max(before, 0), max(after, 0)) for before, after in zip(op.before, op.after)]
    kept = tuple(slice(max(-before, 0), min(after, 0) or None) for before, after in zip(op.before, op.after))
    if not added:
        return x
    if op.mode == "constant":
        return np.pad(x, added, constant_values=op.value if value is None else value.item())[kept]
    return np.pad(x[kept], added, op.mode)


def gather(call: Call, data: Array, indices: Array) -> Array:
    axis, count = call.op.axis, call.op.batch_axes
    if not count:
        return data.take(indices, axis)
    picked = np.array([data[at].take(indices[at], axis - count) for at in np.ndindex(data.shape[:count])])
    return picked.reshape(data.shape[:count] + picked.shape[1:])


def _element_positions(indices: Array, axis: int) -> tuple[Array, ...]:
    grid = np.indices(indices.shape, sparse=True)
    return (*grid[:axis], indices, *grid[axis + 1 :])


def _slice_positions(indices: Array, batch_axes: int = 0) -> tuple[Array, ...]:
    return (*np.indices(indices.shape[:-1], sparse=True)[:batch_axes], *np.moveaxis(indices, -1, 0))


def gather_nd(call: Call, data: Array, indices: Array) -> Any:
    """A new first axis is indexed too, so that an index of no axes picks the whole tensor."""
    first = np.zeros(indices.shape[:-1], np.int64)
    return data[None][first, *_slice_positions(indices, call.op.batch_axes)]


def _scattered(call: Call, data: Array, positions: tuple[Array, ...], updates: Array) -> Array:
    result = data.copy()
    if call.op.function == "replace":
        result[positions] = updates
    else:
        _COMBINE[call.op.function].at(result, positions, updates)
    return result


def triangle(call: Call, x: Array, diagonal: Array | None = None) -> Array:
    return (np.triu if call.op.keeps_upper else np.tril)(x, 0 if diagonal is None else diagonal.item())


def arange(call: Call, start: Array, step: Array | None = None) -> Any:
    return start.item() + np.arange(call.shape[0]) * (1 if step is None else step.item())


def one_hot(call: Call, indices: Array, on: Array | None = None, off: Array | None = None) -> Array:
    op, indices = call.op, np.expand_dims(indices.astype(np.int64), call.op.axis)
    indices = np.where(indices < 0, indices + op.depth, indices) if op.allows_negative else indices
    is_on = indices == along(np.arange(op.depth), op.axis, indices.ndim)
    return np.where(is_on, 1 if on is None else on, 0 if off is None else off)


KERNELS: Kernels = {
    "broadcast": lambda call, x: np.broadcast_to(x, call.shape),
    "concat": lambda call, *parts: np.concatenate(parts, call.op.axis),
    "fill": lambda call: np.full(call.shape, call.op.value),
    "gather": gather,
    "gather_elements": lambda call, data, indices: data[_element_positions(indices, call.op.axis)],
    "gather_nd": gather_nd,
    "non_zero": lambda call, x: np.array(np.nonzero(x)),
    "one_hot": one_hot,
    "pad": pad,
    "range": arange,
    "reshape": lambda call, x: x.reshape(call.shape),
    "scatter_elements": lambda call, data, indices, updates: _scattered(
        call, data, _element_positions(indices, call.op.axis), updates
    ),
    "scatter_nd": lambda call, data, indices, updates: _scattered(
        call, data, _slice_positions(indices), updates
    ),
    "sizes": lambda call, *operands: np.array(call.op.values, np.int64),
    "slice": slice_of,
    "split": lambda call, x: np.split(x, np.cumsum(call.op.sizes[:-1], dtype=np.int64), call.op.axis),
    "tile": lambda call, x: np.tile(x, [new // (old or 1) for old, new in zip(x.shape, call.shape)]),
    "transpose": lambda call, x: x.transpose(call.op.order),
    "triangle": triangle,
}
