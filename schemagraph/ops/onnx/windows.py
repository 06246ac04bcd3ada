"""How ONNX's convolutions and pools describe their windows and layouts."""

from collections.abc import Sequence

from schemagraph.ops import Dims, Op
from schemagraph.ops.kernels.window import Window
from schemagraph.ops.onnx.common import per_axis, require_attribute
from schemagraph.symbolic import Dim


def onnx_window(op: Op, kernel: Sequence[Dim]) -> Window:
    """The window that a node's attributes describe."""
    rank = len(kernel)
    padding = op.choice("auto_pad", "NOTSET", "VALID", "SAME_UPPER", "SAME_LOWER", "") or "NOTSET"
    pads = per_axis(op, "pads", 2 * rank, 0, least=0)
    if padding != "NOTSET" and "Conv" in op.name:  # Pools tolerate both, and ignore `pads`.
        require_attribute(op, "pads", not op.get("pads"), "absent when auto_pad is {}", padding)
    explicit = list(zip(pads, pads[rank:])) if padding == "NOTSET" else [(0, 0)] * rank
    return Window(
        kernel,
        per_axis(op, "strides", rank, 1),
        per_axis(op, "dilations", rank, 1),
        None if padding.startswith("SAME") else explicit,
        ceil=op.get("ceil_mode") == 1 and padding == "NOTSET",
    )


def is_channels_last(op: Op) -> bool:
    """True for onnxruntime's NHWC variants of an op."""
    return op.name.startswith("Nhwc") or bool(op.get("channels_last"))


def channels_first(op: Op, shape: Dims) -> Dims:
    """A shape in the op's own layout, as batch, channels and the spatial axes."""
    return (shape[0], shape[-1], *shape[1:-1]) if is_channels_last(op) else shape


def laid_out(op: Op, batch: Dim, channels: Dim, spatial: Sequence[Dim]) -> Dims:
    """The reverse of `channels_first`."""
    return (batch, *spatial, channels) if is_channels_last(op) else (batch, channels, *spatial)
