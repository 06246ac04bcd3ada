"""The ways in which exporters compute shapes. Each makes a vector `target`, which becomes a shape."""

import numpy as np
import pytest

import schemagraph as sg
from tests.support import assert_matches_runtime, evaluate, infer, onnx_model, run_all

GRAPH = """g (float[n, h, w] x) => ()
<int64 zero = {{0}}, int64 one = {{1}}, int64[1] first = {{0}}, int64[1] last = {{-1}}, int64[1] two = {{2}},
 int64[2] pads = {{1, 0}}, float half = {{0.5}}, float seven = {{7}}> {{
    shape = Shape(x)
    real = Cast<to=1>(shape)
    {}
    y = ConstantOfShape(target)
}}"""


@pytest.mark.parametrize(
    ("nodes", "shape"),
    [
        ("target = CumSum(shape, zero)", ("n", "h + n", "h + n + w")),
        ("target = Pad(shape, pads, one)", (1, "n", "h", "w")),
        ("target = ScatterElements(shape, last, two)", ("n", "h", 2)),
        ("at = Unsqueeze(first, first) target = ScatterND(shape, at, two)", (2, "h", "w")),
        ("target = ReduceProd(shape)", ("h * n * w",)),
        ("k = Gather(shape, one) r = Range(zero, k, one) target = ReduceMax(r)", ("h - 1",)),
        (
            "k = Gather(shape, last) o = ConstantOfShape<value=int64[1]{1}>(k) z = NonZero(o) target = Shape(z)",
            (1, "w"),
        ),
        (
            "k = Gather(shape, last) o = ConstantOfShape<value=float[1]{1}>(k) c = Cast<to=9>(o) z = NonZero(c) "
            "m = ReduceMax(z) target = Reshape(m, last)",
            ("w - 1",),
        ),
        (
            "o = ConstantOfShape<value=int64[1]{1}>(shape) s = ReduceSum(o) target = Reshape(s, last)",
            ("h * n * w",),
        ),
        ("a = ReduceProd(real) target = Cast<to=7>(a)", ("h * n * w",)),
        ("a = Mul(real, real) b = Sqrt(a) target = Cast<to=7>(b)", ("n", "h", "w")),
        ("a = Mul(real, real) b = Pow(a, half) target = Cast<to=7>(b)", ("n", "h", "w")),
        ("a = Cast<to=13>(shape) target = Cast<to=7>(a)", ("n", "h", "w")),
        (
            "a = Unsqueeze(shape, first) b = Concat<axis=0>(a, a) target = ReduceSum<keepdims=0>(b, first)",
            ("2 * n", "2 * h", "2 * w"),
        ),
        (
            "a = Unsqueeze(shape, first) p = Tile(pads, two) b = Pad(a, p) target = ReduceMax<keepdims=0>(b, last)",
            (0, "max(h, n, w)", 0),
        ),
        ("at = Unsqueeze(pads, last) target = GatherND(shape, at)", ("h", "n")),
        ("a = NonZero(pads) at = Reshape(a, last) target = Gather(shape, at)", ("n",)),
        ("a = Greater(shape, zero) target = Compress(shape, a)", ("n", "h", "w")),
        ("k = Gather(shape, last) a = Expand(k, k) target = Gather(a, first)", ("w",)),
        ("a = ReduceMax(real) target = Cast<to=7>(a)", ("max(h, n, w)",)),
        (
            "a = Mul(real, seven) b = Div(a, real) c = Mul(b, real) target = Cast<to=7>(c)",
            ("7 * n", "7 * h", "7 * w"),
        ),
        ("a = Div(real, seven) b = Cast<to=11>(a) target = Cast<to=7>(b)", ("n // 7", "h // 7", "w // 7")),
        ("k = Gather(real, one) r = Range(half, k, half) target = Shape(r)", ("2 * h - 1",)),
        ("a = Mul(real, half) b = Floor(a) target = Cast<to=7>(b)", ("n // 2", "h // 2", "w // 2")),
        (
            "a = Div(real, seven) b = Neg(a) c = Floor(b) d = Neg(c) e = Cast<to=7>(d) target = Gather(e, last)",
            ("(w + 6) // 7",),
        ),
        ("a = Concat<axis=0>(last, two, last) b = Equal(a, last) target = Where(b, shape, a)", ("n", 2, "w")),
    ],
)
def test_computed_sizes(nodes, shape):
    runs = [{"n": 1, "h": 1, "w": 1}, {"n": 2, "h": 7, "w": 15}]
    assert assert_matches_runtime(onnx_model(GRAPH.format(nodes)), *runs).tensors["y"].shape == shape


@pytest.mark.parametrize("operator", ["Mul", "Div"])
@pytest.mark.parametrize("rounding", ["Floor", "Ceil", "Round"])
def test_a_size_scaled_in_float32_is_exact_or_unknown(operator, rounding):
    sizes, followed = np.arange(1, 3000), 0
    for factor in np.float32([0.1, 0.3, 0.6, 0.7, 0.75, 0.9, 1.1, 1 / 3, 2 / 3, 1 / 7, 1.414, 3, 49]):
        text = f"""g (float[n] x) => () <float factor = {{{factor:.12f}}}> {{
            shape = Shape(x) real = Cast<to=1>(shape) scaled = {operator}(real, factor)
            whole = {rounding}(scaled) target = Cast<to=7>(whole) y = ConstantOfShape(target) }}"""
        [dim] = infer(text).tensors["y"].shape
        if dim is not None:
            scaled = {"Mul": np.multiply, "Div": np.divide}[operator](sizes.astype(np.float32), factor)
            said = evaluate(f"[{dim} for n in sizes]", {"sizes": sizes.tolist()})
            assert said == getattr(np, rounding.lower())(scaled).tolist(), (factor, dim)
            followed += 1
    assert followed >= 6


@pytest.mark.parametrize("scale", [0.7, 0.9, 0.3, 1.1, 0.6])
def test_resize_rounds_as_the_runtime_does(scale):
    model = onnx_model(
        f'g (float[n] x) => () <float[1] scales = {{{scale}}}> {{ y = Resize(x, "", scales) }}'
    )
    assert_matches_runtime(model, *({"n": size} for size in (10, 30, 90, 170, 1001)), exact=False)


@pytest.mark.parametrize(
    "nodes",
    [
        "a = Less(real, seven) b = Where(a, seven, real) target = Cast<to=7>(b)",
        "a = Mul(real, half) b = Max(a, half) c = Ceil(b) target = Cast<to=7>(c)",
        "a = Mul(real, half) b = Greater(a, half) target = Where(b, shape, two)",
        "a = Mul(real, half) b = Round(a) target = Cast<to=7>(b)",
        "k = Gather(shape, last) m = Mod(k, two) r = Sub(two, m) a = Tile(k, m) b = Tile(two, r) "
        "target = Concat<axis=0>(a, b)",
    ],
)
def test_computed_sizes_that_depend_on_a_test(nodes):
    assert_matches_runtime(onnx_model(GRAPH.format(nodes)), *({"n": 1, "h": 7, "w": w} for w in range(1, 10)))


def test_a_scale_that_is_nudged_clear_of_whole_numbers_gives_the_size_meant():
    text = """g (float[n] x, float[37] table) => () <float nudge = {0.1}, float side = {37}> {
        shape = Shape(x) real = Cast<to=1>(shape) nudged = Add(real, nudge) scales = Div(nudged, side)
        y = Resize(table, "", scales) }"""
    result = assert_matches_runtime(onnx_model(text), *({"n": size} for size in (1, 16, 37, 74, 5000)))
    assert result.tensors["y"].shape == ("n",)


def test_sizes_round_to_bfloat16_as_the_runtime_does():
    text = """g () => () <int64[2] sizes = {257, 259}> {
        short = Cast<to=16>(sizes) target = Cast<to=7>(short) y = ConstantOfShape(target) }"""
    assert infer(text).tensors["y"].shape == (256, 260)


@pytest.mark.parametrize(("dtype", "bits"), [("float16", 0x3E00), ("bfloat16", 0x3FC0)])
def test_a_scale_may_be_stored_in_half_precision(dtype, bits):
    text = f"""g (float[n] x) => () <{dtype}[1] stored = {{{bits}}}> {{
        scales = Cast<to=1>(stored) y = Resize(x, "", scales) }}"""
    assert assert_matches_runtime(onnx_model(text), {"n": 5}).tensors["y"].shape == ("(3 * n) // 2",)


def test_a_crop_that_may_be_nothing_gives_back_the_size_before_padding():
    text = """g (float[n] x) => () <int64[1] zero = {0}, int64[1] two = {2}, int64[1] end = {2147483647}> {
        size = Shape(x) odd = Mod(size, two) pads = Concat<axis=0>(zero, odd) even = Pad(x, pads)
        none = Equal(odd, zero) back = Neg(odd) stop = Where(none, end, back) y = Slice(even, zero, stop) }"""
    assert assert_matches_runtime(onnx_model(text), {"n": 1}, {"n": 4}).tensors["y"].shape == ("n",)


def test_a_computed_target_may_hold_zero_and_minus_one():
    model = onnx_model("""g (float[n, 3, 4] x) => () <int64[1] rest = {-1}> {
        n = Shape<end = 1>(x)  target = Concat<axis = 0>(n, rest)  y = Reshape<allowzero = 1>(x, target) }""")
    result = sg.infer_shapes(sg.load(model), {"n": 0})
    assert not result.errors and result.tensors["y"].shape == run_all(model, {"n": 0})["y"].shape == (0, 12)
