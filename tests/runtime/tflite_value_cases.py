"""Cases that differ from those of `tests.ops.tflite.cases` in their values, and not in their shapes."""

from tests.ops.tflite.case import Case, Tensor, f32, ones
from tests.ops.tflite.cases import Draw, batch_matmul, dims, flag, integers, transposed_convolution

GENERATORS = {}
"""By family: a function of a `Draw` and the op's name. A case keeps the scales that it is given."""


def generates(families):
    return lambda generator: GENERATORS.update(dict.fromkeys(families.split(), generator)) or generator


def generate(family, seed):
    return GENERATORS[family](Draw(f"{family} {seed}"), family.partition("/")[0])


def scaled(r, shape, dtype, reach=4, axis=None, is_symmetric=False):
    """A tensor for real numbers of about magnitude `reach`."""
    count = 1 if axis is None else shape[axis]
    scales = [reach * r.uniform(0.5, 1.5) / (32768 if dtype == "int16" else 128) for _ in range(count)]
    spread = 0 if is_symmetric or dtype == "int16" else 40
    zero_points = [r.randint(-spread, spread) + 128 * (dtype == "uint8") for _ in scales]
    return Tensor(shape and tuple(shape), dtype, quantization=(scales, zero_points, axis or 0))


@generates("QUANTIZE/again")
def requantize(r, op):
    source, target = r.choices(["int8", "uint8", "int16"], k=2)
    return Case(op, scaled(r, dims(r), source), gives=[scaled(r, None, target)])


@generates("QUANTIZE/per_axis DEQUANTIZE/per_axis")
def convert_per_axis(r, op):
    shape = dims(r, low=2)
    ends = [f32(*shape), scaled(r, shape, r.choice(["int8", "uint8"]), axis=r.randrange(len(shape)))]
    source, target = ends if op == "QUANTIZE" else ends[::-1]
    return Case(op, source, gives=[target])


@generates("SOFTMAX/unusual_scale TANH/unusual_scale LOGISTIC/unusual_scale")
def unusual_result(r, op):
    """The runtime leaves some of these outputs' scales or zero points unchecked."""
    dtype = r.choice(["int8", "uint8"])
    result = scaled(r, None, "int16" if op == "SOFTMAX" and flag(r) else dtype, reach=1)
    if op == "LOGISTIC":
        result = result._replace(quantization=([1 / 256], *result.quantization[1:]))
    return Case(op, scaled(r, dims(r), dtype), gives=[result], **{"beta": 1.0} if op == "SOFTMAX" else {})


@generates("ADD/shifting SUB/shifting")
def powers_of_two(r, op):
    shape = tuple(dims(r))
    coarse, fine = (Tensor(shape, "int16", quantization=([2.0**-bits], [0], 0)) for bits in (12, 13))
    return Case(op, *r.sample([coarse, fine], 2), gives=[coarse])


@generates("MUL/narrowing PRELU/narrow_alpha")
def mixed_widths(r, op):
    shape, (other, result) = dims(r), ("int16", "int8") if op == "MUL" else ("int8", "int16")
    return Case(op, scaled(r, shape, "int16"), scaled(r, shape, other), gives=[scaled(r, None, result, 16)])


@generates("FULLY_CONNECTED/fed_weights")
def fed_weights(r, op):
    rows, depth, units = dims(r, 3, 3)
    source, target = r.choice([("int8", "int8"), ("uint8", "uint8"), ("uint8", "int16")])
    operands = scaled(r, (rows, depth), source), scaled(r, (units, depth), source), None
    return Case(op, *operands, gives=[scaled(r, None, target, 32)])


@generates("FULLY_CONNECTED/matrix_bias")
def matrix_bias(r, op):
    return Case(op, f32(2, 3, 2), ones(4, 6), ones(2, 2))


@generates("BATCH_MATMUL/narrow_weights")
def narrow_weights(r, op):
    case = batch_matmul(r, op)
    a, b = case.operands
    axis = len(b.shape) - 1 - case.options["adj_y"] if flag(r) else None
    weights = scaled(r, b.shape, "int8", 1, axis, is_symmetric=True)._replace(is_constant=True)
    if flag(r):
        return Case(op, a, weights, **case.options)
    return Case(
        op, scaled(r, a.shape, "int16"), weights, gives=[scaled(r, None, "int16", 16)], **case.options
    )


@generates("CONV_3D_TRANSPOSE/dilated")
def dilated_transposed_convolution(r, op):
    case = transposed_convolution(r, op)
    return case.but(options=case.options | {f"dilation_{axis}_factor": r.randint(1, 2) for axis in "dhw"})


@generates("STRIDED_SLICE/masked_index")
def masked_index(r, op):
    """A single index, with the mask that would leave out the start of a slice."""
    return Case(op, f32(4, 3), [2], [3], [1], shrink_axis_mask=1, begin_mask=flag(r), end_mask=flag(r))


@generates("EMBEDDING_LOOKUP/any_rows GATHER_ND/any_rows SCATTER_ND/any_rows")
def any_rows(r, op):
    if op == "EMBEDDING_LOOKUP":
        table = scaled(r, (4, 3), "int8", axis=0, is_symmetric=True)._replace(is_constant=True)
        return Case(op, integers(r, [5], 0, 3), table if flag(r) else f32(4, 3), gives=["float32"])
    indices = integers(r, [5, 2], 0, 2)
    return Case(op, f32(3, 3, 2), indices) if op == "GATHER_ND" else Case(op, indices, f32(5, 2), [3, 3, 2])


@generates("PAD/constant")
def padded_constant(r, op):
    """Inference follows the elements of so small a tensor."""
    x = scaled(r, (3,), "int8")
    return Case(op, x._replace(is_constant=True), [[1, 2]], gives=[x._replace(shape=None)])


@generates("FILL/fed_value")
def fed_value(r, op):
    value = scaled(r, (), "int8") if flag(r) else f32()
    return Case(op, dims(r), value, gives=[value._replace(shape=None)])


@generates("RESIZE_NEAREST_NEIGHBOR/wide")
def wide_resize(r, op):
    """The kernels find positions in float32 or in fixed point."""
    most = r.choice([60, 700])
    x = Tensor((1, 1, r.randint(1, most), 1), r.choice(["float32", "uint8"]))
    return Case(op, x, [1, r.randint(1, most)], align_corners=r.random() < 0.3)
