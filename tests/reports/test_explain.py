import pytest

import schemagraph as sg
from tests.support import graph_of


def story(explanation, axis):
    return [
        (step.cause, step.op.node_id if step.op else step.tensor) for step in explanation.dims[axis].steps
    ]


def test_a_dim_is_traced_through_the_nodes_that_change_it():
    graph = graph_of("""g (float[n, 2, h] x, float[2, 2, 3] w) => (float[] y) {
        conv = Conv(x, w)  relu = Relu(conv)  pool = MaxPool<kernel_shape=[2], strides=[2]>(relu)  y = Neg(pool) }""")
    explanation = sg.explain(graph, "y")
    assert story(explanation, 0) == [("input", "x")]
    assert story(explanation, 1) == [("input", "w")], "the input's 2 channels are a coincidence"
    assert story(explanation, 2) == [("computed", "pool"), ("computed", "conv"), ("input", "x")]
    assert [step.expr for step in explanation.dims[2].steps] == ["h // 2 - 1", "h - 2", "h"]


def test_a_dim_is_traced_through_shape_arithmetic():
    graph = graph_of("""g (float[n] x) => (float[] y) <int64[1] two = {2}> {
        shape = Shape(x)  doubled = Mul(shape, two)  y = ConstantOfShape(doubled) }""")
    assert story(sg.explain(graph, "y"), 0) == [("computed", "doubled"), ("input", "x")]


def test_lost_and_data_dependent_dims_name_their_node():
    text = "g (float[n] x) => (float[] y) { odd = acme.Odd(x)  y = Relu(odd)  found = NonZero(x)  z = Neg(found) }"
    graph = graph_of(text, acme=1)
    lost = sg.explain(graph, "y")
    assert story(lost, 0) == [("lost", "odd")] and "no shape rule" in lost.dims[0].steps[0].reason
    assert story(sg.explain(graph, "z"), 1) == [("data", "found")]
    with pytest.raises(sg.GraphError, match="did you mean 'found'"):
        sg.explain(graph, "fund")
