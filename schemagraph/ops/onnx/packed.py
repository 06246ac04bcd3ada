"""Products and tables whose weights are packed into bytes, and quantised in blocks."""

from collections.abc import Sequence

from schemagraph.ir.types import INTEGERS, DataType
from schemagraph.ops import Code, Op, TensorType, rule
from schemagraph.ops.kernels import indexing
from schemagraph.ops.kernels.window import require_bias
from schemagraph.ops.onnx.common import (
    MICROSOFT,
    Given,
    expect_any,
    padded,
    require_attribute,
    require_elements,
    should_have_shape,
)
from schemagraph.ops.types import NOTHING_KNOWN
from schemagraph.ops.view import Operand
from schemagraph.ops.views import (
    Dequantize,
    Gather,
    MatMul,
)
from schemagraph.ops.views.nesting import Nest, counting, filled
from schemagraph.symbolic import Dim, at_least, ceildiv


def _projected(op: Op, x: TensorType, depth: Dim, columns: Dim) -> TensorType:
    """`x` times a packed matrix of `depth` rows."""
    *rows, _ = op.expect(x, [*op.shape(x, at_least=1)[:-1], depth])
    return x.with_shape([*rows, columns])


def _opaque_product(*results: TensorType) -> MatMul:
    """A product whose weights are packed in a way that no view describes."""
    return MatMul(operands=(0,), is_partial=True).giving(*results)


def _unpacked(nest: Nest, packed: Operand, bits: int, shape: Sequence[Dim], stored: Dim) -> Operand:
    """Elements in `shape`, from `stored` bytes for each row. The first element has a byte's lowest bits."""
    rows, count = shape[:-1], 8 // bits
    if count > 1:
        shifts = counting(DataType.UINT8, count, bits)
        shifted = nest.apply(
            "shift_right", nest.reshape(packed, [*rows, stored, 1]), shifts, [*rows, stored, count]
        )
        packed = nest.apply("bitwise_and", shifted, 2.0**bits - 1)
    return _trimmed(nest, packed, shape, stored * count)


def _trimmed(nest: Nest, x: Operand, shape: Sequence[Dim], stored: Dim) -> Operand:
    """Elements in `shape`, from the first of `stored` elements for each row."""
    if nest.type(x).shape != (*shape[:-1], stored):
        x = nest.reshape(x, [*shape[:-1], stored])
    return x if stored == shape[-1] else nest.cut(x, -1, 0, shape[-1])


def _zero_points(nest: Nest, zeros: int, bits: int, shape: Sequence[Dim]) -> Operand:
    """The zero points of packed weights. They are packed too, or floats, or by default in mid-range."""
    given = nest.type(zeros)
    if given is NOTHING_KNOWN:
        return filled(DataType.UINT8, 2 ** (bits - 1), shape)
    if given.dtype is DataType.UINT8:
        return _unpacked(nest, zeros, bits, shape, ceildiv(shape[-1] * bits, 8))
    return _trimmed(nest, zeros, shape, shape[-1])


def block_size(op: Op) -> int:
    """How many weights share a scale."""
    block: int = op["block_size"]
    require_attribute(op, "block_size", block >= 16 and block.bit_count() == 1, "a power of 2 from 16 up")
    return block


@rule("onnx", "MatMulNBits", domain=MICROSOFT, kind="matmul")
def packed_product(op: Op, x: TensorType, weights: TensorType, scales: TensorType, *others: Given) -> MatMul:
    """`accuracy_level` allows a runtime to round `x` first, and does not require it to."""
    depth, columns, bits = op.positive("K"), op.positive("N"), op.choice("bits", 4, 2, 8)
    block = block_size(op)
    zeros, groups, bias = padded(others, 3)
    require_bias(op, bias, columns)
    blocks, is_empty = ceildiv(depth, block), 0 in (weights.shape or ())
    if not is_empty:  # Empty weights leave the projection out.
        op.expect(weights, [columns, blocks, block * bits // 8])
        expect_any(op, scales, [columns, blocks], [columns * blocks])
        if zeros and zeros.dtype:  # Bytes are packed as the weights are.
            stored = ceildiv(blocks * bits, 8) if zeros.dtype is DataType.UINT8 else blocks
            expect_any(op, zeros, [columns, stored], [columns * stored])
        expect_any(op, groups, [depth], [blocks * block])
    result, nest = _projected(op, x, depth, columns), Nest(op)
    if is_empty or groups or op.get("weight_prepacked") or (zeros and not zeros.dtype):
        return _opaque_product(result)
    integers = _unpacked(nest, 1, bits, [columns, depth], blocks * (block * bits // 8))
    parameters = _trimmed(nest, 2, [columns, blocks], blocks), _zero_points(nest, 3, bits, [columns, blocks])
    matrix = Dequantize(x.dtype, 1, block, operands=(integers, *parameters)).giving(
        x.with_shape([columns, depth])
    )
    return MatMul(transpose_b=True, operands=(0, matrix, 5)).giving(result)


@rule("onnx", "MatMulBnb4", domain=MICROSOFT, kind="matmul")
def codebook_product(op: Op, x: TensorType, weights: TensorType, scales: TensorType) -> MatMul:
    op.choice("quant_type", 0, 1)
    depth, columns = op.positive("K"), op.positive("N")
    require_elements(op, weights, ceildiv(depth * columns, 2), at_least)
    require_elements(op, scales, ceildiv(depth * columns, block_size(op)), at_least)
    return _opaque_product(_projected(op, x, *(depth, columns)[:: 1 if op["transB"] else -1]))


@rule("onnx", "MatMulNBitsQLoRA", "MatMulPacked", domain=MICROSOFT, kind="matmul")
def sized_product(op: Op, x: TensorType, *weights: Given) -> MatMul:
    return _opaque_product(_projected(op, x, op.positive("K"), op.positive("N")))


def _check_normalized_input(op: Op, x: TensorType, skip: Given, scale: Given) -> None:
    op.expect(scale, [op["K"]], Code.CHANNEL_MISMATCH)
    if x.shape is not None:
        should_have_shape(op, skip, x.shape)


@rule("onnx", "MatMulNBitsMlp", domain=MICROSOFT)
def packed_mlp(op: Op, x: TensorType, skip: Given, scale: Given, *weights: Given) -> list[TensorType]:
    """The weights, scales and bias of the gate are followed by those of the up projection."""
    _check_normalized_input(op, x, skip, scale)
    for bias in weights[2::3]:
        require_bias(op, bias, op["N"])
    return [_projected(op, x, op.positive("K"), op.positive("N")), x]


@rule("onnx", "MatMulNBitsQkv", domain=MICROSOFT)
def packed_projections(op: Op, x: TensorType, skip: Given, scale: Given, *weights: Given) -> list[TensorType]:
    """The query, the key and the value each have weights, scales and a bias."""
    _check_normalized_input(op, x, skip, scale)
    widths = [op.positive(name) for name in ("Nq", "Nkv", "Nkv")]
    for bias, width in zip(weights[2::3], widths):
        require_bias(op, bias, width)
    return [*(_projected(op, x, op.positive("K"), width) for width in widths), x]


@rule(
    "onnx", "MatMulBlockQuantizedFp4Weight", "MatMulBlockQuantizedFp8Weight", domain=MICROSOFT, kind="matmul"
)
def small_float_product(
    op: Op, x: TensorType, weights: TensorType, scales: TensorType, *others: Given
) -> MatMul:
    columns, stored = op.shape(weights, 2)
    depth, whole_scales = (stored * 2, 2) if "Fp4" in op.name else (stored, 1)
    should_have_shape(op, scales, [columns, ceildiv(depth, op.positive("block_size"))])
    require_bias(op, padded(others, 3)[whole_scales], columns)
    return _opaque_product(_projected(op, x, depth, columns))


@rule("onnx", "GatherBlockQuantized", domain=MICROSOFT, kind="gather")
def packed_gather(
    op: Op, data: TensorType, indices: TensorType, scales: TensorType, zero: Given = None
) -> Gather:
    dims = list(op.shape(data, at_least=1))
    blocked = op.axis(op["quantize_axis"], len(dims), "quantize_axis")
    op.axis(op["gather_axis"], len(dims), "gather_axis")
    per_byte = 1
    if data.dtype is DataType.UINT8:  # Each byte along the last axis holds several elements.
        per_byte = 8 // op.choice("bits", 4, 2, 8)
        dims[-1] *= per_byte
        require_attribute(op, "gather_axis", op["gather_axis"] == 0, "0 for uint8")
    elif data.dtype in INTEGERS:
        op.choice("bits", 4)
    if data.dtype in INTEGERS:  # Small floats may share their scales more widely.
        blocks = op.expect(
            scales, [*dims[:blocked], ceildiv(dims[blocked], block_size(op)), *dims[blocked + 1 :]]
        )
        op.expect(zero, [*blocks[:blocked], ceildiv(blocks[blocked], per_byte), *blocks[blocked + 1 :]])
    table = Dequantize(
        scales.dtype, blocked, op["block_size"], operands=(0, 2, 3), is_partial=data.dtype not in INTEGERS
    )
    if data.dtype is DataType.UINT8:
        nest, bits = Nest(op), 8 // per_byte
        table.operands = (
            _unpacked(nest, 0, bits, dims, op.shape(data)[-1]),
            2,
            _zero_points(nest, 3, bits, blocks),
        )
        table.is_partial = blocked != len(dims) - 1
    view = Gather(op["gather_axis"], operands=(table.giving(scales.with_shape(dims)), 1))
    return view.giving(indexing.gather(op, scales.with_shape(dims), indices, op["gather_axis"]))
