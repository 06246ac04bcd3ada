import pytest

import schemagraph as sg
from tests.ops.onnx.mutants import shapes_of, with_tensor
from tests.ops.onnx.nodes import lines_of, one_node
from tests.ops.onnx.oracle import sizes_of
from tests.ops.onnx.verdicts import inferred
from tests.support import assert_matches_runtime, codes

FAULTS = {
    "Conv(float[1,3,8,8], float[4,4,3,3])": (
        "CHANNEL_MISMATCH",
        "'x1' expects 4 channels, but input 0 'x0' has 3",
    ),
    "Conv<group=2>(float[1,4,8], float[3,2,3])": (
        "CHANNEL_MISMATCH",
        "3 filters, which do not divide into 2 groups",
    ),
    "Conv(float[1,3,8], float[4,3,3], float[5])": ("BIAS_MISMATCH", "has shape [5], but must have shape [4]"),
    "Conv(float[1,3,2], float[4,3,3])": ("WINDOW_TOO_LARGE", "a window of 3 does not fit a size of 2"),
    "Conv<strides=[0]>(float[1,3,8], float[4,3,3])": ("BAD_ATTRIBUTE", "'strides' is [0]"),
    "MaxPool<kernel_shape=[3]>(float[1,3,2])": ("WINDOW_TOO_LARGE", "a window of 3 does not fit a size of 2"),
    "MaxPool<kernel_shape=[2],pads=[2,0]>(float[1,3,8])": (
        "BAD_ATTRIBUTE",
        "less than the kernel's size of 2",
    ),
    "Gather(float[4], int64[2]{0,4})": ("INDEX_OUT_OF_RANGE", "from 0 to 4 into an axis of size 4"),
    "Softmax<axis=2>(float[2,3])": ("BAD_AXIS", "axis 2 is out of range for rank 2"),
    "Reshape(float[2,3], int64[2]{4,-1})": ("ELEMENT_COUNT", "do not fill [4, -1]"),
    "Add(float[2,3], float[2])": ("BROADCAST_MISMATCH", "shapes [2, 3] and [2] do not broadcast"),
    "Gemm(float[2,3,4], float[4,5])": ("RANK_MISMATCH", "has rank 3, but must have rank 2"),
    "Div(int64[2], int64{0})": ("BAD_VALUE", "an integer divisor of zero"),
    'Einsum<equation="ij->k">(float[2,3])': ("BAD_ATTRIBUTE", "a letter in its output that no input has"),
    "DepthToSpace<blocksize=2>(float[1,6,2,2])": (
        "SHAPE_MISMATCH",
        "a depth of 6, which is no multiple of 4",
    ),
    "BitCast<to=7>(float[2]) @26": ("BAD_ATTRIBUTE", "a type as wide as float32"),
    "Unpack<bits=3>(uint8[3], int64{5}) @29": ("ELEMENT_COUNT", "has 3 words, but 5 codes take 2"),
    "MatMul(float[n,3], float[n,3,4,n])": ("SHAPE_MISMATCH", "contracts 4 elements"),
}


@pytest.mark.parametrize("line", FAULTS)
def test_a_fault_has_its_code_and_says_what_was_found(line):
    code, reason = FAULTS[line]
    result = sg.infer_shapes(sg.load(one_node(line).SerializeToString()))
    assert codes(result.errors) == [("y0", code)]
    assert reason in result.errors[0].errors[0].reason


@pytest.mark.parametrize(
    "line",
    [
        "ReduceSum<keepdims=2>(float[2,3])",
        'ScatterND<reduction="sum">(float[2], int64[1,1], float[1])',
        "ml.LinearRegressor<coefficients=[1.0,2.0,3.0]>(float[2,2])",
    ],
)
def test_what_the_runtime_tolerates_is_a_warning(line):
    result = assert_matches_runtime(one_node(line))
    assert len(result.warnings) == 1


@pytest.mark.parametrize(
    "line",
    [
        "PRelu(float[2,1], float[3])",
        "LayerNormalization<stash_type=0>(float[2,4], float[4])",
        "Constant<value=int64[2]{1,2}>() @7",
        "Constant<value=1.5>()",
        "Resize(float[2,2], _, float[1,2]{2,2})",
        "ms.SkipLayerNormalization(float[3,2,4], float[2,2,4], float[4])",
        "Split(float[n,3]) -> 2",
    ],
)
def test_what_only_the_specification_forbids_is_a_warning_and_keeps_its_shapes(line):
    model = one_node(line)
    result = assert_matches_runtime(model, sizes_of(model, n=4))
    assert codes(result.warnings) == [("y0", sg.Code.SPEC_VIOLATION)]


WITHOUT_A_CPU_KERNEL = dict(line.split(" ! ") for line in lines_of("gpu_nodes.txt"))


@pytest.mark.parametrize("line", WITHOUT_A_CPU_KERNEL, ids=lambda line: line[:30])
def test_the_inputs_of_an_op_that_only_other_providers_run_are_checked(line):
    model = one_node(line)
    result = inferred(model)
    assert not result.errors and not result.warnings
    for name in WITHOUT_A_CPU_KERNEL[line].split():
        *leading, last = shapes_of(model)[name]
        assert inferred(with_tensor(model, name, shape=[*leading, last + 1])).errors, name


def test_an_op_that_onnxruntime_registers_in_the_default_domain_is_no_error():
    thresholds = "score_threshold=0.1,iou_threshold=0.5,max_output_boxes=3"
    codings = 'plugin_version="1",score_activation=0,box_coding=0,background_class=-1'
    result = inferred(one_node(f"EfficientNMS_TRT<{thresholds},{codings}>(float[1,5,4], float[1,5,2]) -> 4"))
    assert not result.errors
    assert codes(result.warnings) == [("y0", sg.Code.UNCHECKED_OP)]
