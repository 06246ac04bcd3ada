"""Reading and writing GraphDefs."""

import numpy as np
import pytest
from google.protobuf import text_format

import schemagraph as sg
from schemagraph.transform.cut import subgraph
from schemagraph.transform.pin import pin
from schemagraph.wire.tensorflow_pb2 import TfGraph
from tests.support import codes
from tests.tensorflow_support import Net

FLOAT = 'attr { key: "T" value { type: DT_FLOAT } }'
EVERYTHING = f"""
node {{ name: "x" op: "Placeholder" device: "/cpu:0" attr {{ key: "dtype" value {{ type: DT_FLOAT }} }}
       attr {{ key: "shape" value {{ shape {{ dim {{ size: -1 }} dim {{ size: 3 }} }} }} }} }}
node {{ name: "wait" op: "NoOp" input: "^x" experimental_debug_info {{ original_node_names: "old" }} }}
node {{ name: "top" op: "Custom" input: "x" input: "^wait"
       attr {{ key: "bytes" value {{ s: "\\377" }} }}
       attr {{ key: "call" value {{ func {{ name: "f" attr {{ key: "n" value {{ i: 1 }} }} }} }} }}
       attr {{ key: "empty" value {{ list {{ }} }} }}
       attr {{ key: "half" value {{ tensor {{ dtype: DT_HALF tensor_shape {{ dim {{ size: 4 }} }} half_val: 48128 }} }} }}
       attr {{ key: "opaque" value {{ tensor {{ dtype: DT_VARIANT tensor_shape {{ }} variant_val {{ type_name: "t" }} }} }} }}
       attr {{ key: "ref" value {{ type: DT_FLOAT_REF }} }}
       attr {{ key: "zero" value {{ i: 0 }} }}
       attr {{ key: "_class" value {{ list {{ s: "loc:@x" }} }} }} }}
node {{ name: "y" op: "f" input: "top:2" }}
library {{ function {{
  signature {{ name: "f" input_arg {{ name: "a" type: DT_FLOAT }} output_arg {{ name: "r" type: DT_FLOAT }} }}
  node_def {{ name: "own" op: "Custom" input: "a" }}
  node_def {{ name: "most" op: "TopK" input: "own:rest:1" input: "^own" {FLOAT} attr {{ key: "k" value {{ i: 1 }} }} }}
  node_def {{ name: "cast" op: "Cast" input: "most:indices:0"
             attr {{ key: "DstT" value {{ type: DT_FLOAT }} }} attr {{ key: "SrcT" value {{ type: DT_INT32 }} }} }}
  ret {{ key: "r" value: "cast:y:0" }}
}} }}
versions {{ producer: 27 }}
"""


def written(graph, path):
    sg.save(graph, path)
    data = path.read_bytes()
    return text_format.Parse(data, TfGraph()) if path.suffix == ".pbtxt" else TfGraph.FromString(data)


def wiring(message):
    return {node.name: (node.op, *node.input) for node in message.node}


def test_tensors_are_named_by_node_and_index():
    graph = sg.load(EVERYTHING.encode())
    assert [(info.name, info.dtype, info.shape) for info in graph.inputs] == [("x:0", "float32", (None, 3))]
    assert [info.name for info in graph.outputs] == ["y:0"]
    top = graph.node("top")
    assert (top.inputs, top.control_inputs, top.outputs) == (("x:0",), ("wait",), ("top:0", "top:1", "top:2"))
    assert top.attribute("half").numpy().tolist() == [-1.0] * 4
    assert graph.functions[0].body.node("cast").inputs == ("most:1",)


def test_a_custom_op_is_a_warning():
    result = sg.infer_shapes(sg.load(EVERYTHING.encode()))
    assert not result.errors
    assert codes(result.warnings) == [("top", sg.Code.UNCHECKED_OP), ("own", sg.Code.UNCHECKED_OP)]
    assert result.tensors["y:0"].dtype == "float32"


@pytest.mark.parametrize("name", ["out.pb", "out.pbtxt"])
def test_nothing_is_lost(name, tmp_path):
    sg.save(sg.load(EVERYTHING.encode()), tmp_path / "stored.sgpb")
    graph = sg.load(tmp_path / "stored.sgpb")
    assert written(graph, tmp_path / name) == text_format.Parse(EVERYTHING, TfGraph())


def test_text_refuses_to_lose_unknown_fields(tmp_path):
    data = text_format.Parse(EVERYTHING, TfGraph()).SerializeToString() + b"\xf0\x01\x07"
    assert written(sg.load(data), tmp_path / "out.pb") == TfGraph.FromString(data)
    with pytest.raises(sg.SchemaGraphError, match="write it as binary"):
        sg.save(sg.load(data), tmp_path / "out.pbtxt")


def test_text_as_editors_save_it():
    saved = "\ufeff# A comment\r\n\r\n" + EVERYTHING.replace("\n", "\r\n")
    assert sg.load(saved.encode()) == sg.load(EVERYTHING.encode())


def test_a_typo_is_reported_with_its_line():
    with pytest.raises(sg.SchemaGraphError, match=r"line 4.*imput"):
        sg.load(EVERYTHING.replace('input: "^x"', 'imput: "^x"').encode())


def test_a_placeholder_of_unknown_rank_takes_a_shape():
    net = Net()
    y = net.Sum(net.input(None, name="x"), 0)
    assert net.infer().tensors[y].shape is None
    assert net.infer(shapes={"x:0": [2, "n"]}).tensors[y].shape == ("n",)


def test_no_dims_mean_unknown_rank_only_in_old_files(tmp_path):
    net = Net()
    net.Neg(net.input([], name="x"))
    assert net.graph().inputs[0].shape == ()
    old = sg.load(net.text().replace("producer: 2000", "producer: 21").encode())
    assert old.inputs[0].shape is None
    sg.save(pin(old, shapes={"x:0": []}), tmp_path / "scalar.pb")
    assert sg.load(tmp_path / "scalar.pb").inputs[0].shape == ()


@pytest.mark.parametrize(
    ("field", "dtype"), [("tensor_content", "float32"), ("float_val", "float32"), ("int_val", "int32")]
)
def test_weights_stay_in_their_file(field, dtype, tmp_path):
    values = np.arange(-(2**18), 2**18 + 9, dtype=dtype)
    net = Net()
    net.Neg(net.constant(values[:1]))
    message = text_format.Parse(net.text(), TfGraph())
    tensor = message.node[0].attr[1].value.tensor
    tensor.tensor_shape.dim[0].size = len(values)
    tensor.ClearField("int_val" if dtype == "int32" else "float_val")
    tensor.MergeFrom(
        type(tensor)(**{field: values.tobytes() if field == "tensor_content" else values.tolist()})
    )
    (tmp_path / "in.pb").write_bytes(message.SerializeToString())
    graph = sg.load(tmp_path / "in.pb")
    constant = graph.nodes[0].attribute("value")
    assert constant.data is None
    np.testing.assert_array_equal(constant.numpy(), values)
    assert written(graph, tmp_path / "out.pb").node[0] == message.node[0]


def test_equal_attributes_are_shared_whatever_their_order():
    transposed = 'attr { key: "transpose_a" value { b: true } }'
    text = f'node {{ name: "a" op: "MatMul" {FLOAT} {transposed} }} node {{ name: "b" op: "MatMul" {transposed} {FLOAT} }}'
    a, b = sg.load(text.encode()).nodes
    assert a.attributes is b.attributes


def test_an_absurd_number_of_outputs_is_refused():
    with pytest.raises(sg.SchemaGraphError, match="outputs"):
        sg.load(b'node { name: "a" op: "Unpack" attr { key: "num" value { i: 9000000000 } } }')


@pytest.mark.parametrize(
    ("fed", "placeholder", "inputs"),
    [("split:1", "split_1", ("split", "split_1")), ("split:0", "split", ("split", "split_1:1"))],
)
def test_one_output_of_a_node_becomes_an_input(fed, placeholder, inputs, tmp_path):
    net = Net()
    net.Sub(*net.Split(0, net.input([4], name="x"), num_split=2, name="split"), name="y")
    nodes = wiring(written(subgraph(net.graph(), ["x:0", fed], ["y:0"]), tmp_path / "out.pb"))
    assert nodes[placeholder] == ("Placeholder",)
    assert nodes["y"] == ("Sub", *inputs)


def test_a_cut_leaves_no_mention_of_what_is_gone(tmp_path):
    graph = sg.load(EVERYTHING.replace('"loc:@x"', '"loc:@gone"').encode())
    top = written(graph.replace(nodes=graph.nodes[1:]), tmp_path / "out.pb").node[1]
    assert top.input == ["x"]
    assert top.attr[-1].key == "_class" and not top.attr[-1].value.list.s


def test_an_output_keeps_its_name_when_its_node_does_not(tmp_path):
    net = Net()
    net.Neg(net.input([4], name="x"), name="y")
    graph = net.graph()
    renamed = graph.replace(nodes=[graph.nodes[0]._replace(name="my (new) node")])
    assert wiring(written(renamed, tmp_path / "out.pb")) == {
        "x": ("Placeholder",),
        "my__new__node": ("Neg", "x"),
        "y": ("Identity", "my__new__node"),
    }


@pytest.mark.parametrize(
    "attribute",
    [
        sg.Attribute("padding", "string"),
        sg.Attribute.of("value", sg.Constant(dtype=sg.DataType.STRING, data=b"x", repeats_last=True)),
    ],
)
def test_an_attribute_that_contradicts_itself_is_refused(tmp_path, attribute):
    graph = sg.Graph(framework="tensorflow", nodes=[sg.Node("n", "Const", (), ("n:0",), (attribute,))])
    with pytest.raises(sg.FormatError):
        sg.save(graph, tmp_path / "m.pb")
