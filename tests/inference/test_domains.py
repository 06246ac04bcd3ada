import numpy as np
import pytest

import schemagraph as sg
from schemagraph.inference.analysis import Analysis
from schemagraph.ir.views import DomainError, named_axes, view
from schemagraph.symbolic import symbol
from tests.support import graph_of, infer
from tests.tflite_models import Model


def layouts(result):
    return {name: tensor.layout for name, tensor in result.tensors.items()}


def onnx_conv(filter_shape, groups):
    return infer(
        f"g (float[n, 4, 9, 8] x, float{filter_shape} w) => (y) {{ y = Conv<group={groups}>(x, w) }}"
    )


def tflite_conv(op, filter_shape):
    model = Model()
    operands = [model.input("x", [None, 9, 8, 4]), model.constant(np.ones(filter_shape, "float32"), "w")]
    model.outputs = [model.op(op, operands, "y", padding="VALID", stride_h=1, stride_w=1)]
    return sg.infer_shapes(sg.load(model.serialize()))


def tensorflow_conv(op, filter_shape):
    def node(name, op, attributes, inputs=""):
        listed = "".join(f'attr {{ key: "{key}" value {{ {value} }} }}' for key, value in attributes.items())
        return f'node {{ name: "{name}" op: "{op}" {inputs} {listed} }}'

    def placeholder(name, shape):
        dims = "".join(f"dim {{ size: {size} }}" for size in shape)
        return node(name, "Placeholder", {"dtype": "type: DT_FLOAT", "shape": f"shape {{ {dims} }}"})

    window = {"T": "type: DT_FLOAT", "padding": 's: "VALID"', "strides": "list { i: [1, 1, 1, 1] }"}
    text = placeholder("x", [-1, 9, 8, 4]) + placeholder("w", filter_shape)
    return sg.infer_shapes(sg.load((text + node("y", op, window, 'input: ["x", "w"]')).encode()))


CONVOLUTIONS = {
    "OIHW": lambda: onnx_conv([6, 4, 3, 2], 1),
    "HWIO": lambda: tensorflow_conv("Conv2D", [3, 2, 4, 6]),
    "OHWI": lambda: tflite_conv("CONV_2D", [6, 3, 2, 4]),
}
DEPTHWISE = {
    "O1HW/2": lambda: onnx_conv([8, 1, 3, 2], 4),
    "HWCM": lambda: tensorflow_conv("DepthwiseConv2dNative", [3, 2, 4, 2]),
    "HW1O/2": lambda: tensorflow_conv("Conv2D", [3, 2, 1, 8]),
    "1HWO/2": lambda: tflite_conv("DEPTHWISE_CONV_2D", [1, 3, 2, 8]),
}


@pytest.mark.parametrize("layout", CONVOLUTIONS)
def test_axes_have_the_same_names_in_every_framework(layout):
    tensors = {name[0]: tensor for name, tensor in CONVOLUTIONS[layout]().tensors.items()}
    assert (tensors["w"].domain, tensors["w"].layout) == ("filter", layout)
    assert tensors["w"].as_filter()._asdict() == {
        "count": 6,
        "height": 3,
        "width": 2,
        "depth": 4,
        "planes": 1,
    }
    assert tensors["x"].as_feature()[1:4] == (9, 8, 4)
    assert tensors["y"].as_feature()[1:4] == (7, 7, 6)


@pytest.mark.parametrize("layout", DEPTHWISE)
def test_a_depthwise_multiplier_survives_a_message(layout):
    result = sg.InferenceResult.from_proto(DEPTHWISE[layout]().to_proto())
    [weights] = [tensor for name, tensor in result.tensors.items() if name[0] == "w"]
    assert weights.layout == layout
    assert weights.as_depthwise_filter() == view(weights.info) == (3, 2, 4, 2, 1)


def test_one_and_three_spatial_axes_and_transposed_convolutions():
    result = infer("""g (float[1,2,9] a, float[3,2,4] u, float[3] b, float[1,2,5,6,7] c, float[2,4,1,2,3] v,
        float[2,3,2] m) => (x, y, z) { x = Conv(a, u, b)  y = ConvTranspose(c, v)  z = ConvTranspose<group=2>(a, m) }""")
    assert [layouts(result)[name] for name in "aubcvm"] == ["NCW", "OIW", "C", "NCDHW", "IODHW", "CMW"]
    assert result.tensors["a"].as_feature() == (1, 1, 9, 2, 1)
    assert result.tensors["v"].as_filter() == (4, 2, 3, 2, 1)
    assert result.tensors["b"].as_bias().length == 3


def test_roles_flow_both_ways_but_not_into_what_is_broadcast():
    result = infer("""g (uint8[n,h,w,3] image, float[1,1,1,3] mean, int8[2,2,3,4] stored, float scale) => (out) {
        real = Cast<to=1>(image)  centred = Sub(real, mean)  x = Transpose<perm=[0,3,1,2]>(centred)
        weights = DequantizeLinear(stored, scale)  f = Transpose<perm=[3,2,0,1]>(weights)
        y = Conv(x, f)  z = Relu(y)  both = Concat<axis=1>(y, z)  out = Flatten(both)  aside = Sigmoid(real) }""")
    assert layouts(result) == {
        **dict.fromkeys(["image", "real", "centred", "aside"], "NHWC"),
        **dict.fromkeys(["x", "y", "z", "both"], "NCHW"),
        **dict.fromkeys(["stored", "weights"], "HWIO"),
        **dict.fromkeys(["mean", "scale", "out"], ""),
        "f": "OIHW",
    }
    assert result.bind({"h": 5}).tensors["image"].as_feature() == ("n", 5, "w", 3, 1)


def test_a_conflict_stays_plain_and_goes_no_further():
    result = infer("""g (float[2,2,3,3] t) => (out) {
        a = Relu(t)  b = Relu(t)  y = Conv(a, b)  z = Relu(y)  both = Relu(z)  out = Conv(both, both) }""")
    assert layouts(result) == {
        "t": "",
        "a": "NCHW",
        "b": "OIHW",
        "y": "NCHW",
        "z": "NCHW",
        "both": "",
        "out": "NCHW",
    }
    assert result.tensors["t"].domain == "tensor"


def test_a_one_dimensional_convolution_run_as_a_two_dimensional_one():
    model = Model()
    x = model.op("TRANSPOSE", [model.input("x", [1, 4, None]), model.constant([0, 2, 1])])
    x = model.op("EXPAND_DIMS", [x, model.constant(1)])
    x = model.op("CONV_2D", [x, model.constant(np.ones([5, 1, 3, 4], "float32"))], stride_h=1, stride_w=1)
    model.outputs = [model.op("SQUEEZE", [x], "y", squeeze_dims=[1])]
    found = layouts(sg.infer_shapes(sg.load(model.serialize())))
    assert (found["x"], found["y"]) == ("NCW", "NWC")


def test_roles_come_out_of_each_call_and_are_found_inside_it():
    graph = graph_of(
        """g (float[1,3,8,8] a, float[1,3,8,8] b) => (x, y) { x = local.Pool(a)  y = local.Pool(b) }
        <domain: "local", opset_import: ["": 21]> Pool (i) => (o) { r = Relu(i)  o = GlobalMaxPool(r) }""",
        local=1,
    )
    assert set(layouts(sg.infer_shapes(graph)).values()) == {"NCHW"}
    analysis = Analysis(graph)
    assert analysis.roles(analysis.scopes[0])["r"] == ("feature", "NCHW")


def test_a_long_chain_needs_no_recursion():
    chain = "  ".join(f"t{index + 1} = Relu(t{index})" for index in range(5000))
    result = infer(f"g (float[1,3,8,8] t0) => (y) {{ {chain}  y = GlobalMaxPool(t5000) }}")
    assert result.tensors["t0"].layout == "NCHW"


def test_a_view_in_the_wrong_domain_is_an_error_and_one_without_a_shape_is_none():
    result = infer("g (float[] x, float[2,3,1,1] w, float[] u, float[2] v) => (y) { y = Conv(x, w) }")
    assert (result.tensors["x"].domain, result.tensors["x"].as_feature()) == ("feature", None)
    assert result.tensors["u"].as_filter() is None
    with pytest.raises(DomainError, match="'w' is a filter, not a depthwise filter"):
        result.tensors["w"].as_depthwise_filter()
    with pytest.raises(sg.SchemaGraphError, match="'v' is a plain tensor, not a bias"):
        result.tensors["v"].as_bias()


@pytest.mark.parametrize("layout", ["", "1HW", "NHWC", "1HHO", "1HWO/0", "1HWO/x"])
def test_a_record_with_a_malformed_layout_is_refused(layout):
    with pytest.raises(DomainError, match="no layout"):
        view(sg.TensorInfo("w", None, (1, 3, 3, 8), sg.Domain.DEPTHWISE_FILTER, layout))


def test_named_axes_of_expressions():
    axes = named_axes(sg.Domain.DEPTHWISE_FILTER, "O1W/2", (2 * symbol("c"), 1, 3))
    assert axes == {"height": 1, "width": 3, "depth": symbol("c"), "multiplier": 2, "planes": 1}
