"""Matrix products, matrices and Fourier transforms."""

from schemagraph.ops import Code, Dims, Op, TensorType
from schemagraph.ops.inherited import sizes_in
from schemagraph.ops.kernels.broadcast import broadcast_shapes
from schemagraph.ops.kernels.einsum import einsum
from schemagraph.ops.kernels.matmul import matrix_product
from schemagraph.ops.tensorflow.common import UNRANKED, is_complex, shaped, tf_rule
from schemagraph.ops.tensorflow.fused import add_fused_ops
from schemagraph.ops.tensorflow.operands import should_match_channels
from schemagraph.ops.views import Einsum, MatMul, Triangle
from schemagraph.symbolic import (
    UNKNOWN,
    all_of,
    any_of,
    at_least,
    at_most,
    choose,
    equal,
    floordiv,
    less,
    maximum,
    minimum,
    product,
)


@tf_rule("MatMul _FusedMatMul", kind="matmul")
def matrix_multiply(op: Op, a: TensorType, b: TensorType, *fused: TensorType) -> MatMul:
    view = MatMul(op["transpose_a"], op["transpose_b"], operands=(0, 1))
    shape = matrix_product(op, a, b, view.transpose_a, view.transpose_b)
    if fused and op["fused_ops"][:1] == ("BiasAdd",):
        should_match_channels(op, fused[0], shape[1], is_fused=True)
    if op.name == "_FusedMatMul":
        add_fused_ops(op, view, fused, shape[1])
    return view.giving(shaped(shape))


@tf_rule("BatchMatMul BatchMatMulV2 BatchMatMulV3", kind="matmul")
def batch_multiply(op: Op, a: TensorType, b: TensorType) -> MatMul:
    """An adjoint is a transpose that also conjugates."""
    left, _ = op.shape(a, at_least=2), op.shape(b, at_least=2)
    if op.name == "BatchMatMul":  # The first version does not broadcast.
        op.expect(b, [*left[:-2], UNKNOWN, UNKNOWN])
    conjugates = (op["adj_x"] and is_complex(a)) or (op["adj_y"] and is_complex(b))
    return MatMul(op["adj_x"], op["adj_y"], dtype=op.get("Tout"), is_partial=conjugates)


@tf_rule("Einsum")
def einstein_sum(op: Op, *inputs: TensorType) -> Einsum:
    op.require("->" in op["equation"], Code.BAD_ATTRIBUTE, "the equation has no '->'", attribute="equation")
    letters = op["equation"].partition("->")[2].replace("...", "")
    view = Einsum(op["equation"], is_partial=len(set(letters)) < len(letters))  # A repeat makes a diagonal.
    return view.giving(einsum(op, view.equation, inputs, stretches=False, repeats=True))


@tf_rule("Cross")
def cross(op: Op, a: TensorType, b: TensorType) -> TensorType:
    return shaped(op.expect(b, op.expect(a, [*op.shape(a, at_least=1)[:-1], 3])))


def _square(op: Op, x: TensorType) -> Dims:
    *batch, rows, columns = op.shape(x, at_least=2)
    size = op.same(rows, columns, Code.SHAPE_MISMATCH, "{} is {} by {}, but must be square", x, rows, columns)
    return (*batch, size, size)


@tf_rule("Cholesky MatrixInverse MatrixSquareRoot")
def of_square(op: Op, x: TensorType) -> TensorType:
    return shaped(_square(op, x))


@tf_rule("MatrixDeterminant LogMatrixDeterminant")
def determinant(op: Op, x: TensorType) -> list[TensorType]:
    return [shaped(_square(op, x)[:-2])] * 2


@tf_rule("Eig SelfAdjointEigV2")
def eigen(op: Op, x: TensorType) -> list[TensorType]:
    shape = _square(op, x)
    return [shaped(shape[:-1]), shaped(shape) if op["compute_v"] else UNRANKED]


@tf_rule("Qr Svd")
def factorise(op: Op, x: TensorType) -> list[TensorType]:
    *batch, rows, columns = op.shape(x, at_least=2)
    least = minimum(rows, columns)
    left, right = (rows, columns) if op["full_matrices"] else (least, least)
    if op.name == "Qr":
        return [shaped([*batch, rows, left]), shaped([*batch, left, columns])]
    bases = [shaped([*batch, rows, left]), shaped([*batch, columns, right])]
    return [shaped([*batch, least]), *(bases if op["compute_uv"] else [UNRANKED] * 2)]


@tf_rule("MatrixSolve MatrixTriangularSolve")
def solve(op: Op, matrix: TensorType, right: TensorType) -> TensorType:
    *batch, size, _ = _square(op, matrix)
    own = op.shape(right, at_least=2)[:-2] if op.name == "MatrixTriangularSolve" else batch
    *own, size, columns = op.expect(right, [*own, size, UNKNOWN])
    return shaped([*broadcast_shapes(op, tuple(batch), tuple(own)), size, columns])


@tf_rule("MatrixBandPart", reads_values=True)
def band_part(op: Op, x: TensorType, lower: TensorType, upper: TensorType) -> Triangle:
    """A negative number of diagonals keeps all on that side."""
    shape = op.shape(x, at_least=2)
    for band, size in zip((lower, upper), shape[-2:]):
        message = "{} keeps more diagonals than a size of {} has"
        op.require(at_most(op.value_of(band), size), Code.BAD_VALUE, message, band, size)
    bands = op.value_of(lower), op.value_of(upper)
    view = Triangle(bands == (0, -1), operands=(0,), is_partial=bands not in ((0, -1), (-1, 0)))
    return view.giving(shaped(shape))


@tf_rule("MatrixSetDiag MatrixSetDiagV2 MatrixSetDiagV3", reads_values=True)
def set_diagonal(
    op: Op, x: TensorType, diagonals: TensorType, offsets: TensorType | None = None
) -> TensorType:
    shape = op.shape(x, at_least=2)
    if offsets is None or all(isinstance(each, int) for each in offsets.values or [None]):
        op.expect(diagonals, op.shape(diagonal_of(op, x, offsets)))
    return shaped(shape)


@tf_rule("Diag")
def outer_diagonal(op: Op, x: TensorType) -> TensorType:
    return shaped(op.shape(x, at_least=1) * 2)


@tf_rule("DiagPart")
def outer_diagonal_of(op: Op, x: TensorType) -> TensorType:
    shape = op.shape(x, at_least=2)
    half = len(shape) // 2
    return shaped(op.expect(x, shape[half:] * 2)[:half])


def _band(op: Op, offsets: TensorType | None) -> tuple[int, int]:
    """The lowest and the highest diagonal."""
    numbers = (0,) if offsets is None else op.numbers_in(offsets)
    valid = len(numbers) in (1, 2) and numbers[0] <= numbers[-1]
    op.require(valid, Code.BAD_VALUE, "{} is no diagonal, and no range of diagonals", numbers)
    return numbers[0], numbers[-1]


@tf_rule("MatrixDiag MatrixDiagV2 MatrixDiagV3", reads_values=True)
def from_diagonal(
    op: Op, x: TensorType, offsets: TensorType | None = None, *settings: TensorType
) -> TensorType:
    """A size of -1 is the least that fits, and two of them make a square."""
    low, high = _band(op, offsets)
    shape = op.shape(x, at_least=1 + (low < high))
    if low < high:
        op.expect(x, [*shape[:-2], high - low + 1, shape[-1]])
    least = shape[-1] - min(high, 0), shape[-1] + max(low, 0)
    given = [op.value_of(each) for each in settings[:2]] or [-1, -1]
    sizes = [
        choose(equal(size, -1), choose(equal(other, -1), maximum(*least), fewest), size)
        for size, other, fewest in zip(given, given[::-1], least)
    ]
    for size, fewest in zip(sizes, least):
        op.require(at_least(size, fewest), Code.BAD_VALUE, "{} does not fit a matrix of {}", x, sizes)
    is_spanned = any_of(map(equal, sizes, least))
    op.require(is_spanned, Code.BAD_VALUE, "{} is too short for a matrix of {}", x, sizes)
    return shaped([*shape[: -1 - (low < high)], *sizes])


@tf_rule("MatrixDiagPart MatrixDiagPartV2 MatrixDiagPartV3", reads_values=True)
def diagonal_of(op: Op, x: TensorType, offsets: TensorType | None = None, *padding: TensorType) -> TensorType:
    low, high = _band(op, offsets)
    *batch, rows, columns = op.shape(x, at_least=2)
    for offset in sorted({low, high} - {0}):
        inside = all_of([less(-rows, offset), less(offset, columns)])
        op.require(inside, Code.BAD_VALUE, "{} has no diagonal {}", x, offset)
    length = op.size(minimum(rows + min(high, 0), columns - max(low, 0)))
    return shaped([*batch, *[high - low + 1] * (low < high), length])


def _transformed_axes(op: Op) -> int:
    return int(op.name[-2]) if op.name.endswith("D") else 1


@tf_rule("FFT FFT2D FFT3D IFFT IFFT2D IFFT3D")
def fourier(op: Op, x: TensorType) -> TensorType:
    return shaped(op.shape(x, at_least=_transformed_axes(op)))


@tf_rule("RFFT RFFT2D RFFT3D IRFFT IRFFT2D IRFFT3D", reads_values=True)
def real_fourier(op: Op, x: TensorType, lengths: TensorType) -> TensorType:
    """A real signal's spectrum is symmetric, so only half of its last axis is kept."""
    rank = _transformed_axes(op)
    op.expect(lengths, [rank])
    signal, shape = sizes_in(op, lengths), op.shape(x, at_least=rank)
    spectrum = (*signal[:-1], choose(equal(signal[-1], 0), 0, floordiv(signal[-1], 2) + 1))
    read, written = (signal, spectrum) if op.name.startswith("R") else (spectrum, signal)
    for size, needed in zip(shape[-rank:], read):
        fits = any_of([equal(size, 0), at_least(size, needed)])
        op.require(fits, Code.SHAPE_MISMATCH, "{} has a size of {}, but {} are transformed", x, size, needed)
    if signal[-1] == 0:
        op.require(equal(product(shape), 0), Code.BAD_VALUE, "{} holds a length of 0", lengths)
    return shaped([*shape[:-rank], *written])
