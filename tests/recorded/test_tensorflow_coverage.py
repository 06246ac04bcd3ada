"""The record must have met every TensorFlow op that has a rule."""

import schemagraph as sg
from schemagraph.ir.errors import Framework
from schemagraph.ops.dialect import dialect
from tests.recorded.records import read_records

UNRUNNABLE = {
    "PlaceholderV2": "removed from the runtime, and read as an input",
    "QuantizedDepthwiseConv2D": "has a kernel only with oneDNN",
    "QuantizedReluX": "has no kernel",
    "TopK": "its kernel asks for an attribute that the op lacks",
    "XlaCallModule": "runs a compiled module, which only an exporter can make",
    "_FusedBatchNormEx": "has a CPU kernel only with oneDNN",
    "_FusedConv3D": "has a kernel only with oneDNN",
    "_FusedDepthwiseConv2dNative": "has a kernel only with oneDNN",
}

INSIDE_LOOPS = {"Enter", "LoopCond", "NextIteration", "RefEnter", "RefNextIteration"}
"""Nothing can be fetched from inside a loop, so their outputs are compared once they have left it."""


def compared_ops(record):
    graph = sg.load(record.model)
    if any(info.name in record.outputs for info in graph.inputs):
        yield "Placeholder"
    for node in graph.nodes:
        if not node.outputs or node.op in INSIDE_LOOPS or not record.outputs.keys().isdisjoint(node.outputs):
            yield node.op


def test_every_op_with_a_rule_has_run():
    compared = set()
    for record in read_records("tensorflow"):
        if record.outputs is not None and record.case not in compared:
            compared.update(compared_ops(record))
    with_rules = {
        op
        for (_, op), rule in dialect(Framework.TENSORFLOW).rules.items()
        if rule.function.__module__.startswith("schemagraph.")
    }
    assert with_rules - compared == UNRUNNABLE.keys()
