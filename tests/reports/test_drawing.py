import re
import shutil
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import schemagraph as sg
from schemagraph.reports.boxes import fold
from tests.support import graph_of

needs_dot = pytest.mark.skipif(not shutil.which("dot"), reason="Graphviz is not installed")

CHAIN = """g (float[n,3,8,8] x) => (float[] f) <float[1,3,1,1] w = {1, 2, 3}> {
    a = Conv(x, w) b = Relu(a) c = Neg(b) d = Softmax<axis = %d>(c) e = Abs(d) f = Exp(e) }"""


def titles(drawing):
    return re.findall(r"^  n\d+ \[label=<<b>(.*?)</b>", drawing.dot, re.MULTILINE)


def chain(names, broken=None):
    nodes = [
        sg.Node(name, "Nope" if at == broken else "Relu", (f"t{at}",), (f"t{at + 1}",), version=21)
        for at, name in enumerate(names)
    ]
    x = sg.TensorInfo("t0", sg.DataType.FLOAT32, ("n", 4))
    return sg.Graph.trusted(inputs=(x,), nodes=tuple(nodes), outputs=(sg.TensorInfo(f"t{len(nodes)}"),))


def test_edges_have_shapes_and_colours_follow_domains():
    drawing = sg.draw(graph_of(CHAIN % 1))
    assert titles(drawing) == ["Conv", "Relu", "Neg", "Softmax", "Abs", "Exp"]
    assert re.search(r"n0 -> n1 \[.*NCHW \[n, 1, 8, 8\]", drawing.dot)
    feature, weights = (
        re.search(rf'{edge} \[color="(#\w+)', drawing.dot)[1] for edge in ("i0 -> n0", "c0_0 -> n0")
    )
    assert feature != weights


def test_parts_and_neighbourhoods():
    graph = graph_of(CHAIN % 9)
    assert titles(sg.draw(graph, ["b", "c"])) == ["Relu", "Neg"]
    assert titles(sg.draw(graph, around="b", radius=1)) == ["Conv", "Relu", "Neg"]
    assert titles(sg.draw(graph, around="w", radius=0)) == ["Conv"]
    drawing = sg.draw(graph, around=sg.validate(graph).errors[0], radius=1)
    assert titles(drawing) == ["Neg", "Softmax", "Abs"]
    assert [line.split()[0] for line in drawing.dot.splitlines() if "BAD_AXIS" in line] == ["n1"]
    with pytest.raises(sg.GraphError, match="no node or tensor 'bb'"):
        sg.draw(graph, ["bb"])


def test_a_match():
    graph = chain(["stem", "block/a", "block/b", "head"])
    [match] = sg.match(graph, [{"id": "Block", "match_kind": "scope", "instances": ["block/"]}])
    assert sg.draw(graph, match) == sg.draw(graph, ["block/a", "block/b"])


def test_a_cycle_is_drawn():
    assert titles(sg.draw(graph_of("g (float[2] x) => (float[] b) { a = Add(x, b) b = Neg(a) }"))) == [
        "Add",
        "Neg",
    ]


def test_scopes_are_folded():
    names = [f"/net/layer{at // 1000}/part{at // 25 % 40}/relu{at}" for at in range(10_000)]
    assert titles(sg.draw(chain(names))) == [f"net/layer{layer}" for layer in range(10)]


def test_nodes_without_scopes_are_folded_and_a_fault_stays_visible():
    drawing = sg.draw(chain([f"relu{at}" for at in range(10_000)], broken=6543))
    assert 5 <= len(titles(drawing)) <= 32
    assert drawing.dot.count("UNKNOWN_OP") == 1


@settings(max_examples=100)
@given(
    st.lists(st.text("ab/", max_size=6), min_size=1, max_size=120), st.integers(2, 40), st.integers(0, 120)
)
def test_folding_puts_each_node_in_one_box(names, most, marked):
    boxes = fold(chain(names).nodes, most, {marked})
    assert len(boxes) <= most
    assert sorted(member for box in boxes for member in box.members) == list(range(len(names)))


@needs_dot
def test_names_stay_text():
    names = ['a"]; b [label="', "<img src='x'/>&amp;", "back\\Nslash\\", "line\nbreak\x1b", "ü{|}>"]
    svg = ElementTree.fromstring(sg.draw(chain(names)).svg())
    texts = {each.text for each in svg.iter() if each.tag.endswith("text")}
    assert texts >= {name.replace("\n", "\\n").replace("\x1b", "\\x1b") for name in names}
    assert sum(each.get("class") == "node" for each in svg.iter()) == len(names) + 2


def test_without_graphviz_only_dot_is_written(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    drawing = sg.draw(graph_of(CHAIN % 1))
    drawing.save(tmp_path / "g.dot")
    with pytest.raises(sg.FileError, match="needs Graphviz"):
        drawing.save(tmp_path / "g.svg")
    with pytest.raises(sg.FormatError, match=r"\.svg"):
        drawing.save(tmp_path / "g.onnx")
    assert [(each.name, each.read_text("utf-8")) for each in tmp_path.iterdir()] == [("g.dot", drawing.dot)]
