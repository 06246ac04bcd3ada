"""The values that a real runtime computed with small models, stored so that layers can be checked without it.

`make record` writes a file of runs for each runtime beside this one. tests/layers/ replays them.
"""

import base64
import json
import lzma
import random
from pathlib import Path
from typing import NamedTuple

import numpy as np

import schemagraph as sg
from tests.layers.running import assert_same_outputs, foreign_ops, run_layers

_SUFFIX = ".runs.xz"


class Run(NamedTuple):
    case: str
    """The family of models that it is one of, such as an op's name."""
    model: bytes
    feeds: dict
    """An array of numbers or of booleans for each input."""
    outputs: dict
    """The array of each tensor that was fetched."""
    steps: int = 1
    """How far off a quantised result may be."""
    tolerance: float = 1e-4
    symbolic: bool = True
    """False for a model that has a foreign layer unless its sizes are numbers."""


def recorded_runtimes():
    return sorted(path.name.removesuffix(_SUFFIX) for path in Path(__file__).parent.glob(f"*{_SUFFIX}"))


def _path(runtime):
    return Path(__file__).with_name(runtime + _SUFFIX)


def _encoded(value):
    if isinstance(value, bytes):
        return base64.b64encode(value).decode()
    return value.dtype.name, value.shape, value.tobytes()


def _arrays(encoded):
    return {
        name: np.frombuffer(base64.b64decode(data), dtype).reshape(shape)
        for name, (dtype, shape, data) in encoded.items()
    }


def write_runs(runtime, runs):
    lines = (json.dumps(run, default=_encoded) for run in runs)
    _path(runtime).write_bytes(lzma.compress("\n".join(lines).encode()))


def read_runs(runtime):
    runs = (Run(*json.loads(line)) for line in lzma.decompress(_path(runtime).read_bytes()).splitlines())
    return [
        run._replace(
            model=base64.b64decode(run.model), feeds=_arrays(run.feeds), outputs=_arrays(run.outputs)
        )
        for run in runs
    ]


def graph_of(run, symbolic=False):
    """The model with the sizes that it was fed, or with symbols for about half of them."""
    graph, seeded = sg.load(run.model), random.Random(run.model)
    shapes = {
        name: tuple(
            f"d{index}_{axis}" if symbolic and size and seeded.random() < 0.5 else size
            for axis, size in enumerate(array.shape)
        )
        for index, (name, array) in enumerate(run.feeds.items())
    }
    inputs = [info._replace(shape=shapes.get(info.name, info.shape)) for info in graph.inputs]
    fetched = {info.name: info for info in graph.outputs}
    outputs = [fetched.get(name) or sg.TensorInfo(name) for name in run.outputs]
    return graph.replace(inputs=inputs, outputs=outputs)


def assert_layers_agree_with(run):
    """The layers compute what the runtime did: at the recorded sizes and with symbols, fused and not."""
    for symbolic in (False, True) if run.symbolic else (False,):
        graph = graph_of(run, symbolic)
        for fuse in (False, True):
            layers = sg.layers(graph, fuse=fuse)
            assert not foreign_ops(layers), (run.case, graph.inputs, graph.nodes)
            actual = run_layers(layers, run.feeds)
            assert_same_outputs(layers, actual, run.outputs, run.steps, run.tolerance)
