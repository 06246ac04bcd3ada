import itertools

import pytest

import schemagraph as sg
from schemagraph.ir.types import Quantization
from schemagraph.reports.diff import GraphDiff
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


def effects(result):
    return result.verdict, sorted({each.aspect for each in result.differences})


OPTIONAL = model("float[n,4] x, float[k] t", "y = Div(x, t)", constants="float[1] t = {2}")


@pytest.mark.parametrize(
    ("a", "b", "verdict", "aspects"),
    [
        (OPTIONAL, OPTIONAL.replace("Div", "Mul"), "compatible", ""),
        (OPTIONAL, OPTIONAL.replace(", float[k] t", ""), "breaking", "presence sizes"),
        (OPTIONAL, model("float[n,4] x, float[k] t", "y = Div(x, t)"), "breaking", "presence"),
        (OPTIONAL, OPTIONAL.replace("float[k] t", "float[1] t"), "breaking", "sizes"),
        (model("float[n,4] x, float[k] t", "y = Div(x, t)"), OPTIONAL, "compatible", ""),
        (model("float[n,4] x, float[k] t", "y = Div(x, t)"), OPTIONAL.replace("float[k] t", "float[1] t"), "breaking", "sizes"),
        (PLAIN, model("float[n,4] x, optional(float[1]) t"), "unknown", "presence"),
    ],
)  # fmt: skip
def test_optional_inputs(a, b, verdict, aspects):
    assert effects(compare(a, b)) == (verdict, aspects.split())


def test_a_placeholder_with_a_default_is_an_optional_input():
    text = """node { name: "c" op: "Const" attr { key: "dtype" value { type: DT_FLOAT } }
                     attr { key: "value" value { tensor { dtype: DT_FLOAT tensor_shape {} float_val: 1 } } } }
              node { name: "rate" input: "c" %s }"""
    optional = 'op: "PlaceholderWithDefault" attr { key: "dtype" value { type: DT_FLOAT } } attr { key: "shape" value { shape {} } }'
    fixed = 'op: "Identity" attr { key: "T" value { type: DT_FLOAT } }'
    reader = ' node { name: "y" op: "Neg" input: "rate" attr { key: "T" value { type: DT_FLOAT } } }'
    a, b = (sg.load((text % each + reader).encode()) for each in (optional, fixed))
    assert [sg.diff(*pair).verdict for pair in ((a, a), (a, b), (b, a))] == [
        "compatible",
        "breaking",
        "compatible",
    ]


@pytest.mark.parametrize(
    ("a", "b", "verdict"),
    [
        ("map(int64, float)", "map(string, float)", "breaking"),
        ("map(int64, float)", "map(int64, double)", "breaking"),
        ("seq(map(int64, float))", "seq(map(string, float))", "breaking"),
        ("seq(float[2])", "seq(float[3])", "breaking"),
        ("seq(float[?])", "seq(float[3])", "breaking"),
        ("seq(float[3])", "seq(float[?])", "compatible"),
        ("seq(float[])", "seq(float[3])", "unknown"),
        ("optional(seq(float[2]))", "optional(seq(float[2, 1]))", "breaking"),
        ("optional(float[2])", "float[2]", "breaking"),
    ],
)
def test_container_inputs(a, b, verdict):
    assert compare(model(f"float[2] x, {a} c"), model(f"float[2] x, {b} c")).verdict == verdict


@pytest.mark.parametrize(
    ("a", "b", "verdict"),
    [
        ("y = SequenceConstruct(x, x)", "z = Neg(x) y = SequenceConstruct(z, x)", "compatible"),
        ("y = SequenceConstruct(x, x)", "y = SequenceConstruct(x)", "breaking"),
        ("z = Transpose(x) y = SequenceConstruct(x, z)", "z = Transpose(x) y = SequenceConstruct(z, x)", "breaking"),
        ("y = SplitToSequence(x)", "z = Neg(x) y = SplitToSequence(z)", "compatible"),
        ("y = SplitToSequence(x)", "y = SplitToSequence<axis = 1>(x)", "breaking"),
        ("y = SplitToSequence(x, two)", "z = Neg(x) y = SplitToSequence(z, two)", "compatible"),
        ("y = SplitToSequence(x, two)", "y = SplitToSequence(x, three)", "breaking"),
        ("y = Optional(x)", "z = Transpose(x) y = Optional(z)", "breaking"),
        ("z = NonZero(x) y = SequenceConstruct(z)", "r = Relu(x) z = NonZero(r) y = SequenceConstruct(z)", "unknown"),
    ],
)  # fmt: skip
def test_container_outputs(a, b, verdict):
    a, b = (model("float[n,4] x", body, "y", "int64 two = {2}, int64 three = {3}") for body in (a, b))
    assert compare(a, b).verdict == verdict


def test_a_declared_shape_proves_nothing():
    assert compare(model("float[n,4] x", "y = my.Op(x)", "float[n,4] y"), PLAIN).verdict == "unknown"


def test_a_signature_is_compared_by_its_own_names():
    def signed(key="serve", **aliases):
        graph = graph_of(model("float[2] x", "y = Neg(x) z = Shape(x)", "float[] y, int64[] z"))
        outputs = [info._replace(alias=aliases[info.name]) for info in graph.outputs if info.name in aliases]
        return graph.replace(outputs=outputs, signature=key)

    a = signed(y="scores")
    assert sg.diff(a, signed(y="scores", z="size")).ok
    assert effects(sg.diff(a, signed(y="logits"))) == ("breaking", ["presence"])
    assert effects(sg.diff(a, signed(y="size", z="scores")))[0] == "breaking"
    assert effects(sg.diff(a, signed("predict", y="scores"))) == ("breaking", ["presence"])


@pytest.mark.parametrize(("times", "verdict"), [(2, "compatible"), (441, "unknown")])
def test_float_and_integer_arithmetic_agree_only_so_far(times, verdict):
    constants = f"float[1] scale = {{{times}}}, int64[1] times = {{{times}}}"
    a, b = (
        model("float[n] x", body, constants=constants)
        for body in ('y = Resize(x, "", scale)', "y = Tile(x, times)")
    )
    assert effects(compare(a, b)) == (verdict, ["sizes"])
