"""32 clients send 20,000 mixed requests, a tenth of them malformed, and a worker is killed midway.

usage: python benchmarks/soak.py [REQUESTS]

Every answer is compared with the local one. Fails on a wrong answer, a lost request or growing memory.
"""

import os
import random
import signal
import sys
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache

import grpc
from service import Running, serving, weightless_encoder

import schemagraph as sg
from schemagraph.service.client.blocking import Client
from schemagraph.service.client.remote_graph import RemoteGraph

CLIENTS = 32
MOST_GROWTH = 1.1
MOST_SECONDS = 900

GRAPHS = [weightless_encoder(layers) for layers in (1, 1, 2, 3)]
GRAPHS[0] = GRAPHS[0].replace(nodes=GRAPHS[0].nodes[1:])  # Its faults are answers too.


@cache
def local(verb: Callable[..., object], number: int, batch: int, sequence: int) -> object:
    return verb(GRAPHS[number], dims={"batch": batch, "sequence": sequence})


def valid(client: Client, choices: random.Random) -> bool:
    number, batch, sequence = (
        choices.randrange(len(GRAPHS)),
        choices.randrange(9),
        choices.choice([1, 7, 512, 513]),
    )
    graph, dims, kind = GRAPHS[number], {"batch": batch, "sequence": sequence}, choices.random()
    if kind < 0.05:
        graph = graph.replace(extra=choices.randbytes(8))  # New to the server, so its caches turn over.
    if kind < 0.3:
        return client.validate(graph, dims=dims) == local(sg.validate, number, batch, sequence)
    if kind < 0.4:
        return client.inspect(graph, dims) == local(sg.inspect, number, batch, sequence)
    expected = local(sg.infer_shapes, number, batch, sequence)
    if kind < 0.6:
        return client.infer_shapes(graph, dims) == expected
    return client.infer_shapes(graph, dims, outputs_only=True) == expected.only(expected.outputs)


def malformed(client: Client, server: Running, choices: random.Random) -> str:
    """Gives `refused` if a bad request is refused for its own fault, and otherwise what happened."""
    junk = b"\xff" * 11 + choices.randbytes(choices.randrange(2000))
    method = choices.choice(["Load", "Validate", "InferShapes", "Diff", "Match"])
    raw = server.channel.unary_unary(f"/schemagraph.v1.SchemaGraphService/{method}")
    call, expected = choices.choice(
        [
            (lambda: raw(junk), "is not a"),
            (lambda: raw(b""), "gives no"),
            (
                lambda: raw(b"\x0a\x05\x1a\x03\x08\x07\x3a" + b"\x22\x04gelu" * (method == "Match")),
                "cannot load",
            ),
            (lambda: client.infer_shapes(GRAPHS[1], {"nothing": 1}), "no input has a dim"),
            (lambda: client.infer_shapes(GRAPHS[1], tensors=["nothing"]), "no tensor"),
            (lambda: client.validate(RemoteGraph(f"graph-{choices.randbytes(32).hex()}")), "has no graph"),
            (lambda: client.open("model.onnx"), "reads no paths"),
        ]
    )
    try:
        call()
    except (grpc.RpcError, sg.SchemaGraphError) as error:
        return "refused" if expected in str(error) else f"expected {expected!r}, but: {error}"
    return f"expected {expected!r}, but it was accepted"


def main() -> None:
    total, outcomes = int(sys.argv[1]) if sys.argv[1:] else 20_000, []
    start = time.monotonic()

    def work(server: Running, number: int) -> None:
        choices = random.Random(number)
        with sg.connect(server.address, timeout=60) as client:
            for _ in range(total // CLIENTS):
                if time.monotonic() - start > MOST_SECONDS:
                    return
                try:
                    if choices.random() < 0.1:
                        outcomes.append(malformed(client, server, choices))
                    else:
                        outcomes.append("right" if valid(client, choices) else "wrong")
                except sg.SchemaGraphError as error:
                    outcomes.append(f"lost: {error}")

    with serving(2) as server, ThreadPoolExecutor(CLIENTS) as threads:
        futures, memory = [threads.submit(work, server, number) for number in range(CLIENTS)], []
        for tenth in range(1, 11):
            while len(outcomes) < total * tenth / 10 and wait(futures, 0.1).not_done:
                pass
            memory.append(sum(server.mebibytes("VmRSS")))
            if tenth == 5:
                os.kill(server.worker_pids()[0], signal.SIGKILL)
        for future in futures:
            future.result()
        deaths = sum(event["event"] == "worker_died" for event in server.events())
    counts = Counter(outcomes)
    print(f"{len(outcomes):,} requests in {time.monotonic() - start:.0f} s: {dict(counts)}")
    print(f"workers replaced: {deaths}")
    print("MiB in all processes, at each tenth:", *(f"{each:.0f}" for each in memory))
    answered = counts["right"] + counts["refused"]
    if answered != total // CLIENTS * CLIENTS or deaths != 1 or memory[-1] > memory[3] * MOST_GROWTH:
        raise SystemExit("the soak failed")


if __name__ == "__main__":
    main()
