"""How onnxruntime reads a graph's inputs, constants and declared types."""

from schemagraph.ir.graph import Graph, Node
from schemagraph.ir.types import TensorInfo
from schemagraph.ops.onnx.dialect.versions import has_overridable_defaults
from schemagraph.ops.semantics import DtypeTest, Semantics


class OnnxSemantics(Semantics):
    constant_nodes_are_initializers = True
    expects_sorted_nodes = True  # The spec does. Runtimes do not insist.
    requires_output_names = True

    def optional_inputs(self, graph: Graph) -> list[TensorInfo]:
        has_value = {each.name for each in graph.constants} if has_overridable_defaults(graph) else ()
        return [info for info in graph.inputs if info.name in has_value]

    def dtype_test(self, graph: Graph, is_outermost: bool) -> DtypeTest:
        """onnxruntime checks one declaration of each tensor, and none of a constant."""
        constants = {name for node in filter(_is_constant, graph.nodes) for name in node.outputs}
        constants.update(each.name for each in graph.constants)
        # Of several declarations, it takes an input's, or else an output's, or else the last.
        checked = {
            info.name: info
            for info in (*graph.annotations, *reversed(graph.outputs), *reversed(graph.inputs))
            if info.name not in constants and (not is_outermost or info.name in graph.connectivity.producers)
        }
        return lambda declared, inferred: declared is checked.get(declared.name)


def _is_constant(node: Node) -> bool:
    return node.op == "Constant" and not node.domain
