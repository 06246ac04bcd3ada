"""Normalisations."""

from schemagraph.ops import Code, Op, TensorType, rule, tensor
from schemagraph.ops.kernels.broadcast import require_stretches_to
from schemagraph.ops.onnx.common import dtype_attribute


@rule("onnx", "BatchNormalization")
def batch_normalization(op: Op, x: TensorType, *parameters: TensorType) -> list[TensorType]:
    shape = op.shape(x, at_least=1)
    per_channel = (shape[1:2] or (1,)) if op.get("spatial", 1) else shape[1:]
    for parameter in parameters:
        op.expect(parameter, per_channel, Code.CHANNEL_MISMATCH)
    return [x, *[parameters[2].with_shape(per_channel)] * 4]


@rule("onnx", "LayerNormalization")
def layer_normalization(
    op: Op, x: TensorType, scale: TensorType, bias: TensorType | None = None
) -> list[TensorType]:
    shape = op.shape(x, at_least=1)
    axis = op.axis(op["axis"], len(shape))
    require_stretches_to(op, scale, shape)
    require_stretches_to(op, bias, shape)
    statistic = tensor(dtype_attribute(op, "stash_type"), [*shape[:axis], *[1] * (len(shape) - axis)])
    return [x, statistic, statistic]
