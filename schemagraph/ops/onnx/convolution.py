"""Convolutions."""

from collections.abc import Sequence

from schemagraph.ops import Code, Dims, Op, TensorType, rule
from schemagraph.ops.kernels.blocks import divided
from schemagraph.ops.kernels.window import (
    Window,
    require_bias,
    require_channels,
    require_groups,
    slide,
    unslide,
)
from schemagraph.ops.onnx.common import (
    MICROSOFT,
    Given,
    disputed,
    has_output,
    implemented_if,
    implemented_unless_empty,
    not_negative,
    per_axis,
    require_attribute,
    require_nonzero,
)
from schemagraph.ops.onnx.windows import channels_first, laid_out, onnx_window
from schemagraph.symbolic import UNKNOWN, Dim, at_least, equal, less, minimum, product

# What a convolution may be fused with, and how many parameters each takes.
_ACTIVATIONS = {
    "Relu": 0,
    "Tanh": 0,
    "Sigmoid": 0,
    "HardSwish": 0,
    "LeakyRelu": 1,
    "Clip": 2,
    "HardSigmoid": 2,
}
_EXTENDED = ("input_channels", "input_channel_offset", "state_length", "state_update_capacity")


def _operands(op: Op, x: TensorType, weights: TensorType) -> tuple[Dims, Dims]:
    """The shapes of a convolution's input and weights, either of which gives the other's rank."""
    rank = len(op.shape(weights if x.shape is None else x, at_least=3))
    filters = op.shape(weights, rank)
    if op.name == "NhwcConv":  # Alone among the NHWC ops, its weights have their channels last too.
        filters = channels_first(op, filters)
    if (kernel := op.get("kernel_shape")) is not None and kernel != filters[2:]:
        message = "kernel_shape is {}, but {} has shape {}"
        for agrees in (len(kernel) == rank - 2, *map(equal, kernel, filters[2:])):
            op.require(
                agrees, Code.BAD_ATTRIBUTE, message, kernel, weights, filters, attribute="kernel_shape"
            )
        filters = (*filters[:2], *kernel)
    return channels_first(op, op.shape(x, rank)), filters


def convolved(op: Op, x: TensorType, weights: TensorType, bias: Given = None) -> Dims:
    """The shape of a convolution's output."""
    (batch, channels, *spatial), (filters, depth, *kernel) = _operands(op, x, weights)
    groups = op.positive("group", 1)
    require_channels(op, x, channels, weights, depth * groups)
    require_groups(op, weights, filters, groups)
    require_bias(op, bias, filters)
    window = onnx_window(op, kernel)
    if window.pads is None:
        require_nonzero(op, x, *spatial)
        implemented_if(op, max(window.dilations) == 1, "dilations with SAME padding", "dilations")
    return laid_out(op, batch, filters, slide(op, spatial, window))


def _check_activation(op: Op) -> None:
    if op.get("activation") is not None and (count := _ACTIVATIONS[op.choice("activation", *_ACTIVATIONS)]):
        valid = len(op.get("activation_params", ())) == count
        require_attribute(op, "activation_params", valid, "{} numbers", count)


@rule("onnx", "Conv")
@rule("onnx", "FusedConv", "NhwcConv", "NhwcFusedConv", domain=MICROSOFT)
def conv(op: Op, x: TensorType, weights: TensorType, bias: Given = None, added: Given = None) -> TensorType:
    _check_activation(op)
    return x.with_shape(op.expect(added, convolved(op, x, weights, bias)))


@rule("onnx", "DeformConv")
def deform_conv(
    op: Op, x: TensorType, weights: TensorType, offset: TensorType, bias: Given = None, mask: Given = None
) -> TensorType:
    batch, filters, *spatial = convolved(op, x, weights, bias)
    (_, channels, *_), (_, _, *kernel) = _operands(op, x, weights)
    groups = op.positive("offset_group")
    divided(op, x, "depth", channels, groups)
    taps = groups * product(kernel)
    op.expect(offset, [batch, taps * len(spatial), *spatial])
    op.expect(mask, [batch, taps, *spatial])
    return x.with_shape([batch, filters, *spatial])


@rule("onnx", "ConvTranspose")
def conv_transpose(op: Op, x: TensorType, weights: TensorType, bias: Given = None) -> TensorType:
    (batch, channels, *spatial), (depth, filters, *kernel) = _operands(op, x, weights)
    groups = op.positive("group", 1)
    require_channels(op, x, channels, weights, depth)
    require_groups(op, weights, depth, groups)
    require_bias(op, bias, filters * groups)
    if op.get("auto_pad", "").startswith("SAME"):
        require_nonzero(op, x, *spatial)
    return x.with_shape([batch, filters * groups, *_transposed_sizes(op, spatial, onnx_window(op, kernel))])


def _transposed_sizes(op: Op, spatial: Sequence[Dim], window: Window) -> Sequence[Dim]:
    rank = len(spatial)
    extra = per_axis(op, "output_padding", rank, 0, least=0)
    small = all(each < max(steps) for each, *steps in zip(extra, window.strides, window.dilations))
    require_attribute(op, "output_padding", small, "less than the stride or the dilation")
    below_strides = all(each < stride for each, stride in zip(extra, window.strides))
    implemented_if(op, below_strides, "an output_padding as large as the stride", "output_padding")
    stated: Sequence[int] = op.get("output_shape", ())
    if op.get("output_shape") is not None:
        valid = len(stated) in (rank, rank + 2) and min(stated) > 0
        require_attribute(op, "output_shape", valid, "{} positive numbers", rank)
    elif window.pads is not None:
        return unslide(op, spatial, window, extra)
    unpadded = unslide(op, spatial, window._replace(pads=[(0, 0)] * rank), extra)
    if not stated:
        return [
            disputed(op, size, minimum(size, most), "SAME padding and a kernel shorter than the stride")
            for size, most in zip(unslide(op, spatial, window), unpadded)
        ]
    for size, most, stride, added in zip(stated[-rank:], unpadded, window.strides, extra):
        message = "output_shape asks for a size of {}, but the input reaches only {}"
        reached = less(size, most - added + max(stride, added + 1))
        op.require(reached, Code.BAD_ATTRIBUTE, message, size, most, attribute="output_shape")
    return stated[-rank:]


@rule("onnx", "Col2Im", reads_values=True)
def columns_to_image(op: Op, x: TensorType, image: TensorType, block: TensorType) -> TensorType:
    batch, stacked, count = op.shape(x, 3)
    op.expect(block, op.shape(image, 1))
    sizes, kernel = op.dims_in(image), op.dims_in(block)
    positions = product(slide(op, sizes, onnx_window(op, kernel)))
    op.same(
        count, positions, Code.SHAPE_MISMATCH, "{} has {} blocks, but the image has {}", x, count, positions
    )
    return x.with_shape([batch, divided(op, x, "depth", stacked, product(kernel)), *sizes])


@rule("onnx", "CausalConvWithState")
def causal_conv(
    op: Op, x: TensorType, weights: TensorType, bias: Given = None, past: Given = None
) -> tuple[TensorType, TensorType]:
    op.choice("activation", "none", "silu", "swish")
    batch, channels, length = op.shape(x, 3)
    implemented_unless_empty(op, length)
    channels, _, kernel = op.expect(weights, [channels, 1, UNKNOWN], Code.CHANNEL_MISMATCH)
    op.require(at_least(kernel, 1), Code.SHAPE_MISMATCH, "{} has an empty kernel", weights)
    require_bias(op, bias, channels)
    state = op.expect(past, [batch, channels, (kernel - 1) * op.positive("dilation", 1)])
    return x.with_shape([batch, channels, length]), x.with_shape(state)


@rule("onnx", "CausalConvWithState", domain=MICROSOFT)
def fused_causal_conv(
    op: Op, x: TensorType, weights: TensorType, bias: Given = None, past: Given = None
) -> list[TensorType]:
    """Adds channels last, more spatial axes, a window of several states, and the extended attributes."""
    channels_last, spatial = op.choice("channels_last", 0, 1), op.choice("ndim", 1, 2, 3)
    window = [op["state_window"]] if op.choice("state_window", *range(9)) else []
    require_attribute(op, "ndim", spatial == 1 or not channels_last, "1 with channels_last")
    op.choice("activation", "none", "silu", "swish")
    *_, kernel = filters = op.expect(weights, [UNKNOWN, 1, *[UNKNOWN] * spatial], Code.CHANNEL_MISMATCH)
    require_bias(op, bias, filters[0])
    history = (kernel - 1) * op.positive("dilation")
    is_extended = sum(not_negative(op, name) for name in _EXTENDED) > 0
    if op.choice("state_channels_last", -1, 0, 1) >= 0 or is_extended or has_output(op, 2):
        valid = channels_last and not window
        require_attribute(op, "channels_last", valid, "1 with extended attributes, and no state_window")
        return _extended_causal_conv(op, x, weights, past, history)
    if channels_last:  # The channels may be spread over several axes.
        batch, _, *channels = op.shape(x, at_least=3)
        require_channels(op, x, product(channels), weights, filters[0])
        state = [batch, history, *channels]
    else:
        *leading, _ = op.expect(x, [UNKNOWN, filters[0], *[UNKNOWN] * spatial], Code.CHANNEL_MISMATCH)
        state = [*leading, history]
    if spatial > 1:  # No provider defines this state.
        return [x, past or x.with_shape(None), TensorType()]
    return [x, x.with_shape(op.expect(past, [*window, *state])), TensorType()]


def _extended_causal_conv(
    op: Op, x: TensorType, weights: TensorType, past: Given, history: Dim
) -> list[TensorType]:
    """CUDA convolves a slice of the channels, with a state of any length and layout."""
    batch, length, width = op.shape(x, 3)
    channels, offset = op["input_channels"] or width, op["input_channel_offset"]
    message = "{} has {} channels, too few for {} from position {}"
    op.require(at_least(width, offset + channels), Code.CHANNEL_MISMATCH, message, x, width, channels, offset)
    require_channels(op, x, channels, weights, op.shape(weights, 3)[0])
    kept = op["state_length"] or history
    message = "a state of {} positions is shorter than the {} that the kernel needs"
    op.require(at_least(kept, history), Code.BAD_ATTRIBUTE, message, kept, history, attribute="state_length")
    capacity = op["state_update_capacity"]
    require_attribute(
        op, "state_update_capacity", capacity or not has_output(op, 2), "positive with output 2"
    )
    state = op.expect(past, [batch, kept, channels] if op["state_channels_last"] else [batch, channels, kept])
    return list(map(x.with_shape, [[batch, length, channels], state, [batch, capacity, channels]]))
