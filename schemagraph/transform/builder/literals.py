"""Turns Python and NumPy values into constants and attributes of the type that an op wants."""

from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from schemagraph.exceptions import GraphError
from schemagraph.ir.arrays import from_array
from schemagraph.ir.constant import Constant
from schemagraph.ir.decoding import numpy_dtype
from schemagraph.ir.graph import Attribute, AttributeKind
from schemagraph.ir.types import FLOATS, DataType
from schemagraph.ops.editing import EditingConventions
from schemagraph.ops.signature import AttributeSpec
from schemagraph.symbolic import Expr
from schemagraph.transform.builder.values import Value, as_dtype

_SYMBOLIC = (
    "a constant cannot hold {!r}, which is not known until the graph runs; "
    "use `b.dim(x, axis)` in its place, as in `b.reshape(x, [b.dim(x, 0), -1])`"
)
_FLOATS = (DataType.FLOAT32, DataType.FLOAT64, DataType.FLOAT16)
_PREFERRED: dict[str, tuple[DataType, ...]] = {
    "b": (DataType.BOOL,),
    "i": (DataType.INT64, DataType.INT32, *_FLOATS, DataType.UINT8),
    "f": _FLOATS,
    "c": (DataType.COMPLEX64, DataType.COMPLEX128),
    "U": (DataType.STRING,),
}
"""The types for Python's own values, by NumPy's letter for their kind, narrowest kind first."""


def as_array(literal: Any) -> NDArray[Any]:
    """A literal as an array, if all its elements are plain numbers, or all are strings."""
    try:
        array = np.asarray(literal)
    except ValueError:
        raise GraphError("a constant's rows must all be of one length") from None
    if array.dtype.kind in "OU":
        items = np.asarray(literal, dtype=object).ravel()
        if not all(isinstance(item, str | bytes) for item in items):
            odd = next((item for item in items if not isinstance(item, int | float | np.number)), None)
            if isinstance(odd, str | Expr | Value) or any(item is None for item in items):
                raise GraphError(_SYMBOLIC.format(odd))
            raise GraphError(f"a constant cannot hold {max(items, key=abs) if odd is None else odd!r}")
    return array


def fitting_dtype(
    literals: Sequence[Any], allowed: Collection[str] = (), nearby: Sequence[DataType | None] = ()
) -> DataType:
    """One type for `literals`, among `allowed` if any are listed. `nearby` are the other operands' types."""
    arrays = list(map(as_array, literals))
    floats = [dtype for dtype in nearby if dtype in FLOATS]
    # NumPy makes float64 unasked, so that says nothing when the op's data is of another type.
    stated = [
        as_dtype(array.dtype)
        for literal, array in zip(literals, arrays)
        if isinstance(literal, np.ndarray | np.generic)
        and array.dtype.kind not in "OSU"
        and not (floats and array.dtype == np.float64)
    ]
    kind = max(map(_kind, arrays), key=list(_PREFERRED).index)
    choices = [*stated, *floats * (kind == "f"), *_PREFERRED[kind]]
    if not any(array.size for array in arrays):
        choices += _PREFERRED["i"]
    fits = (dtype for dtype in choices if dtype and (not allowed or dtype in allowed))
    only = [DataType(name) for name in allowed if len(allowed) == 1 and name.upper() in DataType.__members__]
    return next(fits, only[0] if only else _PREFERRED[kind][0])


def _kind(array: NDArray[Any]) -> str:
    if array.dtype.kind in "OSU":
        return "U"
    return "i" if "int" in array.dtype.name else array.dtype.kind if array.dtype.kind in "bc" else "f"


def as_constant(literal: Any, dtype: DataType) -> Constant:
    """A nameless constant. Floats may be rounded; any other change of value is refused."""
    array = as_array(literal)
    if _kind(array) == "U" and array.size and dtype is not DataType.STRING:
        raise GraphError(_SYMBOLIC.format(str(array.flat[0])))
    if dtype is DataType.STRING:
        return from_array(array if _kind(array) == "U" else array.astype(object))
    if array.dtype == numpy_dtype(dtype):
        return from_array(array)
    if _kind(array) == "c" and "complex" not in dtype:
        raise GraphError(f"complex numbers cannot be {dtype}")
    with np.errstate(all="ignore"):
        cast = array.astype(numpy_dtype(dtype))
        is_inexact = dtype in FLOATS or "complex" in dtype
        lost = np.isfinite(array) & ~np.isfinite(cast) if is_inexact else cast != array
    if lost.any():
        raise GraphError(f"{array[lost].flat[0]} does not fit {dtype}, which is the type needed here")
    return from_array(cast)


def as_attribute(name: str, value: Any, spec: AttributeSpec | None, editing: EditingConventions) -> Attribute:
    """An attribute of the kind in `spec`, where the value allows. Inference reports one that is not."""
    if isinstance(value, Attribute):
        if value.kind is not AttributeKind.BOOL and not (spec and value.kind != spec.kind):
            return value._replace(name=name)
        value = value.value
    kind = spec and spec.kind
    if isinstance(value, Value):
        raise GraphError(f"{name!r} is an attribute, which must be known now, but {value.name!r} is a tensor")
    if kind == "tensor" and not isinstance(value, Constant):
        value = as_constant(np.atleast_1d(value), fitting_dtype([value]))
    elif isinstance(value, np.ndarray | np.generic):
        value = value.tolist() if kind or value.ndim < 2 else from_array(value)
    elif isinstance(value, np.dtype | type) or (kind == "dtype" and isinstance(value, str)):
        value = as_dtype(value)
    is_list = isinstance(value, list | tuple | range) and kind != "shape" and not hasattr(value, "_fields")
    items = [
        item.item() if isinstance(item, np.generic) else item for item in (value if is_list else [value])
    ]
    if editing.names_dtype(name, kind):
        items = [as_dtype(item) if isinstance(item, str) else item for item in items]
    items = list(map(editing.attribute_item, items))
    numbers = all(isinstance(item, int | float) for item in items)
    stated = kind if not items or kind == "shape" or (kind == "float" and numbers) else None
    try:
        return Attribute.of(
            name, items if is_list else items[0], AttributeKind(stated) if stated else None, is_list
        )
    except TypeError:
        raise GraphError(f"the attribute {name!r} cannot hold {value!r}") from None
