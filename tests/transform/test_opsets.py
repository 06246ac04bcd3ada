from itertools import pairwise

import numpy as np
import pytest

import schemagraph as sg
from schemagraph.ops.onnx.dialect.editing import standard_signatures
from schemagraph.tables.onnx import SIGNATURES
from schemagraph.transform.onnx.adapters import ADAPTERS, OLDEST_OPSET
from schemagraph.transform.opsets import raise_opset
from tests.support import graph_of
from tests.transform.running import floats, opset_of, run

SCALES = "s = Constant<value = float[4] {1, 1, %s}>()"
CASES = [
    (7, "y = Upsample<scales = [1.0, 1.0, 2.0, 3.0]>(x)"),
    (9, SCALES % "1.5, 2.5" + ' y = Upsample<mode = "linear">(x, s)'),
    (10, SCALES % "0.6, 0.7" + " y = Resize(x, s)"),
    (10, SCALES % "1.6, 2.7" + " y = Resize(x, s)"),
    (9, "y = Slice<starts = [1, 0], ends = [3, -1], axes = [2, 3]>(x)"),
    (9, "y, i = TopK<k = 2>(x)"),
    (9, "y = Clip<max = 0.5>(x)"),
    (9, "y = Pad<pads = [0, 0, 1, 0, 0, 0, 0, 2], value = 3.0>(x)"),
    (10, "y = Dropout<ratio = 0.3>(x)"),
    (9, "i = ArgMax<axis = 3>(x) u = ReduceMin<axes = [3]>(x) y = Scatter<axis = 3>(x, i, u)"),
    (11, "u = Unsqueeze<axes = [0]>(x) y = Squeeze<axes = [1]>(u)"),
    (11, "y, z = Split<axis = 3, split = [2, 4]>(x)"),
    (11, "z, y = Split<axis = 3>(x)"),
    *[
        (11, f"y = {op}{axis}(x)")
        for op in ("Softmax", "LogSoftmax", "Hardmax")
        for axis in ("", "<axis = 3>")
    ],
    *[
        (11, f"a = Abs(x) y = Reduce{kind}<axes = [1, -1]>(a)")
        for kind in ("L1", "L2", "LogSum", "LogSumExp", "Max", "Mean", "Min", "Prod", "Sum", "SumSquare")
    ],
    (7, "c = Constant<value = float[2] {1, 2}>() y = BatchNormalization<spatial = 1>(x, c, c, c, c)"),
    (
        11,
        "r = Constant<value = float[1, 4] {0, 1, 3, 4}>() i = Constant<value = int64[1] {0}>() "
        "y = RoiAlign<output_height = 2, output_width = 2>(x, r, i)",
    ),
    (16, 'g = Transpose<perm = [0, 2, 3, 1]>(x) y = GridSample<mode = "bicubic">(x, g)'),
    (17, "t = Transpose<perm = [0, 2, 3, 1]>(x) y = DFT(t)"),
    (
        9,
        "c = Constant<value = bool {1}>() y = If(c) <"
        "then_branch = t () => (float[?, ?, ?, ?] a) { k = Clip<min = 0.0>(x) a = Softmax<axis = 2>(k) },"
        "else_branch = e () => (float[?, ?, ?, ?] b) { b = Neg(x) }>",
    ),
]


def model(body, opset):
    return graph_of(f"g (float[1, 2, 5, 6] x) => (float[?, ?, ?, ?] y) {{ {body} }}", opset)


@pytest.mark.parametrize(("opset", "body"), CASES)
def test_a_raised_graph_computes_the_same(opset, body):
    graph, x = model(body, opset), floats(1, 2, 5, 6)
    expected = run(graph, x=x)
    for target in (17, 21):
        raised = raise_opset(graph, target)
        assert opset_of(raised) == target
        np.testing.assert_allclose(run(raised, x=x), expected, rtol=1e-5, atol=1e-6)


def test_every_change_of_form_has_an_adapter():
    for op in (op for domain, op in SIGNATURES if not domain):
        for old, new in pairwise(standard_signatures("", op)):
            changed = new.removed or any(
                name not in new.attributes or new.attributes[name].default != spec.default
                for name, spec in old.attributes.items()
            )
            assert not changed or new.since <= OLDEST_OPSET or (op, new.since) in ADAPTERS, (op, new.since)


@pytest.mark.parametrize(
    ("opset", "body", "target", "message"),
    [
        (10, SCALES % "0.5, 2" + " y = Resize(x, s)", 13, "both grow and shrink"),
        (6, "y = Relu(x)", 13, "opset 7 and later"),
        (13, "y = Relu(x)", 11, "never lowered"),
    ],
)
def test_what_cannot_be_raised_is_refused(opset, body, target, message):
    with pytest.raises(sg.GraphError, match=message):
        raise_opset(model(body, opset), target)
