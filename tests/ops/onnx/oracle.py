"""Compares answers and refusals alike with onnxruntime's."""

import multiprocessing
import signal
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from typing import NamedTuple

import numpy as np
import onnx
from onnxruntime.capi import onnxruntime_pybind11_state as runtime

import schemagraph as sg
from tests.ops.onnx.nodes import DYNAMIC
from tests.support import assert_agrees, codes, evaluate, run_all

REFUSALS = (
    runtime.Fail, runtime.InvalidArgument, runtime.InvalidGraph, runtime.NotImplemented, runtime.RuntimeException,
)  # fmt: skip


class Outcome(NamedTuple):
    """What onnxruntime makes of a model. With both fields, it refuses the model but runs it `disguised`."""

    arrays: dict | None
    complaint: str = ""


def disguised(model):
    """The model with its constants and its dynamic inputs' sizes hidden from onnxruntime's shape inference.

    That inference refuses some nodes on loading that the kernel would run. Also returns the hidden sizes.
    """
    hidden, sizes = onnx.ModelProto.FromString(model.SerializeToString()), {}
    for info in hidden.graph.input:
        for axis, dim in enumerate(info.type.tensor_type.shape.dim if info.doc_string == DYNAMIC else ()):
            sizes[f"{info.name}_{axis}"], dim.dim_param = dim.dim_value, f"{info.name}_{axis}"
    for constant in hidden.graph.initializer:
        hidden.graph.node.insert(
            0, onnx.helper.make_node("Identity", [f"stored_{constant.name}"], [constant.name])
        )
        constant.name = f"stored_{constant.name}"
    return hidden, sizes


def attempt(model):
    """The outcome for a model with no symbols."""
    signal.alarm(60)  # Ends the process if it hangs.
    outcome = _outcome(model, {})
    if "InferenceError" in outcome.complaint:
        outcome = outcome._replace(arrays=_outcome(*disguised(model)).arrays)
    signal.alarm(0)
    return outcome


def _outcome(model, sizes):
    try:
        outputs = run_all(model, sizes)
    except (*REFUSALS, RuntimeError, UnicodeDecodeError) as error:
        return Outcome(None, str(error))
    own = model.graph.node[-1].output
    return Outcome({name: outputs[name] for name in own if isinstance(outputs.get(name), np.ndarray)})


class Sandbox:
    """Makes each `attempt` in another process, because some broken models crash onnxruntime."""

    def __init__(self):
        self._context = multiprocessing.get_context("forkserver")
        self._context.set_forkserver_preload([__name__])
        self._pool = ProcessPoolExecutor(1, self._context)

    def attempt(self, model):
        try:
            return self._pool.submit(attempt, model).result()
        except BrokenProcessPool:
            self.restart()
            return Outcome(None, "crashed")

    def restart(self):
        """Go on in a new process, whose memory no earlier model has overwritten."""
        self.close()
        self._pool = ProcessPoolExecutor(1, self._context)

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
