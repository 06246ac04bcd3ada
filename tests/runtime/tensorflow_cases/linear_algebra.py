"""Matrix products, matrices and Fourier transforms."""

import numpy as np
import tensorflow as tf

from tests.runtime.tensorflow_cases.building import case


def operands(d, transposed, batch=(), other_batch=()):
    """The shapes of two matrices that can be multiplied."""
    rows, inner, columns = d.exactly(3)
    left, right = (
        [*pair[:: -1 if flag else 1]] for pair, flag in zip([(rows, inner), (inner, columns)], transposed)
    )
    return [*batch, *left], [*other_batch, *right]


@case("MatMul")
def matmul(d, op):
    flags = d.flag(), d.flag()
    return op(*d.xs(*operands(d, flags)), transpose_a=flags[0], transpose_b=flags[1])


@case("_FusedMatMul")
def fused_matmul(d, op):
    left, right = operands(d, (False, False))
    bias = tf.reshape(d.x(right[1:]), [-1])  # Whether a bias of another rank runs depends on oneDNN.
    return op(d.x(left), d.x(right), [bias], fused_ops=["BiasAdd"])


@case("BatchMatMul BatchMatMulV2 BatchMatMulV3")
def batch_matmul(d, op):
    flags, batch = (d.flag(), d.flag()), d.batch()
    shapes = operands(d, flags, batch, d.choice([batch, d.stretchable(batch)]))
    return op(*d.xs(*shapes), adj_x=flags[0], adj_y=flags[1], **op.having(Tout=tf.float32))


@case("Einsum " * 2)
def einsum(d, op):
    equation = d.choice(["abc,cd->abd", "...ab,...bc->...ac", "aab,b->a", "abcd,aecd->acbe", "a...,a->...", "ab->ba", "a->aa", "a,a,a->a"])  # fmt: skip
    sizes = {letter: [d.size()] for letter in "abcde"} | {".": d.batch()}
    terms = equation.replace("...", ".").partition("->")[0].split(",")
    return op([d.x([size for letter in term for size in sizes[letter]]) for term in terms], equation=equation)


@case()
def tensordot(d):
    shape = d.shape()
    return tf.tensordot(d.x(shape), d.x([shape[-1], *d.batch()]), 1)


def identities(d, batch, size):
    return d.fed(np.broadcast_to(np.eye(size), [*batch, size, size]))


case("Cross")(lambda d, op: op(*d.xs(shape := [*d.batch(), 3], shape)))
case("Cholesky MatrixInverse MatrixSquareRoot MatrixDeterminant LogMatrixDeterminant")(
    lambda d, op: op(identities(d, d.batch(), d.size()))
)
case("Qr Svd")(lambda d, op: op(d.x(d.shape(2)), full_matrices=d.flag()))
case("Svd")(lambda d, op: op(d.x(d.shape(2)), compute_uv=False)[0])


@case("Eig SelfAdjointEigV2")
def eigen(d, op):
    x, vectors = identities(d, d.batch(), d.size()), d.flag()
    return op(x, compute_v=vectors, **op.having(Tout=tf.complex64))[: 1 + vectors]


@case("MatrixSolve MatrixTriangularSolve")
def solve(d, op):
    batch, size = d.batch(), d.size()
    return op(identities(d, batch, size), d.x([*d.choice([batch, d.stretchable(batch)]), size, d.size()]))


case("MatrixBandPart")(lambda d, op: op(d.x(d.shape(2)), d.randint(-1, 3), d.randint(-1, 3)))
case("Diag MatrixDiag")(lambda d, op: op(d.x(d.shape(1, 2))))
case("DiagPart")(lambda d, op: op(d.x(d.shape(1, 2) * 2)))
case("MatrixDiagPart")(lambda d, op: op(d.x(d.shape(2))))
case("MatrixSetDiag")(lambda d, op: op(d.x(shape := d.shape(2)), d.x([*shape[:-2], min(shape[-2:])])))


def band(d):
    """An input that names diagonals, the lowest and the highest, and the axis that counts them, if any."""
    low, high = sorted(d.ints(2, -2, 2))
    return (low, low, low, []) if d.flag() else ([low, high], low, high, [high - low + 1] * (low < high))


case("MatrixDiagPartV2 MatrixDiagPartV3")(lambda d, op: op(d.x(d.shape(2)), band(d)[0], d.x([])))


@case("MatrixDiagV2 MatrixDiagV3")
def from_diagonal(d, op):
    offsets, _, _, count = band(d)
    return op(
        d.x([*d.batch(), *count, d.size()]), offsets, d.choice([-1, -1, 7]), d.choice([-1, -1, 5]), d.x([])
    )


@case("MatrixSetDiagV2 MatrixSetDiagV3")
def set_diagonal(d, op):
    (offsets, low, high, count), (*batch, rows, columns) = band(d), d.shape(2)
    length = max(min(rows + min(high, 0), columns - max(low, 0)), 0)
    return op(d.x([*batch, rows, columns]), d.x([*batch, *count, length]), offsets)


def transformed_axes(op):
    return int(op.name[-2]) if op.name.endswith("D") else 1


case("FFT FFT2D FFT3D IFFT IFFT2D IFFT3D")(
    lambda d, op: op(d.x(d.shape(transformed_axes(op), 4), tf.complex64))
)


@case("RFFT RFFT2D RFFT3D IRFFT IRFFT2D IRFFT3D")
def real_fourier(d, op):
    lengths = d.exactly(transformed_axes(op))
    shape = [*d.shape(0, 1), *[length + d.randint(0, 1) for length in lengths]]
    return op(d.x(shape, tf.complex64 if op.name.startswith("I") else tf.float32), lengths)
