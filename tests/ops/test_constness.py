from schemagraph.ops.constness import find_constants, stored_constants
from schemagraph.ops.dialect import dialect
from tests.support import graph_of

GRAPH = graph_of("""
g (float[2] x) => (float[] y) <float[2] w = {1, 2}> {
    negated = Neg(w)  doubled = Add(negated, negated)
    size = Shape(x)  twice = Add(size, size)
    y = Mul(x, doubled)
}""")
ONNX = dialect(GRAPH.framework)


def test_what_is_computed_from_stored_constants_is_constant():
    assert find_constants(GRAPH.nodes, ONNX, stored_constants(GRAPH)) == ({"w", "negated", "doubled"}, {0, 1})
    assert not find_constants(GRAPH.nodes, ONNX, stored_constants(GRAPH, fed={"w"})).tensors


def test_a_known_value_folds_its_producer_and_its_consumers():
    assert find_constants(GRAPH.nodes, ONNX, ["size"]) == ({"size", "twice"}, {2, 3})


def test_folding_stops_at_a_node_that_the_caller_refuses():
    assert find_constants(GRAPH.nodes, ONNX, ["w"], folds=lambda node: node.op != "Neg").tensors == {"w"}


def test_a_node_is_constant_only_if_its_nested_graphs_are():
    graph = graph_of("""
    g (float[2] x) => (float[] a, float[] b, float[] c) <bool yes = {1}, float[2] w = {1, 2}> {
        a = If(yes) <then_branch = t () => (float[] p) { p = Neg(w) },
            else_branch = e () => (float[] q) { q = Abs(w) }>
        b = If(yes) <then_branch = t () => (float[] p) { p = Neg(x) },
            else_branch = e () => (float[] q) { q = Abs(w) }>
        c = If(yes) <then_branch = t () => (float[] p) { p = my.Op(w) },
            else_branch = e () => (float[] q) { q = Abs(w) }>
    }""")
    assert find_constants(graph.nodes, ONNX, stored_constants(graph)).tensors == {"yes", "w", "a"}
