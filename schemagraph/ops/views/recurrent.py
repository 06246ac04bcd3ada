"""Recurrent layers."""

from collections.abc import Sequence
from typing import Literal

from schemagraph.ops import Code, Op, TensorType
from schemagraph.ops.view import View, view_class
from schemagraph.ops.views.elementwise import Elementwise
from schemagraph.symbolic import UNKNOWN

Cell = Literal["rnn", "gru", "lstm"]


@view_class
class Recurrent(View):
    """Runs a cell over a batch of sequences. `layer.proto` lists the operands, of which three are required.

    With one direction, a rule that gives the types may leave that axis out of any operand or result.
    """

    DEFAULT_OPERANDS = None

    function: Cell
    gate_order: str
    """A letter for each gate, in the order in which the weights stack them, such as `ifco`."""
    activations: Sequence[Elementwise]
    direction: Literal["forward", "reverse", "bidirectional"] = "forward"
    batch_first: bool = False
    resets_after: bool = False
    gate_clip: float = 0.0
    cell_clip: float = 0.0

    def outputs(
        self, op: Op, x: TensorType, weights: TensorType, recurrent: TensorType, *others: TensorType | None
    ) -> list[TensorType]:
        *leading, features = op.shape(x, 3)
        steps, batch = leading[::-1] if self.batch_first else leading
        count, gates = 2 if self.direction == "bidirectional" else 1, len(self.gate_order)
        projection = others[6] if len(others) > 6 else None
        width = op.shape(recurrent, 3)[2]
        cells = op.expect(projection, [count, width, UNKNOWN])[2] if projection else width
        op.expect(weights, [count, gates * cells, features], Code.CHANNEL_MISMATCH)
        op.expect(recurrent, [count, gates * cells, width])
        bias, hidden, cell = [count, gates * cells], [count, batch, width], [count, batch, cells]
        for operand, shape in zip(others, (bias, bias, hidden, cell, [batch], [count, 3 * cells])):
            op.expect(operand, shape)
        every_step = [batch, steps, count, width] if self.batch_first else [steps, *hidden]
        return [x.with_shape(shape) for shape in (every_step, hidden, cell)][: self.result_count]

    @property
    def kind(self) -> str:
        return "recurrent"

    @property
    def result_count(self) -> int:
        return 3 if self.function == "lstm" else 2
