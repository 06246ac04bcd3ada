"""Ops that act on each element."""

from schemagraph.ir.types import FLOATS, DataType
from schemagraph.ops import Code, Op, TensorType, scalar, tensor
from schemagraph.ops.kernels import arithmetic, inherited
from schemagraph.ops.kernels.arithmetic import cast, elementwise, fold, select
from schemagraph.ops.kernels.broadcast import broadcast, require_stretches_to, stretched
from schemagraph.ops.tflite.common import builtin, result_dtype, unscaled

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
    result = elementwise(op, _FOLLOWED[op.name], *map(unscaled, inputs))
    activation = op.get("fused_activation_function", "NONE")
    if activation == "RELU":
        return elementwise(op, arithmetic.RELU, result)
    return result if activation == "NONE" else result.with_shape(result.shape)


@builtin("MUL", "a:Number b:Number -> y:number", reads_values=True)
def multiply(op: Op, a: TensorType, b: TensorType) -> TensorType:
    return followed(op, a, b)._replace(dtype=result_dtype(op, a))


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


@builtin("COS ELU EXP FAKE_QUANT GELU HARD_SWISH LEAKY_RELU LOG LOGISTIC RSQRT SIN TANH", "x:Real -> y:Real")
@builtin("RELU6 RELU_0_TO_1 RELU_N1_TO_1", "x:Number -> y:Number")
@builtin("DENSIFY", "x:Any -> y:Any")
def unary(op: Op, x: TensorType) -> TensorType:
    return x


@builtin("SQUARED_DIFFERENCE", "a:Number b:Number -> y:Number")
@builtin("BITWISE_XOR RIGHT_SHIFT", "a:Integer b:Integer -> y:Integer")
def broadcasting(op: Op, a: TensorType, b: TensorType) -> TensorType:
    return a.with_shape(broadcast(op, a, b))


@builtin("ATAN2", "y:Float x:Float -> angle:Float")
def atan2(op: Op, y: TensorType, x: TensorType) -> TensorType:
    """It does not broadcast."""
    return y if y.shape is None else y.with_shape(op.expect(x, y.shape))


@builtin("PRELU", "x:Real alpha:real -> y:Real")
def prelu(op: Op, x: TensorType, alpha: TensorType) -> TensorType:
    if x.shape is not None:
        require_stretches_to(op, alpha, x.shape)
    return x


@builtin("ZEROS_LIKE", "x:Any -> zeros:Any")
def zeros_like(op: Op, x: TensorType) -> TensorType:
    is_size = x.shape is not None and x.dtype in (DataType.INT32, DataType.INT64)
    return stretched(scalar(x.dtype, 0), op.shape(x)) if is_size else x


@builtin("SELECT_V2", "condition:bool x:Any y:Any -> chosen:Any", reads_values=True)
def select_v2(op: Op, condition: TensorType, x: TensorType, y: TensorType) -> TensorType:
    return select(op, condition, x, y)


@builtin("SELECT", "condition:bool x:Any y:Any -> chosen:Any", reads_values=True)
def select_v1(op: Op, condition: TensorType, x: TensorType, y: TensorType) -> TensorType:
    """Single elements may be of any rank."""
    if all(each.shape is not None and set(each.shape) <= {1} for each in (condition, x, y)):
        return select(op, condition, x, y)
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


@builtin("SOFTMAX", "logits:real -> y:real")
@builtin("L2_NORMALIZATION LOG_SOFTMAX", "x:Real -> y:Real")
def along_last_axis(op: Op, x: TensorType) -> TensorType:
    return tensor(result_dtype(op, x), None if x.shape is None else op.shape(x, at_least=1))


@builtin("CUMSUM", "x:Number axis:int32 -> sums:Number", reads_values=True)
def cumulative_sum(op: Op, x: TensorType, axis: TensorType) -> TensorType:
    if isinstance(value := op.value_of(axis), int) and x.shape is not None:
        op.axis(value, len(x.shape))
    return x.with_shape(x.shape)
