"""The example backend runs whole networks as their own runtimes do. `pytest -s` shows the errors."""

import runpy
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from tests.layers import onnx_networks, twins
from tests.layers.backend import (
    assert_layers_within_a_step,
    assert_matches,
    assert_matches_in_steps,
    compiled,
    served,
)
from tests.layers.onnx_networks import image_feed, images
from tests.runtime import keras_networks
from tests.runtime.keras_networks import SIZE, as_graph_def, as_tflite, run_graph_def, run_tflite

BATCH = 4
IMAGES = images(BATCH, SIZE)

each_network = pytest.mark.parametrize("name", ["resnet", "mobilenet", "unet"])


@pytest.fixture(scope="module")
def stub(tmp_path_factory):
    with served(tmp_path_factory.mktemp("store")) as stub:
        yield stub


@cache
def keras_network(name):
    return keras_networks.made(getattr(keras_networks, name))


@each_network
def test_onnx(stub, tmp_path, name):
    content, inputs = getattr(onnx_networks, name)(), image_feed(BATCH, SIZE)
    (wanted,) = onnx_networks.run(content, inputs).values()
    assert_matches(compiled(stub, content, inputs, tmp_path), inputs, wanted)


@each_network
def test_graph_def(stub, tmp_path, name):
    content, inputs = as_graph_def(keras_network(name)), {"image:0": IMAGES}
    assert_matches(compiled(stub, content, inputs, tmp_path), inputs, run_graph_def(content, IMAGES))


@each_network
def test_tflite(stub, tmp_path, name):
    content, inputs = as_tflite(keras_network(name), BATCH), {"image": IMAGES}
    assert_matches(compiled(stub, content, inputs, tmp_path), inputs, run_tflite(content, IMAGES)[0])


@pytest.mark.parametrize("name", ["resnet", "mobilenet"])
def test_onnx_int8(stub, tmp_path, name):
    content = onnx_networks.quantized(getattr(onnx_networks, name)(norm=False), SIZE, tmp_path)
    inputs = image_feed(BATCH, SIZE)
    model, (wanted,) = compiled(stub, content, inputs, tmp_path), onnx_networks.run(content, inputs).values()
    assert_layers_within_a_step(model, inputs, onnx_networks.run_for_integers(content, inputs))
    assert_matches_in_steps(
        model, inputs, wanted, *onnx_networks.run(content, inputs, optimized=False).values()
    )


@pytest.mark.parametrize("name", ["resnet", "mobilenet"])
def test_tflite_int8(stub, tmp_path, name):
    content, inputs = as_tflite(keras_network(name), BATCH, int8=True), {"image": IMAGES}
    model, (wanted, integers) = compiled(stub, content, inputs, tmp_path), run_tflite(content, IMAGES)
    assert_layers_within_a_step(model, inputs, integers)
    assert_matches_in_steps(model, inputs, wanted, run_tflite(content, IMAGES, reference=True)[0])


def test_minilm(stub, tmp_path):
    path = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/models.py"))["minilm"](tmp_path)
    if path is None:
        pytest.skip("MiniLM cannot be downloaded")
    ids = np.random.default_rng(0).integers(1000, 30000, (3, 17))
    mask = (np.arange(17) < [[17], [9], [4]]).astype(np.int64)
    inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
    (wanted,) = onnx_networks.run(content := path.read_bytes(), inputs).values()
    assert_matches(compiled(stub, content, inputs, tmp_path), inputs, wanted)


def test_one_network_has_the_same_layers_in_every_framework():
    network = keras_network("small_cnn")
    twins.assert_same_layers(
        as_graph_def(network, BATCH), as_tflite(network, BATCH), network.get_weights(), BATCH
    )
