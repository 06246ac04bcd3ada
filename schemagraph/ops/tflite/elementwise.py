"""Ops that act on each element."""

from schemagraph.ir.types import FLOATS, DataType
from schemagraph.ops import Code, Op, TensorType, inherited, scalar
from schemagraph.ops.kernels import arithmetic
from schemagraph.ops.kernels.arithmetic import cast, elementwise, fold, select
from schemagraph.ops.kernels.broadcast import broadcast, require_stretches_to, stretched
from schemagraph.ops.tflite.common import QUANTIZED, builtin, require_dtype, require_elements, unscaled
from schemagraph.ops.tflite.unchecked import read_as, read_with_shape, written_as_stored
from schemagraph.ops.views import View
from schemagraph.symbolic import all_of, any_of, at_least, equal

_FOLLOWED = {
    "ABS": arithmetic.ABSOLUTE,
    "ADD": arithmetic.ADD,
    "CEIL": arithmetic.CEILING,
    "DIV": arithmetic.DIVIDE,
    "EQUAL": arithmetic.EQUAL,
    "FLOOR": arithmetic.FLOOR,
    "FLOOR_DIV": arithmetic.FLOOR_DIVIDE,
    "FLOOR_MOD": arithmetic.FLOOR_MODULO,
    "GREATER": arithmetic.GREATER,
    "GREATER_EQUAL": arithmetic.GREATER_OR_EQUAL,
    "LESS": arithmetic.LESS,
    "LESS_EQUAL": arithmetic.LESS_OR_EQUAL,
    "LOGICAL_AND": arithmetic.AND,
    "LOGICAL_NOT": arithmetic.NOT,
    "LOGICAL_OR": arithmetic.OR,
    "MAXIMUM": arithmetic.MAXIMUM,
    "MINIMUM": arithmetic.MINIMUM,
    "MUL": arithmetic.MULTIPLY,
    "NEG": arithmetic.NEGATE,
    "NOT_EQUAL": arithmetic.NOT_EQUAL,
    "POW": arithmetic.POWER,
    "RELU": arithmetic.RELU,
    "ROUND": arithmetic.ROUND,
    "SIGN": arithmetic.SIGN,
    "SQRT": arithmetic.SQUARE_ROOT,
    "SUB": arithmetic.SUBTRACT,
}

_MAX_BROADCAST_RANK = 8
# Their kernels have a second way to broadcast, which takes some shapes of any rank.
_UNLIMITED_BROADCASTS = ("ADD", "MAXIMUM", "MINIMUM", "MUL", "POW", "SUB")


def _require_broadcast_rank(op: Op, *inputs: TensorType) -> None:
    """Above the greatest rank, the inputs must have one shape, or one element each."""
    for x in inputs:
        if len(shape := x.shape or ()) > _MAX_BROADCAST_RANK and op.name not in _UNLIMITED_BROADCASTS:
            shapes = [each.shape for each in inputs if each.shape is not None]
            alike = all_of(len(each) == len(shape) and all_of(map(equal, each, shape)) for each in shapes)
            single = all_of(equal(dim, 1) for each in shapes for dim in each)
            message = "{} has rank {}, but the kernel broadcasts at most {} axes"
            op.require(
                any_of([alike, single]), Code.RANK_MISMATCH, message, x, len(shape), _MAX_BROADCAST_RANK
            )


@builtin("ABS NEG RELU SIGN", "x:Number -> y:Number", reads_values=True)
@builtin("CEIL FLOOR ROUND SQRT", "x:Real -> y:Real", reads_values=True)
@builtin("ADD POW SUB", "a:Number b:Number -> y:Number", reads_values=True)
@builtin("MAXIMUM MINIMUM", "a:Any b:Any -> y:Any", reads_values=True)
@builtin("GREATER GREATER_EQUAL LESS LESS_EQUAL", "a:Number b:Number -> y:bool", reads_values=True)
@builtin("EQUAL NOT_EQUAL", "a:Any b:Any -> y:bool", reads_values=True)
@builtin("LOGICAL_AND LOGICAL_OR", "a:bool b:bool -> y:bool", reads_values=True)
@builtin("LOGICAL_NOT", "x:bool -> y:bool", reads_values=True)
def followed(op: Op, *inputs: TensorType) -> TensorType:
    """The ops that converters compute sizes with."""
    if op.name == "POW" and inputs[1].dtype is DataType.INT32:
        for exponent in inputs[1].values or ():
            op.require(at_least(exponent, 0), Code.BAD_VALUE, "{} holds a negative exponent", inputs[1])
    _require_broadcast_rank(op, *inputs)
    result = elementwise(op, _FOLLOWED[op.name], *map(unscaled, inputs))
    activation = op.get("fused_activation_function", "NONE")
    if activation == "RELU":
        return elementwise(op, arithmetic.RELU, result)
    return result if activation == "NONE" else result.with_shape(result.shape)


@builtin("MUL", "a:Any b:Any -> product:number", reads_values=True)
def multiply(op: Op, a: TensorType, b: TensorType) -> TensorType:
    """The output's dtype chooses the kernel. Of the quantised ones, only int16's may give another dtype."""
    dtype = op.get("output_dtype", a.dtype)
    if dtype not in QUANTIZED:
        return followed(op, read_as(op, a, dtype), read_as(op, b, dtype))._replace(dtype=dtype)
    require_dtype(op, a, *dict.fromkeys([dtype, DataType.INT16]))
    return followed(op, a, b)._replace(dtype=dtype)


@builtin("DIV FLOOR_DIV FLOOR_MOD", "a:Number b:Number -> y:Number", reads_values=True)
def divide(op: Op, a: TensorType, b: TensorType) -> TensorType:
    if b.dtype in (DataType.INT32, DataType.INT64) and 0 in (b.values or ()):
        op.fail(Code.BAD_VALUE, "{} holds a zero", b)
    return followed(op, a, b)


@builtin("ADD_N", "first:Number others:Number+ -> sum:Number", reads_values=True)
def add_n(op: Op, first: TensorType, *others: TensorType) -> TensorType:
    for other in others if first.shape is not None else ():
        op.expect(other, op.shape(first))
    return fold(op, arithmetic.ADD, *map(unscaled, (first, *others)))


@builtin("SQUARE", "x:Number -> y:Number", reads_values=True)
def square(op: Op, x: TensorType) -> TensorType:
    return elementwise(op, arithmetic.MULTIPLY, unscaled(x), unscaled(x))


@builtin("COS ELU EXP GELU HARD_SWISH LEAKY_RELU LOG LOGISTIC RSQRT SIN TANH", "x:Real -> y:Real")
@builtin("RELU6 RELU_0_TO_1 RELU_N1_TO_1", "x:Number -> y:Number")
@builtin("DENSIFY", "x:Any -> y:Any")
def unary(op: Op, x: TensorType) -> TensorType:
    return x


@builtin("FAKE_QUANT", "x:float32~ -> y")
def fake_quantize(op: Op, x: TensorType) -> TensorType:
    """The output keeps the input's stored dtype."""
    op.choice("narrow_range", False)
    return op.inputs[0] or x


@builtin("SQUARED_DIFFERENCE", "a:Number b:Number -> y:Number")
@builtin("BITWISE_XOR RIGHT_SHIFT", "a:Integer b:Integer -> y:Integer")
def broadcasting(op: Op, a: TensorType, b: TensorType) -> TensorType:
    _require_broadcast_rank(op, a, b)
    return a.with_shape(broadcast(op, a, b))


@builtin("ATAN2", "y:Float x:Float -> angle:Float")
def atan2(op: Op, y: TensorType, x: TensorType) -> TensorType:
    """It does not broadcast."""
    if y.shape is not None:
        op.shape(x, len(y.shape))
        read_with_shape(op, x, y.shape)
    return y


@builtin("PRELU", "x:Real alpha -> y:Real")
def prelu(op: Op, x: TensorType, alpha: TensorType) -> TensorType:
    if x.dtype is not DataType.INT16:  # Whose alpha is int8 or int16.
        read_as(op, alpha, x.dtype)
    if x.shape is not None:
        require_stretches_to(op, alpha, x.shape)
    return x


@builtin("ZEROS_LIKE", "x:Any -> zeros:Any")
def zeros_like(op: Op, x: TensorType) -> TensorType:
    is_size = x.shape is not None and x.dtype in (DataType.INT32, DataType.INT64)
    return stretched(scalar(x.dtype, 0), op.shape(x)) if is_size else x


@builtin("SELECT_V2", "condition:bool x:Any y:Any -> chosen:Any", reads_values=True)
def select_v2(op: Op, condition: TensorType, x: TensorType, y: TensorType) -> TensorType:
    if _are_single(condition, x, y):
        return _select_single(op, condition, x, y)
    _require_broadcast_rank(op, condition, x, y)
    return select(op, condition, x, y)


def _are_single(*inputs: TensorType) -> bool:
    return all(each.shape is not None and set(each.shape) <= {1} for each in inputs)


def _select_single(op: Op, condition: TensorType, x: TensorType, y: TensorType) -> TensorType:
    """Single elements may be of any rank. An output that is stored as one keeps its stored shape."""
    chosen = select(op, condition, x, y)
    return chosen._replace(shape=op.get("output_shape", chosen.shape))


@builtin("SELECT", "condition:bool x:Any y:Any -> chosen:Any", reads_values=True)
def select_v1(op: Op, condition: TensorType, x: TensorType, y: TensorType) -> View | TensorType:
    if _are_single(condition, x, y):
        return _select_single(op, condition, x, y)
    return inherited.select_rows(op, condition, x, y)


@builtin("CAST", "x -> y", reads_values=True)
def cast_to(op: Op, x: TensorType) -> TensorType:
    """The kernel goes by its output tensor, and not by its options, which are often left out."""
    result = cast(op, x, op.get("output_dtype", op["out_data_type"]))
    return inherited.named_scalar(op, result) if x.dtype in FLOATS else result


@builtin("QUANTIZE", "x:number -> y:integer")
def quantize(op: Op, x: TensorType) -> TensorType:
    return x.with_dtype(op["output_dtype"])


@builtin("DEQUANTIZE", "x:weight -> y:float32")
def dequantize(op: Op, x: TensorType) -> TensorType:
    return x.with_dtype(DataType.FLOAT32)


@builtin("COMPLEX_ABS IMAG REAL", "z:complex -> part:float")
def real_part(op: Op, z: TensorType) -> TensorType:
    return z.with_dtype(z.dtype and (DataType.FLOAT32 if z.dtype is DataType.COMPLEX64 else DataType.FLOAT64))


@builtin("BUCKETIZE", "x:number -> bucket:int32")
def bucketize(op: Op, x: TensorType) -> TensorType:
    boundaries = list(op.get("boundaries", ()))
    message = "the boundaries must be in ascending order"
    op.require(boundaries == sorted(boundaries), Code.BAD_ATTRIBUTE, message, attribute="boundaries")
    return x.with_dtype(DataType.INT32)


@builtin("L2_NORMALIZATION", "x:Real -> y:Real")
def l2_normalization(op: Op, x: TensorType) -> TensorType:
    op.choice("fused_activation_function", "NONE")
    return x if x.shape is None else x.with_shape(op.shape(x, at_least=1))


def _require_classes(op: Op, logits: TensorType) -> None:
    """The float kernels take the greatest element of each row."""
    if logits.shape is not None:
        *rows, classes = op.shape(logits, at_least=1)
        if logits.dtype in FLOATS:
            require_elements(op, logits, classes, unless_empty=rows)


@builtin("LOG_SOFTMAX", "x:Real -> y:Real")
def log_softmax(op: Op, x: TensorType) -> TensorType:
    if x.shape or x.dtype in QUANTIZED:
        _require_classes(op, x)
    return x


@builtin("SOFTMAX", "logits:real -> y")
def softmax(op: Op, x: TensorType) -> TensorType:
    """The 8-bit kernels may give int16."""
    _require_classes(op, x)
    if x.dtype not in (DataType.INT8, DataType.UINT8):
        return written_as_stored(op, x)
    return x.with_dtype(op.choice("output_dtype", x.dtype, DataType.INT16))


@builtin("CUMSUM", "x:Number axis:int32 -> sums:Number", reads_values=True)
def cumulative_sum(op: Op, x: TensorType, axis: TensorType) -> TensorType:
    if isinstance(value := op.value_of(axis), int) and x.shape is not None:
        op.axis(value, len(x.shape))
    return x.with_shape(x.shape)
