"""Random valid configurations of every builtin that has a kernel."""

import math
import random

import numpy as np

from tests.ops.tflite.case import Case, Tensor, f32, ints, ones, state

GENERATORS = {}
"""By family, which is an op or `OP/variety`: a function of a `Draw` and the op's name."""


class Draw(random.Random):
    """The source of a case's choices. With `rank`, each shape whose rank is free has that one."""

    def __init__(self, seed, rank=None):
        super().__init__(seed)
        self.rank = rank


def generates(families):
    return lambda generator: GENERATORS.update(dict.fromkeys(families.split(), generator)) or generator


def generate(family, seed, rank=None):
    return GENERATORS[family](Draw(f"{family} {seed}", rank), family.partition("/")[0])


def dims(r, least=1, most=4, low=1, high=5):
    if r.rank and least != most:
        return [r.randint(low, max(low, 2)) for _ in range(r.rank)]
    return [r.randint(low, high) for _ in range(r.randint(least, most))]


def any_axis(r, rank):
    return r.randrange(-rank, rank)


def flag(r):
    return r.random() < 0.5


def narrowed(r, shape):
    """A shape that broadcasts to `shape`."""
    return tuple(r.choice([1, dim]) for dim in shape[0 if r.rank else r.randint(0, len(shape)) :])


def sizes(r, shape, dtype="int32"):
    return integers(r, shape, 1, 9, dtype)


def integers(r, shape, low, high, dtype="int32"):
    return np.array([r.randint(low, high) for _ in range(math.prod(shape))], dtype).reshape(shape)


def data(r, shape):
    """An input, or a constant whose values are followed."""
    return Tensor(tuple(shape), "int32") if flag(r) else sizes(r, shape)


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
    left = integers(r, narrowed(r, shape), -9, 9) if flag(r) else Tensor(narrowed(r, shape), "int32")
    return Case(op, left, sizes(r, narrowed(r, shape)), **options)


@generates("EQUAL GREATER GREATER_EQUAL LESS LESS_EQUAL NOT_EQUAL")
def comparison(r, op):
    shape = dims(r, 0, high=3)
    return Case(op, data(r, narrowed(r, shape)), data(r, narrowed(r, shape)), gives=["bool"])


@generates("LOGICAL_AND LOGICAL_OR LOGICAL_NOT")
def logical(r, op):
    shape = dims(r)
    return Case(op, *[Tensor(narrowed(r, shape), "bool") for _ in range(1 if op == "LOGICAL_NOT" else 2)])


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
            op,
            Tensor(r.choice([shape, shape[:1], ()]), "bool"),
            f32(*shape),
            f32(*shape),
            gives=[f32(*shape)],
        )
    return Case(
        op, Tensor(narrowed(r, shape), "bool"), f32(*shape), f32(*narrowed(r, shape)), gives=[f32(*shape)]
    )


@generates("CAST")
def cast(r, op):
    return Case(op, data(r, dims(r, 0)), gives=[r.choice(["float32", "int64", "bool", "uint8", "float16"])])


@generates("QUANTIZE DEQUANTIZE")
def quantize(r, op):
    pair = ["float32", r.choice(["int8", "uint8", "int16"])][:: 1 if op == "QUANTIZE" else -1]
    return Case(op, Tensor(tuple(dims(r, 0)), pair[0]), gives=pair[1:])


@generates("COMPLEX_ABS IMAG REAL")
def complex_part(r, op):
    whole, part = r.choice([("complex64", "float32"), ("complex128", "float64")])
    return Case(op, Tensor(tuple(dims(r)), whole), gives=[part])


@generates("BITCAST")
def bitcast(r, op):
    source, target = r.choices(["uint8", "int16", "float32", "int64"], k=2)
    ratio = np.dtype(target).itemsize // np.dtype(source).itemsize
    return Case(op, Tensor((*dims(r, 0, 3), *[ratio] * (ratio > 1)), source), gives=[target])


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


@generates("FULLY_CONNECTED/shuffled")
def shuffled_fully_connected(r, op):
    x, weights = Tensor((r.choice([1, 4]), 16), "uint8"), ones(4, 16, dtype="uint8")
    bias = Tensor.of(ones(4, dtype="int32"))._replace(quantization=([2**-16], [0], 0))
    return Case(op, x, weights, bias, weights_format="SHUFFLED4x16INT8", gives=["int16", x])


@generates("BATCH_MATMUL/hybrid")
def hybrid_batch_matmul(r, op):
    case = batch_matmul(r, op)
    return Case(op, case.operands[0], ones(*case.operands[1].shape, dtype="int8"), **case.options)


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


@generates("LSTM/complete UNIDIRECTIONAL_SEQUENCE_LSTM/complete")
def complete_lstm(r, op):
    """With every optional operand."""
    batch, depth, cells, units = r.sample(range(2, 6), 4)
    x = f32(*([batch, 2] if "SEQUENCE" in op else [batch]), depth)
    states = state(batch, units), state(batch, cells)
    return Case(op, x, *complete_lstm_cell(depth, cells, units), *states, *[ones(cells)] * 4)


def complete_lstm_cell(depth, cells, units):
    gates = *[ones(cells, depth)] * 4, *[ones(cells, units)] * 4, *[ones(cells)] * 7
    return [*gates, ones(units, cells), ones(units)]


@generates("BIDIRECTIONAL_SEQUENCE_LSTM/auxiliary BIDIRECTIONAL_SEQUENCE_RNN/auxiliary")
def with_auxiliary_input(r, op):
    batch, depth, cells, units = r.sample(range(2, 6), 4)
    x, options = f32(2, batch, depth), {"time_major": True, "gives": ["float32"] * 2}
    if op.endswith("RNN"):
        return Case(op, x, *rnn_cell(batch, depth, units) * 2, x, *[ones(units, depth)] * 2, **options)
    states = [state(batch, units), state(batch, cells)] * 2
    cell = complete_lstm_cell(depth, cells, units)
    return Case(op, x, *cell * 2, *states, x, *[ones(cells, depth)] * 8, **options)


@generates("LSTM/integer UNIDIRECTIONAL_SEQUENCE_LSTM/integer")
def integer_lstm(r, op):
    dtypes = ["int8"] * 9 + ["int16"] * 3 + ["int32"] * 4 + ["int8", "int32", "int8"] + ["int16"] * 5
    operands = map(quantized, complete_lstm(r, op).operands, dtypes)
    gates = [quantized(f32(0), dtype) for dtype in ["int16"] * 4 + ["int8"]]
    return Case(op, *operands, intermediates=gates, gives=[quantized(Tensor(None), "int8")])


@generates("LSTM/basic")
def basic_lstm(r, op):
    batch, depth, units = dims(r, 3, 3)
    weights = Tensor.of(ones(4 * units, depth + units)), Tensor.of(ones(4 * units))
    operands = [f32(batch, depth), f32(batch, units), *weights, f32(batch, units)]
    return Case(op, *operands, kernel_type="BASIC", gives=["float32"] * 4)


@generates("LSTM/basic_integer")
def basic_integer_lstm(r, op):
    case = basic_lstm(r, op)
    operands = map(quantized, case.operands, ["uint8", "uint8", "uint8", "int32", "int16"])
    return case.but(
        operands=list(operands), results=list(map(quantized, case.results, ["uint8", "int16"] * 2))
    )


def quantized(tensor, dtype):
    return tensor._replace(dtype=dtype, quantization=([2**-11], [0], 0))


@generates("SVDF/integer")
def integer_svdf(r, op):
    case = svdf(r, op)
    operands = map(quantized, case.operands, ["int8", "int8", "int16", "int32", "int16"])
    return Case(op, *operands, **case.options, fused_activation_function="RELU")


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


@generates("RESHAPE/empty")
def reshape_empty(r, op):
    shape = [*dims(r, 0, 2), 0]
    target = r.choice([[0, -1], [-1], [-1, *dims(r, 1, 2)], [0, -1, r.randint(1, 3)], [0, *dims(r, 1, 2)]])
    return Case(op, f32(*r.sample(shape, len(shape))), r.sample(target, len(target)))


@generates("RANGE/float")
def float_range(r, op):
    """Counts that differ between single and double precision."""
    step = r.choice([0.01, 0.1, 0.3, 0.7, 1 / 3, -0.1, -0.01])
    start = r.choice([0, 1, -0.5, 0.3])
    return Case(op, *map(float, (start, start + step * r.randint(0, 120), step)))


@generates("FLOOR_DIV/as_a_shape DIV/as_a_shape FLOOR_MOD/as_a_shape")
def float_quotient_as_a_shape(r, op):
    divisor = r.choice([0.1, 0.01, 0.3, 0.7, 1.1])
    quotient = Case(op, [divisor * r.randint(1, 30)], [divisor])
    return Case("FILL", Case("CAST", quotient, gives=["int32"]), 0.0, gives=["float32"])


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
    x = Tensor(tuple(shape), "bool") if op in ("REDUCE_ALL", "REDUCE_ANY") else data(r, shape)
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


@generates("SKIP_GRAM")
def skip_gram(r, op):
    text = np.array([b"one two three"], object)
    return Case(op, text, ngram_size=r.randint(1, 2), max_skip_size=1, include_all_ngrams=flag(r))


@generates("DENSIFY")
def densify(r, op):
    return Case(op, Tensor.of(ones(*dims(r, 1, 3)))._replace(is_sparse=True))


# Subgraphs and state


@generates("IF")
def if_else(r, op):
    x = f32(*dims(r))
    branches = {
        "then_subgraph_index": Case("ABS", x),
        "else_subgraph_index": Case("TILE", x, [2] * len(x.shape)),
    }
    return Case(op, flag(r), x, gives=["float32"], **branches)


@generates("WHILE")
def while_loop(r, op):
    count = Tensor((1,) * r.randint(0, 2), "int32")
    test, step = Case("LESS", count, r.randint(1, 9), gives=["bool"]), Case("ADD", count, 1)
    return Case(op, count, cond_subgraph_index=test, body_subgraph_index=step)


@generates("STABLEHLO_COMPOSITE")
def composite(r, op):
    x = f32(*dims(r))
    return Case(op, x, x, name="custom.add", decomposition_subgraph_index=Case("ADD", x, x))


@generates("VAR_HANDLE ASSIGN_VARIABLE READ_VARIABLE CALL_ONCE")
def variable(r, op):
    handle, value = Case("VAR_HANDLE", gives=["resource"], shared_name="total"), ones(*dims(r))
    assign = Case("ASSIGN_VARIABLE", handle, value, gives=[])
    if op == "CALL_ONCE":
        return Case(op, gives=[], init_subgraph_index=assign)
    read = Case("READ_VARIABLE", handle, gives=[f32(*value.shape)], after=assign)
    return assign if op == "ASSIGN_VARIABLE" else read


@generates("HASHTABLE HASHTABLE_IMPORT HASHTABLE_FIND HASHTABLE_SIZE")
def hashtable(r, op):
    table = Case("HASHTABLE", gives=["resource"], key_dtype="string", value_dtype="int64")
    filled = Case("HASHTABLE_IMPORT", table, np.array([b"a", b"b"], object), ints([1, 2], "int64"), gives=[])
    if op == "HASHTABLE_FIND":
        words = np.full(dims(r, 1, 2), b"b", object)
        return Case(op, table, words, ints([0], "int64"), gives=["int64"], after=filled)
    return (
        filled if op == "HASHTABLE_IMPORT" else Case("HASHTABLE_SIZE", table, gives=["int64"], after=filled)
    )
