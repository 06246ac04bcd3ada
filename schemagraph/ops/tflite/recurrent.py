"""Fused recurrent layers. Their state is in variable tensors, which are inputs."""

from collections.abc import Sequence

from schemagraph.ops import Code, Dims, Op, TensorType
from schemagraph.ops.kernels.window import require_bias, require_channels, require_groups
from schemagraph.ops.tflite.common import builtin
from schemagraph.symbolic import UNKNOWN, Dim, floordiv, product

Operands = Sequence[TensorType | None]

_RNN = "{0}weights:weight {0}recurrent_weights:weight {0}bias {0}state"
# Without an input gate, the forget gate does its work too. Peepholes and the projection are optional.
_LSTM = """
    {0}input_to_input? {0}input_to_forget {0}input_to_cell {0}input_to_output
    {0}recurrent_to_input? {0}recurrent_to_forget {0}recurrent_to_cell {0}recurrent_to_output
    {0}cell_to_input? {0}cell_to_forget? {0}cell_to_output?
    {0}input_bias? {0}forget_bias {0}cell_bias {0}output_bias {0}projection_weights? {0}projection_bias?
"""
_LSTM_OPERANDS = 17
_NORMS = "input_norm? forget_norm? cell_norm? output_norm?"


def _optional(ports: str) -> str:
    return " ".join(f"{port.rstrip('?')}?" for port in ports.split())


def _steps(op: Op, x: TensorType) -> tuple[Dims, Dim]:
    """The axes before the depth, and the batch among them."""
    leading = op.shape(x, 2 if op.get("time_major") is None else 3)[:-1]
    return leading, leading[1 if op.get("time_major") else 0]


def _depth(x: TensorType) -> Dim:
    return x.shape[-1] if x.shape else UNKNOWN


def _require_state(op: Op, state: TensorType | None, batch: Dim, units: Dim) -> None:
    if state and state.shape is not None:
        count, message = product(state.shape), "{} has {} elements, but a batch of {} needs {} each"
        op.same(count, batch * units, Code.SHAPE_MISMATCH, message, state, count, batch, units)


def _rnn_cell(op: Op, x: TensorType, batch: Dim, operands: Sequence[TensorType]) -> Dim:
    """The size of a plain cell's output."""
    weights, recurrent_weights, bias, state = operands
    units, depth = op.shape(weights, 2)
    require_channels(op, x, _depth(x), weights, depth)
    op.expect(recurrent_weights, [units, units])
    require_bias(op, bias, units)
    op.expect(state, [batch, units])
    return units


def _lstm_cell(op: Op, x: TensorType, batch: Dim, operands: Operands, states: Operands) -> Dim:
    """The size of an LSTM cell's output, given the operands that `_LSTM` lists."""
    from_input, recurrent = operands[3], operands[7]
    if from_input is None or recurrent is None:
        op.fail(Code.MISSING_INPUT, "the output gate's weights are required")
    (cells, depth), (_, units) = op.shape(from_input, 2), op.shape(recurrent, 2)
    require_channels(op, x, _depth(x), from_input, depth)
    shapes = [*[(cells, depth)] * 4, *[(cells, units)] * 4, *[(cells,)] * 7, (units, cells), (units,)]
    for operand, shape in zip(operands, shapes):
        op.expect(operand, shape)
    for state, size in zip(states, (units, cells)):
        _require_state(op, state, batch, size)
    return units


def _both_ways(op: Op, x: TensorType, leading: Dims, forward: Dim, backward: Dim) -> list[TensorType]:
    sizes = [forward + backward] if op["merge_outputs"] else [forward, backward]
    op.require(len(sizes) == op.output_count, Code.OUTPUT_COUNT, "it gives {} outputs here", len(sizes))
    return [x.with_shape([*leading, size]) for size in sizes]


def _backward_input(x: TensorType, auxiliary: TensorType | None, weights: TensorType | None) -> TensorType:
    """An auxiliary input that has no weights of its own is the backward cell's input."""
    return auxiliary if auxiliary and not weights else x


@builtin("RNN UNIDIRECTIONAL_SEQUENCE_RNN", f"input:Real {_RNN.format('')} -> output:Real")
def rnn(op: Op, x: TensorType, *operands: TensorType) -> TensorType:
    leading, batch = _steps(op, x)
    return x.with_shape([*leading, _rnn_cell(op, x, batch, operands)])


@builtin(
    "BIDIRECTIONAL_SEQUENCE_RNN",
    f"""input:Real {_RNN.format("fw_")} {_RNN.format("bw_")} aux_input? fw_aux_weights? bw_aux_weights?
    -> fw_output:Real bw_output:Real?""",
)
def bidirectional_rnn(op: Op, x: TensorType, *operands: TensorType) -> list[TensorType]:
    leading, batch = _steps(op, x)
    other = _backward_input(x, *(*operands, None, None)[8:10])
    return _both_ways(
        op, x, leading, _rnn_cell(op, x, batch, operands[:4]), _rnn_cell(op, other, batch, operands[4:8])
    )


@builtin(
    "UNIDIRECTIONAL_SEQUENCE_LSTM",
    f"input:Real {_LSTM.format('')} output_state cell_state {_NORMS} -> output:Real",
)
def sequence_lstm(op: Op, x: TensorType, *operands: TensorType | None) -> TensorType:
    if op.get("diagonal_recurrent_tensors") and (cell_bias := operands[13]):
        return x.with_shape([*_steps(op, x)[0], *op.shape(cell_bias, 1)])
    leading, batch = _steps(op, x)
    return x.with_shape([*leading, _lstm_cell(op, x, batch, operands, operands[_LSTM_OPERANDS:])])


@builtin("LSTM", f"input:real {_optional(_LSTM.format(''))} output_state? cell_state? {_NORMS} -> outputs+")
def lstm(op: Op, x: TensorType, *operands: TensorType | None) -> list[TensorType]:
    """One step. The basic kernel has other operands altogether, so the signature can require none."""
    is_basic = op.choice("kernel_type", "FULL", "BASIC") == "BASIC"
    counts = (5,) if is_basic else (20, 24)
    if len(op.inputs) not in counts:
        op.fail(Code.INPUT_COUNT, "this kernel takes {} inputs, but has {}", counts[-1], len(op.inputs))
    return _basic_lstm(op, x, *operands) if is_basic else [sequence_lstm(op, x, *operands)]


def _basic_lstm(op: Op, x: TensorType, *operands: TensorType | None) -> list[TensorType]:
    """The four gates share one matrix. The last two outputs are scratch space."""
    previous, weights, bias, state = operands
    if previous is None or state is None:
        op.fail(Code.MISSING_INPUT, "the previous output and state are required")
    op.require(
        op.output_count == 4, Code.OUTPUT_COUNT, "this kernel gives 4 outputs, not {}", op.output_count
    )
    batch, depth = op.shape(x, 2)
    _, units = op.expect(previous, [batch, UNKNOWN])
    op.expect(weights, [4 * units, depth + units])
    require_bias(op, bias, 4 * units)
    op.expect(state, [batch, units])
    return [previous, state, x.with_shape([batch, depth + units]), state.with_shape([batch, 4 * units])]


@builtin(
    "BIDIRECTIONAL_SEQUENCE_LSTM",
    f"""input:Real {_LSTM.format("fw_")} {_LSTM.format("bw_")} fw_output_state fw_cell_state bw_output_state
    bw_cell_state aux_input? {" ".join(f"aux_weights_{index}?" for index in range(8))}
    -> fw_output:Real bw_output:Real?""",
)
def bidirectional_lstm(op: Op, x: TensorType, *operands: TensorType | None) -> list[TensorType]:
    leading, batch = _steps(op, x)
    rest = (*operands[2 * _LSTM_OPERANDS :], None, None, None)
    forward = _lstm_cell(op, x, batch, operands, rest[:2])
    backward = _lstm_cell(
        op, _backward_input(x, rest[4], rest[6]), batch, operands[_LSTM_OPERANDS:], rest[2:4]
    )
    return _both_ways(op, x, leading, forward, backward)


@builtin("SVDF", "input:Real feature_weights:weight time_weights:weight bias? state -> output:Real")
def svdf(
    op: Op,
    x: TensorType,
    weights: TensorType,
    time_weights: TensorType,
    bias: TensorType | None,
    state: TensorType,
) -> TensorType:
    (batch, channels), (filters, depth), rank = op.shape(x, 2), op.shape(weights, 2), op.positive("rank")
    require_channels(op, x, channels, weights, depth)
    require_groups(op, weights, filters, rank)
    _, memory = op.expect(time_weights, [filters, UNKNOWN])
    require_bias(op, bias, floordiv(filters, rank))
    op.expect(state, [batch, memory * filters])
    return x.with_shape([batch, floordiv(filters, rank)])
