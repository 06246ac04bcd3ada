"""Matrix products and other linear algebra."""

from schemagraph.ir.types import DataType
from schemagraph.ops import Op, TensorType, roles, tensor
from schemagraph.ops.kernels.broadcast import require_stretches_to
from schemagraph.ops.kernels.einsum import einsum
from schemagraph.ops.kernels.matmul import matmul
from schemagraph.ops.roles import Uses
from schemagraph.ops.view import View, view_class


@view_class
class MatMul(View):
    """`alpha * (a @ b) + beta * bias`. After the optional bias may come the zero points of `a` and `b`."""

    DEFAULT_OPERANDS = (0, 1, 2)

    transpose_a: bool = False
    transpose_b: bool = False
    alpha: float = 1.0
    beta: float = 1.0
    dtype: DataType | None = None
    """Of the result, where it is not that of `a`."""

    def outputs(
        self, op: Op, a: TensorType, b: TensorType, bias: TensorType | None = None, *zeros: object
    ) -> TensorType:
        shape = matmul(op, a, b, self.transpose_a, self.transpose_b)
        require_stretches_to(op, bias, shape)
        return tensor(self.dtype or a.dtype, shape)

    def roles(self, uses: Uses) -> None:
        uses.takes(2, roles.BIAS)

    @property
    def kind(self) -> str:
        return "matmul"


@view_class
class Einsum(View):
    """A sum of products, in NumPy's notation."""

    DEFAULT_OPERANDS = None

    equation: str

    def outputs(self, op: Op, *operands: TensorType) -> TensorType:
        return einsum(op, self.equation, operands)


@view_class
class Triangle(View):
    """Zeros one side of each matrix. An optional second operand moves the diagonal."""

    DEFAULT_OPERANDS = (0, 1)

    keeps_upper: bool

    def outputs(self, op: Op, x: TensorType, diagonal: TensorType | None = None) -> TensorType:
        return x.with_shape(op.shape(x, at_least=2))
