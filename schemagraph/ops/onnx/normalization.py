"""Normalisations."""

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Dims, Op, TensorType, roles, rule, tensor
from schemagraph.ops.kernels.blocks import divided
from schemagraph.ops.kernels.broadcast import require_stretches_to
from schemagraph.ops.onnx.common import (
    MICROSOFT,
    Given,
    dtype_attribute,
    expect_any,
    implemented_if,
    implemented_unless_empty,
    lenient_choice,
    not_negative,
    require_attribute,
    require_rank,
    should_have_shape,
    size_of,
)
from schemagraph.ops.onnx.dialect.dtypes import ONNX_DTYPES
from schemagraph.ops.onnx.windows import feature_of
from schemagraph.ops.views import Activation, Elementwise, LocalResponseNorm, Normalize
from schemagraph.symbolic import UNKNOWN, Dim, Truth, any_of, equal


def _require_per_channel(op: Op, channels: Dim, *parameters: Given) -> None:
    for parameter in parameters:
        op.expect(parameter, [channels], Code.CHANNEL_MISMATCH)


@rule("onnx", "BatchNormalization", kind="batch_norm")
def batch_normalization(op: Op, x: TensorType, *parameters: TensorType) -> Normalize:
    if op.version >= 14:
        expected = 3 if op["training_mode"] else 1
        message = "with training_mode {}, there must be {} outputs"
        op.require(op.output_count == expected, Code.OUTPUT_COUNT, message, op["training_mode"], expected)
    else:
        op.require(op.output_count in (1, 5), Code.OUTPUT_COUNT, "there must be 1 or 5 outputs")
    shape = op.shape(x, at_least=1)
    per_channel = (shape[1:2] or (1,)) if lenient_choice(op, "spatial", 1, 0) == 1 else shape[1:]
    for parameter in parameters:
        op.expect(parameter, per_channel, Code.CHANNEL_MISMATCH)
    is_partial = op.output_count > 1 or len(shape) < 2 or len(per_channel) != 1
    view = Normalize("batch_norm", op["epsilon"], channel_axis=1, is_partial=is_partial)
    return view.giving(x, *[parameters[2].with_shape(per_channel)] * 4)


@rule("onnx", "InstanceNormalization", kind="instance_norm")
def instance_normalization(op: Op, x: TensorType, scale: TensorType, bias: TensorType) -> Normalize:
    _require_per_channel(op, op.shape(x, at_least=3)[1], scale, bias)
    return Normalize("instance_norm", op["epsilon"], channel_axis=1)


@rule("onnx", "GroupNormalization", kind="group_norm")
def group_normalization(op: Op, x: TensorType, scale: TensorType, bias: TensorType) -> Normalize:
    channels, groups = op.shape(x, at_least=2)[1], op.positive("num_groups")
    divided(op, x, "depth", channels, groups)
    implemented_unless_empty(op, *op.shape(x))
    count = channels if op.version >= 21 else groups
    for parameter in (scale, bias):  # onnxruntime flattens them, and broadcasts.
        held = size_of(parameter)
        fits = any_of([equal(held, count), equal(held, 1)])
        op.require(fits, Code.CHANNEL_MISMATCH, "{} has {} elements, but needs {}", parameter, held, count)
        should_have_shape(op, parameter, [count])
    is_per_channel = scale.shape == bias.shape == (channels,)
    return Normalize(
        "group_norm", op["epsilon"], channel_axis=1, groups=groups, is_partial=not is_per_channel
    )


@rule("onnx", "GroupNorm", "SkipGroupNorm", domain=MICROSOFT, kind="group_norm")
def fused_group_norm(op: Op, x: TensorType, scale: TensorType, bias: TensorType, *added: Given) -> Normalize:
    swish = Activation("swish", (1.0,)) if op.choice("activation", 0, 1) else None
    batch, _, channels, channels_first = feature_of(op, shape := op.shape(x, 4))
    expect_any(op, added[0] if added else None, shape, [batch, 1, 1, channels], [batch, channels])
    divided(op, x, "depth", channels, groups := op.positive("groups"))
    _require_per_channel(op, channels, scale, bias, *added[1:])
    view = Normalize(
        "group_norm", op["epsilon"], channel_axis=1 if channels_first else -1, groups=groups,
        operands=(0, 1, 2), activation=swish, is_partial=bool(added),
    )  # fmt: skip
    return view.giving(x, x)


def _statistic(op: Op, x: TensorType, *parameters: Given) -> TensorType:
    """The type of the mean of `x` over `axis` and the axes after it."""
    shape = op.shape(x, at_least=1)
    axis = op.axis(op["axis"], len(shape))
    for parameter in parameters:
        require_stretches_to(op, parameter, shape)
    if op["stash_type"] not in ONNX_DTYPES and op.output_count == 1:
        op.should(False, "stash_type is {}, which is no data type", op["stash_type"], attribute="stash_type")
        return TensorType()
    return tensor(dtype_attribute(op, "stash_type"), _collapsed_from(shape, axis))


def _collapsed_from(shape: Dims, axis: int) -> Dims:
    return (*shape[:axis], *[1] * (len(shape) - axis))


def _trailing(op: Op, x: TensorType) -> Normalize:
    """A normalisation over `axis` and the axes after it."""
    rank = len(op.shape(x))
    return Normalize(op.kind, op["epsilon"], range(op.axis(op["axis"], rank), rank))


@rule("onnx", "LayerNormalization", kind="layer_norm")
def layer_normalization(op: Op, x: TensorType, scale: TensorType, bias: Given = None) -> Normalize:
    statistic = _statistic(op, x, scale, bias)
    return _trailing(op, x).giving(x.with_dtype(scale.dtype or x.dtype), statistic, statistic)


@rule("onnx", "RMSNormalization", "SimplifiedLayerNormalization", kind="rms_norm")
def rms_normalization(op: Op, x: TensorType, scale: TensorType) -> Normalize:
    if op.name == "RMSNormalization" and x.dtype and scale.dtype:
        implemented_if(op, x.dtype is scale.dtype, "a scale of another type than the input")
    statistic = _statistic(op, x, scale)
    return _trailing(op, x).giving(x.with_dtype(scale.dtype), statistic)


@rule(
    "onnx",
    {"SkipLayerNormalization": "layer_norm", "SkipSimplifiedLayerNormalization": "rms_norm"},
    domain=MICROSOFT,
)
def skip_layer_normalization(op: Op, x: TensorType, skip: TensorType, *parameters: Given) -> Normalize:
    """The parameters are the scale, the bias of a layer norm, and a bias that is added with `skip`."""
    shape = require_rank(op, x, 2, 3)
    not_negative(op, "epsilon")
    _require_per_channel(op, shape[-1], *parameters)
    expect_any(op, skip, shape[-2:], *[(UNKNOWN, *shape[-2:])] * (len(shape) == 3))
    fits: Truth = True
    if skip.shape and len(skip.shape) == 3:  # onnxruntime repeats or cuts a batch of any size.
        fits = any_of([equal(skip.shape[0], shape[0]), equal(skip.shape[0], 1)])
        op.should(fits, "{} has shape {}, which does not broadcast to {}", skip, skip.shape, shape)
    statistic = tensor(DataType.FLOAT32, _collapsed_from(shape, len(shape) - 1))
    own = (2, 3) if op.kind == "layer_norm" else (2,)
    addends = [at for at in (0, 1, len(own) + 2) if any(op.inputs[at : at + 1])]
    total = Elementwise("add", operands=addends, results=(3,)).giving(x)
    view = Normalize(op.kind, op["epsilon"], (-1,), operands=(total, *own), is_partial=not op.decide(fits))
    return view.giving(x, statistic, statistic, x)


@rule("onnx", "LRN")
def local_response(op: Op, x: TensorType) -> LocalResponseNorm:
    implemented_if(op, op.positive("size") % 2 == 1, "an even size", "size")
    for name in ("alpha", "beta"):
        implemented_if(op, op[name] > 0, f"{name} <= 0", name)
    implemented_if(op, len(op.shape(x, at_least=3)) == 4, "other ranks than 4")
    size = op["size"]
    return LocalResponseNorm(1, (size - 1) // 2, size // 2, op["bias"], op["alpha"] / size, op["beta"])


@rule("onnx", "MeanVarianceNormalization", roles=roles.through)
def mean_variance(op: Op, x: TensorType) -> TensorType:
    """onnxruntime leaves out the axes that the input lacks."""
    require_attribute(op, "axes", op.version >= 9 or op.get("axes") is None, "absent before opset 9")
    rank, axes = len(op.shape(x, at_least=1)), op.get("axes") or (0,)
    present = [-rank <= axis < rank for axis in axes]
    if not any(present):
        op.axis(axes[0], rank, "axes")
    op.should(all(present), "some of axes {} are out of range for rank {}", axes, rank, attribute="axes")
    return x


@rule("onnx", "GatedRMSNorm", domain=MICROSOFT)
def gated_rms_normalization(op: Op, x: TensorType, scale: TensorType, gate: TensorType) -> TensorType:
    op.choice("activation", "silu", "swish", "sigmoid")
    shape = op.expect(gate, op.shape(x, at_least=1))
    should_have_shape(op, scale, [UNKNOWN])
    divided(op, x, "width", shape[-1], size_of(scale))
    return x.with_shape(shape)
