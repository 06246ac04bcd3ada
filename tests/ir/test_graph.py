import pytest
from hypothesis import given
from hypothesis import strategies as st

import schemagraph as sg
from schemagraph.ir.reach import needed_for
from schemagraph.ir.topology import schedule
from tests.support import graph_of

SQUARED = "g (float[n, 4] x) => (float[] y) { a, b = Split<axis=1, num_outputs=2>(x)  y = Mul(b, b) }"


def test_a_tensor_has_one_source_and_parallel_destinations():
    graph = graph_of(SQUARED)
    assert graph.source("b") == (graph.node("a"), 1)
    assert graph.source("x") is None
    assert [(port.node.id, port.index) for port in graph.destinations("b")] == [("y", 0), ("y", 1)]
    with pytest.raises(sg.GraphError, match="did you mean 'x'"):
        graph.source("xx")


def test_edges_gain_shapes_but_compare_by_connectivity():
    graph = graph_of(SQUARED)
    shaped = graph.edges("y", sg.infer_shapes(graph))
    assert (
        shaped
        == graph.edges("y")
        == [sg.Edge("a", 1, "y", 0), sg.Edge("a", 1, "y", 1), sg.Edge("y", 0, "", 0)]
    )
    assert [edge.shape for edge in shaped] == [("n", 2)] * 3


def test_a_changed_copy_has_its_own_connectivity():
    graph = graph_of(SQUARED)
    assert graph.destinations("b")
    copy = graph.replace(nodes=[graph.nodes[0], graph.nodes[1]._replace(inputs=("a", "a"))])
    assert not copy.destinations("b") and graph.destinations("b")
    with pytest.raises(TypeError):
        graph.replace(nodez=[])


def test_topological_order_follows_what_nested_graphs_read():
    graph = graph_of("""g (bool c, float[1] x) => (float[] y) {
        y = If(c) <then_branch = t () => (float[] p) { p = Neg(late) }, else_branch = e () => (float[] q) { q = Abs(x) }>
        late = Relu(x) }""")
    assert [node.id for node in graph.topological_order()] == ["late", "y"]


def test_a_cycle_has_no_order():
    with pytest.raises(sg.GraphError, match="cycle through 'a', 'b'"):
        graph_of("g () => (float[] c) { a = Neg(b)  b = Neg(a)  c = Neg(b) }").topological_order()


@given(st.lists(st.sets(st.integers(0, 7), max_size=2), min_size=8, max_size=8))
def test_cycles_are_exactly_the_nodes_that_reach_themselves(reads):
    nodes = [sg.Node(str(at), "Op", tuple(map(str, read)), (str(at),)) for at, read in enumerate(reads)]
    reach = [set(read) for read in reads]
    for _ in reads:
        reach = [found.union(*(reach[other] for other in found)) for found in reach]
    order, cycles = schedule(nodes, sg.Framework.ONNX)
    on_cycles = {member for cycle in cycles for member in cycle}
    assert on_cycles == {at for at in range(8) if at in reach[at]}
    assert sorted([*order, *on_cycles]) == list(range(8))
    assert all(order.index(need) < order.index(at) for at in order for need in reads[at] - on_cycles)


def test_a_nested_graph_consumes_what_it_captures_through_no_port():
    graph = graph_of("""
    g (bool c, float[2] x) => (float[] y) {
        a = Neg(x)  dead = Abs(x)
        y = If(c) <then_branch = t () => (float[] p) { p = Abs(a) },
                   else_branch = e () => (float[] q) { q = Neg(a) }>
    }""")
    assert graph.connectivity.consumers["a"] == [2] and not graph.destinations("a")
    assert [node.id for node in needed_for(graph.nodes, ["y"]).nodes] == ["a", "y"]
    assert needed_for(graph.nodes, ["y"], given={"a"}).leaves == {"c": "y", "a": "y"}
