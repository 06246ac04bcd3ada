"""Runs the example backend against a server, and measures how far it is from a real runtime."""

import runpy
from contextlib import contextmanager
from pathlib import Path

import grpc
import numpy as np

from schemagraph.service.server import Server
from schemagraph.v1.service_pb2_grpc import SchemaGraphServiceStub

EXAMPLE = Path(__file__).parents[2] / "examples/numpy_backend.py"
BACKEND = runpy.run_path(str(EXAMPLE))


@contextmanager
def served(store):
    """The generated stub of a new server, with gRPC's default limits."""
    with (
        Server(address="127.0.0.1:0", workers=1, store=store) as server,
        grpc.insecure_channel(server.address, [("grpc.enable_http_proxy", 0)]) as channel,
    ):
        yield SchemaGraphServiceStub(channel)


def compiled(stub, content, inputs, folder):
    (path := folder / "model").write_bytes(content)
    shapes = {name: each.shape for name, each in inputs.items()}
    return BACKEND["Model"](stub, BACKEND["upload"](stub, path), shapes)


def spread(outputs):
    """How much an element typically differs between the entries of a batch: 0 if the input has no effect."""
    return float(outputs.astype(float).std(0).mean())


def assert_matches(model, inputs, wanted):
    """The largest error must be under a thousandth of what a change of input makes."""
    (found,) = model.run(inputs).values()
    assert (found.dtype, found.shape) == (wanted.dtype, wanted.shape)
    error = np.abs(found - wanted).max()
    print(f"{len(model.graph.layers)} layers: largest error {error:.1e}, spread {spread(wanted):.1e}")
    assert spread(wanted) > 0.01 * np.abs(wanted).mean() and error < 1e-3 * spread(wanted)


def assert_layers_within_a_step(model, inputs, integers):
    """Given the runtime's own operands, each layer is at most one quantisation step off, and seldom that.

    `integers` are the runtime's quantised tensors by name. Its integer kernels round on the way, so a result
    that is close to a half may go to the other side.
    """
    arrays, gaps = dict(inputs), {}
    for layer in model.graph.layers:
        ((name, found),) = model.run_layer(layer, arrays).items()
        arrays[name] = integers.get(name, found)
        assert layer.quantized and (found.dtype, found.shape) == (arrays[name].dtype, arrays[name].shape)
        if name in integers:
            gaps[name] = np.abs(found.astype(int) - integers[name]).ravel()
        else:  # The runtime gives floats, or does this layer and the next in one op.
            assert layer.WhichOneof("op") in ("dequantize", "elementwise")
    steps = np.concatenate([*gaps.values()])
    print(f"{len(gaps)} layers alone: at most {steps.max()} step off, in {steps.mean():.4%} of the elements")
    assert steps.max() <= 1 and steps.mean() < 0.01


def assert_matches_in_steps(model, inputs, wanted, by_other_kernels=None):
    """Compare a whole run, in steps of its output's scale.

    Later layers spread each step that one is off by. So in a deep network a runtime differs even from itself
    `by_other_kernels`, and the backend may be about as far off as those are.
    """
    (found,) = model.run(inputs).values()
    assert (found.dtype, found.shape) == (wanted.dtype, wanted.shape)
    (scale,) = model.tensors[model.graph.layers[-1].inputs[0]].quantization.scales
    other = wanted if by_other_kernels is None else by_other_kernels
    ours, theirs = (np.rint(np.abs(each - wanted) / scale) for each in (found, other))
    print(
        f"whole: at most {ours.max():.0f} steps off, mean {ours.mean():.2f}; the runtime's other kernels "
        f"{theirs.max():.0f} and {theirs.mean():.2f}; spread {spread(wanted) / scale:.1f}"
    )
    assert ours.max() <= 2 + 1.5 * theirs.max() and ours.mean() <= 0.3 + 1.5 * theirs.mean()
    assert spread(wanted) / scale > max(2, 3 * ours.mean())
