"""The server: new sizes by handle beside a health check, two workers beside one, and a large upload.

Memory is read from /proc, so this needs Linux.
"""

import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import grpc
import onnx
from grpc_health.v1 import health_pb2, health_pb2_grpc
from models import encoder

import schemagraph as sg
from schemagraph.formats.wire import field_header
from schemagraph.v1 import service_pb2 as messages
from schemagraph.v1.service_pb2_grpc import SchemaGraphServiceStub

ROUND_TRIPS, GRAPHS, UPLOAD_BYTES = 3000, 300, 2_500_000_000


def weightless_encoder(layers: int = 12) -> sg.Graph:
    with tempfile.TemporaryDirectory() as folder:
        graph = sg.load(encoder(layers).write(Path(folder, "encoder.onnx")))
    return graph.replace(constants=[each._replace(data=None, reference=None) for each in graph.constants])


class Running(NamedTuple):
    address: str
    pid: int
    channel: grpc.Channel
    log: Path

    def worker_pids(self) -> list[int]:
        tasks = Path(f"/proc/{self.pid}/task").iterdir()
        return [int(pid) for task in tasks for pid in (task / "children").read_text().split()]

    def mebibytes(self, measure: str) -> list[float]:
        """Of the server's process, then of each worker. `measure` is VmRSS, or VmHWM for the peak."""
        statuses = (Path(f"/proc/{pid}/status").read_text() for pid in (self.pid, *self.worker_pids()))
        return [int(re.findall(rf"{measure}:\s*(\d+)", status)[0]) / 1024 for status in statuses]

    def events(self) -> list[dict]:
        return [json.loads(line) for line in self.log.read_text().splitlines()]


@contextmanager
def serving(workers: int) -> Iterator[Running]:
    program = Path(sys.executable).with_name("schemagraph")
    with tempfile.TemporaryDirectory() as folder, Path(folder, "log").open("w") as log:
        command = [program, "serve", "--address=127.0.0.1:0", f"--workers={workers}", f"--store={folder}"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True) as process:
            try:
                address = process.stdout.readline().split()[-1]
                with grpc.insecure_channel(address, [("grpc.enable_http_proxy", 0)]) as channel:
                    yield Running(address, process.pid, channel, Path(log.name))
            finally:
                process.terminate()


def seconds(call: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    call(*arguments)
    return time.perf_counter() - start


def new_sizes(graph: sg.Graph) -> None:
    symbols = [each.name for each in sg.infer_shapes(graph).symbols]
    with serving(1) as server, sg.connect(server.address) as client:
        source = {"handle": client.load(graph).handle}
        health, stub = health_pb2_grpc.HealthStub(server.channel), SchemaGraphServiceStub(server.channel)
        checks, inferences = [], []
        for trip in range(ROUND_TRIPS):
            dims = {name: 1 + trip // 100**axis % 100 for axis, name in enumerate(symbols)}
            request = messages.InferShapesRequest(source=source, dims=dims, outputs_only=True)
            checks.append(seconds(health.Check, health_pb2.HealthCheckRequest()))
            inferences.append(seconds(stub.InferShapes, request))
        assert not stub.InferShapes(request).errors
    check, inference = statistics.median(checks), statistics.median(inferences)
    print(
        f"new sizes on {len(graph.nodes):,} nodes: {inference * 1e6:.0f} us, "
        f"a health check {check * 1e6:.0f} us: {inference / check:.2f}x"
    )


def throughput(graph: sg.Graph, workers: int) -> float:
    """Graphs a second, each sent whole, so that no cache helps."""
    with serving(workers) as server, ThreadPoolExecutor(8) as threads:
        request = messages.ValidateRequest(source={"graph": graph.to_proto()}).SerializeToString()
        validate = server.channel.unary_unary("/schemagraph.v1.SchemaGraphService/Validate")
        list(threads.map(validate, [request] * 16))
        return GRAPHS / seconds(list, threads.map(validate, [request] * GRAPHS))


def large_upload() -> None:
    count = 10
    length = UPLOAD_BYTES // count
    with tempfile.NamedTemporaryFile(suffix=".onnx") as file, serving(2) as server:
        tensors = [
            onnx.TensorProto(name=f"w{i}", data_type=onnx.TensorProto.UINT8, dims=[length])
            for i in range(count)
        ]
        heads = [tensor.SerializeToString() + field_header(9, length) for tensor in tensors]
        heads = [field_header(5, len(head) + length) + head for head in heads]
        file.write(onnx.ModelProto(ir_version=10, opset_import=[{"version": 21}]).SerializeToString())
        file.write(field_header(7, sum(map(len, heads)) + UPLOAD_BYTES))
        for head in heads:
            file.write(head)
            file.seek(length, 1)
        file.truncate()
        with sg.connect(server.address) as client:
            start = time.perf_counter()
            assert client.inspect(client.upload(file.name)).constant_bytes == UPLOAD_BYTES
        peaks = server.mebibytes("VmHWM")
        print(
            f"a {UPLOAD_BYTES / 1e9} GB upload: {time.perf_counter() - start:.1f} s, peaks of "
            f"{' + '.join(f'{peak:.0f}' for peak in peaks)} = {sum(peaks):.0f} MiB in its processes"
        )


def main() -> None:
    graph = weightless_encoder()
    new_sizes(graph)
    one, two = throughput(graph, 1), throughput(graph, 2)
    print(f"uncached graphs a second: {one:.0f} with one worker, {two:.0f} with two: {two / one:.2f}x")
    large_upload()


if __name__ == "__main__":
    main()
