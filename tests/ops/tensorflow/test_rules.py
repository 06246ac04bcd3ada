"""Each rule on one small node. tests/recorded/ compares many more with what TensorFlow did."""

import random

import numpy as np
import pytest

from schemagraph import Code
from schemagraph.ops.tensorflow.definitions import definition
from schemagraph.ops.tensorflow.operands import operand_checks
from tests.support import codes, evaluate
from tests.tensorflow_support import Net

N, H, W = 4, 12, 18
SIZES = {"n": N, "h": H, "w": W}
ONES, HALVING = [1, 1, 1, 1], [1, 2, 2, 1]
SAME = {"strides": ONES, "padding": "SAME"}
PADS = [[0, 0], [1, 2], [0, 3], [0, 0]]
RANGES = 0.0, 1.0


def first(net, x):
    return net.Transpose(x, [0, 3, 1, 2])


def quantized(net, x):
    return net.QuantizeV2(x, *RANGES, T="quint8")[0]


def rows(net, x):
    return net.Reshape(x, [-1, 3])


def letterboxed(net, size):
    margins = net.Reshape(net.Pack(1, net.Sub(19, size)), [1, 2])
    return net.Pad(net.Range(0, size, 1), margins)


# Each gets `x`, of shape [n, h, w, 3].
SHAPES = [
    (lambda g, x: g.Conv2D(x, g.zeros(3, 5, 3, 8), strides=HALVING, padding="VALID"), (N, 5, 7, 8)),
    (lambda g, x: g.Conv2D(x, g.zeros(3, 3, 1, 6), dilations=HALVING, strides=ONES, padding="VALID"), (N, 8, 14, 6)),
    (lambda g, x: g.Conv2D(first(g, x), g.zeros(3, 3, 3, 8), data_format="NCHW", strides=[1, 1, 5, 4], padding="SAME"), (N, 8, 3, 5)),
    (lambda g, x: g.Conv2D(x, g.zeros(3, 3, 3, 8), strides=ONES, padding="EXPLICIT", explicit_paddings=np.ravel(PADS).tolist()), (N, 13, 19, 8)),
    (lambda g, x: g.DepthwiseConv2dNative(x, g.zeros(3, 3, 3, 2), **SAME), (N, H, W, 6)),
    (lambda g, x: g.Conv2DBackpropInput(g.Mul(g.Shape(x), HALVING), g.zeros(3, 3, 3, 3), x, strides=HALVING, padding="SAME"), (N, 24, 36, 3)),
    (lambda g, x: g._FusedMatMul(rows(g, x), g.zeros(3, 7), g.zeros(7), fused_ops=["BiasAdd"]), (N * H * W, 7)),
    (lambda g, x: g.MaxPool(x, ksize=[1, 3, 3, 1], strides=HALVING, padding="VALID"), (N, 5, 8, 3)),
    (lambda g, x: g.MaxPool(x, ksize=[1, 1, 1, 3], strides=[1, 1, 1, 3], padding="VALID"), (N, H, W, 1)),
    (lambda g, x: g.ExtractImagePatches(x, ksizes=HALVING, rates=ONES, **SAME), (N, H, W, 12)),
    (lambda g, x: g.FusedBatchNormV3(x, *[g.zeros(3)] * 4, is_training=False)[1], (3,)),
    (lambda g, x: g.SpaceToDepth(x, block_size=3), (N, 4, 6, 27)),
    (lambda g, x: g.SpaceToBatchND(x, [2, 4], [[0, 0], [1, 1]]), (32, 6, 5, 3)),
    (lambda g, x: g.BatchToSpaceND(x, [2], [[1, 2]]), (2, 21, W, 3)),
    (lambda g, x: g.MirrorPad(x, PADS, mode="REFLECT"), (N, 15, 21, 3)),
    (lambda g, x: g.Slice(x, [0, 2, 1, 0], [-1, 3, -1, 1]), (N, 3, 17, 1)),
    (lambda g, x: g.SplitV(x, [5, -1], 1, num_split=2)[1], (N, 7, W, 3)),
    (lambda g, x: g.Unpack(x, num=3, axis=-1)[2], (N, H, W)),
    (lambda g, x: g.Pack(x, x, axis=-2), (N, H, W, 2, 3)),
    (lambda g, x: g.ConcatV2(x, x, 2), (N, H, 36, 3)),
    (lambda g, x: g.Fill(g.ReverseV2(g.Shape(x), [0]), 1.0), (3, W, H, N)),
    (lambda g, x: g.Fill(g.TensorScatterUpdate(g.Shape(x), [[1]], [7]), 1.0), (N, 7, W, 3)),
    (lambda g, x: g.Fill(g.Pack(g.Prod(g.Shape(x), 0), g.Prod([], 0)), 1.0), (N * H * W * 3, 1)),
    (lambda g, x: g.Range(1, g.size(x, 1), 2), (6,)),
    (lambda g, x: g.Mean(x, [1, -2], keep_dims=True), (N, 1, 1, 3)),
    (lambda g, x: g.ArgMax(x, -1), (N, H, W)),
    (lambda g, x: g.GatherV2(x, [[0, 1]], 1), (N, 1, 2, W, 3)),
    (lambda g, x: g.TopKV2(x, 2)[1], (N, H, W, 2)),
    (lambda g, x: g.OneHot(g.Shape(x), g.size(x, 1), 1.0, 0.0), (4, H)),
    (lambda g, x: g.Einsum(x, g.zeros(3, 5), equation="...ab,bc->...ca"), (N, H, 5, W)),
    (lambda g, x: g.BatchMatMulV2(x, x, adj_y=True), (N, H, W, W)),
    (lambda g, x: g.ResizeBilinear(x, g.Pack(g.size(x, 2), 5)), (N, W, 5, 3)),
    (lambda g, x: g.Equal(x, g.zeros(4), incompatible_shape_error=False), ()),
    (lambda g, x: g.QuantizedMaxPool(quantized(g, x), *RANGES, ksize=HALVING, strides=HALVING, padding="SAME")[0], (N, 6, 9, 3)),
    (lambda g, x: g.MatrixDiagV3(x, 1, -1, -1, 0.0), (N, H, W, 4, 4)),
    (lambda g, x: g.RFFT(x, [3]), (N, H, W, 2)),
    (lambda g, x: g.ResourceGather(g.VarHandleOp(dtype="float32", shape=[9, 5]), [1, 2], dtype="float32"), (2, 5)),
    (lambda g, x: g.XlaDynamicUpdateSlice(x, g.XlaDynamicSlice(x, ONES, HALVING), ONES), (N, H, W, 3)),
    (lambda g, x: g.FusedPadConv2D(x, PADS, g.zeros(3, 3, 3, 8), mode="REFLECT", **SAME), (N, 15, 21, 8)),
    (lambda g, x: g.AudioSpectrogram(rows(g, x), window_size=100, stride=50), (3, 16, 65)),
    (lambda g, x: g.Mfcc(g.Sum(x, 3), 8000), (N, H, 13)),
    (lambda g, x: g.Svd(x)[1], (N, H, W, 3)),
    (lambda g, x: g.Qr(x, full_matrices=True)[0], (N, H, W, W)),
    (lambda g, x: g.NthElement(x, 2), (N, H, W)),
    (lambda g, x: g.CTCGreedyDecoder(g.Sum(x, 3), g.input(["h"], "int32"))[3], (H, 1)),
    (lambda g, x: g.GRUBlockCell(rows(g, x), rows(g, x), g.zeros(6, 6), g.zeros(6, 3), g.zeros(6), g.zeros(3))[3], (N * H * W, 3)),
    (lambda g, x: g.UnicodeDecode(g.AsString(x), input_encoding="UTF-8")[0], (N * H * W * 3 + 1,)),
    (lambda g, x: g.DenseBincount(g.input(["n", 2], "int32"), 6, g.zeros(0)), (N, 6)),
    (lambda g, x: g.RaggedTensorToTensor([-1, 5, -1], rows(g, x), 0.0, g.input(["h"], "int32"), row_partition_types=["ROW_SPLITS"]), (H - 1, 5, 3)),
    (lambda g, x: g.Fill(g.SparseReshape(g.input([9, 4], "int64"), g.Shape(x, out_type="int64"), g.Cast([-1, 6], DstT="int64"))[1], 0.0), (N * H * W // 2, 6)),
    # Sizes that are moved about before they are used.
    (lambda g, x: g.Fill(g.Cumprod(g.Shape(x), 0, exclusive=True, reverse=True), 0.0), (H * W * 3, W * 3, 3, 1)),
    (lambda g, x: g.Fill(g.Cumsum(g.Shape(x), 0), 0.0), (N, N + H, N + H + W, N + H + W + 3)),
    (lambda g, x: g.Fill(g.Roll(g.Shape(x), 1, 0), 0.0), (3, N, H, W)),
    (lambda g, x: g.Fill(g.GatherNd(g.Shape(x), g.Where([False, True, True, False])), 0.0), (H, W)),
    (lambda g, x: g.Fill(g.DynamicStitch([0, 1, 2, 3], [1], g.Shape(x), [1], N=2), 0.0), (N, 1, W, 3)),
    (lambda g, x: g.Fill(g.PadV2(g.Shape(x), [[1, 0]], 7), 0.0), (7, N, H, W, 3)),
    (lambda g, x: g.Transpose(x, g.TopKV2([1, 3, 0, 2], 4)[0]), (3, W, H, N)),
    # Sizes that depend on data, and then cancel or are clipped.
    (lambda g, x: letterboxed(g, g.Cast(g.Sum(x, [0, 1, 2, 3]), DstT="int32")), (20,)),
    (lambda g, x: g.Range(0, g.Minimum(6, g.Maximum(6, g.Max(g.input([9], "int32"), 0))), 1), (6,)),
]  # fmt: skip

FAULTS = [
    (lambda g, x: g.Relu(x, T="float16"), Code.DTYPE_MISMATCH),
    (lambda g, x: g.AddV2(x, 1), Code.DTYPE_MISMATCH),
    (lambda g, x: g.Softmax(g.Shape(x)), Code.DTYPE_MISMATCH),
    (lambda g, x: g.ReadVariableOp(g.VarHandleOp(dtype="float32", shape=[]), dtype="int32"), Code.DTYPE_MISMATCH),
    (lambda g, x: g.Pack(x, x, N=3), Code.INPUT_COUNT),
    (lambda g, x: g.MaxPool(x, **SAME), Code.MISSING_ATTRIBUTE),
    (lambda g, x: g.MaxPool(x, ksize=ONES, strides=ONES, padding="FULL"), Code.BAD_ATTRIBUTE),
    (lambda g, x: g.MaxPool(x, ksize=[2, 2], **SAME), Code.BAD_ATTRIBUTE),
    (lambda g, x: g.Conv2D(x, g.zeros(1, 1, 3, 8), strides=[2, 1, 1, 1], padding="SAME"), Code.BAD_ATTRIBUTE),
    (lambda g, x: g.SpaceToDepth(x, block_size=1), Code.BAD_ATTRIBUTE),
    (lambda g, x: g.Conv2D(x, g.zeros(1, 1, 4, 8), **SAME), Code.CHANNEL_MISMATCH),
    (lambda g, x: g.Conv2D(x, g.zeros(1, 1, 1, 8), **SAME), Code.CHANNEL_MISMATCH),
    (lambda g, x: g.Conv2D(x, g.zeros(1, 3, 8), **SAME), Code.RANK_MISMATCH),
    (lambda g, x: g.Conv2D(x, g.zeros(13, 1, 3, 8), strides=ONES, padding="VALID"), Code.WINDOW_TOO_LARGE),
    (lambda g, x: g.BiasAdd(x, g.zeros(4)), Code.BIAS_MISMATCH),
    (lambda g, x: g.Sum(x, [4]), Code.BAD_AXIS),
    (lambda g, x: g.Reshape(x, [5, -1]), Code.ELEMENT_COUNT),
    (lambda g, x: g.Mul(x, g.zeros(2)), Code.BROADCAST_MISMATCH),
    (lambda g, x: g.GatherV2(x, [-1], 3), Code.INDEX_OUT_OF_RANGE),
    (lambda g, x: g.Slice(x, [0, 0, 0, 2], [1, 1, 1, 2]), Code.INDEX_OUT_OF_RANGE),
    (lambda g, x: g.Pad(x, [[0, -1], *PADS[1:]]), Code.BAD_VALUE),
]  # fmt: skip


@pytest.mark.parametrize(("build", "expected"), SHAPES)
def test_shapes(build, expected):
    net = Net()
    y = build(net, net.input(["n", "h", "w", 3]))
    symbolic = net.infer()
    assert not symbolic.errors and not symbolic.warnings
    assert tuple(evaluate(dim, SIZES) for dim in symbolic.tensors[y].shape) == expected
    assert symbolic.tensors[y].dtype == net.dtypes[y]
    assert net.infer(dims=SIZES).tensors[y].shape == expected


@pytest.mark.parametrize(("build", "code"), FAULTS)
def test_a_fault_is_reported_once_at_its_node(build, code):
    net = Net()
    y = build(net, net.input([N, H, W, 3]))
    net.Identity(y)
    assert codes(net.infer().errors) == [(y.removesuffix(":0"), code)]


def test_an_unknown_attribute_is_a_warning():
    net = Net()
    net.Relu(net.input([2]), name="relu", alpha=1)
    result = net.infer()
    assert not result.errors
    assert codes(result.warnings) == [("relu", Code.UNKNOWN_ATTRIBUTE)]


def test_a_dtype_outlives_a_lost_shape():
    net = Net()
    y = net.ArgMax(net.input(None), 0)
    assert (net.infer().tensors[y].dtype, net.infer().tensors[y].shape) == ("int64", None)


def random_entry(draw):
    bound = [None, *range(-7, 8)]
    cut = slice(draw.choice(bound), draw.choice(bound), draw.choice([1, 2, 3, -1, -2]))
    return draw.choice([cut, cut, None, draw.randint(-2, 1)])


@pytest.mark.parametrize("seed", range(150))
def test_strided_slice_is_numpy_indexing(seed):
    draw = random.Random(seed)
    entries = [random_entry(draw) for _ in range(draw.randint(1, 3))]
    if draw.random() < 0.5:
        entries.insert(draw.randint(0, len(entries)), ...)
    cuts = [
        each if isinstance(each, slice) else slice(each if isinstance(each, int) else 0, 0, 1)
        for each in entries
    ]
    flags = {
        "begin_mask": [cut.start is None for cut in cuts],
        "end_mask": [cut.stop is None for cut in cuts],
        "ellipsis_mask": [each is ... for each in entries],
        "new_axis_mask": [each is None for each in entries],
        "shrink_axis_mask": [isinstance(each, int) for each in entries],
    }
    masks = {name: sum(flag << at for at, flag in enumerate(listed)) for name, listed in flags.items()}
    lists = ([getattr(cut, part) or 0 for cut in cuts] for part in ("start", "stop", "step"))
    net = Net()
    y = net.StridedSlice(net.input(["a", "b", 5]), *lists, **masks)
    shape = net.infer().tensors[y].shape
    for a, b in [(2, 9), (6, 2), (11, 4)]:
        assert (
            tuple(evaluate(dim, {"a": a, "b": b}) for dim in shape)
            == np.empty([a, b, 5])[tuple(entries)].shape
        )


def test_the_scratch_output_of_a_batch_norm_is_not_missed():
    net = Net()
    y, *_, scratch = net.FusedBatchNormV3(net.input(["n", 4, 4, 3]), *[net.zeros(3)] * 4, is_training=False)
    net.Relu(y)
    result = net.infer()
    assert result.tensors[scratch].shape is None and not result.unknowns


def test_what_only_the_import_checks_is_an_error_for_a_constant_alone():
    net = Net()
    net.Range([0], 5, 1, name="constant")
    net.Range(net.input([1], "int32"), 5, 1, name="fed")
    result = net.infer()
    assert codes(result.errors) == [("constant", Code.RANK_MISMATCH)]
    assert codes(result.warnings) == [("fed", Code.SPEC_VIOLATION)]


def test_only_the_variable_that_is_reshaped_loses_its_shape():
    net = Net()
    kept, reshaped, also_kept = (net.VariableV2(dtype="float32", shape=[3]) for _ in range(3))
    net.Assign(net.RefSwitch(reshaped, True)[1], net.Identity(kept), validate_shape=False)
    net.Assign(also_kept, net.zeros(3))
    assert [net.infer().tensors[each].shape for each in (kept, reshaped, also_kept)] == [(3,), None, (3,)]


def test_a_table_is_followed_into_a_function_and_is_otherwise_unknown():
    net = Net()
    table = net.MutableHashTableOfTensorsV2(key_dtype="int32", value_dtype="float32", value_shape=[2])
    find = net.function(
        "find", ["resource"], lambda g, handle: g.LookupTableFindV2(handle, [1, 2, 3], g.zeros(2))
    )
    found, lost = (
        net.StatefulPartitionedCall(handle, f=find, Tout=("float32",))
        for handle in (table, net.input([], "resource"))
    )
    assert (net.infer().tensors[found].shape, net.infer().tensors[lost].shape) == ((3, 2), None)


def test_the_operand_tables_name_real_inputs():
    for name, checks in operand_checks().items():
        assert checks.keys() & {each.name for each in definition(name).inputs}, name
