"""Fused recurrent layers other than LSTMs, and what all of them share.

Their state is in variable tensors, which are inputs.
"""

from collections.abc import Sequence

from schemagraph.ir.types import FLOATS, DataType
from schemagraph.ops import Code, Dims, Op, TensorType
from schemagraph.ops.kernels.window import require_channels, require_groups
from schemagraph.ops.tflite.activations import ACTIVATIONS
from schemagraph.ops.tflite.common import builtin, require_dtype
from schemagraph.ops.tflite.unchecked import leading_dims, read_as, read_with_shape
from schemagraph.ops.views import Elementwise, Recurrent
from schemagraph.ops.views.recurrent import Cell
from schemagraph.symbolic import UNKNOWN, Dim, floordiv

_RNN = "{0}weights {0}recurrent_weights {0}bias {0}state"


def steps(op: Op, x: TensorType) -> tuple[Dims, Dim, Dim]:
    """The axes before the depth, the batch among them, and the depth."""
    dims = leading_dims(op, x, 2) if op.get("time_major") is None else op.shape(x, 3)
    return dims[:-1], dims[1 if op.get("time_major") else 0], dims[-1]


def recurrent_view(op: Op, cell: Cell, *outputs: TensorType) -> Recurrent:
    """It is partial, since a run starts from the state that the last one left in the variables."""
    own = Elementwise(*ACTIVATIONS.get(op["fused_activation_function"], ["identity"]))
    return Recurrent(
        cell,
        "ifco" if cell == "lstm" else "h",
        [Elementwise("sigmoid"), own, own] if cell == "lstm" else [own],
        "bidirectional" if op.name.startswith("BIDIRECTIONAL") else "forward",
        batch_first=not op.get("time_major"),
        cell_clip=op.get("cell_clip", 0.0),
        operands=(0,),
        is_partial=True,
    ).giving(*outputs)


def require_input_count(op: Op, *counts: int) -> None:
    """The kernels want a place for each optional operand, even one that is skipped."""
    if len(op.inputs) not in counts:
        listed = " or ".join(map(str, counts))
        op.fail(Code.INPUT_COUNT, "this kernel takes {} inputs, but has {}", listed, len(op.inputs))


def require_variables(op: Op, *indices: int) -> None:
    """Require the inputs at `indices` to be variables, if the node says which are."""
    for index in indices:
        if index not in op.get("variable_inputs", indices):
            message = "input {} {!r} holds state, so it must be a variable"
            op.fail(Code.BAD_VALUE, message, index, op.node.inputs[index])


def require_all_or_none(op: Op, what: str, *operands: TensorType | None) -> None:
    """Require optional operands that work together to be given together."""
    op.require(all(operands) or not any(operands), Code.MISSING_INPUT, "only some of {} are given", what)


def require_auxiliary(op: Op, auxiliary: TensorType | None) -> TensorType:
    """The second input of a bidirectional layer that has weights for one."""
    if auxiliary is None:
        op.fail(Code.MISSING_INPUT, "there are auxiliary weights, but no auxiliary input")
    return auxiliary


def both_ways(op: Op, x: TensorType, leading: Dims, forward: Dim, backward: Dim) -> list[TensorType]:
    """The outputs of a bidirectional layer whose cells give these sizes."""
    sizes = [forward + backward] if op["merge_outputs"] else [forward, backward]
    op.require(len(sizes) == op.output_count, Code.OUTPUT_COUNT, "it gives {} outputs here", len(sizes))
    return [x.with_shape([*leading, size]) for size in sizes]


def _require_leading(op: Op, x: TensorType, shape: Sequence[Dim], code: Code = Code.SHAPE_MISMATCH) -> Dims:
    """`op.expect`, for a kernel that ignores any further axes."""
    dims, message = leading_dims(op, x, len(shape)), "{} has shape {}, but must have shape {}"
    return tuple(op.same(*pair, code, message, x, dims, shape) for pair in zip(shape, dims))


def _rnn_cell(op: Op, x: TensorType, operands: Sequence[TensorType], checked_axes: Sequence[int]) -> Dim:
    """The size of a plain cell's output. The kernel looks at `checked_axes` of the recurrent weights."""
    weights, recurrent_weights, bias, state = operands
    (_, batch, channels), (units, depth) = steps(op, x), leading_dims(op, weights, 2)
    require_channels(op, x, channels, weights, depth)
    for axis in checked_axes:
        size = (
            UNKNOWN
            if recurrent_weights.shape is None
            else op.shape(recurrent_weights, at_least=axis + 1)[axis]
        )
        op.same(
            size, units, Code.SHAPE_MISMATCH, "{} is for {} units, not {}", recurrent_weights, size, units
        )
    read_with_shape(op, recurrent_weights, [units, units])
    _require_leading(op, bias, [units], Code.BIAS_MISMATCH)
    op.expect(state, [batch, units])
    read_as(op, bias, x.dtype), read_as(op, state, x.dtype)
    return units


@builtin("RNN UNIDIRECTIONAL_SEQUENCE_RNN", f"input:Real {_RNN.format('')} -> output:Real", kind="recurrent")
def rnn(op: Op, x: TensorType, *operands: TensorType) -> Recurrent:
    require_variables(op, 4)
    require_dtype(op, operands[1], operands[0].dtype)
    for operand, rank in zip(operands, (2, 2, 1)) if op.name != "RNN" else ():
        op.shape(operand, rank)
    return recurrent_view(op, "rnn", x.with_shape([*steps(op, x)[0], _rnn_cell(op, x, operands, (0, 1))]))


@builtin(
    "BIDIRECTIONAL_SEQUENCE_RNN",
    f"""input:Real {_RNN.format("fw_")} {_RNN.format("bw_")} aux_input? fw_aux_weights? bw_aux_weights?
    -> fw_output:Real bw_output:Real?""",
    kind="recurrent",
)
def bidirectional_rnn(op: Op, x: TensorType, *operands: TensorType) -> Recurrent:
    """An auxiliary input that has no weights of its own is the backward cell's input."""
    require_input_count(op, 12)
    require_variables(op, 4, 8)
    leading, (auxiliary, *weights) = steps(op, x)[0], operands[8:]
    require_all_or_none(op, "the auxiliary weights", *weights)
    for each in filter(None, (operands[1], *operands[4:6], *weights)):
        read_as(op, each, operands[0].dtype)
    other = auxiliary if auxiliary and not any(weights) else x
    sizes = _rnn_cell(op, x, operands[:4], [0]), _rnn_cell(op, other, operands[4:8], [1])
    for each, units in zip(weights, sizes) if any(weights) else ():
        *_, depth = _require_leading(op, require_auxiliary(op, auxiliary), [*leading, UNKNOWN])
        _require_leading(op, each, [units, depth])
    return recurrent_view(op, "rnn", *both_ways(op, x, leading, *sizes))


@builtin("SVDF", "input:Real feature_weights:weight time_weights bias? state -> output:Real")
def svdf(
    op: Op,
    x: TensorType,
    weights: TensorType,
    time_weights: TensorType,
    bias: TensorType | None,
    state: TensorType,
) -> TensorType:
    require_variables(op, 4)
    (batch, channels), (filters, depth) = leading_dims(op, x, 2), leading_dims(op, weights, 2)
    require_channels(op, x, channels, weights, depth)
    require_groups(op, weights, filters, rank := op.positive("rank"))
    _, memory = _require_leading(op, time_weights, [filters, UNKNOWN])
    if bias:
        _require_leading(op, bias, [floordiv(filters, rank)], Code.BIAS_MISMATCH)
    op.expect(state, [batch, memory * filters])
    if x.dtype is DataType.INT8:
        op.choice("fused_activation_function", "RELU")
    elif x.dtype in FLOATS:
        read_as(op, state, x.dtype), read_as(op, time_weights, weights.dtype)
    return x.with_shape([batch, floordiv(filters, rank)])
