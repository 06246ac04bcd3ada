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
from schemagraph.ops.views import Elementwise, Recurrent
from schemagraph.ops.views.nesting import Nest
from schemagraph.ops.views.recurrent import Cell

# Each op's cell, the order of its gates, and its default activations for one direction.
_CELLS: dict[str, tuple[Cell, str, tuple[str, ...]]] = {
    "RNN": ("rnn", "h", ("tanh",)),
    "GRU": ("gru", "zrh", ("sigmoid", "tanh")),
    **dict.fromkeys(("LSTM", "DynamicQuantizeLSTM"), ("lstm", "iofc", ("sigmoid", "tanh", "tanh"))),
}
# Each activation's elementwise function, if it has one, and onnxruntime's defaults for its alpha and beta.
_ACTIVATIONS: dict[str, tuple[str, tuple[float, ...]]] = {
    **{name: (name, ()) for name in ("relu", "sigmoid", "softplus", "softsign", "tanh")},
    "affine": ("", ()),
    "elu": ("elu", (1.0,)),
    "hardsigmoid": ("hard_sigmoid", (0.2, 0.5)),
    "leakyrelu": ("leaky_relu", (0.01,)),
    "scaledtanh": ("", ()),
    "thresholdedrelu": ("thresholded_relu", (0.0,)),
}


@rule("onnx", "RNN", "GRU", "LSTM", reads_values=True, kind="recurrent")
@rule("onnx", "DynamicQuantizeLSTM", domain=MICROSOFT, reads_values=True, kind="recurrent")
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
) -> Recurrent:
    cell, gate_order, defaults = _CELLS[op.name]
    gates, functions = len(gate_order), len(defaults)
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
    activations = _activations(op, defaults, directions)
    biases = Nest(op).pieces(3, [gates * hidden] * 2) if bias else (None, None)
    return Recurrent(
        cell,
        gate_order,
        activations,
        op.get("direction", "forward"),
        bool(batch_first),
        resets_after=bool(op.get("linear_before_reset")),
        gate_clip=max(op.get("clip", 0.0), 0.0),
        operands=(0, 1, 2, *biases, 5, 6, 4, 7),
        # The quantised op also rounds its input and its state at each step. `layout=1` transposes the states.
        is_partial=bool(
            quantization or batch_first or op.get("input_forget") or op.get("clip") == 0 or not activations
        ),
    ).giving(x.with_shape(every_step), x.with_shape(state), x.with_shape(state))


def _activations(op: Op, defaults: tuple[str, ...], directions: int) -> list[Elementwise]:
    """One direction's activations. None at all if the other's differ, or one has no elementwise function."""
    supplies = [iter(op.get(name, ())) for name in ("activation_alpha", "activation_beta")]
    found = []
    for name in (op.get("activations") or defaults * directions)[: len(defaults) * directions]:
        function, parameters = _ACTIVATIONS[name.lower()]
        if not function or (parameters and op.name == "RNN"):  # RNN's kernel pairs them up in another way.
            return []
        found.append((function, tuple(map(next, supplies, parameters))))
    first = found[: len(defaults)]
    return [Elementwise(*each) for each in first] if found == first * directions else []


def _check_activations(op: Op, count: int) -> None:
    names = op.get("activations", ())
    # RNN's default lists two functions, whatever its direction.
    counted = len(names) in (count, 2 if op.name == "RNN" else 0)
    known = all(name.lower() in _ACTIVATIONS for name in names)
    require_attribute(op, "activations", counted and known, "{} of {}", count, sorted(_ACTIVATIONS))
    clips = op.get("clip", 1) > 0
    require_attribute(op, "clip", clips or op.name == "RNN", "positive")
    op.should(clips, "clip should be positive", attribute="clip")
