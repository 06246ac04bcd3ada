"""Whole models that are odd in some way: each has errors exactly if onnxruntime, with its default options, fails."""

import numpy as np
import onnx
import pytest
from onnx import helper

import schemagraph as sg
from schemagraph.formats.onnx.writer import onnx_bytes
from tests.support import codes, run_as_users_do

FEED = {"x": np.ones((2, 4), np.float32), "c": np.array(True)}


def model(nodes, declared="", outputs="y", opsets='"": 21', after="", change=None):
    text = f"g (float[n, 4] x, bool c) => ({outputs}) <{declared}> {{ {nodes} }} {after}"
    made = onnx.parser.parse_model(f"<ir_version: 10, opset_import: [{opsets}]> {text}")
    if change:
        change(made)
    return made


def calling(body, output="b", imports='"": 21', opsets='"": 21, "my": 1', **options):
    function = f'<domain: "my", opset_import: [{imports}]> f (a) => ({output}) {body}'
    return model("y = my.f(x)", opsets=opsets, after=function, **options)


def branching(branch, test="c", taken=True):
    arms = [f"t () => {branch}", "e () => (other) { other = Neg(x) }"]
    then, otherwise = arms if taken else arms[::-1]
    nodes = f"r = Neg(x)  y = If({test}) <then_branch = {then}, else_branch = {otherwise}>"
    return model(nodes, "float[4] w = {1, 2, 3, 4}, bool yes = {1}, int64[1] last = {1}")


def looping(inputs, outputs="again, new"):
    body = f"b ({inputs}) => ({outputs}) {{ again = Identity(going)  new = Neg(old) }}"
    return model(f"y = Loop(two, c, x) <body = {body}>", "int64 two = {2}")


def scanning(row, attributes=""):
    return model(
        f"y = Scan(x) <num_scan_inputs = 1 {attributes}, body = b ({row} row) => (o) {{ o = Neg(row) }}>"
    )


def annotating(name, dtype, shape):
    info = helper.make_tensor_value_info(name, dtype, shape)
    return model(TWO_STEPS, WEIGHT, change=lambda made: made.graph.value_info.append(info))


def constant(*values):
    return f"s = Constant<value_ints = {list(values)}>() "


RELU, GELU, RESHAPE = "y = Relu(x)", "y = com.microsoft.Gelu(x)", "y = Reshape(x, s)"
TWO_STEPS, WEIGHT = "t = Add(x, w)  y = Neg(t)", "float[4] w = {1, 2, 3, 4}"
BY_SHAPE = "t = Relu(x)  u = Neg(t)  s = Shape(u)  y = Reshape(x, s)"

RUNS = {
    "a contrib domain that is not imported": model(GELU),
    "ai.onnx.ml that is not imported": model("y = ai.onnx.ml.Binarizer(x)"),
    "a default domain that is not imported": model(RELU, opsets='"com.microsoft": 1'),
    "a function at a compatible opset": calling("{ b = Relu(a) }", imports='"": 13'),
    "a wrong dtype in a function": calling("<int64[n, 4] t> { t = Relu(a)  b = Neg(t) }"),
    "a wrong dtype on an initializer": annotating("w", 7, [4]),
    "a wrong dtype on an input": annotating("x", 7, ["n", 4]),
    "a wrong dtype on a Constant": model("w = Constant<value_float = 1.0>()  y = Add(x, w)", "int64 w"),
    "a wrong dtype before a right one": model(TWO_STEPS, f"{WEIGHT}, int64[n, 4] t, float[n, 4] t"),
    "a wrong dtype on an input that is an output": model(RELU, outputs="int64[n, 4] x"),
    "a stale shape that nothing reads": annotating("t", 1, [1, 4]),
    "a stale shape that contradicts a fixed one": model(BY_SHAPE, "float[2, 5] t"),
    "two Constants of one name": model(constant(3, 3) + RESHAPE + constant(-1, 2)),
    "a Constant over an initializer": model(constant(-1, 2) + RESHAPE, "int64[2] s = {3, 3}"),
    "a Constant node with another node's name": model("[a] t = Constant<value_float = 1.0>()  [a] y = Add(x, t)"),
    "a branch that returns its own initializer": branching("(a) <float[1] a = {1}> {}"),
    "a stale shape on a branch's output": branching("(float[n, 5] a) { a = Relu(x) }"),
    "an unfit branch that loading does not notice": branching("(a) <int64[1] s = {7}> { a = Reshape(w, s) }", taken=False),
    "a bad mode in a branch that a constant rules out": branching('(a) <int64[4] p = {0, 0, 0, 0}> { a = Pad<mode = "other">(x, p) }', "yes", False),
    "a stale shape on a loop's state": looping("int64 i, bool going, float[1, 4] old"),
    "a loop that hands back its own inputs": looping("int64 i, bool going, old", "going, old"),
}  # fmt: skip

FAILS = {
    "no IR version": ("MISSING_VERSION", model(RELU, change=lambda made: made.ClearField("ir_version"))),
    "no opset": ("MISSING_VERSION", model(RELU, change=lambda made: made.ClearField("opset_import"))),
    "a custom domain that is not imported": ("MISSING_VERSION", model("y = acme.Op(x)")),
    "a function's domain that is not imported": ("MISSING_VERSION", calling("{ b = Relu(a) }", opsets='"": 21')),
    "a domain that a function does not import": ("MISSING_VERSION", calling("{ b = com.microsoft.Gelu(a) }")),
    "a function with no opset": ("MISSING_VERSION", calling("{ b = Relu(a) }", change=lambda made: made.functions[0].ClearField("opset_import"))),
    "a function at an incompatible opset": ("INPUT_COUNT", calling("{ b = Unsqueeze<axes = [0]>(a) }", imports='"": 11')),
    "a function that hands back its input": ("DANGLING_OUTPUT", calling("{ b = Relu(a) }", output="a")),
    "a wrong inner dtype": ("OUTPUT_TYPE_MISMATCH", annotating("t", 7, ["n", 4])),
    "no inner dtype": ("OUTPUT_TYPE_MISMATCH", annotating("t", 0, ["n", 4])),
    "a wrong container": ("OUTPUT_TYPE_MISMATCH", model(TWO_STEPS, f"{WEIGHT}, seq(float[n, 4]) t")),
    "a wrong item dtype": ("OUTPUT_TYPE_MISMATCH", model("y = SequenceConstruct(x)", outputs="seq(int64[n, 4]) y")),
    "a tensor that is an optional": ("OUTPUT_TYPE_MISMATCH", model("y = Optional(x)", outputs="float[n, 4] y")),
    "a stale shape that Shape reads": ("FATAL_ANNOTATION", model(BY_SHAPE, "float[1, 4] u")),
    "a stale shape before a Shape": ("FATAL_ANNOTATION", model(BY_SHAPE, "float[1, 4] t")),
    "a last Constant that does not fit": ("ILLEGAL_SIZE", model(constant(-1, 2) + constant(1, 4) + RESHAPE)),
    "two Constants of other shapes": ("DUPLICATE_PRODUCER", model(constant(3, 3) + constant(-1, 2, 1) + RESHAPE)),
    "two initializers of other shapes": ("DUPLICATE_NAME", model(RESHAPE, "int64[1] s = {3}, int64[2] s = {-1, 2}")),
    "an output that is left empty": ("OUTPUT_COUNT", model(f"{RELU} t = Neg(x)", change=lambda made: made.graph.node[1].output.__setitem__(0, ""))),
    "a branch that returns an outer node's output": ("DANGLING_OUTPUT", branching("(r) {}")),
    "a branch that returns an outer initializer": ("DANGLING_OUTPUT", branching("(w) {}")),
    "a wrong dtype on a branch's output": ("OUTPUT_TYPE_MISMATCH", branching("(int64[n, 4] a) { a = Relu(x) }")),
    "a wrong dtype on a captured tensor": ("OUTPUT_TYPE_MISMATCH", branching("(a) <int64[n, 4] r> { a = Relu(r) }")),
    "a wrong dtype in a dead branch": ("OUTPUT_TYPE_MISMATCH", branching("(int64[n, 4] a) { a = Relu(x) }", "yes", False)),
    "a dead branch of another dtype": ("DTYPE_MISMATCH", branching("(a) { a = Shape(x) }", "yes", False)),
    "an unfit branch that loading notices": ("BROADCAST_MISMATCH", branching("(a) <float[3] v = {1, 2, 3}> { a = Add(x, v) }", taken=False)),
    "an unfit dead branch": ("BROADCAST_MISMATCH", branching("(a) <float[3] v = {1, 2, 3}> { a = Add(x, v) }", "yes", False)),
    "a dead branch that an outer constant makes unfit": ("SHAPE_MISMATCH", branching("(a) { a = Squeeze(x, last) }", "yes", False)),
    "a counter with no shape": ("BAD_ATTRIBUTE", looping("i, going, old")),
    "a counter of the wrong dtype": ("OUTPUT_TYPE_MISMATCH", looping("int32 i, bool going, old")),
    "a state of the wrong dtype": ("OUTPUT_TYPE_MISMATCH", looping("int64 i, bool going, int64[n, 4] old")),
    "a condition that is no bool": ("DTYPE_MISMATCH", looping("int64 i, bool going, old", "i, new")),
    "a scanned row of the wrong size": ("FATAL_ANNOTATION", scanning("float[5]")),
    "a scanned row of the wrong rank": ("FATAL_ANNOTATION", scanning("float[n, 4]")),
    "a direction of 2": ("BAD_ATTRIBUTE", scanning("float[4]", ", scan_output_directions = [2]")),
}  # fmt: skip


@pytest.mark.parametrize("name", RUNS)
def test_what_runs_has_no_errors_and_keeps_its_shapes(name):
    [[output]] = run_as_users_do(RUNS[name], FEED)
    graph = sg.load(RUNS[name])
    assert not sg.validate(graph).errors and not sg.validate(graph, dims={"n": 2}).errors
    shape = sg.infer_shapes(graph, {"n": 2}).tensors[graph.outputs[0].name].shape
    assert shape == output.shape or "own initializer" in name


@pytest.mark.parametrize("name", FAILS)
def test_what_fails_has_an_error(name):
    code, made = FAILS[name]
    assert run_as_users_do(made, FEED) == [None]
    assert code in dict(map(reversed, codes(sg.validate(sg.load(made), dims={"n": 2}).errors)))


def test_a_stale_shape_that_the_runtime_believes_is_a_constraint_until_it_is_saved(tmp_path):
    graph = sg.load(FAILS["a stale shape that Shape reads"][1])
    assert [each.expr for each in sg.validate(graph).constraints] == ["n == 1"]
    sg.save(graph, tmp_path / "g.onnx")
    assert sg.validate(tmp_path / "g.onnx").constraints == ()
    assert run_as_users_do(onnx.load(tmp_path / "g.onnx"), FEED) != [None]


def test_a_missing_ir_version_survives_a_stored_graph_and_is_mended_in_onnx(tmp_path):
    sg.save(sg.load(FAILS["no IR version"][1]), tmp_path / "g.sgpb")
    graph = sg.load(tmp_path / "g.sgpb")
    assert not sg.validate(graph).ok
    assert run_as_users_do(onnx.load_from_string(onnx_bytes(graph)), FEED) != [None]


def test_damaged_extra_fields_are_a_format_error():
    graph = sg.load(model(RELU))
    damaged_output = graph.outputs[0]._replace(extra=b"\xff")
    for damaged in (graph.replace(file_extra=b"\xff"), graph.replace(outputs=[damaged_output])):
        with pytest.raises(sg.FormatError, match="`extra` fields"):
            sg.validate(damaged)
