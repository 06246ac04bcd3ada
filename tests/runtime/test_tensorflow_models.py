"""Whole graphs as TensorFlow writes them: read, inferred, written back and run."""

import keras
import numpy as np
import pytest
import tensorflow as tf
from google.protobuf import text_format
from tensorflow.python.framework.convert_to_constants import convert_variables_to_constants_v2

import schemagraph as sg
from schemagraph.transform.cut import subgraph
from schemagraph.transform.matching.patterns import op, tensor
from schemagraph.transform.pin import pin
from tests.runtime.tensorflow_oracle import assert_agrees, session_for, v1

RUNS = [{"n": 2, "t": 3}, {"n": 1, "t": 8}, {"n": 5, "t": 6}]
SHAPES = {"x:0": ["n", "t", 4]}


def by_size(x):
    return tf.cond(tf.shape(x)[1] > 5, lambda: x[:, :2], lambda: tf.concat([x, x], 1))


def needs_more_in_a_branch(x):
    def pooled():
        return tf.nn.max_pool1d(x, 5, 1, "VALID")

    return tf.cond(tf.shape(x)[1] >= 5, pooled, lambda: x)


def needs_more_when_the_data_says(x):
    rare = tf.cond(tf.reduce_min(x) < 0, lambda: tf.reduce_sum(x[:, 7], 1), lambda: tf.reduce_sum(x, [1, 2]))
    return rare[:, None] * x[:, 0]


def nested_branches(x):
    return tf.cond(tf.shape(x)[0] > 1, lambda: by_size(x), lambda: x[:, 1:])


def constant_branch(x):
    return tf.cond(tf.shape(x)[1] > 5, lambda: x[0], lambda: tf.constant(np.ones([9, 4], np.float32)))


def among_three(x):
    return tf.switch_case(tf.shape(x)[0] - 1, [lambda: x, lambda: x[:, ::2], lambda: tf.tile(x, [1, 3, 1])])


def scanned_twice(x):
    once = tf.scan(tf.add, tf.transpose(x, [1, 0, 2]))
    return tf.scan(lambda state, row: tf.tanh(state + row), once)


def mapped_twice(x):
    return tf.map_fn(lambda rows: tf.map_fn(lambda row: tf.concat([row, row], 0), rows), x)


def loop_in_a_branch(x):
    return tf.cond(tf.shape(x)[1] > 5, lambda: tf.map_fn(lambda rows: rows[5:], x), lambda: x)


def branch_in_a_loop(x):
    def body(index, total):
        return index + 1, tf.cond(index % 2 > 0, lambda: total + x[:, index], lambda: total * 2)

    return tf.while_loop(lambda index, _: index < tf.shape(x)[1], body, [0, x[:, 0]])[1]


def grown(x):
    def body(index, rows):
        return index + 1, tf.concat([rows, x[:, :1]], 1)

    open_shapes = [tf.TensorShape([]), tf.TensorShape([None, None, 4])]
    return tf.while_loop(lambda index, _: index < tf.shape(x)[0], body, [0, x], open_shapes)[1]


def grown_twice_over(x):
    def body(index, rows):
        return index + 2, tf.concat([rows, grown(x)[:, index : index + 1], grown(x)], 1)

    open_shapes = [tf.TensorShape([]), tf.TensorShape([None, None, 4])]
    return tf.while_loop(lambda index, _: index < tf.shape(x)[1] - 3, body, [0, x], open_shapes)[1]


def layers():
    return keras.Sequential(
        [
            keras.Input([None, 4]),
            keras.layers.Conv1D(8, 3, padding="causal", dilation_rate=2),
            keras.layers.Conv1DTranspose(8, 3, strides=2),
            keras.layers.GroupNormalization(2),
            keras.layers.Bidirectional(keras.layers.GRU(5, return_sequences=True)),
            keras.layers.LayerNormalization(),
            keras.layers.SimpleRNN(6),
            keras.layers.Dense(600),
            keras.layers.Dense(7),
        ]
    )


FUNCTIONS = [
    by_size, needs_more_in_a_branch, needs_more_when_the_data_says, nested_branches, constant_branch,
    among_three, scanned_twice, mapped_twice, loop_in_a_branch, branch_in_a_loop, grown, grown_twice_over,
]  # fmt: skip


def traced(function):
    spec = tf.TensorSpec([None, None, 4], name="x")
    return tf.function(lambda x: tf.identity(function(x), "y"), autograph=False).get_concrete_function(spec)


def graph_def_of(function, style):
    if style != "tf1":
        frozen = convert_variables_to_constants_v2(traced(function), lower_control_flow=style == "lowered")
        return frozen.graph.as_graph_def()
    v1.disable_control_flow_v2()
    try:
        with tf.Graph().as_default() as graph:
            tf.identity(function(v1.placeholder(tf.float32, [None, None, 4], "x")), "y")
    finally:
        v1.enable_control_flow_v2()
    return graph.as_graph_def()


def sample(sizes):
    return np.random.default_rng(0).random([sizes["n"], sizes["t"], 4], np.float32)


def run(graph_def, fetch, feeds):
    with session_for(graph_def) as session:
        return session.run(fetch, feeds)


def written(graph, path):
    sg.save(graph, path)
    if path.suffix == ".pbtxt":
        return text_format.Parse(path.read_text(), v1.GraphDef())
    return v1.GraphDef.FromString(path.read_bytes())


@pytest.mark.parametrize("style", ["lowered", "tf1"])
@pytest.mark.parametrize("function", FUNCTIONS)
def test_each_region_runs_by_itself(function, style, tmp_path):
    """A handle cannot be fed or fetched, so a region that passes one is only imported."""
    graph_def = graph_def_of(function, style)
    graph = sg.load(graph_def.SerializeToString()).replace(outputs=[sg.TensorInfo("y:0")])
    foreign = [layer.foreign.node for layer in sg.layers(graph, shapes=SHAPES).layers if layer.foreign]
    assert not {"Enter", "Exit", "Merge", "Switch", "_SwitchN"} & {node.op for node in foreign}
    bodies = [node.attribute("body") for node in foreign if node.op == "Region"]
    assert bool(bodies) == any(node.op == "Merge" for node in graph.nodes)
    for body in bodies:
        # On import, TensorFlow wants a TensorArray's handle to be a vector, though it is a scalar.
        fed = [info._replace(shape=None) if info.dtype == "resource" else info for info in body.inputs]
        alone = written(body.replace(inputs=fed), tmp_path / "body.pb")
        session_for(alone).close()
        if any(info.dtype in ("resource", "variant") for info in (*body.inputs, *body.outputs)):
            continue
        placeholders = [f"{node.name}:0" for node in alone.node if node.op == "Placeholder"]
        names = [[info.name for info in infos] for infos in (body.inputs, body.outputs)]
        for sizes in RUNS:
            inputs, outputs = run(graph_def, names, {"x:0": sample(sizes)})
            np.testing.assert_equal(
                run(alone, names[1], dict(zip(placeholders, inputs, strict=True))), outputs
            )


@pytest.mark.parametrize("style", ["functional", "lowered", "tf1"])
@pytest.mark.parametrize("function", FUNCTIONS)
def test_control_flow(function, style, tmp_path):
    graph_def = graph_def_of(function, style)
    graph = sg.load(graph_def.SerializeToString())
    copy = written(graph, tmp_path / "copy.pbtxt")
    for sizes in RUNS:
        x = sample(sizes)
        y = run(graph_def, "y:0", {"x:0": x})
        assert_agrees(sg.infer_shapes(graph, shapes=SHAPES), {"y:0": y}, sizes)
        static = sg.infer_shapes(graph, shapes={"x:0": x.shape})
        assert_agrees(static, {"y:0": y}, {})
        # Other data of such a size would take the branch, and fail.
        assert bool(static.warnings) == (function is needs_more_when_the_data_says and sizes["t"] < 8)
        np.testing.assert_array_equal(run(copy, "y:0", {"x:0": x}), y)


@pytest.mark.parametrize("style", ["functional", "lowered"])
def test_keras_layers_cut_and_pinned(style, tmp_path):
    graph_def = graph_def_of(layers(), style)
    graph = sg.load(graph_def.SerializeToString())
    inner = next(node for node in graph.nodes if node.op == "Conv2DBackpropInput").outputs[0]
    for sizes in RUNS:
        feeds = {"x:0": sample(sizes)}
        arrays = run(graph_def, {"y:0": "y:0", inner: inner}, feeds)
        assert_agrees(sg.infer_shapes(graph, shapes=SHAPES), arrays, sizes)
    head = written(
        pin(subgraph(graph, [], [inner]), shapes={"x:0": feeds["x:0"].shape}), tmp_path / "head.pb"
    )
    tail = written(subgraph(graph, [inner], ["y:0"]), tmp_path / "tail.pb")
    np.testing.assert_allclose(run(tail, "y:0", {inner: run(head, inner, feeds)}), arrays["y:0"], atol=1e-5)


def test_one_output_of_a_node_becomes_an_input(tmp_path):
    with tf.Graph().as_default() as built:
        x = v1.placeholder(tf.float32, [4], "x")
        with v1.colocate_with(x):
            left, right = tf.split(x, 2, name="split")
            tf.subtract(left, right, "y")
    graph = sg.load(built.as_graph_def().SerializeToString())
    for fed, name, expected in [("split:1", "split_1:0", [-9, -18]), ("split:0", "split:0", [7, 16])]:
        part = written(subgraph(graph, ["x:0", fed], ["y:0"]), tmp_path / "part.pb")
        assert list(run(part, "y:0", {"x:0": [1, 2, 3, 4], name: [10, 20]})) == expected
    part = written(subgraph(graph, ["split:0", "split:1"], ["y:0"]), tmp_path / "part.pb")
    assert list(run(part, "y:0", {"split:0": [5, 5], "split_1:0": [1, 2]})) == [4, 3]


@pytest.mark.parametrize("suffix", [".pb", ".pbtxt"])
def test_constants_of_every_dtype_survive(suffix, tmp_path):
    dtypes = "float16 bfloat16 float32 float64 complex64 complex128 int8 int16 int32 int64 uint8 uint16 uint32 uint64 bool"
    with tf.Graph().as_default() as built:
        constants = [
            tf.constant([b"a", b"\xff"]),
            tf.constant(np.ones(2**20 if suffix == ".pb" else 9, np.float32)),
        ]
        for dtype in map(tf.as_dtype, dtypes.split()):
            values = np.array([-3, 0, 100]).astype(dtype.as_numpy_dtype)
            constants += [tf.constant(values[0], dtype, [2, 3]), tf.constant(values), tf.constant(values[:0])]
    names = [each.name for each in constants]
    (original := tmp_path / "original.pb").write_bytes(built.as_graph_def().SerializeToString())
    graph = sg.load(original)
    copies = run(written(graph, tmp_path / f"copy{suffix}"), names, {})
    for name, array, copy in zip(names, run(built.as_graph_def(), names, {}), copies):
        np.testing.assert_array_equal(copy, array, strict=True)
        np.testing.assert_array_equal(graph.source(name).node.attribute("value").numpy(), array)
    assert sg.validate(graph).ok


def test_saved_model_with_variables(tmp_path):
    model = layers()
    model.export(tmp_path, verbose=False)
    graph = sg.load(tmp_path)
    [x], [y] = graph.inputs, graph.outputs
    result = sg.infer_shapes(graph, shapes={x.name: ["n", "t", 4]})
    for sizes in RUNS:
        assert_agrees(result, {y.name: model(sample(sizes))}, sizes)
    with pytest.raises(sg.SchemaGraphError, match="would lose them"):
        sg.save(graph, tmp_path / "frozen.pb")


def test_saved_model_without_variables_is_written_under_its_signature_names(tmp_path):
    spec = tf.TensorSpec([None, None, 4], name="image")
    module = tf.Module()
    module.f = tf.function(
        lambda x: {"once": (y := by_size(x)), "again": y}, input_signature=[spec], autograph=False
    )
    tf.saved_model.save(module, tmp_path / "model", signatures=module.f)
    x = sample(RUNS[0])
    for array in run(
        written(sg.load(tmp_path / "model"), tmp_path / "out.pb"), ["once:0", "again:0"], {"image:0": x}
    ):
        np.testing.assert_array_equal(array, by_size(x))


def test_an_unknown_attribute_is_ignored_as_tensorflow_ignores_it():
    graph_def = graph_def_of(tf.nn.relu, "tf1")
    graph_def.node[-1].attr["from_the_future"].i = 1
    run(graph_def, "y:0", {"x:0": sample(RUNS[0])})
    report = sg.validate(sg.load(graph_def.SerializeToString()))
    assert report.ok and report.warnings


def rectified_branch(x):
    return by_size(tf.nn.relu(x - 0.5, "relu"))


@pytest.mark.parametrize("style", ["functional", "lowered", "tf1"])
@pytest.mark.parametrize("suffix", [".pb", ".pbtxt"])
def test_a_replaced_match_runs(style, suffix, tmp_path):
    def leaky(b, match, x):
        return b.op("Maximum", x, b.op("Mul", x, np.float32(0.1), T=x.dtype), T=x.dtype)

    graph = sg.load(graph_def_of(rectified_branch, style).SerializeToString())
    changed = sg.replace(graph, sg.match(graph, op("Relu", tensor("x"))), leaky)
    for x in map(sample, RUNS):
        y = run(written(changed, tmp_path / f"changed{suffix}"), "y:0", {"x:0": x})
        np.testing.assert_allclose(y, by_size(tf.nn.leaky_relu(x - 0.5, 0.1)), atol=1e-6)


@pytest.mark.parametrize("style", ["functional", "lowered", "tf1"])
@pytest.mark.parametrize("function", [by_size, branch_in_a_loop, rectified_branch])
def test_a_spliced_graph_runs(function, style, tmp_path):
    def keeps_shape(x):
        return tf.nn.relu(scanned_twice(tf.transpose(x, [1, 0, 2])), "inner") + 1

    def whole(x):
        return function(keeps_shape(keeps_shape(x)))

    def host(x):
        return function(tf.identity(keeps_shape(x), "middle"))

    graph, block = (sg.load(graph_def_of(each, style).SerializeToString()) for each in (host, keeps_shape))
    block = subgraph(block, ["x:0"], ["y:0"])
    spliced = sg.splice(graph, block, prefix="again", inputs={"x:0": "middle:0"}, outputs={"y:0": "middle:0"})
    x = sample(RUNS[0])
    y = run(written(spliced, tmp_path / "spliced.pb"), "y:0", {"x:0": x})
    np.testing.assert_allclose(y, whole(tf.constant(x)), rtol=1e-5)
