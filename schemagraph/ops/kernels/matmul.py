"""Matrix products."""

from schemagraph.ops import Code, Dims, Op, TensorType
from schemagraph.ops.kernels.broadcast import broadcast_shapes


def matmul(
    op: Op, a: TensorType, b: TensorType, transpose_a: bool = False, transpose_b: bool = False
) -> Dims:
    """The shape of NumPy's `a @ b`, where either may first have its last two axes swapped."""
    left, right = op.shape(a, at_least=1), op.shape(b, at_least=1)
    return _contracted(op, a, left, b, right, transpose_a, transpose_b)


def matrix_product(op: Op, a: TensorType, b: TensorType, transpose_a: bool, transpose_b: bool) -> Dims:
    """`matmul`, for operands that must both be matrices."""
    return _contracted(op, a, op.shape(a, 2), b, op.shape(b, 2), transpose_a, transpose_b)


def _contracted(
    op: Op, a: TensorType, left: Dims, b: TensorType, right: Dims, transpose_a: bool, transpose_b: bool
) -> Dims:
    *rows, inner = left[-2:][::-1] if transpose_a else left[-2:]
    depth, *columns = right[-2:][::-1] if transpose_b else right[-2:]
    op.same(inner, depth, Code.SHAPE_MISMATCH, "{} contracts {} elements, but {} has {}", b, depth, a, inner)
    return (*broadcast_shapes(op, left[:-2], right[:-2]), *rows, *columns)
