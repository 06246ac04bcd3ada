"""How LiteRT reads the types that a file stores on its tensors."""

from collections.abc import Mapping

from schemagraph.ir.constant import Constant
from schemagraph.ir.graph import Graph, Node
from schemagraph.ir.types import Quantization, TensorInfo
from schemagraph.ops.semantics import DtypeTest, Semantics
from schemagraph.ops.tflite.outputs import RETYPING
from schemagraph.ops.tflite.schema import WRITTEN_AT_RUN_TIME
from schemagraph.ops.types import TensorType
from schemagraph.ops.view import View


class TfliteSemantics(Semantics):
    def dtype_test(self, graph: Graph, is_outermost: bool) -> DtypeTest:
        """It is up to the kernel that produces the tensor."""

        def is_refused(stored: TensorInfo, inferred: TensorType) -> bool:
            source = graph.connectivity.sources.get(stored.name)
            if not (source and stored.dtype and inferred.dtype):
                return False
            if source.node.op == "WHILE":  # It compares the tensors' sizes in bytes.
                return stored.dtype.bits != inferred.dtype.bits
            return source.node.op not in RETYPING

        return is_refused

    def is_variable(self, constant: Constant) -> bool:
        return constant.extra == WRITTEN_AT_RUN_TIME

    def follows_scales(
        self,
        node: Node,
        view: View,
        types: Mapping[str, TensorType],
        quantizations: Mapping[str, Quantization],
    ) -> bool:
        from schemagraph.ops.tflite.dialect.scales import follows_scales  # Only layers ask.

        return follows_scales(node, view, types, quantizations)
