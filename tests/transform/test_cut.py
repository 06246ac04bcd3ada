import numpy as np
import onnx
import onnxruntime
import pytest

import schemagraph as sg
from schemagraph.formats.onnx.writer import onnx_bytes
from tests.support import graph_of, onnx_model, run_all

NET = """g (float[n, w] x, float[n, 1] gain) => (float[n, out] y) <float[1] k = {3.0}> {
    doubled = Concat<axis = 1>(x, x)
    scaled = Mul(doubled, k)
    left, right = Split<axis = 1, num_outputs = 2>(scaled)
    total = Sub(left, right)
    y = Add(total, gain)
}"""


def cut(graph, **ends):
    return sg.cut(graph_of(graph) if isinstance(graph, str) else graph, sg.InfoDef.of(**ends))


def shapes(infos):
    return {info.name: info.shape for info in infos}


def names(records):
    return [each.name for each in records]


def run(graph, feeds):
    onnx.checker.check_model(data := onnx_bytes(graph), full_check=True)
    return onnxruntime.InferenceSession(data).run(None, feeds)


def test_outputs_alone_keep_only_what_they_need():
    part = cut(NET, outputs=["doubled"])
    assert (names(part.inputs), names(part.nodes), part.constants) == (["x"], ["doubled"], ())
    assert part.outputs[0][:3] == ("doubled", "float32", ("n", "2 * w"))


@pytest.mark.parametrize("middle", [["doubled"], ["scaled"], ["left", "right"], ["total"]])
def test_two_halves_compute_what_the_whole_does(middle):
    feeds = {"x": np.float32([[1, 2, 3], [4, 5, 6]]), "gain": np.float32([[7], [8]])}
    between = dict(zip(middle, run(cut(NET, outputs=middle), {"x": feeds["x"]})))
    second = cut(NET, inputs=[*middle, "gain"], outputs=["y"])
    assert np.array_equal(run(second, {**between, "gain": feeds["gain"]}), run(graph_of(NET), feeds))


def test_an_expression_becomes_a_symbol_of_its_own():
    part = cut(NET, inputs=["doubled", "scaled", "x"], outputs=["left"])
    assert shapes(part.inputs) == {
        "doubled": ("n", "doubled_1"),
        "scaled": ("n", "doubled_1"),
        "x": ("n", "w"),
    }
    actual = run_all(onnx.load_from_string(onnx_bytes(part)), {"n": 2, "doubled_1": 7, "w": 1})
    assert sg.infer_shapes(part, {"n": 2, "doubled_1": 7}).tensors["left"].shape == actual["left"].shape


def test_stale_annotations_do_not_reach_the_ends():
    text = "g (float[n] x) => (float[n] y) <int8[1] a, int8[1] b> { a = Neg(x) b = Abs(a) y = Exp(b) }"
    part = cut(text, inputs=["a"], outputs=["b"])
    assert [info[1:3] for info in (*part.inputs, *part.outputs)] == [("float32", ("n",))] * 2


def test_one_output_of_a_kept_node_can_be_fed():
    part = cut(NET, inputs=["scaled", "left"], outputs=["total"])
    assert sg.validate(part).ok
    assert run(part, {"scaled": np.float32([[1, 2]]), "left": np.float32([[10]])})[0] == 8


def test_a_constant_can_be_fed_and_a_default_need_not_be():
    assert (
        run(
            cut(NET, inputs=["doubled", "k"], outputs=["scaled"]),
            {"doubled": np.float32([[2]]), "k": np.float32([4])},
        )[0]
        == 8
    )
    text = "g (float[1] x, float[1] k = {3.0}) => (float[1] y) { y = Mul(x, k) }"
    assert run(cut(text, inputs=["x"], outputs=["y"]), {"x": np.float32([2])})[0] == 6


def test_captures_and_called_functions_stay():
    text = """g (float[n] x, bool c) => (float[n] y, float[n] z) {
        a = Neg(x)
        y = If(c) <then_branch = t () => (float[n] p) { p = local.outer(a) },
                   else_branch = e () => (float[n] q) { q = Abs(x) }>
        z = local.spare(x)
    }
    <domain: "local", opset_import: ["": 21]> inner (i) => (o) { o = Add(i, i) }
    <domain: "local", opset_import: ["local": 1]> outer (i) => (o) { o = local.inner(i) }
    <domain: "local", opset_import: ["": 21]> spare (i) => (o) { o = Exp(i) }"""
    part = cut(graph_of(text, local=1), outputs=["y"])
    assert (names(part.nodes), names(part.functions)) == (["a", "y"], ["inner", "outer"])
    assert run(part, {"x": np.float32([2]), "c": np.array(True)})[0] == -4


def test_a_hint_pins_a_named_dim_everywhere():
    part = cut(NET, inputs={"x": {0: 4}, "gain": {}}, outputs=["y"])
    assert shapes((*part.inputs, *part.outputs)) == {"x": (4, "w"), "gain": (4, 1), "y": (4, "out")}
    part = cut(NET, inputs={"scaled": {0: 2, 1: 6}, "gain": {}}, outputs=["total"])
    assert shapes((*part.inputs, *part.outputs)) == {"scaled": (2, 6), "gain": (2, 1), "total": (2, 3)}


@pytest.mark.parametrize(
    ("inputs", "output", "message"),
    [
        ([], "scalde", "no tensor 'scalde'; did you mean 'scaled'"),
        ([], "y:0", "no tensor 'y:0'"),
        (["total"], "y", "input 'gain' is needed but not listed: node 'y' reads it"),
        ({"gain": {1: 2}, "x": {}}, "y", "axis 1 of input 'gain' is fixed at 1"),
        ({"x": {2: 1}}, "total", r"\[n, w\], so it has no axis 2"),
        ({"x": {0: 1}, "gain": {0: 2}}, "y", "'n', which another hint pins to 1"),
        ({"x": {1: 3}, "scaled": {1: 5}}, "total", "axis 1 of input 'scaled' is fixed at 6"),
    ],
)
def test_requests_that_do_not_fit(inputs, output, message):
    with pytest.raises(sg.SchemaGraphError, match=message):
        cut(NET, inputs=inputs, outputs=[output])


def test_load_reads_an_info_file_under_the_graphs_naming(tmp_path):
    (path := tmp_path / "net.info").write_text('output { name: "scaled" }')
    assert names(sg.load(onnx_model(NET).SerializeToString(), info=path).outputs) == ["scaled"]


def test_pinning_is_giving_sizes():
    graph = graph_of("g (float[n, ?, ?] x, float[n] v, float[] u) => (float[n] y) { y = Neg(v) z = Abs(x) }")
    sizes = {"dims": {"x_1": 5}, "shapes": {"v": ["rows"], "u": [2, None]}}
    pinned = sg.pin(graph, **sizes)
    assert shapes(pinned.inputs) == {"x": ("rows", 5, None), "v": ("rows",), "u": (2, None)}
    assert shapes(pinned.outputs) == {"y": ("rows",)}
    assert sg.infer_shapes(pinned).to_proto().tensors == sg.infer_shapes(graph, **sizes).to_proto().tensors


def test_a_long_chain_does_not_recurse():
    nodes = [sg.Node(f"n{i}", "Neg", (f"t{i}",), (f"t{i + 1}",), version=21) for i in range(20_000)]
    graph = graph_of("g (float[n] t0) => (float[n] y) { y = Neg(t0) }").replace(nodes=nodes)
    assert len(cut(graph, inputs=["t5"], outputs=["t19999"]).nodes) == 19_994


def test_tflite_state_keeps_the_nodes_that_set_it():
    nodes = [
        sg.Node("once", "CALL_ONCE"),
        sg.Node("a", "VAR_HANDLE", (), ("a",)),
        sg.Node("b", "VAR_HANDLE", (), ("b",)),
        sg.Node("read", "READ_VARIABLE", ("a",), ("y",)),
        sg.Node("set a", "ASSIGN_VARIABLE", ("a", "x")),
        sg.Node("set b", "ASSIGN_VARIABLE", ("b", "x")),
    ]
    ends = {"inputs": [sg.TensorInfo("x", "float32")], "outputs": [sg.TensorInfo("y", "float32")]}
    part = cut(sg.Graph(framework="tflite", nodes=nodes, **ends), outputs=["y"])
    assert (names(part.nodes), names(part.inputs)) == (["once", "a", "read", "set a"], ["x"])
