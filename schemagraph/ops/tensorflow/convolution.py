"""Convolutions, pools and normalisations."""

from collections.abc import Sequence
from typing import Any

from schemagraph.ops import Code, GiveUp, Op, TensorType
from schemagraph.ops.inherited import pad, sizes_in
from schemagraph.ops.kernels.blocks import depth_to_space, divided, space_to_depth
from schemagraph.ops.kernels.features import Feature, require_grouped, slid, window
from schemagraph.ops.kernels.window import Window, require_channels
from schemagraph.ops.tensorflow.common import UNRANKED, shaped, tf_rule
from schemagraph.ops.tensorflow.images import resize
from schemagraph.ops.tensorflow.operands import require_nonempty, should_match_channels
from schemagraph.symbolic import Dim, product

_CHANNEL_VECTORS = {("BiasAdd",): 1, ("FusedBatchNorm",): 4}
"""How many inputs with a value for each channel the first fused op takes."""

_UNGROUPED = frozenset(
    {"Conv3DBackpropInputV2", "FusedPadConv2D", "FusedResizeAndPadConv2D", "QuantizedConv2D"}
)


def _channels_first(op: Op) -> bool:
    layout: str = op.get("data_format", "NHWC")
    if layout == "NCHW_VECT_C":
        raise GiveUp("the layout NCHW_VECT_C is not followed")
    return layout.startswith("NC")


def feature_of(op: Op, x: TensorType) -> Feature:
    """An input in the node's `data_format`."""
    channels_first = _channels_first(op)
    return Feature.of(op.shape(x, 5 if "3D" in op.name or "Volume" in op.name else 4), channels_first)


def _spatial(op: Op, name: str, like: Feature, given: Sequence[Any] | None = None) -> Sequence[Any]:
    """The spatial entries of a list that has one for each axis, and 1 for the batch and the channels."""
    rank = len(like.dims)
    listed = op.get(name, (1,) * rank) if given is None else given
    message = "{} is {}, but must have {} entries, with 1 for the batch and the channels"
    entries = Feature.of(listed, like.channels_first) if len(listed) == rank else None
    if not entries or entries.batch != 1 or entries.channels != 1:
        op.fail(Code.BAD_ATTRIBUTE, message, name, listed, rank, attribute=name if given is None else "")
    return entries.spatial


def window_of(op: Op, x: Feature, kernel: Sequence[Dim], strides: Sequence[int] | None = None) -> Window:
    """The window that a node's attributes describe."""
    dilations = _spatial(op, "dilations" if op.get("rates") is None else "rates", x)
    over = window(kernel, _spatial(op, "strides", x, strides), dilations, same=op["padding"] == "SAME")
    amounts, name = op.get("explicit_paddings", ()), "explicit_paddings"
    if op["padding"] != "EXPLICIT":
        op.require(not amounts, Code.BAD_ATTRIBUTE, "{} needs a padding of EXPLICIT", name, attribute=name)
        return over
    valid = len(amounts) == 2 * len(x.dims) and min(amounts) >= 0
    if valid:
        before, after = (Feature.of(amounts[side::2], x.channels_first) for side in (0, 1))
        valid = before.batch == before.channels == after.batch == after.channels == 0
    message = "{} must be two numbers of at least 0 for each axis, and 0 for the batch and the channels"
    op.require(valid, Code.BAD_ATTRIBUTE, message, name, attribute=name)
    return over._replace(pads=list(zip(before.spatial, after.spatial)))


@tf_rule("Conv2D Conv3D _FusedConv2D _FusedConv3D DepthwiseConv2dNative _FusedDepthwiseConv2dNative")
def conv(op: Op, x: TensorType, weights: TensorType, *fused: TensorType) -> TensorType:
    feature = feature_of(op, x)
    *kernel, depth, filters = op.shape(weights, len(feature.dims))
    if "Depthwise" in op.name:
        require_channels(op, x, feature.channels, weights, depth)
        filters = product([depth, filters])
    else:
        require_nonempty(op, weights, slice(-2, -1))
        if op.name in _UNGROUPED:
            require_channels(op, x, feature.channels, weights, depth)
        require_grouped(op, x, feature.channels, weights, depth, filters)
    for each in fused[: _CHANNEL_VECTORS.get(op["fused_ops"][:1], 0)] if fused else ():
        should_match_channels(op, each, filters, is_fused=True)
    return shaped(slid(op, feature, window_of(op, feature, kernel), filters))


@tf_rule("FusedPadConv2D FusedResizeAndPadConv2D", reads_values=True)
def pad_and_conv(op: Op, x: TensorType, *inputs: TensorType) -> TensorType:
    *size, paddings, weights = inputs
    if x.shape and len(x.shape) > 4 and not size:
        op.should(False, "{} has rank {}, and only its first 4 axes are read", x, len(x.shape))
        x = shaped(x.shape[:4])
    return conv(op, pad(op, resize(op, x, *size) if size else x, paddings, mirror=op["mode"]).result, weights)


@tf_rule("Conv2DBackpropInput Conv3DBackpropInputV2 DepthwiseConv2dNativeBackpropInput", reads_values=True)
def conv_transpose(op: Op, sizes: TensorType, weights: TensorType, x: TensorType) -> TensorType:
    """The result is of the given sizes, which a convolution must turn into the shape of `x`."""
    feature, dims = feature_of(op, x), sizes_in(op, sizes)
    if len(dims) == 2 and op.name == "Conv2DBackpropInput":
        dims = feature._replace(spatial=dims, channels=op.shape(weights, 4)[2]).dims
    op.require(
        len(dims) == len(feature.dims), Code.SHAPE_MISMATCH, "{} must have a size for each axis", sizes
    )
    convolved = feature_of(op, conv(op, shaped(dims), weights))
    require_channels(op, x, feature.channels, weights, convolved.channels)
    batch = op.expect(x, convolved.dims)[0]
    return shaped([batch, *dims[1:]])


@tf_rule("Dilation2D")
def dilation(op: Op, x: TensorType, weights: TensorType) -> TensorType:
    feature, (*kernel, depth) = feature_of(op, x), op.shape(weights, 3)
    require_channels(op, x, feature.channels, weights, depth)
    return shaped(slid(op, feature, window_of(op, feature, kernel)))


@tf_rule("AvgPool AvgPool3D MaxPool MaxPool3D MaxPoolWithArgmax")
def pool(op: Op, x: TensorType) -> list[TensorType]:
    return [_pooled(op, x, op["ksize"], op["strides"])] * 2


@tf_rule("MaxPoolV2", reads_values=True)
def pool_by_inputs(op: Op, x: TensorType, kernel: TensorType, strides: TensorType) -> TensorType:
    return _pooled(op, x, op.numbers_in(kernel), op.numbers_in(strides))


def _pooled(op: Op, x: TensorType, kernel: Sequence[int], strides: Sequence[int]) -> TensorType:
    feature = feature_of(op, x)
    if op.name in ("MaxPool", "MaxPoolV2") and len(kernel) == 4:
        depth = Feature.of(kernel, feature.channels_first).channels
        alone = feature._replace(batch=1, spatial=(1, 1), channels=depth).dims
        if (
            isinstance(depth, int) and depth > 1 and tuple(kernel) == tuple(strides) == alone
        ):  # Across channels.
            return shaped(feature._replace(channels=divided(op, x, "depth", feature.channels, depth)).dims)
    return shaped(slid(op, feature, window_of(op, feature, _spatial(op, "ksize", feature, kernel), strides)))


@tf_rule("ExtractImagePatches ExtractVolumePatches")
def patches(op: Op, x: TensorType) -> TensorType:
    feature = feature_of(op, x)
    kernel = _spatial(op, "ksizes", feature)
    return shaped(slid(op, feature, window_of(op, feature, kernel), feature.channels * product(kernel)))


@tf_rule("DepthToSpace SpaceToDepth")
def trade_blocks(op: Op, x: TensorType) -> TensorType:
    feature = feature_of(op, x)
    (height, width), trade = feature.spatial, depth_to_space if op.name == "DepthToSpace" else space_to_depth
    *spatial, depth = trade(op, x, op["block_size"], height=height, width=width, depth=feature.channels)
    return shaped(feature._replace(spatial=spatial, channels=depth).dims)


@tf_rule("BiasAdd BiasAddV1")
def bias_add(op: Op, x: TensorType, bias: TensorType) -> TensorType:
    feature = Feature.of(op.shape(x, at_least=2), _channels_first(op))
    [channels] = op.expect(bias, [feature.channels], Code.BIAS_MISMATCH)
    return shaped(feature._replace(channels=channels).dims)


@tf_rule("FusedBatchNorm FusedBatchNormV2 FusedBatchNormV3 _FusedBatchNormEx")
def batch_norm(op: Op, x: TensorType, *parameters: TensorType) -> list[TensorType]:
    """The last output is scratch space: a scalar, or with oneDNN a vector, or whatever cuDNN asks for."""
    layout = op["data_format"]
    rank = len(x.shape) if x.shape and len(x.shape) in (4, 5) else len(layout)
    op.should(rank == len(layout), "{} has rank {}, but the layout is {}", x, rank, layout)
    feature = Feature.of(op.shape(x, rank), _channels_first(op))
    channels = feature.channels
    ignores_running_moments = op["is_training"] and op["exponential_avg_factor"] == 1
    for each in parameters[: 2 if ignores_running_moments else 4]:
        [channels] = op.expect(each, [channels], Code.CHANNEL_MISMATCH)
    return [shaped(feature._replace(channels=channels).dims), *[shaped([channels])] * 4, UNRANKED]


@tf_rule("BatchNormWithGlobalNormalization")
def old_batch_norm(op: Op, x: TensorType, *parameters: TensorType) -> TensorType:
    for each in parameters:
        should_match_channels(op, each, op.shape(x, 4)[-1])
    return x


@tf_rule("LRN")
def local_response_norm(op: Op, x: TensorType) -> TensorType:
    return shaped(op.shape(x, 4))
