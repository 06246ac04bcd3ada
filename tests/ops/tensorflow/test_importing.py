"""Graphs that TensorFlow refuses to import. The record holds its verdicts; these check whom we blame."""

import pytest

import schemagraph as sg
from schemagraph import Code
from schemagraph.transform.cut import subgraph
from tests.support import codes
from tests.tensorflow_support import Net

FLOAT = 'attr { key: "T" value { type: DT_FLOAT } }'


def errors(net, more=""):
    return codes(sg.validate(sg.load((net.text() + more).encode())).errors)


def variable(net):
    return net.VariableV2(dtype="float32", shape=[2])


CHANGES = [
    lambda g, v: g.AssignSub(v, g.zeros(2), name="change"),
    lambda g, v: g.RefSwitch(v, True, name="change"),
    lambda g, v: g.RefMerge(variable(g), v, name="change"),
    lambda g, v: g.ScatterAdd(v, [0], g.zeros(1), name="change"),
    lambda g, v: g.ApplyMomentum(variable(g), v, 0.1, g.zeros(2), 0.9, name="change"),
]
REFERENCES = [variable, lambda g: g.Assign(variable(g), g.zeros(2)), lambda g: g.RefIdentity(variable(g))]
VALUES = [lambda g: g.zeros(2), lambda g: g.input([2]), lambda g: g.Identity(variable(g))]


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("source", REFERENCES + VALUES)
def test_only_a_reference_can_be_changed(change, source):
    net = Net()
    change(net, source(net))
    assert errors(net) == ([("change", Code.DTYPE_MISMATCH)] if source in VALUES else [])


def test_a_custom_op_may_give_a_reference():
    net = Net()
    net.AssignSub("custom:0", net.zeros(2))
    assert not errors(net, 'node { name: "custom" op: "MyVariable" }')


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        (f'op: "Relu" input: "x" input: "^y" {FLOAT}', Code.CYCLE),
        (f'op: "Relu" input: "x" {FLOAT} attr {{ key: "_class" value {{ list {{ s: "loc:@gone" }} }} }}', Code.DANGLING_INPUT),
        ('op: "Relu" input: "x" attr { key: "T" value { type: DT_FLOAT_REF } }', Code.BAD_ATTRIBUTE),
        (f'op: "QuantizeAndDequantize" input: "x" {FLOAT}', Code.OPSET_MISMATCH),
        (f'op: "Exit" input: "x" {FLOAT}', Code.DANGLING_INPUT),
        ('op: "TridiagonalSolve" input: "x" input: "x"', Code.MISSING_ATTRIBUTE),
        (f'op: "TridiagonalSolve" input: "x" {FLOAT}', Code.INPUT_COUNT),
        (f'op: "Dawsn" input: "count" {FLOAT}', Code.DTYPE_MISMATCH),
    ],
)  # fmt: skip
def test_a_refused_node_is_blamed(fields, code):
    net = Net()
    net.Size(net.input([2], name="x"), name="count")
    assert errors(net, f'node {{ name: "y" {fields} }}') == [("y", code)]


def test_a_cut_may_leave_a_peer_behind():
    net = Net()
    net.Relu(net.input([2]), name="peer")
    placed = 'attr { key: "_class" value { list { s: "loc:@peer" } } }'
    graph = sg.load(f'{net.text()} node {{ name: "y" op: "Relu" input: "x" {FLOAT} {placed} }} node {{ name: "x" op: "Relu" input: "peer" {FLOAT} }}'.encode())  # fmt: skip
    assert sg.validate(subgraph(graph, ["x:0"], ["y:0"])).ok


def test_saving_drops_a_missing_peer(tmp_path):
    net = Net()
    net.input([2], name="x")
    placed = 'attr { key: "_class" value { list { s: "loc:@gone" } } }'
    graph = sg.load(f'{net.text()} node {{ name: "y" op: "Relu" input: "x" {FLOAT} {placed} }}'.encode())
    sg.save(graph, tmp_path / "out.pb")
    assert not sg.validate(graph).ok and sg.validate(sg.load(tmp_path / "out.pb")).ok
