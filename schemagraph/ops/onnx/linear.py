"""Matrix products and other linear algebra."""

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Op, TensorType, rule, tensor
from schemagraph.ops.kernels.einsum import einsum
from schemagraph.ops.kernels.indexing import require_in_range
from schemagraph.ops.kernels.matmul import matrix_product
from schemagraph.ops.kernels.window import require_bias
from schemagraph.ops.onnx.common import MICROSOFT, Given, implemented_if, require_present
from schemagraph.ops.onnx.elementwise import activation
from schemagraph.ops.views import Activation, Einsum, MatMul, Transpose
from schemagraph.symbolic import UNKNOWN

# What a Gemm may be fused with, and the parameters of each.
_ACTIVATIONS = {
    **dict.fromkeys(("Relu", "Sigmoid", "Softplus", "Softsign", "Tanh"), ()),
    **dict.fromkeys(("Celu", "Elu", "LeakyRelu", "ThresholdedRelu"), ("alpha",)),
    **dict.fromkeys(("HardSigmoid", "ParametricSoftplus", "ScaledTanh"), ("alpha", "beta")),
    "Selu": ("alpha", "gamma"),
}


@rule("onnx", "MatMul", kind="matmul")
def product(op: Op, a: TensorType, b: TensorType) -> MatMul:
    return MatMul()


def general_product(op: Op, a: TensorType, b: TensorType, dtype: DataType | None = None) -> MatMul:
    """The product that a Gemm's attributes describe."""
    view = MatMul(bool(op["transA"]), bool(op["transB"]), op["alpha"], op.get("beta", 1.0), dtype)
    if op.version < 29:
        op.shape(a, 2)
    op.shape(b, 2)
    if op.version < 29 and None in (a.shape, b.shape):
        view.giving(tensor(dtype or a.dtype, matrix_product(op, a, b, view.transpose_a, view.transpose_b)))
    return view


@rule("onnx", "Gemm", kind="matmul")
@rule("onnx", "FusedGemm", domain=MICROSOFT, kind="matmul")
def gemm(op: Op, a: TensorType, b: TensorType, c: Given = None) -> MatMul:
    view = general_product(op, a, b)
    if op.name == "FusedGemm":
        require_present(op, "activation")
        name = op.choice("activation", *_ACTIVATIONS)
        view.activation = activation(name, [op[f"activation_{each}"] for each in _ACTIVATIONS[name]])
        if not view.activation:
            view.activation, view.is_partial = Activation(name.lower()), True
    return view


@rule("onnx", "FusedMatMul", "FusedMatMulActivation", "TransposeMatMul", domain=MICROSOFT, kind="matmul")
def fused_product(op: Op, a: TensorType, b: TensorType) -> MatMul:
    def batch_first(position: int, x: TensorType, attribute: str) -> int | Transpose:
        if not op.get(attribute):
            return position
        rows, *batch, columns = op.shape(x, at_least=3)
        order = [*range(1, len(batch) + 1), 0, len(batch) + 1]
        return Transpose(order, operands=(position,)).giving(x.with_shape([*batch, rows, columns]))

    if (op.get("transBatchA") or op.get("transBatchB")) and a.shape is not None:
        op.shape(b, len(op.shape(a, at_least=3)))
    operands = batch_first(0, a, "transBatchA"), batch_first(1, b, "transBatchB")
    view = MatMul(bool(op["transA"]), bool(op["transB"]), op["alpha"], operands=operands)
    if name := op.get("activation"):  # No kernel on the CPU says what its parameters mean.
        view.activation, view.is_partial = activation(name) or Activation(name.lower()), True
    return view


@rule("onnx", "GemmFastGelu", domain=MICROSOFT, kind="matmul")
def product_with_gelu(op: Op, x: TensorType, weights: TensorType, bias: Given = None) -> MatMul:
    require_bias(op, bias, op.shape(weights, 2)[1])
    return MatMul(activation=Activation("gelu_tanh"))


@rule("onnx", "GroupedMatMul", reads_values=True)
def grouped_product(
    op: Op, x: TensorType, weights: TensorType, chosen: TensorType, bias: Given = None
) -> TensorType:
    rows, depth = op.shape(x, 2)
    if op["transB"]:
        groups, columns, _ = op.expect(weights, [UNKNOWN, UNKNOWN, depth])
    else:
        groups, _, columns = op.expect(weights, [UNKNOWN, depth, UNKNOWN])
    groups, columns = op.expect(bias, [groups, columns], Code.BIAS_MISMATCH)
    require_in_range(op, chosen, groups, negative=False)
    return x.with_shape([*op.expect(chosen, [rows, UNKNOWN]), columns])


@rule("onnx", "Einsum")
def summation(op: Op, *inputs: TensorType) -> Einsum:
    view = Einsum(op["equation"].replace(" ", ""))
    result = einsum(op, op["equation"], inputs)
    terms = op["equation"].partition("->")[0].split(",")
    covered = {
        len(x.shape) - sum(map(str.isalpha, term))
        for x, term in zip(inputs, terms)
        if "..." in term and x.shape is not None
    }
    message = "the equation has ellipses that stand for different numbers of axes"
    op.require(len(covered) < 2, Code.RANK_MISMATCH, message, attribute="equation")
    return view.giving(result)


@rule("onnx", "Det")
@rule("onnx", "Inverse", domain=MICROSOFT)
def of_square_matrices(op: Op, x: TensorType) -> TensorType:
    *batch, rows, columns = op.shape(x, at_least=2)
    op.same(rows, columns, Code.SHAPE_MISMATCH, "{} has {} rows and {} columns", x, rows, columns)
    return x.with_shape(batch) if op.name == "Det" else x


@rule("onnx", "CDist", domain=MICROSOFT)
def distances(op: Op, a: TensorType, b: TensorType) -> TensorType:
    implemented_if(op, op["metric"] in ("sqeuclidean", "euclidean"), "this metric", "metric")
    return a.with_shape(matrix_product(op, a, b, False, True))
