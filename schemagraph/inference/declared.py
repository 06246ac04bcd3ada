"""Converts between the types that rules work with and the ones in files and results."""

from collections.abc import Callable
from contextlib import suppress

from schemagraph.exceptions import SchemaGraphError
from schemagraph.ir.types import Shape, TensorInfo
from schemagraph.ops.types import Contents, Dims, TensorType
from schemagraph.symbolic import UNKNOWN, Dim, parse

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


def from_claim(info: TensorInfo, named: Callable[[str], Dim]) -> TensorType:
    """A type whose dims are names that `named` knows, or expressions over them. Any other is unknown."""

    def size(text: str | None, axis: int) -> Dim:
        if text and named(text) is UNKNOWN:
            with suppress(SchemaGraphError):
                return parse(text, named)
        return named(text or "")

    return from_info(info, size)


def to_dim(dim: Dim) -> int | str | None:
    """A dim as a size, text or None."""
    return dim if isinstance(dim, int) else None if dim is UNKNOWN else str(dim)


def to_shape(dims: Dims | None) -> Shape | None:
    """`to_dim`, for each of a shape's."""
    return None if dims is None else tuple(map(to_dim, dims))


def to_info(type_: TensorType, shape_of: Callable[[Dims | None], Shape | None] = to_shape) -> TensorInfo:
    """A type as results give it, with no name."""
    info = tuple.__new__(TensorInfo, ("", type_.dtype, shape_of(type_.shape), *_OTHER_FIELDS))
    if type_.contents:
        return info._replace(container=type_.contents.kind, element=to_info(type_.contents.element, shape_of))
    return info
