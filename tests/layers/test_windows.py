"""Explicit pads give what SAME padding, ceil_mode and output_shape do, at symbolic sizes too."""

import numpy as np
import onnx
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import schemagraph as sg
from tests.layers.onnx_support import assert_layers_match, random_feeds
from tests.layers.running import foreign_ops
from tests.support import run_as_users_do

small = st.integers(1, 3)


@st.composite
def nodes(draw):
    op = draw(st.sampled_from(["Conv", "ConvTranspose", "MaxPool", "AveragePool", "LpPool"]))
    kernel, stride = draw(st.integers(1, 4)), draw(small)
    attributes = {
        "kernel_shape": [kernel],
        "strides": [stride],
        "dilations": [draw(st.sampled_from([1, 1, 2]))],
    }
    if padding := draw(st.sampled_from(["", "", "VALID", "SAME_UPPER", "SAME_LOWER"])):
        attributes["auto_pad"] = padding
    else:
        attributes["pads"] = draw(st.lists(st.integers(0, kernel - 1), min_size=2, max_size=2))
    if op == "ConvTranspose":
        attributes["output_padding"] = [draw(st.integers(0, stride - 1))]
        attributes |= draw(st.sampled_from([{}, {}, {"output_shape": [9]}]))
    if "Pool" in op:
        attributes["ceil_mode"] = draw(st.integers(0, 1))
        attributes |= {"count_include_pad": draw(st.integers(0, 1))} if op == "AveragePool" else {}
    else:
        attributes["group"] = draw(st.sampled_from([1, 2]))
    return onnx.helper.make_node(op, ["x"] if "Pool" in op else ["x", "w"], ["y"], **attributes)


@settings(max_examples=400)
@given(nodes(), st.integers(1, 9), st.sampled_from([18, 22]))
def test_a_window_slides_as_in_onnxruntime(node, length, opset):
    attributes = {each.name: onnx.helper.get_attribute_value(each) for each in node.attribute}
    shape = (2, 2 // attributes.get("group", 1), *attributes["kernel_shape"])
    weights = onnx.numpy_helper.from_array(np.random.default_rng(0).standard_normal(shape, np.float32), "w")
    x = onnx.helper.make_tensor_value_info("x", onnx.TensorProto.FLOAT, [1, 2, "n"])
    graph = onnx.helper.make_graph([node], "g", [x], [onnx.ValueInfoProto(name="y")], [weights])
    model = onnx.helper.make_model(graph, ir_version=10, opset_imports=[onnx.helper.make_opsetid("", opset)])
    data, sizes = model.SerializeToString(), {"n": length}
    assume(not sg.infer_shapes(data, sizes).errors and not foreign_ops(sg.layers(data)))
    [results] = run_as_users_do(model, random_feeds(model, sizes))
    assume(
        results is not None and np.abs(results[0]).max() < 1e30
    )  # A window over nothing but padding has no maximum.
    assert_layers_match(model, sizes)
