import json

import numpy as np
import pytest

import schemagraph as sg
from schemagraph.formats.match_config import parse_config
from schemagraph.transform.matching import MatchConfig, MatchResult, as_config, builtin, regexes
from schemagraph.transform.matching.patterns import constant, one_of, op, rule, tensor
from tests.transform.models import blocks, gelu, layer_norm, points, scope


@pytest.fixture(scope="module")
def graph():
    return blocks()


def test_each_scope_gives_one_match_or_says_why(graph):
    inputs = [[{"node": "sigmoid$", "port": 0}, {"node": "mul$", "port": 0}]]
    result = sg.match(
        graph, scope(".*one/", "two", "nine/", inputs=inputs, outputs=[{"node": "mul$", "port": 0}])
    )
    assert [each.node_ids for each in result] == [("one/sigmoid", "one/mul"), ("two/sigmoid", "two/mul")]
    assert result[1].inputs == (("one/mul", (("two/sigmoid", 0), ("two/mul", 0))),)
    assert result[1].outputs == (("two/mul", ("two/mul", 0)),)
    assert [(each.instance, each.reason[:7]) for each in result.mismatches] == [("nine/", "no node")]


def test_derived_ports_are_in_the_order_of_their_nodes_names(graph):
    [match] = sg.match(graph, scope("head/"))
    assert match.operands == ("head/add/b", "two/mul", "head/mat_mul/b")
    assert [port.tensor for port in match.outputs] == ["head/add"]
    [match] = sg.match(graph, scope(".*/sigmoid"))
    assert [port.tensor for port in match.outputs] == ["one/sigmoid", "two/sigmoid"]


@pytest.mark.parametrize(
    ("ports", "reason"),
    [
        ({"outputs": [{"node": ".*", "port": 0}]}, "ambiguous"),
        ({"outputs": [{"node": "tanh", "port": 0}]}, "no member is called 'tanh'"),
        ({"outputs": [{"node": "mul", "port": 1}]}, "has no output 1"),
        ({"inputs": [[{"node": "mul", "port": 1}]]}, "computed inside"),
        ({"inputs": [[{"node": "mul", "port": 0}, {"node": "mul", "port": 1}]]}, "must read one tensor"),
        (
            {"inputs": [[{"node": "mul", "port": 0}, {"node": "tanh", "port": 0}]]},
            "no member is called 'tanh'",
        ),
    ],
)
def test_ports_that_do_not_fit(graph, ports, reason):
    result = sg.match(graph, scope("one/", **ports))
    assert not result
    assert reason in result.mismatches[0].reason


def test_points(graph):
    [match] = sg.match(graph, points(["two/sigmoid", "two/mul"], ["head/mat_mul"]))
    assert match.node_ids == ("two/sigmoid", "two/mul", "head/mat_mul")
    assert (match.operands, len(match.inputs)) == (("one/mul", "one/mul"), 1)
    between = {"include_inputs_to_sub_graph": False, "include_outputs_to_sub_graph": False}
    [match] = sg.match(graph, points(["x"], ["head/mat_mul"], **between))
    assert (len(match.nodes), match.operands, match.outputs[0].tensor) == (4, ("x",), "two/mul")


@pytest.mark.parametrize(
    ("starts", "ends", "reason"),
    [
        (["one/sigmoid"], ["one/mul"], "reads the graph input 'x'"),
        (["head/add"], ["one/mul"], "no path"),
        (["head/ad"], ["head/add"], "did you mean 'head/add'"),
        (["x"], ["head/add"], "is a graph input"),
    ],
)
def test_points_that_do_not_fit(graph, starts, ends, reason):
    assert reason in sg.match(graph, points(starts, ends)).mismatches[0].reason


def test_a_general_entry_selects_nothing(graph):
    config = as_config(
        [{"id": "S", "match_kind": "general", "custom_attributes": {"a": {"b": 1}}, "note": 0}]
    )
    assert sg.match(graph, config) == MatchResult()
    assert config.rules[0].custom_attributes == {"a": {"b": 1}}


def test_looking_up_a_member(graph):
    [match] = sg.match(graph, scope("head/"))
    assert (match.node("add$").op, match.node("_mul").op) == ("Add", "MatMul")
    with pytest.raises(sg.GraphError, match="ambiguous"):
        match.node(".*a")


def test_a_config_as_a_path_text_or_message(graph, tmp_path):
    entries = [scope("one/", op="Gate", custom_attributes={"k": [1, 2], "on": True, "more": {"a": None}})]
    text = json.dumps(entries, indent=1)
    (path := tmp_path / "config.json").write_bytes(b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode())
    expected = sg.match(graph, entries)
    assert {each.name: each.value for each in expected[0].attributes} == {
        "k": (1, 2),
        "on": True,
        "more": '{"a": null}',
    }
    for config in (
        path,
        str(path),
        text,
        path.read_bytes(),
        MatchConfig.from_proto(as_config(text).to_proto()),
    ):
        assert sg.match(graph, config) == expected
    assert MatchResult.from_proto(expected.to_proto()) == expected
    with pytest.raises(sg.FormatError, match="not valid JSON"):
        parse_config(str(path))


def with_terms(*terms):
    return {"id": "P", "match_kind": "pattern", "pattern": {"terms": terms}}


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ("[\n{,]", "line 2"),
        ([3], "entry 1: it must be an object"),
        ([{"id": "A", "match_kind": "scopes"}], r"entry 1 \('A'\): `match_kind` must be"),
        ([{"match_kind": "general"}], "`id`: Field required"),
        (scope(), "`instances`"),
        (scope("a", outputs=[{"node": "b"}]), "`outputs.0.port`"),
        (scope("("), "not a regular expression"),
        (with_terms({"name": "a", "op": "Relu"}), "terms.0.op"),
        (with_terms({"name": "a"}), "must name an op"),
        (with_terms({"name": "a", "ops": ["Relu"], "inputs": ["a"]}), "not an earlier term"),
        (with_terms({"name": "a"}, {"name": "b", "ops": ["Relu"]}), "does not lead"),
    ],
)
def test_bad_configs(graph, config, message):
    with pytest.raises(sg.FormatError, match=message):
        sg.match(graph, config)


def test_regexes_mean_what_they_do_in_python():
    patterns = [r"(?!b).*/", r"(.)\1", r"a{,2}/", r"\w+$", r"b"]
    assert regexes.find(patterns, ["aa/x", "b/x", "é"], regexes.Deadline()) == [[0], [0], [0], [2], [1]]


def test_a_regex_cannot_hang(monkeypatch):
    names = ["a" * 200 + "!"]
    assert regexes.find(["(a+)+$"], names, regexes.Deadline()) == [[]]
    monkeypatch.setattr(regexes, "MAX_SECONDS", 0.3)
    with pytest.raises(sg.LimitError, match="look-arounds"):
        regexes.find(["(?=a)(a+)+$"], names, regexes.Deadline())


def test_a_pattern_cannot_hang():
    @sg.program(x=sg.spec([2]))
    def ladder(b, x):
        for _ in range(40):
            x = x + b.relu(x)
        return x

    chain = tensor("x", dtype="int8")
    for _ in range(40):
        chain = one_of(chain + tensor(), chain + tensor())
    with pytest.raises(sg.LimitError, match="steps"):
        sg.match(ladder, chain)


def test_captures_and_commutative_operands(graph):
    x = tensor("x")
    first, _ = sg.match(graph, op("Sigmoid", x).named("gate") * x)
    assert (first.tensor("x"), first.node("gate").name, first.operands) == ("x", "one/sigmoid", ("x",))
    assert not sg.match(graph, op("Mul", op("Sigmoid", x), x, commutative=False))


def test_a_pattern_as_json(graph):
    gate = {"name": "gate", "ops": ["Sigmoid"], "inputs": ["x"]}
    product = {"name": "y", "ops": ["Mul"], "inputs": ["gate", "x"], "commutative": True}
    assert len(sg.match(graph, json.dumps(with_terms({"name": "x", "shape": [None, 4]}, gate, product)))) == 2


@pytest.mark.parametrize(
    ("sketch", "reason"),
    [
        (op("MatMul", tensor(shape=["*", "k"]), constant().where(shape=["k", 2])), None),
        (op("MatMul", tensor(shape=["*", "k"]), tensor(shape=[4, "k"])), "not [4, k]"),
        (op("MatMul", constant(), ...), "not a constant"),
        (op("MatMul", tensor(dtype="int8"), ...), "float32, not int8"),
        (op("Softmax", tensor(), axis=-1), None),
        (op("Softmax", tensor(), axis=0), "'axis' of 'softmax' is -1, not 0"),
        (tensor() + [1, 2], None),  # noqa: RUF005
        (tensor() + [1, 3], "holds [1.0, 2.0]"),  # noqa: RUF005
        (op("Sigmoid", op("Mul", ...)), "also used outside"),
        (op("Tanh", ...), "no node has the op"),
    ],
)
def test_conditions(graph, sketch, reason):
    result = sg.match(graph, rule("R", sketch))
    assert len(result) == (reason is None)
    assert reason is None or reason in result.mismatches[0].reason


@pytest.mark.parametrize("opset", [11, 18])
def test_built_in_patterns(opset):
    @sg.program(x=sg.spec(["n", 4, 4]), opset=opset)
    def net(b, x):
        x = layer_norm(b, gelu(b, x), axis=-1)
        x = layer_norm(b, x * 0.5 * (1 + b.erf(x * np.sqrt(0.5))), axis=2, bias=None)
        return layer_norm(b, x * (b.erf(x / 1.5) + 1) * 0.5, axis=1)

    result = sg.match(net, [builtin("gelu"), builtin("layer_norm")])
    assert [(each.id, len(each.operands)) for each in result] == [
        ("gelu", 1), ("gelu", 1), ("layer_norm", 3), ("layer_norm", 2),
    ]  # fmt: skip
    assert result[2].attribute("epsilon") == pytest.approx(1e-3)
    assert MatchConfig.from_proto(as_config(builtin("layer_norm")).to_proto()).rules == (
        builtin("layer_norm"),
    )


def test_a_fused_activation_is_not_overlooked():
    relu = sg.Attribute.of("fused_activation_function", "RELU")
    graph = sg.Graph(framework="tflite", nodes=[sg.Node("sum", "ADD", ("a", "b"), ("c",), (relu,))])
    assert "also applies RELU" in sg.match(graph, tensor() + tensor()).mismatches[0].reason
    assert sg.match(graph, op("ADD", ..., fused_activation_function="RELU"))
