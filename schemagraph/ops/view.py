"""A view says what one node computes, in terms that hold for every framework.

A framework's rule only decodes its node into a view. The node's output types, its tensors' domains, its
terms in a target profile and its layer all come from the view, and so are written once.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any, ClassVar, NamedTuple, Self, TypeVar, dataclass_transform

from schemagraph.limits import MAX_RANK
from schemagraph.ops.roles import Uses
from schemagraph.ops.types import TensorType

T = TypeVar("T")


@dataclass_transform(eq_default=False, field_specifiers=(field,))
def view_class(cls: type[T]) -> type[T]:
    """A dataclass with only an `__init__`, since each generated method adds to every process's start."""
    return dataclass(eq=False, repr=False)(cls)


class Activation(NamedTuple):
    """An elementwise function that an op applies to its result."""

    function: str
    parameters: tuple[float, ...] = ()


class Scaled(NamedTuple):
    """Says that a tensor's integers stand for real numbers. The fields are positions among the inputs."""

    tensor: int | None
    """None for the node's first output."""
    scales: tuple[int, ...]
    """The scale is their product. A bias has two: the input's and the weights'."""
    zero_point: int | None = None
    axis: int = 0
    """Of the tensor, where there is a scale for each position along one."""


@view_class
class View:
    """The base of all views. Each subclass has a message of the same name in `layer.proto`."""

    DEFAULT_OPERANDS: ClassVar[Sequence[int] | None] = (0,)
    """None stands for all the inputs."""
    NEEDS_RESULT_SHAPE: ClassVar[bool] = False
    """True when the results' shapes are part of what the view computes, as a reshape's is."""

    _: KW_ONLY
    operands: Sequence[Operand] | None = None
    """Where each operand is, if not in `DEFAULT_OPERANDS`."""
    results: Sequence[int | None] | None = None
    """Which of the node's outputs each result is. By default, in order; in a nested view, none."""
    siblings: Sequence[View] = ()
    """Nested views that give other outputs of the node, and that are not among the operands."""
    activation: Activation | None = None
    scaled: Sequence[Scaled] = ()
    ignores_scales: bool = False
    """True when the op works on a quantised tensor's integers, whatever scales the file records."""
    is_partial: bool = False
    """True when the op does more than the view says. It then has shapes and terms, but a foreign layer."""
    types: Sequence[TensorType] | None = None
    """The outputs' types, where the rule has worked them out itself."""

    def giving(self, *types: TensorType) -> Self:
        """This view, with the outputs' types stated. A view that is another's operand must have them."""
        self.types = types
        return self

    @property
    def result(self) -> TensorType:
        """The first output's type, as stated by `giving`."""
        return self.types[0] if self.types else TensorType()

    def positions(self, input_count: int) -> Sequence[Operand]:
        """Where each operand is, in a node with `input_count` inputs."""
        found = self.DEFAULT_OPERANDS if self.operands is None else self.operands
        return range(input_count) if found is None else found

    def operand_types(self, inputs: Sequence[TensorType | None]) -> Sequence[TensorType | None]:
        """The operands' types, given those of the node's inputs. Absent ones at the end may be left off."""
        if self.operands is None:
            return inputs if self.DEFAULT_OPERANDS is None else inputs[: len(self.DEFAULT_OPERANDS)]
        return [type_of_operand(each, inputs) for each in self.operands]

    def operand_names(self, inputs: Sequence[str]) -> Sequence[str]:
        """The operands' names, given those of the node's inputs. An absent or nested one has no name."""
        if self.operands is None:
            return inputs if self.DEFAULT_OPERANDS is None else inputs[: len(self.DEFAULT_OPERANDS)]
        return [inputs[at] if isinstance(at, int) and at < len(inputs) else "" for at in self.operands]

    def outputs(self, *args: Any, **kwargs: Any) -> TensorType | Sequence[TensorType]:
        """Given the `Op` and the operands, check them and return the outputs' types. Unused with `types`."""
        raise NotImplementedError(f"a {type(self).__name__} view needs its outputs' types: use `giving`")

    def roles(self, uses: Uses) -> None:
        """State the domains of the operands and results. By default they have none."""

    def explicit(self, operands: Sequence[TensorType | None], results: Sequence[TensorType]) -> Self:
        """This view with what it leaves to the shapes, such as SAME padding, worked out."""
        return self

    @property
    def kind(self) -> str:
        """The kind of the op, for a declaration that does not state one."""
        return ""

    @property
    def result_count(self) -> int | None:
        """How many results the view describes; None for as many as the node has outputs."""
        return 1

    @property
    def working_axes(self) -> Sequence[int] | None:
        """The axes of the first operand that the op works along. None if they are not known."""
        return ()


@view_class
class Result(View):
    """As an operand, one of the several results of a nested view."""

    source: View
    index: int

    def __post_init__(self) -> None:
        self.types = self.source.types and [self.source.types[self.index]]


Operand = int | View | None
"""A position among the node's inputs, a nested view that computes the operand from them, or absent."""


def type_of_operand(operand: Operand, inputs: Sequence[TensorType | None]) -> TensorType | None:
    """An operand's type, given those of the node's inputs. None if it is absent."""
    if isinstance(operand, View):
        return operand.result
    return inputs[operand] if operand is not None and operand < len(inputs) else None


def counted_from_front(axes: Sequence[int] | None, x: TensorType | None) -> list[int] | None:
    """Axes of `x`, none of them negative. None if that needs a rank that is not known."""
    if axes is None or min(axes, default=0) >= 0:
        return None if axes is None else list(axes)
    return [axis % len(x.shape) for axis in axes] if x and x.shape else None


UNKNOWN_AXIS = -MAX_RANK - 1
"""For an axis that is known only when the model runs."""


@view_class
class AlongAxis(View):
    """An op that works along one axis of its first operand."""

    axis: int

    def explicit(self, operands: Sequence[TensorType | None], results: Sequence[TensorType]) -> Self:
        axes = self.axis != UNKNOWN_AXIS and counted_from_front([self.axis], operands[0])
        return replace(self, axis=axes[0]) if axes else replace(self, is_partial=True)

    @property
    def working_axes(self) -> Sequence[int] | None:
        return [self.axis] if self.axis >= 0 else None


def side_by_side(views: Sequence[View]) -> View:
    """The view of a node that does an independent op for each output. Each of `views` has its type."""
    for position, view in enumerate(views):
        view.results = (position,)
    first = views[0]
    first.siblings = views[1:]
    return first.giving(*[view.result for view in views])


@view_class
class Call(View):
    """Runs one function or nested graph, once. Its layers are those of the body."""

    DEFAULT_OPERANDS = None

    label: str
    """The function's or the attribute's name."""
    scope: Any
    """The body's types and views, as the pass keeps them."""

    @property
    def result_count(self) -> None:
        return None
