"""Converts between the types that rules work with and the ones in files and results."""

from collections.abc import Callable

from schemagraph.ir.types import Shape, TensorInfo
from schemagraph.ops.types import Contents, Dims, TensorType
from schemagraph.symbolic import UNKNOWN, Dim

_OTHER_FIELDS = TensorInfo()[3:]


def from_info(
    info: TensorInfo, named: Callable[[str | None, int], Dim], in_container: bool = False
) -> TensorType:
    """`named` gives the size for a dim's name, or for None, and its axis."""
    if info.container:
        element = from_info(info.element or TensorInfo(), named, in_container=True)
        return TensorType(
            info.dtype,
            from_info(TensorInfo(shape=info.shape), named).shape,
            contents=Contents(info.container, element),
        )
    if info.shape is None:
        return TensorType(info.dtype)
    # A container's items may each have their own size where the type gives none.
    dims = [
        dim if isinstance(dim, int) else UNKNOWN if in_container else named(dim, axis)
        for axis, dim in enumerate(info.shape)
    ]
    return TensorType(info.dtype, tuple(dims))


def to_shape(dims: Dims | None) -> Shape | None:
    """Dims as sizes, text and None."""
    if dims is None:
        return None
    return tuple([dim if isinstance(dim, int) else None if dim is UNKNOWN else str(dim) for dim in dims])


def to_info(type_: TensorType, shape_of: Callable[[Dims | None], Shape | None] = to_shape) -> TensorInfo:
    """A type as results give it, with no name."""
    info = tuple.__new__(TensorInfo, ("", type_.dtype, shape_of(type_.shape), *_OTHER_FIELDS))
    if type_.contents:
        return info._replace(container=type_.contents.kind, element=to_info(type_.contents.element, shape_of))
    return info
