"""Nodes and tensors as a profile's conditions see them: the same for every framework and layout."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from schemagraph.exceptions import LimitError
from schemagraph.ir.errors import Framework
from schemagraph.ir.graph import Node
from schemagraph.ir.types import DataType, Domain
from schemagraph.ir.views import axis_letters, named_axes
from schemagraph.limits import checkpoint
from schemagraph.ops.types import TensorType
from schemagraph.ops.view import Activation, View
from schemagraph.ops.views import GlobalPool
from schemagraph.ops.views.convolution import Convolution
from schemagraph.ops.views.vocabulary import STRUCTURAL
from schemagraph.ops.views.windowed import Windowed
from schemagraph.symbolic import UNKNOWN, Dim, Expr, ceildiv, maximum, product
from schemagraph.validation.targets.language import Values
from schemagraph.validation.targets.terms import AXIS_NAMES, Path, Span

MAX_CASES = 100_000
"""Combinations of tensors, axes and values that one condition ranges over at one node."""

_NAMES_OF_LETTERS = {
    "N": "count", "O": "count", "C": "depth", "I": "depth", "M": "multiplier",
    "D": "planes", "H": "height", "W": "width",
}  # fmt: skip
_NAMED_CLIPS: dict[tuple[float, ...], str] = {(0, 6): "relu6", (-1, 1): "relu_n1_to_1", (0, 1): "relu_0_to_1"}


class Operand(NamedTuple):
    """An input or output. It has no name, so that like nodes share one verdict."""

    side: str
    position: int
    type: TensorType
    stored_as: DataType | None
    """Its dtype on the device."""
    constant: bool
    domain: Domain
    layout: str

    @property
    def dtype(self) -> Any:
        return self.stored_as or UNKNOWN

    @property
    def shape(self) -> Any:
        return UNKNOWN if self.type.shape is None else list(self.type.shape)

    @property
    def rank(self) -> Dim:
        return UNKNOWN if self.type.shape is None else len(self.type.shape)

    @property
    def elements(self) -> Dim:
        return UNKNOWN if self.type.shape is None else product(self.type.shape)

    @property
    def bytes(self) -> Dim:
        bits = self.stored_as and self.stored_as.bits
        return ceildiv(self.elements * bits, 8) if bits else UNKNOWN

    @property
    def values(self) -> Any:
        return UNKNOWN if self.type.values is None else list(self.type.values)

    @property
    def sizes(self) -> Mapping[str, Dim]:
        """By the letters of its layout, in order."""
        letters = axis_letters(self.layout)
        return dict(zip(letters, self.type.shape or [UNKNOWN] * len(letters)))

    def named_axis(self, name: str) -> Dim | None:
        if self.type.shape is None and not self.layout and not self.type.contents:
            return UNKNOWN
        axes = named_axes(self.domain, self.layout, list(self.sizes.values()))
        if self.domain is Domain.DEPTHWISE_FILTER:
            axes["count"] = axes["depth"] * axes["multiplier"]
        return axes.get(name)


class Axis(NamedTuple):
    """An axis that an op works along."""

    position: int
    name: str


class Slide(NamedTuple):
    """How a window moves along one spatial axis."""

    kernel: Dim
    stride: Dim
    dilation: Dim
    pad: Dim
    """The larger of the paddings before and after."""


class Subject:
    """A node. A list stands for each of its items, and None for what the node does not have.

    What a node does comes from its `view`. Without one, that is `UNKNOWN`, unless its `kind` settles it.
    """

    def __init__(
        self,
        node: Node,
        framework: Framework,
        attributes: Mapping[str, Any],
        operands: Sequence[Operand],
        kind: str,
        view: View | None,
        has_rule: bool,
    ) -> None:
        self._node = node
        self.framework = framework
        self.version = node.version
        self.attribute = {name: list(x) if type(x) is tuple else x for name, x in attributes.items()}
        by_port = {(each.side, each.position): each for each in operands}
        self.input = [by_port.get(("input", index)) for index in range(len(node.inputs))]
        self.output = [by_port.get(("output", index)) for index in range(len(node.outputs))]
        self.inputs, self.outputs = (sum(map(bool, names)) for names in (node.inputs, node.outputs))
        self.tensor = list(operands)
        self._view = view and view.explicit(
            view.operand_types([each.type if each else None for each in self.input]),
            [each.type if each else TensorType() for each in self.output],
        )
        self._is_opaque = view is None and kind not in STRUCTURAL
        # An op with a rule and no kind never has a view, and states its tensors' roles without one.
        lacks_roles = self._is_opaque and bool(kind or not has_rule)
        self.feature = self._in_domains(
            lacks_roles or isinstance(view, Windowed | GlobalPool), Domain.FEATURE
        )
        self.filter = self._in_domains(
            lacks_roles or isinstance(view, Convolution), Domain.FILTER, Domain.DEPTHWISE_FILTER
        )
        self.bias = self._in_domains(lacks_roles, Domain.BIAS)

    def _in_domains(self, may_be_hidden: bool, *domains: Domain) -> list[Operand] | Expr:
        return [each for each in self.tensor if each.domain in domains] or (UNKNOWN if may_be_hidden else [])

    @property
    def depthwise(self) -> bool | Expr:
        if isinstance(self.filter, Expr):
            return UNKNOWN
        return any(each.domain is Domain.DEPTHWISE_FILTER for each in self.filter)

    @property
    def fused_activation(self) -> str | Expr:
        if self._is_opaque or (self._view and self._view.is_partial and not self._view.activation):
            return UNKNOWN
        function, parameters = (self._view and self._view.activation) or Activation("none")
        return _NAMED_CLIPS.get(parameters, function) if function == "clip" else function

    @property
    def groups(self) -> Dim | None:
        return self._view.groups if isinstance(self._view, Convolution) else self._absent

    @cached_property
    def window(self) -> list[Slide] | Expr | None:
        if not isinstance(self._view, Windowed):
            return self._absent
        window = self._view.window
        pads = [maximum(before, after, 0) for before, after in window.pads or ()]
        return list(map(Slide, window.kernel, window.strides, window.dilations, pads))

    @cached_property
    def axis(self) -> list[Axis] | Expr | None:
        if not self._view:
            return self._absent
        if (axes := self._view.working_axes) is None:
            return UNKNOWN
        first = next(iter(self._view.positions(len(self.input))), None)
        x = self.input[first] if isinstance(first, int) and first < len(self.input) else None
        names = dict(enumerate(_NAMES_OF_LETTERS.get(letter, "") for letter in (x.sizes if x else ())))
        return [Axis(at, names.get(at, "")) for at in axes]

    @property
    def _absent(self) -> Expr | None:
        return UNKNOWN if self._is_opaque else None

    def cases(self, paths: Sequence[Path]) -> Iterator[tuple[Values, Operand | None]]:
        """The terms' values for each choice of items from their lists, and the first tensor concerned.

        Terms that go through one list share the choice. A case in which one has no value is left out.
        """
        pending: list[dict[Path, Any]] = [{}]
        budget = MAX_CASES
        while pending:
            checkpoint()
            chosen = pending.pop()
            try:
                values = {path: self._follow(path, chosen) for path in paths}
            except _Choice as choice:
                if (budget := budget - len(choice.items)) < 0:
                    reason = (
                        f"a target's condition ranges over more than {MAX_CASES:,} cases at {self._node.id!r}"
                    )
                    raise LimitError(reason) from None
                pending += [{**chosen, choice.path: item} for item in reversed(choice.items)]
            else:
                if not any(value is None for value in values.values()):
                    yield values, self._operand(paths, chosen)

    def _operand(self, paths: Sequence[Path], chosen: Mapping[Path, Any]) -> Operand | None:
        owners = (
            self._reach(path[: 1 if isinstance(path[1], str) else 2], chosen) for path in paths if path[1:]
        )
        return next((owner for owner in owners if isinstance(owner, Operand)), None)

    def _follow(self, path: Path, chosen: Mapping[Path, Any]) -> Any:
        value = self._reach(path, chosen)
        return value if value is None or isinstance(value, int | float | str | Expr) else UNKNOWN

    def _reach(self, path: Path, chosen: Mapping[Path, Any]) -> Any:
        value: Any = self
        for depth, (step, following) in enumerate(zip(path, (*path[1:], "")), start=1):
            if value is None or value is UNKNOWN:
                break
            value = _step(value, step)
            if isinstance(value, list) and isinstance(following, str):
                if path[:depth] not in chosen:
                    raise _Choice(path[:depth], value)
                value = chosen[path[:depth]]
        return value


class _Choice(Exception):
    """A term goes through a list from which no item has been chosen yet."""

    def __init__(self, path: Path, items: list[Any]) -> None:
        self.path, self.items = path, items


def _step(value: Any, step: str | int | Span) -> Any:
    if isinstance(step, str):
        if isinstance(value, Operand) and step in AXIS_NAMES:
            return value.named_axis(step)
        return value.get(step) if isinstance(value, dict) else getattr(value, step)
    if not isinstance(value, list):
        return None
    if isinstance(step, Span):
        return value[step.start : step.stop]
    return value[step] if -len(value) <= step < len(value) else None
