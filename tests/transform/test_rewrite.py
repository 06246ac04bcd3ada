import json

import numpy as np
import pytest
from click.testing import CliRunner

import schemagraph as sg
from schemagraph.cli import main
from schemagraph.transform.builder import Builder
from schemagraph.transform.matching import builtin
from schemagraph.transform.matching.patterns import op, tensor
from tests.support import graph_of
from tests.transform.models import blocks, gelu, layer_norm, scope
from tests.transform.running import floats, ops, opset_of, run

X = floats(3, 4)
GATES = scope("one/", "two/", op="Gate", custom_attributes={"steep": True, "slope": 1.5})


@pytest.fixture(scope="module")
def graph():
    return blocks()


@pytest.fixture(scope="module")
def encoder():
    @sg.program(x=sg.spec(["n", 4]), opset=11)
    def net(b, x):
        x = layer_norm(b, gelu(b, layer_norm(b, x)), bias=None)
        return {"y": b.softmax(b.unsqueeze(x, axes=[0]))}

    return net


def output_shapes(graph):
    result = sg.infer_shapes(graph)
    assert not result.errors
    return {name: (result.tensors[name].dtype, result.tensors[name].shape) for name in result.outputs}


def test_fusing_raises_the_opset_and_keeps_the_meaning(encoder):
    fused = sg.replace(encoder, sg.match(encoder, builtin("layer_norm")))
    assert (opset_of(fused), ops(fused).count("LayerNormalization")) == (17, 2)
    fused = sg.replace(fused, sg.match(fused, builtin("gelu")))
    assert (opset_of(fused), ops(fused)[:3]) == (20, ["LayerNormalization", "Gelu", "LayerNormalization"])
    assert len(fused.constants) == 2
    np.testing.assert_allclose(run(fused, x=X), run(encoder, x=X), atol=1e-6)


def test_an_op_of_another_domain(encoder):
    fused = sg.replace(encoder, sg.match(encoder, builtin("gelu")), "com.microsoft.Gelu")
    assert dict(fused.opsets) == {"": 11, "com.microsoft": 1}
    np.testing.assert_allclose(run(fused, x=X), run(encoder, x=X), atol=1e-6)


def test_a_custom_op_keeps_the_shapes_and_the_origin(graph):
    changed = sg.replace(graph, sg.match(graph, GATES))
    first = changed.nodes[0]
    assert (ops(changed)[:2], first.domain, dict(changed.opsets)["custom"]) == (["Gate"] * 2, "custom", 1)
    assert (first.inputs, first.outputs) == (("x",), ("one/mul",))
    assert first.attributes == (sg.Attribute.of("steep", 1), sg.Attribute.of("slope", 1.5))
    assert output_shapes(changed) == output_shapes(graph)
    assert "made from Sigmoid 'one/sigmoid' (ONNX), Mul 'one/mul'" in str(sg.validate(changed).warnings[0])
    again = sg.replace(changed, sg.match(changed, scope(".*/gate", op="Both")))
    assert [each.node_id for each in again.nodes[0].origin] == [node.name for node in graph.nodes[:4]]


def test_computed_dims_survive_a_custom_op_at_the_output():
    graph = graph_of("g (float[n, ?] x) => (float[a, b] z) { y = Neg(x) z = Concat<axis = 0>(x, y) }")
    changed = sg.replace(graph, sg.match(graph, scope("y|z", op="Both")))
    assert output_shapes(changed) == {"z": ("float32", ("2 * n", "x_1"))}


def test_builder_code(graph):
    def swish(b, match, x):
        return None if match.scope == "two/" else x / (1 + b.exp(-x))

    changed = sg.replace(graph, sg.match(graph, GATES), swish)
    assert [node.name for node in changed.nodes[:5]] == [
        "one/neg",
        "one/exp",
        "one/add",
        "one/div",
        "two/sigmoid",
    ]
    np.testing.assert_allclose(run(changed, x=X), run(graph, x=X), rtol=1e-4)


def test_removing_neighbouring_matches_up_to_the_output(graph):
    matches = sg.match(graph, scope("one/", "two/", "softmax"))
    changed = sg.replace(graph, matches[::-1], lambda b, match, x: x)
    assert (ops(changed), changed.outputs[0].name) == (["MatMul", "Add", "Identity"], "softmax")
    np.testing.assert_allclose(run(changed, x=X), X @ np.arange(8).reshape(4, 2) + [1, 2], rtol=1e-5)


def test_a_member_that_others_need_is_kept():
    graph = graph_of("g (float[n] x) => (float[n] b, float[n] c) { a = Neg(x) b = Abs(a) c = Relu(a) }")
    changed = sg.replace(graph, [])
    assert changed == graph
    [match] = sg.match(graph, scope("a|b"))
    changed = sg.replace(graph, match.replace(outputs=match.outputs[1:]), "Abs")
    assert [(node.op, *node.inputs) for node in changed.nodes] == [("Neg", "x"), ("Abs", "x"), ("Relu", "a")]


def test_a_nested_graph_follows_a_replacement():
    @sg.program(x=sg.spec(["n", 4]))
    def net(b, x):
        y = b.relu(x)
        return b.cond(b.dim(x, 0) > 1, lambda: y + 1, lambda: y)

    changed = sg.replace(net, sg.match(net, op("Relu", tensor("x"))), lambda b, match, x: x)
    np.testing.assert_allclose(run(changed, x=X), X + 1)


@pytest.mark.parametrize(
    ("config", "by", "message"),
    [
        (scope("one/"), None, "names no `op`"),
        (scope("one/"), "Transpose", r"change 'one/mul' from float32 \[n, 4\] to float32 \[4, n\]"),
        (scope("one/"), "IsNaN", "to bool"),
        (scope("one/"), "MatMul", "made from Sigmoid 'one/sigmoid'"),
        (scope("one/"), lambda b, match, x: (x, x), "must return 1"),
        (scope("one/", "one/mul"), "Gate", "overlap"),
        (scope("one/sigmoid|two/sigmoid"), "Gate", "cycle"),
    ],
)
def test_refusals(graph, config, by, message):
    with pytest.raises(sg.SchemaGraphError, match=message):
        sg.replace(graph, sg.match(graph, config), by)


def test_extracted_parts_compute_the_whole(graph):
    parts = [sg.extract(graph, each) for each in sg.match(graph, scope("one|two", "head|softmax"))]
    assert [(len(part.inputs), len(part.constants)) for part in parts] == [(1, 0), (1, 2)]
    np.testing.assert_array_equal(run(parts[1], **{"two/mul": run(parts[0], x=X)}), run(graph, x=X))


@pytest.fixture(scope="module")
def scaler():
    @sg.program(x=sg.spec(["n", 4]), gain=sg.spec(["n"]), opset=18)
    def net(b, x, gain):
        return {"y": x * b.reduce_sum(gain) * 2, "peak": b.reduce_max(x, axes=[1])}

    return net


def test_splicing_into_the_middle(graph, scaler):
    spliced = sg.splice(graph, scaler, prefix="s", inputs={"x": "two/mul"}, outputs={"y": "two/mul"})
    assert [(info.name, info.shape) for info in spliced.inputs] == [("x", ("n", 4)), ("s/gain", ("s_n",))]
    assert ([info.name for info in spliced.outputs], opset_of(spliced)) == (["softmax", "s/peak"], 18)
    assert spliced.node("s/mul").origin[0].node_id == "mul"
    np.testing.assert_allclose(run(spliced, x=X, **{"s/gain": np.float32([0.5])})[0], run(graph, x=X))
    assert run(spliced, x=X, **{"s/gain": np.float32([0])})[0][:, 0] == pytest.approx(1 / (1 + np.e))


def test_splicing_a_graph_with_branches_twice():
    @sg.program(x=sg.spec(["n", 4]))
    def step(b, x):
        return {"y": b.cond(b.dim(x, 0) > 1, lambda: x + 1, lambda: x)}

    graph = step
    for _ in range(2):
        graph = sg.splice(graph, step, prefix="next", inputs={"x": "y"}, outputs={"y": "y"})
    np.testing.assert_allclose(run(graph, x=X), X + 3, rtol=1e-5)


@pytest.mark.parametrize(
    ("inputs", "outputs", "message"),
    [
        ({"x": "two/mul"}, {"y": "one/mul"}, "cycle"),
        ({"x": "x"}, {"peak": "one/mul"}, "would change"),
        ({"x": "softmax"}, {}, r"is float32 \[n, 4\], but 'softmax'"),
        ({"gian": "x"}, {}, "did you mean 'gain'"),
        ({"x": "nowhere"}, {}, "no tensor 'nowhere'"),
    ],
)
def test_splices_that_do_not_fit(graph, scaler, inputs, outputs, message):
    with pytest.raises(sg.GraphError, match=message):
        sg.splice(graph, scaler, prefix="s", inputs=inputs, outputs=outputs)


FLOAT = "attr { key: 'T' value { type: DT_FLOAT } }"
GRAPH_DEF = f"""
node {{ name: 'x' op: 'Placeholder' attr {{ key: 'dtype' value {{ type: DT_FLOAT }} }}
        attr {{ key: 'shape' value {{ shape {{ dim {{ size: -1 }} dim {{ size: 4 }} }} }} }} }}
node {{ name: 'ready' op: 'NoOp' }}
node {{ name: 'unit/b' op: 'Relu' input: 'unit/a' {FLOAT} }}
node {{ name: 'unit/a' op: 'Neg' input: 'x' input: '^ready' {FLOAT} }}
node {{ name: 'out' op: 'Tanh' input: 'unit/b' input: '^unit/a' {FLOAT} }}
"""


@pytest.fixture
def tensorflow(tmp_path):
    (path := tmp_path / "graph.pbtxt").write_text(GRAPH_DEF)
    return sg.load(path)


def wires(graph):
    return [(node.name, node.op, *node.inputs, *node.control_inputs) for node in graph.nodes]


def test_tensorflow_keeps_names_and_control_inputs(tensorflow, tmp_path):
    changed = sg.replace(tensorflow, sg.match(tensorflow, scope("unit/", op="Unit")))
    assert wires(changed)[1:] == [("unit/b", "Unit", "x:0", "ready"), ("out", "Tanh", "unit/b:0", "unit/b")]
    assert output_shapes(changed) == output_shapes(tensorflow) == {"out:0": ("float32", ("x_0_0", 4))}
    sg.save(changed, tmp_path / "changed.pb")
    assert wires(sg.load(tmp_path / "changed.pb")) == wires(changed)


def test_building_on_a_tensorflow_graph(tensorflow):
    b = Builder(tensorflow)
    out = b.value("out:0")
    b.replace_uses(out, b.op("Mul", out, 2.0, T=np.float32))
    changed = b.finish()
    assert wires(changed)[-2:] == [("mul/y", "Const"), ("out", "Mul", "out/before:0", "mul/y:0")]
    assert output_shapes(changed) == output_shapes(tensorflow)
    with pytest.raises(sg.GraphError, match=r"use `b\.op`"):
        b.relu(out)


def test_splicing_tensorflow_graphs(tensorflow):
    twice = sg.splice(tensorflow, tensorflow, prefix="again", inputs={"x:0": "out:0"})
    assert wires(twice)[-1] == ("again/out", "Tanh", "again/unit/b:0", "again/unit/a")
    assert list(output_shapes(twice)) == ["out:0", "again/out:0"]


def test_tflite_gets_a_custom_op():
    graph = sg.Graph(
        framework="tflite",
        inputs=[sg.TensorInfo("x", "float32", (1, 4))],
        outputs=[sg.TensorInfo("z")],
        nodes=[sg.Node("gate", "LOGISTIC", ("x",), ("y",)), sg.Node("mul", "MUL", ("x", "y"), ("z",))],
    )
    x = tensor("x")
    changed = sg.replace(graph, sg.match(graph, op("LOGISTIC", x) * x), "Swish")
    assert [(node.domain, node.op) for node in changed.nodes] == [("custom", "Swish")]
    assert output_shapes(changed) == {"z": ("float32", (1, 4))}


def test_the_command(graph, encoder, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    sg.save(graph, "gates.onnx")
    sg.save(encoder, "encoder.onnx")
    (tmp_path / "c.json").write_text(json.dumps([GATES, scope("none/") | {"id": "Absent"}]))

    def invoke(line):
        return CliRunner().invoke(main, ["match", *line.split()])

    text = invoke("gates.onnx --config c.json").stdout
    assert "to one/sigmoid[0], one/mul[0]" in text
    assert "no match for Absent at 'none/'" in text
    listed = json.loads(invoke("gates.onnx --config c.json --format json").stdout)["matches"]
    assert listed[0]["nodeIds"] == ["one/sigmoid", "one/mul"]
    assert invoke("gates.onnx --config c.json --id Absent").exit_code == 1
    assert invoke("gates.onnx --config c.json --extract part.onnx").exit_code == 2
    assert invoke("gates.onnx --config c.json --extract part.onnx --index 1").exit_code == 0
    assert ops(sg.load("part.onnx")) == ["Sigmoid", "Mul"]
    assert invoke("encoder.onnx --pattern gelu --pattern layer_norm --replace encoder.onnx").exit_code == 0
    np.testing.assert_allclose(run(sg.load("encoder.onnx"), x=X), run(encoder, x=X), atol=1e-6)
