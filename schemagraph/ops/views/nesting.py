"""Shorthand for the nested views that a fused op is made of."""

from collections.abc import Iterable, Sequence

from schemagraph.ir.types import DataType
from schemagraph.ops import Op, TensorType, scalar, tensor
from schemagraph.ops.types import NOTHING_KNOWN
from schemagraph.ops.view import Operand, type_of_operand
from schemagraph.ops.views.creation import Fill, Range, Sizes
from schemagraph.ops.views.elementwise import Elementwise
from schemagraph.ops.views.movement import Concat, Reshape, Slice, Transpose
from schemagraph.symbolic import Dim


class Nest:
    """Makes views on one node's inputs, each with its type. It checks nothing: the rule has done that."""

    def __init__(self, op: Op) -> None:
        self._inputs = op.inputs

    def type(self, x: Operand) -> TensorType:
        return type_of_operand(x, self._inputs) or NOTHING_KNOWN

    def reshape(self, x: Operand, shape: Iterable[Dim]) -> Reshape:
        return Reshape(operands=[x]).giving(self.type(x).with_shape(shape))

    def transpose(self, x: Operand, order: Sequence[int]) -> Transpose:
        shape = self.type(x).shape
        return Transpose(order, operands=[x]).giving(
            self.type(x).with_shape(shape and [shape[at] for at in order])
        )

    def cut(self, x: Operand, axis: int, start: Dim, size: Dim) -> Slice:
        """`size` positions of one axis, and all of the others."""
        whole = self.type(x)
        if not whole.shape:
            return Slice((), (), (), operands=[x], is_partial=True).giving(whole.with_shape(None))
        starts: list[Dim] = [0] * len(sizes := list(whole.shape))
        starts[axis], sizes[axis] = start, size
        view = Slice(tuple(starts), (1,) * len(sizes), tuple(sizes), operands=[x])
        return view.giving(whole.with_shape(sizes))

    def pieces(self, x: Operand, sizes: Sequence[Dim]) -> list[Slice]:
        """Consecutive parts of the last axis."""
        return [self.cut(x, -1, sum(sizes[:at]), size) for at, size in enumerate(sizes)]

    def concat(self, axis: int, parts: Sequence[Operand], shape: Iterable[Dim]) -> Concat:
        return Concat(axis, operands=parts).giving(self.type(parts[-1]).with_shape(shape))

    def apply(
        self, function: str, x: Operand, other: Operand | float, shape: Iterable[Dim] | None = None
    ) -> Elementwise:
        """A function of two operands, in the dtype of `x` and by default its shape. A float is a constant."""
        own = self.type(x)
        operands = [x, filled(own.dtype, other) if isinstance(other, float) else other]
        return Elementwise(function, operands=operands).giving(
            own.with_shape(own.shape if shape is None else shape)
        )


def filled(dtype: DataType | None, value: float, shape: Iterable[Dim] = ()) -> Fill:
    """A tensor whose elements are all `value`."""
    return Fill(float(value)).giving(tensor(dtype, shape))


def size_as_tensor(dtype: DataType | None, size: Dim) -> Sizes:
    """A scalar that holds a size."""
    return Sizes().giving(scalar(dtype, size))


def counting(dtype: DataType | None, count: Dim, step: int = 1) -> Range:
    """`count` multiples of `step`, from 0."""
    operands = [filled(dtype, 0), None if step == 1 else filled(dtype, step)]
    return Range(operands=operands).giving(tensor(dtype, [count]))
