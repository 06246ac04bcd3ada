"""Inference that goes on after the pass, a node at a time, as a graph is built or edited."""

from collections.abc import Iterator
from contextlib import contextmanager

from schemagraph.inference.analysis import Analysis
from schemagraph.inference.declared import from_claim, to_info
from schemagraph.inference.engine import Pass
from schemagraph.ir.errors import InvalidGraphError
from schemagraph.ir.findings import by_node
from schemagraph.ir.graph import Function, Graph, Node
from schemagraph.ir.types import TensorInfo
from schemagraph.ops.types import TensorType
from schemagraph.symbolic import UNKNOWN, Dim, Expr, equal, symbols_of


class Incremental(Analysis):
    """An analysis to which nodes are added, each in constant time. Their outputs must have unused names."""

    def __init__(self, graph: Graph) -> None:
        super().__init__(graph)
        self._declared_as = {symbol: name for name, symbol in self.inputs.names.items()}
        self._added: list[Node] = []
        """The pass knows attributes and nested graphs by their `id`, so they must outlive it."""

    def __contains__(self, tensor: str) -> bool:
        return bool(tensor) and tensor in self._pass.frame.tensors

    def define(self, tensor: str, type_: TensorType) -> None:
        """State a tensor's type: a constant's, a nested graph's input's, or one that no rule gives."""
        self._pass.frame.tensors[tensor] = self._pass.model.table.number(type_)

    def add_function(self, function: Function) -> None:
        self._pass.model.functions[function.domain, function.name, function.overload] = function

    def has_rule(self, node: Node) -> bool:
        """False when only an annotation can give the shapes of a node's outputs."""
        definition = self._pass.model.definition(node)
        return bool(definition.rule or definition.function)

    def add_node(self, node: Node) -> None:
        """Infer a node whose inputs are all defined. Raises its faults."""
        self._added.append(node)
        errors = self._pass.findings.errors
        known = len(errors)
        self._pass.visit(iter([node]))
        if faults := errors[known:]:
            raise InvalidGraphError(by_node(faults))

    @contextmanager
    def nested(self) -> Iterator[None]:
        """For the nodes of a nested graph, which may not run, so what they require binds nothing else."""
        outer = self._pass
        self._pass = Pass(outer.model, outer.facts.fork(), outer.frame)
        try:
            yield
        finally:
            self._pass = outer

    def fresh_size(self, node: Node) -> Dim:
        """A symbol for a size that only running `node` decides."""
        return self._pass.fresh(node, UNKNOWN, 0)

    def _depends_on_data(self, dim: Dim) -> bool:
        return dim is UNKNOWN or any(atom in self._pass.model.fresh for atom in symbols_of(dim))

    def same_size(self, one: Dim, other: Dim) -> bool | None:
        """True if proved, False if refuted, otherwise None."""
        if one is UNKNOWN or other is UNKNOWN:
            return None
        truth = equal(one, other)
        return truth if isinstance(truth, bool) else self._pass.facts.decide(truth)

    def differ(self, one: TensorType, other: TensorType) -> bool:
        """True when what is known of two types is not the same for all input sizes."""
        if one.type_name and other.type_name and one.type_name != other.type_name:
            return True
        if one.shape is None or other.shape is None:
            return False
        return len(one.shape) != len(other.shape) or any(
            (same := self.same_size(*pair)) is False or not (same or any(map(self._depends_on_data, pair)))
            for pair in zip(one.shape, other.shape)
        )

    def declaration(self, tensor: str, type_: TensorType | None = None) -> TensorInfo:
        """A tensor's type as a file may state it: in terms of the inputs' dims, and of nothing else."""

        def stated(dim: Dim) -> int | str | None:
            if isinstance(dim, Expr):
                return None if self._depends_on_data(dim) else self._declared_as.get(str(dim), str(dim))
            return dim

        type_ = type_ or self.type_of(tensor)
        info = to_info(type_, lambda dims: None if dims is None else tuple(map(stated, dims)))
        return info._replace(name=tensor)

    def declared_type(self, info: TensorInfo, sizes: dict[str, Dim] | None = None) -> TensorType:
        """The reverse of `declaration`. Dim names are those in `sizes`, or by default the inputs'."""

        def named(name: str) -> Dim:
            return self.inputs.size_named(name) if sizes is None else sizes.get(name, UNKNOWN)

        return from_claim(info, named)
