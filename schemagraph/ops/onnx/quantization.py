"""Conversions to and from quantised and packed tensors."""

import math

from schemagraph.ir.types import INTEGERS, DataType
from schemagraph.ops import Code, Op, TensorType, rule, tensor
from schemagraph.ops.onnx.common import (
    MICROSOFT,
    Given,
    dtype_attribute,
    expect_any,
    has_shape,
    implemented_if,
    not_negative,
    require_attribute,
    require_scalars,
    size_in,
)
from schemagraph.ops.views import Dequantize, DynamicQuantize, Quantize, Scaled
from schemagraph.symbolic import Dim, Truth, all_of, ceildiv, equal

# The elements and the bytes in one block of each GGUF format.
_GGUF_BLOCKS = {
    "q4_0": (32, 18), "q4_1": (32, 20), "q5_0": (32, 22), "q5_1": (32, 24), "q8_0": (32, 34),
    "q8_1": (32, 36), "q2_k": (256, 84), "q3_k": (256, 110), "q4_k": (256, 144), "q5_k": (256, 176),
    "q6_k": (256, 210), "q8_k": (256, 292), "iq2_xxs": (256, 66), "iq2_xs": (256, 74),
    "iq3_xxs": (256, 98), "iq1_s": (256, 50), "iq4_nl": (32, 18), "iq3_s": (256, 110), "iq2_s": (256, 82),
    "iq4_xs": (256, 136), "iq1_m": (256, 56), "tq1_0": (256, 54), "tq2_0": (256, 66), "mxfp4": (32, 17),
    "nvfp4": (64, 36), "q1_0": (128, 18), "q2_0": (64, 18),
}  # fmt: skip


def _is_single(parameter: Given) -> Truth:
    """Whether a scale or a zero point is one number."""
    return parameter is None or not parameter.shape or has_shape(parameter, [1])


def _check_parameters(op: Op, x: TensorType, scale: TensorType, zero_point: Given) -> None:
    """A scale is for the whole tensor, for each position along an axis, or for each block along it."""
    block = not_negative(op, "block_size")
    is_per_tensor = not block and all_of([_is_single(scale), _is_single(zero_point)])
    if scale.shape is None or is_per_tensor is True:
        return
    if zero_point and () in (scale.shape, zero_point.shape) and not block:
        require_scalars(op, scale, zero_point)
        return
    op.expect(zero_point, scale.shape)
    if x.shape is None:
        return
    dims, axis = list(x.shape), op.get("axis", 1)
    if is_per_tensor is False:
        axis = op.axis(axis, len(dims))
        dims[axis] = ceildiv(dims[axis], block or 1)
        op.expect(scale, dims if block else [dims[axis]], Code.CHANNEL_MISMATCH)
    else:
        per_axis = [[dims[axis]]] if -len(dims) <= axis < len(dims) else []
        expect_any(op, scale, [1], *per_axis, code=Code.CHANNEL_MISMATCH)


@rule("onnx", "QuantizeLinear", kind="quantize")
@rule("onnx", "QuantizeLinear", domain=MICROSOFT, kind="quantize")
def quantize(op: Op, x: TensorType, scale: TensorType, zero_point: Given = None) -> Quantize:
    _check_parameters(op, x, scale, zero_point)
    precision = dtype_attribute(op, "precision") if op.get("precision") else DataType.FLOAT32
    implemented_if(op, precision in (DataType.FLOAT32, DataType.FLOAT16), "this precision", "precision")
    dtype = dtype_attribute(op, "output_dtype", zero_point.dtype if zero_point else DataType.UINT8)
    if zero_point and zero_point.dtype:
        require_attribute(op, "output_dtype", dtype is zero_point.dtype, "the type of {}", zero_point)
    axis, block = op.get("axis", 1), op.get("block_size", 0)
    scaled = () if block else [Scaled(None, (1,), 2, axis)]
    is_coarse = DataType.FLOAT16 in (scale.dtype, precision) and x.dtype is not DataType.FLOAT16
    return Quantize(dtype, axis, block, scaled=scaled, is_partial=is_coarse or dtype not in INTEGERS)


@rule("onnx", "DequantizeLinear", kind="dequantize")
@rule("onnx", "DequantizeLinear", domain=MICROSOFT, kind="dequantize")
def dequantize(op: Op, x: TensorType, scale: TensorType, zero_point: Given = None) -> Dequantize:
    _check_parameters(op, x, scale, zero_point)
    axis, block = op.get("axis", 1), op.get("block_size", 0)
    scaled = () if block else [Scaled(0, (1,), 2, axis)]
    return Dequantize(dtype_attribute(op, "output_dtype", scale.dtype), axis, block, scaled=scaled)


@rule("onnx", "DynamicQuantizeLinear")
def dynamic_quantize(op: Op, x: TensorType) -> DynamicQuantize:
    return DynamicQuantize()


@rule("onnx", "DequantizePacked")
def dequantize_packed(op: Op, x: TensorType) -> TensorType:
    layout = op.choice("format", *(f"gguf:{name}" for name in _GGUF_BLOCKS))
    elements, size = _GGUF_BLOCKS[layout.removeprefix("gguf:")]
    shape = op["shape"]
    valid = bool(shape) and min(shape) >= 0 and shape[-1] % elements == 0
    require_attribute(op, "shape", valid, "sizes of which the last is a multiple of {}", elements)
    op.expect(x, [math.prod(shape) // elements * size], Code.ELEMENT_COUNT)
    return tensor(dtype_attribute(op, "output_dtype"), shape)


def _words(op: Op, codes: Dim, storage: DataType) -> Dim:
    """How many words hold a row of codes."""
    if (bits := op.get("bits")) is not None:
        alone = op.get("radix") is None and op.get("group_size") is None
        require_attribute(op, "bits", alone and 1 <= bits <= 8, "from 1 to 8, without radix and group_size")
        group = 1
    else:
        radix, group = op["radix"], op.positive("group_size")
        require_attribute(op, "radix", 2 <= radix <= 256, "from 2 to 256")
        require_attribute(op, "group_size", group < 63 and radix**group < 2**63, "small enough for int64")
        bits = (radix**group - 1).bit_length()
    return ceildiv(ceildiv(codes, group) * bits, storage.bits or 8)


@rule("onnx", "Pack")
def pack(op: Op, x: TensorType) -> TensorType:
    storage = dtype_attribute(op, "output_type") or DataType.UINT8
    if x.shape is None:
        return TensorType(storage)
    dims = list(x.shape)
    axis = op.axis(op["axis"], len(dims))
    dims[axis] = _words(op, dims[axis], storage)
    return tensor(storage, dims)


@rule("onnx", "Unpack", reads_values=True)
def unpack(op: Op, x: TensorType, count: TensorType) -> TensorType:
    op.shape(count, 0)
    dims = list(op.shape(x))
    axis = op.axis(op["axis"], len(dims))
    stored, dims[axis] = dims[axis], size_in(op, count)
    if x.dtype and count.values:
        words = _words(op, dims[axis], x.dtype)
        message = "{} has {} words, but {} codes take {}"
        op.require(equal(stored, words), Code.ELEMENT_COUNT, message, x, stored, dims[axis], words)
    return tensor(DataType.UINT8, dims)
