"""A user's op that returns a view gets its shapes and its checks from the view alone."""

import pytest

import schemagraph as sg
from schemagraph.ir.errors import Framework
from schemagraph.ops import rule
from schemagraph.ops.dialect import dialect
from schemagraph.ops.views import Attention, Elementwise, NonZero, OneHot, Recurrent, Rotary, UpdateCache
from tests.layers.onnx_support import random_feeds
from tests.layers.running import run_layers
from tests.ops.onnx.nodes import SIZES, one_node

GATES = [Elementwise(name) for name in ("sigmoid", "tanh", "tanh")]
PROJECTED = "float[n,h,3], float[2,20,3], float[2,20,4], float[2,20], _, float[2,n,4], _, _, _, float[2,4,5]"


@pytest.fixture
def model_of(monkeypatch):
    monkeypatch.setattr(dialect(Framework.ONNX), "rules", dict(dialect(Framework.ONNX).rules))

    def declared(view, inputs):
        rule("onnx", "Own", domain="own", reads_values=True)(lambda op, *operands: view)
        model = one_node(f"own.Own({inputs}) @1")
        model.graph.output.add(name="y0")
        return model

    return declared


@pytest.mark.parametrize(
    ("view", "inputs", "shape"),
    [
        (Recurrent("lstm", "ifco", GATES, "bidirectional", batch_first=True), PROJECTED, ("n", "h", 2, 4)),
        (Recurrent("gru", "rzh", GATES[:2]), "float[h,n,3], float[1,6,3], float[1,6,2]", ("h", 1, "n", 2)),
        (Attention(4, 2), "float[n,h,16], float[n,2,w,4], float[n,w,6], bool[h,w]", ("n", "h", 12)),
        (Attention(2, 2), "float[n,2,h,4], float[n,w,8], float[n,2,w,3]", ("n", 2, "h", 3)),
        (Rotary(2), "float[n,h,16], float[9,2], float[9,2], int64[h]", ("n", "h", 16)),
        (Rotary(2), "float[n,2,h,8], float[h,4], float[h,4]", ("n", 2, "h", 8)),
        (UpdateCache(1), "float[n,2,4], float[n,w,4], int64[n]", ("n", "w", 4)),
        (OneHot(-1, 5, sg.DataType.FLOAT32), "int64[n]", ("n", 5)),
        (NonZero(), "int64[3]{1,0,2}", (1, 2)),
    ],
)
def test_the_shape_is_that_of_the_layers_result(model_of, view, inputs, shape):
    model = model_of(view, inputs)
    layers = sg.layers(model.SerializeToString())
    assert layers.tensor("y0").shape == shape
    assert run_layers(layers, random_feeds(model, SIZES))["y0"].shape == tuple(
        SIZES.get(dim, dim) for dim in shape
    )


@pytest.mark.parametrize(
    ("view", "inputs"),
    [
        (Recurrent("gru", "rzh", GATES[:2]), "float[h,n,3], float[1,8,3], float[1,8,2]"),
        (Attention(3, 2), "float[n,3,h,4], float[n,2,w,4], float[n,2,w,4]"),
        (Attention(2, 2), "float[n,2,h,4], float[n,2,w,5], float[n,2,w,4]"),
        (Rotary(2), "float[n,h,8], float[h,4], float[h,4]"),
        (UpdateCache(1), "float[n,3,4], float[n,2,4]"),
    ],
)
def test_operands_that_do_not_fit_are_an_error(model_of, view, inputs):
    assert sg.infer_shapes(sg.load(model_of(view, inputs).SerializeToString())).errors
