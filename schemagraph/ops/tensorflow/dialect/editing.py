"""How TensorFlow graphs are edited."""

from collections.abc import Collection, Iterable, Sequence

from schemagraph.ir.constant import Constant
from schemagraph.ir.graph import Attribute, AttributeKind, Graph, Node
from schemagraph.ir.types import DataType
from schemagraph.ops.editing import EditingConventions
from schemagraph.ops.tensorflow.dialect.conventions import ENTER_OPS, EXIT_OPS


class TensorFlowEditing(EditingConventions):
    names_tensors_after_nodes = True
    identity_op = "Identity"

    def spellings(self, name: str) -> Sequence[str]:
        """A SavedModel's inputs and outputs have no output index, and every other tensor has one."""
        return name, f"{name}:0", name.removesuffix(":0")

    def reserved_names(self, graph: Graph) -> Iterable[str]:
        """Each input is a Placeholder node in the file."""
        return (info.name.removesuffix(":0") for info in graph.inputs)

    def identity_attributes(self, dtype: DataType | None) -> tuple[Attribute, ...]:
        return (Attribute.of("T", dtype, AttributeKind.DTYPE),)

    def constant_node(self, constant: Constant) -> Node:
        attributes = Attribute.of("dtype", constant.dtype), Attribute.of("value", constant)
        return Node(op="Const", attributes=attributes)

    def inlined(self, nodes: Sequence[Node]) -> Sequence[Node]:
        """Loops whose frames have one name are one loop, so each frame takes its first Enter's name."""
        frames: dict[str, str] = {}

        def in_own_frame(node: Node) -> Node:
            frame = Attribute.of("frame_name", frames.setdefault(node.attribute("frame_name"), node.name))
            others = (each for each in node.attributes if each.name != frame.name)
            return node._replace(attributes=(*others, frame))

        return [in_own_frame(node) if node.op in ENTER_OPS else node for node in nodes]

    def inside_loops(self, graph: Graph) -> Collection[str]:
        """The tensors between a TensorFlow 1 loop's Enter and Exit nodes."""
        if not any(node.op in ENTER_OPS for node in graph.nodes):
            return ()
        depths: dict[str, int] = {}
        for node in graph.topological_order():
            around = max((depths.get(name, 0) for name in (*node.inputs, *node.control_inputs)), default=0)
            depth = around + (node.op in ENTER_OPS) - (node.op in EXIT_OPS)
            depths.update(dict.fromkeys((node.name, *node.outputs), depth))
        return {name for name, depth in depths.items() if depth > 0}
