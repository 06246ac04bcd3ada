"""What each target does with its bytes. The only exception that may come of it is a `SchemaGraphError`."""

import math
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import schemagraph as sg
from schemagraph.formats import wire
from schemagraph.formats.tensorflow.line_info import upgrade_info
from schemagraph.service.server.file_references import seal
from schemagraph.symbolic import parse, parse_condition
from schemagraph.transform.matching import builtin
from tests.fuzz import seeds
from tests.fuzz.edits import EDIT_BYTES, edit

_FOLDER = tempfile.TemporaryDirectory()
_VERBS: list[Callable[[sg.Graph], object]] = [
    lambda graph: sg.infer_shapes(graph).to_proto(),
    lambda graph: sg.validate(graph, "example-int8-npu").to_proto(),
    lambda graph: _layers(graph),
    lambda graph: sg.inspect(graph).to_proto(),
    lambda graph: sg.explain(graph, "y").to_proto(),
    lambda graph: sg.diff(graph, seeds.graphs()[0]).to_proto(),
    lambda graph: sg.draw(graph),
    lambda graph: sg.match(graph, builtin("gelu")).to_proto(),
    lambda graph: sg.cut(graph, sg.InfoDef.of(outputs=["y"])),
    lambda graph: sg.pin(graph, {"n": 2}),
    lambda graph: sg.save(graph, Path(_FOLDER.name, "out.onnx" if graph.framework == "onnx" else "out.pb")),
]


class Target(NamedTuple):
    read: Callable[[bytes], object]
    seeds: Callable[[], list[bytes]]

    def run(self, data: bytes) -> None:
        with suppress(sg.SchemaGraphError):
            self.read(data)


def _file(data: bytes) -> Path:
    path = Path(_FOLDER.name, "input")
    path.write_bytes(data)
    return path


def _model(data: bytes) -> None:
    # Small files skip the wire walker, so it is first made to take this one for a large one.
    with suppress(sg.SchemaGraphError), patch.multiple(wire, _WHOLE_FILE_BYTES=0, LARGE_BYTES=24):
        sg.load(_file(data))
    graph = sg.load(data)
    sg.validate(graph).to_proto()
    sg.infer_shapes(graph).to_proto()
    _layers(graph)


def _layers(graph: sg.Graph) -> None:
    layers = sg.layers(graph)
    layers.to_proto()
    for name in layers.constants:
        if (
            math.prod(layers.tensor(name).shape or ()) < 2**20
        ):  # A larger one may rightly pass the memory cap.
            layers.encoded_constant(name)


def _graph(data: bytes) -> None:
    """What the server does with a caller's `Graph`. The first byte chooses the graph that the rest edit."""
    message = seeds.graphs()[sum(data[:1]) % len(seeds.graphs())].to_proto()
    edit(message, data[1 : 1 + 16 * EDIT_BYTES])
    seal(message)
    graph = sg.Graph.from_proto(message)
    for verb in _VERBS:
        with suppress(sg.SchemaGraphError):
            verb(graph)


def _expression(data: bytes) -> None:
    text = data.decode(errors="replace")
    with suppress(sg.SchemaGraphError):
        str(parse_condition(text))
        return
    str(parse(text))


def _info(data: bytes) -> None:
    path = _file(data)
    with suppress(sg.SchemaGraphError):
        upgrade_info(path)
        return
    with suppress(sg.SchemaGraphError):
        sg.load_info(path)
    sg.cut(seeds.example(), sg.load_info(path, "onnx"))


def _config(data: bytes) -> None:
    sg.match(seeds.example(), _file(data)).to_proto()


def _profile(data: bytes) -> None:
    sg.validate(seeds.example(), _file(data)).to_proto()


TARGETS = {
    "onnx": Target(_model, seeds.onnx_models),
    "graphdef": Target(_model, seeds.graph_defs),
    "tflite": Target(_model, seeds.tflite_models),
    "stored": Target(_model, seeds.stored_graphs),
    "graph": Target(_graph, seeds.edit_scripts),
    "expression": Target(_expression, seeds.expressions),
    "info": Target(_info, seeds.info_files),
    "config": Target(_config, seeds.configs),
    "profile": Target(_profile, seeds.profiles),
}
