"""Sizes that pass through float32: formulas say where they end, and `bind` is right beyond that."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import schemagraph as sg
from tests.support import evaluate, graph_of, onnx_model, run_all


def resampling(up, down, rounding="Ceil", as_scale=False):
    """A length of `n * up / down`, by a division or by one constant."""
    steps = "q = Mul(f, scale)" if as_scale else "p = Mul(f, up)  q = Div(p, down)"
    return f"""g (bool[n] x) => () <float up = {{{up}}}, float down = {{{down}}}, float scale = {{{up / down!r}}}> {{
        s = Shape(x)  f = Cast<to = 1>(s)  {steps}  r = {rounding}(q)  i = Cast<to = 7>(r)
        y = ConstantOfShape<value = bool[1] {{0}}>(i) }}"""


def test_an_audio_length():
    result = sg.infer_shapes(graph_of(text := resampling(441, 160)))
    assert result.tensors["y"].shape == ("(441 * n + 159) // 160",)
    assert [(each.expr, each.node_id) for each in result.exact_while] == [("n <= 19021", "i")]
    real = run_all(onnx_model(text), {"n": 41641})["y"].shape
    assert result.bind({"n": 41641}).tensors["y"].shape == real != ((441 * 41641 + 159) // 160,)
    assert sg.validate(graph_of(text)).exact_while == result.exact_while
    assert result.bind({"n": 160}).exact_while == ()


def test_a_result_without_its_graph_refuses_sizes_past_its_limits():
    stored = sg.InferenceResult.from_proto(sg.infer_shapes(graph_of(resampling(441, 160))).to_proto())
    assert stored.bind({"n": 16000}).tensors["y"].shape == (44100,)
    with pytest.raises(sg.SizeError, match="lacks its graph"):
        stored.bind({"n": 41641})


def test_a_float_that_decides_no_size_has_no_limit():
    text = "g (float[n] x) => () { s = Shape(x)  f = Cast<to = 1>(s)  y = Div(x, f) }"
    assert sg.infer_shapes(graph_of(text)).exact_while == ()


def test_a_constraint_is_not_held_against_sizes_past_the_limit():
    graph = graph_of(
        resampling(441, 160)
        .replace("bool[n] x", "bool[n] x, bool[m] z")
        .replace("(i) }", "(i)  w = Concat<axis = 0>(y, z)  v = And(y, z) }")
    )
    [real] = run_all(onnx_model(resampling(441, 160)), {"n": 41641})["y"].shape
    assert sg.infer_shapes(graph).bind({"n": 41641, "m": real}).tensors["v"].shape == (real,)


@given(
    st.integers(1, 500),
    st.integers(1, 500),
    st.sampled_from(["Ceil", "Floor", "Round", "Identity"]),
    st.booleans(),
)
def test_formulas_are_exact_up_to_their_limits(up, down, rounding, as_scale):
    result = sg.infer_shapes(graph_of(resampling(up, down, rounding, as_scale)))
    [formula] = result.tensors["y"].shape
    if formula is None:
        return
    [limit] = [int(each.expr.removeprefix("n <= ")) for each in result.exact_while]
    sizes = np.arange(max(limit - 1500, 1), limit + 1)
    lengths = sizes.astype(np.float32)
    real = lengths * np.float32(up / down) if as_scale else lengths * np.float32(up) / np.float32(down)
    real = {"Ceil": np.ceil, "Round": np.rint}.get(rounding, np.floor)(real).astype(np.int64)
    code = compile(str(formula), "<dim>", "eval")
    assert [eval(code, {"n": int(n)}) for n in sizes] == real.tolist()


@given(st.integers(1, 2**33), st.sampled_from([0.3, 0.5, 1.0, 1.5, 2.0, 2.75625, 300.0]))
def test_bind_equals_inference_at_any_size(n, scale):
    graph = graph_of(f"""g (float[n] x) => () <float[1] s = {{{scale}}}, int64[1] from = {{1}}, int64[1] to = {{2147483647}}> {{
        y = Resize(x, "", s)  z = Slice(x, from, to) }}""")
    result = sg.infer_shapes(graph)
    assert result.bind({"n": n}).tensors == sg.infer_shapes(graph, {"n": n}).tensors
    if all(evaluate(each, {"n": n}) for each in result.exact_while):
        assert evaluate(result.tensors["y"].shape[0], {"n": n}) in (
            None,
            *result.bind({"n": n}).tensors["y"].shape,
        )


def test_an_aspect_ratio_is_exact_away_from_halves():
    text = """g (uint8[h, w] x) => () <int64[2] s = {21, 21}> { y = Resize<keep_aspect_ratio_policy = "not_larger">(x, "", "", s) }"""
    result, exact = sg.infer_shapes(graph_of(text)), 0
    for sizes in ({"h": h, "w": w} for h in range(14, 70, 4) for w in range(5, 60, 2)):
        shape = sg.infer_shapes(graph_of(text), sizes).tensors["y"].shape
        assert result.bind(sizes).tensors["y"].shape == shape
        if all(evaluate(each, sizes) for each in result.exact_while):
            exact += 1
            assert tuple(evaluate(dim, sizes) for dim in result.tensors["y"].shape) == shape
    assert exact > 300
