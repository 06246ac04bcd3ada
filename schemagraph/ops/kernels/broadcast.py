"""NumPy's broadcasting."""

from collections.abc import Sequence
from itertools import zip_longest

from schemagraph.ops import Code, Dims, Op, TensorType
from schemagraph.ops.kernels.elements import is_small, repeated
from schemagraph.symbolic import UNKNOWN, Dim, all_of, any_of, at_least, choose, equal, maximum, unequal


def broadcast_shapes(op: Op, *shapes: Dims) -> Dims:
    """The shape that all of `shapes` stretch to."""
    result = shapes[0]
    for shape in shapes[1:]:
        if not shape or shape == result[-len(shape) :]:  # A scalar, a bias or the same shape: nearly always.
            continue
        pairs = zip_longest(reversed(result), reversed(shape), fillvalue=1)
        result = tuple([_broadcast_dim(op, one, other, result, shape) for one, other in pairs][::-1])
    return result


def broadcast(op: Op, *inputs: TensorType) -> Dims | None:
    """The shape that all of `inputs` stretch to, if all their ranks are known."""
    if len(inputs) == 1:
        return inputs[0].shape
    shapes = [x.shape for x in inputs if x.shape is not None]
    result = broadcast_shapes(op, *shapes) if shapes else ()
    return result if len(shapes) == len(inputs) else None


def _broadcast_dim(op: Op, one: Dim, other: Dim, *shapes: Dims) -> Dim:
    if one == other or other == 1:
        return one
    if one == 1:
        return other
    if one is UNKNOWN or other is UNKNOWN:
        known = other if one is UNKNOWN else one
        return known if op.decide(unequal(known, 1)) else UNKNOWN
    compatible = any_of([equal(one, other), equal(one, 1), equal(other, 1)])
    op.require(compatible, Code.BROADCAST_MISMATCH, "shapes {} and {} do not broadcast", *shapes)
    one, other = sorted(map(op.simplify, (one, other)), key=lambda dim: len(getattr(dim, "key", "")))
    if one == other:
        return one
    for kept, stretched in ((one, other), (other, one)):
        if op.decide(any_of([unequal(kept, 1), equal(stretched, 1)])):
            return kept
    if op.decide(all_of([at_least(one, 1), at_least(other, 1)])):
        return maximum(one, other)
    return choose(equal(one, 1), other, one)


def require_stretches_to(op: Op, x: TensorType | None, target: Sequence[Dim]) -> None:
    """Require that `x`, if present, broadcasts to `target` without making it larger."""
    if x is None or x.shape is None:
        return
    message = "{} has shape {}, which does not broadcast to {}"
    op.require(len(x.shape) <= len(target), Code.BROADCAST_MISMATCH, message, x, x.shape, target)
    for dim, wanted in zip(reversed(x.shape), reversed(target)):
        if dim != wanted and dim != 1:
            fits = any_of([equal(dim, wanted), equal(dim, 1)])
            op.require(fits, Code.BROADCAST_MISMATCH, message, x, x.shape, target)


def stretched(x: TensorType, shape: Sequence[Dim]) -> TensorType:
    """`x` broadcast or tiled up to `shape`."""
    if x.values is not None and is_small(shape):
        return TensorType(x.dtype, tuple(shape), repeated(x, shape))
    if x.values in ((0,), (1,)):  # Of any type: exporters count the ones to make a range.
        return TensorType(x.dtype, tuple(shape), span=(int(x.values[0]),) * 2)
    return TensorType(x.dtype, tuple(shape), span=x.extremes())


def tile(op: Op, x: TensorType, repeats: Dims) -> TensorType:
    """`x` repeated along each axis."""
    shape = op.shape(x, len(repeats))
    return stretched(x, [dim * op.size(count) for dim, count in zip(shape, repeats)])
