"""The part of the builder that serves every framework: tensors, ops by name, nested graphs and editing."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, overload

from numpy.typing import ArrayLike, DTypeLike

from schemagraph.exceptions import GraphError, suggest
from schemagraph.ir.graph import Graph, Node
from schemagraph.ir.types import DataType, TensorInfo
from schemagraph.ops.types import TensorType
from schemagraph.transform.builder import including
from schemagraph.transform.builder.calls import holds_values, make_call
from schemagraph.transform.builder.draft import Draft
from schemagraph.transform.builder.literals import as_constant, fitting_dtype
from schemagraph.transform.builder.values import Operand, Value, as_dtype
from schemagraph.transform.naming import renamed

Outputs = Value | Sequence[Value] | Mapping[str, Value]


class Traced(NamedTuple):
    """A nested graph, and what its callable gave back."""

    graph: Graph
    types: list[TensorType]
    is_single: bool


class BaseBuilder(ABC):
    """Adds nodes to a graph of any framework, by their ops' names, and infers each at once."""

    def __init__(self, graph: Graph, *, opset: int | None = None) -> None:
        self.draft = Draft(graph, opset)

    # Tensors

    def value(self, tensor: str) -> Value:
        """A tensor of the graph that the builder was opened on."""
        draft = self.draft
        if tensor not in draft.inference:
            known = draft.graph.connectivity.tensors
            raise GraphError(f"there is no tensor {tensor!r}{suggest(tensor, known)}")
        return Value(tensor, self, draft.blocks[0])

    def constant(
        self, values: ArrayLike, dtype: DTypeLike | None = None, *, name: str | None = None
    ) -> Value:
        """A constant. Without `dtype`, NumPy values keep their type, and Python's are int64 or float32."""
        constant = as_constant(values, fitting_dtype([values]) if dtype is None else as_dtype(dtype))
        store = self.draft.named_constant if name else self.draft.literal
        return self._new(store(constant, self.draft.prefix + (name or "constant")))

    @abstractmethod
    def vector(self, items: Sequence[Any]) -> Value:
        """A vector of scalars and vectors. A list that holds values comes here when an op is given it."""

    @abstractmethod
    def operator(self, kind: str, *operands: Operand) -> Value:
        """The result of a Python operator on values. `kind` is its op's neutral name, such as `add`."""

    def tensor_of(self, value: Value) -> str:
        """A value's name, if a node that is added now can read it."""
        if value.builder is not self:
            raise GraphError(f"{value.name!r} belongs to another builder")
        if value.block not in self.draft.blocks:
            raise GraphError(f"{value.name!r} was made in a branch or a loop, which must return it")
        if not self.draft.is_ready(value.name):
            anchor = self.draft.graph.nodes[self.draft.position].id
            raise GraphError(f"{value.name!r} is not computed until after the place before {anchor!r}")
        return value.name

    def _new(self, tensor: str) -> Value:
        return Value(tensor, self, self.draft.blocks[-1])

    def _as_value(self, operand: Any, dtype: DataType | None = None) -> Value:
        if holds_values(operand):
            return self.vector(operand)
        return operand if isinstance(operand, Value) else self.constant(operand, dtype)

    # Ops

    @overload
    def op(
        self,
        op: str,
        /,
        *inputs: Operand | None,
        returns: TensorInfo | None = None,
        outputs: None = None,
        **more: Any,
    ) -> Value: ...
    @overload
    def op(self, op: str, /, *inputs: Operand | None, **more: Any) -> tuple[Value, ...]: ...
    def op(
        self,
        op: str,
        /,
        *inputs: Operand | None,
        domain: str = "",
        name: str | None = None,
        outputs: int | None = None,
        returns: TensorInfo | Sequence[TensorInfo] | None = None,
        attributes: Mapping[str, Any] | None = None,
        **more: Any,
    ) -> Value | tuple[Value, ...]:
        """Any op of the graph's framework, by name. `returns` states the types of an op that has no rule."""
        declared = [returns] if isinstance(returns, TensorInfo) else returns or ()
        count = len(declared) or outputs
        node = make_call(self, op, domain, inputs, {**(attributes or {}), **more}, name, count)
        self.draft.add_call(node)
        for tensor, info in zip(node.outputs, declared):
            if not self.draft.inference.has_rule(node):
                self.draft.declare(tensor, self.draft.inference.declared_type(info))
        values = tuple(map(self._new, node.outputs))
        wants_tuple = outputs is not None or (declared and not isinstance(returns, TensorInfo))
        return values if wants_tuple or len(values) != 1 else values[0]

    @contextmanager
    def scope(self, name: str) -> Iterator[None]:
        """Names made inside start with `name/`."""
        outer = self.draft.prefix
        self.draft.prefix += f"{name.removesuffix('/')}/" if name else ""
        try:
            yield
        finally:
            self.draft.prefix = outer

    # Nested graphs

    def subgraph(self, function: Callable[..., Any], *inputs: TensorInfo) -> Graph:
        """A nested graph for an attribute, such as the body of `scan`. `function` takes a value per spec."""
        return self.trace("body", function, list(map(self.draft.inference.declared_type, inputs))).graph

    def trace(self, label: str, function: Callable[..., Any], types: Sequence[TensorType]) -> Traced:
        """Call `function` with values of the given types, and make a graph of the nodes that it adds."""
        draft = self.draft
        name = draft.node_name(label)
        with draft.nested() as block:
            inputs = [draft.names.unique(f"{name}/input_{index}") for index in range(len(types))]
            for tensor, type_ in zip(inputs, types):
                draft.inference.define(tensor, type_)
            returned = function(*(Value(tensor, self, block) for tensor in inputs))
            is_single = not isinstance(returned, list | tuple)
            outputs = self.own_outputs([returned] if is_single else returned, f"the {label}")
            graph = Graph.trusted(
                name=name,
                inputs=tuple(map(draft.inference.declaration, inputs, types)),
                outputs=tuple(map(draft.inference.declaration, outputs)),
                nodes=tuple(block.nodes),
                constants=tuple(block.constants),
                annotations=tuple(block.annotations),
            )
            return Traced(graph, list(map(draft.inference.type_of, outputs)), is_single)

    def own_outputs(self, returned: Sequence[Any], what: str) -> list[str]:
        """A distinct tensor for each of a graph's results, written by one of that graph's own nodes."""
        if not returned or any(each is None for each in returned):
            raise GraphError(f"{what} must return one or more values")
        draft = self.draft
        unclaimed = {name for node in draft.blocks[-1].nodes for name in node.outputs}
        if len(draft.blocks) == 1:
            unclaimed.update(draft.index.producers)
        tensors = []
        for value in map(self._as_value, returned):
            is_own = self.tensor_of(value) in unclaimed or not draft.editing.outputs_need_own_producers
            tensors.append(value.name if is_own else self.op(draft.editing.identity_op, value).name)
            unclaimed.discard(value.name)
        return tensors

    # Other graphs

    def inline(self, graph: Graph, *inputs: Operand) -> Any:
        """Copy a graph's nodes in, under the present scope. Gives one value, or a tuple of several."""
        tensors = list(map(self.tensor_of, self._arguments(graph, inputs)))
        results = tuple(map(self._new, including.inline(self.draft, graph, tensors)))
        return results[0] if len(results) == 1 else results

    def _arguments(self, graph: Graph, inputs: Sequence[Operand]) -> list[Value]:
        has_value = {constant.name for constant in graph.constants}
        dtypes = [info.dtype for info in graph.inputs if info.name not in has_value]
        return list(map(self._as_value, inputs, [*dtypes, *[None] * len(inputs)]))

    # Editing

    @contextmanager
    def before(self, node: Node | str) -> Iterator[None]:
        """Nodes made inside go just before `node`, and can read only what is computed by then."""
        outer = self.draft.position
        self.draft.position = self.draft.index.position(node if isinstance(node, str) else node.id)
        try:
            yield
        finally:
            self.draft.position = outer

    def replace_uses(self, old: Value, new: Value) -> None:
        """Have every node after the present place, and the graph's outputs, read `new` in place of `old`."""
        if len(self.draft.blocks) > 1:
            raise GraphError("uses can be replaced only in the outermost graph")
        self.draft.substitute(self.tensor_of(old), self.tensor_of(new), self.draft.position)

    def finish(self, outputs: Outputs | None = None) -> Graph:
        """The graph. `outputs`, which a mapping also names, replace those that it had."""
        draft = self.draft
        if outputs is None:
            return draft.finish(draft.graph.outputs)
        listed = list(outputs.values()) if isinstance(outputs, Mapping) else outputs
        tensors = self.own_outputs(listed if isinstance(listed, list | tuple) else [listed], "a program")
        graph = draft.finish(tuple(map(draft.inference.declaration, tensors)))
        if not isinstance(outputs, Mapping):
            return graph
        if reused := [info.name for info in graph.inputs if info.name in outputs]:
            raise GraphError(f"{reused[0]!r} is the name of an input, so it cannot name an output")
        in_the_way = [name for name in outputs if name in draft.names.taken]
        draft.names.taken.update(outputs)
        moved = {name: draft.names.unique(name) for name in in_the_way}
        return renamed(graph, moved | dict(zip(tensors, outputs)), deep=True)
