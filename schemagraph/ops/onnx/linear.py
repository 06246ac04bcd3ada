"""Matrix products and other linear algebra."""

from schemagraph.ops import Code, Dims, Op, TensorType, rule
from schemagraph.ops.kernels.broadcast import require_stretches_to
from schemagraph.ops.kernels.einsum import einsum
from schemagraph.ops.kernels.indexing import require_in_range
from schemagraph.ops.kernels.matmul import matmul, matrix_product
from schemagraph.ops.kernels.window import require_bias
from schemagraph.ops.onnx.common import MICROSOFT, Given, implemented_if, require_present
from schemagraph.symbolic import UNKNOWN

# What a Gemm may be fused with, and the parameters of each.
_ACTIVATIONS = {
    **dict.fromkeys(("Relu", "Sigmoid", "Softplus", "Softsign", "Tanh"), ()),
    **dict.fromkeys(("Celu", "Elu", "LeakyRelu", "ThresholdedRelu"), ("alpha",)),
    **dict.fromkeys(("HardSigmoid", "ParametricSoftplus", "ScaledTanh"), ("alpha", "beta")),
    "Selu": ("alpha", "gamma"),
}


@rule("onnx", "MatMul")
def product(op: Op, a: TensorType, b: TensorType) -> TensorType:
    return a.with_shape(matmul(op, a, b))


def general_product(op: Op, a: TensorType, b: TensorType, c: Given) -> Dims:
    """The shape of a Gemm's output."""
    any_rank = op.version >= 29
    if any_rank:
        op.shape(b, 2)
    shape = (matmul if any_rank else matrix_product)(op, a, b, op["transA"], op["transB"])
    require_stretches_to(op, c, shape)
    return shape


@rule("onnx", "Gemm")
@rule("onnx", "FusedGemm", domain=MICROSOFT)
def gemm(op: Op, a: TensorType, b: TensorType, c: Given = None) -> TensorType:
    if op.name == "FusedGemm":
        require_present(op, "activation")
        parameters = _ACTIVATIONS[op.choice("activation", *_ACTIVATIONS)]
        require_present(op, *(f"activation_{name}" for name in parameters))
    return a.with_shape(general_product(op, a, b, c))


@rule("onnx", "FusedMatMul", "FusedMatMulActivation", "TransposeMatMul", domain=MICROSOFT)
def fused_product(op: Op, a: TensorType, b: TensorType) -> TensorType:
    def batch_first(x: TensorType, attribute: str) -> TensorType:
        if not op.get(attribute):
            return x
        rows, *batch, columns = op.shape(x, at_least=3)
        return x.with_shape([*batch, rows, columns])

    if (op.get("transBatchA") or op.get("transBatchB")) and a.shape is not None:
        op.shape(b, len(op.shape(a, at_least=3)))
    left, right = batch_first(a, "transBatchA"), batch_first(b, "transBatchB")
    return a.with_shape(matmul(op, left, right, op["transA"], op["transB"]))


@rule("onnx", "GemmFastGelu", domain=MICROSOFT)
def product_with_gelu(op: Op, x: TensorType, weights: TensorType, bias: Given = None) -> TensorType:
    require_bias(op, bias, op.shape(weights, 2)[1])
    return x.with_shape(matmul(op, x, weights))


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
def summation(op: Op, *inputs: TensorType) -> TensorType:
    result = einsum(op, op["equation"], inputs)
    terms = op["equation"].partition("->")[0].split(",")
    covered = {
        len(x.shape) - sum(map(str.isalpha, term))
        for x, term in zip(inputs, terms)
        if "..." in term and x.shape is not None
    }
    message = "the equation has ellipses that stand for different numbers of axes"
    op.require(len(covered) < 2, Code.RANK_MISMATCH, message, attribute="equation")
    return result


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
