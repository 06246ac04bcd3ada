"""A profile's terms come from each node's view, so that they hold for every variant of an op."""

import pytest

import schemagraph as sg
from tests.ops.onnx.nodes import one_node
from tests.support import codes

IMAGE = "float[1,3,16,16]"
BYTES = "uint8[1,3,16,16], float{0.5}, uint8{0}"


def verdict(line, condition, *ops):
    profile = sg.TargetProfile(rule=[{"ops": ops, "require": [condition]}], custom_ops=["my.Op"])
    report = sg.validate(one_node(line).SerializeToString(), profile)
    found = [code for _, code in codes((*report.errors, *report.warnings)) if code.startswith("TARGET")]
    assert report.target.fits == (not found)
    return found[0] if found else "fits"


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        (f"LpPool<kernel_shape=[2,2],strides=[S,S]>({IMAGE})", "lp_pool"),
        ("ms.NhwcConv<strides=[S,S]>(float[1,16,16,3], float[4,2,2,3])", "conv"),
        ("ms.NhwcMaxPool<kernel_shape=[2,2],strides=[S,S]>(uint8[1,16,16,3])", "max_pool"),
        (f"ms.QLinearAveragePool<kernel_shape=[2,2],strides=[S,S]>({BYTES}, float{{0.5}}, uint8{{0}})", "average_pool"),
        (f"DeformConv<strides=[S,S]>({IMAGE}, float[4,3,1,1], float[1,2,h,w])", "DeformConv"),
        ("Conv<strides=[1,1,1,S]>(float[1,1,4,4,4,8], float[1,1,1,1,1,1])", "conv"),
    ],
)  # fmt: skip
def test_a_stride_limit_holds_for_every_op_with_a_window(line, kind):
    for ops in ((), (kind,)):
        assert verdict(line.replace("S,", "4,").replace("S]", "4]"), "stride <= 2", *ops) == "TARGET_LIMIT"
        assert verdict(line.replace("S,", "2,").replace("S]", "2]"), "stride <= 2", *ops) == "fits"


@pytest.mark.parametrize(
    "condition",
    ["stride <= 2", "axis != 0", "groups == 1", "not depthwise", "filter.height <= 7", "fused_activation == 'none'"],
)  # fmt: skip
@pytest.mark.parametrize("line", [f"my.Op({IMAGE}) @1", "Conv(float[], float[])"])
def test_a_limit_on_a_node_that_is_not_decoded_is_undecided(line, condition):
    assert verdict(line, condition) == "TARGET_UNDECIDED"


def test_a_limit_on_an_op_with_a_window_and_no_view_is_undecided():
    line = "MaxUnpool<kernel_shape=[2,2],strides=[4,4]>(float[1,1,2,2], int64[1,1,2,2])"
    assert verdict(line, "stride <= 2") == "TARGET_UNDECIDED"
    assert verdict(line, "feature.depth == 1") == "fits"


@pytest.mark.parametrize("line", [f"Relu({IMAGE})", f"Shape({IMAGE})", "RandomNormal<shape=[2]>()"])
def test_a_limit_says_nothing_of_an_op_that_is_known_to_lack_its_term(line):
    assert verdict(line, "stride <= 2 and filter.height <= 7") == "fits"


def test_a_ceil_mode_counts_as_padding():
    line = f"MaxPool<kernel_shape=[3,3],strides=[2,2],ceil_mode=1>({IMAGE})"
    assert (verdict(line, "pad == 0"), verdict(line, "pad <= 1")) == ("TARGET_LIMIT", "fits")


def test_a_fused_activation_has_one_name_in_every_framework():
    line = f'ms.FusedConv<activation="Clip",activation_params=[0.0,6.0]>({IMAGE}, float[4,3,1,1])'
    assert verdict(line, "fused_activation == 'relu6'") == "fits"
