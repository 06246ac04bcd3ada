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
from schemagraph.ops.kinds import kind_of
from schemagraph.ops.signature import Signature
from schemagraph.ops.traits import WINDOWED_KINDS, Sizes, Slide, axes_of, fused_activation_of, window_of
from schemagraph.ops.types import TensorType
from schemagraph.symbolic import UNKNOWN, Dim, Expr, ceildiv, floordiv, product
from schemagraph.validation.targets.language import Values
from schemagraph.validation.targets.terms import AXIS_NAMES, Path, Span

MAX_CASES = 100_000
"""Combinations of tensors, axes and values that one condition ranges over at one node."""

_NAMES_OF_LETTERS = {
    "N": "count", "O": "count", "C": "depth", "I": "depth", "M": "multiplier",
    "D": "planes", "H": "height", "W": "width",
}  # fmt: skip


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
    def sizes(self) -> Sizes:
        letters = axis_letters(self.layout)
        return dict(zip(letters, self.type.shape or [UNKNOWN] * len(letters)))

    def named_axis(self, name: str) -> Dim | None:
        axes = named_axes(self.domain, self.layout, list(self.sizes.values()))
        if self.domain is Domain.DEPTHWISE_FILTER:
            axes["count"] = axes["depth"] * axes["multiplier"]
        return axes.get(name)


class Axis(NamedTuple):
    """An axis that an op works along."""

    position: Dim
    name: str | Expr


class Subject:
    """A node. A list stands for each of its items, and None for what the node does not have."""

    def __init__(
        self,
        node: Node,
        framework: Framework,
        attributes: Mapping[str, Any],
        signature: Signature | None,
        operands: Sequence[Operand],
    ) -> None:
        self._node, self._attributes, self._signature = node, attributes, signature
        self._kind = kind_of(node, framework)
        self.framework = framework
        self.version = node.version
        self.fused_activation = fused_activation_of(attributes)
        self.attribute = {name: list(x) if type(x) is tuple else x for name, x in attributes.items()}
        by_port = {(each.side, each.position): each for each in operands}
        self.input = [by_port.get(("input", index)) for index in range(len(node.inputs))]
        self.output = [by_port.get(("output", index)) for index in range(len(node.outputs))]
        self.inputs, self.outputs = (sum(map(bool, names)) for names in (node.inputs, node.outputs))
        self.tensor = list(operands)
        self.feature = [each for each in operands if each.domain is Domain.FEATURE]
        self.bias = [each for each in operands if each.domain is Domain.BIAS]
        self.filter = [each for each in operands if each.domain in (Domain.FILTER, Domain.DEPTHWISE_FILTER)]
        self.depthwise = any(each.domain is Domain.DEPTHWISE_FILTER for each in self.filter)

    @cached_property
    def groups(self) -> Dim | None:
        if self._kind not in ("conv", "conv_transpose"):
            return None
        if self.depthwise:
            return self.filter[0].named_axis("depth")
        if "group" in self._attributes or not (self.feature and self.filter):
            return self._attributes.get("group", UNKNOWN)  # type: ignore[no-any-return]
        return floordiv(self.feature[0].sizes["C"], self.filter[0].sizes["I"]) if self._kind == "conv" else 1

    @cached_property
    def window(self) -> list[Slide] | Expr | None:
        if self._kind not in WINDOWED_KINDS:
            return None
        sides = {each.side: each.sizes for each in reversed(self.feature)}
        if len(sides) < 2:
            return UNKNOWN
        wide, narrow = ("output", "input") if self._kind == "conv_transpose" else ("input", "output")
        weights = self.filter[0].sizes if self.filter else {}
        return window_of(self.framework, self._attributes, weights, sides[wide], sides[narrow])

    @cached_property
    def axis(self) -> list[Axis] | None:
        types = [each.type if each else None for each in self.input]
        found = axes_of(self._kind, self._node.op, self._attributes, self._signature, types)
        if found is None or not (x := next(iter(self.input[found[0] :]), None)):
            return None
        names = dict(enumerate(_NAMES_OF_LETTERS.get(letter, "") for letter in x.sizes))
        return [Axis(at, names.get(at, "") if isinstance(at, int) else UNKNOWN) for at in found[1]]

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
