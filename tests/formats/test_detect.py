import bz2
import gzip
import io
import lzma
import pickle
import random
import struct
import tarfile
import zipfile

import numpy as np
import onnx
import pytest

import schemagraph as sg
from schemagraph.formats import table
from schemagraph.formats.detect import detect
from schemagraph.formats.source import Source
from tests.support import onnx_model

RELU = "g (float[n, 3] x) => (float[n, 3] y) { y = Relu(x) }"
MODEL = onnx_model(RELU).SerializeToString()


def zipped(name):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr(name, b"data")
    return buffer.getvalue()


def safetensors(header_length):
    return struct.pack("<Q", header_length) + b'{"w":{}}'.ljust(header_length)


NO_MODELS = [
    (b"", "empty"),
    (b" \r\n# nothing\n", "empty"),
    (MODEL[:30], "cut short"),
    (MODEL[:2], "cut short"),
    (b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n", "Git LFS pointer"),
    (b"\n<!DOCTYPE html>\n<html>", "HTML page"),
    (b'<?xml version="1.0"?><net>', "XML"),
    (zipped("archive/data.pkl"), "PyTorch"),
    (zipped("metadata.json"), "Keras"),
    (zipped("model.onnx"), "zip archive"),
    (pickle.dumps({"a": 1}, 2), "pickle"),
    (pickle.dumps({"a": 1}, 5), "pickle"),
    (safetensors(64), "safetensors"),
    (safetensors(0x10108), "safetensors"),
    (b"\x89HDF\r\n\x1a\n" + bytes(40), "HDF5"),
    (b"GGUF\x03\0\0\0" + bytes(40), "GGUF"),
    (gzip.compress(MODEL, mtime=0), "gzip"),
    (lzma.compress(MODEL), "xz"),
    (bz2.compress(MODEL), "bzip2"),
    (tarfile.TarInfo("model.onnx").tobuf(), "an archive"),
    (b'{"architectures": ["Bert"]}', "JSON but no stored graph"),
    (b'output { name: "y" }', "info file"),
    ("node {}".encode("utf-16"), "UTF-16"),
    (b"Entry not found", "text of no known"),
    (bytes(5000), "all zeros"),
    (b"\x07\x01\x02\x03", "binary data of no known"),
    (onnx.numpy_helper.from_array(np.ones(3), "x").SerializeToString(), "holds no graph"),
]


@pytest.mark.parametrize(("content", "description"), NO_MODELS, ids=[each for _, each in NO_MODELS])
def test_a_file_that_is_no_model_gets_one_line(tmp_path, content, description):
    (path := tmp_path / "model.onnx").write_bytes(content)
    with pytest.raises(sg.FormatError) as caught:
        sg.load(path)
    named, _, reason = str(caught.value).partition(f"{str(path)!r}: ")
    assert named == "cannot load " and description in reason and "\n" not in reason


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (MODEL, table.ONNX),
        (MODEL[2:], table.ONNX),
        (b"\x08\x01\x12\x07pytorch" + MODEL[2:], table.ONNX),
        (b"\x0a\x10\x0a\x01x\x12\x0bPlaceholder", table.GRAPH_DEF),
        (b"\x08\x01\x12\x04\x0a\x00\x12\x00", table.SAVED_MODEL),
        (b"\x1c\0\0\0TFL3" + bytes(30), table.TFLITE),
        (b'\xef\xbb\xbf\r\n# frozen\r\nnode {\r\n name: "x" }', table.GRAPH_DEF_TEXT),
        (b"\nnode: { }", table.GRAPH_DEF_TEXT),
        (RELU.encode(), table.ONNX_TEXT),
    ],
)
def test_content_tells_the_format(content, expected):
    assert detect(Source(content)) is expected


def test_the_suffix_does_not_matter(tmp_path):
    (path := tmp_path / "model.pb").write_bytes(MODEL)
    assert sg.load(path) == sg.load(bytearray(MODEL)) == sg.load(MODEL)


def test_onnx_text_syntax():
    text = onnx.printer.to_text(onnx_model(RELU))
    assert sg.load(b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode()).nodes == sg.load(MODEL).nodes
    with pytest.raises(sg.FormatError, match="line 3"):
        sg.load(b"<ir_version: 10>\ng (float x) => (float y) {\n y = = Relu(x) }")
    with pytest.raises(sg.LimitError, match="nested"):
        sg.load(b"<ir_version: 10> g (" + b"seq(" * 100_000)


def test_requests_that_do_not_fit(tmp_path):
    with pytest.raises(sg.FileError, match=r"folder with no saved_model\.pb"):
        sg.load(tmp_path)
    with pytest.raises(sg.FileError, match="No such file"):
        sg.load(tmp_path / "absent.onnx")
    with pytest.raises(sg.GraphError, match="only SavedModels and TFLite"):
        sg.load(MODEL, signature="serving_default")
    with pytest.raises(sg.FormatError, match="not int"):
        sg.load(7)


@pytest.mark.parametrize("suffix", [".onnx", ".sgpb", ".sgtxt", ".sg.json"])
def test_damaged_files_load_or_are_refused(tmp_path, suffix):
    sg.save(sg.load(MODEL), path := tmp_path / f"model{suffix}", inferred=True)
    whole, chance, refused = path.read_bytes(), random.Random(0), 0
    for _ in range(200):
        damaged = bytearray(whole[: chance.choice([None, chance.randrange(1, len(whole))])])
        damaged[chance.randrange(len(damaged))] = chance.randrange(256)
        try:
            sg.load(damaged)
        except sg.SchemaGraphError:
            refused += 1
    assert refused > 80
