import numpy as np
import onnx
import pytest
from onnx import helper
from onnx.reference import ReferenceEvaluator

import schemagraph as sg
from schemagraph.ir.errors import Framework
from schemagraph.ops.dialect import dialect
from tests.ops.onnx.nodes import lines_of, one_node
from tests.ops.onnx.oracle import assert_same_verdicts, sizes_of
from tests.support import assert_agrees, assert_matches_runtime, codes, run_all


@pytest.mark.parametrize("line", lines_of("valid_nodes.txt"), ids=lambda line: line[:50])
def test_a_node_has_the_runtimes_shapes_and_accepts_the_same_sizes(line):
    model = one_node(line)
    assert_matches_runtime(model, sizes_of(model, n=2, h=12, w=8))
    assert_same_verdicts(
        model,
        [sizes_of(model, n=1, h=1, w=1), sizes_of(model, n=3, h=13, w=3), sizes_of(model, n=1, h=4, w=1)],
    )


NEWER_THAN_THE_RUNTIME = [
    "BitCast<to=6>(float[n,h]) @26",
    "CausalConvWithState<dilation=2>(float[n,3,h], float[3,1,4], float[3]) -> 2 @29",
    'DequantizePacked<format="gguf:q8_0",shape=[2,32],output_dtype=10>(uint8[68]) @29',
    "GeGLU(float[n,h], float[n,h]) @29",
    "Gemm<transA=1>(float[n,4,h], float[4,5], float[5]) @29",
    "GroupedMatMul<transB=1>(float[h,4], float[3,5,4], int64[h,2], float[3,5]) @29",
    'LinearAttention<q_num_heads=2,kv_num_heads=2,v_num_heads=4,update_rule="linear">(float[n,h,8], float[n,h,8], float[n,h,12]) -> 3 @29',
    "LogCumSumExp<axis=1>(float[n,h]) @29",
    "Pack<bits=3>(uint8[n,h]) @29",
    "Pack<radix=3,group_size=5,output_type=12,axis=0>(uint8[h,n]) @29",
    "Unpack<bits=3>(uint8[n,2], int64{5}) @29",
    "LSTM<hidden_size=2,layout=1>(float[n,h,3], float[1,8,3], float[1,8,2]) -> 2",
    "SwiGLU(float[n,h], float[n,h]) @28",
    "DFT<onesided=1,inverse=1>(float[n,h,2])",
    "ai.onnx.preview.FlexAttention(float[n,4,h,8], float[n,2,w,8], float[n,2,w,6])",
    "ai.onnx.preview.training.Adagrad(double{0.1}, int64{1}, double[h], double[h], double[h]) -> 2",
]


@pytest.mark.parametrize("line", NEWER_THAN_THE_RUNTIME, ids=lambda line: line[:30])
def test_a_node_that_onnxruntime_lacks_has_the_reference_implementations_shapes(line):
    model, sizes, feeds = one_node(line), {"n": 2, "h": 23, "w": 8}, {}
    for info in model.graph.input:
        kind = info.type.tensor_type
        shape = [sizes.get(dim.dim_param, dim.dim_value) for dim in kind.shape.dim]
        feeds[info.name] = np.zeros(shape, helper.tensor_dtype_to_np_dtype(kind.elem_type))
    names = list(model.graph.node[0].output)
    result = sg.infer_shapes(sg.load(model.SerializeToString()))
    assert not result.errors
    assert codes(result.warnings) == [("y0", sg.Code.RUNTIME_DIFFERS)] * ("layout=1" in line)
    for name, array in zip(names, ReferenceEvaluator(model).run(names, feeds), strict=True):
        assert_agrees(result.tensors[name], array, sizes, exact=True)


@pytest.mark.parametrize(
    ("line", "shapes"),
    [
        ("NonZero(float[n,h])", [(2, "?")]),
        ("Unique<axis=1>(float[n,h]) -> 4", [("n", "?"), ("?",), ("h",), ("?",)]),
        ("Compress(float[n,h], bool[n])", [("?",)]),
        ("NonMaxSuppression(float[n,h,4], float[n,3,h], int64[1]{2})", [("?", 3)]),
        ("StringSplit(string[n,h]) -> 2", [("n", "h", "?"), ("n", "h")]),
    ],
)
def test_a_size_that_depends_on_data_is_a_new_symbol(line, shapes):
    model = one_node(line)
    result = assert_matches_runtime(model, {"n": 2, "h": 5}, exact=False)
    for name, shape in zip(model.graph.node[0].output, shapes, strict=True):
        dims = result.tensors[name].shape
        assert tuple("?" if isinstance(dim, str) and dim not in "nh" else dim for dim in dims) == shape


@pytest.mark.parametrize(
    ("line", "shape"),
    [
        ('MaxPool<kernel_shape=[2],strides=[2],auto_pad="VALID",ceil_mode=1>(float[1,1,7])', (1, 1, 4)),
        ('AveragePool<kernel_shape=[2],dilations=[2],auto_pad="SAME_UPPER">(float[1,1,7])', (1, 1, None)),
        ('ConvTranspose<strides=[2],auto_pad="SAME_UPPER">(float[1,1,7], float[1,1,1])', (1, 1, 13)),
        ("Slice(float[5], int64[1]{3}, int64[1]{2147483647}, int64[1]{0}, int64[1]{-1})", (4,)),
        ("NonZero(float{1})", (1, 1)),
        (
            'Resize<axes=[0,-1],keep_aspect_ratio_policy="not_larger">(float[4,4], _, _, int64[2]{8,8})',
            (8, 4),
        ),
        (
            'Resize<coordinate_transformation_mode="tf_crop_and_resize">(float[4,4], float[4]{0,0,0.5,1}, float[2]{2,2})',
            (8, 8),
        ),
    ],
)
def test_a_size_on_which_the_specification_and_the_runtime_differ_gets_a_warning(line, shape):
    result = assert_matches_runtime(one_node(line), exact=False)
    assert result.tensors["y0"].shape == shape
    assert codes(result.warnings) == [("y0", sg.Code.RUNTIME_DIFFERS)]


@pytest.mark.parametrize(
    "line",
    [
        'MaxPool<kernel_shape=[2],strides=[2],auto_pad="VALID",ceil_mode=1>(float[1,1,8])',
        'MaxPool<kernel_shape=[2],auto_pad="VALID",ceil_mode=1>(float[1,1,n])',
        'ConvTranspose<strides=[2],auto_pad="SAME_UPPER">(float[1,1,n], float[1,1,2])',
        'Resize<axes=[-1],keep_aspect_ratio_policy="not_larger">(float[n,4], _, _, int64[1]{4})',
        'Resize<coordinate_transformation_mode="tf_crop_and_resize">(float[n,4], float[4]{0,0.5,1,1.5}, float[2]{2,2})',
        "Slice(float[0], int64[1]{3}, int64[1]{2147483647}, int64[1]{0}, int64[1]{-1})",
    ],
)
def test_a_size_that_they_agree_on_is_exact_and_has_no_warning(line):
    assert not assert_matches_runtime(
        one_node(line), {"n": 5} if "n]" in line or "[n" in line else {}
    ).warnings


def test_every_standard_op_has_a_rule():
    onnx_ops = dialect(Framework.ONNX)
    standard = {(schema.domain, schema.name) for schema in onnx.defs.get_all_schemas_with_history()}
    assert len(standard) > 200
    assert standard <= onnx_ops.rules.keys()


@pytest.mark.parametrize("line", lines_of("valid_nodes.txt"), ids=lambda line: line[:50])
def test_an_input_of_unknown_rank_is_no_fault(line):
    original = one_node(line).SerializeToString()
    for index in range(len(one_node(line).graph.input)):
        model = onnx.ModelProto.FromString(original)
        model.graph.input[index].type.tensor_type.ClearField("shape")
        result = sg.infer_shapes(sg.load(model.SerializeToString()))
        assert not result.errors and not result.warnings


@pytest.mark.parametrize(
    "line", [line for line in lines_of("valid_nodes.txt") if "{" in line], ids=lambda line: line[:50]
)
def test_a_constant_that_becomes_an_input_is_no_fault_and_misleads_nothing(line):
    original, sizes = one_node(line), {"n": 2, "h": 12, "w": 8}
    arrays = run_all(original, sizes)
    for index, constant in enumerate(original.graph.initializer):
        model = onnx.ModelProto.FromString(original.SerializeToString())
        model.graph.input.append(
            helper.make_tensor_value_info(constant.name, constant.data_type, constant.dims)
        )
        del model.graph.initializer[index]
        result = sg.infer_shapes(sg.load(model.SerializeToString()))
        assert not result.errors and not result.warnings
        for name, array in arrays.items():
            assert_agrees(result.tensors[name], array, sizes, exact=False)
