"""Losses, optimisers and gradients."""

from schemagraph.ops import Code, Op, TensorType, rule
from schemagraph.ops.kernels.broadcast import broadcast
from schemagraph.ops.onnx.common import (
    Given,
    implemented_unless_empty,
    lenient_choice,
    require_attribute,
    require_scalars,
    should_have_shape,
)
from schemagraph.symbolic import UNKNOWN

_TRAINING = "ai.onnx.preview.training"
_ACCUMULATORS = {"Adagrad": 1, "Adam": 2, "Momentum": 1}


@rule("onnx", "NegativeLogLikelihoodLoss", "SoftmaxCrossEntropyLoss")
def loss(op: Op, scores: TensorType, labels: TensorType, weights: Given = None) -> list[TensorType]:
    keeps_each = lenient_choice(op, "reduction", "mean", "sum", "none") == "none"
    each = labels.shape
    if scores.shape is not None:
        batch, classes, *others = op.shape(scores, at_least=2)
        if op.name == "SoftmaxCrossEntropyLoss":
            implemented_unless_empty(op, batch)
        each = op.expect(labels, [batch, *others])
        op.expect(weights, [classes if op.version >= 22 else UNKNOWN], Code.CHANNEL_MISMATCH)
        should_have_shape(op, weights, [classes])
    return [scores.with_shape(each if keeps_each else ()), scores]


@rule("onnx", *_ACCUMULATORS, domain=_TRAINING)
def optimizer(op: Op, rate: TensorType, step: TensorType, *inputs: TensorType) -> list[TensorType]:
    """The inputs are all the tensors, all their gradients, and then all of each kind of accumulator."""
    op.choice("mode", "standard", "nesterov")
    require_scalars(op, rate, step)
    kinds = 2 + _ACCUMULATORS[op.name]
    count, left_over = divmod(len(inputs), kinds)
    op.require(not left_over, Code.INPUT_COUNT, "each tensor to be optimised takes {} inputs", kinds)
    shapes = [broadcast(op, *inputs[index::count]) for index in range(count)]
    updated = [*inputs[:count], *inputs[2 * count :]]
    return [x.with_shape(x.shape if x.shape == shape else None) for x, shape in zip(updated, shapes * kinds)]


@rule("onnx", "Gradient", domain=_TRAINING)
def gradient(op: Op, *inputs: TensorType) -> list[TensorType]:
    variables, constants = len(op["xs"]), len(op.get("zs", ()))
    require_attribute(op, "xs", variables + constants == len(inputs), "a name for each input not in zs")
    return list(inputs[:variables])
