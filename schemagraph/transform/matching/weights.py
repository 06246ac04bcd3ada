"""The constants that a match treats as weights, and not as data."""

from schemagraph.ir.graph import Graph
from schemagraph.ir.topology import in_order
from schemagraph.ops.constness import find_constants, stored_constants
from schemagraph.ops.dialect import dialect

# The nodes that hold a weight, and those that exporters put between a weight and its use.
_WEIGHT_KINDS = frozenset(
    {"constant", "variable", "read_variable", "identity", "cast", "dequantize", "densify"}
)


def weights_of(graph: Graph) -> set[str]:
    """The stored constants, literals and variables, also behind an identity, a cast or a dequantization."""
    ops = dialect(graph.framework)
    nodes = in_order([node for node in graph.nodes if ops.kind_of(node) in _WEIGHT_KINDS], graph.framework)
    return find_constants(nodes, ops, stored_constants(graph), frozen_variables=True).tensors
