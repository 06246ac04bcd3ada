import os
import pty
import subprocess
import sys

import onnx
import pytest
from click.testing import CliRunner

import schemagraph as sg
from schemagraph.api import load_inference
from schemagraph.cli import main
from schemagraph.inference.engine import Pass
from tests.support import onnx_model


@pytest.fixture(autouse=True)
def model(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = "g (float[n, w] x) => (float[n, 2] y) <float[2] k = {1.0, 2.0}> { a = Neg(x) y = Add(a, k) }"
    onnx.save(onnx_model(text), "in.onnx")
    return onnx_model(text)


def convert(*arguments):
    return CliRunner().invoke(main, ["convert", "in.onnx", *arguments])


def test_cut_and_pin_over_the_source(tmp_path):
    (tmp_path / "a.info").write_text('output { name: "a" }')
    result = convert("in.onnx", "--info", "a.info", "--dim", "n=4", "--shape", "x=?,7")
    assert (result.exit_code, result.output) == (0, "wrote in.onnx: 1 node\n")
    assert sg.load("in.onnx").outputs[0][:3] == ("a", "float32", (4, 7))


def test_shapes_go_into_a_stored_graph_when_asked():
    assert convert("out.sg.json", "--inferred").exit_code == 0
    assert load_inference("out.sg.json").tensors["y"].shape == ("n", 2)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["out.onnx", "--dim", "w=3"], "node 'y' refuses these sizes"), (["out.pb"], "not translated")],
)
def test_refusals_write_nothing(arguments, message):
    result = convert(*arguments)
    assert result.exit_code == 2 and message in result.stderr and os.listdir() == ["in.onnx"]


def test_absent_weights_are_reported(model):
    weight = model.graph.initializer[0]
    weight.data_location = onnx.TensorProto.EXTERNAL
    weight.external_data.add(key="location", value="absent.data")
    with open("in.onnx", "wb") as file:
        file.write(model.SerializeToString())
    assert "lacks the values of 1 constant" in convert("out.onnx").stderr
    assert sg.load("out.onnx").constants[0].reference.path == "absent.data"


def test_a_terminal_gets_a_progress_bar():
    screen, terminal = pty.openpty()
    command = [
        sys.executable,
        "-c",
        "from schemagraph.cli import main; main()",
        "convert",
        "in.onnx",
        "o.sgpb",
    ]
    subprocess.run(command, stderr=terminal, check=True, env={**os.environ, "TERM": "xterm"})
    os.close(terminal)
    with open(screen, "rb", buffering=0) as shown:
        assert b"writing" in shown.read(4096)


@pytest.mark.parametrize("sizes", [(), ("--dim", "n=4")])
@pytest.mark.parametrize(
    ("arguments", "unconditional"), [(["out.onnx"], 1), (["out.sgpb"], 0), (["out.sgpb", "--inferred"], 0)]
)
def test_inference_runs_once(monkeypatch, sizes, arguments, unconditional):
    passes, run = [], Pass.run

    def counted(self, *inputs):
        passes.append(self.is_unconditional)
        return run(self, *inputs)

    monkeypatch.setattr(Pass, "run", counted)
    assert convert(*arguments, *sizes).exit_code == 0
    assert (passes.count(False), passes.count(True)) == (1, unconditional)


def test_saving_an_analysis_does_not_pin_its_sizes():
    sg.save(sg.analyze("in.onnx", dims={"n": 4}), "out.sgpb", inferred=True)
    assert load_inference("out.sgpb").tensors["y"].shape == ("n", 2)
