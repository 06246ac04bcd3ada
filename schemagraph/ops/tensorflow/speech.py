"""Audio front ends, fused recurrent cells and CTC decoders."""

from schemagraph.ops import Code, Op, TensorType
from schemagraph.ops.tensorflow.common import SCALAR, shaped, tf_rule
from schemagraph.ops.tensorflow.operands import require_nonempty
from schemagraph.ops.tensorflow.sparse import sparse_outputs
from schemagraph.symbolic import UNKNOWN, at_least, at_most, floordiv, maximum


@tf_rule("DecodeWav")
def decode_wav(op: Op, encoded: TensorType) -> list[TensorType]:
    op.shape(encoded, 0)
    wanted = op["desired_samples"], op["desired_channels"]
    return [shaped([op.fresh() if size == -1 else size for size in wanted]), SCALAR]


@tf_rule("EncodeWav")
def encode_wav(op: Op, audio: TensorType, rate: TensorType) -> TensorType:
    op.shape(audio, 2)
    require_nonempty(op, audio, slice(1, None))
    return SCALAR


@tf_rule("AudioSpectrogram")
def spectrogram(op: Op, audio: TensorType) -> TensorType:
    """Each window is padded to a power of two before its transform."""
    (samples, channels), window = op.shape(audio, 2), op["window_size"]
    op.require(window > 1, Code.BAD_ATTRIBUTE, "the window must be longer than 1", attribute="window_size")
    frames = maximum(floordiv(samples - window, op.positive("stride")) + 1, 0)
    return shaped([channels, frames, 2 ** (window - 1).bit_length() // 2 + 1])


@tf_rule("Mfcc")
def cepstrum(op: Op, spectra: TensorType, rate: TensorType) -> TensorType:
    op.shape(rate, 0)
    channels, frames, bins = op.shape(spectra, 3)
    op.require(at_least(bins, 2), Code.BAD_VALUE, "{} must have at least 2 frequencies", spectra)
    return shaped([channels, frames, op.positive("dct_coefficient_count")])


@tf_rule("LSTMBlockCell BlockLSTM BlockLSTMV2", reads_values=True)
def lstm(op: Op, *inputs: TensorType) -> list[TensorType]:
    """Gives each gate and both states: for one step, or for each step of a block."""
    x, cell, hidden, weights, *peepholes, bias = inputs[-8:]
    *steps, batch, depth = op.shape(x, 2 if op.name == "LSTMBlockCell" else 3)
    batch, units = op.expect(hidden, op.expect(cell, [batch, UNKNOWN]))
    op.expect(weights, [depth + units, 4 * units])
    op.expect(bias, [4 * units], Code.BIAS_MISMATCH)
    if steps:
        used, message = op.value_of(inputs[0]), "{} asks for {} steps of {}"
        op.require(at_most(used, steps[0]), Code.BAD_VALUE, message, inputs[0], used, steps[0])
        for each in peepholes:
            op.expect(each, [units])
    return [shaped([*steps, batch, units])] * 7


@tf_rule("GRUBlockCell")
def gru(op: Op, x: TensorType, hidden: TensorType, *parameters: TensorType) -> list[TensorType]:
    batch, depth = op.shape(x, 2)
    batch, units = op.expect(hidden, [batch, UNKNOWN])
    for weights, bias, width in zip(parameters[:2], parameters[2:], (2 * units, units)):
        op.expect(weights, [depth + units, width])
        op.expect(bias, [width], Code.BIAS_MISMATCH)
    return [shaped([batch, units])] * 4


@tf_rule("CTCBeamSearchDecoder CTCGreedyDecoder")
def decode_labels(op: Op, logits: TensorType, lengths: TensorType) -> list[TensorType]:
    steps, batch, _ = op.shape(logits, 3)
    [batch], count = op.expect(lengths, [batch]), op.get("top_paths", 1)
    paths = [sparse_outputs(op.fresh(), (batch, op.fresh(steps))) for _ in range(count)]
    return [*(part for parts in zip(*paths) for part in parts), shaped([batch, count])]
