"""Branches and loops, as functions and as TensorFlow 1's Switch and Merge."""

import pytest

import schemagraph as sg
from schemagraph import Code
from tests.support import codes, evaluate
from tests.tensorflow_support import Net

FLOAT = ("float32",)


def doubled(net, x):
    return net.ConcatV2(x, x, 0)


def five_rows(net, x):
    return net.Slice(x, [0, 0], [5, -1])


def functional_branch(net, test, x, then, otherwise):
    names = {
        "then_branch": net.function("then", FLOAT, then),
        "else_branch": net.function("else", FLOAT, otherwise),
    }
    return net.If(test, x, Tout=FLOAT, **names)


def switched_branch(net, test, x, then, otherwise):
    if_false, if_true = net.Switch(x, test)
    return net.Merge(otherwise(net, if_false), then(net, if_true))[0]


BRANCHES = pytest.mark.parametrize("branch", [functional_branch, switched_branch])


@BRANCHES
def test_a_branch_on_a_size_is_exact_and_requires_nothing_of_other_sizes(branch):
    net = Net()
    x = net.input(["n", 3])
    y = branch(net, net.Greater(net.size(x, 0), 6), x, five_rows, doubled)
    result = net.infer()
    assert not result.constraints
    for n, expected in [(2, 4), (6, 12), (7, 5)]:
        assert evaluate(result.tensors[y].shape[0], {"n": n}) == expected
        static = net.infer(dims={"n": n})
        assert not static.errors and static.tensors[y].shape == (expected, 3)


@BRANCHES
def test_a_branch_constrains_the_sizes_that_take_it(branch):
    net = Net()
    x = net.input(["n", 3])
    branch(net, net.Greater(net.size(x, 0), 2), x, five_rows, doubled)
    constraints = net.infer().constraints
    assert [n for n in range(1, 7) if all(evaluate(each, {"n": n}) for each in constraints)] == [1, 2, 5, 6]


@BRANCHES
def test_a_branch_on_data_keeps_what_both_sides_share(branch):
    net = Net()
    y = branch(net, net.input([], "bool"), net.input(["n", 3]), five_rows, doubled)
    five_rows(net, net.ConcatV2(net.Sum(y, 0, keep_dims=True), net.input(["m", 3]), 0))
    result = net.infer()
    assert result.tensors[y].shape == (None, 3)
    assert list(map(str, result.constraints)) == ["m >= 4"]


@BRANCHES
def test_a_branch_that_does_not_fit_is_a_warning_while_the_other_does(branch):
    net = Net()
    y = branch(net, net.input([], "bool"), net.input([2, 3]), lambda g, x: g.Neg(five_rows(g, x)), doubled)
    result = net.infer()
    assert not result.errors and [code for _, code in codes(result.warnings)] == [Code.UNFIT_BRANCH]
    assert result.tensors[y].shape == (4, 3)


@BRANCHES
def test_it_is_an_error_when_no_branch_fits(branch):
    net = Net()
    branch(net, net.input([], "bool"), net.input([2, 3]), five_rows, five_rows)
    assert net.infer().errors


@BRANCHES
def test_it_is_an_error_when_the_sizes_choose_a_branch_that_does_not_fit(branch):
    net = Net()
    x = net.input([3, 3])
    branch(net, net.Greater(net.size(x, 0), 2), x, five_rows, doubled)
    assert [code for _, code in codes(net.infer().errors)] == [Code.INDEX_OUT_OF_RANGE]


def test_case_takes_its_last_branch_for_any_other_index():
    net = Net()
    x = net.input(["n", 3])
    branches = [net.function("a", FLOAT, doubled), net.function("b", FLOAT, lambda body, x: x)]
    y = net.Case(net.Sub(net.size(x, 0), 2), x, Tout=FLOAT, branches=branches)
    assert [evaluate(net.infer().tensors[y].shape[0], {"n": n}) for n in (1, 2, 3, 9)] == [1, 4, 3, 9]


def test_a_call_must_fit_its_function():
    net = Net()
    net.PartitionedCall(net.input([2]), Tout=("int32",), f=net.function("f", FLOAT, doubled), name="call")
    assert codes(net.infer().errors) == [("call", Code.DTYPE_MISMATCH)]


def test_while_counts_its_passes():
    net = Net()
    x, state = net.input(["n", 3]), ("int32", "int32", "float32")
    condition = net.function("test", state, lambda g, index, limit, rows: g.Less(index, limit))
    body = net.function(
        "step",
        state,
        lambda g, index, limit, rows: [g.AddV2(index, 1), limit, g.ConcatV2(rows, g.zeros(2, 3), 0)],
    )
    *_, y = net.While(0, net.size(x, 0), x, cond=condition, body=body)
    assert net.infer().tensors[y].shape == ("3 * n", 3)


def test_what_grows_by_a_slice_at_the_counter_has_a_formula():
    net = Net()
    x, state = net.input(["n", 3]), ("int32", "float32", "float32", "variant")

    def step(g, index, x, rows, items):
        following = g.AddV2(index, 1)
        row = g.StridedSlice(x, g.Pack(index), g.Pack(following), [1])
        stored = g.TensorListSetItem(items, index, row, resize_if_index_out_of_bounds=True)
        return [following, x, g.ConcatV2(rows, row, 0), stored]

    condition = net.function("test", state, lambda g, index, x, *_: g.Less(index, g.size(x, 0)))
    empty = net.TensorListReserve(-1, 0, element_dtype="float32")
    *_, rows, items = net.While(0, x, x, empty, cond=condition, body=net.function("step", state, step))
    positions = net.Range(0, net.TensorListLength(items), 1)
    tensors = net.infer().tensors
    assert (tensors[rows].shape, tensors[positions].shape) == (("2 * n", 3), ("n",))


def test_a_polymorphic_function_takes_its_arguments_from_the_call(tmp_path):
    net = Net()
    y = net.PartitionedCall(net.input(["n", 3]), Tout=FLOAT, f=net.function("f", FLOAT, doubled))
    main, library = net.text().split("library")
    main = main.replace('name: "f"', 'name: "f" attr { key: "T" value { type: DT_FLOAT } }')
    library = library.replace('"T" value { type: DT_FLOAT }', '"T" value { placeholder: "T" }')
    library = library.replace('name: "f"', 'name: "f" attr { name: "T" type: "type" }')
    sg.save(sg.load(f"{main}library{library}".encode()), tmp_path / "copy.pbtxt")
    assert "f.0.T" not in (tmp_path / "copy.pbtxt").read_text()
    result = sg.infer_shapes(sg.load(tmp_path / "copy.pbtxt"))
    assert not result.errors and not result.warnings
    assert result.tensors[y].shape == ("2 * n", 3)


def cycle(net, name, count, initial, step):
    """A TensorFlow 1 loop that carries `initial` through `step(index, carried)`."""
    starts = [net.Enter(each, frame_name=name) for each in (0, initial)]
    merged = [net.Merge(each, f"{name}_next{at}:0")[0] for at, each in enumerate(starts)]
    going = net.LoopCond(net.Less(merged[0], net.Enter(count, frame_name=name, is_constant=True)))
    (_, index), (done, carried) = (net.Switch(each, going) for each in merged)
    net.NextIteration(net.AddV2(index, 1), name=f"{name}_next0")
    net.NextIteration(step(index, carried), name=f"{name}_next1")
    return net.Exit(done)


def test_a_list_filled_in_one_loop_is_read_in_the_next():
    net = Net()
    x = net.input(["steps", "batch", 3])
    count, of_floats = net.size(x, 0), {"element_dtype": "float32"}
    for name in ("first", "second", "third"):
        rows = net.TensorListFromTensor(x, -1)

        def step(index, results, rows=rows):
            row = net.TensorListGetItem(rows, index, -1, **of_floats)
            return net.TensorListSetItem(results, index, doubled(net, row))

        filled = cycle(net, name, count, net.TensorListReserve([-1, 3], count, **of_floats), step)
        x = net.TensorListStack(filled, -1, **of_floats)
    result = net.infer()
    assert not result.errors
    assert result.tensors[x].shape == ("steps", "8 * batch", 3)


def test_a_tensor_array_carries_its_items_in_its_flow():
    net = Net()
    x = net.input(["n", 3])
    handle, flow = net.TensorArrayV3(4, dtype="float32")
    flow = cycle(net, "loop", 4, flow, lambda index, flow: net.TensorArrayWriteV3(handle, index, x, flow))
    indices = net.Range(0, net.TensorArraySizeV3(handle, flow), 1)
    y = net.TensorArrayGatherV3(handle, indices, flow, dtype="float32")
    assert net.infer().tensors[y].shape == (4, "n", 3)


def test_the_passes_round_a_cycle_are_counted():
    net = Net()
    x = net.input(["m", "n"])
    row = net.Enter(net.Sum(x, 0, keep_dims=True), frame_name="grow", is_constant=True)
    grown = cycle(net, "grow", net.size(x, 1), x, lambda index, rows: net.ConcatV2(rows, row, 0))
    y = cycle(net, "double", 4, x, lambda index, rows: doubled(net, rows))
    tensors = net.infer().tensors
    assert (tensors[grown].shape, tensors[y].shape) == (("m + n", "n"), ("16 * m", "n"))


def test_a_fault_inside_a_cycle_is_found():
    net = Net()
    cycle(net, "loop", 4, net.input([2, 3]), lambda index, x: net.MatMul(x, x, name="product"))
    assert codes(net.infer().errors) == [("product", Code.SHAPE_MISMATCH)]


def test_a_size_that_depends_on_data_may_differ_between_passes():
    net = Net()
    x, of_floats = net.input(["n", 5]), {"element_dtype": "float32"}
    rows = net.Enter(x, frame_name="loop", is_constant=True)

    def step(index, results):
        return net.TensorListSetItem(results, index, net.Unique(net.GatherV2(rows, index, 0))[0])

    count = net.size(x, 0)
    filled = cycle(net, "loop", count, net.TensorListReserve([-1], count, **of_floats), step)
    y, _ = net.TensorListConcat(filled, **of_floats)
    [length] = net.infer().tensors[y].shape
    assert str(length).isidentifier()  # And not `n` times the size of one item.


def test_a_size_that_depends_on_data_from_before_a_loop_is_kept():
    net = Net()
    distinct, of_floats = net.Unique(net.input(["n"]))[0], {"element_dtype": "float32"}
    item, empty = (
        net.Enter(distinct, frame_name="loop", is_constant=True),
        net.TensorListReserve([-1], 4, **of_floats),
    )
    filled = cycle(net, "loop", 4, empty, lambda index, results: net.TensorListSetItem(results, index, item))
    y = net.TensorListStack(filled, -1, **of_floats)
    tensors = net.infer().tensors
    assert tensors[y].shape == (4, *tensors[distinct].shape)
