import itertools

import numpy as np
import pytest
from onnx import numpy_helper

import schemagraph as sg
from schemagraph.formats.text import parse_message
from schemagraph.v1 import target_pb2
from schemagraph.validation.targets.profile import TargetProfile
from tests.support import codes, evaluate, graph_of, onnx_model
from tests.tflite_models import Model, conv_network


def profile(text):
    return TargetProfile.from_proto(parse_message(text, target_pb2.TargetProfile))


def requiring(condition, more=""):
    return profile(f'rule {{ require: "{condition}" {more} }}')


def found(graph, term, ops=""):
    """A term's first value, from the violation of a rule that nothing meets."""
    report = sg.validate(graph, requiring(f"{term} != {term}", f'ops: "{ops}"' if ops else ""))
    if not report.errors:
        return None
    error = report.errors[0].errors[0]
    return (error.parameter or error.input or error.output).value


def onnx_conv_network(shape=(1, 32, 32, 3), kernel=3, stride=2, depth=16, dtype="float32"):
    """`conv_network` in NCHW. In int8, each op is between a dequantize and a quantize node."""
    batch, height, width, channels = shape
    layers = {
        "conv": f'Conv<auto_pad = "SAME_UPPER", strides = [{stride}, {stride}]>(%s, w)',
        "relu": "Relu(%s)",
        "depthwise": f'Conv<auto_pad = "SAME_UPPER", group = {depth}>(%s, v)',
        "pool": "MaxPool<kernel_shape = [2, 2], strides = [2, 2]>(%s)",
    }
    quantized = dtype == "int8"
    lines = [f"{name} = DequantizeLinear({name}_stored, s, z)" for name in "wv" if quantized]
    for source, (name, call) in zip(["image", *layers], layers.items()):
        if quantized:
            lines.append(f"{name}_in = DequantizeLinear({source}, s, z)")
            lines.append(f"[{name}] {name}_out = {call % f'{name}_in'}")
            lines.append(f"[{name}_quantize] {name} = QuantizeLinear({name}_out, s, z)")
        else:
            lines.append(f"{name} = {call % source}")
    type_ = "int8" if quantized else "float"
    model = onnx_model(
        f"g ({type_}[{batch or 'n'}, {channels}, {height}, {width}] image) => ({type_}[] pool) "
        f"<float s = {{0.5}}, int8 z = {{0}}> {{ {' '.join(lines)} }}"
    )
    for name, dims in (("w", [depth, channels, kernel, kernel]), ("v", [depth, 1, 3, 3])):
        model.graph.initializer.append(
            numpy_helper.from_array(np.zeros(dims, dtype), name + "_stored" * quantized)
        )
    return sg.load(model.SerializeToString())


def verdict(graph):
    report = sg.validate(graph, "example-int8-npu")
    faults = {
        (each.op.node_id if each.op.op != "Graph" else "", error.code, fault.supported, fault.value)
        for each in report.errors
        for error in each.errors
        for fault in [error.parameter or error.input or error.output]
    }
    # A shape's text follows the layout.
    faults = {fault[:2] if fault[1] == "TARGET_DYNAMIC_SHAPE" else fault for fault in faults}
    return report.target.fits, faults, report.target.cut and [each.name for each in report.target.cut.output]


@pytest.mark.parametrize(
    ("options", "faults"),
    [
        ({}, set()),
        ({"kernel": 7, "stride": 1}, set()),
        ({"kernel": 9}, {("conv", "filter.height <= 7", "9"), ("conv", "filter.width <= 7", "9")}),
        ({"stride": 3}, {("conv", "stride in (1, 2)", "3")}),
        ({"shape": (2, 32, 32, 3)}, None),
        ({"shape": (None, 32, 32, 3)}, None),
        ({"dtype": "float32"}, None),
    ],
)
def test_the_example_gives_equal_verdicts_in_onnx_and_tflite(options, faults):
    options = {"dtype": "int8", **options}
    in_onnx, in_tflite = verdict(onnx_conv_network(**options)), verdict(sg.load(conv_network(**options)))
    assert in_onnx == in_tflite
    assert in_onnx[0] == (faults == set())
    if faults is not None:
        assert {(node, *rest) for node, _, *rest in in_onnx[1]} == faults


def tensorflow_conv(data_format, padding="SAME", **more):
    def arranged(count, height, width, depth):
        return [count, height, width, depth] if data_format == "NHWC" else [count, depth, height, width]

    values = {"T": sg.DataType.FLOAT32, "strides": arranged(1, 2, 1, 1), "dilations": arranged(1, 1, 2, 1)}
    values |= {"padding": padding, "data_format": data_format, **more}
    attributes = tuple(sg.Attribute.of(*each) for each in values.items())
    return sg.Graph(
        framework="tensorflow",
        inputs=[
            sg.TensorInfo("x:0", sg.DataType.FLOAT32, tuple(arranged(1, 20, 30, 6))),
            sg.TensorInfo("w:0", sg.DataType.FLOAT32, (3, 5, 6, 8)),
        ],
        nodes=[sg.Node("y", "Conv2D", ("x:0", "w:0"), ("y:0",), attributes)],
    )


def tflite_conv():
    model = Model()
    inputs = [model.input("x", [1, 20, 30, 6]), model.input("w", [8, 3, 5, 6]), model.input("b", [8])]
    options = {"padding": "SAME", "stride_h": 2, "stride_w": 1, "dilation_w_factor": 2}
    model.outputs = [model.op("CONV_2D", inputs, "y", fused_activation_function="RELU6", **options)]
    return sg.load(model.serialize())


def onnx_conv(padding):
    call = f"Conv<strides = [2, 1], dilations = [1, 2], {padding}>(x, w)"
    return graph_of(f"g (float[1,6,20,30] x, float[8,6,3,5] w) => (float[] y) {{ y = {call} }}")


@pytest.mark.parametrize(
    "make",
    [
        lambda: onnx_conv('auto_pad = "SAME_UPPER"'),
        lambda: onnx_conv("pads = [0, 4, 1, 4]"),
        lambda: tensorflow_conv("NHWC"),
        lambda: tensorflow_conv("NCHW"),
        lambda: tensorflow_conv("NHWC", "EXPLICIT", explicit_paddings=[0, 0, 0, 1, 4, 4, 0, 0]),
        tflite_conv,
    ],
)
def test_named_terms_hold_for_any_framework_and_layout(make):
    expected = {
        "filter.count": 8, "filter.depth": 6, "filter.height": 3, "filter.width": 5, "feature.depth": 6,
        "input[0].height": 20, "output.height": 10, "output.width": 30, "kernel.height": 3, "kernel.width": 5,
        "stride.height": 2, "stride.width": 1, "dilation.height": 1, "dilation.width": 2, "pad.height": 1,
        "pad.width": 4, "groups": 1, "depthwise": "false", "output.bytes": 9600, "outputs": 1,
    }  # fmt: skip
    graph = make()
    assert {term: found(graph, term) for term in expected} == {k: str(v) for k, v in expected.items()}


def test_depthwise_filters_and_pools_agree():
    terms = ["filter.depth", "filter.count", "filter.multiplier", "groups"]
    for graph in (onnx_conv_network(), sg.load(conv_network())):
        for term, value in zip(terms, [16, 16, 1, 16]):
            assert sg.validate(graph, requiring(f"{term} == {value}", 'when: "depthwise"')).ok
            assert codes(sg.validate(graph, requiring(f"{term} < 0", 'when: "depthwise"')).errors) == [
                ("depthwise", "TARGET_LIMIT")
            ]
        assert [found(graph, term, "max_pool") for term in ("kernel", "stride", "pad")] == ["2", "2", "0"]
    assert found(tflite_conv(), "fused_activation") == "relu6"


def test_a_filter_that_two_ops_read_differently_is_still_limited():
    graph = graph_of(
        "g (float[1,2,9,9] x, float[4,2,9,9] w) => (float[] y) { a = Conv(x, w) y = ConvTranspose(a, w) }"
    )
    assert [node for node, _ in codes(sg.validate(graph, requiring("filter.height <= 7")).errors)] == [
        "a",
        "y",
    ]


@pytest.mark.parametrize(
    ("call", "spatial_only"),
    [
        ("GlobalAveragePool(p)", True),
        ("ReduceMean(p, spatial)", True),
        ("ReduceMean(p, channels)", False),
        ("ReduceMean(p)", False),
        ("Concat<axis = -1>(p, p)", True),
        ("Concat<axis = 1>(p, p)", False),
        ("Softmax(p)", True),
        ("Pad(p, around)", True),
        ("Pad(p, deeper)", False),
    ],
)
def test_axes_by_name_in_onnx(call, spatial_only):
    graph = graph_of(
        "g (float[1,2,4,4] x) => (float[] y) <int64[2] spatial = {2, -1}, int64[1] channels = {1}, "
        "int64[8] around = {0,0,1,1,0,0,1,0}, int64[8] deeper = {0,0,0,0,0,1,0,0}> "
        f"{{ p = MaxPool<kernel_shape = [1, 1]>(x) y = {call} }}"
    )
    report = sg.validate(graph, requiring("axis.name in ('height', 'width')"))
    assert (report.target.fits, report.ok) == (spatial_only, spatial_only)


@pytest.mark.parametrize(
    ("op", "operand", "names"),
    [
        ("MEAN", [1, 2], ("height", "width")),
        ("MEAN", [-1], ("depth",)),
        ("PAD", [[0, 0], [1, 0], [0, 0], [0, 2]], ("height", "depth")),
        ("SOFTMAX", None, ("depth",)),
    ],
)
def test_axes_by_name_in_tflite(op, operand, names):
    model = Model()
    window = dict.fromkeys(["stride_h", "stride_w", "filter_height", "filter_width"], 1)
    pooled = model.op("MAX_POOL_2D", [model.input("x", [1, 4, 4, 2])], "p", padding="VALID", **window)
    model.outputs = [model.op(op, [pooled, *([model.constant(operand)] if operand else [])], "y")]
    graph = sg.load(model.serialize())
    for name in ("count", "height", "width", "depth"):
        assert sg.validate(graph, requiring(f"axis.name != '{name}'")).ok == (name not in names)


MIXED = """g (float[1,1,4,6] x) => (float[] y) <float[1,1,4,6] zeros = {%s}> {
    c = Concat<axis = 3>(x, zeros)
    t = Transpose<perm = [0, 1, 3, 2]>(c)
    y = LeakyRelu<alpha = 0.1>(t)
}""" % ", ".join(["0"] * 24)  # noqa: UP031


@pytest.mark.parametrize(
    ("condition", "more", "blamed"),
    [
        ("tensor.shape[:-2] == 1", "", ""),
        ("tensor.shape[:-1] == 1", "", "c t y"),
        ("output.shape[-1] % 4 == 0 and 3 <= output.rank <= 4", "", ""),
        ("input.shape <= 6", "", "t y"),
        ("input[5].rank == 9", "", ""),
        ("inputs == 1", "", "c"),
        ("input[1].constant", "", ""),
        ("not input.constant", "", "c"),
        ("input.values == 0", 'when: "input.constant"', ""),
        ("input.values > 0", 'when: "input.constant"', "c"),
        ("attribute.alpha == 0.1", "", ""),
        ("attribute.alpha < 0.1", "", "y"),
        ("attribute.perm[0] == 0 and attribute.perm not in (4, 5)", "", ""),
        ("attribute.perm < 3", "", "t"),
        ("max(input.elements, 30) * 2 < output.elements + 20", "", "t y"),
        ("version >= 22", "when: \"framework == 'onnx'\" ops: ['Transpose', 'leaky_relu']", "t y"),
        ("version >= 22", "when: \"framework == 'tflite'\"", ""),
    ],
)
def test_conditions(condition, more, blamed):
    report = sg.validate(graph_of(MIXED), requiring(condition, more))
    assert (codes(report.errors), report.warnings) == (
        [(node, "TARGET_LIMIT") for node in blamed.split()],
        (),
    )


def test_a_violation_gives_the_value_and_the_limit():
    [errors] = sg.validate(
        onnx_conv_network(kernel=9), requiring("filter.height <= 7", 'name: "small"')
    ).errors
    [error] = errors.errors
    assert error.input == (1, "w", "9", "filter.height <= 7")
    assert (
        error.reason == "rule 'small' requires `filter.height <= 7`, but at input 1 'w', filter.height is 9"
    )


def test_ops_by_kind_group_framework_and_custom_name():
    graph = graph_of(
        "g (float[2] x) => (float[] y) { a = Relu(x) b = Neg(a) c = my.Op(b) d = Abs(x) y = Abs(d) }", my=1
    )
    target = (
        'custom_ops: "my.Op" group { name: "mine" ops: ["relu", "my.Op"] } allowed_ops: ["mine", "onnx:Neg"] '
    )
    report = sg.validate(graph, profile(target + 'allowed_ops: "tensorflow:Abs"'))
    assert codes(report.errors) == [("d", "TARGET_OP"), ("y", "TARGET_OP")]
    assert ("Abs", 2) in report.unsupported_ops
    report = sg.validate(graph, profile(target + "other_ops: SEVERITY_FALL_BACK"))
    assert report.ok and not report.target.fits and ("y", "TARGET_OP") in codes(report.warnings)


DYNAMIC = """g (float[n,4,h,w] x, float[8,4,3,3] k) => (float[] y) {
    c = Conv<strides = [2, 2]>(x, k) y = Concat<axis = 3>(c, c) }"""


@pytest.mark.parametrize(
    ("condition", "more"),
    [
        ("output.height <= 5", ""),
        ("output.width % 4 == 0", ""),
        ("feature.count == 1", ""),
        ("output.elements <= 600", ""),
        ("feature.width <= 8", 'when: "feature.height > 6"'),
    ],
)
def test_conditions_on_the_inputs_say_exactly_which_sizes_fit(condition, more):
    graph, target = graph_of(DYNAMIC), requiring(condition, more)
    report = sg.validate(graph, target)
    assert report.ok and report.target.fits and report.target.conditions
    outcomes = set()
    for sizes in itertools.product([1, 2], [2, 5, 12, 13], [3, 8, 9, 17]):
        dims = dict(zip("nhw", sizes))
        allowed = all(evaluate(each, dims) for each in report.constraints)
        assert allowed == sg.validate(graph, target, dims=dims).ok, dims
        outcomes.add(allowed)
    assert outcomes == {True, False}


def test_a_limit_that_no_size_meets_is_an_error():
    report = sg.validate(graph_of(DYNAMIC), requiring("input[0].height <= 2", 'ops: "conv"'))
    assert codes(report.errors) == [("c", "TARGET_LIMIT")] and "no legal input size" in str(report.errors[0])


def test_what_may_fall_back_does_not_constrain_the_model():
    target = profile("""rule { require: "feature.count == 1" severity: SEVERITY_FALL_BACK }
                        rule { require: "feature.count <= 4" }""")
    report = sg.validate(graph_of(DYNAMIC), target)
    assert [each.expr for each in report.constraints if "n" in each.expr] == ["n <= 4"]
    assert [each.expr for each in report.target.conditions] == ["n == 1"]


def test_a_dynamic_size_is_blamed_once_where_it_arises():
    graph = graph_of("g (float[n] x) => (int64[] y) { a = Relu(x) b = NonZero(a) c = Neg(b) y = Neg(c) }")
    assert codes(sg.validate(graph, "static").errors) == [(each, "TARGET_DYNAMIC_SHAPE") for each in "gb"]
    report = sg.validate(graph, "static", dims={"n": 3})
    assert codes(report.errors) == [("b", "TARGET_DYNAMIC_SHAPE")]
    assert report.target.cut == sg.InfoDef.of(inputs={"x": {0: 3}}, outputs=["a"])
    assert sg.validate(sg.cut(graph, report.target.cut), "static").target.fits


def test_a_limit_on_a_size_from_data_is_proved_by_its_bound_or_left_open():
    graph = graph_of("g (float[9] x) => (int64[] y) { b = NonZero(x) y = Neg(b) }")
    assert sg.validate(graph, requiring("tensor.elements <= 9")).target.fits
    report = sg.validate(graph, requiring("output.elements <= 5"))
    assert (report.ok, report.target.fits, codes(report.warnings)) == (
        True,
        False,
        [("b", "TARGET_UNDECIDED")],
    )


def test_a_fault_in_the_model_has_no_follow_on_violations():
    graph = graph_of("g (float[2] x) => (float[] y) { a = Relu(x) b = Softmax<axis = 5>(a) y = Relu(b) }")
    report = sg.validate(graph, profile('rule { static_shapes: true require: "tensor.rank == 1" }'))
    assert (codes(report.errors), report.warnings) == ([("b", "BAD_AXIS")], ())
    assert report.target.cut.output == (("a",),)


def test_nested_graphs_and_functions_are_checked():
    graph = graph_of(
        """g (float[1,1,9,9] x, bool c) => (float[] y, float[] u, float[] v) <float[1,1,1,1] w = {1}> {
            a = Relu(x)
            y = If(c) <then_branch = t () => (float[] p) { [wide] p = Conv<strides = [3, 3]>(a, w) },
                       else_branch = e () => (float[] q) { q = Conv(a, w) }>
            u = local.f<step = [3, 3]>(a, w)
            v = local.f<step = [3, 3]>(a, w)
            z = local.f<step = [1, 1]>(x, w)
        }
        <domain: "local", opset_import: ["": 21]>
        f <step> (i, k) => (o) { [inner] o = Conv<strides: ints = @step>(i, k) }""",
        local=1,
    )
    rules = (
        'rule { require: "stride <= 2" require: "filter.constant" } allowed_ops: ["relu", "conv", "branch"]'
    )
    report = sg.validate(graph, profile(rules))
    blamed = [(*each.op.path, each.op.node_id) for each in report.errors]
    assert blamed[:2] == [("y", "then_branch", "wide"), ("u", "f", "inner")]
    assert {error.parameter.value for each in report.errors for error in each.errors} == {"3"}
    assert report.target.cut.output == (("a",),)
    whole = profile(rules + ' custom_ops: "local.f" allowed_ops: "local.f"')
    assert [each.op.node_id for each in sg.validate(graph, whole).errors] == ["wide"]


def test_constants_fold_only_where_the_profile_says_so():
    graph = graph_of("""g (float[2,3] x) => (float[] y) {
        k = Constant<value = float[3] {1, 2, 3}>() n = Neg(k) a = Add(x, n) s = Shape(a) y = Reshape(a, s) }""")
    allowed = 'allowed_ops: ["add", "reshape"]'
    assert codes(sg.validate(graph, profile(allowed)).errors) == [("n", "TARGET_OP"), ("s", "TARGET_OP")]
    assert sg.validate(graph, profile(f"{allowed} folds_constants: true")).target.fits


def test_the_cut_keeps_every_branch_that_fits():
    graph = graph_of("""g (float[2] x, float[2] z) => (float[] y, float[] side) {
        a = Relu(x) b = Exp(a) c = Relu(b) d = Relu(a) side = Relu(d) e = Exp(z) y = Sum(c, d, e) }""")
    target = profile('allowed_ops: "relu"')
    fit = sg.validate(graph, target).target
    assert (fit.leading_nodes, fit.total_nodes) == (3, 7)
    assert fit.cut == sg.InfoDef.of(inputs=["x"], outputs=["a", "d", "side"])
    assert sg.validate(sg.cut(graph, fit.cut), target).target[2:5] == (True, (), None)


def test_the_cut_of_a_quantized_model_ends_on_a_quantized_tensor():
    target = sg.load_target("example-int8-npu")
    target = target.replace(allowed_ops=["conv", "relu", "quantize", "dequantize"])
    for graph in (onnx_conv_network(dtype="int8"), sg.load(conv_network(dtype="int8"))):
        cut = sg.validate(graph, target).target.cut
        assert cut.output == (("depthwise",),)
        assert sg.validate(sg.cut(graph, cut), target).target.fits


def test_the_cap_on_constants_is_blamed_where_it_is_passed():
    graph = onnx_conv_network()
    first, total = 16 * 3 * 9 * 4, 16 * 4 * 9 * 4
    assert sg.validate(graph, TargetProfile(max_constant_bytes=total)).target.fits
    report = sg.validate(graph, TargetProfile(max_constant_bytes=first))
    assert codes(report.errors) == [("depthwise", "TARGET_LIMIT")] and f"{total:,}" in str(report.errors[0])
    assert report.target.cut.output == (("relu",),)


def test_a_condition_over_too_many_cases_is_refused():
    graph = graph_of(f"g (float[1] x) => (float[] y) {{ y = Sum({', '.join(['x'] * 400)}) }}")
    with pytest.raises(sg.LimitError, match="cases"):
        sg.validate(graph, requiring("input.rank == tensor.rank"))


def test_large_weights_are_not_read_however_the_model_came():
    report = sg.validate(onnx_conv_network(kernel=9), requiring("filter.values == 0"))
    assert (report.ok, codes(report.warnings)) == (True, [("conv", "TARGET_UNDECIDED")])
    assert sg.validate(onnx_conv_network(), requiring("filter.values == 0")).target.fits


def test_the_cut_pins_a_size_that_only_the_rest_of_the_model_forces():
    graph = graph_of("g (float[n] x, float[3] w) => (float[] y) { a = Relu(x) y = MatMul(a, w) }")
    target = profile('allowed_ops: "relu" rule { static_shapes: true }')
    assert sg.validate(graph, target).target.cut == sg.InfoDef.of(inputs={"x": {0: 3}}, outputs=["a"])


def test_a_call_that_repeats_one_that_does_not_fit_stays_out_of_the_cut():
    header = '<domain: "local", opset_import: ["": 21, "local": 1]>'
    graph = graph_of(
        f"""g (float[2] x) => (float[] u, float[] v) {{ a = Relu(x) u = local.f(a) v = local.outer(a) }}
        {header} f (i) => (o) {{ o = Exp(i) }}
        {header} outer (i) => (o) {{ o = local.f(i) }}""",
        local=1,
    )
    assert sg.validate(graph, profile('allowed_ops: "relu"')).target.cut.output == (("a",),)
