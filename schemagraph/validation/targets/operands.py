"""What a device's compiler makes of one graph: which tensors are constant, and how each is stored."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from schemagraph.formats.source import LARGE_BYTES
from schemagraph.inference.analysis import Analysis
from schemagraph.inference.domains import add_uses
from schemagraph.inference.state import Scope
from schemagraph.ir.constant import Constant
from schemagraph.ir.graph import Node
from schemagraph.ir.target import TargetLimits
from schemagraph.ir.topology import schedule
from schemagraph.ir.types import DataType, Domain
from schemagraph.ir.views import axis_letters
from schemagraph.ops.constness import constant_held_by, find_constants
from schemagraph.ops.dialect import dialect
from schemagraph.ops.roles import Role, Uses
from schemagraph.ops.types import NOTHING_KNOWN, TensorType
from schemagraph.ops.view import Call, View
from schemagraph.validation.targets.subjects import Operand

_PLAIN: Role = (Domain.TENSOR, "")
_ACTIVATIONS = ("relu", "clip")
"""Quantizing clamps, so these cost nothing between an op and its quantize node."""


class DeviceGraph:
    """One scope of an analysis. `outside` is the graph that it is nested in, if it is."""

    def __init__(
        self, analysis: Analysis, scope: Scope, profile: TargetLimits, outside: "DeviceGraph | None"
    ) -> None:
        self.scope = scope
        self._analysis, self._profile = analysis, profile
        self.dialect = dialect(analysis.graph.framework)
        self.nodes = [
            scope.nodes[position] for position in schedule(scope.nodes, analysis.graph.framework).order
        ]
        self.types = {name: analysis.proved_type_of(name, scope) for name in scope.tensors if name}
        self.sources: dict[str, Constant | None] = {}
        """The tensors that are known before the model runs, each with its stored constant if it has one."""
        self._read = {name for node in self.nodes for name in node.reads()}
        self._read.update(info.name for info in scope.graph.outputs)
        self._stored_as: dict[str, DataType | None] = {}
        if outside:
            self._inherit(outside)
        self.sources |= {each.name: each for each in scope.graph.constants if each.name not in self._fed}
        self.folded = self._fold()
        """The `id` of each node that the compiler computes."""
        if profile.folds_quantization:
            self._find_stored_types()

    def view_of(self, node: Node) -> View | None:
        """A node's view, unless that rests on what the file claims behind an op with no rule."""
        is_claimed = not self.scope.path and any(map(self._analysis.is_declared, node.inputs))
        return None if is_claimed else self.scope.view_of(node)

    def kind_of(self, node: Node) -> str:
        """The kind that a node's op is declared with, or else that of a view which says all that it does."""
        if kind := self.dialect.kind_of(node):
            return kind
        view = self.scope.view_of(node)
        is_whole = view and not view.is_partial and not any(isinstance(x, View) for x in view.operands or ())
        return view.kind if view and is_whole else ""

    def callee(self, node: Node) -> str | None:
        """The name of the function that a node always calls, if it does."""
        if isinstance(view := self.scope.view_of(node), Call) and self.dialect.kind_of(node) != "branch":
            return view.label
        return node.op if self._analysis.definition_of(node).function else None

    @cached_property
    def _fed(self) -> Mapping[str, TensorType]:
        return {} if self.scope.path else self._analysis.inputs.types

    def _inherit(self, outside: "DeviceGraph") -> None:
        """A nested graph sees outer tensors by their own names, and a function by those of its inputs."""
        graph, caller = self.scope.graph, outside.by_id.get(self.scope.path[-2])
        names = {name: name for name in graph.captures()}
        if caller and isinstance(call := outside.scope.view_of(caller), Call):
            names |= zip([info.name for info in graph.inputs], call.operand_names(caller.inputs))
        for inner, outer in names.items():
            if outer in outside.sources:
                self.sources[inner] = outside.sources[outer]
            if outer in outside._stored_as:
                self._stored_as[inner] = outside._stored_as[outer]

    @cached_property
    def by_id(self) -> dict[str, Node]:
        return {node.id: node for node in self.nodes}

    def _fold(self) -> set[int]:
        """Add to `sources` what the compiler works out."""
        profile = self._profile
        known = (
            [name for name, x in self.types.items() if x.has_known_values] if profile.folds_constants else []
        )
        kinds = {"constant", "identity", *["dequantize"] * profile.folds_quantization}
        _, folded = find_constants(
            self.nodes,
            self.dialect,
            [*self.sources, *known],
            folds=lambda node: profile.folds_constants or self.dialect.kind_of(node) in kinds,
        )
        nodes = [self.nodes[position] for position in sorted(folded)]
        for node in nodes:
            self.sources |= dict.fromkeys(node.outputs, constant_held_by(node, self.dialect))
            if self.dialect.kind_of(node) == "identity":
                self.sources |= zip(node.outputs, map(self.sources.get, node.inputs))
        return set(map(id, nodes))

    def _find_stored_types(self) -> None:
        """A dequantized tensor is stored as its source is, and one that is only quantized as its result."""
        wanted: dict[str, set[DataType | None]] = {info.name: {None} for info in self.scope.graph.outputs}
        for node in reversed(self.nodes):
            kind, result = self.kind_of(node), next(iter(node.outputs), "")
            for index, name in enumerate(node.reads()):
                if index == 0 and kind == "quantize":
                    wanted.setdefault(name, set()).add(self._dtype(result))
                elif index == 0 and kind in _ACTIVATIONS:
                    wanted.setdefault(name, set()).update(wanted.get(result, {None}))
                elif id(node) not in self.folded:
                    wanted.setdefault(name, set()).add(None)
                if index == 0 and kind == "dequantize":
                    self._stored_as[result] = self._dtype(name)
        for name, dtypes in wanted.items():
            if len(dtypes) == 1 and None not in dtypes:
                self._stored_as.setdefault(name, *dtypes)

    def _dtype(self, name: str) -> DataType | None:
        return self.types.get(name, NOTHING_KNOWN).dtype

    @cached_property
    def _roles(self) -> Mapping[str, Role]:
        return self._analysis.roles(self.scope)

    def operands(self, node: Node, with_values: bool = False) -> tuple[Operand, ...]:
        """A node's inputs and outputs, less the side results that nothing reads."""
        # A tensor that two ops read in different roles has none, but each of them still has its own.
        own = Uses(self.types)
        add_uses(own, node, self.view_of(node), self.dialect)
        roles = dict([*own.taken, *own.given])
        return tuple(
            self._operand(side, position, name, roles.get(name) or self._roles.get(name, _PLAIN), with_values)
            for side, position, name in self._ports(node)
        )

    def _ports(self, node: Node) -> Iterator[tuple[str, int, str]]:
        yield from (("input", at, name) for at, name in enumerate(node.inputs) if name)
        outputs = enumerate(node.outputs)
        yield from (("output", at, name) for at, name in outputs if name and (not at or name in self._read))

    def _operand(self, side: str, position: int, name: str, role: Role, with_values: bool) -> Operand:
        type_ = self.types.get(name, NOTHING_KNOWN)
        if with_values and type_.values is None and (source := self.sources.get(name)) and source.shape:
            # Larger ones are in memory only if the model came as bytes, which must not change the verdict.
            is_small = max(source.size, source.stored_bytes) <= LARGE_BYTES
            type_ = type_._replace(values=source.elements() if is_small else None)
        if type_.shape is not None and len(type_.shape) != len(axis_letters(role[1])):
            role = _PLAIN
        return Operand(
            side, position, type_, self._stored_as.get(name, type_.dtype), name in self.sources, *role
        )

    def constant_bytes(self, name: str) -> int:
        """What a constant takes on the device; 0 when that is not known."""
        size = self._operand("", 0, name, _PLAIN, False).bytes
        return size if isinstance(size, int) else 0
