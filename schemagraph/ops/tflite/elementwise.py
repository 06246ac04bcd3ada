"""Ops that act on each element."""

from schemagraph.ir.types import FLOATS, DataType
from schemagraph.ops import Code, Op, TensorType, inherited, roles, scalar
from schemagraph.ops.kernels import arithmetic
from schemagraph.ops.kernels.arithmetic import cast, elementwise, fold, select
from schemagraph.ops.kernels.broadcast import require_stretches_to, stretched
from schemagraph.ops.tflite.common import QUANTIZED, builtin, require_dtype, require_elements, unscaled
from schemagraph.ops.tflite.unchecked import read_as, read_with_shape, written_as_stored
from schemagraph.ops.view import UNKNOWN_AXIS
from schemagraph.ops.views import (
    Cast,
    Cumulative,
    Dequantize,
    Elementwise,
    Fill,
    Normalize,
    Quantize,
    Softmax,
    View,
)
from schemagraph.ops.views.elementwise import OPERATIONS
from schemagraph.symbolic import all_of, any_of, at_least, equal

_COMPARISONS = {
    "GREATER": "greater",
    "GREATER_EQUAL": "greater_or_equal",
    "LESS": "less",
    "LESS_EQUAL": "less_or_equal",
}
_CLIPS = {"RELU6": (0.0, 6.0), "RELU_0_TO_1": (0.0, 1.0), "RELU_N1_TO_1": (-1.0, 1.0)}
_L2_EPSILON = 1e-6

_MAX_BROADCAST_RANK = 8
# Their kernels have a second way to broadcast, which takes some shapes of any rank.
_UNLIMITED_BROADCASTS = ("ADD", "MAXIMUM", "MINIMUM", "MUL", "POW", "SUB")


def _named_alike(ops: str) -> dict[str, str]:
    """The kinds of ops whose functions have the ops' own names."""
    return {op: op.lower() for op in ops.split()}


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


@builtin(_named_alike("ABS RELU SIGN") | {"NEG": "negate"}, "x:Number -> y:Number", reads_values=True)
@builtin(_named_alike("CEIL FLOOR ROUND SQRT"), "x:Real -> y:Real", reads_values=True)
@builtin(
    {"ADD": "add", "POW": "power", "SUB": "subtract"}, "a:Number b:Number -> y:Number", reads_values=True
)
@builtin(_named_alike("MAXIMUM MINIMUM"), "a:Any b:Any -> y:Any", reads_values=True, ignores_scales=True)
@builtin(_COMPARISONS, "a:Number b:Number -> y:bool", reads_values=True)
@builtin(_named_alike("EQUAL NOT_EQUAL"), "a:Any b:Any -> y:bool", reads_values=True)
@builtin({"LOGICAL_AND": "and", "LOGICAL_OR": "or"}, "a:bool b:bool -> y:bool", reads_values=True)
@builtin("LOGICAL_NOT", "x:bool -> y:bool", reads_values=True, kind="not")
def followed(op: Op, *inputs: TensorType) -> Elementwise:
    """The ops that converters compute sizes with."""
    if op.name == "POW" and inputs[1].dtype is DataType.INT32:
        for exponent in inputs[1].values or ():
            op.require(at_least(exponent, 0), Code.BAD_VALUE, "{} holds a negative exponent", inputs[1])
    _require_broadcast_rank(op, *inputs)
    result = elementwise(op, OPERATIONS[op.kind], *map(unscaled, inputs))
    activation = op.get("fused_activation_function", "NONE")
    if activation == "RELU":
        result = elementwise(op, arithmetic.RELU, result)
    elif activation != "NONE":
        result = result.with_shape(result.shape)
    return Elementwise(op.kind).giving(result)


@builtin("MUL", "a:Any b:Any -> product:number", reads_values=True, kind="multiply")
def multiply(op: Op, a: TensorType, b: TensorType) -> Elementwise:
    """The output's dtype chooses the kernel. Of the quantised ones, only int16's may give another dtype."""
    dtype = op.get("output_dtype", a.dtype)
    if dtype in QUANTIZED:
        require_dtype(op, a, *dict.fromkeys([dtype, DataType.INT16]))
        view = followed(op, a, b)
    else:
        view = followed(op, read_as(op, a, dtype), read_as(op, b, dtype))
    view.is_partial = a.dtype is not dtype  # From int16 to 8 bits, the kernel assumes its scales.
    return view.giving(view.result._replace(dtype=dtype))


@builtin(
    {"DIV": "divide", "FLOOR_DIV": "floor_divide", "FLOOR_MOD": "floor_modulo"},
    "a:Number b:Number -> y:Number",
    reads_values=True,
)
def divide(op: Op, a: TensorType, b: TensorType) -> Elementwise:
    if b.dtype in (DataType.INT32, DataType.INT64) and 0 in (b.values or ()):
        op.fail(Code.BAD_VALUE, "{} holds a zero", b)
    return followed(op, a, b)


@builtin("ADD_N", "first:Number others:Number+ -> sum:Number", reads_values=True, kind="add")
def add_n(op: Op, first: TensorType, *others: TensorType) -> Elementwise:
    for other in others if first.shape is not None else ():
        op.expect(other, op.shape(first))
    return Elementwise("add").giving(fold(op, arithmetic.ADD, *map(unscaled, (first, *others))))


@builtin("SQUARE", "x:Number -> y:Number", reads_values=True, kind="square")
def square(op: Op, x: TensorType) -> Elementwise:
    return Elementwise("square").giving(elementwise(op, arithmetic.MULTIPLY, unscaled(x), unscaled(x)))


@builtin(_named_alike("COS EXP HARD_SWISH LOG RSQRT SIN TANH") | {"LOGISTIC": "sigmoid"}, "x:Real -> y:Real")
def unary(op: Op, x: TensorType) -> Elementwise:
    return Elementwise(op.kind).giving(x)


@builtin(_named_alike("ELU LEAKY_RELU"), "x:Real -> y:Real")
def sloped(op: Op, x: TensorType) -> Elementwise:
    return Elementwise(op.kind, (op.get("alpha", 1.0),)).giving(x)


@builtin("GELU", "x:Real -> y:Real", kind="gelu")
def gelu(op: Op, x: TensorType) -> Elementwise:
    return Elementwise("gelu_tanh" if op["approximate"] else "gelu").giving(x)


@builtin(" ".join(_CLIPS), "x:Number -> y:Number", kind="clip")
def clip(op: Op, x: TensorType) -> Elementwise:
    return Elementwise("clip", _CLIPS[op.name]).giving(x)


@builtin("DENSIFY", "x:Any -> y:Any", kind="densify", ignores_scales=True)
def densify(op: Op, x: TensorType) -> Elementwise:
    """A sparse constant's values are dense to whoever asks for them."""
    return Elementwise("identity")


@builtin("FAKE_QUANT", "x:float32~ -> y", roles=roles.through)
def fake_quantize(op: Op, x: TensorType) -> TensorType:
    """The output keeps the input's stored dtype."""
    op.choice("narrow_range", False)
    return op.inputs[0] or x


@builtin(_named_alike("SQUARED_DIFFERENCE"), "a:Number b:Number -> y:Number")
@builtin({"BITWISE_XOR": "bitwise_xor", "RIGHT_SHIFT": "shift_right"}, "a:Integer b:Integer -> y:Integer")
def broadcasting(op: Op, a: TensorType, b: TensorType) -> Elementwise:
    _require_broadcast_rank(op, a, b)
    return Elementwise(op.kind)


@builtin("ATAN2", "y:Float x:Float -> angle:Float", kind="atan2")
def atan2(op: Op, y: TensorType, x: TensorType) -> Elementwise:
    """It does not broadcast."""
    if y.shape is not None:
        op.shape(x, len(y.shape))
        read_with_shape(op, x, y.shape)
    return Elementwise("atan2", is_partial=not y.is_whole or x.shape != y.shape).giving(y)


@builtin("PRELU", "x:Real alpha -> y:Real", kind="prelu")
def prelu(op: Op, x: TensorType, alpha: TensorType) -> Elementwise:
    """With int16, the kernel reads an alpha of either width as int8."""
    if x.dtype is DataType.INT16:
        is_misread = alpha.dtype is not DataType.INT8
    else:
        is_misread = read_as(op, alpha, x.dtype) is not alpha
    if x.shape is not None:
        require_stretches_to(op, alpha, x.shape)
    return Elementwise("prelu", is_partial=is_misread).giving(x)


@builtin("ZEROS_LIKE", "x:Any -> zeros:Any")
def zeros_like(op: Op, x: TensorType) -> Fill:
    is_size = x.shape is not None and x.dtype in (DataType.INT32, DataType.INT64)
    return Fill(0.0).giving(stretched(scalar(x.dtype, 0), op.shape(x)) if is_size else x)


@builtin(
    "SELECT SELECT_V2",
    "condition:bool x:Any y:Any -> chosen:Any",
    reads_values=True,
    kind="select",
    ignores_scales=True,
)
def choose(op: Op, condition: TensorType, x: TensorType, y: TensorType) -> Elementwise:
    """Single elements may be of any rank. An output that is stored as one keeps its stored shape."""
    if _are_single(condition, x, y):
        chosen = select(op, condition, x, y)
        shape = op.get("output_shape", chosen.shape)
        return Elementwise("select", is_partial=shape != chosen.shape).giving(chosen._replace(shape=shape))
    if op.name == "SELECT":
        return inherited.select_rows(op, condition, x, y)
    _require_broadcast_rank(op, condition, x, y)
    return Elementwise("select")


def _are_single(*inputs: TensorType) -> bool:
    return all(each.shape is not None and set(each.shape) <= {1} for each in inputs)


@builtin("CAST", "x -> y", reads_values=True, kind="cast", ignores_scales=True)
def cast_to(op: Op, x: TensorType) -> Cast:
    """The kernel goes by its output tensor, and not by its options, which are often left out."""
    result = cast(op, x, op.get("output_dtype", op["out_data_type"]))
    return Cast(result.dtype).giving(inherited.named_scalar(op, result) if x.dtype in FLOATS else result)


@builtin("QUANTIZE", "x:number -> y:integer", kind="quantize")
def quantize(op: Op, x: TensorType) -> Quantize:
    return Quantize(op["output_dtype"])


@builtin("DEQUANTIZE", "x:weight -> y:float32", kind="dequantize")
def dequantize(op: Op, x: TensorType) -> View:
    """It also widens small floats."""
    return (
        Cast(DataType.FLOAT32).giving(x.with_dtype(DataType.FLOAT32))
        if x.dtype in FLOATS
        else Dequantize(DataType.FLOAT32)
    )


@builtin("COMPLEX_ABS IMAG REAL", "z:complex -> part:float")
def real_part(op: Op, z: TensorType) -> TensorType:
    return z.with_dtype(z.dtype and (DataType.FLOAT32 if z.dtype is DataType.COMPLEX64 else DataType.FLOAT64))


@builtin("BUCKETIZE", "x:number -> bucket:int32")
def bucketize(op: Op, x: TensorType) -> TensorType:
    boundaries = list(op.get("boundaries", ()))
    message = "the boundaries must be in ascending order"
    op.require(boundaries == sorted(boundaries), Code.BAD_ATTRIBUTE, message, attribute="boundaries")
    return x.with_dtype(DataType.INT32)


@builtin("L2_NORMALIZATION", "x:Real -> y:Real", kind="l2_norm")
def l2_normalization(op: Op, x: TensorType) -> Normalize:
    op.choice("fused_activation_function", "NONE")
    if x.shape is not None:
        op.shape(x, at_least=1)
    return Normalize("l2_norm", _L2_EPSILON, [-1])


def _require_classes(op: Op, logits: TensorType) -> None:
    """The float kernels take the greatest element of each row."""
    if logits.shape is not None:
        *rows, classes = op.shape(logits, at_least=1)
        if logits.dtype in FLOATS:
            require_elements(op, logits, classes, unless_empty=rows)


@builtin("LOG_SOFTMAX", "x:Real -> y:Real", kind="log_softmax")
def log_softmax(op: Op, x: TensorType) -> Softmax:
    if x.shape or x.dtype in QUANTIZED:
        _require_classes(op, x)
    return Softmax([-1], "log_softmax").giving(x)


@builtin("SOFTMAX", "logits:real -> y", kind="softmax")
def softmax(op: Op, x: TensorType) -> Softmax:
    """The 8-bit kernels may give int16."""
    _require_classes(op, x)
    view = Softmax([-1], beta=op["beta"])
    if x.dtype in (DataType.INT8, DataType.UINT8):
        return view.giving(x.with_dtype(op.choice("output_dtype", x.dtype, DataType.INT16)))
    result = written_as_stored(op, x)
    view.is_partial = result is not x
    return view.giving(result)


@builtin("CUMSUM", "x:Number axis:int32 -> sums:Number", reads_values=True)
def cumulative_sum(op: Op, x: TensorType, axis: TensorType) -> Cumulative:
    along = op.value_of(axis)
    if isinstance(along, int) and x.shape is not None:
        op.axis(along, len(x.shape))
    return Cumulative(
        along if isinstance(along, int) else UNKNOWN_AXIS, "sum", op["exclusive"], op["reverse"]
    )
