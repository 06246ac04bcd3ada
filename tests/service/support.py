import json
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import grpc
import numpy as np
import onnx
import pytest
from google.rpc import error_details_pb2
from grpc_status import rpc_status

import schemagraph as sg
from tests.support import onnx_model

COMMAND = str(Path(sys.executable).with_name("schemagraph"))


def weighty_model(seed=0):
    """Its weights are too large to be read, and it needs `length <= 64`."""
    model = onnx_model("""
        net (float[batch, length, 64] x) => (float[batch, length, 64] y) {
            zero = Constant <value = int64[1] {0}> ()
            length = Shape <start = 1, end = 2> (x)
            positions = Slice(table, zero, length)
            placed = Add(x, positions)
            hidden = MatMul(placed, weights)
            y = Relu(hidden)
        }""")
    random = np.random.default_rng(seed)
    # A smaller file would be read whole.
    for name, rows in ("table", 64), ("weights", 64), ("ballast", 8200):
        model.graph.initializer.append(onnx.numpy_helper.from_array(random.random((rows, 64), "f"), name))
    return model


def chain(count, op="Relu", prefix="t"):
    """A graph of `count` nodes in a row."""
    nodes = [sg.Node(f"n{i}", op, (f"{prefix}{i}",), (f"{prefix}{i + 1}",), version=21) for i in range(count)]
    return sg.Graph.trusted(
        inputs=(sg.TensorInfo(f"{prefix}0", sg.DataType.FLOAT32, ("batch", 8)),),
        outputs=(sg.TensorInfo(f"{prefix}{count}"),),
        nodes=tuple(nodes),
        opsets=(sg.Opset("", 21),),
    )


def endless_model():
    """A small model whose analysis runs into the limit on node visits, which takes many seconds."""
    grow = "one = Constant <value_floats = [1.0]> ()\n b = Concat <axis = 0> (a, one)"
    body = "a = local.f{0}(x)\n " + grow + "\n y = local.f{0}(b)"
    header = '<domain: "local", opset_import: ["": 21, "local": 1]>'
    functions = [f"{header} f{i} (x) => (y) {{ {body.format(i + 1)} }}" for i in range(30)]
    last = f"{header} f30 (x) => (y) {{ y = Relu(x) }}"
    main = "g (float[1] x) => (float[?] y) { y = local.f0(x) }"
    return onnx_model("\n".join([main, *functions, last]), local=1).SerializeToString()


def refusal(call, request, **options):
    """The code, the reason and the message with which a call is refused."""
    with pytest.raises(grpc.RpcError) as raised:
        response = call(request, **options)
        list(response)
    info = error_details_pb2.ErrorInfo()
    assert rpc_status.from_call(raised.value).details[0].Unpack(info)
    assert info.domain == "schemagraph"
    return raised.value.code().name, info.reason, raised.value.details()


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return found


class Served:
    """`schemagraph serve` in a process of its own."""

    def __init__(self, process, log):
        self.process, self._log = process, log
        line = process.stdout.readline()
        assert line.startswith("listening on "), log.read_text()
        self.address = line.split()[-1]

    def events(self, name):
        lines = self._log.read_text().split("\n")[:-1]
        return [event for event in map(json.loads, lines) if event["event"] == name]


@contextmanager
def serve(folder, *arguments, store=None):
    folder.mkdir(exist_ok=True)
    command = [COMMAND, "serve", "--address=127.0.0.1:0", "--workers=1", f"--store={store or folder}"]
    with (
        (folder / "log").open("w") as log,
        subprocess.Popen([*command, *arguments], stdout=subprocess.PIPE, stderr=log, text=True) as process,
    ):
        try:
            yield Served(process, folder / "log")
        finally:
            process.kill()
