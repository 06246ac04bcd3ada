"""onnxruntime's other fused ops: activations with a bias, embeddings, experts and generation."""

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Op, TensorType, rule, tensor
from schemagraph.ops.kernels.blocks import divided
from schemagraph.ops.kernels.broadcast import broadcast, require_stretches_to
from schemagraph.ops.kernels.indexing import require_in_range
from schemagraph.ops.kernels.window import Window, require_bias, slide
from schemagraph.ops.onnx.common import MICROSOFT, Given, padded, size_in
from schemagraph.ops.onnx.convolution import causal_conv
from schemagraph.symbolic import UNKNOWN, Dim, any_of, at_most, equal, product


@rule("onnx", "BiasAdd", "BiasGelu", "FastGelu", domain=MICROSOFT)
def biased(op: Op, x: TensorType, bias: Given = None, skip: Given = None) -> TensorType:
    shape = op.shape(x, at_least=1)
    require_bias(op, bias, shape[-1])
    return x.with_shape(op.expect(skip, shape))


@rule("onnx", "BiasDropout", domain=MICROSOFT)
def bias_dropout(op: Op, x: TensorType, bias: TensorType, *others: Given) -> list[TensorType]:
    require_stretches_to(op, bias, op.shape(x))
    return [x, x.with_dtype(DataType.BOOL)]


@rule("onnx", "BiasSoftmax", "GatedAdd", "GatedRMSNorm", "ScaledSiLU", domain=MICROSOFT)
def like_first_input(op: Op, x: TensorType, *others: Given) -> TensorType:
    return x


@rule("onnx", "BiasSplitGelu", "SwiGLU", domain=MICROSOFT)
def split_gate(op: Op, x: TensorType, other: Given = None) -> TensorType:
    """One half of the last axis gates the other, unless SwiGLU is given the two apart."""
    *rows, width = shape = op.shape(x, at_least=1)
    if other and op.name == "SwiGLU":
        return x.with_shape(op.expect(other, shape))
    require_bias(op, other, width)
    return x.with_shape([*rows, divided(op, x, "width", width, 2)])


@rule("onnx", "LinearAttentionGate", domain=MICROSOFT)
def attention_gate(op: Op, x: TensorType, *others: Given) -> list[TensorType]:
    return [x, x]


@rule("onnx", "CausalConvWithState", domain=MICROSOFT)
def conv_with_state(
    op: Op, x: TensorType, weights: TensorType, bias: Given = None, past: Given = None
) -> list[TensorType]:
    variants = ("channels_last", "input_channels", "state_length", "state_update_capacity", "state_window")
    if op["ndim"] == 1 and op["state_channels_last"] < 1 and not any(map(op.get, variants)):
        return [*causal_conv(op, x, weights, bias, past), x.with_shape(None)]
    *rows, width = op.shape(x, at_least=3)
    return [
        x.with_shape([*rows, op["input_channels"] or width]),
        past or x.with_shape(None),
        x.with_shape(None),
    ]


@rule("onnx", "ComplexMul", "ComplexMulConj", domain=MICROSOFT)
def complex_product(op: Op, a: TensorType, b: TensorType) -> TensorType:
    return a.with_shape(broadcast(op, a, b))


@rule("onnx", "UnfoldTensor", domain=MICROSOFT)
def unfold(op: Op, x: TensorType) -> TensorType:
    dims, size = list(op.shape(x)), op.positive("size")
    axis = op.axis(op["dim"], len(dims), "dim")
    [dims[axis]] = slide(op, [dims[axis]], Window([size], [op.positive("step")], [1], [(0, 0)]))
    return x.with_shape([*dims, size])


@rule("onnx", "EmbedLayerNormalization", "QEmbedLayerNormalization", domain=MICROSOFT, reads_values=True)
def embed(
    op: Op,
    ids: TensorType,
    segments: Given,
    words: TensorType,
    positions: TensorType,
    segment_table: Given,
    scale: TensorType,
    bias: TensorType,
    mask: Given = None,
    *others: Given,
) -> list[TensorType]:
    batch, length = op.expect(mask, op.expect(segments, op.shape(ids, 2)))
    _, hidden = op.expect(segment_table, [UNKNOWN, op.shape(words, 2)[1]], Code.CHANNEL_MISMATCH)
    rows, hidden = op.expect(positions, [UNKNOWN, hidden], Code.CHANNEL_MISMATCH)
    for parameter in (scale, bias):
        op.expect(parameter, [hidden], Code.CHANNEL_MISMATCH)
    is_quantized = op.name.startswith("Q")
    if others and others[0] and not is_quantized:
        require_in_range(op, others[0], rows, negative=False)
    else:
        message = "{} has {} rows, too few for a sequence of {}"
        op.require(at_most(length, rows), Code.INDEX_OUT_OF_RANGE, message, positions, rows, length)
    output = tensor(DataType.FLOAT32 if is_quantized else words.dtype, [batch, length, hidden])
    return [output, tensor(DataType.INT32, [batch]), output]


def _check_experts(
    op: Op, hidden: Dim, first: TensorType, first_bias: Given, second: Given, second_bias: Given
) -> None:
    """Older models store each expert's matrices transposed, so only their element counts are checked."""
    count, *matrix = op.shape(first, 3)
    widened = divided(op, first, "matrix size", product(matrix), hidden)
    op.expect(first_bias, [count, widened], Code.BIAS_MISMATCH)
    op.expect(second_bias, [count, hidden], Code.BIAS_MISMATCH)
    if second:
        inner = divided(
            op, second, "matrix size", product(op.expect(second, [count, UNKNOWN, UNKNOWN])[1:]), hidden
        )
        fits = any_of([equal(widened, inner), equal(widened, 2 * inner)])  # A fused gate doubles it.
        op.require(
            fits, Code.SHAPE_MISMATCH, "{} takes {} features, but {} gives {}", second, inner, first, widened
        )


@rule("onnx", "MoE", "QMoE", "MoEPacked", domain=MICROSOFT)
def experts(op: Op, x: TensorType, routes: TensorType, weights: TensorType, *others: Given) -> TensorType:
    *tokens, hidden = op.shape(x, at_least=2)
    if op.name == "MoE":
        _check_experts(op, hidden, weights, *padded(others, 3))
    count: Dim = UNKNOWN if op.name == "MoEPacked" else op.shape(weights, 3)[0]
    _, count = op.expect(routes, [product(tokens), count])
    message = "{} has {} experts, too few to choose {}"
    op.require(
        at_most(op.positive("k"), count), Code.BAD_ATTRIBUTE, message, routes, count, op["k"], attribute="k"
    )
    return x


@rule("onnx", "GreedySearch", "Sampling", domain=MICROSOFT, reads_values=True)
def generate(op: Op, prompt: TensorType, length: TensorType, *others: Given) -> list[TensorType]:
    return [tensor(DataType.INT32, [op.shape(prompt, at_least=2)[0], size_in(op, length)]), TensorType()]


@rule("onnx", "BeamSearch", "WhisperBeamSearch", domain=MICROSOFT, reads_values=True)
def beam_search(
    op: Op,
    prompt: TensorType,
    length: TensorType,
    shortest: Given,
    beams: TensorType,
    kept: TensorType,
    *others: Given,
) -> list[TensorType]:
    results = op.shape(prompt, at_least=2)[0], size_in(op, kept)
    sequences = tensor(DataType.INT32, [*results, size_in(op, length)])
    return [sequences, tensor(None, results), tensor(None, [UNKNOWN] * 4), TensorType(), TensorType()]
