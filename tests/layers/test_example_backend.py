"""The example backend on small networks. tests/runtime has the large ones, and records the stored ones."""

import ast
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from schemagraph.service.server import Server
from tests.layers import onnx_networks, twins
from tests.layers.backend import (
    EXAMPLE,
    assert_layers_within_a_step,
    assert_matches,
    assert_matches_in_steps,
    compiled,
    served,
)
from tests.layers.onnx_networks import image_feed, mobilenet, resnet, unet

RECORDED = Path(__file__).parents[1] / "recorded/small_cnn"
STAGES = (8, 1, 1), (12, 2, 2)


def recorded(name):
    with np.load(RECORDED / f"{name}.npz") as arrays:
        return dict(arrays)


@pytest.fixture(scope="module")
def stub(tmp_path_factory):
    with served(tmp_path_factory.mktemp("store")) as stub:
        yield stub


@pytest.mark.parametrize("build", [lambda: resnet((2, 1), 4), lambda: mobilenet(STAGES, 16), lambda: unet(2)])
def test_onnx(stub, tmp_path, build):
    content, inputs = build(), image_feed(3, 16)
    (wanted,) = onnx_networks.run(content, inputs).values()
    assert_matches(compiled(stub, content, inputs, tmp_path), inputs, wanted)


def test_the_ops_that_those_networks_lack(stub, tmp_path):
    net, inputs = onnx_networks.Net(), image_feed(3, 16)
    window = {"kernel_shape": [3, 2], "strides": [2, 1], "pads": [1, 0, 1, 1]}
    x = net.op("AveragePool", net.op("HardSwish", "image"), **window)
    x = net.op(
        "AveragePool",
        net.op("Pad", x, [0, 0, 1, 2, 0, 0, 2, 0], mode="reflect"),
        **window,
        count_include_pad=1,
    )
    x = net.op("Slice", net.op("HardSigmoid", x), [5, 1], [0, 99], [2, 3], [-2, 3])
    x = net.op(
        "Resize", x, "", "", [3, 3, 7, 4], mode="linear", coordinate_transformation_mode="align_corners"
    )
    x = net.op("Tile", net.op("Expand", net.op("ReduceMax", x, axes=[1]), [1, 2, 1, 1]), [1, 1, 2, 1])
    x = net.op("Gather", net.op("Transpose", net.op("Mul", x, 20.0), perm=[0, 3, 1, 2]), [3, -4, 1], axis=1)
    net.op("LogSoftmax", net.op("Add", net.op("Erf", net.op("Sub", x, 11.0)), net.op("Sqrt", x)))
    (wanted,) = onnx_networks.run(content := net.model(4), inputs).values()
    assert_matches(compiled(stub, content, inputs, tmp_path), inputs, wanted)


def test_a_foreign_layer_is_refused(stub, tmp_path):
    net, inputs = onnx_networks.Net(), image_feed(1, 2)
    net.op("RandomNormalLike", "image")
    with pytest.raises(NotImplementedError, match="RandomNormalLike"):
        compiled(stub, net.model(4), inputs, tmp_path).run(inputs)


def test_onnx_int8(stub, tmp_path):
    content, inputs = (
        onnx_networks.quantized(mobilenet(STAGES, 16, norm=False), 16, tmp_path),
        image_feed(3, 16),
    )
    model, (wanted,) = compiled(stub, content, inputs, tmp_path), onnx_networks.run(content, inputs).values()
    assert_layers_within_a_step(model, inputs, onnx_networks.run_for_integers(content, inputs))
    assert_matches_in_steps(model, inputs, wanted)


@pytest.mark.parametrize(("file", "input_name"), [("float.pb", "image:0"), ("float.tflite", "image")])
def test_graph_def_and_tflite(stub, tmp_path, file, input_name):
    content, results = (RECORDED / file).read_bytes(), recorded("results")
    inputs = {input_name: results["image"]}
    assert_matches(compiled(stub, content, inputs, tmp_path), inputs, results[file])


def test_tflite_int8(stub, tmp_path):
    inputs = {"image": recorded("results")["image"]}
    model = compiled(stub, (RECORDED / "int8.tflite").read_bytes(), inputs, tmp_path)
    assert_layers_within_a_step(model, inputs, recorded("integers"))
    assert_matches_in_steps(model, inputs, recorded("results")["int8.tflite"])


def test_one_network_has_the_same_layers_in_every_framework():
    weights, results = list(recorded("weights").values()), recorded("results")
    graph_def, tflite = ((RECORDED / name).read_bytes() for name in ("float.pb", "float.tflite"))
    twins.assert_same_layers(graph_def, tflite, weights, len(results["image"]))
    (found,) = onnx_networks.run(
        twins.onnx_twin(weights), {"image": results["image"].transpose(0, 3, 1, 2)}
    ).values()
    np.testing.assert_allclose(found, results["float.pb"], atol=1e-5)


def test_it_runs_as_a_program(tmp_path):
    results = recorded("results")
    np.savez(tmp_path / "in.npz", image=results["image"])
    with Server(address="127.0.0.1:0", workers=1, store=tmp_path) as server:
        command = [sys.executable, EXAMPLE, server.address, RECORDED / "float.tflite", "in.npz", "out.npz"]
        subprocess.run(command, cwd=tmp_path, check=True, timeout=60)
    with np.load(tmp_path / "out.npz") as outputs:
        np.testing.assert_allclose(outputs["Identity"], results["float.tflite"], atol=1e-5)


def test_it_knows_only_the_stubs():
    text = EXAMPLE.read_text()
    imports = [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Import | ast.ImportFrom)]
    modules = {getattr(node, "module", None) or node.names[0].name for node in imports}
    assert modules == {"math", "sys", "grpc", "numpy", "schemagraph.v1"}
    assert not any(word in text.lower() for word in ("onnx", "tensorflow", "tflite", "framework"))
