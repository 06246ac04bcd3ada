"""The examples in examples/clients, run against a real server and real files."""

import json
import shutil
import subprocess
from pathlib import Path

import onnx
import pytest
from google.protobuf.json_format import ParseDict

import schemagraph as sg
from examples.make_model import make_model
from schemagraph.ir.types import format_shape
from tests.service.support import COMMAND, chain, serve, weighty_model

CLIENTS = Path(__file__).resolve().parents[2] / "examples" / "clients"


def run(*command, status=0):
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert done.returncode == status, done.stderr
    return done.stdout + done.stderr * (status == 2)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("root")
    onnx.save(make_model(), folder / "example.onnx")
    onnx.save(weighty_model(), folder / "weighty.onnx")
    run(COMMAND, "protos", "--out", folder / "protos")
    return folder


@pytest.fixture(scope="module")
def address(folder):
    with serve(folder / "server", f"--root={folder}") as served:
        yield served.address


@pytest.fixture
def node(folder, address):
    script = CLIENTS / "node" / "shapes.js"
    return lambda model, *sizes, status=0: run(
        "node", script, folder / "protos", address, folder / model, *sizes, status=status
    )


def test_node_uploads_and_infers(node):
    lines = node("weighty.onnx", "batch=8").splitlines()
    assert lines[1:] == ['"y" DATA_TYPE_FLOAT32 [8, length, 64]', "needs length <= 64"]
    assert "ILLEGAL_SIZE" in node("weighty.onnx", "length=65", status=1)
    assert "INVALID_ARGUMENT" in node("weighty.onnx", "bacth=1", status=2)


def test_node_gets_100_000_tensors_under_its_default_limit(node, folder):
    graph = chain(100_000, prefix="encoder/layer/activation_")
    assert sg.infer_shapes(graph).to_proto().ByteSize() > 4 * 2**20
    sg.save(graph, folder / "long.sgpb")
    assert node("long.sgpb").startswith("100001 tensors\n")


def test_grpcurl_gets_the_local_answers(folder, address):
    output = run(CLIENTS / "grpcurl.sh", address, "example.onnx")
    health, *answers = json.loads("[" + output.replace("}\n{", "},{") + "]")
    graph = sg.load(folder / "example.onnx")
    assert health == {"status": "SERVING"}
    local = sg.validate(graph), sg.infer_shapes(graph), sg.infer_shapes(graph, {"batch": 8}).only(["scores"])
    for answer, result in zip(answers, local, strict=True):
        expected = result.to_proto()
        assert ParseDict(answer, type(expected)()) == expected


def test_cpp_reads_a_stored_graph(folder, tmp_path):
    build = shutil.copytree(CLIENTS / "cpp", tmp_path / "cpp")
    run("make", "-C", build, f"SCHEMAGRAPH={COMMAND}")
    run(COMMAND, "convert", folder / "example.onnx", tmp_path / "example.sgpb", "--inferred")
    graph = sg.load(folder / "example.onnx")
    tensors = sg.infer_shapes(graph).tensors
    expected = [
        f"{n.op} {name} {format_shape(tensors[name].shape)}" for n in graph.nodes for name in n.outputs
    ]
    assert run(build / "list_nodes", tmp_path / "example.sgpb").splitlines() == expected
