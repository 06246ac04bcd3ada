"""Ops that act on each element."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from schemagraph.ir.types import FLOATS, INTEGERS, DataType
from schemagraph.ops import Code, Op, TensorType, roles, rule, scalar, tensor
from schemagraph.ops.kernels import arithmetic
from schemagraph.ops.kernels.arithmetic import cast, elementwise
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
from schemagraph.ops.view import UNKNOWN_AXIS
from schemagraph.ops.views import (
    Activation,
    Cast,
    Cumulative,
    Elementwise,
    Normalize,
    OneHot,
    Reduce,
    Softmax,
    Triangle,
)
from schemagraph.ops.views.elementwise import OPERATIONS
from schemagraph.ops.views.elementwise import clip as clip_between

_FOLLOWED = {
    "Abs": "abs", "Add": "add", "And": "and", "Ceil": "ceil", "Div": "divide", "Equal": "equal",
    "Floor": "floor", "Greater": "greater", "GreaterOrEqual": "greater_or_equal", "Less": "less",
    "LessOrEqual": "less_or_equal", "Mul": "multiply", "Neg": "negate", "Not": "not", "Or": "or",
    "Reciprocal": "reciprocal", "Relu": "relu", "Round": "round", "Sign": "sign", "Sqrt": "sqrt",
    "Sub": "subtract", "Xor": "xor",
}  # fmt: skip
_UNARY = {
    "Acos": "acos", "Acosh": "acosh", "Asin": "asin", "Asinh": "asinh", "Atan": "atan", "Atanh": "atanh",
    "BitwiseNot": "bitwise_not", "Celu": "celu", "Cos": "cos", "Cosh": "cosh", "Elu": "elu", "Erf": "erf",
    "Exp": "exp", "Expm1": "expm1", "HardSigmoid": "hard_sigmoid", "HardSwish": "hard_swish",
    "IsNaN": "is_nan", "LeakyRelu": "leaky_relu", "Log": "log", "Log1p": "log1p", "Mish": "mish",
    "Selu": "selu", "Sigmoid": "sigmoid", "Sin": "sin", "Sinh": "sinh", "Softplus": "softplus",
    "Softsign": "softsign", "Swish": "swish", "Tan": "tan", "Tanh": "tanh",
    "ThresholdedRelu": "thresholded_relu",
}  # fmt: skip
_PARAMETERS = {
    **dict.fromkeys(("celu", "elu", "leaky_relu", "swish", "thresholded_relu"), ("alpha",)),
    "hard_sigmoid": ("alpha", "beta"),
    "selu": ("alpha", "gamma"),
}


def activation(name: str, parameters: Sequence[float] = ()) -> Activation | None:
    """What a fused op applies, given the name of the op that does it alone. None if that has no view."""
    function = "clip" if name == "Clip" else _UNARY.get(name) or _FOLLOWED.get(name)
    return Activation(function, tuple(parameters)) if function else None


@rule("onnx", _FOLLOWED, reads_values=True)
def followed(op: Op, *inputs: TensorType) -> Elementwise:
    """The ops that exporters compute sizes with."""
    view = Elementwise(op.kind)
    if op.version < 7 and op.get("broadcast"):  # The second operand is aligned at `axis`, not at the end.
        view.is_partial = True
        return view.giving(
            inputs[0].with_dtype(DataType.BOOL if OPERATIONS[op.kind].compares else inputs[0].dtype)
        )
    if op.kind == "divide":
        _require_divisor(op, inputs[1])
    return view


def _require_divisor(op: Op, divisor: TensorType) -> None:
    if divisor.values and divisor.dtype in INTEGERS:
        op.require(0 not in divisor.values, Code.BAD_VALUE, "{} is an integer divisor of zero", divisor)


@rule("onnx", {"Max": "maximum", "Min": "minimum", "Sum": "add"}, reads_values=True)
def variadic(op: Op, *inputs: TensorType) -> Elementwise:
    _require_one_shape_before_opset_8(op, inputs)
    return Elementwise(op.kind if len(inputs) > 1 else "identity")


def _require_one_shape_before_opset_8(op: Op, inputs: Sequence[TensorType]) -> None:
    if op.version < 8 and inputs[0].shape is not None:
        for x in inputs[1:]:
            op.expect(x, inputs[0].shape)


@rule("onnx", "Mod", reads_values=True)
def mod(op: Op, a: TensorType, b: TensorType) -> Elementwise:
    truncates = op.choice("fmod", 0, 1)
    if a.dtype in FLOATS and op.version < 28:
        require_attribute(op, "fmod", truncates, "1 for floats before opset 28")
    _require_divisor(op, b)
    return Elementwise("truncated_modulo" if truncates else "floor_modulo")


@rule("onnx", "Pow", reads_values=True, kind="power")
def power(op: Op, base: TensorType, exponent: TensorType) -> Elementwise:
    return Elementwise("power").giving(_power(op, base, exponent))


def _power(op: Op, base: TensorType, exponent: TensorType) -> TensorType:
    if exponent.values == (0.5,) and base.values and base.dtype in FLOATS:
        root = elementwise(op, arithmetic.SQUARE_ROOT, base)
        return root._replace(shape=broadcast(op, base, exponent))
    whole = exponent.values and all(
        isinstance(value, int | float) and value % 1 == 0 for value in exponent.values
    )
    return elementwise(op, arithmetic.POWER, base, cast(op, exponent, base.dtype) if whole else exponent)


@rule("onnx", "Clip", reads_values=True, kind="clip")
def clip(op: Op, x: TensorType, low: Given = None, high: Given = None) -> Elementwise:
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
    if op.version < 11:
        return Elementwise("clip", (op.get("min", -math.inf), op.get("max", math.inf))).giving(result)
    return clip_between(low, high).giving(result)


@rule("onnx", _UNARY)
@rule("onnx", {"Gelu": "gelu", "QuickGelu": "swish"}, domain=MICROSOFT)
def unary(op: Op, x: TensorType) -> Elementwise:
    return Elementwise(op.kind, tuple([op[name] for name in _PARAMETERS.get(op.kind, ())]))


@rule("onnx", "Gelu", kind="gelu")
def gelu(op: Op, x: TensorType) -> Elementwise:
    return Elementwise("gelu" if op.choice("approximate", "none", "tanh") == "none" else "gelu_tanh")


@rule("onnx", "Shrink", roles=roles.through)
def shrink(op: Op, x: TensorType) -> TensorType:
    return x


@rule("onnx", {"BitwiseAnd": "bitwise_and", "BitwiseOr": "bitwise_or", "BitwiseXor": "bitwise_xor"})
def bitwise(op: Op, a: TensorType, b: TensorType) -> Elementwise:
    return Elementwise(op.kind)


@rule("onnx", "BitShift")
def shift(op: Op, a: TensorType, b: TensorType) -> Elementwise:
    return Elementwise(f"shift_{op.choice('direction', 'LEFT', 'RIGHT').lower()}")


@rule("onnx", "Mean", "StringConcat", roles=roles.broadcasting)
def broadcasting(op: Op, *inputs: TensorType) -> TensorType:
    _require_one_shape_before_opset_8(op, inputs)
    return tensor(inputs[0].dtype, broadcast(op, *inputs))


@rule("onnx", "IsInf", kind="is_inf")
def is_infinite(op: Op, x: TensorType) -> Elementwise:
    return Elementwise("is_inf", is_partial=not (op["detect_negative"] and op["detect_positive"]))


@rule("onnx", "PRelu", kind="prelu")
def prelu(op: Op, x: TensorType, slope: TensorType) -> Elementwise:
    """onnxruntime broadcasts both ways, where the specification stretches only the slope."""
    if x.shape is not None and slope.shape is not None:
        should_have_shape(op, x, broadcast_shapes(op, x.shape, slope.shape))
    return Elementwise("prelu")


@rule("onnx", "Where", reads_values=True, kind="select")
@rule("onnx", "Identity", reads_values=True, kind="identity")
def plain(op: Op, *inputs: TensorType) -> Elementwise:
    return Elementwise(op.kind)


@rule("onnx", "MemcpyFromHost", "MemcpyToHost", reads_values=True)
def copy(op: Op, x: TensorType) -> TensorType:
    return x


@rule("onnx", "Cast", reads_values=True, kind="cast")
def cast_to(op: Op, x: TensorType) -> Cast:
    op.choice("round_mode", "up", "down", "nearest")
    return _cast(op, dtype_attribute(op, "to"))


@rule("onnx", "CastLike", reads_values=True, kind="cast")
def cast_like(op: Op, x: TensorType, like: TensorType) -> Cast:
    return _cast(op, like.dtype)


def _cast(op: Op, dtype: DataType | None) -> Cast:
    op.should(dtype is not DataType.STRING or op.version >= 9, "a Cast to string needs opset 9")
    if op.get("saturate") == 0 and dtype and not dtype.startswith("float8"):
        implemented_if(op, False, "saturate=0 for other types than float8", "saturate")
    # Casts to the smallest floats have modes of rounding and saturating, and strings have formats.
    is_special = (
        not dtype
        or dtype.startswith(("float8", "float6_", "float4"))
        or DataType.STRING in (dtype, op.inputs[0] and op.inputs[0].dtype)
    )
    return Cast(dtype, is_partial=is_special or op.get("saturate", 1) != 1)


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


@rule("onnx", "Dropout", reads_values=True, pure=False)
def dropout(op: Op, x: TensorType, ratio: Given = None, training: Given = None) -> Elementwise:
    for control in filter(None, (ratio, training)):
        op.shape(control, 0)
    if ratio is not None and isinstance(share := op.value_of(ratio), float):
        op.require(0 <= share < 1, Code.BAD_VALUE, "{} is {}, but must be from 0 to below 1", ratio, share)
    may_train = training.values != (False,) if training else op.version < 7 and not op.get("is_test")
    mask = x.with_dtype(DataType.BOOL if op.version >= 10 else x.dtype)
    return Elementwise("identity", operands=(0,), is_partial=may_train).giving(x.with_dtype(x.dtype), mask)


@rule("onnx", {"Softmax": "softmax", "LogSoftmax": "log_softmax"})
def softmax(op: Op, x: TensorType, version: int | None = None) -> Softmax:
    """Before opset 13, it spans every axis from `axis` on."""
    axes: Sequence[int] | None = (op["axis"],)
    if (version or op.version) < 13 and axes != (-1,):
        axes = None if x.shape is None else range(op.axis(op["axis"], len(x.shape)), len(x.shape))
    return Softmax(axes, "log_softmax" if op.kind == "log_softmax" else "softmax")


@rule("onnx", "LpNormalization")
def lp_normalization(op: Op, x: TensorType) -> Normalize:
    return Normalize(f"l{op.choice('p', 2, 1)}_norm", 0.0, (op["axis"],)).giving(along_axis(op, x))


@rule("onnx", "LogCumSumExp", roles=roles.through)
def along_axis(op: Op, x: TensorType) -> TensorType:
    if x.shape is not None:
        op.axis(op["axis"], len(x.shape))
    return x


@rule("onnx", "Hardmax", roles=roles.through)
def hardmax(op: Op, x: TensorType) -> OneHot | TensorType:
    """Before opset 13, it works on `axis` and the axes after it together."""
    if x.shape is None:
        return x
    axis = op.axis(op["axis"], len(x.shape))
    greatest = Reduce("arg_max", [axis], False).giving(
        tensor(DataType.INT64, x.shape[:axis] + x.shape[axis + 1 :])
    )
    is_partial = op.version < 13 and axis != len(x.shape) - 1
    return OneHot(axis, x.shape[axis], x.dtype, operands=[greatest], is_partial=is_partial).giving(x)


@rule("onnx", "CumSum", "CumProd", reads_values=True)
def cumulative(op: Op, x: TensorType, axis: TensorType) -> Cumulative:
    exclusive, reverse = op.choice("exclusive", 0, 1), op.choice("reverse", 0, 1)
    require_scalars(op, axis)
    shape, value = op.shape(x, at_least=1), op.value_of(axis)
    along = op.axis(value, len(shape)) if isinstance(value, int) else UNKNOWN_AXIS
    view = Cumulative(along, "sum" if op.name == "CumSum" else "product", bool(exclusive), bool(reverse))
    if x.values and len(shape) == 1 and is_small(shape) and x.dtype in INTEGERS and not exclusive:
        order = -1 if reverse else 1
        step = partial(
            arithmetic.apply, op, arithmetic.ADD if op.name == "CumSum" else arithmetic.MULTIPLY, x.dtype
        )
        return view.giving(
            arithmetic.with_values(x.dtype, shape, list(accumulate(x.values[::order], step))[::order])
        )
    return view


@rule("onnx", "Trilu")
@rule("onnx", "Trilu", domain=MICROSOFT)
def trilu(op: Op, x: TensorType, diagonal: Given = None) -> Triangle:
    require_scalars(op, diagonal)
    return Triangle(keeps_upper=bool(op["upper"]))
