"""Layers and their constants from a server are those that `sg.layers` gives."""

import asyncio
import os
import time
import tracemalloc
from contextlib import ExitStack

import grpc
import numpy as np
import onnx
import pytest
from grpc_status import rpc_status

import schemagraph as sg
from schemagraph import api
from schemagraph.ir.arrays import from_array
from schemagraph.service.errors import DeadlineError
from schemagraph.service.server.layers_cache import LayersCache
from schemagraph.service.server.loader import GraphLoader
from schemagraph.service.server.store import Store
from schemagraph.v1 import errors_pb2, layer_pb2, shape_pb2
from schemagraph.v1 import service_pb2 as messages
from tests.formats.support import weighted, with_external_data
from tests.service.support import chain, endless_model, eventually, refusal
from tests.service.test_weights import SKIMMED, evict
from tests.support import onnx_model

CHANNELS = 3000  # Their scales take more than 8 KiB.


def with_arrays(text, **arrays):
    model = onnx_model(text)
    model.graph.initializer.extend(onnx.numpy_helper.from_array(each, name) for name, each in arrays.items())
    return model


def quantized_model():
    """Its filter has a scale for each channel, and its last matrix is computed."""
    random = np.random.default_rng(0)
    return with_arrays(
        """net (float[batch, 80, 5, 5] x) => (float[batch, ?, ?, ?] y, float[?, ?] flipped) {
            real = DequantizeLinear <axis = 0> (filter, scales)
            sums = Conv(x, real)
            y = Relu(sums)
            flipped = Transpose(matrix)
        }""",
        filter=random.integers(-100, 100, (CHANNELS, 80, 3, 3), np.int8),
        scales=random.random(CHANNELS, "f"),
        matrix=random.random((600, 700), "f"),
    )


@pytest.fixture(scope="module")
def quantized(root):
    onnx.save(quantized_model(), path := root / "quantized.onnx")
    return path


@pytest.mark.parametrize(
    "arguments", [{}, {"dims": {"batch": 2}}, {"shapes": {"x": ["n", 80, 5, 5]}, "fuse": False}]
)
def test_every_kind_of_graph_gives_the_local_layers_and_constants(client, quantized, arguments):
    local = sg.layers(quantized, **arguments)
    opened = client.open(quantized.name)
    kinds = [sg.load(quantized), quantized, quantized.read_bytes(), client.upload(quantized), opened]
    for graph in [*kinds, opened.handle]:
        layers = client.layers(graph, **arguments)
        assert layers == local
        for name in local.constants:
            assert np.array_equal(layers.constant(name), local.constant(name))
        if arguments.get("fuse", True):
            assert len(layers.tensor("filter").quantization.scales) == CHANNELS
            assert np.array_equal(
                layers.constant("filter", "HWIO"), local.constant("filter").transpose(2, 3, 1, 0)
            )


def test_long_scales_go_with_a_graph_whose_weights_stay(client, quantized):
    product = with_arrays(
        "net (uint8[2, 4] x) => (uint8[?, ?] y) { y = QLinearMatMul(x, s, z, filter, scales, zeros, s, z) }",
        filter=np.ones((4, CHANNELS), np.uint8),
        scales=np.linspace(1, 2, CHANNELS, dtype="f"),
        zeros=np.zeros(CHANNELS, np.uint8),
        s=np.array(0.5, "f"),
        z=np.array(3, np.uint8),
    )
    for graph in sg.load(quantized), sg.load(product):
        remote, local = client.load(graph), sg.infer_shapes(graph)
        assert len(local.tensors["filter"].info.quantization.scales) == CHANNELS
        assert client.infer_shapes(remote) == local
        assert client.layers(remote.handle) == sg.layers(graph)
        assert client.get_graph(remote).constants == graph.constants


def test_a_cut_applies_on_either_side(client, quantized):
    info = sg.InfoDef.of(outputs=["sums"])
    for graph in client.load(sg.load(quantized), info), client.upload(quantized, info):
        assert client.layers(graph) == sg.layers(sg.load(quantized, info))


def test_layers_outlive_their_client_and_their_handle(server, quantized):
    async def fetch():
        async with sg.connect_async(server.address) as client:
            remote = await client.upload(quantized)
            return remote, await client.layers(remote)

    remote, layers = asyncio.run(fetch())
    evict(server, remote)
    assert np.array_equal(layers.constant("filter"), sg.layers(quantized).constant("filter"))


@pytest.mark.parametrize(
    "values", [np.array(["a", "bcd"], object), np.zeros((0, 3), "f"), np.float16(2), np.array([True, False])]
)
def test_constants_of_every_sort_arrive(client, values):
    graph = sg.Graph(outputs=(sg.TensorInfo("c"),), constants=(from_array(values, "c"),), framework="onnx")
    assert client.layers(client.load(graph).handle).encoded_constant("c") == from_array(values, "c")


@pytest.mark.parametrize(("name", "layout"), [("filter", ""), ("filter", "OHWI"), ("flipped", "")])
def test_a_constant_comes_as_its_type_and_then_its_bytes(stub, server, quantized, name, layout):
    request = messages.GetConstantRequest(source={"path": quantized.name}, name=name, layout=layout)
    first, *pieces = stub.GetConstant(request)
    wanted = sg.layers(quantized).constant(name, layout)
    assert shape_pb2.DataType.Name(first.dtype) == f"DATA_TYPE_{wanted.dtype.name.upper()}"
    assert (tuple(first.shape), first.data) == (wanted.shape, b"")
    assert len(pieces) > 1 and max(len(piece.data) for piece in pieces) <= 2**20
    assert b"".join(piece.data for piece in pieces) == wanted.tobytes()
    eventually(lambda: not list(server.settings.store.glob("*/scratch-*")))


def test_a_stored_constant_is_streamed_without_being_held(stub, server, root):
    size = 2**26  # 256 MiB.
    model = onnx_model(f"net (float[{size}] x) => (float[{size}] y) {{ y = Add(x, w) }}")
    tensor = model.graph.initializer.add(name="w", dims=[size], data_type=1, data_location=1)
    tensor.external_data.add(key="location", value="huge.data")
    (root / "huge.onnx").write_bytes(model.SerializeToString())
    with open(root / "huge.data", "wb") as file:
        file.truncate(4 * size)

    def worker_peak():
        with open(f"/proc/{server.worker_pids[0]}/status") as status:
            return next(int(line.split()[1]) * 1024 for line in status if line.startswith("VmHWM"))

    before = worker_peak() if os.path.exists("/proc") else None
    with ExitStack() as tracing:  # The server's main process is this one.
        tracemalloc.start()
        tracing.callback(tracemalloc.stop)
        pieces = stub.GetConstant(messages.GetConstantRequest(source={"path": "huge.onnx"}, name="w"))
        assert sum(len(piece.data) for piece in pieces) == 4 * size
        assert tracemalloc.get_traced_memory()[1] < 2**25
    assert before is None or worker_peak() - before < 2**26


def test_long_layers_come_in_pages_that_a_default_client_takes(stub, client):
    graph = chain(12_000, prefix="t" * 150)
    request = messages.LayersRequest(source={"handle": client.load(graph).handle})
    whole, pages = layer_pb2.LayersResponse(), 0
    while pages == 0 or request.page_token:
        whole.MergeFrom(page := stub.Layers(request))
        request.page_token, pages = page.next_page_token, pages + 1
    whole.ClearField("next_page_token")
    assert pages > 1 and whole == sg.layers(graph).to_proto()


def test_foreign_nodes_and_functions_name_no_path_of_the_server(stub, server, root):
    model = onnx_model(
        """net (bool c, float[?] x) => (float[?] y) {
            y = If(c) <then_branch = a () => (float[?] p) { p = Add(x, w) },
                       else_branch = b () => (float[?] q) { q = local.f(x) }>
        }
        <domain: "local", opset_import: ["": 21]>
        f (x) => (y) { v = Constant <value = float[1] {0}> () \n y = Add(x, v) }""",
        local=1,
    )
    large = onnx.numpy_helper.from_array(np.ones(SKIMMED, "f"), "w")
    model.graph.node[0].attribute[0].g.initializer.append(large)
    model.functions[0].node[0].attribute[0].t.CopyFrom(large)
    onnx.save(model, root / "branching.onnx")
    for source in {"path": "branching.onnx"}, {"model": model.SerializeToString()}:
        response = stub.Layers(messages.LayersRequest(source=source))
        assert response.layers[0].foreign.node.op == "If" and len(response.functions) == 1
        text = str(response)
        assert "reference {" in text and "stamp" not in text
        assert str(root) not in text and str(server.settings.store) not in text


def test_a_model_with_errors_is_refused_with_them(stub, client):
    nodes = "\n".join(f"y{at} = MatMul(x, x)" for at in range(200))
    content = onnx_model(f"net (float[2, 3] x) => (float[?, ?] y0) {{ {nodes} }}").SerializeToString()
    with pytest.raises(sg.InvalidGraphError) as local:
        sg.layers(content)
    with pytest.raises(sg.InvalidGraphError) as remote:
        client.layers(client.upload(content))
    assert remote.value.errors == local.value.errors and len(local.value.errors) == 200
    request = messages.GetConstantRequest(source={"model": content}, name="x")
    assert refusal(stub.GetConstant, request)[:2] == ("INVALID_ARGUMENT", "INVALID_GRAPH")
    with pytest.raises(grpc.RpcError) as raised:
        stub.Layers(messages.LayersRequest(source={"model": content}))
    first = errors_pb2.OpErrors()
    assert rpc_status.from_call(raised.value).details[1].Unpack(first)
    assert (first.op.node_id, first.errors[0].code) == ("y0", local.value.errors[0].errors[0].code)


@pytest.mark.parametrize(
    ("name", "layout"), [("filtre", ""), ("y", ""), ("filter", "NCHW"), ("flipped", "OI")]
)
def test_a_bad_request_for_a_constant_fails_as_it_does_locally(client, quantized, name, layout):
    with pytest.raises(sg.GraphError) as local:
        sg.layers(quantized).constant(name, layout)
    with pytest.raises(sg.GraphError) as remote:
        client.layers(client.open(quantized.name)).constant(name, layout)
    assert str(remote.value) == str(local.value)


@pytest.mark.parametrize("name", ["filter", "flipped"])
def test_weights_that_stayed_with_the_client_are_not_read(client, quantized, name):
    layers = client.layers(client.load(quantized, sg.InfoDef.of(outputs=["filter", "flipped"])).handle)
    with pytest.raises(sg.FileError, match="not sent to the server"):
        layers.constant(name)


def test_constants_follow_a_path_but_never_change_under_a_handle(stub, client, root, tmp_path):
    def by_path():
        request = messages.GetConstantRequest(source={"path": relative}, name="w")
        return np.frombuffer(b"".join(piece.data for piece in stub.GetConstant(request)), "f")[0]

    relative = f"{tmp_path.name}/m.onnx"
    data = with_external_data(root / relative, 1).with_name("w.data")
    layers = client.layers(client.open(relative))
    assert by_path() == layers.constant("w")[0] == 1
    content = (np.frombuffer(data.read_bytes(), "f") * 2).tobytes()
    data.rename(data.with_name("old"))
    with pytest.raises(grpc.RpcError, match="not available"):
        by_path()
    data.write_bytes(content)
    assert by_path() == 2
    with pytest.raises(sg.FileError, match="has changed") as raised:
        layers.constant("w")
    assert str(root) not in str(raised.value)
    sg.save(weighted(3), root / relative)
    assert by_path() == 3


def test_a_worker_keeps_the_last_two_layers(tmp_path, quantized, monkeypatch):
    made, make = [], api.layers
    monkeypatch.setattr(api, "layers", lambda *arguments: made.append(arguments[1]) or make(*arguments))
    loader = GraphLoader(Store(tmp_path, 2**30), str(quantized.parent))
    for source in {"path": quantized.name}, {"model": quantized.read_bytes()}:
        cache = LayersCache(loader)
        made.clear()
        for batch in 1, 1, 2, 1, 2, 3, 2, 1:
            with loader.request():
                layers = cache.layers(messages.GraphSource(**source), {"batch": batch}, {}, True)
            assert layers.tensor("y").shape[0] == batch
        assert [dims["batch"] for dims in made] == [1, 2, 3, 1]


def test_a_deadline_stops_the_work_and_spares_the_worker(server, client, graph):
    products = "\n".join(f"m{at + 1} = MatMul(m{at}, m{at})" for at in range(5000))
    slow = with_arrays(f"net () => (float[?, ?] m5000) {{ {products} }}", m0=np.eye(600, dtype="f"))
    endless, slow = client.upload(endless_model()), client.upload(slow.SerializeToString())
    client.layers(slow)
    workers = server.worker_pids
    with sg.connect(server.address, timeout=1) as hasty:
        layers = hasty.layers(slow)
        for call in lambda: layers.constant("m5000"), lambda: hasty.layers(endless):
            with pytest.raises(DeadlineError):
                call()
    start = time.monotonic()
    assert client.validate(graph).ok and time.monotonic() - start < 5
    assert server.worker_pids == workers


def test_a_stream_that_is_cancelled_frees_its_files(stub, server, quantized):
    pieces = stub.GetConstant(messages.GetConstantRequest(source={"path": quantized.name}, name="flipped"))
    assert next(pieces).shape == [700, 600]
    pieces.cancel()
    eventually(lambda: not list(server.settings.store.glob("*/scratch-*")))
