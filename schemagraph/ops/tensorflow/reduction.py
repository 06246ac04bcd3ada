"""Ops that collapse axes."""

from schemagraph.ir.types import INTEGERS
from schemagraph.ops import Code, Op, TensorType
from schemagraph.ops.inherited import named_scalar, number_in
from schemagraph.ops.kernels import arithmetic
from schemagraph.ops.kernels.broadcast import broadcast
from schemagraph.ops.kernels.reduction import reduced, reduced_somewhere
from schemagraph.ops.tensorflow.common import flattened, shaped, tf_rule
from schemagraph.ops.tensorflow.operands import require_nonempty
from schemagraph.symbolic import at_least

_TOTALS = {
    "All": arithmetic.AND,
    "Any": arithmetic.OR,
    "EuclideanNorm": None,
    "Max": arithmetic.MAXIMUM,
    "Mean": None,
    "Min": arithmetic.MINIMUM,
    "Prod": arithmetic.MULTIPLY,
    "ReduceJoin": None,
    "Sum": arithmetic.ADD,
}


@tf_rule(_TOTALS, reads_values=True)
def reduce(op: Op, x: TensorType, axes: TensorType) -> TensorType:
    if axes.values is None and axes.shape != (0,):
        return reduced_somewhere(op, x, flattened(axes), op["keep_dims"])
    along = op.axes(op.numbers_in(axes), len(op.shape(x)))
    result = reduced(op, x, along, op["keep_dims"], _TOTALS[op.name])
    # `tf.tensordot` multiplies the sizes of the free axes, even if there are none.
    if op.name == "Prod" and x.shape == (0,) and along and x.dtype in INTEGERS:
        return result._replace(values=(1,))
    return named_scalar(op, result) if op.name == "Max" else result


@tf_rule("ArgMax ArgMin", reads_values=True)
def arg_extreme(op: Op, x: TensorType, axis: TensorType) -> TensorType:
    shape = op.shape(x, at_least=1)
    if axis.values is None:
        return reduced_somewhere(op, x, axis, keep_dims=False)
    along = op.axis(number_in(op, axis), len(shape))
    op.require(at_least(shape[along], 1), Code.BAD_VALUE, "{} is empty along axis {}", x, along)
    return reduced(op, x, [along], keep_dims=False)


@tf_rule("SoftmaxCrossEntropyWithLogits SparseSoftmaxCrossEntropyWithLogits")
def cross_entropy(op: Op, logits: TensorType, labels: TensorType) -> list[TensorType]:
    if op.name.startswith("Sparse"):
        batch, classes = op.shape(logits, 2)
        op.expect(labels, [batch])
        require_nonempty(op, logits, slice(1, None))
    else:
        batch, classes = op.shape(shaped(broadcast(op, logits, labels)), 2)
    return [shaped([batch]), shaped([batch, classes])]
