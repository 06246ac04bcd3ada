"""Ops that compute on quantised tensors. Each has the shape of its floating-point counterpart."""

from collections.abc import Callable

from schemagraph.ir.types import INTEGERS, DataType
from schemagraph.ops import Code, Op, TensorType, rule, tensor
from schemagraph.ops.kernels import indexing, slicing
from schemagraph.ops.kernels.broadcast import broadcast, require_stretches_to
from schemagraph.ops.kernels.matmul import matmul
from schemagraph.ops.kernels.reduction import reduced
from schemagraph.ops.kernels.window import require_bias
from schemagraph.ops.onnx.common import MICROSOFT, Given, padded, require_attribute, require_scalars
from schemagraph.ops.onnx.convolution import convolved
from schemagraph.ops.onnx.elementwise import along_axis
from schemagraph.ops.onnx.linear import general_product
from schemagraph.ops.onnx.pooling import global_pool, pool
from schemagraph.ops.onnx.quantization import is_per_tensor
from schemagraph.symbolic import UNKNOWN, Dim, Truth, at_least, ceildiv, equal, product


def require_per_channel(op: Op, weights: TensorType, axis: int, *parameters: Given) -> None:
    """Require that each scale or zero point is one number, or one for each output channel."""
    for parameter in parameters:
        if weights.shape and parameter and not is_per_tensor(parameter):
            channels, shape = weights.shape[axis], op.shape(parameter)
            # A batch of matrices may have a row of them for each.
            expected = [*shape[:-2], 1, channels] if axis == -1 and len(shape) > 1 else [channels]
            op.expect(parameter, expected, Code.CHANNEL_MISMATCH)


def _require_per_row(op: Op, x: TensorType, *parameters: Given) -> None:
    """Require that each scale or zero point is one number, or one for each row of a matrix."""
    for parameter in parameters:
        if x.shape and parameter and not is_per_tensor(parameter):
            rows = x.shape[-2:-1] if len(op.shape(parameter)) == 1 else (*x.shape[:-1], 1)
            require_stretches_to(op, parameter, rows)


@rule("onnx", "ConvInteger")
def integer_conv(
    op: Op, x: TensorType, weights: TensorType, zero: Given = None, weight_zero: Given = None
) -> TensorType:
    require_scalars(op, zero)
    require_per_channel(op, weights, 0, weight_zero)
    return tensor(DataType.INT32, convolved(op, x, weights))


@rule("onnx", "QLinearConv")
@rule("onnx", "QLinearConv", domain=MICROSOFT)
def quantized_conv(op: Op, *inputs: TensorType) -> TensorType:
    x, scale, zero, weights, weight_scale, weight_zero, out_scale, out_zero, *bias = inputs
    require_scalars(op, scale, zero, out_scale, out_zero)
    require_per_channel(op, weights, 0, weight_scale, weight_zero)
    return out_zero.with_shape(convolved(op, x, weights, *bias))


@rule("onnx", "MatMulInteger")
@rule("onnx", "MatMulInteger16", domain=MICROSOFT)
def integer_product(
    op: Op, a: TensorType, b: TensorType, a_zero: Given = None, b_zero: Given = None
) -> TensorType:
    _require_per_row(op, a, a_zero)
    require_per_channel(op, b, -1, b_zero)
    unsigned = a.dtype is b.dtype is DataType.UINT16
    return tensor(DataType.UINT32 if unsigned else DataType.INT32, matmul(op, a, b))


@rule("onnx", "QLinearMatMul")
def quantized_product(op: Op, *inputs: TensorType) -> TensorType:
    a, a_scale, a_zero, b, b_scale, b_zero, out_scale, out_zero = inputs
    require_scalars(op, out_scale, out_zero)
    _require_per_row(op, a, a_scale, a_zero)
    require_per_channel(op, b, -1, b_scale, b_zero)
    return out_zero.with_shape(matmul(op, a, b))


@rule("onnx", "DynamicQuantizeMatMul", "MatMulIntegerToFloat", domain=MICROSOFT)
def product_to_float(op: Op, a: TensorType, b: TensorType, scale: TensorType, *others: Given) -> TensorType:
    if op.name == "DynamicQuantizeMatMul":
        b_scale, b_zero, bias = padded((scale, *others), 3)
    else:
        b_scale, a_zero, b_zero, bias = padded(others, 4)
        require_scalars(op, a_zero)
        if not is_per_tensor(scale) and is_per_tensor(b_scale):  # The optimiser may have swapped the two.
            b_scale = scale
    require_per_channel(op, b, -1, b_scale, b_zero)
    require_bias(op, bias, op.shape(b, at_least=1)[-1])
    return scale.with_shape(matmul(op, a, b))


@rule("onnx", "QGemm", domain=MICROSOFT)
def quantized_gemm(op: Op, *inputs: TensorType) -> TensorType:
    a, a_scale, a_zero, b, b_scale, b_zero, *_ = inputs
    require_scalars(op, a_scale, a_zero, *inputs[7:])
    require_per_channel(op, b, 0 if op["transB"] else -1, b_scale, b_zero)
    bias, _, out_zero = padded(inputs[6:], 3)
    return tensor(out_zero.dtype if out_zero else DataType.FLOAT32, general_product(op, a, b, bias))


def _projected(op: Op, x: TensorType, depth: Dim, columns: Dim) -> TensorType:
    """`x` times a packed matrix of `depth` rows."""
    *rows, _ = op.expect(x, [*op.shape(x, at_least=1)[:-1], depth])
    return x.with_shape([*rows, columns])


def _require_elements(
    op: Op, x: TensorType, count: Dim, compare: Callable[[Dim, Dim], Truth] = equal
) -> None:
    held = UNKNOWN if x.shape is None else product(x.shape)
    op.require(compare(held, count), Code.ELEMENT_COUNT, "{} has {} elements, but needs {}", x, held, count)


def _block_size(op: Op) -> int:
    block: int = op["block_size"]
    require_attribute(op, "block_size", block >= 16 and block.bit_count() == 1, "a power of 2 from 16 up")
    return block


@rule("onnx", "MatMulNBits", domain=MICROSOFT)
def packed_product(
    op: Op, x: TensorType, weights: TensorType, scales: TensorType, *others: Given
) -> TensorType:
    depth, columns, bits = map(op.positive, ("K", "N", "bits"))
    block = _block_size(op)
    require_bias(op, padded(others, 3)[2], columns)
    # Empty weights leave the projection out, and prepacked ones have a layout of the device's own.
    if 0 not in (weights.shape or ()) and not op.get("weight_prepacked"):
        blocks = columns * ceildiv(depth, block)
        _require_elements(op, weights, blocks * (block * bits // 8))
        _require_elements(op, scales, blocks)
    return _projected(op, x, depth, columns)


@rule("onnx", "MatMulBnb4", domain=MICROSOFT)
def codebook_product(op: Op, x: TensorType, weights: TensorType, scales: TensorType) -> TensorType:
    op.choice("quant_type", 0, 1)
    depth, columns = op.positive("K"), op.positive("N")
    _require_elements(op, weights, ceildiv(depth * columns, 2), at_least)
    _require_elements(op, scales, ceildiv(depth * columns, _block_size(op)), at_least)
    return _projected(op, x, depth, columns) if op["transB"] else _projected(op, x, columns, depth)


@rule("onnx", "MatMulNBitsQLoRA", "MatMulPacked", domain=MICROSOFT)
def sized_product(op: Op, x: TensorType, *weights: Given) -> TensorType:
    return _projected(op, x, op.positive("K"), op.positive("N"))


@rule("onnx", "MatMulNBitsMlp", domain=MICROSOFT)
def packed_mlp(op: Op, x: TensorType, *weights: Given) -> list[TensorType]:
    return [_projected(op, x, op.positive("K"), op.positive("N")), x]


@rule("onnx", "MatMulNBitsQkv", domain=MICROSOFT)
def packed_projections(op: Op, x: TensorType, *weights: Given) -> list[TensorType]:
    return [*(_projected(op, x, op.positive("K"), op.positive(name)) for name in ("Nq", "Nkv", "Nkv")), x]


@rule("onnx", "MatMulBlockQuantizedFp4Weight", "MatMulBlockQuantizedFp8Weight", domain=MICROSOFT)
def small_float_product(op: Op, x: TensorType, weights: TensorType, *scales: Given) -> TensorType:
    columns, stored = op.shape(weights, 2)
    return _projected(op, x, stored * 2 if "Fp4" in op.name else stored, columns)


@rule("onnx", "GatherBlockQuantized", domain=MICROSOFT)
def packed_gather(
    op: Op, data: TensorType, indices: TensorType, scales: TensorType, zero: Given = None
) -> TensorType:
    dims = list(op.shape(data, at_least=1))
    blocked = op.axis(op["quantize_axis"], len(dims), "quantize_axis")
    op.axis(op["gather_axis"], len(dims), "gather_axis")
    if data.dtype is DataType.UINT8:  # Each byte along the last axis holds several elements.
        dims[-1] *= 8 // op.choice("bits", 4, 2, 8)
    if data.dtype in INTEGERS:  # Small floats may share their scales more widely.
        blocks = op.expect(
            scales, [*dims[:blocked], ceildiv(dims[blocked], _block_size(op)), *dims[blocked + 1 :]]
        )
        op.expect(zero, [*blocks[:blocked], UNKNOWN, *blocks[blocked + 1 :]])
    return indexing.gather(op, scales.with_shape(dims), indices, op["gather_axis"])


@rule("onnx", "QLinearAdd", "QLinearMul", domain=MICROSOFT)
def quantized_arithmetic(op: Op, *inputs: TensorType) -> TensorType:
    a, a_scale, a_zero, b, *parameters = inputs
    require_scalars(op, a_scale, a_zero, *parameters)
    return a.with_shape(broadcast(op, a, b))


@rule("onnx", "QLinearWhere", domain=MICROSOFT)
def quantized_where(op: Op, condition: TensorType, *inputs: TensorType) -> TensorType:
    return inputs[0].with_shape(broadcast(op, condition, inputs[0], inputs[3]))


@rule("onnx", "QLinearConcat", domain=MICROSOFT)
def quantized_concat(op: Op, scale: TensorType, zero: TensorType, *inputs: TensorType) -> TensorType:
    op.require(len(inputs) % 3 == 0, Code.INPUT_COUNT, "each tensor needs a scale and a zero point")
    for x, own_scale, own_zero in zip(inputs[::3], inputs[1::3], inputs[2::3]):
        for given, dtype in ((x, zero.dtype), (own_scale, scale.dtype), (own_zero, zero.dtype)):
            agrees = not given.dtype or not dtype or given.dtype is dtype
            op.require(agrees, Code.DTYPE_MISMATCH, "{} is {}, but must be {}", given, given.dtype, dtype)
    return slicing.concat(op, inputs[::3], op["axis"])


_COUNTERPARTS: dict[str, Callable[[Op, TensorType], TensorType]] = {
    "QLinearAveragePool": lambda op, x: pool(op, x)[0],
    "QLinearGlobalAveragePool": global_pool,
    "QLinearLeakyRelu": lambda op, x: x,
    "QLinearReduceMean": lambda op, x: reduced(op, x, op["axes"] or None, op["keepdims"]),
    "QLinearSigmoid": lambda op, x: x,
    "QLinearSoftmax": along_axis,
}


@rule("onnx", *_COUNTERPARTS, domain=MICROSOFT)
def quantized_unary(op: Op, x: TensorType, *parameters: Given) -> TensorType:
    require_scalars(op, *parameters)
    return _COUNTERPARTS[op.name](op, x)
