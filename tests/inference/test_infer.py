import pickle
from itertools import pairwise

import pytest

import schemagraph as sg
from tests.support import assert_matches_runtime, codes, graph_of, infer, onnx_model

POSITIONS = """g (float[batch, seq, 2] x) => (float[] y)
    <float[4, 2] table = {1, 2, 3, 4, 5, 6, 7, 8}, int64 zero = {0}, int64 one = {1}> {
    shape = Shape(x)  length = Gather(shape, one)  positions = Range(zero, length, one)
    embedded = Gather(table, positions)  y = Add(x, embedded) }"""

SKIP = """g (float[1, 1, h] x) => (float[] y) <float[3] twice = {1, 1, 2}> {
    down = MaxPool<kernel_shape=[1], strides=[2]>(x)  lower = MaxPool<kernel_shape=[1], strides=[2]>(down)
    up = Resize(lower, "", twice)  y = Concat<axis=1>(down, up) }"""

CACHE = """g (float[b, past, 4] cache, float[b, seq, 4] x, float[b, total, 4] mask) => (float[] y) {
    joined = Concat<axis=1>(cache, x)  y = Concat<axis=2>(joined, mask) }"""


def constraints(result):
    return [tuple(each) for each in result.constraints]


def test_an_index_range_becomes_a_constraint_at_its_node():
    result = assert_matches_runtime(onnx_model(POSITIONS), {"batch": 2, "seq": 1}, {"batch": 1, "seq": 4})
    assert constraints(result) == [("seq <= 4", "embedded")]
    assert result.tensors["y"].shape == ("batch", "seq", 2)


def test_a_skip_connection_gives_a_periodic_constraint():
    result = assert_matches_runtime(onnx_model(SKIP), {"h": 3}, {"h": 8})
    assert constraints(result) == [("h % 4 == 0 or h % 4 == 3", "y")]


def test_only_the_tightest_minimum_size_is_kept():
    result = infer("""g (float[1, 1, h] x) => (float[] c) {
        a = MaxPool<kernel_shape=[2], strides=[2]>(x)  b = MaxPool<kernel_shape=[2], strides=[2]>(a)
        c = MaxPool<kernel_shape=[3]>(b) }""")
    assert constraints(result) == [("h >= 12", "c")]


def test_a_constraint_that_others_imply_is_dropped():
    result = infer("g (float[a] x, float[b] z) => (float[] y) { s = Add(x, z)  y = Add(s, x) }")
    assert constraints(result) == [("a == 1 or a == b or b == 1", "s")]
    assert result.tensors["y"].shape == ("max(a, b)",)


def test_equal_sizes_are_written_as_a_sum_while_inputs_keep_their_names():
    result = infer(CACHE)
    assert result.tensors["y"].shape == ("b", "past + seq", 8)
    assert result.tensors["mask"].shape == ("b", "total", 4)


def test_bind_equals_inferring_with_those_sizes():
    graph = graph_of(CACHE)
    for sizes in ({"b": 2}, {"past": 3, "seq": 2}, {"b": 1, "past": 0, "seq": 5, "total": 5}):
        bound, again = sg.infer_shapes(graph).bind(sizes), sg.infer_shapes(graph, dims=sizes)
        assert dict(bound.tensors) == dict(again.tensors)
        assert bound.constraints == again.constraints


def test_bind_names_the_node_and_the_nearest_legal_sizes():
    with pytest.raises(sg.SizeError, match=r"node 'y' .* h = 5; nearest legal: h = 4 or 7"):
        infer(SKIP).bind({"h": 5})
    with pytest.raises(sg.SizeError, match="node 'y'"):
        infer(CACHE).bind({"past": 0, "seq": 2, "total": 3})


@pytest.mark.parametrize("sizes", [{"dims": {"seq": 9}}, {"shapes": {"x": [1, 9, 2]}}])
def test_an_illegal_given_size_is_an_error_at_the_node_that_refuses_it(sizes):
    result = infer(POSITIONS, **sizes)
    assert codes(result.errors) == [("embedded", "ILLEGAL_SIZE")]
    assert result.errors[0].errors[0].reason.endswith("nearest legal: seq = 4")
    assert result.tensors["positions"].shape == (9,)


@pytest.mark.parametrize(
    ("sizes", "message"),
    [
        ({"dims": {"sek": 2}}, "did you mean 'seq'"),
        ({"dims": {"seq": -1}}, "whole number"),
        ({"dims": {"seq": 1.5}}, "whole number"),
        ({"shapes": {"x": [1, "224", 2]}}, "whole number"),
        ({"shapes": {"z": [1]}}, "there is no input 'z'"),
        ({"shapes": {"x": [1, 2]}}, "takes 3 sizes"),
        ({"shapes": {"x": [1, 2, 3]}}, "fixed at 2"),
        ({"shapes": {"x": [1, 2, 2]}, "dims": {"seq": 3}}, "makes it 2"),
    ],
)
def test_bad_sizes_are_refused(sizes, message):
    with pytest.raises(sg.SizeError, match=message):
        infer(POSITIONS, **sizes)


def test_a_shape_sets_its_named_dims_in_every_input():
    result = infer(CACHE, shapes={"x": [2, "n", None]})
    assert result.tensors["y"].shape == (2, "n + past", 8)


def test_a_reshape_that_freezes_an_input_is_pointed_out():
    result = infer("g (float[n, 6] x) => (float[] y) <int64[2] s = {1, 6}> { y = Reshape(x, s) }")
    assert constraints(result) == [("n == 1", "y")]
    assert codes(result.warnings) == [("y", "FROZEN_DIM")]


def test_each_data_dependent_size_is_its_own_bounded_symbol():
    result = infer(
        "g (float[n, 3] x, float[n, 3] z) => (int64[] a, int64[] b) { a = NonZero(x)  b = NonZero(z) }"
    )
    assert result.tensors["a"].shape != result.tensors["b"].shape
    assert [(each.node_id, each.at_most) for each in result.symbols[1:]] == [("a", "3 * n"), ("b", "3 * n")]
    assert result.bind({"n": 2}).symbols[0].at_most == "6"


def test_an_op_without_a_rule_says_so_and_the_pass_goes_on():
    text = "g (float[n, 3] x) => (float[] y, float[] z) { odd = acme.Odd(x)  y = Relu(odd)  z = Relu(x) }"
    result = sg.infer_shapes(graph_of(text, acme=1))
    assert (result.tensors["y"].shape, result.tensors["z"].shape) == (None, ("n", 3))
    assert [unknown[:2] for unknown in result.unknowns] == [("odd", "odd")]
    assert (codes(result.errors), codes(result.warnings)) == ([], [("odd", "UNCHECKED_OP")])


def test_claims_fill_in_only_behind_an_op_without_a_rule():
    text = """g (float[n, 3] x) => (float[] y) <float["2 * n", 5] odd, float[7, 7] y> {
        odd = acme.Odd(x)  y = Relu(odd) }"""
    result = sg.infer_shapes(graph_of(text, acme=1))
    assert [(each.shape, each.declared) for each in map(result.tensors.get, ("odd", "y"))] == [
        (("2 * n", 5), True),
        (("2 * n", 5), True),
    ]
    assert ("y", "STALE_ANNOTATION") in codes(result.warnings)


def test_independent_faults_are_all_found_once_and_known_shapes_stay():
    result = infer("""g (float[2, 3] x, int64[2] i) => (float[] after) {
        bad = MatMul(x, x)  after = Add(bad, x)  again = MatMul(x, x)  mixed = Add(x, i)
        fine = Relu(x)  fine = Neg(x)  lost = Relu(nowhere)  a = Neg(b)  b = Neg(a)  tail = Neg(b) }""")
    assert sorted(codes(result.errors)) == [
        ("a", "CYCLE"),
        ("again", "SHAPE_MISMATCH"),
        ("b", "CYCLE"),
        ("bad", "SHAPE_MISMATCH"),
        ("fine", "DUPLICATE_PRODUCER"),
        ("lost", "DANGLING_INPUT"),
        ("mixed", "DTYPE_MISMATCH"),
    ]
    assert result.tensors["fine"].shape == (2, 3)
    with pytest.raises(sg.InvalidGraphError) as raised:
        result.raise_for_errors()
    assert pickle.loads(pickle.dumps(raised.value)).errors == result.errors


def test_a_requirement_that_no_size_meets_does_not_spread():
    result = infer("""g (float[n] x, float[3] three, float[4] four) => (float[] y) {
        a = MatMul(x, three)  b = MatMul(x, four)  y = Concat<axis=0>(x, x) }""")
    assert [node for node, _ in codes(result.errors)] == ["b"]
    assert result.tensors["y"].shape == (6,)


def test_a_newer_opset_is_analysed_with_a_warning():
    result = infer("g (float[n] x) => (float[] y) { y = Relu(x)  z = Novel(x) }", opset=999)
    assert result.tensors["y"].shape == ("n",) and not result.errors
    assert [code for _, code in codes(result.warnings)] == ["NEWER_OPSET", "UNCHECKED_OP"]


def test_a_result_survives_the_wire_and_pickling_and_still_binds():
    result = infer(SKIP)
    for copy in (sg.InferenceResult.from_proto(result.to_proto()), pickle.loads(pickle.dumps(result))):
        assert copy == result
        assert copy.bind({"h": 8}).tensors["y"].shape == (1, 2, 4)


def test_huge_generated_tensors_allocate_nothing():
    result = infer("""g () => (float[] y) <int64[1] s = {1000000000000}, int64 zero = {0}, int64 one = {1}> {
        y = ConstantOfShape(s)  n = Squeeze(s)  r = Range(zero, n, one) }""")
    assert result.tensors["y"].shape == result.tensors["r"].shape == (10**12,)


def function_chain(depth, calls):
    def body(level):
        names = ["x", *map(str, range(calls))]
        op = ("Relu", "") if level == depth else (f"f{level + 1}", "local")
        nodes = [sg.Node("", op[0], (a,), (b,), (), op[1], 21) for a, b in pairwise(names)]
        return sg.Graph(
            inputs=[sg.TensorInfo("x", "float32", ("n",))], outputs=[sg.TensorInfo(names[-1])], nodes=nodes
        )

    functions = [sg.Function(f"f{level}", "local", "", body(level)) for level in range(1, depth + 1)]
    return body(0).replace(functions=functions)


def test_functions_that_expand_exponentially_are_inferred_once_each():
    assert sg.infer_shapes(function_chain(60, calls=2)).tensors["1"].shape == ("n",)


def test_functions_nested_past_the_limit_are_refused():
    with pytest.raises(sg.LimitError, match="deep"):
        sg.infer_shapes(function_chain(100, calls=1))


def test_a_path_bytes_or_a_message_will_do_for_a_graph(tmp_path):
    model = onnx_model(SKIP)
    (tmp_path / "m.onnx").write_bytes(model.SerializeToString())
    assert sg.infer_shapes(tmp_path / "m.onnx") == sg.infer_shapes(sg.load(model))
    assert sg.validate(model.SerializeToString()).ok


def test_a_claim_makes_no_constraint_and_no_error():
    graph = graph_of(
        "g (float[n, 4] x) => (float[] y) <float[1, 4] t> { t = acme.Odd(x)  y = Concat<axis = 1>(t, x) }",
        acme=1,
    )
    result, report = sg.infer_shapes(graph), sg.validate(graph, dims={"n": 2})
    assert (result.tensors["y"].shape, result.tensors["y"].declared, result.constraints) == (
        ("n", 8),
        True,
        (),
    )
    assert (report.ok, codes(report.warnings)) == (True, [("t", "UNCHECKED_OP"), ("y", "STALE_ANNOTATION")])
    assert result.bind({"n": 2}).tensors == sg.infer_shapes(graph, {"n": 2}).tensors


def test_a_claim_neither_meets_nor_breaks_a_target():
    graph = graph_of("g (float[2] x) => (float[] y) <float[2] t> { t = acme.Odd(x)  y = Neg(t) }", acme=1)
    report = sg.validate(graph, "static")
    assert report.ok and not report.target.fits
