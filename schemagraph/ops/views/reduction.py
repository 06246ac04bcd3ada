"""Ops that combine the elements along some axes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, Self

from schemagraph.ir.types import DataType
from schemagraph.ops import Op, TensorType, roles
from schemagraph.ops.kernels import arithmetic
from schemagraph.ops.kernels.reduction import reduced, reduced_somewhere
from schemagraph.ops.roles import Uses
from schemagraph.ops.view import AlongAxis, View, counted_from_front, view_class

REDUCTIONS: dict[str, arithmetic.Operation | None] = {
    "all": arithmetic.AND,
    "any": arithmetic.OR,
    "product": arithmetic.MULTIPLY,
    "reduce_max": arithmetic.MAXIMUM,
    "reduce_min": arithmetic.MINIMUM,
    "sum": arithmetic.ADD,
    **dict.fromkeys(("arg_max", "arg_min", "l1", "l2", "log_sum", "log_sum_exp", "mean", "sum_of_squares")),
}
"""Every reduction, with the operation by which inference follows its values. Each is also a kind of op."""


@view_class
class Reduce(View):
    """One of `REDUCTIONS`."""

    function: str
    axes: Sequence[int] | None
    """None for all. In a partial view, None means that they are not known."""
    keeps_axes: bool
    picks_last: bool = False
    """Whether `arg_max` and `arg_min` give the last of several equal elements."""
    dtype: DataType | None = None
    """Of the result, where it is not the operand's."""

    @classmethod
    def along_unknown_axes(cls, op: Op, x: TensorType, axes: TensorType, keeps_axes: bool) -> Self:
        """A reduction of the op's kind, whose axes are known only when the model runs."""
        view = cls(op.kind, None, keeps_axes, is_partial=True)
        return view.giving(reduced_somewhere(op, x, axes, keeps_axes))

    def outputs(self, op: Op, x: TensorType) -> TensorType:
        result = reduced(op, x, self.axes, self.keeps_axes, REDUCTIONS[self.function])
        return result.with_dtype(self.dtype) if self.dtype else result

    def roles(self, uses: Uses) -> None:
        if not self.function.startswith("arg_"):
            roles.same_rank(uses)

    def explicit(self, operands: Sequence[TensorType | None], results: Sequence[TensorType]) -> Self:
        if self.is_partial or not (x := operands[0]) or x.shape is None:
            return replace(self, axes=None, is_partial=True)
        axes = range(len(x.shape)) if self.axes is None else counted_from_front(self.axes, x)
        return replace(self, axes=sorted(set(axes or ())))

    @property
    def kind(self) -> str:
        return self.function

    @property
    def working_axes(self) -> Sequence[int] | None:
        return self.axes


@view_class
class Cumulative(AlongAxis):
    """Running totals."""

    function: Literal["sum", "product"]
    exclusive: bool = False
    """Whether each total leaves out its own element."""
    reverse: bool = False

    def outputs(self, op: Op, x: TensorType) -> TensorType:
        return x.with_shape(x.shape)

    def roles(self, uses: Uses) -> None:
        roles.through(uses)


@view_class
class TopK(AlongAxis):
    """The greatest or least elements in order, and their indices. The results' shape says how many."""

    NEEDS_RESULT_SHAPE = True

    largest: bool = True

    @property
    def result_count(self) -> int:
        return 2
