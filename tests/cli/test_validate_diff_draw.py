import json
from pathlib import Path

import onnx
import pytest
from click.testing import CliRunner
from google.protobuf.json_format import MessageToDict

import schemagraph as sg
from schemagraph.cli import main
from tests.support import onnx_model

MODELS = {
    "good": "g (float[n,2] x) => (float[] y) { a = Relu(x) y = Exp(a) }",
    "fixed": "g (float[1,2] x) => (float[] y) { y = Relu(x) }",
    "custom": "g (float[n,2] x) => (float[] y) { y = my.Op(x) }",
    "bad": "g (float[n,3,8,8] x, float[16,4,3,3] w) => (float[] y) { y = Conv(x, w) }",
}


@pytest.fixture(autouse=True)
def models(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in MODELS.items():
        onnx.save(onnx_model(text, my=1), f"{name}.onnx")
    Path("relu.txtpb").write_text('name: "relu" allowed_ops: "relu"')


def run(line):
    result = CliRunner().invoke(main, line.split(), catch_exceptions=False)
    return result.exit_code, result.output


def test_validate_text_and_status():
    assert run("validate good.onnx") == (0, "valid\n")
    assert run("validate bad.onnx") == (
        1,
        "error[CHANNEL_MISMATCH] Conv 'y' (ONNX)\n"
        "  input 1 'w' expects 4 channels, but input 0 'x' has 3\n"
        "    x  float32  feature NCHW  [n, 3, 8, 8]   graph input\n"
        "    w  float32  filter OIHW   [16, 4, 3, 3]  graph input\n"
        "invalid: 1 error\n",
    )
    assert run("validate custom.onnx")[1].endswith(
        "unsupported ops\n  my.Op  1\nvalid: 1 warning, 1 node not checked\n"
    )
    assert run("validate absent.onnx")[0] == run("validate good.onnx --target absent")[0] == 2


def test_validate_json_is_the_response():
    status, output = run("validate good.onnx --target static --dim n=2 --format json")
    expected = sg.validate(sg.load("good.onnx"), "static", dims={"n": 2})
    assert (status, json.loads(output)) == (0, MessageToDict(expected.to_proto()))


def test_validate_many_against_a_target():
    status, output = run("validate good.onnx fixed.onnx --target relu.txtpb --jobs 1")
    assert status == 1 and "target relu: fits" in output and "2 models: 1 with faults" in output


def test_the_written_cut_fits():
    status, output = run("validate good.onnx --target relu.txtpb --write-cut part.info")
    assert status == 1 and "a leading part of 1 of 2 nodes fits, up to\n  a\n" in output
    assert run("validate good.onnx --target relu.txtpb --info part.info") == (0, "target relu: fits\nvalid\n")
    assert run("validate good.onnx --write-cut other.info")[0] == 2
    assert "not written" in run("validate custom.onnx --target relu.txtpb --write-cut other.info")[1]
    assert not Path("other.info").exists()


def test_diff_text_and_status():
    assert run("diff good.onnx fixed.onnx") == (
        1,
        "breaking: B needs n == 1 at axis 0 of input 'x', and A does not, as at n = 2\nB cannot replace A\n",
    )
    assert run("diff fixed.onnx good.onnx")[0] == 0
    status, output = run("diff good.onnx custom.onnx --format json")
    assert (status, json.loads(output)["verdict"]) == (3, "COMPATIBILITY_UNKNOWN")


def test_draw():
    assert run("draw good.onnx") == (0, sg.draw(sg.load("good.onnx")).dot)
    assert run("draw good.onnx out.dot --errors --radius 0 --target relu.txtpb") == (0, "")
    assert "TARGET_OP" in Path("out.dot").read_text() and "<b>Relu" not in Path("out.dot").read_text()
    assert run("draw good.onnx --errors")[0] == 2
    Path("config.json").write_text('[{"id": "A", "match_kind": "scope", "instances": ["a"]}]')
    assert run("draw good.onnx --config config.json") == run("draw good.onnx --node a")
    assert run("draw good.onnx --config config.json --index 1")[0] == 2
