"""Which tensors are constant: known before the model runs, whatever it is fed."""

from collections.abc import Callable, Container, Iterable
from typing import NamedTuple

from schemagraph.ir.constant import Constant
from schemagraph.ir.graph import AttributeKind, Graph, Node
from schemagraph.ops.dialect import Dialect


class Constants(NamedTuple):
    """The constant part of a sequence of nodes."""

    tensors: set[str]
    folded: set[int]
    """The positions of the nodes whose outputs are all constant, and which therefore need not run."""


def stored_constants(graph: Graph, fed: Container[str] = ()) -> list[str]:
    """The names of a graph's stored constants, except the default values of the inputs in `fed`."""
    return [constant.name for constant in graph.constants if constant.name not in fed]


def constant_held_by(node: Node, dialect: Dialect) -> Constant | None:
    """The tensor in a node that does nothing but hold one."""
    if node.inputs or len(node.outputs) != 1 or dialect.kind_of(node) != "constant":
        return None
    return next((constant for attribute in node.attributes for constant in attribute.tensors), None)


def find_constants(
    nodes: Iterable[Node],
    dialect: Dialect,
    known: Iterable[str],
    *,
    folds: Callable[[Node], bool] = lambda node: True,
    frozen_variables: bool = False,
) -> Constants:
    """The tensors in `known`, and the outputs of each pure node that reads only constants.

    `nodes` are in topological order. `known` holds the `stored_constants`, and any other tensor whose value
    the caller knows, such as one that follows from static shapes. Only the nodes that `folds` accepts are
    folded. With `frozen_variables`, variables count as constants, as they do once training is over.
    """
    tensors, folded = set(known), set()
    for position, node in enumerate(nodes):
        outputs = [name for name in node.outputs if name]
        is_known = tensors.issuperset(node.reads()) or (outputs and tensors.issuperset(outputs))
        is_frozen = frozen_variables and dialect.kind_of(node) in ("variable", "read_variable")
        if is_known and (is_frozen or is_pure_throughout(node, dialect)) and folds(node):
            folded.add(position)
            tensors.update(outputs)
    return Constants(tensors, folded)


def is_pure_throughout(node: Node, dialect: Dialect) -> bool:
    """Whether a node and its nested graphs are pure. A function that it names is not seen, so may not be."""
    return dialect.is_pure(node) and all(
        attribute.kind is not AttributeKind.FUNCTION
        and all(is_pure_throughout(inner, dialect) for graph in attribute.graphs for inner in graph.nodes)
        for attribute in node.attributes
    )
