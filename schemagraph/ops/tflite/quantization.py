"""What each kernel demands of its tensors' scales and zero points."""

import math
from collections.abc import Callable

from schemagraph.ir.types import DataType
from schemagraph.ops.tflite.common import NARROW, QUANTIZED
from schemagraph.ops.tflite.operands import Kernel, Operand

Check = Callable[[Kernel], None]

CHECKS: dict[str, list[Check]] = {}
"""By op. Each is given a node that meets its signature."""

_INT8, _UINT8, _INT16 = DataType.INT8, DataType.UINT8, DataType.INT16
_EIGHT_BITS = (_INT8, _UINT8)

# For each op and dtype, the scale of its output, the tolerance on that, and its zero point if it is checked.
_FIXED_OUTPUTS: dict[tuple[str, DataType | None], tuple[float, float, int | None]] = {
    ("L2_NORMALIZATION", _INT8): (2**-7, 0, 0),
    ("L2_NORMALIZATION", _UINT8): (2**-7, 0, 128),
    ("LOG_SOFTMAX", _INT8): (2**-4, 0, 127),
    ("LOG_SOFTMAX", _UINT8): (2**-4, 0, 255),
    ("LOGISTIC", _INT8): (2**-8, 0, None),
    ("LOGISTIC", _UINT8): (2**-8, 0, None),
    ("LOGISTIC", _INT16): (2**-15, 0, 0),
    ("SOFTMAX", _INT8): (2**-8, 1e-3, -128),
    ("SOFTMAX", _INT16): (2**-15, 1e-3, 0),
    ("TANH", _INT16): (2**-15, 2**1e-3 - 1, 0),
}

# The most that a bias's scale may be from the input's times the weights', in steps of the output.
_BIAS_TOLERANCE = 0.02

# The values of a fused activation's bounds.
_ACTIVATION_BOUNDS = {"RELU": 0, "RELU_N1_TO_1": 1, "RELU6": 6}


def _checks(ops: str) -> Callable[[Check], Check]:
    def register(check: Check) -> Check:
        for op in ops.split():
            CHECKS.setdefault(op, []).append(check)
        return check

    return register


def _ratio(numerator: float, denominator: float) -> float:
    """A quotient as in C++, where dividing by 0 gives what passes no test of being small."""
    return numerator / denominator if denominator else math.inf


def _exponent(x: Operand) -> int | None:
    """`log2` of a scale that the runtime takes for a power of two."""
    if not 0 < x.scale < math.inf:
        return None
    exponent = math.log2(x.scale)
    return round(exponent) if abs(exponent - round(exponent)) < 1e-3 else None


# Ops that move values about


@_checks("""BATCH_TO_SPACE_ND EXP EXPAND_DIMS LEAKY_RELU LOGISTIC MEAN MIRROR_PAD REDUCE_MAX REDUCE_MIN
    REDUCE_PROD RELU RELU6 SOFTMAX SPACE_TO_BATCH_ND SUM TANH""")
def _symmetric_if_int16(kernel: Kernel) -> None:
    if kernel.inputs[0].dtype is _INT16:
        kernel.require_symmetric(kernel.inputs[0], *kernel.outputs)


@_checks("BATCH_TO_SPACE_ND MIRROR_PAD REDUCE_MAX REDUCE_MIN SPACE_TO_BATCH_ND")
def _unchanged_if_quantized(kernel: Kernel) -> None:
    if kernel.inputs[0].dtype in QUANTIZED:
        kernel.require_alike(kernel.inputs[0], *kernel.outputs)


@_checks("REDUCE_PROD")
def _product(kernel: Kernel) -> None:
    """A scale chooses the quantised kernel."""
    x = kernel.inputs[0]
    if x.scales:
        kernel.require(x, x.dtype in (None, *QUANTIZED), "{} cannot be quantised here", x.dtype)
    elif x.dtype in QUANTIZED:
        kernel.require_alike(x, *kernel.outputs)


@_checks("EXPAND_DIMS UNPACK")
def _unchanged(kernel: Kernel) -> None:
    kernel.require_alike(kernel.inputs[0], *kernel.outputs)


@_checks("PACK")
def _pack(kernel: Kernel) -> None:
    kernel.require_alike(kernel.outputs[0], *kernel.inputs)


@_checks("CONCATENATION")
def _concatenation(kernel: Kernel) -> None:
    """Only the uint8 kernel rescales. Scalars are joined unchecked."""
    if kernel.inputs[0].shape == ():
        return
    if kernel.inputs[0].dtype is _INT8:
        kernel.require_alike(kernel.outputs[0], *kernel.inputs)
    elif kernel.inputs[0].dtype is _INT16:
        kernel.require_symmetric(*kernel.inputs, *kernel.outputs)


@_checks("FILL")
def _fill(kernel: Kernel) -> None:
    value = kernel.inputs[1]
    kernel.require_alike(value, *kernel.outputs)
    if value.dtype is _INT16:
        kernel.require_symmetric(value)


@_checks("PAD PADV2")
def _pad(kernel: Kernel) -> None:
    """Without a value to pad with, it pads with the zero point."""
    (x, _, *value), [y] = kernel.inputs, kernel.outputs
    if x.dtype in QUANTIZED and value and value[0].name:
        kernel.require_alike(y, *value)
    elif x.dtype in QUANTIZED:
        kernel.require_storable_zero_point(y)


@_checks("""AVERAGE_POOL_2D BROADCAST_TO DEPTH_TO_SPACE GATHER GATHER_ND MAX_POOL_2D PAD PADV2 RESHAPE
    RESIZE_BILINEAR RESIZE_NEAREST_NEIGHBOR REVERSE_V2 SLICE SPACE_TO_DEPTH SPLIT_V SQUEEZE STRIDED_SLICE TILE
    TRANSPOSE""")
def _should_be_unchanged(kernel: Kernel) -> None:
    x = kernel.inputs[0]
    for y in kernel.outputs if x.dtype in QUANTIZED and x.scale else ():
        is_alike = math.isclose(x.scale, y.scale, rel_tol=1e-3) and x.zero_point == y.zero_point
        kernel.should(
            y, is_alike or not y.scale, "{} has {}, and the kernel does not rescale", x, x.parameters
        )


# Elementwise ops


@_checks("L2_NORMALIZATION LOGISTIC LOG_SOFTMAX SOFTMAX TANH")
def _fixed_output(kernel: Kernel) -> None:
    [x], [y] = kernel.inputs, kernel.outputs
    if x.dtype is y.dtype and (fixed := _FIXED_OUTPUTS.get((kernel.node.op, y.dtype))):
        scale, tolerance, zero_point = fixed
        kernel.require(
            y, abs(y.scale - scale) <= tolerance * scale, "the kernel gives scale 1/{:.0f}", 1 / scale
        )
        kernel.require(y, zero_point in (None, y.zero_point), "the kernel gives zero point {}", zero_point)


@_checks("ABS LOG RSQRT SQRT")
def _rescaled_unary(kernel: Kernel) -> None:
    """ABS also takes int16 that is not quantised."""
    [x], [y] = kernel.inputs, kernel.outputs
    if x.dtype is _INT8 or (x.dtype is _INT16 and (x.scales or kernel.node.op != "ABS")):
        kernel.require_quantized(x, y)
        if x.dtype is _INT16:
            kernel.require_symmetric(x, y)


@_checks("HARD_SWISH")
def _hard_swish(kernel: Kernel) -> None:
    [x], [y] = kernel.inputs, kernel.outputs
    if x.dtype in _EIGHT_BITS:
        for each in (x, y):
            kernel.require(each, -(2**15) <= each.zero_point < 2**15, "that is no int16 value")
        kernel.require(
            y, not y.scale or abs(x.scale / y.scale) < 128, "{} has a scale over 128 times that", x
        )


@_checks("QUANTIZE")
def _quantize(kernel: Kernel) -> None:
    [x], [y] = kernel.inputs, kernel.outputs
    kernel.require_quantized(y)
    if x.dtype is _INT16 and y.dtype is _INT16:
        kernel.require_symmetric(x, y)


@_checks("EQUAL GREATER GREATER_EQUAL LESS LESS_EQUAL NOT_EQUAL")
def _comparison(kernel: Kernel) -> None:
    a, b = kernel.inputs
    if a.dtype in _EIGHT_BITS or (
        a.dtype is _INT16 and a.scales and kernel.node.op in ("EQUAL", "NOT_EQUAL")
    ):
        kernel.require_positive(a, b)


@_checks("ADD SUB")
def _add_or_subtract(kernel: Kernel) -> None:
    """The inputs are brought to a common scale, with 20 or 15 spare bits. ADD also takes plain int16."""
    (a, b), [y] = kernel.inputs, kernel.outputs
    is_add = kernel.node.op == "ADD"
    if a.dtype not in QUANTIZED or (is_add and a.dtype is _INT16 and not a.scales):
        return
    if a.dtype is _INT16:
        if kernel.node.attribute("pot_scale_int16") and None not in map(_exponent, (a, b, y)):
            _require_shifts(kernel, a, b, y)
            return
        kernel.require_symmetric(a, b, y)
    kernel.require_positive(a, b)
    if is_add:
        _require_fine_enough(kernel, y, 2 * max(a.scale, b.scale) / 2 ** (15 if a.dtype is _INT16 else 20))
    else:
        kernel.require_storable_zero_point(a, b, y)
        kernel.require(y, y.scale >= 0, "a scale may not be negative")


def _require_shifts(kernel: Kernel, a: Operand, b: Operand, y: Operand) -> None:
    """With scales that are all powers of two, the int16 kernel shifts one input right, and does no more."""
    kernel.require_symmetric(a, b, y)
    sizes = {
        math.prod(x.shape) for x in (a, b) if x.shape is not None and all(type(n) is int for n in x.shape)
    }
    if kernel.node.op == "ADD":
        kernel.require(y, len(sizes) < 2, "with powers of two the kernel does not broadcast")
    coarser = max(a, b, key=lambda x: x.scale)
    kernel.require(
        y, _exponent(y) == _exponent(coarser), "with powers of two it must have that of {}", coarser
    )


def _require_fine_enough(kernel: Kernel, y: Operand, step: float) -> None:
    """For a kernel that can only scale its result down, from `step`."""
    kernel.require(y, step < y.scale, "its inputs need a scale of more than {:.8g}", step)


@_checks("SQUARED_DIFFERENCE")
def _squared_difference(kernel: Kernel) -> None:
    (a, b), [y] = kernel.inputs, kernel.outputs
    if a.dtype is _INT8:
        kernel.require_storable_zero_point(a, b, y)
        kernel.require_positive(a, b)
        _require_fine_enough(kernel, y, (2 * max(a.scale, b.scale)) ** 2 / 2**14)


@_checks("DIV")
def _divide(kernel: Kernel) -> None:
    divisor = kernel.inputs[1]
    if divisor.dtype in QUANTIZED:
        kernel.require(divisor, not divisor.is_per_axis, "the kernel takes only one")


@_checks("MUL")
def _multiply(kernel: Kernel) -> None:
    (a, b), [y] = kernel.inputs, kernel.outputs
    if a.dtype is _INT16 and y.dtype is _INT16 and y.scales:
        kernel.require_symmetric(a, b, y)


@_checks(
    "CONV_2D DEPTHWISE_CONV_2D DIV FULLY_CONNECTED MUL ADD SUB TRANSPOSE_CONV AVERAGE_POOL_2D MAX_POOL_2D"
)
def _fused_activation(kernel: Kernel) -> None:
    """The activation's bounds are quantised to int32."""
    y, bound = kernel.outputs[0], _ACTIVATION_BOUNDS.get(kernel.node.attribute("fused_activation_function"))
    is_plain = y.dtype is _INT16 and not y.scales and kernel.node.op in ("ADD", "MUL")
    if bound is not None and y.dtype in QUANTIZED and not is_plain:
        kernel.require(y, abs(_ratio(bound, y.scale)) <= 2**31, "that cannot express the activation's bounds")


# Layers


@_checks("CONV_2D DEPTHWISE_CONV_2D FULLY_CONNECTED TRANSPOSE_CONV")
def _layer(kernel: Kernel) -> None:
    op, inputs = kernel.node.op, kernel.inputs
    x, weights, *bias = (inputs[2], inputs[1], *inputs[3:]) if op == "TRANSPOSE_CONV" else inputs
    if x.dtype in QUANTIZED:
        _integer_layer(kernel, x, weights, bias[0] if bias and bias[0].name else None)
    elif x.dtype is DataType.FLOAT32 and weights.dtype in (*_EIGHT_BITS, *NARROW):
        _hybrid_layer(kernel, x, weights)


def _channel_axis(kernel: Kernel) -> int:
    return 3 if kernel.node.op == "DEPTHWISE_CONV_2D" else 0


def _require_symmetric_weights(kernel: Kernel, weights: Operand) -> None:
    kernel.require(weights, not any(weights.zero_points), "the kernel needs every zero point to be 0")


def _require_a_scale_for_each_channel(kernel: Kernel, weights: Operand) -> None:
    """The convolutions count the scales, but let them run along any axis that is as long."""
    if (
        weights.shape
        and len(weights.shape) == 4
        and isinstance(count := weights.shape[_channel_axis(kernel)], int)
    ):
        kernel.require(weights, len(weights.scales) == count, "there are {} output channels", count)


def _integer_layer(kernel: Kernel, x: Operand, weights: Operand, bias: Operand | None) -> None:
    op, y = kernel.node.op, kernel.outputs[0]
    kernel.require_quantized(x, weights)
    if x.dtype is _INT16 and y.dtype is _INT16:
        kernel.require_symmetric(x, y)
    if (op == "CONV_2D" and x.dtype is not _UINT8) or (op == "FULLY_CONNECTED" and weights.dtype in NARROW):
        _require_symmetric_weights(kernel, weights)
    if bias and op != "FULLY_CONNECTED" and (op, x.dtype) != ("TRANSPOSE_CONV", _UINT8):
        kernel.require_symmetric(bias)
    if weights.is_per_axis:
        kernel.require(weights, _UINT8 not in (x.dtype, weights.dtype), "uint8 kernels take only one")
        if op == "FULLY_CONNECTED":
            kernel.require_channel_scales(weights, 0)
        else:
            _require_a_scale_for_each_channel(kernel, weights)
    if not weights.is_per_axis and (x.dtype is _UINT8 or op == "FULLY_CONNECTED"):
        expected = x.scale * weights.scale
        kernel.require(weights, expected >= 0, "{} has a scale of the opposite sign", x)
        if bias:
            fits = _ratio(abs(expected - bias.scale), y.scale) <= _BIAS_TOLERANCE
            kernel.require(bias, fits, "the input's scale times the weights' is {:.8g}", expected)
    elif bias and x.dtype is _INT8 and y.scale > 0 and len(bias.scales) == len(weights.scales):
        mean_error = abs(x.scale * sum(weights.scales) - sum(bias.scales)) / len(bias.scales)
        fits = mean_error <= _BIAS_TOLERANCE * y.scale
        kernel.should(bias, fits, "the kernel uses the input's scale times the weights'")


def _hybrid_layer(kernel: Kernel, x: Operand, weights: Operand) -> None:
    """Floats with quantised weights. Some kernels take scales for blocks, which are not read."""
    op = kernel.node.op
    if op in ("DEPTHWISE_CONV_2D", "TRANSPOSE_CONV"):
        kernel.require_quantized(weights)
    elif op == "FULLY_CONNECTED" or weights.dtype is not _UINT8:
        kernel.require_channel_scales(weights, 0)
    if op == "FULLY_CONNECTED":
        _require_symmetric_weights(kernel, weights)
    depths = [each.shape[-1] for each in (x, weights) if each.shape and isinstance(each.shape[-1], int)]
    if op == "CONV_2D" and len(set(depths)) == 2:  # It is grouped.
        kernel.require(weights, weights.dtype is not _UINT8, "a grouped convolution needs signed weights")
        _require_a_scale_for_each_channel(kernel, weights)


@_checks("BATCH_MATMUL")
def _batch_matmul(kernel: Kernel) -> None:
    (a, b), [y] = kernel.inputs, kernel.outputs
    if a.dtype is DataType.FLOAT32 and b.dtype is _INT8:
        kernel.require_quantized(b)
        _require_symmetric_weights(kernel, b)
        if b.shape:
            kernel.require_channel_scales(b, len(b.shape) - (2 if kernel.node.attribute("adj_y") else 1))
    elif a.dtype in (_INT8, _INT16):
        kernel.require(b, a.scale * b.scale >= 0, "{} has a scale of the opposite sign", a)
    if a.dtype is _INT16:
        kernel.require_symmetric(a, b, y)


@_checks("EMBEDDING_LOOKUP")
def _embedding_lookup(kernel: Kernel) -> None:
    (_, table), [y] = kernel.inputs, kernel.outputs
    is_small = table.dtype in (*_EIGHT_BITS, *NARROW)
    if is_small and y.dtype is DataType.FLOAT32:
        kernel.require(table, not any(table.zero_points[:1]), "the kernel needs a zero point of 0")
    if table.is_per_axis:
        dequantizes = is_small and y.dtype in (DataType.FLOAT32, DataType.FLOAT16)
        kernel.require(
            table, dequantizes, "only 8 bits or fewer that are looked up as floats may have several"
        )
        kernel.require_channel_scales(table, 0)


@_checks("SVDF")
def _svdf(kernel: Kernel) -> None:
    x, weights, time_weights, _, state = kernel.inputs
    if x.dtype is _INT8:
        kernel.require_quantized(x, weights, time_weights, state, *kernel.outputs)


@_checks("LSTM")
def _basic_lstm(kernel: Kernel) -> None:
    if kernel.node.attribute("kernel_type") == "BASIC" and kernel.inputs[0].dtype is _UINT8:
        for state in kernel.outputs[1:2]:
            kernel.require(state, _exponent(state) == -11, "the kernel keeps its state at scale 1/2048")
