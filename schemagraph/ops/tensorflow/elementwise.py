"""Ops that act on each element, or otherwise keep their input's shape."""

from functools import partial
from itertools import accumulate, zip_longest

from schemagraph.ir.types import INTEGERS
from schemagraph.ops import Code, GiveUp, Op, TensorType, inherited
from schemagraph.ops.kernels import arithmetic
from schemagraph.ops.kernels.arithmetic import cast, elementwise, fold, select
from schemagraph.ops.kernels.broadcast import broadcast
from schemagraph.ops.kernels.slicing import Cut, sliced
from schemagraph.ops.tensorflow.common import conformed, shaped, stated_dims, tf_rule
from schemagraph.ops.tensorflow.operands import expect_on_import
from schemagraph.ops.types import vector
from schemagraph.ops.views import View
from schemagraph.symbolic import any_of, equal

_FOLLOWED = {
    "Abs": arithmetic.ABSOLUTE,
    "Add": arithmetic.ADD,
    "AddV2": arithmetic.ADD,
    "Ceil": arithmetic.CEILING,
    "Div": arithmetic.DIVIDE,
    "Floor": arithmetic.FLOOR,
    "FloorDiv": arithmetic.DIVIDE_THEN_FLOOR,
    "FloorMod": arithmetic.FLOOR_MODULO,
    "Greater": arithmetic.GREATER,
    "GreaterEqual": arithmetic.GREATER_OR_EQUAL,
    "Less": arithmetic.LESS,
    "LessEqual": arithmetic.LESS_OR_EQUAL,
    "LogicalAnd": arithmetic.AND,
    "LogicalNot": arithmetic.NOT,
    "LogicalOr": arithmetic.OR,
    "Maximum": arithmetic.MAXIMUM,
    "Minimum": arithmetic.MINIMUM,
    "Mod": arithmetic.TRUNCATED_MODULO,
    "Mul": arithmetic.MULTIPLY,
    "Neg": arithmetic.NEGATE,
    "Pow": arithmetic.POWER,
    "RealDiv": arithmetic.DIVIDE,
    "Reciprocal": arithmetic.RECIPROCAL,
    "Relu": arithmetic.RELU,
    "Rint": arithmetic.ROUND,
    "Round": arithmetic.ROUND,
    "Sign": arithmetic.SIGN,
    "Sqrt": arithmetic.SQUARE_ROOT,
    "Sub": arithmetic.SUBTRACT,
    "TruncateDiv": arithmetic.Operation(arithmetic.truncated_quotient, reals=lambda *operands: None),
    "TruncateMod": arithmetic.TRUNCATED_MODULO,
}


@tf_rule(_FOLLOWED, reads_values=True)
def followed(op: Op, *inputs: TensorType) -> TensorType:
    """The ops that sizes are computed with."""
    return elementwise(op, _FOLLOWED[op.name], *inputs)


@tf_rule("Square", reads_values=True)
def square(op: Op, x: TensorType) -> TensorType:
    return elementwise(op, arithmetic.MULTIPLY, x, x)


@tf_rule("Equal NotEqual", reads_values=True)
def equality(op: Op, a: TensorType, b: TensorType) -> TensorType:
    if not op["incompatible_shape_error"]:  # Then shapes that do not broadcast give a scalar.
        for one, other in zip_longest(op.shape(a)[::-1], op.shape(b)[::-1], fillvalue=1):
            fits = op.decide(any_of([equal(one, other), equal(one, 1), equal(other, 1)]))
            if fits is None:
                raise GiveUp(f"the rank depends on whether {one} and {other} broadcast")
            if not fits:
                return shaped(())
    return elementwise(op, arithmetic.EQUAL if op.name == "Equal" else arithmetic.NOT_EQUAL, a, b)


@tf_rule("AddN AccumulateNV2", reads_values=True)
def add_all(op: Op, *inputs: TensorType) -> TensorType:
    shape = None
    for x in inputs:
        shape = conformed(op, x, shape)
    return fold(op, arithmetic.ADD, *inputs) if all(x.values for x in inputs) else shaped(shape)


@tf_rule("ClipByValue", reads_values=True)
def clip(op: Op, x: TensorType, low: TensorType, high: TensorType) -> TensorType:
    for bound in (low, high):
        conformed(op, bound, x.shape if bound.shape else None)
    return (
        elementwise(op, arithmetic.CLIP, x, low, high)
        if x.values and x.dtype in INTEGERS
        else shaped(x.shape)
    )


@tf_rule("""
    Acos Acosh Angle AsString Asin Asinh Atan Atanh BesselI0 BesselI0e BesselI1 BesselI1e
    ComplexAbs Conj Cos Cosh DecodeBase64 Digamma Elu EncodeBase64 Erf Erfc Erfinv Exp Expm1 Imag Inv Invert
    IsFinite IsInf IsNan LeakyRelu Lgamma Log Log1p Ndtri PopulationCount RandomShuffle Real RegexFullMatch
    RegexReplace Relu6 Rsqrt Selu Sigmoid Sin Sinh Softplus Softsign StaticRegexFullMatch StaticRegexReplace
    StringLength StringLower StringStrip StringToHashBucket StringToHashBucketFast
    StringToNumber StringUpper Tan Tanh UnicodeScript UnicodeTranscode
""")
def unary(op: Op, x: TensorType, *settings: TensorType) -> TensorType:
    return x


@tf_rule("Bucketize")
def bucketize(op: Op, x: TensorType) -> TensorType:
    is_sorted = sorted(op["boundaries"]) == list(op["boundaries"])
    op.require(is_sorted, Code.BAD_ATTRIBUTE, "the boundaries must be sorted", attribute="boundaries")
    return x


@tf_rule("""
    Atan2 BitwiseAnd BitwiseOr BitwiseXor Complex DivNoNan Igamma Igammac LeftShift MulNoNan NextAfter
    Polygamma RightShift SquaredDifference Xdivy Xlog1py Xlogy Zeta
""")
def broadcasting(op: Op, *inputs: TensorType) -> TensorType:
    return shaped(broadcast(op, *inputs))


@tf_rule("ApproximateEqual")
def same_shapes(op: Op, a: TensorType, b: TensorType) -> TensorType:
    return shaped(conformed(op, b, a.shape))


@tf_rule("Betainc StringJoin")
def same_shapes_or_scalars(op: Op, *inputs: TensorType) -> TensorType:
    shape = None
    for x in inputs:
        shape = conformed(op, x, shape) if x.shape else shape
    return shaped(shape or broadcast(op, *inputs))


@tf_rule(
    """
    CheckNumerics CheckNumericsV2 DeepCopy Exit GuaranteeConst Identity NextIteration PreventGradient Print
    RefExit RefIdentity RefNextIteration Snapshot StopGradient
    """,
    reads_values=True,
)
def identity(op: Op, x: TensorType, *printed: TensorType) -> TensorType:
    return x


@tf_rule("IdentityN", reads_values=True)
def identities(op: Op, *inputs: TensorType) -> tuple[TensorType, ...]:
    return inputs


@tf_rule("EnsureShape", reads_values=True)
def ensure_shape(op: Op, x: TensorType) -> TensorType:
    shape = conformed(op, x, stated_dims(op["shape"]))
    return x if shape == x.shape else x._replace(shape=shape)


@tf_rule("PlaceholderWithDefault", reads_values=True)
def default(op: Op, x: TensorType) -> TensorType:
    """It is analysed as it runs unfed. Cut the graph there to make it an input."""
    if (stated := stated_dims(op["shape"])) is not None:
        expect_on_import(op, x, stated)
    return x


@tf_rule("Cast", reads_values=True)
def cast_to(op: Op, x: TensorType) -> TensorType:
    if x.dtype in INTEGERS:
        return cast(op, x, op["DstT"])
    return shaped(x.shape) if op["Truncate"] else inherited.named_scalar(op, cast(op, x, op["DstT"]))


@tf_rule("Bitcast")
def bitcast(op: Op, x: TensorType) -> TensorType:
    return inherited.bitcast(op, x, op["type"])


@tf_rule("SelectV2", reads_values=True)
def where(op: Op, condition: TensorType, then: TensorType, otherwise: TensorType) -> TensorType:
    return select(op, condition, then, otherwise)


@tf_rule("Select", reads_values=True)
def select_rows(op: Op, condition: TensorType, then: TensorType, otherwise: TensorType) -> View:
    return inherited.select_rows(op, condition, then, otherwise)


@tf_rule("Softmax LogSoftmax")
def softmax(op: Op, x: TensorType) -> TensorType:
    op.shape(x, at_least=1)
    return x


@tf_rule("Cumsum Cumprod CumulativeLogsumexp ReverseV2", reads_values=True)
def along_axes(op: Op, x: TensorType, axes: TensorType) -> TensorType:
    op.shape(axes, int(op.name == "ReverseV2"))
    if x.shape is None or not all(isinstance(axis, int) for axis in axes.values or [None]):
        return shaped(x.shape)
    counted = op.axes(op.numbers_in(axes), len(x.shape))
    if op.name == "ReverseV2" and x.values:
        return sliced(op, x, dict.fromkeys(counted, Cut(step=-1)))
    if x.values and len(x.shape) == 1 and x.dtype in INTEGERS:
        operation, start = (arithmetic.ADD, 0) if op.name == "Cumsum" else (arithmetic.MULTIPLY, 1)
        order, step = -1 if op["reverse"] else 1, partial(arithmetic.apply, op, operation, x.dtype)
        totals = list(accumulate(x.values[::order], step, initial=start))
        return vector(x.dtype, (totals[:-1] if op["exclusive"] else totals[1:])[::order])
    return shaped(x.shape)


@tf_rule("Roll", reads_values=True)
def roll(op: Op, x: TensorType, shifts: TensorType, axes: TensorType) -> TensorType:
    conformed(op, shifts, axes.shape)
    shape = op.shape(x, at_least=1)
    for axis in axes.values or ():
        if isinstance(axis, int):
            op.axis(axis, len(shape))
    if x.values and len(shape) == 1 and shifts.values and all(type(each) is int for each in shifts.values):
        cut = -sum(shifts.values) % len(x.values)
        return vector(x.dtype, x.values[cut:] + x.values[:cut])
    return shaped(shape)


@tf_rule("ReverseSequence")
def reverse_sequence(op: Op, x: TensorType, lengths: TensorType) -> TensorType:
    shape = op.shape(x, at_least=2)
    for name in ("batch_dim", "seq_dim"):
        op.require(op[name] >= 0, Code.BAD_AXIS, "{} may not be negative", name, attribute=name)
    batch_axis, _ = op.axes([op["batch_dim"], op["seq_dim"]], len(shape), "seq_dim")
    op.expect(lengths, [shape[batch_axis]])
    return x
