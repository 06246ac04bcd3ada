"""Reorders a constant's axes from its own layout into another. `ir.views` describes layouts."""

from collections.abc import Callable
from typing import Any

from numpy.typing import NDArray

from schemagraph.exceptions import GraphError
from schemagraph.ir.types import TensorInfo
from schemagraph.ir.views import SPATIAL

Array = NDArray[Any]


def reordering(info: TensorInfo, wanted: str) -> Callable[[Array], Array]:
    """The function that puts the values of a tensor into the layout `wanted`.

    A depthwise filter is also a grouped one, whose `O` runs over channels and multipliers and whose `I` is 1.
    """
    own, _, multiplier = info.layout.partition("/")
    letters = wanted.strip().upper().partition("/")[0]
    if letters in ("", own):
        return lambda values: values
    if not own:
        raise GraphError(f"{info.name!r} has no layout, so it cannot be put into {wanted[:20]!r}")
    spatial = "".join(letter for letter in own if letter in SPATIAL)
    is_depthwise = "M" in own or "1" in own
    allowed = [spatial + axes for axes in ("OI", "O1", "CM")] if is_depthwise else [own]
    if sorted(letters) not in map(sorted, allowed):
        choices = " or ".join(allowed)
        raise GraphError(f"{info.name!r} is {info.layout}, and {wanted[:20]!r} is no order of {choices}")
    if not is_depthwise:
        return lambda values: _transposed(values, own, letters)

    def reorder(values: Array) -> Array:
        values = _transposed(values, own, spatial + ("CM" if "M" in own else "O1"))
        last = values.shape[-1] if "M" in own else int(multiplier or 1)
        kernel, count = values.shape[:-2], values.shape[-2] * values.shape[-1]
        if "M" in letters:
            return _transposed(values.reshape(*kernel, count // last, last), spatial + "CM", letters)
        return _transposed(values.reshape(*kernel, count, 1), spatial + "OI", letters.replace("1", "I"))

    return reorder


def _transposed(values: Array, layout: str, wanted: str) -> Array:
    return values.transpose([layout.index(letter) for letter in wanted])
