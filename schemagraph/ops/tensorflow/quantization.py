"""Quantised ops. Most are a float op whose operands and result each come with a minimum and a maximum."""

from collections.abc import Callable
from typing import Any

from schemagraph.ops import Dims, Op, TensorType
from schemagraph.ops.inherited import number_in
from schemagraph.ops.kernels import slicing
from schemagraph.ops.tensorflow import convolution, elementwise, images, linear_algebra, shaping
from schemagraph.ops.tensorflow.common import SCALAR, UNRANKED, shaped, tf_rule
from schemagraph.ops.tensorflow.operands import expect_on_import, require_single
from schemagraph.symbolic import UNKNOWN, equal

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
    result = float_rule(op, *inputs[:count])
    return [shaped((result if isinstance(result, TensorType) else result[0]).shape), SCALAR, SCALAR]


@tf_rule("QuantizedConcat", reads_values=True)
def quantized_concat(op: Op, axis: TensorType, *inputs: TensorType) -> list[TensorType]:
    require_single(op, *inputs[op["N"] :])
    return [slicing.concat(op, inputs[: op["N"]], number_in(op, axis)), SCALAR, SCALAR]


@tf_rule("RequantizationRange")
def requantization_range(op: Op, x: TensorType, low: TensorType, high: TensorType) -> list[TensorType]:
    return [SCALAR, SCALAR]


def _range_shape(op: Op, x: TensorType, attribute: str = "axis") -> Dims:
    """There is one range for the whole tensor, or one for each position along an axis."""
    if (axis := op.get(attribute, -1)) == -1:
        return ()
    shape = op.shape(x)
    return (shape[op.axis(axis, len(shape), attribute)],)


@tf_rule("Dequantize QuantizeV2")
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


@tf_rule("QuantizeAndDequantizeV2 QuantizeAndDequantizeV3 QuantizeAndDequantizeV4", reads_values=True)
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


@tf_rule("FakeQuantWithMinMaxArgs FakeQuantWithMinMaxVars QuantizeAndDequantize")
def fake_quantize(op: Op, x: TensorType, *bounds: TensorType) -> TensorType:
    return x


@tf_rule("FakeQuantWithMinMaxVarsPerChannel")
def fake_quantize_channels(op: Op, x: TensorType, low: TensorType, high: TensorType) -> TensorType:
    op.expect(high, op.expect(low, op.shape(x, at_least=1)[-1:]))
    return x


@tf_rule("UniformDequantize UniformQuantize UniformRequantize")
def uniform(op: Op, x: TensorType, *parameters: TensorType) -> TensorType:
    """A scale and a zero point for the quantised side, or for each."""
    sides = ["input_", "output_"] if op.name == "UniformRequantize" else [""]
    for index, each in enumerate(parameters):
        op.expect(each, _range_shape(op, x, f"{sides[index // 2]}quantization_axis"))
    return x
