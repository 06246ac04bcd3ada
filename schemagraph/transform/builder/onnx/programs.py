"""Turns a Python function into a graph."""

import inspect
from collections.abc import Callable, Iterable

from schemagraph.exceptions import GraphError
from schemagraph.ir.graph import Graph
from schemagraph.ir.types import TensorInfo
from schemagraph.transform.builder.base import Outputs
from schemagraph.transform.builder.onnx.builder import Builder


def program(
    *ordered: TensorInfo, opset: int | None = None, functions: Iterable[Graph] = (), **named: TensorInfo
) -> Callable[[Callable[..., Outputs]], Graph]:
    """A decorator that runs `function(builder, *inputs)` once, and gives the ONNX graph that it built.

    Each input is named after a parameter, and has the `spec` that is given for it, by position or by name.
    The graph also holds `functions`, whether or not it calls them.
    """
    if not all(isinstance(each, TensorInfo) for each in (*ordered, *named.values())):
        raise GraphError("`program` takes a spec for each input: `@sg.program(x=sg.spec([1, 3]))`")

    def build(function: Callable[..., Outputs]) -> Graph:
        name = getattr(function, "__name__", "program").strip("<>")
        signature = inspect.signature(function)
        try:
            bound = signature.bind(None, *ordered, **named)
        except TypeError as error:
            raise GraphError(
                f"the specs do not fit the parameters of {name!r} after the builder: {error}"
            ) from None
        own, *parameters = bound.arguments
        if not all(isinstance(bound.arguments[each], TensorInfo) for each in parameters):
            raise GraphError(f"each input of {name!r} needs a parameter of its own")
        inputs = tuple(bound.arguments[each]._replace(name=each) for each in parameters)
        builder = Builder(Graph.trusted(name=name, inputs=inputs), opset=opset)
        for graph in functions:
            builder.define(graph)
        bound.arguments.update({own: builder, **{each: builder.value(each) for each in parameters}})
        returned = function(*bound.args, **bound.kwargs)
        return builder.finish(() if returned is None else returned)

    return build
