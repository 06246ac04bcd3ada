"""How ONNX's convolutions and pools describe their windows and layouts."""

from collections.abc import Sequence

from schemagraph.ops import Dims, Op
from schemagraph.ops.kernels.features import Feature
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
        pads_front_more=padding == "SAME_LOWER",
    )


def layout_of(op: Op) -> str:
    """The layout of a node's feature maps. Only onnxruntime's variants of an op have their channels last."""
    return "N*C" if op.name.startswith("Nhwc") or op.get("channels_last") else "NC*"


def feature_of(op: Op, shape: Dims) -> Feature:
    """The axes of a shape that is in the node's layout."""
    return Feature.of(shape, layout_of(op) == "NC*")
