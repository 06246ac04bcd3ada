import json
import runpy
import subprocess
import sys
from pathlib import Path

import onnx
import pytest
from click.testing import CliRunner
from google.protobuf.json_format import MessageToDict

import schemagraph as sg
from schemagraph.cli import main
from tests.support import onnx_model


@pytest.fixture
def example(tmp_path):
    make_model = runpy.run_path(str(Path(__file__).parents[2] / "examples/make_model.py"))["make_model"]
    onnx.save(make_model(), tmp_path / "example.onnx")
    return tmp_path / "example.onnx"


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def test_text_leads_with_inputs_outputs_and_constraints(example):
    result = run("infer", example)
    assert result.exit_code == 0
    assert [line for line in result.output.splitlines() if line[0] != " "][:3] == [
        "inputs",
        "outputs",
        "constraints",
    ]
    assert "height >= 3  at pool" in result.output and "stem/relu" not in result.output
    assert "stem/relu" in run("infer", example, "--all").output


@pytest.mark.parametrize("shape", ["image=2,3,h,32", " image = [2, 3, h, 32] ", "image=(2,?,h,32)"])
def test_json_is_the_rpcs_response(example, shape):
    expected = sg.infer_shapes(sg.load(example), dims={"h": 64}, shapes={"image": [2, 3, "h", 32]})
    result = run("infer", example, "--shape", shape, "--dim", "h=64", "--format", "json")
    assert json.loads(result.output) == MessageToDict(expected.to_proto())


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["--dim", "height=2"], 1, "nearest legal: height = 3"),
        (["--dim", "hieght=2"], 2, "did you mean 'height'"),
        (["--dim", "height"], 2, "NAME=N"),
        (["--shape", "image=1x3"], 2, "INPUT=1,3,224,224"),
        (["--tensor", "poool"], 2, "did you mean 'pool'"),
    ],
)
def test_mistakes_get_a_message_and_a_status(example, arguments, status, message):
    result = run("infer", example, *arguments)
    assert (result.exit_code, message in result.output) == (status, True), result.output


def test_a_fault_lists_the_nodes_inputs(tmp_path):
    onnx.save(
        onnx_model("g (float[n, 3, 8] x, float[2, 4, 1] w) => (float[] y) { y = Conv(x, w) }"),
        tmp_path / "m.onnx",
    )
    lines = [" ".join(line.split()) for line in run("infer", tmp_path / "m.onnx").output.splitlines()]
    at = lines.index("error[CHANNEL_MISMATCH] Conv 'y' (ONNX)")
    assert lines[at + 1] == "input 1 'w' expects 4 channels, but input 0 'x' has 3"
    assert lines[at + 2].endswith("[n, 3, 8] graph input")


@pytest.mark.parametrize("command", [["infer", "--all"], ["inspect"], ["validate"], ["explain", "y"]])
def test_names_cannot_control_the_terminal(tmp_path, command):
    model = onnx_model("g (float[n] x) => (float[] y) { y = Relu(x)  z = Add(x) }")
    model.graph.name = model.graph.input[0].name = "\x1b]0;title\x07\nx"
    for node in model.graph.node:
        node.input[0], node.name = model.graph.name, node.name + "\x1b[2J"
    onnx.save(model, tmp_path / "m.onnx")
    output = CliRunner().invoke(main, [command[0], str(tmp_path / "m.onnx"), *command[1:]], color=True).output
    assert "\\x1b" in output and "\x07" not in output and "\x1b[2J" not in output


def test_one_bad_file_in_a_folder_does_not_stop_the_rest(example):
    example.with_name("broken.onnx").write_bytes(b"")
    result = run("infer", example.parent, "--format", "json", "--jobs", "1")
    broken, fine = map(json.loads, result.stdout.splitlines())
    assert (result.exit_code, "empty" in broken["error"], fine["response"]["outputs"]) == (
        2,
        True,
        ["scores"],
    )


def test_inspect_counts_ops_and_names_the_inputs_role(example):
    output = " ".join(run("inspect", example).output.split())
    assert "9 nodes, 4 constants" in output and "Conv 2" in output
    assert "image float32 feature NCHW [batch, 3, height, width]" in output


@pytest.mark.parametrize(
    ("arguments", "absent"), [("'--help'", "pydantic google"), ("'infer', sys.argv[1]", "")]
)
def test_heavy_libraries_are_imported_only_when_needed(example, arguments, absent):
    script = f"""import atexit, sys; from schemagraph.cli import main
atexit.register(lambda: print(*sys.modules, file=sys.stderr)); main([{arguments}])"""
    ran = subprocess.run([sys.executable, "-c", script, example], capture_output=True, text=True, check=True)
    assert not {"onnx", "numpy", "grpc", "rich", *absent.split()} & set(ran.stderr.split())
