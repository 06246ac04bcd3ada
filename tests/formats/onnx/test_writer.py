import numpy as np
import onnx
import onnxruntime
import pytest
from onnx import TensorProto, helper, numpy_helper

import schemagraph as sg
from schemagraph.formats.onnx import writer
from schemagraph.formats.onnx.writer import onnx_bytes
from schemagraph.ops.onnx.dialect.dtypes import ONNX_DTYPES
from tests.support import graph_of, onnx_model


def written(graph):
    return onnx.load_from_string(onnx_bytes(graph))


def shapes_in(infos):
    def dims(info):
        return [getattr(dim, dim.WhichOneof("value") or "", None) for dim in info.type.tensor_type.shape.dim]

    return {info.name: dims(info) for info in infos}


def without_empty_strings(message):
    """ONNX's schema tells an empty string from none, but nothing that reads it does."""
    for field, value in message.ListFields():
        if field.message_type:
            for item in value if field.is_repeated else [value]:
                without_empty_strings(item)
        elif value == "":
            message.ClearField(field.name)
    return message


def rich_model():
    model = onnx_model(
        """g (float[n, 3] x, seq(float[2]) s, optional(int64) o, map(int64, float[]) m) => (float[n, 3] y) {
            h = local.twice<gain = 0.0>(x)
            y = my.Op<i = 0, f = 1.5, s = "", ints = [1, -2], floats = [0.5], strings = ["a", "é"]>(h, , s)
        }
        <domain: "local", opset_import: ["": 21]>
        twice <gain, bias: float = 2.0> (a) => (b) { b = LeakyRelu<alpha: float = @gain>(a) }""",
        local=1,
        my=1,
    )
    graph, node = model.graph, model.graph.node[1]
    dense = numpy_helper.from_array(np.arange(6, dtype=np.float16).reshape(2, 3), "dense")
    values, indices = (
        numpy_helper.from_array(np.float32([1, 2]), "v"),
        numpy_helper.from_array(np.int64([1, 5])),
    )
    sparse = helper.make_sparse_tensor(values, indices, [2, 3])
    body = onnx_model("body () => (float t) { t = Neg(x) }").graph
    more = {"t": dense, "ts": [dense], "st": sparse, "g": body, "gs": [body, body], "raw": b"\xff"}
    more["type"] = helper.make_tensor_type_proto(TensorProto.INT8, ["n", None])
    node.attribute.extend(helper.make_attribute(name, value) for name, value in more.items())
    node.attribute.append(helper.make_attribute("none", [], attr_type=onnx.AttributeProto.FLOATS))
    graph.initializer.extend([dense, helper.make_tensor("words", TensorProto.STRING, [2], [b"", b"\xfe"])])
    graph.sparse_initializer.append(sparse)
    graph.value_info.append(helper.make_tensor_value_info("h", TensorProto.FLOAT, [None, 3]))
    graph.quantization_annotation.add(tensor_name="h")
    graph.input.add(name="handle").type.opaque_type.name = "Handle"
    graph.input[0].type.denotation = "TENSOR"
    graph.input[0].type.tensor_type.shape.dim[0].denotation = "DATA_BATCH"
    model.producer_name, model.model_version = "exporter", 7
    node.attribute[0].doc_string = "of an attribute"
    for part in (
        model,
        graph,
        node,
        graph.initializer[0],
        graph.input[0],
        graph.value_info[0],
        *model.functions,
    ):
        part.doc_string = f"of a {type(part).__name__}"
        part.metadata_props.add(key="key", value="value")
    return model


def test_nothing_is_lost_even_through_a_stored_graph(tmp_path):
    model = rich_model()
    sg.save(sg.load(model.SerializeToString()), tmp_path / "g.sgtxt")
    sg.save(sg.load(tmp_path / "g.sgtxt"), tmp_path / "g.onnx", inferred=False)
    assert without_empty_strings(onnx.load(tmp_path / "g.onnx")) == without_empty_strings(model)


def test_denotations_stay_on_pinned_dims():
    (dim, _) = (
        written(sg.pin(sg.load(rich_model().SerializeToString()), {"n": 4}))
        .graph.input[0]
        .type.tensor_type.shape.dim
    )
    assert (dim.dim_value, dim.denotation) == (4, "DATA_BATCH")


@pytest.mark.parametrize("external", [False, True])
def test_typed_fields_of_every_dtype(tmp_path, monkeypatch, external):
    model = onnx_model("g (float x) => (float y) { y = Neg(x) }")
    for number, dtype in ONNX_DTYPES.items():
        if dtype != "string":
            values = np.arange(-3, 4).astype(helper.tensor_dtype_to_np_dtype(number))
            values = np.nan_to_num(values) if dtype == "float8_e8m0fnu" else values
            for size in (7, 40_001):
                tensor = helper.make_tensor(f"{dtype}{size}", number, [size], np.resize(values, size))
                model.graph.initializer.append(tensor)
    onnx.save(model, path := tmp_path / "g.onnx")
    assert path.stat().st_size > 2 * 2**20  # Large enough for its weights to stay in the file.
    if external:
        monkeypatch.setattr(writer, "MAX_MESSAGE_BYTES", 2**16)
    sg.save(sg.load(path), path)
    assert len(list(tmp_path.glob("g.onnx.*.data"))) == external
    for before, after in zip(model.graph.initializer, onnx.load(path).graph.initializer, strict=True):
        assert numpy_helper.to_array(before).tobytes() == numpy_helper.to_array(after).tobytes(), before.name


def test_external_data_runs_and_is_replaced_with_its_model(tmp_path, monkeypatch):
    monkeypatch.setattr(writer, "MAX_MESSAGE_BYTES", 2**12)
    path, x = tmp_path / "g.onnx", np.ones(4096, np.float32)
    model = onnx_model("g (float[4096] x) => (float[4096] y) { t = Add(x, w) y = Mul(t, k) }")
    model.graph.initializer.append(numpy_helper.from_array(x * 2, "w"))
    model.graph.node.insert(0, helper.make_node("Constant", [], ["k"], value=numpy_helper.from_array(x * 5)))
    counts = []
    sg.save(sg.load(model.SerializeToString()), path, progress=counts.append)
    assert sum(counts) == sum(each.stat().st_size for each in tmp_path.iterdir())
    assert onnxruntime.InferenceSession(path).run(None, {"x": x})[0][0] == 15
    (old_data,) = tmp_path.glob("*.data")
    assert sg.save(sg.load(path, sg.InfoDef.of(outputs=["t"])), path) == (str(old_data),)
    assert onnxruntime.InferenceSession(path).run(None, {"x": x})[0][0] == 3
    assert old_data.exists()
    sg.save(sg.load(path), bare := tmp_path / "bare.onnx", weights=False)
    assert sg.load(bare).constants[0].reference.path == writer.LEFT_OUT


def test_our_shapes_replace_stale_ones(tmp_path):
    model = onnx_model(
        """g (float["batch size", 3, h] x) => (float[1, 9] y, float[a, 7] z)
        <float[1, 6, 5] c, float[1] gone, float[unk, 7] u> {
            c = Concat<axis = 2>(x, x)
            y = Flatten(c)
            u = my.Op(x)
            z = my.Op(u)
        }""",
        my=1,
    )
    model.graph.value_info[0].doc_string = "joined"
    sg.save(sg.load(model.SerializeToString()), path := tmp_path / "g.onnx")
    graph = onnx.load(path).graph
    assert shapes_in(graph.value_info) == {"c": ["batch size", 3, "2 * h"], "u": ["unk", 7]}
    assert shapes_in(graph.output) == {"y": ["batch size", "6 * h"], "z": ["a", 7]}
    assert graph.value_info[0].doc_string == "joined"


def test_stale_shapes_in_nested_graphs_are_dropped(tmp_path):
    graph = graph_of("""g (float[n, 3] x, bool c) => (float[n, 3] y) {
        y = If(c) <then_branch = a () => (float[n, 3] t) <float[1, 3] r> { r = Relu(x) t = Neg(r) },
                   else_branch = b () => (float[n, 3] e) { e = Neg(x) }>
    }""")
    sg.save(graph, path := tmp_path / "g.onnx")
    branch = sg.load(path).nodes[0].attribute("then_branch")
    assert (branch.annotations[0].shape, branch.outputs[0].shape) == (None, ("n", 3))


def test_a_graph_with_no_file_gets_the_ir_version_of_its_opset():
    graph = graph_of("g (float[1] x) => (float[1] y) { y = Neg(x) }").replace(name="", file_extra=b"")
    for opset in range(7, onnx.defs.onnx_opset_version() + 1):
        model = written(graph.replace(opsets=[sg.Opset("", opset)]))
        assert model.ir_version == helper.find_min_ir_version_for(model.opset_import)
        onnx.checker.check_model(model)
    old = graph.replace(opsets=[sg.Opset("", 7)], constants=[sg.Constant("k", sg.DataType.INT8, (), b"\1")])
    assert written(old).ir_version == 4


def test_another_framework_is_refused():
    with pytest.raises(sg.FormatError, match="TFLite graph cannot be written as ONNX"):
        onnx_bytes(sg.Graph(framework="tflite"))
