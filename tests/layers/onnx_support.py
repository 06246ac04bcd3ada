"""onnxruntime as the oracle for layers."""

import numpy as np
import onnx

import schemagraph as sg
from tests.layers.running import assert_same_outputs, foreign_ops, run_layers
from tests.support import run_as_users_do


def random_feeds(model, sizes, seed=0):
    """Floats are of both signs, and bytes span their range. Wider integers are 0 or 1, to serve as indices."""
    random, feeds = np.random.default_rng(seed), {}
    stored = {constant.name for constant in model.graph.initializer}
    for info in model.graph.input:
        kind = info.type.tensor_type
        shape = [sizes[dim.dim_param] if dim.dim_param else dim.dim_value for dim in kind.shape.dim]
        dtype = onnx.helper.tensor_dtype_to_np_dtype(kind.elem_type)
        if dtype.kind in "iub":
            values = random.integers(0, 256 if dtype.itemsize == 1 and dtype.kind != "b" else 2, shape)
        else:
            values = random.standard_normal(shape)
        if info.name not in stored:
            feeds[info.name] = np.asarray(values).astype(dtype)
    return feeds


def with_outputs(model):
    """A model with no outputs gets those of its last node."""
    if not model.graph.output:
        model.graph.output.extend(onnx.ValueInfoProto(name=name) for name in model.graph.node[-1].output)
    return model


def assert_layers_match(model, sizes=None, feeds=None, **tolerances):
    """With and without the sizes and fusion, the layers compute what onnxruntime does. Returns the last."""
    graph, sizes = sg.load(model.SerializeToString()), sizes or {}
    feeds = feeds or random_feeds(model, sizes)
    [results] = run_as_users_do(model, feeds)
    assert results is not None, "onnxruntime refuses the model"
    expected = dict(zip([info.name for info in model.graph.output], results))
    own = {dim: sizes[dim] for info in graph.inputs for dim in info.shape or () if dim in sizes}
    for dims, fuse in ((None, False), (None, True), (own, False), (own, True)):
        layers = sg.layers(graph, dims, fuse=fuse)
        assert not foreign_ops(layers)
        assert_same_outputs(layers, run_layers(layers, feeds), expected, **tolerances)
    return layers
