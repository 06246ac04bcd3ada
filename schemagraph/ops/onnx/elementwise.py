"""Ops that act on each element."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from schemagraph.ir.types import FLOATS, INTEGERS, DataType
from schemagraph.ops import Code, Op, TensorType, rule, scalar, tensor
from schemagraph.ops.kernels import arithmetic
from schemagraph.ops.kernels.arithmetic import cast, elementwise, fold, select
from schemagraph.ops.kernels.broadcast import broadcast, broadcast_shapes
from schemagraph.ops.kernels.elements import is_small
from schemagraph.ops.onnx.common import (
    MICROSOFT,
    Given,
    dtype_attribute,
    implemented_if,
    require_attribute,
    require_scalars,
    should_have_shape,
)

_FOLLOWED = {
    "Abs": arithmetic.ABSOLUTE,
    "Add": arithmetic.ADD,
    "And": arithmetic.AND,
    "Ceil": arithmetic.CEILING,
    "Div": arithmetic.DIVIDE,
    "Equal": arithmetic.EQUAL,
    "Floor": arithmetic.FLOOR,
    "Greater": arithmetic.GREATER,
    "GreaterOrEqual": arithmetic.GREATER_OR_EQUAL,
    "Less": arithmetic.LESS,
    "LessOrEqual": arithmetic.LESS_OR_EQUAL,
    "Mul": arithmetic.MULTIPLY,
    "Neg": arithmetic.NEGATE,
    "Not": arithmetic.NOT,
    "Or": arithmetic.OR,
    "Reciprocal": arithmetic.RECIPROCAL,
    "Relu": arithmetic.RELU,
    "Round": arithmetic.ROUND,
    "Sign": arithmetic.SIGN,
    "Sqrt": arithmetic.SQUARE_ROOT,
    "Sub": arithmetic.SUBTRACT,
    "Xor": arithmetic.XOR,
}
_VARIADIC = {"Max": arithmetic.MAXIMUM, "Min": arithmetic.MINIMUM, "Sum": arithmetic.ADD}
_UNARY = (
    "Acos", "Acosh", "Asin", "Asinh", "Atan", "Atanh", "BitwiseNot", "Celu", "Cos", "Cosh", "Elu", "Erf",
    "Exp", "Expm1", "HardSigmoid", "HardSwish", "LeakyRelu", "Log", "Log1p", "Mish", "Selu", "Shrink",
    "Sigmoid", "Sin", "Sinh", "Softplus", "Softsign", "Swish", "Tan", "Tanh", "ThresholdedRelu",
)  # fmt: skip


@rule("onnx", *_FOLLOWED, reads_values=True)
def followed(op: Op, *inputs: TensorType) -> TensorType:
    """The ops that exporters compute sizes with."""
    operation = _FOLLOWED[op.name]
    if op.version < 7 and op.get("broadcast"):  # The second operand is aligned at `axis`, not at the end.
        return inputs[0].with_dtype(DataType.BOOL if operation.compares else inputs[0].dtype)
    if operation is arithmetic.DIVIDE:
        _require_divisor(op, inputs[1])
    return elementwise(op, operation, *inputs)


def _require_divisor(op: Op, divisor: TensorType) -> None:
    if divisor.values and divisor.dtype in INTEGERS:
        op.require(0 not in divisor.values, Code.BAD_VALUE, "{} is an integer divisor of zero", divisor)


@rule("onnx", *_VARIADIC, reads_values=True)
def variadic(op: Op, *inputs: TensorType) -> TensorType:
    _require_one_shape_before_opset_8(op, inputs)
    return fold(op, _VARIADIC[op.name], *inputs)


def _require_one_shape_before_opset_8(op: Op, inputs: Sequence[TensorType]) -> None:
    if op.version < 8 and inputs[0].shape is not None:
        for x in inputs[1:]:
            op.expect(x, inputs[0].shape)


@rule("onnx", "Mod", reads_values=True)
def mod(op: Op, a: TensorType, b: TensorType) -> TensorType:
    truncates = op.choice("fmod", 0, 1)
    if a.dtype in FLOATS and op.version < 28:
        require_attribute(op, "fmod", truncates, "1 for floats before opset 28")
    _require_divisor(op, b)
    return elementwise(op, arithmetic.TRUNCATED_MODULO if truncates else arithmetic.FLOOR_MODULO, a, b)


@rule("onnx", "Pow", reads_values=True)
def power(op: Op, base: TensorType, exponent: TensorType) -> TensorType:
    if exponent.values == (0.5,) and base.values and base.dtype in FLOATS:
        root = elementwise(op, arithmetic.SQUARE_ROOT, base)
        return root._replace(shape=broadcast(op, base, exponent))
    whole = exponent.values and all(
        isinstance(value, int | float) and value % 1 == 0 for value in exponent.values
    )
    return elementwise(op, arithmetic.POWER, base, cast(op, exponent, base.dtype) if whole else exponent)


@rule("onnx", "Clip", reads_values=True)
def clip(op: Op, x: TensorType, low: Given = None, high: Given = None) -> TensorType:
    require_scalars(op, low, high)
    if op.version < 11:
        require_attribute(op, "max", op.get("max", math.inf) >= op.get("min", -math.inf), "at least min")
    result = x._replace(span=None)
    for name, bound, operation in (("min", low, arithmetic.MAXIMUM), ("max", high, arithmetic.MINIMUM)):
        if bound is not None or op.get(name) is not None:
            value = op[name] if bound is None else op.value_of(bound)
            result = (
                result if x.values is None else elementwise(op, operation, result, scalar(x.dtype, value))
            )
    return result


@rule("onnx", *_UNARY)
@rule("onnx", "Gelu", "QuickGelu", domain=MICROSOFT)
def unary(op: Op, x: TensorType) -> TensorType:
    return x


@rule("onnx", "Gelu")
def gelu(op: Op, x: TensorType) -> TensorType:
    op.choice("approximate", "none", "tanh")
    return x


@rule("onnx", "BitShift", "BitwiseAnd", "BitwiseOr", "BitwiseXor", "Mean", "StringConcat")
def broadcasting(op: Op, *inputs: TensorType) -> TensorType:
    op.choice("direction", "LEFT", "RIGHT")
    _require_one_shape_before_opset_8(op, inputs)
    return tensor(inputs[0].dtype, broadcast(op, *inputs))


@rule("onnx", "IsInf", "IsNaN")
def predicate(op: Op, x: TensorType) -> TensorType:
    return x.with_dtype(DataType.BOOL)


@rule("onnx", "PRelu")
def prelu(op: Op, x: TensorType, slope: TensorType) -> TensorType:
    """onnxruntime broadcasts both ways, where the specification stretches only the slope."""
    if x.shape is None or slope.shape is None:
        return x.with_shape(None)
    shape = broadcast_shapes(op, x.shape, slope.shape)
    should_have_shape(op, x, shape)
    return x.with_shape(shape)


@rule("onnx", "Where", reads_values=True)
def where(op: Op, condition: TensorType, then: TensorType, otherwise: TensorType) -> TensorType:
    return select(op, condition, then, otherwise)


@rule("onnx", "Identity", "MemcpyFromHost", "MemcpyToHost", reads_values=True)
def identity(op: Op, x: TensorType) -> TensorType:
    return x


@rule("onnx", "Cast", reads_values=True)
def cast_to(op: Op, x: TensorType) -> TensorType:
    op.choice("round_mode", "up", "down", "nearest")
    return _cast(op, x, dtype_attribute(op, "to"))


@rule("onnx", "CastLike", reads_values=True)
def cast_like(op: Op, x: TensorType, like: TensorType) -> TensorType:
    return _cast(op, x, like.dtype)


def _cast(op: Op, x: TensorType, dtype: DataType | None) -> TensorType:
    op.should(dtype is not DataType.STRING or op.version >= 9, "a Cast to string needs opset 9")
    if op.get("saturate") == 0 and dtype and not dtype.startswith("float8"):
        implemented_if(op, False, "saturate=0 for other types than float8", "saturate")
    return cast(op, x, dtype)


@rule("onnx", "BitCast")
def bit_cast(op: Op, x: TensorType) -> TensorType:
    dtype = dtype_attribute(op, "to")
    if x.dtype and dtype:
        require_attribute(op, "to", dtype.bits == x.dtype.bits, "a type as wide as {}", x.dtype)
    return x.with_dtype(dtype)


@rule("onnx", "GeGLU", "SwiGLU")
def gated(op: Op, gate: TensorType, value: TensorType) -> TensorType:
    op.choice("approximate", "none", "tanh")
    return value if gate.shape is None else gate.with_shape(op.expect(value, gate.shape))


@rule("onnx", "Dropout", reads_values=True)
def dropout(op: Op, x: TensorType, ratio: Given = None, training: Given = None) -> list[TensorType]:
    for control in filter(None, (ratio, training)):
        op.shape(control, 0)
    if ratio is not None and isinstance(share := op.value_of(ratio), float):
        op.require(0 <= share < 1, Code.BAD_VALUE, "{} is {}, but must be from 0 to below 1", ratio, share)
    return [x.with_dtype(x.dtype), x.with_dtype(DataType.BOOL if op.version >= 10 else x.dtype)]


@rule("onnx", "Softmax", "LogSoftmax", "Hardmax", "LpNormalization", "LogCumSumExp")
def along_axis(op: Op, x: TensorType) -> TensorType:
    op.choice("p", 2, 1)
    if x.shape is not None:
        op.axis(op["axis"], len(x.shape))
    return x


@rule("onnx", "CumSum", "CumProd", reads_values=True)
def cumulative(op: Op, x: TensorType, axis: TensorType) -> TensorType:
    op.choice("exclusive", 0, 1)
    op.choice("reverse", 0, 1)
    require_scalars(op, axis)
    shape = op.shape(x, at_least=1)
    if isinstance(value := op.value_of(axis), int):
        op.axis(value, len(shape))
    if x.values and len(shape) == 1 and is_small(shape) and x.dtype in INTEGERS and not op["exclusive"]:
        order = -1 if op["reverse"] else 1
        step = partial(
            arithmetic.apply, op, arithmetic.ADD if op.name == "CumSum" else arithmetic.MULTIPLY, x.dtype
        )
        return arithmetic.with_values(x.dtype, shape, list(accumulate(x.values[::order], step))[::order])
    return x.with_shape(shape)


@rule("onnx", "Trilu")
@rule("onnx", "Trilu", domain=MICROSOFT)
def trilu(op: Op, x: TensorType, diagonal: Given = None) -> TensorType:
    require_scalars(op, diagonal)
    op.shape(x, at_least=2)
    return x
