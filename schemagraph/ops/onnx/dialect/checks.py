"""What onnxruntime refuses when it loads a model."""

from schemagraph.ir.codes import Code
from schemagraph.ir.graph import Node
from schemagraph.ops.checks import Checks, ConstantRules, ModelUnderCheck
from schemagraph.ops.onnx.dialect.loading import check_loading
from schemagraph.ops.onnx.dialect.static_shapes import check_folded_shapes, check_nested_shapes


class OnnxChecks(Checks):
    constants = ConstantRules(may_be_opaque=False, checked_if_unused=False)
    checks_function_declarations = False
    fatal_in_uncalled_functions = frozenset(
        {Code.INPUT_COUNT, Code.OUTPUT_COUNT, Code.DANGLING_OUTPUT, Code.CYCLE}
    )
    may_drop_untaken_branches = True

    def needs_unique_name(self, node: Node) -> bool:
        return node.op != "Constant"  # It becomes an initializer before the runtime compares names.

    def check_model(self, model: ModelUnderCheck) -> None:
        check_loading(model.subgraphs, model.findings)
        check_nested_shapes(model)
        check_folded_shapes(model)
