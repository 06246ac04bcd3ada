"""Attention, rotary embeddings and caches."""

from typing import Any

import numpy as np

from schemagraph.reports.layers.evaluation.kernel import Array, Call, Kernels, along


def _unpacked(x: Array, heads: int) -> Array:
    return x.reshape(*x.shape[:2], heads, x.shape[2] // heads).swapaxes(1, 2) if x.ndim == 3 else x


def _packed_like(given: Array, x: Array) -> Array:
    return x.swapaxes(1, 2).reshape(*given.shape[:2], x.shape[1] * x.shape[3]) if given.ndim == 3 else x


def attention(call: Call, query: Array, key: Array, value: Array, *others: Array | None) -> Array:
    op, (mask, starts, lengths, sinks) = call.op, (*others, None, None, None, None)[:4]
    key, value = (_unpacked(x, op.key_heads).repeat(op.heads // op.key_heads, 1) for x in (key, value))
    scores = op.scale * (_unpacked(query, op.heads) @ key.mT)
    scores = op.softcap * np.tanh(scores / op.softcap) if op.softcap else scores
    is_seen = _in_window(op, scores.shape[2], scores.shape[3], starts, lengths)
    if mask is not None:
        is_seen = is_seen & (mask if mask.dtype == bool else ~(mask <= op.mask_floor))
        scores = scores if mask.dtype == bool else scores + mask
    scores = np.where(is_seen, scores, -np.inf)
    sink = along([-np.inf] if sinks is None else sinks, 1, 4)
    greatest = np.maximum(scores.max(-1, keepdims=True, initial=np.finfo(scores.dtype).min), sink)
    weights = np.exp(scores - greatest)
    total = weights.sum(-1, keepdims=True) + np.exp(sink - greatest)
    return _packed_like(query, np.where(total == 0, 0, weights / total) @ value)


def _in_window(op: Any, queries: int, keys: int, starts: Array | None, lengths: Array | None) -> Any:
    """Which keys each query sees, by their positions alone."""
    key = np.arange(keys)
    ahead = key - (op.offset + np.arange(queries)[:, None] + along([0] if starts is None else starts, 0, 4))
    before, after = (np.inf if each is None else each for each in (op.window_before, op.window_after))
    return (-before <= ahead) & (ahead <= after) & (key < along([keys] if lengths is None else lengths, 0, 4))


def rotary(call: Call, x: Array, cosines: Array, sines: Array, positions: Array | None = None) -> Array:
    cos, sin = (
        np.expand_dims(each if positions is None else each[positions], -3) for each in (cosines, sines)
    )
    heads, pairs = _unpacked(x, call.op.heads), np.arange(cosines.shape[-1])
    first, second = (2 * pairs, 2 * pairs + 1) if call.op.interleaved else (pairs, pairs + len(pairs))
    turned = heads.copy()
    turned[..., first] = heads[..., first] * cos - heads[..., second] * sin
    turned[..., second] = heads[..., first] * sin + heads[..., second] * cos
    return _packed_like(x, turned)


def update_cache(call: Call, update: Array, cache: Array | None = None, starts: Array | None = None) -> Array:
    result = np.zeros(call.shape, update.dtype)
    written, update = np.moveaxis(result, call.op.axis, 1), np.moveaxis(update, call.op.axis, 1)
    if cache is not None:
        written[:, : cache.shape[call.op.axis]] = np.moveaxis(cache, call.op.axis, 1)
    for entry, start in enumerate([0] * len(update) if starts is None else starts.tolist()):
        if call.op.clears_rest:
            written[entry, start:] = 0
        written[entry, start : start + update.shape[1]] = update[entry]
    return result


KERNELS: Kernels = {each.__name__: each for each in (attention, rotary, update_cache)}
