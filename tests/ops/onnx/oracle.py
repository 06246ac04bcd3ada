"""Compares answers and refusals alike with onnxruntime's."""

import multiprocessing
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

import numpy as np
from onnxruntime.capi import onnxruntime_pybind11_state as runtime

import schemagraph as sg
from tests.support import assert_agrees, codes, evaluate, run_all

REFUSALS = (
    runtime.Fail, runtime.InvalidArgument, runtime.InvalidGraph, runtime.NotImplemented, runtime.RuntimeException,
)  # fmt: skip


def attempt(model):
    """The outputs of a model with no symbols, or the name of the error with which onnxruntime refuses it."""
    try:
        return run_all(model, {})
    except REFUSALS as error:
        return type(error).__name__


class Sandbox:
    """Makes each `attempt` in another process, because some broken models crash onnxruntime."""

    def __init__(self):
        self._pool = self._start()

    def _start(self):
        return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))

    def attempt(self, model):
        try:
            return self._pool.submit(attempt, model).result()
        except BrokenProcessPool:
            self._pool = self._start()
            return "Crash"

    def close(self):
        self._pool.shutdown()


def sizes_of(model, **sizes):
    """Those of `sizes` that the model's inputs name."""
    named = {dim.dim_param for info in model.graph.input for dim in info.type.tensor_type.shape.dim}
    return {name: size for name, size in sizes.items() if name in named}


def assert_same_verdicts(model, runs, exact=True):
    """At each of the sizes, onnxruntime runs the model exactly if we accept them, and to the shapes we give."""
    graph = sg.load(model.SerializeToString())
    symbolic = sg.infer_shapes(graph)
    for sizes in runs:
        try:
            outcome = run_all(model, sizes)
        except REFUSALS as error:
            outcome = error
        for result in (symbolic, sg.infer_shapes(graph, dims=sizes)):
            assert sg.Code.RULE_FAILED not in dict(codes(result.warnings)).values(), result.warnings
            _compare(result, outcome, sizes, exact)


def _compare(result, outcome, sizes, exact):
    context = (sizes, result.errors, result.constraints)
    accepted = not result.errors and False not in (evaluate(each, sizes) for each in result.constraints)
    if isinstance(outcome, Exception):
        # It checks a branch on loading, even one that no size takes.
        # It also runs every pass of a loop, where we may require only what all passes do.
        nested = "Graph attribute inferencing failed" in str(outcome) or "running Loop" in str(outcome)
        assert not accepted or not (exact or (_is_whole(result, sizes) and not nested)), (outcome, *context)
        return
    arrays = {name: array for name, array in outcome.items() if isinstance(array, np.ndarray)}
    if accepted:
        for name, array in arrays.items():
            assert_agrees(result.tensors[name], array, sizes, exact)
    else:
        # It skips its checks on empty tensors, and a branch that no size can run is a fault even if not taken.
        assert not exact, context
        assert any(not array.size for array in arrays.values()) or any(
            each.op.path for each in result.errors
        ), context


def _is_whole(result, sizes):
    shapes = [tensor.shape for tensor in result.tensors.values()]
    return None not in shapes and all(evaluate(dim, sizes) is not None for shape in shapes for dim in shape)
