"""Whether a kernel takes its tensors' integers for the real numbers that the file says they are.

Where it does not, it computes something that no layer describes.
"""

import math
from collections.abc import Iterator, Mapping, Sequence

from schemagraph.ir.graph import Node
from schemagraph.ir.types import INTEGERS, DataType, Quantization
from schemagraph.ops.tflite.common import NARROW, QUANTIZED
from schemagraph.ops.tflite.operands import Operand
from schemagraph.ops.types import NOTHING_KNOWN, TensorType
from schemagraph.ops.views import (
    Conv,
    ConvTranspose,
    Gather,
    GatherNd,
    MatMul,
    Pad,
    Pool,
    Resize,
    SpaceToBatch,
    TopK,
    View,
)
from schemagraph.ops.views.quantization import Conversion

_RESCALING_OPS = """
ABS ADD CONCATENATION DIV ELU EQUAL EXP GELU GREATER GREATER_EQUAL HARD_SWISH L2_NORMALIZATION LEAKY_RELU LESS
LESS_EQUAL LOG LOGISTIC LOG_SOFTMAX MEAN MUL NOT_EQUAL PRELU RELU RELU6 RELU_0_TO_1 RELU_N1_TO_1 RSQRT SOFTMAX
SQRT SQUARED_DIFFERENCE SUB SUM TANH
"""
_RESCALING = frozenset(_RESCALING_OPS.split())
"""The ops, other than layers with weights, whose kernels for small integers work on real numbers."""

_SOFTMAX_OUTPUTS: dict[DataType | None, tuple[int, int]] = {
    DataType.INT8: (2**8, -128),
    DataType.UINT8: (2**8, 0),
    DataType.INT16: (2**15, 0),
}
"""By dtype, how many steps make 1, and the zero point."""

_PRODUCTS = ("BATCH_MATMUL", "FULLY_CONNECTED")
"""The only ops whose int8 weights may have a zero point."""

_BIAS_TOLERANCE = 1e-4
"""How far a bias's scale may be from the one that the kernel uses, relatively."""


def follows_scales(
    node: Node, view: View, types: Mapping[str, TensorType], quantizations: Mapping[str, Quantization]
) -> bool:
    """See `Semantics.follows_scales`."""

    def operand(side: str, position: int, names: Sequence[str]) -> Operand:
        name = names[position] if position < len(names) else ""
        dtype, shape, *_ = types.get(name, NOTHING_KNOWN)
        return Operand(side, position, name, dtype, shape, quantizations.get(name))

    inputs = [operand("input", at, node.inputs) for at in _inputs_read(view, len(node.inputs))]
    outputs = [operand("output", at, node.outputs) for at in range(len(node.outputs))]
    tensors = [x for x in (*inputs, *outputs) if x.name]
    if node.domain or not any(x.scales or _is_small(x) for x in tensors):
        return True
    if not all(map(_is_well_formed, tensors)):
        return False
    if view.ignores_scales:
        return _copies_faithfully(view, inputs, outputs)
    if isinstance(view, Conversion):
        is_requantizing = all(x.scales for x in tensors)
        return all(_is_plain(x) or (x.scales and not is_requantizing) for x in tensors if x.dtype in INTEGERS)
    if isinstance(view, Conv | ConvTranspose | MatMul):
        return _layer_follows(node, outputs[0], *inputs)
    if isinstance(view, Gather):  # It dequantises the rows of a table.
        return _are_symmetric_weights(inputs[0], axis=0)
    if node.op == "SOFTMAX" and not _spans_unit_interval(inputs[0], outputs[0]):
        return False
    if node.op in _RESCALING and (node.op != "CONCATENATION" or any(x.scales for x in tensors)):
        return all(_is_plain(x) if _is_small(x) else not x.scales for x in tensors)
    return not any(x.scales for x in tensors)


def _inputs_read(view: View, count: int) -> Iterator[int]:
    """The position of the input behind each operand."""
    for operand in view.positions(count):
        if isinstance(operand, View):
            yield from _inputs_read(operand, count)
        elif operand is not None:
            yield operand


def _is_small(x: Operand) -> bool:
    return x.dtype in QUANTIZED or x.dtype in NARROW


def _is_well_formed(x: Operand) -> bool:
    """Whether a tensor has positive scales: none, one, or one for each position along their axis."""
    if not x.quantization:
        return True
    scales, zero_points, axis = x.quantization
    fits = len(scales) == 1 or (axis >= 0 and (x.shape or ())[axis : axis + 1] == (len(scales),))
    return fits and len(zero_points) == len(scales) and all(0 < scale < math.inf for scale in scales)


def _is_plain(x: Operand) -> bool:
    """Whether a tensor has one scale."""
    return len(x.scales) == 1


def _copies_faithfully(view: View, inputs: Sequence[Operand], outputs: Sequence[Operand]) -> bool:
    """For a kernel that does not rescale. Any elements that it makes up must mean the same on both sides."""
    if isinstance(view, Gather | GatherNd | TopK):
        indices = outputs[-1] if isinstance(view, TopK) else inputs[1]
        return not indices.scales
    is_averaging = (isinstance(view, Pool) and view.function != "max") or (
        isinstance(view, Resize) and view.mode != "nearest"
    )
    is_padding = isinstance(view, SpaceToBatch) or (isinstance(view, Pad) and view.mode == "constant")
    if is_averaging or view.activation or (is_padding and outputs[0].scales):
        [y] = outputs
        return _is_small(y) and _is_plain(y) and all(x.quantization == y.quantization for x in inputs)
    return True


def _spans_unit_interval(x: Operand, y: Operand) -> bool:
    """Whether a softmax's output has the scale and zero point that the kernel assumes."""
    steps, zero_point = _SOFTMAX_OUTPUTS.get(y.dtype, (0, 0))
    return (
        x.dtype is y.dtype and math.isclose(y.scale * steps, 1, rel_tol=1e-3) and y.zero_point == zero_point
    )


def _are_symmetric_weights(weights: Operand, axis: int) -> bool:
    """Whether weights have no zero points, and one scale or one for each position along `axis`."""
    if not weights.quantization or any(weights.zero_points):
        return False
    return _is_plain(weights) or weights.quantization.axis == axis


def _layer_follows(node: Node, y: Operand, x: Operand, weights: Operand, bias: Operand | None = None) -> bool:
    """A kernel on integers adds its bias at the input's scale times the weights', whatever the file says."""
    rank, is_hybrid = len(weights.shape or ()), not _is_small(x)
    axis = {"DEPTHWISE_CONV_2D": 3, "BATCH_MATMUL": rank - 1 - bool(node.attribute("adj_y"))}.get(node.op, 0)
    takes_zero_point = x.dtype is DataType.UINT8 or (x.dtype is DataType.INT8 and node.op in _PRODUCTS)
    if not (_are_symmetric_weights(weights, axis) or (takes_zero_point and _is_plain(weights))):
        return False
    if is_hybrid:  # The depthwise kernel reads a scale for each channel, however many there are.
        return node.op != "DEPTHWISE_CONV_2D" or (weights.shape or ())[3:] == (len(weights.scales),)
    if not (_is_plain(x) and _is_plain(y)) or (node.op == "BATCH_MATMUL" and weights.is_per_axis):
        return False
    if bias is None or not bias.name:
        return True
    count = max(len(bias.scales), len(weights.scales))
    pairs = zip(*(each.scales * count if _is_plain(each) else each.scales for each in (bias, weights)))
    is_alike = all(math.isclose(own, x.scale * scale, rel_tol=_BIAS_TOLERANCE) for own, scale in pairs)
    return bool(bias.scales) and not any(bias.zero_points) and is_alike
