"""The roles of TensorFlow ops' tensors."""

from functools import partial

from schemagraph.ops import roles
from schemagraph.ops.roles import Uses, table


def _layout(uses: Uses) -> str:
    channels_first = uses.node.attribute("data_format") in ("NCHW", "NCDHW", "CHANNELS_FIRST")
    return "NC*" if channels_first else "N*C"


def conv(uses: Uses, filter_layout: str = "*IO", x: int = 0, weights: int = 1) -> None:
    fused = uses.node.attribute("fused_ops")
    bias = 2 if isinstance(fused, tuple) and fused[:1] == ("BiasAdd",) else None
    roles.convolution(uses, _layout(uses), filter_layout, None, x, weights, bias)


def conv_transpose(uses: Uses) -> None:
    roles.convolution(uses, _layout(uses), "*OI", x=2, groups=1, bias=None)


def feature_map(uses: Uses, bias: int | None = None) -> None:
    roles.feature_map(uses, _layout(uses), bias=bias)


ROLES = table(
    (conv, "Conv Conv2D Conv3D QuantizedConv2D _FusedConv2D"),
    (partial(conv, weights=2), "FusedPadConv2D"),
    (partial(conv, weights=3), "FusedResizeAndPadConv2D"),
    (
        partial(conv, filter_layout="*CM"),
        "DepthwiseConv2dNative QuantizedDepthwiseConv2D _FusedDepthwiseConv2dNative",
    ),
    (partial(conv, filter_layout="*CM", x=2), "DepthwiseConv2dNativeBackpropInput"),
    (conv_transpose, "Conv2DBackpropInput Conv3DBackpropInputV2"),
    (
        feature_map,
        """AvgPool AvgPool3D CropAndResize DepthToSpace Dilation2D ExtractImagePatches FractionalAvgPool
        FractionalMaxPool LRN MaxPool MaxPool3D MaxPoolV2 MaxPoolWithArgmax QuantizedAvgPool QuantizedMaxPool
        ResizeArea ResizeBicubic ResizeBilinear ResizeNearestNeighbor SpaceToDepth""",
    ),
    (partial(feature_map, bias=2), "FusedBatchNorm FusedBatchNormV2 FusedBatchNormV3 _FusedBatchNormEx"),
    (partial(feature_map, bias=3), "BatchNormWithGlobalNormalization"),
    # Dense layers use these too, so they do not make their input a feature.
    (partial(roles.through, bias=1), "BiasAdd BiasAddV1 QuantizedBiasAdd"),
    (
        roles.through,
        """Abs Acos Acosh Asin Asinh Atan Atanh BatchToSpace BatchToSpaceND Cast Ceil CheckNumerics
        ClipByValue Cos Cosh Cumsum Dequantize Elu EnsureShape Enter Erf Erfc Exit Exp Expm1
        FakeQuantWithMinMaxArgs FakeQuantWithMinMaxVars FakeQuantWithMinMaxVarsPerChannel Floor Identity
        LeakyRelu Log Log1p LogSoftmax LogicalNot MirrorPad Neg Pad PadV2 PlaceholderWithDefault
        PreventGradient QuantizeAndDequantizeV2 QuantizeAndDequantizeV3 QuantizeAndDequantizeV4 QuantizeV2
        QuantizedRelu QuantizedRelu6 Reciprocal Relu Relu6 Requantize ReverseV2 Rint Roll Round Rsqrt Selu
        Sigmoid Sign Sin Sinh Slice Snapshot Softmax Softplus Softsign SpaceToBatch SpaceToBatchND Sqrt Square
        StopGradient Tan Tanh Tile""",
    ),
    (
        roles.broadcasting,
        """Add AddN AddV2 Atan2 Div DivNoNan Equal FloorDiv FloorMod Greater GreaterEqual Less LessEqual
        LogicalAnd LogicalOr Maximum Minimum Mod Mul MulNoNan NotEqual Pow RealDiv Select SelectV2
        SquaredDifference Sub""",
    ),
    (roles.same_rank, "BroadcastTo Max Mean Min Prod Sum"),
    (roles.strided_slice, "StridedSlice"),
    (partial(roles.joined, parts=slice(1, None)), "Concat"),
    (partial(roles.joined, parts=slice(-1)), "ConcatV2"),
    (roles.joined, "Merge"),
    (partial(roles.parted, x=1), "Split"),
    (roles.parted, "SplitV Switch"),
    (roles.paired, "IdentityN"),
    (roles.reshaped, "ExpandDims Squeeze"),
    (roles.transposed_by_input, "Transpose"),
)
