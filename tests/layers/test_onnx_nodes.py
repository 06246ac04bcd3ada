"""Each ONNX node that has a layer computes what onnxruntime does."""

from pathlib import Path

import pytest

import schemagraph as sg
from tests.layers.onnx_support import assert_layers_match, random_feeds, with_outputs
from tests.layers.running import assert_same_outputs, foreign_ops, run_layers
from tests.ops.onnx.nodes import SIZES, catalogue, lines_of, one_node
from tests.support import onnx_model, run_as_users_do


def has_layers(line):
    return not foreign_ops(sg.layers(with_outputs(one_node(line)).SerializeToString()))


def test_every_valid_node_is_foreign_or_matches_the_runtime(subtests):
    lines = list(filter(has_layers, catalogue()))
    assert len(lines) > 180
    for line in lines:
        with subtests.test(line):
            assert_layers_match(with_outputs(one_node(line)), SIZES)


@pytest.mark.parametrize("line", lines_of("onnx_nodes.txt", Path(__file__).parent))
def test_node_has_layers_that_match_the_runtime(line):
    assert_layers_match(with_outputs(one_node(line)), SIZES)


@pytest.mark.parametrize("line", lines_of("onnx_foreign_nodes.txt", Path(__file__).parent))
def test_node_that_its_view_would_get_wrong_is_foreign(line):
    assert not has_layers(line)


def test_a_biased_softmax_is_a_sum_and_a_softmax():
    """onnxruntime has the fused op only for GPUs."""
    fused = with_outputs(one_node("ms.BiasSoftmax<axis=2,is_inner_broadcast=1>(float[2,3,4], float[2,1,4])"))
    apart = onnx_model("g (float[2,3,4] x0, float[2,1,4] x1) => (y0) { s = Add(x0, x1) y0 = Softmax(s) }")
    layers, feeds = sg.layers(fused.SerializeToString()), random_feeds(fused, {})
    [[expected]] = run_as_users_do(apart, feeds)
    assert_same_outputs(layers, run_layers(layers, feeds), {"y0": expected})
