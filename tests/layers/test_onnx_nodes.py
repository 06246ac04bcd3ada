"""Each ONNX node that has a layer computes what onnxruntime does."""

from pathlib import Path

import pytest

import schemagraph as sg
from tests.layers.onnx_support import assert_layers_match, with_outputs
from tests.layers.running import foreign_ops
from tests.ops.onnx.nodes import SIZES, catalogue, lines_of, one_node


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
