import pytest

import schemagraph as sg
from schemagraph.inference import analysis as analysis_module
from schemagraph.ops.view import Call
from tests.support import graph_of

CALLS = """
<ir_version: 10, opset_import: ["": 21, "local": 1]>
g (float[n, 4] x) => (int64[2] y) { y = local.outer<axis=1>(x) }
<domain: "local", opset_import: ["": 21, "local": 1]>
outer <axis> (a) => (b) { b = local.inner<axis: int = @axis>(a) }
<domain: "local", opset_import: ["": 21]>
inner <axis> (c) => (d) { twice = Concat<axis: int = @axis>(c, c)  d = Shape(twice) }
"""


def test_views_lead_into_the_scopes_of_functions():
    analysis = sg.analyze(sg.load(CALLS.encode()))
    outer = analysis.view_of("outer(y)")
    assert isinstance(outer, Call) and outer is analysis.view_of(analysis.graph.nodes[0])
    inner = analysis.view_of("inner(b)", outer.scope)
    assert inner is analysis.view_of(outer.scope.nodes[0], outer.scope)
    assert inner.scope.path == ("outer(y)", "outer", "inner(b)", "inner")
    n = analysis.inputs.symbols["n"]
    assert analysis.type_of("twice", inner.scope).shape == analysis.values_of("y") == (n, 8)
    assert analysis.values_of("x") is None
    with pytest.raises(sg.GraphError, match="no node 'inner"):
        analysis.view_of("inner(b)")


def test_the_result_restates_a_fault_as_the_constraint_that_the_sizes_break():
    graph = graph_of("g (float[n] x) => (float[] y) <int64[2] to = {-1, 4}> { y = Reshape(x, to) }")
    result = sg.analyze(graph, {"n": 6}).result()
    assert [error.code for each in result.errors for error in each.errors] == ["ILLEGAL_SIZE"]
    assert result == sg.infer_shapes(graph, {"n": 6})


@pytest.mark.parametrize(
    ("verb", "passes"),
    [(sg.validate, 1), (sg.inspect, 1), (sg.draw, 1), (lambda graph: sg.diff(graph, graph), 3)],
)
def test_verbs_infer_each_graph_once(verb, passes, monkeypatch):
    """`diff` has three graphs: A, B, and B with A's inputs."""
    calls, run_pass = [], analysis_module.run_pass
    monkeypatch.setattr(analysis_module, "run_pass", lambda *args: calls.append(args) or run_pass(*args))
    verb(graph_of("g (float[n] x) => (float[n] y) { y = Relu(x) }"))
    assert len(calls) == passes
