"""Ops that collapse axes."""

from schemagraph.ir.types import INTEGERS
from schemagraph.ops import Code, Op, TensorType
from schemagraph.ops.inherited import named_scalar, number_in
from schemagraph.ops.kernels.broadcast import broadcast
from schemagraph.ops.kernels.reduction import reduced, reduced_somewhere
from schemagraph.ops.tensorflow.common import flattened, is_complex, shaped, tf_rule
from schemagraph.ops.tensorflow.operands import require_nonempty
from schemagraph.ops.views import Reduce
from schemagraph.symbolic import at_least

_KINDS = {
    "All": "all",
    "Any": "any",
    "EuclideanNorm": "l2",
    "Max": "reduce_max",
    "Mean": "mean",
    "Min": "reduce_min",
    "Prod": "product",
    "Sum": "sum",
}


def _axes_in(op: Op, x: TensorType, axes: TensorType) -> list[int] | None:
    """None if they are not known."""
    is_known = axes.values is not None or axes.shape == (0,)
    return op.axes(op.numbers_in(axes), len(op.shape(x))) if is_known else None


@tf_rule(_KINDS, reads_values=True)
def reduce(op: Op, x: TensorType, axes: TensorType) -> Reduce:
    if (along := _axes_in(op, x, axes)) is None:
        return Reduce.along_unknown_axes(op, x, flattened(axes), op["keep_dims"])
    view = Reduce(op.kind, along, op["keep_dims"], is_partial=op.kind == "l2" and is_complex(x))
    # `tf.tensordot` multiplies the sizes of the free axes, even if there are none.
    if op.name == "Prod" and x.shape == (0,) and along and x.dtype in INTEGERS:
        return view.giving(view.outputs(op, x)._replace(values=(1,)))
    return view.giving(named_scalar(op, view.outputs(op, x))) if op.name == "Max" else view


@tf_rule("ReduceJoin", reads_values=True)
def join_strings(op: Op, x: TensorType, axes: TensorType) -> TensorType:
    if (along := _axes_in(op, x, axes)) is None:
        return reduced_somewhere(op, x, flattened(axes), op["keep_dims"])
    return reduced(op, x, along, op["keep_dims"])


@tf_rule({"ArgMax": "arg_max", "ArgMin": "arg_min"}, reads_values=True)
def arg_extreme(op: Op, x: TensorType, axis: TensorType) -> Reduce:
    shape = op.shape(x, at_least=1)
    if axis.values is None:
        return Reduce.along_unknown_axes(op, x, axis, keeps_axes=False)
    along = op.axis(number_in(op, axis), len(shape))
    op.require(at_least(shape[along], 1), Code.BAD_VALUE, "{} is empty along axis {}", x, along)
    return Reduce(op.kind, [along], keeps_axes=False, dtype=op["output_type"])


@tf_rule("SoftmaxCrossEntropyWithLogits SparseSoftmaxCrossEntropyWithLogits")
def cross_entropy(op: Op, logits: TensorType, labels: TensorType) -> list[TensorType]:
    if op.name.startswith("Sparse"):
        batch, classes = op.shape(logits, 2)
        op.expect(labels, [batch])
        require_nonempty(op, logits, slice(1, None))
    else:
        batch, classes = op.shape(shaped(broadcast(op, logits, labels)), 2)
    return [shaped([batch]), shaped([batch, classes])]
