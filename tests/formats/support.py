"""Models with one weight, whose value tells them apart."""

import numpy as np
import onnx

import schemagraph as sg
from schemagraph.ir.arrays import from_array
from tests.support import graph_of, onnx_model


def weighted(fill=1.0, size=4096):
    graph = graph_of(f"g (float[n, {size}] x) => (float[n, {size}] y) {{ y = Add(x, w) }}")
    return graph.replace(constants=[from_array(np.full(size, fill, np.float32), "w")])


def first_weight(path, **options):
    return sg.load(path, **options).constants[0].numpy()[0]


def with_external_data(path, fill=1.0, location="w.data"):
    """Write an ONNX model whose weight is in `location`, with no offset or length."""
    model = onnx_model("g (float[n, 4096] x) => (float[n, 4096] y) { y = Add(x, w) }")
    model.graph.initializer.append(onnx.numpy_helper.from_array(np.full(4096, fill, np.float32), "w"))
    (weight,) = model.graph.initializer
    path.parent.mkdir(parents=True, exist_ok=True)
    (path.parent / location).write_bytes(weight.raw_data)
    onnx.external_data_helper.set_external_data(weight, location)
    weight.ClearField("raw_data")
    path.write_bytes(model.SerializeToString())
    return path


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
