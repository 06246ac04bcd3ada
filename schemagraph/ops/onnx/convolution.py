"""Convolutions."""

from collections.abc import Sequence

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Op, TensorType, rule
from schemagraph.ops.kernels.blocks import divided
from schemagraph.ops.kernels.window import (
    Window,
    require_bias,
    require_channels,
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
from schemagraph.ops.onnx.elementwise import activation
from schemagraph.ops.onnx.windows import layout_of, onnx_window
from schemagraph.ops.views import Activation, Conv, ConvTranspose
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


def _kernel(op: Op, x: TensorType, weights: TensorType, filter_layout: str = "OI*") -> Sequence[Dim]:
    """The spatial sizes of a convolution's weights. Either operand gives the other's rank."""
    rank = len(op.shape(weights if x.shape is None else x, at_least=3))
    filters = op.shape(weights, rank)
    held = filters[2:] if filter_layout.endswith("*") else filters[1:-1]
    if (kernel := op.get("kernel_shape", held)) != held:
        message = "kernel_shape is {}, but {} has shape {}"
        for agrees in (len(kernel) == rank - 2, *map(equal, kernel, held)):
            op.require(
                agrees, Code.BAD_ATTRIBUTE, message, kernel, weights, filters, attribute="kernel_shape"
            )
    return tuple(kernel)


def convolution(op: Op, x: TensorType, weights: TensorType, dtype: DataType | None = None) -> Conv:
    """The convolution that a node's attributes describe."""
    # Alone among the NHWC ops, NhwcConv's weights have their channels last too.
    filter_layout = "O*I" if op.name == "NhwcConv" else "OI*"
    window = onnx_window(op, _kernel(op, x, weights, filter_layout))
    view = Conv(window, layout_of(op), filter_layout, op.positive("group", 1), dtype)
    if window.pads is None:
        require_nonzero(op, x, *view.feature(op, x).spatial)
        implemented_if(op, max(window.dilations) == 1, "dilations with SAME padding", "dilations")
    return view


def _fused_activation(op: Op) -> Activation | None:
    if op.get("activation") is None:
        return None
    name = op.choice("activation", *_ACTIVATIONS)
    count, parameters = _ACTIVATIONS[name], op.get("activation_params", ())
    require_attribute(op, "activation_params", not count or len(parameters) == count, "{} numbers", count)
    return activation(name, parameters[:count])


@rule("onnx", "Conv", kind="conv")
@rule("onnx", "FusedConv", "NhwcConv", "NhwcFusedConv", domain=MICROSOFT, kind="conv")
def conv(op: Op, x: TensorType, weights: TensorType, bias: Given = None, added: Given = None) -> Conv:
    view = convolution(op, x, weights)
    view.activation = _fused_activation(op)
    if added is None:
        return view
    view.is_partial = True
    return view.giving(x.with_shape(op.expect(added, op.shape(view.outputs(op, x, weights, bias)))))


@rule("onnx", "DeformConv")
def deform_conv(
    op: Op, x: TensorType, weights: TensorType, offset: TensorType, bias: Given = None, mask: Given = None
) -> Conv:
    view = convolution(op, x, weights)
    view.operands, view.is_partial = (0, 1, 3), True
    batch, _, *spatial = op.shape(result := view.outputs(op, x, weights, bias))
    groups = op.positive("offset_group")
    divided(op, x, "depth", view.feature(op, x).channels, groups)
    taps = groups * product(view.window.kernel)
    op.expect(offset, [batch, taps * len(spatial), *spatial])
    op.expect(mask, [batch, taps, *spatial])
    return view.giving(result)


@rule("onnx", "ConvTranspose", kind="conv_transpose")
def conv_transpose(op: Op, x: TensorType, weights: TensorType, bias: Given = None) -> ConvTranspose:
    window = onnx_window(op, _kernel(op, x, weights))
    extra = _output_padding(op, window)
    view = ConvTranspose(window, "NC*", "IO*", op.positive("group", 1), extra)
    is_stated = op.get("output_shape") is not None
    if window.pads is not None and not is_stated:
        return view
    feature, channels = view.feature(op, x), view.checked_channels(op, x, weights, bias)
    if window.pads is None:
        require_nonzero(op, x, *feature.spatial)
    if is_stated:  # The pads are then whatever gives that shape.
        view.window = window._replace(pads=None, pads_front_more=op.get("auto_pad") != "SAME_UPPER")
    spatial = _transposed_sizes(op, feature.spatial, window, extra)
    return view.giving(x.with_shape([feature.batch, channels, *spatial]))


def _output_padding(op: Op, window: Window) -> Sequence[int]:
    extra = per_axis(op, "output_padding", len(window.kernel), 0, least=0)
    small = all(each < max(steps) for each, *steps in zip(extra, window.strides, window.dilations))
    require_attribute(op, "output_padding", small, "less than the stride or the dilation")
    below_strides = all(each < stride for each, stride in zip(extra, window.strides))
    implemented_if(op, below_strides, "an output_padding as large as the stride", "output_padding")
    return extra


def _transposed_sizes(op: Op, spatial: Sequence[Dim], window: Window, extra: Sequence[int]) -> Sequence[Dim]:
    """The result's spatial sizes, with SAME padding or an `output_shape`."""
    rank = len(spatial)
    stated: Sequence[int] = op.get("output_shape", ())
    if op.get("output_shape") is not None:
        valid = len(stated) in (rank, rank + 2) and min(stated) > 0
        require_attribute(op, "output_shape", valid, "{} positive numbers", rank)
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
