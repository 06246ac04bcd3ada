"""Traces Python callables into the nested graphs of If, Loop and Scan."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from schemagraph.exceptions import GraphError
from schemagraph.ir.graph import Graph, Node
from schemagraph.ir.types import DataType
from schemagraph.ops.types import TensorType
from schemagraph.symbolic import UNKNOWN, Dim
from schemagraph.transform.builder.values import Value, describe

if TYPE_CHECKING:
    from schemagraph.transform.builder.builder import Builder


class Traced(NamedTuple):
    """A nested graph, and what its callable gave back."""

    graph: Graph
    types: list[TensorType]
    is_single: bool


def trace(builder: Builder, label: str, function: Callable[..., Any], types: Sequence[TensorType]) -> Traced:
    """Call `function` with values of the given types, and make a graph of the nodes that it adds."""
    draft = builder.draft
    name = draft.node_name(label)
    with draft.nested() as block:
        inputs = [draft.names.unique(f"{name}/input_{index}") for index in range(len(types))]
        for tensor, type_ in zip(inputs, types):
            draft.inference.define(tensor, type_)
        returned = function(*(Value(tensor, builder, block) for tensor in inputs))
        is_single = not isinstance(returned, list | tuple)
        outputs = builder.own_outputs([returned] if is_single else returned, f"the {label}")
        graph = Graph.trusted(
            name=name,
            inputs=tuple(map(draft.inference.declaration, inputs, types)),
            outputs=tuple(map(draft.inference.declaration, outputs)),
            nodes=tuple(block.nodes),
            constants=tuple(block.constants),
            annotations=tuple(block.annotations),
        )
        return Traced(graph, list(map(draft.inference.type_of, outputs)), is_single)


def loop_body(
    builder: Builder, test: Callable[..., Any], body: Callable[..., Any], initial: Sequence[Value]
) -> Graph:
    """The body of a Loop. A dim that it changes becomes a symbol, and then it is traced again."""
    inference = builder.draft.inference

    def step(index: Value, going: Value, *state: Value) -> list[Any]:
        returned = body(*state)
        following = returned if isinstance(returned, list | tuple) else [returned]
        if len(following) != len(state):
            raise GraphError(f"the loop carries {len(state)} values, but its body returns {len(following)}")
        values = [
            new if isinstance(new, Value) else builder.constant(new, old.dtype)
            for old, new in zip(state, following)
        ]
        return [test(*values), *values]

    free: set[Dim] = set()

    def widened(old: Dim, new: Dim) -> Dim:
        if old is UNKNOWN or old in free or inference.same_size(old, new):
            return old
        free.add(size := inference.fresh_size(Node(op="Loop")))
        return size

    def covering(position: int, old: TensorType, new: TensorType) -> TensorType:
        names = {old.type_name, new.type_name} - {None}
        if len(names) > 1 or (
            old.shape is not None and new.shape is not None and len(old.shape) != len(new.shape)
        ):
            raise GraphError(
                f"loop value {position} enters as {describe(old)}, but comes back as {describe(new)}"
            )
        if old.shape is None:
            return old
        return old._replace(shape=tuple(map(widened, old.shape, new.shape or [UNKNOWN] * len(old.shape))))

    counters = [TensorType(DataType.INT64, ()), TensorType(DataType.BOOL, ())]
    state = [_at_any_pass(value.type) for value in initial]
    while True:
        graph, (_, *following), _ = trace(builder, "body", step, [*counters, *state])
        previous, state = state, [covering(at, *pair) for at, pair in enumerate(zip(state, following))]
        if state == previous:
            return graph


def _at_any_pass(type_: TensorType) -> TensorType:
    """A type without what only holds on entry: its elements, or a sequence's length and items."""
    held = type_.contents
    contents = held and type(held)(held.kind, TensorType(held.element.dtype, contents=held.element.contents))
    return TensorType(type_.dtype, type_.shape, contents=contents)
