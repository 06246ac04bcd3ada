"""Quantised ops. Most are a float op whose operands and result each come with a minimum and a maximum."""

from collections.abc import Callable
from typing import Any

from schemagraph.ops import Op, TensorType
from schemagraph.ops.kernels import slicing
from schemagraph.ops.kernels.inherited import number_in
from schemagraph.ops.tensorflow import convolution, elementwise, images, linear_algebra, shaping
from schemagraph.ops.tensorflow.common import SCALAR, require_scalars, shaped, tf_rule

_FLOAT_RULES: dict[str, tuple[Callable[..., Any], int]] = {
    "QuantizeDownAndShrinkRange": (elementwise.unary, 1),
    "QuantizedAdd": (elementwise.broadcasting, 2),
    "QuantizedAvgPool": (convolution.pool, 1),
    "QuantizedBiasAdd": (convolution.bias_add, 2),
    "QuantizedConv2D": (convolution.conv, 2),
    "QuantizedMatMul": (linear_algebra.matrix_multiply, 2),
    "QuantizedMaxPool": (convolution.pool, 1),
    "QuantizedMul": (elementwise.broadcasting, 2),
    "QuantizedRelu": (elementwise.unary, 1),
    "QuantizedRelu6": (elementwise.unary, 1),
    "QuantizedReluX": (elementwise.unary, 2),
    "QuantizedReshape": (shaping.reshape_to, 2),
    "QuantizedResizeBilinear": (images.resize, 2),
    "Requantize": (elementwise.unary, 1),
}
"""Each op's rule, and how many operands come before the ranges."""


@tf_rule(_FLOAT_RULES, reads_values=True)
def quantized(op: Op, *inputs: TensorType) -> list[TensorType]:
    float_rule, count = _FLOAT_RULES[op.name]
    require_scalars(op, *inputs[count:])
    result = float_rule(op, *inputs[:count])
    return [shaped((result if isinstance(result, TensorType) else result[0]).shape), SCALAR, SCALAR]


@tf_rule("QuantizedConcat", reads_values=True)
def quantized_concat(op: Op, axis: TensorType, *inputs: TensorType) -> list[TensorType]:
    require_scalars(op, *inputs[op["N"] :])
    return [slicing.concat(op, inputs[: op["N"]], number_in(op, axis)), SCALAR, SCALAR]


@tf_rule("RequantizationRange")
def requantization_range(op: Op, x: TensorType, low: TensorType, high: TensorType) -> list[TensorType]:
    require_scalars(op, low, high)
    return [SCALAR, SCALAR]


@tf_rule("""
    Dequantize FakeQuantWithMinMaxArgs FakeQuantWithMinMaxVars QuantizeAndDequantize QuantizeAndDequantizeV2
    QuantizeAndDequantizeV3 QuantizeAndDequantizeV4 QuantizeV2
""")
def rescale(op: Op, x: TensorType, *ranges: TensorType) -> list[TensorType]:
    """There is one range for the whole tensor, or one for each position along `axis`."""
    axis, each = op.get("axis", -1), SCALAR
    if not op.get("range_given", True):
        return [x]
    if axis == -1:
        require_scalars(op, *ranges)
    else:
        shape = op.shape(x)
        for bound in ranges[:2]:
            each = shaped(op.expect(bound, [shape[op.axis(axis, len(shape))]]))
    return [x, each, each]


@tf_rule("FakeQuantWithMinMaxVarsPerChannel")
def fake_quantize_channels(op: Op, x: TensorType, low: TensorType, high: TensorType) -> TensorType:
    op.expect(high, op.expect(low, op.shape(x, at_least=1)[-1:]))
    return x


@tf_rule("UniformDequantize UniformQuantize UniformRequantize")
def uniform(op: Op, x: TensorType, *scales_and_zero_points: TensorType) -> TensorType:
    return x
