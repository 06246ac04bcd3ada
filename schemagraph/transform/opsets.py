"""Opsets: the versions of the op domains that a graph is written against."""

from collections.abc import Callable, Mapping
from functools import cache

from schemagraph.exceptions import GraphError
from schemagraph.ir.conventions import load_subclass
from schemagraph.ir.errors import Framework
from schemagraph.ir.graph import Graph, Node
from schemagraph.ops.dialect import dialect
from schemagraph.ops.types import TensorType


class Versioning:
    """A framework without opsets. One that has them overrides this in `transform/FRAMEWORK/opsets.py`."""

    def check(self, graph: Graph, opset: int) -> None:
        """Refuse an opset that `graph` cannot be brought to."""
        raise GraphError(f"a {graph.framework.label} graph has no opset")

    def initial_opsets(self, graph: Graph, opset: int | None) -> dict[str, int]:
        """The opsets that a builder starts with, if the user asks for `opset` in the default domain."""
        if opset is not None:
            self.check(graph, opset)
        return dict(graph.opsets)

    def call_version(self, framework: Framework, domain: str, opsets: Mapping[str, int]) -> int:
        """The version at which a builder call is read, unless the user has fixed it."""
        return dialect(framework).editing.op_version

    def admit(self, node: Node, opsets: dict[str, int], type_of: Callable[[str], TensorType]) -> None:
        """Raise `opsets` as far as a node at its `call_version` needs."""

    def restate(self, graph: Graph, opsets: Mapping[str, int]) -> Graph:
        """`graph` at these opsets, with the same meaning."""
        return graph


@cache
def versioning(framework: Framework) -> Versioning:
    """How a framework's ops are versioned."""
    return load_subclass(Versioning, "schemagraph.transform", framework, "opsets")


def raise_opset(graph: Graph, opset: int) -> Graph:
    """An ONNX graph at a later opset, with the same meaning. A node that cannot be restated is refused."""
    versions = versioning(graph.framework)
    versions.check(graph, opset)
    return versions.restate(graph, dict(graph.opsets) | {"": opset})
