"""Quantizing and dequantizing."""

from typing import Any

import ml_dtypes
import numpy as np

from schemagraph.ir.decoding import numpy_dtype
from schemagraph.ir.types import DataType, Quantization
from schemagraph.reports.layers.evaluation.kernel import Array, Call, Kernels, along


def dequantized(values: Array, quantization: Quantization) -> Array:
    return _to_reals(values, *_parameters(quantization, values.ndim))


def quantized(values: Array, quantization: Quantization, dtype: np.dtype[Any]) -> Array:
    return _to_integers(values, *_parameters(quantization, values.ndim), dtype)


def _parameters(quantization: Quantization, rank: int) -> tuple[Array, Array]:
    scales, zero_points, axis = quantization
    return along(scales, axis, rank).astype(np.float32), along(zero_points or [0], axis, rank)


def _to_reals(values: Array, scale: Array, zero_point: Array) -> Array:
    centred: Array = (values.astype(np.float64) - zero_point.astype(np.float64)).astype(scale.dtype)
    return centred * scale


def _to_integers(values: Array, scale: Array, zero_point: Array, dtype: np.dtype[Any]) -> Array:
    limits = ml_dtypes.iinfo(dtype)  # type: ignore[no-untyped-call]
    rounded: Array = np.rint(values / scale) + zero_point.astype(np.float64)
    return rounded.clip(int(limits.min), int(limits.max)).astype(np.int64).astype(dtype)


def _spread(call: Call, parameter: Array | None, x: Array) -> Array:
    """A scale or a zero point, shaped to broadcast to `x`."""
    axis, block = call.op.axis, call.op.block_size
    if parameter is None:
        return np.zeros(())
    return (
        parameter.take(np.arange(x.shape[axis]) // block, axis) if block else along(parameter, axis, x.ndim)
    )


def quantize(call: Call, x: Array, scale: Array | None = None, zero_point: Array | None = None) -> Array:
    dtype = numpy_dtype(call.result.dtype or DataType.UINT8)
    return (
        x if scale is None else _to_integers(x, _spread(call, scale, x), _spread(call, zero_point, x), dtype)
    )


def dequantize(call: Call, x: Array, scale: Array | None = None, zero_point: Array | None = None) -> Array:
    return x if scale is None else _to_reals(x, _spread(call, scale, x), _spread(call, zero_point, x))


def dynamic_quantize(call: Call, x: Array) -> list[Array]:
    low, high = x.min(initial=0), x.max(initial=0)
    scale = np.asarray((high - low) / np.float32(255) if high > low else 1, np.float32)
    zero_point = np.rint(-low / scale).clip(0, 255)
    return [_to_integers(x, scale, zero_point, np.dtype(np.uint8)), scale, zero_point]


KERNELS: Kernels = {"quantize": quantize, "dequantize": dequantize, "dynamic_quantize": dynamic_quantize}
