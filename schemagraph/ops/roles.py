"""A tensor's role is its domain and layout. These rules say how an op gives roles, or passes them on.

Views call them, and an op with no view names one in its declaration.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import count
from typing import NamedTuple

from schemagraph.ir.types import Domain
from schemagraph.ir.views import SPATIAL, axis_letters
from schemagraph.ops.types import NOTHING_KNOWN, Dims, TensorType
from schemagraph.symbolic import Dim

Role = tuple[Domain, str]
"""A domain and a layout."""

Relayout = Callable[[str], str | None]
"""A layout on the far side of an op, or None if the role does not cross it."""

BIAS: Role = (Domain.BIAS, "C")


def unchanged(layout: str) -> str:
    return layout


def blocked(layout: str) -> None:
    return None


class Link(NamedTuple):
    """An input and an output that share a role."""

    source: str
    target: str
    forward: Relayout
    backward: Relayout


@dataclass
class Uses:
    """What a graph's ops say of roles, gathered by setting `inputs` and `outputs` to each op's in turn.

    For a view, the inputs are its operands. Absent ones are ignored.
    """

    types: Mapping[str, TensorType]
    inputs: Sequence[str] = ()
    outputs: Sequence[str] = ()
    taken: list[tuple[str, Role]] = field(default_factory=list)
    given: list[tuple[str, Role]] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)

    def input(self, index: int) -> TensorType:
        return self.types.get(_name(self.inputs, index), NOTHING_KNOWN)

    def output(self, index: int = 0) -> TensorType:
        return self.types.get(_name(self.outputs, index), NOTHING_KNOWN)

    def spatial_axes(self, *inputs: int) -> str | None:
        """W, HW or DHW, by the rank of the first of `inputs` that has one, or else of the output."""
        shapes = [*(self.input(index).shape for index in inputs), self.output().shape]
        rank = next((len(shape) for shape in shapes if shape is not None), 0)
        return SPATIAL[5 - rank :] if 3 <= rank <= 5 else None

    def takes(self, index: int | None, role: Role) -> None:
        if index is not None and (name := _name(self.inputs, index)):
            self.taken.append((name, role))

    def gives(self, index: int, role: Role) -> None:
        if name := _name(self.outputs, index):
            self.given.append((name, role))

    def link(
        self, index: int, output: int = 0, forward: Relayout = unchanged, backward: Relayout = unchanged
    ) -> None:
        source, target = _name(self.inputs, index), _name(self.outputs, output)
        if source and target:
            self.links.append(Link(source, target, forward, backward))


def _name(names: Sequence[str], index: int) -> str:
    return names[index] if index < len(names) else ""


RoleRule = Callable[[Uses], None]


def spelled_out(layout: str, spatial_rank: int) -> str:
    """A layout with W, HW or DHW for its `*`. There are no letters for more axes, so then the `*` stays."""
    return layout.replace("*", SPATIAL[-spatial_rank:]) if 1 <= spatial_rank <= len(SPATIAL) else layout


@cache
def lettered_axes(layout: str) -> list[tuple[str, int]]:
    """Each letter of a layout with its axis. Those after a `*` count from the end."""
    before, _, after = layout.partition("*")
    return [*zip(before, count()), *zip(after, count(-len(after)))]


def is_channels_first(layout: str) -> bool:
    """True for `NC*`, and for `NCHW` and the like."""
    return layout.startswith("NC")


# Ops that define roles. In their layouts, `*` stands for the spatial axes.


def feature_map(uses: Uses, layout: str, bias: int | None = None) -> None:
    """An op that knows which axes are spatial, such as a pool or a batch norm."""
    uses.takes(bias, BIAS)
    if spatial := uses.spatial_axes(0):
        feature = Domain.FEATURE, layout.replace("*", spatial)
        uses.takes(0, feature)
        uses.gives(0, feature)


def convolution(
    uses: Uses,
    layout: str,
    filter_layout: str,
    groups: Dim | None = None,
    weights: int = 1,
    bias: int | None = 2,
) -> None:
    """It is depthwise if its filter's layout says so, or if each of its `groups` has one input channel."""
    uses.takes(bias, BIAS)
    if spatial := uses.spatial_axes(weights, 0):
        feature = Domain.FEATURE, layout.replace("*", spatial)
        uses.takes(0, feature)
        uses.gives(0, feature)
        sizes = dict(zip(axes := filter_layout.replace("*", spatial), uses.input(weights).shape or ()))
        if groups is None and sizes.get("I", 1) == 1:
            groups = dict(zip(feature[1], uses.input(0).shape or ())).get("C")
        if role := _filter_role(axes, sizes.get("O"), sizes.get("I"), groups):
            uses.takes(weights, role)


def _filter_role(axes: str, filters: Dim | None, depth: Dim | None, groups: Dim | None) -> Role | None:
    if "M" in axes:
        return Domain.DEPTHWISE_FILTER, axes
    if isinstance(filters, int) and isinstance(groups, int) and filters >= groups > 0:
        multiplier, spare = divmod(filters, groups)
        if not spare and ("1" in axes or (depth == 1 and groups > 1)):
            return Domain.DEPTHWISE_FILTER, axes.replace("I", "1") + f"/{multiplier}" * (multiplier > 1)
    return None if "1" in axes else (Domain.FILTER, axes)


# Ops that roles flow through.


def through(uses: Uses, bias: int | None = None) -> None:
    """The first input's axes keep their meaning in the output, though their sizes may change."""
    uses.takes(bias, BIAS)
    uses.link(0)


def joined(uses: Uses) -> None:
    """Every part's axes keep their meaning in the output."""
    for index in range(len(uses.inputs)):
        uses.link(index)


def parted(uses: Uses) -> None:
    """The first input's axes keep their meaning in every output."""
    for output in range(len(uses.outputs)):
        uses.link(0, output)


def paired(uses: Uses) -> None:
    """Each input becomes the output at its own position."""
    for index in range(len(uses.outputs)):
        uses.link(index, index)


def same_rank(uses: Uses) -> None:
    """`through`, for an op that may drop axes, such as a reduction."""
    before, after = uses.input(0).shape, uses.output().shape
    if before is not None and after is not None and len(before) == len(after):
        uses.link(0)


def broadcasting(uses: Uses) -> None:
    """An operand that is stretched, such as a scale for each channel, does not take on the result's role."""
    result = uses.output().shape
    for index in range(len(uses.inputs)):
        shape = uses.input(index).shape
        if shape and result and len(shape) == len(result):
            is_stretched = shape != result and any(own == 1 != full for own, full in zip(shape, result))
            uses.link(index, backward=blocked if is_stretched else unchanged)


def transposed(uses: Uses, order: Sequence[object] | None) -> None:
    """Axis `i` of the output is axis `order[i]` of the input."""
    axes = [axis + len(order) * (axis < 0) for axis in order if isinstance(axis, int)] if order else []
    if order and sorted(axes) == list(range(len(order))):
        inverse = sorted(axes, key=axes.__getitem__)
        uses.link(0, 0, partial(_permuted, axes), partial(_permuted, inverse))


def _permuted(order: Sequence[int], layout: str) -> str | None:
    letters = axis_letters(layout)
    if len(letters) != len(order):
        return None
    return "".join([letters[axis] for axis in order]) + layout[len(letters) :]


def reshaped(uses: Uses) -> None:
    """A role survives the loss of a spatial axis of size 1, which is how 1-D convolutions run as 2-D ones."""
    before, after = uses.input(0).shape, uses.output().shape
    if not before or not after:
        return
    if before == after:
        uses.link(0)
    elif len(before) == len(after) + 1:
        uses.link(0, 0, partial(_squeezed, before, after), blocked)
    elif len(after) == len(before) + 1:
        uses.link(0, 0, blocked, partial(_squeezed, after, before))


def _squeezed(longer: Dims, shorter: Dims, layout: str) -> str | None:
    spatial = [letter for letter in SPATIAL if letter in layout]
    for letter in spatial if len(spatial) > 1 else ():
        axis = layout.index(letter)
        if longer[axis : axis + 1] == (1,) and longer[:axis] + longer[axis + 1 :] == shorter:
            kept = "".join(other for other in spatial if other != letter)
            return layout.translate(str.maketrans(kept, SPATIAL[-len(kept) :], letter))
    return None
