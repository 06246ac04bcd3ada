"""Chosen cases. tests/recorded holds the rules to what the interpreter does with random ones."""

import pytest

import schemagraph as sg
from schemagraph.ops.dialect import dialect
from schemagraph.ops.tflite.schema import BUILTINS
from tests.ops.tflite.case import ints
from tests.ops.tflite.examples import FAULTS, SHAPES
from tests.recorded.records import read_records
from tests.support import codes, evaluate
from tests.tflite_models import Model

DETECTION = "TFLite_Detection_PostProcess"


def infer(case):
    return sg.infer_shapes(sg.load(case.serialize()))


def test_every_builtin_that_has_a_meaning_has_a_rule():
    rules = dialect(sg.Framework.TFLITE).rules
    lacking = {op for op in BUILTINS if ("", op) not in rules and not op.startswith("STABLEHLO")}
    assert lacking == {"CONCAT_EMBEDDINGS", "CUSTOM", "DELEGATE", "PLACEHOLDER_FOR_GREATER_OP_CODES"}


# The ops that have a rule and that LiteRT cannot run.
NEVER_RUN = {"CALL": "it has no kernel, and converters write WHILE, IF or STABLEHLO_COMPOSITE"}


def test_the_runtime_was_recorded_running_every_op_that_has_a_rule():
    lacking = {op for _, op in dialect(sg.Framework.TFLITE).rules if op in (*BUILTINS, DETECTION)}
    for record in read_records("tflite"):
        if record.outputs is not None and record.case.partition("/")[0] in lacking:
            lacking -= {node.op for graph in sg.load(record.model).walk() for node in graph.nodes}
    assert lacking == set(NEVER_RUN)


@pytest.mark.parametrize(("case", "shape"), SHAPES, ids=lambda case: getattr(case, "op", ""))
def test_shapes(case, shape):
    result = infer(case)
    assert (result.errors, result.tensors["y0"].shape) == ((), shape)


@pytest.mark.parametrize(("code", "case"), FAULTS, ids=lambda each: getattr(each, "op", each))
def test_faults(code, case):
    assert codes(sg.validate(case.serialize()).errors) == [("y0", code)]


def result_of(model, *outputs):
    model.outputs = outputs
    result = sg.infer_shapes(sg.load(model.serialize()))
    assert result.errors == result.warnings == ()
    return result


def first_dim(graph, x):
    return graph.op("GATHER", [graph.op("SHAPE", [x], dtype="int32", out_type="int32"), graph.constant(0)])


def test_sizes_are_followed_through_segments_and_fused_activations():
    model = Model()
    x = model.input("x", [None, None, 3])
    shape = model.op("SHAPE", [x], dtype="int32", out_type="int32")
    sizes = model.op("UNSORTED_SEGMENT_PROD", [shape, model.constant([0, 1, 0]), model.constant(2)])
    sizes = model.op("SUB", [sizes, model.constant([0, 4])], fused_activation_function="RELU")
    result = result_of(model, model.op("FILL", [sizes, model.constant(0)], "y"))
    assert result.tensors["y"].shape == ("3 * x_0", "max(x_1 - 4, 0)")


def test_quantised_values_are_not_added_as_integers():
    model = Model()
    four = model.constant(ints([4], "int8"), quantization=([0.5], [1], 0))
    size = model.op("CAST", [model.op("ADD", [four, four])], dtype="int32")
    assert result_of(model, model.op("FILL", [size, model.constant(0)], "y")).tensors["y"].shape == (None,)


def test_a_branch_on_a_size():
    model = Model()
    x, doubled, same = model.input("x", [None]), model.subgraph("doubled"), model.subgraph("same")
    doubled.outputs = [doubled.op("TILE", [doubled.input("x", [None]), doubled.constant([2])])]
    same.outputs = [same.input("x", [None])]
    test = model.op("LESS", [first_dim(model, x), model.constant(4)], dtype="bool")
    y = model.op("IF", [test, x], "y", dtype="float32", then_subgraph_index=doubled, else_subgraph_index=same)
    [dim] = result_of(model, y).tensors["y"].shape
    assert [evaluate(dim, {"x_0": size}) for size in (3, 4)] == [6, 4]


def test_a_loop_that_grows_a_tensor():
    model = Model()
    condition, body = model.subgraph("condition"), model.subgraph("body")
    for graph in (condition, body):
        graph.input("left", [], "int32"), graph.input("rows", [None, 2])
    condition.outputs = [condition.op("GREATER", [0, condition.constant(0)], dtype="bool")]
    body.outputs = [
        body.op("SUB", [0, body.constant(1)]),
        body.op("PAD", [1, body.constant([[0, 2], [0, 0]])]),
    ]
    x, outputs = model.input("x", [None, 2]), [model.tensor("left", [], "int32"), model.tensor("y")]
    model.operator(
        "WHILE", [first_dim(model, x), x], outputs, cond_subgraph_index=condition, body_subgraph_index=body
    )
    assert result_of(model, *outputs).tensors["y"].shape == ("3 * x_0", 2)


def test_a_subgraph_that_runs_itself_is_a_fault():
    model = Model()
    model.outputs = [model.op("CALL", [model.input("x", [1])], "y", subgraph=model)]
    assert codes(sg.validate(sg.load(model.serialize())).errors) == [("y", "CYCLE")]


def test_variables_and_tables():
    model = Model()
    handle = model.op("VAR_HANDLE", [], dtype="resource", shared_name="total")
    model.operator("ASSIGN_VARIABLE", [handle, model.input("x", [2, 3])], [])
    table = model.op("HASHTABLE", [], dtype="resource", key_dtype="string", value_dtype="int64")
    keys, default = model.input("words", [None], "string"), model.constant(ints([0], "int64"))
    value = model.op("READ_VARIABLE", [handle], "value", [2, 3], "float32")
    tensors = result_of(
        model, value, model.op("HASHTABLE_FIND", [table, keys, default], "ids", dtype="int64")
    ).tensors
    assert (tensors["value"].shape, tensors["ids"].shape) == ((2, 3), ("words_0",))


def test_a_size_that_is_cast_from_a_float_cancels():
    model = Model()
    size = model.op("CAST", [model.input("scale", [])], dtype="int32", out_data_type="int32")
    rest = model.op("SUB", [model.constant(20), size], dtype="int32")
    parts = [
        model.op("RANGE", [model.constant(0), each, model.constant(1)], dtype="int32")
        for each in (size, rest)
    ]
    y = model.op("CONCATENATION", parts, dtype="int32", axis=0, name="y")
    assert result_of(model, y).tensors["y"].shape == (20,)
