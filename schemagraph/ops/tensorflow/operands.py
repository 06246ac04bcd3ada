"""What ops require of single inputs, which the tables here name as TensorFlow's definitions do.

TensorFlow judges a node twice. On import, a shape function checks the shapes that the graph states. Then
the kernel checks the tensors themselves, and is sometimes more lenient. What only the shape function
requires is an error for a constant, whose shape it always knows, and a warning for any other input.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from typing import Any

from schemagraph.ops import Code, Dims, Op, TensorType
from schemagraph.symbolic import UNKNOWN, Dim, Truth, all_of, at_least, equal

Check = Callable[[Op, TensorType], object]


def require_on_import(op: Op, x: TensorType, truth: Truth, code: Code, message: str, *args: Any) -> None:
    """Require of `x` what the op's shape function does, and its kernel does not."""
    if op.decide(truth) is False:
        if x.values is not None or _is_constant(op, x):
            op.fail(code, message, *args)
        op.should(False, message + "; TensorFlow refuses that if the graph states the shape", *args)


def _is_constant(op: Op, x: TensorType) -> bool:
    """Inputs of one type are one object, so this asks of them all."""
    sources = op.context.connectivity().sources
    names = [name for name, given in zip(op.node.inputs, op.inputs) if given is x]
    return all(name in sources and sources[name].node.op == "Const" for name in names)


def has_shape(x: TensorType, shape: Dims) -> Truth:
    """True for a tensor of unknown rank, which may have any."""
    return x.shape is None or (len(x.shape) == len(shape) and all_of(map(equal, x.shape, shape)))


def expect_on_import(op: Op, x: TensorType, shape: Dims) -> None:
    """`op.expect`, for a shape that the kernel does not check."""
    message = "{} has shape {}, but must have shape {}"
    require_on_import(op, x, has_shape(x, shape), Code.SHAPE_MISMATCH, message, x, x.shape, shape)


def require_single(op: Op, *inputs: TensorType) -> None:
    """Require that each of `inputs` has one element, whatever its rank."""
    for x in inputs:
        message = "{} must have one element, but its shape is {}"
        op.require(has_shape(x, (1,) * len(x.shape or ())), Code.RANK_MISMATCH, message, x, x.shape)


def require_nonempty(op: Op, x: TensorType, axes: slice = slice(None)) -> None:
    """Require that `x` has at least one element along each of `axes`."""
    for dim in (x.shape or ())[axes]:
        op.require(at_least(dim, 1), Code.BAD_VALUE, "{} has shape {}, and may not be empty", x, x.shape)


def require_something_to_index(op: Op, indexed: Sequence[Dim], picks: Sequence[Dim]) -> None:
    """Whatever the indices are, none is in range of an empty axis. `picks` multiply to their number."""
    if 0 in indexed and op.decide(all_of(at_least(dim, 1) for dim in picks)):
        op.fail(Code.INDEX_OUT_OF_RANGE, "it has indices, but what they index has shape {}", indexed)


def should_match_channels(op: Op, x: TensorType, channels: Dim, *, is_fused: bool = False) -> None:
    """For a vector whose length the kernel does not check: it reads what it needs, even beyond the end.

    oneDNN's fused kernels also allow leading axes of size 1.
    """
    ones = [1] * (len(x.shape or ()) - 1) if is_fused else []
    length = op.expect(x, [*ones, UNKNOWN])[-1]
    op.should(equal(length, channels), "{} has {} values for {} channels", x, length, channels)


def _ranked(op: Op, x: TensorType, ranks: tuple[int, ...], on_import: bool = False) -> None:
    if x.shape is not None and len(x.shape) not in ranks:
        fault = "{} has rank {}, but must have rank {}", x, len(x.shape), " or ".join(map(str, ranks))
        if not on_import:
            op.fail(Code.RANK_MISMATCH, *fault)
        require_on_import(op, x, False, Code.RANK_MISMATCH, *fault)


_SCALARS = {
    "AdjustContrastv2 AdjustHue AdjustSaturation": "contrast_factor delta scale",
    "ArgMax ArgMin": "dimension",
    "Assert": "condition",
    "Bincount DenseBincount RaggedBincount SparseBincount TensorArrayV3 TensorListResize": "size",
    "BlockLSTM BlockLSTMV2": "seq_len_max",
    "Case StatelessCase": "branch_index",
    "CombinedNonMaxSuppression": "max_output_size_per_class max_total_size iou_threshold score_threshold",
    "EmptyTensorList TensorListReserve TensorListScatterV2": "max_num_elements num_elements",
    "EncodeWav": "sample_rate",
    "FakeQuantWithMinMaxVars QuantizedResizeBilinear": "min max",
    "GatherV2": "axis",
    "HistogramFixedWidth": "nbins",
    "ImageProjectiveTransformV3": "fill_value",
    "InTopKV2 NthElement TopKV2": "k n",
    "InitializeTableFromTextFileV2 ReadFile WriteFile": "filename contents",
    "LinSpace": "start stop num",
    "MatrixBandPart": "num_lower num_upper",
    "MatrixDiagV2 MatrixDiagV3": "num_rows num_cols padding_value",
    "MergeV2Checkpoints": "destination_prefix",
    "Multinomial StatelessMultinomial": "num_samples",
    """NonMaxSuppression NonMaxSuppressionV2 NonMaxSuppressionV3 NonMaxSuppressionV4 NonMaxSuppressionV5
    NonMaxSuppressionWithOverlaps""": """max_output_size iou_threshold overlap_threshold score_threshold
    soft_nms_sigma""",
    "OneHot": "depth on_value off_value",
    "PadV2": "constant_values",
    "PrintV2": "input",
    "QuantizeAndDequantizeV3": "num_bits",
    "QuantizeDownAndShrinkRange Requantize": "input_min input_max requested_output_min requested_output_max",
    "QuantizedAdd QuantizedMul": "min_x max_x min_y max_y",
    "QuantizedAvgPool QuantizedBiasAdd QuantizedConv2D QuantizedMaxPool": """min_input max_input min_bias
    max_bias min_filter max_filter""",
    "QuantizedConcat Split": "concat_dim split_dim",
    "QuantizedRelu QuantizedRelu6": "min_features max_features",
    "RandomUniformInt StatelessRandomUniformInt StatelessRandomUniformIntV2": "minval maxval",
    "RefSwitch Switch _SwitchN": "pred output_index",
    "RegexFullMatch RegexReplace": "pattern rewrite",
    "ShardedFilename ShardedFilespec": "basename shard num_shards",
    "SparseCrossV2": "sep",
    "SparseFillEmptyRows SparseToDense": "default_value",
    """SparseSegmentMeanWithNumSegments SparseSegmentSqrtNWithNumSegments SparseSegmentSumWithNumSegments
    UnsortedSegmentMax UnsortedSegmentMin UnsortedSegmentProd UnsortedSegmentSum""": "num_segments",
    """StatelessRandomNormalV2 StatelessRandomUniformFullIntV2 StatelessRandomUniformIntV2
    StatelessRandomUniformV2 StatelessTruncatedNormalV2""": "alg",
    "TensorArrayReadV3 TensorArrayWriteV3 TensorListSetItem": "index",
}
_VECTORS = {
    "BatchToSpaceND SpaceToBatchND": "block_shape",
    "BroadcastArgs": "s0 s1",
    "Conv2DBackpropInput Conv3DBackpropInputV2 DepthwiseConv2dNativeBackpropInput": "input_sizes",
    "FusedBatchNorm FusedBatchNormV2 FusedBatchNormV3": "mean variance",
    "InitializeTableV2": "keys values",
    "InvertPermutation": "x",
    "LSTMBlockCell": "wci wcf wco",
    "MergeV2Checkpoints": "checkpoint_prefixes",
    "ResourceStridedSliceAssign Slice StridedSlice TensorStridedSliceUpdate": "begin end strides size",
    "RestoreV2 SaveV2": "tensor_names shape_and_slices",
    "SparseReshape SparseToDense": "new_shape output_shape",
    "TensorArraySplitV3": "lengths",
    "XlaDynamicSlice": "size_indices",
    """BroadcastTo Empty ParameterizedTruncatedNormal RandomStandardNormal RandomUniform RandomUniformInt
    ScatterNd StatelessRandomNormal StatelessRandomNormalV2 StatelessRandomUniform
    StatelessRandomUniformFullInt StatelessRandomUniformFullIntV2 StatelessRandomUniformInt
    StatelessRandomUniformIntV2 StatelessRandomUniformV2 StatelessTruncatedNormal StatelessTruncatedNormalV2
    TruncatedNormal""": "shape",
}
_SCALARS_OR_VECTORS = {
    "MatrixDiagPartV2 MatrixDiagPartV3 MatrixDiagV2 MatrixDiagV3 MatrixSetDiagV2 MatrixSetDiagV3": "k",
    "DecodeCSV": "record_defaults",
    "MutableDenseHashTableV2": "empty_key",
    "ParameterizedTruncatedNormal": "means stdevs minvals maxvals",
    "ParseExampleV2": "serialized",
    "UnravelIndex": "indices",
}
_PAIRS = {
    "ScaleAndTranslate": "scale translation",
    """StatelessMultinomial StatelessRandomGetKeyCounter StatelessRandomGetKeyCounterAlg StatelessRandomNormal
    StatelessRandomUniform StatelessRandomUniformFullInt StatelessRandomUniformInt
    StatelessTruncatedNormal""": "seed",
}
_SINGLES = {
    "Fill": "value",
    "MatrixDiagPartV2 MatrixDiagPartV3": "padding_value",
    "ParseExample": "sparse_keys dense_keys",
    "QuantizedMatMul": "min_a max_a min_b max_b",
    "QuantizedReshape": "input_min input_max",
    "Restore RestoreSlice RestoreV2 Save SaveSlices SaveV2": "file_pattern filename prefix",
    "SparseCrossHashed": "num_buckets strong_hash",
}
_NONEMPTY = {
    "BatchNormWithGlobalNormalization": "m",
    "CTCBeamSearchDecoder CTCGreedyDecoder": "inputs",
    "Conv3D Conv3DBackpropInputV2": "filter",
    "EncodeJpeg": "image",
    "FusedPadConv2D FusedResizeAndPadConv2D MaxPoolWithArgmax QuantizedConv2D": "input filter",
    "InitializeTableV2": "keys",
    "LSTMBlockCell": "cs_prev",
    "QuantizedAdd QuantizedMul": "x y",
    "QuantizedBiasAdd": "bias",
    "QuantizedResizeBilinear": "images",
    "UnravelIndex": "indices",
}
_SCALARS_ON_IMPORT = {
    "Concat ConcatV2 SplitV": "concat_dim axis split_dim",
    "Fill": "value",
    "MatrixDiagPartV2 MatrixDiagPartV3": "padding_value",
    "QuantizedConcat": "input_mins input_maxes",
    "QuantizedMatMul": "min_a max_a min_b max_b",
    "QuantizedReshape RequantizationRange": "input_min input_max",
    "Range": "start limit delta",
    "Restore RestoreSlice RestoreV2": "file_pattern tensor_name shape_and_slice prefix",
    "Save SaveSlices SaveV2": "filename prefix",
}
_VECTORS_ON_IMPORT = {
    "Fill": "dims",
    "MaxPoolV2": "ksize strides",
    "QuantizedReshape Reshape": "shape",
    "RaggedGather RaggedTensorToSparse": "params_nested_splits rt_nested_splits",
    "Save SaveSlices": "tensor_names shapes_and_slices",
}
_SCALARS_OR_VECTORS_ON_IMPORT = {
    "All Any EuclideanNorm Max Mean Min Prod ReduceJoin Sum": "reduction_indices",
    """EmptyTensorList TensorListConcatV2 TensorListFromTensor TensorListGather TensorListGetItem
    TensorListReserve TensorListScatter TensorListScatterV2 TensorListSplit
    TensorListStack""": "element_shape",
}

_CHECKS: list[tuple[Mapping[str, str], Check]] = [
    (_SCALARS, partial(_ranked, ranks=(0,))),
    (_VECTORS, partial(_ranked, ranks=(1,))),
    (_SCALARS_OR_VECTORS, partial(_ranked, ranks=(0, 1))),
    (_PAIRS, lambda op, x: op.expect(x, [2])),
    (_SINGLES, require_single),
    (_NONEMPTY, require_nonempty),
    (_SCALARS_ON_IMPORT, partial(_ranked, ranks=(0,), on_import=True)),
    (_VECTORS_ON_IMPORT, partial(_ranked, ranks=(1,), on_import=True)),
    (_SCALARS_OR_VECTORS_ON_IMPORT, partial(_ranked, ranks=(0, 1), on_import=True)),
]


@cache
def operand_checks() -> Mapping[str, Mapping[str, list[Check]]]:
    """By op, and then by the name of an input. A row of a table may name inputs that only some ops have."""
    checks: dict[str, dict[str, list[Check]]] = {}
    for table, check in _CHECKS:
        for ops, names in table.items():
            for op in ops.split():
                for name in names.split():
                    checks.setdefault(op, {}).setdefault(name, []).append(check)
    return checks
