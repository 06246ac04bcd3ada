"""Ops that rearrange, repeat, cut, join and pad tensors, without arithmetic."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal, Self

from schemagraph.ops import Dims, Op, TensorType, roles
from schemagraph.ops.kernels import reshape, slicing
from schemagraph.ops.roles import Uses
from schemagraph.ops.view import AlongAxis, View, view_class
from schemagraph.symbolic import UNKNOWN, Dim


class Reshape(View):
    """The same elements in the same order, in the shape that the rule gives."""

    NEEDS_RESULT_SHAPE = True

    def roles(self, uses: Uses) -> None:
        roles.reshaped(uses)

    @property
    def kind(self) -> str:
        return "reshape"


class Broadcast(View):
    """Stretches its operand to the shape that the rule gives."""

    NEEDS_RESULT_SHAPE = True

    def roles(self, uses: Uses) -> None:
        roles.same_rank(uses)


class Tile(View):
    """Repeats its operand along each axis, up to the shape that the rule gives."""

    NEEDS_RESULT_SHAPE = True

    def roles(self, uses: Uses) -> None:
        roles.through(uses)


@view_class
class Transpose(View):
    """Axis `i` of the result is axis `order[i]` of the operand."""

    order: Sequence[int] | None
    """None reverses the axes. In a partial view, None means that the order is not known."""

    def outputs(self, op: Op, x: TensorType) -> TensorType:
        return reshape.transpose(op, x, self.order)

    def roles(self, uses: Uses) -> None:
        roles.transposed(uses, self.explicit([uses.input(0)], ()).order)

    def explicit(self, operands: Sequence[TensorType | None], results: Sequence[TensorType]) -> Self:
        if self.order is not None:
            return replace(self, order=[axis % len(self.order) for axis in self.order])
        if self.is_partial or not (x := operands[0]) or x.shape is None:
            return replace(self, is_partial=True)
        return replace(self, order=range(len(x.shape))[::-1])

    @property
    def kind(self) -> str:
        return "transpose"


class Concat(AlongAxis):
    """Joins its operands."""

    DEFAULT_OPERANDS = None

    def outputs(self, op: Op, *parts: TensorType) -> TensorType:
        return slicing.concat(op, parts, self.axis)

    def roles(self, uses: Uses) -> None:
        roles.joined(uses)

    def explicit(self, operands: Sequence[TensorType | None], results: Sequence[TensorType]) -> Self:
        return super().explicit(results, results)  # The first operand may be the one of unknown rank.

    @property
    def kind(self) -> str:
        return "concat"


@view_class
class Split(AlongAxis):
    """Cuts its operand into pieces. A rule that gives the types may drop the axis from pieces of size 1."""

    NEEDS_RESULT_SHAPE = True

    sizes: Dims

    def outputs(self, op: Op, x: TensorType) -> list[TensorType]:
        return slicing.split(op, x, self.axis, self.sizes)

    def roles(self, uses: Uses) -> None:
        shape, piece = uses.input(0).shape, uses.output().shape
        if shape is None or piece is None or len(shape) == len(piece):
            roles.parted(uses)

    @property
    def kind(self) -> str:
        return "split"

    @property
    def result_count(self) -> None:
        return None


@view_class
class Slice(View):
    """Takes `sizes[i]` elements of axis `i`, from `starts[i]` in `steps[i]`.

    A rule that gives the type may add axes of size 1, or drop them.
    """

    NEEDS_RESULT_SHAPE = True

    starts: Dims
    steps: Dims
    sizes: Dims
    cut_axes: Sequence[int] | None = None
    """Set by `explicit`: the axes that are not taken whole."""

    @classmethod
    def of(cls, op: Op, x: TensorType, cuts: Mapping[int, slicing.Cut], lowest_start: int = -1) -> Self:
        """From slices as in Python, by axis. See `slicing.positions` for `lowest_start`."""
        return cls(*slicing.resolved_cuts(op, x, cuts, lowest_start))

    @classmethod
    def unknown(cls, x: TensorType, rank: int) -> Self:
        """A slice whose positions are known only when the model runs."""
        dims = (UNKNOWN,) * rank
        return cls(dims, dims, dims).giving(x.with_shape(dims))

    def outputs(self, op: Op, x: TensorType) -> TensorType:
        return slicing.taken(x, self.starts, self.steps, self.sizes)

    def roles(self, uses: Uses) -> None:
        shape = uses.output().shape
        if self.types is None or self.types[0].shape == self.sizes or shape is None:
            roles.through(uses)

    def explicit(self, operands: Sequence[TensorType | None], results: Sequence[TensorType]) -> Self:
        shape = (operands[0].shape if operands[0] else None) or ()
        whole = [(0, 1, dim) for dim in shape]
        cuts = list(zip(self.starts, self.steps, self.sizes))
        is_known = not any(UNKNOWN in cut for cut in cuts)
        return replace(
            self,
            cut_axes=[at for at, cut in enumerate(cuts) if [cut] != whole[at : at + 1]] if is_known else None,
        )

    @property
    def kind(self) -> str:
        return "slice"

    @property
    def working_axes(self) -> Sequence[int] | None:
        return self.cut_axes


PadMode = Literal["constant", "edge", "reflect", "symmetric", "wrap"]


@view_class
class Pad(View):
    """Adds elements around each axis, or removes them. An optional second operand takes `value`'s place."""

    before: Sequence[Dim]
    after: Sequence[Dim]
    mode: PadMode = "constant"
    value: float = 0.0

    def outputs(self, op: Op, x: TensorType, value: TensorType | None = None) -> TensorType:
        pairs = enumerate(zip(self.before, self.after))
        return slicing.pad(op, x, {axis: pair for axis, pair in pairs if pair != (0, 0)})

    def roles(self, uses: Uses) -> None:
        roles.through(uses)

    def explicit(self, operands: Sequence[TensorType | None], results: Sequence[TensorType]) -> Self:
        """A known float needs no operand. An integer keeps its own, as it may be quantised."""
        filler = operands[1] if len(operands) > 1 else None
        value = filler.values[0] if filler and filler.values else None
        if filler and (self.mode != "constant" or isinstance(value, float)):
            return replace(
                self, operands=self.positions(1)[:1], value=value if isinstance(value, float) else 0.0
            )
        return self

    @property
    def kind(self) -> str:
        return "pad"

    @property
    def working_axes(self) -> Sequence[int] | None:
        if UNKNOWN in (*self.before, *self.after):
            return None
        return [axis for axis, pair in enumerate(zip(self.before, self.after)) if pair != (0, 0)]
