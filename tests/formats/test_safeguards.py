"""No save loses weights, or gives a model another's."""

import threading
from concurrent.futures import ThreadPoolExecutor

import onnx
import pytest

import schemagraph as sg
from schemagraph.formats.onnx.writer import LEFT_OUT
from schemagraph.ir.constant import Encoding
from tests.formats.support import contents, first_weight, weighted, with_external_data
from tests.tensorflow_support import Net


def test_weights_files_that_fall_out_of_use_are_named_and_kept(tmp_path):
    assert sg.save(weighted(1), path := tmp_path / "g.sgpb") == ()
    (sidecar,) = tmp_path.glob("*.weights")
    assert sg.save(weighted(1).replace(name="same weights"), path) == ()
    assert sg.save(weighted(2), path) == (str(sidecar),)
    assert sg.save(weighted(2), path) == ()
    model = with_external_data(tmp_path / "m.onnx")
    assert sg.save(sg.load(model), model) == (str(tmp_path / "w.data"),)
    assert sidecar.exists() and (tmp_path / "w.data").exists()


def test_two_writers_leave_one_whole_model(tmp_path):
    path, together = tmp_path / "g.sgpb", threading.Barrier(2)

    def write(fill):
        sg.save(weighted(fill), path, progress=lambda count: together.wait(30))

    with ThreadPoolExecutor(2) as threads:
        for _ in range(20):
            sg.save(weighted(1), path)
            list(threads.map(write, (1, 2)))
            assert first_weight(path) in (1, 2)


def test_another_file_under_the_sidecars_name_is_set_aside(tmp_path):
    sg.save(weighted(1), path := tmp_path / "g.sgpb")
    (sidecar,) = tmp_path.glob("*.weights")
    sidecar.write_bytes(b"something else")
    sg.save(weighted(1), path)
    assert first_weight(path) == 1
    assert [each.read_bytes() for each in tmp_path.glob("*.displaced")] == [b"something else"]


@pytest.mark.parametrize("name", ["m.onnx", "new.onnx", "new.sgpb"])
def test_absent_weights_never_become_another_models(tmp_path, name):
    graph = sg.load(with_external_data(tmp_path / "mine/m.onnx", 1), neighbours=False)
    with_external_data(tmp_path / "other/m.onnx", 2)
    before = contents(tmp_path)
    with pytest.raises(sg.FileError, match=r"without its weights in 'w\.data'"):
        sg.save(graph, path := tmp_path / "other" / name)
    assert contents(tmp_path) == before
    sg.save(graph, path, weights=False)
    with pytest.raises(sg.FileError, match=f"{LEFT_OUT}|left out"):
        first_weight(path)


def test_a_model_never_names_itself_for_absent_weights(tmp_path):
    graph = sg.load(with_external_data(tmp_path / "mine/m.onnx", location="big.onnx"), neighbours=False)
    with pytest.raises(sg.FileError, match=r"without its weights in 'big\.onnx'"):
        sg.save(graph, tmp_path / "big.onnx")


@pytest.mark.parametrize("name", ["good.onnx", "good.sgpb"])
@pytest.mark.parametrize("why", ["absent", "left out"])
def test_a_graph_without_weights_does_not_replace_one_with_them(tmp_path, name, why):
    graph = sg.load(with_external_data(tmp_path / "elsewhere/m.onnx").read_bytes())
    if why == "left out":
        graph = graph.replace(constants=[graph.constants[0]._replace(reference=None)])
    sg.save(weighted(2), path := tmp_path / name)
    with pytest.raises(sg.FileError, match="has weights that this graph lacks"):
        sg.save(graph, path)
    assert first_weight(path) == 2


def test_a_graph_without_weights_can_be_saved_again_and_given_them_later(tmp_path):
    graph = sg.load(with_external_data(tmp_path / "elsewhere/m.onnx", 3).read_bytes())
    for _ in range(2):
        sg.save(graph, path := tmp_path / "out.onnx")
    (tmp_path / "elsewhere/w.data").rename(tmp_path / "w.data")
    assert first_weight(path) == 3


def test_a_stored_graph_read_from_bytes_finds_its_sidecar_again(tmp_path):
    sg.save(weighted(4), path := tmp_path / "g.sgpb")
    assert sg.save(sg.load(path.read_bytes()), path) == ()
    assert first_weight(path) == 4


def test_external_data_with_no_length_is_as_long_as_its_tensor(tmp_path):
    path = with_external_data(tmp_path / "m.onnx", 5)
    with (tmp_path / "w.data").open("ab") as file:
        file.write(b"the next tensor")
    sg.save(sg.load(path), path)
    assert set(onnx.numpy_helper.to_array(onnx.load(path).graph.initializer[0])) == {5}


def test_left_out_values_do_not_become_zeros_in_a_graph_def(tmp_path):
    net = Net()
    net.Const(
        dtype="float32",
        value=f"dtype: DT_FLOAT version_number: 1 tensor_shape {{ dim {{ size: 3000 }} }} float_val: {[1] * 3000}",
    )
    sg.save(net.graph(), bare := tmp_path / "bare.sgpb", weights=False)
    with pytest.raises(sg.FileError, match="left out"):
        sg.save(sg.load(bare), tmp_path / "g.pb")


def test_onnx_does_not_name_absent_weights_that_are_not_raw(tmp_path):
    graph = sg.load(with_external_data(tmp_path / "elsewhere/m.onnx").read_bytes())
    graph = graph.replace(constants=[graph.constants[0]._replace(encoding=Encoding.VARINT)])
    with pytest.raises(sg.FileError, match="cannot refer to the form"):
        sg.save(graph, tmp_path / "out.onnx")
