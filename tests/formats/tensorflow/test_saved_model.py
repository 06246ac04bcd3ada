"""Reading one signature of a SavedModel."""

import pytest
from google.protobuf import text_format

import schemagraph as sg
from schemagraph.wire.tensorflow_pb2 import DT_FLOAT, TfGraph
from schemagraph.wire.tensorflow_views_pb2 import TfSavedModel
from tests.tensorflow_support import Net

SERVING = {"image": "x:0"}, {"scores": "call:0"}
DOUBLING = {"x": "x:0"}, {"x": "twice:0", "again": "twice:0", "same": "x:0"}


def saved(folder, **signatures):
    net = Net()
    x, weights = net.input([-1, 3], name="x"), net.VarHandleOp(dtype="float32", shape=[3, 7], name="weights")
    dense = net.function(
        "dense", ("float32", "resource"), lambda g, x, w: g.MatMul(x, g.ReadVariableOp(w, dtype="float32"))
    )
    net.StatefulPartitionedCall(x, weights, Tout=("float32",), f=dense, name="call")
    net.ConcatV2(x, x, 1, name="twice")
    net.ReadFile(net.input([], "string", name="checkpoint"))
    model = TfSavedModel()
    meta_graph = model.meta_graphs.add(
        graph_def=[text_format.Parse(net.text(), TfGraph()).SerializeToString()]
    )
    for name, (inputs, outputs) in signatures.items():
        signature = meta_graph.signature_def[name]
        for endpoints, tensors in ((signature.inputs, inputs), (signature.outputs, outputs)):
            for key, tensor in tensors.items():
                endpoints[key].name, endpoints[key].dtype = tensor, DT_FLOAT
    schema_version = b"\x08\x01"
    (folder / "saved_model.pb").write_bytes(schema_version + model.SerializeToString())
    return folder


def test_the_default_signature_names_the_inputs_and_outputs(tmp_path):
    graph = sg.load(saved(tmp_path, serving_default=SERVING, doubling=DOUBLING))
    assert [node.name for node in graph.nodes] == ["weights", "call"]
    result = sg.infer_shapes(graph, shapes={"image": ["batch", 3]})
    assert (result.inputs, result.outputs) == (("image",), ("scores",))
    assert result.tensors["scores"].shape == ("batch", 7)
    variable = result.tensors["weights:0"].info
    assert (variable.dtype, variable.element.dtype, variable.element.shape) == ("resource", "float32", (3, 7))


def test_a_tensor_may_have_several_names_and_a_name_several_tensors(tmp_path):
    graph = sg.load(saved(tmp_path, serving_default=SERVING, doubling=DOUBLING), signature="doubling")
    result = sg.infer_shapes(graph, shapes={"x": [2, 3]})
    assert not result.errors and not graph.functions
    shapes = {name: result.tensors[name].shape for name in result.outputs}
    assert shapes == {"again": (2, 6), "same": (2, 3), "outputs/x": (2, 6)}


def test_an_only_signature_is_the_default(tmp_path):
    assert sg.load(saved(tmp_path, predict=SERVING, __saved_model_init_op=({}, {}))).name == "predict"


@pytest.mark.parametrize("signature", [None, "c"])
def test_the_choices_are_listed(signature, tmp_path):
    with pytest.raises(sg.SchemaGraphError, match="choose from 'a', 'b'"):
        sg.load(saved(tmp_path, a=SERVING, b=DOUBLING), signature=signature)


def test_variables_are_not_silently_dropped(tmp_path):
    with pytest.raises(sg.SchemaGraphError, match="would lose them"):
        sg.save(sg.load(saved(tmp_path, serving_default=SERVING)), tmp_path / "out.pb")
    assert not (tmp_path / "out.pb").exists()
