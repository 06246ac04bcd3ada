"""A saved, pinned or cut model gives what the original does, in onnxruntime with its default options."""

import numpy as np
import onnx
import pytest
from hypothesis import assume, given, note
from hypothesis import strategies as st

import schemagraph as sg
from schemagraph.formats.onnx.writer import onnx_bytes
from schemagraph.inference.analysis import Analysis
from schemagraph.transform.onnx.annotate import annotate
from tests.ops.onnx.test_random_graphs import STEPS, Program
from tests.support import graph_of, onnx_model, run_as_users_do


def values(*shape):
    return np.random.default_rng(0).random(shape, np.float32)


def saved(graph):
    return onnx.load_from_string(onnx_bytes(annotate(Analysis(graph))))


def annotations(model):
    graph = sg.load(model)
    return {info.name: info.shape for info in (*graph.annotations, *graph.outputs)}


def is_legal(model, feed):
    """At some illegal sizes onnxruntime runs, but leaves an output uninitialised. Shapes must agree even then."""
    report = sg.validate(sg.load(model), shapes={name: array.shape for name, array in feed.items()})
    return report.ok and all(
        fault.code != "UNFIT_BRANCH" for node in report.warnings for fault in node.errors
    )


def assert_behaves_alike(original, written, *feeds):
    """Returns how many of the feeds the original accepts."""
    befores, afters = (run_as_users_do(model, *feeds) for model in (original, written))
    for feed, before, after in zip(feeds, befores, afters):
        context = {name: array.shape for name, array in feed.items()}, annotations(written)
        assert before is None or after is not None, context
        for one, other in zip(before or (), after or ()):
            assert one.shape == other.shape, context
            assert np.allclose(one, other, equal_nan=True) or (
                one.ndim > 1 and not is_legal(original, feed)
            ), context
    return sum(before is not None for before in befores)


class Observed(Program):
    """Reads each tensor's shape and passes it through ops that may reuse a buffer, so that annotations matter."""

    def size(self, depth=2):
        return "default" if self.pick(*[False] * 7, True) else super().size(depth)

    def observe(self, x):
        return [self.node("Shape", x), self.node("Exp", self.node("Tanh", self.node("Sigmoid", x)))]


@st.composite
def models(draw):
    program, outputs = Observed(draw), []
    for step in draw(st.lists(st.sampled_from(STEPS), min_size=1, max_size=4)):
        program.tensors.append(step(program, program.tensor()))
        outputs += program.observe(program.tensors[-1])
    second = program.pick("n, 2, h", "n, 1, w", "h, n, w", "n, 2, 3")
    inputs = f"float[n, 2, h] x, float[{second}] y, int64[1] default"
    listed = ", ".join(f"{name}o" for name in outputs)
    lines = [*program.lines, *(f"{name}o = Cast<to=11>({name})" for name in outputs)]
    return onnx_model(f"g ({inputs}) => ({listed}) <int64[1] default = {{2}}> {{ {' '.join(lines)} }}")


@st.composite
def feeds(draw, model):
    """Sizes include 0, axes of one name may differ, and the default may be overridden."""
    size = st.integers(0, 4)
    by_name, feed = draw(st.fixed_dictionaries(dict.fromkeys("nhw", size))), {}
    for info in model.graph.input[:2]:
        dims = info.type.tensor_type.shape.dim
        sizes = [dim.dim_value or draw(st.one_of(st.just(by_name[dim.dim_param]), size)) for dim in dims]
        feed[info.name] = values(*sizes)
    return feed | draw(st.one_of(st.just({}), size.map(lambda value: {"default": np.array([value])})))


@given(models(), st.data())
def test_random_models(model, data):
    assume(sg.validate(sg.load(model)).ok)
    note(onnx.printer.to_text(model.graph))
    assert_behaves_alike(
        model, saved(sg.load(model)), *data.draw(st.lists(feeds(model), min_size=6, max_size=6))
    )


LAST_STEP = """g (float[1, past, 2] cache, float[1, 3, 2] x) => (float[] y)
    <int64[1] back = {-1}, int64[1] end = {99999}, int64[1] time = {1}> {
    last = Slice(cache, back, end, time)  joined = Concat<axis = 1>(last, x)
    shape = Shape(joined)  steps = Gather(shape, time)  count = Cast<to = 1>(steps)  y = Div(joined, count) }"""


def test_an_empty_cache():
    model = onnx_model(LAST_STEP)
    feeds = [{"cache": values(1, past, 2), "x": values(1, 3, 2)} for past in (0, 5)]
    assert assert_behaves_alike(model, written := saved(sg.load(model)), *feeds) == 2
    assert annotations(written)["joined"][::2] == (1, 2)


def test_an_empty_cache_of_another_batch_size():
    model = onnx_model("""g (float[a, past, 2] cache, float[b, 1, 2] x) => (float[] y, float[] z) {
        joined = Concat<axis = 1>(cache, x)  shape = Shape(joined)  y = Cast<to = 1>(shape)  z = Neg(cache) }""")
    written = saved(sg.load(model))
    assert assert_behaves_alike(model, written, {"cache": values(1, 0, 2), "x": values(3, 1, 2)}) == 1
    batch, steps, _ = annotations(written)["joined"]
    assert batch not in ("a", "b") and steps == "past + 1"


def test_axes_that_share_a_name_get_labels_of_their_own():
    model = onnx_model("""g (float[n, 4] x, float[n, 4] z) => (float[] y) <int64[2] rows = {-1, 4}> {
        a = Reshape(x, rows)  b = Sigmoid(a)  c = ReduceSum(b)  d = Reshape(z, rows)  e = Add(d, c)  y = Tanh(e) }""")
    written = saved(sg.load(model))
    assert assert_behaves_alike(model, written, {"x": values(2, 4), "z": values(5, 4)}) == 1
    assert [annotations(written)[name] for name in "bde"] == [("n_1", 4), ("n_2", 4), ("n_2", 4)]


def test_a_default_is_baked_in_only_where_it_cannot_be_overridden():
    text = "g (float[6] x, int64[2] s) => (float[] y) <int64[2] s = {2, 3}> { t = Reshape(x, s) y = Neg(t) }"
    old = onnx_model(text, opset=8)
    old.ir_version = 3
    assert [annotations(saved(graph))["t"] for graph in (graph_of(text), sg.load(old))] == [
        (None, None),
        (2, 3),
    ]


def test_a_loop_that_makes_no_pass():
    model = onnx_model("""g (float[n, 6] x, int64 count) => (float[] y) <int64[1] tail = {2}, int64[1] rest = {3}> {
        n = Shape<end = 1>(x)  target = Concat<axis = 0>(n, tail, rest)  r = Reshape(x, target)
        y = Loop(count, "") <body = b (int64 i, bool c) => (d, o) { d = Identity(c)  o = Neg(r) }> }""")
    feeds = [{"x": values(2, 6), "count": np.array(count)} for count in (0, 2)]
    assert assert_behaves_alike(model, saved(sg.load(model)), *feeds) == 2


def test_a_formula_that_float32_spoils_is_not_written():
    graph = graph_of("""g (float[1, n] x) => (float[] y, float[] z) <float[2] odd = {1, 2.75625}, float[2] two = {1, 2}> {
        y = Resize(x, "", odd)  z = Resize(x, "", two) }""")
    assert (annotations(saved(graph))["y"], annotations(saved(graph))["z"]) == ((1, None), (1, "2 * n"))


def test_annotations_that_are_right_stay_as_they_are():
    graph = graph_of("""g (float[n, 4] x, float[n, 4] z) => (float[n, 4] y) <float[n, 4] t> {
        t = Add(x, z)  u = Neg(t)  y = Neg(u) }""")
    assert annotations(saved(graph)) == {"t": ("n", 4), "u": ("n_1", 4), "y": ("n", 4)}


def test_nothing_is_derived_from_a_claim():
    graph = graph_of(
        "g (float[n] x) => (float[] y) <float[1] t> { t = my.Op(x) u = Neg(t) y = Neg(u) }", my=1
    )
    assert annotations(saved(graph)) == {"t": (1,), "u": None, "y": None}


@pytest.mark.parametrize("ends", [{"outputs": ["joined", "y"]}, {"inputs": ["joined"], "outputs": ["y"]}])
def test_a_cut_takes_an_empty_cache(ends):
    feed = {"cache": values(1, 0, 2), "x": values(1, 3, 2)}
    [[expected]] = run_as_users_do(onnx_model(LAST_STEP), feed)
    part = saved(sg.cut(graph_of(LAST_STEP), sg.InfoDef.of(**ends)))
    [outputs] = run_as_users_do(part, {"joined": feed["x"]} if "inputs" in ends else feed)
    assert np.allclose(outputs[-1], expected)


@pytest.mark.parametrize("past", [0, 1])
def test_pin_refuses_illegal_sizes_beside_an_empty_one(past):
    graph = graph_of("""g (float[past, 2] c, float[3, 2] x, float[total, 1] mask) => (float[] y) {
        k = Concat<axis = 0>(c, x)  y = Concat<axis = 1>(k, mask) }""")
    assert sg.pin(graph, {"past": past, "total": past + 3}).inputs[0].shape == (past, 2)
    with pytest.raises(sg.SizeError, match="node 'y' refuses"):
        sg.pin(graph, {"past": past, "total": 9})


def test_pin_keeps_an_input_and_its_default_in_step():
    graph = graph_of("g (float[k] w) => (float[] y) <float[1] w = {1}> { y = Neg(w) }")
    assert sg.validate(sg.pin(graph, shapes={"w": [1]})).ok
    with pytest.raises(sg.SizeError, match=r"default value is \[1\]"):
        sg.pin(graph, shapes={"w": [3]})


def test_pin_makes_no_number_of_a_name_that_was_untrue():
    model = onnx_model(
        """g (float[n] x) => (int64[1] y) <float[n] t> { t = Tile(x, r) r = Shape(x) y = Shape(t) }"""
    )
    written = onnx.load_from_string(onnx_bytes(sg.pin(sg.load(model), {"n": 3})))
    assert assert_behaves_alike(model, written, {"x": values(3)}) == 1


@pytest.mark.parametrize(
    "node",
    ["Slice(r, three, most, zero, back)", "PRelu(column, r)"],
    ids=["sizes that differ from the spec's", "a node that the spec forbids"],
)
def test_where_the_runtime_departs_from_the_spec(node):
    model = onnx_model(f"""g (float[5] x) => (int64[?] y)
        <int64[1] three = {{3}}, int64[1] most = {{2147483647}}, int64[1] zero = {{0}}, int64[1] back = {{-1}}, float[2, 1] column = {{1, 2}}> {{
        r = Neg(x)  odd = {node}  t = Neg(odd)  y = Shape(t) }}""")
    assert assert_behaves_alike(model, saved(sg.load(model)), {"x": values(5)}) == 1
