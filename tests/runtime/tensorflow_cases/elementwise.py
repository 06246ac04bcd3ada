"""Ops that act on each element, and reductions."""

import tensorflow as tf

from tests.runtime.tensorflow_cases.building import case, const, raw

case("""Abs Acos Acosh AsString Asin Asinh Atan Atanh BesselI0 BesselI0e BesselI1 BesselI1e Ceil Cos Cosh DeepCopy
    Digamma Elu Erf Erfc Erfinv Exp Expm1 Floor GuaranteeConst Identity Inv IsFinite IsInf IsNan L2Loss LeakyRelu
    Lgamma Log Log1p LogSoftmax Ndtri Neg OnesLike PreventGradient RandomShuffle Rank Reciprocal Relu Relu6 Rint
    Round Rsqrt Selu SerializeTensor Shape Sigmoid Sign Sin Sinh Size Snapshot Softmax Softplus Softsign Sqrt
    Square StopGradient Tan Tanh ZerosLike""")(lambda d, op: op(d.x()))
case("Angle ComplexAbs Conj Imag Real")(lambda d, op: op(d.x(dtype=tf.complex64)))
case("Invert PopulationCount")(lambda d, op: op(d.x(dtype=tf.int32)))
case("LogicalNot")(lambda d, op: op(d.x(dtype=tf.bool)))
case("ToBool")(lambda d, op: op(d.x()))
case("CheckNumerics CheckNumericsV2")(lambda d, op: op(d.x(), message=""))
case("Bucketize")(lambda d, op: op(d.x(), boundaries=d.choice([[1.0, 2.0], [1.0, 2.0], [], [2.0, 1.0]])))
case("Cast")(lambda d, op: op(d.x(), DstT=d.choice([tf.int64, tf.bool, tf.half])))
case("Bitcast")(lambda d, op: op(d.x([*d.batch(), 2]), type=d.choice([tf.int8, tf.int32, tf.int64])))
case("IdentityN ShapeN")(lambda d, op: op([d.x(), d.x()]))
case("Print")(lambda d, op: op(d.x(), [d.x()], first_n=0))
case("EnsureShape")(lambda d, op: op(d.x(shape := d.shape()), shape=[None, *shape[1:]]))
case("Cumsum Cumprod CumulativeLogsumexp ArgMax ArgMin")(
    lambda d, op: op(d.x(shape := d.shape()), d.axis(len(shape)))
)


def broadcasting(dtype):
    def build(d, op):
        shape = d.shape()
        return op(d.x(d.stretchable(shape), dtype), d.x(shape, dtype))

    return build


case("""Add AddV2 Atan2 Complex Div DivNoNan Equal FloorDiv FloorMod Greater GreaterEqual Igamma Igammac Less
    LessEqual Maximum Minimum Mod Mul MulNoNan NextAfter NotEqual Polygamma Pow RealDiv SquaredDifference Sub Xdivy
    Xlog1py Xlogy Zeta""")(broadcasting(tf.float32))
case("BitwiseAnd BitwiseOr BitwiseXor LeftShift RightShift TruncateDiv TruncateMod")(broadcasting(tf.int32))
case("LogicalAnd LogicalOr")(broadcasting(tf.bool))
case("ApproximateEqual")(lambda d, op: op(*d.xs(shape := d.shape(0), shape)))
case("Equal NotEqual", exact=False)(
    lambda d, op: op(*d.xs(shape := d.shape(), shape), incompatible_shape_error=False)
)


@case("Betainc ClipByValue")
def whole_or_scalar(d, op):
    shape = d.shape()
    return op(*d.xs(shape, d.choice([shape, []]), d.choice([shape, []])))


@case("AddN AccumulateNV2 Pack")
def same_shapes(d, op):
    shape = d.shape(0)
    return op(d.xs(shape, shape), **op.having(shape=shape, axis=d.axis(len(shape) + 1)))


@case("Select SelectV2")
def select(d, op):
    shape = d.shape()
    return op(d.x(d.choice([[], shape[:1], shape, shape[-1:]]), tf.bool), d.x(shape), d.x(shape))


@case("All Any EuclideanNorm Max Mean Min Prod ReduceJoin Sum")
def reduction(d, op):
    dtype = {"All": tf.bool, "Any": tf.bool, "ReduceJoin": tf.string}.get(op.name, tf.float32)
    shape = d.shape(0)
    axes = [d.axis(len(shape)) for _ in range(d.randint(0, min(len(shape), 2)))]
    return op(d.x(shape, dtype), const(axes[0] if axes and d.flag() else axes), keep_dims=d.flag())


case("SoftmaxCrossEntropyWithLogits")(lambda d, op: op(*d.xs(shape := d.exactly(2), shape)))
case("SparseSoftmaxCrossEntropyWithLogits")(
    lambda d, op: op(d.x(shape := d.exactly(2)), d.indices(shape[:1]))
)


@case()
def size_arithmetic(d):
    size = tf.shape(d.x(d.shape()))[0]
    for _ in range(3):
        op = d.choice(
            [raw.AddV2, raw.Sub, raw.Mul, raw.FloorDiv, raw.FloorMod, raw.Div, raw.TruncateMod, raw.Maximum]
        )
        size = op(size, d.choice([-3, -2, 2, 3, 7]))
    return tf.zeros([tf.abs(size)])


def float_size(d):
    return tf.cast(tf.shape(d.x(d.exactly(1)))[0], tf.float32)


@case()
def sizes_through_floats(d):
    size = float_size(d) * d.choice([0.5, 1.5, 2.0, 0.25])
    return tf.zeros([tf.cast(d.choice([tf.floor, tf.math.ceil, tf.identity])(size), tf.int32)])


@case(exact=False)
def sizes_through_float_quotients(d):
    size = float_size(d)
    quotients = [tf.zeros([tf.cast(raw.FloorDiv(size, step), tf.int32)]) for step in (0.1, 0.2, 0.3, 0.5)]
    return quotients, raw.Range(0.0, 1.0, 1.0 / (size * 20.0 + 20.0))


@case()
def constant_float_quotients(d):
    whole = float(d.randint(1, 9))
    return [tf.zeros([tf.cast(raw.FloorDiv(whole, step), tf.int32)]) for step in (0.1, 0.2, 0.3, 0.5)]


@case()
def float_ranges(d):
    dtype, limit = d.choice([tf.float32, tf.float32, tf.float64]), d.randint(1, 30) / 10
    bounds = [(0, 1, 0.01), (0, 1, 0.02), (0, 0.3, 0.1), (0, limit, 0.1), (limit, 0, -0.05)]
    return [raw.Range(*[const(each, dtype) for each in three]) for three in bounds]
