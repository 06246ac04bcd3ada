"""onnxruntime's other fused ops: activations with a bias, embeddings and generation."""

from functools import partial

from schemagraph.ir.types import DataType
from schemagraph.ops import Code, Op, TensorType, roles, rule, tensor
from schemagraph.ops.kernels.blocks import divided
from schemagraph.ops.kernels.broadcast import broadcast
from schemagraph.ops.kernels.indexing import require_in_range
from schemagraph.ops.kernels.window import Window, require_bias, slide
from schemagraph.ops.onnx.common import (
    MICROSOFT,
    Given,
    expect_any,
    expect_flat,
    has_output,
    not_negative,
    padded,
    positive_in,
    require_given,
    require_scalars,
    require_together,
    size_in,
)
from schemagraph.ops.view import View
from schemagraph.ops.views import Cast, Elementwise, Fill, Gather, Normalize, Reduce, Softmax
from schemagraph.ops.views.nesting import Nest, filled
from schemagraph.symbolic import UNKNOWN, Dim, at_most, less

_DECODER_ONLY, _WHISPER = 0, 2  # Values of `model_type`.


@rule(
    "onnx",
    {"BiasAdd": "bias_add", "BiasGelu": "gelu", "FastGelu": "gelu"},
    domain=MICROSOFT,
    roles=partial(roles.through, bias=1),
)
def biased(op: Op, x: TensorType, bias: Given = None, skip: Given = None) -> Elementwise:
    shape = op.shape(x, at_least=1)
    require_bias(op, bias, shape[-1])
    result = x.with_shape(op.expect(skip, shape))
    total = Elementwise("add").giving(result)
    if op.name == "BiasAdd":
        return total
    return Elementwise(
        "gelu" if op.name == "BiasGelu" else "gelu_tanh", operands=[total if bias else 0]
    ).giving(result)


@rule("onnx", "BiasDropout", domain=MICROSOFT, pure=False)
def bias_dropout(
    op: Op, x: TensorType, bias: TensorType, residual: Given = None, *controls: Given
) -> list[TensorType]:
    shape = op.expect(residual, op.shape(x))
    expect_any(op, bias, shape[-1:], shape, code=Code.BIAS_MISMATCH)
    return [x, x.with_dtype(DataType.BOOL)]


@rule("onnx", "BiasSoftmax", domain=MICROSOFT, kind="softmax")
def bias_softmax(op: Op, x: TensorType, bias: TensorType) -> Softmax:
    """The kernel spreads the bias over the inner or the outer axes before `axis`, whatever its shape."""
    shape = op.shape(x)
    axis = op.axis(op["axis"], len(shape))
    own = bias.shape is not None and (1,) * (len(shape) - len(bias.shape)) + bias.shape
    spreads = [(at, axis) if op["is_inner_broadcast"] else (0, at) for at in range(axis + 1)]
    broadcasts = own in [shape[:start] + (1,) * (stop - start) + shape[stop:] for start, stop in spreads]
    total = Elementwise("add").giving(x)
    return Softmax(range(axis, len(shape)), operands=[total], is_partial=not broadcasts).giving(x)


@rule("onnx", "ScaledSiLU", domain=MICROSOFT)
def scaled_silu(op: Op, x: TensorType, scale: Given = None) -> TensorType:
    op.expect(scale, ())
    return x


@rule("onnx", "GatedAdd", domain=MICROSOFT)
def gated_add(op: Op, x: TensorType, y: TensorType, gate: TensorType, weights: Given = None) -> TensorType:
    shape = op.expect(y, op.shape(x, at_least=1))
    op.expect(gate, [*shape[:-1], op.expect(weights, [UNKNOWN if weights else 1, 1])[0]])
    return x.with_shape(shape)


@rule("onnx", "BiasSplitGelu", "SwiGLU", domain=MICROSOFT)
def split_gate(op: Op, x: TensorType, other: Given = None) -> TensorType:
    """One half of the last axis gates the other, unless SwiGLU is given the two apart."""
    *rows, width = shape = op.shape(x, at_least=1)
    if other and op.name == "SwiGLU":
        return x.with_shape(op.expect(other, shape))
    require_bias(op, other, width)
    return x.with_shape([*rows, divided(op, x, "width", width, 2)])


@rule("onnx", "LinearAttentionGate", domain=MICROSOFT)
def attention_gate(
    op: Op, x: TensorType, bias: TensorType, scale: TensorType, rate: Given = None
) -> list[TensorType]:
    shape = op.shape(x, at_least=1)
    for parameter in (bias, scale):
        expect_flat(op, parameter, shape[-1:], Code.CHANNEL_MISMATCH)
    if has_output(op, 1):
        require_given(op, "with the beta output, b", rate)
        op.expect(rate, shape)
    return [x, x]


@rule("onnx", "ComplexMul", "ComplexMulConj", domain=MICROSOFT)
def complex_product(op: Op, a: TensorType, b: TensorType) -> TensorType:
    return a.with_shape(broadcast(op, a, b))


@rule("onnx", "UnfoldTensor", domain=MICROSOFT)
def unfold(op: Op, x: TensorType) -> TensorType:
    dims, size = list(op.shape(x)), op.positive("size")
    axis = op.axis(op["dim"], len(dims), "dim")
    [dims[axis]] = slide(op, [dims[axis]], Window([size], [op.positive("step")], [1], [(0, 0)]))
    return x.with_shape([*dims, size])


@rule(
    "onnx",
    "EmbedLayerNormalization",
    "QEmbedLayerNormalization",
    domain=MICROSOFT,
    reads_values=True,
    kind="layer_norm",
)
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
) -> Normalize:
    batch, length = op.expect(mask, op.expect(segments, op.shape(ids, 2)))
    _, hidden = op.expect(segment_table, [UNKNOWN, op.shape(words, 2)[1]], Code.CHANNEL_MISMATCH)
    rows, hidden = op.expect(positions, [UNKNOWN, hidden], Code.CHANNEL_MISMATCH)
    for parameter in (scale, bias):
        op.expect(parameter, [hidden], Code.CHANNEL_MISMATCH)
    is_quantized = op.name.startswith("Q")
    not_negative(op, "epsilon")
    require_in_range(op, ids, op.shape(words, 2)[0], negative=False)
    if segments:
        require_given(op, "with segment_ids, segment_embedding", segment_table)
        require_in_range(op, segments, op.expect(segment_table, [UNKNOWN] * 2)[0], negative=False)
    if is_quantized:  # A scale for each of the five tables, and then a zero point for each.
        require_scalars(op, *others)
        require_together(
            op, "the segments' ids, table, scale and zero point", segments, segment_table, *others[2::5]
        )
    elif op.get("mask_index_type", 1) > 0:
        op.require(
            op.output_count > 1, Code.OUTPUT_COUNT, "mask_index is required unless mask_index_type is 0"
        )
    if others and others[0] and not is_quantized:
        expect_any(op, others[0], [batch, length], [1, length])
        require_in_range(op, others[0], rows, negative=False)
    else:
        message = "{} has {} rows, too few for a sequence of {}"
        op.require(at_most(length, rows), Code.INDEX_OUT_OF_RANGE, message, positions, rows, length)
    output = tensor(DataType.FLOAT32 if is_quantized else words.dtype, [batch, length, hidden])
    counts = tensor(DataType.INT32, [batch])
    view = Normalize(
        "layer_norm", op["epsilon"], (-1,), is_partial=is_quantized or bool(segments) != bool(segment_table)
    )
    view.operands = (_embedded(op, output, length, hidden), 5, 6)
    view.siblings = [_token_counts(mask, counts)]
    return view.giving(output, counts, output)


def _embedded(op: Op, result: TensorType, length: Dim, hidden: Dim) -> Elementwise:
    """The sum of the rows for each token's word, position and segment."""
    _, segments, *_, positions = padded(op.inputs, 9)
    by_position: View = Nest(op).cut(3, 0, 0, length)
    if positions:
        shape = positions.shape and [*positions.shape, hidden]
        by_position = Gather(0, operands=(3, 8)).giving(result.with_shape(shape))
    words, by_segment = (Gather(0, operands=pair).giving(result) for pair in ((2, 0), (4, 1)))
    rows = [words, by_position, *[by_segment] * bool(segments)]
    return Elementwise("add", operands=rows, results=(2,)).giving(result)


def _token_counts(mask: Given, counts: TensorType) -> View:
    """How many elements of each row of the mask are 1. With no mask, zeros."""
    if mask is None:
        return Fill(0.0, results=(1,)).giving(counts)
    flags = Elementwise("equal", operands=(7, filled(mask.dtype, 1))).giving(mask.with_dtype(DataType.BOOL))
    ones = Cast(counts.dtype, operands=[flags]).giving(mask.with_dtype(counts.dtype))
    return Reduce("sum", [1], False, operands=[ones], results=(1,)).giving(counts)


@rule("onnx", "GreedySearch", "Sampling", domain=MICROSOFT, reads_values=True, pure=False)
def generate(op: Op, prompt: TensorType, length: TensorType, *others: Given) -> list[TensorType]:
    batch = _check_prompt(op, prompt, length, *others)
    return [tensor(DataType.INT32, [batch, size_in(op, length)]), TensorType()]


def _check_prompt(op: Op, prompt: TensorType, longest: TensorType, *others: Given) -> Dim:
    """The batch size. The others are min_length, repetition_penalty and the three masks."""
    shortest, _, words, first_words, mask = padded(others, 5)
    is_audio = op.get("model_type") == _WHISPER
    batch, length, *_ = shape = op.shape(prompt, 3 if is_audio else 2)
    require_scalars(op, longest, shortest)
    vocabulary = op.expect(words, [UNKNOWN])
    op.expect(first_words, [batch, *vocabulary])
    op.expect(mask, shape)
    if op.get("model_type") == _DECODER_ONLY:
        limit, message = op.value_of(longest), "{} has {} tokens, which leaves none of {} to generate"
        op.require(less(length, limit), Code.BAD_VALUE, message, prompt, length, limit)
    return batch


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
    require_given(op, "min_length and length_penalty", shortest, *padded(others, 1))
    results = _check_prompt(op, prompt, length, shortest, *others[1:]), size_in(op, kept)
    fits = at_most(positive_in(op, kept), positive_in(op, beams))
    op.require(fits, Code.BAD_VALUE, "{} asks for more sequences than {} has beams", kept, beams)
    sequences = tensor(DataType.INT32, [*results, size_in(op, length)])
    return [sequences, tensor(None, results), tensor(None, [UNKNOWN] * 4), TensorType(), TensorType()]
