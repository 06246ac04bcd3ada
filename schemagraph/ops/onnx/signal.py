"""Fourier transforms and their windows."""

from schemagraph.ops import Code, Op, TensorType, rule, tensor
from schemagraph.ops.onnx.common import (
    Given,
    dtype_attribute,
    implemented_if,
    implemented_unless_empty,
    positive_in,
    require_scalars,
    should_be_scalars,
    size_in,
)
from schemagraph.symbolic import UNKNOWN, Dim, at_most, equal, floordiv, unequal


def _require_components(op: Op, x: TensorType, components: Dim, exactly: int | None) -> None:
    """The last axis holds a real number, or the two parts of a complex one."""
    message = "{} has {} components on its last axis, but must have {}"
    valid = equal(components, exactly) if exactly else components != 0 and at_most(components, 2)
    op.require(valid, Code.SHAPE_MISMATCH, message, x, components, exactly or "1 or 2")


@rule("onnx", "DFT", reads_values=True)
def fourier(op: Op, x: TensorType, length: Given = None, axis: Given = None) -> TensorType:
    should_be_scalars(op, length, axis)
    implemented_if(op, axis is not None or len(op.inputs) < 3, "an axis that is named but left empty")
    *dims, components = op.shape(x, at_least=2)
    halves, inverse = op["onesided"], op["inverse"]
    _require_components(op, x, components, (2 if inverse else 1) if halves else None)
    parts = 1 if halves and inverse else 2
    along = op.get("axis", -2) if axis is None else op.value_of(axis)
    if not isinstance(along, int):
        return x.with_shape([*([UNKNOWN] * len(dims) if halves or length else dims), parts])
    along = op.axis(along, len(dims) + 1)
    op.require(along < len(dims), Code.BAD_AXIS, "the last axis holds components, and cannot be transformed")
    implemented_unless_empty(op, dims[along])
    size = positive_in(op, length) if length else 2 * (dims[along] - 1) if parts == 1 else dims[along]
    dims[along] = floordiv(size, 2) + 1 if halves and not inverse else size
    return x.with_shape([*dims, parts])


@rule("onnx", "STFT", reads_values=True)
def short_time_fourier(
    op: Op, x: TensorType, step: TensorType, window: Given = None, length: Given = None
) -> TensorType:
    require_scalars(op, step)
    should_be_scalars(op, length)
    op.require(bool(window or length), Code.MISSING_INPUT, "window or frame_length must be given")
    # PyTorch leaves off the last axis of a real signal, which onnxruntime accepts.
    batch, samples, components = (*x.shape, 1) if x.shape and len(x.shape) == 2 else op.shape(x, 3)
    _require_components(op, x, components, None)
    [frame] = op.expect(window, [positive_in(op, length) if length else UNKNOWN])
    op.require(
        at_most(frame, samples),
        Code.WINDOW_TOO_LARGE,
        "a frame of {} does not fit {} samples",
        frame,
        samples,
    )
    frames = floordiv(samples - frame, positive_in(op, step)) + 1
    return x.with_shape([batch, frames, floordiv(frame, 2) + 1 if op["onesided"] else frame, 2])


@rule("onnx", "BlackmanWindow", "HammingWindow", "HannWindow", reads_values=True)
def window_function(op: Op, size: TensorType) -> TensorType:
    should_be_scalars(op, size)
    op.should(unequal(op.value_of(size), 0), "{} should be positive", size)
    return tensor(dtype_attribute(op, "output_datatype"), [size_in(op, size)])


@rule("onnx", "MelWeightMatrix", reads_values=True)
def mel_weights(op: Op, bins: TensorType, length: TensorType, *frequencies: TensorType) -> TensorType:
    should_be_scalars(op, bins, length)
    require_scalars(op, *frequencies)
    points, rate, *edges = map(op.value_of, (length, *frequencies))
    for edge, given in zip(edges, frequencies[1:]):
        if isinstance(points, int) and isinstance(rate, int) and isinstance(edge, float):
            inside = rate != 0 and 0 <= (points + 1) * edge / rate < points // 2 + 1
            op.require(inside, Code.BAD_VALUE, "{} is {} Hz, which is outside the spectrum", given, edge)
    shape = [floordiv(size_in(op, length), 2) + 1, size_in(op, bins)]
    return tensor(dtype_attribute(op, "output_datatype"), shape)
