"""Answers from a remembered symbolic result must equal those of a fresh pass."""

import itertools

import pytest

import schemagraph as sg
from schemagraph.service.server import shape_cache
from tests.support import graph_of

BODIES = [
    "y = Relu(x)",
    "y = MaxPool <kernel_shape = [3], strides = [2]> (x)",
    "y = MaxPool <kernel_shape = [2], strides = [2], pads = [1, 1], ceil_mode = 1> (x)",
    "y = AveragePool <kernel_shape = [1], strides = [3], ceil_mode = 1> (x)",
    "t = Transpose <perm = [2, 1, 0]> (x)\n y = Add(x, t)",
    "s = Constant <value = int64[2] {-1, 8}> ()\n y = Reshape(x, s)",
    "s = Constant <value = int64[1] {24}> ()\n y = Reshape(x, s)",
    "y = Squeeze(x)",
    "n = NonZero(x)\n y = Cast <to = 1> (n)",
    "y, z = Split <axis = 2, num_outputs = 2> (x)",
]


@pytest.mark.parametrize("body", BODIES)
def test_remembered_answers_equal_fresh_ones(body):
    graph = graph_of(f"g (float[b, 4, w] x) => (float[] y) {{ {body} }}")
    cache = shape_cache.ShapeCache(graph)
    for b, w in itertools.product([0, 1, 2, 3], [0, 1, 2, 3, 5, 6]):
        for dims, shapes in ({"b": b, "w": w}, {}), ({"w": w}, {}), ({}, {"x": [b, 4, w]}):
            assert cache.infer(dims, shapes).to_proto() == sg.infer_shapes(graph, dims, shapes).to_proto()


def test_new_sizes_need_no_new_pass(monkeypatch, graph):
    cache = shape_cache.ShapeCache(graph)
    for size in 1, 2:
        cache.infer({"batch": size, "length": size}, {})
    monkeypatch.setattr(shape_cache, "infer_shapes", None)
    assert cache.infer({}, {"x": [5, 6, 64]}, ["y"]).tensors["y"].shape == (5, 6, 64)
