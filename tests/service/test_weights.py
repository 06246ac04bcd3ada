"""A saved model has its own weights, however it reached the server and whatever the store evicts."""

import asyncio
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import grpc
import pytest

import schemagraph as sg
from schemagraph.formats.onnx import writer
from schemagraph.service.client import transfer
from schemagraph.service.errors import BusyError, ServiceError
from schemagraph.service.server import Server
from schemagraph.service.server.store import Store
from schemagraph.v1 import service_pb2 as messages
from schemagraph.v1.service_pb2_grpc import SchemaGraphServiceStub
from tests.formats.support import contents, first_weight, weighted, with_external_data
from tests.service.support import refusal

SKIMMED = 2**19 + 1  # Elements of a weight that stays in its file.


def write_model(path, fill):
    if path.name.startswith("external"):
        return with_external_data(path, fill)
    path.parent.mkdir(exist_ok=True)
    sg.save(weighted(fill, SKIMMED), path)
    return path


def evict(server, remote):
    Path(server.settings.store, "store-v1", remote.handle).unlink()


each_model = pytest.mark.parametrize("name", ["inline.onnx", "external.onnx", "stored.sgpb"])


@each_model
def test_every_way_to_the_server_saves_the_weights(client, root, tmp_path, name):
    path = write_model(root / tmp_path.name / name, 3)
    info = sg.InfoDef.of(outputs=["y"])
    ways = [sg.load(path), path, client.load(path), client.load(sg.load(path), info), client.upload(path)]
    ways += [client.upload(path, info), opened := client.open(f"{tmp_path.name}/{name}"), opened.handle]
    for number, graph in enumerate(ways):
        for out in tmp_path / f"{number}.onnx", tmp_path / f"{number}.sgpb":
            assert client.save(graph, out, dims={"n": 2}) == ()
            assert (first_weight(out), sg.load(out).inputs[0].shape[0]) == (3, 2)


@pytest.mark.parametrize("name", ["external.onnx", "stored.sgpb"])
def test_weights_that_neither_side_has_are_refused_or_left_out(client, tmp_path, name):
    path = write_model(tmp_path / "models" / name, 3)
    uploaded = client.upload(path)
    ways = [client.upload(path.read_bytes()), path.read_bytes(), uploaded.handle, client.load(path).handle]
    for graph in [*ways, client.get_graph(uploaded)]:
        before = contents(tmp_path)
        for out in path, tmp_path / "new.onnx":
            with pytest.raises(sg.SchemaGraphError, match="without its weights"):
                client.save(graph, out)
        assert contents(tmp_path) == before
        client.save(graph, tmp_path / "bare.onnx", weights=False)
        assert sg.load(tmp_path / "bare.onnx").constants[0].reference.path == writer.LEFT_OUT


def test_a_download_is_written_as_a_local_save_is(server, tmp_path):
    (tmp_path / "real").mkdir()
    sg.save(weighted(1), target := tmp_path / "real/v1.sgpb")
    target.chmod(0o600)
    (old_sidecar,) = tmp_path.rglob("*.weights")
    (link := tmp_path / os.fsdecode(b".caf\xe9.sgpb")).symlink_to(target)

    async def save():
        async with sg.connect_async(server.address) as client:
            return await client.save(await client.upload(writer.onnx_bytes(weighted(2))), link)

    assert asyncio.run(save()) == (str(old_sidecar),)
    assert link.is_symlink() and target.stat().st_mode & 0o777 == 0o600
    assert first_weight(link) == first_weight(target) == 2
    assert len(list(tmp_path.glob("real/v1.sgpb.*.weights"))) == 2


def test_external_data_is_downloaded_under_the_name_that_the_model_gives(tmp_path, monkeypatch):
    monkeypatch.setattr(writer, "MAX_MESSAGE_BYTES", 2**12)
    sg.save(weighted(4), sent := tmp_path / "model.onnx")
    data, model = (
        messages.ConvertResponse(file_name=each.name, data=each.read_bytes())
        for each in (*tmp_path.glob("*.data"), sent)
    )
    (out := tmp_path / "out").mkdir()
    for pieces in [data], [data, data, model]:
        with pytest.raises(ServiceError, match="the server sent"):
            transfer.download(out / ".hidden.onnx", sent.name, iter(pieces))
        assert not os.listdir(out)
    transfer.download(out / ".hidden.onnx", sent.name, iter([data, model]))
    assert first_weight(out / ".hidden.onnx") == 4


@each_model
@pytest.mark.parametrize("evicted", [False, True])
def test_new_weights_under_the_root_are_never_saved_for_the_old(
    client, server, root, tmp_path, name, evicted
):
    path = write_model(root / tmp_path.name / name, 1)
    remote = client.open(f"{tmp_path.name}/{name}")
    shutil.move(path.parent, tmp_path / "old")
    write_model(path, 2)
    if evicted:
        evict(server, remote)
    with pytest.raises(sg.SchemaGraphError, match=r"has changed|No such file"):
        client.save(remote, tmp_path / "out.onnx")


def test_an_evicted_graph_is_opened_again_only_if_it_is_the_same(client, server, root):
    sg.save(weighted(1, SKIMMED), path := root / "replaced.onnx")
    remote = client.open(path.name)
    sg.save(weighted(1, SKIMMED), path)  # As another replica's copy is: equal, but not the same file.
    evict(server, remote)
    assert client.infer_shapes(remote).tensors["y"].shape == ("n", SKIMMED)
    sg.save(weighted(1, SKIMMED + 1), path)
    with pytest.raises(sg.GraphError, match="has changed"):
        client.infer_shapes(remote)


def test_a_held_entry_is_neither_evicted_nor_discarded(tmp_path):
    store, other = Store(tmp_path, 10**6), Store(tmp_path, 10**6)
    with ExitStack() as holds:
        names = [store.put("model", [bytes(400_000)], holds=holds), store.put("model", [b"x" * 400_000])]
        assert store.find(names[1], holds)
        other.put("model", [bytes(100_000)])
        assert not any(map(other.discard, names)) and all(map(other.find, names))
        with pytest.raises(BusyError):
            other.put("model", [bytes(100_000)] * 5)
    assert all(map(other.discard, names)) and not any(map(other.find, names))


@pytest.fixture(scope="module")
def small_server(tmp_path_factory):
    store = tmp_path_factory.mktemp("small")
    with Server(address="127.0.0.1:0", store=store, store_bytes=12 * 2**20, workers=2) as server:
        yield server


def test_conversions_that_crowd_each_other_out_all_succeed(small_server, tmp_path):
    def convert(fill):
        client.save(
            client.upload(writer.onnx_bytes(weighted(fill, SKIMMED))), path := tmp_path / f"{fill}.onnx"
        )
        return first_weight(path)

    with sg.connect(small_server.address) as client, ThreadPoolExecutor(6) as threads:
        assert list(threads.map(convert, range(24))) == list(range(24))


def test_the_same_bad_bytes_sent_at_once_are_always_called_bad(small_server):
    def send(number):
        if number % 2:
            return refusal(stub.Load, messages.LoadRequest(source={"model": b"\x08\x07\x3a"}))[1]
        return refusal(stub.Upload, iter([messages.UploadRequest(data=b"\x08\x07\x3a")]))[1]

    channel = grpc.insecure_channel(small_server.address, [("grpc.enable_http_proxy", 0)])
    with channel, ThreadPoolExecutor(6) as threads:
        stub = SchemaGraphServiceStub(channel)
        assert set(threads.map(send, range(300))) == {"BAD_FORMAT"}
