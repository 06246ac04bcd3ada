"""Recurrent layers."""

from schemagraph.ops import Code, Dims, Op, TensorType, rule
from schemagraph.ops.kernels.indexing import require_in_range
from schemagraph.ops.onnx.common import (
    MICROSOFT,
    Given,
    implemented_if,
    implemented_unless_empty,
    require_attribute,
)

# How many gates each layer has, and how many activation functions for each direction.
_CELLS = {"RNN": (1, 1), "GRU": (3, 2), "LSTM": (4, 3), "DynamicQuantizeLSTM": (4, 3)}
_ACTIVATIONS = {
    "affine", "elu", "hardsigmoid", "leakyrelu", "relu", "scaledtanh", "sigmoid", "softplus", "softsign",
    "tanh", "thresholdedrelu",
}  # fmt: skip


@rule("onnx", "RNN", "GRU", "LSTM", reads_values=True)
@rule("onnx", "DynamicQuantizeLSTM", domain=MICROSOFT, reads_values=True)
def recurrent(
    op: Op,
    x: TensorType,
    weights: TensorType,
    recurrence: TensorType,
    bias: Given = None,
    lengths: Given = None,
    first_hidden: Given = None,
    first_cell: Given = None,
    peepholes: Given = None,
    *quantization: Given,
) -> list[TensorType]:
    gates, functions = _CELLS[op.name]
    directions = 2 if op.choice("direction", "forward", "reverse", "bidirectional") == "bidirectional" else 1
    _check_activations(op, functions * directions)
    batch_first = op.choice("layout", 0, 1)
    implemented_if(op, not batch_first, "layout=1", "layout")
    *leading, features = op.shape(x, 3)
    steps, batch = leading[::-1] if batch_first else leading
    if op.name != "RNN":
        implemented_unless_empty(op, batch, steps)
    # The quantised op stores its matrices transposed.
    order = -1 if quantization else 1
    hidden = op.positive("hidden_size")
    op.expect(weights, [directions, *(gates * hidden, features)[::order]], Code.CHANNEL_MISMATCH)
    op.expect(recurrence, [directions, *(gates * hidden, hidden)[::order]])
    op.expect(bias, [directions, 2 * gates * hidden], Code.BIAS_MISMATCH)
    for parameter in quantization:
        if parameter and parameter.shape is not None:  # For each direction, or for each of its channels.
            op.expect(
                parameter, [directions, gates * hidden][: len(parameter.shape) or 1], Code.CHANNEL_MISMATCH
            )
    op.expect(peepholes, [directions, 3 * hidden])
    if lengths is not None:
        [batch] = op.expect(lengths, [batch])
        require_in_range(op, lengths, steps + 1, negative=False)
    state: Dims = (batch, directions, hidden) if batch_first else (directions, batch, hidden)
    state = op.expect(first_cell, op.expect(first_hidden, state))
    every_step = (state[0], steps, *state[1:]) if batch_first else (steps, *state)
    return [x.with_shape(every_step), x.with_shape(state), x.with_shape(state)]


def _check_activations(op: Op, count: int) -> None:
    names = op.get("activations", ())
    # RNN's default lists two functions, whatever its direction.
    counted = len(names) in (count, 2 if op.name == "RNN" else 0)
    known = all(name.lower() in _ACTIVATIONS for name in names)
    require_attribute(op, "activations", counted and known, "{} of {}", count, sorted(_ACTIVATIONS))
    clips = op.get("clip", 1) > 0
    require_attribute(op, "clip", clips or op.name == "RNN", "positive")
    op.should(clips, "clip should be positive", attribute="clip")
