"""Ops that compute on quantised tensors. Each has the shape of its floating-point counterpart."""

from collections.abc import Callable

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Op, TensorType, rule, tensor
from schemagraph.ops.kernels.broadcast import broadcast_shapes
from schemagraph.ops.kernels.matmul import matmul
from schemagraph.ops.onnx.common import (
    MICROSOFT,
    Given,
    expect_any,
    first_in,
    has_shape,
    implemented_if,
    padded,
    require_elements,
    require_given,
    require_scalars,
    size_of,
)
from schemagraph.ops.onnx.convolution import convolution
from schemagraph.ops.onnx.elementwise import softmax, unary
from schemagraph.ops.onnx.linear import general_product
from schemagraph.ops.onnx.pooling import global_pool, pool
from schemagraph.ops.types import NOTHING_KNOWN
from schemagraph.ops.view import Operand, Result
from schemagraph.ops.views import (
    Broadcast,
    Concat,
    Conv,
    Dequantize,
    DynamicQuantize,
    Elementwise,
    MatMul,
    Reduce,
    Scaled,
    View,
)
from schemagraph.ops.views.nesting import Nest
from schemagraph.symbolic import UNKNOWN


def require_per_channel(op: Op, weights: TensorType, axis: int, *parameters: Given) -> None:
    """Require that each scale or zero point is one number, or one for each position along an axis."""
    channels = weights.shape[axis] if weights.shape else UNKNOWN
    for parameter in parameters:
        expect_any(op, parameter, (), [1], [channels], code=Code.CHANNEL_MISMATCH)


def _require_per_column(op: Op, matrices: TensorType, *parameters: Given) -> None:
    """Require that each scale or zero point is one number, or one for each column of each matrix."""
    if matrices.shape is None:
        return
    *batch, columns = *matrices.shape[:-2], op.shape(matrices, at_least=1)[-1]
    rows = [] if len(matrices.shape) == 1 else [[*batch, 1, columns]]
    for parameter in parameters:
        expect_any(op, parameter, (), [1], [columns], *rows, code=Code.CHANNEL_MISMATCH)
        if batch and parameter and parameter.shape and len(parameter.shape) == 1:
            implemented_if(op, has_shape(parameter, [1]), "one row of parameters for a batch of matrices")


def _require_per_row(op: Op, x: TensorType, *parameters: Given) -> None:
    """Require that each scale or zero point is one number, or one for each row of a matrix."""
    for parameter in parameters:
        if x.shape and parameter and parameter.shape:
            expect_any(op, parameter, [1], x.shape[-2:-1], (*x.shape[:-1], 1))
            implemented_if(op, has_shape(parameter, [1]), "scales and zero points for each row")


def _scaled_at(*positions: int, axis: int = 0) -> list[Scaled]:
    """For quantised inputs that are each followed by their scale and zero point."""
    return [Scaled(at, (at + 1,), at + 2, axis) for at in positions]


def _result_scaled_at(position: int) -> Scaled:
    """For an output whose scale is at `position`, with its zero point next."""
    return Scaled(None, (position,), position + 1)


def dequantized(nest: Nest, x: Operand, scale: Operand, zero: Operand) -> Dequantize:
    """A factor of a product as real numbers. It may have one scale, or one for each column."""
    given, dtype = nest.type(x), nest.type(scale).dtype
    shapes = [each.shape for each in (nest.type(scale), nest.type(zero)) if each is not NOTHING_KNOWN]
    allowed = [(), (1,), *([given.shape[-1:]] if given.shape and len(given.shape) > 1 else [])]
    fits = all(shape in allowed for shape in shapes)
    if fits and len(shapes) == 2 and size_of(nest.type(scale)) != size_of(nest.type(zero)):
        scale, zero = (
            Broadcast(operands=[each]).giving(nest.type(each).with_shape(allowed[-1]))
            for each in (scale, zero)
        )
    return Dequantize(dtype, -1, operands=(x, scale, zero), is_partial=not fits).giving(
        given.with_dtype(dtype)
    )


@rule("onnx", "ConvInteger", kind="conv")
def integer_conv(
    op: Op, x: TensorType, weights: TensorType, zero: Given = None, weight_zero: Given = None
) -> Conv:
    require_scalars(op, zero)
    require_per_channel(op, weights, 0, weight_zero)
    view = convolution(op, x, weights, DataType.INT32)
    view.operands = (0, 1, None, 2, 3)
    return view


@rule("onnx", "QLinearConv", kind="conv")
@rule("onnx", "QLinearConv", domain=MICROSOFT, kind="conv")
def quantized_conv(op: Op, *inputs: TensorType) -> Conv:
    x, scale, zero, weights, weight_scale, weight_zero, out_scale, out_zero, *_ = inputs
    require_scalars(op, scale, zero, out_scale, out_zero)
    require_per_channel(op, weights, 0, weight_scale, weight_zero)
    view = convolution(op, x, weights, out_zero.dtype)
    view.operands, view.scaled = (0, 3, 8), [*_scaled_at(0, 3), Scaled(8, (1, 4)), _result_scaled_at(6)]
    return view


@rule("onnx", "MatMulInteger", kind="matmul")
@rule("onnx", "MatMulInteger16", domain=MICROSOFT, kind="matmul")
def integer_product(
    op: Op, a: TensorType, b: TensorType, a_zero: Given = None, b_zero: Given = None
) -> MatMul:
    _require_per_row(op, a, a_zero)
    _require_per_column(op, b, b_zero)
    dtype = DataType.UINT32 if a.dtype is b.dtype is DataType.UINT16 else DataType.INT32
    return MatMul(
        dtype=dtype, operands=(0, 1, None, 2, 3), is_partial=bool(a_zero and a_zero.shape not in ((), (1,)))
    )


@rule("onnx", "QLinearMatMul", kind="matmul")
def quantized_product(op: Op, *inputs: TensorType) -> MatMul:
    a, a_scale, a_zero, b, b_scale, b_zero, out_scale, out_zero = inputs
    require_scalars(op, out_scale, out_zero)
    _require_per_row(op, a, a_scale, a_zero)
    _require_per_column(op, b, b_scale, b_zero)
    scaled = [*_scaled_at(0, axis=-2), *_scaled_at(3, axis=-1), _result_scaled_at(6)]
    return MatMul(dtype=out_zero.dtype, operands=(0, 3), scaled=scaled)


@rule("onnx", "DynamicQuantizeMatMul", "MatMulIntegerToFloat", domain=MICROSOFT, kind="matmul")
def product_to_float(op: Op, a: TensorType, b: TensorType, *others: Given) -> MatMul:
    count = 1 if op.name == "DynamicQuantizeMatMul" else 2
    scales, (*zeros, b_zero, bias) = others[:count], padded(others[count:], count + 1)
    require_scalars(op, *zeros)
    _require_per_column(op, b, b_zero)
    shape = matmul(op, a, b)
    for scale in filter(None, scales):  # Those that the kernel cannot apply by column, it broadcasts.
        if scale.shape is not None:
            broadcast_shapes(op, shape, scale.shape)
    if bias:  # onnxruntime's optimiser leaves it as the Add had it, which may be a row.
        require_elements(op, bias, op.shape(b, at_least=1)[-1], code=Code.BIAS_MISMATCH)
    nest, added = Nest(op), 2 + 2 * count
    if count == 1:
        rounded = DynamicQuantize()
        rounded.giving(*rounded.outputs(op, a))
        factors = [dequantized(nest, *(Result(rounded, at) for at in range(3))), dequantized(nest, 1, 2, 3)]
    else:
        factors = [dequantized(nest, 0, 2, 4), dequantized(nest, 1, 3, 5)]
    is_vector = bias is None or len(bias.shape or ()) == 1
    view = MatMul(operands=[*factors, added if is_vector else nest.reshape(added, op.shape(b)[-1:])])
    # The kernel applies its parameters to the columns of one matrix, so the first factor can have only one.
    view.is_partial = len(op.shape(b)) != 2 or (count == 2 and size_of(nest.type(2)) != 1)
    return view.giving(tensor(others[0].dtype if others[0] else None, shape))


@rule("onnx", "QGemm", domain=MICROSOFT, kind="matmul")
def quantized_gemm(op: Op, *inputs: TensorType) -> MatMul:
    a, a_scale, a_zero, b, b_scale, b_zero, *_ = inputs
    require_scalars(op, a_scale, a_zero, *inputs[7:])
    require_per_channel(op, b, 0 if op["transB"] else -1, b_scale, b_zero)
    if b_scale.shape is not None:
        op.expect(b_zero, b_scale.shape)
    _, out_scale, out_zero = padded(inputs[6:], 3)
    view = general_product(op, a, b, out_zero.dtype if out_zero else DataType.FLOAT32)
    view.operands, view.beta = (0, 3, 6), view.alpha  # The bias is added before the sum is scaled.
    view.is_partial = bool(out_scale) != bool(out_zero)
    weights = _scaled_at(3, axis=0 if view.transpose_b else 1)
    view.scaled = [
        *_scaled_at(0),
        *weights,
        Scaled(6, (1, 4), axis=-1),
        *[_result_scaled_at(7)] * bool(out_zero),
    ]
    return view


@rule("onnx", {"QLinearAdd": "add", "QLinearMul": "multiply"}, domain=MICROSOFT)
def quantized_arithmetic(op: Op, *inputs: TensorType) -> Elementwise:
    _, a_scale, a_zero, _, *parameters = inputs
    _require_rank_0(op, a_scale, a_zero, *parameters)
    return Elementwise(op.kind, operands=(0, 3), scaled=[*_scaled_at(0, 3), _result_scaled_at(6)])


def _require_rank_0(op: Op, *parameters: Given) -> None:
    """For ops whose last zero point may be left off, but none may be left empty."""
    require_given(op, "the zero points", *parameters)
    for parameter in parameters:
        op.expect(parameter, ())


@rule("onnx", "QLinearWhere", domain=MICROSOFT, kind="select")
def quantized_where(op: Op, condition: TensorType, *inputs: TensorType) -> Elementwise:
    return Elementwise("select", operands=(0, 1, 4), scaled=[*_scaled_at(1, 4), _result_scaled_at(7)])


@rule("onnx", "QLinearConcat", domain=MICROSOFT, reads_values=True, kind="concat")
def quantized_concat(op: Op, scale: TensorType, zero: TensorType, *inputs: TensorType) -> Concat:
    op.require(len(inputs) % 3 == 0, Code.INPUT_COUNT, "each tensor needs a scale and a zero point")
    for x, own_scale, own_zero in zip(inputs[::3], inputs[1::3], inputs[2::3]):
        for given, dtype in ((x, zero.dtype), (own_scale, scale.dtype), (own_zero, zero.dtype)):
            agrees = not given.dtype or not dtype or given.dtype is dtype
            op.require(agrees, Code.DTYPE_MISMATCH, "{} is {}, but must be {}", given, given.dtype, dtype)
        parameters = own_scale, own_zero, scale, zero
        firsts = [first_in(op, each) for each in parameters]
        if UNKNOWN not in firsts and firsts[:2] != firsts[2:]:  # It checks them only to requantise.
            require_scalars(op, *parameters)
    parts = range(2, 2 + len(inputs), 3)
    view = Concat(op["axis"], operands=parts, scaled=[*_scaled_at(*parts), _result_scaled_at(0)])
    return view.giving(view.outputs(op, *inputs[::3])._replace(values=None, span=None))


_COUNTERPARTS: dict[str, tuple[str, Callable[[Op, TensorType], View]]] = {
    "QLinearAveragePool": ("average_pool", pool),
    "QLinearGlobalAveragePool": ("mean", global_pool),
    "QLinearLeakyRelu": ("leaky_relu", unary),
    "QLinearReduceMean": ("mean", lambda op, x: Reduce("mean", op["axes"] or None, bool(op["keepdims"]))),
    "QLinearSigmoid": ("sigmoid", unary),
    "QLinearSoftmax": ("softmax", lambda op, x: softmax(op, x, op["opset"])),
}
"""Each op's kind, and the rule of the op that does the same to floats."""


@rule("onnx", {name: kind for name, (kind, _) in _COUNTERPARTS.items()}, domain=MICROSOFT, reads_values=True)
def quantized_unary(op: Op, x: TensorType, *parameters: Given) -> View:
    """The parameters are the input's scale and zero point, and then the output's."""
    scales = parameters[::2]
    if op.name == "QLinearAveragePool":
        _require_rank_0(op, *parameters)
    elif op.name == "QLinearSoftmax":
        for parameter in filter(None, parameters):
            first_in(op, parameter)
        scales = scales[:1]
        require_scalars(op, *scales)
    else:
        require_scalars(op, *parameters)
    if op.name in ("QLinearLeakyRelu", "QLinearSigmoid"):
        op.require(len(parameters) == 4, Code.INPUT_COUNT, "Y_zero_point may be left empty, but not left off")
    elif op.name in ("QLinearGlobalAveragePool", "QLinearSoftmax"):
        for scale in filter(None, scales):
            if scale.values and isinstance(value := scale.values[0], float):
                op.require(value > 0, Code.BAD_VALUE, "{} is {}, but must be positive", scale, value)
    view = _COUNTERPARTS[op.name][1](op, x)
    view.operands, view.scaled = (0,), [*_scaled_at(0), _result_scaled_at(3)]
    return view
