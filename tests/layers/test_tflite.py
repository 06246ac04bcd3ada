"""The TFLite nodes that must stay foreign. test_recorded_runs.py checks the others' values."""

import pytest

import schemagraph as sg
from tests.layers.running import foreign_ops
from tests.ops.tflite.case import Case, Tensor, f32, ones, state
from tests.ops.tflite.cases import generate

WINDOW = {"stride_h": 1, "stride_w": 1}
POOL = {"filter_height": 2, "filter_width": 2, **WINDOW}


def int8(shape, scale, zero_point=0):
    return Tensor(shape, "int8", quantization=([scale], [zero_point], 0))


def stored(*shape, dtype="int8", scales=(0.5,), axis=0):
    return Tensor.of(ones(*shape, dtype=dtype))._replace(quantization=(scales, [0] * len(scales), axis))


def layers_of(case):
    return sg.layers(sg.load(case.serialize()))


IMAGE = int8((1, 3, 3, 2), 0.5)

# Each makes a case from a parameter: the first keeps to what the kernel assumes, and the second does not.
ASSUMPTIONS = {
    "bias scale": (
        lambda scale: Case(
            "CONV_2D", IMAGE, stored(2, 1, 1, 2), stored(2, dtype="int32", scales=[scale]), **WINDOW
        ),
        0.25,
        0.3,
    ),
    "axis of the scales": (
        lambda axis: Case("FULLY_CONNECTED", IMAGE, stored(2, 2, scales=[0.5, 1], axis=axis), None),
        0,
        1,
    ),
    "a scale for each channel": (
        lambda scales: Case(
            "DEPTHWISE_CONV_2D", f32(1, 3, 3, 2), stored(1, 1, 1, 2, scales=scales, axis=3), ones(2), **WINDOW
        ),
        [0.5, 0.5],
        [0.5],
    ),
    "weights' width": (
        lambda dtype: Case("CONV_2D", f32(1, 3, 3, 2), ones(2, 1, 1, 2, dtype=dtype), ones(2), **WINDOW),
        "float32",
        "float16",
    ),
    "requantizing": (
        lambda scales: Case(
            "QUANTIZE", IMAGE._replace(quantization=(scales, [0] * len(scales), 3)), gives=["uint8"]
        ),
        [0.5],
        [0.5, 1],
    ),
    "padding": (lambda zero: Case("PAD", IMAGE, [[0, 1]] * 4, gives=[int8(None, 0.5, zero)]), 0, 3),
    "average": (lambda scale: Case("AVERAGE_POOL_2D", IMAGE, gives=[int8(None, scale)], **POOL), 0.5, 0.25),
    "softmax": (lambda zero: Case("SOFTMAX", IMAGE, gives=[int8(None, 1 / 256, zero)], beta=1.0), -128, 0),
    "negation": (lambda x: Case("NEG", x), f32(2), IMAGE),
    "activation": (
        lambda name: Case("FULLY_CONNECTED", f32(1, 2), stored(2, 2), None, fused_activation_function=name),
        "TANH",
        "SIGN_BIT",
    ),
    "whole rows": (lambda count: Case("FULLY_CONNECTED", f32(count), ones(3, 2), None), 4, 5),
    "scales in a body": (
        lambda scale: Case(
            "STABLEHLO_COMPOSITE",
            IMAGE,
            gives=[int8(None, 0.5)],
            name="custom.relu",
            decomposition_subgraph_index=Case("RELU", IMAGE, gives=[int8(None, scale)]),
        ),
        0.5,
        0.25,
    ),
}


@pytest.mark.parametrize("name", ASSUMPTIONS)
def test_a_node_is_foreign_where_its_kernel_departs_from_the_file(name):
    make, usual, unusual = ASSUMPTIONS[name]
    assert not foreign_ops(layers_of(make(usual)))
    assert foreign_ops(layers_of(make(unusual))) == [make(unusual).op]


@pytest.mark.parametrize(("scale", "quantized"), [(0.5, True), (0.25, False)])
def test_a_copy_works_on_real_numbers_only_if_every_scale_is_the_same(scale, quantized):
    [layer] = layers_of(Case("MAXIMUM", IMAGE, int8((2,), scale), gives=[int8(None, 0.5)])).layers
    assert layer.quantized is quantized


@pytest.mark.parametrize(
    "case", [generate("UNIDIRECTIONAL_SEQUENCE_LSTM", 0), generate("RNN", 0), Case("ADD", state(2), ones(2))]
)
def test_a_variable_is_no_constant(case):
    layers = layers_of(case)
    [layer] = layers.layers
    variables = {name for name, x in zip(layer.inputs, case.operands) if x and x.is_variable}
    assert layer.foreign
    assert variables
    assert variables.isdisjoint((*layers.constants, *layers.inputs))
    assert variables == set(layers.variables)
