"""Ops that pick elements by index."""

from itertools import repeat

from schemagraph.ir.types import INTEGERS, DataType
from schemagraph.ops import Code, Dims, Op, TensorType, scalar
from schemagraph.ops.kernels.arithmetic import unknown_element, with_values
from schemagraph.ops.kernels.broadcast import stretched
from schemagraph.ops.kernels.elements import fixed_shape, is_small, take
from schemagraph.ops.kernels.reshape import viewed
from schemagraph.symbolic import (
    UNKNOWN,
    Dim,
    Truth,
    all_of,
    any_of,
    at_least,
    at_most,
    divisible,
    equal,
    less,
    product,
)

_BATCH_MESSAGE = "{} has a batch size of {}, but {} has {}"


def require_in_range(op: Op, indices: TensorType, size: Dim, *, negative: bool = True) -> None:
    """Require that the known indices fit an axis. With `negative`, they may count from its end."""
    span = indices.extremes()
    ends = span or indices.values
    if not ends or indices.shape is None:
        return
    inside = all_of([_is_inside(end, size, negative) for end in dict.fromkeys(ends) if end is not UNKNOWN])
    if inside is not True:
        fits = any_of([inside, *(equal(dim, 0) for dim in indices.shape)])
        reach = (
            f"from {span[0]} to {span[1]}"
            if span and span[0] != span[1]
            else ", ".join(map(str, ends[:1] if span else ends))
        )
        op.require(
            fits, Code.INDEX_OUT_OF_RANGE, "{} indexes {} into an axis of size {}", indices, reach, size
        )


def _is_inside(index: Dim, size: Dim, negative: bool) -> Truth:
    if at_least(index, 0) is True:
        return less(index, size)
    return all_of([less(index, size), at_least(index, -size if negative else 0)])


def gather(
    op: Op, data: TensorType, indices: TensorType, axis: int, batch_dims: int = 0, *, negative: bool = True
) -> TensorType:
    """Whole slices of `data` along `axis`. The first `batch_dims` axes of both run together."""
    shape, index_shape = op.shape(data, at_least=1), op.shape(indices, at_least=batch_dims)
    axis = op.axis(axis, len(shape))
    op.require(batch_dims <= axis, Code.BAD_AXIS, "axis {} is among the {} batch axes", axis, batch_dims)
    batch = _shared_batch(op, data, indices, batch_dims) if batch_dims else ()
    require_in_range(op, indices, shape[axis], negative=negative)
    dims = (*batch, *shape[batch_dims:axis], *index_shape[batch_dims:], *shape[axis + 1 :])
    chosen = indices.values
    if data.span and data.span[0] == data.span[1] and data.dtype in INTEGERS:
        return stretched(scalar(data.dtype, data.span[0]), dims)
    if data.values is None or chosen is None or batch_dims or not is_small(dims):
        return data.with_shape(dims)
    if not all(isinstance(index, int) for index in chosen):
        return data.with_shape(dims)
    sizes = fixed_shape(data)
    picks = [
        [index % size for index in chosen] if at == axis else range(size) for at, size in enumerate(sizes)
    ]
    return with_values(data.dtype, dims, take(data, picks))


def gather_elements(op: Op, data: TensorType, indices: TensorType, axis: int) -> TensorType:
    """One element of `data` for each index, which replaces the position along `axis`."""
    if data.shape is None:
        return data.with_shape(indices.shape)
    shape = op.shape(data, at_least=1)
    axis = op.axis(axis, len(shape))
    picked = op.shape(indices, len(shape))
    for other, (size, count) in enumerate(zip(shape, picked)):
        if other != axis:
            message = "{} has size {} on axis {}, but {} has only {}"
            op.require(at_most(count, size), Code.SHAPE_MISMATCH, message, indices, count, other, data, size)
    if len(shape) == 1 and indices.shape:
        return gather(op, data, indices, 0)
    require_in_range(op, indices, shape[axis])
    return data.with_shape(picked)


def gather_nd(op: Op, data: TensorType, indices: TensorType, batch_dims: int = 0) -> TensorType:
    """Slices of `data`. The last axis of `indices` holds positions along its leading axes."""
    shape, (*leading, depth) = op.shape(data, at_least=batch_dims), op.shape(indices, at_least=batch_dims + 1)
    message = "{} indexes {} axes, but {} has only {} to index"
    rank = len(shape) - batch_dims
    op.require(at_most(depth, rank), Code.RANK_MISMATCH, message, indices, depth, data, rank)
    if not isinstance(depth := op.simplify(depth), int):
        return data.with_shape(None)
    if (own := shape[:batch_dims]) != (other := tuple(leading[:batch_dims])):
        # onnxruntime shares the indices evenly among the batches of data, however many there are.
        details = _BATCH_MESSAGE, indices, product(other), data, product(own)
        op.require(divisible(product(leading), product(own)), Code.SHAPE_MISMATCH, *details)
        op.should(all_of(map(equal, own, other)), *details)
    if depth == 1 and data.values and not batch_dims:
        return gather(op, data, viewed(indices, leading), 0)
    if depth == 1:
        require_in_range(op, indices, shape[batch_dims])
    elif indices.values:
        for column, size in enumerate(shape[batch_dims : batch_dims + depth]):
            for index in indices.values[column::depth]:
                inside = all_of([less(index, size), at_least(index, -size)])
                message = "{} indexes {} into an axis of size {}"
                op.require(inside, Code.INDEX_OUT_OF_RANGE, message, indices, index, size)
    return data.with_shape([*leading, *shape[batch_dims + depth :]])


def scatter_nd(op: Op, data: TensorType, indices: TensorType, updates: TensorType) -> TensorType:
    """`data` with the slices that `gather_nd` would pick replaced by `updates`."""
    ranked = data.shape is not None and indices.shape is not None
    if ranked and (slices := gather_nd(op, data, indices).shape) is not None:
        op.expect(updates, slices)
    return data.with_shape(data.shape)


def overwritten(data: TensorType, indices: TensorType, updates: TensorType) -> TensorType:
    """`data` after a checked scatter with no reduction. A small vector keeps its values."""
    positions = indices.values
    if data.values and positions and len(data.shape or ()) == 1 and all(type(at) is int for at in positions):
        values = list(data.values)
        for at, value in zip(positions, updates.values or repeat(unknown_element(data.dtype))):
            values[at] = value
        if len({at % len(values) for at in positions}) == len(positions):  # Otherwise either may win.
            return with_values(data.dtype, data.shape, values)
    return data.with_shape(data.shape)


def one_hot(op: Op, indices: TensorType, depth: Dim, axis: int, dtype: DataType | None) -> TensorType:
    """`indices` with a new axis of size `depth`, at position `axis` of the result."""
    if indices.shape is None:
        return TensorType(dtype)
    dims = list(indices.shape)
    dims.insert(op.axis(axis, len(dims) + 1), op.size(depth))
    return TensorType(dtype, tuple(dims))


def count_nonzero(op: Op, x: TensorType, most: Dim = UNKNOWN) -> Dim:
    """How many elements of `x` are not zero. With `most`, only that many are looked at."""
    size = UNKNOWN if x.shape is None else product(x.shape)
    most = size if most is UNKNOWN else most
    if x.values is not None and most == size and all(isinstance(value, int | float) for value in x.values):
        return sum(map(bool, x.values))
    # A tensor that is filled with one number, whatever its size.
    if x.span and x.span[0] == x.span[1] and isinstance(x.span[0], int) and most is not UNKNOWN:
        return most if x.span[0] else 0
    return op.fresh(most)


def _shared_batch(op: Op, data: TensorType, indices: TensorType, batch_dims: int) -> Dims:
    pairs = zip(op.shape(data)[:batch_dims], op.shape(indices))
    return tuple(
        op.same(own, other, Code.SHAPE_MISMATCH, _BATCH_MESSAGE, indices, other, data, own)
        for own, other in pairs
    )
