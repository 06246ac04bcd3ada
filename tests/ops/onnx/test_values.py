"""The ways in which exporters compute shapes. Each makes a vector `target`, which becomes a shape."""

import numpy as np
import pytest

from tests.support import assert_matches_runtime, evaluate, infer, onnx_model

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
@pytest.mark.parametrize("rounding", ["Floor", "Ceil"])
def test_a_size_scaled_in_float32_is_exact_or_unknown(operator, rounding):
    sizes, followed = np.arange(1, 3000), 0
    for factor in np.float32([0.1, 0.3, 0.6, 0.7, 0.75, 0.9, 1.1, 1 / 3, 2 / 3, 1 / 7, 1.414, 3, 49]):
        text = f"""g (float[n] x) => () <float factor = {{{factor:.12f}}}> {{
            shape = Shape(x) real = Cast<to=1>(shape) scaled = {operator}(real, factor)
            whole = {rounding}(scaled) target = Cast<to=7>(whole) y = ConstantOfShape(target) }}"""
        [dim] = infer(text).tensors["y"].shape
        if dim is not None:
            scaled = {"Mul": np.multiply, "Div": np.divide}[operator](sizes.astype(np.float32), factor)
            assert (evaluate(dim, {"n": sizes}) == getattr(np, rounding.lower())(scaled)).all(), (factor, dim)
            followed += 1
    assert followed >= 6


@pytest.mark.parametrize("scale", [0.7, 0.9, 0.3, 1.1, 0.6])
def test_resize_rounds_as_the_runtime_does(scale):
    model = onnx_model(
        f'g (float[n] x) => () <float[1] scales = {{{scale}}}> {{ y = Resize(x, "", scales) }}'
    )
    assert_matches_runtime(model, *({"n": size} for size in (10, 30, 90, 170, 1001)), exact=False)
