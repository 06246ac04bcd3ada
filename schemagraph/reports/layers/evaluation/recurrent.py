"""Recurrent layers."""

from typing import Any, NamedTuple

import numpy as np

from schemagraph.reports.layers.evaluation.elementwise import FUNCTIONS
from schemagraph.reports.layers.evaluation.kernel import Array, Call, Kernels


class _Cell(NamedTuple):
    """One direction of a layer. The weights are by the gate's letter."""

    op: Any
    weights: dict[str, Array]
    recurrent: dict[str, Array]
    bias: dict[str, Array]
    recurrent_bias: dict[str, Array]
    peepholes: dict[str, Array]
    projection: Array | None

    def step(self, x: Array, hidden: Array, cell: Array) -> tuple[Array, Array]:
        """The next hidden state and cell state."""

        def fed(gate: str) -> Any:
            return x @ self.weights[gate].T + self.bias.get(gate, 0)

        def recurred(gate: str, state: Array = hidden) -> Any:
            return state @ self.recurrent[gate].T + self.recurrent_bias.get(gate, 0)

        def gated(gate: str, seen: Array = cell, activation: int = 0) -> Any:
            total = fed(gate) + recurred(gate) + self.peepholes.get(gate, 0) * seen
            return self._activated(activation, _clipped(total, self.op.gate_clip))

        if self.op.function == "rnn":
            return gated("h"), cell
        if self.op.function == "gru":
            update, reset = gated("z"), gated("r")
            kept = reset * recurred("h") if self.op.resets_after else recurred("h", reset * hidden)
            candidate = self._activated(1, _clipped(fed("h") + kept, self.op.gate_clip))
            return (1 - update) * candidate + update * hidden, cell
        new_cell = _clipped(gated("f") * cell + gated("i") * gated("c", activation=1), self.op.cell_clip)
        output = gated("o", new_cell) * self._activated(2, new_cell)
        return output if self.projection is None else output @ self.projection.T, new_cell

    def _activated(self, index: int, x: Array) -> Any:
        activation = self.op.activations[index]
        return FUNCTIONS[activation.function](x, *activation.parameters)


def _clipped(x: Array, limit: float) -> Array:
    return x.clip(-limit, limit) if limit else x


def recurrent(call: Call, x: Array, *operands: Array | None) -> list[Array]:
    op, x = call.op, x.swapaxes(0, 1) if call.op.batch_first else x
    *weights, hidden, cell, lengths, peepholes, projection = (*operands, *[None] * 7)[:9]
    backwards = {"forward": [False], "reverse": [True], "bidirectional": [False, True]}[op.direction]
    lengths = np.full(x.shape[1], len(x)) if lengths is None else lengths
    runs = []
    for index, is_backward in enumerate(backwards):

        def own(operand: Array | None, rank: int, index: int = index) -> Any:
            """This direction's part of an operand."""
            return operand[index] if operand is not None and operand.ndim > rank else operand

        gates = [_by_gate(own(each, rank), op.gate_order) for each, rank in zip(weights, (2, 2, 1, 1))]
        seen = _by_gate(own(peepholes, 1), op.gate_order.replace("c", ""))
        unit = _Cell(op, gates[0], gates[1], gates[2], gates[3], seen, own(projection, 2))
        runs.append(_run(unit, x, own(hidden, 2), own(cell, 2), lengths, is_backward))
    every_step, *states = map(np.stack, zip(*runs))
    return [every_step.transpose((2, 1, 0, 3) if op.batch_first else (1, 0, 2, 3)), *states]


def _by_gate(stacked: Array | None, letters: str) -> dict[str, Array]:
    return {} if stacked is None else dict(zip(letters, np.split(stacked, len(letters))))


def _run(
    unit: _Cell, x: Array, hidden: Array | None, cell: Array | None, lengths: Array, is_backward: bool
) -> tuple[Array, Array, Array]:
    """Every step's hidden state, and the last states."""
    (steps, batch, _), (cells, width) = x.shape, unit.recurrent[unit.op.gate_order[0]].shape
    hidden = np.zeros((batch, width)) if hidden is None else hidden.reshape(batch, width)
    cell = np.zeros((batch, cells)) if cell is None else cell.reshape(batch, cells)
    every_step, ends = np.zeros((steps, batch, width)), lengths[:, None]
    for step in range(steps)[:: -1 if is_backward else 1]:
        new_hidden, new_cell = unit.step(x[step], hidden, cell)
        hidden, cell = np.where(step < ends, new_hidden, hidden), np.where(step < ends, new_cell, cell)
        every_step[step] = np.where(step < ends, hidden, 0)
    return every_step, np.where(ends > 0, hidden, 0), np.where(ends > 0, cell, 0)


KERNELS: Kernels = {"recurrent": recurrent}
