import grpc
import pytest

import schemagraph as sg
from schemagraph.service.server import Server
from schemagraph.v1.service_pb2_grpc import SchemaGraphServiceStub
from tests.service.support import weighty_model


@pytest.fixture(scope="session")
def root(tmp_path_factory):
    folder = tmp_path_factory.mktemp("root")
    (folder / "model.onnx").write_bytes(weighty_model().SerializeToString())
    return folder


@pytest.fixture(scope="session")
def server(tmp_path_factory, root):
    with Server(
        address="127.0.0.1:0", root=root, workers=1, store=tmp_path_factory.mktemp("store")
    ) as server:
        yield server


@pytest.fixture
def channel(server):
    with grpc.insecure_channel(server.address, [("grpc.enable_http_proxy", 0)]) as channel:
        yield channel


@pytest.fixture
def stub(channel):
    """The generated stub, with gRPC's default limit on the size of an answer."""
    return SchemaGraphServiceStub(channel)


@pytest.fixture
def client(server):
    with sg.connect(server.address) as client:
        yield client


@pytest.fixture
def graph(root):
    return sg.load(root / "model.onnx")
