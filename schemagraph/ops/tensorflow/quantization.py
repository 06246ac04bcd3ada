"""Quantised ops. Most are a float op whose operands and result each come with a minimum and a maximum."""

from collections.abc import Callable
from typing import NamedTuple

from schemagraph.ops import Dims, Op, TensorType, roles
from schemagraph.ops.inherited import number_in
from schemagraph.ops.tensorflow import convolution, elementwise, images, linear_algebra, shaping
from schemagraph.ops.tensorflow.common import SCALAR, UNRANKED, shaped, tf_rule
from schemagraph.ops.tensorflow.operands import expect_on_import, require_single
from schemagraph.ops.views import Concat, Elementwise, View
from schemagraph.symbolic import UNKNOWN, equal


class _FloatOp(NamedTuple):
    """The op that a quantised one stands for."""

    kind: str
    rule: Callable[..., View]
    operand_count: int
    """How many inputs come before the ranges."""


_FLOAT_OPS = {
    "QuantizedAdd": _FloatOp("add", elementwise.binary, 2),
    "QuantizedAvgPool": _FloatOp("average_pool", convolution.pool, 1),
    "QuantizedBiasAdd": _FloatOp("bias_add", convolution.bias_add, 2),
    "QuantizedConv2D": _FloatOp("conv", convolution.conv, 2),
    "QuantizedDepthwiseConv2D": _FloatOp("conv", convolution.conv, 2),
    "QuantizedMatMul": _FloatOp("matmul", linear_algebra.matrix_multiply, 2),
    "QuantizedMaxPool": _FloatOp("max_pool", convolution.pool, 1),
    "QuantizedMul": _FloatOp("multiply", elementwise.binary, 2),
    "QuantizedRelu": _FloatOp("relu", elementwise.unary, 1),
    "QuantizedRelu6": _FloatOp("clip", elementwise.unary, 1),
    "QuantizedReluX": _FloatOp("clip", elementwise.unary, 1),
    "QuantizedReshape": _FloatOp("reshape", shaping.reshape_to, 2),
    "QuantizedResizeBilinear": _FloatOp("resize", images.resize, 2),
}


@tf_rule("QuantizedBiasAdd", reads_values=True, kind="bias_add", roles=convolution.BIAS_ROLES)
@tf_rule({name: each.kind for name, each in _FLOAT_OPS.items()}, reads_values=True)
def quantized(op: Op, *inputs: TensorType) -> View:
    """The views are partial, since no layer takes its ranges from tensors."""
    _, float_rule, count = _FLOAT_OPS[op.name]
    view = float_rule(op, *inputs[:count])
    view.is_partial = True
    if isinstance(view, Elementwise):
        view.operands = range(count)
    return view.giving(shaped(op.resolve(view)[0].shape), SCALAR, SCALAR)


@tf_rule("QuantizeDownAndShrinkRange Requantize", kind="quantize", roles=roles.through)
def requantize(op: Op, x: TensorType, *bounds: TensorType) -> list[TensorType]:
    return [shaped(x.shape), SCALAR, SCALAR]


@tf_rule("QuantizedConcat", reads_values=True, kind="concat")
def quantized_concat(op: Op, axis: TensorType, *inputs: TensorType) -> Concat:
    require_single(op, *inputs[op["N"] :])
    view = Concat(number_in(op, axis), operands=range(1, op["N"] + 1), is_partial=True)
    return view.giving(*op.resolve(view), SCALAR, SCALAR)


@tf_rule("RequantizationRange")
def requantization_range(op: Op, x: TensorType, low: TensorType, high: TensorType) -> list[TensorType]:
    return [SCALAR, SCALAR]


def _range_shape(op: Op, x: TensorType, attribute: str = "axis") -> Dims:
    """There is one range for the whole tensor, or one for each position along an axis."""
    if (axis := op.get(attribute, -1)) == -1:
        return ()
    shape = op.shape(x)
    return (shape[op.axis(axis, len(shape), attribute)],)


@tf_rule({"Dequantize": "dequantize", "QuantizeV2": "quantize"}, roles=roles.through)
def convert(op: Op, x: TensorType, *bounds: TensorType) -> list[TensorType]:
    """Where there is one range, it is given back as scalars, even if it is one of an axis."""
    shape = _range_shape(op, x)
    for bound in bounds:
        expect_on_import(op, bound, shape)
        if shape:
            op.expect(bound, shape)
        else:
            require_single(op, bound)
    is_single = not shape or op.decide(equal(shape[0], 1))
    return [shaped(x.shape), *[UNRANKED if is_single is None else shaped(() if is_single else shape)] * 2]


@tf_rule(
    "QuantizeAndDequantizeV2 QuantizeAndDequantizeV3 QuantizeAndDequantizeV4",
    reads_values=True,
    roles=roles.through,
)
def round_trip(op: Op, x: TensorType, low: TensorType, high: TensorType, *bits: TensorType) -> TensorType:
    if bits and x.shape is not None:
        op.shape(x, at_least=1)
    shape = _range_shape(op, x)
    any_length = (UNKNOWN,) * len(shape)
    expect_on_import(op, low, any_length)
    expect_on_import(op, high, any_length if low.values is None else op.shape(low))
    for bound in (low, high) if op["range_given"] else ():
        op.expect(bound, shape)
    return shaped(x.shape)


@tf_rule("FakeQuantWithMinMaxArgs FakeQuantWithMinMaxVars QuantizeAndDequantize", roles=roles.through)
def fake_quantize(op: Op, x: TensorType, *bounds: TensorType) -> TensorType:
    return x


@tf_rule("FakeQuantWithMinMaxVarsPerChannel", roles=roles.through)
def fake_quantize_channels(op: Op, x: TensorType, low: TensorType, high: TensorType) -> TensorType:
    op.expect(high, op.expect(low, op.shape(x, at_least=1)[-1:]))
    return x


@tf_rule(
    {"UniformDequantize": "dequantize", "UniformQuantize": "quantize", "UniformRequantize": "quantize"},
    roles=roles.through,
)
def uniform(op: Op, x: TensorType, *parameters: TensorType) -> TensorType:
    """A scale and a zero point for the quantised side, or for each."""
    sides = ["input_", "output_"] if op.name == "UniformRequantize" else [""]
    for index, each in enumerate(parameters):
        op.expect(each, _range_shape(op, x, f"{sides[index // 2]}quantization_axis"))
    return x
