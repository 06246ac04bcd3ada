"""Any constant's values, singly and in a chosen layout."""

import pickle

import numpy as np
import onnx
import pytest

import schemagraph as sg
from schemagraph.ir.types import Domain
from schemagraph.reports.layers.layouts import reordering
from tests.support import graph_of, onnx_model

FILTER = np.arange(6 * 2 * 40 * 40, dtype=np.float32).reshape(6, 2, 40, 40)


@pytest.fixture
def path(tmp_path):
    model = onnx_model("g (float[1,2,64,64] x) => (float[] y) { twice = Add(w, w) y = Conv(x, twice) }")
    model.graph.initializer.append(onnx.numpy_helper.from_array(FILTER, "w"))
    onnx.save(model, tmp_path / "m.onnx", save_as_external_data=True, location="m.data")
    return tmp_path / "m.onnx"


def test_a_computed_filter_comes_in_any_order_of_its_axes(path):
    layers = sg.layers(path)
    assert layers.constants == ("twice",)
    np.testing.assert_array_equal(layers.constant("twice"), 2 * FILTER)
    np.testing.assert_array_equal(layers.constant("twice", "OHWI"), 2 * FILTER.transpose(0, 2, 3, 1))
    np.testing.assert_array_equal(layers.constant("w", " hwio "), FILTER.transpose(2, 3, 1, 0))


def test_a_stored_constant_stays_on_disk_until_it_is_read(path):
    constant = sg.layers(path).encoded_constant("w")
    assert (constant.data, constant.reference.length) == (None, FILTER.nbytes)


def test_layers_need_no_weights_but_values_do(path):
    path.with_name("m.data").unlink()
    layers = sg.layers(path)
    assert [layer.kind for layer in layers.layers] == ["conv"]
    with pytest.raises(sg.FileError, match="were not available"):
        layers.constant("twice")


@pytest.mark.parametrize(
    ("name", "layout", "message"),
    [("x", "", "not a constant"), ("twise", "", "did you mean 'twice'"), ("w", "NHWC", "is OIHW, and 'NHWC' is no order"), ("w", "OHW", "no order")],
)  # fmt: skip
def test_a_bad_request_names_its_cause(path, name, layout, message):
    with pytest.raises(sg.GraphError, match=message):
        sg.layers(path).constant(name, layout)


def test_depthwise_filters_convert_between_all_their_layouts():
    hwcm = np.arange(2 * 3 * 4 * 2).reshape(2, 3, 4, 2)
    merged = hwcm.reshape(1, 2, 3, 8)
    forms = {"HWCM": hwcm, "1HWO/2": merged, "O1HW/2": merged.transpose(3, 0, 1, 2)}
    for layout, values in forms.items():
        info = sg.TensorInfo("w", domain=Domain.DEPTHWISE_FILTER, layout=layout)
        for wanted, expected in (forms | {"OHWI": merged.transpose(3, 1, 2, 0)}).items():
            np.testing.assert_array_equal(reordering(info, wanted)(values), expected)


def test_a_huge_computed_constant_is_refused_before_it_is_made():
    graph = graph_of(
        "g (float[1] x) => (float[] y) <int64[2] n = {100000, 100000}> { c = ConstantOfShape(n) y = Add(x, c) }"
    )
    with pytest.raises(sg.LimitError, match="'c' would have more than"):
        sg.layers(graph).constant("c")


def test_a_random_tensor_is_no_constant_and_a_foreign_layer_keeps_its_node():
    graph = graph_of(
        "g (float[2] x) => (float[] y) { r = RandomUniform<shape=[2]>() n = Neg(r) y = Add(x, n) }"
    )
    layers = sg.layers(graph)
    assert (layers.constants, layers.layers[0].foreign.node) == ((), graph.node("r"))


def test_layers_after_an_unknown_op_go_by_the_declared_types():
    graph = graph_of(
        "g (float[2,6] x) => (float[] y) <float[2,3] t> { t = my.Op(x) y = Flatten<axis=0>(t) }", my=1
    )
    layers = sg.layers(graph)
    assert [layer.kind for layer in layers.layers] == ["foreign", "reshape"]
    assert (layers.tensor("y").shape, layers.tensor("y").declared) == ((1, 6), True)


def test_a_model_with_errors_is_refused_with_them():
    with pytest.raises(sg.InvalidGraphError, match="BROADCAST_MISMATCH"):
        sg.layers(graph_of("g (float[2] a, float[3] b) => (float[] y) { y = Add(a, b) }"))


def test_layers_survive_the_wire_and_pickling_without_their_values(path):
    layers = sg.layers(path)
    for copy in (sg.Layers.from_proto(layers.to_proto()), pickle.loads(pickle.dumps(layers))):
        assert copy == layers
        with pytest.raises(sg.GraphError, match="have no values"):
            copy.constant("w")


def test_a_node_whose_rule_fails_is_foreign():
    graph = graph_of("g (float[2] x) => (float[] y) { y = Concat<axis=0>(x, x) }")
    no_value = graph.nodes[0]._replace(attributes=(sg.Attribute("axis", "int"),))
    assert [layer.kind for layer in sg.layers(graph.replace(nodes=[no_value])).layers] == ["foreign"]


def test_an_output_with_no_name_is_refused():
    graph = graph_of("g (float[2] x) => (float[] y) { y = Neg(x) }")
    with pytest.raises(sg.GraphError, match="has no name"):
        sg.layers(graph.replace(outputs=[sg.TensorInfo("")]))


def test_a_constant_node_whose_first_output_is_skipped_has_no_layer():
    graph = graph_of("""
        g (float[1,1,1] x) => (float[] y) <float[2,1,1] c = {1, 2}, float[1,1,1] w = {0.5}> {
            "", last = RNN<hidden_size=1>(c, w, w)
            y = Add(x, last)
        }""")
    layers = sg.layers(graph)
    assert ([layer.kind for layer in layers.layers], layers.constants) == (["elementwise"], ("last",))
    np.testing.assert_allclose(layers.constant("last"), np.tanh(1 + np.tanh(0.5) / 2), 1e-6)
