"""Models around onnxruntime's own ops: caches, generation, maps, and what its tools write."""

import numpy as np
import onnx
import onnxruntime
import pytest
from onnxruntime import quantization

import schemagraph as sg
from tests.ops.onnx.oracle import REFUSALS, assert_same_verdicts
from tests.support import assert_agrees, assert_matches_runtime, evaluate, onnx_model, run_all


def with_weights(model, **shapes):
    random = np.random.default_rng(0)
    for name, shape in shapes.items():
        model.graph.initializer.append(onnx.numpy_helper.from_array(random.random(shape, np.float32), name))
    return model


def decoder(rows):
    """One layer of a language model, whose mask is as long as the past and the new tokens together."""
    text = """g (float[batch,new,32] q, float[batch,new,16] k, float[batch,1,past,16] cache, int64[batch,total] mask) => () {
        size = Shape<start=1>(mask)
        vector = Cast<to=6>(size)
        total = Squeeze(vector)
        one = Constant<value=int32{1}>()
        last = Sub(vector, one)
        count = Shape<end=1>(mask)
        lasts = Expand(last, count)
        y, keys, values = com.microsoft.GroupQueryAttention<num_heads=2, kv_num_heads=1, do_rotary=1>(
            q, k, k, cache, cache, lasts, total, table, table)
    }"""
    return with_weights(onnx_model(text, com_microsoft=1), table=(rows, 8))


@pytest.mark.parametrize(
    ("batch", "new", "past", "total", "runs"),
    [
        (1, 1, 15, 16, True),
        (1, 1, 16, 17, False),  # Past the end of the rotary tables.
        (2, 5, 0, 5, True),
        (1, 17, 0, 17, False),
        (1, 3, 4, 7, True),
        (2, 3, 4, 7, False),  # Only one sequence may continue with several tokens.
        (1, 1, 4, 7, False),
        (1, 1, 40, 7, True),  # The cache is a buffer with room to spare.
    ],
)
def test_a_decoder_accepts_the_lengths_that_the_runtime_does(batch, new, past, total, runs):
    model, sizes = decoder(rows=16), {"batch": batch, "new": new, "past": past, "total": total}
    graph = sg.load(model.SerializeToString())
    assert sg.validate(graph, dims=sizes).ok == runs
    assert all(evaluate(each, sizes) for each in sg.infer_shapes(graph).constraints) == runs
    if runs:
        assert_matches_runtime(model, sizes)
    else:
        with pytest.raises(REFUSALS):
            run_all(model, sizes)


def test_shorter_rotary_tables_are_not_compatible():
    long, short = (sg.load(decoder(rows).SerializeToString()) for rows in (32, 16))
    assert not sg.diff(long, short).ok
    assert sg.diff(short, long).ok


@pytest.mark.parametrize(
    "call",
    [
        "y, k, v = com.microsoft.MultiHeadAttention<num_heads=2>(x, x, x, , mask, , cache, cache)",
        "y, k = com.microsoft.Attention<num_heads=2>(x, w, , mask, both)",
    ],
)
def test_a_mask_covers_the_past_and_the_new_keys(call):
    inputs = "float[1,new,8] x, int32[1,total] mask, float[1,2,past,4] cache, float[2,1,2,past,4] both"
    model = with_weights(onnx_model(f"g ({inputs}) => () {{ {call} }}", com_microsoft=1), w=(8, 24))
    lengths = [(3, 0, 3), (3, 0, 4), (1, 4, 5), (2, 4, 2), (2, 4, 7)]
    assert_same_verdicts(model, [dict(zip(("new", "past", "total"), each)) for each in lengths])


STEP = """decoder = step (
    int32[b,s] input_ids, int32[b,s] position_ids, int32[b,t] attention_mask, float[2,b,1,p,4] past_0
) => (float[b,s,6] logits, float[2,b,1,t,4] present_0) <
    float[6,4] words = {1,2,3,4,2,3,4,1,3,4,1,2,4,1,2,3,1,1,2,2,3,3,1,1},
    float[4,12] w = {1,0,0,0,1,0,0,0,1,0,0,0,0,1,0,0,0,1,0,0,0,1,0,0,0,0,1,0,0,0,1,0,0,0,1,0,0,0,0,1,0,0,0,1,0,0,0,1}
> {
    embedded = Gather(words, input_ids)
    mixed, present_0 = com.microsoft.Attention<num_heads=1>(embedded, w, , attention_mask, past_0)
    back = Transpose(words)
    logits = MatMul(mixed, back)
}"""


@pytest.mark.parametrize(
    ("op", "inputs"),
    [
        ("GreedySearch", "prompt, longest, , , words, first, mask"),
        ("Sampling", "prompt, longest, , , words, first, mask"),
        ("BeamSearch", "prompt, longest, kept, beams, kept, penalty, , words, first, mask"),
    ],
)
def test_generation_checks_its_prompt_and_masks(op, inputs):
    text = f"""g (int32[n,length] prompt, int32[vocabulary] words, int32[rows,6] first, int32[n,masked] mask) => ()
    <int32[1] longest = {{5}}, int32[1] beams = {{3}}, int32[1] kept = {{2}}, float[1] penalty = {{1}}> {{
        y = com.microsoft.{op}<eos_token_id=5, pad_token_id=5, {STEP}>({inputs})
    }}"""
    valid = {"n": 2, "length": 3, "vocabulary": 6, "rows": 2, "masked": 3}
    changes = [{}, {"length": 5, "masked": 5}, {"vocabulary": 7}, {"rows": 3}, {"masked": 4}]
    assert_same_verdicts(onnx_model(text, com_microsoft=1), [valid | change for change in changes])


@pytest.mark.parametrize(
    "call",
    [
        'CastMap<cast_to="TO_INT64", map_form="SPARSE", max_map=4>',
        "DictVectorizer<int64_vocabulary=[0,2,5]>",
    ],
)
def test_a_map_becomes_one_row(call):
    model = onnx_model(f"g (map(int64, float) x) => () {{ y = ai.onnx.ml.{call}(x) }}", ai_onnx_ml=3)
    model.graph.output.add(name="y")
    [array] = onnxruntime.InferenceSession(model.SerializeToString()).run(None, {"x": {0: 1.0, 2: 3.0}})
    assert_agrees(sg.infer_shapes(sg.load(model.SerializeToString())).tensors["y"], array, {}, exact=True)


NETWORK = """g (float[n,16,8,8] x) => (float[n,4] y) {
    convolved = Conv<pads=[1,1,1,1]>(x, filters, offsets)
    active = Relu(convolved)
    summed = Add(active, x)
    pooled = MaxPool<kernel_shape=[2,2], strides=[2,2]>(summed)
    gated = Sigmoid(pooled)
    mean = GlobalAveragePool(gated)
    flat = Flatten(mean)
    product = MatMul(flat, matrix)
    biased = Add(product, row)
    y = Softmax(biased)
}"""


class Samples(quantization.CalibrationDataReader):
    def __init__(self):
        self._feeds = iter([{"x": np.random.default_rng(0).random((2, 16, 8, 8), np.float32)}])

    def get_next(self):
        return next(self._feeds, None)


QUANTIZERS = {
    "none": onnx.save,
    "dynamic": quantization.quantize_dynamic,
    "operators": lambda model, path: quantization.quantize_static(
        model,
        path,
        Samples(),
        quantization.QuantFormat.QOperator,
        per_channel=True,
        activation_type=quantization.QuantType.QUInt8,
    ),
    "pairs": lambda model, path: quantization.quantize_static(model, path, Samples(), per_channel=True),
}


@pytest.mark.parametrize("level", ["ORT_ENABLE_EXTENDED", "ORT_ENABLE_ALL"])
@pytest.mark.parametrize("quantizer", QUANTIZERS)
def test_what_the_runtimes_quantisers_and_optimiser_write_is_valid(quantizer, level, tmp_path):
    model = with_weights(
        onnx_model(NETWORK), filters=(16, 16, 3, 3), offsets=(16,), matrix=(16, 4), row=(1, 4)
    )
    quantized, optimized = tmp_path / "quantized.onnx", tmp_path / "optimized.onnx"
    QUANTIZERS[quantizer](model, quantized)
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = getattr(onnxruntime.GraphOptimizationLevel, level)
    options.optimized_model_filepath = str(optimized)
    onnxruntime.InferenceSession(quantized, options)
    for path in (quantized, optimized):
        report = sg.validate(path)
        assert not report.errors
        assert {error.code for each in report.warnings for error in each.errors} <= {sg.Code.UNCHECKED_OP}
    if (
        level != "ORT_ENABLE_ALL"
    ):  # That level may bring in the layouts of one processor, which have no rules.
        assert_matches_runtime(onnx.load(optimized), {"n": 3})
