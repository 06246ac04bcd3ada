"""Slices, and the ops that cut a tensor up or join several."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, cast

from schemagraph.ir.types import INTEGERS
from schemagraph.ops import Code, Dims, Op, TensorType
from schemagraph.ops.kernels.arithmetic import unknown_element, with_values
from schemagraph.ops.kernels.elements import fixed_shape, is_small, take
from schemagraph.ops.kernels.reshape import unsqueeze, viewed
from schemagraph.symbolic import (
    UNKNOWN,
    Dim,
    Expr,
    Facts,
    Truth,
    at_least,
    ceildiv,
    choose,
    divisible,
    equal,
    floordiv,
    maximum,
    minimum,
    negate,
    total,
    unequal,
)
from schemagraph.symbolic.intervals import Kind

# Exporters write "to the end" as the largest int32 or int64, and no dynamic axis is that long.
ENDLESS = 2**31 - 1


class Cut(NamedTuple):
    """A slice of one axis. As in Python, a negative position counts from the end, and None is no bound."""

    start: Dim | None = None
    stop: Dim | None = None
    step: Dim = 1


def positions(op: Op, size: Dim, cut: Cut, lowest_start: int = -1) -> tuple[Dim, Dim]:
    """The first index that a slice takes, and how many it takes.

    Going backwards, a start before the front selects nothing in Python. ONNX has a `lowest_start` of 0.
    """
    if cut.step != 1:
        op.require(unequal(cut.step, 0), Code.BAD_VALUE, "a slice's step is zero")
    forwards = cut.step == 1 or op.decide(at_least(cut.step, 0))
    if forwards is None:
        return UNKNOWN, UNKNOWN
    facts = op.context.facts
    if forwards:
        start = _clamped(facts, size, cut.start, 0, size, default=0)
        distance = _clamped(facts, size, cut.stop, 0, size, default=size) - start
    else:
        start = _clamped(facts, size, cut.start, lowest_start, size - 1, default=size - 1)
        distance = start - _clamped(facts, size, cut.stop, -1, size - 1, default=-1)
    if not op.decide(at_least(distance, 0)):
        distance = op.simplify(maximum(distance, 0))
    return start, distance if cut.step == 1 else ceildiv(distance, cut.step if forwards else -cut.step)


def _clamped(facts: Facts, size: Dim, position: Dim | None, low: int, high: Dim, default: Dim) -> Dim:
    if position is None:
        return default
    if (test := _endless_when(position)) is not None:  # As in `x[: -crop if crop else ENDLESS]`.
        so, not_so = cases = facts.fork(), facts.fork()
        so.assume(test)
        not_so.assume(negate(test))
        then, otherwise = (_clamped_once(case, size, case.simplify(position), low, high) for case in cases)
        if not_so.decide(equal(then, otherwise)):
            return then
        return otherwise if so.decide(equal(then, otherwise)) else choose(test, then, otherwise)
    return _clamped_once(facts, size, position, low, high)


def _endless_when(position: Dim) -> Truth | None:
    """The test in a position that is computed to be either a number or "to the end"."""
    for term, factor in position.terms.items() if isinstance(position, Expr) else ():
        for atom in term:
            if atom.kind is Kind.IF and any(
                isinstance(arm, int) and abs(arm * factor) >= ENDLESS for arm in atom.args[1:]
            ):
                return cast(Truth, atom.args[0])
    return None


def _clamped_once(facts: Facts, size: Dim, position: Dim, low: int, high: Dim) -> Dim:
    if position == size:
        return high
    if position == 0 and high == size:
        return 0
    if isinstance(position, int) and not isinstance(size, int) and abs(position) >= ENDLESS:
        return high if position > 0 else minimum(low, high)
    from_front = facts.reduce(at_least(position, 0))
    if from_front is True:
        return facts.simplify(minimum(position, high))
    from_back = (
        minimum(maximum(position + size, low), high)
        if low == 0 and high != size
        else maximum(position + size, low)
    )
    return facts.simplify(choose(from_front, minimum(position, high), from_back))


def sliced(op: Op, x: TensorType, cuts: Mapping[int, Cut]) -> TensorType:
    """`x` with the axes in `cuts`, which count from the front, sliced."""
    return taken(x, *resolved_cuts(op, x, cuts))


def resolved_cuts(
    op: Op, x: TensorType, cuts: Mapping[int, Cut], lowest_start: int = -1
) -> tuple[Dims, Dims, Dims]:
    """For every axis of `x`: the first index taken, the step, and how many are taken."""
    dims = list(op.shape(x))
    starts: list[Dim] = [0] * len(dims)
    steps: list[Dim] = [1] * len(dims)
    for axis, cut in cuts.items():
        starts[axis], dims[axis] = positions(op, dims[axis], cut, lowest_start)
        steps[axis] = cut.step
    return tuple(starts), tuple(steps), tuple(dims)


def taken(x: TensorType, starts: tuple[Any, ...], steps: tuple[Any, ...], dims: Dims) -> TensorType:
    """The slice of `x` that `resolved_cuts` describes."""
    if x.values is not None and is_small(dims) and all(isinstance(each, int) for each in starts + steps):
        indices = [
            range(start, start + count * step, step) for start, count, step in zip(starts, dims, steps)
        ]
        return with_values(x.dtype, dims, take(x, indices))
    return TensorType(x.dtype, tuple(dims), span=_span_of_slice(x, starts, dims, steps))


def _span_of_slice(x: TensorType, starts: Dims, dims: Dims, steps: Dims) -> tuple[Dim, Dim] | None:
    """For a run cut from a stored list of positions 0, 1, 2 and so on."""
    if not x.values or x.shape is None or x.shape[-1:] != (len(x.values),) or steps[-1] != 1:
        return None
    first = x.values[0]
    if type(first) is not int or x.values != tuple(range(first, first + len(x.values))):
        return None
    return first + starts[-1], first + starts[-1] + dims[-1] - 1


def concat(op: Op, parts: Sequence[TensorType], axis: int) -> TensorType:
    """`parts` joined along an axis that they have."""
    first = parts[0]
    dtype = first.dtype or next((part.dtype for part in parts if part.dtype), None)
    if first.shape is None:
        first = next((part for part in parts if part.shape is not None), first)
    dims = list(op.shape(first, at_least=1))
    axis = op.axis(axis, len(dims))
    lengths = []
    for part in parts:
        shape = op.shape(part, len(dims))
        lengths.append(shape[axis])
        for other, dim in enumerate(shape):
            if other != axis and dim != dims[other]:
                message = "{} has size {} on axis {}, but {} has {}"
                dims[other] = op.same(
                    dims[other], dim, Code.SHAPE_MISMATCH, message, part, dim, other, first, dims[other]
                )
    dims[axis] = total(lengths)
    if len(parts) == 1:
        return first
    if not is_small(dims):
        return TensorType(dtype, tuple(dims))
    if not all(map(is_small, [part.shape for part in parts])):
        runs = _runs(parts, lengths, dims[0]) if len(dims) == 1 and dtype in INTEGERS else [UNKNOWN]
        return with_values(dtype, dims, runs)
    values: list[Any] = []
    inner = math.prod(dims[axis + 1 :])
    for row in range(math.prod(dims[:axis])):
        for part in parts:
            width = fixed_shape(part)[axis] * inner
            known = part.values and part.values[row * width : (row + 1) * width]
            values += known or [unknown_element(dtype)] * width
    return with_values(dtype, dims, values)


def _runs(parts: Sequence[TensorType], lengths: Sequence[Dim], count: int) -> list[Dim]:
    """The elements of vectors laid end to end, where each repeats one value a varying number of times."""
    values: list[Dim] = [UNKNOWN] * count
    start: Dim = 0
    for part, length in zip(parts, lengths):
        low, high = part.extremes() or (UNKNOWN, UNKNOWN)
        value = low if low == high else UNKNOWN
        values = [choose(at_least(at, start), value, earlier) for at, earlier in enumerate(values)]
        start += length
    return values


def stack(op: Op, parts: Sequence[TensorType], axis: int) -> TensorType:
    """`parts` joined along a new axis."""
    shape = op.shape(next((part for part in parts if part.shape is not None), parts[0]))
    for part in parts:
        shape = op.expect(part, shape)
    return concat(op, [unsqueeze(op, viewed(part, shape), [axis]) for part in parts], axis)


def split(op: Op, x: TensorType, axis: int, sizes: Dims) -> list[TensorType]:
    """`x` cut into pieces of the given sizes, which must add up to the axis."""
    shape = op.shape(x, at_least=1)
    axis = op.axis(axis, len(shape))
    message = "{} has size {} on axis {}, but the pieces are {}"
    op.require(equal(total(sizes), shape[axis]), Code.SHAPE_MISMATCH, message, x, shape[axis], axis, sizes)
    pieces = []
    start: Dim = 0
    for size in sizes:
        piece = x.with_shape((*shape[:axis], op.size(size), *shape[axis + 1 :]))
        pieces.append(piece if x.values is None else sliced(op, x, {axis: Cut(start, start + size)}))
        start += size
    return pieces


def even_pieces(op: Op, x: TensorType, axis: int, count: int) -> Dims:
    """The sizes of `count` equal pieces of an axis."""
    shape = op.shape(x, at_least=1)
    size = shape[op.axis(axis, len(shape))]
    message = "{} has size {} on axis {}, which does not split into {} equal pieces"
    op.require(divisible(size, count), Code.SHAPE_MISMATCH, message, x, size, axis, count)
    return (floordiv(size, count),) * count


def pad(op: Op, x: TensorType, padding: Mapping[int, tuple[Dim, Dim]]) -> TensorType:
    """`x` with elements added before and after on some axes. A negative amount removes them."""
    dims = list(op.shape(x))
    for axis, (before, after) in padding.items():
        dims[axis] = op.size(dims[axis] + before + after)
    return x.with_shape(dims)
