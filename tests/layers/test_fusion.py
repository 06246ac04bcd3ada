"""What layers absorb and what they must leave apart, with onnxruntime as the oracle for the values."""

import numpy as np
import onnx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import schemagraph as sg
from tests.layers.onnx_support import assert_layers_match
from tests.layers.running import run_layers
from tests.support import onnx_model

SIZES = {"n": 2, "h": 9}
WEIGHTS = {
    "w": (4, 3, 3, 3), "bias": (4,), "planes": (1, 4, 1, 1), "rows": (1, 1, 1, 4), "m": (6, 5), "row": (5,),
}  # fmt: skip
SCALARS = """
    float s = {0.05}, float s2 = {0.11}, uint8 z = {128}, uint8 z2 = {90}, float zero = {0}, float six = {6},
    int64[8] around = {0,0,1,2,0,0,2,1}, int64[8] deeper = {0,0,1,1,1,0,1,1}, int64[8] crop = {0,0,-1,0,0,0,0,0},
    int64[2] hw = {2,3}, int64[1] first = {0}, float[4] scales = {0.01,0.02,0.03,0.04}, int8[4] zs = {0,0,0,0}
"""


def model_of(body, outputs="y", functions=""):
    """Nodes over `x`, an image with 3 channels, and the constants above that they name."""
    declared = ", ".join(f"float[] {name}" for name in outputs.split())
    model = onnx_model(f"g (float[n,3,h,6] x) => ({declared}) <{SCALARS}> {{ {body} }} {functions}", local=1)
    random = np.random.default_rng(0)
    arrays = {name: random.standard_normal(shape).astype(np.float32) / 3 for name, shape in WEIGHTS.items()}
    arrays["wq"] = random.integers(-20, 20, WEIGHTS["w"]).astype(np.int8)
    model.graph.initializer.extend(onnx.numpy_helper.from_array(each, name) for name, each in arrays.items())
    return model


def summary(layers):
    def word(layer):
        name = layer.op.function if layer.elementwise else layer.kind
        return f"{name}+{layer.activation.function}" if layer.activation else name

    return " ".join(map(word, layers.layers))


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("p = Pad(x, around) c = Conv(p, w) b = Add(planes, c) y = Clip(b, zero, six)", "conv+clip"),
        ("p = MatMul(x, m) b = Add(p, row) y = Gelu(b)", "mat_mul+gelu"),
        ("c = ConvTranspose(x, wt) y = Relu(c) wt = Transpose<perm=[1,0,2,3]>(w)", "conv_transpose+relu"),
        ("i = Identity(x) c = Conv(i, w) f = Cast<to=1>(c) r = Relu(f) y = Identity(r)", "conv+relu"),
        ("p = GlobalAveragePool(x) y = Flatten(p)", "global_pool"),
        ("c = Conv(x, w) y = ReduceMean<keepdims=0>(c, hw)", "conv global_pool"),
        ("a = Unsqueeze(x, first) y = Flatten(a)", "reshape"),
        ("y = Identity(x)", "identity"),
        # None of these may fuse.
        ("p = Pad(x, deeper) y = Conv(p, w)", "pad conv"),
        ("p = Pad(x, crop) y = Conv(p, w)", "pad conv"),
        ("p = Pad(x, around, six) y = Conv(p, w)", "pad conv"),
        ('p = Pad<mode="edge">(x, around) y = Conv(p, w)', "pad conv"),
        ("p = Pad(x, around) y = MaxPool<kernel_shape=[3,3]>(p)", "pad pool"),
        ("c = Conv(x, w) y = Add(c, rows)", "conv add"),
        ("c = Conv(x, w) y = Add(c, bias)", "conv add"),
        ("c = Conv(x, w, bias) y = Add(c, planes)", "conv add"),
        ("c = Conv(x, w) r = Relu(c) y = Add(r, planes)", "conv+relu add"),
        ("c = Conv(x, w) r = Relu(c) y = Tanh(r)", "conv+relu tanh"),
        ("c = Conv(x, w) r = Sigmoid(c) y = Mul(c, r)", "conv sigmoid multiply"),
        ("c = Conv(x, w) y = Add(c, c)", "conv add"),
    ],
)
def test_fusion(body, expected):
    assert summary(assert_layers_match(model_of(body), SIZES)) == expected


def test_a_fused_layer_lists_its_nodes_and_an_unfused_one_has_one():
    graph = model_of("p = Pad(x, around) c = Conv(p, w) b = Add(c, planes) y = Relu(b)").SerializeToString()
    [layer] = sg.layers(graph).layers
    assert (layer.node_ids, layer.inputs[:2], layer.outputs) == (("c", "p", "b", "y"), ("x", "w"), ("y",))
    assert (layer.conv.window.pads_before, layer.conv.window.pads_after) == ((1, 2), (2, 1))
    assert [each.node_ids for each in sg.layers(graph, fuse=False).layers] == [("p",), ("c",), ("b",), ("y",)]


def test_an_output_of_the_model_is_never_fused_away():
    model = model_of("c = Conv(x, w) y = Relu(c) u = Identity(c) v = Identity(c)", "c y u v")
    assert summary(assert_layers_match(model, SIZES)) == "conv relu identity identity"


def test_shape_arithmetic_has_no_layers_unless_its_values_are_data():
    reshaped = "t = Shape<end=2>(x) rest = Constant<value_ints=[-1]>() to = Concat<axis=0>(t, rest) y = Reshape(x, to)"
    assert summary(assert_layers_match(model_of(reshaped), SIZES)) == "reshape"
    model = model_of("t = Shape<start=2,end=3>(x) u = Add(t, t) f = Cast<to=1>(u) y = Div(x, f)")
    assert summary(assert_layers_match(model, SIZES)) == "divide"
    symbolic = sg.layers(model.SerializeToString())
    assert summary(symbolic) == "sizes cast divide"
    assert symbolic.layers[0].sizes.values == ("2 * h",)


def test_a_tensor_that_is_filled_to_an_inputs_size_is_no_constant():
    model = model_of("t = Shape(x) f = ConstantOfShape<value=float[1]{2}>(t) y = Mul(x, f)")
    assert summary(assert_layers_match(model, SIZES)) == "multiply"
    assert summary(sg.layers(model.SerializeToString())) == "fill multiply"


def test_calls_and_decided_branches_become_their_bodies():
    block = '<domain: "local", opset_import: ["": 21]> Block <k> (a) => (b, same) { t = LeakyRelu<alpha: float=@k>(a) b = Neg(t) same = Identity(a) }'
    body = """
        t, u = local.Block<k=0.5>(x) v, unused = local.Block<k=0.25>(t) yes = Less(zero, six)
        y = If(yes) <then_branch = a () => (float[] p) { p = Add(v, u) }, else_branch = b () => (float[] q) { q = Abs(v) }>
    """
    layers = assert_layers_match(model_of(body, functions=block), SIZES)
    assert summary(layers) == "leaky_relu negate leaky_relu negate add"
    assert [layer.op.parameters for layer in layers.layers[:3:2]] == [(0.5,), (0.25,)]
    assert layers.layers[2].node_ids == ("v/LeakyRelu(t)",)


QDQ = """
    q = QuantizeLinear(x, s, z) d = DequantizeLinear(q, s, z) f = DequantizeLinear<axis=0>(wq, scales, zs)
    c = Conv(d, f) r = Relu(c) q2 = QuantizeLinear(r, s2, z2) y = DequantizeLinear(q2, s2, z2)
"""


def test_quantize_and_dequantize_pairs_become_the_tensors_quantization():
    layers = assert_layers_match(model_of(QDQ), SIZES, tolerance=0.12)
    assert summary(layers) == "quantize conv+relu dequantize"
    conv = layers.layers[1]
    assert (conv.quantized, conv.inputs, conv.outputs) == (True, ("q", "wq"), ("q2",))
    assert layers.constant("wq", "OHWI").dtype == np.int8
    tensors = sg.infer_shapes(model_of(QDQ).SerializeToString()).tensors
    for name in ("q", "wq", "q2"):
        assert tensors[name].quantization == layers.tensor(name).quantization
    assert tensors["q"].quantization == ((pytest.approx(0.05),), (128,), 0)
    assert tensors["wq"].quantization == (pytest.approx((0.01, 0.02, 0.03, 0.04)), (0,) * 4, 0)
    assert tensors["d"].quantization is None


def test_a_tensor_that_is_read_with_two_scales_has_no_quantization():
    model = model_of("q = QuantizeLinear(x, s, z) d = DequantizeLinear(q, s2, z) y = Relu(d)")
    layers = assert_layers_match(model, SIZES)
    assert [(layer.quantized, len(layer.inputs)) for layer in layers.layers] == [
        (False, 3),
        (False, 3),
        (False, 1),
    ]
    assert sg.infer_shapes(model.SerializeToString()).tensors["q"].quantization is None


def test_an_op_on_the_stored_integers_is_not_quantized():
    body = "q = QuantizeLinear(x, s, z) p = Pad(q, around) d = DequantizeLinear(p, s, z) y = Conv(d, w)"
    layers = assert_layers_match(model_of(body), SIZES)
    assert [(layer.kind, layer.quantized) for layer in layers.layers] == [
        ("quantize", True),
        ("pad", False),
        ("conv", True),
    ]


# Each keeps an image's 3 channels. `$` is the next tensor, and `@` and `#` are earlier ones.
STEPS = [
    "$ = Conv<pads=[1,1,1,1]>(@, square)", "$p = Pad(@, ring) $ = Conv($p, square)", "$ = Add(@, three)",
    "$ = Add(@, #)", "$ = Relu(@)", "$ = Clip(@, zero, six)", "$ = Identity(@)", "$ = Cast<to=1>(@)",
    "$q = QuantizeLinear(@, s, z) $ = DequantizeLinear($q, s, z)", "$t = Shape(#) $f = Flatten(@) $ = Reshape($f, $t)",
    "$q = QuantizeLinear(@, s2, z2) $i = Identity($q) $ = DequantizeLinear($i, s2, z2)",
    "$q = QuantizeLinear(@, s, z) $m = MaxPool<kernel_shape=[3,3],pads=[1,1,1,1]>($q) $ = DequantizeLinear($m, s, z)",
    "$g = GlobalAveragePool(@) $ = Mul(#, $g)",
]  # fmt: skip


@settings(max_examples=60)
@given(
    st.lists(st.tuples(st.sampled_from(STEPS), st.integers(0, 1), st.integers(0, 3)), min_size=1, max_size=7),
    st.integers(0, 7),
)
def test_fusing_a_random_graph_changes_none_of_its_values(steps, exposed):
    names = ["x"]
    body = """
        k = Constant<value_ints=[3]>() square = Slice(w, first, k, first) three = Slice(planes, first, k, one)
        one = Constant<value_ints=[1]>() ring = Constant<value_ints=[0,0,1,1,0,0,1,1]>()
    """
    for text, one, other in steps:
        earlier = [names[max(len(names) - 1 - back, 0)] for back in (one, other)]
        names.append(f"t{len(names)}")
        body += " " + text.replace("$", names[-1]).replace("@", earlier[0]).replace("#", earlier[1])
    outputs = dict.fromkeys([names[-1], names[1 + exposed % len(steps)]])
    graph = model_of(body, " ".join(outputs)).SerializeToString()
    feeds = {"x": np.random.default_rng(0).standard_normal((2, 3, 5, 6)).astype(np.float32)}
    fused, apart = (run_layers(sg.layers(graph, fuse=fuse), feeds) for fuse in (True, False))
    for name in outputs:  # A sum in another order can tip a few values into the next quantisation step.
        assert np.isclose(fused[name], apart[name], 1e-4, 1e-4).mean() > 0.98
