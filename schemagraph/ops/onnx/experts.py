"""onnxruntime's mixtures of experts.

An expert's first layer widens a token and its second narrows it again. A third, if any, gates the first.
"""

from typing import NamedTuple

from schemagraph.ops import Code, Op, TensorType, rule
from schemagraph.ops.kernels.blocks import divided
from schemagraph.ops.onnx.common import (
    MICROSOFT,
    Given,
    expect_any,
    has_shape,
    not_negative,
    padded,
    require_attribute,
    require_given,
    require_rank,
)
from schemagraph.ops.onnx.packed import block_size
from schemagraph.symbolic import (
    UNKNOWN,
    Dim,
    Truth,
    all_of,
    any_of,
    at_most,
    ceildiv,
    divisible,
    floordiv,
    product,
)

_ACTIVATIONS = ("relu", "gelu", "silu", "identity", "swiglu", "relu2", "geglu")


class Layer(NamedTuple):
    """The inputs that describe one layer of all the experts."""

    weights: Given
    bias: Given
    scales: Given = None
    zeros: Given = None
    bits: int = 8
    """The width of a weight, where each element is a byte. 8 also stands for weights that are not packed."""


def _routed(op: Op, x: TensorType, routes: TensorType, count: Dim) -> tuple[Dim, Dim, Dim]:
    """How many tokens, experts and features there are."""
    *rows, hidden = require_rank(op, x, 2, 3)
    tokens, count = op.expect(routes, [product(rows), count])
    message = "{} has {} experts, too few to choose {}"
    op.require(
        at_most(op.positive("k"), count), Code.BAD_ATTRIBUTE, message, routes, count, op["k"], attribute="k"
    )
    return tokens, count, hidden


def _check_attributes(op: Op) -> None:
    op.choice("activation_type", *_ACTIVATIONS)
    require_attribute(op, "k", op["k"] == 2 or op["use_sparse_mixer"] != 1, "2 with use_sparse_mixer")
    if op["activation_type"] == "swiglu":
        not_negative(op, "swiglu_limit")


def _check_layers(op: Op, count: Dim, hidden: Dim, first: Layer, second: Layer, third: Layer) -> None:
    assert second.weights
    _, *matrix = op.expect(second.weights, [count, UNKNOWN, UNKNOWN])
    inner = divided(op, second.weights, "bit count", product(matrix) * 8, hidden * second.bits)
    is_fused = op["activation_type"] in ("swiglu", "geglu") and third.weights is None
    sizes = [(inner * (2 if is_fused else 1), hidden), (hidden, inner), (inner, hidden)]
    layers = [(layer, *size) for layer, size in zip((first, second, third), sizes)]
    # Older models store every matrix transposed.
    layouts = [
        all_of(_has_matrices(layer, count, *(rows, columns)[::order]) for layer, rows, columns in layers)
        for order in (1, -1)
    ]
    message = "the experts' weights do not map {} features to {} and back, for {} experts"
    op.require(any_of(layouts), Code.SHAPE_MISMATCH, message, hidden, inner, count)
    for layer, rows, columns in layers:
        op.expect(layer.bias, [count, rows], Code.BIAS_MISMATCH)
        _check_quantization(op, layer, count, rows, columns)


def _has_matrices(layer: Layer, count: Dim, rows: Dim, columns: Dim) -> Truth:
    if layer.weights is None:
        return True
    bits = columns * layer.bits
    return all_of([divisible(bits, 8), has_shape(layer.weights, [count, rows, floordiv(bits, 8)])])


def _check_quantization(op: Op, layer: Layer, count: Dim, rows: Dim, columns: Dim) -> None:
    """Each row has a scale, or each of its blocks has. The zero points are packed along their last axis."""
    layouts = [(count, rows), (count, rows, ceildiv(columns, op.get("block_size") or columns))]
    expect_any(op, layer.scales, *layouts)
    if layer.scales and layer.scales.shape:
        layouts = [layer.scales.shape]
    expect_any(op, layer.zeros, *([*leading, ceildiv(last * layer.bits, 8)] for *leading, last in layouts))


@rule("onnx", "MoE", domain=MICROSOFT)
def experts(op: Op, x: TensorType, routes: TensorType, *others: Given) -> TensorType:
    _check_attributes(op)
    _, count, hidden = _routed(op, x, routes, UNKNOWN)
    inputs = padded(others, 6)
    _check_layers(op, count, hidden, *map(Layer, inputs[::2], inputs[1::2]))
    return x


@rule("onnx", "QMoE", domain=MICROSOFT)
def quantized_experts(
    op: Op, x: TensorType, routes: TensorType, weights: TensorType, *others: Given
) -> TensorType:
    _check_attributes(op)
    tokens, count, hidden = _routed(op, x, routes, op.shape(weights, 3)[0])
    *inputs, mixture = padded((weights, *others), 13)
    op.expect(mixture, [tokens, count])
    if op.get("block_size"):
        block_size(op)
    common = op.choice("expert_weight_bits", 4, 2, 3, 8)
    bits = [op.choice(f"fc{number}_expert_weight_bits", common, 2, 3, 4, 8) for number in (1, 2, 3)]
    if op["swiglu_fusion"]:
        require_attribute(op, "fc3_expert_weight_bits", bits[0] == bits[2], "fc1's with swiglu_fusion")
    prepacked = op.choice("weights_prepacked", -1, 0, 1)
    require_attribute(op, "weights_prepacked", 3 not in bits or prepacked == 0, "0 for 3 bits")
    if op["quant_type"] == "int":  # Small floats have layouts of the device's own.
        require_given(op, "fc1_scales and fc2_scales", inputs[1], inputs[4])
        layers = map(Layer, inputs[0:9:3], inputs[2:9:3], inputs[1:9:3], inputs[9:], bits)
        _check_layers(op, count, hidden, *layers)
    return x


@rule("onnx", "MoEPacked", domain=MICROSOFT)
def packed_experts(op: Op, x: TensorType, routes: TensorType, *others: Given) -> TensorType:
    _routed(op, x, routes, UNKNOWN)
    return x
