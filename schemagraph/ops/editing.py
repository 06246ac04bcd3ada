"""What a tool must know of a framework to search its graphs, cut them and add nodes to them."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from schemagraph.ir.constant import Constant
from schemagraph.ir.graph import Attribute, Graph, Node
from schemagraph.ir.types import DataType
from schemagraph.ops.signature import Signature

CUSTOM_DOMAIN = "custom"


class EditingConventions:
    """A framework overrides these in `ops/FRAMEWORK/dialect/editing.py`."""

    # Names

    names_tensors_after_nodes = False
    """Whether output `i` of node `n` must be called `n:i`, so that neither can be renamed alone."""

    unsplit_words: Sequence[str] = ()
    """The parts of op names that stay one word in snake case, whatever their capitals."""

    def spellings(self, name: str) -> Sequence[str]:
        """The names of the tensors that a user may mean by `name`, the likeliest first."""
        return (name,)

    def reserved_names(self, graph: Graph) -> Iterable[str]:
        """The names that the file gives to nodes which the graph does not list."""
        return ()

    # New nodes

    op_version = 0
    """The version of a new node, in a framework that has no opsets."""
    identity_op = ""
    """The op that copies a tensor. Empty if there is none."""
    outputs_need_own_producers = False
    """Whether each output of a graph must be a distinct output of one of that graph's own nodes."""

    def identity_attributes(self, dtype: DataType | None) -> tuple[Attribute, ...]:
        """The attributes of an `identity_op` on a tensor of this type."""
        return ()

    def constant_node(self, constant: Constant) -> Node | None:
        """A node that holds `constant`, as yet without a name or outputs. None to store it in the graph."""
        return None

    def domain_of(self, op: str) -> str:
        """The domain of an op that a user names without one."""
        return ""

    def names_dtype(self, attribute: str, kind: str | None) -> bool:
        """Whether an attribute that its signature gives another kind stands for a data type."""
        return False

    def attribute_item(self, item: Any) -> Any:
        """A Python value as an attribute stores it."""
        return item

    def complete_call(
        self,
        op: str,
        signature: Signature,
        inputs: Sequence[Any],
        attributes: dict[str, Any],
        count: int | None,
    ) -> int | None:
        """A builder call's output count, if `count` or its arguments give it. May change `attributes`."""
        return count

    def inlined(self, nodes: Sequence[Node]) -> Sequence[Node]:
        """Renamed copies of another graph's nodes, with any other names in them made unique too."""
        return nodes

    # Patterns

    def fused_activation(self, node: Node) -> Attribute | None:
        """The attribute by which an arithmetic op also applies an activation, if it does."""
        return None

    # Cutting

    runtime_trusts_annotations = False
    """Whether the runtime acts on the shapes that a file declares, so that a wrong one does harm."""

    def side_effects(self, nodes: Sequence[Node]) -> Mapping[int, Sequence[int]]:
        """By position, the nodes whose side effects a node relies on, where no edge shows it."""
        return {}

    def inside_loops(self, graph: Graph) -> Collection[str]:
        """The tensors that have a value for each iteration of a loop, and so cannot be cut at."""
        return ()
