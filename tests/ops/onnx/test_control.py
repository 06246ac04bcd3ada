import pytest

import schemagraph as sg
from tests.ops.onnx.oracle import assert_same_verdicts
from tests.support import assert_matches_runtime, codes, graph_of, infer, onnx_model, run_all

RUNS = [{"n": 1, "h": 1}, {"n": 2, "h": 5}, {"n": 4, "h": 2}]
PRELUDE = """g (float[n, h] x) => ()
<int64 zero = {0}, int64 one = {1}, int64 three = {3}, bool yes = {1}, int64[1] first = {0}, int64[1] second = {1}> {
    shape = Shape(x)
    rows = Gather(shape, zero)
    columns = Gather(shape, one)
"""


def graph(nodes):
    return f"{PRELUDE}{nodes}}}"


def shape_of(nodes, runs=RUNS, exact=True):
    return assert_matches_runtime(onnx_model(graph(nodes)), *runs, exact=exact).tensors["y"].shape


def branches(test, then, otherwise):
    return f"""test = {test}
        y = If<then_branch = a () => (p) {{ p = {then} }}, else_branch = b () => (q) {{ q = {otherwise} }}>(test)"""


def loop(limit, body, start="x", outputs="y", emitted="", goes_on="Identity(going)", condition="yes"):
    return f"""{outputs} = Loop<body = body (int64 i, bool going, old) => (again, new{emitted}) {{
        {body} again = {goes_on} }}>({limit}, {condition}, {start})"""


def test_a_decided_condition_picks_its_branch():
    assert shape_of(branches("Greater(rows, zero)", "Transpose(x)", "Unsqueeze(x, first)")) == ("h", "n")


def test_a_condition_on_sizes_gives_a_conditional_dim():
    rows, columns = shape_of(branches("Less(rows, three)", "Concat<axis=1>(x, x)", "Identity(x)"))
    assert rows == "n" and " if " in columns


def test_a_condition_on_data_keeps_what_the_branches_share():
    nodes = "total = ReduceSum<keepdims=0>(x)" + branches(
        "Cast<to=9>(total)", "Concat<axis=1>(x, x)", "Neg(x)"
    )
    assert shape_of(nodes, exact=False) == ("n", None)


def test_branches_of_different_ranks_leave_the_rank_to_the_sizes():
    assert shape_of(branches("Equal(rows, one)", "Squeeze(x, first)", "Identity(x)"), exact=False) is None


def test_what_a_branch_requires_holds_only_when_it_is_taken():
    model = onnx_model(graph(branches("Less(rows, three)", "MatMul(x, x)", "Identity(x)")))
    assert_same_verdicts(model, [{"n": n, "h": h} for n in (1, 2, 3) for h in (1, 2, 4)])


def test_a_fault_in_a_branch_is_reported_with_its_path():
    result = sg.validate(graph_of(graph(branches("Less(rows, three)", "Softmax<axis=5>(x)", "Identity(x)"))))
    [errors] = result.errors
    assert (errors.op.op, errors.op.path) == ("Softmax", ("y", "then_branch"))


@pytest.mark.parametrize(
    ("nodes", "shape"),
    [
        (loop("rows", "new = Neg(old)"), ("n", "h")),
        (loop("three", "new = Concat<axis=1>(old, x)"), ("n", "4 * h")),
        (loop("three", "new = Concat<axis=1>(old, old)"), ("n", "8 * h")),
        (loop("three", "new = Transpose(old)"), ("h", "n")),
        (loop("three", "new = Unsqueeze(old, first)"), (1, 1, 1, "n", "h")),
        (loop("zero", "new = Concat<axis=1>(old, old)"), ("n", "h")),
        (loop("rows", "new = Neg(old) row = Gather(x, i)", outputs="last, y", emitted=", row"), ("n", "h")),
    ],
    ids=["steady", "growing", "doubling", "swapping", "rank", "no trips", "stacked"],
)
def test_loops(nodes, shape):
    assert shape_of(nodes) == shape


@pytest.mark.parametrize(
    "nodes",
    [
        loop("columns", "new = Concat<axis=0>(old, x)"),
        "fewer = Sub(rows, three)" + loop("fewer", "new = Concat<axis=1>(old, x)"),
        loop('""', "new = Concat<axis=1>(old, x)", goes_on="Less(i, rows)"),
        loop("three", "new = Concat<axis=1>(old, x)", goes_on="Less(i, rows)"),
        "enters = Less(rows, three)" + loop("columns", "new = Concat<axis=1>(old, x)", condition="enters"),
        loop("rows", "new = Add(old, columns)", "zero", "count") + "y = Range(zero, count, one)",
        loop(
            "rows",
            "new = Loop<body = inner (int64 j, bool on, held) => (more, grown) { grown = Concat<axis=1>(held, x) more = Identity(on) }>(columns, yes, old)",
        ),
    ],
    ids=[
        "by a size",
        "perhaps no trips",
        "while",
        "limit and condition",
        "perhaps not entered",
        "counter",
        "nested",
    ],
)
def test_a_loop_that_grows_by_a_fixed_amount_has_a_closed_form(nodes):
    assert None not in shape_of(nodes)


@pytest.mark.parametrize(
    "body",
    [
        "new = Concat<axis=1>(old, old)",
        "new = Transpose(old)",
        "new = Slice(old, second, shape_end, second)",
        "count = Unsqueeze(i, first) part = Slice(x, first, count, second) new = Concat<axis=1>(old, part)",
        "found = NonZero(old) new = Cast<to=1>(found)",
    ],
    ids=["doubling", "swapping", "shrinking", "quadratic", "data"],
)
def test_a_loop_with_no_closed_form_is_never_taken_from_its_first_pass(body):
    nodes = "shape_end = Constant<value_ints=[1000]>()" + loop("rows", body)
    assert shape_of(nodes, exact=False) != ("n", "h")


def test_a_body_that_declares_its_counter_a_vector_gets_one():
    nodes = loop("rows", "next = Add(i, one) row = Slice(x, i, next) new = Neg(old)", "x", "last, y", ", row")
    assert shape_of(nodes.replace("int64 i,", "int64[1] i,")) == ("n", 1, "h")


def test_a_loop_that_makes_no_pass_stacks_nothing_of_the_declared_shape():
    nodes = loop("zero", "new = Neg(old) sizes = Shape(x)", "x", "last, y", ", int64[2] sizes")
    assert shape_of(nodes) == (0, 2)


def test_a_loop_that_may_not_be_entered_has_a_plain_count():
    nodes = "k = Sub(columns, three)" + loop("k", "new = Concat<axis=0>(old, second)", "first")
    assert "if" not in shape_of(nodes)[0]


def test_a_short_loop_follows_items_of_different_sizes():
    body = "piece = SequenceAt(pieces, i) new = SequenceInsert(old, piece)"
    nodes = "pieces = SplitToSequence<axis=1>(x, three) k = SequenceLength(pieces) empty = SequenceEmpty()"
    text = graph(nodes + loop("k", body, "empty", "items") + " y = ConcatFromSequence<axis=1>(items)")
    assert infer(text, dims={"h": 7}).tensors["y"].shape == ("n", 7)


def test_a_loop_requires_what_its_body_does():
    nodes = loop("three", "new = MatMul(old, x)")
    assert_same_verdicts(onnx_model(graph(nodes)), [{"n": 2, "h": 2}, {"n": 2, "h": 3}])


def test_a_loop_without_a_condition_warns_if_its_body_may_stop_it():
    result = infer(graph(loop("columns", "new = Neg(old)", goes_on="Less(i, rows)", condition='""')))
    assert codes(result.warnings) == [("y", sg.Code.RUNTIME_DIFFERS)]
    assert not infer(graph(loop("columns", "new = Neg(old)", condition='""'))).warnings


@pytest.mark.parametrize(
    ("join", "shape"), [("axis=1, new_axis=1", ("n", "h", "h")), ("axis=1", ("n", "h * h"))]
)
def test_a_loop_fills_a_sequence(join, shape):
    filling = loop("columns", "new = SequenceInsert(old, x)", "empty", "items")
    assert shape_of(f"empty = SequenceEmpty() {filling} y = ConcatFromSequence<{join}>(items)") == shape


def test_a_sequence_of_growing_items_is_not_taken_for_uniform():
    body = "count = Add(i, one) part = Range(zero, count, one) new = SequenceInsert(old, part)"
    nodes = f"empty = SequenceEmpty<dtype=7>() {loop('rows', body, 'empty', 'items')} y = ConcatFromSequence<axis=0>(items)"
    assert shape_of(nodes, exact=False) == (None,)


SCAN = """start = ReduceSum<keepdims=0>(x, second)
    last, y = Scan<num_scan_inputs=1, scan_input_axes=[1], scan_output_axes=[-1], body = body (old, column) => (new, out) {{
        new = {} out = Concat<axis=0>(column, column) }}>(start, x)"""


def test_a_scan_stacks_along_the_chosen_axes():
    assert shape_of(SCAN.format("Add(old, column)")) == ("2 * n", "h")


def test_a_scans_state_must_keep_its_shape():
    result = infer(graph(SCAN.format("Concat<axis=0>(old, column)")), dims={"n": 2, "h": 3})
    assert codes(result.errors) == [("last", sg.Code.SHAPE_MISMATCH)]


def test_each_call_of_a_function_has_its_own_attributes():
    text = """g (float[n, h] x) => () {
        tall = local.Twice<along=0>(x)
        y = local.Outer<way=1>(tall)
    }
    <domain: "local", opset_import: ["": 21]>
    Twice <along> (a) => (b) { b = Concat<axis: int = @along>(a, a) }
    <domain: "local", opset_import: ["": 21, "local": 1]>
    Outer <way> (a) => (b) { b = local.Twice<along: int = @way>(a) }"""
    assert assert_matches_runtime(onnx_model(text, local=1), *RUNS).tensors["y"].shape == ("2 * n", "2 * h")


@pytest.mark.parametrize(
    ("nodes", "shape"),
    [
        ("s = SequenceConstruct(x, t) y = SequenceAt(s, one)", ("h", "n")),
        ("s = SequenceConstruct(x) r = SequenceInsert(s, t, zero) y = SequenceAt(r, zero)", ("h", "n")),
        (
            "s = SequenceConstruct(x, t, x) r = SequenceErase(s, one) y = ConcatFromSequence<axis=0>(r)",
            ("2 * n", "h"),
        ),
        ("s = SplitToSequence<keepdims=0>(x) y = ConcatFromSequence<axis=1, new_axis=1>(s)", ("h", "n")),
        (
            "s = SplitToSequence<axis=1>(x, three) k = SequenceLength(s) y = Range(zero, k, one)",
            ("(h + 2) // 3",),
        ),
        ("s = SplitToSequence<keepdims=0>(x, one) y = SequenceAt(s, zero)", ("h",)),
        ("s = SplitToSequence<axis=1>(x, three) y = SequenceAt(s, zero)", ("n", "min(h, 3)")),
        ("s = SplitToSequence<axis=1>(x, three) y = ConcatFromSequence<axis=1>(s)", ("n", "h")),
        ("s = SplitToSequence<keepdims=0>(shape) k = SequenceAt(s, one) y = Range(zero, k, one)", ("h",)),
        (
            "s = SequenceConstruct(x, t) r = SequenceMap<body = b (float[] a) => (float[] c) { c = Transpose(a) }>(s) y = SequenceAt(r, one)",
            ("n", "h"),
        ),
        (
            "s = SplitToSequence(x) r = SequenceMap<body = b (float[] a, float[] e) => (float[] c) { c = Concat<axis=0>(a, e) }>(s, x) y = SequenceAt(r, zero)",
            ("n + 1", "h"),
        ),
    ],
)
def test_sequences(nodes, shape):
    assert shape_of(f"t = Transpose(x) {nodes}") == shape


@pytest.mark.parametrize(
    ("nodes", "shape"),
    [
        ("o = Optional(t) y = OptionalGetElement(o)", ("h", "n")),
        ("o = Optional(t)" + branches("OptionalHasElement(o)", "Neg(t)", "Neg(x)"), ("h", "n")),
        ("o = Optional<type=float[2]>()" + branches("OptionalHasElement(o)", "Neg(t)", "Neg(x)"), ("n", "h")),
    ],
)
def test_optionals(nodes, shape):
    text = graph(f"t = Transpose(x) {nodes}")
    assert infer(text).tensors["y"].shape == shape
    assert run_all(onnx_model(text), RUNS[1])["y"].shape == tuple(RUNS[1][dim] for dim in shape)


def test_a_position_in_a_sequence_limits_the_input():
    model = onnx_model(graph("s = SplitToSequence(x) y = SequenceAt(s, three)"))
    assert_same_verdicts(model, [{"n": 3, "h": 2}, {"n": 4, "h": 2}])


@pytest.mark.parametrize("position", [0, 1, 2, -1, -2])
@pytest.mark.parametrize("each", ["Identity(three)", "Div(more, three)"])
def test_uneven_pieces_of_a_dynamic_axis(each, position):
    nodes = f"""at = Constant<value_int={position}>() two = Add(one, one) more = Add(columns, two) each = {each}
        s = SplitToSequence<axis=1>(x, each) y = SequenceAt(s, at)"""
    assert_same_verdicts(onnx_model(graph(nodes)), [{"n": 1, "h": h} for h in range(1, 9)])
    shape_of(nodes, [{"n": 2, "h": h} for h in (7, 8, 9, 10)])


TABLE = "eight = Constant<value_ints = [8, 1]>() table = ConstantOfShape(eight) two = Add(one, one) "


@pytest.mark.parametrize(
    ("body", "constraints"),
    [
        ("row = Gather(table, i)", ["n <= 8"]),
        ("at = Mul(i, three) row = Gather(table, at)", ["n <= 3"]),
        ("at = Sub(columns, i) row = Gather(table, at)", None),
        (
            "at = Mod(i, three) far = Mul(at, three) twice = Mul(far, two) row = Gather(table, twice)",
            ["n <= 2"],
        ),
        ("column = Gather<axis = 1>(x, i)", ["h >= n"]),
        ("at = Add(i, one) row = Gather(x, at)", None),
        ("row = Gather(x, i)", []),
    ],
)
def test_what_a_body_requires_of_its_counter(body, constraints):
    model = onnx_model(graph(TABLE + loop("rows", f"{body} new = Neg(old)")))
    assert_same_verdicts(model, [{"n": n, "h": h} for n in (1, 2, 3, 4, 8, 9, 20) for h in (1, 7, 8)])
    if constraints is not None:
        assert [each.expr for each in sg.infer_shapes(sg.load(model)).constraints] == constraints


def test_an_if_on_data_needs_one_branch_that_fits():
    text = """g (float[n, h] x, bool c) => () <int64[1] first = {0}, int64[1] second = {1}> {
        y = If<then_branch = a () => (p) { p = Squeeze(x, first) }, else_branch = b () => (q) { q = Squeeze(x, second) }>(c) }"""
    assert [each.expr for each in infer(text).constraints] == ["h == 1 or n == 1"]
    one_fits = infer(text, dims={"n": 1, "h": 5})
    assert (one_fits.tensors["y"].shape, codes(one_fits.warnings)) == ((5,), [("Squeeze(q)", "UNFIT_BRANCH")])
    assert sg.validate(graph_of(text), dims={"n": 1, "h": 5}).ok
    assert not sg.validate(graph_of(text), dims={"n": 2, "h": 5}).ok
