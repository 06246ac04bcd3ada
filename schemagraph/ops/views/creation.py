"""Ops that make a tensor out of sizes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from schemagraph.ops import TensorType
from schemagraph.ops.view import View, view_class
from schemagraph.symbolic import UNKNOWN, Dim


@view_class
class Fill(View):
    """Every element is `value`, in the type and shape that the rule gives."""

    DEFAULT_OPERANDS = ()
    NEEDS_RESULT_SHAPE = True

    value: float

    @classmethod
    def of(cls, element: TensorType) -> Self:
        """From a tensor of one element. The view is partial unless a float holds that exactly."""
        [value] = element.values or [None]
        if isinstance(value, int | float) and (float(value) == value or value != value):
            return cls(float(value))
        return cls(0.0, is_partial=True)


class Range(View):
    """From its first operand, in steps of its second or of 1, to the length that the rule gives."""

    NEEDS_RESULT_SHAPE = True


@view_class
class Sizes(View):
    """An integer tensor whose elements are formulas, such as a tensor's shape. The rule gives them."""

    DEFAULT_OPERANDS = ()

    values: Sequence[Dim] = ()
    """Set by `explicit`."""

    def explicit(self, operands: Sequence[TensorType | None], results: Sequence[TensorType]) -> Self:
        values = results[0].values
        return replace(self, values=(UNKNOWN,) if values is None else values)
