"""What a real runtime did with small models, stored so that the tests can check us without that runtime.

`make record` writes a file of records for each runtime beside this one. test_replay.py replays them.
"""

import base64
import json
import lzma
import random
from pathlib import Path
from typing import NamedTuple

import schemagraph as sg
from tests.support import codes, evaluate


class Record(NamedTuple):
    case: str
    """The family of models that it is one of, such as an op's name."""
    model: bytes
    inputs: dict
    """The shape that each input was fed."""
    outputs: dict | None
    """The dtype and shape of each tensor that was fetched. None if the runtime refused."""
    refusal: str = ""
    """The runtime's own message."""
    exact: bool = True
    """False where a shape may stay unknown, such as one that depends on data."""


def _path(runtime):
    return Path(__file__).with_name(f"{runtime}.jsonl.xz")


def write_records(runtime, records):
    lines = (json.dumps(each._replace(model=base64.b64encode(each.model).decode())) for each in records)
    _path(runtime).write_bytes(lzma.compress("\n".join(lines).encode()))


def read_records(runtime):
    records = (
        Record(*json.loads(line)) for line in lzma.decompress(_path(runtime).read_bytes()).splitlines()
    )
    return [each._replace(model=base64.b64decode(each.model)) for each in records]


def assert_agrees_with(record):
    """We give the runtime's verdict and shapes: at the recorded sizes, and with symbols for some of them."""
    graph = sg.load(record.model)
    seeded, named, sizes = random.Random(record.model), {}, {}
    for index, (name, shape) in enumerate(record.inputs.items()):
        named[name] = [
            f"d{index}_{axis}" if size and seeded.random() < 0.5 else size for axis, size in enumerate(shape)
        ]
        sizes |= {dim: size for dim, size in zip(named[name], shape) if dim != size}
    for shapes in (record.inputs, named):
        fed = [
            info._replace(shape=tuple(shapes[info.name])) if info.name in shapes else info
            for info in graph.inputs
        ]
        _assert_same_outcome(graph.replace(inputs=fed), sizes, record)


def _assert_same_outcome(graph, sizes, record):
    report = sg.validate(graph)
    context = (record.case, record.refusal, graph.inputs, graph.nodes, sizes, report)
    assert not {sg.Code.RULE_FAILED, sg.Code.UNCHECKED_OP} & {code for _, code in codes(report.warnings)}, (
        context
    )
    accepted = report.ok and False not in (evaluate(each, sizes) for each in report.constraints)
    assert accepted == (record.outputs is not None), context
    result = sg.infer_shapes(graph)
    bounds = {each.name: each.at_most for each in result.symbols if each.node_id and each.at_most}
    for name, (dtype, shape) in (record.outputs or {}).items():
        tensor = result.tensors[name]
        assert tensor.dtype == dtype, (tensor, dtype, *context)
        if tensor.shape is None and not record.exact:
            continue
        assert tensor.shape is not None and len(tensor.shape) == len(shape), (tensor, shape, *context)
        for dim, size in zip(tensor.shape, shape):
            ours, most = evaluate(dim, sizes), evaluate(bounds.get(dim), sizes)
            assert ours == size or (ours is None and not record.exact), (tensor, shape, *context)
            assert most is None or size <= most, (tensor, shape, *context)
