"""Every code has a row in the docs, and a minimal graph that gets that code and no other."""

import re
from pathlib import Path

import pytest

import schemagraph as sg
from schemagraph.ir.constant import FileSpan
from schemagraph.ir.target import TargetRule
from schemagraph.validation.targets.profile import TargetProfile
from tests.ops.tflite.case import Case, Tensor
from tests.support import codes, graph_of

RELU = "g (float[2] x) => (float[2] y) { y = Relu(x) }"
ADD = "g (float[2] x) => (float[2] y) <float[2] w = {1, 2}> { y = Add(x, w) }"


@sg.rule("onnx", "Faulty", domain="test.codes")
def faulty_rule(op, x):
    raise KeyError


def case(inputs, body, constants="", output="float[] y", opset=21, **options):
    graph = graph_of(f"g ({inputs}) => ({output}) <{constants}> {{ {body} }}", opset, test_codes=1)
    return sg.validate(graph, **options)


def with_weights(**fields):
    graph = graph_of(ADD)
    return sg.validate(graph.replace(constants=[graph.constants[0]._replace(**fields)]))


def with_inputs(*inputs):
    return sg.validate(graph_of(RELU).replace(inputs=inputs))


def requiring(condition):
    return TargetProfile(rule=[TargetRule(require=(condition,))])


X = sg.TensorInfo("x", sg.DataType.FLOAT32, (2,))
CASES = {
    "DANGLING_INPUT": lambda: case("float[2] x", "y = Relu(z)"),
    "DANGLING_OUTPUT": lambda: case("float[2] x", "z = Relu(x)"),
    "DUPLICATE_PRODUCER": lambda: case("float[2] x", "[a] y = Relu(x) [b] y = Neg(x)"),
    "DUPLICATE_NAME": lambda: with_inputs(X, X),
    "UNTYPED_INPUT": lambda: with_inputs(sg.TensorInfo("x")),
    "CYCLE": lambda: case("float[2] x", "y = Add(x, y)"),
    "UNSORTED_NODES": lambda: case("float[2] x", "y = Relu(z) z = Relu(x)"),
    "BAD_CONSTANT": lambda: with_weights(data=bytes(4)),
    "MISSING_WEIGHTS": lambda: with_weights(data=None, reference=FileSpan("w.bin", 0, 8)),
    "TRUNCATED_WEIGHTS": lambda: with_weights(data=None, reference=FileSpan("w.bin", 0, 8, "1:4:1")),
    "UNKNOWN_OP": lambda: case("float[2] x", "y = Rleu(x)"),
    "UNCHECKED_OP": lambda: case("float[2] x", "y = test.codes.Mystery(x)"),
    "RULE_FAILED": lambda: case("float[2] x", "y = test.codes.Faulty(x)"),
    "OPSET_MISMATCH": lambda: case("float[2] x", "y = Gelu(x)", opset=13),
    "MISSING_VERSION": lambda: sg.validate(graph_of(RELU).replace(opsets=())),
    "NEWER_OPSET": lambda: case("float[2] x", "y = Relu(x)", opset=999),
    "INPUT_COUNT": lambda: case("float[2] x", "y = Relu(x, x)"),
    "OUTPUT_COUNT": lambda: case("float[2] x", "y, z = Relu(x)"),
    "MISSING_INPUT": lambda: case("float[2] x", 'y = Add("", x)'),
    "DTYPE_MISMATCH": lambda: case("float[2] x, int64[2] i", "y = Add(x, i)"),
    "MISSING_ATTRIBUTE": lambda: case("float[2] x", "y = Concat(x, x)"),
    "UNKNOWN_ATTRIBUTE": lambda: case("float[2] x", "y = Relu<alpha = 1.0>(x)"),
    "BAD_ATTRIBUTE": lambda: case("float[2] x", "y = Softmax<axis = 1.0>(x)"),
    "RANK_MISMATCH": lambda: case("float[2] x", "y = Gemm(x, x)"),
    "BAD_AXIS": lambda: case("float[2] x", "y = Softmax<axis = 1>(x)"),
    "SHAPE_MISMATCH": lambda: case("float[2,3] x", "y = MatMul(x, x)"),
    "BROADCAST_MISMATCH": lambda: case("float[2] x, float[3] z", "y = Add(x, z)"),
    "CHANNEL_MISMATCH": lambda: case("float[1,3,4] x, float[1,2,1] w", "y = Conv(x, w)"),
    "BIAS_MISMATCH": lambda: case("float[1,3,4] x, float[1,3,1] w, float[2] b", "y = Conv(x, w, b)"),
    "ELEMENT_COUNT": lambda: case("float[2] x", "y = Reshape(x, s)", "int64[1] s = {3}"),
    "WINDOW_TOO_LARGE": lambda: case("float[1,1,2] x, float[1,1,5] w", "y = Conv(x, w)"),
    "INDEX_OUT_OF_RANGE": lambda: case("float[2] x", "y = Gather(x, i)", "int64[1] i = {2}"),
    "BAD_VALUE": lambda: case("float[2] x", "y = ConstantOfShape(s)", "int64[1] s = {-3}"),
    "BAD_QUANTIZATION": lambda: sg.validate(Case("SOFTMAX", Tensor((2,), "int8")).serialize()),
    "UNSATISFIABLE": lambda: case(
        "float[n] x, float[3] a", "z = Gather(x, i) y = MatMul(x, a)", "int64[1] i = {5}"
    ),
    "ILLEGAL_SIZE": lambda: case("float[n] x, float[2] a", "y = MatMul(x, a)", dims={"n": 3}),
    "FROZEN_DIM": lambda: case("float[n,4] x", "y = Reshape(x, s)", "int64[2] s = {1, 4}"),
    "UNFIT_BRANCH": lambda: case(
        "float[2] x, bool c",
        "y = If(c) <then_branch = a () => (p) { p = Neg(x) }, else_branch = b () => (q) { q = Reshape(x, s) }>",
        "int64[1] s = {3}",
    ),
    "RUNTIME_DIFFERS": lambda: case("float[1,4,2,2] x", "y = LRN<size = 2>(x)"),
    "SPEC_VIOLATION": lambda: case("float[2] x", "y = ReduceSum<keepdims = 2>(x)"),
    "OUTPUT_TYPE_MISMATCH": lambda: case("float[2] x", "y = Relu(x)", output="int64[2] y"),
    "STALE_ANNOTATION": lambda: case("float[2] x", "y = Relu(x)", output="float[3] y"),
    "FATAL_ANNOTATION": lambda: case(
        "float[2,3] x", "y = Scan(x) <num_scan_inputs = 1, body = b (float[4] row) => (o) { o = Neg(row) }>"
    ),
    "TARGET_OP": lambda: case("float[2] x", "y = Relu(x)", target=TargetProfile(allowed_ops=["conv"])),
    "TARGET_LIMIT": lambda: case("float[2] x", "y = Relu(x)", target=requiring("input.rank == 4")),
    "TARGET_DYNAMIC_SHAPE": lambda: case("float[n] x", "y = Relu(x)", target="static"),
    "TARGET_UNDECIDED": lambda: case("float[] x", "y = Relu(x)", target=requiring("input.rank == 4")),
}

DOCS = Path(__file__).parents[2] / "docs/validation.md"
SEVERITIES = dict(
    re.findall(r"^\| `([A-Z_]+)` \| ([^|]+) \|", DOCS.read_text(encoding="utf-8"), re.MULTILINE)
)


def test_the_table_and_the_cases_have_every_code():
    assert list(SEVERITIES) == list(sg.Code)
    assert list(CASES) == list(sg.Code)


@pytest.mark.parametrize("code", CASES)
def test_minimal_graph(code):
    report = CASES[code]()
    found = [[each for _, each in codes(findings)] for findings in (report.errors, report.warnings)]
    assert found == ([[], [code]] if SEVERITIES[code] == "warning" else [[code], []])
    assert sg.ValidationReport.from_proto(report.to_proto()) == report
