import inspect
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import schemagraph as sg
from schemagraph.ops.onnx.dialect.editing import OnnxEditing, standard_signatures
from schemagraph.tables.onnx import SIGNATURES
from schemagraph.tables.onnx_methods import OnnxMethods
from schemagraph.transform.builder import Builder
from schemagraph.transform.naming import snake_case
from tests.support import graph_of
from tests.transform.running import floats, ops, opset_of, run

MATRIX = sg.spec(["n", 4])


def build(function, spec=MATRIX, **options):
    return sg.program(spec, **options)(function)


def test_a_program_has_the_shapes_that_it_predicts():
    weights = np.random.default_rng(0).normal(size=(8, 3, 3, 3))

    @sg.program(x=sg.spec(["batch", 3, "h", "w"], "float32"))
    def net(b, x):
        y = b.relu(b.conv(x, weights, strides=[2, 2]))
        assert y.shape == ("batch", 8, "(h - 1) // 2", "(w - 1) // 2")
        return y

    assert (net.name, ops(net), net.constants[0].dtype) == ("net", ["Conv", "Relu"], "float32")
    assert run(net, x=floats(2, 3, 9, 12)).shape == (2, 8, 4, 5)


def test_every_op_has_a_method_that_nothing_shadows():
    methods = {name for name in vars(OnnxMethods) if not name.startswith("_")}
    assert methods.isdisjoint(vars(Builder))
    for domain, op in SIGNATURES:
        if not domain and op != "Constant" and standard_signatures(domain, op):
            name = snake_case(op, OnnxEditing.unsplit_words)
            assert {name, name + "_"} & methods, op
    assert "strides" in inspect.signature(Builder.conv).parameters


def test_literals_take_the_fitting_type():
    def net(b, x):
        half = b.cast(x, to="float16")
        counts = b.cast(x, to=np.int32)
        return half * 2, 1 - counts, b.where(x > 0, 1, 0.5), b.range(0, 3, 1), np.arange(4) + x

    graph = build(net)
    assert [info.dtype for info in graph.outputs] == ["float16", "int32", "float32", "int64", "float32"]
    assert run(graph, x=np.ones((1, 4), np.float32))[-1].tolist() == [[1, 2, 3, 4]]


def test_equal_literals_are_stored_once():
    assert len(build(lambda b, x: (x + 1) * 1 - 1).constants) == 1


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda b, x: b.reshape(x, [x.shape[0], 2, 2]), r"cannot hold 'n'.*b\.dim"),
        (lambda b, x: b.reshape(x, [x.shape[0]]), r"cannot hold 'n'.*b\.dim"),
        (lambda b, x: b.reshape(x, [None, 4]), r"cannot hold None.*b\.dim"),
        (lambda b, x: b.reshape(x, [1.5, 4]), "1.5 does not fit int64"),
        (lambda b, x: b.cast(x, to="uint8") + 256, "256 does not fit uint8"),
        (lambda b, x: b.cast(x, to="float16") + 1e9, "does not fit float16"),
        (lambda b, x: x + [[1, 2], [3]], "one length"),  # noqa: RUF005
        (lambda b, x: x + 2**70, "cannot hold"),
        (lambda b, x: b.cast(x, to="flaot32"), "did you mean 'float32'"),
        (lambda b, x: b.softmax(x, axis=b.dim(x, 0)), "is an attribute"),
        (lambda b, x: b.softmax(x, axis=1.5), "BAD_ATTRIBUTE"),
        (lambda b, x: b.op("Rellu", x), "did you mean 'Relu'"),
        (lambda b, x: b.split(x), "needs its sizes"),
        (lambda b, x: x if x > 0 else -x, "use `cond`"),
        (lambda b, x: None, "must return"),
        (lambda b, x: {"x": -x}, "name of an input"),
        (lambda b, x, y: x, "do not fit the parameters"),
        (lambda b, x: b.while_loop(lambda y: True, lambda y: b.unsqueeze(y, [0]), [x]), "enters as"),
        (lambda b, x: b.cond(True, lambda: x, lambda: (x, x)), "OUTPUT_COUNT"),
    ],
)
def test_mistakes_are_refused(function, message):
    with pytest.raises(sg.SchemaGraphError, match=message):
        build(function)


def test_a_fault_is_raised_by_its_own_call_and_leaves_no_trace():
    def net(b, x):
        with pytest.raises(sg.InvalidGraphError, match="MatMul 'mat_mul'"):
            b.mat_mul(x, np.ones((5, 2)))
        return b.relu(x)

    graph = build(net)
    assert (ops(graph), graph.constants) == (["Relu"], ())


def test_sizes_at_run_time():
    graph = build(lambda b, x: b.reshape(x, [2, b.dim(x, 0) * 2]))
    assert graph.outputs[0].shape == (2, "2 * n")
    assert run(graph, x=floats(3, 4)).shape == (2, 6)


@pytest.mark.parametrize("opset", [None, 11, 13, 18])
def test_variadic_inputs_and_several_outputs(opset):
    def net(b, x):
        left, right = b.split(x, [1, 3], axis=1)
        halves = b.split(b.concat([right, left], axis=1), num_outputs=2, axis=1)
        top, _ = b.top_k(b.sum(*halves), [1])
        return b.squeeze(top, axes=[1]), b.reduce_max(x, axes=[1], keepdims=False)

    x = floats(3, 4)
    graph = build(net, opset=opset)
    top, largest = run(graph, x=x)
    assert opset_of(graph) == (opset or 18)
    np.testing.assert_allclose(top, np.maximum(x[:, 1] + x[:, 3], x[:, 2] + x[:, 0]))
    np.testing.assert_allclose(largest, x.max(1))


def test_optional_inputs_and_outputs():
    def net(b, x):
        _, mean, _ = b.layer_normalization(x, np.ones(4), outputs=3)
        return b.clip(x, max=0), mean

    clipped, mean = run(build(net), x=(x := floats(2, 4)))
    np.testing.assert_allclose(clipped, np.minimum(x, 0))
    np.testing.assert_allclose(mean, x.mean(1, keepdims=True), rtol=1e-5)


@pytest.mark.parametrize(
    ("function", "expected"),
    [
        (lambda b, x: b.relu(x), 11),
        (lambda b, x: b.softmax(x, axis=-1), 11),
        (lambda b, x: x >= 0, 12),
        (lambda b, x: b.softmax(x, axis=0), 13),
        (lambda b, x: b.relu(b.cast(x, to="int32")), 14),
        (lambda b, x: b.layer_normalization(x, np.ones(4)), 17),
        (lambda b, x: b.pad(x, [0, 1, 0, 1], mode="wrap"), 19),
        (lambda b, x: b.softmax(b.gelu(x)), 20),
    ],
)
def test_the_opset_is_the_lowest_that_means_the_same(function, expected):
    graph = build(function)
    assert opset_of(graph) == expected
    assert {node.version for node in graph.nodes} == {expected}
    np.testing.assert_array_equal(run(graph, x=floats(2, 4)), run(build(function, opset=21), x=floats(2, 4)))


def test_a_given_opset_is_held():
    with pytest.raises(sg.InvalidGraphError, match="needs opset 20"):
        build(lambda b, x: b.gelu(x), opset=17)
    with pytest.raises(sg.GraphError, match="must be from 7"):
        build(lambda b, x: x, opset=1000)


def test_names_are_unique_scoped_and_repeatable():
    def net(b, x):
        for _ in range(2):
            with b.scope("block"), b.scope("act"):
                x = b.relu(x)
        return {"relu": b.neg(b.relu(x), name="x"), "again": x}

    graph = build(net)
    assert [node.name for node in graph.nodes] == ["block/act/relu", "block/act/relu_1", "relu", "x_1"]
    assert [info.name for info in graph.outputs] == ["relu", "again"]
    assert run(graph, x=np.ones((1, 4), np.float32))[0].tolist() == [[-1] * 4]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(build, [net] * 16)) == [graph] * 16


def test_an_input_or_a_constant_can_be_an_output_twice():
    first, second, third = run(build(lambda b, x: (x, x, b.constant([7]))), x=floats(1, 4))
    assert (first.tolist(), third.tolist()) == (second.tolist(), [7])


def test_cond():
    graph = build(lambda b, x: b.cond(b.dim(x, 0) > 2, lambda: b.concat(x, x, axis=0) + 1, lambda: x))
    assert run(graph, x=floats(3, 4)).shape == (6, 4)
    assert run(graph, x=floats(2, 4)).shape == (2, 4)


def test_values_stay_in_their_own_graph():
    leaked = []

    def leaks(b, x):
        b.cond(True, lambda: leaked.append(-x) or x, lambda: x)
        return leaked[0]

    with pytest.raises(sg.GraphError, match="made in a branch"):
        build(leaks)
    with pytest.raises(sg.GraphError, match="another builder"):
        build(lambda b, x: x + leaked[0])


@pytest.mark.parametrize(("passes", "rows"), [(0, 2), (1, 4), (3, 8)])
def test_a_loop_whose_value_grows(passes, rows):
    def net(b, x):
        _, grown = b.while_loop(lambda i, y: i < passes, lambda i, y: (i + 1, b.concat(y, x, axis=0)), [0, x])
        assert grown.shape[1] == 4
        return grown

    assert run(build(net), x=floats(2, 4)).shape == (rows, 4)


def test_a_loop_on_data_with_a_branch_inside():
    def net(b, x):
        def halve(y):
            return b.cond(b.reduce_max(y, keepdims=0) > 10, lambda: y / 4, lambda: y / 2)

        [y] = b.while_loop(lambda y: b.reduce_max(y, keepdims=0) > 1, halve, [x], max_iterations=50)
        assert y.shape == ("n", 4)
        return y

    assert run(build(net), x=np.full((1, 4), 64, np.float32)).tolist() == [[1] * 4]


def test_scan():
    def net(b, x):
        body = b.subgraph(lambda total, row: [total + row] * 2, sg.spec([4]), sg.spec([4]))
        return b.scan(b.constant(np.zeros(4), "float32"), x, body=body, num_scan_inputs=1)[1]

    np.testing.assert_allclose(run(build(net), x=(x := floats(3, 4))), x.cumsum(0), rtol=1e-5)


def test_functions_are_called_held_and_raised_with_the_program():
    @sg.program(x=sg.spec(["rows", 4]), opset=11)
    def centre(b, x):
        return x - b.reduce_mean(x, axes=[1]) + np.zeros(4)

    @sg.program(x=MATRIX)
    def spare(b, x):
        return x

    graph = build(lambda b, x: b.gelu(b.call(centre, b.call(centre, x))), functions=[spare])
    assert [each.name for each in graph.functions] == ["spare", "centre"]
    assert (ops(graph), graph.outputs[0].shape) == (["centre", "centre", "Gelu"], ("n", 4))
    inlined = build(lambda b, x: b.gelu(b.inline(centre, x)))
    np.testing.assert_allclose(run(graph, x=floats(2, 4)), run(inlined, x=floats(2, 4)), atol=1e-6)
    with pytest.raises(sg.GraphError, match=r"is float32 \[rows, 4\], but"):
        build(lambda b, x: b.call(centre, x), sg.spec([2, 5]))


def test_a_custom_op_states_its_type():
    graph = build(
        lambda b, x: b.relu(b.op("Fold", x, domain="acme", returns=sg.spec(["2 * n", 2]), fast=True))
    )
    assert dict(graph.opsets)["acme"] == 1
    assert graph.nodes[0].attributes == (sg.Attribute.of("fast", 1),)
    assert sg.infer_shapes(graph.replace(outputs=())).tensors["relu"].shape == ("2 * n", 2)


CHAIN = "g (float[n, 4] x) => (float[n, 4] z, float[n, 4] w) { y = Neg(x) w = Abs(y) z = Identity(y) }"


def test_inserting_before_a_node():
    b = Builder(graph_of(CHAIN))
    with b.before("z"):
        b.replace_uses(b.value("y"), b.relu(b.value("y")))
    with b.before("y"), pytest.raises(sg.GraphError, match="not computed until"):
        b.relu(b.value("w"))
    with pytest.raises(sg.GraphError, match=r"from float32 \[n, 4\] to float32 \[4, n\]"):
        b.replace_uses(b.value("w"), b.transpose(b.value("w")))
    graph = b.finish()
    z, w = run(graph, x=(x := floats(2, 4)))
    assert ops(graph)[:4] == ["Neg", "Abs", "Relu", "Identity"]
    assert (z.tolist(), w.tolist()) == (np.maximum(-x, 0).tolist(), abs(x).tolist())


def test_an_output_keeps_its_name_when_a_node_is_put_after_it():
    b = Builder(graph_of(CHAIN))
    b.replace_uses(b.value("z"), b.value("z") * 2)
    graph = b.finish()
    assert [info.name for info in graph.outputs] == ["z", "w"]
    assert run(graph, x=(x := floats(2, 4)))[0].tolist() == (-2 * x).tolist()
