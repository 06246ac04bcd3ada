"""Normalisations."""

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Dims, Op, TensorType, rule, tensor
from schemagraph.ops.kernels.blocks import divided
from schemagraph.ops.kernels.broadcast import require_stretches_to
from schemagraph.ops.onnx.common import MICROSOFT, Given, dtype_attribute
from schemagraph.ops.onnx.windows import channels_first
from schemagraph.symbolic import Dim


def _require_per_channel(op: Op, channels: Dim, *parameters: Given) -> None:
    for parameter in parameters:
        op.expect(parameter, [channels], Code.CHANNEL_MISMATCH)


@rule("onnx", "BatchNormalization")
def batch_normalization(op: Op, x: TensorType, *parameters: TensorType) -> list[TensorType]:
    if op.version >= 14:
        expected = 3 if op["training_mode"] else 1
        message = "with training_mode {}, there must be {} outputs"
        op.require(op.output_count == expected, Code.OUTPUT_COUNT, message, op["training_mode"], expected)
    shape = op.shape(x, at_least=1)
    per_channel = (shape[1:2] or (1,)) if op.get("spatial", 1) else shape[1:]
    for parameter in parameters:
        op.expect(parameter, per_channel, Code.CHANNEL_MISMATCH)
    return [x, *[parameters[2].with_shape(per_channel)] * 4]


@rule("onnx", "InstanceNormalization")
def instance_normalization(op: Op, x: TensorType, scale: TensorType, bias: TensorType) -> TensorType:
    _require_per_channel(op, op.shape(x, at_least=3)[1], scale, bias)
    return x


@rule("onnx", "GroupNormalization")
def group_normalization(op: Op, x: TensorType, scale: TensorType, bias: TensorType) -> TensorType:
    channels, groups = op.shape(x, at_least=2)[1], op.positive("num_groups")
    divided(op, x, "depth", channels, groups)
    _require_per_channel(op, channels if op.version >= 21 else groups, scale, bias)
    return x


@rule("onnx", "GroupNorm", "SkipGroupNorm", domain=MICROSOFT)
def fused_group_norm(
    op: Op, x: TensorType, scale: TensorType, bias: TensorType, *added: Given
) -> list[TensorType]:
    channels = channels_first(op, op.shape(x, 4))[1]
    divided(op, x, "depth", channels, op.positive("groups"))
    _require_per_channel(op, channels, scale, bias, *added[1:])
    return [x, x]


def _statistic(op: Op, x: TensorType, *parameters: Given) -> TensorType:
    """The type of the mean of `x` over `axis` and the axes after it."""
    shape = op.shape(x, at_least=1)
    axis = op.axis(op["axis"], len(shape))
    for parameter in parameters:
        require_stretches_to(op, parameter, shape)
    return tensor(dtype_attribute(op, "stash_type"), _collapsed_from(shape, axis))


def _collapsed_from(shape: Dims, axis: int) -> Dims:
    return (*shape[:axis], *[1] * (len(shape) - axis))


@rule("onnx", "LayerNormalization")
def layer_normalization(op: Op, x: TensorType, scale: TensorType, bias: Given = None) -> list[TensorType]:
    statistic = _statistic(op, x, scale, bias)
    return [x.with_dtype(scale.dtype or x.dtype), statistic, statistic]


@rule("onnx", "RMSNormalization", "SimplifiedLayerNormalization")
def rms_normalization(op: Op, x: TensorType, scale: TensorType) -> list[TensorType]:
    return [x.with_dtype(scale.dtype), _statistic(op, x, scale)]


@rule("onnx", "SkipLayerNormalization", "SkipSimplifiedLayerNormalization", domain=MICROSOFT)
def skip_layer_normalization(op: Op, x: TensorType, skip: TensorType, *parameters: Given) -> list[TensorType]:
    shape = op.shape(x, at_least=2)
    _require_per_channel(op, shape[-1], *parameters)
    if skip.shape is not None:  # Only the batch axis broadcasts.
        op.expect(skip, [*op.shape(skip, at_least=2)[:-2], *shape[-2:]])
        require_stretches_to(op, skip, shape)
    statistic = tensor(DataType.FLOAT32, _collapsed_from(shape, len(shape) - 1))
    return [x, statistic, statistic, x]


@rule("onnx", "LRN")
def local_response(op: Op, x: TensorType) -> TensorType:
    if op.positive("size") % 2 == 0:
        op.warn(Code.RUNTIME_DIFFERS, "onnxruntime refuses an even size", attribute="size")
    if len(op.shape(x, at_least=3)) != 4:
        op.warn(Code.RUNTIME_DIFFERS, "onnxruntime needs {} to have rank 4", x)
    return x


@rule("onnx", "MeanVarianceNormalization")
def mean_variance(op: Op, x: TensorType) -> TensorType:
    rank = len(op.shape(x))
    for axis in op.get("axes", ()):
        op.axis(axis, rank, "axes")
    return x
