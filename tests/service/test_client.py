"""The client against a real server. The oracle is the same verb, run locally."""

import asyncio
import hashlib
import inspect
import pickle
import socket
from pathlib import Path

import numpy as np
import onnx
import pytest

import schemagraph as sg
from schemagraph.service.client.aio import AsyncClient
from schemagraph.service.client.blocking import Client
from schemagraph.service.client.weights import LocalWeights
from schemagraph.service.errors import DeadlineError, ServiceError, UnknownHandleError
from tests.service.support import chain, endless_model, weighty_model
from tests.support import graph_of, run_all


def entry(server, remote):
    return Path(server.settings.store, "store-v1", remote.handle)


def test_every_kind_of_graph_gives_the_local_answer(client, graph, root):
    path = root / "model.onnx"
    kinds = [graph, path, str(path), path.read_bytes(), client.upload(path), client.open("model.onnx")]
    for each in kinds:
        assert client.infer_shapes(each) == sg.infer_shapes(graph)
        assert client.validate(each) == sg.validate(graph)
        assert client.inspect(each) == sg.inspect(graph)


@pytest.mark.parametrize(
    "sizes",
    [
        {"dims": {"batch": 2, "length": 7}},
        {"dims": {"batch": np.int64(2)}},
        {"dims": {"batch": 0, "length": 3}},
        {"dims": {"batch": 2, "length": 65}},
        {"shapes": {"x": [3, 64, 64]}},
        {"shapes": {"x": [None, "tokens", -1]}},
        {"shapes": {"x": [3, 5, 64]}, "dims": {"length": 5}},
    ],
)
def test_sizes_give_the_local_answer_however_often_they_are_asked(client, graph, sizes):
    for _ in range(3):
        assert client.infer_shapes(graph, **sizes) == sg.infer_shapes(graph, **sizes)
    assert client.validate(graph, **sizes) == sg.validate(graph, **sizes)


@pytest.mark.parametrize(
    "sizes",
    [
        {"dims": {"bacth": 2}},
        {"dims": {"batch": -2}},
        {"dims": {"batch": 2**70}},
        {"shapes": {"x": [1, 2, 3]}},
        {"shapes": {"x": "1,2,64"}},
        {"shapes": {"x": [3, 5, 64]}, "dims": {"length": 6}},
    ],
)
def test_bad_sizes_raise_what_they_do_locally(client, graph, sizes):
    with pytest.raises(sg.SizeError) as local:
        sg.infer_shapes(graph, **sizes)
    with pytest.raises(sg.SizeError) as remote:
        client.infer_shapes(graph, **sizes)
    assert str(remote.value) == str(local.value)


def test_a_filter_leaves_only_the_named_tensors(client, graph):
    assert list(client.infer_shapes(graph, outputs_only=True).tensors) == ["y"]
    assert list(client.infer_shapes(graph, tensors=["hidden"], outputs_only=True).tensors) == ["y", "hidden"]
    with pytest.raises(sg.GraphError, match="did you mean 'hidden'"):
        client.infer_shapes(graph, tensors=["hiden"])


def test_a_result_binds_size_zero_even_after_its_client_is_closed(server, graph):
    with sg.connect(server.address) as client:
        result = client.infer_shapes(graph, dims={"length": 4})
    assert result.bind({"batch": 0}).tensors["y"].shape == (0, 4, 64)
    with pytest.raises(ServiceError, match="closed"):
        client.validate(graph)


def test_a_result_can_be_pickled_without_the_token(server, graph):
    with sg.connect(server.address, token="open-sesame") as client:
        data = pickle.dumps(client.infer_shapes(graph))
    assert b"sesame" not in data
    assert pickle.loads(data).bind({"batch": 0}).tensors["y"].shape == (0, "length", 64)


def test_the_other_verbs_give_the_local_answer(client, graph):
    assert client.explain(graph, "y") == sg.explain(graph, "y")
    assert client.validate(graph, "static") == sg.validate(graph, "static")
    assert client.draw(graph).dot == sg.draw(graph).dot
    assert client.draw(graph, around="y", radius=0).dot == sg.draw(graph, around="y", radius=0).dot
    pinned = sg.pin(graph, {"batch": 1})
    assert client.diff(graph, pinned) == sg.diff(graph, pinned)


def test_rewritten_graphs_come_back_with_their_weights(client, graph):
    instances = {"start_points": ["hidden"], "end_points": ["y"]}
    config = [{"id": "Dense", "match_kind": "points", "op": "Dense", "instances": instances}]
    matches = client.match(graph, config)
    assert [each.node_ids for each in matches] == [("hidden", "y")]
    assert matches == sg.match(graph, config)
    assert client.extract(graph, matches[0]) == sg.extract(graph, matches[0])
    assert client.replace(graph, matches) == sg.replace(graph, matches)


def test_an_info_file_cuts_the_graph(client, graph, root, tmp_path):
    info = tmp_path / "cut.info"
    info.write_text('input { name: "placed" } output { name: "hidden" }')
    expected = sg.infer_shapes(sg.load(root / "model.onnx", info))
    path = root / "model.onnx"
    for remote in client.load(graph, info), client.load(path, info), client.upload(path, info):
        assert client.infer_shapes(remote) == expected


def test_weights_are_not_sent(client, server, root):
    for model in root / "model.onnx", (root / "model.onnx").read_bytes():
        remote = client.load(model)
        sent = entry(server, remote).read_bytes()
        assert len(sent) < 1000 and str(root).encode() not in sent
        assert client.get_graph(remote) == sg.load(model)


def test_faults_in_weights_are_found_without_them(client, tmp_path):
    model = weighty_model()
    model.graph.initializer[0].raw_data = bytes(9000)
    model.graph.initializer[1].raw_data = bytes(90_000)
    short = sg.load(model.SerializeToString())
    onnx.save(weighty_model(), tmp_path / "m.onnx", save_as_external_data=True, location="m.data")
    (tmp_path / "m.data").write_bytes(bytes(20_000))
    truncated = sg.load(tmp_path / "m.onnx")
    (tmp_path / "m.data").unlink()
    for graph in short, truncated, sg.load(tmp_path / "m.onnx"):
        report = client.validate(graph)
        assert report == sg.validate(graph)
        assert report.errors or report.warnings


def test_a_server_cannot_make_the_client_read_a_file(graph):
    restored = LocalWeights().restore(graph)
    with pytest.raises(sg.FileError, match="not available"):
        restored.constants[0].read()


def test_an_upload_is_known_by_its_hash_and_converts_with_its_weights(client, root, tmp_path):
    remote = client.upload(root / "model.onnx")
    assert remote.handle == "model-" + hashlib.sha256((root / "model.onnx").read_bytes()).hexdigest()
    sizes = {"batch": 2, "length": 3}
    cut = client.upload(root / "model.onnx", sg.InfoDef.of(outputs=["hidden"]))
    client.save(cut, tmp_path / "cut.onnx", dims=sizes)
    expected = run_all(weighty_model(), sizes)["hidden"]
    np.testing.assert_array_equal(run_all(onnx.load(tmp_path / "cut.onnx"), {})["hidden"], expected)
    client.save(remote, tmp_path / "whole.sgpb")
    saved = {each.name: each.read() for each in sg.load(tmp_path / "whole.sgpb").constants}
    assert saved == {each.name: each.raw_data for each in weighty_model().graph.initializer}


def test_a_lost_graph_is_sent_again(client, server, graph, root):
    for remote in client.load(graph), client.upload(root / "model.onnx"), client.open("model.onnx"):
        entry(server, remote).unlink()
        with pytest.raises(UnknownHandleError):
            client.validate(remote.handle)
        assert client.validate(remote).ok


def test_a_changed_file_is_not_sent_in_place_of_a_lost_one(client, server, tmp_path):
    onnx.save(weighty_model(1), tmp_path / "m.onnx")
    remote = client.upload(tmp_path / "m.onnx")
    entry(server, remote).unlink()
    onnx.save(weighty_model(2), tmp_path / "m.onnx")
    with pytest.raises(sg.GraphError, match="has changed"):
        client.validate(remote)


def test_a_broken_graph_is_an_answer_and_not_an_exception(client):
    graph = graph_of("g (float[2] x, float[3] z) => (float[2] y) { y = Add(x, z)\n w = Relu(nowhere) }")
    assert len(client.validate(graph).errors) == 2
    assert client.validate(graph) == sg.validate(graph)


def test_long_answers_are_put_together(client):
    graph = chain(1500, prefix="long" * 1000)
    assert client.infer_shapes(graph) == sg.infer_shapes(graph)
    assert client.get_graph(client.load(graph)) == graph


def test_a_deadline_stops_the_work_and_spares_the_worker(server, client, graph):
    workers = server.worker_pids
    with sg.connect(server.address, timeout=0.3) as hasty, pytest.raises(DeadlineError):
        hasty.validate(client.upload(endless_model()))
    assert client.validate(graph).ok
    assert server.worker_pids == workers


def test_an_absent_server_is_an_error_that_names_it(graph):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unused.getsockname()[1]}"
        with sg.connect(address, retries=1) as client, pytest.raises(ServiceError, match=address):
            client.validate(graph)


def test_the_asyncio_client_has_every_verb():
    verbs = [name for name in vars(Client) if not name.startswith("_")]
    assert all(inspect.iscoroutinefunction(getattr(AsyncClient, name)) for name in verbs)


def test_asyncio_calls_overlap_and_can_be_cancelled(server, graph):
    async def main():
        async with sg.connect_async(server.address) as client:
            endless = await client.upload(endless_model())
            with pytest.raises(TimeoutError):
                await asyncio.wait_for(client.validate(endless), 0.3)
            calls = [client.infer_shapes(graph, {"batch": size}) for size in range(1, 9)]
            return await asyncio.wait_for(asyncio.gather(*calls), 10)

    assert [result.tensors["y"].shape[0] for result in asyncio.run(main())] == list(range(1, 9))
