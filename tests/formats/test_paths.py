"""Paths mean what they mean to the operating system."""

import os
from pathlib import Path

import numpy as np
import onnxruntime
import pytest

import schemagraph as sg
from schemagraph.formats.files import open_model, read_model
from schemagraph.formats.onnx import writer
from tests.formats.support import first_weight, weighted, with_external_data

each_format = pytest.mark.parametrize("suffix", [".onnx", ".sgpb"])


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Holds `real/sub`, and `link`, which leads there. Every ONNX model is written with external data."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(writer, "MAX_MESSAGE_BYTES", 2**12)
    os.makedirs("real/sub")
    os.symlink("real/sub", "link")


def computed(path):
    return onnxruntime.InferenceSession(path).run(None, {"x": np.zeros((1, 4096), "f")})[0][0, 0]


@each_format
def test_the_parent_of_a_link_is_its_targets(suffix):
    sg.save(weighted(1), f"m{suffix}")
    sg.save(weighted(2), through := f"link/../m{suffix}")
    assert [first_weight(each) for each in (f"m{suffix}", f"real/m{suffix}", through)] == [1, 2, 2]
    assert sg.find_models([f"m{suffix}", through, f"real/m{suffix}"]) == [f"m{suffix}", through]


def test_a_folder_that_is_not_there_has_no_parent():
    sg.save(weighted(1), "m.sgpb")
    with pytest.raises(sg.FileError, match="No such file"):
        sg.load("absent/../m.sgpb")
    with pytest.raises(sg.FileError, match="No such file"):
        sg.save(weighted(2), "absent/../m.sgpb")
    assert first_weight("m.sgpb") == 1


@each_format
@pytest.mark.parametrize("dangling", [False, True])
def test_a_save_goes_through_a_link_and_both_names_have_the_weights(suffix, dangling):
    link, target = f"latest{suffix}", f"real/v1{suffix}"
    os.symlink(target, link)
    if not dangling:
        sg.save(weighted(1), target)
        assert first_weight(link) == 1
    unused = sg.save(weighted(2), link)
    assert os.readlink(link) == target and len(unused) == (not dangling)
    assert first_weight(link) == first_weight(target) == 2
    if suffix == ".onnx":
        assert computed(link) == computed(target) == 2


def test_links_that_form_a_loop_are_refused():
    os.symlink("loop.sgpb", "loop.sgpb")
    with pytest.raises(sg.FileError, match="symbolic links"):
        sg.save(weighted(), "loop.sgpb")


@each_format
def test_a_cache_that_links_each_file_to_a_blob(suffix):
    sg.save(weighted(3), path := f"real/sub/m{suffix}")
    os.mkdir("blobs")
    for number, file in enumerate(list(Path("real/sub").iterdir())):
        file.rename(f"blobs/{number}")
        file.symlink_to(f"../../blobs/{number}")
    assert first_weight(path) == 3


def test_weights_outlast_a_change_of_folder_or_of_link():
    with_external_data(Path("real/sub/m.onnx"), 1)
    graph = sg.load("link/m.onnx")
    os.unlink("link")
    os.chdir("real")
    assert graph.constants[0].numpy()[0] == 1


def test_external_data_may_go_up_and_down_within_the_folder():
    path = with_external_data(Path("real/m.onnx"), 6, "sub/../w.data")
    assert first_weight(path) == computed(path) == 6


@each_format
def test_names_that_are_not_utf_8(suffix):
    os.mkdir(folder := os.fsdecode(b"caf\xe9"))
    sg.save(weighted(7), path := f"{folder}/{folder}{suffix}")
    graph = sg.Graph.from_proto(sg.load(path).to_proto())
    sg.save(graph, "copy.sg.json")
    assert first_weight("copy.sg.json") == 7


@pytest.mark.parametrize("swapped", ["real/sub", "real/sub/m.onnx", "real/sub/w.data"])
def test_a_link_swapped_in_after_the_check_does_not_lead_out_of_the_root(monkeypatch, swapped):
    with_external_data(Path("real/sub/m.onnx"), 1)
    with_external_data(Path("outside/sub/m.onnx"), 2)
    root, system_open = os.path.realpath("real"), os.open
    openings = []

    def swap_then_open(path, *arguments, **options):
        openings.append(path)
        if openings.count(os.path.basename(swapped)) == 1 and not os.path.islink(swapped):
            os.rename(swapped, "moved")
            os.symlink(os.path.realpath(swapped.replace("real", "outside")), swapped)
        return system_open(path, *arguments, **options)

    monkeypatch.setattr(os, "open", swap_then_open)
    with pytest.raises(sg.FileError), open_model("real/sub/m.onnx", root=root) as (source, found):
        read_model(source, found).constants[0].read()
    assert os.path.islink(swapped)


@pytest.mark.parametrize("put_there", [os.mkfifo, lambda path: os.symlink("other/w.data", path)])
def test_weights_are_read_only_from_the_file_that_was_found(put_there):
    graph = sg.load(with_external_data(Path("m.onnx"), 1))
    with_external_data(Path("other/m.onnx"), 2)
    os.unlink("w.data")
    put_there("w.data")
    with pytest.raises(sg.FileError, match="has changed"):
        graph.constants[0].read()
