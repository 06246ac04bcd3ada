import pytest

from tests.ops.onnx.nodes import lines_of, one_node
from tests.ops.onnx.oracle import assert_same_verdicts, sizes_of
from tests.support import assert_matches_runtime


@pytest.mark.parametrize("line", lines_of("valid_nodes.txt"), ids=lambda line: line[:50])
def test_a_node_has_the_runtimes_shapes_and_accepts_the_same_sizes(line):
    model = one_node(line)
    assert_matches_runtime(model, sizes_of(model, n=2, h=12, w=8))
    assert_same_verdicts(
        model,
        [sizes_of(model, n=1, h=1, w=1), sizes_of(model, n=3, h=13, w=3), sizes_of(model, n=1, h=4, w=1)],
    )
