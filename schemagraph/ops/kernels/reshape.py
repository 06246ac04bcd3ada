"""Ops that keep the elements and change the axes."""

from collections.abc import Sequence

from schemagraph.ops import Code, Dims, GiveUp, Op, TensorType
from schemagraph.ops.kernels.elements import fixed_shape, take
from schemagraph.ops.types import valued
from schemagraph.symbolic import (
    UNDECIDED,
    UNKNOWN,
    Dim,
    Expr,
    Truth,
    all_of,
    any_of,
    at_least,
    choose,
    divisible,
    equal,
    exact_quotient,
    floordiv,
    product,
)
from schemagraph.symbolic.expr import as_dim

_COUNT_MESSAGE = "{} has shape {}, whose elements do not fill {}"


def viewed(x: TensorType, shape: Sequence[Dim]) -> TensorType:
    """The same elements in the same order, under another shape."""
    if x.values is not None and Expr in map(type, shape):
        return TensorType(x.dtype, tuple(shape), span=x.extremes())
    return valued(x.dtype, tuple(shape), x.values, x.span)


def reshape(op: Op, x: TensorType, target: Dims, *, zero_copies: bool = False) -> TensorType:
    """`target` may hold one -1, for what is left over. With `zero_copies`, a 0 keeps the input's dim."""
    dims = list(target)
    wildcards = [axis for axis, dim in enumerate(dims) if dim == -1]
    valid = len(wildcards) < 2 and not any(isinstance(dim, int) and dim < -1 for dim in dims)
    op.require(
        valid, Code.BAD_VALUE, "{} is no target shape: it may have one -1 and no other negative", target
    )
    if wildcards and not zero_copies and 0 in dims and 0 in (x.shape or ()):
        dims[wildcards[0]] = _left_over_beside_zero(op, op.shape(x), target)
        return x.with_shape(map(op.size, dims))
    for axis, dim in enumerate(dims):
        if dim == 0 and zero_copies:
            dims[axis] = _copied(op, x, axis)
        elif isinstance(dim, Expr) and dim.low < 1 and dim is not UNKNOWN:
            dims[axis] = _read_symbolic(op, x, target, axis, zero_copies)
    if x.shape is None:
        return viewed(x, [UNKNOWN if axis in wildcards else dim for axis, dim in enumerate(dims)])
    open_axes = [axis for axis, dim in enumerate(dims) if dim is UNKNOWN or axis in wildcards]
    given = [dim for axis, dim in enumerate(dims) if axis not in open_axes]
    if wildcards and zero_copies:
        _require_nonzero(op, target, given)
    have, want = _cancelled(x.shape, given, bool(wildcards))
    if not open_axes:
        _require_count(op, x, target, equal(have, want))
    elif len(open_axes) == 1 and (wildcards or op.decide(at_least(want, 1))):
        left_over = exact_quotient(have, want)
        if left_over is None:
            _require_count(op, x, target, divisible(have, want))
            left_over = floordiv(have, want)
            if op.decide(all_of([at_least(have, 1), at_least(want, 1)])):  # It follows, but is hard to prove.
                op.context.facts.assume(at_least(left_over, 1))
        if not wildcards:
            _require_count(op, x, target, _may_mean(x.shape, target, open_axes[0], left_over, zero_copies))
        dims[open_axes[0]] = left_over
    else:
        dims = [UNKNOWN if axis in open_axes else dim for axis, dim in enumerate(dims)]
    return viewed(x, dims)


def _left_over_beside_zero(op: Op, shape: Dims, target: Dims) -> Dim:
    """Any size would fit an empty tensor, so runtimes work it out without the empty axes of both shapes."""
    have, want = (product(dim for dim in dims if dim not in (0, -1)) for dims in (shape, target))
    return floordiv(have, want) if op.decide(all_of([at_least(have, 1), at_least(want, 1)])) else UNKNOWN


def _require_nonzero(op: Op, target: Dims, given: list[Dim]) -> None:
    """Beside a size of 0, a -1 could be anything. A size that depends on data constrains no input."""
    for dim in given:
        if isinstance(dim, Expr) and dim.low < 1 and all(symbol.low > 0 for symbol in dim.symbols):
            op.require(
                at_least(dim, 1), Code.ELEMENT_COUNT, "the target shape {} has a -1 beside a 0", target
            )


def _may_mean(shape: Dims, target: Dims, axis: int, size: Dim, zero_copies: bool) -> Truth:
    """Whether a computed entry of the target, which may be -1 or 0, stands for `size`."""
    stated = target[axis]
    copies = zero_copies and axis < len(shape) and all_of([equal(stated, 0), equal(shape[axis], size)])
    return any_of([equal(stated, size), equal(stated, -1), copies])


def _copied(op: Op, x: TensorType, axis: int) -> Dim:
    if x.shape is None:
        return UNKNOWN
    op.require(axis < len(x.shape), Code.BAD_VALUE, "{} has no axis {} for a 0 to copy", x, axis)
    return x.shape[axis]


def _read_symbolic(op: Op, x: TensorType, target: Dims, axis: int, zero_copies: bool) -> Dim:
    """A computed size, which for some inputs might come out as 0 or -1 and so mean something else."""
    dim = target[axis]
    if not op.decide(at_least(dim, 0)):
        if -1 not in target:
            op.require(at_least(dim, -1), Code.BAD_VALUE, "the target shape {} has a size below -1", target)
            return UNKNOWN
        op.size(dim)
    if not zero_copies or op.decide(at_least(dim, 1)):
        return dim
    if x.shape is None:
        return UNKNOWN
    if axis >= len(x.shape) or not _fits_when_zero(op, x.shape, target, dim):
        op.require(at_least(dim, 1), Code.ELEMENT_COUNT, _COUNT_MESSAGE, x, x.shape, target)
        return dim
    return choose(equal(dim, 0), x.shape[axis], dim)


def _fits_when_zero(op: Op, shape: Dims, target: Dims, zero: Dim) -> bool:
    """False when the element counts provably differ if `zero` is 0, and so copies an input dim."""
    if -1 in target:
        return True
    facts = op.context.facts.fork()
    copied = [choose(equal(dim, 0), own, dim) for dim, own in zip(target, shape)] + list(target[len(shape) :])
    if not facts.assume(equal(zero, 0)):
        return False
    return (
        facts.decide(equal(product(map(facts.simplify, shape)), product(map(facts.simplify, copied))))
        is not False
    )


def _cancelled(shape: Dims, given: list[Dim], has_wildcard: bool) -> tuple[Dim, Dim]:
    """Both products, without the factors that they share. That keeps them from being multiplied out."""
    remaining = []
    for dim in shape:
        # A factor that may be zero would make any two counts equal, but leaves no room for a -1.
        if isinstance(dim, Expr) and dim in given and dim is not UNKNOWN and (dim.low >= 1 or has_wildcard):
            given.remove(dim)
        else:
            remaining.append(dim)
    return product(remaining), product(given)


def _require_count(op: Op, x: TensorType, target: Dims, fits: Truth) -> None:
    if fits is True or fits is UNDECIDED:
        return
    symbols = [atom for dim in x.shape or () if isinstance(dim, Expr) for atom in dim.symbols if atom.low > 0]
    free = [dim for dim in dict.fromkeys(map(as_dim, symbols)) if not isinstance(op.simplify(dim), int)]
    op.require(fits, Code.ELEMENT_COUNT, _COUNT_MESSAGE, x, x.shape, target)
    frozen = all_of(equal(dim, size) for dim in free if isinstance(size := op.simplify(dim), int))
    if frozen is not True:
        op.warn(Code.FROZEN_DIM, "the target shape {} freezes a dynamic input: it needs {}", target, frozen)


def flatten(op: Op, x: TensorType, axis: int) -> TensorType:
    """A matrix whose rows are the axes before `axis`."""
    shape = op.shape(x)
    axis = axis if axis == len(shape) else op.axis(axis, len(shape))
    return viewed(x, [product(shape[:axis]), product(shape[axis:])])


def squeeze(op: Op, x: TensorType, axes: Sequence[int] | None) -> TensorType:
    """Without the given axes, which must be of size 1. By default, without every such axis."""
    shape = op.shape(x)
    if axes is None:
        verdicts = [op.decide(equal(dim, 1)) for dim in shape]
        if None in verdicts:
            raise GiveUp(f"the rank depends on whether {shape[verdicts.index(None)]} is 1")
        return viewed(x, [dim for dim, is_one in zip(shape, verdicts) if not is_one])
    dropped = {op.axis(axis, len(shape), "axes") for axis in axes}
    for axis in sorted(dropped):
        message = "axis {} of {} has size {}, and only one of size 1 can be squeezed"
        op.require(equal(shape[axis], 1), Code.SHAPE_MISMATCH, message, axis, x, shape[axis])
    return viewed(x, [dim for axis, dim in enumerate(shape) if axis not in dropped])


def unsqueeze(op: Op, x: TensorType, axes: Sequence[int]) -> TensorType:
    """With new axes of size 1, at the given positions in the result."""
    dims = list(op.shape(x))
    for axis in sorted(op.axes(axes, len(dims) + len(axes))):
        dims.insert(axis, 1)
    return viewed(x, dims)


def transpose(op: Op, x: TensorType, permutation: Sequence[int] | None) -> TensorType:
    """Axis `i` of the result is axis `permutation[i]` of `x`. By default the axes are reversed."""
    shape = op.shape(x, None if permutation is None else len(permutation))
    order = range(len(shape))[::-1] if permutation is None else op.axes(permutation, len(shape), "perm")
    values = None if x.values is None else take(x, [range(size) for size in fixed_shape(x)], order)
    return TensorType(x.dtype, tuple([shape[axis] for axis in order]), values, x.span)
