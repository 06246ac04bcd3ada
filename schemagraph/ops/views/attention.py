"""Attention, and the ops that prepare its queries and keys.

An operand with heads is (batch, heads, length, size), or packed as (batch, length, heads * size).
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, Self

from schemagraph.ops import Code, Op, TensorType
from schemagraph.ops.kernels.blocks import divided
from schemagraph.ops.kernels.broadcast import require_stretches_to
from schemagraph.ops.view import AlongAxis, View, view_class
from schemagraph.symbolic import UNKNOWN, Dim, at_most, divisible, floordiv


class Heads(NamedTuple):
    """Queries, keys or values, in the order of their rank 4 layout."""

    batch: Dim
    number: Dim
    length: Dim
    size: Dim

    @classmethod
    def of(cls, op: Op, x: TensorType, number: Dim) -> Self:
        """The heads of `x`, of which there must be `number`."""
        if len(op.shape(x)) != 3:
            return cls(*op.expect(x, [UNKNOWN, number, UNKNOWN, UNKNOWN]))
        batch, length, hidden = op.shape(x)
        return cls(batch, number, length, divided(op, x, "hidden size", hidden, number))

    @property
    def packed(self) -> tuple[Dim, Dim, Dim]:
        return self.batch, self.length, self.number * self.size


def require_alike(op: Op, x: TensorType, heads: Heads, other: Heads, *fields: str) -> None:
    """Require that the heads of `x` are like `other` in the named respects."""
    for field in fields:
        own, expected = getattr(heads, field), getattr(other, field)
        message = "the heads of {} have a {} of {}, but must have {}"
        op.same(own, expected, Code.SHAPE_MISMATCH, message, x, field, own, expected)


def require_grouped(op: Op, query_heads: Dim, key_heads: Dim) -> None:
    """Require that each key head serves as many query heads."""
    message = "{} heads do not divide into {} groups"
    op.require(divisible(query_heads, key_heads), Code.SHAPE_MISMATCH, message, query_heads, key_heads)


@view_class
class Attention(View):
    """Scaled dot-product attention. `layer.proto` lists the operands, of which three are required."""

    DEFAULT_OPERANDS = None

    heads: Dim
    key_heads: Dim
    scale: float | None = None
    """None is one over the root of a head's size, which `explicit` works out."""
    softcap: float = 0.0
    window_before: int | None = None
    window_after: int | None = None
    """0 makes it causal."""
    offset: Dim = 0
    """The first query's position among the keys."""
    mask_floor: float = -math.inf

    def outputs(
        self, op: Op, query: TensorType, key: TensorType, value: TensorType, *others: TensorType | None
    ) -> TensorType:
        queries = Heads.of(op, query, self.heads)
        keys, values = (Heads.of(op, x, self.key_heads) for x in (key, value))
        require_alike(op, key, keys, queries, "batch", "size")
        require_alike(op, value, values, keys, "batch", "length")
        require_grouped(op, queries.number, keys.number)
        require_stretches_to(op, others[0] if others else None, queries._replace(size=keys.length))
        for operand, count in zip(others[1:], (queries.batch, queries.batch, queries.number)):
            op.expect(operand, [count])
        result = queries._replace(size=values.size)
        return query.with_shape(result.packed if len(op.shape(query)) == 3 else result)

    def explicit(self, operands: Sequence[TensorType | None], results: Sequence[TensorType]) -> Self:
        if self.scale is not None:
            return self
        shape = (operands[0] and operands[0].shape) or (UNKNOWN,)
        size = floordiv(shape[-1], self.heads) if len(shape) == 3 else shape[-1]
        if isinstance(size, int) and size > 0:
            return replace(self, scale=size**-0.5)
        return replace(self, is_partial=True)

    @property
    def kind(self) -> str:
        return "attention"


@view_class
class Rotary(View):
    """Turns pairs of each head's elements. The operands are `x`, cosines, sines and optional positions."""

    DEFAULT_OPERANDS = (0, 1, 2, 3)

    heads: Dim
    interleaved: bool = False

    def outputs(
        self,
        op: Op,
        x: TensorType,
        cosines: TensorType,
        sines: TensorType,
        positions: TensorType | None = None,
    ) -> TensorType:
        batch, _, length, size = Heads.of(op, x, self.heads)
        *_, pairs = op.expect(sines, op.shape(cosines, 2 if positions else None, at_least=2))
        message = "{} has heads of {}, too few to rotate {}"
        op.require(at_most(2 * pairs, size), Code.SHAPE_MISMATCH, message, x, size, 2 * pairs)
        require_stretches_to(
            op, positions or cosines, [batch, length] if positions else [batch, length, pairs]
        )
        return x.with_shape(x.shape)

    @property
    def kind(self) -> str:
        return "rotary"


@view_class
class UpdateCache(AlongAxis):
    """Writes its first operand into its second, from the positions in its third.

    A rule that gives the type may make the result longer than the cache, or leave the cache out.
    """

    DEFAULT_OPERANDS = (0, 1, 2)
    NEEDS_RESULT_SHAPE = True

    clears_rest: bool = False

    def outputs(
        self, op: Op, update: TensorType, cache: TensorType, starts: TensorType | None = None
    ) -> TensorType:
        shape = op.shape(cache, at_least=2)
        axis = op.axis(self.axis, len(shape))
        length = op.expect(update, [*shape[:axis], UNKNOWN, *shape[axis + 1 :]])[axis]
        message = "{} has {} positions, but {} has room for {}"
        op.require(
            at_most(length, shape[axis]), Code.SHAPE_MISMATCH, message, update, length, cache, shape[axis]
        )
        op.expect(starts, shape[:1])
        return cache.with_shape(shape)
