"""The layers of TensorFlow graphs: regions, copies, effects, and the nodes that must stay foreign."""

import pytest

import schemagraph as sg
from tests.layers.running import foreign_ops
from tests.ops.tensorflow.test_control_flow import cycle, switched_branch
from tests.tensorflow_support import Net


def layers_of(net, *outputs, awaits=None):
    """`awaits` gives nodes, by name, a control input each. The layers must be in an order that runs."""
    graph = net.graph()
    nodes = [
        node._replace(control_inputs=(awaits[node.name],)) if node.name in (awaits or ()) else node
        for node in graph.nodes
    ]
    layers = sg.layers(graph.replace(nodes=nodes, outputs=[sg.TensorInfo(name) for name in outputs]))
    known = {*layers.inputs, *layers.constants}
    for layer in layers.layers:
        assert known.issuperset(filter(None, layer.inputs)), layer
        known.update(layer.outputs)
    assert known.issuperset(outputs)
    assert sg.Layers.from_proto(layers.to_proto()).layers == layers.layers
    return layers


def ops_in(layer):
    body = layer.foreign.node.attribute("body")
    assert layer.node_ids[: len(body.nodes)] == tuple(node.id for node in body.nodes)
    assert not body.captures()
    assert (len(body.inputs), len(body.outputs)) == (len(layer.inputs), len(layer.outputs))
    return [node.op for node in body.nodes]


def kinds(layers):
    return [layer.foreign.node.op if layer.foreign else layer.kind for layer in layers.layers]


def negated_or_squared(net, test, x):
    return switched_branch(net, test, x, lambda net, x: net.Neg(x), lambda net, x: net.Square(x))


def test_a_conditional_is_one_layer_between_its_neighbours():
    net = Net()
    test, x = net.input([], "bool"), net.Exp(net.input([2, 3]))
    merged = negated_or_squared(net, test, x)
    layers = layers_of(net, net.Relu(merged))
    assert kinds(layers) == ["elementwise", "Region", "elementwise"]
    region = layers.layers[1]
    assert (region.inputs, region.outputs) == ((x, test), (merged,))
    assert ops_in(region) == ["Switch", "Square", "Neg", "Merge"]


def test_a_constant_that_waits_for_a_branch_stays_in_it():
    net = Net()
    test, x = net.input([], "bool"), net.input([2])
    net.Identity(net.Switch(test, test)[1], name="pivot")
    constant = net.Const(
        dtype="float32", value="dtype: DT_FLOAT tensor_shape { dim { size: 2 } }", name="zero"
    )
    y = net.Merge(net.Switch(x, net.Identity(test))[0], net.Exp(constant))[0]
    layers = layers_of(net, net.Relu(y), awaits={"zero": "pivot"})
    assert kinds(layers) == ["Region", "elementwise"] and not layers.constants
    assert ops_in(layers.layers[0]) == ["Switch", "Identity", "Const", "Switch", "Exp", "Merge"]
    assert layers.layers[0].foreign.node.attribute("body").node("zero").control_inputs == ("pivot",)


def test_a_loop_holds_what_is_nested_in_it_and_the_next_loop_is_another_layer():
    net = Net()

    def step(index, x):
        return negated_or_squared(
            net, net.Less(index, 2), cycle(net, "inner", index, x, lambda _, x: net.Exp(x))
        )

    first = cycle(net, "first", 3, net.input([2]), step)
    layers = layers_of(net, cycle(net, "second", 2, first, lambda _, x: net.Tanh(x)))
    assert kinds(layers) == ["Region", "Region"]
    assert [ops_in(layer).count("LoopCond") for layer in layers.layers] == [2, 1]


def test_conditionals_on_one_predicate_stay_apart():
    net = Net()
    test = net.input([], "bool")
    y = negated_or_squared(net, test, net.Relu(negated_or_squared(net, test, net.input([2]))))
    assert kinds(layers_of(net, y)) == ["Region", "elementwise", "Region"]


def test_a_path_out_of_a_region_and_back_joins_it():
    net = Net()
    test = net.input([], "bool")
    otherwise, then = net.Switch(net.input([2]), test)
    between = net.Relu(net.Merge(otherwise, then)[0])
    [region] = layers_of(net, net.Merge(otherwise, net.AddV2(then, between))[0]).layers
    assert "Relu" in ops_in(region)


def test_what_follows_a_merge_that_may_not_run_is_in_the_region():
    net = Net()
    x = net.input([2])
    merged = net.Merge(*[net.Switch(x, net.input([], "bool"))[1] for _ in range(2)])[0]
    [region] = layers_of(net, net.Relu(merged)).layers
    assert ops_in(region) == ["Switch", "Switch", "Merge", "Relu"]


def test_control_inputs_cross_the_boundary_of_a_region():
    net = Net()
    test, x = net.input([], "bool"), net.input([2])
    y = net.Relu(x, name="last")
    otherwise, then = net.Switch(x, test, name="switch")
    net.Merge(net.CheckNumerics(otherwise, message=""), then, name="merge")
    net.Assert(test, x, name="first")
    layers = layers_of(net, y, awaits={"switch": "first", "last": "merge"})
    assert kinds(layers) == ["Assert", "Region", "elementwise"]
    assert layers.layers[1].foreign.node.control_inputs == ("first",)


def test_a_region_that_nothing_needs_has_no_layer():
    net = Net()
    negated_or_squared(net, net.input([], "bool"), x := net.input([2]))
    assert kinds(layers_of(net, net.Relu(x))) == ["elementwise"]


def test_copies_dissolve():
    net = Net()
    x, z = net.input([2]), net.PlaceholderWithDefault(net.zeros(2), shape=[2])
    a, b = net.IdentityN(net.StopGradient(x), z)
    [layer] = layers_of(net, net.Identity(net.AddV2(a, b))).layers
    assert layer.elementwise.function == "add" and layer.inputs[0] == x


def test_random_numbers_are_no_constant():
    net = Net()
    y = net.Exp(net.RandomUniform([2], dtype="float32"))
    assert kinds(layers_of(net, y)) == ["RandomUniform", "elementwise"]


def test_a_variable_is_a_constant_until_something_may_write_to_it():
    net = Net()
    variable = net.VariableV2(dtype="float32", shape=[2])
    y = net.AddV2(x := net.input([2]), net.Identity(variable))
    assert kinds(layers_of(net, y)) == ["elementwise"]
    assert "VariableV2" in kinds(layers_of(net, y, net.Assign(net.RefIdentity(variable), x)))


@pytest.mark.parametrize(("size", "is_foreign"), [(80, False), (82, True)])
def test_a_nearest_resize_is_foreign_where_float32_picks_another_pixel(size, is_foreign):
    """From 2 rows to 82, TensorFlow takes row 41 from row 0."""
    net = Net()
    y = net.ResizeNearestNeighbor(net.input([1, 2, 2, 1]), [size, 2])
    assert bool(foreign_ops(layers_of(net, y))) == is_foreign


@pytest.mark.parametrize(
    "build",
    [
        lambda net, x: net.Cast(x, DstT="bfloat16", Truncate=True),
        lambda net, x: net.MaxPool(x, ksize=[1, 1, 1, 2], strides=[1, 1, 1, 2], padding="VALID"),
        lambda net, x: net.MaxPoolWithArgmax(x, ksize=[1, 2, 2, 1], strides=[1] * 4, padding="SAME")[1],
        lambda net, x: net.FusedBatchNormV3(x, *[net.zeros(2)] * 4, is_training=True)[0],
        lambda net, x: net.ResizeBicubic(x, [5, 5]),
        lambda net, x: net.TruncateDiv(x, x),
        lambda net, x: net.MatrixBandPart(x, 1, 1),
    ],
)
def test_an_op_that_does_more_than_its_view_is_foreign(build):
    net = Net()
    assert len(foreign_ops(layers_of(net, build(net, net.input([2, 4, 4, 2]))))) == 1
