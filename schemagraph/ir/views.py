"""Named axes, whatever a tensor's layout.

A layout has a letter for each axis:

    feature            N count, C depth
    filter             O count, I depth
    depthwise filter   C depth, M multiplier; or O for both in one axis, beside an axis `1` of size 1
    bias               C length

and W, HW or DHW for the spatial axes. Where O holds both, a multiplier above 1 follows a slash, as in
`1HWO/2`, so that a shape and a layout are all that a view needs.
"""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from schemagraph.exceptions import GraphError
from schemagraph.ir.types import Domain, Shape, TensorInfo
from schemagraph.symbolic import Dim, floordiv

Size = int | str | None
"""A number, an expression, or None when unknown."""

SPATIAL = "DHW"


class DomainError(GraphError):
    """A tensor was viewed in a domain that is not its own."""


class Viewable(Protocol):
    """A `TensorInfo`, or a result's `Tensor`."""

    @property
    def name(self) -> str: ...
    @property
    def shape(self) -> Shape | None: ...
    @property
    def domain(self) -> Domain: ...
    @property
    def layout(self) -> str: ...


class FeatureShape(NamedTuple):
    """An activation map. A spatial axis that it lacks has size 1."""

    count: Size  # type: ignore[assignment]
    height: Size
    width: Size
    depth: Size
    """The channels."""
    planes: Size = 1
    """The third spatial axis, D."""


class FilterShape(NamedTuple):
    """A convolution's weights. A spatial axis that they lack has size 1."""

    count: Size  # type: ignore[assignment]
    """The output channels."""
    height: Size
    width: Size
    depth: Size
    """The input channels."""
    planes: Size = 1


class DepthwiseFilterShape(NamedTuple):
    """A depthwise convolution's weights. A spatial axis that they lack has size 1."""

    height: Size
    width: Size
    depth: Size
    """The input channels."""
    multiplier: Size
    """The output channels for each input channel."""
    planes: Size = 1


class BiasShape(NamedTuple):
    """One value for each channel."""

    length: Size


View = FeatureShape | FilterShape | DepthwiseFilterShape | BiasShape


def axis_letters(layout: str) -> str:
    """A layout without its multiplier."""
    return layout.partition("/")[0]


def named_axes(domain: Domain, layout: str, dims: Sequence[Dim]) -> dict[str, Dim]:
    """A view's fields by name, for code that works with expressions and not with their text."""
    positions = view(TensorInfo("", None, tuple(map(str, range(len(dims)))), domain, axis_letters(layout)))
    fields = positions._asdict() if positions else {}
    axes = {name: dims[int(at)] if isinstance(at, str) else 1 for name, at in fields.items()}
    if multiplier := int(layout.partition("/")[2] or 0):
        axes |= {"depth": floordiv(axes["depth"], multiplier), "multiplier": multiplier}
    return axes


def as_feature(tensor: Viewable) -> FeatureShape | None:
    """A feature's axes by name. None when the tensor has no inferred shape."""
    axes = _axes(tensor, Domain.FEATURE, "NC")
    return None if axes is None else FeatureShape(axes["N"], axes["H"], axes["W"], axes["C"], axes["D"])


def as_filter(tensor: Viewable) -> FilterShape | None:
    """A filter's axes by name. None when the tensor has no inferred shape."""
    axes = _axes(tensor, Domain.FILTER, "OI")
    return None if axes is None else FilterShape(axes["O"], axes["H"], axes["W"], axes["I"], axes["D"])


def as_depthwise_filter(tensor: Viewable) -> DepthwiseFilterShape | None:
    """A depthwise filter's axes by name. None when the tensor has no inferred shape."""
    is_packed = "O" in tensor.layout
    axes = _axes(tensor, Domain.DEPTHWISE_FILTER, "O1" if is_packed else "CM")
    if axes is None:
        return None
    if is_packed:
        axes["M"] = multiplier = int(tensor.layout.partition("/")[2] or 1)
        axes["C"] = _divided(axes["O"], multiplier)
    return DepthwiseFilterShape(axes["H"], axes["W"], axes["C"], axes["M"], axes["D"])


def as_bias(tensor: Viewable) -> BiasShape | None:
    """A bias's one axis by name. None when the tensor has no inferred shape."""
    axes = _axes(tensor, Domain.BIAS, "C")
    return None if axes is None else BiasShape(axes["C"])


def view(tensor: Viewable) -> View | None:
    """The view of the tensor's own domain. None for a plain tensor, or one with no inferred shape."""
    return None if tensor.domain is Domain.TENSOR else _VIEWS[tensor.domain](tensor)


_VIEWS = {
    Domain.FEATURE: as_feature,
    Domain.FILTER: as_filter,
    Domain.DEPTHWISE_FILTER: as_depthwise_filter,
    Domain.BIAS: as_bias,
}


def _axes(tensor: Viewable, domain: Domain, required: str) -> dict[str, Size] | None:
    if tensor.shape is None:
        return None
    if tensor.domain is not domain:
        raise DomainError(f"{tensor.name!r} is a {_label(tensor.domain)}, not a {_label(domain)}")
    letters, slash, multiplier = tensor.layout.partition("/")
    # A record may come from a file or a client, with any text for its layout.
    if (
        not len(letters) == len(set(letters)) == len(tensor.shape)
        or set(letters) - set(SPATIAL) != set(required)
        or (slash and not (multiplier.isdecimal() and len(multiplier) < 20 and int(multiplier)))
    ):
        raise DomainError(f"{tensor.layout!r} is no layout for the {_label(domain)} {tensor.name!r}")
    return {**dict.fromkeys(SPATIAL, 1), **dict(zip(letters, tensor.shape))}


def _label(domain: Domain) -> str:
    return "plain tensor" if domain is Domain.TENSOR else domain.replace("_", " ")


def _divided(size: Size, divisor: int) -> Size:
    if isinstance(size, int):
        return None if size % divisor else size // divisor
    return size if size is None or divisor == 1 else f"({size}) // {divisor}"
