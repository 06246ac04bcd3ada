"""Ops that make, choose or reinterpret elements."""

from schemagraph.ir.types import INTEGERS, DataType
from schemagraph.ops import Code, Op, TensorType, tensor
from schemagraph.ops.kernels import arithmetic, creation
from schemagraph.ops.views import Elementwise, Range, Reshape
from schemagraph.symbolic import (
    at_least,
)


def named_scalar(op: Op, x: TensorType) -> TensorType:
    """Gives an unknown integer a symbol, so that it cancels in `size + (target - size)`, or is clipped."""
    unknown = x.shape == () and x.values is None and x.dtype in (DataType.INT32, DataType.INT64)
    return x._replace(values=(op.fresh(at_least=-(2**63)),)) if unknown else x


def arange(op: Op, start: TensorType, limit: TensorType, delta: TensorType) -> Range:
    """Steps that lead away from the limit are a fault, and not an empty range."""
    first, end, step = map(op.value_of, (start, limit, delta))
    if start.dtype in INTEGERS and isinstance(step, int):
        message = "steps of {} lead away from {} when they start at {}"
        op.require(at_least((end - first) * step, 0), Code.BAD_VALUE, message, step, end, first)
    return Range(operands=(0, 2)).giving(creation.arange(op, start, limit, delta, in_double=False))


def bitcast(op: Op, x: TensorType, dtype: DataType) -> TensorType:
    """A wider element is a last axis of narrower ones."""
    before, after = x.dtype and x.dtype.bits, dtype.bits
    if x.shape is None or not before or not after:
        return TensorType(dtype)
    if before >= after:
        return tensor(dtype, x.shape if before == after else [*x.shape, before // after])
    *leading, last = op.shape(x, at_least=1)
    message = "{} has a last axis of {}, but one {} takes {}"
    op.same(last, after // before, Code.SHAPE_MISMATCH, message, x, last, dtype, after // before)
    return tensor(dtype, leading)


def select_rows(op: Op, condition: TensorType, then: TensorType, otherwise: TensorType) -> Elementwise:
    """Nothing broadcasts, but the condition may be a scalar, or a vector that chooses whole rows."""
    shape = otherwise.shape if then.shape is None else op.expect(otherwise, then.shape)
    if shape and condition.shape and len(condition.shape) == 1 < len(shape):
        [count] = op.expect(condition, shape[:1])
        column = Reshape().giving(condition.with_shape([count, *[1] * len(shape[1:])]))
        return Elementwise("select", operands=(column, 1, 2)).giving(then.with_shape([count, *shape[1:]]))
    may_choose_rows = condition.shape is None or (len(condition.shape) == 1 and shape is None)
    if condition.shape and (shape is not None or len(condition.shape) > 1):
        shape = condition.shape if shape is None else op.expect(condition, shape)
    has_values = then.values or otherwise.values
    result = arithmetic.select(op, condition, then, otherwise) if has_values else then.with_shape(shape)
    return Elementwise("select", is_partial=may_choose_rows).giving(result)
