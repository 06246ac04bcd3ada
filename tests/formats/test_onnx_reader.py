import os
import tracemalloc

import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper, numpy_helper

import schemagraph as sg
from tests.support import onnx_model

WEIGHTS = np.arange(2**20, dtype=np.float32).reshape(1024, 1024)


def model_with(weights, where):
    model = onnx_model("g (float[n, 1024] x) => (float[] y) { y = MatMul(x, w) }")
    constant = helper.make_node("Constant", [], ["w" if where == "node" else "inner"], value=weights)
    if where == "initializer":
        model.graph.initializer.append(weights)
    elif where == "node":
        model.graph.node.insert(0, constant)
    elif where == "branch":
        branch = helper.make_graph([constant], "branch", [], [onnx.ValueInfoProto(name="inner")])
        model.graph.initializer.append(numpy_helper.from_array(np.array(True), "c"))
        model.graph.node.insert(
            0, helper.make_node("If", ["c"], ["w"], then_branch=branch, else_branch=branch)
        )
    else:
        model.functions.append(
            helper.make_function("local", "W", [], ["inner"], [constant], model.opset_import)
        )
        model.opset_import.add(domain="local", version=1)
        model.graph.node.insert(0, helper.make_node("W", [], ["w"], domain="local"))
    return model


def weights_in(graph):
    held = [c for g in graph.walk() for node in g.nodes for each in node.attributes for c in each.tensors]
    return max([*graph.constants, *held], key=lambda constant: constant.size)


@pytest.mark.parametrize("where", ["initializer", "node", "branch", "function"])
@pytest.mark.parametrize("raw", [True, False])
def test_large_weights_stay_on_disk_until_asked_for(tmp_path, where, raw):
    weights = numpy_helper.from_array(WEIGHTS, "w")
    if not raw:
        weights.ClearField("raw_data")
        weights.float_data.extend(WEIGHTS.ravel().tolist())
    onnx.save(model_with(weights, where), tmp_path / "m.onnx")
    sg.load(tmp_path / "m.onnx")
    tracemalloc.start()
    graph = sg.load(tmp_path / "m.onnx")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < WEIGHTS.nbytes // 16
    assert sg.infer_shapes(graph).tensors["y"].shape == ("n", 1024)
    np.testing.assert_array_equal(weights_in(graph).numpy(), WEIGHTS)


def test_large_varint_weights_decode(tmp_path):
    values = np.arange(-300_000, 10, dtype=np.int64)
    onnx.save(
        model_with(helper.make_tensor("w", TensorProto.INT64, values.shape, values), "initializer"),
        tmp_path / "m.onnx",
    )
    [constant] = sg.load(tmp_path / "m.onnx").constants
    assert constant.data is None
    np.testing.assert_array_equal(constant.numpy(), values)


def test_a_reference_refuses_a_file_that_changed(tmp_path):
    path = tmp_path / "m.onnx"
    onnx.save(model_with(numpy_helper.from_array(WEIGHTS, "w"), "initializer"), path)
    [constant] = sg.load(path).constants
    os.truncate(path, 1000)
    with pytest.raises(sg.FileError, match="has changed"):
        constant.read()


def external_reshape(folder, location="shape.bin"):
    model = onnx_model("g (float[n, 6] x) => (float[] y) <int64[3] s = {0, 2, 3}> { y = Reshape(x, s) }")
    [shape] = model.graph.initializer
    data = numpy_helper.to_array(shape).tobytes()
    shape.ClearField("int64_data")
    shape.data_location = TensorProto.EXTERNAL
    shape.external_data.add(key="location", value=str(location))
    (folder / "m.onnx").write_bytes(model.SerializeToString())
    return data


def test_small_external_shape_constants_are_read_and_missing_ones_do_no_harm(tmp_path):
    data = external_reshape(tmp_path)
    missing = sg.infer_shapes(sg.load(tmp_path / "m.onnx"))
    assert missing.tensors["y"].shape == (None, None, None) and not missing.errors
    (tmp_path / "shape.bin").write_bytes(data)
    assert sg.infer_shapes(sg.load(tmp_path / "m.onnx")).tensors["y"].shape == ("n", 2, 3)


@pytest.mark.parametrize("way_out", ["parent", "absolute", "link", "bytes"])
def test_external_data_cannot_reach_outside_the_models_folder(tmp_path, monkeypatch, way_out):
    folder, outside = tmp_path / "model", tmp_path / "outside.bin"
    folder.mkdir()
    (folder / "link.bin").symlink_to(outside)
    locations = {"parent": "../outside.bin", "absolute": outside, "link": "link.bin", "bytes": "outside.bin"}
    outside.write_bytes(external_reshape(folder, locations[way_out]))
    monkeypatch.chdir(tmp_path)
    path = folder / "m.onnx"
    [constant] = sg.load(path.read_bytes() if way_out == "bytes" else path).constants
    with pytest.raises(sg.FileError, match="not available"):
        constant.read()


def test_sparse_initializers_are_dense_to_ops():
    model = onnx_model("g (float[n, 6] x) => (float[] y) { y = Reshape(x, s) }")
    values, indices = (
        numpy_helper.from_array(np.array([2, 3]), "s"),
        numpy_helper.from_array(np.array([1, 2])),
    )
    model.graph.sparse_initializer.append(helper.make_sparse_tensor(values, indices, [3]))
    graph = sg.load(model.SerializeToString())
    assert graph.constants[0].numpy().tolist() == [0, 2, 3]
    assert sg.infer_shapes(graph).tensors["y"].shape == ("n", 2, 3)


def test_each_unnamed_dim_is_its_own_symbol_and_odd_names_become_identifiers():
    model = onnx_model("g (float[1, 1, 1, 1, 1, 1] x) => (float[] y) { y = Relu(x) }")
    dims = model.graph.input[0].type.tensor_type.shape.dim
    dims[0].dim_value, dims[1].dim_param, dims[2].dim_param = -1, "?", ""
    dims[3].Clear()
    dims[4].dim_param, dims[5].dim_param = "past + 1", "x_0"
    graph = sg.load(model.SerializeToString())
    assert sg.infer_shapes(graph).tensors["y"].shape == ("x_0_2", "x_1", "x_2", "x_3", "past_plus_1", "x_0")
    assert sg.infer_shapes(graph, dims={"past + 1": 7}).tensors["y"].shape[4] == 7
    assert sg.infer_shapes(graph).bind({"past + 1": 7}).tensors["y"].shape[4] == 7


@pytest.mark.parametrize("kept", [0.001, 0.5, 0.999])
def test_a_large_file_that_is_cut_short_is_refused(tmp_path, kept):
    data = model_with(numpy_helper.from_array(WEIGHTS, "w"), "initializer").SerializeToString()
    (tmp_path / "m.onnx").write_bytes(data[: int(len(data) * kept)])
    with pytest.raises(sg.FormatError, match=r"cut short|truncated"):
        sg.load(tmp_path / "m.onnx")
