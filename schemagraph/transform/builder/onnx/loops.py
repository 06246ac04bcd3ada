"""Traces Python callables into the body of a Loop."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from schemagraph.exceptions import GraphError
from schemagraph.ir.graph import Graph, Node
from schemagraph.ir.types import DataType
from schemagraph.ops.types import TensorType
from schemagraph.symbolic import UNKNOWN, Dim
from schemagraph.transform.builder.base import BaseBuilder
from schemagraph.transform.builder.draft import describe
from schemagraph.transform.builder.values import Value


def loop_body(
    builder: BaseBuilder, test: Callable[..., Any], body: Callable[..., Any], initial: Sequence[Value]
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
    state = [_at_any_iteration(value.type) for value in initial]
    while True:
        graph, (_, *following), _ = builder.trace("body", step, [*counters, *state])
        previous, state = state, [covering(at, *pair) for at, pair in enumerate(zip(state, following))]
        if state == previous:
            return graph


def _at_any_iteration(type_: TensorType) -> TensorType:
    """A type without what only holds on entry: its elements, or a sequence's length and items."""
    held = type_.contents
    contents = held and type(held)(held.kind, TensorType(held.element.dtype, contents=held.element.contents))
    return TensorType(type_.dtype, type_.shape, contents=contents)
