"""Fused LSTM layers."""

from collections.abc import Sequence
from typing import NamedTuple

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Op, TensorType
from schemagraph.ops.kernels.window import require_bias, require_channels
from schemagraph.ops.tflite.common import builtin, require_dtype
from schemagraph.ops.tflite.recurrent import (
    both_ways,
    recurrent_view,
    require_all_or_none,
    require_auxiliary,
    require_input_count,
    require_variables,
    steps,
)
from schemagraph.ops.tflite.unchecked import read_as, read_with_shape
from schemagraph.ops.views import Recurrent
from schemagraph.symbolic import UNKNOWN, Dim, product

Operands = Sequence[TensorType | None]

# Without an input gate, the forget gate does its work too. Peepholes and the projection are optional.
_CELL = """
    {0}input_to_input? {0}input_to_forget {0}input_to_cell {0}input_to_output
    {0}recurrent_to_input? {0}recurrent_to_forget {0}recurrent_to_cell {0}recurrent_to_output
    {0}cell_to_input? {0}cell_to_forget? {0}cell_to_output?
    {0}input_bias? {0}forget_bias {0}cell_bias {0}output_bias {0}projection_weights? {0}projection_bias?
"""
_CELL_OPERANDS = len(_CELL.split())
_NORMS = "input_norm? forget_norm? cell_norm? output_norm?"


class _Cell(NamedTuple):
    """A cell's operands. Each list has an entry for each gate, with the input gate's first."""

    from_input: Operands
    recurrent: Operands
    peepholes: Operands
    biases: Operands
    projection: TensorType | None
    projection_bias: TensorType | None
    states: Operands
    norms: Operands

    @staticmethod
    def of(operands: Operands, states: Operands, norms: Operands = ()) -> "_Cell":
        """From the operands that `_CELL` lists. Without the forget gate's norm, the others are ignored."""
        gates = operands[:4], operands[4:8], operands[8:11], operands[11:15]
        return _Cell(*gates, operands[15], operands[16], states, norms if norms and norms[1] else ())


def _require_gates(op: Op, cell: _Cell, what: str, operands: Operands) -> None:
    """Require an operand for each gate that the cell has, and for no other."""
    op.require(all(operands[1:]), Code.MISSING_INPUT, "only some of {} are given", what)
    require_all_or_none(op, f"the input gate's weights and {what}", cell.from_input[0], operands[0])


def _require_operands(op: Op, cell: _Cell) -> None:
    op.require(all(cell.states), Code.MISSING_INPUT, "the output state and the cell state are required")
    _require_gates(op, cell, "the input weights", cell.from_input)
    _require_gates(op, cell, "the recurrent weights", cell.recurrent)
    _require_gates(op, cell, "the biases", cell.biases)
    if cell.norms:
        _require_gates(op, cell, "the layer norms", cell.norms)
    has_input_gate = cell.from_input[0] is not None
    needed = cell.peepholes if has_input_gate else cell.peepholes[1:]
    op.require(all(needed) or not any(cell.peepholes), Code.MISSING_INPUT, "only some peepholes are given")
    if cell.projection_bias:
        op.require(bool(cell.projection), Code.MISSING_INPUT, "the projection has a bias but no weights")


def _require_dtypes(op: Op, x: TensorType, cell: _Cell) -> None:
    """The weights have one dtype. An int8 input makes the other operands integers too."""
    forget, output = cell.from_input[1], cell.from_input[3]
    if output and output.dtype is DataType.FLOAT32:
        x = read_as(op, x, output.dtype)
    if not forget or not output or x.dtype not in (DataType.FLOAT32, DataType.INT8):
        return
    is_integer = x.dtype is DataType.INT8
    groups = (
        (cell.peepholes, DataType.INT16 if is_integer else forget.dtype),
        ((*cell.biases, cell.projection_bias), DataType.INT32 if is_integer else x.dtype),
        (cell.norms, DataType.INT16 if is_integer else x.dtype),
        (cell.recurrent[:3], forget.dtype),
    )
    for operands, dtype in groups:
        for operand in operands:
            require_dtype(op, operand, dtype)
    # Each kernel leaves some of the other weights unchecked, and reads them all as the output gate's dtype.
    if op.name != "UNIDIRECTIONAL_SEQUENCE_LSTM":
        for operand in (*cell.from_input[:3], cell.projection):
            require_dtype(op, operand, forget.dtype)
    if op.name != "LSTM":
        require_dtype(op, cell.recurrent[3], output.dtype)
    for operand in filter(None, (*cell.from_input, cell.recurrent[3], cell.projection)):
        read_as(op, operand, output.dtype)
    if is_integer and op.get("intermediate_count", 5) not in (5, 12):
        op.fail(Code.BAD_QUANTIZATION, "an integer LSTM needs 5 or 12 intermediate tensors, for their scales")


def _sizes(op: Op, x: TensorType, cell: _Cell) -> tuple[Dim, Dim]:
    """The sizes of a cell's state and of its output, once its operands are checked."""
    _require_operands(op, cell)
    _require_dtypes(op, x, cell)
    from_input, recurrent = cell.from_input[3], cell.recurrent[3]
    assert from_input and recurrent
    (_, batch, channels), (cells, depth) = steps(op, x), op.shape(from_input, 2)
    require_channels(op, x, channels, from_input, depth)
    units = cells if _is_diagonal(op, recurrent) else op.shape(recurrent, 2)[1]
    for weights in cell.from_input:
        op.expect(weights, [cells, depth])
    for gate, weights in enumerate(cell.recurrent):
        shape = [cells] if weights and _is_diagonal(op, weights) else [cells, units]
        if weights and gate in (1, 2) and op.name == "UNIDIRECTIONAL_SEQUENCE_LSTM":
            op.expect(weights, [UNKNOWN, *shape[1:]])  # This kernel does not count their rows.
            read_with_shape(op, weights, shape)
        else:
            op.expect(weights, shape)
    for vector in (*cell.peepholes, *cell.biases, *cell.norms):
        op.expect(vector, [cells])
    op.expect(cell.projection, [units, cells]), op.expect(cell.projection_bias, [units])
    for state, size in zip(cell.states, (units, cells)):
        if state and state.shape is not None:
            count, message = product(state.shape), "{} has {} elements, but a batch of {} needs {} each"
            op.same(count, batch * size, Code.SHAPE_MISMATCH, message, state, count, batch, size)
    return cells, units


def _is_diagonal(op: Op, weights: TensorType) -> bool:
    """One float kernel takes a vector for a diagonal matrix. It goes by the rank, and not by its options."""
    x = op.inputs[0]
    if op.name != "UNIDIRECTIONAL_SEQUENCE_LSTM" or (x and x.dtype is DataType.INT8):
        return False
    return bool(op["diagonal_recurrent_tensors"]) if weights.shape is None else len(weights.shape) == 1


@builtin(
    "UNIDIRECTIONAL_SEQUENCE_LSTM",
    f"input:Real~ {_CELL.format('')} output_state cell_state {_NORMS} -> output:Real",
    kind="recurrent",
)
def sequence_lstm(op: Op, x: TensorType, *operands: TensorType | None) -> Recurrent:
    require_input_count(op, 20, 24)
    rest = operands[_CELL_OPERANDS:]
    _, units = _sizes(op, x, _Cell.of(operands, rest[:2], rest[2:]))
    require_variables(op, 18, 19)
    return recurrent_view(op, "lstm", x.with_shape([*steps(op, x)[0], units]))


def _optional(ports: str) -> str:
    return " ".join(f"{port.rstrip('?')}?" for port in ports.split())


@builtin(
    "LSTM",
    f"input:real~/2 {_optional(_CELL.format(''))} output_state? cell_state? {_NORMS} -> outputs+",
    kind="recurrent",
)
def lstm(op: Op, x: TensorType, *operands: TensorType | None) -> Recurrent:
    """One step. The basic kernel has other operands altogether, so the signature can require none."""
    if op.choice("kernel_type", "FULL", "BASIC") == "BASIC":
        return recurrent_view(op, "lstm", *_basic_lstm(op, x, *operands))
    return sequence_lstm(op, x, *operands)


def _basic_lstm(op: Op, x: TensorType, *operands: TensorType | None) -> list[TensorType]:
    """The four gates share one matrix. The last two outputs are scratch space."""
    require_input_count(op, 5)
    previous, weights, bias, state = operands
    if not (previous and weights and bias and state):
        op.fail(Code.MISSING_INPUT, "this kernel has no optional input")
    op.require(
        op.output_count == 4, Code.OUTPUT_COUNT, "this kernel gives 4 outputs, not {}", op.output_count
    )
    is_quantized = x.dtype is DataType.UINT8
    dtypes = (x.dtype, x.dtype, DataType.INT32, DataType.INT16) if is_quantized else (x.dtype,) * 4
    for operand, dtype in zip(operands, dtypes):
        require_dtype(op, operand, dtype)
    if stored := op.get("output_dtype"):
        op.require(stored is state.dtype, Code.DTYPE_MISMATCH, "its last output may not be {}", stored)
    batch, depth = op.shape(x, 2)
    _, units = op.expect(previous, [batch, UNKNOWN])
    op.expect(weights, [4 * units, depth + units])
    require_bias(op, bias, 4 * units)
    op.expect(state, [batch, units])
    return [previous, state, x.with_shape([batch, depth + units]), state.with_shape([batch, 4 * units])]


@builtin(
    "BIDIRECTIONAL_SEQUENCE_LSTM",
    f"""input:Real {_CELL.format("fw_")} {_CELL.format("bw_")} fw_output_state fw_cell_state bw_output_state
    bw_cell_state aux_input? {" ".join(f"aux_weights_{index}?" for index in range(8))}
    -> fw_output:Real bw_output:Real?""",
    kind="recurrent",
)
def bidirectional_lstm(op: Op, x: TensorType, *operands: TensorType | None) -> Recurrent:
    """An auxiliary input that has no weights of its own is the backward cell's input."""
    require_input_count(op, 48)
    require_variables(op, 35, 36, 37, 38)
    leading, rest = steps(op, x)[0], operands[2 * _CELL_OPERANDS :]
    forward, backward = _Cell.of(operands, rest[:2]), _Cell.of(operands[_CELL_OPERANDS:], rest[2:4])
    require_dtype(op, backward.from_input[3], forward.from_input[3] and forward.from_input[3].dtype)
    auxiliary, weights = rest[4], rest[5:]
    other = auxiliary if auxiliary and not any(weights) else x
    sizes = []
    for cell, fed, own in ((forward, x, weights[:4]), (backward, other, weights[4:])):
        cells, units = _sizes(op, fed, cell)
        sizes.append(units)
        if any(weights):
            _require_gates(op, cell, "the auxiliary weights", own)
            *_, depth = op.expect(require_auxiliary(op, auxiliary), [*leading, UNKNOWN])
            for each in own:
                op.expect(each, [cells, depth])
    return recurrent_view(op, "lstm", *both_ways(op, x, leading, *sizes))
