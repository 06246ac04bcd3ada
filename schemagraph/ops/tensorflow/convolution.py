"""Convolutions, pools and normalisations."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, GiveUp, Op, TensorType, roles
from schemagraph.ops.inherited import pad, sizes_in
from schemagraph.ops.kernels import reals
from schemagraph.ops.kernels.blocks import divided
from schemagraph.ops.kernels.features import Feature, slid, window
from schemagraph.ops.kernels.window import Window, require_channels
from schemagraph.ops.tensorflow.common import IMAGE_ROLES, UNRANKED, shaped, tf_rule
from schemagraph.ops.tensorflow.fused import add_fused_ops, is_vector_of
from schemagraph.ops.tensorflow.images import resize
from schemagraph.ops.tensorflow.operands import require_nonempty, should_match_channels
from schemagraph.ops.views import (
    Activation,
    Conv,
    ConvTranspose,
    DepthToSpace,
    Elementwise,
    LocalResponseNorm,
    Normalize,
    Pool,
    Reshape,
    SpaceToDepth,
)
from schemagraph.symbolic import Dim, at_least, floordiv, product

_CHANNEL_VECTORS = {("BiasAdd",): 1, ("FusedBatchNorm",): 4}
"""How many inputs with a value for each channel the first fused op takes."""

BIAS_ROLES = partial(roles.through, bias=1)
"""Dense layers add a bias too, so that does not make a feature map of the input."""

_UNGROUPED = frozenset(
    {"Conv3DBackpropInputV2", "FusedPadConv2D", "FusedResizeAndPadConv2D", "QuantizedConv2D"}
)


def _channels_first(op: Op) -> bool:
    layout: str = op.get("data_format", "NHWC")
    if layout == "NCHW_VECT_C":
        raise GiveUp("the layout NCHW_VECT_C is not followed")
    return layout.startswith("NC") or layout == "CHANNELS_FIRST"


def _layout(op: Op) -> str:
    return "NC*" if _channels_first(op) else "N*C"


def feature_of(op: Op, x: TensorType) -> Feature:
    """An input in the node's `data_format`."""
    channels_first = _channels_first(op)
    is_volume = "3D" in op.name or "Volume" in op.name or (op.name == "Conv" and len(op["strides"]) == 5)
    return Feature.of(op.shape(x, 5 if is_volume else 4), channels_first)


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
    is_default = op.name == "Conv" and not op["dilations"]
    dilations = None if is_default else _spatial(op, "dilations" if op.get("rates") is None else "rates", x)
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


@tf_rule("Conv2D Conv3D DepthwiseConv2dNative", kind="conv")
def conv(op: Op, x: TensorType, weights: TensorType) -> Conv:
    feature, is_depthwise = feature_of(op, x), "Depthwise" in op.name
    *kernel, _, _ = op.shape(weights, len(feature.dims))
    if not is_depthwise:
        require_nonempty(op, weights, slice(-2, -1))
    filter_layout, groups = "*CM" if is_depthwise else "*IO", 1 if op.name in _UNGROUPED else None
    return Conv(window_of(op, feature, kernel), _layout(op), filter_layout, groups, operands=(0, 1))


@tf_rule("Conv", kind="conv")
def conv_of_any_rank(op: Op, x: TensorType, weights: TensorType) -> Conv:
    if op["batch_dims"] != 1:
        raise GiveUp("only a batch of one axis is followed")
    require_nonempty(op, weights)
    view = conv(op, x, weights)
    view.groups = op.positive("groups")
    return view


@tf_rule("_FusedConv2D _FusedConv3D _FusedDepthwiseConv2dNative", kind="conv")
def fused_conv(op: Op, x: TensorType, weights: TensorType, *fused: TensorType) -> Conv:
    view = conv(op, x, weights)
    [result] = op.resolve(view)
    filters = feature_of(op, result).channels
    for each in fused[: _CHANNEL_VECTORS.get(op["fused_ops"][:1], 0)]:
        should_match_channels(op, each, filters, is_fused=True)
    add_fused_ops(op, view, fused, filters)
    view.is_partial |= op.get("filter_format", "HWIO") != "HWIO"
    return view.giving(result)


_padded_roles = partial(roles.convolution, layout="N*C", filter_layout="*IO", bias=None)


@tf_rule("FusedPadConv2D", reads_values=True, kind="conv", roles=partial(_padded_roles, weights=2))
@tf_rule("FusedResizeAndPadConv2D", reads_values=True, kind="conv", roles=partial(_padded_roles, weights=3))
def pad_and_conv(op: Op, x: TensorType, *inputs: TensorType) -> Conv:
    """The kernel caches rows without their batch entry, so entries after the first may come out wrong."""
    *size, paddings, weights = inputs
    has_spare_axes = len(x.shape or ()) > 4 and not size
    if x.shape and has_spare_axes:
        op.should(False, "{} has rank {}, and only its first 4 axes are read", x, len(x.shape))
        x = shaped(x.shape[:4])
    resized = resize(op, x, *size) if size else None
    if resized and op["resize_align_corners"]:
        resized.coordinates = "align_corners"
    padded = pad(op, resized.result if resized else x, paddings, mirror=op["mode"])
    padded.operands = (resized or 0,)
    view = conv(op, padded.result, weights)
    view.operands, view.is_partial = (padded, len(inputs)), has_spare_axes or op.shape(x, 4)[0] != 1
    return view.giving(view.outputs(op, padded.result, weights))


@tf_rule(
    "Conv2DBackpropInput Conv3DBackpropInputV2 DepthwiseConv2dNativeBackpropInput",
    reads_values=True,
    kind="conv_transpose",
)
def conv_transpose(op: Op, sizes: TensorType, weights: TensorType, x: TensorType) -> ConvTranspose:
    """The result is of the given sizes, which a convolution must turn into the shape of `x`."""
    feature, dims = feature_of(op, x), sizes_in(op, sizes)
    if len(dims) == 2 and op.name == "Conv2DBackpropInput":
        dims = feature._replace(spatial=dims, channels=op.shape(weights, 4)[2]).dims
    op.require(
        len(dims) == len(feature.dims), Code.SHAPE_MISMATCH, "{} must have a size for each axis", sizes
    )
    forward = conv(op, shaped(dims), weights)
    convolved = feature_of(op, forward.outputs(op, shaped(dims), weights))
    require_channels(op, x, feature.channels, weights, convolved.channels)
    batch = op.expect(x, convolved.dims)[0]
    view = ConvTranspose(forward.window, forward.layout, "*OI", operands=(2, 1))
    if "Depthwise" in op.name:  # No layer has a filter with a multiplier.
        view.filter_layout, view.is_partial = forward.filter_layout, True
    elif forward.groups is None and (depth := view.filter_sizes(weights)["O"]) != 0:
        view.groups = floordiv(feature_of(op, shaped(dims)).channels, depth)
    return view.giving(shaped([batch, *dims[1:]]))


@tf_rule("Dilation2D", roles=IMAGE_ROLES)
def dilation(op: Op, x: TensorType, weights: TensorType) -> TensorType:
    feature, (*kernel, depth) = feature_of(op, x), op.shape(weights, 3)
    require_channels(op, x, feature.channels, weights, depth)
    return shaped(slid(op, feature, window_of(op, feature, kernel)))


@tf_rule("AvgPool AvgPool3D", kind="average_pool")
@tf_rule("MaxPool MaxPool3D", kind="max_pool")
def pool(op: Op, x: TensorType) -> Pool:
    return _pool(op, x, op["ksize"], op["strides"])


@tf_rule("MaxPoolWithArgmax", kind="max_pool")
def pool_with_indices(op: Op, x: TensorType) -> Pool:
    view = pool(op, x)
    return view.giving(*[view.outputs(op, x)] * 2)


@tf_rule("MaxPoolV2", reads_values=True, kind="max_pool")
def pool_by_inputs(op: Op, x: TensorType, kernel: TensorType, strides: TensorType) -> Pool:
    return _pool(op, x, op.numbers_in(kernel), op.numbers_in(strides))


def _pool(op: Op, x: TensorType, kernel: Sequence[int], strides: Sequence[int]) -> Pool:
    """A max pool may go across the channels, if it goes across nothing else."""
    feature = feature_of(op, x)
    if op.name in ("MaxPool", "MaxPoolV2") and len(kernel) == 4:
        depth = Feature.of(kernel, feature.channels_first).channels
        alone = feature._replace(batch=1, spatial=(1, 1), channels=depth).dims
        if isinstance(depth, int) and depth > 1 and tuple(kernel) == tuple(strides) == alone:
            view = Pool(window((1, 1), (1, 1), None, same=False), _layout(op), "max", is_partial=True)
            channels = divided(op, x, "depth", feature.channels, depth)
            return view.giving(shaped(feature._replace(channels=channels).dims))
    over = window_of(op, feature, _spatial(op, "ksize", feature, kernel), strides)
    return Pool(over, _layout(op), "max" if op.kind == "max_pool" else "average")


@tf_rule("FractionalAvgPool FractionalMaxPool", roles=IMAGE_ROLES, pure=False)
def fractional_pool(op: Op, x: TensorType) -> list[TensorType]:
    """After the result come the bounds of its windows along each spatial axis, which are random."""
    feature, sizes = feature_of(op, x), []
    require_nonempty(op, x)
    for size, ratio in zip(feature.spatial, _spatial(op, "pooling_ratio", feature)):
        op.require(
            ratio >= 1, Code.BAD_ATTRIBUTE, "a ratio of {} is below 1", ratio, attribute="pooling_ratio"
        )
        op.require(at_least(size, math.ceil(ratio)), Code.WINDOW_TOO_LARGE, "{} is smaller than a window", x)
        quotient = reals.rounded(size / ratio, DataType.FLOAT32) if isinstance(size, int) else None
        sizes.append(int(quotient) if quotient else op.fresh(size, at_least=1))
    return [shaped(feature._replace(spatial=sizes).dims), *[shaped([size + 1]) for size in sizes]]


@tf_rule("ExtractImagePatches ExtractVolumePatches", roles=IMAGE_ROLES)
def patches(op: Op, x: TensorType) -> TensorType:
    feature = feature_of(op, x)
    kernel = _spatial(op, "ksizes", feature)
    return shaped(slid(op, feature, window_of(op, feature, kernel), feature.channels * product(kernel)))


@tf_rule("DepthToSpace SpaceToDepth")
def trade_blocks(op: Op, x: TensorType) -> DepthToSpace | SpaceToDepth:
    return (DepthToSpace if op.name == "DepthToSpace" else SpaceToDepth)(op["block_size"], _layout(op))


@tf_rule("BiasAdd BiasAddV1", kind="bias_add", roles=BIAS_ROLES)
def bias_add(op: Op, x: TensorType, bias: TensorType) -> Elementwise:
    feature = Feature.of(op.shape(x, at_least=2), _channels_first(op))
    [channels] = op.expect(bias, [feature.channels], Code.BIAS_MISMATCH)
    view = Elementwise("add", operands=(0, 1))
    if feature.channels_first and feature.spatial:
        column = bias.with_shape([channels, *[1] * len(feature.spatial)])
        view.operands = 0, Reshape(operands=(1,)).giving(column)
    return view.giving(shaped(feature._replace(channels=channels).dims))


@tf_rule("FusedBatchNorm FusedBatchNormV2 FusedBatchNormV3 _FusedBatchNormEx", kind="batch_norm")
def batch_norm(op: Op, x: TensorType, *parameters: TensorType) -> Normalize:
    """The last output is scratch space: a scalar, or with oneDNN a vector, or whatever cuDNN asks for."""
    layout = op["data_format"]
    rank = len(x.shape) if x.shape and len(x.shape) in (4, 5) else len(layout)
    op.should(rank == len(layout), "{} has rank {}, but the layout is {}", x, rank, layout)
    feature = Feature.of(op.shape(x, rank), _channels_first(op))
    channels = feature.channels
    ignores_running_moments = op["is_training"] and op["exponential_avg_factor"] == 1
    for each in parameters[: 2 if ignores_running_moments else 4]:
        [channels] = op.expect(each, [channels], Code.CHANNEL_MISMATCH)
    view = Normalize("batch_norm", op["epsilon"], channel_axis=1 if feature.channels_first else -1)
    if op["is_training"]:  # It uses the batch's own moments. Keras writes a layer norm so, with a batch of 1.
        view.function, view.operands = "instance_norm", (0, 1, 2)
    activation = op.get("activation_mode", "Identity")
    view.activation = Activation("relu") if activation == "Relu" else None
    has_side_input = len(parameters) > 4
    view.is_partial = (
        (op["is_training"] and feature.batch != 1) or has_side_input or activation not in ("Identity", "Relu")
    )
    return view.giving(shaped(feature._replace(channels=channels).dims), *[shaped([channels])] * 4, UNRANKED)


@tf_rule("BatchNormWithGlobalNormalization", kind="batch_norm")
def old_batch_norm(op: Op, x: TensorType, *parameters: TensorType) -> Normalize:
    """The parameters are the mean, the variance, the bias and the scale."""
    channels = op.shape(x, 4)[-1]
    for each in parameters:
        should_match_channels(op, each, channels)
    return Normalize(
        "batch_norm",
        op["variance_epsilon"],
        channel_axis=-1,
        operands=(0, 4 if op["scale_after_normalization"] else None, 3, 1, 2),
        is_partial=not all(is_vector_of(op, each, channels) for each in parameters),
    )


@tf_rule("LRN")
def local_response_norm(op: Op, x: TensorType) -> LocalResponseNorm:
    radius = op["depth_radius"]
    view = LocalResponseNorm(3, radius, radius, op["bias"], op["alpha"], op["beta"])
    return view.giving(shaped(op.shape(x, 4)))
