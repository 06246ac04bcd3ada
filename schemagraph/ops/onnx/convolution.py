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
from schemagraph.ops.onnx.common import MICROSOFT, Given, per_axis, require_attribute, undisputed
from schemagraph.ops.onnx.windows import channels_first, laid_out, onnx_window
from schemagraph.symbolic import UNKNOWN, Dim, at_least, equal, less, minimum, product


def _operands(op: Op, x: TensorType, weights: TensorType) -> tuple[Dims, Dims]:
    """The shapes of a convolution's input and weights, either of which gives the other's rank."""
    rank = len(op.shape(weights if x.shape is None else x, at_least=3))
    filters = op.shape(weights, rank)
    if op.name == "NhwcConv":  # Alone among the NHWC ops, its weights have their channels last too.
        filters = channels_first(op, filters)
    if (kernel := op.get("kernel_shape")) and kernel != filters[2:]:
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
    if window.pads is None and max(window.dilations) > 1:
        op.warn(
            Code.RUNTIME_DIFFERS, "onnxruntime refuses dilations with SAME padding", attribute="dilations"
        )
    return laid_out(op, batch, filters, slide(op, spatial, window))


@rule("onnx", "Conv")
@rule("onnx", "FusedConv", "NhwcConv", "NhwcFusedConv", domain=MICROSOFT)
def conv(op: Op, x: TensorType, weights: TensorType, bias: Given = None, added: Given = None) -> TensorType:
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
    return x.with_shape([batch, filters * groups, *_transposed_sizes(op, spatial, onnx_window(op, kernel))])


def _transposed_sizes(op: Op, spatial: Sequence[Dim], window: Window) -> Sequence[Dim]:
    rank = len(spatial)
    extra = per_axis(op, "output_padding", rank, 0, least=0)
    small = all(each < max(steps) for each, *steps in zip(extra, window.strides, window.dilations))
    require_attribute(op, "output_padding", small, "less than the stride or the dilation")
    if any(each >= stride for each, stride in zip(extra, window.strides)):
        message = "onnxruntime refuses an output_padding as large as the stride"
        op.warn(Code.RUNTIME_DIFFERS, message, attribute="output_padding")
    stated: Sequence[int] = op.get("output_shape", ())
    if op.get("output_shape") is not None:
        valid = len(stated) in (rank, rank + 2) and min(stated) > 0
        require_attribute(op, "output_shape", valid, "{} positive numbers", rank)
    elif window.pads is not None:
        return unslide(op, spatial, window, extra)
    unpadded = unslide(op, spatial, window._replace(pads=[(0, 0)] * rank), extra)
    if not stated:
        return [
            undisputed(op, size, minimum(size, most), "SAME padding and a kernel shorter than the stride")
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
    channels, _, kernel = op.expect(weights, [channels, 1, UNKNOWN], Code.CHANNEL_MISMATCH)
    op.require(at_least(kernel, 1), Code.SHAPE_MISMATCH, "{} has an empty kernel", weights)
    require_bias(op, bias, channels)
    state = op.expect(past, [batch, channels, (kernel - 1) * op.positive("dilation", 1)])
    return x.with_shape([batch, channels, length]), x.with_shape(state)
