import itertools

import pytest

import schemagraph as sg
from schemagraph.analysis.diff import GraphDiff
from schemagraph.ir.types import Quantization
from tests.support import graph_of, onnx_model, run_all


def model(inputs, body="y = Relu(x)", outputs="float[] y", constants=""):
    return f"g ({inputs}) => ({outputs}) <{constants}> {{ {body} }}"


def compare(a, b, **options):
    result = sg.diff(graph_of(a, my=1), graph_of(b, my=1), **options)
    assert GraphDiff.from_proto(result.to_proto()) == result
    return result


PLAIN = model("float[n,4] x")
FOUND = model("float[n,4] x", "y = NonZero(x)", "int64[] y")
CUSTOM = model("float[n,4] x", "y = my.Op(x)")


@pytest.mark.parametrize(
    ("a", "b", "verdict", "aspects"),
    [
        (PLAIN, model("float[batch,4] x", "y = Neg(x)"), "compatible", ""),
        (PLAIN, model("float[?,?] x"), "compatible", "shape"),
        (PLAIN, model("float[] x"), "compatible", ""),
        (model("float[] x"), PLAIN, "unknown", "shape shape"),
        (PLAIN, model("float[1,4] x"), "breaking", "sizes"),
        (PLAIN, model("float[n,5] x"), "breaking", "shape shape"),
        (PLAIN, model("float[n,n] x"), "breaking", "sizes shape"),
        (PLAIN, model("float[n,4,1] x"), "breaking", "shape shape"),
        (PLAIN, model("double[n,4] x", outputs="double[] y"), "breaking", "dtype dtype"),
        (PLAIN, model("float[n,4] x, float[1] z"), "breaking", "presence"),
        (model("float[n,4] x, float[1] z"), PLAIN, "breaking", "presence"),
        (PLAIN, model("float[n,4] x, float[1] z", constants="float[1] z = {1}"), "compatible", ""),
        (PLAIN, model("float[n,4] x", outputs="float[] y, float[] x"), "compatible", "presence"),
        (PLAIN, model("float[n,4] x", "z = Relu(x)", "float[] z"), "breaking", "presence presence"),
        (PLAIN, model("float[n,4] x", "y = Transpose(x)"), "breaking", "shape"),
        (PLAIN, model("float[n,4] x", "y = Softmax<axis = 7>(x)"), "breaking", "validity"),
        (model("float[n,4] x", "y = Nope(x)"), PLAIN, "unknown", "validity"),
        (model("float[a,b] x"), model("float[b,a] x"), "compatible", ""),
        (model("float[a] x, float[b] z"), model("float[c] z, float[d] x"), "compatible", "order"),
        (model("float[a] x, float[b] z"), model("float[a] x, float[a] z"), "breaking", "sizes"),
        (model("float[a] x, float[a] z"), model("float[a] x, float[b] z", "y = Add(x, z)"), "compatible", ""),
        (CUSTOM, CUSTOM, "compatible", ""),
        (PLAIN, CUSTOM, "unknown", "validity shape"),
        (CUSTOM, PLAIN, "unknown", "shape"),
        (FOUND, model("float[m,4] x", "s = NonZero(x) r = Neg(x) y = NonZero(r)", "int64[] y"), "compatible", ""),
        (FOUND, model("float[n,4] x", "c = Concat<axis = 0>(x, x) y = NonZero(c)", "int64[] y"), "unknown", "shape"),
    ],
)  # fmt: skip
def test_verdicts(a, b, verdict, aspects):
    result = compare(a, b)
    assert (result.verdict, [each.aspect for each in result.differences]) == (verdict, aspects.split())


def sized(name, body, constants=""):
    return model(f"float[1,1,{name}] x", body, constants=constants)


def variants(name):
    yield sized(name, "y = Relu(x)")
    for kernel, stride, pad in ((3, 1, 1), (2, 2, 0), (3, 2, 1), (5, 1, 2), (4, 2, 1)):
        weights = f"float[1,1,{kernel}] w = {{{', '.join('1' * kernel)}}}"
        yield sized(name, f"y = Conv<strides = [{stride}], pads = [{pad}, {pad}]>(x, w)", weights)
    for part in (2, 4):
        shapes = f"int64[2] s = {{-1, {part}}}, int64[3] t = {{1, 1, -1}}"
        yield sized(name, "r = Reshape(x, s) y = Reshape(r, t)", shapes)
    for index in (2, 5):
        yield sized(name, "g = Gather<axis = 2>(x, i) y = Add(x, g)", f"int64[1] i = {{{index}}}")


def test_verdicts_and_examples_agree_with_the_runtime():
    def behaviour(text, size):
        try:
            shape = run_all(onnx_model(text), {"length": size})["y"].shape
        except Exception:
            return None
        return None if 0 in shape else shape

    sizes = range(1, 10)
    runs = [{size: behaviour(text, size) for size in sizes} for text in variants("length")]
    olds, news = (list(map(graph_of, variants(name))) for name in ("length", "steps"))
    for one, other in itertools.product(range(len(runs)), repeat=2):
        failing = [size for size in sizes if runs[one][size] and runs[one][size] != runs[other][size]]
        result = sg.diff(olds[one], news[other])
        assert result.verdict == ("breaking" if failing else "compatible"), (one, other, result)
        for each in result.differences:
            if each.effect == "breaking":  # With no example, it must show at every size.
                shown = [*each.example.values()] or [size for size in sizes if runs[one][size]]
                assert set(shown) <= set(failing), (one, other, each)


def test_a_looser_b_is_noted():
    strict, loose = (
        sized("n", "g = Gather<axis = 2>(x, i) y = Add(x, g)", f"int64[1] i = {{{i}}}") for i in (5, 2)
    )
    [note] = compare(strict, loose).differences
    assert (note.effect, note.a, note.example) == ("compatible", "n >= 6", {"n": 3})


def test_an_example_shows_nothing_when_a_is_not_fully_checked():
    a = model("float[n,4] x", "z = my.Op(x) y = Relu(x)")
    assert compare(a, model("float[1,4] x")).verdict == "unknown"


def test_pairing_by_position():
    renamed = model("float[m,4] image", "scores = Neg(image)", "float[] scores")
    assert (compare(PLAIN, renamed).ok, compare(PLAIN, renamed, by_position=True).ok) == (False, True)


def test_quantization_is_part_of_the_contract():
    graph = graph_of(model("int8[2] x", outputs="int8[] y"))
    a, b = (
        graph.replace(inputs=[graph.inputs[0]._replace(quantization=Quantization((scale,), (0,)))])
        for scale in (0.5, 0.25)
    )
    assert [(each.aspect, each.effect) for each in sg.diff(a, b).differences] == [
        ("quantization", "breaking")
    ]
