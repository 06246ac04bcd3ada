"""How LiteRT reads the types that a file stores on its tensors."""

from schemagraph.ir.graph import Graph
from schemagraph.ir.types import TensorInfo
from schemagraph.ops.semantics import DtypeTest, Semantics
from schemagraph.ops.tflite.outputs import RETYPING
from schemagraph.ops.types import TensorType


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
