"""The server as an operator sees it: start-up, signals, deaths, logs, metrics and credentials."""

import http.client
import os
import queue
import signal
import subprocess

import grpc
import pytest
from click.testing import CliRunner
from grpc_health.v1 import health_pb2, health_pb2_grpc

import schemagraph as sg
from schemagraph.cli import main
from schemagraph.service.errors import AccessError, AuthenticationError, ServiceError
from schemagraph.service.server import Server
from schemagraph.service.server.settings import Settings
from schemagraph.v1 import service_pb2 as messages
from schemagraph.v1.service_pb2_grpc import SchemaGraphServiceStub
from tests.service.support import eventually, refusal, serve, weighty_model


def metrics(port):
    connection = http.client.HTTPConnection("127.0.0.1", port)
    connection.request("GET", "/metrics")
    return connection.getresponse().read().decode()


def test_a_server_from_start_to_drain(tmp_path, graph):
    arguments = "--metrics-address=127.0.0.1:0", "--max-requests=1", "--store-mib=6"
    with (
        serve(tmp_path, *arguments) as served,
        sg.connect(served.address) as client,
        grpc.insecure_channel(served.address, [("grpc.enable_http_proxy", 0)]) as channel,
    ):
        [started] = served.events("listening")
        port, stub = started["metrics_port"], SchemaGraphServiceStub(channel)
        with pytest.raises(AccessError, match="--root"):
            client.open("model.onnx")
        assert served.events("request")[0]["reason"] == "PATH_NOT_ALLOWED"
        too_large = iter([messages.UploadRequest(data=bytes(4_000_000))])
        assert refusal(stub.Upload, too_large)[:2] == ("RESOURCE_EXHAUSTED", "LIMIT_EXCEEDED")

        os.kill(started["workers"][0], signal.SIGKILL)
        assert stub.Validate(messages.ValidateRequest(source={"graph": graph.to_proto()})).constraints
        assert served.events("worker_died")[0]["pid"] == started["workers"][0]
        assert 'schemagraph_requests_total{code="OK",method="Validate"} 1.0' in metrics(port)
        assert "schemagraph_worker_restarts_total 1.0" in metrics(port)

        pieces = queue.Queue()
        upload = stub.Upload.future(iter(pieces.get, None))
        eventually(lambda: "schemagraph_requests_in_flight 1.0" in metrics(port))
        assert refusal(stub.Load, messages.LoadRequest())[:2] == ("RESOURCE_EXHAUSTED", "BUSY")
        assert health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest()).status == 1

        served.process.terminate()
        eventually(lambda: served.events("draining"))
        pieces.put(messages.UploadRequest(data=weighty_model().SerializeToString()))
        pieces.put(None)
        assert upload.result().loaded.node_count == len(graph.nodes)
        assert served.process.wait(30) == 0


def test_a_taken_port_is_refused(server, tmp_path):
    for address in server.address, server.address.replace("127.0.0.1", "localhost"):
        with pytest.raises(ServiceError, match="already in use"):
            Server(address=address, store=tmp_path)


def test_a_unix_socket_is_private_and_not_taken_over(tmp_path_factory, graph):
    folder = tmp_path_factory.mktemp("s")
    address = f"unix:{folder}/s"
    with Server(address=address, store=folder, workers=1), sg.connect(address) as client:
        assert (folder / "s").stat().st_mode & 0o777 == 0o600
        with pytest.raises(ServiceError, match="already in use"):
            Server(address=address, store=folder)
        assert client.validate(graph).ok


@pytest.mark.parametrize("address", ["0.0.0.0:1", "[::]:1", "192.0.2.1:1", "models.example:1"])
def test_other_machines_need_tls_and_authentication(address):
    """Settings alone open no socket."""
    tls = {"tls_cert": "c", "tls_key": "k"}
    for unsafe in {}, tls, {"token": "t"}:
        with pytest.raises(ServiceError, match="--insecure"):
            Settings(address=address, **unsafe)
    for safe in {"insecure": True}, {**tls, "token": "t"}, {**tls, "client_ca": "a"}:
        assert Settings(address=address, **safe).address == address
    with pytest.raises(ServiceError, match="--insecure"):
        Settings(metrics_address=address)


@pytest.mark.parametrize("token", ["", "two words", "é"])
def test_a_token_that_cannot_be_sent_is_refused(token):
    with pytest.raises(ServiceError, match="token"):
        Settings(token=token)


def certificate(folder, name):
    files = folder / f"{name}.crt", folder / f"{name}.key"
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2"
    names = ["-subj", f"/CN={name}", "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(
        [*command.split(), *names, "-out", files[0], "-keyout", files[1]], capture_output=True, check=True
    )
    return files


def test_tls_with_a_token_and_client_certificates(tmp_path, graph):
    (ca, key), (cert, cert_key), stranger = (certificate(tmp_path, name) for name in ("s", "c", "x"))
    with pytest.raises(ServiceError, match="PEM"):
        Server(address="127.0.0.1:0", store=tmp_path, tls_cert=ca, tls_key=cert_key)
    (tmp_path / "token").write_bytes(b"\xef\xbb\xbfopen-sesame\r\n")
    flags = f"--tls-cert={ca}", f"--tls-key={key}", f"--client-ca={cert}", f"--token-file={tmp_path}/token"
    with serve(tmp_path, *flags) as served:

        def validate(**changes):
            options = {"ca": ca, "cert": cert, "key": cert_key, "token": "open-sesame", **changes}
            with sg.connect(served.address, retries=0, **options) as client:
                return client.validate(graph)

        assert validate().ok
        for token in None, "open-sesam":
            with pytest.raises(AuthenticationError):
                validate(token=token)
        nothing = {"cert": None, "key": None}
        for changes in nothing, {**nothing, "ca": None}, dict(zip(nothing, stranger)), {"ca": stranger[0]}:
            with pytest.raises(ServiceError, match="UNAVAILABLE"):
                validate(**changes)
    assert "sesam" not in (tmp_path / "log").read_text()


def test_the_exported_protos_compile(tmp_path):
    from grpc_tools import protoc

    assert CliRunner().invoke(main, ["protos", "--out", str(tmp_path)]).exit_code == 0
    arguments = [f"-I{tmp_path}", f"--descriptor_set_out={tmp_path}/set", "schemagraph/v1/service.proto"]
    assert protoc.main(["protoc", *arguments]) == 0
    assert "service SchemaGraphService" in CliRunner().invoke(main, ["protos", "service"]).output
    assert "did you mean 'service.proto'" in CliRunner().invoke(main, ["protos", "servise"]).output
