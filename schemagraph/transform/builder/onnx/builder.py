"""The builder, with ONNX's ops as methods, and with its control flow and functions."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from schemagraph.exceptions import GraphError
from schemagraph.ir.errors import Framework
from schemagraph.ir.graph import Graph
from schemagraph.tables.onnx_methods import OnnxMethods
from schemagraph.transform.builder.base import BaseBuilder
from schemagraph.transform.builder.calls import make_call
from schemagraph.transform.builder.including import bind_inputs
from schemagraph.transform.builder.onnx.functions import FUNCTION_DOMAIN, as_function
from schemagraph.transform.builder.onnx.loops import loop_body
from schemagraph.transform.builder.values import Operand, Value

_OPERATORS = {
    "add": "Add", "subtract": "Sub", "multiply": "Mul", "divide": "Div", "matmul": "MatMul", "power": "Pow",
    "negate": "Neg", "less": "Less", "less_or_equal": "LessOrEqual", "greater": "Greater",
    "greater_or_equal": "GreaterOrEqual",
}  # fmt: skip


class Builder(BaseBuilder, OnnxMethods):
    """Adds nodes to a graph, inferring each at once. `finish` gives the result as a new graph.

    With no `opset`, calls mean what they do in the newest, and the result has the lowest that suits them all.
    """

    def dim(self, x: Value, axis: int) -> Value:
        """The size of one axis when the graph runs, as an int64 scalar."""
        return self.gather(self.shape(x), axis)

    def vector(self, items: Sequence[Any]) -> Value:
        """A vector of scalars and vectors. A list that holds values comes here when an op is given it."""
        return self.concat(
            [
                (item if len(item.shape or ()) == 1 else self.reshape(item, [-1]))
                if isinstance(item, Value)
                else [item]
                for item in items
            ],
            axis=0,
        )

    def operator(self, kind: str, *operands: Operand) -> Value:
        return self._onnx(_OPERATORS[kind], "", operands, {}, None, None)[0]

    def _onnx(
        self,
        op: str,
        domain: str,
        inputs: tuple[Any, ...],
        named: dict[str, Any],
        name: str | None,
        count: int | None,
    ) -> tuple[Value, ...]:
        if self.draft.framework is not Framework.ONNX:
            label = self.draft.framework.label
            raise GraphError(f"{op} here is ONNX's op, but the graph is {label}'s; use `b.op` for its ops")
        node = make_call(self, op, domain, inputs, named, name, count)
        self.draft.add_call(node)
        return tuple(map(self._new, node.outputs))

    # Control flow

    def cond(
        self, test: Operand, then: Callable[[], Any], otherwise: Callable[[], Any], *, name: str | None = None
    ) -> Any:
        """What `then` returns if `test` holds, or else what `otherwise` does: one value, or a tuple."""
        first = self.trace("then", then, ())
        second = self.trace("else", otherwise, ())
        values = self.if_(test, then_branch=first.graph, else_branch=second.graph, name=name)
        return values[0] if first.is_single else values

    def while_loop(
        self,
        test: Callable[..., Any],
        body: Callable[..., Any],
        initial: Sequence[Operand],
        *,
        max_iterations: Operand | None = None,
        name: str | None = None,
    ) -> tuple[Value, ...]:
        """The values after `while test(*values): values = body(*values)`."""
        if not isinstance(initial, list | tuple) or not initial:
            raise GraphError("a loop's initial values must be a list of one or more")
        values = list(map(self._as_value, initial))
        enters = test(*values)
        graph = loop_body(self, test, body, values)
        return self.loop(max_iterations, enters, *values, body=graph, name=name)

    # Functions

    def define(self, graph: Graph) -> None:
        """Hold an ONNX graph as a function under its own name, in the domain `local`."""
        if self.draft.framework is not Framework.ONNX:
            raise GraphError("only an ONNX graph can be given functions; use `b.inline`")
        self.draft.import_from(graph)
        self.draft.add_function(as_function(graph))
        self.draft.opsets.setdefault(FUNCTION_DOMAIN, 1)

    def call(self, graph: Graph, *inputs: Operand, name: str | None = None) -> Any:
        """Define a graph as a function, and call it. Gives one value, or a tuple of several."""
        if graph is not self.draft.called.get(graph.name):
            self.define(graph)
            self.draft.called[graph.name] = graph
        values = self._arguments(graph, inputs)
        bind_inputs(self.draft, graph, list(map(self.tensor_of, values)))
        op, count = graph.name or "function", len(graph.outputs)
        results = self._onnx(op, FUNCTION_DOMAIN, tuple(values), {}, name, count)
        return results[0] if count == 1 else results
