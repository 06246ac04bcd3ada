"""`schemagraph layers` and `schemagraph constant`."""

import ml_dtypes
import numpy as np
import onnx
import pytest
from click.testing import CliRunner
from google.protobuf.json_format import Parse

import schemagraph as sg
from schemagraph.cli import main
from schemagraph.cli.layers import layer_lines
from schemagraph.ir.arrays import from_array
from schemagraph.ir.layer import OP_FIELDS, Attention, Elementwise, Layer, Recurrent
from schemagraph.v1.layer_pb2 import LayersResponse
from tests.formats.support import contents
from tests.support import onnx_model

FILTER = np.arange(4 * 2 * 3 * 3, dtype="f").reshape(4, 2, 3, 3)


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def cells(output):
    return [[cell.strip() for cell in line.split("  ") if cell] for line in output.splitlines()]


@pytest.fixture
def model(tmp_path):
    model = onnx_model("""
        net (float[n, 4, 8, 8] x) => (float[?, ?, ?, ?] y, float[?, ?, ?, ?] noise) <float low = {0}, float high = {6}> {
            c = Conv <group = 2, strides = [2, 2], pads = [0, 0, 1, 1]> (x, w)
            r = Clip(c, low, high)
            a, b = Split <axis = 1, num_outputs = 2> (r)
            y = Concat <axis = 0> (b, a)
            noise = RandomNormalLike(y)
        }""")
    model.graph.initializer.append(onnx.numpy_helper.from_array(FILTER, "w"))
    onnx.save(model, tmp_path / "m.onnx")
    return tmp_path / "m.onnx"


def test_the_table_has_a_row_for_each_layer(model):
    result = run("layers", model, "--dim", "n=1")
    rows = cells(result.stdout)
    conv = "conv 3x3 stride=2 pad=[0,0]..[1,1] NCHW groups=2 + clip(0, 6)"
    assert rows[3:6] == [
        ["#0", conv, "float32 [1, 4, 4, 4]", "x, {w}", "-> r"],
        ["#1", "split axis=1 sizes=[2,2]", "float32 [1, 2, 4, 4], float32 [1, 2, 4, 4]", "#0", "-> a, b"],
        ["#2", "concat axis=0", "float32 [2, 2, 4, 4]", "#1.1, #1", "-> y"],
    ]
    assert rows[6][:2] == ["#3", "foreign RandomNormalLike"]
    assert (result.exit_code, rows[-1]) == (
        0,
        ["4 layers, 1 constant (in braces); 1 foreign: RandomNormalLike"],
    )


@pytest.mark.parametrize("record", OP_FIELDS, ids=OP_FIELDS.values())
def test_every_op_has_a_row(record):
    kind = OP_FIELDS[record]
    lines = layer_lines(sg.Layers(layers=(Layer(**{kind: record()}),)))
    assert lines[1].split()[0] == "#0" and (kind in lines[1] or kind == "elementwise")


def test_a_row_has_nested_functions_and_optional_zeros():
    recurrent = Recurrent(function="gru", activations=(Elementwise(function="elu", parameters=(0.5,)),))
    rows = Layer(recurrent=recurrent), Layer(attention=Attention(heads=4, window_after=0))
    assert cells("\n".join(layer_lines(sg.Layers(layers=rows))))[1:3] == [
        ["#0", "recurrent gru activations=[elu(0.5)]"],
        ["#1", "attention heads=4 window_after=0"],
    ]


@pytest.mark.parametrize("fuse", [True, False])
def test_json_is_the_response(model, fuse):
    result = run("layers", model, "--format=json", "--shape=x=2,4,8,8", *["--no-fuse"] * (not fuse))
    wanted = sg.layers(model, shapes={"x": [2, 4, 8, 8]}, fuse=fuse)
    assert Parse(result.stdout, LayersResponse()) == wanted.to_proto()
    assert len(wanted.layers) == 4 + (not fuse)


def test_names_stay_text(model):
    proto = onnx.load(model)
    proto.graph.initializer[-1].name = proto.graph.node[0].input[1] = name = "\x1b[2J[bold]%s{w}\n"
    proto.graph.node[-1].op_type, proto.graph.node[-1].domain = "\x1b]0;Op", "custom"
    proto.opset_import.add(domain="custom", version=1)
    onnx.save(proto, model)
    for arguments in ["layers", model], ["constant", model, name]:
        output = CliRunner().invoke(main, list(map(str, arguments)), color=True).stdout
        assert r"\x1b[2J[bold]%s{w}\n" in output and "\x1b[2J" not in output and "\x1b]" not in output


@pytest.mark.parametrize("command", [["layers"], ["constant", "w"]])
def test_a_model_with_errors_prints_them(tmp_path, command):
    onnx.save(onnx_model("net (float[2, 3] x) => (float[?, ?] y) { y = MatMul(x, x) }"), tmp_path / "m.onnx")
    result = run(command[0], tmp_path / "m.onnx", *command[1:])
    assert (result.exit_code, result.stdout) == (1, "") and result.stderr.startswith("error[")


def test_a_constant_is_summed_up_or_written(model):
    assert cells(run("constant", model, "w", "--layout", "ohwi").stdout) == [
        ["w", "float32", "filter OHWI", "[4, 3, 3, 2]"],
        ["values", "0, 9, 1, 10, 2, 11, 3, 12, ..."],
        ["least", "0"],
        ["greatest", "71"],
        ["mean", "35.5"],
    ]
    (out := model.with_name("w.npy")).write_text("old")
    assert run("constant", model, "w", out, "--layout=OHWI").stdout == f"wrote {out}: float32 [4, 3, 3, 2]\n"
    assert np.array_equal(np.load(out), FILTER.transpose(0, 2, 3, 1))
    assert sorted(each.name for each in model.parent.iterdir()) == ["m.onnx", "w.npy"]


@pytest.mark.parametrize(
    ("values", "written"),
    [
        (np.array([1.5, -2], ml_dtypes.bfloat16), "float32"),
        (np.array([-8, 7, 1], ml_dtypes.int4), "int8"),
        (np.array(True), "bool"),
        (np.zeros((0, 2), "f"), "float32"),
        (np.array([1j], "F"), "complex64"),
        (np.array(["text"], object), None),
    ],
)
def test_constants_of_every_sort(tmp_path, values, written):
    graph = sg.Graph(outputs=(sg.TensorInfo("c"),), constants=(from_array(values, "c"),), framework="onnx")
    sg.save(graph, path := tmp_path / "m.sgpb")
    assert run("constant", path, "c").exit_code == 0
    result = run("constant", path, "c", out := tmp_path / "c.npy")
    if written:
        assert np.load(out).dtype == written and np.array_equal(np.load(out), values.astype(written))
    else:
        assert result.exit_code == 2 and "strings" in result.stderr and not out.exists()


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("constant m.onnx ww o.npy", "no tensor 'ww'"),
        ("constant m.onnx y o.npy", "not a constant"),
        ("constant m.onnx w o.npy --layout NCHW", "is no order of OIHW"),
        ("constant m.onnx w m.onnx", "does not end in .npy"),
        ("constant m.onnx w absent/o.npy", "cannot write"),
        ("layers absent.onnx", "absent.onnx"),
        ("layers m.onnx --dim batch=1", "batch"),
    ],
)
def test_bad_input_is_one_clear_error(model, monkeypatch, arguments, said):
    monkeypatch.chdir(model.parent)
    before = contents(model.parent)
    result = run(*arguments.split())
    assert result.exit_code == 2 and said in result.stderr
    assert contents(model.parent) == before
