"""What inference must know of how a framework's runtime reads a graph, apart from its ops."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from schemagraph.ir.constant import Constant
from schemagraph.ir.graph import Graph, Node
from schemagraph.ir.types import Quantization, TensorInfo
from schemagraph.ops.types import TensorType
from schemagraph.ops.view import View

DtypeTest = Callable[[TensorInfo, TensorType], bool]
"""Given a declaration and the inferred type that it contradicts, whether the runtime refuses the model."""


class LoopVariable(NamedTuple):
    """The tensors that stand for one variable of a loop."""

    initial: str
    current: str
    """What an iteration reads."""
    following: str
    """What it hands to the next."""


class CyclicLoop(NamedTuple):
    """The part of a loop that one of its results depends on."""

    variables: list[LoopVariable]
    """The result's is first."""
    condition: str
    body: list[Node]


class CyclicLoops:
    """Recognises the loops that are written as cycles among `nodes`, and not as nested graphs."""

    def __init__(self, nodes: Sequence[Node]) -> None:
        self.nodes = nodes

    def entering(self, feedback: str) -> Sequence[str]:
        """The tensors that enter, from outside, the loop around which `feedback` goes."""
        return ()

    def left_by(self, node: Node) -> CyclicLoop | None:
        """The loop of which `node` outputs a result, if there is one."""
        return None


class Semantics:
    """A framework overrides these in `ops/FRAMEWORK/dialect/semantics.py`."""

    constant_nodes_are_initializers = False
    """Whether the runtime makes stored constants of constant nodes, so that a later one replaces another."""
    expects_sorted_nodes = False
    """Whether nodes that are out of topological order deserve a warning."""
    requires_output_names = False
    """Whether a node must name each output that its signature does not mark as optional."""
    cyclic_loops = CyclicLoops

    def optional_inputs(self, graph: Graph) -> list[TensorInfo]:
        """The tensors that have a default value, which a caller may override."""
        return []

    def regions(self, nodes: Sequence[Node]) -> list[list[int]]:
        """The positions of the nodes of each outermost loop or conditional that is not a nested graph."""
        return []

    def dtype_test(self, graph: Graph, is_outermost: bool) -> DtypeTest:
        """Tells which of a graph's wrongly declared dtypes are errors. By default, those of its outputs."""
        return lambda declared, inferred: declared in graph.outputs

    def is_variable(self, constant: Constant) -> bool:
        """Whether what a graph lists among its constants is storage that nodes write to as they run."""
        return False

    def follows_scales(
        self,
        node: Node,
        view: View,
        types: Mapping[str, TensorType],
        quantizations: Mapping[str, Quantization],
    ) -> bool:
        """Whether a node computes what its view says, given the scales that are recorded on its tensors."""
        return True
