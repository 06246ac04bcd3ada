"""Convolutions and pools."""

from collections.abc import Sequence

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Dims, Op, TensorType, rule, tensor
from schemagraph.ops.kernels.window import (
    Window,
    require_bias,
    require_channels,
    require_groups,
    slide,
    unslide,
)
from schemagraph.symbolic import Dim


def onnx_window(op: Op, kernel: Sequence[Dim]) -> Window:
    """The window that a node's attributes describe."""
    rank = len(kernel)
    padding = op.choice("auto_pad", "NOTSET", "VALID", "SAME_UPPER", "SAME_LOWER", "") or "NOTSET"
    pads = (padding == "NOTSET" and op.get("pads")) or (0,) * 2 * rank
    valid = len(pads) == 2 * rank and min(pads, default=0) >= 0
    op.require(
        valid,
        Code.BAD_ATTRIBUTE,
        "pads must be {} numbers of at least 0, not {}",
        2 * rank,
        pads,
        attribute="pads",
    )
    return Window(
        kernel,
        op.get("strides") or (1,) * rank,
        op.get("dilations") or (1,) * rank,
        None if padding.startswith("SAME") else list(zip(pads, pads[rank:])),
        ceil=bool(op.get("ceil_mode")) and padding == "NOTSET",
    )


def _operands(op: Op, x: TensorType, weights: TensorType) -> tuple[Dims, Dims]:
    """The shapes of a convolution's input and weights, either of which gives the other's rank."""
    rank = len(op.shape(weights if x.shape is None else x, at_least=3))
    filters = op.shape(weights, rank)
    if kernel := op.get("kernel_shape"):
        message = "kernel_shape is {}, but {} has shape {}"
        agrees = len(kernel) == rank - 2 and all(
            a == b or not isinstance(b, int) for a, b in zip(kernel, filters[2:])
        )
        op.require(agrees, Code.BAD_ATTRIBUTE, message, kernel, weights, filters, attribute="kernel_shape")
        filters = (*filters[:2], *kernel)
    return op.shape(x, rank), filters


@rule("onnx", "Conv")
def conv(op: Op, x: TensorType, weights: TensorType, bias: TensorType | None = None) -> TensorType:
    (batch, channels, *spatial), (filters, depth, *kernel) = _operands(op, x, weights)
    groups = op.positive("group", 1)
    require_channels(op, x, channels, weights, depth * groups)
    require_groups(op, weights, filters, groups)
    require_bias(op, bias, filters)
    return x.with_shape([batch, filters, *slide(op, spatial, onnx_window(op, kernel))])


@rule("onnx", "ConvTranspose")
def conv_transpose(op: Op, x: TensorType, weights: TensorType, bias: TensorType | None = None) -> TensorType:
    (batch, channels, *spatial), (depth, filters, *kernel) = _operands(op, x, weights)
    groups = op.positive("group", 1)
    require_channels(op, x, channels, weights, depth)
    require_groups(op, weights, depth, groups)
    require_bias(op, bias, filters * groups)
    window, rank = onnx_window(op, kernel), len(spatial)
    for name, lengths in (("output_shape", (0, rank, rank + 2)), ("output_padding", (0, rank))):
        message = "{} must have an entry for each of the {} spatial axes"
        op.require(len(op.get(name, ())) in lengths, Code.BAD_ATTRIBUTE, message, name, rank, attribute=name)
    sizes = op.get("output_shape", ())[-rank:] or unslide(op, spatial, window, op.get("output_padding"))
    return x.with_shape([batch, filters * groups, *sizes])


@rule("onnx", "MaxPool", "AveragePool", "LpPool")
def pool(op: Op, x: TensorType) -> tuple[TensorType, TensorType]:
    """A window slides over the spatial axes; batch and channels pass through."""
    batch, channels, *spatial = op.shape(x, len(op["kernel_shape"]) + 2)
    shape = [batch, channels, *slide(op, spatial, onnx_window(op, op["kernel_shape"]))]
    return x.with_shape(shape), tensor(DataType.INT64, shape)


@rule("onnx", "GlobalAveragePool", "GlobalMaxPool", "GlobalLpPool")
def global_pool(op: Op, x: TensorType) -> TensorType:
    batch, channels, *spatial = op.shape(x, at_least=2)
    return x.with_shape([batch, channels, *[1] * len(spatial)])
