"""Two replicas behind nginx, as examples/clients/nginx.conf has them, with one killed under load."""

import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest

import schemagraph as sg
from tests.service.support import chain, eventually, serve, weighty_model

EXAMPLE = Path(__file__).resolve().parents[2] / "examples" / "clients" / "nginx.conf"
CLIENTS, CALLS = 8, 100


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def nginx(folder, first, second):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    site = EXAMPLE.read_text().replace("127.0.0.1:5005", "@").replace("@1", f"127.0.0.1:{port}")
    site = site.replace("@2", first).replace("@3", second)
    paths = "".join(f"{kind}_temp_path tmp;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    head = "daemon off; master_process off; pid nginx.pid; error_log nginx.log; events {}"
    (folder / "nginx.conf").write_text(f"{head} http {{ access_log off; {paths}\n{site} }}")
    with subprocess.Popen(["nginx", "-p", folder, "-e", "nginx.log", "-c", "nginx.conf"]) as process:
        try:
            eventually(lambda: is_listening(port))
            yield f"127.0.0.1:{port}"
        finally:
            process.kill()


@pytest.mark.parametrize("shared", [True, False], ids=["one store", "a store each"])
def test_no_call_is_lost_when_a_replica_dies(tmp_path, shared):
    store = tmp_path / "shared" if shared else None
    done = []

    def work(address, number):
        with sg.connect(address) as client:
            uploaded = client.upload(weighty_model(number).SerializeToString())
            graph = chain(10 + number)
            for size in range(1, CALLS + 1):
                result = client.infer_shapes(uploaded, {"batch": size, "length": 3})
                assert result.tensors["y"].shape == (size, 3, 64)
                assert client.infer_shapes(graph, {"batch": size}) == sg.infer_shapes(graph, {"batch": size})
                done.append(size)

    with (
        serve(tmp_path / "a", store=store) as doomed,
        serve(tmp_path / "b", store=store) as survivor,
        nginx(tmp_path, doomed.address, survivor.address) as address,
        ThreadPoolExecutor(CLIENTS) as threads,
    ):
        futures = [threads.submit(work, address, number) for number in range(CLIENTS)]
        eventually(lambda: len(done) > CLIENTS * CALLS // 4 or any(future.done() for future in futures))
        doomed.process.kill()
        assert len(done) < CLIENTS * CALLS
        for future in futures:
            future.result()
        assert len(done) == CLIENTS * CALLS
        assert min(len(doomed.events("request")), len(survivor.events("request"))) > CALLS
