"""Runs our graphs in onnxruntime, after onnx's own checks."""

import numpy as np
import onnx
import onnxruntime

import schemagraph as sg
from schemagraph.formats.onnx.writer import onnx_bytes
from tests.support import assert_agrees


def run(graph, **feeds):
    """The outputs, each of which must have the shape that inference and the graph's declaration give it."""
    model = onnx_bytes(graph)
    onnx.checker.check_model(model, full_check=True)
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.intra_op_num_threads = 1
    arrays = onnxruntime.InferenceSession(model, options).run(None, feeds)
    result = sg.infer_shapes(graph)
    assert not result.errors, result.errors
    sizes = {
        dim: size
        for name in result.inputs
        for dim, size in zip(result.tensors[name].shape, feeds[name].shape)
        if isinstance(dim, str)
    }
    for info, array in zip(graph.outputs, arrays):
        assert_agrees(result.tensors[info.name], array, sizes, exact=False)
        assert_agrees(info, array, sizes, exact=False)
    return arrays[0] if len(arrays) == 1 else arrays


def floats(*shape, seed=0):
    return np.random.default_rng(seed).normal(size=shape).astype(np.float32)


def ops(graph):
    return [node.op for node in graph.nodes]


def opset_of(graph):
    return dict(graph.opsets)[""]
