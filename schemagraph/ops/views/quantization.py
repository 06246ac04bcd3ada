"""Conversions between real numbers and the integers that stand for them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from schemagraph.ir.types import DataType
from schemagraph.ops import Op, TensorType, roles, tensor
from schemagraph.ops.roles import Uses
from schemagraph.ops.view import View, view_class


@view_class
class Conversion(View):
    """The operands are a tensor, a scale and an optional zero point; or the tensor alone, if it has both."""

    DEFAULT_OPERANDS = (0, 1, 2)

    dtype: DataType | None
    """Of the result."""
    axis: int = 0
    """Where there are several scales, the axis that they run along."""
    block_size: int = 0
    """If not 0, that many positions along `axis` share a scale."""

    def outputs(self, op: Op, x: TensorType, *parameters: TensorType | None) -> TensorType:
        return x.with_dtype(self.dtype)

    def roles(self, uses: Uses) -> None:
        roles.through(uses)

    def explicit(self, operands: Sequence[TensorType | None], results: Sequence[TensorType]) -> Self:
        x, scale = (*operands, None)[:2]
        if scale is None or (scale.shape in ((), (1,)) and not self.block_size):
            return replace(self, axis=0)
        return (
            replace(self, axis=self.axis % len(x.shape)) if x and x.shape else replace(self, is_partial=True)
        )


class Quantize(Conversion):
    """`round(x / scale) + zero_point`, limited to the result's type."""

    @property
    def kind(self) -> str:
        return "quantize"


class Dequantize(Conversion):
    """`(x - zero_point) * scale`."""

    @property
    def kind(self) -> str:
        return "dequantize"


class DynamicQuantize(View):
    """Quantizes to uint8 over the operand's own range. Gives the integers, the scale and the zero point."""

    def outputs(self, op: Op, x: TensorType) -> list[TensorType]:
        return [x.with_dtype(DataType.UINT8), tensor(DataType.FLOAT32, ()), tensor(DataType.UINT8, ())]

    def roles(self, uses: Uses) -> None:
        roles.through(uses)

    @property
    def result_count(self) -> int:
        return 3
