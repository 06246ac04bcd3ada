"""How TFLite graphs are edited."""

from collections.abc import Mapping, Sequence

from schemagraph.ir.errors import Framework
from schemagraph.ir.graph import Attribute, Node
from schemagraph.ops.dialect import dialect
from schemagraph.ops.editing import CUSTOM_DOMAIN, EditingConventions

_FUSING_OPS = frozenset({"ADD", "SUB", "MUL", "DIV"})
_HANDLE_OPS = frozenset({"VAR_HANDLE", "HASHTABLE"})


class TfliteEditing(EditingConventions):
    op_version = 1

    def fused_activation(self, node: Node) -> Attribute | None:
        fused = (each for each in node.attributes if each.name == "fused_activation_function")
        return next((each for each in fused if node.op in _FUSING_OPS and each.value != "NONE"), None)

    def domain_of(self, op: str) -> str:
        known = dialect(Framework.TFLITE)
        return "" if ("", op) in known.signatures or ("", op) in known.rules else CUSTOM_DOMAIN

    def side_effects(self, nodes: Sequence[Node]) -> Mapping[int, Sequence[int]]:
        """For each node that opens a variable or a table, the nodes that set it.

        TFLite has no control inputs: such nodes have no outputs, and take effect by their place in the order.
        """
        by_handle: dict[str, list[int]] = {}
        for position, node in enumerate(nodes):
            if not node.outputs:
                by_handle.setdefault(node.inputs[0] if node.inputs else "", []).append(position)
        return {
            position: [writer for handle in ("", *node.outputs) for writer in by_handle.get(handle, ())]
            for position, node in enumerate(nodes)
            if node.op in _HANDLE_OPS
        }
