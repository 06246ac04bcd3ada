"""Random configurations of TensorFlow's ops. Many are invalid on purpose."""

import inspect
import random

import numpy as np
import tensorflow as tf
from tensorflow import raw_ops as raw
from tensorflow.compiler.tf2xla.python import xla

CASES = {}


class Draw(random.Random):
    """Makes one graph's inputs. Their placeholders have no shape, so that only the kernels judge them."""

    def __init__(self, seed):
        super().__init__(seed)
        self.feeds = {}

    def size(self):
        return self.randint(1, 5)

    def shape(self, low=1, high=None):
        return [self.size() for _ in range(self.randint(low, high or max(low, 4)))]

    def exactly(self, rank):
        return self.shape(rank, rank)

    def near(self, shape):
        """Usually `shape`."""
        return [size + (self.random() < 0.05) for size in shape]

    def flag(self):
        return self.random() < 0.5

    def axis(self, rank):
        return self.randint(-rank, rank - 1) if rank and self.random() < 0.92 else rank + 1

    def ints(self, count, low, high):
        return [self.randint(low, high) for _ in range(count)]

    def x(self, shape=None, dtype=tf.float32, below=2):
        shape = self.shape() if shape is None else shape
        return self.fed(np.random.default_rng(self.getrandbits(32)).uniform(0, below, shape), dtype)

    def fed(self, values, dtype=tf.float32):
        placeholder = tf.compat.v1.placeholder(dtype)
        array = np.asarray(values)
        self.feeds[placeholder.name] = array.astype(bytes if dtype == tf.string else dtype.as_numpy_dtype)
        return placeholder

    def stretchable(self, shape):
        return self.near(
            [1 if self.random() < 0.3 else size for size in shape[self.randint(0, len(shape)) :]]
        )

    def quantized(self, shape, dtype=tf.quint8):
        return raw.QuantizeV2(input=self.x(shape), min_range=0.0, max_range=2.0, T=dtype)[0]


def const(values, dtype=tf.int32):
    return tf.constant(values, dtype)


def case(ops="", exact=True):
    """Register `build(draw, op)` for each of `ops`, or `build(draw)` under its own name."""

    def register(build):
        for name in ops.split():
            CASES[name] = (lambda draw, name=name: build(draw, RawOp(name)), exact)
        if not ops:
            CASES[build.__name__] = (build, exact)

    return register


class RawOp:
    """An op of `tf.raw_ops` that takes its arguments by position too."""

    def __init__(self, name):
        self.name, self._function = name, getattr(raw, name)
        self.parameters = list(inspect.signature(self._function).parameters)

    def __call__(self, *arguments, **attributes):
        return self._function(**dict(zip(self.parameters, arguments)), **attributes)


case("""Abs Acos Asinh Atan Ceil Cos DeepCopy Digamma Elu Erf Erfc Exp Expm1 Floor Identity IsFinite IsNan L2Loss
    LeakyRelu Lgamma Log Log1p LogSoftmax Neg OnesLike Rank Reciprocal Relu Relu6 Rint Round Rsqrt Selu Shape
    Sigmoid Sign Sin Size Snapshot Softmax Softplus Softsign Sqrt Square StopGradient Tanh ZerosLike AsString
    MatrixDiag MatrixDiagPart RandomShuffle""")(lambda d, op: op(d.x(d.shape(0))))
case("Diag")(lambda d, op: op(d.x(d.shape(1, 2))))
case("Where Unique UniqueWithCounts", exact=False)(lambda d, op: op(d.x(d.shape(1, 2), tf.int32)))
case("FFT FFT2D IFFT IFFT3D Real Imag ComplexAbs Conj")(lambda d, op: op(d.x(dtype=tf.complex64)))
case("RGBToHSV HSVToRGB")(lambda d, op: op(d.x(d.near([*d.shape(), 3]))))
case("AdjustContrastv2 AdjustHue")(lambda d, op: op(d.x(d.near([*d.shape(), 3])), 0.5))
case("LRN")(lambda d, op: op(d.x(d.shape(3, 4))))
case("Cast")(lambda d, op: op(d.x(), d.choice([tf.int64, tf.bool, tf.half])))
case("Bitcast")(
    lambda d, op: op(d.x([*d.shape(0), d.choice([2, 2, 3])]), d.choice([tf.int8, tf.int32, tf.int64]))
)
case("Fill")(lambda d, op: op(const(d.ints(d.randint(0, 3), -1, 6)), 1.0))
case("RandomUniform RandomStandardNormal TruncatedNormal Empty")(
    lambda d, op: op(tf.shape(d.x()), tf.float32)
)
case("Multinomial")(lambda d, op: op(d.x(d.shape(2, 3)), d.size()))
case("Range")(lambda d, op: op(d.randint(-3, 3), tf.shape(d.x())[0], d.randint(-2, 3)))
case("LinSpace")(lambda d, op: op(0.0, 1.0, tf.size(d.x())))
case("TopKV2")(lambda d, op: op(d.x(), d.randint(0, 4)))
case("OneHot")(lambda d, op: op(d.x(dtype=tf.int32), d.size(), 1.0, 0.0, axis=d.randint(-1, 3)))
case("ExpandDims")(lambda d, op: op(d.x(), d.randint(-4, 4)))
case("Squeeze")(lambda d, op: op(d.x(d.ints(3, 1, 2)), axis=[d.axis(3)]))
case("Unpack")(lambda d, op: op(d.x(d.ints(3, 2, 3)), num=2, axis=d.axis(3)))
case("Split")(lambda d, op: op(d.axis(2), d.x(d.exactly(2)), num_split=d.randint(1, 3)))
case("Tile")(lambda d, op: op(d.x(d.shape(2, 3)), d.ints(2, 0, 3)))
case("ArgMax ArgMin Cumsum Cumprod")(lambda d, op: op(d.x(d.shape(2, 3)), d.axis(2)))
case("ReverseV2")(lambda d, op: op(d.x(d.exactly(3)), [d.axis(3) for _ in range(d.randint(1, 2))]))
case("Roll")(lambda d, op: op(d.x(d.exactly(3)), [1], [d.axis(3)]))
case("Transpose")(lambda d, op: op(d.x(d.shape(3, 4)), d.sample(range(3), 3)))
case("MatrixBandPart")(lambda d, op: op(d.x(), -1, 0))
case("DepthToSpace SpaceToDepth")(lambda d, op: op(d.x([2 * n for n in d.near(d.exactly(4))]), 2))
case("ResizeArea ResizeBicubic ResizeBilinear ResizeNearestNeighbor")(
    lambda d, op: op(x := d.x(d.exactly(4)), tf.shape(x)[1:3] * 2 - d.randint(0, 2))
)
case("RFFT")(lambda d, op: op(d.x([*d.shape(0, 2), 8]), d.ints(1, 1, 8)))
case("RFFT2D")(lambda d, op: op(d.x([*d.shape(0, 2), 8, 8]), d.ints(2, 1, 8)))
case("IRFFT")(lambda d, op: op(d.x([*d.shape(0, 2), 8], tf.complex64), d.ints(1, 2, 9)))
case("ListDiff")(lambda d, op: op(tf.range(tf.rank(d.x())), d.ints(2, 0, 3)))
case("StringSplit", exact=False)(lambda d, op: op(d.x(d.shape(1, 2), tf.string), "."))
case("StringToNumber StringLength StringStrip")(lambda d, op: op(d.x(dtype=tf.string)))
case("FakeQuantWithMinMaxArgs")(lambda d, op: op(d.x()))
case("Bincount")(lambda d, op: op(d.x(dtype=tf.int32), d.size(), const([], tf.float32)))
case("SparseToDense")(lambda d, op: op([[0, 0]], tf.shape(d.x(d.exactly(2))), [1.0], 0.0))


@case("""Add AddV2 Atan2 Complex Div DivNoNan Equal FloorDiv FloorMod Greater GreaterEqual Less LessEqual Maximum
    Minimum Mul MulNoNan NotEqual Pow RealDiv SquaredDifference Sub Xdivy Xlogy""")
def binary(d, op):
    shape = d.shape()
    return op(d.x(d.stretchable(shape)), d.x(d.stretchable(shape)))


@case()
def size_arithmetic(d):
    size = tf.shape(d.x())[0]
    for _ in range(3):
        op = d.choice(
            [raw.AddV2, raw.Sub, raw.Mul, raw.FloorDiv, raw.FloorMod, raw.Div, raw.TruncateMod, raw.Maximum]
        )
        size = op(x=size, y=d.choice([-3, -2, 2, 3, 7]))
    return tf.zeros([tf.abs(size)])


@case()
def sizes_through_floats(d):
    size = tf.cast(tf.shape(d.x())[0], tf.float32) * d.choice([0.5, 1.5, 2.0, 0.25])
    return tf.zeros([tf.cast(d.choice([tf.floor, tf.math.ceil, tf.identity])(size), tf.int32)])


@case("Sum Mean Max Min Prod EuclideanNorm")
def reduction(d, op):
    return op(d.x(d.exactly(3)), const([d.axis(3) for _ in range(d.randint(0, 2))]), keep_dims=d.flag())


@case("AddN Pack")
def same_shapes(d, op):
    shape = d.shape()
    return op([d.x(d.near(shape)) for _ in range(3)])


@case("Select SelectV2")
def select(d, op):
    shape = d.shape()
    return op(d.x(d.choice([[], shape[:1], shape, shape[-1:]]), tf.bool), d.x(shape), d.x(d.near(shape)))


@case("BroadcastTo")
def broadcast_to(d, op):
    shape = d.shape()
    return op(d.x(d.stretchable(shape)), shape)


@case("Reshape")
def reshape(d, op):
    shape = d.shape()
    target = d.near(d.sample(shape, len(shape)))
    target[d.randrange(len(target))] = d.choice([-1, -1, 2])
    return op(d.x(shape), target)


@case("ConcatV2")
def concat(d, op):
    shape = d.shape(2)
    return op([d.x(d.near([d.size(), *shape[1:]])) for _ in range(3)], d.choice([0, -len(shape), 1]))


@case("SplitV")
def split_sizes(d, op):
    return op(d.x([3, d.randint(3, 8)]), d.choice([[1, -1, 3], [2, 0, 3], [-1, 2, 2]]), d.choice([1, -1]), 3)


@case("Slice")
def slice_(d, op):
    return op(d.x(d.ints(2, 3, 6)), d.ints(2, 0, 3), d.ints(2, -1, 3))


def _subscript(d):
    count = d.randint(1, 4)
    names = ["begin", "end", "new_axis", "shrink_axis"]
    masks = {f"{name}_mask": d.getrandbits(count) & d.getrandbits(count) for name in names}
    masks["ellipsis_mask"] = d.choice([0, 1 << d.randrange(count)])
    strides = [d.choice([1, 1, 2, 3, -1, -2]) for _ in range(count)]
    return {"begin": d.ints(count, -6, 6), "end": d.ints(count, -6, 6), "strides": strides, **masks}


@case("StridedSlice")
def strided_slice(d, op):
    return op(d.x(d.ints(d.randint(2, 4), 1, 8)), **_subscript(d))


@case()
def strided_slice_of_sizes(d):
    sizes = tf.reshape(tf.concat([tf.shape(d.x(d.exactly(4))), [1, 2, 3, 1]], 0), [2, 4])
    return tf.zeros(tf.reshape(raw.StridedSlice(input=sizes, **_subscript(d)), [-1])[:4])


@case("Pad MirrorPad")
def pad(d, op):
    mode = {"mode": d.choice(["REFLECT", "SYMMETRIC"])} if "mode" in op.parameters else {}
    return op(d.x(d.exactly(2)), [d.ints(2, 0, 2), d.ints(2, 0, 3)], **mode)


@case("SpaceToBatchND BatchToSpaceND")
def blocks(d, op):
    block = d.ints(d.randint(1, 2), 1, 2)
    return op(d.x([d.choice([2, 4]), *d.shape(2, 3)]), block, [d.ints(2, 0, 2) for _ in block])


@case("SpaceToBatch BatchToSpace")
def square_blocks(d, op):
    return op(d.x([d.choice([4, 6]), *d.exactly(3)]), [d.ints(2, 0, 1)] * 2, 2)


@case("GatherV2")
def gather(d, op):
    shape, batch = d.exactly(3), d.randint(0, 1)
    indices = np.full(d.near(shape[:batch]) + d.shape(0, 2), d.randint(0, 2))
    return op(d.x(shape), const(indices), d.axis(3), batch_dims=batch)


@case("GatherNd")
def gather_nd(d, op):
    return op(d.x(), const(np.full([*d.shape(0, 2), d.randint(1, 3)], d.randint(0, 1))))


@case("TensorScatterUpdate TensorScatterAdd")
def scatter(d, op):
    shape, depth = d.shape(2), d.randint(1, 2)
    return op(d.x(shape), const(np.zeros([3, depth])), d.x(d.near([3, *shape[depth:]])))


@case("UnsortedSegmentSum UnsortedSegmentMax")
def segments(d, op):
    shape = d.shape(2)
    return op(d.x(shape), d.x(d.near(shape[: d.randint(1, 2)]), tf.int32, below=1), d.size())


@case()
def stitch(d):
    row = d.shape(0, 2)
    return tf.dynamic_stitch([const([0, 2]), const(d.size())], [d.x([2, *row]), d.x(d.near(row))])


@case("ReverseSequence")
def reverse_sequence(d, op):
    shape = d.shape(2)
    return op(d.x(shape), d.x(d.near(shape[:1]), tf.int32), seq_dim=1)


@case("MatMul")
def matmul(d, op):
    return op(d.x(d.ints(2, 2, 3)), d.x(d.ints(2, 2, 3)), transpose_a=d.flag(), transpose_b=d.flag())


@case("BatchMatMul BatchMatMulV2")
def batch_matmul(d, op):
    batch = d.shape(0, 2)
    other = d.choice([batch, d.stretchable(batch)])
    return op(d.x([*batch, *d.ints(2, 2, 3)]), d.x([*other, 3, 3]), adj_x=d.flag(), adj_y=d.flag())


@case("Einsum")
def einsum(d, op):
    equation = d.choice(["abc,cd->abd", "...ab,...bc->...ac", "aab,b->a", "abcd,aecd->acbe", "a...,a->..."])
    sizes = {letter: [d.size()] for letter in "abcde"} | {".": d.shape(0, 2)}
    terms = equation.replace("...", ".").partition("->")[0].split(",")
    return op([d.x(d.near([size for letter in term for size in sizes[letter]])) for term in terms], equation)


@case()
def tensordot(d):
    shape = d.shape(1, 3)
    return tf.tensordot(d.x(shape), d.x([shape[-1], *d.shape(0, 2)]), 1)


@case("Cholesky MatrixInverse MatrixDeterminant LogMatrixDeterminant")
def square_matrix(d, op):
    return op(d.fed(np.broadcast_to(eye := np.eye(*d.near([3, 3])), [*d.shape(0, 2), *eye.shape])))


@case("MatrixSolve MatrixTriangularSolve")
def solve(d, op):
    return op(d.fed([np.eye(3)] * 2), d.x(d.near([d.choice([1, 2]), 3, d.size()])))


@case("MatrixDiagV3")
def from_diagonal(d, op):
    return op(d.x(d.shape(1, 2)), d.randint(-2, 2), d.choice([-1, -1, 7]), -1, 0.0)


@case("MatrixDiagPartV3")
def diagonal_of(d, op):
    return op(d.x(d.ints(3, 3, 6)), sorted(d.ints(2, -2, 2)), 0.0)


def _image(d, rank, channels):
    return d.x([d.size(), *d.ints(rank, 5, 12), channels])


def _window(d, rank, explicit=False):
    padding = d.choice(["SAME", "VALID", *["EXPLICIT"] * explicit])
    pads = {"explicit_paddings": [0, 0, *d.ints(4, 0, 1), 0, 0]} if padding == "EXPLICIT" else {}
    return {"strides": [1, *d.ints(rank, 1, 3), 1], "padding": padding, **pads}


@case("Conv2D")
def conv(d, op):
    x, weights = _image(d, 2, d.choice([2, 2, 3, 4])), d.x([*d.ints(2, 1, 3), 2, d.choice([2, 3, 4])])
    return op(x, weights, dilations=[1, *d.ints(2, 1, 2), 1], **_window(d, 2, explicit=True))


@case("Conv3D")
def conv_3d(d, op):
    return op(_image(d, 3, d.choice([2, 2, 3])), d.x([*d.ints(3, 1, 3), 2, d.size()]), **_window(d, 3))


@case("DepthwiseConv2dNative")
def depthwise(d, op):
    window = _window(d, 2, explicit=True) | {"strides": [1, *[d.randint(1, 2)] * 2, 1]}
    return op(_image(d, 2, 3), d.x(d.near([*d.ints(2, 1, 3), 3, d.size()])), **window)


@case("Conv2DBackpropInput")
def conv_transpose(d, op):
    height, width = d.exactly(2)
    sizes = d.near([2, 2 * height + 1, 2 * width + 1, 3])
    padding, extra = d.choice([("SAME", 1), ("VALID", 0)])
    x = d.x([2, height + extra, width + extra, 4])
    return op(d.choice([sizes, sizes[1:3]]), d.x([3, 3, 3, 4]), x, [1, 2, 2, 1], padding)


@case("Dilation2D")
def dilation(d, op):
    return op(_image(d, 2, 3), d.x(d.near([2, 2, 3])), rates=[1, *d.ints(2, 1, 2), 1], **_window(d, 2))


@case("AvgPool MaxPool MaxPoolV2 MaxPoolWithArgmax AvgPool3D MaxPool3D")
def pool(d, op):
    rank = 3 if "3D" in op.name else 2
    return op(_image(d, rank, 2), [1, *d.ints(rank, 2, 4), 1], **_window(d, rank, op.name == "MaxPool"))


@case("ExtractImagePatches")
def patches(d, op):
    return op(_image(d, 2, 3), [1, *d.ints(2, 1, 3), 1], rates=[1, *d.ints(2, 1, 2), 1], **_window(d, 2))


@case("BiasAdd")
def bias_add(d, op):
    return op(d.x(d.ints(d.randint(1, 4), 2, 3)), d.x([3]), data_format=d.choice(["NHWC", "NCHW"]))


@case("FusedBatchNorm FusedBatchNormV3")
def batch_norm(d, op):
    parameters = [d.x(d.near([3])) for _ in range(4)]
    return op(_image(d, 2, 3), *parameters, is_training=False)[:5]


@case("SoftmaxCrossEntropyWithLogits")
def cross_entropy(d, op):
    shape = d.exactly(2)
    return op(d.x(shape), d.x(d.near(shape)))


@case("NonMaxSuppressionV3 NonMaxSuppressionV4", exact=False)
def suppress(d, op):
    padded = {"pad_to_max_output_size": d.flag()} if op.name.endswith("4") else {}
    return op(d.x(d.near([5, 4])), d.x(d.near([5])), d.size(), 0.5, 0.0, **padded)


@case("CombinedNonMaxSuppression")
def suppress_by_class(d, op):
    boxes, scores = d.x([2, 6, 1, 4]), d.x(d.near([2, 6, d.size()]))
    return op(boxes, scores, d.size(), d.randint(1, 12), 0.5, 0.0, pad_per_class=d.flag())


@case("CropAndResize")
def crop(d, op):
    return op(_image(d, 2, 3), d.x(d.near([3, 4])), const([0, 0, 0]), d.ints(2, 0, 6))


@case("QuantizeV2")
def quantize(d, op):
    shape, axis = d.exactly(3), d.randint(-1, 2)
    low = np.zeros(d.near(shape[axis : axis + 1]), np.float32)
    quantized = op(d.x(shape), low, low + 2, tf.qint8, mode="SCALED", axis=axis)
    return *quantized, raw.Dequantize(
        input=quantized[0], min_range=low, max_range=low + 2, mode="SCALED", axis=axis
    )


@case("QuantizedConv2D")
def quantized_conv(d, op):
    x, weights = d.quantized([1, *d.ints(2, 4, 9), 2]), d.quantized([3, 3, 2, d.size()])
    return op(x, weights, 0.0, 2.0, 0.0, 2.0, [1, 2, 2, 1], d.choice(["SAME", "VALID"]))


@case("QuantizedMatMul")
def quantized_matmul(d, op):
    return op(
        d.quantized(d.ints(2, 2, 3)), d.quantized(d.ints(2, 2, 3)), 0.0, 2.0, 0.0, 2.0, transpose_b=d.flag()
    )


@case("QuantizedAvgPool QuantizedMaxPool")
def quantized_pool(d, op):
    return op(d.quantized([1, *d.ints(2, 4, 9), 2]), 0.0, 2.0, [1, 2, 3, 1], **_window(d, 2))


@case()
def list_operations(d):
    rows = d.x(d.shape(2))
    items = raw.TensorListFromTensor(tensor=rows, element_shape=-1)
    items = raw.TensorListPushBack(input_handle=items, tensor=rows[0])
    read = {"input_handle": items, "element_shape": -1, "element_dtype": tf.float32}
    return (
        raw.TensorListStack(**read),
        raw.TensorListGetItem(index=d.size(), **read),
        raw.TensorListGather(indices=[0, 0, 0], **read),
        raw.TensorListPopBack(**read)[1],
        *raw.TensorListConcatV2(leading_dims=const([], tf.int64), **read),
        tf.zeros([raw.TensorListLength(input_handle=items)]),
    )


@case("ParseExampleV2", exact=False)
def parse_examples(d, op):
    features = {
        "dense": tf.io.FixedLenFeature(shape := d.shape(0, 2), tf.float32, np.zeros(shape)),
        "sparse": tf.io.VarLenFeature(tf.int64),
        "ragged": tf.io.RaggedFeature(tf.float32),
    }
    examples = d.fed([b""] * d.size(), tf.string)
    examples = tf.ensure_shape(examples, [None])
    tf.io.parse_example(examples, features)
    return next(each for each in examples.graph.get_operations() if each.type == op.name).outputs


@case("DecodeJpeg", exact=False)
def decode(d, op):
    return op(raw.EncodeJpeg(image=d.x([*d.exactly(2), 3], tf.uint8)), channels=d.choice([0, 1, 3]))


@case("NonMaxSuppressionV5", exact=False)
def suppress_softly(d, op):
    return op(d.x([5, 4]), d.x(d.near([5])), d.size(), 0.5, 0.0, 0.1, pad_to_max_output_size=d.flag())


@case("DynamicPartition", exact=False)
def partition(d, op):
    shape = d.shape(2)
    return op(d.x(shape), d.x(d.near(shape[: d.randint(1, 2)]), tf.int32), 2)


@case("InTopKV2")
def in_top(d, op):
    return op(d.x([3, d.size()]), d.x(d.near([3]), tf.int32), 1)


@case("LowerBound")
def search_sorted(d, op):
    return op(d.x([3, d.size()]), d.x(d.near([3, d.size()])))


@case("QuantizedAdd QuantizedMul")
def quantized_binary(d, op):
    shape = d.exactly(2)
    return op(d.quantized(shape), d.quantized(d.choice([shape, shape[1:]])), 0.0, 2.0, 0.0, 2.0)


@case("QuantizedRelu QuantizedRelu6")
def quantized_unary(d, op):
    return op(d.quantized(d.shape()), 0.0, 2.0)


@case("QuantizedConcat")
def quantized_concat(d, op):
    return op(0, [d.quantized(d.near([d.size(), 3])) for _ in range(2)], [0.0, 0.0], [2.0, 2.0])


@case("TensorListScatterV2")
def scatter_into_list(d, op):
    items = op(d.x([2, *d.shape()]), d.sample(range(5), 2), -1, d.choice([-1, 6]))
    return raw.TensorListStack(input_handle=items, element_shape=-1, element_dtype=tf.float32)


@case()
def one_size_changed(d):
    return tf.zeros(tf.tensor_scatter_nd_update(tf.shape(d.x()), [[d.randint(0, 2)]], [7]))


def sparse(d, shape=None):
    """The indices, values and dense shape of a matrix that has about half of its entries."""
    x = d.x(shape or d.exactly(2), tf.int32)
    parts = tf.sparse.from_dense(tf.cast(tf.ensure_shape(x, [None, None]), tf.float32))
    return parts.indices, parts.values, parts.dense_shape


def words(d, shape=None):
    return tf.strings.as_string(d.x(shape or d.exactly(1)))


def splits(d, total):
    return d.fed(sorted([0, *d.ints(d.size(), 0, total), total]), tf.int64)


case("SparseReorder SparseSoftmax", exact=False)(lambda d, op: op(*sparse(d)))
case("SparseFillEmptyRows", exact=False)(lambda d, op: op(*sparse(d), 0.0))
case("SparseDenseCwiseMul", exact=False)(lambda d, op: op(*sparse(d), [2.0]))
case("SparseTensorDenseAdd")(lambda d, op: op(*sparse(d, [3, 4]), d.x(d.near([3, 4]))))
case("SparseTensorDenseMatMul")(
    lambda d, op: op(*sparse(d, [3, 3]), d.x(d.near([3, d.size()])), adjoint_a=d.flag())
)
case("SparseBincount")(lambda d, op: op((s := sparse(d))[0], tf.cast(s[1], tf.int32), s[2], d.size(), []))
case("DenseBincount")(lambda d, op: op(d.x(d.shape(1, 3), tf.int32), d.size(), []))
case("RaggedBincount")(lambda d, op: op(splits(d, 6), d.x([6], tf.int32), d.size(), []))
case("RaggedTensorToSparse", exact=False)(lambda d, op: op([splits(d, 6)], d.x([6, *d.shape(0, 2)])))
case("RaggedRange", exact=False)(lambda d, op: op(0, d.x(d.shape(0, 2), tf.int32), 1))
case("RaggedGather", exact=False)(
    lambda d, op: op([splits(d, 6)], d.x([6, 2]), d.x(shape := d.shape(1, 2), tf.int32), len(shape))
)
case("SparseSegmentSumWithNumSegments")(
    lambda d, op: op(d.x([3, d.size()]), d.x([2], tf.int32), [0, 0], d.size())
)
case("StringNGrams", exact=False)(lambda d, op: op(words(d, [6]), splits(d, 6), " ", [2], "", "", 0, False))
case("UnicodeDecode UnicodeDecodeWithOffsets", exact=False)(lambda d, op: op(words(d, d.shape()), "UTF-8"))
case("UnicodeEncode")(lambda d, op: op(d.x([6], tf.int32), splits(d, 6), "UTF-8"))
case("Substr")(lambda d, op: op(words(d, d.shape()), 0, 1))
case("DecodeCSV")(lambda d, op: op(words(d), [[0.0]]))
case("AudioSpectrogram")(lambda d, op: op(d.x([d.randint(1, 40), 2]), d.randint(2, 17), d.size()))
case("Mfcc")(lambda d, op: op(d.x([*d.exactly(2), 129]), 16000, dct_coefficient_count=d.size()))
case("DecodeWav", exact=False)(
    lambda d, op: op(tf.audio.encode_wav(d.x([9, 1]), 8000), d.choice([-1, 1]), d.choice([-1, 4, 20]))
)
case("CTCGreedyDecoder", exact=False)(lambda d, op: op(d.x(d.near([4, 2, 5])), [3, 4]))
case("CTCBeamSearchDecoder", exact=False)(
    lambda d, op: op(d.x(d.near([4, 2, 5])), [3, 4], 5, d.randint(1, 3))
)
case("GRUBlockCell")(
    lambda d, op: op(*[d.x(d.near(each)) for each in ([4, 2], [4, 3], [5, 6], [5, 3], [6], [3])])
)
case("Qr Svd")(lambda d, op: op(d.x(), full_matrices=d.flag()))
case("SelfAdjointEigV2")(lambda d, op: op(d.x(d.near([*d.shape(0, 2), 3, 3]))))
case("DiagPart")(lambda d, op: op(d.x(d.near(d.shape(1, 2) * 2))))
case("NthElement")(lambda d, op: op(d.x(), d.randint(0, 3)))
case("UnravelIndex")(lambda d, op: op(d.x(d.shape(0, 1), tf.int32), [2, *d.shape()]))
case("HistogramFixedWidth")(lambda d, op: op(d.x(), [0.0, 2.0], d.size()))
case("InplaceUpdate InplaceAdd")(lambda d, op: op(d.x([3, 2]), [0], d.x(d.near([1, 2]))))
case("ExtractGlimpseV2")(lambda d, op: op(d.x([2, *d.exactly(3)]), d.exactly(2), d.x(d.near([2, 2]))))
case("DrawBoundingBoxes")(lambda d, op: op(d.x([2, *d.exactly(2), 3]), d.x([2, d.size(), 4])))
case("NonMaxSuppressionWithOverlaps", exact=False)(
    lambda d, op: op(d.x(d.near([4, 4])), d.x([4]), d.size(), 0.5, 0.0)
)
case("DecodeAndCropJpeg")(
    lambda d, op: op(tf.io.encode_jpeg(d.x([9, 9, 3], tf.uint8)), [1, 2, *d.exactly(2)], channels=3)
)
case("StatelessRandomGetKeyCounterAlg")(lambda d, op: op(d.x(d.near([2]), tf.int32)))


@case("SparseReshape SparseSlice")
def sparse_made_dense(d, op):
    indices, values, shape = sparse(d)
    if op.name == "SparseSlice":
        indices, values, shape = op(indices, values, shape, d.ints(2, 0, 3), d.exactly(2))
    else:
        indices, shape = op(indices, shape, [d.randint(1, 2), -1, 1])
    return raw.SparseToDense(
        sparse_indices=indices, output_shape=shape, sparse_values=values, default_value=0.0
    )


@case("SparseCrossV2")
def crossed(d, op):
    indices, values, shape = op([], [], [], [words(d, [3, d.size()]) for _ in range(2)], "_")
    return indices, values, tf.zeros(shape)


@case("RaggedTensorToTensor", exact=False)
def padded(d, op):
    shape = const(d.choice([-1, [-1, 4, 2], [7, -1, -1], [2, 2, 2]]), tf.int64)
    if d.flag():
        return op(shape, d.x([6, 2]), 0.0, [splits(d, 6)], ["ROW_SPLITS"])
    rows = [const(d.size() + 1, tf.int64), const([0, 0, 1], tf.int64)]
    return op(shape, d.x([3, 2]), 0.0, rows, ["FIRST_DIM_SIZE", "VALUE_ROWIDS"])


@case("LSTMBlockCell BlockLSTM BlockLSTMV2")
def fused_lstm(d, op):
    steps = [] if op.name == "LSTMBlockCell" else [d.size()]
    tensors = [d.x(d.near(each)) for each in ([*steps, 4, 2], [4, 3], [4, 3], [5, 12])]
    return op(*steps, *tensors, *[tf.zeros([3])] * 3, d.x(d.near([12])))


@case("FusedPadConv2D FusedResizeAndPadConv2D")
def padded_conv(d, op):
    size = [d.ints(2, 3, 9)] * (op.name != "FusedPadConv2D")
    paddings = [[0, 0], d.ints(2, 0, 2), d.ints(2, 0, 2), [0, 0]]
    x, weights = d.x([2, *d.ints(2, 3, 9), 3]), d.x([3, 2, 3, 4])
    return op(x, *size, paddings, weights, "REFLECT", [1, 2, 2, 1], d.choice(["SAME", "VALID"]))


@case("TensorListSplit")
def split_into_list(d, op):
    items = op(d.x([6, *d.shape()]), -1, d.choice([[2, 2, 2], [3, 3]]))
    return raw.TensorListStack(input_handle=items, element_shape=-1, element_dtype=tf.float32)


@case()
def dynamic_slices(d):
    x = d.x(d.exactly(2))
    return xla.dynamic_update_slice(x, xla.dynamic_slice(x, [0, 1], [1, 1]), [1, 0])


@case()
def sizes_sorted_and_padded(d):
    sizes = tf.pad(tf.shape(d.x()), [d.ints(2, 0, 1)], constant_values=2)
    return tf.zeros(sizes), tf.zeros(tf.sort(d.shape(2)))


@case()
def sizes_rearranged(d):
    sizes, settings = tf.shape(d.x(d.exactly(3))), {"exclusive": d.flag(), "reverse": d.flag()}
    changed = [
        tf.cumsum(sizes, **settings),
        tf.math.cumprod(sizes, **settings),
        tf.roll(sizes, d.randint(-4, 4), 0),
        tf.gather_nd(sizes, [[d.randint(0, 3)], [0]]),
        tf.gather(sizes, tf.where([d.flag() for _ in range(3)])[:, 0]),
        tf.dynamic_stitch([[0, 1, 2], [d.randint(0, 3)]], [sizes, [1]]),
    ]
    return [tf.fill(each, False) for each in changed]
