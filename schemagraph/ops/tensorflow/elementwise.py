"""Ops that act on each element, or otherwise keep their input's shape."""

from functools import partial
from itertools import accumulate, zip_longest

from schemagraph.ir.types import INTEGERS
from schemagraph.ops import Code, GiveUp, Op, TensorType, inherited, roles
from schemagraph.ops.kernels import arithmetic
from schemagraph.ops.kernels.arithmetic import elementwise, fold
from schemagraph.ops.kernels.broadcast import broadcast
from schemagraph.ops.tensorflow.common import conformed, is_complex, shaped, stated_dims, tf_rule
from schemagraph.ops.tensorflow.operands import expect_on_import
from schemagraph.ops.types import vector
from schemagraph.ops.view import UNKNOWN_AXIS, side_by_side
from schemagraph.ops.views import Cast, Cumulative, Elementwise, Slice, Softmax, View
from schemagraph.ops.views.elementwise import clip
from schemagraph.symbolic import UNKNOWN, any_of, equal

_FOLLOWED = {
    "Abs": "abs", "Add": "add", "AddV2": "add", "Ceil": "ceil", "Div": "divide", "Floor": "floor",
    "FloorMod": "floor_modulo", "Greater": "greater", "GreaterEqual": "greater_or_equal", "Less": "less",
    "LessEqual": "less_or_equal", "LogicalAnd": "and", "LogicalNot": "not", "LogicalOr": "or",
    "Maximum": "maximum", "Minimum": "minimum", "Mod": "truncated_modulo", "Mul": "multiply", "Neg": "negate",
    "Pow": "power", "RealDiv": "divide", "Reciprocal": "reciprocal", "Relu": "relu", "Rint": "round",
    "Round": "round", "Sign": "sign", "Sqrt": "sqrt", "Sub": "subtract", "TruncateMod": "truncated_modulo",
}  # fmt: skip
"""The ops that sizes are computed with, whose values inference follows."""

_UNARY = {
    "Acos": "acos", "Acosh": "acosh", "Asin": "asin", "Asinh": "asinh", "Atan": "atan", "Atanh": "atanh",
    "Cos": "cos", "Cosh": "cosh", "Elu": "elu", "Erf": "erf", "Erfc": "erfc", "Exp": "exp", "Expm1": "expm1",
    "Inv": "reciprocal", "Invert": "bitwise_not", "IsFinite": "is_finite", "IsInf": "is_inf",
    "IsNan": "is_nan", "LeakyRelu": "leaky_relu", "Log": "log", "Log1p": "log1p", "Relu6": "clip",
    "Rsqrt": "rsqrt", "Selu": "selu", "Sigmoid": "sigmoid", "Sin": "sin", "Sinh": "sinh",
    "Softplus": "softplus", "Softsign": "softsign", "Tan": "tan", "Tanh": "tanh",
}  # fmt: skip

_BINARY = {
    "Atan2": "atan2", "BitwiseAnd": "bitwise_and", "BitwiseOr": "bitwise_or", "BitwiseXor": "bitwise_xor",
    "LeftShift": "shift_left", "RightShift": "shift_right", "SquaredDifference": "squared_difference",
}  # fmt: skip

_PARAMETERS = {"clip": (0.0, 6.0), "elu": (1.0,), "selu": (1.6732632423543772, 1.0507009873554805)}

_TRUNCATED_DIVISION = arithmetic.Operation(arithmetic.truncated_quotient, reals=lambda *operands: None)


@tf_rule(_FOLLOWED, reads_values=True)
def followed(op: Op, *inputs: TensorType) -> Elementwise:
    return Elementwise(op.kind)


@tf_rule("FloorDiv", reads_values=True, kind="floor_divide", roles=roles.broadcasting)
def floor_divide(op: Op, a: TensorType, b: TensorType) -> Elementwise:
    """A quotient of floats is rounded to their type before its floor is taken."""
    result = elementwise(op, arithmetic.DIVIDE_THEN_FLOOR, a, b)
    if op["T"] in INTEGERS:
        return Elementwise(op.kind).giving(result)
    quotient = Elementwise("divide").giving(result.with_shape(result.shape))
    return Elementwise("floor", operands=(quotient,)).giving(result)


@tf_rule("TruncateDiv", reads_values=True)
def truncate_divide(op: Op, a: TensorType, b: TensorType) -> Elementwise:
    view = Elementwise("divide", is_partial=op["T"] not in INTEGERS)
    return view.giving(elementwise(op, _TRUNCATED_DIVISION, a, b))


@tf_rule("Square", reads_values=True, kind="square")
def square(op: Op, x: TensorType) -> Elementwise:
    return Elementwise(op.kind).giving(elementwise(op, arithmetic.MULTIPLY, x, x))


@tf_rule({"Equal": "equal", "NotEqual": "not_equal"}, reads_values=True)
def equality(op: Op, a: TensorType, b: TensorType) -> Elementwise | TensorType:
    if not op["incompatible_shape_error"]:  # Then shapes that do not broadcast give a scalar.
        for one, other in zip_longest(op.shape(a)[::-1], op.shape(b)[::-1], fillvalue=1):
            fits = op.decide(any_of([equal(one, other), equal(one, 1), equal(other, 1)]))
            if fits is None:
                raise GiveUp(f"the rank depends on whether {one} and {other} broadcast")
            if not fits:
                return shaped(())
    return Elementwise(op.kind)


@tf_rule("AddN AccumulateNV2", reads_values=True, kind="add")
def add_all(op: Op, *inputs: TensorType) -> Elementwise:
    shape = None
    for x in inputs:
        shape = conformed(op, x, shape)
    total = fold(op, arithmetic.ADD, *inputs) if all(x.values for x in inputs) else shaped(shape)
    return Elementwise("add" if len(inputs) > 1 else "identity").giving(total)


@tf_rule("ClipByValue", reads_values=True, kind="clip", roles=roles.through)
def clip_by_value(op: Op, x: TensorType, low: TensorType, high: TensorType) -> Elementwise:
    """Where the bounds cross, the lower one wins, which in a `clip` it does not."""
    for bound in (low, high):
        conformed(op, bound, x.shape if bound.shape else None)
    is_followed = x.values and x.dtype in INTEGERS
    result = elementwise(op, arithmetic.CLIP, x, low, high) if is_followed else shaped(x.shape)
    view = clip(low, high)
    if not view.parameters or view.parameters[0] > view.parameters[1]:
        capped = Elementwise("minimum", operands=(0, 2)).giving(x.with_shape(x.shape))
        view = Elementwise("maximum", operands=(capped, 1))
    return view.giving(result)


@tf_rule(_UNARY)
def unary(op: Op, x: TensorType) -> Elementwise:
    parameters = (op["alpha"],) if op.kind == "leaky_relu" else _PARAMETERS.get(op.kind, ())
    return Elementwise(op.kind, parameters).giving(x)


@tf_rule("""
    Angle AsString BesselI0 BesselI0e BesselI1 BesselI1e ComplexAbs Conj DecodeBase64 Digamma EncodeBase64
    Erfinv Imag Lgamma Ndtri PopulationCount Real RegexFullMatch RegexReplace StaticRegexFullMatch
    StaticRegexReplace StringLength StringLower StringStrip StringToHashBucket StringToHashBucketFast
    StringToNumber StringUpper UnicodeScript UnicodeTranscode
""")
@tf_rule("RandomShuffle", kind="random", pure=False)
def same_shape(op: Op, x: TensorType, *settings: TensorType) -> TensorType:
    return x


@tf_rule("Bucketize")
def bucketize(op: Op, x: TensorType) -> TensorType:
    is_sorted = sorted(op["boundaries"]) == list(op["boundaries"])
    op.require(is_sorted, Code.BAD_ATTRIBUTE, "the boundaries must be sorted", attribute="boundaries")
    return x


@tf_rule(_BINARY)
def binary(op: Op, a: TensorType, b: TensorType) -> Elementwise:
    """Of complex numbers, a squared difference is the square of its magnitude."""
    return Elementwise(op.kind, is_partial=is_complex(a))


@tf_rule("Complex Igamma Igammac NextAfter Polygamma Xdivy Xlog1py Xlogy Zeta")
@tf_rule("DivNoNan MulNoNan", roles=roles.broadcasting)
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
    "DeepCopy GuaranteeConst Identity PreventGradient Snapshot StopGradient",
    reads_values=True,
    kind="identity",
)
def identity(op: Op, x: TensorType) -> Elementwise:
    return Elementwise("identity").giving(x)


@tf_rule("CheckNumerics CheckNumericsV2", reads_values=True, roles=roles.through, pure=False)
@tf_rule("Print RefIdentity", reads_values=True, pure=False)
@tf_rule("Exit RefExit", reads_values=True, kind="loop", roles=roles.through)
@tf_rule("NextIteration RefNextIteration", reads_values=True, kind="loop")
def pass_on(op: Op, x: TensorType, *printed: TensorType) -> TensorType:
    """Each gives its input as it is, but does more than copy it."""
    return x


@tf_rule("IdentityN", reads_values=True, kind="identity", roles=roles.paired)
def identities(op: Op, *inputs: TensorType) -> View:
    return side_by_side([Elementwise("identity", operands=(at,)).giving(x) for at, x in enumerate(inputs)])


@tf_rule("EnsureShape", reads_values=True)
def ensure_shape(op: Op, x: TensorType) -> Elementwise:
    """It is only a copy if the model's constraints cover all that it checks."""
    shape = conformed(op, x, stated_dims(op["shape"]))
    checks_more = shape != x.shape and (x.shape is None or UNKNOWN in x.shape)
    return Elementwise("identity", is_partial=checks_more).giving(x._replace(shape=shape))


@tf_rule("PlaceholderWithDefault", reads_values=True)
def default(op: Op, x: TensorType) -> Elementwise:
    """It is analysed as it runs unfed. Cut the graph there to make it an input."""
    if (stated := stated_dims(op["shape"])) is not None:
        expect_on_import(op, x, stated)
    return identity(op, x)


@tf_rule("Cast", reads_values=True, kind="cast")
def cast_to(op: Op, x: TensorType) -> Cast:
    """With `Truncate`, a float loses its last bits and is not rounded."""
    view = Cast(op["DstT"], is_partial=op["Truncate"] and x.dtype not in INTEGERS)
    if x.dtype in INTEGERS:
        return view
    return view.giving(shaped(x.shape) if op["Truncate"] else inherited.named_scalar(op, view.outputs(op, x)))


@tf_rule("Bitcast")
def bitcast(op: Op, x: TensorType) -> TensorType:
    return inherited.bitcast(op, x, op["type"])


@tf_rule("SelectV2", reads_values=True, kind="select")
def where(op: Op, condition: TensorType, then: TensorType, otherwise: TensorType) -> Elementwise:
    return Elementwise("select")


@tf_rule("Select", reads_values=True, kind="select")
def select_rows(op: Op, condition: TensorType, then: TensorType, otherwise: TensorType) -> View:
    return inherited.select_rows(op, condition, then, otherwise)


@tf_rule({"Softmax": "softmax", "LogSoftmax": "log_softmax"})
def softmax(op: Op, x: TensorType) -> Softmax:
    op.shape(x, at_least=1)
    return Softmax((-1,), "softmax" if op.name == "Softmax" else "log_softmax").giving(x)


def _known_axes(op: Op, x: TensorType, axes: TensorType, rank: int) -> list[int] | None:
    """The axes of `x` in an input of the given rank, counted from the front."""
    op.shape(axes, rank)
    if x.shape is None or not all(isinstance(axis, int) for axis in axes.values or [None]):
        return [] if axes.shape == (0,) else None
    return op.axes(op.numbers_in(axes), len(x.shape))


@tf_rule("ReverseV2", reads_values=True)
def reverse(op: Op, x: TensorType, axes: TensorType) -> Slice:
    return inherited.reverse(op, x if x.values else shaped(x.shape), _known_axes(op, x, axes, 1))


@tf_rule("Cumsum Cumprod CumulativeLogsumexp", reads_values=True)
def cumulative(op: Op, x: TensorType, axis: TensorType) -> Cumulative:
    [along] = _known_axes(op, x, axis, 0) or [UNKNOWN_AXIS]
    view = Cumulative(along, "product" if op.name == "Cumprod" else "sum", op["exclusive"], op["reverse"])
    view.is_partial = op.name == "CumulativeLogsumexp"
    if along == UNKNOWN_AXIS or not (x.values and len(op.shape(x)) == 1 and x.dtype in INTEGERS):
        return view
    operation, start = (arithmetic.ADD, 0) if op.name == "Cumsum" else (arithmetic.MULTIPLY, 1)
    order, step = -1 if view.reverse else 1, partial(arithmetic.apply, op, operation, x.dtype)
    totals = list(accumulate(x.values[::order], step, initial=start))
    return view.giving(vector(x.dtype, (totals[:-1] if view.exclusive else totals[1:])[::order]))


@tf_rule("Roll", reads_values=True, roles=roles.through)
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
