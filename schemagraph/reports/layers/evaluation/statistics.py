"""Products, reductions and normalisations."""

from collections.abc import Callable
from typing import Any

import numpy as np

from schemagraph.reports.layers.evaluation.kernel import Array, Call, Kernels, along, centred


def mat_mul(call: Call, a: Array, b: Array, bias: Array | None = None, *zero_points: Array | None) -> Any:
    op, (a_zero, b_zero) = call.op, (*zero_points, None, None)[:2]
    a = centred(a.mT if op.transpose_a and a.ndim > 1 else a, a_zero)
    b = centred(b.mT if op.transpose_b and b.ndim > 1 else b, b_zero)
    product = a @ b if op.alpha == 1 else op.alpha * (a @ b)
    return product if bias is None else product + (bias if op.beta == 1 else op.beta * bias)


def _log_sum_exp(x: Array, **over: Any) -> Any:
    return np.logaddexp.reduce(x.astype(np.float64), **over)


def _limits(x: Array) -> tuple[Any, Any]:
    """The least and the greatest value of a dtype, which are the maximum and the minimum of no elements."""
    if x.dtype.kind in "iu":
        return np.iinfo(x.dtype).min, np.iinfo(x.dtype).max
    return (False, True) if x.dtype.kind == "b" else (-np.inf, np.inf)


_REDUCTIONS: dict[str, Callable[..., Any]] = {
    "all": np.all,
    "any": np.any,
    "l1": lambda x, **over: np.abs(x).sum(**over),
    "l2": lambda x, **over: np.sqrt(np.square(x).sum(**over)),
    "log_sum": lambda x, **over: np.log(x.sum(**over)),
    "log_sum_exp": _log_sum_exp,
    "mean": np.mean,
    "product": np.prod,
    "reduce_max": lambda x, **over: x.max(initial=_limits(x)[0], **over),
    "reduce_min": lambda x, **over: x.min(initial=_limits(x)[1], **over),
    "sum": np.sum,
    "sum_of_squares": lambda x, **over: np.square(x).sum(**over),
}
_SEARCHES: dict[str, Callable[..., Any]] = {"arg_max": np.argmax, "arg_min": np.argmin}


def reduce(call: Call, x: Array) -> Any:
    op = call.op
    if op.function in _REDUCTIONS:
        return _REDUCTIONS[op.function](x, axis=op.axes, keepdims=op.keeps_axes)
    [axis], find = op.axes, _SEARCHES[op.function]
    found = find(np.flip(x, axis) if op.picks_last else x, axis, keepdims=op.keeps_axes)
    return x.shape[axis] - 1 - found if op.picks_last else found


def cumulative(call: Call, x: Array) -> Array:
    op = call.op
    x = np.moveaxis(x, op.axis, 0)[:: -1 if op.reverse else 1]
    totals = x.cumsum(0) if op.function == "sum" else x.cumprod(0)
    if op.exclusive:
        totals = np.concatenate([np.full_like(totals[:1], op.function == "product"), totals[:-1]])
    return np.moveaxis(totals[:: -1 if op.reverse else 1], 0, op.axis)


def top_k(call: Call, x: Array) -> list[Array]:
    axis = call.op.axis
    if call.op.largest:  # Sorting backwards keeps the first of equal elements first.
        order = np.flip(x.shape[axis] - 1 - np.argsort(np.flip(x, axis), axis, stable=True), axis)
    else:
        order = np.argsort(x, axis, stable=True)
    indices = order.take(range(call.shape[axis]), axis)
    return [np.take_along_axis(x, indices, axis), indices]


def normalize(call: Call, x: Array, *parameters: Array | None) -> Any:
    op = call.op
    if op.channel_axis is not None:
        parameters = tuple(
            None if each is None else along(each, op.channel_axis, x.ndim) for each in parameters
        )
    scale, bias, mean, variance = (*parameters, None, None, None, None)[:4]
    if mean is not None and variance is not None:
        x = (x - mean) / np.sqrt(variance + op.epsilon)
    elif op.function == "group_norm":
        rows = np.moveaxis(x, op.channel_axis, 1)
        grouped = _normalized("layer_norm", rows.reshape(len(x), op.groups, -1), (2,), op.epsilon)
        x = np.moveaxis(grouped.reshape(rows.shape), 1, op.channel_axis)
    else:
        x = _normalized(op.function, x, op.axes, op.epsilon)
    x = x if scale is None else x * scale
    return x if bias is None else x + bias


def _normalized(function: str, x: Array, axes: tuple[int, ...], epsilon: float) -> Any:
    if function in ("l1_norm", "l2_norm"):
        norm = np.maximum(_REDUCTIONS[function[:2]](x, axis=axes, keepdims=True), epsilon)
        return np.where(norm == 0, 0, x / norm)
    is_centred = {"instance_norm": True, "layer_norm": True, "rms_norm": False}[function]
    x = x - x.mean(axes, keepdims=True) if is_centred else x
    return x / np.sqrt(np.square(x).mean(axes, keepdims=True) + epsilon)


def local_response_norm(call: Call, x: Array) -> Any:
    op, channels = call.op, np.arange(x.shape[call.op.axis])
    offsets = channels[:, None] - channels
    is_near = (-op.before <= offsets) & (offsets <= op.after)
    sums = np.moveaxis(np.moveaxis(np.square(x), op.axis, -1) @ is_near, -1, op.axis)
    return x / (op.bias + op.alpha * sums) ** op.beta


def softmax(call: Call, x: Array) -> Any:
    x = x * call.op.beta
    x = x - x.max(call.op.axes, keepdims=True, initial=-np.inf)
    total = np.exp(x).sum(call.op.axes, keepdims=True)
    return np.exp(x) / total if call.op.function == "softmax" else x - np.log(total)


KERNELS: Kernels = {
    "cumulative": cumulative,
    "einsum": lambda call, *operands: np.einsum(call.op.equation, *operands, optimize=True),
    "local_response_norm": local_response_norm,
    "mat_mul": mat_mul,
    "normalize": normalize,
    "reduce": reduce,
    "softmax": softmax,
    "top_k": top_k,
}
