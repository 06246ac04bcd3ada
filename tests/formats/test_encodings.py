"""Every legal encoding of a file reads as the usual one does. Protobuf's own parser says what is legal."""

import random

import numpy as np
import onnx
import pytest
from google.protobuf import text_format
from onnx import TensorProto, helper, numpy_helper

import schemagraph as sg
from schemagraph.formats import wire
from schemagraph.formats.wire import field_header
from schemagraph.v1.file_pb2 import GraphFile
from schemagraph.wire.tensorflow_pb2 import DT_FLOAT, TfGraph, TfTensor
from schemagraph.wire.tensorflow_views_pb2 import TfSavedModel
from tests.formats.reencoding import Reencoder
from tests.support import onnx_model
from tests.tensorflow_support import Net

COUNT = 4400  # Half of a tensor is still large enough to be stepped over.
FLOATS, INTEGERS = np.arange(COUNT, dtype=np.float32), np.arange(COUNT) * 99_991 - 7


def onnx_file():
    model = onnx_model("""g (float[n, 3] x, seq(float[2]) s, bool c) => (float[n, 3] y) <float[n, 3] r> {
        r = Transpose<perm = [0, 1]>(x)
        y = If(c) <then_branch = a () => (float[n, 3] t) { t = LeakyRelu<alpha = 0.5>(r) },
                   else_branch = b () => (float[n, 3] e) { e = Neg(r) }>
    }""")
    model.producer_name, model.doc_string = "exporter", "A long description. " * 300
    raw, listed = (
        numpy_helper.from_array(FLOATS, "raw"),
        helper.make_tensor("f", TensorProto.FLOAT, [COUNT], FLOATS),
    )
    integers = helper.make_tensor("i", TensorProto.INT64, [2, COUNT // 2], INTEGERS)
    sparse = helper.make_sparse_tensor(listed, numpy_helper.from_array(np.arange(COUNT)), [COUNT + 1])
    model.graph.initializer.extend([raw, listed, integers])
    held = [{"value": raw}, {"value": listed}, {"sparse_value": sparse}]
    model.graph.node.extend(
        helper.make_node("Constant", [], [f"k{at}"], **each) for at, each in enumerate(held)
    )
    kind = helper.make_tensor_type_proto(TensorProto.INT8, ["n", 2])
    model.graph.node.append(helper.make_node("Optional", [], ["none"], type=kind))
    return model


def graph_def():
    net = Net()
    x = net.input([-1, COUNT], name="x")
    content = TfTensor(
        dtype=DT_FLOAT, tensor_shape={"dim": [{"size": COUNT}]}, tensor_content=FLOATS.tobytes()
    )
    weights = net.Const(dtype="float32", value=text_format.MessageToString(content))
    shift = net.function("shift", ("float32",), lambda body, x: body.AddV2(x, FLOATS))
    shifted = net.PartitionedCall(net.Mul(x, weights), Tout=("float32",), f=shift)
    net.AddV2(shifted, net.Cast(INTEGERS, DstT="float32"), name="y")
    return text_format.Parse(net.text(), TfGraph())


def saved_model():
    signature = {"inputs": {"image": {"name": "x:0"}}, "outputs": {"scores": {"name": "y:0"}}}
    meta_graph = {
        "graph_def": [graph_def().SerializeToString()],
        "signature_def": {"serving_default": signature},
    }
    return TfSavedModel(meta_graphs=[{**meta_graph, "meta_info_def": {"tags": ["serve"]}}])


def stored_file():
    return GraphFile(schemagraph_format=1, graph=sg.load(onnx_file()).to_proto())


def meaning(item):
    """A graph or a part of one, without the fields that are only carried, and with constants as values."""
    if isinstance(item, sg.Constant):
        return item.name, item.dtype, item.shape, item.numpy().tobytes()
    if isinstance(item, sg.Graph) or hasattr(item, "_asdict"):
        fields = dict(item) if isinstance(item, sg.Graph) else item._asdict()
        return {name: meaning(value) for name, value in fields.items() if not name.endswith("extra")}
    return list(map(meaning, item)) if isinstance(item, tuple) else item


@pytest.mark.parametrize("skimmed", [False, True], ids=["read whole", "skimmed"])
@pytest.mark.parametrize(
    ("make", "suffix"),
    [(onnx_file, ".onnx"), (graph_def, ".pb"), (saved_model, ".sgpb"), (stored_file, ".sgpb")],
)
def test_any_encoding_loads_and_saves_as_the_usual_one(tmp_path, monkeypatch, make, suffix, skimmed):
    message, path, saved = make(), tmp_path / "model", tmp_path / f"saved{suffix}"
    expected = meaning(sg.load(message))
    if skimmed:
        monkeypatch.setattr(wire, "_WHOLE_FILE_BYTES", 0)
    stayed_on_disk = 0
    for seed in range(25):
        encoder = Reencoder(random.Random(seed), {"schemagraph.wire.TfMetaGraph.graph_def": TfGraph})
        path.write_bytes(data := encoder.encode(message))
        if make is not saved_model:  # Its schema has the graph as bytes, which do differ.
            (parsed := type(message).FromString(data)).DiscardUnknownFields()
            assert parsed == message
        graph = sg.load(path)
        assert meaning(graph) == expected, seed
        stayed_on_disk += any(each.data is None for each in graph.all_constants())
        sg.save(graph, saved, inferred=False)
        assert meaning(sg.load(saved)) == expected, seed
    assert bool(stayed_on_disk) == skimmed


def test_a_large_file_with_weights_in_two_runs_is_saved_whole(tmp_path):
    values = np.arange(2**20, dtype=np.float32)
    tensor = TensorProto(name="w", dims=values.shape, data_type=TensorProto.FLOAT).SerializeToString()
    for run in np.split(values, 2):
        tensor += field_header(TensorProto.FLOAT_DATA_FIELD_NUMBER, run.nbytes) + run.tobytes()
    graph = field_header(onnx.GraphProto.INITIALIZER_FIELD_NUMBER, len(tensor)) + tensor
    model = onnx_model("g (float[1] x) => (float[n] y) { y = Add(x, w) }").SerializeToString()
    (path := tmp_path / "m.onnx").write_bytes(model + field_header(7, len(graph)) + graph)
    sg.save(sg.load(path), path)
    np.testing.assert_array_equal(numpy_helper.to_array(onnx.load(path).graph.initializer[0]), values)


@pytest.mark.parametrize(
    "tensor",
    [
        f"dtype: DT_FLOAT tensor_shape {{ dim {{ size: 3000 }} }} float_val: {FLOATS.tolist()}",
        f"dtype: DT_INT64 tensor_shape {{ dim {{ size: 3000 }} }} int64_val: {INTEGERS.tolist()}",
        f"dtype: DT_FLOAT tensor_shape {{ dim {{ size: 3 }} }} int64_val: {INTEGERS.tolist()}",
    ],
    ids=["spare floats", "spare integers", "another dtype's list"],
)
def test_numbers_that_tensorflow_ignores_are_ignored_in_a_skimmed_file(tmp_path, monkeypatch, tensor):
    net = Net()
    net.Const(dtype="float32", value=tensor)
    (path := tmp_path / "g.pb").write_bytes(text_format.Parse(net.text(), TfGraph()).SerializeToString())
    monkeypatch.setattr(wire, "_WHOLE_FILE_BYTES", 0)
    assert meaning(sg.load(path)) == meaning(net.graph())


def test_a_graph_after_thousands_of_other_fields_is_found():
    model = onnx_model("g (float[1] x) => (float[1] y) { y = Neg(x) }")
    notes = onnx.ModelProto(metadata_props=[{"key": str(at)} for at in range(5000)])
    assert sg.load(notes.SerializeToString() + model.SerializeToString()).nodes == sg.load(model).nodes
