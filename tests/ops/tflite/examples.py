"""Chosen cases, with the shape of the first output or the code of the fault. The record holds them too."""

from tests.ops.tflite.case import Case, Tensor, f32, ints, ones, state
from tests.ops.tflite.cases import rnn_cell
from tests.tflite_models import Model

STEP = {"stride_h": 1, "stride_w": 1}
HALF = {"stride_h": 2, "stride_w": 2}

SHAPES = [
    (
        Case(
            "CONV_2D",
            f32(1, 9, 8, 4),
            ones(6, 3, 3, 2),
            ones(6),
            padding="VALID",
            dilation_h_factor=2,
            **HALF,
        ),
        (1, 3, 3, 6),
    ),
    (Case("DEPTHWISE_CONV_2D", f32(1, 9, 8, 2), ones(1, 3, 3, 6), ones(6), **HALF), (1, 5, 4, 6)),
    (Case("TRANSPOSE_CONV", [1, 7, 8, 5], ones(5, 3, 3, 2), f32(1, 4, 4, 2), **HALF), (1, 7, 8, 5)),
    (Case("FULLY_CONNECTED", f32(2, 3, 4), ones(5, 6), None), (4, 5)),
    (Case("FULLY_CONNECTED", f32(2, 3, 4), ones(5, 4), None, keep_num_dims=True), (2, 3, 5)),
    (Case("FULLY_CONNECTED", f32(2, 5), ones(3, 4)), (2, 3)),
    (Case("SPLIT", ints(1, "int64"), f32(2, 6), num_splits=2, gives=["float32"] * 2), (2, 3)),
    (Case("RESHAPE", f32(1, 1), new_shape=[0]), ()),
    (Case("RESHAPE", f32(6), ints([[2, 3]]), new_shape=[3, 2]), (3, 2)),
    (Case("SELECT_V2", [True], 1.0, [[2.0]], gives=[f32(1)]), (1,)),
    (Case("SPACE_TO_BATCH_ND", f32(1, 5, 1), [2], [[0, -1]]), (2, 2, 1)),
    (Case("CONCATENATION", 1, 2), (2,)),
    (Case("MEAN", f32(2, 3, 4), [1, -2]), (2, 4)),
    (Case("STRIDED_SLICE", f32(9, 9), [5, 1], [3, 1], [2, 1], offset=True, shrink_axis_mask=2), (2,)),
    (Case("UNIDIRECTIONAL_SEQUENCE_RNN", f32(7, 2, 3), *rnn_cell(2, 3, 5), time_major=True), (7, 2, 5)),
    (
        Case(
            "LSTM",
            f32(2, 3),
            f32(2, 5),
            ones(20, 8),
            ones(20),
            f32(2, 5),
            kernel_type="BASIC",
            gives=["float32"] * 4,
        ),
        (2, 5),
    ),
    (Case("NON_MAX_SUPPRESSION_V4", f32(3, 4), f32(3), 9, 0.5, 0.5, gives=["int32"] * 2), (9,)),
    (Case("BITCAST", f32(3), gives=["uint8"]), (3, 4)),
]

FAULTS = [
    ("INPUT_COUNT", Case("ADD", f32(2))),
    ("INPUT_COUNT", Case("PACK", f32(2), values_count=2)),
    ("INPUT_COUNT", Case("LSTM", f32(2, 3), f32(2, 5))),
    ("OUTPUT_COUNT", Case("SPLIT", 0, f32(4), num_splits=2)),
    ("MISSING_INPUT", Case("CONV_2D", f32(1, 4, 4, 3), ones(2, 1, 1, 3), None, **STEP)),
    ("DTYPE_MISMATCH", Case("ADD", f32(2), [1, 2])),
    ("DTYPE_MISMATCH", Case("GATHER", f32(2), [0.0])),
    ("DTYPE_MISMATCH", Case("CONV_2D", Tensor((1, 4, 4, 3), "int8"), ones(2, 1, 1, 3), ones(2), **STEP)),
    ("OUTPUT_TYPE_MISMATCH", Case("TANH", f32(2), gives=["int32"])),
    ("BAD_ATTRIBUTE", Case("CONV_2D", f32(1, 4, 4, 3), ones(2, 1, 1, 3), ones(2))),
    ("BAD_ATTRIBUTE", Case("CONV_2D", f32(1, 4, 4, 3), ones(2, 1, 1, 3), ones(2), padding=7, **STEP)),
    (
        "BAD_ATTRIBUTE",
        Case("RESIZE_BILINEAR", f32(1, 4, 4, 3), [2, 2], align_corners=1, half_pixel_centers=1),
    ),
    ("RANK_MISMATCH", Case("CONV_2D", f32(4, 4, 3), ones(2, 1, 1, 3), ones(2), **STEP)),
    ("RANK_MISMATCH", Case("RANGE", [0], 4, 1)),
    ("BAD_AXIS", Case("SUM", f32(2, 3), [2])),
    ("CHANNEL_MISMATCH", Case("CONV_2D", f32(1, 4, 4, 3), ones(2, 1, 1, 4), ones(2), **STEP)),
    ("CHANNEL_MISMATCH", Case("DEPTHWISE_CONV_2D", f32(1, 4, 4, 3), ones(1, 1, 1, 4), ones(4), **STEP)),
    ("CHANNEL_MISMATCH", Case("FULLY_CONNECTED", f32(2, 5), ones(3, 4), keep_num_dims=True)),
    ("BIAS_MISMATCH", Case("FULLY_CONNECTED", f32(2, 4), ones(3, 4), ones(4))),
    ("ELEMENT_COUNT", Case("RESHAPE", f32(6), [4, -1])),
    ("BROADCAST_MISMATCH", Case("MUL", f32(2), f32(3))),
    (
        "WINDOW_TOO_LARGE",
        Case("CONV_2D", f32(1, 2, 2, 1), ones(1, 3, 3, 1), ones(1), padding="VALID", **STEP),
    ),
    ("SHAPE_MISMATCH", Case("TRANSPOSE_CONV", [1, 9, 8, 5], ones(5, 3, 3, 2), f32(1, 4, 4, 2), **HALF)),
    ("SHAPE_MISMATCH", Case("RNN", f32(2, 3), *rnn_cell(2, 3, 5)[:3], state(1, 5))),
    ("INDEX_OUT_OF_RANGE", Case("GATHER", f32(2), [-1])),
    ("BAD_VALUE", Case("FLOOR_MOD", [4], [0])),
    ("BAD_VALUE", Case("MIRROR_PAD", f32(2), [[2, 0]])),
]


FILES = []
"""Functions that build models which no one op describes. Each has one output, `y`."""


def file(finish):
    """`finish` is given a model and its input, and gives the output."""

    def build():
        model = Model()
        model.outputs = [finish(model, model.input("x", [2]))]
        return model

    FILES.append(build)
    return build


@file
def unwritten_operand(model, x):
    return model.op("ADD", [x, model.tensor("unwritten", [2])], "y")


@file
def unwritten_operand_that_is_ignored(model, x):
    return model.op("RESHAPE", [x, model.tensor("unwritten", [], "int32")], "y", new_shape=[1, 2])


@file
def short_buffer(model, x):
    return model.op("ADD", [x, model.tensor("short", [2], data=bytes(4))], "y")


@file
def long_buffer(model, x):
    return model.op("ADD", [x, model.tensor("long", [2], data=bytes(12))], "y")


@file
def unused_tensor_of_negative_size(model, x):
    model.tensors[model.tensor("unused")][0] = ints([-1])
    return model.op("ABS", [x], "y")


@file
def inner_tensor_of_negative_size(model, x):
    model.tensors[inner := model.op("ABS", [x])][0] = ints([-1])
    return model.op("ABS", [inner], "y")


@file
def unused_tensor_with_too_many_bytes(model, x):
    model.tensor("unused", [2**31 - 1] * 3)
    return model.op("ABS", [x], "y")


@file
def unused_tensor_with_too_many_scales(model, x):
    model.tensor("unused", [2], "int8", quantization=([1, 2, 3], [0, 0, 0], 0))
    return model.op("ABS", [x], "y")


@file
def inner_dtype_that_is_refused(model, x):
    return model.op("NEG", [model.op("ABS", [x], dtype="int32")], "y", dtype="float32")


@file
def inner_dtype_that_is_replaced(model, x):
    return model.op("ABS", [model.op("NEG", [x], dtype="int32")], "y", dtype="float32")


@file
def wrong_scale_in_a_branch_that_is_not_taken(model, x):
    taken, other = model.subgraph("taken"), model.subgraph("other")
    taken.outputs = [taken.op("ABS", [taken.input("x", [2])])]
    scaled = {"dtype": "int8", "quantization": ([0.5], [0], 0)}
    scores = other.op("SOFTMAX", [other.op("QUANTIZE", [other.input("x", [2])], **scaled)], **scaled)
    other.outputs = [other.op("DEQUANTIZE", [scores], dtype="float32")]
    branches = {"then_subgraph_index": taken, "else_subgraph_index": other}
    return model.op("IF", [model.constant(True), x], "y", dtype="float32", **branches)
