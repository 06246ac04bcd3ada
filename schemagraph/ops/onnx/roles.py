"""The roles of ONNX ops' tensors."""

from functools import partial

from schemagraph.ops import roles
from schemagraph.ops.roles import Uses, table


def _layout(uses: Uses) -> str:
    return "N*C" if uses.node.attribute("channels_last") else "NC*"


def conv(uses: Uses, weights: int = 1, bias: int | None = 2) -> None:
    groups = uses.node.attribute("group", 1)
    roles.convolution(uses, _layout(uses), "OI*", weights=weights, bias=bias, groups=groups)


def conv_transpose(uses: Uses, bias: int = 2) -> None:
    groups, shape = uses.node.attribute("group", 1), uses.input(1).shape
    is_depthwise = groups != 1 and shape and shape[0] == groups
    roles.convolution(uses, "NC*", "CM*" if is_depthwise else "IO*", bias=bias, groups=1)


def nhwc_conv(uses: Uses) -> None:
    roles.convolution(uses, "N*C", "O*I", bias=2, groups=uses.node.attribute("group", 1))


def feature_map(uses: Uses, bias: int | None = None) -> None:
    roles.feature_map(uses, _layout(uses), bias=bias)


def group_norm(uses: Uses) -> None:
    roles.feature_map(uses, "N*C" if uses.node.attribute("channels_last", 1) else "NC*", bias=2)


def transpose(uses: Uses) -> None:
    order = uses.node.attribute("perm", tuple(reversed(range(len(uses.input(0).shape or ())))))
    roles.transposed(uses, order if isinstance(order, tuple) else None)


ROLES = table(
    (conv, "Conv"),
    (partial(conv, bias=None), "ConvInteger"),
    (partial(conv, bias=3), "DeformConv"),
    (partial(conv, weights=3, bias=8), "QLinearConv"),
    (conv_transpose, "ConvTranspose"),
    (
        feature_map,
        """AveragePool DepthToSpace GlobalAveragePool GlobalLpPool GlobalMaxPool GridSample LRN LpPool MaxPool
        MaxRoiPool MaxUnpool RoiAlign SpaceToDepth""",
    ),
    (partial(feature_map, bias=2), "BatchNormalization GroupNormalization InstanceNormalization"),
    (partial(roles.through, bias=2), "LayerNormalization"),
    (roles.biased, "Gemm"),
    (
        roles.through,
        """Abs Acos Acosh Asin Asinh Atan Atanh BitwiseNot Cast CastLike Ceil Celu Clip Cos Cosh CumSum
        DequantizeLinear Dropout DynamicQuantizeLinear Elu Erf Exp Floor Gelu HardSigmoid HardSwish Hardmax
        Identity IsInf IsNaN LeakyRelu Log LogSoftmax LpNormalization MeanVarianceNormalization Mish Neg Not
        PRelu Pad QuantizeLinear RMSNormalization Reciprocal Relu Resize Round Selu Shrink Sigmoid Sign Sin
        Sinh Slice Softmax Softplus Softsign Sqrt Swish Tan Tanh ThresholdedRelu Tile Upsample""",
    ),
    (
        roles.broadcasting,
        """Add And BitShift BitwiseAnd BitwiseOr BitwiseXor Div Equal Greater GreaterOrEqual Less LessOrEqual
        Max Mean Min Mod Mul Or Pow Sub Sum Where Xor""",
    ),
    (
        roles.same_rank,
        """Expand ReduceL1 ReduceL2 ReduceLogSum ReduceLogSumExp ReduceMax ReduceMean ReduceMin ReduceProd
        ReduceSum ReduceSumSquare""",
    ),
    (roles.joined, "Concat"),
    (roles.parted, "Split"),
    (roles.reshaped, "Squeeze Unsqueeze"),
    (transpose, "Transpose"),
) | table(
    (conv, "FusedConv"),
    (partial(conv, weights=3, bias=8), "QLinearConv"),
    (partial(conv_transpose, bias=3), "ConvTransposeWithDynamicPads"),
    (nhwc_conv, "NhwcConv NhwcFusedConv"),
    (feature_map, "QLinearAveragePool QLinearGlobalAveragePool"),
    (partial(roles.feature_map, layout="N*C"), "NhwcMaxPool"),
    (group_norm, "GroupNorm"),
    (roles.biased, "FusedGemm"),
    (partial(roles.biased, bias=6), "QGemm"),
    (partial(roles.through, bias=1), "BiasGelu FastGelu"),
    (
        roles.through,
        "DequantizeLinear Gelu QLinearLeakyRelu QLinearSigmoid QLinearSoftmax QuantizeLinear QuickGelu",
    ),
    (partial(roles.broadcasting, operands=slice(0, 4, 3)), "QLinearAdd QLinearMul"),
    (partial(roles.joined, parts=slice(2, None, 3)), "QLinearConcat"),
    domain="com.microsoft",
)
