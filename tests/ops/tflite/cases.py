"""One-operator TFLite models, and random valid configurations of every builtin that has a kernel."""

import math
from typing import NamedTuple

import numpy as np

from tests.tflite_models import Model


class Input(NamedTuple):
    """A graph input, or a variable. Any other operand is a constant."""

    shape: tuple
    dtype: str = "float32"
    variable: bool = False


def f32(*shape):
    return Input(shape)


def ones(*shape, dtype="float32"):
    return np.ones(shape, dtype)


def ints(values, dtype="int32"):
    return np.array(values, dtype)


class Case:
    """`gives` has the dtype of each output; by default there is one, of the first input's dtype."""

    def __init__(self, op, *operands, gives=None, **options):
        self.op, self.operands, self.gives, self.options = op, operands, gives, options
        fed = enumerate(operands)
        self.inputs = {f"x{at}": each for at, each in fed if isinstance(each, Input) and not each.variable}
        self.outputs = [f"y{index}" for index in range(len(gives or "y"))]

    def __repr__(self):
        shown = [each.shape if getattr(each, "size", 0) > 12 else each for each in self.operands]
        return f"{self.op}{shown}{self.options}"

    @property
    def sizes(self):
        """The value of each symbol of the dynamic model."""
        return {f"{name}_{axis}": dim for name, x in self.inputs.items() for axis, dim in enumerate(x.shape)}

    def serialize(self, dynamic=False):
        model = Model()

        def scaled(dtype):
            return {"quantization": ([1 / 256], [0], 0)} if dtype in ("int8", "uint8", "int16") else {}

        def operand(index, given):
            if not isinstance(given, Input):
                dtype = getattr(given, "dtype", None)
                return None if given is None else model.constant(given, **scaled(dtype))
            if given.variable:
                return model.tensor(None, given.shape, given.dtype, variable=True)
            shape = [None] * len(given.shape) if dynamic else given.shape
            return model.input(f"x{index}", shape, given.dtype, **scaled(given.dtype))

        inputs = [operand(*pair) for pair in enumerate(self.operands)]
        dtypes = self.gives or [model.dtypes[(model.inputs or inputs)[0]]]
        model.outputs = [
            model.tensor(name, None, dtype, **scaled(dtype)) for name, dtype in zip(self.outputs, dtypes)
        ]
        model.operator(self.op, inputs, model.outputs, **self.options)
        return model.serialize()


GENERATORS = {}
"""By op: a function of a `random.Random` and the op's name."""


def generates(ops):
    return lambda generator: GENERATORS.update(dict.fromkeys(ops.split(), generator)) or generator


def dims(r, least=1, most=None, low=1, high=5):
    return [r.randint(low, high) for _ in range(r.randint(least, 4 if most is None else most))]


def any_axis(r, rank):
    return r.randrange(-rank, rank)


def flag(r):
    return r.random() < 0.5


def narrowed(r, shape):
    """A shape that broadcasts to `shape`."""
    return tuple(r.choice([1, dim]) for dim in shape[r.randint(0, len(shape)) :])


def sizes(r, shape, dtype="int32"):
    return integers(r, shape, 1, 9, dtype)


def integers(r, shape, low, high, dtype="int32"):
    return np.array([r.randint(low, high) for _ in range(math.prod(shape))], dtype).reshape(shape)


def data(r, shape):
    """An input, or a constant whose values are followed."""
    return Input(tuple(shape), "int32") if flag(r) else sizes(r, shape)


# Elementwise


@generates("""ABS CEIL COS ELU EXP FLOOR GELU HARD_SWISH L2_NORMALIZATION LEAKY_RELU LOG LOGISTIC LOG_SOFTMAX NEG RELU
    RELU6 RELU_0_TO_1 RELU_N1_TO_1 ROUND RSQRT SIGN SIN SOFTMAX SQRT SQUARE TANH ZEROS_LIKE""")
def unary(r, op):
    return Case(op, f32(*dims(r)))


@generates(
    "ADD DIV FLOOR_DIV FLOOR_MOD MAXIMUM MINIMUM MUL POW SQUARED_DIFFERENCE SUB BITWISE_XOR RIGHT_SHIFT"
)
def arithmetic(r, op):
    shape = dims(r, 0, high=3)
    fuses = op in ("ADD", "DIV", "MUL", "SUB")
    options = {"fused_activation_function": r.choice(["NONE", "RELU", "RELU6"])} if fuses else {}
    left = integers(r, narrowed(r, shape), -9, 9) if flag(r) else Input(narrowed(r, shape), "int32")
    return Case(op, left, sizes(r, narrowed(r, shape)), **options)


@generates("EQUAL GREATER GREATER_EQUAL LESS LESS_EQUAL NOT_EQUAL")
def comparison(r, op):
    shape = dims(r, 0, high=3)
    return Case(op, data(r, narrowed(r, shape)), data(r, narrowed(r, shape)), gives=["bool"])


@generates("LOGICAL_AND LOGICAL_OR LOGICAL_NOT")
def logical(r, op):
    shape = dims(r)
    return Case(op, *[Input(narrowed(r, shape), "bool") for _ in range(1 if op == "LOGICAL_NOT" else 2)])


@generates("ADD_N ATAN2")
def alike(r, op):
    return Case(op, *[f32(*dims(r))] * (2 if op == "ATAN2" else r.randint(2, 4)))


@generates("PRELU")
def prelu(r, op):
    shape = dims(r)
    return Case(op, f32(*shape), ones(*narrowed(r, shape)))


@generates("SELECT SELECT_V2")
def select(r, op):
    shape = tuple(dims(r, low=2))
    if op == "SELECT":
        return Case(
            op, Input(r.choice([shape, shape[:1], ()]), "bool"), f32(*shape), f32(*shape), gives=["float32"]
        )
    return Case(
        op, Input(narrowed(r, shape), "bool"), f32(*shape), f32(*narrowed(r, shape)), gives=["float32"]
    )


@generates("CAST")
def cast(r, op):
    return Case(op, data(r, dims(r, 0)), gives=[r.choice(["float32", "int64", "bool", "uint8", "float16"])])


@generates("QUANTIZE DEQUANTIZE")
def quantize(r, op):
    pair = ["float32", r.choice(["int8", "uint8", "int16"])][:: 1 if op == "QUANTIZE" else -1]
    return Case(op, Input(tuple(dims(r, 0)), pair[0]), gives=pair[1:])


@generates("COMPLEX_ABS IMAG REAL")
def complex_part(r, op):
    whole, part = r.choice([("complex64", "float32"), ("complex128", "float64")])
    return Case(op, Input(tuple(dims(r)), whole), gives=[part])


@generates("BITCAST")
def bitcast(r, op):
    source, target = r.choices(["uint8", "int16", "float32", "int64"], k=2)
    ratio = np.dtype(target).itemsize // np.dtype(source).itemsize
    return Case(op, Input((*dims(r, 0, 3), *[ratio] * (ratio > 1)), source), gives=[target])


GENERATORS["BUCKETIZE"] = lambda r, op: Case(op, f32(*dims(r)), boundaries=[0, 1.5], gives=["int32"])
GENERATORS["CUMSUM"] = lambda r, op: Case(op, f32(*dims(r, 2)), any_axis(r, 2), reverse=flag(r))
GENERATORS["FAKE_QUANT"] = lambda r, op: Case(op, f32(*dims(r)), min=-1, max=1, num_bits=8)
GENERATORS["LOCAL_RESPONSE_NORMALIZATION"] = lambda r, op: Case(
    op, f32(*dims(r, 4)), radius=1, bias=1, beta=1
)

# Layers


def window(r, axes, dilated=True):
    options = {f"stride_{axis}": r.randint(1, 3) for axis in axes}
    options |= {f"dilation_{axis}_factor": r.randint(1, 2) for axis in axes if dilated}
    return options | {"padding": r.choice(["SAME", "VALID"])}


@generates("CONV_2D DEPTHWISE_CONV_2D CONV_3D")
def convolution(r, op):
    axes = "dhw" if op == "CONV_3D" else "hw"
    groups, depth, each = r.randint(1, 2), r.randint(1, 3), r.randint(1, 3)
    kernel, channels = dims(r, len(axes), len(axes), high=3), groups * depth
    x = f32(r.randint(1, 2), *dims(r, len(axes), len(axes), 5, 11), channels)
    filters = channels * each if op == "DEPTHWISE_CONV_2D" else groups * each
    weights = {"CONV_2D": (filters, *kernel, depth), "CONV_3D": (*kernel, channels, filters)}
    return Case(op, x, ones(*weights.get(op, (1, *kernel, filters))), ones(filters), **window(r, axes))


@generates("TRANSPOSE_CONV CONV_3D_TRANSPOSE")
def transposed_convolution(r, op):
    axes = "hw" if op == "TRANSPOSE_CONV" else "dhw"
    options, (batch, depth, filters) = window(r, axes, dilated=False), dims(r, 3, 3, high=3)
    kernel, wanted = dims(r, len(axes), len(axes), high=3), dims(r, len(axes), len(axes), 4, 9)
    lost = [(size - 1) * (options["padding"] == "VALID") for size in kernel]
    given = [-((less - size) // options[f"stride_{axis}"]) for axis, size, less in zip(axes, wanted, lost)]
    weights = ones(filters, *kernel, depth) if axes == "hw" else ones(*kernel, filters, depth)
    bias = [ones(filters)] * flag(r)
    return Case(op, [batch, *wanted, filters], weights, f32(batch, *given, depth), *bias, **options)


@generates("AVERAGE_POOL_2D L2_POOL_2D MAX_POOL_2D")
def pool(r, op):
    kernel = {"filter_height": r.randint(1, 4), "filter_width": r.randint(1, 4)}
    return Case(op, f32(*dims(r, 4, 4, 4, 9)), **kernel, **window(r, "hw", dilated=False))


@generates("FULLY_CONNECTED")
def fully_connected(r, op):
    shape, units, keeps = dims(r), r.randint(1, 5), flag(r)
    depth = math.prod(shape[-1 if keeps else r.randrange(len(shape)) :])
    return Case(op, f32(*shape), ones(units, depth), ones(units) if flag(r) else None, keep_num_dims=keeps)


@generates("BATCH_MATMUL")
def batch_matmul(r, op):
    batch, (rows, inner, columns), left, right = dims(r, 0, 3), dims(r, 3, 3), flag(r), flag(r)
    a, b = [rows, inner][:: -1 if left else 1], [inner, columns][:: -1 if right else 1]
    return Case(op, f32(*narrowed(r, batch), *a), f32(*narrowed(r, batch), *b), adj_x=left, adj_y=right)


@generates("RESIZE_BILINEAR RESIZE_NEAREST_NEIGHBOR")
def resize(r, op):
    return Case(op, f32(*dims(r, 4)), dims(r, 2, 2, high=9), align_corners=flag(r))


@generates("DEPTH_TO_SPACE SPACE_TO_DEPTH")
def trade_depth(r, op):
    block, (batch, height, width, depth) = r.randint(1, 3), dims(r, 4)
    shape = (height, width, depth * block**2) if op[0] == "D" else (height * block, width * block, depth)
    return Case(op, f32(batch, *shape), block_size=block)


@generates("BATCH_TO_SPACE_ND SPACE_TO_BATCH_ND")
def trade_batch(r, op):
    block = dims(r, 1, 2, high=3)
    margins, spatial = integers(r, (len(block), 2), 0, 1), dims(r, len(block), len(block), 3)
    if op[0] == "B":
        return Case(op, f32(2 * math.prod(block), *spatial, 2), block, margins)
    return Case(op, f32(2, *map(int, np.multiply(spatial, block) - margins.sum(1)), 2), block, margins)


# Recurrent layers


def state(*shape):
    return Input(shape, variable=True)


def rnn_cell(batch, depth, units):
    return [ones(units, depth), ones(units, units), ones(units), state(batch, units)]


def lstm_cell(r, batch, depth, cells, units):
    """Its operands, and its states."""
    gate, peeps = flag(r), flag(r)

    def gates(*shape, count=4):
        return [ones(*shape) if gate else None, *[ones(*shape)] * (count - 1)]

    projection = [ones(units, cells), ones(units)] if units != cells else [None, None]
    peepholes = gates(cells, count=3) if peeps else [None] * 3
    operands = [*gates(cells, depth), *gates(cells, units), *peepholes, *gates(cells), *projection]
    return operands, [state(batch, units), state(batch, cells)]


@generates("""RNN LSTM UNIDIRECTIONAL_SEQUENCE_RNN UNIDIRECTIONAL_SEQUENCE_LSTM BIDIRECTIONAL_SEQUENCE_RNN
    BIDIRECTIONAL_SEQUENCE_LSTM""")
def recurrent(r, op):
    batch, steps, depth, cells, units, other = dims(r, 6, 6)
    options = {"time_major": flag(r)} if "SEQUENCE" in op else {}
    x = f32(*([steps, batch][:: 1 if options["time_major"] else -1] if options else [batch]), depth)
    if op.startswith("BI"):
        options["merge_outputs"] = flag(r)
        options["gives"] = ["float32"] * (2 - options["merge_outputs"])
    if op.endswith("RNN"):
        backward = [*rnn_cell(batch, depth, other), None, None, None] if op.startswith("BI") else []
        return Case(op, x, *rnn_cell(batch, depth, units), *backward, **options)
    forward, states = lstm_cell(r, batch, depth, cells, units)
    if op.startswith("BI"):
        backward, more = lstm_cell(r, batch, depth, cells, units)  # The kernel wants both alike.
        return Case(op, x, *forward, *backward, *states, *more, *[None] * 9, **options)
    return Case(op, x, *forward, *states, *[None] * 4 * flag(r), **options)


@generates("SVDF")
def svdf(r, op):
    batch, depth, units, rank, memory = dims(r, 5, 5)
    weights = ones(units * rank, depth), ones(units * rank, memory), ones(units)
    return Case(op, f32(batch, depth), *weights, state(batch, memory * units * rank), rank=rank)


# Shapes


@generates("SHAPE")
def shape_of(r, op):
    dtype = r.choice(["int32", "int64"])
    return Case(op, f32(*dims(r, 0)), out_type=dtype, gives=[dtype])


@generates("RANGE")
def arange(r, op):
    start, step = r.randint(-5, 5), r.choice([-3, -1, 1, 2])
    kind = r.choice([int, float])
    return Case(op, *map(kind, (start, start + r.randint(0, 9) * (1 if step > 0 else -1), step)))


@generates("RESHAPE")
def reshape(r, op):
    shape = dims(r)
    target = r.sample(shape, len(shape))
    target[r.randrange(len(target)) :] = [-1]
    return Case(op, data(r, shape), target) if flag(r) else Case(op, data(r, shape), new_shape=target)


@generates("SQUEEZE")
def squeeze(r, op):
    shape = dims(r, high=2)
    axes = [axis - len(shape) * flag(r) for axis, dim in enumerate(shape) if dim == 1 and flag(r)]
    return Case(op, f32(*shape) if axes else sizes(r, shape), squeeze_dims=axes)


@generates("EXPAND_DIMS TRANSPOSE TILE REVERSE_V2 BROADCAST_TO")
def rearranged(r, op):
    shape = dims(r, high=3)
    rank = len(shape)
    argument = {
        "EXPAND_DIMS": any_axis(r, rank + 1),
        "TRANSPOSE": [axis - rank * flag(r) for axis in r.sample(range(rank), rank)],
        "TILE": dims(r, rank, rank, high=2),
        "REVERSE_V2": [any_axis(r, rank)],
        "BROADCAST_TO": shape,
    }[op]
    return Case(op, data(r, narrowed(r, shape) if op == "BROADCAST_TO" else shape), argument)


@generates("BROADCAST_ARGS")
def broadcast_args(r, op):
    shape = dims(r)
    return Case(op, ints(narrowed(r, shape) or [1]), ints(narrowed(r, shape) or [1]))


@generates("CONCATENATION PACK")
def joined(r, op):
    shape, count = dims(r, 0, 3, high=3), r.randint(1, 3)
    if op == "PACK":
        parts = [data(r, shape) for _ in range(count)]
        return Case(op, *parts, values_count=count, axis=any_axis(r, len(shape) + 1))
    if not shape:
        return Case(op, *[sizes(r, ()) for _ in range(count)], axis=0)
    axis = any_axis(r, len(shape))
    shapes = [[*shape[:axis], r.randint(1, 3), *shape[axis:][1:]] for _ in range(count)]
    return Case(op, *[data(r, each) for each in shapes], axis=axis)


@generates("UNPACK SPLIT SPLIT_V")
def parted(r, op):
    shape, pieces = dims(r, 1, 3, high=3), dims(r, 1, 3, high=3)
    axis, count = any_axis(r, len(shape)), len(pieces)
    shape[axis] = {"UNPACK": count, "SPLIT": count * pieces[0], "SPLIT_V": sum(pieces)}[op]
    x, gives = data(r, shape), ["int32"] * count
    if op == "UNPACK":
        return Case(op, x, num=count, axis=axis, gives=gives)
    if flag(r):
        pieces[r.randrange(count)] = -1
    return Case(op, *((axis, x) if op == "SPLIT" else (x, pieces, axis)), num_splits=count, gives=gives)


@generates("SLICE")
def sized_slice(r, op):
    shape = dims(r)
    begin = [r.randrange(dim) for dim in shape]
    return Case(op, data(r, shape), begin, [r.randint(-1, dim - at) for dim, at in zip(shape, begin)])


@generates("STRIDED_SLICE")
def strided_slice(r, op):
    shape = dims(r, 1, 3, low=2)
    if r.random() < 0.15:
        count = len(shape)
        return Case(
            op,
            f32(*shape),
            [0] * count,
            [r.randint(1, dim) for dim in shape],
            dims(r, count, count),
            offset=True,
        )
    kinds = [r.choice(["slice", "slice", "shrink_axis"]) for _ in range(r.randint(1, len(shape)))]
    for extra in ["new_axis"] * flag(r) + ["ellipsis"] * (len(kinds) < len(shape) and flag(r)):
        kinds.insert(r.randint(0, len(kinds)), extra)
    masks = {f"{name}_mask": 0 for name in ("begin", "end", "ellipsis", "new_axis", "shrink_axis")}
    entries = []
    for bit, kind in enumerate(kinds):
        for name in ["begin"] * flag(r) + ["end"] * flag(r) if kind == "slice" else [kind]:
            masks[f"{name}_mask"] |= 1 << bit
        start = r.randint(-6, 6) if kind == "slice" else r.randint(-2, 1)
        entries.append(
            (start, r.randint(-6, 6), r.choice([-2, -1, 1, 3])) if kind == "slice" else (start, start + 1, 1)
        )
    return Case(op, data(r, shape), *map(list, zip(*entries)), **masks)


@generates("PAD PADV2 MIRROR_PAD")
def pad(r, op):
    shape = dims(r, low=3)
    paddings = integers(r, (len(shape), 2), 0, 2, r.choice(["int32", "int64"]))
    return Case(op, f32(*shape), paddings, *[0.0] * (op == "PADV2"))


@generates("DILATE")
def dilate(r, op):
    shape = dims(r)
    return Case(op, f32(*shape), dims(r, len(shape), len(shape), high=3), 0.0)


@generates("DYNAMIC_UPDATE_SLICE")
def dynamic_update_slice(r, op):
    shape = dims(r)
    return Case(op, f32(*shape), f32(*[r.randint(1, dim) for dim in shape]), [0] * len(shape))


@generates("MATRIX_SET_DIAG")
def matrix_set_diag(r, op):
    shape = dims(r, 2)
    return Case(op, f32(*shape), f32(*shape[:-2], min(shape[-2:])))


@generates("REVERSE_SEQUENCE")
def reverse_sequence(r, op):
    shape = dims(r, 2)
    along, batch = r.sample(range(len(shape)), 2)
    return Case(op, f32(*shape), [1] * shape[batch], seq_dim=along, batch_dim=batch)


GENERATORS["RANK"] = lambda r, op: Case(op, f32(*dims(r, 0)), gives=["int32"])
GENERATORS["FILL"] = lambda r, op: Case(op, dims(r), r.randint(0, 9))
GENERATORS["MATRIX_DIAG"] = unary
GENERATORS["RANDOM_UNIFORM"] = lambda r, op: Case(op, dims(r), gives=["float32"])
GENERATORS["RANDOM_STANDARD_NORMAL"] = GENERATORS["RANDOM_UNIFORM"]
GENERATORS["RFFT2D"] = lambda r, op: Case(
    op, f32(*dims(r, 2)), r.choices([2, 4, 8], k=2), gives=["complex64"]
)

# Reductions and indices


@generates("MEAN REDUCE_ALL REDUCE_ANY REDUCE_MAX REDUCE_MIN REDUCE_PROD SUM")
def reduction(r, op):
    shape = dims(r, high=3)
    x = Input(tuple(shape), "bool") if op in ("REDUCE_ALL", "REDUCE_ANY") else data(r, shape)
    return Case(op, x, ints([any_axis(r, len(shape)) for _ in range(r.randint(1, 3))]), keep_dims=flag(r))


@generates("ARG_MAX ARG_MIN")
def arg_extreme(r, op):
    shape, dtype = dims(r), r.choice(["int32", "int64"])
    return Case(op, f32(*shape), any_axis(r, len(shape)), output_type=dtype, gives=[dtype])


@generates("TOPK_V2")
def top_k(r, op):
    shape = dims(r)
    return Case(op, f32(*shape), r.randint(1, shape[-1]), gives=["float32", r.choice(["int16", "int32"])])


@generates("REDUCE_WINDOW")
def reduce_window(r, op):
    shape = dims(r, 1, 3, 5, 9)
    geometry = [ints(dims(r, len(shape), len(shape), high=high), "int64") for high in (3, 3, 2)]
    return Case(op, f32(*shape), 0.0, *geometry, reduce_function="ADD")


@generates("SEGMENT_SUM")
def segment_sum(r, op):
    shape = dims(r)
    return Case(op, f32(*shape), ints(np.cumsum([0, *[flag(r) for _ in range(shape[0] - 1)]])))


@generates("UNSORTED_SEGMENT_MAX UNSORTED_SEGMENT_MIN UNSORTED_SEGMENT_PROD UNSORTED_SEGMENT_SUM")
def unsorted_segments(r, op):
    shape, count = dims(r, 1, 2), r.randint(1, 4)
    return Case(op, data(r, shape), integers(r, shape[: r.randint(1, 2)], -1, count - 1), count)


@generates("GATHER")
def gather(r, op):
    shape = dims(r, high=3)
    axis = r.randrange(len(shape))
    batch = r.randint(0, axis)
    indices = integers(r, shape[:batch] + dims(r, 0, 2, high=2), 0, shape[axis] - 1)
    from_end = indices.ndim * (batch < indices.ndim and flag(r))
    return Case(op, data(r, shape), indices, axis=axis - len(shape) * flag(r), batch_dims=batch - from_end)


@generates("GATHER_ND SCATTER_ND")
def by_position(r, op):
    shape, leading = dims(r), dims(r, 1, 2)
    depth = r.randint(1, len(shape))
    indices = np.zeros([*leading, depth], "int32")
    if op == "GATHER_ND":
        return Case(op, f32(*shape), indices)
    return Case(op, indices, f32(*leading, *shape[depth:]), shape)


@generates("SPARSE_TO_DENSE")
def sparse_to_dense(r, op):
    shape = dims(r)
    return Case(op, np.zeros([1, len(shape)], "int32"), shape, f32(1), 0.0)


@generates("ONE_HOT")
def one_hot(r, op):
    shape = dims(r, 0, 3)
    return Case(
        op, data(r, shape), r.randint(1, 5), 1.0, 0.0, axis=r.randint(-1, len(shape)), gives=["float32"]
    )


@generates("EMBEDDING_LOOKUP_SPARSE")
def embedding_lookup_sparse(r, op):
    shape = dims(r, 2)
    return Case(op, [0], np.zeros([1, len(shape)], "int32"), shape, f32(1), f32(*dims(r, 2)))


@generates("HASHTABLE_LOOKUP")
def hashtable_lookup(r, op):
    shape = dims(r)
    return Case(op, data(r, dims(r, 1, 1)), list(range(shape[0])), f32(*shape), gives=["float32", "uint8"])


@generates("LSH_PROJECTION")
def lsh_projection(r, op):
    return Case(op, f32(*dims(r, 2, 2)), f32(*dims(r)), type=r.choice(["SPARSE", "DENSE"]), gives=["int32"])


@generates("UNIQUE")
def unique(r, op):
    dtype = r.choice(["int32", "int64"])
    return Case(op, data(r, dims(r, 1, 1)), idx_out_type=dtype, gives=["int32", dtype])


@generates("NON_MAX_SUPPRESSION_V4 NON_MAX_SUPPRESSION_V5")
def non_max_suppression(r, op):
    count, soft = r.randint(1, 9), op.endswith("5")
    limits = r.randint(1, 12), 0.5, 0.0, *[0.5] * soft
    return Case(op, f32(count, 4), f32(count), *limits, gives=["int32", *["float32"] * soft, "int32"])


@generates("TFLite_Detection_PostProcess")
def detection_postprocess(r, op):
    count, classes = r.randint(1, 9), r.randint(2, 4)
    options = dict.fromkeys(["x_scale", "y_scale", "h_scale", "w_scale", "nms_iou_threshold"], 0.5)
    options |= {"num_classes": classes, "max_detections": r.randint(1, 9), "nms_score_threshold": 0.0}
    operands = f32(1, count, 4), f32(1, count, classes + flag(r)), ones(count, 4)
    return Case(op, *operands, max_classes_per_detection=r.randint(1, 2), gives=["float32"] * 4, **options)


GENERATORS["EMBEDDING_LOOKUP"] = lambda r, op: Case(op, [0] * r.randint(1, 5), f32(*dims(r, 2)))
GENERATORS["MULTINOMIAL"] = lambda r, op: Case(op, f32(*dims(r, 2, 2)), r.randint(1, 5), gives=["int64"])
GENERATORS["WHERE"] = lambda r, op: Case(op, data(r, dims(r)), gives=["int64"])
