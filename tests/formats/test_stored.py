import itertools
import os
import shutil
from pathlib import Path

import pytest

import schemagraph as sg
from schemagraph.api import load_inference
from schemagraph.ir.constant import FileSpan, stamp_of
from schemagraph.v1.file_pb2 import GraphFile
from tests.formats.support import first_weight, weighted
from tests.support import graph_of

SUFFIXES = [".sgpb", ".sgtxt", ".sg.json"]
each_encoding = pytest.mark.parametrize("suffix", SUFFIXES)


def sidecars(folder):
    return sorted(folder.glob("*.weights"))


@each_encoding
def test_round_trip_with_shapes(tmp_path, suffix):
    graph = graph_of("""g (float[n, 3] x, bool c) => (float[n, 3] y) <int64[2] k = {1, -2}> {
        y = If(c) <then_branch = a () => (float[n, 3] t) { t = LeakyRelu<alpha = 0.1>(x) },
                   else_branch = b () => (float[n, 3] e) { s = Constant<value_string = "é">() e = Neg(x) }>
    }""")
    sg.save(graph, path := tmp_path / f"g{suffix}", inferred=True)
    assert sg.load(path) == sg.load(path.read_bytes()) == graph
    assert load_inference(path).to_proto() == sg.infer_shapes(graph).to_proto()
    assert load_inference(path).bind({"n": 5}).tensors["y"].shape == (5, 3)
    sg.save(graph, path)
    with pytest.raises(sg.FormatError, match="holds no inferred shapes"):
        load_inference(path)


@each_encoding
def test_files_of_format_version_1_still_load(suffix):
    path = Path(__file__).parent / "stored_v1" / f"scale{suffix}"
    graph = sg.load(path)
    assert [(node.op, node.inputs) for node in graph.nodes] == [("Mul", ("x", "k")), ("Softmax", ("m",))]
    assert graph.nodes[1].attribute("axis") == -1
    assert graph.constants[0].numpy().tolist() == [0.5, 2.0, -1.0]
    assert load_inference(path).tensors["y"].shape == sg.infer_shapes(graph).tensors["y"].shape == ("n", 3)


@each_encoding
def test_equal_graphs_give_equal_bytes_wherever_their_weights_are(tmp_path, suffix):
    sg.save(weighted(), first := tmp_path / f"a{suffix}")
    sg.save(sg.load(first), second := tmp_path / f"b{suffix}")
    assert first.read_bytes() == second.read_bytes()
    assert sg.load(second).constants[0].data is None
    for path in tmp_path.glob("a.*"):
        path.unlink()
    assert first_weight(second) == 1


@pytest.mark.parametrize(
    "content",
    [
        GraphFile(schemagraph_format=7).SerializeToString() + b"\xba\x06\x02\xff\xff",
        b"# later\nschemagraph_format: 7\nnovelty { }",
        b'{"graph": {"novelty": 1}, "schemagraphFormat": 7}',
    ],
)
def test_a_newer_version_is_refused_by_name(content):
    with pytest.raises(sg.FormatError, match=r"format version 7.*up to version 1"):
        sg.load(content)


def test_leaving_weights_out(tmp_path):
    sg.save(weighted(), path := tmp_path / "g.sgpb", weights=False)
    graph = sg.load(path)
    assert not sidecars(tmp_path) and sg.infer_shapes(graph).tensors["y"].shape == ("n", 4096)
    with pytest.raises(sg.FileError, match="left out"):
        graph.constants[0].numpy()
    with pytest.raises(sg.FileError, match="left out"):
        sg.save(graph, tmp_path / "g.onnx")


def test_absent_weights_keep_their_place(tmp_path):
    sg.save(weighted(3), path := tmp_path / "g.sgpb")
    (sidecar,) = sidecars(tmp_path)
    sidecar.rename(tmp_path / "away")
    sg.save(sg.load(path), again := tmp_path / "again.sgpb")
    with pytest.raises(sg.FileError, match=sidecar.name):
        first_weight(again)
    (tmp_path / "away").rename(sidecar)
    assert first_weight(again) == 3


def test_saving_over_the_source(tmp_path):
    sg.save(weighted(1), path := tmp_path / "g.sgpb")
    path.chmod(0o600)
    graph = sg.load(path)
    sg.save(graph.replace(name="renamed"), path)
    assert graph.constants[0].numpy()[0] == 1
    sg.save(graph.replace(constants=[*graph.constants, weighted(2).constants[0]._replace(name="v")]), path)
    assert [each.numpy()[0] for each in sg.load(path).constants] == [1, 2]
    written = path, sg.load(path).constants[0].reference.path
    assert [os.stat(each).st_mode & 0o777 for each in written] == [0o600, 0o600]


@pytest.mark.parametrize("back_up", [shutil.copy, os.rename])
@pytest.mark.parametrize("name", ["backup.sgpb", "g.bak", "old"])
def test_a_backup_keeps_its_weights(tmp_path, back_up, name):
    sg.save(weighted(1), path := tmp_path / "g.sgpb")
    back_up(path, backup := tmp_path / name)
    for fill in (1, 2, 3):
        sg.save(weighted(fill).replace(name="changed"), path)
    assert (first_weight(backup), first_weight(path), len(sidecars(tmp_path))) == (1, 3, 3)


def test_at_every_step_of_a_save_the_file_is_the_old_graph_or_the_new(tmp_path, monkeypatch):
    sg.save(weighted(1).replace(name="old"), path := tmp_path / "g.sgpb")
    seen = []

    def observed(step):
        def run(*arguments, **options):
            step(*arguments, **options)
            seen.append((sg.load(path).name, first_weight(path)))

        return run

    for name in ("fsync", "replace", "unlink"):
        monkeypatch.setattr(os, name, observed(getattr(os, name)))
    sg.save(weighted(2).replace(name="new"), path)
    assert [state for state, _ in itertools.groupby(seen)] == [("old", 1), ("new", 2)]


def test_a_failed_save_changes_nothing(tmp_path):
    sg.save(weighted(1), source := tmp_path / "source.onnx")
    graph = sg.load(source)
    span = FileSpan(str(source), 0, 4 * 4096, "another file's stamp")
    sg.save(graph, path := tmp_path / "g.sgpb")
    before = sorted(tmp_path.iterdir())
    with pytest.raises(sg.FileError, match="has changed"):
        sg.save(graph.replace(constants=[graph.constants[0]._replace(data=None, reference=span)]), path)
    assert sorted(tmp_path.iterdir()) == before and first_weight(path) == 1
    with pytest.raises(sg.FileError, match="cannot write"):
        sg.save(graph, tmp_path / "no folder" / "g.sgpb")


@pytest.mark.parametrize("location", ["{outside}", "../outside", "link"])
def test_references_cannot_leave_the_folder(tmp_path, location):
    (outside := tmp_path / "outside").write_bytes(bytes(16))
    (folder := tmp_path / "models").mkdir()
    (folder / "link").symlink_to(outside)
    span = FileSpan(location.format(outside=outside), 0, 16, stamp_of(outside.stat()))
    constant = sg.Constant("w", sg.DataType.UINT8, (16,), reference=span)
    nested = sg.Graph(constants=(constant._replace(indices=constant),))
    node = sg.Node(op="If", attributes=(sg.Attribute.of("then_branch", nested),))
    stored = GraphFile(schemagraph_format=1, graph=sg.Graph(nodes=(node,)).to_proto())
    (path := folder / "g.sgpb").write_bytes(stored.SerializeToString())
    (loaded,) = sg.load(path).nodes[0].attribute("then_branch").constants
    for each in (loaded, loaded.indices):
        with pytest.raises(sg.FileError, match="not available"):
            each.read()


def test_without_neighbours_the_sidecar_is_absent(tmp_path):
    sg.save(weighted(), path := tmp_path / "g.sgpb")
    with pytest.raises(sg.FileError, match="not available"):
        first_weight(path, neighbours=False)
    sg.save(sg.load(path, neighbours=False), path)
    assert first_weight(path) == 1


def test_weights_inside_the_file_are_not_read(tmp_path):
    stored = GraphFile(schemagraph_format=1, graph=weighted(5, size=2**20).to_proto())
    (path := tmp_path / "g.sgpb").write_bytes(stored.SerializeToString())
    assert sg.load(path).constants[0].data is None and first_weight(path) == 5


@pytest.mark.parametrize(
    ("name", "message"),
    [("g.pb", "is for TensorFlow graphs"), ("g.tflite", "only read"), ("g.json", "names no format")],
)
def test_other_formats_are_refused(tmp_path, name, message):
    with pytest.raises(sg.FormatError, match=rf"{message}.*saved as \.sgpb, \.sgtxt, \.sg\.json or \.onnx"):
        sg.save(weighted(), tmp_path / name)
    assert not list(tmp_path.iterdir())
