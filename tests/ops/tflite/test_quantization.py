"""How faults in scales are reported. tests/recorded has the runtime's verdict on each kind."""

import pytest

import schemagraph as sg
from tests.ops.tflite.case import Case, Tensor, ones
from tests.ops.tflite.examples import wrong_scale_in_a_branch_that_is_not_taken
from tests.support import codes


def int8(shape, scale=0.5, zero_point=0):
    return Tensor(shape, "int8", quantization=([scale], [zero_point], 0))


def convolution(bias_scale):
    weights = Tensor.of(ones(2, 1, 1, 3, dtype="int8"))._replace(quantization=([0.5], [0], 0))
    bias = Tensor.of(ones(2, dtype="int32"))._replace(quantization=([bias_scale], [0], 0))
    return Case("CONV_2D", int8((1, 4, 4, 3)), weights, bias, stride_h=1, stride_w=1, gives=[int8(None)])


def test_a_fault_names_both_tensors_and_keeps_the_shapes(tmp_path):
    graph = sg.load(Case("CONCATENATION", int8((4,)), int8((4,), 0.25), gives=[int8(None)]).serialize())
    sg.save(graph, tmp_path / "copy.sgpb")
    for each in (graph, tmp_path / "copy.sgpb"):
        [(_, _, [error])] = sg.validate(each).errors
        assert (error.code, error.input.index, error.input.name) == ("BAD_QUANTIZATION", 1, "x1")
        assert error.reason == (
            "input 1 'x1' has scale 0.25 and zero point 0, but output 0 'y0' has scale 0.5 and zero point 0, "
            "and the kernel does not rescale"
        )
    assert sg.infer_shapes(graph).tensors["y0"].shape == (8,)


@pytest.mark.parametrize(
    ("case", "is_suspect"),
    [
        (Case("RESHAPE", int8((4,)), [2, 2], gives=[int8(None)]), False),
        (Case("RESHAPE", int8((4,)), [2, 2], gives=[int8(None, 0.25)]), True),
        (convolution(0.25), False),
        (convolution(0.5), True),
    ],
)
def test_a_scale_that_the_kernel_ignores_is_a_warning(case, is_suspect):
    report = sg.validate(case.serialize())
    assert (report.errors, codes(report.warnings)) == ((), [("y0", "SPEC_VIOLATION")] * is_suspect)


def test_a_fault_in_a_subgraph_has_its_path():
    [(op, _, [error])] = sg.validate(wrong_scale_in_a_branch_that_is_not_taken().serialize()).errors
    assert (op.op, op.path, error.code) == ("SOFTMAX", ("other",), "BAD_QUANTIZATION")
