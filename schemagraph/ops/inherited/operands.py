"""Reads the inputs that are shapes, axes or paddings."""

from collections.abc import Sequence

from schemagraph.ops import Code, Dims, Op, TensorType
from schemagraph.symbolic import (
    Dim,
    at_least,
)


def sizes_in(op: Op, x: TensorType) -> Dims:
    """The elements of an input that is a shape."""
    return tuple(map(op.size, op.dims_in(x)))


def number_in(op: Op, x: TensorType) -> int:
    """The one element of an input that is an axis. Gives up unless it is known."""
    op.value_of(x)
    number: int = op.numbers_in(x)[0]
    return number


def margins_in(op: Op, x: TensorType, count: int) -> list[tuple[Dim, Dim]]:
    """The rows of a `[count, 2]` input: how much goes before and after each axis."""
    op.expect(x, [count, 2])
    amounts = op.dims_in(x if x.values is not None else x.with_shape([2 * count]))
    for amount in amounts:
        op.require(at_least(amount, 0), Code.BAD_VALUE, "{} holds {}, which is negative", x, amount)
    return list(zip(amounts[::2], amounts[1::2]))


def sides(margins: Sequence[tuple[Dim, Dim]]) -> tuple[list[Dim], list[Dim]]:
    """The amounts before the axes, and those after them."""
    return [before for before, _ in margins], [after for _, after in margins]
