"""The server as another language sees it: through generated stubs alone."""

import os
from pathlib import Path

import onnx
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import ProtoReflectionDescriptorDatabase

import schemagraph as sg
from schemagraph.service.server.paging import PAGE_BYTES
from schemagraph.v1 import service_pb2 as messages
from tests.service.support import chain, refusal, weighty_model

SERVICE = "schemagraph.v1.SchemaGraphService"


def converted(stub, folder, name="out.onnx", **source):
    for piece in stub.Convert(messages.ConvertRequest(source=source, file_name=name)):
        with (folder / piece.file_name).open("ab") as file:
            file.write(piece.data)
    return sg.load(folder / name)


def conversion_refused(stub, **source):
    return refusal(stub.Convert, messages.ConvertRequest(source=source, file_name="out.onnx"))[2]


def external_model(location):
    model = weighty_model()
    tensor = model.graph.initializer[0]
    onnx.external_data_helper.set_external_data(tensor, location, 0, len(tensor.raw_data))
    tensor.ClearField("raw_data")
    return model.SerializeToString()


@pytest.fixture
def secret(tmp_path):
    (tmp_path / "secret").write_bytes(b"secret!!" * 4096)
    return tmp_path / "secret"


def test_each_kind_of_source_gives_the_local_message(stub, graph, root):
    data = (root / "model.onnx").read_bytes()
    pieces = [messages.UploadRequest(data=data[at : at + 99_999]) for at in range(0, len(data), 99_999)]
    uploaded = stub.Upload(iter(pieces)).loaded
    assert uploaded == stub.Load(messages.LoadRequest(source={"model": data}))
    assert uploaded.node_count == len(graph.nodes)
    sources = {"path": "model.onnx", "model": data, "graph": graph.to_proto(), "handle": uploaded.handle}
    for kind, value in sources.items():
        response = stub.InferShapes(messages.InferShapesRequest(source={kind: value}))
        assert response == sg.infer_shapes(graph).to_proto()
        handle = stub.Load(messages.LoadRequest(source={kind: value})).handle
        report = stub.Validate(messages.ValidateRequest(source={"handle": handle}, target_name="static"))
        assert report == sg.validate(graph, "static").to_proto()


def test_health_and_reflection(channel):
    for name in "", SERVICE:
        response = health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest(service=name))
        assert response.status == response.SERVING
    database = ProtoReflectionDescriptorDatabase(channel)
    assert SERVICE in database.get_services()
    assert database.FindFileContainingSymbol(SERVICE).name == "schemagraph/v1/service.proto"


MODEL = {"path": "model.onnx"}


@pytest.mark.parametrize(
    ("fields", "code", "reason"),
    [
        ({}, "INVALID_ARGUMENT", "BAD_REQUEST"),
        ({"source": {"handle": "../log"}}, "INVALID_ARGUMENT", "BAD_REQUEST"),
        ({"source": {"handle": "model-" + "0" * 64}}, "NOT_FOUND", "UNKNOWN_HANDLE"),
        ({"source": {"path": "absent.onnx"}}, "NOT_FOUND", "FILE_UNAVAILABLE"),
        ({"source": {"path": "é" * 20_000}}, "NOT_FOUND", "FILE_UNAVAILABLE"),
        ({"source": {"path": "a\0b"}}, "INVALID_ARGUMENT", "BAD_REQUEST"),
        ({"source": {"model": b""}}, "INVALID_ARGUMENT", "BAD_FORMAT"),
        ({"source": {"model": b"<html>"}}, "INVALID_ARGUMENT", "BAD_FORMAT"),
        ({"source": {"graph": {"framework": 99}}}, "INVALID_ARGUMENT", "BAD_FORMAT"),
        ({"source": {"graph": {}, "signature": "s"}}, "INVALID_ARGUMENT", "BAD_REQUEST"),
        ({"source": {**MODEL, "info": {}}}, "INVALID_ARGUMENT", "BAD_FORMAT"),
        ({"source": {**MODEL, "info": {"output": [{"name": "?"}]}}}, "INVALID_ARGUMENT", "GRAPH_MISMATCH"),
        ({"source": MODEL, "dims": {"batch": -1}}, "INVALID_ARGUMENT", "BAD_SIZE"),
        ({"source": MODEL, "page_token": "junk"}, "INVALID_ARGUMENT", "BAD_REQUEST"),
        ({"source": MODEL, "page_token": "0" * 64 + "-1"}, "INVALID_ARGUMENT", "BAD_REQUEST"),
    ],
)
def test_faults_in_a_request_are_statuses(stub, root, fields, code, reason):
    *status, message = refusal(stub.InferShapes, messages.InferShapesRequest(**fields))
    assert status == [code, reason]
    assert str(root) not in message


def test_bytes_that_are_no_request_are_refused(channel):
    assert refusal(channel.unary_unary(f"/{SERVICE}/Validate"), b"\xff\xff")[1] == "BAD_REQUEST"
    assert refusal(channel.stream_unary(f"/{SERVICE}/Upload"), iter([b"\xff\xff"]))[1] == "BAD_REQUEST"


def test_an_upload_that_is_no_model_is_named_and_not_kept(stub, server):
    before = set(Path(server.settings.store).rglob("model-*"))
    message = refusal(stub.Upload, iter([messages.UploadRequest(data=b"GGUF\x03\0\0\0")]))[2]
    assert "GGUF" in message and "store" not in message
    assert set(Path(server.settings.store).rglob("model-*")) == before


def test_a_target_name_is_not_a_path(stub, tmp_path):
    (tmp_path / "mine.txtpb").write_text('name: "mine"')
    request = messages.ValidateRequest(source=MODEL, target_name=str(tmp_path / "mine.txtpb"))
    assert "no shipped target" in refusal(stub.Validate, request)[2]


def test_pages_fit_the_default_limit_and_merge_into_the_answer(stub, server):
    graph = chain(2000, prefix="long" * 1000)
    handle = stub.Load(messages.LoadRequest(source={"graph": graph.to_proto()})).handle
    request = messages.InferShapesRequest(source={"handle": handle})
    pages = [stub.InferShapes(request)]
    assert pages[0].symbols and pages[0].outputs
    while pages[-1].next_page_token:
        request.page_token = pages[-1].next_page_token
        pages.append(stub.InferShapes(request))
        for page in Path(server.settings.store).rglob("page-*"):
            page.unlink()  # As if the next request reached another replica.
    assert len(pages) == 3 and all(page.ByteSize() < PAGE_BYTES + 100 for page in pages)
    whole = type(pages[0]).FromString(b"".join(page.SerializeToString() for page in pages))
    whole.ClearField("next_page_token")
    assert whole == sg.infer_shapes(graph).to_proto()
    request.dims["batch"] = 2
    assert "another request" in refusal(stub.InferShapes, request)[2]


def test_no_path_leaves_the_root(stub, root, tmp_path):
    for name in "outside.onnx", "saved_model.pb":
        (tmp_path / name).write_bytes((root / "model.onnx").read_bytes())
    (root / "file-link.onnx").symlink_to(tmp_path / "outside.onnx")
    (root / "folder-link").symlink_to(tmp_path)
    (root / "saved").mkdir()
    (root / "saved/saved_model.pb").symlink_to(tmp_path / "saved_model.pb")
    (tmp_path / "back.onnx").symlink_to(root / "model.onnx")
    outside = tmp_path / "outside.onnx"
    paths = [str(outside), os.path.relpath(outside, root), "../absent", "file-link.onnx", "saved"]
    for path in [
        *paths,
        "folder-link",
        "folder-link/outside.onnx",
        "folder-link/back.onnx",
        "folder-link/../model.onnx",
    ]:
        assert refusal(stub.Load, messages.LoadRequest(source={"path": path}))[0] == "PERMISSION_DENIED", path


def test_external_data_is_read_only_under_the_root(stub, root, secret, tmp_path):
    (root / "own.data").write_bytes(secret.read_bytes())
    (root / "link.data").symlink_to(secret)
    locations = ["own.data", "link.data", str(secret), os.path.relpath(secret, root)]
    for location in locations:
        (root / "external.onnx").write_bytes(external_model(location))
        if location == "own.data":
            assert converted(stub, tmp_path, path="external.onnx").constants[0].read().startswith(b"secret!!")
        else:
            assert "without its weights" in conversion_refused(stub, path="external.onnx")


def test_an_upload_cannot_name_another(stub):
    other = stub.Load(messages.LoadRequest(source={"model": weighty_model(5).SerializeToString()})).handle
    handle = stub.Load(messages.LoadRequest(source={"model": external_model(other)})).handle
    assert "without its weights" in conversion_refused(stub, handle=handle)


def test_a_graph_with_true_stamps_makes_the_server_read_nothing(stub, graph):
    assert graph.constants[0].read()
    sent = {"graph": graph.to_proto()}
    for source in sent, {"handle": stub.Load(messages.LoadRequest(source=sent)).handle}:
        assert "without its weights" in conversion_refused(stub, **source)
        assert stub.GetGraph(messages.GetGraphRequest(source=source)).graph == sent["graph"]


def test_the_servers_own_paths_stay_with_it(stub, root):
    graph = stub.GetGraph(messages.GetGraphRequest(source=MODEL)).graph
    assert [(each.reference.path, each.reference.stamp) for each in graph.constants] == [
        ("model.onnx", "")
    ] * 3


@pytest.mark.parametrize("name", ["", "../out.onnx", "a/b.onnx", "..", "a\0.onnx"])
def test_a_converted_file_has_a_plain_name(stub, name):
    assert refusal(stub.Convert, messages.ConvertRequest(source=MODEL, file_name=name))[1] == "BAD_REQUEST"


def test_a_path_is_read_afresh(stub, root):
    for count in 1, 2:
        sg.save(chain(count), root / "changing.sgpb")
        assert stub.Inspect(messages.InspectRequest(source={"path": "changing.sgpb"})).node_count == count
