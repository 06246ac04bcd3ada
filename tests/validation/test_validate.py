"""Faults that are no op's business, each against onnxruntime's verdict on loading the model."""

import numpy as np
import onnx
import onnxruntime
import pytest
from onnx import helper, numpy_helper

import schemagraph as sg
from schemagraph.ir.arrays import from_array
from schemagraph.ir.graph import AttributeKind
from tests.support import codes, graph_of, onnx_model
from tests.tflite_models import Model

ADD = "g (float[2] x) => (float[2] y) <float[2] w = {1, 2}> { a = Add(x, w) y = Relu(a) }"
UNTAKEN = """g (float[2] x) => (float[2] y) <bool c = {1}, int64[2] i = {1, 2}> {
    a = Relu(x)
    y = If(c) <then_branch = t () => (float[2] p) { p = Relu(a) }, else_branch = e () => (float[2] q) { %s }>
}"""
UNCALLED = """g (float[2] x) => (float[2] y) { y = Relu(x) }
    <domain: "local", opset_import: ["": 21]> f <k> (a) => (b) { %s }"""


def loads(model):
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    try:
        onnxruntime.InferenceSession(model, options)
    except Exception:
        return False
    return True


def checked(model):
    """The report on a model or a path, which must agree with the runtime."""
    source = model.SerializeToString() if isinstance(model, onnx.ModelProto) else str(model)
    report = sg.validate(sg.load(source))
    assert report.ok == loads(source), report
    return report


def tensor(name, dims, size=0, dtype=onnx.TensorProto.FLOAT):
    return onnx.TensorProto(name=name, dims=dims, data_type=dtype, raw_data=bytes(size))


def declare(name, dtype, shape):
    return lambda graph: graph.input.append(helper.make_tensor_value_info(name, dtype, shape))


@pytest.mark.parametrize(
    ("change", "errors", "warnings"),
    [
        (lambda graph: graph.input.append(graph.input[0]), [("g", "DUPLICATE_NAME")], []),
        (lambda graph: graph.output.append(graph.output[0]), [], []),
        (lambda graph: graph.initializer.append(graph.initializer[0]), [], [("w", "DUPLICATE_NAME")]),
        (lambda graph: setattr(graph.node[0], "name", "y"), [("y", "DUPLICATE_NAME")], []),
        (lambda graph: graph.input[0].ClearField("type"), [("g", "UNTYPED_INPUT")], []),
        (lambda graph: graph.initializer.append(tensor("unread", [5], 4)), [], [("unread", "BAD_CONSTANT")]),
        (declare("w", onnx.TensorProto.FLOAT, ["n"]), [], []),
        (declare("w", onnx.TensorProto.FLOAT, [3]), [("w", "BAD_CONSTANT")], []),
    ],
)
def test_declarations(change, errors, warnings):
    model = onnx_model(ADD)
    change(model.graph)
    report = checked(model)
    assert (codes(report.errors), codes(report.warnings)) == (errors, warnings)


BAD_TENSORS = [
    tensor("w", [2], 4),
    tensor("w", [2], 12),
    tensor("w", [3], 8),  # Its shape would not suit the Add either.
    tensor("w", [-2], 8),
    tensor("w", [2**40, 2**40], 8),
    tensor("w", [2], 8, dtype=0),
    onnx.TensorProto(name="w", dims=[2], data_type=onnx.TensorProto.FLOAT, float_data=[1, 2, 3]),
]


@pytest.mark.parametrize("bad", BAD_TENSORS)
def test_a_bad_initializer_is_blamed_and_its_readers_are_not(bad):
    model = onnx_model(ADD)
    model.graph.initializer[0].CopyFrom(bad)
    report = checked(model)
    assert (codes(report.errors), report.warnings) == ([("w", "BAD_CONSTANT")], ())


@pytest.mark.parametrize("bad", BAD_TENSORS)
def test_a_bad_constant_node_is_blamed_wherever_it_is(bad):
    body = "[k] w = Constant<value = float[2] {1, 2}>() q = Add(x, w)"
    top = onnx_model(f"g (float[2] x) => (float[2] q) {{ {body} }}")
    nested = onnx_model(UNTAKEN % body)
    called = onnx_model(
        'g (float[2] x) => (float[2] y) { y = local.f(x) } <domain: "local", opset_import: ["": 21]> '
        f"f (x) => (q) {{ {body} }}",
        local=1,
    )
    for model, nodes, path in (
        (top, top.graph.node, ()),
        (nested, nested.graph.node[1].attribute[1].g.node, ("y", "else_branch")),
        (called, called.functions[0].node, ("f",)),
    ):
        nodes[0].attribute[0].t.CopyFrom(bad)
        report = checked(model)
        assert (codes(report.errors), report.warnings) == ([("k", "BAD_CONSTANT")], ())
        assert report.errors[0].op.path == path


@pytest.mark.parametrize(
    "values",
    [
        helper.make_tensor("w", onnx.TensorProto.INT4, [3], [1, 2, 3]),
        helper.make_tensor("w", onnx.TensorProto.FLOAT16, [3], [1, 2, 3]),
        helper.make_tensor("w", onnx.TensorProto.COMPLEX64, [3], [1j, 2, 3]),
        helper.make_tensor("w", onnx.TensorProto.STRING, [3], [b"a", b"", b"c"]),
        helper.make_tensor("w", onnx.TensorProto.INT64, [5000], range(-2500, 2500)),
        helper.make_tensor("w", onnx.TensorProto.INT8, [9000], [-1] * 9000),
    ],
    ids=lambda values: helper.tensor_dtype_to_string(values.data_type),
)
def test_every_encoding_is_measured(values, tmp_path):
    model = onnx_model("g () => (int64[1] y) { y = Shape(w) }")
    model.graph.initializer.append(values)
    for length, expected in ((values.dims[0], []), (values.dims[0] * 20, [("w", "BAD_CONSTANT")])):
        model.graph.initializer[0].dims[0] = length
        onnx.save(model, tmp_path / "model.onnx")
        for source in (model.SerializeToString(), tmp_path / "model.onnx"):
            assert codes(sg.validate(sg.load(source)).errors) == expected


def test_a_sparse_constant_is_measured_by_its_indices():
    model = onnx_model("g (float[100] x) => (float[100] y) { y = Add(x, w) }")
    parts = numpy_helper.from_array(np.ones(2, np.float32), "w"), numpy_helper.from_array(np.array([3, 50]))
    model.graph.sparse_initializer.append(helper.make_sparse_tensor(*parts, [100]))
    assert checked(model).ok


def test_tflite_allows_spare_bytes_but_not_too_few():
    for size, ok in ((8, True), (16, True), (4, False)):
        model = Model()
        weights = model.tensor("w", [2], data=bytes(size))
        model.outputs = [model.op("ADD", [model.input("x", [2]), weights], "y")]
        assert codes(sg.validate(sg.load(model.serialize())).errors) == (
            [] if ok else [("w", "BAD_CONSTANT")]
        )


@pytest.fixture(params=[4, 4000])
def external(request, tmp_path):
    size = request.param
    model = onnx_model(f"g (float[{size}] x) => (float[{size}] y) {{ a = Add(x, v) y = Add(a, w) }}")
    model.graph.initializer.extend(numpy_helper.from_array(np.ones(size, np.float32), name) for name in "vw")
    onnx.save(model, tmp_path / "m.onnx", save_as_external_data=True, location="m.data", size_threshold=0)
    return tmp_path / "m.onnx", tmp_path / "m.data"


def test_an_absent_weight_file_is_one_warning(external):
    path, data = external
    assert not checked(path).warnings
    data.unlink()
    report = sg.validate(sg.load(path))
    assert report.ok and codes(report.warnings) == [("g", "MISSING_WEIGHTS")]
    assert "2 constants" in str(report.warnings[0]) and "'m.data'" in str(report.warnings[0])


def test_a_short_weight_file_is_one_error_and_is_not_opened(external):
    path, data = external
    data.write_bytes(data.read_bytes()[:10])
    graph = sg.load(path)
    report = checked(path)
    assert (codes(report.errors), report.warnings) == ([("g", "TRUNCATED_WEIGHTS")], ())
    assert str(path.parent) not in str(report.errors[0])
    data.unlink()
    assert sg.validate(graph) == report


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ("q = Neg(a)", None),
        ("q = Relu(nothing)", "DANGLING_INPUT"),
        ("r = Relu(x)", "DANGLING_OUTPUT"),
        ("a = Neg(x) q = Relu(a)", "DUPLICATE_PRODUCER"),
        ("q = Nope(x)", "UNKNOWN_OP"),
        ("q = Relu(x, x)", "INPUT_COUNT"),
        ("q = Add(a, i)", "DTYPE_MISMATCH"),
        ("q = Relu<k = 1>(x)", "UNKNOWN_ATTRIBUTE"),
    ],
)
def test_a_branch_that_is_not_taken_is_checked(body, code):
    report = checked(onnx_model(UNTAKEN % body))
    assert [(each.op.path, each.errors[0].code) for each in report.errors] == (
        [(("y", "else_branch"), code)] if code else []
    )


def test_a_branch_inside_one_that_is_not_taken_is_checked():
    inner = "then_branch = u () => (float[2] r) { r = Neg(a) }, else_branch = v () => (float[2] s) { s = Nope(a) }"
    [errors] = checked(onnx_model(UNTAKEN % f"[inner] q = If(c) <{inner}>")).errors
    assert errors.op.path == ("y", "else_branch", "inner", "else_branch")


@pytest.mark.parametrize(
    ("body", "errors", "warnings"),
    [
        ("b = Softmax<axis: int = @k>(a)", [], []),
        ("b = Relu(a, a)", ["INPUT_COUNT"], []),
        ("c = Relu(a)", ["DANGLING_OUTPUT"], []),
        ("b = Nope(a)", [], ["UNKNOWN_OP"]),
    ],
)
def test_a_function_that_nothing_calls(body, errors, warnings):
    report = checked(onnx_model(UNCALLED % body, local=1))
    assert [[code for _, code in codes(each)] for each in (report.errors, report.warnings)] == [
        errors,
        warnings,
    ]


def test_a_repeated_function():
    model = onnx_model(UNCALLED % "b = Relu(a)", local=1)
    model.functions.append(model.functions[0])
    assert codes(checked(model).errors) == [("g", "DUPLICATE_NAME")]


def tensorflow_graph(*nodes):
    x = sg.TensorInfo("x:0", sg.DataType.FLOAT32, (2,))
    return sg.Graph(framework="tensorflow", inputs=[x], nodes=nodes, outputs=[sg.TensorInfo("y:0")])


def test_tensorflow_control_inputs_must_exist():
    float32 = (sg.Attribute.of("T", sg.DataType.FLOAT32),)
    for awaited, expected in (("x", []), ("wait", []), ("nothing", [("y", "DANGLING_INPUT")])):
        relu = sg.Node("y", "Relu", ("x:0",), ("y:0",), float32, control_inputs=(awaited,))
        assert codes(sg.validate(tensorflow_graph(sg.Node("wait", "NoOp"), relu)).errors) == expected


def test_tensorflow_const_nodes_are_measured():
    short = from_array(np.ones(1, np.float32))._replace(shape=(3,))
    for value, expected in ((short, [("y", "BAD_CONSTANT")]), (short._replace(repeats_last=True), [])):
        attributes = sg.Attribute.of("dtype", sg.DataType.FLOAT32), sg.Attribute.of("value", value)
        report = sg.validate(tensorflow_graph(sg.Node("y", "Const", (), ("y:0",), attributes)))
        assert (codes(report.errors), report.warnings) == (expected, ())


def test_a_tensorflow_branch_that_is_not_taken_is_checked():
    float32, bool_ = sg.DataType.FLOAT32, sg.DataType.BOOL

    def function(name, *inputs):
        relu = sg.Node("r", "Relu", inputs, ("r:0",), (sg.Attribute.of("T", float32),))
        ends = {"inputs": [sg.TensorInfo("a", float32)], "outputs": [sg.TensorInfo("r:0", float32)]}
        return sg.Function(name, body=sg.Graph(framework="tensorflow", nodes=[relu], **ends))

    attributes = (
        *(sg.Attribute.of(*each) for each in {"Tcond": bool_, "Tin": [float32], "Tout": [float32]}.items()),
        *(sg.Attribute.of(f"{name}_branch", name, AttributeKind.FUNCTION) for name in ("then", "else")),
    )
    graph = tensorflow_graph(sg.Node("y", "If", ("c:0", "x:0"), ("y:0",), attributes)).replace(
        constants=[from_array(True, "c:0")],
        functions=[function("then", "a"), function("else", "nothing"), function("uncalled", "nothing")],
    )
    [errors] = sg.validate(graph).errors
    assert (errors.op.path, errors.errors[0].code) == (("y", "else"), "DANGLING_INPUT")


def test_findings_are_in_graph_order_whatever_check_made_them():
    graph = graph_of("""g (float[2] x) => (int64[2] first, float[] last) <bool c = {1}, float[2] w = {1}> {
        first = Relu(x)
        branch = If(c) <then_branch = t () => (float[] p) { [taken] p = Softmax<axis = 4>(x) },
                        else_branch = e () => (float[] q) { [untaken] q = Nope(x) }>
        axis = Softmax<axis = 3>(x)
        dangling = Add(w, nothing)
        last = Nope(x)
    }""")
    report = sg.validate(graph)
    assert [each.op.node_id for each in report.errors] == [
        "w",
        "first",
        "taken",
        "untaken",
        "axis",
        "dangling",
        "last",
    ]
    assert report.unsupported_ops == (("Nope", 2),)


def test_custom_ops_are_counted():
    graph = graph_of("g (float[2] x) => (float[] y) { a = my.B(x) b = my.A(a) y = my.B(b) }", my=1)
    report = sg.validate(graph)
    assert (report.ok, report.unchecked_nodes, report.unsupported_ops) == (
        True,
        3,
        (("my.A", 1), ("my.B", 2)),
    )
