"""What a node does, in terms that hold for every framework: its window, its axes, its fused activation."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from schemagraph.ir.errors import Framework
from schemagraph.ir.views import SPATIAL
from schemagraph.ops.signature import Signature
from schemagraph.ops.types import TensorType
from schemagraph.symbolic import UNKNOWN, Dim, ceildiv, maximum

Attributes = Mapping[str, Any]
Sizes = Mapping[str, Dim]
"""A tensor's sizes by the letters of its layout, in order."""

WINDOWED_KINDS = frozenset({"conv", "conv_transpose", "max_pool", "average_pool"})

_REDUCTIONS = frozenset({"mean", "sum", "reduce_max", "reduce_min"})
_KINDS_WITH_AXES = _REDUCTIONS | {"arg_max", "softmax", "concat", "split", "gather", "pad"}
_AXIS_NAMES = ("axis", "axes", "reduction_indices", "split_dim", "dimension", "dim")
_TFLITE_WORDS = {"D": "depth", "H": "height", "W": "width"}


class Slide(NamedTuple):
    """How a window moves along one spatial axis."""

    kernel: Dim
    stride: Dim
    dilation: Dim
    pad: Dim
    """The larger of the paddings before and after."""


def window_of(
    framework: Framework, attributes: Attributes, weights: Sizes, wide: Sizes, narrow: Sizes
) -> list[Slide]:
    """A slide for each spatial axis. The window moves over `wide`, and `narrow` counts its positions."""
    letters = [letter for letter in SPATIAL if letter in wide]
    padding = attributes.get("auto_pad") or attributes.get("padding")
    is_implied = str(padding).upper().startswith("SAME") or attributes.get("output_shape")
    slides = []
    for position, letter in enumerate(letters):
        if framework is Framework.TFLITE:
            kernel = attributes.get(f"filter_{_TFLITE_WORDS[letter]}")
            stride = attributes.get(f"stride_{letter.lower()}")
            dilation = attributes.get(f"dilation_{letter.lower()}_factor")
            pads = []
        elif framework is Framework.TENSORFLOW:
            axis = list(wide).index(letter)
            kernel, stride, dilation = (
                _at(attributes, name, axis) for name in ("ksize", "strides", "dilations")
            )
            pads = attributes.get("explicit_paddings", ())[2 * axis : 2 * axis + 2]
        else:
            names = ("kernel_shape", "strides", "dilations")
            kernel, stride, dilation = (_at(attributes, name, position) for name in names)
            pads = attributes.get("pads", ())[position :: len(letters)]
        slide = Slide(
            kernel or weights.get(letter, UNKNOWN), stride or 1, dilation or 1, max(pads, default=0)
        )
        if is_implied:
            covered = (
                (narrow.get(letter, UNKNOWN) - 1) * slide.stride + (slide.kernel - 1) * slide.dilation + 1
            )
            slide = slide._replace(pad=ceildiv(maximum(covered - wide[letter], 0), 2))
        slides.append(slide)
    return slides


def _at(attributes: Attributes, name: str, index: int) -> int | None:
    values: Sequence[int] = attributes.get(name) or ()
    return values[index] if index < len(values) else None


def axes_of(
    kind: str,
    op: str,
    attributes: Attributes,
    signature: Signature | None,
    inputs: Sequence[TensorType | None],
) -> tuple[int, list[Dim]] | None:
    """Which input an op works along the axes of, and those axes from the front. None if it has none."""
    if kind not in _KINDS_WITH_AXES or not inputs:
        return None
    names = [parameter.name for parameter in signature.inputs] if signature else []
    listing = next((index for index, name in enumerate(names) if name in _AXIS_NAMES), None)
    if op == "ConcatV2":  # Its axis follows any number of parts.
        listing = len(inputs) - 1
    subject = int(listing == 0)
    x = inputs[subject] if subject < len(inputs) else None
    if x is None or x.shape is None:
        return subject, [UNKNOWN]
    rank = len(x.shape)
    axes: Any = next((attributes[name] for name in _AXIS_NAMES if name in attributes), None)
    if listing is not None and listing < len(inputs) and (given := inputs[listing]):
        axes = given.values or (() if given.shape == (0,) else [UNKNOWN])
    if op.startswith("Global"):
        axes = range(2, rank)
    elif kind == "pad":
        axes = _padded(axes or range(rank), attributes, inputs)
    elif kind in _REDUCTIONS and not axes and signature and "axes" in (*names, *signature.attributes):
        axes = () if attributes.get("noop_with_empty_axes") else range(rank)
    listed = [-1] if axes is None else [axes] if isinstance(axes, int) else axes
    return subject, [axis % rank if rank and isinstance(axis, int) else UNKNOWN for axis in listed]


def _padded(axes: Sequence[Dim], attributes: Attributes, inputs: Sequence[TensorType | None]) -> list[Dim]:
    amounts = inputs[1] if len(inputs) > 1 else None
    pads = amounts.values if amounts else attributes.get("pads") or attributes.get("paddings")
    if pads is None or len(pads) != 2 * len(axes):
        return [UNKNOWN]
    in_pairs = amounts and len(amounts.shape or ()) == 2
    sides = zip(pads[::2], pads[1::2]) if in_pairs else zip(pads, pads[len(axes) :])
    return [axis for axis, pair in zip(axes, sides) if pair != (0, 0)]


def fused_activation_of(attributes: Attributes) -> str:
    """The activation that is part of a node, in lower case: `none`, `relu`, `relu6` and so on."""
    return str(attributes.get("fused_activation_function") or attributes.get("activation") or "none").lower()
