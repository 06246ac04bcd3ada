"""Random configurations of each op: we give the shapes that TensorFlow computes, and refuse what it refuses."""

import os

import pytest
import tensorflow as tf

import schemagraph as sg
from tests_runtime.tensorflow_cases import CASES, Draw
from tests_runtime.tensorflow_oracle import assert_agrees, evaluate, session_for

CONFIGURATIONS = int(os.environ.get("CONFIGURATIONS", 30))


@pytest.mark.parametrize("name", CASES)
def test_agrees_with_the_runtime(name):
    count = CONFIGURATIONS * (10 if "strided" in name.lower() else 1)
    ran = [compare(*CASES[name], Draw(f"{name} {seed}")) for seed in range(count)]
    assert any(ran)


def compare(build, exact, draw):
    with tf.Graph().as_default() as built:
        try:
            outputs = [tensor.name for tensor in tf.nest.flatten(build(draw))]
        except ValueError:  # The attributes alone are wrong, so there is no graph to judge.
            return False
    graph_def = built.as_graph_def()
    graph = sg.load(graph_def.SerializeToString())
    shapes = {name: array.shape for name, array in draw.feeds.items()}
    named = {
        name: [f"d{at}_{axis}" if draw.flag() else size for axis, size in enumerate(shape)]
        for at, (name, shape) in enumerate(shapes.items())
    }
    sizes = {dim: size for name in shapes for dim, size in zip(named[name], shapes[name]) if dim != size}
    static, symbolic = (sg.infer_shapes(graph, shapes=each) for each in (shapes, named))
    try:
        with session_for(graph_def) as session:
            arrays = dict(zip(outputs, session.run(outputs, draw.feeds)))
    except tf.errors.OpError as refusal:
        assert static.errors, (refusal.message, shapes)
        assert symbolic.errors or not all(evaluate(each, sizes) for each in symbolic.constraints)
        return False
    assert_agrees(static, arrays, {}, exact)
    assert_agrees(symbolic, arrays, sizes, exact)
    assert_agrees(sg.infer_shapes(graph), arrays, {}, exact=False)
    return True
