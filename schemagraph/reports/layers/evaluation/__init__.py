"""Runs layers in NumPy, to work out the constants that a model computes."""

from collections.abc import Mapping

import numpy as np

from schemagraph.exceptions import GraphError
from schemagraph.ir.decoding import numpy_dtype
from schemagraph.ir.layer import Layer
from schemagraph.ir.types import TensorInfo
from schemagraph.reports.layers.evaluation import (
    attention,
    elementwise,
    images,
    indexing,
    recurrent,
    statistics,
)
from schemagraph.reports.layers.evaluation.kernel import Array, Call
from schemagraph.reports.layers.evaluation.quantization import KERNELS as QUANTIZATION
from schemagraph.reports.layers.evaluation.quantization import dequantized, quantized

_FAMILIES = (attention, elementwise, images, indexing, recurrent, statistics)
KERNELS = QUANTIZATION | {name: kernel for family in _FAMILIES for name, kernel in family.KERNELS.items()}


def evaluate(
    layer: Layer, arrays: Mapping[str, Array], tensors: Mapping[str, TensorInfo]
) -> dict[str, Array]:
    """A layer's outputs by name, given its inputs among `arrays`. Its sizes must be numbers."""
    operands = [_operand(layer, arrays[name], tensors[name]) if name else None for name in layer.inputs]
    first = tensors[next(filter(None, layer.outputs))]
    try:
        with np.errstate(all="ignore"):
            results = KERNELS[layer.kind](Call(layer.op, first), *operands)
            results = results if isinstance(results, list) else [results]
            if layer.activation:
                results[0] = elementwise.apply(Call(layer.activation, first), results[0])
            return {
                name: _stored(layer, each, tensors[name])
                for name, each in zip(layer.outputs, results)
                if name
            }
    except KeyError as error:  # A user's op may name a function of its own.
        raise GraphError(f"cannot compute {layer.node_ids[0]!r}: there is no kernel for {error}") from error
    except (ArithmeticError, IndexError, ValueError) as error:
        raise GraphError(f"{layer.node_ids[0]!r} fails on the model's constants: {error}") from error


def _operand(layer: Layer, values: Array, info: TensorInfo) -> Array:
    """The numbers that an input stands for. Small floats are widened, as runtimes widen them."""
    if layer.quantized and info.quantization:
        return dequantized(values, info.quantization)
    is_small_float = "float" in values.dtype.name and values.dtype.itemsize < 4
    return values.astype(np.float32) if is_small_float else values


def _stored(layer: Layer, values: Array, info: TensorInfo) -> Array:
    """A result in its tensor's dtype and shape."""
    values = np.asarray(values)
    dtype = numpy_dtype(info.dtype) if info.dtype else values.dtype
    shape = [dim for dim in info.shape or () if isinstance(dim, int)]
    if info.shape is not None and len(shape) == len(info.shape):
        values = values.reshape(shape)
    if layer.quantized and info.quantization:
        return quantized(values, info.quantization, dtype)
    return values.astype(dtype, copy=False)
