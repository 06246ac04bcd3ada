"""Lists of tensors. Each function takes and gives the `Contents`, which a framework wraps in its own type."""

from schemagraph.ir.types import Container
from schemagraph.limits import MAX_TRACKED_ELEMENTS
from schemagraph.ops import Code, Contents, Op, TensorType
from schemagraph.ops.kernels import slicing
from schemagraph.ops.kernels.joining import holding, join
from schemagraph.ops.kernels.reshape import squeeze
from schemagraph.ops.kernels.slicing import Cut
from schemagraph.symbolic import UNKNOWN, Dim, Expr, all_of, at_least, at_most, choose, less, minimum

_POSITION_MESSAGE = "position {} is out of range for a sequence of {} items"


def contents_of(x: TensorType) -> Contents:
    """What a list holds, which is nothing known if `x` is not known to be one."""
    return x.contents or Contents(Container.SEQUENCE)


def uniform(element: TensorType, length: Dim) -> Contents:
    """A list of `length` items of one type."""
    if isinstance(length, int) and 0 <= length <= MAX_TRACKED_ELEMENTS:
        return holding(Container.SEQUENCE, [element] * length, element)
    return Contents(Container.SEQUENCE, element.with_shape(element.shape), length)


def item_at(op: Op, contents: Contents, position: Dim) -> TensorType:
    """One item. Here and below, a negative position counts from the end."""
    if contents.split and position is not UNKNOWN:
        return _piece_at(op, contents, position, *contents.split)
    _require_position(op, contents, position, contents.length - 1)
    if contents.items is not None and isinstance(position, int):
        return contents.items[position]
    return contents.element


def _piece_at(op: Op, contents: Contents, position: Dim, axis: int, each: Dim, total: Dim) -> TensorType:
    from_front = op.context.facts.reduce(at_least(position, 0))
    start = each * choose(from_front, position, position + contents.length)
    inside = all_of([at_least(start, 0), less(start, total)])
    op.require(inside, Code.INDEX_OUT_OF_RANGE, _POSITION_MESSAGE, position, contents.length)
    return _resized(op, contents.element, axis, minimum(each, total - start))


def _resized(op: Op, x: TensorType, axis: int, size: Dim) -> TensorType:
    shape = op.shape(x)
    return x.with_shape([*shape[:axis], size, *shape[axis + 1 :]])


def inserted(op: Op, contents: Contents, item: TensorType, position: Dim | None = None) -> Contents:
    """With `item` before `position`; by default at the end."""
    held = contents.element.dtype
    message = "{} is {}, but the sequence holds {}"
    agrees = not held or not item.dtype or held is item.dtype
    op.require(agrees, Code.DTYPE_MISMATCH, message, item, item.dtype, held)
    if position is not None:
        _require_position(op, contents, position, contents.length)
    if contents.items is not None and not isinstance(position, Expr):
        at = len(contents.items) if position is None else position
        return holding(contents.kind, [*contents.items[:at], item, *contents.items[at:]])
    return Contents(contents.kind, _covering(contents, item), contents.length + 1)


def replaced(op: Op, contents: Contents, item: TensorType, position: Dim) -> Contents:
    """With `item` in place of the one at `position`."""
    _require_position(op, contents, position, contents.length - 1)
    if contents.items is not None and isinstance(position, int):
        items = list(contents.items)
        items[position] = item
        return holding(contents.kind, items)
    return Contents(contents.kind, _covering(contents, item), contents.length)


def erased(op: Op, contents: Contents, position: Dim = -1) -> Contents:
    """Without the item at `position`."""
    _require_position(op, contents, position, contents.length - 1)
    if contents.items is not None and isinstance(position, int):
        items = list(contents.items)
        del items[position]
        return holding(contents.kind, items, contents.element)
    return Contents(contents.kind, contents.element, contents.length - 1)


def unstacked(op: Op, x: TensorType, axis: int = 0) -> Contents:
    """The slices of `x` along an axis, which they no longer have."""
    dims = list(op.shape(x, at_least=1))
    axis = op.axis(axis, len(dims))
    length = dims.pop(axis)
    if x.values is None or not isinstance(length, int):
        return uniform(x.with_shape(dims), length)
    pieces = (slicing.sliced(op, x, {axis: Cut(at, at + 1)}) for at in range(length))
    return holding(Container.SEQUENCE, [squeeze(op, piece, [axis]) for piece in pieces], x.with_shape(dims))


def stacked(op: Op, contents: Contents, axis: int = 0) -> TensorType:
    """The items, joined along a new axis."""
    if contents.items:
        return slicing.stack(op, contents.items, axis)
    dims = list(op.shape(contents.element))
    dims.insert(op.axis(axis, len(dims) + 1), contents.length)
    return contents.element.with_shape(dims)


def concatenated(op: Op, contents: Contents, axis: int = 0) -> TensorType:
    """The items, joined along an axis that they have."""
    if contents.items:
        return slicing.concat(op, contents.items, axis)
    shape = op.shape(contents.element, at_least=1)
    axis = op.axis(axis, len(shape))
    split = contents.split
    return _resized(
        op, contents.element, axis, split[2] if split and split[0] == axis else shape[axis] * contents.length
    )


def _covering(contents: Contents, item: TensorType) -> TensorType:
    plain = item._replace(values=None, span=None)
    return plain if contents.length == 0 else join(contents.element, plain)


def _require_position(op: Op, contents: Contents, position: Dim, last: Dim) -> None:
    inside = all_of([at_most(position, last), at_least(position, -contents.length)])
    if position is UNKNOWN:
        inside = at_least(last, 0)
    op.require(inside, Code.INDEX_OUT_OF_RANGE, _POSITION_MESSAGE, position, contents.length)
